"""Lines of cells, and which cells are the numbers of rows."""

import re
from typing import NamedTuple

from rulepress.exchange.drafts import (
    as_dice,
)
from rulepress.language.notation.ranges import as_range
from rulepress.words import fold

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_KEY_HEADINGS = {"roll", "#", "no", "no.", "die", "dice", "number", "range"}


class Line(NamedTuple):
    number: int  # in the file, from 0
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def as_key(cell: str) -> str:
    """The range in a cell, even one that a spreadsheet has turned into a date: 2-Jan is 1-2."""
    if as_range(cell):
        return cell
    if re.fullmatch(r"\d+[.,]0+", cell):
        return re.split("[.,]", cell)[0]
    parts = re.split(r"[-/. ]+", cell.lower().removesuffix(" 00:00:00"))
    numbers = [
        _MONTHS.index(p) + 1 if p in _MONTHS else int(p)
        for p in parts
        if p in _MONTHS or re.fullmatch("[0-9]{1,4}", p)
    ]
    if len(numbers) != len(parts) or not (
        len(parts) == 3 or (len(parts) == 2 and set(parts) & set(_MONTHS))
    ):
        return ""
    low, high = sorted(numbers[1:] if numbers[0] > 1000 else numbers[:2])
    return f"{low}-{high}"


def is_key_heading(cell: str) -> bool:
    return bool(as_dice(cell)) or fold(cell) in _KEY_HEADINGS
