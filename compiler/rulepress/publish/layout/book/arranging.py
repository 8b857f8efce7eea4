"""Decides how wide each thing in a chapter is: one column, the whole page, or folded."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rulepress.language.markdown.passages import Fixed, Grid, Heading, Picture, every_passage
from rulepress.publish.layout.book.table_widths import Fit
from rulepress.publish.layout.book.topics import SHORT_RUN, Text, Topic, Written

# Lines in an average row.
UNWRAPPED = 1.12
SIDE_BY_SIDE = 1.5
MOST_IN_A_COLUMN = {1: 5, 2: 3.4, 3: 2.05}  # by how many columns the table has
SMALL_TABLE, LONG_TABLE = 20, 24  # rows
WIDE_FIXED = 36  # letters in a line of a fixed-width block


class Shape(NamedTuple):
    """What a table or a block would be like at each width."""

    rows: int
    fits: dict[int, Fit]  # by how many stand across the page; no word is split in any
    folds: bool = False  # whether its rows may stand in several columns under one title
    likes: int = 0  # how many across, whatever the chapter has: stat blocks and the index do
    narrowest: int = 1  # the most across at which no word of its title is split


class Way(NamedTuple):
    across: int
    folded: bool = False  # the title is over all the columns


def arranged(topics: Sequence[Topic], shapes: Sequence[Shape | None], columns: int) -> list[Way]:
    """A picture's shape has no fits, and likes the width that suits it."""
    ways = [_way(topic, shape, columns) for topic, shape in zip(topics, shapes, strict=True)]
    if topics and isinstance(topics[0], Text) and topics[0].could_be_lede:
        ways[0] = Way(1)
    if columns == 1:
        _pair_small_tables(shapes, ways)
    for at in reversed(range(len(topics) - 1)):
        wide = ways[at + 1].folded or ways[at + 1].across != columns
        if wide and _leads_to(topics[at], topics[at + 1]):
            ways[at] = Way(1)
    for way, group in groupby(range(len(ways)), ways.__getitem__):
        places = list(group)
        if way.across > 1 and not way.folded and _too_little([topics[at] for at in places]):
            for at in places:
                shape = shapes[at]
                ways[at] = _alone(shape) if shape else Way(1)
    return ways


def _leads_to(topic: Topic, following: Topic) -> bool:
    """A heading, and perhaps a few words, go with the wide thing that they introduce."""
    if not isinstance(topic, Text) or not isinstance(topic.passages[0], Heading):
        return False
    if isinstance(topic.passages[-1], Heading):
        return True
    if isinstance(following, Picture):
        return False
    has_a_heading = isinstance(following, Text) or (
        isinstance(following, Written) and any(isinstance(p, Heading) for p in following.above)
    )
    return topic.letters <= SHORT_RUN and not has_a_heading


def _too_little(topics: Sequence[Topic]) -> bool:
    """Whether these would leave the column beside them empty."""
    others = [topic for topic in topics if not isinstance(topic, Text)]
    letters = sum(topic.letters for topic in topics if isinstance(topic, Text))
    return len(others) < 2 and letters < (SHORT_RUN / 2 if others else SHORT_RUN * 1.3)


def _way(topic: Topic, shape: Shape | None, columns: int) -> Way:
    if isinstance(topic, Text) and not shape:
        return Way(1 if any(map(_is_wide, every_passage(topic.passages))) else columns)
    if not shape:
        return Way(columns)
    if shape.likes:
        return Way(shape.likes, shape.folds and shape.likes > 1)
    alone = _alone(shape)
    if columns == 1 or (alone.folded and shape.rows >= LONG_TABLE):
        return alone
    narrow, wide = shape.fits.get(columns), shape.fits.get(1)
    if not narrow or not wide or columns > shape.narrowest:
        return alone
    cramped = narrow.lines > MOST_IN_A_COLUMN.get(len(narrow.widths), SIDE_BY_SIDE)
    wasteful = narrow.lines > columns * wide.lines * (0.85 if shape.rows > 8 else 1.2)
    return alone if cramped or wasteful else Way(columns)


def _is_wide(passage: object) -> bool:
    if isinstance(passage, Fixed):
        return max(map(len, passage.text.split("\n"))) > WIDE_FIXED
    return isinstance(passage, Grid) and len(passage.aligns) > 2


def _alone(shape: Shape) -> Way:
    """With the page's width to itself, short rows are folded, to read down and then across."""
    if shape.likes:
        return Way(shape.likes, True) if shape.folds and shape.likes > 1 else Way(1)
    for across in sorted(shape.fits, reverse=True) if shape.folds else ():
        depth = -(-shape.rows // across)
        even = shape.rows % across == 0 or depth > 5 or (across == 2 and depth > 2)
        if across > 1 and shape.fits[across].lines <= UNWRAPPED and depth >= across and even:
            return Way(across, True)
    return Way(1)


def _pair_small_tables(shapes: Sequence[Shape | None], ways: list[Way]) -> None:
    def small(at: int) -> bool:
        shape = shapes[at]
        if (
            not shape
            or not shape.folds
            or shape.likes
            or 2 not in shape.fits
            or shape.narrowest < 2
        ):
            return False
        return 0 < shape.rows <= SMALL_TABLE and shape.fits[2].lines <= SIDE_BY_SIDE

    for is_small, group in groupby(range(len(ways)), small):
        if is_small and len(places := list(group)) > 1:
            for at in places:
                ways[at] = Way(2)
