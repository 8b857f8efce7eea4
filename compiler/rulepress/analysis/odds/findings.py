"""Observations on a whole design, by rules that know nothing of any one game."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from rulepress.analysis.odds.attrition import Attrition, attrition
from rulepress.analysis.odds.chances import (
    Aftermath,
    aftermath,
    outcomes,
    percent,
    sweep,
    sweep_values,
)
from rulepress.analysis.odds.unused import unused_parts
from rulepress.engine.rules import Rules, Settings
from rulepress.language.model import Game, Move, Stat
from rulepress.language.notation.formulas import names_in
from rulepress.language.notation.ranges import runs
from rulepress.problems import Mistake
from rulepress.words import formula_word, label, listed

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
    for move in rules.game.moves.values():
        if move.bands:
            with suppress(Mistake):
                found[move.name] = aftermath(rules, rules.call(move.name, {}))
    return found


def _worn_stats(game: Game, after: Aftermath) -> list[Stat]:
    return [stat for stat in game.stats.values() if stat.low and after.falls(stat.name)]


def wear(rules: Rules, moves: dict[str, Aftermath]) -> Iterator[Wear]:
    for move, after in moves.items() if rules.game.tiers else ():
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
    kinds = {each.name: each.kind for each in rules.asks(move).values()}
    return [ask for ask in move.asks if kinds[ask.name] == "number" and not names_in(ask.start)]


def _reversals(rules: Rules, move: Move, after: Aftermath) -> Iterator[Finding]:
    """A setting that pushes a stat's risk one way, and then back the other."""
    for stat in _worn_stats(rules.game, after):
        for ask in number_asks(rules, move):
            values = [v for v in sweep_values(rules, move.name, ask.name) if int(str(v)) >= 0]
            cases = []
            for tier, settings in starts(rules.game).items():
                calls = [
                    rules.call(move.name, {**settings, ask.name: v}) for v in values[:MOST_TRIED]
                ]
                risks = [aftermath(rules, call).falls(stat.name) for call in calls]
                changes = [(a, b, n) for n, (a, b) in enumerate(pairwise(risks)) if a != b]
                for before, later, at in changes[1:]:
                    if later > before and changes[0][1] < changes[0][0]:
                        level = rules.attribute(calls[0].hero, stat.name)
                        step = f"going from {values[at]} to {values[at + 1]}"
                        cases.append(
                            f"{before} to {later} at {stat.title} {level} "
                            f"({', '.join(filter(None, (tier, step)))})"
                        )
            if cases:
                text = f"A further {ask.title} can raise the chance of losing {stat.title}: "
                yield Finding("reversal", move.name, text + "; ".join(cases) + ".")


def _out_of_reach(rules: Rules, move: Move) -> Iterator[str]:
    ever = {
        outcome.band
        for settings in starts(rules.game).values()
        for outcome in outcomes(rules, rules.call(move.name, settings))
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
                where = listed(" to ".join(ends) for ends in spans)
                yield f"The {band.label} band cannot be reached at {ask.name} {where}."
    for band in move.bands:
        if band.label not in ever:
            yield f"The {band.label} band never comes up for a new character."


def _lasting(found: Wear) -> Finding:
    means = {tier: each.mean for tier, each in found.tiers.items() if each.mean}
    figures = listed(f"{float(mean):.2f}" for mean in means.values())
    alike = len(means) > 1 and max(means.values()) <= CLOSE * min(means.values())
    verdict = "The tiers last almost equally long: " if alike else ""
    return Finding(
        "tiers alike" if alike else "tiers",
        found.move,
        f"{verdict}{listed(means)} take {figures} rolls on average to run "
        f"{found.stat.title} down to {found.stat.low}, taking the first option of each choice.",
    )


def findings(rules: Rules, moves: dict[str, Aftermath]) -> list[Finding]:
    found: list[Finding] = []
    reach: dict[str, list[str]] = {}
    for name, after in moves.items():
        with suppress(Mistake):
            found += _reversals(rules, rules.game.moves[name], after)
        with suppress(Mistake):
            for text in _out_of_reach(rules, rules.game.moves[name]):
                reach.setdefault(text, []).append(name)
    found += map(_lasting, wear(rules, moves))
    found += [
        Finding("out of reach", listed(map(label, names)), text) for text, names in reach.items()
    ]
    for name, after in moves.items():
        if often := ", ".join(
            f"{label(effect)} {percent(p)}" for effect, p in after.effects.items()
        ):
            found.append(Finding("effects", name, f"{often}."))
    for move in rules.game.moves.values():
        if move.bands and move.name not in moves:
            try:
                aftermath(rules, rules.call(move.name, {}))
            except Mistake as mistake:
                found.append(Finding("left out", move.name, f"Not reviewed. {mistake.message}"))
    return found + [Finding("unused", "Unused", text) for text in unused_parts(rules.game)]
