"""The Character class."""

from collections.abc import Mapping

from rulepress.engine.generate.arguments import Argument
from rulepress.engine.generate.names import Globals, variable
from rulepress.engine.generate.python import Code, bracketed, docstring, function, indented, literal
from rulepress.engine.generate.values import PYTHON_TYPES, ValuePrinter
from rulepress.language.check.renames import kinds_of_name
from rulepress.language.link.fields import entries_as_fields
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Game, Inventory
from rulepress.language.model.values import Kind, Trait, rolls
from rulepress.problems import Problems
from rulepress.runtime import sheet
from rulepress.words import fold


def is_rolled(game: Game) -> bool:
    return any(stat.table or rolls(stat.start) for stat in game.stats.values())


def usual_character(game: Game) -> str:
    return "Character(dice=_Middling())" if is_rolled(game) else "Character()"


class CharacterPrinter:
    def __init__(self, game: Game, names: Globals) -> None:
        self.game, self.values = game, ValuePrinter(names, game.say, "self")
        self.arguments = {
            name: Argument(stat, self.values)
            for name, stat in game.stats.items()
            if not stat.formula
        }

    def lines(self) -> list[str]:
        body = [
            *docstring(f"A character in {self.game.name}. Moves change it in place."),
            "",
            *self._declarations(),
            "",
            *self._making(),
            *self._properties(),
            *self._by_inventory("slots"),
            *self._by_inventory("uses"),
        ]
        return ["class Character(Sheet):", *indented(body)]

    def _own_gear(self, inventory: Inventory) -> list[str]:
        """The gear of each option that has its own here, and the test for that option."""
        return [
            f"{literal(option.start[inventory.name])} "
            f"if self.{variable(name)} == {literal(option.name)}"
            for name, stat in self.game.stats.items()
            for option in stat.options
            if inventory.name in option.start
        ]

    def _filling(self, inventory: Inventory) -> str:
        key = gear = variable(inventory.name)
        if own := self._own_gear(inventory):
            start = " else ".join([*own, literal(inventory.start)])
            gear = f"({start}) if {key} is None else {key}"
        return f"self._fill({literal(key)}, {gear})"

    def _making(self) -> list[str]:
        game = self.game
        parameters = [each.parameter for each in self.arguments.values()]
        body = ["turn = Turn(dice, None, self)"] if is_rolled(game) else []
        body.append("self.conditions = self._cases(conditions)")
        for name, inventory in game.inventories.items():
            usual = literal(inventory.start)
            start = "| None = None" if self._own_gear(inventory) else f"= {usual}"
            parameters.append(f"{variable(name)}: Iterable[str | Item] {start}")
            body.append(f"self.{variable(name)}: Items = ()")
        for trait in game.traits.values():
            name = trait.form.name if isinstance(trait.form, Trait) else ""
            if argument := self.arguments.get(name):
                body.append(f"self.{argument.name} = {argument.checked(argument.or_default)}")
            elif name in game.inventories:
                body.append(self._filling(game.inventories[name]))
        for each in self.arguments.values():  # last, since a row may change any of the rest
            if each.stat.table:
                rolled = f"_Roller(turn, _TABLES, self).title({literal(each.stat.table)})"
                body += [f"if {each.name} is None:", f"    self.{each.name} = {rolled}"]
        parameters += ["conditions: Iterable[str] = ()", "dice: Dice | None = None"]
        return function("__init__", ["self", "*", *parameters], "None", body)

    def _properties(self) -> list[str]:
        code, lines = self.values.code, []

        def add(name: str, kind: Kind, returned: str, text: str = "") -> None:
            body = [*(docstring(plain(text)) if text else ()), f"return {returned}"]
            lines.extend(
                ["", "@property", *function(variable(name), ["self"], PYTHON_TYPES[kind], body)]
            )

        for name, stat in self.game.stats.items():
            if stat.formula:
                add(name, stat.kind, code(stat.formula.value), stat.text)
            for key, value in stat.lookups:
                add(key, value.kind, code(value))
        for name, condition in self.game.conditions.items():
            if condition.when:
                holds = code(condition.when.value)
            elif condition.where:
                holds = f"self.has({literal(name)})"
            else:
                holds = f"{literal(name)} in self.conditions"
            add(name, Kind.FLAG, holds, condition.text)
        return lines

    def _cases(self, condition: str, called: str = "") -> list[str]:
        """A condition that strikes a place has one case for each: 'sprained legs'."""
        name = called or condition
        return [name, *(f"{name} {plain(place)}" for place in self.game.places(condition))]

    def _renames(self) -> dict[str, dict[str, str]]:
        found = {
            kind: {fold(old): thing.name for thing in things for old in thing.was}
            for kind, things in kinds_of_name(self.game)
        }
        for old, name in list(found["condition"].items()):
            for was, now in zip(self._cases(name, old), self._cases(name), strict=True):
                found["condition"][fold(was)] = now
        return {kind: names for kind, names in found.items() if names}

    def _declarations(self) -> list[str]:
        game = self.game
        tables: dict[str, Mapping[str, object]] = {
            "STATS": {each.name: Code(each.setting) for each in self.arguments.values()},
            "INVENTORIES": {
                variable(name): sheet.Inventory(name, each.overflow and variable(each.overflow))
                for name, each in game.inventories.items()
            },
            "ITEMS": {
                fold(name): sheet._Gear(
                    name,
                    item.uses,
                    item.inventory and variable(item.inventory),
                    item.slot,
                    item.size,
                )
                for name, item in game.items.items()
            },
            "CONDITIONS": {
                case: name
                for name, condition in game.conditions.items()
                if not condition.when
                for case in self._cases(name)
            },
            "_ENTRIES": {fold(k): v for k, v in entries_as_fields(game, Problems()).items()},
            "_WAS": self._renames(),
        }
        lines = [f"GAME = {literal(game.name)}"]
        if usual := game.usual_inventory:
            lines.append(f"USUAL_INVENTORY = {literal(variable(usual.name))}")
        for name, entries in tables.items():
            pairs = (f"{literal(key)}: {literal(entry)}" for key, entry in entries.items())
            if entries or not hasattr(sheet.Sheet, name):
                lines += bracketed(f"{name} = {{", pairs, "}")
        return lines

    def _by_inventory(self, field: str) -> list[str]:
        body = []
        for name, inventory in self.game.inventories.items():
            if formula := getattr(inventory, field):
                code = self.values.code(formula.value)
                body += [f"if inventory == {literal(variable(name))}:", f"    return {code}"]
        if not body:
            return []
        body.append(f"return Sheet._{field}(self, inventory)")
        return ["", *function(f"_{field}", ["self", "inventory: str"], "int", body)]
