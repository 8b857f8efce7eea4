"""A scene as states that are only numbers. The module takes each turn; here it is remembered."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple, TypeVar

from rulepress.analysis.odds.branches import Branches, Playable
from rulepress.analysis.odds.runs import Runs, weights_of
from rulepress.runtime.scenes import Scene
from rulepress.runtime.sheet import Sheet

NO_ONE = -1
EVENTS_AROUND_A_TURN = 2  # in the time that it takes to set one up
Bout = tuple[int, int, int, int]  # what is done, by whom, to whom, and the decks
After = tuple[int, int, int, str]  # those two, the decks, and why it was refused if it was
Key = TypeVar("Key")
Found = TypeVar("Found")


class WorkedOut(dict[Key, Found]):
    """Works out whatever it lacks."""

    def __init__(self, work: Callable[[Key], Found]) -> None:
        self.work = work

    def __missing__(self, key: Key) -> Found:
        self[key] = found = self.work(key)
        return found


class Up:
    """Whose turn it is. `following` has the next, or else the ending, under who is then out."""

    __slots__ = ("act", "at", "begins_round", "following", "round", "targets")

    def __init__(self, stage: "Stage", at: int, round_: int, begins_round: bool, out: int) -> None:
        self.at, self.act, self.begins_round = at, stage.acts[at], begins_round
        self.round = round_ if stage.scene.rounds else 1  # without a limit, all rounds are alike
        self.following = stage.following[at, self.round]
        is_settled = stage.members[at].target != "weakest"
        self.targets = stage.targets(at, stage.cast, out) if is_settled else []


class TurnWays(NamedTuple):
    weights: dict[After, int]
    whole: int


def _copied(who: Sheet) -> Sheet:
    twin = object.__new__(type(who))
    twin.__dict__ = vars(who).copy()
    return twin


def preferring(rules: Playable, name: str, options: Sequence[str]) -> Scene:
    """The module's scene, with these options taken before its own."""
    scene: Scene = copy(rules.module.SCENES[name])
    scene.prefers = (*options, *scene.prefers)
    return scene


class Stage:
    """A character is a number. Who is out is a number too, with a bit for each member."""

    def __init__(self, rules: Playable, scene: Scene) -> None:
        self.scene, self.members = scene, scene.members
        acts = [member.act for member in self.members]
        self.acts = [acts.index(act) for act in acts]  # the first member who does the same
        self.people: list[Sheet] = []  # one for each way that a character has been
        self._numbers: dict[Hashable, int] = {}
        self._decks: list[dict[str, tuple[int, ...]]] = [{}]
        self._deck_numbers: dict[Hashable, int] = {(): 0}
        self.outs = [WorkedOut(partial(self._out_bit, at)) for at in range(len(acts))]
        self.following = WorkedOut(self._following)  # by who acted last, and the round
        self.ways = WorkedOut(self._ways)  # that one turn can go
        self.cast = self._usual_cast = tuple(map(self._number, self.scene.cast()))
        self._hero, self._foe = _copied(self.people[0]), _copied(self.people[0])
        self.branches = Branches(rules, [self._hero, self._foe])

    def _number(self, who: Sheet) -> int:
        """No rule reads where a condition struck, or which came first."""
        fields = who.__dict__
        if who.conditions:
            fields = {**fields, "conditions": frozenset(map(who.CONDITIONS.get, who.conditions))}
        number = self._numbers.setdefault(tuple(fields.values()), len(self.people))
        if number == len(self.people):
            self.people.append(_copied(who))
        return number

    def recast(self, entry: str, who: Sheet) -> None:
        """The usual cast, with someone else for one entry."""
        self.cast = tuple(
            self._number(who) if member.entry == entry else usual
            for member, usual in zip(self.members, self._usual_cast, strict=True)
        )

    def _out_bit(self, at: int, number: int) -> int:
        return 1 << at if self.members[at].is_out(self.people[number]) else 0

    def out(self, cast: Sequence[int]) -> int:
        return sum([bits[number] for bits, number in zip(self.outs, cast, strict=True)])

    def out_flags(self, out: int) -> list[bool]:
        return [bool(out >> at & 1) for at in range(len(self.members))]

    def _following(self, turn: tuple[int, int]) -> WorkedOut[int, Up | str]:
        last, round_ = turn

        def next_up(out: int) -> Up | str:
            if isinstance(up := self.scene.next_up(last, round_, self.out_flags(out)), str):
                return up
            at, next_round = up
            return Up(self, at, next_round, next_round > round_, out)

        return WorkedOut(next_up)

    def first_up(self) -> Up | str:
        return self.following[0, 0][self.out(self.cast)]

    def targets(self, at: int, cast: Sequence[int], out: int) -> list[int]:
        people = [self.people[number] for number in cast[: len(self.members)]]
        return self.scene.targets(at, people, self.out_flags(out)) or [NO_ONE]

    def _set_up(self, bout: Bout, dice: Runs) -> None:
        _, hero, foe, decks = bout
        self._hero.__dict__ = self.people[hero].__dict__.copy()
        self._foe.__dict__ = self.people[foe].__dict__.copy()
        dice.drawn = self._decks[decks]

    def _take(self, bout: Bout, dice: Runs) -> After:
        act, hero, foe, decks = bout
        target = None if foe == NO_ONE else self._foe
        turn, refusal = self.scene.take_turn(act, self._hero, target, dice, self.scene.policy)
        dice.spend(len(turn.log) + EVENTS_AROUND_A_TURN)
        if not turn.changed:
            return hero, foe, decks, refusal
        if dice is self.branches:
            self.branches.settle()
        if self._hero.__dict__ != self.people[hero].__dict__:
            hero = self._number(self._hero)
        if target and target.__dict__ != self.people[foe].__dict__:
            foe = self._number(target)
        if dice.drawn is not self._decks[decks]:
            drawn = tuple(sorted(dice.drawn.items()))
            if (decks := self._deck_numbers.setdefault(drawn, len(self._decks))) == len(
                self._decks
            ):
                self._decks.append(dice.drawn)
        return hero, foe, decks, refusal

    def play(self, bout: Bout, dice: Runs) -> After:
        self._set_up(bout, dice)
        return self._take(bout, dice)

    def _ways(self, bout: Bout) -> TurnWays:
        self._set_up(bout, self.branches)
        return TurnWays(*weights_of(self.branches.every(partial(self._take, bout, self.branches))))
