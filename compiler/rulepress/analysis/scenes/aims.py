"""Whether a scene meets its designer's aim, and the nearest single change that would."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from rulepress.analysis.odds.reads import needs_of, reads_of
from rulepress.analysis.scenes.odds import Report, about, chance_of, quick_look, scene_odds
from rulepress.analysis.scenes.stage import Stage
from rulepress.engine.compiling import tweaked
from rulepress.engine.rules import Rules
from rulepress.language.link.functions import SIZES
from rulepress.language.link.tweaks import COUNT
from rulepress.language.model.scenes import Scene
from rulepress.language.model.values import Kind
from rulepress.problems import Mistake
from rulepress.words import label

FURTHEST = 8  # steps from a number as it is
PATIENCE = 3  # steps that bring it no nearer, as one more hit point may not
QUICK_LOOK = 1_600  # plays, by which changes are sifted before one is worked out in full


class Knob(NamedTuple):
    """A number, and the values that it could take in one direction."""

    path: str
    now: object
    values: list[object]


def miss(scene: Scene, report: Report) -> float:
    """By how many points the aims are missed in all."""
    chances = ((100 * float(chance_of(report, side)), aim) for side, aim in scene.aims.items())
    return sum(max(0, aim.low - chance, chance - aim.high) for chance, aim in chances)


def _knobs(rules: Rules, scene: Scene) -> Iterator[Knob]:
    read = reads_of(rules).of(*needs_of((scene.members, scene.judge)))
    steps = range(1, FURTHEST + 1)
    for entry in dict.fromkeys(member.entry for member in scene.members[::-1]):
        who = rules.entry(entry)
        for name, stat in rules.game.stats.items():
            if name not in read or stat.formula:
                continue
            now, path = rules.attribute(who, name), f"{entry}.{name}"
            if stat.kind is Kind.NUMBER:
                low = max(stat.limits[0], min(0, now))  # nobody means armor to go below nothing
                yield Knob(path, now, [now - n for n in steps if now - n >= low])
                yield Knob(path, now, [now + n for n in steps if now + n <= stat.limits[1]])
            elif stat.kind in (Kind.DIE, Kind.DICE) and isinstance(now, int):
                yield Knob(path, f"d{now}", [f"d{n}" for n in SIZES[::-1] if n < now])
                yield Knob(path, f"d{now}", [f"d{n}" for n in SIZES if n > now])
    for member in scene.members[::-1]:  # last, since it is the bluntest
        path, now = f"{member.entry}.{COUNT}", member.number
        yield Knob(path, now, [now - n for n in steps if now > n])
        yield Knob(path, now, [now + n for n in steps])


class _Looks:
    """Quick odds for changes. They share one stage, on which most turns are known already."""

    def __init__(self, rules: Rules, scene: Scene, is_exact: bool) -> None:
        self.rules, self.scene, self.is_exact = rules, scene, is_exact
        self.stage = Stage(rules, scene.name)

    def missed(self, path: str, value: object) -> tuple[float, float]:
        """By how many points, and how far that may be off."""
        entry, _, field = path.rpartition(".")
        if field == COUNT:
            stage = Stage(tweaked(self.rules, {path: value}, self.scene.name), self.scene.name)
        else:
            (stage := self.stage).recast(entry, self.rules.entry(entry, {field: value}))
        with self.rules.playing():
            look = quick_look(stage, QUICK_LOOK, self.is_exact)
        return miss(self.scene, look), 100 * look.get("margin", 0)


def nearest_change(rules: Rules, scene: Scene, report: Report) -> Report | None:
    """Each number goes a step further at a time, for as long as it is getting nearer."""
    looks = _Looks(rules, scene, report["exact"])
    going = [(knob, miss(scene, report), 0) for knob in _knobs(rules, scene)]
    for step in range(FURTHEST):
        near, still_going = [], []
        for knob, best, idle in going:
            with suppress(Mistake, IndexError):
                missed, slack = looks.missed(knob.path, knob.values[step])
                idle = 0 if missed < best - slack / 2 else idle + 1
                if missed <= slack:
                    near.append((missed, knob))
                if missed <= best + slack and idle < PATIENCE:
                    still_going.append((knob, min(missed, best), idle))
        for _, knob in sorted(near, key=lambda each: each[0]):
            changed = tweaked(rules, {knob.path: (value := knob.values[step])}, scene.name)
            if not miss(scene, found := scene_odds(changed, scene.name)):
                return {"setting": knob.path, "from": knob.now, "to": value, "odds": found}
        going = still_going
    return None


def verdict(rules: Rules, scene: Scene, report: Report) -> Report:
    """With `text`, which says it all in a sentence or two."""
    say = rules.game.say

    def chances(found: Report) -> str:
        return say.all_of(f"{side} {say.percent(about(found, side))}" for side in scene.aims)

    aims = say.all_of(f"{side} {aim.low}–{aim.high}%" for side, aim in scene.aims.items())
    if not miss(scene, report):
        return {
            "met": True,
            "text": say("It meets its aim of {aims}: {odds}.", aims=aims, odds=chances(report)),
        }
    text = say("It misses its aim of {aims}: {odds}.", aims=aims, odds=chances(report))
    if (change := nearest_change(rules, scene, report)) is None:
        return {
            "met": False,
            "text": f"{text} {say('No single change to a member would meet it.')}",
        }
    entry, _, field = change["setting"].rpartition(".")
    what = say("{owner}’s {thing}", owner=entry, thing=field)
    advice = say(
        "Changing {what} from {before} to {after} would give {odds}.",
        what=say("the number of {things}", things=label(entry)) if field == COUNT else what,
        before=change["from"],
        after=change["to"],
        odds=chances(change.pop("odds")),
    )
    return {"met": False, "change": change, "text": f"{text} {advice}"}
