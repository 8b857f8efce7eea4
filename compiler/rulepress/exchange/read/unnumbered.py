"""Rows with no numbers. They are a table only if a die is named; else a collection or a list."""

from collections.abc import Sequence
from itertools import islice

from rulepress.exchange.drafts import Draft, DraftRow, Notes
from rulepress.exchange.read.cells import Line, are_figures, as_key, column, used_columns
from rulepress.exchange.read.columns import with_columns
from rulepress.exchange.read.dice import as_dice, dice_among, readings, results_of
from rulepress.exchange.read.headings import Heading, fact_of, is_row_or_header
from rulepress.language.markdown.inline import plain
from rulepress.words import counted, fold, shortened

NAME_HEADINGS = ("name", "nom", "nombre", "nome", "naam", "nazwa", "имя", "назва")
_TOTALS = ("total", "totals", "totale", "sum", "summe", "gesamt", "suma", "razem", "итого")
LONGEST_NAME = 80
LONGEST_VALUE = 70  # in a list of two columns; anything longer describes an entry


def without_group_headings(lines: list[Line], notes: Notes) -> list[Line]:
    """Above Name, HP and AC there may be a line that only groups them, such as Combat."""
    wide = list(islice(filter(is_row_or_header, lines), 2))
    if len(wide) < 2:
        return lines
    upper, lower = wide
    has_name = any(fold(cell) in NAME_HEADINGS for cell in lower.cells)
    is_header = has_name and len(lower.filled) == len(used_columns(lines)) > len(upper.filled)
    if not is_header or any(
        as_key(cell) or dice_among(cell) for cell in upper.filled + lower.filled
    ):
        return lines
    notes.lose(f"the line above the headings: “{shortened(' '.join(upper.filled))}”")
    return [line for line in lines if line is not upper]


def read_unnumbered(lines: list[Line], title: str, notes: Notes, headed: bool) -> list[Draft]:
    used = used_columns(lines)
    lines = [line.only(used) for line in lines]
    return read_from(_count_headings(lines, headed), lines, title, notes, headed)


def read_from(top: int, lines: list[Line], title: str, notes: Notes, headed: bool) -> list[Draft]:
    """`top` lines come before the rows."""
    if not (body := lines[top:]):
        return []
    results = range(len(lines[0].cells))
    above = lines[:top]
    is_lone = len(results) == 1 or (len(used_columns(body)) == 1 and not headed)
    heading = Heading(above, results, title)
    columns = heading.columns
    if is_lone and headed and not as_dice(above[-1].cells[0]):
        columns = above[-1].cells
        heading.name = title
    draft = Draft(heading.name, notes.at(lines[0].number), facts=heading.facts)
    rolls = readings(heading.dice) if _may_be_rolled(heading, body) else []
    roll = next((each for each in rolls if len(results_of(each)) == len(body)), "")
    if roll:
        draft.roll = roll
        kept = [at for at in results if any(column(body, at))]
        numbered = zip(results_of(roll), body, strict=True)
        draft.rows = [DraftRow(str(number), line.only(kept).cells) for number, line in numbered]
        return [with_columns(draft, ["" if as_dice(columns[at]) else columns[at] for at in kept])]
    # Among rows that name dice too, as a list of weapons does, the first is no title.
    is_meant = is_lone or bool(dice_among(heading.corner))
    if rolls and is_meant and not any(dice_among(line.cells[0]) for line in body):
        notes.problems.error(
            draft.place,
            f"'{draft.name}' is not imported: it has {counted(len(body), 'row')}, "
            f"but {rolls[0]} gives {counted(len(results_of(rolls[0])), 'result')}",
            "number the rows in a first column, or change the die",
        )
        return []
    if rolls and is_lone and not headed:
        draft.name, body = title, lines
    draft = not_rolled(draft, columns, body)
    if draft.kind == "collection" and "Kind" not in draft.facts and _is_total(draft.rows[-1]):
        notes.lose(f"the line of totals under '{draft.name}'")
        draft.rows.pop()
    return [draft]


def _is_total(row: DraftRow) -> bool:
    sums = [cell for cell in row.cells if cell]
    return fold(row.key).rstrip(":") in _TOTALS and all(are_figures([cell]) for cell in sums)


def _may_be_rolled(heading: Heading, body: list[Line]) -> bool:
    """A die in the title of a stat block or a price list is about something else."""
    if "Kind" in heading.facts:
        return False
    has_figures = any(are_figures(column(body, at)) for at in used_columns(body)[1:])
    return "Roll" in heading.facts or bool(dice_among(heading.corner)) or not has_figures


def _count_headings(lines: list[Line], headed: bool) -> int:
    """How many lines come before the rows."""
    wide = [at for at, line in enumerate(lines) if is_row_or_header(line)]
    above = lines[: wide[0]] if wide else lines
    past_facts = max((at + 1 for at, line in enumerate(above) if fact_of(line)), default=0)
    if headed:
        return past_facts + 1
    if not wide and not past_facts:
        return 1 if _has_title(lines) else 0
    if len(wide) < 2:
        return past_facts
    first, rest = lines[wide[0]], lines[wide[0] + 1 :]
    is_row = any(
        are_figures([cell]) and are_figures(column(rest, at)) and not as_dice(cell)
        for at, cell in enumerate(first.cells)
    )
    lists_dice = all(as_dice(line.cells[0]) for line in (first, *rest))
    return wide[0] if is_row or lists_dice else wide[0] + 1


def _has_title(lines: list[Line]) -> bool:
    """In a single column, only a die or an empty line under it shows that a line is a title."""
    if dice_among(lines[0].cells[0]):
        return True
    if len(lines) < 3:
        return False
    first, second, third = (line.number for line in lines[:3])
    return second > first + 1 and third == second + 1


def not_rolled(draft: Draft, headings: list[str], lines: Sequence[Line]) -> Draft:
    """Named things with fields under headings are a collection. Anything else is a list."""
    width = len(headings)
    rows = [line.cells for line in lines]
    cells = [list(each) for each in zip(*rows, strict=True)]
    worded = [at for at, each in enumerate(cells) if not are_figures(each)] or [0]
    named_by = next((at for at in worded if fold(headings[at]) in NAME_HEADINGS), worded[0])
    fields = [plain(each) for at, each in enumerate(headings) if at != named_by]
    is_full = width > 2 or any(len(cell) > LONGEST_VALUE for cell in cells[-1])
    is_collection = is_full and are_names(cells[named_by]) and are_names(fields)
    if "Kind" in draft.facts:
        named_by, is_collection = 0, fold(draft.facts["Kind"]) == "collection"
    first = named_by if is_collection else 0
    order = [first, *(at for at in range(width) if at != first)]
    draft.kind, draft.roll = "collection" if is_collection else "list", ""
    draft.columns = [headings[at] for at in order]
    draft.rows = [DraftRow(row[first], [row[at] for at in order[1:]]) for row in rows]
    return draft


def are_names(cells: list[str]) -> bool:
    fit = all(0 < len(cell) <= LONGEST_NAME and "\n" not in cell for cell in cells)
    return fit and len(set(map(fold, cells))) == len(cells) > 0 and not are_figures(cells)
