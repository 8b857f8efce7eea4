"""Dice that come up every way in turn, so that the module can be run down all its branches."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Protocol, TypeVar

from rulepress import limits
from rulepress.analysis.odds import unread
from rulepress.analysis.odds.hands import UnreadHand
from rulepress.analysis.odds.unread import Entangled, Undecided, Unread
from rulepress.analysis.odds.ways import TooLarge, Ways, is_endless, pool_ways, row_ways
from rulepress.language.notation.bounds import Bounds
from rulepress.runtime.chance import Dice
from rulepress.runtime.dice import Pool, _Hand
from rulepress.runtime.functions import _times
from rulepress.runtime.rows import Row, Table
from rulepress.runtime.sheet import Sheet

T = TypeVar("T")
Weighted = list[tuple[T, int, int]]  # each with its chance, as a weight and the whole
EXPLOSIONS = (4, 16, 64)  # how far exploding dice are followed, until the rules can tell no more
READ_AT_ONCE = 200  # up to so many branches, a plain number is quicker than an unread one
FORKS_IN_AN_EVENT = 4  # in the time that they take
SAMPLES = 40_000  # enough for a 95% margin of half a point
_USUAL: dict[str, Any] = {"max": max, "min": min, "_times": _times}
_WITHOUT_READING = {
    "max": unread.extreme(max),
    "min": unread.extreme(min),
    "_times": partial(unread.times, checked=_times),
}


class Playable(Protocol):
    @property
    def module(self) -> Any: ...
    @property
    def formula_names(self) -> dict[str, Any]: ...


def margin(samples: int) -> float:
    """At 95%, which is 1.96 standard errors, where they are largest."""
    return round(0.98 / math.sqrt(samples), 6)


class Runs(Dice):
    """Dice that play something again and again, each time from the characters as they are now."""

    thorough = False

    def __init__(self, people: Sequence[Sheet], seed: int = 0) -> None:
        super().__init__(seed)
        self.people, self.tells_rows = people, False
        self.events = 0

    def _restorer(self) -> Callable[[], None]:
        before, drawn = [(who, vars(who).copy()) for who in self.people], self.drawn

        def restore() -> None:
            self.drawn = drawn
            for who, fields in before:
                who.__dict__ = fields.copy()

        return restore

    def spend(self, events: int) -> None:
        self.events += events

    def settle(self) -> None:
        """Leaves only plain numbers on the characters."""

    def every(self, play: Callable[[], T]) -> Weighted[T]:
        raise NotImplementedError


class Samples(Runs):
    """Seeded chance, for what is too large to work out exactly."""

    def every(self, play: Callable[[], T]) -> Weighted[T]:
        restore, found = self._restorer(), list[T]()
        try:
            while len(found) < SAMPLES and self.events < limits.SAMPLED_EVENTS:
                restore()
                found.append(play())
        finally:
            restore()
        self.margin = margin(len(found))
        return [(each, 1, len(found)) for each in found]


class Branches(Runs):
    def __init__(self, rules: Playable, people: Sequence[Sheet]) -> None:
        self.people, self.tells_rows = people, False
        self.unused, self.drawn, self._only_given = [], {}, False
        self.events, self.most_events, self.depth = 0, limits.ODDS_EVENTS, 0
        self._ways: dict[object, Ways] = {}
        self._path: list[list[Any]] = []  # for each fork so far: which way, all ways, their weight
        self._at = self._weight = self._whole = self._breadth = self._rolls = 0
        self._has_unread, self.may_merge = False, True
        self._names = vars(rules.module), rules.formula_names

    def allow(self, events: int) -> None:
        self.events, self.most_events = 0, events

    def spend(self, events: int) -> None:
        """Bounds the work of one question, however it is spread over branches."""
        self.events += events
        if self.events > self.most_events:
            raise TooLarge(f"it goes past the limit of {self.most_events:,} events")

    def every(self, play: Callable[[], T]) -> Weighted[T]:
        restore = self._restorer()
        self._use(_WITHOUT_READING)
        try:
            while True:
                try:
                    return self._every(play, restore)
                except Entangled:
                    self.may_merge = False
                except Undecided:
                    self.depth += 1
                    self._ways.clear()
                    if self.depth == len(EXPLOSIONS):
                        self.depth = 0
                        raise TooLarge(
                            "the rules tell apart every result of exploding dice"
                        ) from None
        finally:
            restore()
            self._use(_USUAL)

    def _use(self, functions: dict[str, Any]) -> None:
        for names in self._names:
            names.update(functions)

    def _every(self, play: Callable[[], T], restore: Callable[[], None]) -> Weighted[T]:
        path = self._path = []
        found: Weighted[T] = []
        while True:
            restore()
            self._at = self._rolls = 0
            self._weight = self._whole = self._breadth = 1
            found.append((play(), self._weight, self._whole))
            self.spend(self._at // FORKS_IN_AN_EVENT)
            if len(found) > limits.BRANCHES:
                raise TooLarge(f"it goes past the limit of {limits.BRANCHES:,} branches")
            while path and path[-1][0] + 1 == len(path[-1][1]):
                path.pop()
            if not path:
                return found
            path[-1][0] += 1

    def take(self, ways: Callable[[], Ways]) -> Any:
        """The way that this branch goes. The ways are asked for only at a new fork."""
        if self._at == len(self._path):
            options = ways()
            self._path.append([0, options, sum([weight for _, weight in options])])
            self.spend(len(options) // 20)
        chosen, options, whole = self._path[self._at]
        value, weight = options[chosen]
        self._at += 1
        if weight != whole:
            self._weight *= weight
            self._whole *= whole
            self._breadth *= len(options)
        return value

    def _count_roll(self) -> None:
        self._rolls += 1
        if self._rolls > limits.ROLLS_IN_A_ROW:
            raise TooLarge(
                f"it can roll more than {limits.ROLLS_IN_A_ROW} times, and perhaps for ever"
            )

    def cap(self, pool: Pool) -> int:
        """What stands for everything that exploding dice give from there on."""
        edges = [abs(end) for end in pool.successes or () if abs(end) < limits.TABLE_TOTALS]
        return int(
            max([max(die.sides for _, die in pool.groups) * EXPLOSIONS[self.depth], *edges]) + 1
        )

    def unread(self, ways: Ways) -> Any:
        self._has_unread = True
        return Unread.of(ways, self)

    def beyond(self, cap: int) -> Any:
        return self.unread([(Bounds(cap), 1)])

    def settle(self) -> None:
        for who in self.people if self._has_unread else ():
            unread = {key: value for key, value in vars(who).items() if type(value) is Unread}
            vars(who).update({key: value.settled() for key, value in unread.items()})

    def _pool_ways(self, pool: Pool) -> Ways:
        cap = self.cap(pool)
        ways = pool_ways(pool, cap)
        if not is_endless(pool) or pool.successes:
            return ways
        beyond = Bounds(cap) if pool.sign > 0 else -Bounds(cap)
        return [(beyond if abs(total) == cap else total, weight) for total, weight in ways]

    def total(self, pool: Pool, seen: list[int]) -> int:
        self._count_roll()
        if (ways := self._ways.get(pool)) is None:
            ways = self._ways[pool] = self._pool_ways(pool)
        is_wide = self._breadth * len(ways) > READ_AT_ONCE or type(ways[-1][0]) is Bounds
        total: int = self.unread(ways) if is_wide else self.take(lambda: ways)
        return total

    def hand(self, pool: Pool, seen: list[int]) -> _Hand:
        self._count_roll()
        return UnreadHand(pool, self)

    def again(self, hand: _Hand, low: float, high: float, seen: list[int]) -> _Hand:
        self._count_roll()
        assert isinstance(hand, UnreadHand)
        return hand.again(low, high)

    def _alike(self, table: Table, ways: Iterable[tuple[T, Row, int]]) -> Ways:
        """Where nobody reads their words, one row stands for all that do the same."""
        found: dict[object, list[Any]] = {}
        for at, (value, row, weight) in enumerate(ways):
            is_read = (
                self.tells_rows or table.is_kept or any(type(cell) is tuple for cell in row.cells)
            )
            found.setdefault(at if is_read else (row.do, row.then, row.loops), [value, 0])[1] += (
                weight
            )
        return [(value, weight) for value, weight in found.values()]

    def row(self, table: Table, modifier: int, again: bool, seen: list[int]) -> Row:
        self._count_roll()
        if (key := (table, int(modifier), again)) not in self._ways:
            self._ways[key] = self._alike(
                table, ((row, row, weight) for row, weight in row_ways(*key))
            )
        row: Row = self.take(lambda: self._ways[key])
        return row

    def card(self, table: Table, left: list[int], seen: list[int]) -> int:
        self._count_roll()
        card: int = self.take(lambda: self._alike(table, ((n, table.row_at(n), 1) for n in left)))
        return card
