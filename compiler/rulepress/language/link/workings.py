"""One of a move's `steps`: a formula, a roll or a pick."""

from dataclasses import replace
from typing import Any

from rulepress.language.link.formulas import link_as, linked, read_as, read_value
from rulepress.language.link.kinds import (
    UNROLLED,
    added,
    as_number,
    dice_constant,
    named_stat,
    rolled,
    written_dice,
)
from rulepress.language.link.names import Names, is_yes
from rulepress.language.link.pools import roll_pool
from rulepress.language.link.scope import Scope
from rulepress.language.model.values import (
    Clamped,
    Formula,
    ItemValues,
    Kind,
    Natural,
    Pick,
    Value,
    constant,
    rolls,
)
from rulepress.language.notation.bounds import Bounds
from rulepress.language.notation.dice import leading_dice, nearest_form
from rulepress.language.notation.ranges import Range
from rulepress.language.read.nodes import Mapping, one_or_many
from rulepress.problems import Mistake
from rulepress.words import shortened

_POOL_KEYS = {"count", "keep", "successes", "separate"}


def typed_keys(node: Any) -> tuple[tuple[str, str], ...]:
    if not isinstance(node, Mapping):
        return (("formula", node),)
    return tuple((key, ", ".join(one_or_many(value))) for key, value in node.items())


def link_working(name: str, node: Any, scope: Scope, names: Names, is_number: bool) -> Value:
    """A die that it gives is rolled if it is written out, or if a number is needed."""
    scope = scope.rolled_as(name)
    if isinstance(node, Mapping) and node.keys() - {"text"} == {"formula"}:
        node = node["formula"]

    def bare() -> Value:
        value = read_value(node, scope)
        value = _no_test(node, value) if is_number and rolls(value) else value
        has_dice = isinstance(value.form, ItemValues) and value.form.has_dice
        if written_dice(value) or has_dice or value.kind is Kind.DICE:
            return as_number(value, scope)
        return as_number(value, scope) if is_number and value.kind is Kind.DIE else value

    if not isinstance(node, Mapping):
        return linked(node, scope, bare).value
    if ("pick" in node) == ("roll" in node) or "formula" in node:
        hint = "write {roll: d6}, or {pick: ...}, or just a formula"
        names.problems.error(node, f"'{name}' needs one of 'roll', 'pick' and 'formula'", hint)
        return constant(0)
    if "pick" in node:
        items = link_as(Kind.ITEMS, node["pick"], scope).value
        return items._replace(form=Pick(name, items))
    return _adjusted(_roll(node, scope, names), node, scope, names)


def _no_test(text: str, value: Value) -> Value:
    if value.kind is Kind.FLAG:
        hint = nearest_form(text) or "roll the dice alone, and compare them under 'bands'"
        raise Mistake(f"'{shortened(text)}' is only yes or no, where a roll is needed", hint)
    return value


def _no_total() -> Mistake:
    hint = "add to them or count them in a later step"
    return Mistake("dice that are kept separate have no total", hint)


def _roll(node: Mapping, scope: Scope, names: Names) -> Value:
    text = node["roll"]
    count = _number(node, "count", scope)

    def plain() -> Value:
        value = _no_test(text, named_stat(read_value(text, scope), scope))
        if value.kind in UNROLLED:
            return rolled(value, scope)
        if rolls(value):
            return as_number(value, scope)
        return roll_pool(value, scope)  # a number of sides

    def pooled() -> Value:
        end, _, number = node.get("keep", "").lower().partition(" ")
        keep = int(number or 1) * {"highest": 1, "lowest": -1, "": 0}[end]
        successes = names.parse_range(node["successes"]) if "successes" in node else None
        apart = is_yes(node.get("separate"))
        dice, rest = leading_dice(text, names.say.letter)
        if dice and (dice.bonus or rest.startswith(("+", "-"))):
            rest = rest or str(dice.bonus)
            pools = dice._replace(label=dice.label.removesuffix(f"{dice.bonus:+}"), bonus=0)
            die = dice_constant(pools)
        else:
            die, rest = read_value(text, replace(scope, wants_die=True)), ""
        if apart and (successes or rest):
            raise _no_total()
        pool = roll_pool(die, scope, count.value if count else None, keep, successes, apart)
        return added(pool, read_as(Kind.NUMBER, rest, scope)) if rest else pool

    return linked(text, scope, pooled if _POOL_KEYS & node.keys() else plain).value


def _number(node: Mapping, key: str, scope: Scope) -> Formula | None:
    return link_as(Kind.NUMBER, node[key], scope) if key in node else None


def _adjusted(dice: Value, node: Mapping, scope: Scope, names: Names) -> Value:
    """With what is added, except on its natural faces, and then held within its min and max."""
    plus, low, high = (_number(node, key, scope) for key in ("add", "min", "max"))
    if not (plus or low or high) or dice.kind is Kind.UNKNOWN:
        return dice
    if dice.kind is Kind.POOL:
        names.problems.mistake(node, _no_total())
    total = added(dice, plus.value) if plus else dice
    faces = tuple(filter(None, map(names.range, one_or_many(node.get("natural")))))
    if plus and faces:
        total = _natural(dice, plus.value, faces)
    if not (low or high):
        return total
    return _clamped(total, low.value if low else None, high.value if high else None)


def _natural(dice: Value, plus: Value, faces: tuple[Range, ...]) -> Value:
    bounds = Bounds.around((added(dice, plus).bounds, dice.bounds))
    return Value(Natural(dice, plus, faces), Kind.NUMBER, bounds)


def _clamped(total: Value, low: Value | None, high: Value | None) -> Value:
    bounds = Bounds.extreme(max, (total.bounds, low.bounds)) if low else total.bounds
    bounds = Bounds.extreme(min, (bounds, high.bounds)) if high else bounds
    return Value(Clamped(total, low, high), Kind.NUMBER, bounds)


def modified(roll: Value, modifier: Value) -> Value:
    """A move's modifier goes with the roll's own 'add': not on a natural, and within its bounds."""
    match roll.form:
        case Clamped(of, low, high):
            return _clamped(modified(of, modifier), low, high)
        case Natural(dice, plus, faces):
            return _natural(dice, added(plus, modifier), faces)
    return added(roll, modifier)
