"""The exact odds of one move or table."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from rulepress.analysis.odds.branches import Branches, Runs, Weighted
from rulepress.analysis.odds.sweeps import usual_values
from rulepress.analysis.odds.unread import Undecided, Unread
from rulepress.analysis.odds.ways import TooLarge
from rulepress.engine.rules import Call, Rules, Settings
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Move
from rulepress.runtime.records import Chooser, Result
from rulepress.runtime.sheet import Sheet

K = TypeVar("K", bound=Hashable)
LISTED_EVENTS = 2_000


class Tally(Generic[K]):
    """Adds chances as whole numbers, since adding fractions is slow."""

    def __init__(self) -> None:
        self._weights: defaultdict[tuple[K, int], int] = defaultdict(int)

    @staticmethod
    def of(found: Weighted[K]) -> dict[K, Fraction]:
        tally: Tally[K] = Tally()
        for key, weight, whole in found:
            tally.add(key, weight, whole)
        return tally.chances()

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
    refused: dict[str, Fraction]  # by why; the characters are then as they were

    def falls(self, stat: str) -> Fraction:
        drops = (p for (name, by), p in self.changes.items() if name == stat and by < 0)
        return sum(drops, Fraction(0))


def people_of(call: Call) -> list[Sheet]:
    return [call.hero, *call.others.values()]


def attempt(rules: Rules, call: Call, dice: Runs, choose: Chooser | None) -> Result | str:
    """The result, or else why the move was refused."""
    try:
        result = call.roll(dice, choose)
    except rules.module.Refused as refusal:
        dice.spend(2)
        return str(refusal)
    dice.spend(len(result._log))
    return result


def refuse_if_always(rules: Rules, refused: dict[str, Fraction]) -> None:
    if sum(refused.values()) == 1:
        raise rules.module.Refused(next(iter(refused)))


def _of_bandless(dice: Branches, play: Callable[[], K]) -> dict[K, Fraction]:
    """What its tables give, if that is little enough to list."""
    dice.tells_rows = True
    dice.allow(LISTED_EVENTS)
    try:
        return Tally.of(dice.every(play))
    except TooLarge:
        return {}


def outcomes(
    rules: Rules, call: Call, choose: Chooser | None = None, dice: Runs | None = None
) -> list[Outcome]:
    """One for each band of a move, or each innermost row of a table."""
    bands = call.thing.bands if isinstance(call.thing, Move) else ()
    runs = dice or Branches(rules, people_of(call))
    runs.follows_bands, runs.tells_rows = not bands, not isinstance(call.thing, Move)

    def play() -> tuple[str, str] | str:
        try:
            result = attempt(rules, call, runs, choose)
        except rules.module._Landed as landed:
            runs.spend(2)
            return landed.args[0], landed.args[1]
        return result if isinstance(result, str) else (result.band, result.text)

    with rules.playing():
        if isinstance(call.thing, Move) and not bands and isinstance(runs, Branches):
            chances = _of_bandless(runs, play)
        else:
            chances = Tally.of(runs.every(play))
        refuse_if_always(rules, {why: p for why, p in chances.items() if isinstance(why, str)})
    found = {(band.label, str(plain(band.text))): Fraction(0) for band in bands}
    found |= {("refused", key) if isinstance(key, str) else key: p for key, p in chances.items()}
    found = found or {("", call.thing.text): Fraction(1)}
    return [Outcome(band, text, p) for (band, text), p in found.items()]


def _changes(before: int, after: object) -> Iterator[tuple[int, int, int]]:
    """By how much a stat has changed. One that is still unread has a share for each amount."""
    if not isinstance(after, Unread):
        yield (after if isinstance(after, int) else 0) - before, 1, 1
        return
    roll = after.last_roll()
    whole = sum(weight for _, weight in roll.ways)
    for value, ways in roll.grouped(after.work).items():
        if not isinstance(value, int):
            raise Undecided
        yield value - before, sum(weight for _, weight in ways), whole


def aftermath(
    rules: Rules,
    call: Call,
    choose: Chooser | None = None,
    question: Callable[[], object] | None = None,
    dice: Runs | None = None,
) -> Aftermath:
    runs = dice or Branches(rules, people_of(call))
    held = {name: who.conditions for name, who in call.others.items()}
    numbers = [
        (who, key, f"{owner}{stat.name}", getattr(who, key))
        for owner, who in [("", call.hero), *((f"{k}.", v) for k, v in call.others.items())]
        for key, stat in who.STATS.items()
        if stat.kind in ("number", "die")
    ]

    def play() -> list[tuple[tuple[str, str, int], int, int]]:
        result, found = attempt(rules, call, runs, choose), []
        if isinstance(result, str):
            found.append(("refused", result, 0))
        for kind, name in () if isinstance(result, str) else {e[:2]: None for e in result._log[1:]}:
            if kind in ("effect", "move"):
                found.append(("effect", name, 0))
            elif kind == "condition" and call.hero.has(name):
                found.append(("condition", name, 0))
        for name, who in call.others.items():
            gained = (case for case in who.conditions if case not in held[name])
            found += [("condition", f"{name}.{who.CONDITIONS[case]}", 0) for case in gained]
        if question and question():
            found.append(("asked", "", 0))
        changed = [
            (name, start, vars(who)[key])
            for who, key, name, start in numbers
            if vars(who)[key] is not start
        ]
        for _, _, after in changed:  # all branching must be over before any share is counted
            if isinstance(after, Unread):
                after.last_roll()
        shares = [
            (("stat", name, by), *share)
            for name, start, after in changed
            for by, *share in _changes(start, after)
            if by
        ]
        return [(key, 1, 1) for key in dict.fromkeys(found)] + shares  # type: ignore[operator]

    tally: Tally[tuple[str, str, int]] = Tally()
    with rules.playing():
        for shares, weight, whole in runs.every(play):
            for key, part, of in shares:
                tally.add(key, weight * part, whole * of)
        found = dict(sorted(tally.chances().items(), key=lambda entry: -entry[1]))
        refused = {name: p for (kind, name, _), p in found.items() if kind == "refused"}
        refuse_if_always(rules, refused)
    return Aftermath(
        {name: p for (kind, name, _), p in found.items() if kind == "effect"},
        {name: p for (kind, name, _), p in found.items() if kind == "condition"},
        {(name, by): p for (kind, name, by), p in sorted(found.items()) if kind == "stat"},
        found.get(("asked", "", 0), Fraction(0)),
        refused,
    )


def sweep(rules: Rules, name: str, setting: str, settings: Settings) -> dict[object, list[Outcome]]:
    return {
        value: outcomes(rules, rules.call(name, {**settings, setting: value}))
        for value in usual_values(rules, name, setting)
    }


def percent(p: Fraction | float) -> str:
    """Rounded for reading, but never to a false 0% or 100%."""
    for places in (1, 2, 4):
        shown = f"{float(p) * 100:.{places}f}".rstrip("0").rstrip(".")
        if (shown not in ("0", "100") and (p >= 0.01 or places > 1)) or p in (0, 1):
            return f"{shown}%"
    return "<0.0001%" if p < 0.5 else ">99.9999%"
