"""Tables, as data."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from typing import Any, NamedTuple

from .dice import Amount
from .phrases import _headed, _Say, _say


class _Gap(NamedTuple):
    """A table that is rolled within a sentence. Gaps with the same `pick` share one roll."""

    table: str
    pick: str = ""


_Cell = str | tuple[str | _Gap, ...]


class Row(NamedTuple):
    band: str
    high: float  # the highest total that gives this row
    text: str
    then: tuple[str, ...] = ()  # tables to roll on next
    amounts: tuple[Amount, ...] = ()  # dice in the text
    loops: bool = False  # leads back to its own table, so it is passed over the second time
    name: str = ""
    cells: tuple[_Cell, ...] = ()  # only where there are headings or gaps
    about: tuple[tuple[str, str], ...] = ()  # each entry that it names, and its fields
    do: Callable[[Any, Any], None] | None = None  # given the turn and the character


class Table:
    """A table that `matters` can change a character or a deck, itself or through another.

    The words of one that `is_kept` can become an item, a stat or a place on the body.
    """

    def __init__(
        self,
        name: str,
        roll: Amount,
        rows: list[Row],
        columns: tuple[str, ...] = (),
        is_deck: bool = False,
        matters: bool = False,
        is_kept: bool = False,
    ) -> None:
        self.name, self.roll, self.rows = name, roll, rows
        self.columns, self.is_deck, self.matters, self.is_kept = columns, is_deck, matters, is_kept
        self.known: dict[float, Any] = {}  # the words of rows that never differ, by their `high`
        self._highs = [row.high for row in rows[:-1]]

    def cards(self) -> range:
        return range(1, int(self.rows[-1].high) + 1) if self.is_deck else range(0)

    def row_at(self, total: int) -> Row:
        """A total past either end reads as that end."""
        return self.rows[bisect_left(self._highs, total)]


def _row_text(name: str, cells: list[str] | tuple[str, ...], say: _Say = _say) -> str:
    return _headed(name, " — ".join(filter(None, cells)), say)
