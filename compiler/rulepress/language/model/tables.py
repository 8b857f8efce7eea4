"""Tables that are rolled on, and lists that are not."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rulepress.language.model.steps import Steps
from rulepress.language.notation.ranges import Range
from rulepress.runtime.dice import Amount
from rulepress.runtime.rows import _row_text


class Gap(NamedTuple):
    """A table that is rolled within a row's words."""

    typed: str  # with its brackets
    table: str
    pick: str = ""  # gaps with the same one share a roll


class Row(NamedTuple):
    span: Range
    cells: tuple[str, ...]
    name: str = ""
    then: tuple[str, ...] = ()  # other tables to roll on
    inner: Table | None = None
    gaps: tuple[Gap, ...] = ()
    entries: tuple[str, ...] = ()  # that it names
    do: Steps = ()
    picture: str = ""

    @property
    def text(self) -> str:
        return _row_text(self.name, self.cells)

    @property
    def leads_to(self) -> tuple[str, ...]:
        """The tables that are rolled after it."""
        return (self.inner.key,) if self.inner else self.then

    @property
    def rolls_on(self) -> tuple[str, ...]:
        """Those, and the ones that are rolled within it."""
        return (*(gap.table for gap in self.gaps), *self.leads_to) if self.gaps else self.leads_to


class Table(NamedTuple):
    key: str  # the name, or for an inner table its way down from the top
    name: str
    roll: Amount  # for weights and decks, a die with a side for each
    rows: tuple[Row, ...]
    columns: tuple[str, ...] = ()
    text: str = ""
    credit: str = ""
    licence: str = ""
    way: Literal["dice", "weights", "deck", "cards"] = "dice"
    legend: tuple[tuple[str, str], ...] = ()  # of the standard deck: its rows as they were typed

    @property
    def is_deck(self) -> bool:
        return self.way in ("deck", "cards")

    def with_inner(self) -> Iterator[Table]:
        yield self
        for row in self.rows:
            if row.inner:
                yield from row.inner.with_inner()


class Listing(NamedTuple):
    """A printed list that nobody rolls on. With `by`, its rows come from the character's stats."""

    name: str
    text: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    by: str = ""
