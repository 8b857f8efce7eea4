"""Pasted lists, numbered or with bullets."""

import re
from collections.abc import Callable

from rulepress.exchange.drafts import Draft, Notes
from rulepress.exchange.grid import read_grid
from rulepress.exchange.grid_cells import Line

_ROW = r"\s*(?:[-*•] +)?\(?(\d{{1,9}}(?:{}\d+|\+)?)(?:[.):]\s*|\s+[-–—]\s+|\s+|$)(.*)"
_BULLET = re.compile(r"[-*•] +(\S.*)")
_NEXT_COLUMN = re.compile(r"(?<=\S)(?: {2,}|\t+)(?=\d+(?:[-–]\d+)?[.)] )")
_NESTED = "   "


def _first_number(key: str) -> int:
    return int(re.split(r"\D", key)[0])


def read_list(
    text: str, title: str, notes: Notes, markdown: Callable[[str], str] | None = None
) -> list[Draft]:
    """Lines that start with a number are rows. A line straight after one carries it on."""
    lines, words = text.splitlines(), markdown or str.strip
    # Where dashes set off the text, '4 - 6 orcs' is row 4 and not a range.
    dashed = len(re.findall(r"(?m)^\s*\d+ [-–—] \D", text)) > 1
    pattern = re.compile(_ROW.format("[-–—]" if dashed else " ?[-–—] ?"))
    if not any(map(pattern.fullmatch, lines)):
        if not markdown and not any(map(_BULLET.match, lines)):
            return read_grid([Line(n, [line]) for n, line in enumerate(lines)], title, notes)
        lines = [_BULLET.sub(r"1. \1", line) if _BULLET.match(line) else line for line in lines]
    rows = [pattern.fullmatch(line) for line in lines]
    if not any(rows):
        return []
    lazy = {row[1] for row in rows if row} == {"1"}  # Markdown lets every item be numbered 1
    margin = min(
        len(line) - len(line.lstrip()) for line, row in zip(lines, rows, strict=True) if row
    )
    found: list[Line] = []
    beside: list[Line] = []
    in_row = False
    for number, (line, row) in enumerate(zip(lines, rows, strict=True)):
        following = next((rows[n] for n in range(number + 1, len(lines)) if lines[n].strip()), None)
        is_title = not lazy and following and _first_number(following[1]) == 1
        nested = in_row and line.startswith(" " * margin + _NESTED)
        if row and not nested and not (is_title and not found and _first_number(row[1]) > 1):
            own, *others = _NEXT_COLUMN.split(row[2])
            last = found[-1].cells if found else []
            key = str(int(last[0]) + 1) if lazy and last[1:] else row[1]
            found.append(Line(number, [key, words(own)]))
            beside += [
                Line(number, [m[1], words(m[2])]) for m in map(pattern.fullmatch, others) if m
            ]
            in_row = True
        elif in_row and line.strip() and (nested or not (is_title or line.startswith("#"))):
            found[-1].cells[1] += f" {words(line) if not row else line.strip()}"
        else:
            found += [Line(number, [words(line.lstrip("# "))])] if line.strip() else []
            in_row = False
    return read_grid(
        found + sorted(beside, key=lambda line: _first_number(line.cells[0])), title, notes
    )
