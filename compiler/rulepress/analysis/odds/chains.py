"""Where chance leads, when states lead to each other again and again."""

from collections.abc import Mapping
from fractions import Fraction
from math import gcd, lcm

from rulepress import limits
from rulepress.analysis.odds.ways import TooLarge
from rulepress.graphs import circles

# For each state, the weight of each next one. 0 is the start, and those below 0 are ends.
Links = list[dict[int, int]]
Ratio = tuple[int, int]  # a fraction as two whole numbers, which is far quicker
LONG_NUMBER = 500  # bits, past which the time of a sum goes with the square of its length
STEPS_IN_A_FOLD = 6  # in the time that they take


def _added(ratios: list[Ratio]) -> Ratio:
    whole = lcm(*{of for _, of in ratios})
    part = sum([part * (whole // of) for part, of in ratios])
    common = gcd(part, whole)
    return part // common, whole // common


class Flow:
    """Follows chance from the start to the ends."""

    def __init__(self, links: Links) -> None:
        self.links = links
        self.trapped = Fraction(0)  # the chance of never coming to an end
        # How often, on average, a link of weight 1 is followed from each state outside the traps.
        self._rates: dict[int, Ratio] = {}
        self._arriving: dict[int, list[Ratio]] = {0: [(1, 1)]}
        self._work = 0
        for circle in circles(links):
            if len(circle) == 1:
                self._through_one(circle[0])
            else:
                self._through_circle(circle)
        self.ends = {end: Fraction(*_added(ratios)) for end, ratios in self._arriving.items()}

    def mean(self, weights: Mapping[int, int]) -> Fraction:
        """How often a thing happens, given its weight in each state."""
        rates = ((self._rates[at], weight) for at, weight in weights.items() if at in self._rates)
        return Fraction(*_added([(part * weight, of) for (part, of), weight in rates]))

    def _spend(self, steps: int, denominator: int) -> None:
        self._work += steps * (1 + denominator.bit_length() // LONG_NUMBER) ** 2
        if self._work > limits.SOLVING_WORK:
            raise TooLarge("the characters' states lead to each other in too many ways")

    def _through_one(self, state: int) -> None:
        part, of = _added(self._arriving.pop(state))
        row = self.links[state]
        if leaving := sum(row.values()) - row.get(state, 0):
            self._pass_on(state, (part, of * leaving), {state})
        else:
            self.trapped += Fraction(part, of)

    def _through_circle(self, circle: list[int]) -> None:
        inside = set(circle)
        entering = {state: Fraction(*_added(self._arriving.pop(state, []))) for state in circle}
        if all(to in inside for state in circle for to in self.links[state]):
            self.trapped += sum(entering.values())
            return
        for state, rate in self._rates_within(entering).items():
            self._pass_on(state, rate.as_integer_ratio(), inside)

    def _pass_on(self, state: int, rate: Ratio, inside: set[int]) -> None:
        part, of = self._rates[state] = rate
        self._spend(len(self.links[state]), of)
        for to, weight in self.links[state].items():
            if to not in inside:
                self._arriving.setdefault(to, []).append((part * weight, of))

    def _rates_within(self, entering: dict[int, Fraction]) -> dict[int, Fraction]:
        """Of states that all lead to each other. Each in turn is folded into the rest."""
        rows = {
            state: {to: Fraction(n) for to, n in self.links[state].items() if to in entering}
            for state in entering
        }
        sources: dict[int, set[int]] = {state: set() for state in rows}
        for state, row in rows.items():
            for to in row:
                sources[to].add(state)
        folded = []
        for state in sorted(rows, key=lambda state: len(rows[state]) * len(sources[state])):
            row = rows.pop(state)
            leaving = sum(self.links[state].values()) - row.pop(state, Fraction(0))
            inward = {each: rows[each].pop(state) / leaving for each in sources[state] - {state}}
            own = entering[state] / leaving
            folded.append((state, own, inward))
            for to, weight in row.items():
                sources[to].discard(state)
                sources[to].update(inward)
                entering[to] += own * weight
                for source, share in inward.items():
                    rows[source][to] = rows[source].get(to, 0) + share * weight
            longest = max(each.denominator for each in (own, *inward.values()))
            self._spend(STEPS_IN_A_FOLD * (len(row) + 1) * (len(inward) + 1), longest)
        rates: dict[int, Fraction] = {}
        for state, own, inward in reversed(folded):
            rates[state] = sum((rates[source] * share for source, share in inward.items()), own)
        return rates
