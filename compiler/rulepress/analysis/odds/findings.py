"""Observations on a whole design, by rules that know nothing of any one game."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from rulepress.analysis.odds.aftermath import Aftermath, aftermath
from rulepress.analysis.odds.attrition import Attrition, attrition
from rulepress.analysis.odds.chances import outcomes, percent, sweep
from rulepress.analysis.odds.sweeps import usual_values
from rulepress.analysis.odds.unused import unused_parts
from rulepress.analysis.scenes.aims import verdict
from rulepress.analysis.scenes.odds import scene_odds
from rulepress.engine.rules import Call, Rules, Settings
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


def _made(rules: Rules, name: str, settings: Settings) -> Call:
    """By a new character who has the move, if it is one of a playbook's."""
    return rules.call(name, {**dict(rules.game.moves[name].only_for[:1]), **settings})


def rolled_moves(rules: Rules) -> dict[str, Aftermath]:
    """The moves with bands that a new character can make, and what follows from each."""
    found = {}
    for move in rules.game.moves.values():
        if move.bands:
            with suppress(Mistake):
                found[move.name] = aftermath(rules, _made(rules, move.name, {}))
    return found


def _worn_stats(game: Game, after: Aftermath) -> list[Stat]:
    return [stat for stat in game.stats.values() if stat.low and after.falls(stat.name)]


def wear(rules: Rules, moves: dict[str, Aftermath]) -> Iterator[Wear]:
    for move, after in moves.items() if rules.game.tiers else ():
        for stat in _worn_stats(rules.game, after):
            until = f"{formula_word(stat.name)} <= ({stat.low})"
            with suppress(Mistake):
                tiers = {
                    tier: attrition(rules, _made(rules, move, settings), until)
                    for tier, settings in starts(rules.game).items()
                }
                if all(each.mean for each in tiers.values()):
                    yield Wear(move, stat, tiers)


def number_asks(rules: Rules, move: Move) -> list[Stat]:
    return [ask for ask in move.asks if ask.kind is Kind.NUMBER and is_plain(ask.start)]


def _reversals(rules: Rules, move: Move, after: Aftermath) -> Iterator[Finding]:
    """A setting that pushes a stat's risk one way, and then back the other."""
    say = rules.game.say
    for stat in _worn_stats(rules.game, after):
        for ask in number_asks(rules, move):
            values = [v for v in usual_values(rules, move.name, ask.name) if int(str(v)) >= 0]
            cases = []
            for tier, settings in starts(rules.game).items():
                calls = [
                    _made(rules, move.name, {**settings, ask.name: v}) for v in values[:MOST_TRIED]
                ]
                risks = [aftermath(rules, call).falls(stat.name) for call in calls]
                changes = [(a, b, n) for n, (a, b) in enumerate(pairwise(risks)) if a != b]
                for before, later, at in changes[1:]:
                    if later > before and changes[0][1] < changes[0][0]:
                        level = rules.attribute(calls[0].hero, stat.name)
                        step = say(
                            "going from {before} to {after}",
                            before=values[at],
                            after=values[at + 1],
                        )
                        risk = say(
                            "{before} to {after} at {stat} {level}",
                            before=before,
                            after=later,
                            stat=stat.title,
                            level=level,
                        )
                        cases.append(f"{risk} ({', '.join(filter(None, (tier, step)))})")
            if cases:
                text = say(
                    "A further {setting} can raise the chance of losing {stat}: {cases}.",
                    setting=ask.title,
                    stat=stat.title,
                    cases=say.semicolon.join(cases),
                )
                yield Finding("reversal", move.name, text)


def _out_of_reach(rules: Rules, move: Move) -> Iterator[str]:
    say = rules.game.say
    ever = {
        outcome.band
        for settings in starts(rules.game).values()
        for outcome in outcomes(rules, _made(rules, move.name, settings))
        if outcome.p
    }
    for ask in number_asks(rules, move):
        table = sweep(rules, move.name, ask.name, {})
        signed = "+" if any(int(str(value)) < 0 for value in table) else ""
        for number, band in enumerate(move.bands):
            missed = [int(str(value)) for value, found in table.items() if not found[number].p]
            if len(missed) < len(table):
                ever.add(band.label)
            if 0 < len(missed) < len(table) and band.span:
                spans = (dict.fromkeys(f"{end:{signed}}" for end in span) for span in runs(missed))
                where = say.all_of(
                    say("{low} to {high}", low=ends[0], high=ends[1]) if ends[1:] else ends[0]
                    for ends in map(list, spans)
                )
                yield say(
                    "The {band} band cannot be reached at {setting} {values}.",
                    band=say.span(band.span),
                    setting=ask.name,
                    values=where,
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
    for name, scene in rules.game.scenes.items():
        try:
            judged = verdict(rules, scene, scene_odds(rules, name)) if scene.aims else {"met": True}
        except Mistake:
            judged = {"met": False, "text": rules.game.say("It cannot be played to an end.")}
        if not judged["met"]:
            yield Finding("aim", name, str(judged["text"]))


def findings(rules: Rules, moves: dict[str, Aftermath]) -> list[Finding]:
    say = rules.game.say
    found = list(_aims(rules))
    reach: dict[str, list[str]] = {}
    for name, after in moves.items():
        with suppress(Mistake):
            found += _reversals(rules, rules.game.moves[name], after)
        with suppress(Mistake):
            for text in _out_of_reach(rules, rules.game.moves[name]):
                reach.setdefault(text, []).append(name)
    found += (_lasting(each, say) for each in wear(rules, moves))
    found += [
        Finding("out of reach", say.all_of(map(label, names)), text)
        for text, names in reach.items()
    ]
    for name, after in moves.items():
        if often := ", ".join(
            f"{label(effect)} {say.percent(percent(p))}" for effect, p in after.effects_told.items()
        ):
            found.append(Finding("effects", name, f"{often}."))
    for move in rules.game.moves.values():
        if move.bands and move.name not in moves:
            try:
                aftermath(rules, _made(rules, move.name, {}))
            except Mistake as mistake:
                why = (
                    mistake.message
                    if rules.is_refusal(mistake)
                    else say("It is too large to work out exactly.")
                )
                found.append(Finding("left out", move.name, say("Not reviewed. {why}", why=why)))
    return found + [Finding("unused", say("Unused"), text) for text in unused_parts(rules.game)]
