"""Where rolls come from."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from .dice import Amount, Pool, _Die, _Hand
from .records import RuleError

if TYPE_CHECKING:
    from .rows import Row, Table

MOST_REROLLS = 10_000


class Dice:
    """Where rolls come from: chance, a seed, or the faces of dice rolled on the table.

    With both `rolls` and `seed`, the seed takes over when the rolls run out. `drawn` has the cards
    that are out of each deck, so the same Dice never deals one twice before a shuffle.
    """

    # Odds switch off what cannot change their answer.
    thorough = True  # rolls that only add words to a table's row
    tells_rows = True  # tables that only add words to a move
    follows_bands = True  # all that follows from a move's band
    # Only where nothing but chance decides a die, so that the commonest roll can be made at once.
    chance: Callable[[], float] | None = None

    def __init__(self, seed: int | None = None, rolls: Iterable[int] | None = None) -> None:
        self.unused = list(rolls) if rolls is not None else []
        self.drawn: dict[str, tuple[int, ...]] = {}
        self._only_given = rolls is not None and seed is None
        self._random = random.Random(seed).random
        kind = type(self)
        if rolls is None and kind.face is Dice.face and kind.total is Dice.total:
            self.chance = self._random

    @property
    def spent(self) -> bool:
        return self._only_given and not self.unused

    def face(self, low: int, high: int) -> int:
        """One real die."""
        if not (self.unused or self._only_given):
            return low + math.floor(self._random() * (high - low + 1))
        die = f"d{high}" if low == 1 else "Fate die (-1, 0 or 1)"
        if not self.unused:
            raise RuleError(f"The dice ran out: the rules need another {die}.")
        face = self.unused.pop(0)
        if type(face) is not int or not low <= face <= high:
            raise RuleError(f"A {die} cannot show {face!r}.")
        return face

    def _values(self, dice: list[_Die], seen: list[int]) -> list[int]:
        """Every face that is rolled is added to `seen`."""

        def face(low: int, high: int) -> int:
            seen.append(shown := self.face(low, high))
            return shown

        values = []
        for die in dice:
            if die.style == "digits" and self.unused:
                whole = str(self.unused[0])  # 34 is as good as 3, 4
                if whole.isdigit() and len(whole) == len(str(die.sides)):
                    self.unused[:1] = map(int, whole)
            values.append(die.roll(face))
        return values

    def total(self, pool: Pool, seen: list[int]) -> int:
        if pool.lone:
            seen.append(face := self.face(1, pool.lone))
            return face
        if pool.plain:
            faces = []
            for _ in pool.dice:
                seen.append(face := self.face(1, pool.plain))
                faces.append(face)
            return pool.sign * sum(pool.kept(faces))
        return pool.total(self._values(pool.dice, seen))

    def hand(self, pool: Pool, seen: list[int]) -> _Hand:
        return _Hand(pool, self._values(pool.dice, seen))

    def again(self, hand: _Hand, low: float, high: float, seen: list[int]) -> _Hand:
        """The hand, with each die that shows from `low` to `high` rolled again."""
        values = [
            self._values([die], seen)[0] if low <= value <= high else value
            for die, value in zip(hand.pool.dice, hand.values, strict=True)
        ]
        return _Hand(hand.pool, values)

    def amount(self, amount: Amount, seen: list[int]) -> int:
        total = amount.bonus
        for pool in amount.pools:
            total += self.total(pool, seen)
        return total

    def row(self, table: Table, modifier: int, again: bool, seen: list[int]) -> Row:
        for _ in range(MOST_REROLLS):
            row = table.row_at(self.amount(table.roll, seen) + modifier)
            if not (again and row.loops):
                return row
        raise RuleError(f"{table.name} kept leading back to itself.")

    def card(self, table: Table, left: list[int], seen: list[int]) -> int:
        """One of the cards that are left in a deck, by its number."""
        if not self.unused:
            seen.append(card := left[self.face(1, len(left)) - 1])
        elif (card := self.unused.pop(0)) in left:
            seen.append(card)
        else:
            raise RuleError(f"Card {card} is not left in {table.name}.")
        return card


class _Middling(Dice):
    """Dice that come up in the middle, for a character who stands for all the rolled ones."""

    def __init__(self) -> None:
        # Not as other dice are made, since it takes long to seed a chance that is never used.
        self.unused, self.drawn, self._only_given = [], {}, False

    def face(self, low: int, high: int) -> int:
        return (low + high) // 2

    def total(self, pool: Pool, seen: list[int]) -> int:
        mean = 0.0
        lower, upper = [], []  # for each die, the faces just below and above its middle
        for number, die in pool.groups:
            faces = [face for face, ways in die.ways(die.sides + 1).items() for _ in range(ways)]
            mean += number * sum(map(pool.score, faces)) / len(faces)
            # Put in order, n dice lie on average at 1/(n+1), 2/(n+1)... of the way up their faces.
            for at in range(1, number + 1):
                place = len(faces) * at / (number + 1)
                lower.append(faces[int(place - 0.5)])
                upper.append(faces[int(place)])
        if not pool.keep:
            return math.floor(mean)
        return (pool.total(lower) + pool.total(upper)) // 2
