"""A game with its generated module loaded. Everything that plays goes through here."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import cached_property, partial
from typing import Any, NamedTuple

from rulepress.engine.generate.module import Module
from rulepress.engine.generate.names import Globals, variable
from rulepress.engine.generate.tables import tables_that_act
from rulepress.engine.generate.values import ValuePrinter
from rulepress.engine.running import from_pieces
from rulepress.language.link.fields import Fields
from rulepress.language.link.questions import Questions
from rulepress.language.model import Game, Move, Table
from rulepress.language.model.saying import Said, say_move
from rulepress.language.model.scenes import Scene
from rulepress.language.model.values import Kind, Value
from rulepress.language.read.folder import OpenFile
from rulepress.problems import Mistake, did_you_mean
from rulepress.runtime import functions
from rulepress.runtime.chance import Dice, _Middling
from rulepress.runtime.records import Chooser, Refused, Result, RuleError
from rulepress.runtime.settings import Setting
from rulepress.runtime.sheet import Sheet
from rulepress.words import fold, formula_word

Settings = Mapping[str, object]


class Call(NamedTuple):
    """A move or table, ready to be rolled any number of times."""

    thing: Move | Table
    hero: Sheet
    others: dict[str, Sheet]  # under the names that the move asks for them by
    roll: Callable[[Dice, Chooser | None], Result]


class Rules:
    def __init__(self, game: Game, sources: dict[str, bytes], open_file: OpenFile) -> None:
        self.game, self.sources, self.open_file = game, sources, open_file
        # Formulas that are asked of the game later may use parts that its module leaves out.
        self.formula_names: dict[str, Any] = {**vars(functions), "math": math}
        self._tests: dict[tuple[str, ...], tuple[Value, Callable[..., Any]]] = {}

    @cached_property
    def said(self) -> dict[str, Said]:
        """Each move in words."""
        return {name: say_move(move, self.game) for name, move in self.game.moves.items()}

    @cached_property
    def generated(self) -> Module:
        return Module(self.game, self.said)

    @cached_property
    def module(self) -> Any:
        return from_pieces(self.generated)

    @cached_property
    def _questions(self) -> Questions:
        return Questions(self.game)

    @cached_property
    def _fields(self) -> Fields:
        return Fields(self.game)

    @cached_property
    def acting_tables(self) -> set[str]:
        return tables_that_act(self.game)

    @cached_property
    def _rollables(self) -> dict[str, Move | Table]:
        things: list[Move | Table] = [*self.game.tables.values(), *self.game.moves.values()]
        spelled = {formula_word(thing.name): thing for thing in things}  # as in late_arrival
        return spelled | {fold(thing.name): thing for thing in things}

    @contextmanager
    def playing(self) -> Iterator[None]:
        """Turns the module's errors into ours."""
        try:
            yield
        except (RuleError, self.module.RuleError) as error:
            raise Mistake(str(error)) from error
        except ZeroDivisionError as error:
            raise Mistake("A formula divided by zero.") from error

    def is_refusal(self, mistake: Mistake) -> bool:
        """By name, since each edition of the module has a Refused of its own."""
        return type(mistake.__cause__).__name__ == Refused.__name__

    def scene(self, name: str) -> Scene | None:
        scenes = self.game.scenes.values()
        return next(
            (each for each in scenes if formula_word(each.name) == formula_word(name)), None
        )

    def find(self, name: str) -> Move | Table:
        if thing := self._rollables.get(fold(name)) or self._rollables.get(formula_word(name)):
            return thing
        hint = did_you_mean(name, [*self.game.moves, *self.game.tables, *self.game.scenes])
        raise Mistake(f"there is no move or table called '{name}'", hint)

    def asks(self, thing: Move | Table) -> dict[str, Setting]:
        """What it takes besides a character, by keyword."""
        if isinstance(thing, Move):
            asked: dict[str, Setting] = self.module.ASKS[thing.name]
            return asked
        whole = {"whole": Setting("whole", "flag")} if any(r.leads_to for r in thing.rows) else {}
        return {"modifier": Setting("modifier", "number"), **whole}

    def call(
        self, name: str, settings: Settings, saved: Sheet | None = None, dice: Dice | None = None
    ) -> Call:
        """Each setting goes to the move if it asks for it, or else to the character.

        `dice` roll any new character. Without them, one that is rolled is middling.
        """
        thing = self.find(name)
        asks = {formula_word(each.name): (key, each) for key, each in self.asks(thing).items()}
        arguments: dict[str, Any] = {}
        others: dict[str, Sheet] = {}
        with self.playing():
            given = {formula_word(key): value for key, value in settings.items()}
            for word, (keyword, setting) in asks.items():
                if setting.kind == "character":
                    other = self._other(setting.name, given.get(word, {}), settings, dice)
                    arguments[keyword] = others[setting.name] = other
                elif word in given:
                    arguments[keyword] = setting.read(given[word])
        owners = tuple(f"{formula_word(name)}." for name in others)
        fields = {
            key: value
            for key, value in settings.items()
            if formula_word(key) not in asks and not fold(key).replace(" ", "_").startswith(owners)
        }
        if not saved:
            fields = self._to_suit(thing, fields) | fields
        hero = self.character(fields, saved, [each.name for _, each in asks.values()], dice)
        if isinstance(thing, Table) and thing.key not in self.acting_tables:
            table = self.module.TABLES[thing.name]
            return Call(thing, hero, others, lambda dice, _: table(dice=dice, **arguments))
        act = (self.module.MOVES if isinstance(thing, Move) else self.module.TABLES)[thing.name]
        return Call(
            thing, hero, others, lambda d, choose: act(hero, dice=d, choose=choose, **arguments)
        )

    def _to_suit(self, thing: Move | Table, given: Settings) -> dict[str, object]:
        """What a new character starts with, for the sake of this roll."""
        if isinstance(thing, Table):  # one that makes a character is not rolled twice
            return {name: "" for name, stat in self.game.stats.items() if stat.table == thing.name}
        chosen = set(map(formula_word, given))
        playbooks = [each for each in thing.only_for if formula_word(each[0]) not in chosen]
        return dict(playbooks[:1])

    def _other(self, name: str, given: object, settings: Settings, dice: Dice | None) -> Sheet:
        """A second character: one already made, an entry, or a new one. 'foe.hp' sets theirs."""
        parts = ((key.partition("."), value) for key, value in settings.items())
        own = {
            stat: v
            for (whose, _, stat), v in parts
            if stat and formula_word(whose) == formula_word(name)
        }
        if isinstance(given, Mapping):
            return self.character({**given, **own}, dice=dice)
        base = self.entry(given) if isinstance(given, str) else given
        if not isinstance(base, self.module.Sheet):
            raise Mistake(f"{name} must be a character", "give its stats, an entry or a saved file")
        return self.character(own, base)

    def has_entry(self, name: str) -> bool:
        return fold(name) in self.module.Character._ENTRIES

    def entry(self, name: str, changes: Settings | None = None) -> Sheet:
        if not self.has_entry(name):
            known = (entry.name for entry in self.game.playable_entries())
            hint = did_you_mean(name, known, "give a collection 'as: character'")
            raise Mistake(f"there is no ready-made character called '{name}'", hint)
        with self.playing():
            kind = self.module.Character
            fields = {**kind._ENTRIES[fold(name)], **(changes or {})}
            character: Sheet = kind.from_dict(fields, _Middling())
        return character

    def character(
        self,
        settings: Settings,
        saved: Sheet | None = None,
        asked: Iterable[str] = (),
        dice: Dice | None = None,
    ) -> Sheet:
        if saved and not settings:
            return copy(saved)
        fields = saved.to_dict() if saved else {}
        for key, value in settings.items():
            if formula_word(key) not in self._fields.names:
                is_derived = formula_word(key) in self.game.traits
                cause = "is worked out from other things" if is_derived else "is not a setting here"
                hint = did_you_mean(key, [*asked, *self._fields.names.values()])
                raise Mistake(f"'{key}' {cause}", hint)
            self._fields.set(fields, key, value)
        with self.playing():
            character: Sheet = self.module.Character.from_dict(fields, dice or _Middling())
        if saved and saved._beside:
            character._beside = saved._beside
        return character

    def python(self, formula: Value | str) -> str:
        """A formula about a character, as an expression in `hero`."""
        value = self._questions.value(formula) if isinstance(formula, str) else formula
        return ValuePrinter(Globals(has_constants=False), self.game.say).code(value)

    def _function(self, value: Value, others: Iterable[str] = ()) -> Callable[..., Any]:
        parameters = ", ".join(["hero", *map(variable, others)])
        function: Callable[..., Any] = eval(
            f"lambda {parameters}: {self.python(value)}", self.formula_names
        )
        return function

    def test(self, text: str, call: Call) -> tuple[Value, Callable[[], object]]:
        """A test of the call's characters, as they are whenever it is made."""
        if (key := (text, *call.others)) not in self._tests:
            value = self._questions.test(text, call.others)
            self._tests[key] = value, self._function(value, call.others)
        value, function = self._tests[key]
        return value, partial(function, call.hero, *call.others.values())

    def worked_out(self, text: str, hero: Sheet) -> Any:
        with self.playing():
            return self._function(self._questions.value(text))(hero)

    def shown(self, text: str, hero: Sheet) -> str:
        """A formula's value as it is printed."""
        kind, value = self._questions.value(text).kind, self.worked_out(text, hero)
        if kind in (Kind.ITEMS, Kind.NUMBERS):
            return ", ".join(map(str, value))
        return str(self.module.Setting(text, kind.value).show(value))

    def bounds(self, formula: str) -> tuple[float, float]:
        """The least and the most that a formula about a character can come to."""
        value = getattr(formula, "value", None) or self._questions.value(formula)
        return value.bounds.low, value.bounds.high

    def kind_of(self, name: str) -> str:
        """What a stat holds: number, die, dice, flag or text. A worked-out one may hold others."""
        return self.game.traits[formula_word(name)].kind.value

    def places(self, condition: str) -> list[str]:
        return self.game.places(condition)

    def conditions(self, hero: Sheet) -> list[str]:
        """Those that were given, then those that follow from the stats."""
        derived = (name for name, condition in self.game.conditions.items() if condition.when)
        return [*hero.conditions, *(name for name in derived if self.attribute(hero, name))]

    def attribute(self, hero: Sheet, name: str) -> Any:
        trait: Any = self.game.traits[formula_word(name)].form
        return getattr(hero, variable(trait.name))

    def describe(self, hero: Sheet) -> dict[str, Any]:
        """The whole character, with what is worked out from it."""
        with self.playing():
            derived = {
                name: value
                for name, stat in self.game.stats.items()
                if stat.formula and not isinstance(value := self.attribute(hero, name), tuple)
            }
            return hero.to_dict() | derived | {"conditions": self.conditions(hero)}
