"""How long a character lasts, making one move again and again."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from math import lcm
from operator import itemgetter
from typing import Any, NamedTuple

from rulepress import limits
from rulepress.analysis.odds.branches import Branches
from rulepress.analysis.odds.chains import Flow, Links
from rulepress.analysis.odds.chances import attempt, people_of
from rulepress.analysis.odds.reads import needs_of, reads_of
from rulepress.analysis.odds.runs import Samples, weights_of
from rulepress.analysis.odds.unread import Unread
from rulepress.analysis.odds.ways import TooLarge
from rulepress.engine.rules import Call, Rules
from rulepress.problems import Mistake
from rulepress.runtime.records import Chooser

GOING = 0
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
        wholes = [sum(row.values()) for row in self.links]
        scale = lcm(*wholes)
        now = {0: 1} if self.links else {}
        curve = []
        for turn in range(1, turns + 1):
            after: dict[int, int] = {}
            for state, weight in now.items():
                scaled = weight * (scale // wholes[state])
                for to, share in self.links[state].items():
                    if to >= 0:
                        after[to] = after.get(to, 0) + scaled * share
            now = after
            curve.append(Fraction(sum(now.values()), scale**turn))
        return curve


class _States:
    """Numbers each state of the characters and decks. What nothing reads makes no difference."""

    def __init__(self, dice: Branches, read: set[str], end: Callable[[], int]) -> None:
        self.dice, self.end, hero = dice, end, dice.people[0]
        self.stats = [key for key, stat in hero.STATS.items() if stat.name in read]
        keys = [*self.stats, *hero.INVENTORIES]
        self.fields_read = itemgetter(*keys) if keys else lambda _: ()
        self.cases = frozenset(case for case, name in hero.CONDITIONS.items() if name in read)
        self.start = [vars(who).copy() for who in dice.people]
        self.numbers: dict[Hashable, int] = {}
        self.saved: list[tuple[list[dict[str, Any]], dict[str, tuple[int, ...]]]] = []
        self.number()

    def number(self) -> int:
        """Of the state that they are in now, or else of its end."""
        dice = self.dice
        if dice.has_unread:
            if end := self.end():  # which may need only a little of a number with no top
                return end
            self._settle()
        state: tuple[Hashable, ...] = tuple(sorted(dice.drawn.items())) if dice.drawn else ()
        for who in dice.people:
            state += (self.fields_read(who.__dict__),)
            if self.cases:
                state += (self.cases.intersection(who.conditions),)
        if (number := self.numbers.get(state)) is None:
            number = self.numbers[state] = self.end() or len(self.saved)
            if number >= 0:
                self.saved.append(([vars(who).copy() for who in dice.people], dice.drawn))
        return number

    def _settle(self) -> None:
        """For a number that nothing reads, any value will do."""
        for who, start in zip(self.dice.people, self.start, strict=True):
            for key, value in vars(who).items():
                if type(value) is Unread:
                    vars(who)[key] = value.settled() if key in self.stats else start[key]

    def enter(self, number: int) -> None:
        fields, self.dice.drawn = self.saved[number]
        for who, each in zip(self.dice.people, fields, strict=True):
            who.__dict__ = each.copy()


class Repeated:
    """A move that is made until something is true."""

    def __init__(
        self, rules: Rules, call: Call, until: str, choose: Chooser | None = None, chance: str = ""
    ) -> None:
        self.rules, self.call, self.until, self.choose = rules, call, until, choose
        ending, self.is_met = rules.test(until, call)
        asked, self.is_so = rules.test(chance, call) if chance else (ending, self.is_met)
        self.formulas = ending, asked

    def end(self) -> int:
        if not self.is_met():
            return GOING
        return ENDED if self.is_so() else ENDED_OTHERWISE

    def exactly(self) -> Attrition:
        with self.rules.playing():
            if end := self.end():
                return Attrition([], Fraction(0), Fraction(1), Fraction(end == ENDED))
            links, stuck = self._explore()
        flow = Flow(links)
        every_roll = {state: sum(row.values()) for state, row in enumerate(links)}
        mean = None if flow.trapped else flow.mean(every_roll)
        return Attrition(links, mean, 1 - flow.trapped, flow.ends.get(ENDED, Fraction(0)), stuck)

    def _explore(self) -> tuple[Links, str]:
        rules, call, choose = self.rules, self.call, self.choose
        dice = Branches(rules, people_of(call))
        read = reads_of(rules).of(("move", call.thing.name), *needs_of(self.formulas))
        states, links, stuck = _States(dice, read, self.end), Links(), ""

        def play() -> int | str:
            result = attempt(rules, call, dice, choose)
            return result if isinstance(result, str) else states.number()

        try:
            while (here := len(links)) < len(states.saved):
                states.enter(here)
                weights, whole = weights_of(dice.every(play))
                row = {to: weight for to, weight in weights.items() if isinstance(to, int)}
                if len(row) < len(weights):
                    stuck = stuck or next(why for why in weights if isinstance(why, str))
                    if here == 0 and not row:
                        raise rules.module.Refused(stuck)
                    # As in play, a roll that is refused changes nothing.
                    row[here] = row.get(here, 0) + whole - sum(row.values())
                links.append(row)
                if len(states.saved) > limits.STATES:
                    raise TooLarge(f"the character can be in more than {limits.STATES:,} states")
        finally:
            states.enter(0)
        return links, stuck

    def sampled(self, dice: Samples) -> list[tuple[int, int]]:
        """How many rolls each run took, and how it ended: still going, if the move was refused."""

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


def attrition(rules: Rules, call: Call, until: str, choose: Chooser | None = None) -> Attrition:
    return Repeated(rules, call, until, choose).exactly()
