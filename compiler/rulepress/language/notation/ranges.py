"""Ranges of results: 3, 1-2, 96-00, 6 or less, 19+."""

import re
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

from rulepress.language.notation.bounds import ENDLESS as ENDLESS
from rulepress.problems import Mistake
from rulepress.words import remembered

DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹣－", "-"))

_N = r"([+-]?[0-9]{1,9})"
COUNTING = re.compile("[1-9][0-9]{0,8}")  # as most rows are numbered, so these take a short cut
_ONE = re.compile(rf"{_N}[.)]?")
_BETWEEN = re.compile(rf"{_N} ?(?:-|to|\.\.\.?|…) ?{_N}")
_OR_LESS = re.compile(
    rf"{_N} ?(?:-|(?:or|and) (?:less|lower|under|below|fewer))|(?:<=|≤|up to) ?{_N}"
)
_OR_MORE = re.compile(rf"{_N} ?(?:\+|(?:or|and) (?:more|higher|over|above|up))|(?:>=|≥) ?{_N}")
_BEYOND = re.compile(rf"([<>]) ?{_N}")
_RUN = re.compile(rf"{_N}(?: ?, ?{_N})+")


class Range(NamedTuple):
    low: float
    high: float

    def __str__(self) -> str:
        if self.low == self.high:
            return str(self.low)
        if self.low == -ENDLESS:
            return f"{self.high} or less"
        if self.high == ENDLESS:
            return f"{self.low}+"
        return f"{self.low}{' to ' if self.low < 0 else '-'}{self.high}"

    def holds(self, number: float) -> bool:
        return self.low <= number <= self.high


def _number(digits: str) -> int:
    # On percentile dice, 00 is the top of the range.
    return 10 ** len(digits) if digits in ("00", "000", "0000") else int(digits)


def as_range(text: str) -> Range | None:
    """The range that the text spells, if it spells one."""
    if COUNTING.fullmatch(text):
        return Range(int(text), int(text))
    return _spelled_range(text)


@remembered
def _spelled_range(text: str) -> Range | None:
    typed = " ".join(text.translate(DASHES).lower().split())
    if match := _ONE.fullmatch(typed):
        return Range(_number(match[1]), _number(match[1]))
    if match := _BETWEEN.fullmatch(typed):
        return Range(_number(match[1]), _number(match[2]))
    if match := _OR_LESS.fullmatch(typed):
        return Range(-ENDLESS, _number(match[1] or match[2]))
    if match := _OR_MORE.fullmatch(typed):
        return Range(_number(match[1] or match[2]), ENDLESS)
    if match := _BEYOND.fullmatch(typed):
        edge = _number(match[2])
        return Range(-ENDLESS, edge - 1) if match[1] == "<" else Range(edge + 1, ENDLESS)
    if _RUN.fullmatch(typed):
        run = runs(_number(part.strip()) for part in typed.split(","))
        return run[0] if len(run) == 1 else None
    return None


def parse_range(text: str) -> Range:
    span = as_range(str(text))
    if span is None:
        raise Mistake(
            f"'{text}' is not a number or a range",
            "write it like 3, 1-2, 6 or less, or 19+",
        )
    if span.low > span.high:
        raise Mistake(
            f"the range {text} runs backwards, from {span.low} down to {span.high}",
            "rows count from 1, so write the die's 0 as 10, and 00 only for 100"
            if span.high == 0 or text.strip().startswith("00")
            else f"put the lower number first: {Range(span.high, span.low)}",
        )
    return span


def by_weight(weights: Iterable[int]) -> list[Range]:
    """Ranges one after another from 1, each as wide as its weight."""
    return [Range(before + 1, top) for before, top in pairwise(accumulate(weights, initial=0))]


def runs(numbers: Iterable[int]) -> list[Range]:
    """Numbers gathered into ranges: 1, 2, 3, 7 is 1-3 and 7."""
    found: list[Range] = []
    for number in sorted(numbers):
        if found and found[-1].high == number - 1:
            found[-1] = Range(found[-1].low, number)
        else:
            found.append(Range(number, number))
    return found
