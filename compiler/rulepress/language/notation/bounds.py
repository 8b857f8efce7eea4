"""Sums on a number of which only the least and the most are known."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable

ENDLESS = math.inf
VAST = 1e15  # past this, a bound says nothing, and would only grow


class Bounds:
    __slots__ = ("high", "low")

    def __init__(self, low: float = -ENDLESS, high: float = ENDLESS) -> None:
        self.low = min(low, VAST) if low > -VAST else -ENDLESS
        self.high = max(high, -VAST) if high < VAST else ENDLESS

    @staticmethod
    def of(number: Bounds | float) -> Bounds:
        return number if isinstance(number, Bounds) else Bounds(number, number)

    @staticmethod
    def around(parts: Iterable[Bounds | float]) -> Bounds:
        """Wide enough for any of these."""
        every = list(map(Bounds.of, parts))
        return Bounds(min(each.low for each in every), max(each.high for each in every))

    @staticmethod
    def extreme(
        pick: Callable[[Iterable[float]], float], parts: Iterable[Bounds | float]
    ) -> Bounds:
        """Of the highest of these, or the lowest, as `pick` is max or min."""
        every = list(map(Bounds.of, parts))
        return Bounds(pick(each.low for each in every), pick(each.high for each in every))

    @property
    def is_fixed(self) -> bool:
        return self.low == self.high

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bounds) and (self.low, self.high) == (other.low, other.high)

    def __hash__(self) -> int:
        return hash((self.low, self.high))

    def __repr__(self) -> str:
        return f"Bounds({self.low}, {self.high})"

    def __neg__(self) -> Bounds:
        return Bounds(-self.high, -self.low)

    def __abs__(self) -> Bounds:
        return Bounds(max(0, self.low, -self.high), max(-self.low, self.high))

    def __add__(self, other: Bounds) -> Bounds:
        return Bounds(self.low + other.low, self.high + other.high)

    def __sub__(self, other: Bounds) -> Bounds:
        return self + -other

    def __mul__(self, other: Bounds) -> Bounds:
        ends = [(x, y) for x in (self.low, self.high) for y in (other.low, other.high)]
        products = [x * y if x and y else 0 for x, y in ends]  # nothing times no limit is nothing
        return Bounds(min(products), max(products))

    def __truediv__(self, other: Bounds) -> Bounds:
        if not (other.is_fixed and other.low):
            return Bounds()
        return Bounds(*sorted((self.low / other.low, self.high / other.low)))

    def __floordiv__(self, other: Bounds) -> Bounds:
        return math.floor(self / other)

    def __mod__(self, other: Bounds) -> Bounds:
        return Bounds(0, other.high) if other.low > 0 else Bounds()

    def _rounded(self, way: Callable[[float], int]) -> Bounds:
        return Bounds(*(end if math.isinf(end) else way(end) for end in (self.low, self.high)))

    def __floor__(self) -> Bounds:
        return self._rounded(math.floor)

    def __ceil__(self) -> Bounds:
        return self._rounded(math.ceil)
