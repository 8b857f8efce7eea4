"""What comes back from the press for the booklet.

The book is set as galleys: long strips, one column wide, that know nothing of pages. Each is laid
out once. Pages are then made up by cutting the strips between their slugs, which costs no layout.
Lengths are in points, from a strip's top left.
"""

import json
from enum import IntEnum
from hashlib import sha256
from typing import Any, NamedTuple

FIRST_ROWS, LAST_ROWS = 3, 2  # of a table, which stay together
STAMP = "\0"  # in a slug's text, stands for its next slot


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
    """What a job uses of one font."""

    name: str
    file: str  # a digest of the theme's font; empty for any other, which the job embeds itself
    axes: dict[str, float]
    used: list[tuple[int, int, str]]  # each glyph, its width and its letters


class Strip(NamedTuple):
    """A galley, or a whole page as one slug."""

    galley: int  # within its job
    slugs: tuple[Slug, ...]
    after: float  # the margin under it
    size: tuple[float, float]  # of the page that it was laid out on
    area: tuple[float, float, float, float]  # on that page: left, top, width and height
    drawing: int  # the page of `pdf` that has all but its text; -1 if there is only text
    fonts: tuple[Glyphs, ...] = ()
    pdf: bytes = b""
    job: str = ""  # the same for all the strips of one job


def packed(strips: list[Strip], fonts: list[Glyphs]) -> str:
    return json.dumps([[strip[:-3] for strip in strips], fonts], separators=(",", ":"))


def unpacked(text: str, pdf: bytes) -> list[Strip]:
    def slug(parts: list[Any]) -> Slug:
        *plain, slots, links, anchors, marks = parts
        slots, links = tuple(map(Slot._make, slots)), tuple(map(Link._make, links))
        return Slug._make([*plain, slots, links, tuple(anchors), tuple(map(tuple, marks))])

    strips, fonts = json.loads(text)
    used = tuple(map(Glyphs._make, fonts))
    job = used, pdf, sha256(text.encode() + pdf).hexdigest()
    return [
        Strip(galley, tuple(map(slug, slugs)), after, tuple(size), tuple(area), drawing, *job)
        for galley, slugs, after, size, area, drawing in strips
    ]
