"""A game, linked and frozen. Text in it still knows where it was typed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulepress.language.model.chapters import Chapter
from rulepress.language.model.collections import Collection, Entry
from rulepress.language.model.look import Printing, Theme
from rulepress.language.model.phrases import Phrases
from rulepress.language.notation.ranges import Range
from rulepress.runtime.dice import Amount
from rulepress.words import fold, label

Formula = str


class Row(NamedTuple):
    span: Range
    cells: tuple[str, ...]
    name: str = ""
    then: tuple[str, ...] = ()  # other tables to roll on
    inner: Table | None = None

    @property
    def text(self) -> str:
        words = " — ".join(filter(None, self.cells))
        return f"{self.name}: {words}" if self.name and words else self.name or words

    @property
    def leads_to(self) -> tuple[str, ...]:
        return (self.inner.key,) if self.inner else self.then


class Table(NamedTuple):
    key: str  # the name, or for an inner table its way down from the top
    name: str
    roll: Amount
    rows: tuple[Row, ...]
    columns: tuple[str, ...] = ()
    text: str = ""
    credit: str = ""
    licence: str = ""

    def with_inner(self) -> Iterator[Table]:
        yield self
        for row in self.rows:
            if row.inner:
                yield from row.inner.with_inner()


class Option(NamedTuple):
    """A tier, or one of a stat's options."""

    name: str
    values: Mapping[str, str]
    text: str = ""


class Stat(NamedTuple):
    """A stat on the character, or something that a move asks for."""

    name: str
    start: Formula = ""
    low: Formula = ""
    high: Formula = ""
    formula: Formula = ""
    options: tuple[Option, ...] = ()
    kind: str = ""  # "text" or "character"; other kinds follow from the start
    label: str = ""
    text: str = ""
    draw: str = ""

    @property
    def title(self) -> str:
        return self.label or label(self.name)


class Inventory(NamedTuple):
    name: str
    slots: Formula = ""
    slot_names: tuple[str, ...] = ()
    overflow: str = ""
    uses: Formula = ""
    boxes: int = 0
    start: tuple[str, ...] = ()
    text: str = ""


class Item(NamedTuple):
    name: str
    uses: int | None
    tags: tuple[str, ...]
    values: Mapping[str, int]
    inventory: str = ""
    slot: str = ""
    text: str = ""
    picture: str = ""
    size: int = 1
    fields: Mapping[str, str] = {}  # its values, as typed


class Condition(NamedTuple):
    name: str
    text: str = ""
    when: Formula = ""
    where: str = ""  # a table of places on the body
    allows: tuple[str, ...] | None = None


class Work(NamedTuple):
    """A value that a move works out: a formula, a roll, or an item that the player picks."""

    name: str
    formula: Formula = ""  # with dice, it is added to them
    dice: Amount | None = None
    die: Formula = ""  # a die that is itself worked out
    number: Formula = ""
    keep: int = 0
    successes: Range | None = None
    separate: bool = False
    pick: Formula = ""


class Step(NamedTuple):
    """Something that an outcome or effect does. The verbs are those of the schema's steps."""

    verb: str
    target: str = ""
    amount: Work | None = None
    into: str = ""
    whole: bool = False
    settings: tuple[tuple[str, Formula], ...] = ()
    then: tuple[Step, ...] = ()
    otherwise: tuple[Step, ...] = ()
    label: str = ""


class Band(NamedTuple):
    name: str
    span: Range | None = None
    when: Formula = ""  # with neither, it takes whatever is left
    text: str = ""
    do: tuple[Step, ...] = ()

    @property
    def label(self) -> str:
        return str(self.span or self.name)


class Move(NamedTuple):
    name: str
    text: str = ""
    group: str = ""
    asks: tuple[Stat, ...] = ()
    needs: tuple[tuple[str, Formula], ...] = ()
    work: tuple[Work, ...] = ()  # its own steps, then those of its roll
    bands: tuple[Band, ...] = ()
    do: tuple[Step, ...] = ()
    modifier: Formula = ""
    rolled_by: str = ""


class Effect(NamedTuple):
    name: str
    text: str = ""
    do: tuple[Step, ...] = ()
    also: tuple[str, ...] = ()


class Listing(NamedTuple):
    """A printed list that nobody rolls on. With `by`, its rows come from the character's stats."""

    name: str
    text: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    by: str = ""


class Example(NamedTuple):
    name: str  # a move or a table
    text: str
    settings: Mapping[str, object]
    dice: tuple[int, ...]
    choose: tuple[str, ...]
    expect: Mapping[str, object]


class Ruling(NamedTuple):
    question: str
    answer: str


class Game(NamedTuple):
    name: str
    version: str
    tagline: str
    author: str
    blurb: str
    credits: tuple[str, ...]
    licence: str
    language: str
    say: Phrases
    stats: Mapping[str, Stat]  # tiers are the options of the stat 'tier'
    situation: Mapping[str, Stat]
    inventories: Mapping[str, Inventory]
    items: Mapping[str, Item]
    conditions: Mapping[str, Condition]
    collections: Mapping[str, Collection]
    moves: Mapping[str, Move]
    effects: Mapping[str, Effect]
    tables: Mapping[str, Table]
    lists: Mapping[str, Listing]
    terms: Mapping[str, str]
    rulings: tuple[Ruling, ...]
    examples: tuple[Example, ...]
    chapters: tuple[Chapter, ...]
    theme: Theme
    printing: Printing

    @property
    def tiers(self) -> tuple[Option, ...]:
        return self.stats["tier"].options if "tier" in self.stats else ()

    @property
    def usual_inventory(self) -> Inventory | None:
        """Where an item with no slot of its own goes: the first one whose slots have no names."""
        return min(self.inventories.values(), key=lambda each: bool(each.slot_names), default=None)

    def every_entry(self) -> list[Entry]:
        return [entry for each in self.collections.values() for entry in each.entries.values()]

    def every_table(self) -> dict[str, Table]:
        return {each.key: each for table in self.tables.values() for each in table.with_inner()}

    def rollable(self, name: str) -> Move | Table | None:
        things: list[Move | Table] = [*self.moves.values(), *self.tables.values()]
        return next((thing for thing in things if fold(thing.name) == fold(name)), None)
