"""Observations on a whole design, by rules that know nothing of any one game."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise, product
from typing import NamedTuple

from rulepress.analysis.odds.aftermath import Aftermath, aftermath
from rulepress.analysis.odds.attrition import Attrition, attrition
from rulepress.analysis.odds.chances import outcomes, percent
from rulepress.analysis.odds.sweeps import usual_values
from rulepress.analysis.odds.unused import unused_parts
from rulepress.analysis.progress import in_steps
from rulepress.analysis.scenes.aims import verdict
from rulepress.analysis.scenes.odds import scene_odds
from rulepress.engine.rules import Rules, Settings
from rulepress.language.link.stats import is_plain
from rulepress.language.model import Game, Move, Phrases, Stat
from rulepress.language.model.values import Kind
from rulepress.language.notation.ranges import runs
from rulepress.problems import Mistake
from rulepress.words import formula_word, label

CLOSE = Fraction(115, 100)  # tiers that last within this ratio feel the same at the table
MOST_TRIED = 6  # values of a setting, when each needs the whole chain worked out


class Finding(NamedTuple):
    kind: str
    subject: str
    text: str


class Wear(NamedTuple):
    """How long each tier lasts when a move wears a stat down to its minimum."""

    move: str
    stat: Stat
    tiers: dict[str, Attrition]


def starts(game: Game) -> dict[str, Settings]:
    """A new character of each tier."""
    return {tier.name: {"tier": tier.name} for tier in game.tiers} or {"": {}}


def rolled_moves(rules: Rules) -> dict[str, Aftermath]:
    """The moves with bands that a new character can make, and what follows from each."""
    found = {}
    for move in in_steps(rules.game.moves.values(), "Trying each move"):
        if move.bands:
            with suppress(Mistake):
                found[move.name] = aftermath(rules, rules.call(move.name, {}))
    return found


def _worn_stats(game: Game, after: Aftermath) -> list[Stat]:
    return [stat for stat in game.stats.values() if stat.low and after.falls(stat.name)]


def wear(rules: Rules, moves: dict[str, Aftermath]) -> Iterator[Wear]:
    if not rules.game.tiers:
        return
    for move, after in in_steps(moves.items(), "Wearing characters down"):
        for stat in _worn_stats(rules.game, after):
            until = f"{formula_word(stat.name)} <= ({stat.low})"
            with suppress(Mistake):
                tiers = {
                    tier: attrition(rules, rules.call(move, settings), until)
                    for tier, settings in starts(rules.game).items()
                }
                if all(each.mean for each in tiers.values()):
                    yield Wear(move, stat, tiers)


def number_asks(rules: Rules, move: Move) -> list[Stat]:
    return [ask for ask in move.asks if ask.kind is Kind.NUMBER and is_plain(ask.start)]


def _usual_numbers(rules: Rules, move: Move, ask: Stat) -> list[int]:
    return [each for each in usual_values(rules, move.name, ask.name) if isinstance(each, int)]


def _backfirings(rules: Rules, move: Move, ask: Stat, stat: Stat) -> Iterator[str]:
    """Each step of the setting that raises the risk to the stat, when the first lowered it."""
    say = rules.game.say
    values = [each for each in _usual_numbers(rules, move, ask) if each >= 0][:MOST_TRIED]
    for tier, settings in starts(rules.game).items():
        calls = {each: rules.call(move.name, {**settings, ask.name: each}) for each in values}
        risks = {each: aftermath(rules, call).falls(stat.name) for each, call in calls.items()}
        steps = [(low, high) for low, high in pairwise(values) if risks[low] != risks[high]]
        rises = [(low, high) for low, high in steps if risks[high] > risks[low]]
        if not rises or rises[0] == steps[0]:
            continue
        for low, high in rises:
            step = say("going from {before} to {after}", before=low, after=high)
            risk = say(
                "{before} to {after} at {stat} {level}",
                before=risks[low],
                after=risks[high],
                stat=stat.title,
                level=rules.attribute(calls[values[0]].hero, stat.name),
            )
            yield f"{risk} ({tier}, {step})" if tier else f"{risk} ({step})"


def _reversals(rules: Rules, move: Move, after: Aftermath) -> Iterator[Finding]:
    """A setting that pushes a stat's risk one way, and then back the other."""
    say = rules.game.say
    for stat, ask in product(_worn_stats(rules.game, after), number_asks(rules, move)):
        if cases := list(_backfirings(rules, move, ask, stat)):
            text = say(
                "A further {setting} can raise the chance of losing {stat}: {cases}.",
                setting=ask.title,
                stat=stat.title,
                cases=say.semicolon.join(cases),
            )
            yield Finding("reversal", move.name, text)


def _in_runs(numbers: list[int], is_signed: bool, say: Phrases) -> str:
    """Such as '-3 and +8 to +9'."""
    found = []
    for span in runs(numbers):
        low, high = (f"{end:+}" if is_signed else str(end) for end in span)
        found.append(low if low == high else say("{low} to {high}", low=low, high=high))
    return say.all_of(found)


def _out_of_reach(rules: Rules, move: Move) -> Iterator[str]:
    say = rules.game.say
    ever = {
        outcome.band
        for settings in starts(rules.game).values()
        for outcome in outcomes(rules, rules.call(move.name, settings))
        if outcome.p
    }
    for ask in number_asks(rules, move):
        values = _usual_numbers(rules, move, ask)
        table = {each: outcomes(rules, rules.call(move.name, {ask.name: each})) for each in values}
        for at, band in enumerate(move.bands):
            missed = [value for value, found in table.items() if not found[at].p]
            if len(missed) == len(values):
                continue
            ever.add(band.label)
            if missed and band.span:
                yield say(
                    "The {band} band cannot be reached at {setting} {values}.",
                    band=say.span(band.span),
                    setting=ask.name,
                    values=_in_runs(missed, min(values) < 0, say),
                )
    for band in move.bands:
        if band.label not in ever:
            yield say(
                "The {band} band never comes up for a new character.",
                band=say.span(band.span) if band.span else band.name,
            )


def _lasting(found: Wear, say: Phrases) -> Finding:
    means = {tier: each.mean for tier, each in found.tiers.items() if each.mean}
    text = say(
        "{tiers} take {numbers} rolls on average to run {stat} down to {low}, "
        "taking the first option of each choice.",
        tiers=say.all_of(means),
        numbers=say.all_of(map(say.number, means.values())),
        stat=found.stat.title,
        low=found.stat.low,
    )
    if len(means) > 1 and max(means.values()) <= CLOSE * min(means.values()):
        return Finding(
            "tiers alike", found.move, say("The tiers last almost equally long: {how}", how=text)
        )
    return Finding("tiers", found.move, text)


def _aims(rules: Rules) -> Iterator[Finding]:
    aimed = [scene for scene in rules.game.scenes.values() if scene.aims]
    for scene in in_steps(aimed, "Playing each scene"):
        try:
            judged = verdict(rules, scene, scene_odds(rules, scene.name))
        except Mistake:
            judged = {"met": False, "text": rules.game.say("It cannot be played to an end.")}
        yield Finding("aim met" if judged["met"] else "aim", scene.name, judged["text"])


def _effects(moves: dict[str, Aftermath], say: Phrases) -> Iterator[Finding]:
    for name, after in moves.items():
        chances = after.effects_told.items()
        if often := [f"{label(effect)} ({say.percent(percent(p))})" for effect, p in chances]:
            yield Finding("effects", name, f"{', '.join(often)}.")


def _left_out(rules: Rules, moves: dict[str, Aftermath]) -> Iterator[Finding]:
    say = rules.game.say
    for name, move in rules.game.moves.items():
        if not move.bands or name in moves:
            continue
        try:
            aftermath(rules, rules.call(name, {}))
        except Mistake as mistake:
            too_large = say("It is too large to work out exactly.")
            why = mistake.message if rules.is_refusal(mistake) else too_large
            yield Finding("left out", name, say("Not reviewed. {why}", why=why))


def findings(rules: Rules, moves: dict[str, Aftermath]) -> list[Finding]:
    say = rules.game.say
    aims = list(_aims(rules))
    found = [each for each in aims if each.kind == "aim"]
    out_of_reach: dict[str, list[str]] = {}  # each sentence, and the moves that it is true of
    for name, after in in_steps(moves.items(), "Reviewing each move"):
        with suppress(Mistake):
            found += _reversals(rules, rules.game.moves[name], after)
        with suppress(Mistake):
            for text in _out_of_reach(rules, rules.game.moves[name]):
                out_of_reach.setdefault(text, []).append(name)
    found += (_lasting(each, say) for each in wear(rules, moves))
    for text, names in out_of_reach.items():
        found.append(Finding("out of reach", say.all_of(map(label, names)), text))
    found += (each for each in aims if each.kind == "aim met")
    found += [*_effects(moves, say), *_left_out(rules, moves)]
    return found + [Finding("unused", say("Unused"), text) for text in unused_parts(rules.game)]
