"""How long a character lasts, making one move again and again."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from rulepress import limits
from rulepress.analysis.odds.branches import Branches, Samples
from rulepress.analysis.odds.chains import Links, flow
from rulepress.analysis.odds.chances import Tally, attempt, people_of, refuse_if_always
from rulepress.analysis.odds.reads import needs_of, reads_of
from rulepress.analysis.odds.unread import Unread
from rulepress.analysis.odds.ways import TooLarge
from rulepress.engine.rules import Call, Rules
from rulepress.problems import Mistake
from rulepress.runtime.records import Chooser

# The two ends: with whatever else was asked true, and with it false.
ENDED, ENDED_OTHERWISE = -1, -2
MOST_REFUSALS = 200  # in a row, after which a sampled run is taken to be stuck


class Attrition(NamedTuple):
    links: Links  # empty if the condition holds from the start
    mean: Fraction | None  # None if the condition may never be met
    ever: Fraction
    asked: Fraction  # the chance that it ends with whatever else was asked true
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
                    if to >= 0:
                        after[to] = after.get(to, 0) + weight * share
            now = after
            curve.append(Fraction(sum(now.values()), scale**turn))
        return curve


class Repeated:
    """A move that is made until something is true."""

    def __init__(
        self, rules: Rules, call: Call, until: str, choose: Chooser | None = None, chance: str = ""
    ) -> None:
        self.rules, self.call, self.until, self.choose = rules, call, until, choose
        self.tests = [rules.test(text, call) for text in filter(None, (until, chance))]
        self.is_met, self.is_so = self.tests[0][1], self.tests[-1][1]
        self.people = people_of(call)

    def end(self) -> int:
        return 0 if not self.is_met() else ENDED if self.is_so() else ENDED_OTHERWISE

    def exactly(self) -> Attrition:
        with self.rules.playing():
            if end := self.end():
                return Attrition([], Fraction(0), Fraction(1), Fraction(end == ENDED))
            links, stuck = self._explore()
        visits, ends, trapped = flow(links)
        mean = None if trapped else sum(visits.values(), Fraction(0))
        return Attrition(links, mean, 1 - trapped, ends.get(ENDED, Fraction(0)), stuck)

    def _state(self, dice: Branches) -> Callable[[], Hashable]:
        """States that differ only in what nothing reads are one."""
        hero, people = self.call.hero, self.people
        asked = needs_of(tuple(value for value, _ in self.tests))
        read = reads_of(self.rules).of(("move", self.call.thing.name), *asked)
        keys = [*(key for key, stat in hero.STATS.items() if stat.name in read), *hero.INVENTORIES]
        cases = {case for case, name in hero.CONDITIONS.items() if name in read}

        def state() -> Hashable:
            found: list[Hashable] = [*sorted(dice.drawn.items())]
            for who in people:
                fields = vars(who)
                for key in keys:
                    if type(fields[key]) is Unread:
                        fields[key] = fields[key].settled()
                    found.append(fields[key])
                found.append(frozenset(cases.intersection(who.conditions)))
            return tuple(found)

        return state

    def _explore(self) -> tuple[Links, str]:
        rules, people = self.rules, self.people
        dice = Branches(rules, people)
        state, start = self._state(dice), [vars(who).copy() for who in people]
        numbers = {state(): 0}
        saved: list[tuple[list[dict[str, Any]], Any]] = [(start, dice.drawn)]

        def play() -> int | str:
            if isinstance(result := attempt(rules, self.call, dice, self.choose), str):
                return result
            if end := self.end():
                return end
            if (number := numbers.setdefault(state(), len(saved))) == len(saved):
                saved.append(
                    (
                        [_readable(vars(who), s) for who, s in zip(people, start, strict=True)],
                        dice.drawn,
                    )
                )
            return number

        links: Links = []
        stuck = ""
        try:
            for number, (fields, dice.drawn) in enumerate(saved):
                for who, each in zip(people, fields, strict=True):
                    who.__dict__ = each.copy()
                chances = Tally.of(dice.every(play))
                refused = {why: p for why, p in chances.items() if isinstance(why, str)}
                links.append({to: p for to, p in chances.items() if isinstance(to, int)})
                if refused:  # as in play, that roll changes nothing
                    refuse_if_always(rules, refused if number == 0 else {})
                    links[-1][number] = links[-1].get(number, 0) + sum(
                        refused.values(), Fraction(0)
                    )
                    stuck = stuck or next(iter(refused))
                if len(saved) > limits.STATES:
                    raise TooLarge(f"the character can be in more than {limits.STATES:,} states")
        finally:
            for who, each in zip(people, start, strict=True):
                who.__dict__ = each
        return links, stuck

    def sampled(self, dice: Samples) -> list[tuple[int, int]]:
        """How many rolls each run took, and how it ended: 0 if the move could not go on."""

        def play() -> tuple[int, int]:
            refusals = 0
            for rolls in range(limits.SAMPLED_RUN):
                if (end := self.end()) or refusals > MOST_REFUSALS:
                    return rolls, end
                is_refused = isinstance(attempt(self.rules, self.call, dice, self.choose), str)
                refusals = refusals + 1 if is_refused else 0
            raise Mistake(
                f"'{self.until}' may never be met: it was not, in {limits.SAMPLED_RUN:,} rolls",
                "give every stat that changes a 'min' and a 'max', "
                "or ask with <= or >= in case it skips past",
            )

        with self.rules.playing():
            return [run for run, _, _ in dice.every(play)]


def _readable(fields: dict[str, Any], start: dict[str, Any]) -> dict[str, Any]:
    """A number that is still unread is one that nothing reads, so any value will do for it."""
    return {key: start[key] if type(value) is Unread else value for key, value in fields.items()}


def attrition(rules: Rules, call: Call, until: str, choose: Chooser | None = None) -> Attrition:
    return Repeated(rules, call, until, choose).exactly()
