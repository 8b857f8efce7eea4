"""The nearest single change that would make a scene meet its aim."""

import math
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from rulepress.analysis.odds.reads import needs_of, reads_of
from rulepress.analysis.progress import in_steps
from rulepress.analysis.scenes.odds import Report, chance_of, sampled_odds, scene_odds
from rulepress.analysis.scenes.stage import Stage
from rulepress.analysis.scenes.totals import ENDLESS
from rulepress.analysis.scenes.turns import Turns
from rulepress.engine.compiling import tweaked
from rulepress.engine.rules import Rules
from rulepress.language.link.functions import SIZES
from rulepress.language.link.tweaks import COUNT
from rulepress.language.model.scenes import Scene
from rulepress.language.model.values import Kind
from rulepress.problems import Mistake

FURTHEST = 8  # steps from a number as it is
# Changes are sifted by so many plays, before one is worked out in full.
GLANCE, LOOK = 200, 1_000
DOUBT = 3  # standard errors, so that chance hardly ever sifts out a change that works
DOING = "Looking for a change"


class Knob(NamedTuple):
    """A number, and the values that it could take in one direction, nearest first."""

    entry: str
    field: str
    now: object
    values: list[object]

    @property
    def path(self) -> str:
        return f"{self.entry}.{self.field}"


class Mend(NamedTuple):
    knob: Knob
    value: object
    odds: Report


class _Look(NamedTuple):
    """A small sample, and the sides that miss their aims in it beyond doubt."""

    odds: Report
    too_low: set[str]
    too_high: set[str]


def _points(report: Report, side: str) -> float:
    return 100 * float(chance_of(report, side))


def _slack(points: float, plays: int) -> float:
    """How far a sample of such a chance may stray from it. One play may always go either way."""
    return DOUBT * math.sqrt(points * (100 - points) / plays) + 100 / plays


def miss(scene: Scene, report: Report) -> float:
    """By how many points the aims are missed in all."""
    return sum(
        max(0, aim.low - _points(report, side), _points(report, side) - aim.high)
        for side, aim in scene.aims.items()
    )


def _both_ways(entry: str, field: str, now: int, low: float, high: float) -> Iterator[Knob]:
    steps = range(1, FURTHEST + 1)
    yield Knob(entry, field, now, [now - n for n in steps if now - n >= low])
    yield Knob(entry, field, now, [now + n for n in steps if now + n <= high])


def _knobs(rules: Rules, scene: Scene) -> Iterator[Knob]:
    read = reads_of(rules).of(*needs_of((scene.members, scene.judge)))
    stats = [stat for stat in rules.game.stats.values() if stat.name in read and not stat.formula]
    numbers = {member.entry: member.number for member in reversed(scene.members)}
    for entry in numbers:
        who = rules.entry(entry)
        for stat in stats:
            now = rules.attribute(who, stat.name)
            if stat.kind is Kind.NUMBER:
                low, high = stat.limits
                # Nobody means armor to go below nothing.
                yield from _both_ways(entry, stat.name, now, max(low, min(0, now)), high)
            elif stat.kind in (Kind.DIE, Kind.DICE) and isinstance(now, int):
                yield Knob(entry, stat.name, f"d{now}", [f"d{n}" for n in SIZES[::-1] if n < now])
                yield Knob(entry, stat.name, f"d{now}", [f"d{n}" for n in SIZES if n > now])
    for entry, number in numbers.items():
        yield from _both_ways(entry, COUNT, number, 1, number + FURTHEST)


class _Search:
    def __init__(self, rules: Rules, scene: Scene, report: Report) -> None:
        self.rules, self.scene = rules, scene
        self.played = rules.module.SCENES[scene.name]
        self.turns = Turns(Stage(rules, self.played))  # shared, since most turns come again
        self.aims = scene.aims
        self.too_low = {side for side, aim in self.aims.items() if _points(report, side) < aim.low}
        self.too_high = {
            side for side, aim in self.aims.items() if _points(report, side) > aim.high
        }

    def _with_count(self, entry: str, number: int) -> Turns:
        members = self.played.members
        first = next(at for at, each in enumerate(members) if each.entry == entry)
        now = next(each.number for each in self.scene.members if each.entry == entry)
        played = copy(self.played)
        played.members = members[:first] + (members[first],) * number + members[first + now :]
        return Turns(Stage(self.rules, played))

    def look(self, knob: Knob, value: object, plays: int) -> _Look | None:
        """Nothing, if the rules cannot be played so."""
        try:
            with self.rules.playing():
                if knob.field == COUNT and isinstance(value, int):
                    turns = self._with_count(knob.entry, value)
                else:
                    turns = self.turns
                    turns.stage.recast(
                        knob.entry, self.rules.entry(knob.entry, {knob.field: value})
                    )
                odds = sampled_odds(turns, plays)
        except Mistake:
            return None
        look = _Look(odds, set(), set())
        for side, (low, high) in self.aims.items():
            if _points(odds, side) < low - _slack(low, plays):
                look.too_low.add(side)
            elif _points(odds, side) > high + _slack(high, plays):
                look.too_high.add(side)
        return look

    def may_reach(self, knob: Knob) -> bool:
        """Whether it takes the odds as far as the aim, when it is turned all the way."""
        look = self.look(knob, knob.values[-1], GLANCE)
        if look is None or chance_of(look.odds, ENDLESS):  # which says nothing of a smaller change
            return True
        return not (look.too_low & self.too_low or look.too_high & self.too_high)

    def overshoots(self, look: _Look) -> bool:
        return bool(look.too_high & self.too_low or look.too_low & self.too_high)

    def confirmed(self, knob: Knob, value: object) -> Mend | None:
        name = self.scene.name
        try:
            odds = scene_odds(tweaked(self.rules, {knob.path: value}, name), name)
        except Mistake:
            return None
        return None if miss(self.scene, odds) else Mend(knob, value, odds)


def nearest_mend(rules: Rules, scene: Scene, report: Report) -> Mend | None:
    """More or fewer members is the bluntest change, so it is the last resort."""
    search = _Search(rules, scene, report)
    every = [knob for knob in _knobs(rules, scene) if knob.values]
    stats = [knob for knob in every if knob.field != COUNT]
    counts = [knob for knob in every if knob.field == COUNT]
    return _nearest(search, stats) or _nearest(search, counts)


def _nearest(search: _Search, every: list[Knob]) -> Mend | None:
    """Each number that can reach the aim goes a step further at a time."""
    knobs = [knob for knob in in_steps(every, "Trying each number") if search.may_reach(knob)]
    for step in in_steps(range(FURTHEST), DOING):
        near, going = [], []
        for knob in in_steps(knobs, DOING):
            if (look := search.look(knob, knob.values[step], LOOK)) is None:
                continue
            if not (look.too_low or look.too_high):
                near.append((miss(search.scene, look.odds), knob))
            if step + 1 < len(knob.values) and not search.overshoots(look):
                going.append(knob)
        for _, knob in sorted(near, key=lambda each: each[0]):
            if mend := search.confirmed(knob, knob.values[step]):
                return mend
        knobs = going
    return None
