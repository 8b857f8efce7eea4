"""Lines of cells, and which cells are the numbers of rows."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rulepress.language.notation.ranges import COUNTING, Range, as_range
from rulepress.words import remembered

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_FIGURE = re.compile(r"\W{0,2}\d[\d\W]*(?:d\d[\d\W]*)?[^\W\d]{0,3}\.?")  # +2, 1,000, 2d6, 10 gp
_MAY_BE_KEY = re.compile(r"(?:\W{0,3}|up to ?|[a-z]{3}[-/. ]+)\d.{0,60}", re.IGNORECASE)
_LONGEST_FIGURE = 19
_NOTHING = re.compile(r"[-–—]*")


class Line(NamedTuple):
    number: int  # in the file, from 0
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_wide(self) -> bool:
        """Whether it fills more than one cell, as a title does not."""
        return len(self.cells) - self.cells.count("") > 1

    def only(self, columns: Iterable[int]) -> "Line":
        return Line(self.number, [self.cells[at] for at in columns])


def as_key(cell: str) -> str:
    """The range in a cell, even one that a spreadsheet has turned into a date: 2-Jan is 1-2."""
    if COUNTING.fullmatch(cell):
        return cell
    return _spelled_key(cell) if _MAY_BE_KEY.fullmatch(cell) else ""


@remembered
def _spelled_key(cell: str) -> str:
    typed = re.sub("[~〜]", "-", unicodedata.normalize("NFKC", cell))  # as Japanese has it: １～２
    typed = re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", typed)
    return typed if as_range(typed) else undated(cell)


def undated(cell: str) -> str:
    """The range that a spreadsheet took for this date, or nothing."""
    parts = re.split(r"[-/. ]+", cell.lower().removesuffix(" 00:00:00"))
    if not all(part in _MONTHS or re.fullmatch("[0-9]{1,4}", part) for part in parts):
        return ""
    names_a_month = any(part in _MONTHS for part in parts)
    if len(parts) != 3 and not (len(parts) == 2 and names_a_month):
        return ""
    numbers = [_MONTHS.index(part) + 1 if part in _MONTHS else int(part) for part in parts]
    starts_with_year = numbers[0] > 1000
    low, high = sorted(numbers[1:] if starts_with_year else numbers[:2])
    return f"{low}-{high}"


def span_of(cell: str) -> Range | None:
    key = as_key(cell)
    return as_range(key) if key else None


def spans_of(cells: Iterable[str]) -> list[Range]:
    return [span for cell in cells if (span := span_of(cell))]


def is_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


def follows(first: Range, second: Range) -> bool:
    """Whether the second starts where the first ends. With digit dice, 21 follows 16."""
    next_tens = first.high > 10 and first.high % 10 in (4, 6, 8)
    return second.low == first.high + 1 or (next_tens and second.low // 10 == first.high // 10 + 1)


def is_run(cells: Iterable[str]) -> bool:
    """Whether these are the numbers of a table: two or more, each going on from the last."""
    filled = [cell for cell in cells if not is_nothing(cell)]
    spans = spans_of(filled)
    return len(spans) == len(filled) > 1 and all(follows(*pair) for pair in pairwise(spans))


def are_figures(cells: Iterable[str]) -> bool:
    """Whether a column holds amounts rather than words."""
    filled = [cell for cell in cells if not is_nothing(cell)]
    figures = [cell for cell in filled if len(cell) <= _LONGEST_FIGURE and _FIGURE.fullmatch(cell)]
    return len(figures) > len(filled) / 2


def has_ranges(spans: Iterable[Range]) -> bool:
    """Whether any is more than one number."""
    return any(low != high for low, high in spans)


def column(lines: Sequence[Line], at: int) -> list[str]:
    return [line.cells[at] for line in lines]


def used_columns(lines: Sequence[Line], start: int = 0) -> list[int]:
    width = len(lines[0].cells) if lines else 0
    return [at for at in range(start, width) if any(line.cells[at] for line in lines)]
