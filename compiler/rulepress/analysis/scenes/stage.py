"""A scene as states that are only numbers. The module takes each turn; here it is remembered."""

from collections import Counter
from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from rulepress.analysis.odds.branches import Branches, Playable
from rulepress.analysis.odds.chances import Tally
from rulepress.analysis.odds.unread import Unread
from rulepress.runtime.chance import Dice
from rulepress.runtime.scenes import Scene
from rulepress.runtime.sheet import Sheet

NO_ONE = -1
State = tuple[int, int, int, tuple[int, ...]]  # who acts, the round, the decks, and each member
Bout = tuple[Hashable, int, int, int]  # what is done, by whom, to whom, and the decks
After = tuple[int, int, int, str]  # those two, the decks, and why it was refused if it was
Totals = Counter[tuple[Any, ...]]


class Ending(NamedTuple):
    band: str
    cast: tuple[int, ...]


class Stage:
    def __init__(self, rules: Playable, name: str) -> None:
        self.rules = rules
        self.scene: Scene = rules.module.SCENES[name]
        self.members = self.scene.members
        self._numbers: dict[Hashable, int] = {}
        self.people: list[Sheet] = []  # one for each way that a character has been
        self._decks: list[dict[str, tuple[int, ...]]] = [{}]
        self._out: list[dict[int, bool]] = [{} for _ in self.members]
        self._next: dict[Hashable, tuple[int, int] | str] = {}
        self._targets: dict[Hashable, list[int]] = {}
        self._ways: dict[Bout, dict[After, Fraction]] = {}
        self.cast = tuple(map(self._number, self.scene.cast()))
        self._pair = [self._copy(self.people[0]) for _ in range(2)]
        self.branches = Branches(rules, self._pair)

    @staticmethod
    def _copy(who: Sheet) -> Sheet:
        copy = object.__new__(type(who))
        copy.__dict__ = vars(who).copy()
        return copy

    def _number(self, who: Sheet) -> int:
        fields = vars(who)
        for key, value in fields.items():
            if type(value) is Unread:
                fields[key] = value.settled()
        if (number := self._numbers.setdefault(tuple(fields.values()), len(self.people))) == len(
            self.people
        ):
            self.people.append(self._copy(who))
        return number

    def is_out(self, at: int, number: int) -> bool:
        if number not in (known := self._out[at]):
            known[number] = bool(self.members[at].is_out(self.people[number]))
        return known[number]

    def out(self, cast: tuple[int, ...]) -> tuple[bool, ...]:
        return tuple([self.is_out(at, number) for at, number in enumerate(cast)])

    def next_up(self, last: int, round_: int, out: tuple[bool, ...]) -> tuple[int, int] | str:
        """Without a limit on rounds, every round is the first, and a new one is the second."""
        if (key := (last, round_, out)) not in self._next:
            self._next[key] = self.scene.next_up(last, round_, out)
        return self._next[key]

    def targets(self, at: int, cast: tuple[int, ...], out: tuple[bool, ...]) -> list[int]:
        key = (at, cast if self.members[at].target == "weakest" else out)
        if key not in self._targets:
            people = [self.people[number] for number in cast]
            self._targets[key] = self.scene.targets(at, people, out) or [NO_ONE]
        return self._targets[key]

    def bout(self, state: State, target: int) -> Bout:
        at, _, decks, cast = state
        return self.members[at].act, cast[at], NO_ONE if target == NO_ONE else cast[target], decks

    def following(
        self, state: State, out: tuple[bool, ...], target: int, after: After
    ) -> tuple[State | Ending, bool]:
        """What comes next, and whether that begins a round."""
        at, round_, _, cast = state
        changed, now_out = list(cast), list(out)
        changed[at], now_out[at] = after[0], self.is_out(at, after[0])
        if target != NO_ONE:
            changed[target], now_out[target] = after[1], self.is_out(target, after[1])
        up = self.next_up(at, round_, tuple(now_out))
        if isinstance(up, str):
            return Ending(up, tuple(changed)), False
        return (up[0], up[1] if self.scene.rounds else 1, after[2], tuple(changed)), up[1] > round_

    def start(self) -> State | Ending:
        up = self.next_up(0, 0, self.out(self.cast))
        return Ending(up, self.cast) if isinstance(up, str) else (*up, 0, self.cast)

    def _set(self, bout: Bout, dice: Dice) -> None:
        for who, number in zip(self._pair, bout[1:3], strict=True):
            who.__dict__ = vars(self.people[number]).copy()
        dice.drawn = self._decks[bout[3]]

    def _take(self, at: int, bout: Bout, dice: Dice) -> tuple[After, int]:
        hero, foe = self._pair
        is_alone = bout[2] == NO_ONE
        turn, refusal = self.scene.take_turn(
            at, hero, None if is_alone else foe, dice, self.scene.policy
        )
        decks = bout[3]
        if dice.drawn is not self._decks[decks]:
            key = tuple(sorted(dice.drawn.items()))
            if (decks := self._numbers.setdefault(("decks", key), len(self._decks))) == len(
                self._decks
            ):
                self._decks.append(dice.drawn)
        return (self._number(hero), NO_ONE if is_alone else self._number(foe), decks, refusal), len(
            turn.log
        )

    def play(self, at: int, bout: Bout, dice: Dice) -> After:
        self._set(bout, dice)
        return self._take(at, bout, dice)[0]

    def ways(self, at: int, bout: Bout) -> dict[After, Fraction]:
        """Every way that one turn can go."""
        if bout not in self._ways:
            self._set(bout, dice := self.branches)

            def play() -> After:
                after, events = self._take(at, bout, dice)
                dice.spend(events + 2)
                return after

            self._ways[bout] = Tally.of(dice.every(play))
        return self._ways[bout]

    def totals(self, endings: dict[Ending, int]) -> Totals:
        """All that is told of a scene, each as a sum over these endings and their weights."""
        totals: Totals = Counter()
        ended_as: Counter[tuple[int, int]] = Counter()
        standing: Counter[tuple[bool, ...]] = Counter()
        for (band, cast), weight in endings.items():
            totals["band", band] += weight
            standing[self.out(cast)] += weight
            for each in enumerate(cast):
                ended_as[each] += weight
        for out, weight in standing.items():
            for side in self.scene.sides:
                left = sum(m.side == side and not o for m, o in zip(self.members, out, strict=True))
                totals["left", side, left] += weight
        for (at, number), weight in ended_as.items():
            totals["out", at, ""] += weight * self.is_out(at, number)
            for kind, name, amount in _costs(self.people[self.cast[at]], self.people[number]):
                totals[kind, at, name] += weight * amount
        return totals


def _costs(before: Sheet, after: Sheet) -> Iterator[tuple[str, str, int]]:
    for key, stat in before.STATS.items():
        if stat.kind == "number":
            yield "stat", stat.name, getattr(after, key) - getattr(before, key)
        elif stat.kind == "flag" and getattr(after, key) and not getattr(before, key):
            yield "condition", stat.name, 1
    held = ({who.CONDITIONS[case] for case in who.conditions} for who in (after, before))
    yield from (("condition", name, 1) for name in sorted(next(held) - next(held)))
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
