"""Blocks and rows in columns, for templates to call. CSS columns can lose rows."""

from dataclasses import replace
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block, Line

# Nothing here is measured: lengths are in letters, and depths in lines.
LINES_ON_A_PAGE = 26
INDEX_LETTERS, INDEX_DEPTH = 25, 32
LETTER = 0.58  # ems
KEY_PADDING, CELL_PADDING = 3, 4
LONGEST_CELL = 45  # a longer one gets no more of the width
SHORT_KEY, WIDEST_KEY_SHARE = 9, 0.34
SHORT_COLUMN, LONG_COLUMN = 12, 20
MOST_FOLDS = 4
WIDE_PAGE = 50
FEWEST_FOLDED, FEWEST_FOLDED_IF_WIDE = 13, 5
BOLD = 1.15


class Grid(NamedTuple):
    """One HTML table: each row holds a line from each fold, or None where a fold runs out."""

    widths: list[str]
    folds: int
    rows: list[list[Line | None]]
    whole: bool  # whether it must stay on one page


def _widths(block: Block, letters: int, folds: int) -> list[str]:
    """For one fold. Short columns are in ems, to follow the type; the widest takes the rest."""
    width = block.width
    if not any(line.length for line in block.lines):
        return ["auto", "0"]
    key_heading, *headings = [*block.columns, *[""] * (width + 1)]
    key = max(block.key_length, len(key_heading))
    needs = [
        CELL_PADDING + min(LONGEST_CELL, max(len(headings[at]), _longest(block, at)))
        for at in range(width)
    ]
    padded_key = key + KEY_PADDING
    whole = letters if width == 1 else padded_key + sum(needs)
    key_share = min(WIDEST_KEY_SHARE, padded_key / whole)
    widths = [f"{100 * (1 - key_share) * need / sum(needs) / folds:.1f}%" for need in needs]
    for at, need in enumerate(needs):
        if need < SHORT_COLUMN and width < 5 and max(needs) > LONG_COLUMN:
            widths[at] = f"{LETTER * need - 1.3:.1f}em"
    widths[needs.index(max(needs))] = "auto"
    if key > max(SHORT_KEY, letters // 6):
        return [f"{100 * key_share / folds:.1f}%", *widths]
    return [f"{0.9 + LETTER * key:.1f}em", *widths]


def _longest(block: Block, column: int) -> int:
    """A row that runs across several columns counts for none."""
    width = block.width
    if width == 1:
        return max(line.length for line in block.lines)
    full = (line for line in block.lines if len(line.cells) == width)
    return max((len(line.cells[column]) for line in full), default=0)


def _folds(block: Block, letters: int) -> int:
    lines = block.lines
    words = max((line.length for line in lines), default=0)
    longest = words + block.key_length * BOLD + KEY_PADDING * block.width + CELL_PADDING
    fewest = FEWEST_FOLDED_IF_WIDE if letters > WIDE_PAGE else FEWEST_FOLDED
    if len(lines) < fewest or longest >= block.folds_under:
        return 1
    longest = max(longest, sum(len(heading) + KEY_PADDING for heading in block.columns))
    return max(1, min(MOST_FOLDS, int(letters // longest), len(lines) // 2))


def grids(block: Block, letters: int) -> list[Grid]:
    """Short rows are folded into columns, a page at a time, to read down and then across."""
    lines, folds = block.lines, _folds(block, letters)
    widths = _widths(block, letters // folds, folds) * folds
    if folds == 1:
        return [Grid(widths, 1, [[line] for line in lines], False)] if lines else []
    pages = ceil(len(lines) / (folds * LINES_ON_A_PAGE))
    size = ceil(len(lines) / pages / folds) * folds
    found = []
    for start in range(0, len(lines), size):
        part = lines[start : start + size]
        depth = ceil(len(part) / folds)
        rows = [
            [part[at] if at < len(part) else None for at in range(row, depth * folds, depth)]
            for row in range(depth)
        ]
        found.append(Grid(widths, folds, rows, True))
    return found


def balanced(blocks: list[Block], count: int, letters: int) -> list[list[Block]]:
    """Blocks dealt into columns of about equal height, each keeping their order."""
    columns: list[list[int]] = [[] for _ in range(count)]
    heights = [block.height(letters) for block in blocks]
    for at in sorted(range(len(blocks)), key=lambda at: -heights[at]):
        min(columns, key=lambda column: sum(heights[each] for each in column)).append(at)
    return [[blocks[at] for at in column] for column in sorted(map(sorted, filter(None, columns)))]


def index_columns(lines: tuple[Line, ...]) -> list[list[Line]]:
    """Columns of equal depth, two to a page."""
    depths = list(accumulate(ceil(len(line.key) / INDEX_LETTERS) for line in lines))
    count = 2 * ceil(depths[-1] / (2 * INDEX_DEPTH))
    columns: list[list[Line]] = [[] for _ in range(count)]
    for line, depth in zip(lines, depths, strict=True):
        columns[(depth - 1) * count // depths[-1]].append(line)
    return columns


def in_parts(block: Block, most: int, say: Phrases) -> list[Block]:
    """A very long table as several, so that no one layout holds thousands of rows."""
    if len(block.lines) <= most:
        return [block]
    size = ceil(len(block.lines) / ceil(len(block.lines) / most))
    title = say("{title}, continued", title=block.title)
    more = type(block)(block.name, title, die=block.die, columns=block.columns)
    parts = [
        replace(more, lines=block.lines[at : at + size]) for at in range(0, len(block.lines), size)
    ]
    parts[0] = replace(block, lines=parts[0].lines, inner=())
    parts[-1] = replace(parts[-1], inner=block.inner)
    return parts
