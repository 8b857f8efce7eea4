"""A game with its generated module loaded. Everything that plays goes through here."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from types import ModuleType
from typing import Any, NamedTuple

from rulepress.engine.generate.character import cases
from rulepress.engine.generate.formulas import translate
from rulepress.engine.generate.module import Module
from rulepress.engine.generate.scope import Scope
from rulepress.language.model import Move, Table
from rulepress.problems import Mistake, did_you_mean
from rulepress.runtime.dice import Dice
from rulepress.runtime.records import Chooser, Result, RuleError
from rulepress.runtime.sheet import Setting, Sheet
from rulepress.words import fold, formula_word

Settings = Mapping[str, object]


class Call(NamedTuple):
    """A move or table, ready to be rolled any number of times."""

    thing: Move | Table
    hero: Sheet
    others: dict[str, Sheet]
    roll: Callable[[Dice, Chooser | None], Result]


class Rules:
    def __init__(self, generated: Module) -> None:
        self.generated, self.game = generated, generated.context.game

    @cached_property
    def module(self) -> Any:
        module = ModuleType("rules")
        exec(compile(self.generated.source, "<rules>", "exec"), module.__dict__)
        return module

    @contextmanager
    def playing(self) -> Iterator[None]:
        """Turns the module's errors into ours."""
        try:
            yield
        except (RuleError, self.module.RuleError) as error:
            raise Mistake(str(error)) from error
        except ZeroDivisionError as error:
            raise Mistake("A formula divided by zero.") from error

    def find(self, name: str) -> Move | Table:
        if thing := self.game.rollable(name):
            return thing
        known = [*self.game.moves, *self.game.tables]
        for each in known:  # as the module spells it: late_arrival
            if formula_word(each) == formula_word(name):
                return self.find(each)
        raise Mistake(f"there is no move or table called '{name}'", did_you_mean(name, known))

    def asks(self, thing: Move | Table) -> dict[str, Setting]:
        """What it takes besides a character, by keyword."""
        if isinstance(thing, Move):
            asked: dict[str, Setting] = self.module.ASKS[thing.name]
            return asked
        whole = {"whole": Setting("whole", "flag")} if any(r.leads_to for r in thing.rows) else {}
        return {"modifier": Setting("modifier", "number"), **whole}

    def call(self, name: str, settings: Settings, saved: Sheet | None = None) -> Call:
        """Each setting goes to the move if it asks for it, or else to the character."""
        thing = self.find(name)
        asks = {formula_word(each.name): (key, each) for key, each in self.asks(thing).items()}
        arguments: dict[str, Any] = {}
        others: dict[str, Sheet] = {}
        fields = {}
        with self.playing():
            for key, value in settings.items():
                if formula_word(key) not in asks:
                    fields[key] = value
                    continue
                keyword, setting = asks[formula_word(key)]
                if setting.kind != "character":
                    arguments[keyword] = setting.read(value)
                elif isinstance(value, Mapping):
                    others[keyword] = self.character(value)
                elif isinstance(value, self.module.Sheet):
                    others[keyword] = value
                else:
                    raise Mistake(f"{key} must be a character", "give its stats, or a saved file")
        for keyword, setting in asks.values():
            if setting.kind == "character" and keyword not in others:
                others[keyword] = self.character({})
        hero = self.character(fields, saved, [setting.name for _, setting in asks.values()])
        if isinstance(thing, Table):
            table = self.module.TABLES[thing.name]
            return Call(thing, hero, others, lambda dice, _: table(dice=dice, **arguments))
        move, arguments = self.module.MOVES[thing.name], arguments | others
        return Call(
            thing,
            hero,
            others,
            lambda dice, choose: move(hero, dice=dice, choose=choose, **arguments),
        )

    def character(
        self, settings: Settings, saved: Sheet | None = None, asked: list[str] | None = None
    ) -> Sheet:
        game = self.game
        stats = [name for name, stat in game.stats.items() if not stat.formula]
        conditions = [name for name, condition in game.conditions.items() if not condition.when]
        settable = [*stats, *game.inventories, *conditions, "conditions"]
        names = {formula_word(name): name for name in settable}
        fields = saved.to_dict() if saved else {}
        with self.playing():
            for key, value in settings.items():
                if (name := names.get(formula_word(key))) is None:
                    hint = did_you_mean(key, [*(asked or ()), *settable])
                    derived = formula_word(key) in self.generated.context.sheet
                    cause = (
                        "is worked out from other things" if derived else "is not a setting here"
                    )
                    raise Mistake(f"'{key}' {cause}", hint)
                if name in conditions:
                    held = [case for case in fields.get("conditions", ()) if case != name]
                    fields["conditions"] = held + [name] * Setting(name, "flag").flag(value)
                else:
                    fields[name] = value if name in stats else as_list(value)
            character: Sheet = self.module.Character.from_dict(fields)
        return character

    def formula(self, text: str, *kinds: str) -> Callable[[Sheet], Any]:
        """A formula about a character, as a function."""
        value = translate(text, Scope(self.generated.context), *kinds)
        function: Callable[[Sheet], Any] = eval(f"lambda hero: {value.code}", vars(self.module))
        return function

    def shown(self, text: str, hero: Sheet) -> str:
        """A formula's value as it is printed."""
        kind = translate(text, Scope(self.generated.context)).kind
        with self.playing():
            value = self.formula(text)(hero)
        if kind in ("items", "numbers"):
            return ", ".join(map(str, value))
        return Setting(text, kind).show(value)

    def bounds(self, formula: str) -> tuple[float, float]:
        """The least and the most that a formula about a character can come to."""
        value = translate(formula, Scope(self.generated.context))
        return value.low, value.high

    def kind_of(self, name: str) -> str:
        """What a stat holds: number, die, flag or text; a worked-out one may hold other things."""
        return self.generated.context.sheet[formula_word(name)].kind

    def places(self, condition: str) -> list[str]:
        """Where on the body it can strike."""
        every = cases(self.game, self.game.conditions[condition])
        return [case[len(condition) :].strip() for case in every[1:]]

    def conditions(self, hero: Sheet) -> list[str]:
        """Those that were given, then those that follow from the stats."""
        derived = (name for name, condition in self.game.conditions.items() if condition.when)
        return [*hero.conditions, *(name for name in derived if self.attribute(hero, name))]

    def attribute(self, hero: Sheet, name: str) -> Any:
        return getattr(hero, self.generated.context.sheet[formula_word(name)].code)

    def describe(self, hero: Sheet) -> dict[str, Any]:
        """The whole character, with what is worked out from it."""
        with self.playing():
            derived = {
                name: value
                for name, stat in self.game.stats.items()
                if stat.formula and not isinstance(value := self.attribute(hero, name), tuple)
            }
            return hero.to_dict() | derived | {"conditions": self.conditions(hero)}


def as_list(value: object) -> list[Any]:
    """A list, or its entries with commas between."""
    if isinstance(value, str):
        return [] if fold(value) == "none" else [s.strip() for s in value.split(",") if s.strip()]
    if not isinstance(value, list | tuple):
        raise Mistake("this must be a list", "write it like [one, two]")
    return list(value)
