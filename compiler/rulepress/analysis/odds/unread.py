"""Numbers that have been rolled but not yet looked at.

The module does sums with one as with any number. Only when it is compared do the odds branch, and
then only on what that comparison can tell apart. This is what makes exploding dice exact.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable
from functools import partial, reduce
from itertools import product
from typing import Any, Protocol

from rulepress import limits
from rulepress.analysis.odds.ways import TooLarge, Ways
from rulepress.language.notation.bounds import Bounds

UNKNOWN_NUMBER = "?"  # how the log tells one


class Undecided(Exception):
    """The rules can tell apart some of what exploding dice give past their cap."""


class Entangled(Exception):
    """Rolls were merged into one number, and now the rules look at one of them alone."""


class Brancher(Protocol):
    may_merge: bool

    def take(self, ways: Callable[[], Ways]) -> Any: ...


class Rolled:
    """One roll, and what it may still turn out to be: numbers, or Bounds for all past a cap."""

    __slots__ = ("branches", "is_merged", "now", "ways")

    def __init__(self, ways: Ways, branches: Brancher) -> None:
        self.ways, self.branches, self.now = ways, branches, ways[0][0]
        self.is_merged = False

    def grouped(self, work: Callable[[], Any]) -> dict[Any, list[tuple[Any, int]]]:
        if self.is_merged:
            raise Entangled
        groups: dict[Any, list[tuple[Any, int]]] = {}
        for way in self.ways:
            self.now = way[0]
            groups.setdefault(work(), []).append(way)
        return groups

    def narrow(self, work: Callable[[], Any]) -> Any:
        """Branches on what the work comes to."""

        def options() -> Ways:
            groups = self.grouped(work).items()
            return [((answer, ways), sum(w for _, w in ways)) for answer, ways in groups]

        answer, self.ways = self.branches.take(options)
        self.now = self.ways[0][0]
        return answer


def _worked(plain: Callable[..., Any], vague: Callable[..., Any], *parts: Any) -> Any:
    def sign(*values: Any) -> Any:
        if not any(isinstance(value, Bounds) for value in values):
            return plain(*values)
        found = vague(*map(Bounds.of, values))
        if isinstance(found, Bounds) and found.is_fixed:
            return int(found.low) if found.low == int(found.low) else found.low
        return found

    return Unread(sign, parts) if any(isinstance(part, Unread) for part in parts) else sign(*parts)


def _sum(sign: Callable[..., Any], is_reflected: bool = False) -> Callable[..., Unread]:
    if is_reflected:
        return lambda right, left: _worked(sign, sign, left, right)
    return lambda *parts: _worked(sign, sign, *parts)


def _comparison(sign: Callable[[Any, Any], bool]) -> Callable[[Any, Any], Any]:
    def vague(left: Bounds, right: Bounds) -> bool:
        gap = left - right
        answers = {sign(end, 0) for end in (gap.low, gap.high, max(gap.low, min(0, gap.high)))}
        if len(answers) > 1:
            raise Undecided
        return answers.pop()

    def compare(left: Any, right: Any) -> Any:
        if not isinstance(right, Unread | int | float):
            return NotImplemented
        for side in (left, right):
            if isinstance(side, Unread):
                side.merge()
        return _worked(sign, vague, left, right).settled()

    return compare


class Unread:
    """One roll, or a sign and the parts that it joins."""

    __slots__ = ("parts", "roll", "sign")

    def __init__(
        self, sign: Callable[..., Any], parts: tuple[Any, ...], roll: Rolled | None = None
    ) -> None:
        self.sign, self.parts, self.roll = sign, parts, roll

    @staticmethod
    def of(ways: Ways, branches: Brancher) -> Unread:
        return Unread(int, (), Rolled(ways, branches))

    def work(self) -> Any:
        if self.roll:
            return self.roll.now
        return self.sign(*[part.work() if type(part) is Unread else part for part in self.parts])

    def rolls(self) -> list[Rolled]:
        """One for each time that it is read."""
        if self.roll:
            return [self.roll]
        return [roll for part in self.parts if isinstance(part, Unread) for roll in part.rolls()]

    def _ways(self) -> Ways:
        if self.roll:
            return self.roll.ways
        sides = [part._ways() if isinstance(part, Unread) else [(part, 1)] for part in self.parts]
        if math.prod(map(len, sides)) > limits.BRANCHES:
            raise TooLarge("the dice come up in too many ways")
        found: dict[Any, int] = {}
        for each in product(*sides):
            value = self.sign(*[value for value, _ in each])
            found[value] = found.get(value, 0) + math.prod([weight for _, weight in each])
        return list(found.items())

    def merge(self) -> None:
        """Makes separate rolls one, in the hope that the rules never look at any of them again."""
        rolls = self.rolls()
        if any(roll.is_merged for roll in rolls):
            raise Entangled
        branches, still_open = rolls[0].branches, [roll for roll in rolls if len(roll.ways) > 1]
        if branches.may_merge and len(set(still_open)) == len(still_open) > 1:
            self.roll = Rolled(branches.take(lambda: [(self._ways(), 1)]), branches)
            for roll in still_open:
                roll.is_merged = True

    def last_roll(self) -> Rolled:
        """Branches on all its rolls but the widest, which is left open."""
        self.merge()
        *others, widest = sorted(dict.fromkeys(self.rolls()), key=lambda roll: len(roll.ways))
        for roll in others:
            if len(roll.ways) > 1:
                roll.narrow(partial(getattr, roll, "now"))
        return widest

    def settled(self) -> Any:
        if isinstance(answer := self.last_roll().narrow(self.work), Bounds):
            raise Undecided
        return answer

    __add__, __radd__ = _sum(operator.add), _sum(operator.add, True)
    __sub__, __rsub__ = _sum(operator.sub), _sum(operator.sub, True)
    __mul__, __rmul__ = _sum(operator.mul), _sum(operator.mul, True)
    __truediv__, __rtruediv__ = _sum(operator.truediv), _sum(operator.truediv, True)
    __floordiv__, __rfloordiv__ = _sum(operator.floordiv), _sum(operator.floordiv, True)
    __mod__, __rmod__ = _sum(operator.mod), _sum(operator.mod, True)
    __neg__, __abs__ = _sum(operator.neg), _sum(abs)
    __floor__, __ceil__ = _sum(math.floor), _sum(math.ceil)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __index__(self) -> int:
        return int(self.settled())

    def __hash__(self) -> int:
        return hash(self.settled())

    def __repr__(self) -> str:
        return UNKNOWN_NUMBER


def extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    """max or min, which does not look at what is unread."""

    def picked(*values: Any) -> Any:
        parts: Iterable[Any] = values if len(values) > 1 else tuple(values[0])
        if Unread not in map(type, parts):
            return pick(parts)
        return reduce(partial(_worked, pick, lambda *pair: Bounds.extreme(pick, pair)), parts)

    return picked


def either(plain: Callable[[Any, Any], Any], pick: Callable[..., Any]) -> Callable[[Any, Any], Any]:
    """The same for just two numbers."""
    without_reading = extreme(pick)

    def picked(first: Any, second: Any) -> Any:
        if type(first) is Unread or type(second) is Unread:
            return without_reading(first, second)
        return plain(first, second)

    return picked


def times(left: Any, right: Any, checked: Callable[[int, int], int]) -> Any:
    """A product. The check on its size would never be decided for dice with no top."""
    if not (isinstance(left, Unread) or isinstance(right, Unread)):
        return checked(left, right)
    return _worked(checked, operator.mul, left, right)
