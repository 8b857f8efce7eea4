"""Fits a table's columns to its words. Widths are in ems of the table's type."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from rulepress.language.markdown.inline import has_marks, words_of
from rulepress.language.markdown.passages import Grid, Span
from rulepress.publish.layout.blocks import Block, Line
from rulepress.publish.layout.metrics import Face, Metrics

PADDING = 0.76  # on the two sides of a cell together, with a little to spare
SHORT_CELL = 4.5  # a column of nothing longer is never wrapped: "96–100", "2d6 + 3"
RAGGED = 0.9  # how much of its width a wrapped line fills
AIR = 1.0  # the most that spare room adds to each short column
_SHARE = 0.75  # room goes by this power of the words' length, which makes for the fewest lines


class Column(NamedTuple):
    least: float  # its widest word
    most: float  # its widest cell
    cells: tuple[float, ...]


class Fit(NamedTuple):
    widths: tuple[float, ...]
    lines: float  # in an average row
    natural: float  # the width that it would have with nothing wrapped


def _column(cells: Iterable[Sequence[float]], heading: Sequence[float], space: float) -> Column:
    """From the widths of each cell's words."""
    least, widths = max(heading, default=0), []
    for words in cells:
        least = max(least, max(words, default=0))
        widths.append(sum(word + space for word in words if word > 0) - space)
    most = max(least, *widths) if widths else least
    least = most if most <= SHORT_CELL else least
    heading_width = sum(heading) + space * (len(heading) - 1)
    # A heading may wrap, but it should not have to where there is room.
    return Column(least + PADDING, max(most, heading_width) + PADDING, tuple(widths))


def grid_columns(grid: Grid, metrics: Metrics) -> list[Column]:
    space = metrics.width(" ")
    return [
        _column(
            (metrics.words(row[at], "bold" if at == 0 else "regular") for row in grid.rows),
            metrics.words(grid.headings[at], "bold") if grid.headings else (),
            space,
        )
        for at in range(len(grid.aligns))
    ]


def block_columns(block: Block, metrics: Metrics) -> list[Column]:
    width = block.width

    def words(text: str, face: Face = "regular") -> list[float]:
        if has_marks(text):
            return metrics.words(words_of(text), face)
        return metrics.plain_words(text, face)

    def reference(text: str) -> list[float]:
        return metrics.words([Span(text, kind="reference")])

    def cell(line: Line, at: int) -> list[float]:
        if len(line.cells) not in (0, width) or (at and not line.cells):
            return []  # it runs across all the columns
        text = line.cells[at] if line.cells else ""
        found = reference(text) if line.link(text) else words(text)
        if at == 0 and line.name:
            found += reference(line.name) if line.link(line.name) else words(line.name, "bold")
        if at == width - 1:
            found += [each for text, _ in line.see for each in reference(f"– {text}")]
        return found + words(line.when) if at == 0 else found

    space = metrics.width(" ")
    headings = [words(each, "bold") for each in (*block.columns, *[""] * (width + 1))]
    keys = _column((words(line.key, "bold") for line in block.lines), headings[0], space)
    others = [
        _column((cell(line, at) for line in block.lines), headings[at + 1], space)
        for at in range(width)
    ]
    if block.column_anchors:  # things of one kind, side by side, look best at one width
        least, most = max(each.least for each in others), max(each.most for each in others)
        deepest = tuple(map(max, zip(*(each.cells for each in others), strict=True)))
        others = [Column(least, most, deepest)] * width
    return [keys, *others]


def fit(columns: Sequence[Column], room: float) -> Fit | None:
    """None if some word would have to be split."""
    natural = sum(column.most for column in columns)
    if sum(column.least for column in columns) > room:
        return None
    if natural <= room:
        return Fit(_spread(columns, room), 1, natural)
    widths = _shared(columns, room)
    wrapped = [
        [
            1 if cell <= width - PADDING else ceil(cell / RAGGED / (width - PADDING))
            for cell in each.cells
        ]
        for each, width in zip(columns, widths, strict=True)
        if width < each.most
    ]
    lines = [max(row) for row in zip(*wrapped, strict=True)]
    return Fit(widths, sum(lines) / len(lines) if lines else 1, natural)


def side_by_side(columns: Sequence[Column], room: float) -> list[tuple[int, ...]]:
    """Parts a table that is too wide into several, each with the first column."""
    groups, used = [[0]], columns[0].least
    for at, column in enumerate(columns[1:], 1):
        wanted = max(column.least, min(column.most, room / 4))
        if used + wanted > room and len(groups[-1]) > 1:
            groups.append([0])
            used = columns[0].least
        groups[-1].append(at)
        used += wanted
    return [tuple(group) for group in groups]


def forced(columns: Sequence[Column], room: float) -> Fit:
    """With a word wider than the page, the widest columns give way, and no others."""
    widths = [column.least for column in columns]
    for count, at in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
        widths[at] = min(widths[at], room / (len(widths) - count))
        room -= widths[at]
    return Fit(tuple(widths), 2, sum(column.most for column in columns))


def _spread(columns: Sequence[Column], room: float) -> tuple[float, ...]:
    """A little air for each column; the rest is shared by those that hold more than a number."""
    spare = room - sum(column.most for column in columns)
    air = min(AIR, spare / len(columns) / 2)
    wordy = [column.most if column.most > SHORT_CELL + PADDING else 0 for column in columns]
    if any(wordy[1:]):
        wordy[0] = 0  # or the eye would have far to go from each key to its row
    elif not any(wordy):
        wordy = [float(at > 0 or len(columns) == 1) for at in range(len(columns))]
    spare -= air * len(columns)
    return tuple(
        column.most + air + spare * share / sum(wordy)
        for column, share in zip(columns, wordy, strict=True)
    )


def _shared(columns: Sequence[Column], room: float) -> tuple[float, ...]:
    """Each column gets between its least and its most, by how much it has to say."""

    def weight(column: Column) -> float:
        filled = [cell for cell in column.cells if cell > 0] or [1]
        return float((sum(filled) / len(filled) + max(filled) / 2) ** _SHARE)

    weights = [weight(column) for column in columns]

    def widths(scale: float) -> tuple[float, ...]:
        pairs = zip(columns, weights, strict=True)
        return tuple(min(each.most, max(each.least, share * scale)) for each, share in pairs)

    low, high = 0.0, room / min(weights)
    for _ in range(16):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(widths(middle)) <= room else (low, middle)
    return widths(low)
