"""The Character class."""

import re
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from rulepress.engine.generate.formulas import compile_formula
from rulepress.engine.generate.python import bracketed, docstring, indented, literal, variable
from rulepress.engine.generate.scope import PYTHON_TYPES, UNKNOWN, Context, Scope, Value
from rulepress.engine.generate.settings import as_argument
from rulepress.language.model import Condition, Game, Inventory, Stat
from rulepress.language.notation.dice import single_die
from rulepress.language.notation.formulas import names_in
from rulepress.language.walking import every_formula
from rulepress.runtime import sheet
from rulepress.words import fold, formula_word, identifier

Part = Stat | Inventory | Condition


def cases(game: Game, condition: Condition) -> list[str]:
    """A condition that strikes a place has one case for each: 'sprained legs'."""
    if condition.where not in game.tables:
        return [condition.name]
    rows = game.tables[condition.where].rows
    return [condition.name, *(f"{condition.name} {row.text}" for row in rows if row.text)]


def _option_values(texts: list[str]) -> tuple[str, Sequence[int | str]]:
    """What a tier's value is, judging by all the tiers: numbers, dice, yes or no, or else text."""
    plain = [text.strip().lower().replace("−", "-") for text in texts]
    if all(re.fullmatch("[+-]?[0-9]{1,9}", text) for text in plain):
        return "number", [int(text) for text in plain]
    if all(dice := [single_die(text) for text in plain]):
        return "die", [sides for sides in dice if sides]
    if all(text in ("yes", "no", "true", "false") for text in plain):
        return "flag", [text in ("yes", "true") for text in plain]
    return "text", texts


def option_lookups(stat: Stat, chosen: str, context: Context) -> Iterator[tuple[str, Value]]:
    """Each value that a stat's options have, as code that looks it up for the chosen one."""
    for name in stat.options[0].values if stat.options else ():
        texts = [option.values[name] for option in stat.options]
        kind, values = _option_values(texts)
        if kind == "text" and (usual := _option_values(texts[:1])[0]) != "text":
            odd = next(t for t in texts if _option_values([t])[0] != usual)
            if any(formula_word(name) in names_in(each) for each in every_formula(context.game)):
                hint = f"write it like the first one, '{texts[0]}'"
                context.problems.error(odd, f"'{name}' cannot be '{odd}'", hint)
                kind = "unknown"
        table = dict(zip((option.name for option in stat.options), values, strict=True))
        constant = context.globals.constant("OPTIONS", name, literal(table))
        numbers = [value for value in values if isinstance(value, int)]
        value = Value(f"{constant}[{chosen}]", kind, name=identifier(name))
        yield name, value._replace(low=min(numbers), high=max(numbers)) if numbers else value


def _needs(part: Part) -> set[str]:
    if isinstance(part, Stat):
        formulas = [part.formula, "" if part.kind else part.start]
    else:
        formulas = [part.slots, part.uses] if isinstance(part, Inventory) else [part.when]
    return set().union(*(names_in(formula) for formula in formulas if formula))


def _in_order(context: Context) -> list[Part]:
    """Each part after those that it is worked out from."""
    game = context.game
    every: list[Part] = [
        *game.stats.values(),
        *game.inventories.values(),
        *game.conditions.values(),
    ]
    parts = {formula_word(part.name): part for part in every}
    owners = {word: word for word in parts}
    for stat in game.stats.values():
        for name in stat.options[0].values if stat.options else ():
            if (word := formula_word(name)) in owners:
                hint = f"call one of them something else, such as 'starting_{word}'"
                other = parts[owners[word]].name
                context.problems.error(name, f"'{name}' is defined twice", hint, other)
            owners.setdefault(word, formula_word(stat.name))
    graph = {
        word: sorted(owners[need] for need in _needs(part) if need in owners)
        for word, part in parts.items()
    }
    while True:
        try:
            return [parts[word] for word in TopologicalSorter(graph).static_order()]
        except CycleError as error:
            loop = [parts[word].name for word in reversed(error.args[1])]
            message = f"this is worked out from itself: {' → '.join(loop)}"
            context.problems.error(loop[0], message, "give one of them a plain value")
            for word in error.args[1]:
                graph[word], context.sheet[word] = [], UNKNOWN


class CharacterWriter:
    def __init__(self, context: Context) -> None:
        self.context, self.game = context, context.game
        self.scope = Scope(context, "self")
        self.parameters: dict[str, str] = {}
        self.settings: dict[str, str] = {}
        self.setup: list[str] = []
        self.properties: list[str] = []

    def write(self) -> list[str]:
        game = self.game
        for part in _in_order(self.context):
            if isinstance(part, Stat):
                self.stat(part)
            elif isinstance(part, Inventory):
                self.inventory(part)
            else:
                self.condition(part)
        for stat in game.stats.values():  # bounds may read anything, so they are checked last
            for bound in filter(None, (stat.low, stat.high)):
                compile_formula(bound, self.scope, "number", "die")
        names = [name for name in (*game.stats, *game.inventories) if name in self.parameters]
        parameters = [*(self.parameters[name] for name in names), "conditions: Iterable[str] = ()"]
        setup = ["self.conditions = self._cases(conditions)"]
        setup += [f"self.{variable(name)}: Items = ()" for name in game.inventories]
        body = [
            *docstring(f"A character in {game.name}. Moves change it in place."),
            "",
            *self.declarations(),
            "",
            *bracketed("def __init__(", ["self", "*", *parameters], ") -> None:"),
            *indented(setup + self.setup),
            *self.properties,
            *self.by_inventory("slots"),
            *self.by_inventory("uses"),
        ]
        return ["class Character(Sheet):", *indented(body)]

    def declare(self, name: str, value: Value) -> None:
        value = value._replace(code=variable(name), name=identifier(name))
        self.context.sheet.setdefault(formula_word(name), value)

    def derive(self, name: str, value: Value, text: str = "") -> None:
        self.declare(name, value)
        body = [*(docstring(text) if text else ()), f"return {value.code}"]
        header = f"def {variable(name)}(self) -> {PYTHON_TYPES[value.kind]}:"
        self.properties += ["", "@property", header, *indented(body)]

    def stat(self, stat: Stat) -> None:
        if stat.formula:
            self.derive(stat.name, compile_formula(stat.formula, self.scope), stat.text)
            return
        if stat.kind == "character":
            hint = "move it to the 'ask' of the move that needs a second character"
            self.context.problems.error(stat.name, "a stat cannot be a character", hint)
        low, high = ("" if names_in(bound) else bound for bound in (stat.low, stat.high))
        argument = as_argument(stat._replace(low=low, high=high), self.scope)
        self.settings[stat.name] = argument.setting
        name = argument.value.code
        self.declare(stat.name, argument.value)
        self.parameters[stat.name] = argument.parameter
        self.setup.append(f"self.{name} = {argument.checked(argument.or_default)}")
        for key, value in option_lookups(stat, f"self.{name}", self.context):
            self.derive(key, value)

    def inventory(self, inventory: Inventory) -> None:
        name = variable(inventory.name)
        self.declare(inventory.name, Value(name, "items"))
        self.parameters[inventory.name] = (
            f"{name}: Iterable[str | Item] = {literal(inventory.start)}"
        )
        self.setup.append(f"self._fill({literal(name)}, {name})")

    def condition(self, condition: Condition) -> None:
        value = Value(f"self.has({literal(condition.name)})", "flag", 0, 1)
        if condition.when:
            value = compile_formula(condition.when, self.scope, "flag")
        self.derive(condition.name, value, condition.text)

    def declarations(self) -> list[str]:
        game = self.game
        inventories = {
            variable(name): sheet.Inventory(name, each.overflow and variable(each.overflow))
            for name, each in game.inventories.items()
        }
        items = {
            fold(name): sheet.Listing(
                name, item.uses, item.inventory and variable(item.inventory), item.slot
            )
            for name, item in game.items.items()
        }
        conditions = {
            case: name
            for name, condition in game.conditions.items()
            if not condition.when
            for case in cases(game, condition)
        }
        stats = (
            f"{literal(variable(name))}: {self.settings[name]}"
            for name in game.stats
            if name in self.settings
        )
        lines = [f"GAME = {literal(game.name)}", *bracketed("STATS = {", stats, "}")]
        if usual := game.usual_inventory:
            lines.append(f"USUAL_INVENTORY = {literal(variable(usual.name))}")
        for name, entries in (
            ("INVENTORIES", inventories),
            ("ITEMS", items),
            ("CONDITIONS", conditions),
        ):
            pairs = (f"{literal(key)}: {literal(entry)}" for key, entry in entries.items())
            lines += bracketed(f"{name} = {{", pairs, "}")
        return lines

    def by_inventory(self, field: str) -> list[str]:
        body = []
        for name, inventory in self.game.inventories.items():
            if formula := getattr(inventory, field):
                code = compile_formula(formula, self.scope, "number").code
                body += [f"if inventory == {literal(variable(name))}:", f"    return {code}"]
        header = f"def _{field}(self, inventory: str) -> int:"
        ending = f"return super()._{field}(inventory)"
        return ["", header, *indented([*body, ending])] if body else []
