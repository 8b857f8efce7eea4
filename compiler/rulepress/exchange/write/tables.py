"""A game's tables as drafts: one for each, however deep it lay, numbered as a program needs."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.exchange.drafts import WITHIN, Draft, DraftRow
from rulepress.exchange.read.dice import as_dice
from rulepress.exchange.write.dice import DICE_ROLLER, Spelling, formula
from rulepress.language.model import Game, Table
from rulepress.language.notation.dice import totals
from rulepress.language.notation.ranges import ENDLESS, Range
from rulepress.words import listed


class Exported(NamedTuple):
    table: Table
    draft: Draft
    formula: str


def exported_tables(game: Game, spelling: Spelling | None) -> list[Exported]:
    """Without a spelling, the dice and the numbers stay as they were typed."""
    return [each for t in game.tables.values() for each in _with_inner(t, t.name, spelling)]


def _with_inner(table: Table, name: str, spelling: Spelling | None) -> Iterator[Exported]:
    draft = Draft(name, None, table.roll.label, list(table.columns))
    draft.facts = {"About": table.text, "Credit": table.credit, "Licence": table.licence}
    spans, roll = [row.span for row in table.rows], table.roll.label
    if spelling:
        spans, roll = _looked_up(table, draft, spelling)
    if as_dice(roll) != draft.roll:
        draft.facts["Roll"] = draft.roll
    draft.facts = {key: fact for key, fact in draft.facts.items() if fact}
    yield Exported(table, draft, roll)
    for row, span in zip(table.rows, spans, strict=True):
        then = [name if other == table.key else other for other in row.then]
        if row.inner:
            own = "" if row.inner.name.startswith(table.key) else row.inner.name
            then = [f"{name}{WITHIN}{str(row.span).replace(' ', '')} {own}".strip()]
            yield from _with_inner(row.inner, then[0], spelling)
        draft.rows.append(DraftRow(str(span), list(row.cells), row.name, then))


def _looked_up(table: Table, draft: Draft, spelling: Spelling) -> tuple[list[Range], str]:
    """Rows with two ends each, and the formula that picks one."""
    results, spans = totals(table.roll), [row.span for row in table.rows]
    ends = []
    if spans[0].low == -ENDLESS:
        spans[0] = spans[0]._replace(low=min(results[0], spans[0].high))
        ends.append("low")
    if spans[-1].high == ENDLESS:
        spans[-1] = spans[-1]._replace(high=max(results[-1], spans[-1].low))
        ends.append("high")
    draft.facts["Open ends"] = listed(ends)
    # Dice Roller does not see the minus sign of a row's number.
    shift = int(max(0, -spans[0].low)) if spelling == DICE_ROLLER else 0
    draft.facts["Shift"] = str(shift or "")
    shifted = [Range(low + shift, high + shift) for low, high in spans]
    return shifted, formula(draft.roll, spelling, shift)
