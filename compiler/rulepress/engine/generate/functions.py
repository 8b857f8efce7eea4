"""The functions that formulas may call."""

import math
from collections.abc import Callable

from rulepress.engine.generate.scope import NUMERIC, Value
from rulepress.language.notation.ranges import ENDLESS
from rulepress.problems import Mistake

KIND_WORDS = {
    "number": "a number",
    "fraction": "a number",
    "die": "a die",
    "flag": "yes or no",
    "text": "text",
    "numbers": "several numbers",
    "items": "some items",
    "character": "a character",
}
_ADVICE = {
    "numbers": "say which you mean: highest(...), lowest(...), sum(...) or count(...)",
    "items": "to get a number, write count(...)",
    "text": "a stat or tier value is text unless it is a whole number, a single die, or yes or no",
}


def need(value: Value, what: str, *kinds: str) -> Value:
    if value.kind not in kinds:
        raise Mistake(
            f"{what} is {KIND_WORDS[value.kind]}, where {KIND_WORDS[kinds[0]]} is needed",
            _ADVICE.get(value.kind, f"put {KIND_WORDS[kinds[0]]} here"),
        )
    return value


def _misused(name: str, example: str) -> Mistake:
    return Mistake(f"{name}(...) has the wrong things in its brackets", f"write it like {example}")


def _extreme(name: str, values: list[Value]) -> Value:
    pick = max if name.lower() in ("max", "highest") else min
    if len(values) == 1 and (many := values[0]).kind == "numbers":
        return Value(f"{pick.__name__}({many.code}, default=0)", "number", many.low, many.high)
    kinds = {value.kind for value in values}
    if len(values) < 2 or not kinds <= {*NUMERIC, "fraction"}:
        raise _misused(name, f"{name}(1, level), or {name}(pool) for separate dice")
    return Value(
        f"{pick.__name__}({', '.join(value.code for value in values)})",
        "fraction" if "fraction" in kinds else "die" if kinds == {"die"} else "number",
        pick(value.low for value in values),
        pick(value.high for value in values),
    )


def _rounded(name: str, values: list[Value]) -> Value:
    if len(values) != 1 or values[0].kind not in (*NUMERIC, "fraction"):
        raise _misused(name, f"{name}(level / 4)")
    (value,) = values
    function = "_round" if name.lower() == "round" else f"math.{name.lower()}"
    low = value.low if value.low == -ENDLESS else math.floor(value.low)
    high = value.high if value.high == ENDLESS else math.ceil(value.high)
    return Value(f"{function}({value.code})", "number", low, high)


def _distance(name: str, values: list[Value]) -> Value:
    if len(values) != 1 or values[0].kind not in NUMERIC:
        raise _misused(name, "abs(first - second)")
    return Value(f"abs({values[0].code})", "number", 0, max(-values[0].low, values[0].high))


def _sum(name: str, values: list[Value]) -> Value:
    if [value.kind for value in values] != ["numbers"]:
        raise _misused(name, "sum(pool)")
    return Value(f"sum({values[0].code})", "number", 0 if values[0].low >= 0 else -ENDLESS)


def _count(name: str, values: list[Value]) -> Value:
    kinds = [value.kind for value in values]
    if kinds in (["items"], ["numbers"]):
        return Value(f"len({values[0].code})", "number", 0)
    if kinds[:1] != ["numbers"] or len(kinds) > 3 or not set(kinds[1:]) <= set(NUMERIC):
        raise _misused(name, "count(pack), count(pool, 6) or count(pool, 8, 10)")
    return Value(f"_count({values[0].code}, {values[1].code}, {values[-1].code})", "number", 0)


def _step(name: str, values: list[Value]) -> Value:
    kinds = [value.kind for value in values]
    if kinds[2:] != ["numbers"] or not set(kinds[:2]) <= set(NUMERIC):
        raise _misused(name, "step(die, 1, [d8, d6, d4])")
    code = f"_step({', '.join(value.code for value in values)})"
    return Value(
        code, kinds[0], min(values[0].low, values[2].low), max(values[0].high, values[2].high)
    )


FUNCTIONS: dict[str, Callable[[str, list[Value]], Value]] = {
    **dict.fromkeys(("highest", "lowest", "max", "min"), _extreme),
    **dict.fromkeys(("floor", "ceil", "round"), _rounded),
    "abs": _distance,
    "sum": _sum,
    "count": _count,
    "step": _step,
}
