"""What formulas can do beyond arithmetic."""

import math

from .records import RuleError
from .sheet import LARGEST, Items


def _times(left: int, right: int) -> int:
    if abs(product := left * right) > LARGEST:
        raise RuleError(f"A formula made a number larger than {LARGEST:,}.")
    return product


def _round(number: float) -> int:
    """Halves round up, as players do it."""
    return math.floor(number + 0.5)


def _step(start: int, steps: int, ladder: tuple[int, ...]) -> int:
    if start not in ladder:  # a d20 steps down to the d12, though the list has no d20
        ladder = tuple(sorted((*ladder, start), reverse=ladder[0] > ladder[-1]))
    return ladder[max(0, min(len(ladder) - 1, ladder.index(start) + steps))] if steps else start


def _count(faces: tuple[int, ...], low: int, high: int) -> int:
    return sum(low <= face <= high for face in faces)


def _working(items: Items) -> Items:
    return tuple(item for item in items if not item.broken)


def _broken(items: Items) -> Items:
    return tuple(item for item in items if item.broken)


def _tagged(items: Items, names: frozenset[str]) -> Items:
    found: Items = ()
    for item in items:
        if item.name in names and not item.broken:
            found += (item,)
    return found


def _values(items: Items, values: dict[str, int]) -> tuple[int, ...]:
    if not items:
        return ()
    return tuple(values[item.name] for item in items if item.name in values and not item.broken)


def _joined(left: Items, right: Items) -> Items:
    return tuple(dict.fromkeys(left + right)) if left and right else left or right
