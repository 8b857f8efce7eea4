"""Rolls whose dice are counted by a formula, kept, counted or left apart."""

from rulepress.language.link.kinds import must_roll, named_stat, need, written_dice
from rulepress.language.link.scope import Scope
from rulepress.language.model.values import Constant, Kind, Roll, Value
from rulepress.language.notation.bounds import ENDLESS, Bounds
from rulepress.language.notation.dice import face_bounds, plain_count, pool_bounds
from rulepress.language.notation.ranges import Range
from rulepress.problems import Mistake
from rulepress.runtime.dice import MOST_DICE, Pool, _Die, _ExplodingDie


def roll_pool(
    dice: Value,
    scope: Scope,
    count: Value | None = None,
    keep: int = 0,
    successes: Range | None = None,
    apart: bool = False,
) -> Value:
    name, die = must_roll(dice, scope), None
    if isinstance(dice.form, Roll) and dice.form.die and not dice.form.number:  # fighting!
        groups, die = dice.form.pool.groups, dice.form.die
    elif written := written_dice(dice):
        groups = tuple(group for each in written.pools for group in each.groups)
        keep = keep or written.pools[0].keep
        is_plain_sum = all(each.sign > 0 and not each.keep for each in written.pools)
        if written.bonus or (written.pools[1:] and not is_plain_sum) or (count and groups[1:]):
            hint = "give each kind of die a step of its own, and add to it in a later one"
            raise Mistake(f"{written.label} cannot be counted or kept as a pool", hint)
    else:
        groups = plain_count(1).pools[0].groups  # its size is the die's
        die = need(named_stat(dice, scope), scope, Kind.DIE, Kind.NUMBER)
    _, first_die = groups[0]
    if count and isinstance(count.form, Constant) and 0 < count.bounds.low <= MOST_DICE:
        groups, count = ((int(count.bounds.low), first_die),), None
    pool = Pool(groups, keep, (successes.low, successes.high) if successes else None)
    is_plain = type(first_die) is _Die
    faces = Bounds(1, die.bounds.high) if die and is_plain else face_bounds(pool)
    number = count.bounds if count else Bounds.of(pool.number)
    kept = Bounds(*(min(max(0, end), abs(keep) or ENDLESS) for end in (number.low, number.high)))
    form = Roll(name, pool, count, die)
    if apart:
        return Value(form, Kind.POOL, faces if kept.low else Bounds.around((faces, 0)))
    if successes:
        return Value(form, Kind.NUMBER, Bounds(0, kept.high))
    return Value(form, Kind.NUMBER, kept * faces if count or die else pool_bounds(pool))


def roll_exploding(die: Value, scope: Scope) -> Value:
    die = need(named_stat(die, scope), scope, Kind.DIE)
    pool = Pool(((1, _ExplodingDie(2)),))  # its size is the die's
    return Value(Roll(must_roll(die, scope), pool, die=die), Kind.NUMBER, Bounds(1))
