"""Things that outcomes and effects do. Each knows how it is said; the engine prints it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, get_args

from rulepress.language.model.phrases import Phrases
from rulepress.language.model.values import NO_FORMULA, Formula, Value
from rulepress.words import label


class Change(NamedTuple):
    how: Literal["increase", "reduce", "set"]
    stat: str
    amount: Formula
    whose: Formula = NO_FORMULA  # a second character, if it is theirs

    def said(self, say: Phrases) -> str:
        stat = self.stat
        if self.whose:
            stat = say("{owner}’s {thing}", owner=self.whose, thing=stat)
        if self.how == "set":
            return say("{stat} becomes {value}", stat=stat, value=self.amount.value.said(say))
        amount = self.amount.value.said(say)
        amount = f"({amount})" if " " in amount else amount
        return f"{'+' if self.how == 'increase' else '−'}{amount} {stat}"


class Become(NamedTuple):
    condition: str

    def said(self, say: Phrases) -> str:
        return say("Become {condition}", condition=self.condition)


class Clear(NamedTuple):
    condition: str

    def said(self, say: Phrases) -> str:
        return say("Clear {condition}", condition=self.condition)


class Empty(NamedTuple):
    inventory: str

    def said(self, say: Phrases) -> str:
        return say("lose all in {place}", place=self.inventory)


class Mark(NamedTuple):
    items: Formula

    def said(self, say: Phrases) -> str:
        return say("mark a use: {items}", items=self.items.value.said(say))


class Repair(NamedTuple):
    items: Formula

    def said(self, say: Phrases) -> str:
        return say("repair: {items}", items=self.items.value.said(say))


class Lose(NamedTuple):
    items: Formula

    def said(self, say: Phrases) -> str:
        return say("give up one: {items}", items=self.items.value.said(say))


class Put(NamedTuple):
    items: Formula
    into: str

    def said(self, say: Phrases) -> str:
        return say(
            "move one to {place}: {items}", items=self.items.value.said(say), place=self.into
        )


class Gain(NamedTuple):
    item: Formula
    into: str = ""

    def said(self, say: Phrases) -> str:
        if self.into:
            return say("{item} goes in {place}", item=self.item, place=self.into)
        return say("gain {item}", item=self.item)


class RollOn(NamedTuple):
    table: str
    modifier: Formula = NO_FORMULA
    times: Formula = NO_FORMULA
    into: str = ""
    whole: bool = False
    is_deck: bool = False

    def said(self, say: Phrases) -> str:
        words = say("Roll on {table}", table=label(self.table))
        if self.is_deck:
            words = say("Draw from {table}", table=label(self.table))
        if self.modifier:
            words += f" (+{self.modifier.value.said(say)})".replace("+−", "−")
        if self.times:
            words += f" × {self.times.value.said_within(say)}"
        if self.whole:
            words = say("{roll}, taking every row", roll=words)
        return say("{item} goes in {place}", item=words, place=self.into) if self.into else words


class Shuffle(NamedTuple):
    deck: str

    def said(self, say: Phrases) -> str:
        return say("{table} is shuffled", table=label(self.deck))


class If(NamedTuple):
    test: Formula
    then: Steps
    otherwise: Steps = ()

    def said(self, say: Phrases) -> str:
        test, first = self.test.value.said(say), f"({say_steps(self.then, say)})"
        if not self.otherwise:
            return say("{first} if {test}", first=first, test=test)
        second = f"({say_steps(self.otherwise, say)})"
        return say("{first} if {test}, otherwise {second}", first=first, test=test, second=second)


class Alternative(NamedTuple):
    """One option of a choice."""

    label: str
    do: Steps
    test: Formula = NO_FORMULA
    cost: Steps = ()
    is_open: Value | None = None  # its test holds, and its cost can be paid
    is_cell: bool = False  # its label says what it does


class Choose(NamedTuple):
    options: tuple[Alternative, ...]
    times: Formula = NO_FORMULA  # so many different ones

    def said(self, say: Phrases) -> str:
        def option(each: Alternative) -> str:
            words = f"{each.label} ({say_steps(each.cost + each.do, say)})"
            test = each.test.value.said(say)
            return say("{first} if {test}", first=words, test=test) if each.test else words

        options = say.semicolon.join(map(option, self.options))
        return self.how_many(say) + say.colon + options

    def how_many(self, say: Phrases) -> str:
        return say("Choose {number}", number=self.times.value.said(say) if self.times else 1)


class As(NamedTuple):
    other: Formula
    do: Steps

    def said(self, say: Phrases) -> str:
        return f"{self.other}: ({say_steps(self.do, say)})"


class Say(NamedTuple):
    words: str

    def said(self, say: Phrases) -> str:
        return say.quoted(self.words)


class RunEffect(NamedTuple):
    effect: str
    given: tuple[tuple[str, Formula], ...] = ()
    words: str = ""  # as the cell has them
    typed_amount: str = ""  # the part of them that is its number
    routine: str = ""  # none, if it is only reported
    passed: tuple[Value, ...] = ()  # for each of the routine's parameters

    def said(self, say: Phrases) -> str:
        return self.words if self.typed_amount else _with_given(self.effect, self.given, say)


class RunMove(NamedTuple):
    move: str
    given: tuple[tuple[str, Formula], ...] = ()
    passed: tuple[Value | None, ...] = ()  # for the situation and each ask, or none for the usual
    words: str = ""

    def said(self, say: Phrases) -> str:
        return _with_given(label(self.move), self.given, say)


Step = (
    Change | Become | Clear | Empty | Mark | Repair | Lose | Put | Gain
    | RollOn | Shuffle | If | Choose | As | Say | RunEffect | RunMove
)  # fmt: skip
Steps = tuple[Step, ...]
_STEPS = frozenset(get_args(Step))


class Routine(NamedTuple):
    """An effect, for one set of things that it reads from the move that led to it."""

    effect: str
    parameters: tuple[Value, ...]
    do: Steps


def _with_given(name: str, given: tuple[tuple[str, Formula], ...], say: Phrases) -> str:
    values = ", ".join(f"{key}{say.colon}{each.value.said(say)}" for key, each in given)
    return f"{name} ({values})" if values else name


def say_steps(steps: Steps, say: Phrases) -> str:
    return ", ".join(step.said(say) for step in steps) or say("nothing")


def say_cost(steps: Steps, say: Phrases) -> str:
    return ", ".join(step.said(say).removeprefix("−") for step in steps)


def steps_in(thing: object) -> Iterator[Step]:
    """Every step within any part of a game, each before those within it."""
    waiting: list[Any] = [thing] if isinstance(thing, tuple) else []
    while waiting:
        if type(part := waiting.pop()) in _STEPS:
            yield part
        if type(part) is not Value:
            waiting += [each for each in part[::-1] if isinstance(each, tuple)]
