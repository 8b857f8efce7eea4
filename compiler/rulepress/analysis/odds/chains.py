"""Where chance leads, when states lead to each other again and again."""

from fractions import Fraction
from math import lcm
from typing import NamedTuple

from rulepress import limits
from rulepress.analysis.odds.ways import TooLarge
from rulepress.graphs import circles

# For each state, the chance of each next one. 0 is the start, and those below 0 are ends.
Links = list[dict[int, Fraction]]
_Shares = list[tuple[int, int]]  # fractions that are yet to be added, which is quicker all at once


class Flow(NamedTuple):
    visits: dict[int, Fraction]  # how often each state comes up on average, but for those in traps
    ends: dict[int, Fraction]
    trapped: Fraction  # the chance of never coming to an end


def added(shares: _Shares) -> Fraction:
    whole = lcm(*[of for _, of in shares])
    return Fraction(sum([part * (whole // of) for part, of in shares]), whole)


class _Flowing:
    def __init__(self, links: Links) -> None:
        self.links, self.work = links, 0

    def _spend(self, steps: int, number: Fraction) -> None:
        self.work += steps * (1 + number.denominator.bit_length() // 500) ** 2
        if self.work > limits.SOLVING_WORK:
            raise TooLarge("the characters' states lead to each other in too many ways")

    def flow(self) -> Flow:
        links = self.links
        arriving: dict[int, _Shares] = {0: [(1, 1)]}
        visits: dict[int, Fraction] = {}
        trapped = Fraction(0)
        for circle in circles(links):
            inside = set(circle)
            entering = {state: added(arriving.pop(state, [])) for state in circle}
            if all(to in inside for state in circle for to in links[state]):
                trapped += sum(entering.values())
                continue
            if circle[1:]:
                visits |= self._within(entering)
            elif stays := links[circle[0]].get(circle[0]):
                visits[circle[0]] = entering[circle[0]] / (1 - stays)
            else:
                visits |= entering
            for state in circle:
                self._spend(len(links[state]), visits[state])
                part, of = visits[state].as_integer_ratio()
                for to, p in links[state].items():
                    if to not in inside:
                        arriving.setdefault(to, []).append((part * p.numerator, of * p.denominator))
        return Flow(visits, {end: added(shares) for end, shares in arriving.items()}, trapped)

    def _within(self, entering: dict[int, Fraction]) -> dict[int, Fraction]:
        """The visits to states that all lead to each other. Each is folded into the rest."""
        rows = {
            state: {to: p for to, p in self.links[state].items() if to in entering}
            for state in entering
        }
        sources: dict[int, set[int]] = {state: set() for state in rows}
        for state, row in rows.items():
            for to in row:
                sources[to].add(state)
        folded = []
        for state in sorted(rows, key=lambda state: len(rows[state]) * len(sources[state])):
            row = rows.pop(state)
            leaves = 1 - row.pop(state, Fraction(0))
            inward = {
                source: rows[source].pop(state) / leaves for source in sources[state] - {state}
            }
            own = entering[state] / leaves
            folded.append((state, own, inward))
            for to, p in row.items():
                sources[to].discard(state)
                sources[to].update(inward)
                entering[to] += own * p
                for source, share in inward.items():
                    rows[source][to] = rows[source].get(to, 0) + share * p
            self._spend(
                6 * (len(row) + 1) * (len(inward) + 1),
                max([own, *inward.values()], key=lambda p: p.denominator),
            )
        visits: dict[int, Fraction] = {}
        for state, own, inward in folded[::-1]:
            visits[state] = sum((visits[source] * share for source, share in inward.items()), own)
        return visits


def flow(links: Links) -> Flow:
    return _Flowing(links).flow()
