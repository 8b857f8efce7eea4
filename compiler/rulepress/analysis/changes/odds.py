"""How the odds moved, whatever it was that moved them."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from heapq import nlargest

from rulepress.analysis.odds.chances import Aftermath, Outcome, aftermath, outcomes, percent
from rulepress.analysis.odds.findings import rolled_moves, starts, wear
from rulepress.engine.rules import Rules, Settings
from rulepress.language.model import Move
from rulepress.language.notation.formulas import names_in
from rulepress.problems import Mistake
from rulepress.words import formula_word, label

MOST_SHIFTS = 6
NEVER = Fraction(0)
Chances = dict[str, Fraction]
_MECHANICS = ("stats", "situation", "inventories", "items", "conditions", "moves", "effects")


def _shifts(before: Chances, after: Chances, where: str = "") -> list[str]:
    """The largest changes, in the order given."""
    pairs = {name: (before.get(name, NEVER), after.get(name, NEVER)) for name in after | before}
    moved = {name: abs(now - was) for name, (was, now) in pairs.items() if now != was}
    largest = nlargest(MOST_SHIFTS, moved, key=moved.__getitem__)
    found = []
    for name in (name for name in moved if name in largest):
        was, now = pairs[name]
        show = percent if percent(was) != percent(now) else str
        found.append(f"{name}{where} goes from {show(was)} to {show(now)}")
    return found


def _outcome_shifts(before: list[Outcome], after: list[Outcome], where: str = "") -> list[str]:
    """Text that is in only one version is left out: it has been reported as new or gone."""
    shared = {each.text for each in before} & {each.text for each in after}

    def by_text(found: list[Outcome]) -> Chances:
        chances: Chances = {}
        for each in (each for each in found if each.text in shared):
            chances[f"“{each.text}”"] = chances.get(f"“{each.text}”", NEVER) + each.p
        return chances

    return _shifts(by_text(before), by_text(after), where)


def _effects(after: Aftermath) -> Chances:
    chances = {label(name): p for name, p in after.effects.items()}
    ends = {name: p for name, p in after.conditions.items() if label(name) not in chances}
    return chances | {f"ending {name}": p for name, p in ends.items()}


def _stat_changes(after: Aftermath) -> Chances:
    return {f"{label(stat)} {by:+}": p for (stat, by), p in after.changes.items()}


def _trials(rules: Rules, old: Rules) -> Iterator[tuple[str, Settings]]:
    """New characters first; then one with each stat at its minimum, and with each item."""
    for tier, settings in starts(rules.game).items():
        if tier in starts(old.game):
            yield f" at {tier}" if tier else "", settings
    for stat in rules.game.stats.values():
        if stat.low and not names_in(stat.low):
            yield f" at {stat.title} {stat.low}", {stat.name: stat.low}
        for option in stat.options[:8] if stat.name != "tier" else ():
            yield f" for a {option.name}", {stat.name: option.name}
    for name, item in rules.game.items.items():
        if item.inventory and old.game.items.get(name, item) != item:
            yield f" with {name}", {item.inventory: [name]}


def _move_shifts(old: Rules, new: Rules, move: Move, settings: Settings, where: str) -> list[str]:
    """The bands if they moved; or else the effects; or else the stats."""
    calls = [(rules, rules.call(move.name, settings)) for rules in (old, new)]
    before, after = (outcomes(*each) for each in calls)
    if [each.p for each in before] != [each.p for each in after]:
        takes_modifier = any(formula_word(ask.name) == "modifier" for ask in move.asks)
        if shifts := _outcome_shifts(before, after, where or " at +0" * takes_modifier):
            return shifts
    was, now = (aftermath(*each) for each in calls)
    shifts = _shifts(_effects(was), _effects(now), where)
    return shifts or _shifts(_stat_changes(was), _stat_changes(now), where)


def _moves(old: Rules, new: Rules) -> Iterator[tuple[str, str]]:
    for name, move in new.game.moves.items():
        found: list[str] = []
        comparable = move.bands and isinstance(old.game.rollable(name), Move)
        for where, settings in _trials(new, old) if comparable else ():
            if not found or "tier" in settings:
                with suppress(Mistake):  # this character cannot make the move
                    found += _move_shifts(old, new, move, settings, where)
        yield from ((name, sentence) for sentence in found)


def _tables(old: Rules, new: Rules) -> Iterator[tuple[str, str]]:
    tables = old.game.every_table()
    touched = {key for key, table in new.game.every_table().items() if tables.get(key) != table}
    leads = {key: {to for row in t.rows for to in row.leads_to} for key, t in tables.items()}
    while more := {key for key in leads.keys() - touched if leads[key] & touched}:
        touched |= more
    for name in touched & new.game.tables.keys() & old.game.tables.keys():
        with suppress(Mistake):  # too large
            before, after = (outcomes(rules, rules.call(name, {})) for rules in (old, new))
            yield from ((name, sentence) for sentence in _outcome_shifts(before, after))


def _tiers(old: Rules, new: Rules) -> Iterator[tuple[str, str]]:
    if not (old.game.tiers and new.game.tiers):
        return
    lasted = {(each.move, each.stat.name): each.tiers for each in wear(old, rolled_moves(old))}
    for now in wear(new, rolled_moves(new)):
        for tier, result in now.tiers.items():
            was = lasted.get((now.move, now.stat.name), {}).get(tier)
            if not was or was.mean != result.mean:
                earlier = f" (it was {float(was.mean or 0):.2f})" if was else ""
                rolls = f"{float(result.mean or 0):.2f} rolls of {label(now.move)}"
                yield tier, f"{now.stat.title} lasts {rolls} on average{earlier}"


def odds_changes(old: Rules, new: Rules) -> dict[tuple[str, str], list[str]]:
    """Sentences on odds, under the section and name of each table, move and tier."""
    sections = {"Tables": _tables}
    if any(getattr(old.game, part) != getattr(new.game, part) for part in _MECHANICS):
        sections |= {"Moves": _moves, "Tiers": _tiers}
    found: dict[tuple[str, str], list[str]] = {}
    for section, sentences in sections.items():
        for name, sentence in sentences(old, new):
            found.setdefault((section, name), []).append(sentence)
    return found
