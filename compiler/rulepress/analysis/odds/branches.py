"""Dice that come up every way in turn, so that the module can be run down all its branches."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Protocol

from rulepress import limits
from rulepress.analysis.odds import unread
from rulepress.analysis.odds.hands import WAYS_IN_AN_EVENT, UnreadHand
from rulepress.analysis.odds.runs import Found, Runs, Weighted
from rulepress.analysis.odds.unread import Entangled, Undecided, Unread
from rulepress.analysis.odds.ways import TooLarge, Ways, is_endless, pool_ways, row_ways
from rulepress.language.notation.bounds import Bounds
from rulepress.runtime.dice import Pool, _Hand
from rulepress.runtime.functions import _higher, _lower, _times
from rulepress.runtime.rows import Row, Table
from rulepress.runtime.sheet import Sheet

EXPLOSIONS = (4, 16, 64)  # how far exploding dice are followed, until the rules can tell no more
READ_AT_ONCE = 200  # up to so many branches, a plain number is quicker than an unread one
FORKS_IN_AN_EVENT = 4  # in the time that they take
_USUAL: dict[str, Any] = {
    "max": max,
    "min": min,
    "_higher": _higher,
    "_lower": _lower,
    "_times": _times,
}
_WITHOUT_READING = {
    "max": unread.extreme(max),
    "min": unread.extreme(min),
    "_higher": unread.either(_higher, max),
    "_lower": unread.either(_lower, min),
    "_times": partial(unread.times, checked=_times),
}


class Playable(Protocol):
    @property
    def module(self) -> Any: ...
    @property
    def formula_names(self) -> dict[str, Any]: ...


class _Fork:
    """The ways that a branch can go from here, and which of them it is going."""

    __slots__ = ("roll", "taken", "ways", "whole")

    def __init__(self, ways: Ways, roll: int | None) -> None:
        self.roll = roll  # how many rolls came before it, if it is the total of some dice
        self.ways, self.taken = ways, 0
        self.whole = sum([weight for _, weight in ways])


class Branches(Runs):
    def __init__(self, rules: Playable, people: Sequence[Sheet]) -> None:
        # Not as other dice are made, since it takes long to seed a chance that is never used.
        self.unused, self.drawn, self._only_given = [], {}, False
        self.people = people
        self.events, self.most_events = 0, limits.ODDS_EVENTS
        self.has_unread, self.may_merge = False, True
        self._explosions = 0  # which of EXPLOSIONS is in force
        self._names = vars(rules.module), rules.formula_names
        self._ways: dict[object, Ways] = {}
        self._path: list[_Fork] = []
        # Of the branch that is being played: its forks and rolls so far, its chance, and how
        # many branches there would be if all forked as it has.
        self._forks = self._rolls = 0
        self._weight = self._whole = self._breadth = 1

    def allow(self, events: int) -> None:
        self.events, self.most_events = 0, events

    def spend(self, events: int) -> None:
        """Bounds the work of one question, however it is spread over branches."""
        self.events += events
        if self.events > self.most_events:
            raise TooLarge(f"it goes past the limit of {self.most_events:,} events")

    def every(self, play: Callable[[], Found]) -> Weighted[Found]:
        restore = self._restorer()
        self._use(_WITHOUT_READING)
        try:
            while True:
                try:
                    return self._every(play, restore)
                except Entangled:
                    self.may_merge = False
                except Undecided:
                    self._follow_explosions_further()
        finally:
            restore()
            self._use(_USUAL)

    def _follow_explosions_further(self) -> None:
        self._ways.clear()
        self._explosions += 1
        if self._explosions == len(EXPLOSIONS):
            self._explosions = 0
            raise TooLarge("the rules tell apart every result of exploding dice") from None

    def _use(self, functions: dict[str, Any]) -> None:
        for names in self._names:
            names.update(functions)

    def _every(self, play: Callable[[], Found], restore: Callable[[], None]) -> Weighted[Found]:
        path = self._path = []
        found: Weighted[Found] = []
        for _ in range(limits.BRANCHES):
            restore()
            self._forks = self._rolls = 0
            self._weight = self._whole = self._breadth = 1
            found.append((play(), self._weight, self._whole))
            if self._forks >= FORKS_IN_AN_EVENT:
                self.spend(self._forks // FORKS_IN_AN_EVENT)
            while path:
                last = path[-1]
                last.taken += 1
                if last.taken < len(last.ways):
                    break
                path.pop()
            else:
                return found
        raise TooLarge(f"it goes past the limit of {limits.BRANCHES:,} branches")

    def take(self, ways: Callable[[], Ways]) -> Any:
        """The way that this branch goes. The ways are asked for only at a new fork."""
        if self._forks == len(self._path):
            self._fork(ways())
        return self._follow()

    def _fork(self, ways: Ways, roll: int | None = None) -> None:
        self._path.append(_Fork(ways, roll))
        self.spend(len(ways) // WAYS_IN_AN_EVENT)

    def _follow(self) -> Any:
        fork = self._path[self._forks]
        self._forks += 1
        value, weight = fork.ways[fork.taken]
        if weight != fork.whole:
            self._weight *= weight
            self._whole *= fork.whole
            self._breadth *= len(fork.ways)
        return value

    def _count_roll(self) -> None:
        self._rolls += 1
        if self._rolls > limits.ROLLS_IN_A_ROW:
            raise TooLarge(
                f"it can roll more than {limits.ROLLS_IN_A_ROW} times, and perhaps for ever"
            )

    def cap(self, pool: Pool) -> int:
        """What stands for everything that exploding dice give from there on."""
        followed = max(die.sides for _, die in pool.groups) * EXPLOSIONS[self._explosions]
        edges = [abs(end) for end in pool.successes or () if abs(end) < limits.TABLE_TOTALS]
        return int(max([followed, *edges])) + 1

    def unread(self, ways: Ways) -> Any:
        self.has_unread = True
        return Unread.of(ways, self)

    def beyond(self, cap: int) -> Any:
        return self.unread([(Bounds(cap), 1)])

    def settle(self) -> None:
        """Leaves only plain numbers on the characters."""
        if not self.has_unread:
            return
        for who in self.people:
            unread = {key: value for key, value in vars(who).items() if type(value) is Unread}
            vars(who).update({key: value.settled() for key, value in unread.items()})

    def _pool_ways(self, pool: Pool) -> Ways:
        cap = self.cap(pool)
        ways = pool_ways(pool, cap)
        if not is_endless(pool) or pool.successes:
            return ways
        beyond = Bounds(cap) if pool.sign > 0 else -Bounds(cap)
        return [(beyond if abs(total) == cap else total, weight) for total, weight in ways]

    def total(self, pool: Pool, seen: list[int]) -> Any:
        if self._forks < len(self._path) and self._path[self._forks].roll == self._rolls:
            self._rolls += 1  # an earlier branch came just this way
            return self._follow()
        self._count_roll()
        if (ways := self._ways.get(pool)) is None:
            ways = self._ways[pool] = self._pool_ways(pool)
        is_wide = self._breadth * len(ways) > READ_AT_ONCE or type(ways[-1][0]) is Bounds
        if is_wide:
            return self.unread(ways)
        self._fork(ways, self._rolls - 1)
        return self._follow()

    def hand(self, pool: Pool, seen: list[int]) -> _Hand:
        self._count_roll()
        return UnreadHand(pool, self)

    def again(self, hand: _Hand, low: float, high: float, seen: list[int]) -> _Hand:
        self._count_roll()
        assert isinstance(hand, UnreadHand)
        return hand.again(low, high)

    def _alike(self, table: Table, ways: Iterable[tuple[Found, Row, int]]) -> Ways:
        """Where nobody reads their words, one row stands for all that do the same."""
        found: dict[object, tuple[Found, int]] = {}
        for at, (value, row, weight) in enumerate(ways):
            has_gaps = any(type(cell) is tuple for cell in row.cells)
            is_read = self.tells_rows or table.is_kept or has_gaps
            likeness = at if is_read else (row.do, row.then, row.loops)
            first, so_far = found.get(likeness, (value, 0))
            found[likeness] = first, so_far + weight
        return list(found.values())

    def row(self, table: Table, modifier: int, again: bool, seen: list[int]) -> Row:
        self._count_roll()
        if (key := (table, int(modifier), again)) not in self._ways:
            rows = ((row, row, weight) for row, weight in row_ways(*key))
            self._ways[key] = self._alike(table, rows)
        row: Row = self.take(lambda: self._ways[key])
        return row

    def card(self, table: Table, left: list[int], seen: list[int]) -> int:
        self._count_roll()
        card: int = self.take(lambda: self._alike(table, ((n, table.row_at(n), 1) for n in left)))
        return card
