"""Dice that lie apart, of which only as much is known as the rules have asked."""

from __future__ import annotations

from functools import partial
from math import comb
from typing import TYPE_CHECKING, Any, NamedTuple

from rulepress.analysis.odds.unread import Undecided
from rulepress.analysis.odds.ways import Faces, Ways, is_endless, sum_ways
from rulepress.language.notation.bounds import ENDLESS
from rulepress.runtime.dice import Pool, _Hand

if TYPE_CHECKING:
    from rulepress.analysis.odds.branches import Branches

WAYS_IN_AN_EVENT = 20  # in the time that they take


class Group(NamedTuple):
    """Dice of one kind, each known only to show one of these faces."""

    number: int
    faces: Faces
    every_face: Faces


class UnreadHand(_Hand):
    def __init__(self, pool: Pool, branches: Branches, groups: list[Group] | None = None) -> None:
        self.pool, self.branches = pool, branches
        self.cap = branches.cap(pool) if is_endless(pool) else 0
        fresh = ((number, tuple(die.ways(self.cap).items())) for number, die in pool.groups)
        self.groups = groups or [Group(number, faces, faces) for number, faces in fresh if number]
        self.sum: int | None = None  # once it has been read, all else must agree with it

    def _sums(self, groups: list[Group]) -> dict[int, int]:
        return sum_ways(tuple(sorted((each.number, each.faces) for each in groups)), self.cap)

    def _splits(self, group: Group, inside: Faces, outside: Faces) -> Ways:
        """Each way for so many of the group's dice to show the faces inside."""
        others = list(self.groups)
        others.remove(group)
        within, without = (sum(weight for _, weight in faces) for faces in (inside, outside))
        ways = []
        for number in range(group.number + 1):
            rest = group.number - number
            parts = (
                group._replace(number=number, faces=inside),
                group._replace(number=rest, faces=outside),
            )
            groups = others + [part for part in parts if part.number]
            if self.sum is None:
                weight = within**number * without**rest
            else:
                weight = self._sums(groups).get(self.sum, 0)
            if weight:
                ways.append((groups, comb(group.number, number) * weight))
        return ways

    def _showing(self, low: float, high: float) -> int:
        """How many of all the dice show from `low` to `high`."""
        self.branches.spend(sum(len(group.faces) for group in self.groups) // WAYS_IN_AN_EVENT)
        for group in self.groups:
            inside = tuple(way for way in group.faces if low <= way[0] <= high)
            if inside and len(inside) < len(group.faces):
                outside = tuple(way for way in group.faces if not low <= way[0] <= high)
                self.groups = self.branches.take(partial(self._splits, group, inside, outside))
        return sum(group.number for group in self.groups if low <= group.faces[0][0] <= high)

    def _value(self, number: int) -> Any:
        return self.branches.beyond(number) if self.cap and number >= self.cap else number

    def _best(self, number: int, is_highest: bool) -> list[Any]:
        faces = sorted(
            {face for group in self.groups for face, _ in group.faces}, reverse=is_highest
        )
        found: list[Any] = []
        for face in faces:
            if len(found) < number:
                found += [self._value(face) for _ in range(self._showing(face, face))]
        return found[:number]

    @property
    def _drops(self) -> bool:
        return self.size() < self.pool.number

    def _kept(self) -> list[Any]:
        return self._best(self.size(), self.pool.keep > 0)

    def _end(self, is_highest: bool) -> Any:
        if self._drops and is_highest != (self.pool.keep > 0):
            return self._kept()[-1]
        return (self._best(1, is_highest) or [0])[0]

    def highest(self) -> Any:
        return self._end(is_highest=True)

    def lowest(self) -> Any:
        return self._end(is_highest=False)

    def added(self) -> Any:
        if self._drops:
            return sum(self._kept())
        if self.sum is None:
            self.sum = self.branches.take(lambda: list(self._sums(self.groups).items()))
        return self._value(self.sum)

    def _check_cap(self, low: float, high: float) -> None:
        if self.cap and (low > self.cap or self.cap <= high < ENDLESS):
            raise Undecided

    def count(self, low: float, high: float) -> int:
        if self._drops:
            return sum(low <= value <= high for value in self._kept())
        self._check_cap(low, high)
        return self._showing(low, high)

    def again(self, low: float, high: float) -> UnreadHand:
        self._check_cap(low, high)
        if self.sum is not None:  # which then says something of the dice that stay
            self._best(self.pool.number, is_highest=True)
        self._showing(low, high)
        groups = [
            group._replace(faces=group.every_face) if low <= group.faces[0][0] <= high else group
            for group in self.groups
        ]
        return UnreadHand(self.pool, self.branches, groups)
