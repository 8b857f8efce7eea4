"""The exact odds of one move or table."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from rulepress.analysis.odds.branches import Branches
from rulepress.analysis.odds.runs import Key, Runs, chances_of
from rulepress.analysis.odds.sweeps import usual_values
from rulepress.analysis.odds.ways import TooLarge
from rulepress.engine.rules import Call, Rules, Settings
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Move
from rulepress.runtime.records import Chooser, Result
from rulepress.runtime.sheet import Sheet

LISTED_EVENTS = 2_000
EVENTS_IN_A_STOP = 2  # a move that ends early has no log to count


class Outcome(NamedTuple):
    band: str
    text: str
    p: Fraction


def people_of(call: Call) -> list[Sheet]:
    return [call.hero, *call.others.values()]


def attempt(rules: Rules, call: Call, dice: Runs, choose: Chooser | None) -> Result | str:
    """The result, or else why the move was refused."""
    try:
        result = call.roll(dice, choose)
    except rules.module.Refused as refusal:
        dice.spend(EVENTS_IN_A_STOP)
        return str(refusal)
    dice.spend(len(result._log))
    return result


def refuse_if_always(rules: Rules, refused: dict[str, Fraction]) -> None:
    if sum(refused.values()) == 1:
        raise rules.module.Refused(next(iter(refused)))


def _of_bandless(dice: Branches, play: Callable[[], Key]) -> dict[Key, Fraction]:
    """What its tables give, if that is little enough to list."""
    dice.tells_rows = True
    dice.allow(LISTED_EVENTS)
    try:
        return chances_of(dice.every(play))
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
            runs.spend(EVENTS_IN_A_STOP)
            return landed.args[0], landed.args[1]
        return result if isinstance(result, str) else (result.band, result.text)

    with rules.playing():
        if isinstance(call.thing, Move) and not bands and isinstance(runs, Branches):
            chances = _of_bandless(runs, play)
        else:
            chances = chances_of(runs.every(play))
        refuse_if_always(rules, {why: p for why, p in chances.items() if isinstance(why, str)})
    found = {(band.label, str(plain(band.text))): Fraction(0) for band in bands}
    for key, p in chances.items():
        found[("refused", key) if isinstance(key, str) else key] = p
    found = found or {("", call.thing.text): Fraction(1)}
    return [Outcome(band, text, p) for (band, text), p in found.items()]


def sweep(rules: Rules, name: str, setting: str, settings: Settings) -> dict[object, list[Outcome]]:
    return {
        value: outcomes(rules, rules.call(name, {**settings, setting: value}))
        for value in usual_values(rules, name, setting)
    }


def percent(p: Fraction | float) -> str:
    """Rounded for reading, but never to a false 0% or 100%."""
    if p in (0, 1):
        return f"{int(p) * 100}%"
    for places in (1, 2, 4) if p >= 0.01 else (2, 4):
        shown = f"{float(p) * 100:.{places}f}".rstrip("0").rstrip(".")
        if shown not in ("0", "100"):
            return f"{shown}%"
    return "<0.0001%" if p < 0.5 else ">99.9999%"
