"""How long a character lasts, making one move again and again."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from rulepress import limits
from rulepress.analysis.odds.branches import TooLarge
from rulepress.analysis.odds.chances import Budget, Tally, branches
from rulepress.engine.rules import Call, Rules
from rulepress.problems import Mistake
from rulepress.runtime.records import Chooser
from rulepress.runtime.sheet import Sheet
from rulepress.words import formula_word

DONE = -1
MOST_SOLVING = 60_000
Links = list[dict[int, Fraction]]  # for each state, the chance of each next one; 0 is the start


class Attrition(NamedTuple):
    links: Links  # empty if the condition holds from the start
    mean: Fraction | None  # None if the condition may never be met
    ever: Fraction
    stuck: str = ""  # why the move can stop being possible

    def lasting(self, turns: int) -> list[Fraction]:
        """The chance that the condition is still unmet after 1, 2, ... turns."""
        scale = lcm(*(p.denominator for row in self.links for p in row.values()))
        weights = [{to: int(p * scale) for to, p in row.items()} for row in self.links]
        now, curve = {0: 1} if self.links else {}, []
        for turn in range(1, turns + 1):
            after: dict[int, int] = {}
            for state, weight in now.items():
                for to, share in weights[state].items():
                    if to != DONE:
                        after[to] = after.get(to, 0) + weight * share
            now = after
            curve.append(Fraction(sum(now.values()), scale**turn))
        return curve


def attrition(rules: Rules, call: Call, until: str, choose: Chooser | None = None) -> Attrition:
    met = rules.formula(until, "test")
    with rules.playing():
        if met(call.hero):
            return Attrition([], Fraction(0), Fraction(1))
        links, stuck = _explore(rules, call, until, met, choose)
    can_end = {DONE}
    sources: dict[int, list[int]] = {}
    for state, row in enumerate(links):
        for to in row:
            sources.setdefault(to, []).append(state)
    waiting = [DONE]
    while waiting:
        waiting += (fresh := set(sources.get(waiting.pop(), ())) - can_end)
        can_end |= fresh
    if len(can_end) > len(links):
        return Attrition(links, _solve(links, [Fraction(1)] * len(links)), Fraction(1))
    hopeful = [row if state in can_end else {} for state, row in enumerate(links)]
    ever = _solve(hopeful, [row.get(DONE, Fraction(0)) for row in hopeful])
    return Attrition(links, None, ever, stuck)


def _explore(
    rules: Rules, call: Call, until: str, met: Callable[[Sheet], object], choose: Chooser | None
) -> tuple[Links, str]:
    hero = call.hero
    people = [hero, *call.others.values()]
    # What no formula reads cannot change what happens next, so states that differ in it are one.
    read = rules.generated.context.read
    keys = [key for key, stat in hero.STATS.items() if formula_word(stat.name) in read]
    keys += hero.INVENTORIES
    conditions = {case for case, name in hero.CONDITIONS.items() if formula_word(name) in read}

    def state() -> Hashable:
        found: list[Hashable] = []
        for who in people:
            found += map(vars(who).__getitem__, keys)
            found.append(
                who.conditions and frozenset(conditions.intersection(who.conditions)) or ()
            )
        return tuple(found)

    numbers = {state(): 0}
    saved = [[vars(who).copy() for who in people]]
    links: Links = []
    budget, stuck = Budget(), ""
    try:
        for number, fields in enumerate(saved):
            for who, each in zip(people, fields, strict=True):
                who.__dict__ = each.copy()
            tally: Tally[int] = Tally()
            try:
                for _, weight, whole in branches(call, choose, budget):
                    to = DONE if met(hero) else numbers.setdefault(state(), len(saved))
                    if to == len(saved):
                        saved.append([vars(who).copy() for who in people])
                    tally.add(to, weight, whole)
                links.append(tally.chances())
            except rules.module.Refused as refusal:
                if number == 0:
                    raise
                stuck = stuck or str(refusal)
                links.append({number: Fraction(1)})
            if len(saved) > limits.STATES:
                raise Mistake(
                    f"'{until}' may never be met, or is too large to work out: the character can "
                    f"be in more than {limits.STATES:,} states on the way",
                    "give every stat that changes a 'min' and a 'max', "
                    "or ask with <= or >= in case it skips past",
                )
    finally:
        for who, each in zip(people, saved[0], strict=True):
            who.__dict__ = each
    return links, stuck


def _solve(links: Links, gains: list[Fraction]) -> Fraction:
    """x[0], where x[i] = gains[i] + sum(p * x[j]). Each state is folded into its sources."""
    rows = [{to: p for to, p in row.items() if to != DONE} for row in links]
    sources: list[set[int]] = [set() for _ in rows]
    for state, row in enumerate(rows):
        for to in row:
            sources[to].add(state)
    work = 0
    # Those with the fewest ways on go first, which in a chain that only runs down adds no links.
    for state in [*sorted(range(1, len(rows)), key=lambda n: (len(rows[n]), -n)), 0]:
        row = rows[state]
        if stays := row.pop(state, None):
            leaves = 1 - stays
            gains[state] /= leaves
            for to in row:
                row[to] /= leaves
        for to in row:
            sources[to].discard(state)
        for source in sources[state] - {state}:
            share = rows[source].pop(state)
            gains[source] += share * gains[state]
            for to, p in row.items():
                rows[source][to] = rows[source].get(to, 0) + share * p
                sources[to].add(source)
            work += (len(row) + 1) * (1 + share.denominator.bit_length() // 200)
            if work > MOST_SOLVING:
                raise TooLarge("the character's states lead to each other in too many ways")
    return gains[0]
