"""A typed value as a Python expression."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple, assert_never

from rulepress.engine.generate.names import Globals, local_name, variable
from rulepress.engine.generate.python import literal
from rulepress.language.model import values as v
from rulepress.language.model.phrases import Phrases
from rulepress.language.model.values import Kind, Value
from rulepress.language.notation.ranges import Range
from rulepress.runtime.dice import MOST_DICE, Pool
from rulepress.words import label

PYTHON_TYPES = {
    Kind.NUMBER: "int",
    Kind.DIE: "int",
    Kind.DICE: "int | str",
    Kind.FRACTION: "float",
    Kind.FLAG: "bool",
    Kind.TEXT: "str",
    Kind.NUMBERS: "tuple[int, ...]",
    Kind.POOL: "_Hand",
    Kind.ITEMS: "Items",
    Kind.CHARACTER: "Character",
}
_ROUNDINGS = {"floor": "math.floor", "ceil": "math.ceil", "round": "_round", "abs": "abs"}
# How tightly Python binds each, so that only the brackets that matter are printed.
Level = IntEnum("Level", "EITHER OR AND NOT COMPARISON SUM PRODUCT SIGN ATOM")


def _spans(faces: Iterable[Range]) -> tuple[tuple[float, float], ...]:
    """19 and 20 are one span, which is quicker to test."""
    spans: list[tuple[float, float]] = []
    for low, high in sorted(faces):
        if spans and spans[-1][1] + 1 == low:
            low = spans.pop()[0]
        spans.append((low, high))
    return tuple(spans)


class ValuePrinter(NamedTuple):
    names: Globals
    say: Phrases
    who: str = "hero"

    def code(self, value: Value, within: int = Level.EITHER) -> str:
        code, level = self._printed(value)
        return code if level >= within else f"({code})"

    def _call(self, function: str, *arguments: Value | str) -> tuple[str, int]:
        parts = (each if isinstance(each, str) else self.code(each) for each in arguments)
        return f"{function}({', '.join(parts)})", Level.ATOM

    def _method(self, of: Value, method: str, *arguments: Value) -> tuple[str, int]:
        return self._call(f"{self.code(of, Level.ATOM)}.{method}", *arguments)

    def _lookup(self, prefix: str, name: str, pairs: tuple[tuple[int | str, object], ...]) -> str:
        table = dict(pairs)
        is_mixed = len({isinstance(each, str) for each in table.values()}) > 1
        code = f"dict[str, int | str]({literal(table)})" if is_mixed else literal(table)
        return self.names.constant(prefix, name, code)

    def _count(self, form: v.Count) -> tuple[str, int]:
        ends = form.within or ()
        if form.of.kind is Kind.POOL:
            return self._method(form.of, "count" if ends else "size", *ends)
        return self._call("_count" if ends else "len", form.of, *ends)

    def _pool(self, roll: v.Roll) -> str:
        def named(pool: Pool) -> str:
            return self.names.constant("DICE", str(pool), literal(pool))

        match roll.number and roll.number.form:
            case v.Either(
                test, Value(form=v.Constant(int(first))), Value(form=v.Constant(int(second)))
            ) if not roll.die and max(first, second) <= MOST_DICE:
                one, other = named(roll.pool.sized(first)), named(roll.pool.sized(second))
                return f"{one} if {self.code(test, Level.OR)} else {other}"
        if not (roll.number or roll.die):
            return named(roll.pool)
        number = roll.number or str(roll.pool.number)
        return self._call(f"{named(roll.pool)}.sized", number, *filter(None, [roll.die]))[0]

    def _printed(self, value: Value) -> tuple[str, int]:
        code, call = self.code, self._call
        match form := value.form:
            case v.Constant():
                is_negative = not isinstance(form.value, str) and form.value < 0
                return literal(form.value), Level.SIGN if is_negative else Level.ATOM
            case v.Me():
                return self.who, Level.ATOM
            case v.Local():
                return local_name(form), Level.ATOM
            case v.Trait():
                return f"{code(form.of, Level.ATOM)}.{variable(form.name)}", Level.ATOM
            case v.OptionValue():
                table = self._lookup("OPTIONS", form.name, form.values)
                return f"{table}[{code(form.chosen)}]", Level.ATOM
            case v.NamedStat():
                chosen = code(form.chosen, Level.SUM)
                ways = [
                    f"{code(stat, Level.OR)} if {chosen} == {literal(option)}"
                    for option, stat in form.stats[:-1]
                ]
                return " else ".join([*ways, code(form.stats[-1][1])]), Level.EITHER
            case v.Negative():
                return f"-{code(form.of, Level.SIGN)}", Level.SIGN
            case v.Arithmetic(sign="*") if value.kind is Kind.NUMBER:
                return call("_times", form.left, form.right)
            case v.Arithmetic():
                level = Level.SUM if form.sign in "+-" else Level.PRODUCT
                return f"{code(form.left, level)} {form.sign} {code(form.right, level + 1)}", level
            case v.Truth():
                return call("bool", form.of)
            case v.Not():
                return f"not {code(form.of, Level.NOT)}", Level.NOT
            case v.Logic():
                level = Level.AND if form.joint == "and" else Level.OR
                return f" {form.joint} ".join(code(part, level) for part in form.parts), level
            case v.Comparison():
                sides = (code(side, Level.SUM) for side in (form.left, form.right))
                return f" {form.sign} ".join(sides), Level.COMPARISON
            case v.Either():
                first, test = code(form.first, Level.OR), code(form.test, Level.OR)
                return f"{first} if {test} else {code(form.second)}", Level.EITHER
            case v.Several():
                return f"({', '.join(map(code, form.values))},)", Level.ATOM
            case v.Extreme(values=[pool]) if pool.kind is Kind.POOL:
                return self._method(pool, form.end)
            case v.Extreme(values=[numbers]):
                or_zero = f"{code(numbers, Level.OR)} or (0,)"
                return call("max" if form.end == "highest" else "min", or_zero)
            case v.Extreme(values=[first, second]):
                return call("_higher" if form.end == "highest" else "_lower", first, second)
            case v.Extreme():
                return call("max" if form.end == "highest" else "min", *form.values)
            case v.Rounded(way="floor", of=Value(form=v.Arithmetic("/", left, right))) if (
                left.kind is right.kind is Kind.NUMBER
            ):
                return f"{code(left, Level.PRODUCT)} // {code(right, Level.SIGN)}", Level.PRODUCT
            case v.Rounded():
                return call(_ROUNDINGS[form.way], form.of)
            case v.Clamped():
                inner = call("_higher", form.low, form.of)[0] if form.low else code(form.of)
                return call("_lower", form.high, inner) if form.high else (inner, Level.ATOM)
            case v.Sum() if form.of.kind is Kind.POOL:
                return self._method(form.of, "added")
            case v.Sum():
                return call("sum", form.of)
            case v.Count():
                return self._count(form)
            case v.Stepped():
                return call("_step", form.die, form.steps, form.ladder)
            case v.Carried():
                return self._method(form.of, "carried")
            case v.Current():
                return call(f"{self.who}.current", form.items)
            case v.Joined():
                return call("_joined", form.left, form.right)
            case v.Worn():
                return call("_broken" if form.is_broken else "_working", form.items)
            case v.UsesLeft():
                return call("_uses_left", form.items)
            case v.Tagged():
                names = self.names.constant("TAG", form.tag, f"frozenset({literal(form.names)})")
                return call("_tagged", form.items, names)
            case v.ItemValues():
                table = self._lookup("VALUE", form.name, form.values)
                if form.has_dice:
                    return call("_rolled_values", "turn", literal(form.name), form.items, table)
                return call("_values", form.items, table)
            case v.Pick():
                question = self.say("Which {thing}?", thing=label(form.name).lower())
                return call("_pick", "turn", literal(question), form.items)
            case v.Roll():
                method = "turn.hand" if value.kind is Kind.POOL else "turn.roll"
                return call(method, literal(form.name), self._pool(form))
            case v.RollAny():
                return call("_roll_any", "turn", literal(form.name), form.dice)
            case v.Total():
                return self._method(form.pool, "total")
            case v.Reroll():
                return call(
                    "_reroll", "turn", literal(form.name), form.pool, *map(literal, form.faces)
                )
            case v.Natural():
                faces = literal(_spans(form.faces))
                return call("_natural", form.dice, form.added, faces)
            case _:
                assert_never(form)
