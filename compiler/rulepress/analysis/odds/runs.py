"""Playing something again and again, and adding up how it went."""

import math
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from rulepress import limits
from rulepress.analysis.progress import in_steps
from rulepress.runtime.chance import Dice
from rulepress.runtime.sheet import Sheet

Found = TypeVar("Found")
Key = TypeVar("Key", bound=Hashable)
Weighted = list[tuple[Found, int, int]]  # each with its chance, as a weight and the whole
SAMPLES = 40_000  # enough for a 95% margin of half a point
Z_95 = 1.96  # standard errors
WIDEST_DEVIATION = 0.5  # of an even chance


def margin(samples: int) -> float:
    """At 95%, for the chance that is hardest to pin down."""
    return round(Z_95 * WIDEST_DEVIATION / math.sqrt(samples), 6)


def weights_of(found: Weighted[Key]) -> tuple[dict[Key, int], int]:
    """Added up as parts of one whole, since adding fractions is slow."""
    common = math.lcm(*{whole for _, _, whole in found})
    weights: dict[Key, int] = {}
    for key, weight, whole in found:
        weights[key] = weights.get(key, 0) + weight * (common // whole)
    return weights, common


def chances_of(found: Weighted[Key]) -> dict[Key, Fraction]:
    weights, whole = weights_of(found)
    return {key: Fraction(weight, whole) for key, weight in weights.items()}


class Runs(Dice):
    """Dice that play something again and again, each time from the characters as they are now."""

    thorough = False
    tells_rows = False
    people: Sequence[Sheet]
    events = 0

    def every(self, play: Callable[[], Found]) -> Weighted[Found]:
        raise NotImplementedError

    def spend(self, events: int) -> None:
        self.events += events

    def _restorer(self) -> Callable[[], None]:
        before: list[tuple[Sheet, dict[str, Any]]] = [(who, vars(who)) for who in self.people]
        drawn = self.drawn

        def restore() -> None:
            self.drawn = drawn
            for who, fields in before:
                who.__dict__ = fields.copy()

        return restore


class Samples(Runs):
    """Seeded chance, for what is too large to work out exactly."""

    def __init__(self, people: Sequence[Sheet]) -> None:
        super().__init__(seed=0)
        self.people = people
        self.margin = 1.0

    def every(self, play: Callable[[], Found]) -> Weighted[Found]:
        restore, found = self._restorer(), list[Found]()
        try:
            for _ in in_steps(range(SAMPLES), "Sampling"):
                if self.events >= limits.SAMPLED_EVENTS:
                    break
                restore()
                found.append(play())
        finally:
            restore()
        self.margin = margin(len(found))
        return [(each, 1, len(found)) for each in found]
