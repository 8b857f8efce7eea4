"""What formulas can do beyond arithmetic."""

from __future__ import annotations

import math
from typing import TypeVar

from .dice import Amount, Pool, _Die
from .notation import _leading_dice
from .records import RuleError
from .settings import LARGEST
from .sheet import Items
from .turn import Turn

_KNOWN_DICE: dict[int | str, Amount] = {}
_Number = TypeVar("_Number", bound=float)


def _higher(first: _Number, second: _Number) -> _Number:
    """As max, in a third of the time."""
    return second if second > first else first


def _lower(first: _Number, second: _Number) -> _Number:
    """As min, in a third of the time."""
    return second if second < first else first


def _times(left: int, right: int) -> int:
    if abs(product := left * right) > LARGEST:
        raise RuleError(f"A formula made a number larger than {LARGEST:,}.")
    return product


def _round(number: float) -> int:
    """Halves round up, as players do it."""
    return math.floor(number + 0.5)


def _step(start: int, steps: int, ladder: tuple[int, ...]) -> int:
    if not steps:
        return start
    if start not in ladder:  # a d20 steps down to the d12, though the list has no d20
        ladder = tuple(sorted((*ladder, start), reverse=ladder[0] > ladder[-1]))
    at = ladder.index(start) + steps
    if at < 0:
        return ladder[0]
    return ladder[-1] if at >= len(ladder) else ladder[at]


def _count(numbers: tuple[int, ...], low: int, high: int) -> int:
    return sum(low <= number <= high for number in numbers)


def _natural(dice: int, added: int, faces: tuple[tuple[float, float], ...]) -> int:
    """Some faces stand as they are, whatever is added."""
    for low, high in faces:
        if low <= dice <= high:
            return dice
    return dice + added


def _roll_any(turn: Turn, name: str, dice: int | str) -> int:
    """A die by its sides, or dice by their label."""
    if dice not in _KNOWN_DICE:
        found = _leading_dice(dice)[0] if isinstance(dice, str) else None
        _KNOWN_DICE[dice] = found or Amount("", (Pool(((1, _Die(int(dice))),)),))
    amount = _KNOWN_DICE[dice]
    total = amount.bonus
    for pool in amount.pools:
        total += turn.roll(name, pool)
    return total


def _working(items: Items) -> Items:
    return tuple([item for item in items if not item.broken])


def _broken(items: Items) -> Items:
    return tuple([item for item in items if item.broken])


def _tagged(items: Items, names: frozenset[str]) -> Items:
    found: Items = ()
    for item in items:
        if item.name in names and not (item.marked and item.broken):  # most have no marks
            found += (item,)
    return found


def _values(items: Items, values: dict[str, int]) -> tuple[int, ...]:
    found: tuple[int, ...] = ()
    for item in items:
        if item.name in values and not item.broken:
            found += (values[item.name],)
    return found


def _rolled_values(
    turn: Turn, name: str, items: Items, values: dict[str, int | str]
) -> tuple[int, ...]:
    """Each item's dice, rolled. Here a plain number is only itself."""
    found = [values[item.name] for item in _working(items) if item.name in values]
    return tuple([_roll_any(turn, name, v) if isinstance(v, str) else v for v in found])


def _joined(left: Items, right: Items) -> Items:
    """An item that is in both counts once."""
    if not left:
        return right
    for item in right:
        if item not in left:
            left += (item,)
    return left
