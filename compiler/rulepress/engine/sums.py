"""What is added to the dice in a worked example, part by part."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rulepress.engine.generate.names import local_name, variable
from rulepress.engine.rules import Rules
from rulepress.language.model import Example, Move
from rulepress.language.model.values import (
    Arithmetic,
    Clamped,
    Constant,
    Either,
    Local,
    NamedStat,
    Natural,
    Value,
    rolls,
)
from rulepress.words import formula_word

Term = tuple[str, int]  # what it is for, if it has a name, and how much


class _Sum:
    """The move's steps that need no dice, worked out for the example's character."""

    def __init__(self, rules: Rules, move: Move, example: Example) -> None:
        self.rules, self.say = rules, rules.game.say
        call = rules.call(move.name, example.settings)
        given = {formula_word(name): value for name, value in example.settings.items()}
        self.known: dict[str, Any] = {**rules.formula_names, "hero": call.hero}
        self.parts: dict[Local, list[Term]] = {}
        for ask in (*rules.game.situation.values(), *move.asks):
            if ask.name in call.others:
                self.known[variable(ask.name)] = call.others[ask.name]
            elif (word := formula_word(ask.name)) in given:
                self.known[variable(ask.name)] = ask.setting.read(given[word])
            else:
                self._learn(Local(ask.name), ask.start.value)
        for working in move.workings:
            name = "" if rolls(working) else working.local.said(self.say)
            terms = self.terms(working.value)
            self.parts[working.local] = [(own or name, amount) for own, amount in terms]
            self._learn(working.local, working.value)

    def _of(self, value: Value) -> Any:
        """Nothing, if it needs dice or a choice."""
        with suppress(NameError):
            return None if rolls(value) else eval(self.rules.python(value), self.known)

    def _learn(self, local: Local, value: Value) -> None:
        self.known.pop(local_name(local), None)
        if (found := self._of(value)) is not None:
            self.known[local_name(local)] = found

    def terms(self, value: Value) -> Iterator[Term]:
        match value.form:
            case Arithmetic("+", left, right) | Natural(left, right):
                yield from (*self.terms(left), *self.terms(right))
            case Arithmetic("-", left, right):
                yield from self.terms(left)
                yield from ((name, -amount) for name, amount in self.terms(right))
            case Clamped(of):
                yield from self.terms(of)
            case Either(test, first, second) if (holds := self._of(test)) is not None:
                cause = test.said(self.say) if holds else ""
                for name, amount in self.terms(first if holds else second):
                    yield name or cause, amount
            case NamedStat(chosen, stats) if (named := self._of(chosen)) is not None:
                yield from self.terms(dict(stats)[named])
            case Local() as local if local in self.parts:
                yield from self.parts[local]
            case form if type(amount := self._of(value)) is int and amount:
                yield "" if isinstance(form, Constant) else value.said(self.say), amount


def added_in(rules: Rules, example: Example) -> list[Term]:
    move = rules.find(example.name)
    if not isinstance(move, Move) or move.result is None:
        return []
    with rules.playing():
        return list(_Sum(rules, move, example).terms(move.result))
