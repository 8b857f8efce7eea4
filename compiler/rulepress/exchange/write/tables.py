"""A game's tables as drafts: one for each, however deep it lay, numbered as a program needs."""

from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

from rulepress.analysis.odds.ways import row_ways
from rulepress.exchange.drafts import WITHIN, Draft, DraftRow
from rulepress.exchange.read.dice import as_dice
from rulepress.exchange.write.dice import DICE_ROLLER, FOUNDRY, Spelling, formula
from rulepress.language.model import Game, Row, Table
from rulepress.language.notation.dice import amount_bounds, flat_die
from rulepress.language.notation.ranges import ENDLESS, Range, by_weight
from rulepress.runtime import rows as played
from rulepress.words import listed

ROLLED = "\x01"  # as the words of a reference: its table is rolled there, not just mentioned
EXPLODED = 9999  # where the last row of exploding dice ends

Numbered = list[tuple[Range, Row]]


class Exported(NamedTuple):
    table: Table
    draft: Draft
    formula: str
    is_renumbered: bool


def exported_tables(game: Game, spelling: Spelling | None) -> list[Exported]:
    """Without a spelling, the dice and the numbers stay as they were typed."""
    return [each for t in game.tables.values() for each in _with_inner(t, t.name, spelling)]


def _with_inner(table: Table, name: str, spelling: Spelling | None) -> Iterator[Exported]:
    typed = "weights" if table.way == "weights" else table.roll.label  # a deck's label is 'deck'
    draft = Draft(name, None, typed, list(table.columns))
    draft.facts = {"About": table.text, "Credit": table.credit, "Licence": table.licence}
    numbered, roll = [(row.span, row) for row in table.rows], typed
    is_renumbered = bool(spelling and not formula(table.roll, spelling))
    if is_renumbered:
        numbered = _with_same_odds(table)
        last, _ = numbered[-1]
        draft.roll, roll = flat_die(int(last.high)), f"1d{last.high}"
    elif spelling:
        numbered, roll = _looked_up(table, draft, spelling)
    if as_dice(roll) != draft.roll:
        draft.facts["Roll"] = draft.roll
    draft.facts = {key: fact for key, fact in draft.facts.items() if fact}
    yield Exported(table, draft, roll, is_renumbered)
    inner_names: dict[str, str] = {}
    for span, row in numbered:
        then = [name if other == table.key else other for other in row.then]
        if row.inner and row.inner.key not in inner_names:
            own = "" if row.inner.name.startswith(table.key) else row.inner.name
            label = f"{name}{WITHIN}{str(row.span).replace(' ', '')} {own}".strip()
            inner_names[row.inner.key] = label
            yield from _with_inner(row.inner, label, spelling)
        cells = list(row.cells)
        for gap in row.gaps if spelling else ():
            cells = [cell.replace(gap.typed, f"[[{gap.table}|{ROLLED}]]") for cell in cells]
        then = [inner_names[row.inner.key]] if row.inner else then
        draft.rows.append(DraftRow(str(span), cells, row.name, then))


def _looked_up(table: Table, draft: Draft, spelling: Spelling) -> tuple[Numbered, str]:
    """Rows with two ends each, and the formula that picks one."""
    bounds, spans = amount_bounds(table.roll), [row.span for row in table.rows]
    ends = []
    if spans[0].low == -ENDLESS:
        spans[0] = spans[0]._replace(low=int(min(bounds.low, spans[0].high)))
        ends.append("low")
    if spans[-1].high == ENDLESS:
        top = EXPLODED if bounds.high == ENDLESS else bounds.high
        spans[-1] = spans[-1]._replace(high=int(max(top, spans[-1].low)))
        ends.append("high")
    draft.facts["Open ends"] = listed(ends)
    # Dice Roller does not see the minus sign of a row's number.
    shift = int(max(0, -spans[0].low)) if spelling == DICE_ROLLER else 0
    draft.facts["Shift"] = str(shift or "")
    shifted = (Range(low + shift, high + shift) for low, high in spans)
    numbered = list(zip(shifted, table.rows, strict=True))
    if table.is_deck and spelling == FOUNDRY:  # it draws a whole result, however wide
        cards = ((range(int(span.low), int(span.high) + 1), row) for span, row in numbered)
        numbered = [(Range(card, card), row) for copies, row in cards for card in copies]
    return numbered, formula(table.roll, spelling, shift)


def _with_same_odds(table: Table) -> Numbered:
    """Its rows on one plain die."""
    rows = [played.Row(str(at), row.span.high, "") for at, row in enumerate(table.rows)]
    ways = row_ways(played.Table(table.name, table.roll, rows), 0, False)
    common = gcd(*(count for _, count in ways))
    spans = by_weight(count // common for _, count in ways)
    return [(span, table.rows[int(row.band)]) for span, (row, _) in zip(spans, ways, strict=True)]
