"""The headings of a table's results."""

from collections import Counter

from rulepress.exchange.drafts import NAME_COLUMN, PLAIN_COLUMN, THEN_COLUMN, Draft
from rulepress.words import fold

_PLAIN = {"", fold(PLAIN_COLUMN), "results", "text", "entry", "outcome"}


def is_plain_heading(heading: str) -> bool:
    return fold(heading) in _PLAIN


def with_columns(draft: Draft, headings: list[str]) -> Draft:
    """A lone heading is kept only if it says something."""
    columns = list(headings)
    for special in (NAME_COLUMN, THEN_COLUMN):
        if special in columns:
            at = columns.index(special)
            del columns[at]
            for row in draft.rows:
                cell = row.cells.pop(at)
                if special == NAME_COLUMN:
                    row.name = cell
                else:
                    row.then = cell.splitlines()
    if columns[1:] or any(not is_plain_heading(c) and fold(c) != fold(draft.name) for c in columns):
        draft.columns = [name or f"Column {at}" for at, name in enumerate(columns, 1)]
    return draft


def name_apart(drafts: list[Draft]) -> None:
    """Tables under one title go by their columns."""
    counts = Counter(fold(draft.name) for draft in drafts)
    for draft in [draft for draft in drafts if counts[fold(draft.name)] > 1]:
        if draft.kind == "table" and len(draft.columns) == 1:
            draft.name = draft.columns.pop()
        elif draft.columns and draft.columns[0]:
            draft.name += f" - {draft.columns[0]}"
