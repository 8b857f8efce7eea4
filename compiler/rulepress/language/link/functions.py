"""The functions that formulas may call."""

import math
from collections.abc import Callable
from typing import Literal

from rulepress.language.link.kinds import UNROLLED, as_number, extreme, need, number_kind
from rulepress.language.link.scope import Scope
from rulepress.language.model.values import (
    Count,
    Extreme,
    Kind,
    Rounded,
    Several,
    Stepped,
    Sum,
    Value,
    constant,
)
from rulepress.language.notation.bounds import ENDLESS, Bounds
from rulepress.problems import Mistake

SIZES = (4, 6, 8, 10, 12)
_MANY = (Kind.NUMBERS, Kind.POOL)
Function = Callable[[str, list[Value], Scope], Value]


def _misused(name: str, example: str) -> Mistake:
    return Mistake(f"{name}(...) has the wrong things in its brackets", f"write it like {example}")


def several(values: list[Value]) -> Value:
    are_dice = any(value.kind in UNROLLED for value in values)
    bounds = Bounds.around(value.bounds for value in values)
    return Value(Several(tuple(values)), Kind.NUMBERS, bounds, are_dice=are_dice)


def _numbers(many: Value, scope: Scope) -> Value:
    if not many.are_dice:
        return many
    if not isinstance(many.form, Several):
        raise Mistake("this is a list of dice, not of numbers", "use it in step(...)")
    return several([as_number(each, scope) for each in many.form.values])


def _extreme(name: str, values: list[Value], scope: Scope) -> Value:
    end: Literal["highest", "lowest"] = "highest" if name in ("max", "highest") else "lowest"
    if len(values) == 1 and values[0].kind in _MANY:
        return extreme(Extreme(end, (_numbers(values[0], scope),)), Kind.NUMBER)
    if len(values) < 2:
        raise _misused(name, f"{name}(1, level), or {name}(pool) for separate dice")
    sizes = {Kind.DIE, Kind.NUMBER} if scope.wants_die else {Kind.DIE}
    if {Kind.DIE} <= {value.kind for value in values} <= sizes:
        return extreme(Extreme(end, tuple(values)), Kind.DIE)
    numbers = tuple(as_number(value, scope) for value in values)
    return extreme(Extreme(end, numbers), number_kind(*numbers))


def _rounded(way: Literal["floor", "ceil", "round", "abs"]) -> Function:
    def function(name: str, values: list[Value], scope: Scope) -> Value:
        if len(values) != 1:
            raise _misused(name, "abs(first - second)" if way == "abs" else f"{name}(level / 4)")
        number = as_number(values[0], scope)
        if way == "abs":
            return Value(Rounded(way, number), number_kind(number), abs(number.bounds))
        moved = number.bounds + Bounds.of(0.5 if way == "round" else 0)
        bounds = math.ceil(moved) if way == "ceil" else math.floor(moved)
        return Value(Rounded(way, number), Kind.NUMBER, bounds)

    return function


def _sum(name: str, values: list[Value], scope: Scope) -> Value:
    if len(values) != 1 or values[0].kind not in _MANY:
        raise _misused(name, "sum(pool)")
    many = _numbers(values[0], scope)
    return Value(Sum(many), Kind.NUMBER, Bounds(0 if many.bounds.low >= 0 else -ENDLESS))


def _count(name: str, values: list[Value], scope: Scope) -> Value:
    kinds = (*_MANY, Kind.ITEMS) if len(values) == 1 else _MANY
    if not 1 <= len(values) <= 3 or values[0].kind not in kinds:
        raise _misused(name, "count(pack), count(pool, 6) or count(pool, 8, 10)")
    ends = [need(value, scope, Kind.NUMBER, Kind.FLAG, Kind.DIE) for value in values[1:]]
    within = (ends[0], ends[-1]) if ends else None
    return Value(Count(_numbers(values[0], scope), within), Kind.NUMBER, Bounds(0))


def _step(name: str, values: list[Value], scope: Scope) -> Value:
    if len(values) != 3 or values[2].kind is not Kind.NUMBERS:
        raise _misused(name, "step(die, 1, [d8, d6, d4])")
    die, steps, ladder = values
    need(die, scope, Kind.DIE, Kind.NUMBER)
    steps = need(as_number(steps, scope), scope, Kind.NUMBER, Kind.FLAG)
    form = Stepped(die, steps, ladder, "" if name == "step" else name)
    kind = Kind.DIE if ladder.are_dice else die.kind
    return Value(form, kind, Bounds.around((die.bounds, ladder.bounds)))


def _resized(name: str, values: list[Value], scope: Scope) -> Value:
    if len(values) not in (1, 2):
        raise _misused(name, f"{name}(die), or {name}(die, 2)")
    sizes = SIZES if name == "larger" else SIZES[::-1]
    ladder = several([constant(sides, Kind.DIE) for sides in sizes])
    steps = values[1] if len(values) == 2 else constant(1)
    return _step(name, [values[0], steps, ladder], scope)


FUNCTIONS: dict[str, Function] = {
    **dict.fromkeys(("highest", "lowest", "max", "min"), _extreme),
    "floor": _rounded("floor"),
    "ceil": _rounded("ceil"),
    "round": _rounded("round"),
    "abs": _rounded("abs"),
    "sum": _sum,
    "count": _count,
    "step": _step,
    "smaller": _resized,
    "larger": _resized,
}
