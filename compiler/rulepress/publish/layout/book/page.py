"""The booklet's page: its size, its margins and its columns. Lengths are in points."""

from typing import NamedTuple

from rulepress.language.model import Game
from rulepress.language.model.look import LOOKS
from rulepress.publish.layout.pieces import PAPERS

# A5 is exactly half of A4 here, so that a folded sheet is two whole pages.
SIZES = {"a5": (420.945, 595.276), "half-letter": (396.0, 612.0), "6x9": (432.0, 648.0), **PAPERS}
HALF_OF = {"a4": "a5", "letter": "half-letter"}
SAFE = 36.0  # print shops want no text nearer than half an inch to the trim
MOST_COLUMNS = 4
_LARGE = 500  # a wider page has wider margins
_GUTTER = 0.034  # of the page's width


class Page(NamedTuple):
    width: float
    height: float
    top: float
    bottom: float
    lefts: tuple[float, float]  # the left margin of a right-hand page, and of a left-hand one
    measure: float  # the width of the text
    bleed: float

    @property
    def depth(self) -> float:
        return self.height - self.top - self.bottom

    @property
    def is_large(self) -> bool:
        return self.width > _LARGE

    @property
    def gutter(self) -> float:
        return round(self.width * _GUTTER)

    def is_spanned(self, width: float) -> bool:
        """Whether a picture so wide runs from edge to edge."""
        return width > self.width * 0.95

    def column(self, count: int) -> float:
        """The width of each of so many."""
        return round((self.measure - self.gutter * (count - 1)) / count, 2)

    def left(self, number: int) -> float:
        return self.lefts[1 - number % 2]


def page_of(game: Game) -> Page:
    width, height = SIZES[game.printing.page or HALF_OF[game.printing.paper]]
    top, bottom, side = (50, 66, 50) if width > _LARGE else (39, 56, 38)
    bleed = game.printing.booklet_bleed or 0
    return Page(width, height, top, bottom, (side, side), width - 2 * side, bleed)


def usual_columns(game: Game, page: Page) -> int:
    if game.theme.columns:
        return int(game.theme.columns)
    return 2 if page.column(2) >= LOOKS[game.theme.look].column else 1
