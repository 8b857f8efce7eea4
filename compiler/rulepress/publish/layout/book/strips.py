"""What comes back from the press for the booklet.

The book is set as galleys: long strips, one column wide, that know nothing of pages. Each is laid
out once. Pages are then made up by cutting the strips between their slugs, which costs no layout.
Lengths are in points, from a strip's top left.
"""

import json
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from io import BytesIO
from typing import Any, NamedTuple

FIRST_ROWS, LAST_ROWS = 3, 2  # of a table, which stay together
STAMP = "\0"  # in a slug's text, stands for its next slot
REFERENCE = "\0"
BOOKS_FONTS = "fonts"  # the one object that no job has of its own


class Cut(IntEnum):
    """What a cut would part, from the least harm to the most."""

    FREE = 0
    LINES = 1  # of a paragraph
    ROWS = 2  # of a table
    WHOLE = 3  # something that should be seen at a glance, such as a stat block
    STUB = 4  # a row or two from the rest of their table
    NEVER = 5  # a heading from what it heads, or one line from its paragraph


class Slot(NamedTuple):
    """Room that is left for a page number."""

    kind: str  # "see" among words, "page" in a column, or "after" a title
    anchor: str
    left: float
    top: float
    right: float
    bottom: float
    colour: str


class Link(NamedTuple):
    target: str  # a web address, or # and an anchor
    left: float
    top: float
    right: float
    bottom: float


class Slug(NamedTuple):
    """A line, a row or a picture: the least that can be moved to another column."""

    top: float
    bottom: float
    cut: int  # under it
    opens: str = ""  # "page" or "column", if a stylesheet has it start one
    head: int = -1  # of a table's row: the slug that holds the table's headings
    text: str = ""  # as PDF operators
    slots: tuple[Slot, ...] = ()
    links: tuple[Link, ...] = ()
    anchors: tuple[str, ...] = ()
    bookmarks: tuple[tuple[int, str], ...] = ()


class Glyphs(NamedTuple):
    """What a job uses of one of the theme's fonts."""

    name: str
    file: str  # a digest of the font
    axes: dict[str, float]
    used: dict[int, tuple[int, str]]  # each glyph's width and letters


class Loose(NamedTuple):
    """A PDF object that belongs to no file yet."""

    head: str  # it refers to another by a name, between two REFERENCE marks
    stream: bytes = b""


class Stock(NamedTuple):
    """What all the strips of one job draw on."""

    objects: dict[str, Loose]
    theme_fonts: list[Glyphs]
    other_fonts: dict[str, str]  # each one's object


@dataclass(frozen=True, eq=False)
class Strip:
    """A galley, or a whole page as one slug."""

    galley: int  # within its job
    slugs: tuple[Slug, ...]
    after: float  # the margin under it
    size: tuple[float, float]  # of the page that it was laid out on
    area: tuple[float, float, float, float]  # on that page: left, top, width and height
    drawing: str  # the object that has all but its text, if there is more than text

    @cached_property
    def solid(self) -> float:
        """Its depth without the gaps."""
        return sum(slug.bottom - slug.top for slug in self.slugs)

    @cached_property
    def by_field(self) -> tuple[tuple[Any, ...], ...]:
        """All its slugs' tops, then all their bottoms, and so on."""
        return tuple(zip(*self.slugs, strict=True))


def packed(strips: list[Strip], stock: Stock) -> tuple[str, bytes]:
    """As JSON, and the streams end to end."""
    heads = [(name, each.head, len(each.stream)) for name, each in stock.objects.items()]
    fields = [(s.galley, s.slugs, s.after, s.size, s.area, s.drawing) for s in strips]
    parts = [fields, heads, stock.theme_fonts, stock.other_fonts]
    streams = b"".join(each.stream for each in stock.objects.values())
    return json.dumps(parts, separators=(",", ":")), streams


def unpacked(text: str, streams: bytes) -> tuple[list[Strip], Stock]:
    def slug(parts: list[Any]) -> Slug:
        *plain, slots, links, anchors, marks = parts
        slots, links = tuple(map(Slot._make, slots)), tuple(map(Link._make, links))
        return Slug._make([*plain, slots, links, tuple(anchors), tuple(map(tuple, marks))])

    strips, heads, fonts, other_fonts = json.loads(text)
    read = BytesIO(streams).read
    objects = {name: Loose(head, read(length)) for name, head, length in heads}
    theme_fonts = [
        Glyphs(name, file, axes, {int(glyph): tuple(facts) for glyph, facts in used.items()})
        for name, file, axes, used in fonts
    ]
    found = [
        Strip(galley, tuple(map(slug, slugs)), after, tuple(size), tuple(area), drawing)
        for galley, slugs, after, size, area, drawing in strips
    ]
    return found, Stock(objects, theme_fonts, other_fonts)
