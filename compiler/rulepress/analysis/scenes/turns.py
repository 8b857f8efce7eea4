"""Turns that are played by chance, and remembered by their dice.

The same characters and the same rolls give the same turn. So the dice are rolled first, and the
module plays only a turn that it has not seen. What is remembered never changes what comes up.
"""

from __future__ import annotations

import random
from bisect import bisect
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from math import floor
from typing import Any

from rulepress.analysis.odds.runs import Runs
from rulepress.analysis.odds.ways import TooLarge, is_endless, pool_ways
from rulepress.analysis.scenes.stage import After, Bout, Stage, WorkedOut
from rulepress.runtime.chance import Dice
from rulepress.runtime.dice import Pool

MOST_REMEMBERED = 400_000  # turns, which take about 150 MB
DEEPEST = 6  # rolls in a turn, after which it is unlikely to come again
Roll = Callable[[], int]


class Fork(dict[int, "Fork | After"]):
    """A roll within a turn, and what follows from each of its results."""

    __slots__ = ("bout", "dice", "earlier", "roll")

    def __init__(self, dice: _Retracing, bout: Bout, earlier: tuple[int, ...], roll: Roll) -> None:
        self.dice, self.bout, self.earlier, self.roll = dice, bout, earlier, roll

    def __missing__(self, result: int) -> After:
        return self.dice.learn(self, result, self.bout, (*self.earlier, result))


class Turns(dict[Bout, Fork | After]):
    """Look up a bout, and roll each fork until there is an After."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.chance = stage, random.Random()
        self._dice = _Retracing(stage, self.chance.random)

    def __missing__(self, bout: Bout) -> After:
        return self._dice.learn(self, bout, bout, ())


class _Retracing(Runs):
    """Dice that give the results that are known already, and then roll on."""

    def __init__(self, stage: Stage, chance: Callable[[], float]) -> None:
        super().__init__()
        self.stage, self._random = stage, chance
        self._plain = Dice()
        self._plain._random = chance
        self._faces, self._totals = WorkedOut(self._roll_of_face), WorkedOut(self._roll_of_pool)
        self._known: list[int] = []  # the next is last
        self._fresh: list[tuple[Roll, int]] = []
        self._remembered = 0

    def _roll_of_face(self, ends: tuple[int, int]) -> Roll:
        low, high = ends
        chance, sides = self._random, high - low + 1
        return lambda: low + floor(chance() * sides)

    def _roll_of_pool(self, pool: Pool) -> Roll:
        if pool.lone:
            return self._faces[1, pool.lone]
        if not is_endless(pool):
            with suppress(TooLarge):
                totals, weights = zip(*pool_ways(pool, cap=0), strict=True)
                whole, chance = sum(weights), self._random
                steps = [so_far / whole for so_far in accumulate(weights)]
                return lambda: totals[bisect(steps, chance())]
        return lambda: self._plain.total(pool, [])

    def _next(self, roll: Roll) -> int:
        if self._known:
            return self._known.pop()
        self._fresh.append((roll, result := roll()))
        return result

    def face(self, low: int, high: int) -> int:
        return self._next(self._faces[low, high])

    def total(self, pool: Pool, seen: list[int]) -> int:
        return self._next(self._totals[pool])

    def learn(
        self, holder: dict[Any, Any], key: object, bout: Bout, known: tuple[int, ...]
    ) -> After:
        """Plays a turn that starts with the known results, and keeps its rest under the key."""
        self._known, self._fresh = list(known[::-1]), []
        after = self.stage.play(bout, self)
        if self._remembered == MOST_REMEMBERED:
            return after
        self._remembered += 1
        for roll, result in self._fresh:
            if len(known) == DEEPEST:
                return after
            holder[key] = fork = Fork(self, bout, known, roll)
            holder, key, known = fork, result, (*known, result)
        holder[key] = after
        return after
