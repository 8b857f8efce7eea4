"""Dice that come up every way in turn, so that one call can be run down all its branches."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import comb, prod
from typing import Any, TypeVar

from rulepress import limits
from rulepress.language.notation.dice import digit_faces
from rulepress.problems import Mistake
from rulepress.runtime.dice import Dice, Pool, Row, Table

T = TypeVar("T")
Ways = tuple[Sequence[tuple[Any, int]], int]  # each result with its weight, and their total
MOST_ROLLS = 40
MOST_TOTALS = 1_500
MOST_KEEPING_WORK = 10_000_000


class TooLarge(Mistake):
    def __init__(self, cause: str) -> None:
        super().__init__(
            f"this is too large to work out exactly: {cause}",
            "use fewer or smaller dice, or read a pool with 'keep' or 'successes'",
        )


@lru_cache(maxsize=256)
def _one_die(low: int, high: int) -> Ways:
    return [(face, 1) for face in range(low, high + 1)], high - low + 1


@lru_cache(maxsize=256)
def pool_ways(pool: Pool, separate: bool = False) -> Ways:
    """A pool's readings. Branching on these, not on each die, is what keeps pools quick."""
    if pool.style == "digits":
        return [(face, 1) for face in digit_faces(pool)], len(digit_faces(pool))
    faces = range(-1, 2) if pool.style == "fate" else range(1, pool.sides + 1)
    number = max(0, pool.number)
    kept = min(number, abs(pool.keep) or number)

    def score(face: int) -> int:
        if pool.successes:
            return int(pool.successes[0] <= face <= pool.successes[1])
        return pool.sign * face

    alike = (
        [max(edge for edge in (faces[0], *pool.edges) if edge <= face) for face in faces]
        if pool.edges
        else faces
    )
    if number == 0 or (number == 1 and not separate):
        scores = Counter(map(score, faces)) if number else {() if separate else 0: 1}
        return list(scores.items()), sum(scores.values())
    if (
        (separate and comb(len(set(alike)) + kept - 1, kept) > limits.BRANCHES // 2)
        or (not pool.successes and kept * len(faces) > MOST_TOTALS)
        or (kept < number and (number * len(faces)) ** 2 * kept > MOST_KEEPING_WORK)
    ):
        raise TooLarge(f"{pool} comes up in too many ways")
    import icepool

    dice: Any = icepool.Die(list(alike)).pool(number)
    if kept < number:
        dice = dice.highest(kept) if pool.keep > 0 else dice.lowest(kept)
    if separate:
        found = dice.expand().map(lambda each: tuple(sorted(each, reverse=True)), star=False)
    elif kept < number:
        found = dice.sum(score)
    else:
        found = number @ icepool.Die([score(face) for face in faces]).simplify()
    return list(found.items()), found.denominator()


@lru_cache(maxsize=32)  # few, since each table keeps its edition of the module alive
def row_ways(table: Table, modifier: int, again: bool) -> Ways:
    totals = {table.roll.bonus + modifier: 1}
    for pool in table.roll.pools:
        ways, _ = pool_ways(pool)
        if len(totals) * len(ways) > 10 * limits.BRANCHES:
            raise TooLarge(f"{table.roll.label} comes up in too many ways")
        sums: Counter[int] = Counter()
        for total, weight in totals.items():
            for face, count in ways:
                sums[total + face] += weight * count
        totals = sums
    rows: Counter[Row] = Counter()
    for total in sorted(totals):
        if not ((row := table.row_at(total)).loops and again):
            rows[row] += totals[total]
    return list(rows.items()), rows.total()


class Branches(Dice):
    """With a `depth`, only that many rolls branch, and later ones are left to chance."""

    thorough = False

    def __init__(self, depth: int | None = None) -> None:
        self.depth = depth
        self.path: list[list[Any]] = []  # for each roll so far: which way, and all its ways
        self.at = self.weight = self.whole = self.branches = 0
        self.chance: Dice | None = None

    def each(self, run: Callable[[], T]) -> Iterator[tuple[T, int, int]]:
        """Runs once for every branch, giving the result and its chance as two whole numbers."""
        path = self.path
        while True:
            self.at, self.weight, self.whole = 0, 1, 1
            outcome = run()
            yield outcome, self.weight, self.whole
            self.branches += 1
            if self.branches > limits.BRANCHES:
                raise TooLarge(f"it goes past the limit of {limits.BRANCHES:,} branches")
            while path and path[-1][0] + 1 == len(path[-1][1]):
                path.pop()
            if not path:
                return
            path[-1][0] += 1

    def take(self, ways: Ways) -> Any:
        options, whole = ways
        if self.at == self.depth:
            self.chance = self.chance or Dice(seed=0)
            return options[self.chance.face(1, len(options)) - 1][0]
        if self.at == len(self.path):
            self.path.append([0, options])
            if self.at == MOST_ROLLS:
                raise TooLarge(f"it can roll more than {MOST_ROLLS} times, and perhaps for ever")
            if self.depth and prod(len(each) for _, each in self.path) > limits.BRANCHES:
                raise TooLarge(f"it goes past the limit of {limits.BRANCHES:,} branches")
        value, weight = options[self.path[self.at][0]]
        self.at += 1
        self.weight *= weight
        self.whole *= whole
        return value

    def face(self, low: int, high: int) -> int:
        face: int = self.take(_one_die(low, high))
        return face

    def total(self, pool: Pool, seen: list[int]) -> int:
        pool.check()
        total: int = self.take(pool_ways(pool))
        return total

    def kept(self, pool: Pool, seen: list[int]) -> tuple[int, ...]:
        pool.check()
        kept: tuple[int, ...] = self.take(pool_ways(pool, True))
        return kept

    def row(self, table: Table, modifier: int, again: bool, seen: list[int]) -> Row:
        row: Row = self.take(row_ways(table, modifier, again))
        return row
