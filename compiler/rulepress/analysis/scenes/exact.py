"""A scene's exact odds, by finding every state that it can be in."""

from collections import Counter
from fractions import Fraction
from math import lcm

from rulepress import limits
from rulepress.analysis.odds.chains import Flow, Links
from rulepress.analysis.odds.ways import TooLarge
from rulepress.analysis.scenes.stage import NO_ONE, Stage, Up
from rulepress.analysis.scenes.totals import ENDLESS, Ending, Totals, totals_of

Cast = tuple[int, ...]
WORK_OF_A_STATE = 2  # besides that of its links


class _Explorer:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.states: list[tuple[Up, int, Cast, int]] = []  # with the decks, and who is out
        self.endings: list[Ending] = []
        self.numbers: dict[object, int] = {}
        self.links: Links = []
        # The weight with which each state leads to a new round, and to each refusal.
        self.new_rounds: Counter[int] = Counter()
        self.refusals: dict[str, Counter[int]] = {}

    def number(self, up: Up | str, decks: int, cast: Cast, out: int) -> int:
        if isinstance(up, str):
            if (ending := (up, cast)) not in self.numbers:
                self.endings.append(Ending(up, out, cast))
                self.numbers[ending] = -len(self.endings)
            return self.numbers[ending]
        number = self.numbers.setdefault((up.at, up.round, decks, cast), len(self.states))
        if number == len(self.states):
            self.states.append((up, decks, cast, out))
        return number

    def _row(self, here: int) -> dict[int, int]:
        stage, outs = self.stage, self.stage.outs
        up, decks, cast, out = self.states[here]
        at, row = up.at, dict[int, int]()
        aims = {}
        for target in up.targets or stage.targets(at, cast, out):
            foe = NO_ONE if target == NO_ONE else cast[target]
            aims[target] = stage.ways[up.act, cast[at], foe, decks]
        whole = lcm(*[ways.whole for ways in aims.values()])
        changed = list(cast)
        for target, ways in aims.items():
            scale = whole // ways.whole
            for (hero, foe, now_decks, refusal), weight in ways.weights.items():
                changed[at], now_out = hero, out | outs[at][hero]
                if target != NO_ONE:
                    changed[target], now_out = foe, now_out | outs[target][foe]
                following = up.following[now_out]
                to = self.number(following, now_decks, tuple(changed), now_out)
                row[to] = row.get(to, 0) + weight * scale
                if isinstance(following, Up) and following.begins_round:
                    self.new_rounds[here] += weight * scale
                if refusal:
                    self.refusals.setdefault(refusal, Counter())[here] += weight * scale
            changed[target] = cast[target]
        return row

    def explore(self) -> None:
        stage, work = self.stage, 0
        old_people, old_turns = max(0, len(stage.people) - len(stage.cast)), len(stage.ways)
        while len(self.links) < len(self.states):
            self.links.append(row := self._row(len(self.links)))
            work += len(row) + WORK_OF_A_STATE
            # Each way that a character can be will need at least one turn worked out.
            events, turns = stage.branches.events, max(1, len(stage.ways) - old_turns)
            expected = events * (len(stage.people) - old_people) // turns
            if work + max(events, expected) > limits.SCENE_WORK:
                raise TooLarge("the scene can go in too many ways")


def exactly(stage: Stage) -> tuple[Totals, int]:
    """The totals, as whole numbers, and the whole that they are parts of."""
    stage.branches.allow(limits.SCENE_WORK)
    explorer = _Explorer(stage)
    if explorer.number(stage.first_up(), 0, stage.cast, stage.out(stage.cast)) < 0:
        return totals_of(stage, {explorer.endings[0]: 1}), 1
    explorer.explore()
    flow = Flow(explorer.links)
    means: dict[tuple[str, ...], Fraction] = {
        ("band", ENDLESS): flow.trapped,
        ("rounds",): 1 + flow.mean(explorer.new_rounds),
        **{("refused", why): flow.mean(weights) for why, weights in explorer.refusals.items()},
    }
    whole = lcm(*(p.denominator for p in (*flow.ends.values(), *means.values())))
    endings = {
        explorer.endings[-end - 1]: p.numerator * (whole // p.denominator)
        for end, p in flow.ends.items()
    }
    totals = totals_of(stage, endings)
    totals.update({key: int(mean * whole) for key, mean in means.items()})
    return totals, whole
