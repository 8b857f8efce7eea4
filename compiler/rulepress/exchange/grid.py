"""Finds the tables that a reader sees in a grid of cells, from a spreadsheet or from Markdown."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from rulepress.exchange.drafts import (
    Draft,
    Notes,
    as_dice,
)
from rulepress.exchange.grid_cells import Line, as_key, is_key_heading
from rulepress.exchange.grid_table import leftovers, read_table, read_unnumbered
from rulepress.language.notation.ranges import as_range
from rulepress.words import fold


def _key_columns(lines: list[Line]) -> list[int]:
    """Where each side-by-side table starts."""
    starts: list[int] = []
    for at in range(len(lines[0].cells)):
        cells = [line.cells[at] for line in lines if line.cells[at]]
        first_key = next((n for n, cell in enumerate(cells) if as_key(cell)), None)
        keys = [as_key(cell) for cell in cells if as_key(cell)]
        if first_key is None or len(keys) * 2 < len(cells) - first_key:
            continue
        headed = any(map(is_key_heading, cells[:first_key]))
        apart = not any(line.cells[at - 1] for line in lines)
        earlier = [as_range(as_key(line.cells[starts[-1]])) for line in lines] if starts else []
        reach = max((span.high for span in earlier if span), default=0)
        start = as_range(keys[0])
        goes_on = bool(
            starts and at > starts[-1] + 1 and start and start.low == reach + 1 and first_key == 0
        )
        first = not starts and not any(
            any(line.cells[:at]) for line in lines if as_key(line.cells[at])
        )
        if first or (
            starts
            and at > starts[-1] + 1
            and (apart or headed or goes_on)
            and any(any(line.cells[at + 1 :]) for line in lines)
        ):
            starts.append(at)
    return starts


def _one_key_column(lines: list[Line]) -> list[Line]:
    """Brings numbers in the last column to the front, and joins Low and High columns."""
    rows = [line for line in lines if len(line.filled) > 1]
    if len(rows) < 2:
        return lines
    heading = [fold(cell) for cell in rows[0].cells]
    if heading[0] in ("low", "min", "from") and heading[1] in ("high", "max", "to"):
        return [
            Line(n, [f"{low}-{high}" if low.isdigit() and high else "Roll" if high else low, *rest])
            for n, (low, high, *rest) in lines
        ]
    keys = [at for at, cell in enumerate(heading) if is_key_heading(cell)]
    numbered_in_front = any(as_key(line.cells[0]) for line in rows)
    if (
        len(keys) == 1
        and any(heading[: keys[0]])
        and (as_dice(heading[keys[0]]) or not numbered_in_front)
    ):
        at = keys[0]
        return [
            Line(n, [c[at], *c[:at], *c[at + 1 :]] if n >= rows[0].number else c) for n, c in lines
        ]
    return lines


def read_grid(rows: list[Line], title: str, notes: Notes, headed: bool = False) -> list[Draft]:
    """`headed` says that the first row is known to be a heading."""
    width = max((len(line.cells) for line in rows), default=0)
    lines = [
        Line(n, [cell.strip() for cell in cells] + [""] * (width - len(cells))) for n, cells in rows
    ]
    if not (lines := [line for line in lines if line.filled]):
        return []
    lines = _one_key_column(lines)
    if not (starts := _key_columns(lines)):
        return list(read_unnumbered(lines, title, notes, headed))
    drafts: list[Draft] = []
    for start, end in pairwise([*starts, width]):
        # A title may stand to the left of the first table.
        part = [
            Line(
                n,
                cells[start:end]
                if any(cells[start:]) or start != starts[0]
                else [" ".join(filter(None, cells)), *[""] * (end - start - 1)],
            )
            for n, cells in lines
        ]
        for draft in _stacked([line for line in part if line.filled], title, notes):
            if drafts and start != starts[0] and _continues(drafts[-1], draft):
                drafts[-1].rows += draft.rows
            else:
                drafts.append(draft)
    return drafts


def _continues(first: Draft, second: Draft) -> bool:
    if not (first.rows and second.rows and len(first.rows[0].cells) == len(second.rows[0].cells)):
        return False
    last, following = as_range(first.rows[-1].key), as_range(second.rows[0].key)
    return bool(last and following and following.low > last.high)


def _stacked(lines: list[Line], title: str, notes: Notes) -> Iterator[Draft]:
    """Tables one above another: each is some heading lines, then numbered ones."""
    above: list[Line] = []
    heading: list[Line] = []
    body: list[Line] = []
    for numbered, run in groupby(lines, lambda line: bool(as_key(line.cells[0]))):
        if not numbered:
            above = list(run)
            continue
        group = list(run)
        first = as_range(as_key(group[0].cells[0]))
        if body and any(
            first and (span := as_range(as_key(line.cells[0]))) and span.holds(first.low)
            for line in body
        ):
            yield from read_table(heading, body, title, notes)
            body = []
        if not body:
            heading, above = above, []
        leftovers([line for line in above if not heading or line.cells != heading[-1].cells], notes)
        body, above = body + group, []
    if body:
        yield from read_table(heading, body, title, notes)
    leftovers(above, notes)
