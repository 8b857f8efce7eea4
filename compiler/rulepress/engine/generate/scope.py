"""What a formula can see, and what is known of each value before the game is played."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rulepress.engine.generate.python import Globals, variable
from rulepress.language.model import Game
from rulepress.language.notation.ranges import ENDLESS
from rulepress.problems import Problems

NUMERIC = ("number", "die", "flag")
PYTHON_TYPES = {
    "number": "int",
    "die": "int",
    "fraction": "float",
    "flag": "bool",
    "text": "str",
    "numbers": "tuple[int, ...]",
    "items": "Items",
    "character": "Character",
    "unknown": "object",  # already reported; it fits anywhere, so one slip gives one message
}


class Value(NamedTuple):
    code: str
    kind: str
    low: float = -ENDLESS
    high: float = ENDLESS
    options: tuple[str, ...] = ()
    owner: str = ""  # whose items these are
    name: str = ""  # as the designer spells it

    @property
    def fixed(self) -> bool:
        return self.low == self.high


UNKNOWN = Value("None", "unknown")


@dataclass
class Context:
    """What the whole module shares."""

    game: Game
    problems: Problems
    faulty: set[str]
    globals: Globals = field(default_factory=Globals)
    sheet: dict[str, Value] = field(default_factory=dict)  # a character's attributes, by word
    read: set[str] = field(default_factory=set)  # those that some formula reads


@dataclass
class Scope:
    context: Context
    who: str = "hero"
    locals: dict[str, Value] = field(default_factory=dict)
    changing: bool = False  # whether items may have changed since a local took note of them
    within: str = ""  # for messages: the move that an effect is being compiled for

    def of(self, who: str, word: str) -> Value | None:
        if (value := self.context.sheet.get(word)) is None:
            return None
        self.context.read.add(word)
        return value._replace(code=f"{who}.{value.code}", owner=who)

    def find(self, word: str) -> Value | None:
        value = self.locals.get(word)
        if value and value.kind == "items" and self.changing and value.owner == self.who:
            return value._replace(code=f"{self.who}.current({value.code})")
        return value or self.of(self.who, word)

    def known(self) -> list[str]:
        return [value.name for value in (*self.locals.values(), *self.context.sheet.values())]

    def define(self, word: str, name: str, value: Value) -> str:
        """Adds a local. It gets a new Python name if its type changes, to keep the module typed."""
        code = variable(name)
        if earlier := self.locals.get(word):
            same = PYTHON_TYPES[earlier.kind] == PYTHON_TYPES[value.kind]
            code = earlier.code if same else f"{earlier.code}_"
        self.locals[word] = value._replace(code=code, name=variable(name).rstrip("_"))
        return code

    def but(self, who: str = "", changing: bool = False) -> Scope:
        return replace(self, who=who or self.who, changing=changing or self.changing)
