"""Each printed document, from the game to its bytes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pikepdf import Pdf

from rulepress.problems import Problems
from rulepress.publish.layout.book.jobs import Jobs
from rulepress.publish.layout.book.strips import Strip, unpacked
from rulepress.publish.layout.booklet import Booklet
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.pieces import Job
from rulepress.publish.layout.templates import Templates
from rulepress.publish.press.binding import Bound, as_bytes, new_pdf
from rulepress.publish.press.book.composing import Composer
from rulepress.publish.press.press import Press
from rulepress.publish.press.sheets import fold_booklet, for_a_shop
from rulepress.publish.press.titles import title_of

Files = Iterator[tuple[str, bytes]]


@lru_cache(maxsize=1024)
def _strips(text: str, pdf: bytes) -> list[Strip]:
    return unpacked(text, pdf)


def print_booklet(blocks: Blocks, templates: Templates, press: Press, problems: Problems) -> Files:
    game = press.game

    def lay_out(jobs: Sequence[Job]) -> list[list[Strip]]:
        return [_strips(laid.strips, laid.pdf) for laid in press.lay_out(jobs)]

    def begun(what: str = "") -> Pdf:
        return new_pdf(title_of(press.game, what), game.language, game.author)

    booklet = Booklet(blocks, Jobs(templates, lay_out, press.start), problems, press.cache)
    page = booklet.page
    composer = Composer(booklet, booklet.made_up(), pdf := begun())
    composer.compose()
    yield "booklet.pdf", as_bytes(pdf)
    pages = composer.as_drawings()
    folded = begun(game.say("print on both sides, flipping on the short edge"))
    fold_booklet(folded, pages, page, game.printing.paper)
    yield "booklet-print.pdf", as_bytes(folded)
    if game.printing.booklet_bleed is not None:
        for_a_shop(shop := begun(), pages, page)
        yield "booklet-shop.pdf", as_bytes(shop)


def print_pages(name: str, jobs: Sequence[Job], press: Press) -> Files:
    bound = Bound(press.lay_out(jobs), title_of(press.game, name), press.game.language)
    yield f"{name}.pdf", as_bytes(bound.pdf)
