"""The measures that all the cards of a deck share. Lengths are in points."""

from typing import NamedTuple

from rulepress.language.markdown.passages import Span
from rulepress.publish.layout.measured.titles import DIE, TITLE_LEADING, Title
from rulepress.publish.layout.measured.type import Type, half_points
from rulepress.publish.layout.pieces import SMALLEST_TYPE

# A card's shorter side.
TILE = 110  # under this, it has no room for a foot or a wide frame
SMALL, LARGE = 150, 190

KICKER = 8.5  # the height of each small line above a title
ROUNDING = 0.5
MOST_SPAN = 4
SMALLEST_LARGE_PRINT, LARGEST_LARGE_PRINT = 1.35, 1.3  # times the ordinary sizes
TITLES_ACROSS = 12  # a card's shorter side, in ems of its largest title
TITLE_SHRINKS_TO = 0.7
SMALLEST_TITLE = 7.5


class Design(NamedTuple):
    size: tuple[float, float]
    type: Type
    title: Type
    span: int = 1  # how many slots wide it is

    @property
    def is_a_tile(self) -> bool:
        return min(self.size) < TILE

    @property
    def edge(self) -> float:
        return 3 if self.is_a_tile else 7

    @property
    def foot(self) -> float:
        """The frame is deeper at the bottom, where it holds the game's name."""
        return self.edge if self.is_a_tile else 20

    @property
    def margin(self) -> float:
        """Between the frame and what it holds."""
        return 1.5 if self.is_a_tile else 4

    @property
    def width(self) -> float:
        return self.size[0] - 2 * (self.edge + self.margin)

    @property
    def title_inset(self) -> float:
        return 1.5 if self.is_a_tile else 3

    @property
    def title_padding(self) -> float:
        return 1.5 if self.is_a_tile else 4

    @property
    def title_line(self) -> float:
        """A title of one line is given room for a die, so that all headers are alike."""
        return DIE if min(self.size) >= SMALL else 0

    @property
    def small(self) -> Type:
        return self.type.at(SMALLEST_TYPE)

    def spanning(self, span: int, bleed: float) -> "Design":
        """For an item that fills several slots."""
        width, height = self.size
        return self._replace(size=(span * width + (span - 1) * 2 * bleed, height), span=span)

    def title_room(self, title: Title) -> float:
        return self.width - 2 * self.title_inset - title.dice_width(self.type)

    def header_height(self, title: Title, kicker: str) -> float:
        lines = self.title.lines((Span(title.words),), self.title_room(title), "heading")
        line = self.title.size * TITLE_LEADING
        if not kicker:
            above = max(0, self.title_line - line)
        else:
            above = KICKER * self.small.lines((Span(kicker),), self.title_room(title), "bold")
        text = lines * line + above
        return max(text, DIE if title.dice else 0) + 2 * self.title_padding

    def room(self, header: float) -> float:
        """The height that is left under a header."""
        return self.size[1] - self.edge - header - 2 * self.margin - self.foot - ROUNDING


def type_sizes(size: tuple[float, float], optical: float, large_print: bool) -> list[float]:
    """Those that a deck may be set in, smallest first."""
    short = min(size)
    if short < TILE:
        smallest, largest = 7.0, 7.5
    elif short < SMALL:
        smallest, largest = 7.0, 9.0
    else:
        smallest, largest = 7.5, 10.5
    if large_print:
        largest *= LARGEST_LARGE_PRINT
        if short >= SMALL:
            smallest *= SMALLEST_LARGE_PRINT
    if short > LARGE:
        largest += 1
    return half_points(*(max(SMALLEST_TYPE, each * optical) for each in (smallest, largest)))


def title_sizes(size: tuple[float, float]) -> list[float]:
    """Largest first."""
    largest = max(9, min(18, round(min(size) / TITLES_ACROSS)))
    return half_points(max(SMALLEST_TITLE, TITLE_SHRINKS_TO * largest), largest)[::-1]
