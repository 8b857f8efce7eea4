"""The headings of a table's results."""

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
