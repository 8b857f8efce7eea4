"""The booklet, from the game to its bytes."""

from collections.abc import Iterator, Sequence

from rulepress.problems import Problems
from rulepress.publish.layout.book.jobs import Jobs
from rulepress.publish.layout.book.strips import Stock, Strip, unpacked
from rulepress.publish.layout.booklet import Booklet, Started
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.pieces import Job
from rulepress.publish.layout.templates import Templates
from rulepress.publish.press.book.book_file import About
from rulepress.publish.press.book.composing import Composer
from rulepress.publish.press.book.imposition import folded, for_a_shop
from rulepress.publish.press.press import Files, Press
from rulepress.publish.press.titles import title_of
from rulepress.publish.remembered import Remembered


class _Printer:
    """Unpacks each job once, since the pages that are remembered know a strip by its identity."""

    def __init__(self, press: Press) -> None:
        self.press, self.remember = press, Remembered("strips", None)

    def start(self, jobs: Sequence[Job]) -> None:
        self.press.start(jobs)

    def strips(self, jobs: Sequence[Job]) -> Iterator[tuple[list[Strip], Stock]]:
        return (self._unpacked(laid.strips, laid.pdf) for laid in self.press.one_by_one(jobs))

    def _unpacked(self, text: str, streams: bytes) -> tuple[list[Strip], Stock]:
        return self.remember((text, streams), lambda: unpacked(text, streams))


def print_booklet(blocks: Blocks, templates: Templates, press: Press, problems: Problems) -> Files:
    """Its jobs are started at once, but nothing waits for them until a file is asked for."""
    printer = _Printer(press)
    booklet = Booklet(blocks, Jobs(templates, printer), problems, press.cache)
    return _files(booklet, booklet.start(), printer)


def _files(booklet: Booklet, started: Started, printer: _Printer) -> Files:
    game, composer = booklet.game, Composer(booklet, booklet.made_up(started))
    printer.remember.forget_the_rest()
    booklet.remember.forget_the_rest()

    about = About(title_of(game), game.language, game.author)
    yield "booklet.pdf", composer.for_reading(about)
    how = title_of(game, game.say("print on both sides, flipping on the short edge"))
    file = composer.new_file(about._replace(title=how))
    yield "booklet-print.pdf", folded(file, composer.printed, booklet.page, game.printing.paper)
    if game.printing.booklet_bleed is not None:
        file = composer.new_file(about)
        yield "booklet-shop.pdf", for_a_shop(file, composer.printed, booklet.page)
