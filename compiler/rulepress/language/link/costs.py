"""Whether a cost can be paid in full."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Literal

from rulepress.language.link.expressions import all_of, flag
from rulepress.language.link.scope import Scope
from rulepress.language.model.steps import Become, Change, If, Lose, Mark, RunEffect, Step, Steps
from rulepress.language.model.values import (
    ME,
    Arithmetic,
    Comparison,
    Count,
    Either,
    Formula,
    Kind,
    Local,
    Logic,
    Not,
    Trait,
    UsesLeft,
    Value,
    constant,
    locals_in,
    rebuilt,
    rolls,
)
from rulepress.words import formula_word

if TYPE_CHECKING:
    from rulepress.language.link.steps import StepLinker


def when_open(
    test: Formula, cost: Steps, linker: StepLinker, unsettled: Collection[Local] = ()
) -> Value | None:
    """The test holds, and the cost can be paid. An amount that is not yet settled is not tested."""
    bill = _Bill(linker, unsettled)
    bill.add(cost, linker.scope, None, ())
    tests = [test.value, *bill.tests] if test else bill.tests
    return all_of(tests) if tests else None


class _Bill:
    """Each part is tested along with all that is paid before it."""

    def __init__(self, linker: StepLinker, unsettled: Collection[Local]) -> None:
        self.book, self.unsettled = linker.book, unsettled
        self.tests: list[Value] = []
        self._so_far: dict[str, Value] = {}  # what is left of each stat, and of items

    def _is_known(self, part: object) -> bool:
        return not (rolls(part) or locals_in(part).keys() & self.unsettled)

    def add(self, steps: Steps, scope: Scope, when: Value | None, within: tuple[str, ...]) -> None:
        for step in steps:
            if isinstance(step, RunEffect) and step.effect not in within:
                body, inner = self.book.in_place(step, scope)
                self.add(body, inner, when, (*within, step.effect))
            elif isinstance(step, If) and self._is_known(step.test):
                holds = step.test.value
                for case, part in ((holds, step.then), (flag(Not(holds)), step.otherwise)):
                    both = flag(Logic("and", (when, case))) if when else case
                    self.add(part, scope, both, within)
            elif test := self._test(step, when):
                self.tests.append(flag(Logic("or", (flag(Not(when)), test))) if when else test)

    def _test(self, step: Step, when: Value | None) -> Value | None:
        match step:
            case Change(how="reduce" | "increase"):
                return self._within_bounds(step, when)
            case Lose(items=items) if self._is_known(items):
                return self._enough(Count(items.value), when)
            case Mark(items=items) if self._is_known(items):
                return self._enough(UsesLeft(items.value), when)
            case Become(condition=condition):
                return flag(Not(flag(Trait(ME, condition))))
        return None

    def _enough(self, held: Count | UsesLeft, when: Value | None) -> Value:
        left = self._moved(repr(held), Value(held, Kind.NUMBER), "-", constant(1), when)
        return flag(Comparison(">=", left, constant(0)))

    def _moved(
        self, key: str, start: Value, sign: Literal["+", "-"], by: Value, when: Value | None
    ) -> Value:
        by = Value(Either(when, by, constant(0)), Kind.NUMBER) if when else by
        self._so_far[key] = Value(Arithmetic(sign, self._so_far.get(key, start), by), Kind.NUMBER)
        return self._so_far[key]

    def _within_bounds(self, step: Change, when: Value | None) -> Value | None:
        amount = step.amount.value
        if not self._is_known(amount):  # there must at least be enough for the lowest roll
            if not (rolls(amount) and amount.bounds.low > 0):
                return None
            amount = constant(int(amount.bounds.low))
        stat = self.book.changeable[formula_word(step.stat)]
        who = step.whose.value if step.whose else ME
        key, now = f"{step.whose}.{stat.name}", Value(Trait(who, stat.name), Kind.NUMBER)
        if step.how == "reduce":
            least = _about(who, stat.low.value) if stat.low else constant(0)
            return flag(Comparison(">=", self._moved(key, now, "-", amount, when), least))
        after = self._moved(key, now, "+", amount, when)
        return flag(Comparison("<=", after, _about(who, stat.high.value))) if stat.high else None


def _about(who: Value, value: Value) -> Value:
    """A formula about a character, made to be about this one."""
    return rebuilt(value, lambda part: who if part == ME else None)
