"""Each printed document, from the game to its bytes."""

from collections.abc import Iterator, Sequence

from rulepress.publish.layout.booklet import Booklet
from rulepress.publish.layout.pieces import Job
from rulepress.publish.press.binding import Bound, as_bytes, new_pdf
from rulepress.publish.press.press import Press
from rulepress.publish.press.sheets import fold_booklet
from rulepress.publish.press.stamps import Stamps

Files = Iterator[tuple[str, bytes]]


def title_of(press: Press, what: str = "") -> str:
    return ": ".join(filter(None, [f"{press.game.name} {press.game.version}".strip(), what]))


def print_booklet(booklet: Booklet, press: Press) -> Files:
    game = press.game
    jobs = [booklet.stamps(), booklet.cover(), booklet.contents(), *booklet.chapters()]
    sample, *parts = press.lay_out(jobs)
    bound = Bound(parts, title_of(press), game.language)
    Stamps(sample).apply(bound, booklet.size[0])
    yield "booklet.pdf", as_bytes(bound.pdf)
    folded = new_pdf(
        title_of(press, "print on both sides, flipping on the short edge"), game.language
    )
    fold_booklet(folded, bound.pdf, game.printing.paper)
    yield "booklet-print.pdf", as_bytes(folded)


def print_pages(name: str, jobs: Sequence[Job], press: Press) -> Files:
    bound = Bound(press.lay_out(jobs), title_of(press, name), press.game.language)
    yield f"{name}.pdf", as_bytes(bound.pdf)
