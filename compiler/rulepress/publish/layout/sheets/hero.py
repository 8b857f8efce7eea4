"""The character that a sheet is filled in from."""

from collections.abc import Collection
from typing import Any, NamedTuple

from rulepress.engine.rules import Rules
from rulepress.problems import Mistake
from rulepress.runtime.sheet import Sheet as Character


class Hero(NamedTuple):
    rules: Rules
    character: Character
    given: Collection[str]  # the stats and conditions that are filled in
    items: Collection[str] | None  # those that are filled in, folded; None for all that are carried

    def value_of(self, name: str) -> Any:
        return self.rules.attribute(self.character, name)

    def shown(self, formula: str) -> str:
        try:
            return self.rules.shown(formula, self.character) if formula else ""
        except Mistake:  # such as a division by a stat that a new character has none of
            return ""

    def number(self, formula: str) -> int | None:
        try:
            return int(self.rules.worked_out(formula, self.character)) if formula else None
        except Mistake:
            return None
