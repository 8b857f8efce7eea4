"""The exact odds of one move or table."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from rulepress import limits
from rulepress.analysis.odds.branches import Branches, TooLarge
from rulepress.engine.rules import Call, Rules, Settings
from rulepress.language.model import Move
from rulepress.problems import Mistake, did_you_mean
from rulepress.runtime.records import Chooser, Result
from rulepress.runtime.sheet import Sheet
from rulepress.words import formula_word

K = TypeVar("K", bound=Hashable)
SWEEP = range(-3, 10)


class Tally(Generic[K]):
    """Adds chances as whole numbers, since adding fractions is slow."""

    def __init__(self) -> None:
        self._weights: defaultdict[tuple[K, int], int] = defaultdict(int)

    def add(self, key: K, weight: int, whole: int) -> None:
        self._weights[key, whole] += weight

    def chances(self) -> dict[K, Fraction]:
        found: dict[K, Fraction] = {}
        for (key, whole), weight in self._weights.items():
            chance = Fraction(weight, whole)
            found[key] = found[key] + chance if key in found else chance
        return found


class Outcome(NamedTuple):
    band: str
    text: str
    p: Fraction


class Aftermath(NamedTuple):
    """The chance of each thing that can follow a move, through chained moves too."""

    effects: dict[str, Fraction]  # effects and chained moves
    conditions: dict[str, Fraction]
    changes: dict[tuple[str, int], Fraction]  # each stat, and by how much it changes
    asked: Fraction  # the chance of whatever `question` was put

    def falls(self, stat: str) -> Fraction:
        drops = (p for (name, by), p in self.changes.items() if name == stat and by < 0)
        return sum(drops, Fraction(0))


class Budget:
    """Bounds the work of one question, however it is spread over branches."""

    def __init__(self) -> None:
        self.left = limits.ODDS_EVENTS

    def spend(self, events: int) -> None:
        self.left -= events
        if self.left < 0:
            raise TooLarge(f"it goes past the limit of {limits.ODDS_EVENTS:,} events")


def branches(
    call: Call, choose: Chooser | None, budget: Budget, depth: int | None = None
) -> Iterator[tuple[Result, int, int]]:
    """Every way that the call can go. At each, the characters are as that way left them."""
    dice, roll = Branches(depth), call.roll
    before = [(who, vars(who).copy()) for who in (call.hero, *call.others.values())]

    def restore() -> None:
        for who, fields in before:
            who.__dict__ = fields.copy()

    def run() -> Result:
        restore()
        result = roll(dice, choose)
        budget.spend(len(result.events))
        return result

    try:
        yield from dice.each(run)
    finally:
        restore()


def outcomes(rules: Rules, call: Call, choose: Chooser | None = None) -> list[Outcome]:
    """One for each band of a move, or each innermost row of a table."""
    thing, depth = call.thing, None
    order: dict[tuple[str, str], Fraction] = {}
    if isinstance(thing, Move) and thing.bands:
        depth = sum(len(work.dice.pools) if work.dice else bool(work.die) for work in thing.work)
        order = {(band.label, str(band.text)): Fraction(0) for band in thing.bands}
    tally: Tally[tuple[str, str]] = Tally()
    with rules.playing():
        for result, weight, whole in branches(call, choose, Budget(), depth):
            tally.add((result.band, result.text), weight, whole)
    return [Outcome(band, text, p) for (band, text), p in (order | tally.chances()).items()]


def aftermath(
    rules: Rules,
    call: Call,
    choose: Chooser | None = None,
    question: Callable[[Sheet], object] | None = None,
) -> Aftermath:
    hero = call.hero
    numbers = {
        key: getattr(hero, key)
        for key, stat in hero.STATS.items()
        if stat.kind in ("number", "die")
    }
    tally: Tally[tuple[str, str, int]] = Tally()
    with rules.playing():
        for result, weight, whole in branches(call, choose, Budget()):
            for kind, name in {event[:2]: None for event in result.events[1:]}:
                if kind in ("effect", "move"):
                    tally.add(("effect", name, 0), weight, whole)
                elif kind == "condition" and hero.has(name):
                    tally.add(("condition", name, 0), weight, whole)
            for key, start in numbers.items():
                if by := getattr(hero, key) - start:
                    tally.add(("stat", hero.STATS[key].name, by), weight, whole)
            if question and question(hero):
                tally.add(("asked", "", 0), weight, whole)
    found = dict(sorted(tally.chances().items(), key=lambda entry: -entry[1]))
    return Aftermath(
        {name: p for (kind, name, _), p in found.items() if kind == "effect"},
        {name: p for (kind, name, _), p in found.items() if kind == "condition"},
        {(name, by): p for (kind, name, by), p in sorted(found.items()) if kind == "stat"},
        found.get(("asked", "", 0), Fraction(0)),
    )


def sweep_values(rules: Rules, name: str, setting: str) -> list[object]:
    """What is worth trying for a setting: its options, yes and no, or -3 to +9 within bounds."""
    known = [*rules.asks(rules.find(name)).values(), *rules.module.Character.STATS.values()]
    for each in known:
        if formula_word(each.name) != formula_word(setting):
            continue
        if each.options or each.kind == "flag":
            return list(each.options or ("no", "yes"))
        if each.kind == "die":
            return [f"d{sides}" for sides in (4, 6, 8, 10, 12)]
        if each.kind == "number":
            low = min(max(each.low, SWEEP[0]), each.high)
            return list(range(low, min(each.high, max(SWEEP[-1], low + 5)) + 1))
    hint = did_you_mean(setting, (each.name for each in known))
    raise Mistake(f"'{setting}' is not something that can be swept", hint)


def sweep(rules: Rules, name: str, setting: str, settings: Settings) -> dict[object, list[Outcome]]:
    return {
        value: outcomes(rules, rules.call(name, {**settings, setting: value}))
        for value in sweep_values(rules, name, setting)
    }


def percent(p: Fraction) -> str:
    """Rounded for reading, but never to a false 0% or 100%."""
    for places in (1, 2, 4):
        shown = f"{float(p) * 100:.{places}f}".rstrip("0").rstrip(".")
        if (shown not in ("0", "100") and (p >= 0.01 or places > 1)) or p in (0, 1):
            return f"{shown}%"
    return "under 0.0001%" if p < 0.5 else "over 99.9999%"
