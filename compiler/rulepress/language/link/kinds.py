"""Making sure that a value is of the kind that is needed. Here a die is rolled, or refused."""

from functools import reduce

from rulepress.language.link.scope import Scope
from rulepress.language.model.values import (
    ANYONE,
    Arithmetic,
    Constant,
    Either,
    Extreme,
    ItemValues,
    Kind,
    Local,
    NamedStat,
    Roll,
    RollAny,
    Truth,
    Value,
    constant,
)
from rulepress.language.notation.bounds import ENDLESS, Bounds
from rulepress.language.notation.dice import amount_bounds, parse_dice, plain_count, pool_bounds
from rulepress.problems import Mistake, did_you_mean
from rulepress.runtime.dice import Amount
from rulepress.words import formula_word, shortened

UNROLLED = (Kind.DIE, Kind.DICE)
KIND_WORDS = {
    Kind.NUMBER: "a number",
    Kind.FRACTION: "a number",
    Kind.DIE: "a die",
    Kind.DICE: "dice",
    Kind.FLAG: "yes or no",
    Kind.TEXT: "text",
    Kind.NUMBERS: "several numbers",
    Kind.POOL: "several numbers",
    Kind.ITEMS: "some items",
    Kind.CHARACTER: "a character",
}
_WHICH = "say which you mean: highest(...), lowest(...), sum(...) or count(...)"
_ADVICE = {
    Kind.NUMBERS: _WHICH,
    Kind.POOL: _WHICH,
    Kind.ITEMS: "to get a number, write count(...)",
    Kind.TEXT: "a stat or tier value is text unless it is a whole number, dice, or yes or no",
    Kind.DICE: "only single dice have a size. For a number that is rolled once, write {roll: ...}",
}


class Reported(Exception):
    """The formula uses something whose own fault has been reported."""


def need(value: Value, scope: Scope, *kinds: Kind) -> Value:
    if value.kind is Kind.UNKNOWN:
        raise Reported
    if value.kind not in kinds:
        words, wanted = shortened(value.said(scope.words.say)), KIND_WORDS[kinds[0]]
        raise Mistake(
            f"'{words}' is {KIND_WORDS[value.kind]}, where {wanted} is needed",
            _ADVICE.get(value.kind, f"put {wanted} here"),
        )
    return value


def as_flag(value: Value) -> Value:
    return value if value.kind is Kind.FLAG else Value(Truth(value), Kind.FLAG, Bounds(0, 1))


def as_option(name: str, options: tuple[str, ...]) -> Value:
    for option in options:
        if formula_word(option) == formula_word(name):
            return constant(option)
    raise Mistake(f"'{name}' is not one of the options", did_you_mean(name, options))


def dice_constant(dice: Amount) -> Value:
    if len(dice.pools) == 1 and not dice.bonus and dice.pools[0].lone:
        return constant(dice.pools[0].lone, Kind.DIE)
    return Value(Constant(dice.label), Kind.DICE, amount_bounds(dice))


def written_dice(value: Value) -> Amount | None:
    """The dice, if they are written out here."""
    if not (isinstance(value.form, Constant) and value.kind in UNROLLED):
        return None
    dice = value.form.value
    return parse_dice(dice) if isinstance(dice, str) else plain_count(int(dice))


def number_kind(*values: Value) -> Kind:
    return Kind.FRACTION if any(each.kind is Kind.FRACTION for each in values) else Kind.NUMBER


def added(left: Value, right: Value) -> Value:
    return Value(Arithmetic("+", left, right), number_kind(left, right), left.bounds + right.bounds)


def owner_of(first: Value, second: Value) -> str:
    return first.owner if first.owner == second.owner else ANYONE


def either(test: Value, first: Value, second: Value, kind: Kind) -> Value:
    return Value(
        Either(test, first, second),
        kind,
        Bounds.around((first.bounds, second.bounds)),
        owner=owner_of(first, second),
        are_dice=first.are_dice or second.are_dice,
    )


def extreme(form: Extreme, kind: Kind) -> Value:
    pick = max if form.end == "highest" else min
    return Value(form, kind, Bounds.extreme(pick, (each.bounds for each in form.values)))


def as_number(value: Value, scope: Scope) -> Value:
    form = value.form
    if value.kind in UNROLLED and isinstance(form, Extreme):
        each_rolled = tuple(as_number(each, scope) for each in form.values)
        return extreme(Extreme(form.end, each_rolled), Kind.NUMBER)
    if value.kind in UNROLLED:
        if isinstance(form, Local) and formula_word(form.name) in scope.die_steps:
            raise never_rolled(form.name)
        return rolled(value, scope)
    if isinstance(form, ItemValues) and form.has_dice:
        return extreme(Extreme("highest", (value,)), Kind.NUMBER)
    if (stat := named_stat(value, scope)) is not value:
        return as_number(stat, scope)
    return need(value, scope, Kind.NUMBER, Kind.FRACTION, Kind.FLAG)


def named_stat(value: Value, scope: Scope) -> Value:
    """Where every option is a stat, the one that is chosen stands for that stat."""
    stats = [stat for option in value.options if (stat := scope.trait(formula_word(option)))]
    if not stats or len(stats) < len(value.options):
        return value
    kinds = {stat.kind for stat in stats}
    if kinds <= set(UNROLLED):
        kind = Kind.DICE if Kind.DICE in kinds else Kind.DIE
    else:
        kind, stats = Kind.NUMBER, [as_number(stat, scope) for stat in stats]
    form = NamedStat(value, tuple(zip(value.options, stats, strict=True)))
    return Value(form, kind, Bounds.around(stat.bounds for stat in stats))


def never_rolled(step: str) -> Mistake:
    return Mistake(
        f"'{step}' is a die that has not been rolled",
        f"to roll it there, write that step as '{step}: {{roll: ...}}'",
    )


def must_roll(value: Value, scope: Scope) -> str:
    """What the log calls the roll."""
    if not scope.rolling:
        dice = value.said(scope.words.say)
        raise Mistake(
            f"'{dice}' cannot be rolled here, and is not a number until it is",
            f"in a move, roll it under 'steps', as 'damage: {{roll: {dice}}}', and use that name; "
            f"for a stat that is rolled once, write {{roll: {dice}}}; "
            "to change a die's size, use smaller(...), larger(...) or step(...)",
        )
    return scope.rolling


def rolled(value: Value, scope: Scope) -> Value:
    """What these dice come to."""
    name, form = must_roll(value, scope), value.form
    if isinstance(form, Either):
        ways = (form.first, form.second)
        first, second = (rolled(way, scope) if way.kind in UNROLLED else way for way in ways)
        return either(form.test, first, second, Kind.NUMBER)
    if dice := written_dice(value):
        parts = [Value(Roll(name, pool), Kind.NUMBER, pool_bounds(pool)) for pool in dice.pools]
        if dice.bonus:
            parts.append(constant(dice.bonus))
        return reduce(added, parts)
    if value.kind is Kind.DICE:
        return Value(RollAny(name, value), Kind.NUMBER, Bounds(-ENDLESS, ENDLESS))
    one_die = plain_count(1).pools[0]
    return Value(Roll(name, one_die, die=value), Kind.NUMBER, Bounds(1, value.bounds.high))
