"""What a character is and has."""

from collections.abc import Mapping
from typing import NamedTuple

from rulepress.language.model.values import NO_FORMULA, Formula, Kind, Value
from rulepress.runtime.settings import LARGEST, Setting, _DiceSetting
from rulepress.words import label


class Option(NamedTuple):
    """A tier, or one of a stat's options."""

    name: str
    values: Mapping[str, str]
    text: str = ""
    moves: tuple[str, ...] = ()  # that only those with this option can make
    start: Mapping[str, str | tuple[str, ...]] = {}  # their own starting stats and gear, as typed
    was: tuple[str, ...] = ()
    picture: str = ""

    @property
    def is_playbook(self) -> bool:
        return bool(self.moves or self.start)


class Stat(NamedTuple):
    """A stat on the character, or something that a move asks for."""

    name: str
    kind: Kind
    start: Formula = NO_FORMULA  # its value allows for options that have a start of their own
    low: Formula = NO_FORMULA
    high: Formula = NO_FORMULA
    formula: Formula = NO_FORMULA
    options: tuple[Option, ...] = ()
    label: str = ""
    text: str = ""
    draw: str = ""
    rolled: str = ""  # the dice that give a new character theirs
    table: str = ""  # or the table
    once: bool = False  # a roll that reads it puts it back to its start
    was: tuple[str, ...] = ()
    limits: tuple[int, int] = (-LARGEST, LARGEST)  # on what can be set
    lookups: tuple[tuple[str, Value], ...] = ()  # each value of its options

    @property
    def title(self) -> str:
        return self.label or label(self.name)

    @property
    def setting(self) -> Setting:
        options = tuple(option.name for option in self.options)
        kind = _DiceSetting if self.kind is Kind.DICE else Setting
        return kind(self.name, self.kind.value, *self.limits, options, self.label)


class Inventory(NamedTuple):
    name: str
    slots: Formula = NO_FORMULA
    slot_names: tuple[str, ...] = ()
    overflow: str = ""
    uses: Formula = NO_FORMULA
    boxes: int = 0
    start: tuple[str, ...] = ()
    text: str = ""
    was: tuple[str, ...] = ()


class Item(NamedTuple):
    name: str
    uses: int | None
    tags: tuple[str, ...]
    fields: Mapping[str, str]  # its values, as typed
    inventory: str = ""
    slot: str = ""
    text: str = ""
    picture: str = ""
    size: int = 1
    was: tuple[str, ...] = ()


class Condition(NamedTuple):
    name: str
    text: str = ""
    when: Formula = NO_FORMULA
    where: str = ""  # a table of places on the body
    allows: tuple[str, ...] | None = None
    was: tuple[str, ...] = ()
