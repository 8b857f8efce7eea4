"""How the odds moved, whatever it was that moved them."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from rulepress.model import Move, Table
from rulepress.notation.formulas import names_in
from rulepress.odds.chances import Outcome, aftermath, outcomes, percent
from rulepress.odds.findings import rolled_moves, starts, wear
from rulepress.play.rules import Rules, Settings
from rulepress.problems import Mistake
from rulepress.words import fold, formula_word, label

MOST_SHIFTS = 6


def _shifts(before: dict[str, Fraction], after: dict[str, Fraction], where: str = "") -> list[str]:
    pairs = {
        name: (before.get(name, Fraction(0)), after.get(name, Fraction(0)))
        for name in after | before
    }
    moved = [(name, a, b) for name, (a, b) in pairs.items() if a != b]
    largest = sorted(moved, key=lambda shift: -abs(shift[1] - shift[2]))[:MOST_SHIFTS]
    shown = (
        (name, *((percent(a), percent(b)) if percent(a) != percent(b) else (a, b)))
        for name, a, b in moved
        if (name, a, b) in largest
    )
    return [f"{name}{where} goes from {a} to {b}" for name, a, b in shown]


def _by_text(found: list[Outcome]) -> dict[str, Fraction]:
    chances: dict[str, Fraction] = {}
    for outcome in found:
        chances[f"“{outcome.text}”"] = chances.get(f"“{outcome.text}”", Fraction(0)) + outcome.p
    return chances


def _reworded_aside(
    before: dict[str, Fraction], after: dict[str, Fraction]
) -> tuple[dict[str, Fraction], dict[str, Fraction]]:
    """Text that is in only one version has been reported as new or gone already."""
    shared = [text for text in after if text in before]
    return {text: before[text] for text in shared}, {text: after[text] for text in shared}


def _trials(rules: Rules, old: Rules) -> Iterator[tuple[str, Settings]]:
    """New characters first; then one with each stat at its minimum, and with each item."""
    tiers = starts(old.game)
    yield from (
        (f" at {tier}" * bool(tier), settings)
        for tier, settings in starts(rules.game).items()
        if tier in tiers or "" in tiers and not tier
    )
    for stat in rules.game.stats.values():
        if stat.low and not names_in(stat.low):
            yield f" at {stat.title} {stat.low}", {stat.name: stat.low}
        for option in stat.options[:8] if stat.name != "tier" else ():
            yield f" for a {option.name}", {stat.name: option.name}
    for name, item in rules.game.items.items():
        if item.inventory and old.game.items.get(name, item) != item:
            yield f" with {name}", {item.inventory: [name]}


def _move(old: Rules, new: Rules, move: Move) -> list[str]:
    found: list[str] = []
    takes_modifier = any(formula_word(ask.name) == "modifier" for ask in move.asks)
    for where, settings in _trials(new, old):
        if found and "tier" not in settings:
            break
        with suppress(Mistake):
            calls = [(rules, rules.call(move.name, settings)) for rules in (old, new)]
            bands = [outcomes(rules, call) for rules, call in calls]
            shifts = []
            if [o.p for o in bands[0]] != [o.p for o in bands[1]]:
                at = where or " at +0" * takes_modifier
                shifts = _shifts(*_reworded_aside(*map(_by_text, bands)), at)
            if not shifts:
                after = [aftermath(rules, call) for rules, call in calls]
                chances = [
                    {label(n): p for n, p in a.effects.items()}
                    | {
                        f"ending {n}": p
                        for n, p in a.conditions.items()
                        if fold(n) not in map(fold, a.effects)
                    }
                    for a in after
                ]
                if chances[0] == chances[1]:
                    chances = [
                        {f"{label(stat)} {by:+}": p for (stat, by), p in a.changes.items()}
                        for a in after
                    ]
                shifts = _shifts(chances[0], chances[1], where)
            found += shifts
    return found


def _table(old: Rules, new: Rules, table: Table) -> list[str]:
    with suppress(Mistake):
        found = [_by_text(outcomes(rules, rules.call(table.name, {}))) for rules in (old, new)]
        return _shifts(*_reworded_aside(*found))
    return []


def odds_changes(old: Rules, new: Rules) -> dict[tuple[str, str], list[str]]:
    """Sentences on odds, under the section and name of each move and table."""
    found: dict[tuple[str, str], list[str]] = {}
    before, after = old.game, new.game
    tables = before.every_table()
    touched = {key for key, table in after.every_table().items() if tables.get(key) != table}
    for _ in range(3):  # a table also changes with those that it leads to
        touched |= {
            key
            for key, t in tables.items()
            if any(touched.intersection(r.leads_to) for r in t.rows)
        }
    for name in touched & after.tables.keys() & before.tables.keys():
        found["Tables", name] = _table(old, new, after.tables[name])
    parts = ("stats", "situation", "inventories", "items", "conditions", "moves", "effects")
    if all(getattr(before, part) == getattr(after, part) for part in parts):
        return found
    for name, move in after.moves.items():
        if move.bands and isinstance(before.rollable(name), Move):
            found["Moves", name] = _move(old, new, move)
    if before.tiers and after.tiers:
        lasted = {(w.move, w.stat.name): w.tiers for w in wear(old, rolled_moves(old))}
        for now in wear(new, rolled_moves(new)):
            for tier, result in now.tiers.items():
                was = lasted.get((now.move, now.stat.name), {}).get(tier)
                if not was or was.mean != result.mean:
                    earlier = f" (it was {float(was.mean or 0):.2f})" if was else ""
                    rolls = f"{float(result.mean or 0):.2f} rolls of {label(now.move)}"
                    sentence = f"{now.stat.title} lasts {rolls} on average{earlier}"
                    found.setdefault(("Tiers", tier), []).append(sentence)
    return found
