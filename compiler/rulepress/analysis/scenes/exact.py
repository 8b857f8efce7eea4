"""A scene's exact odds, by finding every state that it can be in."""

from fractions import Fraction
from math import lcm

from rulepress import limits
from rulepress.analysis.odds.chains import Links, added, flow
from rulepress.analysis.odds.ways import TooLarge
from rulepress.analysis.scenes.stage import Ending, Stage, State, Totals

ENDLESS = "endless"


def exactly(stage: Stage) -> tuple[Totals, int]:
    """The totals, as whole numbers, and the whole that they are parts of."""
    if isinstance(start := stage.start(), Ending):
        return stage.totals({start: 1}), 1
    states, endings = [start], list[Ending]()
    numbers: dict[State | Ending, int] = {start: 0}
    links: Links = []
    counted: dict[tuple[str, ...], list[tuple[int, Fraction]]] = {}  # rounds and refusals
    work = 0
    for here, state in enumerate(states):
        out = stage.out(state[3])
        targets = stage.targets(state[0], state[3], out)
        links.append(row := dict[int, Fraction]())
        for target in targets:
            for after, p in stage.ways(state[0], stage.bout(state, target)).items():
                p = p / len(targets) if targets[1:] else p
                then, is_new_round = stage.following(state, out, target, after)
                if (to := numbers.get(then)) is None:
                    if isinstance(then, Ending):
                        endings.append(then)
                        to = numbers[then] = -len(endings)
                    else:
                        to = numbers[then] = len(states)
                        states.append(then)
                row[to] = row[to] + p if to in row else p
                if is_new_round:
                    counted.setdefault(("rounds",), []).append((here, p))
                if after[3]:
                    counted.setdefault(("refused", after[3]), []).append((here, p))
        work += len(row) + 2
        if work + stage.branches.events > limits.SCENE_WORK:
            raise TooLarge("the scene can go in too many ways")
    visits, ends, trapped = flow(links)
    means = {
        key: added(
            [
                (visits[n].numerator * p.numerator, visits[n].denominator * p.denominator)
                for n, p in shares
                if n in visits
            ]
        )
        for key, shares in counted.items()
    }
    means["rounds",] = means.get(("rounds",), 0) + Fraction(1)
    means["band", ENDLESS] = trapped
    whole = lcm(*(p.denominator for p in (*ends.values(), *means.values())))
    totals = stage.totals(
        {endings[-end - 1]: p.numerator * (whole // p.denominator) for end, p in ends.items()}
    )
    totals.update({key: int(mean * whole) for key, mean in means.items()})
    return totals, whole
