"""Arranging blocks and rows in columns. It is done here, since CSS columns can lose rows."""

from dataclasses import replace
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block, Line

LINES_ON_A_PAGE = 26
INDEX_LETTERS, INDEX_DEPTH = 25, 32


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
    headings = [*block.columns, *[""] * (width + 1)]
    key = max(block.key_length, len(headings[0]))
    full = [line for line in block.lines if width in (1, len(line.cells))]
    needs = [
        4
        + min(
            45,
            max(
                [
                    len(headings[at + 1]),
                    *(line.length if width == 1 else len(line.cells[at]) for line in full),
                ]
            ),
        )
        for at in range(width)
    ]
    long_key = key > max(9, letters // 6)
    key_share = min(0.34, (key + 3) / (letters if width == 1 else key + 3 + sum(needs)))
    widths = [f"{100 * (1 - key_share) * need / sum(needs) / folds:.1f}%" for need in needs]
    for at, need in enumerate(needs):
        if need < 12 and width < 5 and max(needs) > 20:
            widths[at] = f"{0.58 * need - 1.3:.1f}em"
    widths[needs.index(max(needs))] = "auto"
    return [f"{100 * key_share / folds:.1f}%" if long_key else f"{0.9 + 0.58 * key:.1f}em", *widths]


def grids(block: Block, letters: int) -> list[Grid]:
    """Short rows are folded into columns, a page at a time, to read down and then across."""
    lines = block.lines
    longest = (
        max((line.length for line in lines), default=0)
        + block.key_length * 1.15
        + 3 * block.width
        + 4
    )
    folds = 1
    if len(lines) >= (5 if letters > 50 else 13) and longest < block.folds_under:
        longest = max(longest, sum(len(heading) + 3 for heading in block.columns))
        folds = max(1, min(4, int(letters // longest), len(lines) // 2))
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
