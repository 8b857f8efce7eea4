"""What outcomes and effects do."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from rulepress.language.link.costs import when_open
from rulepress.language.link.formulas import link_as, link_test
from rulepress.language.link.glossary import Reading
from rulepress.language.link.kinds import UNROLLED
from rulepress.language.link.names import is_yes
from rulepress.language.link.scope import Scope
from rulepress.language.model import steps as do
from rulepress.language.model.character import Stat
from rulepress.language.model.steps import Alternative, Step, Steps
from rulepress.language.model.values import NO_FORMULA, Formula, Kind, constant, formula
from rulepress.language.read.nodes import Mapping, one_or_many, placed
from rulepress.problems import Mistake, did_you_mean
from rulepress.words import fold, formula_word, listed

if TYPE_CHECKING:
    from rulepress.language.link.calls import Rulebook


class StepLinker:
    def __init__(self, book: Rulebook, scope: Scope, choices: Any = None) -> None:
        """`choices` is the list that 'Choose 2' chooses from."""
        self.book, self.names, self.problems = book, book.names, book.names.problems
        self.scope, self.choices = replace(scope, changing=True), choices

    def steps(self, node: Any, prose_allowed: bool = False) -> Steps:
        found: list[Step] = []
        for entry in one_or_many(node):
            if isinstance(entry, str):
                self.book.cells.glossary.has_choices = bool(self.choices)
                for reading in self.book.cells.read(entry, prose_allowed):
                    found += self._reported(entry, self._reading, reading)
            else:
                found += self._step(entry)
        return tuple(found)

    def _reported(self, at: object, link: Callable[..., Step | None], *given: Any) -> list[Step]:
        try:
            step = link(*given)
        except Mistake as mistake:
            if fold(str(at)) not in self.names.faulty:
                self.problems.mistake(at, mistake)
            return []
        return [] if step is None else [step]

    def _reading(self, reading: Reading) -> Step | None:
        match reading.verb:
            case "run":
                given = {placed("N", reading.amount): reading.amount} if reading.amount else {}
                return self.book.run(reading.target, given, self.scope, reading)
            case "choose":
                return self.choose(self.choices, {"times": reading.amount})
            case "increase" | "reduce":
                return self._change(reading.verb, reading.target, reading.amount)
            case "become":
                return self.become(reading.target, {})
            case "clear":
                return self.clear(reading.target, {})

    def _step(self, node: Mapping) -> list[Step]:
        verbs = [key for key in node if key in VERBS]
        if not verbs:
            self.problems.error(node, "this does nothing", f"use one of: {', '.join(VERBS)}")
            return []
        if len(verbs) > 1:
            message = f"this does {listed(map(repr, verbs))} at once"
            self.problems.error(node, message, "start each with its own dash")
            return []
        (verb,) = verbs
        link, *others = VERBS[verb]
        for key in node.keys() - {verb, *others}:
            hint = f"'{verb}' takes {listed(map(repr, sorted(others))) or 'nothing else'}"
            self.problems.error(node.key(key), f"'{key}' does not go with '{verb}'", hint)
        targets = one_or_many(node[verb]) if verb == "gain" else [node[verb]]
        return [step for each in targets for step in self._reported(each, link, self, each, node)]

    def _number(self, node: Any, key: str, name: str) -> Formula:
        scope = self.scope.rolled_as(name)
        return link_as(Kind.NUMBER, node[key], scope) if key in node else NO_FORMULA

    def _items(self, text: str) -> Formula:
        items = link_as(Kind.ITEMS, text, self.scope)
        if items.value.kind is Kind.ITEMS and items.value.owner != self.scope.who:
            raise Mistake("these items are another character's", "put this step under 'as'")
        return items

    def _into(self, node: Any) -> str:
        if not node.get("into"):
            return ""
        return self.names.find(node["into"], "inventory", "inventory") or ""

    def _stat(self, name: str) -> Stat:
        if stat := self.book.changeable.get(formula_word(name)):
            return stat
        known = (stat.name for stat in self.book.changeable.values())
        hint = did_you_mean(name, known, "add it under 'character'")
        raise Mistake(f"there is no stat called '{name}' that can change", hint)

    def _change(self, how: Literal["increase", "reduce", "set"], target: str, amount: str) -> Step:
        owner, _, name = target.rpartition(".")
        if formula_word(target) in self.book.changeable:
            owner, name = "", target
        whose = link_as(Kind.CHARACTER, placed(owner, target), self.scope) if owner else NO_FORMULA
        stat = self._stat(name)
        if how != "set" and stat.kind in UNROLLED:
            raise Mistake(
                f"'{stat.name}' is a die, so it cannot go up or down by a number",
                f"for a number that is rolled once, write '{stat.name}: {{roll: {stat.start}}}'; "
                f"to change the die, write {{set: {stat.name}, to: smaller({name})}}",
            )
        if how != "set" and stat.kind in (Kind.TEXT, Kind.FLAG):
            raise Mistake(f"'{stat.name}' is not a number", "use 'set' and 'to'")
        options = tuple(option.name for option in stat.options)
        value = link_as(stat.kind, amount, self.scope.rolled_as(stat.name), options)
        return do.Change(how, stat.name, value, whose)

    def increase(self, stat: str, node: Any) -> Step:
        return self._change("increase", stat, node.get("by", "1"))

    def reduce(self, stat: str, node: Any) -> Step:
        return self._change("reduce", stat, node.get("by", "1"))

    def set(self, stat: str, node: Any) -> Step:
        return self._change("set", stat, node["to"])

    def _condition(self, name: str) -> str:
        if (condition := self.book.character.conditions.get(name)) and condition.when:
            raise Mistake(
                f"'{name}' comes and goes by itself, through its 'when'",
                "change what that formula reads, or remove the 'when'",
            )
        return name

    def become(self, typed: str, _: Any) -> Step | None:
        name = self.names.find(typed, "condition", "conditions")
        return do.Become(self._condition(name)) if name else None

    def clear(self, typed: str, _: Any) -> Step | None:
        name = self.names.find(typed, "condition or inventory", "conditions", "inventory")
        if name in self.book.character.inventories:
            return do.Empty(name)
        return do.Clear(self._condition(name)) if name else None

    def mark(self, items: str, _: Any) -> Step:
        return do.Mark(self._items(items))

    def repair(self, items: str, _: Any) -> Step:
        return do.Repair(self._items(items))

    def lose(self, items: str, _: Any) -> Step:
        return do.Lose(self._items(items))

    def put(self, items: str, node: Any) -> Step:
        return do.Put(self._items(items), self._into(node))

    def gain(self, item: str, node: Any) -> Step:
        if not self.book.character.inventories:
            raise Mistake("there is nowhere to keep an item", "add an 'inventory'")
        self.scope.sought.add(formula_word(item))
        asked = self.scope.locals.get(formula_word(item))
        value = asked if asked and asked.kind is Kind.TEXT else constant(item)
        return do.Gain(formula(item, value), self._into(node))

    def table(self, typed: str, node: Any) -> Step | None:
        if not (name := self.names.find(typed, "table", "tables")):
            return None
        if "by" in node and self.names.is_deck(name):
            raise Mistake(f"'{name}' is a deck, so it takes no modifier", "remove 'by'")
        modifier, times = (self._number(node, key, name) for key in ("by", "times"))
        whole, is_deck = is_yes(node.get("whole")), self.names.is_deck(name)
        return do.RollOn(name, modifier, times, self._into(node), whole, is_deck)

    def shuffle(self, typed: str, _: Any) -> Step | None:
        if (name := self.names.find(typed, "table", "tables")) and not self.names.is_deck(name):
            raise Mistake(f"'{name}' is not a deck", "give it 'roll: deck'")
        return do.Shuffle(name) if name else None

    def if_(self, test: str, node: Any) -> Step:
        ways = (self.steps(node.get(key)) for key in ("then", "else"))
        return do.If(link_test(test, self.scope), *ways)

    def choose(self, options: Any, node: Any) -> Step:
        times = self._number(node, "times", "choose")
        if times and times.value.bounds.low > len(options):
            self.problems.error(
                times, f"there are only {len(options)} to choose from", "add more, or choose fewer"
            )
        return do.Choose(self.alternatives(options), times)

    def alternatives(self, options: Any) -> tuple[Alternative, ...]:
        self.names.distinct(options)
        inner = StepLinker(self.book, self.scope)
        if isinstance(options, list):
            return tuple(
                Alternative(each, inner.steps(each, prose_allowed=True), is_cell=True)
                for each in options
            )
        return tuple(inner._alternative(label, entry) for label, entry in options.items())

    def _alternative(self, label: str, node: Any) -> Alternative:
        parts = node if isinstance(node, Mapping) else {"then": node}
        test = link_test(parts["if"], self.scope) if "if" in parts else NO_FORMULA
        cost = self.steps(parts.get("cost"))
        is_open = when_open(test, cost, self)
        return Alternative(label, self.steps(parts.get("then")), test, cost, is_open)

    def run(self, typed: str, node: Any) -> Step | None:
        name = self.names.find(typed, "effect or move", "effects", "moves")
        return self.book.run(name, node.get("with", {}), self.scope) if name else None

    def as_(self, other: str, node: Any) -> Step:
        whom = link_as(Kind.CHARACTER, other, self.scope)
        theirs = replace(self.scope, who=formula_word(other), opponent=None)
        return do.As(whom, StepLinker(self.book, theirs, self.choices).steps(node["do"]))

    def say(self, words: str, _: Any) -> Step:
        return do.Say(words)


# Each verb: what links it, then the other keys that may stand beside it.
VERBS: dict[str, tuple[Any, ...]] = {
    "if": (StepLinker.if_, "then", "else"),
    "reduce": (StepLinker.reduce, "by"),
    "increase": (StepLinker.increase, "by"),
    "set": (StepLinker.set, "to"),
    "become": (StepLinker.become,),
    "clear": (StepLinker.clear,),
    "mark": (StepLinker.mark,),
    "repair": (StepLinker.repair,),
    "lose": (StepLinker.lose,),
    "gain": (StepLinker.gain, "into"),
    "put": (StepLinker.put, "into"),
    "table": (StepLinker.table, "into", "whole", "by", "times"),
    "shuffle": (StepLinker.shuffle,),
    "choose": (StepLinker.choose, "times"),
    "run": (StepLinker.run, "with"),
    "as": (StepLinker.as_, "do"),
    "say": (StepLinker.say,),
}
