"""A scene as states that are only numbers. The module takes each turn; here it is remembered."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

from rulepress.analysis.odds.branches import Branches, Playable, Runs
from rulepress.analysis.odds.chances import Tally
from rulepress.runtime.chance import Dice
from rulepress.runtime.scenes import Scene
from rulepress.runtime.sheet import Sheet

NO_ONE = -1
ENDLESS = "endless"
Bout = tuple[int, int, int, int]  # what is done, by whom, to whom, and the decks
After = tuple[int, int, int, str]  # those two, the decks, and why it was refused if it was
Up = tuple[int, int, list[int]]  # who acts, in which round, and at whom unless that depends on more
Totals = Counter[tuple[Any, ...]]
Key = TypeVar("Key")
Found = TypeVar("Found")


class Remembered(dict[Key, Found]):
    """Works out whatever it lacks."""

    def __init__(self, work: Callable[[Key], Found]) -> None:
        self.work = work

    def __missing__(self, key: Key) -> Found:
        self[key] = found = self.work(key)
        return found


class Tallies:
    """How a scene has ended, each way with its weight."""

    def __init__(self) -> None:
        self.counts: Totals = Counter()
        self.outs: Counter[int] = Counter()
        self.members: Counter[tuple[int, int]] = Counter()

    def add(self, band: str, out: int, cast: Sequence[int], weight: int) -> None:
        self.counts["band", band] += weight
        self.outs[out] += weight
        self.members.update(
            enumerate(cast) if weight == 1 else dict.fromkeys(enumerate(cast), weight)
        )


class Stage:
    """A character is a number. Who is out is a number too, with a bit for each member."""

    def __init__(self, rules: Playable, name: str) -> None:
        self.scene: Scene = rules.module.SCENES[name]
        self.members = self.scene.members
        acts = [member.act for member in self.members]
        self.acts = [acts.index(act) for act in acts]
        self.people: list[Sheet] = []  # one for each way that a character has been
        self._numbers: dict[Hashable, int] = {}
        self._decks: list[dict[str, tuple[int, ...]]] = [{}]
        self.outs = [Remembered(partial(self._out_bit, at)) for at in range(len(acts))]
        self.ups = Remembered(self._up)  # by who acted last, the round, and who is out
        self.worked_out: dict[Bout, dict[After, Fraction]] = {}
        self.cast = self._usual_cast = tuple(map(self._number, self.scene.cast()))
        self._pair = [self._copy(self.people[0]) for _ in range(2)]
        self.branches = Branches(rules, self._pair)

    @staticmethod
    def _copy(who: Sheet) -> Sheet:
        copy = object.__new__(type(who))
        copy.__dict__ = vars(who).copy()
        return copy

    def _number(self, who: Sheet) -> int:
        number = self._numbers.setdefault(tuple(vars(who).values()), len(self.people))
        if number == len(self.people):
            self.people.append(self._copy(who))
        return number

    def recast(self, entry: str, who: Sheet) -> None:
        """The usual cast, with someone else for one entry."""
        usual = zip(self.members, self._usual_cast, strict=True)
        self.cast = tuple(self._number(who) if m.entry == entry else n for m, n in usual)

    def _out_bit(self, at: int, number: int) -> int:
        return bool(self.members[at].is_out(self.people[number])) << at

    def out(self, cast: Sequence[int]) -> int:
        return sum([bits[number] for bits, number in zip(self.outs, cast, strict=True)])

    def _flags(self, out: int) -> list[bool]:
        return [bool(out >> at & 1) for at in range(len(self.members))]

    def _up(self, key: tuple[int, int, int]) -> Up | str:
        last, round_, out = key
        if isinstance(up := self.scene.next_up(last, round_, self._flags(out)), str):
            return up
        is_settled = self.members[up[0]].target != "weakest"
        return *up, self.targets(up[0], self.cast, out) if is_settled else []

    def targets(self, at: int, cast: Sequence[int], out: int) -> list[int]:
        people = [self.people[number] for number in cast[: len(self.members)]]
        return self.scene.targets(at, people, self._flags(out)) or [NO_ONE]

    def _set(self, bout: Bout, dice: Dice) -> None:
        hero, foe = self._pair
        hero.__dict__, foe.__dict__ = (self.people[number].__dict__.copy() for number in bout[1:3])
        dice.drawn = self._decks[bout[3]]

    def _take(self, at: int, bout: Bout, dice: Runs) -> After:
        hero, foe = self._pair
        scene, (_, first, second, decks) = self.scene, bout
        turn, refusal = scene.take_turn(
            at, hero, None if second == NO_ONE else foe, dice, scene.policy
        )
        dice.spend(len(turn.log) + 2)
        if not turn.changed:
            return first, second, decks, refusal
        dice.settle()
        if dice.drawn is not self._decks[decks]:
            decks = self._numbers.setdefault(
                ("decks", *sorted(dice.drawn.items())), len(self._decks)
            )
            if decks == len(self._decks):
                self._decks.append(dice.drawn)
        return self._number(hero), NO_ONE if second == NO_ONE else self._number(foe), decks, refusal

    def play(self, at: int, bout: Bout, dice: Runs) -> After:
        self._set(bout, dice)
        return self._take(at, bout, dice)

    def ways(self, at: int, bout: Bout) -> dict[After, Fraction]:
        """Every way that one turn can go."""
        if bout not in self.worked_out:
            self._set(bout, dice := self.branches)
            self.worked_out[bout] = Tally.of(dice.every(partial(self._take, at, bout, dice)))
        return self.worked_out[bout]

    def totals(self, tallies: Tallies) -> Totals:
        """All that is told of a scene, each as a sum over its endings and their weights."""
        totals = Counter(tallies.counts)
        for out, weight in tallies.outs.items():
            left = Counter(
                m.side for m, o in zip(self.members, self._flags(out), strict=True) if not o
            )
            totals.update({("left", side, left[side]): weight for side in self.scene.sides})
        for (at, number), weight in tallies.members.items():
            totals["out", at, ""] += weight * bool(self.outs[at][number])
            for kind, name, amount in _costs(self.people[self.cast[at]], self.people[number]):
                totals[kind, at, name] += weight * amount
        return totals


def _costs(before: Sheet, after: Sheet) -> Iterator[tuple[str, str, int]]:
    for key, stat in before.STATS.items():
        if stat.kind == "number":
            yield "stat", stat.name, getattr(after, key) - getattr(before, key)
        elif stat.kind == "flag" and getattr(after, key) and not getattr(before, key):
            yield "condition", stat.name, 1
    held, now = ({who.CONDITIONS[case] for case in who.conditions} for who in (before, after))
    yield from (("condition", name, 1) for name in now - held)
    had, has = (
        Counter(item.name for item in who.carried() if not item.broken) for who in (before, after)
    )
    yield from (("lost", name, 1) for name in had - has)
    yield "any lost", "", int(bool(had - has))
    for sign, who in ((1, after), (-1, before)):
        kept = {item.name for item in after.carried()}
        yield from (
            ("marks", item.name, sign * item.marked) for item in who.carried() if item.name in kept
        )
