"""What is typed about a character, in an entry, an example or a command, as a saved one has it."""

import math
import re
from collections.abc import Mapping
from typing import Any

from rulepress.language.model import Entry, Game, Stat
from rulepress.language.model.values import Kind
from rulepress.language.notation.bounds import Bounds
from rulepress.language.notation.dice import amount_bounds, as_dice, with_d
from rulepress.problems import Mistake, Problems
from rulepress.runtime.records import RuleError
from rulepress.words import as_flag_word, fold, formula_word

_NOTE = re.compile(r" *\(.*\)$")


def as_list(value: object) -> list[Any]:
    """A list, or its entries with commas between."""
    if isinstance(value, str):
        return [] if fold(value) == "none" else [s.strip() for s in value.split(",") if s.strip()]
    if not isinstance(value, list | tuple):
        raise Mistake("this must be a list", "write it like [one, two]")
    return list(value)


class Fields:
    def __init__(self, game: Game) -> None:
        self.game = game
        stats = [name for name, stat in game.stats.items() if not stat.formula]
        conditions = [name for name, condition in game.conditions.items() if not condition.when]
        settable = [*stats, *game.inventories, *conditions, "conditions"]
        self.names = {formula_word(name): name for name in settable}

    def read(self, stat: Stat, value: object) -> object:
        if isinstance(value, str) and stat.kind is not Kind.TEXT:
            is_yes = as_flag_word(value, self.game.say) if stat.kind is Kind.FLAG else None
            value = with_d(value, self.game.say.letter) if is_yes is None else is_yes
        try:
            return stat.setting.read(value)
        except RuleError as error:
            hint = f"give it a value like {stat.start}, or change the stat"
            if stat.kind is Kind.NUMBER and as_dice(str(value)):
                hint = (
                    f"for a number that is rolled once, write {{roll: {value}}} under 'character'"
                )
            raise Mistake(str(error), hint) from None

    def set(self, fields: dict[str, Any], key: str, value: object) -> None:
        name = self.names[formula_word(key)]
        if name in self.game.conditions:
            cases = {name, *(f"{name} {place}" for place in self.game.places(name))}
            held = list(fields.get("conditions", ()))
            if not self.read(Stat(name, Kind.FLAG), value):
                fields["conditions"] = [case for case in held if case not in cases]
            elif not cases.intersection(held):
                fields["conditions"] = [*held, name]
        elif name in self.game.stats:
            fields[name] = self.read(self.game.stats[name], value)
        else:
            fields[name] = as_list(value)

    def _as_played(self, key: str, value: object) -> object:
        """An entry prints '7 (2d6)' or '12 (leather)' in full, and is played with the number."""
        stat = self.game.stats.get(self.names[formula_word(key)])
        if not (stat and stat.kind is Kind.NUMBER and isinstance(value, str)):
            return value
        number = _NOTE.sub("", value)
        if re.fullmatch(r"[+−-]?[0-9]+", number):
            return number
        dice = as_dice(value, self.game.say.letter)
        bounds = amount_bounds(dice) if dice else Bounds()
        middle = (bounds.low + bounds.high) / 2
        example = math.floor(middle) if math.isfinite(middle) else max(0, stat.limits[0])
        raise Mistake(
            f"{key} must be a whole number, not '{value}'",
            "write the number that it is played with, and in brackets anything that is only "
            f"printed: '{key}: {example} ({value})'",
        )

    def of_entry(self, entry: Entry, problems: Problems) -> dict[str, Any]:
        stats = self.game.stats
        fields: dict[str, Any] = {name: "" for name, stat in stats.items() if stat.table}
        name = stats.get(self.names.get("name", ""))
        if name and name.kind is Kind.TEXT and not name.options:
            fields[name.name] = entry.name
        for key, value in entry.fields.items():
            at = value if isinstance(value, str) else entry.name
            try:
                if formula_word(key) in self.names:
                    self.set(fields, key, self._as_played(key, value))
                elif formula_word(key) in self.game.traits:
                    hint = "set what it is worked out from, or call this field something else"
                    raise Mistake(f"'{key}' is worked out from other things", hint)
            except Mistake as mistake:
                problems.mistake(at, mistake)
        return fields


def entries_as_fields(game: Game, problems: Problems) -> Mapping[str, dict[str, Any]]:
    fields = Fields(game)
    return {entry.name: fields.of_entry(entry, problems) for entry in game.playable_entries()}
