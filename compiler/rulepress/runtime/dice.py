"""Each kind of die, and pools of them."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from .phrases import _Say, _say
from .records import RuleError

MOST_DICE = 100
MOST_SIDES = 100_000

_Face = Callable[[int, int], int]  # rolls one real die, from its lowest face to its highest


class _Fixed:
    """A value that never changes, and equals any other that was made from the same parts."""

    def __init__(self, *parts: object) -> None:
        self._parts = parts
        self._hash = hash(parts)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._parts == other._parts

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._parts))})"


class _Die(_Fixed):
    """A plain die. Every other kind says how it differs from this."""

    style = ""

    def __init__(self, sides: int, *more: object) -> None:
        super().__init__(sides, *more)
        self.sides = sides
        self.low = 1
        self.high: float = sides

    def roll(self, face: _Face) -> int:
        return face(1, self.sides)

    def ways(self, cap: int) -> dict[int, int]:
        """How many ways each value comes up. A die with no top gives `cap` for that or more."""
        return dict.fromkeys(range(self.low, int(self.high) + 1), 1)

    def said(self, dice: str, say: _Say) -> str:
        """`dice` is how many and the letter: 2d."""
        return f"{dice}{self.sides}"


class _FateDie(_Die):
    style = "fate"

    def __init__(self, sides: int = 3) -> None:
        super().__init__(sides)
        self.low, self.high = -1, 1

    def roll(self, face: _Face) -> int:
        return face(-1, 1)

    def said(self, dice: str, say: _Say) -> str:
        return f"{dice}F"


class _DigitDie(_Die):
    """A d66 is a d6 of tens and a d6 of ones. In order, the lower die is the tens."""

    style = "digits"

    def __init__(self, sides: int, in_order: bool = False) -> None:
        super().__init__(sides, in_order)
        self.in_order = in_order
        self.sizes = [int(digit) for digit in str(sides)]
        self.low, self.high = int("1" * len(self.sizes)), self._read(self.sizes)

    def _read(self, digits: list[int]) -> int:
        return int("".join(map(str, sorted(digits) if self.in_order else digits)))

    def roll(self, face: _Face) -> int:
        return self._read([face(1, size) for size in self.sizes])

    def ways(self, cap: int) -> dict[int, int]:
        rolls: list[list[int]] = [[]]
        for size in self.sizes:
            rolls = [[*before, digit] for before in rolls for digit in range(1, size + 1)]
        found: dict[int, int] = {}
        for value in sorted(map(self._read, rolls)):
            found[value] = found.get(value, 0) + 1
        return found

    def said(self, dice: str, say: _Say) -> str:
        name = super().said(dice, say)
        return say("{dice} sorted", dice=name) if self.in_order else name


class _ExplodingDie(_Die):
    """Its top face is rolled again and added, without end."""

    style = "exploding"

    def __init__(self, sides: int) -> None:
        if sides == 1:
            raise RuleError("A d1 that explodes would never stop.")
        super().__init__(sides)
        self.high = math.inf

    def roll(self, face: _Face) -> int:
        total = 0
        while (shown := face(1, self.sides)) == self.sides:
            total += shown
        return total + shown

    def ways(self, cap: int) -> dict[int, int]:
        depth = cap // self.sides
        found = {
            value: self.sides ** (depth - value // self.sides)
            for value in range(1, cap)
            if value % self.sides
        }
        return {**found, cap: self.sides ** (depth + 1) - sum(found.values())}

    def said(self, dice: str, say: _Say) -> str:
        return f"{dice}{self.sides}!"


class _RerolledDie(_Die):
    """A face from `first` to `last` is rolled again, once."""

    style = "rerolled"

    def __init__(self, sides: int, first: int, last: int) -> None:
        super().__init__(sides, first, last)
        self.again = range(first, last + 1)

    def roll(self, face: _Face) -> int:
        shown = face(1, self.sides)
        return face(1, self.sides) if shown in self.again else shown

    def ways(self, cap: int) -> dict[int, int]:
        faces = range(1, self.sides + 1)
        return {face: len(self.again) + (0 if face in self.again else self.sides) for face in faces}

    def said(self, dice: str, say: _Say) -> str:
        first, last = self.again[0], self.again[-1]
        faces = first if first == last else f"{first}-{last}"
        return say("{dice} reroll {faces}", dice=super().said(dice, say), faces=faces)


class Pool(_Fixed):
    """Dice that are rolled together, and how to read them.

    `keep` is the highest so many; below zero, the lowest; zero keeps all. With `successes`, the
    dice in that range are counted, not added.
    """

    def __init__(
        self,
        groups: tuple[tuple[int, _Die], ...],
        keep: int = 0,
        successes: tuple[float, float] | None = None,
        sign: int = 1,
    ) -> None:
        super().__init__(groups, keep, successes, sign)
        self.groups, self.keep, self.successes, self.sign = groups, keep, successes, sign
        self.number = sum(number for number, _ in groups)
        if self.number > MOST_DICE or not all(1 <= die.sides <= MOST_SIDES for _, die in groups):
            raise RuleError(
                f"{self} cannot be rolled: a roll has up to {MOST_DICE} dice, "
                f"each with 1 to {MOST_SIDES:,} sides."
            )
        self.dice = [die for number, die in groups for _ in range(number)]
        # The sides of the dice, if they are all plain, alike and added up; and if there is but one.
        is_plain = len(groups) == 1 and type(groups[0][1]) is _Die and not successes
        self.plain = groups[0][1].sides if is_plain else 0
        self.lone = self.plain if self.number == sign == 1 else 0
        self._sizes: dict[tuple[int, int | None], Pool] = {}

    def sized(self, number: int, sides: int | None = None) -> Pool:
        """The same roll with so many dice, and perhaps of another size."""
        try:
            return self._sizes[number, sides]
        except KeyError:
            pass
        number = int(number)  # odds pass numbers that they have not yet looked at
        die = self.groups[0][1]
        if sides is not None:
            sides = int(sides)
            die = type(die)(sides)
        pool = Pool(((max(0, number), die),), self.keep, self.successes, self.sign)
        self._sizes[number, sides] = pool
        return pool

    def kept(self, values: list[int]) -> list[int]:
        if not self.keep:
            return values
        ordered = sorted(values)
        return ordered[-self.keep :] if self.keep > 0 else ordered[: -self.keep]

    def score(self, value: int) -> int:
        """What one kept die adds to the total."""
        if self.successes:
            return int(self.successes[0] <= value <= self.successes[1])
        return self.sign * value

    def total(self, values: list[int]) -> int:
        return sum(map(self.score, self.kept(values)))

    def said(self, say: _Say) -> str:
        """Its dice, without how they are read."""
        letter = say("d")
        groups = (die.said(f"{'' if n == 1 else n}{letter}", say) for n, die in self.groups)
        return "+".join(groups)

    def __str__(self) -> str:
        return self.said(_say)


class Amount(NamedTuple):
    """Dice as a designer wrote them, such as 2d6+1."""

    label: str
    pools: tuple[Pool, ...]
    bonus: int = 0
    times: float = 1


def _amount_said(pools: tuple[Pool, ...], bonus: int, say: _Say) -> str:
    words = ""
    for at, pool in enumerate(pools):
        dice, number = pool.said(say), abs(pool.keep)
        if pool.keep and at and pool.sign > 0 and not pools[at - 1].keep:
            dice += f"{'kh' if pool.keep > 0 else 'kl'}{number}"  # in words, it would take them all
        elif pool.keep > 0:
            dice = say("{dice} keep highest {number}", dice=dice, number=number)
        elif pool.keep < 0:
            dice = say("{dice} keep lowest {number}", dice=dice, number=number)
        words += f"{'+' if pool.sign > 0 else '-'}{dice}"
    return words.removeprefix("+") + (f"{bonus:+}" if bonus else "")


class _Hand:
    """The dice of a pool as they lie, to be read in more ways than one."""

    def __init__(self, pool: Pool, values: list[int]) -> None:
        self.pool, self.values = pool, values

    def size(self) -> int:
        return min(self.pool.number, abs(self.pool.keep) or self.pool.number)

    def highest(self) -> int:
        return max(self.pool.kept(self.values), default=0)

    def lowest(self) -> int:
        return min(self.pool.kept(self.values), default=0)

    def added(self) -> int:
        return sum(self.pool.kept(self.values))

    def count(self, low: float, high: float) -> int:
        return sum(low <= value <= high for value in self.pool.kept(self.values))

    def total(self) -> int:
        pool = self.pool
        return self.count(*pool.successes) if pool.successes else pool.sign * self.added()
