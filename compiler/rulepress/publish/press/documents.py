"""Each printed document, from the game to its bytes."""

from collections.abc import Iterator, Sequence

from rulepress.publish.layout.booklet import Booklet
from rulepress.publish.layout.cards import back_job
from rulepress.publish.layout.pieces import Job
from rulepress.publish.layout.templates import Templates
from rulepress.publish.press.binding import Bound, as_bytes, new_pdf
from rulepress.publish.press.press import Press
from rulepress.publish.press.sheets import Cards, fold_booklet
from rulepress.publish.press.stamps import Stamps

Files = Iterator[tuple[str, bytes]]


def _title(press: Press, what: str = "") -> str:
    return ": ".join(filter(None, [f"{press.game.name} {press.game.version}".strip(), what]))


def print_booklet(booklet: Booklet, press: Press) -> Files:
    game = press.game
    jobs = [booklet.stamps(), booklet.cover(), booklet.contents(), *booklet.chapters()]
    sample, *parts = press.lay_out(jobs)
    bound = Bound(parts, _title(press), game.language)
    Stamps(sample).apply(bound, booklet.size[0])
    yield "booklet.pdf", as_bytes(bound.pdf)
    folded = new_pdf(
        _title(press, "print on both sides, flipping on the short edge"), game.language
    )
    fold_booklet(folded, bound.pdf, game.printing.paper)
    yield "booklet-print.pdf", as_bytes(folded)


def print_cards(name: str, jobs: Sequence[Job], templates: Templates, press: Press) -> Files:
    game = press.game
    fronts = press.lay_out(jobs)
    back = None if game.printing.backs == "none" else press.lay_out([back_job(game, templates)])[0]
    cards = Cards(fronts, back, game.printing)
    cards.on_sheets(pdf := new_pdf(_title(press, name), game.language))
    yield f"{name}.pdf", as_bytes(pdf)
    if game.printing.bleed:
        cards.one_to_a_page(pdf := new_pdf(_title(press, name), game.language))
        yield f"{name}-shop.pdf", as_bytes(pdf)


def print_pages(name: str, jobs: Sequence[Job], press: Press) -> Files:
    bound = Bound(press.lay_out(jobs), _title(press, name), press.game.language)
    yield f"{name}.pdf", as_bytes(bound.pdf)
