"""Pasted lists: numbered, with bullets, or plain."""

import re
from collections.abc import Callable
from itertools import pairwise

from rulepress.exchange.drafts import Draft, Notes
from rulepress.exchange.read.cells import Line, follows, span_of
from rulepress.exchange.read.grid import read_grid
from rulepress.exchange.read.unnumbered import read_from
from rulepress.language.notation.ranges import Range

_ROW = (
    r"\s*(?:[-*•] +)?\(?(?P<key>\d{{1,9}}(?:{}\d+|\+)?)"
    r"(?:(?P<mark>[.):](?!\d+\b(?!d))\s*|\s+[-–—]\s+|\t+)|\s+|$)(?P<words>.*)"
)
_BULLET = re.compile(r"[-*•] +(\S.*)")
_NEXT_COLUMN = re.compile(r"(?<=\S)(?: {2,}|\t+)(?=\d+(?:[-–]\d+)?[.)] )")
_NESTED = 3  # spaces
_Row = re.Match[str]


def read_list(
    text: str, title: str, notes: Notes, words: Callable[[str], str] = str.strip, first: int = 0
) -> list[Draft]:
    """Lines that start with a number are rows. A line straight after one carries it on."""
    lines = dict(enumerate(text.split("\n"), first))
    # Where dashes set off the text, '4 - 6 orcs' is row 4 and not a range.
    dashed = len(re.findall(r"(?m)^\s*\d+ [-–—] \D", text)) > 1
    pattern = re.compile(_ROW.format("[-–—]" if dashed else " ?[-–—] ?"))
    starts = {n: row for n, line in lines.items() if (row := pattern.fullmatch(line))}
    rows = _rows_among(starts, lines)
    filled = sum(bool(line.strip()) for line in lines.values())
    counted_up = sum(follows(_span(a), _span(b)) for a, b in pairwise(rows.values()))
    # With nothing to set them off, numbers may be only amounts: 10 arrows, 2 torches.
    are_amounts = counted_up < len(rows) / 2 or len(rows) < filled / 3
    if not rows or (are_amounts and not any(row["mark"] for row in rows.values())):
        points = [line for line in _unnumbered(lines, words) if line.filled]
        if points and _BULLET.match(lines[points[0].number]):
            # A point is no title, even if it names a die as 'HP 2d6' does.
            return read_from(0, points, title, notes, headed=False)
        return read_grid(points, title, notes)
    return read_grid(_numbered(lines, rows, words), title, notes)


def _numbered(
    lines: dict[int, str], rows: dict[int, _Row], words: Callable[[str], str]
) -> list[Line]:
    lazy = {row["key"] for row in rows.values()} == {"1"}  # Markdown lets every item be 1
    found: list[Line] = []
    beside: list[Line] = []
    in_row = False
    for number, line in lines.items():
        if row := rows.get(number):
            own, *others = _NEXT_COLUMN.split(row["words"])
            key = row["key"]
            if lazy and found and len(found[-1].cells) > 1:
                key = str(int(found[-1].cells[0]) + 1)
            found.append(Line(number, [key, own]))
            more = filter(None, map(row.re.fullmatch, others))
            beside += [Line(number, [each["key"], each["words"]]) for each in more]
            in_row = True
        elif in_row and line.strip() and (lazy or not _is_first(rows.get(number + 1))):
            found[-1].cells[1] += f" {line.strip()}"
        else:
            if line.strip():
                found.append(Line(number, [line.strip()]))
            in_row = False
    found += sorted(beside, key=lambda line: span_of(line.cells[0]) or Range(0, 0))
    return [Line(number, [*key, words(text)]) for number, (*key, text) in found]


def _span(row: _Row) -> Range:
    return span_of(row["key"]) or Range(0, 0)


def _indent(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def _is_first(row: _Row | None) -> bool:
    return row is not None and _span(row).low == 1


def _rows_among(starts: dict[int, _Row], lines: dict[int, str]) -> dict[int, _Row]:
    """Leaves out the lines that start with a number only by chance, as the numbering shows."""
    numbers: list[int] = []
    for number in starts:
        if not numbers or _indent(lines[number]) < _indent(lines[numbers[-1]]) + _NESTED:
            numbers.append(number)
    rows: dict[int, _Row] = {}
    last: _Row | None = None
    for number, after in zip(numbers, [*numbers[1:], None], strict=False):
        row, following = starts[number], starts[after] if after is not None else None
        if last is None:
            is_row = not (_span(row).low > 1 and _is_first(following))  # 20 things to find
        else:
            is_row = not lines[number - 1].strip() or not _is_wrapped(last, row, following)
        if is_row:
            rows[number] = last = row
    return rows


def _is_wrapped(last: _Row, row: _Row, following: _Row | None) -> bool:
    unmarked = bool(last["mark"]) and not row["mark"]
    skipped = following is not None and follows(_span(last), _span(following))
    if follows(_span(last), _span(row)):
        return skipped and unmarked
    repeated = _span(last).holds(_span(row).low)  # a slip, which the check will name
    return unmarked or (skipped and not repeated)


def _unnumbered(lines: dict[int, str], words: Callable[[str], str]) -> list[Line]:
    """A line without a bullet carries on the one before it."""
    if not any(map(_BULLET.match, lines.values())):
        return [Line(number, [words(line)]) for number, line in lines.items()]
    found: list[Line] = []
    for number, line in lines.items():
        if bullet := _BULLET.match(line):
            found.append(Line(number, [bullet[1]]))
        elif found and line.strip():
            found[-1].cells[0] += f" {line.strip()}"
        elif line.strip():
            found.append(Line(number, [line]))
    return [Line(number, [words(text)]) for number, (text,) in found]
