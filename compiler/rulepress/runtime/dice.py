"""Dice, and the tables that they pick rows from."""

import random
from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from .records import RuleError

MOST_DICE = 100
MOST_SIDES = 100_000
MOST_REROLLS = 10_000


class Pool(NamedTuple):
    """Some dice of one size, and how to read them."""

    number: int
    sides: int
    style: str = ""  # "fate" runs from -1 to 1; "digits" reads 66 as a d6 of tens and a d6
    keep: int = 0  # the highest so many; below zero, the lowest; zero keeps all
    successes: tuple[float, float] | None = None  # count the dice in this range, not their sum
    sign: int = 1
    edges: tuple[int, ...] = ()  # for odds: between these, no rule tells one face from another

    def __str__(self) -> str:
        number = "" if self.number == 1 else self.number
        return f"{number}d{'F' if self.style == 'fate' else self.sides}"

    def check(self) -> None:
        if self.number > MOST_DICE or not 1 <= self.sides <= MOST_SIDES:
            raise RuleError(
                f"{self} cannot be rolled: a roll has up to {MOST_DICE} dice, "
                f"each with 1 to {MOST_SIDES:,} sides."
            )


class Amount(NamedTuple):
    """Dice as a designer wrote them, such as 2d6+1."""

    label: str
    pools: tuple[Pool, ...]
    bonus: int = 0
    times: int = 1


class Row(NamedTuple):
    band: str
    high: float  # the highest total that gives this row
    text: str
    then: tuple[str, ...] = ()  # tables to roll on next
    amounts: tuple[Amount, ...] = ()  # dice in the text
    loops: bool = False  # leads back to its own table, so it is passed over the second time


class Table:
    def __init__(self, name: str, roll: Amount, rows: list[Row]) -> None:
        self.name, self.roll, self.rows = name, roll, rows
        self._highs = [row.high for row in rows[:-1]]

    def row_at(self, total: int) -> Row:
        """A total past either end reads as that end."""
        return self.rows[bisect_left(self._highs, total)]


class Dice:
    """Where rolls come from: chance, a seed, or the faces of dice rolled on the table.

    With both `rolls` and `seed`, the seed takes over when the rolls run out.
    """

    thorough = True  # odds switch off rolls that only add words to a result

    def __init__(self, seed: int | None = None, rolls: Iterable[int] | None = None) -> None:
        self.unused = list(rolls) if rolls is not None else []
        self._only_given = rolls is not None and seed is None
        self._random = random.Random(seed).random

    @property
    def spent(self) -> bool:
        return self._only_given and not self.unused

    def face(self, low: int, high: int) -> int:
        """One die."""
        if not self.unused and not self._only_given:
            return low + int(self._random() * (high - low + 1))
        die = f"d{high}" if low == 1 else "Fate die (-1, 0 or 1)"
        if not self.unused:
            raise RuleError(f"The dice ran out: the rules need another {die}.")
        face = self.unused.pop(0)
        if type(face) is not int or not low <= face <= high:
            raise RuleError(f"A {die} cannot show {face!r}.")
        return face

    def kept(self, pool: Pool, seen: list[int]) -> tuple[int, ...]:
        """The dice that count, highest first. Every face rolled is added to `seen`."""
        pool.check()
        low, high = (-1, 1) if pool.style == "fate" else (1, pool.sides)
        faces = [self.face(low, high) for _ in range(pool.number)]
        seen += faces
        faces.sort(reverse=True)
        return tuple(faces[: pool.keep] if pool.keep > 0 else faces[pool.keep :])

    def total(self, pool: Pool, seen: list[int]) -> int:
        if pool.style == "digits":
            return self._digits(str(pool.sides), seen)
        kept = self.kept(pool, seen)
        if pool.successes:
            return sum(pool.successes[0] <= face <= pool.successes[1] for face in kept)
        return pool.sign * sum(kept)

    def _digits(self, sizes: str, seen: list[int]) -> int:
        if self.unused and len(whole := str(self.unused[0])) == len(sizes) and whole.isdigit():
            self.unused[:1] = map(int, whole)  # 34 is as good as 3, 4
        faces = [self.face(1, int(size)) for size in sizes]
        seen += faces
        return int("".join(map(str, faces)))

    def amount(self, amount: Amount, seen: list[int]) -> int:
        return (sum(self.total(pool, seen) for pool in amount.pools) + amount.bonus) * amount.times

    def row(self, table: Table, modifier: int, again: bool, seen: list[int]) -> Row:
        for _ in range(MOST_REROLLS):
            row = table.row_at(self.amount(table.roll, seen) + modifier)
            if not (again and row.loops):
                return row
        raise RuleError(f"{table.name} kept leading back to itself.")
