"""How many ways dice can come up. Dice with no top give their `cap` for that or more."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rulepress import limits
from rulepress.language.notation.bounds import ENDLESS
from rulepress.problems import Mistake
from rulepress.runtime.dice import Pool
from rulepress.runtime.rows import Row, Table

Faces = tuple[tuple[int, int], ...]  # each value, with its weight
Ways = Sequence[tuple[Any, int]]
SUMS_IN_A_BRANCH = 10  # in the time that they take


class TooLarge(Mistake):
    def __init__(self, cause: str) -> None:
        super().__init__(f"this is too large to work out exactly: {cause}", "use fewer dice")
        self.cause = cause


def is_endless(pool: Pool) -> bool:
    return any(die.high == ENDLESS for _, die in pool.groups)


def _capped(ways: Ways, cap: int) -> dict[int, int]:
    found: Counter[int] = Counter()
    for total, weight in ways:
        found[min(total, cap) if cap else total] += weight
    return found


def _joined(first: dict[int, int], second: Ways) -> dict[int, int]:
    if len(first) * len(second) > SUMS_IN_A_BRANCH * limits.BRANCHES:
        raise TooLarge("the dice come up in too many ways")
    sums: Counter[int] = Counter()
    for total, weight in first.items():
        for face, count in second:
            sums[total + face] += weight * count
    return sums


@lru_cache(maxsize=4096)
def sum_ways(groups: tuple[tuple[int, Faces], ...], cap: int = 0) -> dict[int, int]:
    """Of so many dice with each set of faces, added up. No weight is simplified."""
    if not groups:
        return {0: 1}
    (number, faces), rest = groups[0], groups[1:]
    if number * len(faces) > limits.POOL_TOTALS and number > 1:
        raise TooLarge("the dice come up in too many ways")
    if rest:
        sums = _joined(sum_ways(groups[:1], cap), list(sum_ways(rest, cap).items()))
    else:
        sums = _joined(sum_ways(((number - 1, faces),), cap), faces) if number else {0: 1}
    return _capped(sorted(sums.items()), cap)


@lru_cache(maxsize=256)
def _kept_ways(groups: tuple[tuple[int, Faces], ...], keep: int, scores: Faces) -> dict[int, int]:
    number, faces = sum(number for number, _ in groups), len(scores)
    work, totals = (number * faces) ** 2 * abs(keep), abs(keep) * faces
    if work > limits.KEEPING_WORK or totals > limits.POOL_TOTALS:
        raise TooLarge("the dice come up in too many ways")
    import icepool

    dice: Any = icepool.Pool([icepool.Die(dict(ways)) for n, ways in groups for _ in range(n)])
    kept = dice.highest(keep) if keep > 0 else dice.lowest(-keep)
    return dict(kept.sum(dict(scores).__getitem__).items())


def pool_ways(pool: Pool, cap: int) -> Ways:
    """A pool's totals. Branching on these, not on each die, is what keeps pools quick."""
    groups = tuple((number, tuple(die.ways(cap).items())) for number, die in pool.groups)
    scores = {face: pool.score(face) * pool.sign for _, faces in groups for face, _ in faces}
    cap = cap if is_endless(pool) and not pool.successes else 0
    if 0 < abs(pool.keep) < pool.number:
        totals = _capped(list(_kept_ways(groups, pool.keep, tuple(scores.items())).items()), cap)
    else:
        scored = []
        for number, faces in groups:
            ways = _capped([(scores[face], weight) for face, weight in faces], 0)
            scored.append((number, tuple(ways.items())))
        totals = sum_ways(tuple(scored), cap)
    return [(total * pool.sign, weight) for total, weight in totals.items()]


def row_ways(table: Table, modifier: int, again: bool) -> list[tuple[Row, int]]:
    totals = {table.roll.bonus + modifier: 1}
    # Past this, exploding dice give the last row whatever else is rolled.
    below_zero = sum(
        die.high for pool in table.roll.pools for die in pool.dice if die.high < ENDLESS
    )
    last = table.rows[-2].high if len(table.rows) > 1 else 0
    cap = int(max(2, last + 1 + below_zero - table.roll.bonus - modifier))
    for pool in table.roll.pools:
        totals = _joined(totals, pool_ways(pool, cap))
    weights: dict[float, tuple[Row, int]] = {}
    for total in sorted(totals):
        row = table.row_at(total)
        if not (again and row.loops):
            _, so_far = weights.get(row.high, (row, 0))
            weights[row.high] = row, so_far + totals[total]
    return list(weights.values())
