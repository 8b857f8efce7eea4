"""A game's tables as files for other programs, and what those cannot hold."""

import json
from collections.abc import Iterator

from rulepress.engine.rules import Rules
from rulepress.exchange import foundry, markdown, spreadsheets
from rulepress.exchange.drafts import WITHIN, Draft, DraftRow, as_dice
from rulepress.language.model import Game, Table
from rulepress.language.notation.dice import totals
from rulepress.language.notation.ranges import ENDLESS, Range
from rulepress.runtime.dice import Amount
from rulepress.words import listed, slug, unused


def _formula(dice: Amount) -> str:
    """As Foundry and Dice Roller write dice."""
    terms = []
    for pool in dice.pools:
        sizes = str(pool.sides)
        digits = "+".join(
            f"1d{size}*{10**at}" for at, size in zip(range(len(sizes))[::-1], sizes, strict=True)
        )
        kept = f"{'kh' if pool.keep > 0 else 'kl'}{abs(pool.keep)}" * bool(pool.keep)
        plain = f"{pool.number}d{'F' if pool.style == 'fate' else sizes}{kept}"
        terms.append(
            ("+" if pool.sign > 0 else "-") + (digits[:-2] if pool.style == "digits" else plain)
        )
    return "".join(terms).removeprefix("+") + (f"{dice.bonus:+}" if dice.bonus else "")


def _drafts(table: Table, name: str, closed: bool) -> Iterator[tuple[Draft, str]]:
    """The table and those inside it, each with its formula. `closed` gives every range two ends."""
    formula, results = _formula(table.roll), totals(table.roll)
    draft = Draft(name, None, table.roll.label, list(table.columns), id=name)
    facts = {"About": table.text, "Credit": table.credit, "Licence": table.licence}
    if as_dice(formula) != table.roll.label:
        facts["Roll"] = table.roll.label
    ends = {"low": table.rows[0].span.low == -ENDLESS, "high": table.rows[-1].span.high == ENDLESS}
    facts["Open ends"] = listed(end for end, is_open in ends.items() if is_open) * closed
    draft.facts = {name: fact for name, fact in facts.items() if fact}
    yield draft, formula
    for row in table.rows:
        low, high = row.span
        if closed:
            low, high = (
                min(results[0], high) if low == -ENDLESS else low,
                max(results[-1], low) if high == ENDLESS else high,
            )
        then = [name if other == table.key else other for other in row.then]
        if row.inner:
            own = "" if row.inner.name.startswith(table.key) else row.inner.name
            then = [f"{name}{WITHIN}{str(row.span).replace(' ', '')} {own}".strip()]
            yield from _drafts(row.inner, then[0], closed)
        draft.rows.append(DraftRow(str(Range(low, high)), list(row.cells), row.name, then))


def _losses(game: Game, target: str) -> Iterator[str]:
    if game.moves:
        yield (
            f"the moves ({listed(game.moves)}). A table cannot hold natural rolls, modifiers, "
            "prerequisites or effects on a character."
        )
    others = {
        "tiers": game.tiers,
        "lists": game.lists,
        "rulings": game.rulings,
        "chapters": game.chapters,
    }
    if left := [name for name, things in others.items() if things]:
        yield f"the {listed(left)}; index.html has them."
    rows = [(table, row) for table in game.every_table().values() for row in table.rows]
    if target == "csv":
        return
    if any(ENDLESS in (row.span.high, -row.span.low) for _, row in rows):
        yield "open-ended rows such as 7+, which end where the dice do."
    if any(table.key in row.then for table, row in rows):
        yield "passing over a 'roll twice' row when it comes up again."
    if target == "markdown" and any(row.span.high < 0 for _, row in rows):
        yield "rows below zero, which Dice Roller cannot look up."


def export_game(rules: Rules, target: str) -> tuple[dict[str, bytes], list[str]]:
    game = rules.game
    found = [
        each
        for table in game.tables.values()
        for each in _drafts(table, table.name, target != "csv")
    ]
    taken: set[str] = set()
    stems = {draft.id: unused(slug(draft.name), taken, "-") for draft, _ in found}
    if target == "csv":
        files = {f"{stems[draft.id]}.csv": spreadsheets.write_csv(draft) for draft, _ in found}
    elif target == "markdown":
        files = {
            f"{stems[d.id]}.md": markdown.write_markdown(d, stems, formula) for d, formula in found
        }
    else:
        tables = {stems[d.id]: foundry.roll_table(d, game.name, formula) for d, formula in found}
        files = {
            f"{stem}.json": (json.dumps(table, indent=2, ensure_ascii=False) + "\n").encode()
            for stem, table in tables.items()
        }
        files["import-macro.js"] = foundry.import_macro(list(tables.values()))
    return files, list(_losses(game, target))
