"""Whether a cost can be paid in full."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from rulepress.language.link.expressions import flag
from rulepress.language.model.steps import Become, Change, Lose, Mark, RunEffect, Step, Steps
from rulepress.language.model.values import (
    ME,
    Arithmetic,
    Comparison,
    Kind,
    Local,
    Markable,
    Not,
    Trait,
    Value,
    constant,
    locals_in,
    rolls,
)
from rulepress.words import formula_word

if TYPE_CHECKING:
    from rulepress.language.link.steps import StepLinker


def affordable(cost: Steps, linker: StepLinker, unsettled: Collection[Local] = ()) -> list[Value]:
    """A test for each part of it. An amount that is rolled, or is not yet settled, has none."""
    tests: list[Value] = []
    for step in cost:
        parts = linker.book.in_place(step, linker.scope) if isinstance(step, RunEffect) else (step,)
        known = (part for part in parts if not (rolls(part) or locals_in(part).keys() & unsettled))
        tests += filter(None, (_test(part, linker) for part in known))
    return tests


def _test(step: Step, linker: StepLinker) -> Value | None:
    match step:
        case Change(how="reduce" | "increase") if not step.whose:
            stat = linker.book.changeable[formula_word(step.stat)]
            now = Value(Trait(ME, stat.name), Kind.NUMBER)
            if step.how == "reduce":
                left = Value(Arithmetic("-", now, step.amount.value), Kind.NUMBER)
                return flag(Comparison(">=", left, stat.low.value if stat.low else constant(0)))
            after = Value(Arithmetic("+", now, step.amount.value), Kind.NUMBER)
            return flag(Comparison("<=", after, stat.high.value)) if stat.high else None
        case Lose(items=items):
            return items.value
        case Mark(items=items):
            return Value(Markable(items.value), Kind.ITEMS)
        case Become(condition=condition):
            return flag(Not(flag(Trait(ME, condition))))
    return None
