"""A galley: some of a chapter, as HTML of one column's width, and how it wants to be placed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

HTML_IN_A_JOB = 900  # a third of a page: little to redo after an edit, but worth a worker's while


class Art(NamedTuple):
    """A picture that has a place on the page, and none in the flow of the text."""

    name: str
    html: str  # a whole page, with the picture in its place
    side: str  # a corner, or "page"
    width: float
    height: float


class Galley(NamedTuple):
    name: str  # as typed, so that a problem in print can point to it
    html: str
    columns: int = 1  # how many of its width stand across the page
    band: int = 0  # galleys of one band flow on from one column into the next
    chapter: int = 0
    opens: str = ""  # "column", "page", a "left" page, or a "chapter", which may share one
    titled: bool = False  # it starts with a title, to be repeated on later pages
    continues: bool = False  # it has more rows of the table before it
    folded: bool = False  # its rows are meant to run on from column to column
    leads: bool = False  # it must not be parted from what follows
    loose: bool = False  # the gap over it may grow, to fill the page
    elastic: bool = False  # a wide picture, which may shrink into the room that is left
    alone: bool = False  # its HTML may set things for the whole document
    size: float = 1  # of its type, where a chapter is held to a page
    art: tuple[Art, ...] = ()  # what follows it


def _is_apart(galley: Galley) -> bool:
    """The galleys of a batch share one drawing, which should not bring another's pictures."""
    return galley.alone or "<img" in galley.html


def in_batches(galleys: Sequence[Galley]) -> Iterator[list[Galley]]:
    """Batches end by the galleys' own words, so that an edit leaves the other batches alone."""
    batch: list[Galley] = []
    size = 0
    for galley in galleys:
        if batch and (
            _is_apart(galley) or _is_apart(batch[-1]) or batch[-1].chapter != galley.chapter
        ):
            yield batch
            batch, size = [], 0
        batch.append(galley)
        size += len(galley.html)
        by_lot = crc32(galley.html[:160].encode()) % 2
        if size > 2 * HTML_IN_A_JOB or (size > HTML_IN_A_JOB * 0.7 and by_lot):
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
