"""A scene's exact odds, by finding every state that it can be in."""

from fractions import Fraction
from math import lcm
from typing import NamedTuple

from rulepress import limits
from rulepress.analysis.odds.chains import Links, added, flow
from rulepress.analysis.odds.ways import TooLarge
from rulepress.analysis.scenes.stage import ENDLESS, NO_ONE, Stage, Tallies, Totals

# Who acts, the round, the decks, and each member. Without a limit, every round is the first.
State = tuple[int, int, int, tuple[int, ...]]


class Ending(NamedTuple):
    band: str
    out: int
    cast: tuple[int, ...]


class _Explorer:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.states: list[
            tuple[State, int, list[int]]
        ] = []  # each with who is out, and its targets
        self.endings: list[Ending] = []
        self.numbers: dict[State | Ending, int] = {}
        self.links: Links = []
        # For rounds and refusals: each state that can lead to one, and the chance that it does.
        self.counted: dict[tuple[str, ...], list[tuple[int, Fraction]]] = {}

    def arrive(
        self, last: int, round_: int, decks: int, cast: tuple[int, ...], out: int
    ) -> tuple[int, bool]:
        """The number of whatever follows that turn, and whether it begins a round."""
        up = self.stage.ups[last, round_, out]
        if isinstance(up, str):
            if (ending := Ending(up, out, cast)) not in self.numbers:
                self.endings.append(ending)
                self.numbers[ending] = -len(self.endings)
            return self.numbers[ending], False
        state = up[0], up[1] if self.stage.scene.rounds else 1, decks, cast
        if (number := self.numbers.setdefault(state, len(self.states))) == len(self.states):
            self.states.append((state, out, up[2]))
        return number, up[1] > round_

    def explore(self) -> None:
        stage, work = self.stage, 0
        people, turns = len(stage.people) - len(stage.cast), len(stage.worked_out)
        for here, ((at, round_, decks, cast), out, targets) in enumerate(self.states):
            targets = targets or stage.targets(at, cast, out)
            self.links.append(row := dict[int, Fraction]())
            for target in targets:
                bout = stage.acts[at], cast[at], NO_ONE if target == NO_ONE else cast[target], decks
                for (hero, foe, now_decks, refusal), p in stage.ways(at, bout).items():
                    changed, now_out = list(cast), out | stage.outs[at][hero]
                    changed[at] = hero
                    if target != NO_ONE:
                        changed[target], now_out = foe, now_out | stage.outs[target][foe]
                    to, is_new_round = self.arrive(at, round_, now_decks, tuple(changed), now_out)
                    p = p / len(targets) if targets[1:] else p
                    row[to] = row[to] + p if to in row else p
                    if is_new_round:
                        self.counted.setdefault(("rounds",), []).append((here, p))
                    if refusal:
                        self.counted.setdefault(("refused", refusal), []).append((here, p))
            work += len(row) + 2
            # Each way that a character can be will need at least one turn worked out.
            new_turns = max(1, len(stage.worked_out) - turns)
            to_come = stage.branches.events * (len(stage.people) - max(0, people)) // new_turns
            if work + max(stage.branches.events, to_come) > limits.SCENE_WORK:
                raise TooLarge("the scene can go in too many ways")


def exactly(stage: Stage) -> tuple[Totals, int]:
    """The totals, as whole numbers, and the whole that they are parts of."""
    explorer, tallies = _Explorer(stage), Tallies()
    if explorer.arrive(0, 0, 0, stage.cast, stage.out(stage.cast))[0] < 0:
        tallies.add(*explorer.endings[0], 1)
        return stage.totals(tallies), 1
    explorer.explore()
    visits, ends, trapped = flow(explorer.links)
    means: dict[tuple[str, ...], Fraction] = {("band", ENDLESS): trapped, ("rounds",): Fraction(1)}
    for key, shares in explorer.counted.items():
        each = ((visits[state], p) for state, p in shares if state in visits)
        mean = added([(v.numerator * p.numerator, v.denominator * p.denominator) for v, p in each])
        means[key] = means.get(key, 0) + mean
    whole = lcm(*(p.denominator for p in (*ends.values(), *means.values())))
    for end, p in ends.items():
        tallies.add(*explorer.endings[-end - 1], p.numerator * (whole // p.denominator))
    tallies.counts.update({key: int(mean * whole) for key, mean in means.items()})
    return stage.totals(tallies), whole
