"""What one block of cells is: a list, a table, a grid of two dice, or some moves."""

import re
from collections.abc import Iterator

from rulepress.exchange.drafts import (
    FACTS,
    NAME_COLUMN,
    PLAIN_COLUMN,
    THEN_COLUMN,
    USUAL_DICE,
    WITHIN,
    Draft,
    DraftRow,
    Notes,
    as_dice,
    dice_among,
)
from rulepress.exchange.grid_cells import Line, as_key, is_key_heading
from rulepress.notation.dice import flat_die
from rulepress.notation.ranges import ENDLESS, as_range
from rulepress.words import fold, shortened

_PLAIN_HEADINGS = {"", fold(PLAIN_COLUMN), "results", "text", "entry", "outcome"}
_NUMBERED = re.compile(r"(\d+)(?:[.:)]?\s+(\S.*))?")


def leftovers(lines: list[Line], notes: Notes) -> None:
    for line in lines:
        what = f"“{shortened(' '.join(line.filled))}”, which has no number"
        notes.left_out(what, "if it is a row, give it a number and import it again", line.number)


def read_table(heading: list[Line], body: list[Line], title: str, notes: Notes) -> Iterator[Draft]:
    draft = Draft(title, notes.at(body[0].number))
    used = [
        at
        for at in range(1, len(body[0].cells))
        if any(line.cells[at] for line in (*heading[-1:], *body))
    ]
    headers: list[Line] = []
    titles = []
    for line in heading:
        first = line.cells[0].removesuffix(":")
        if first in FACTS and line.cells[0].endswith(":"):
            draft.facts[first] = " ".join(line.filled[1:])
        elif any(line.cells[1:]) or (line is heading[-1] and is_key_heading(first)):
            headers.append(line)
        else:
            titles.append(first)
    if titles:
        draft.name = titles[0]
        draft.facts.setdefault("About", "\n".join(titles[1:]))
    labelled = [line for line in headers[1:] if line.cells[0] and not is_key_heading(line.cells[0])]
    header = next((line for line in headers[::-1] if line not in labelled), None)
    corner = header.cells[0] if header else ""
    columns = [header.cells[at] if header else "" for at in used]
    draft.roll = as_dice(corner) or "".join(
        (dice_among(corner) or dice_among(" ".join(titles)))[:1]
    )
    for line in body:
        if (key := as_key(line.cells[0])) != line.cells[0] and not key.isdigit():
            message = f"'{line.cells[0]}' looks like a date, and is read as {key}"
            notes.problems.warn(notes.at(line.number), message, "format that column as text")
        draft.rows.append(DraftRow(key, [line.cells[at] for at in used]))
    across = [[line.cells[at] for at in used] for line in headers]
    numbers = next(
        (
            row
            for row in across
            if len(row) > 1
            and [(m := _NUMBERED.fullmatch(c)) and int(m[1]) for c in row]
            == list(range(1, len(row) + 1))
        ),
        None,
    )
    if numbers or (
        len(dice_among(" ".join([corner, *titles[:1]]))) == 2
        and not as_dice(corner)
        and len(used) > 1
        and not as_dice(draft.name)
    ):
        names = next((row for row in across if row is not numbers and all(row)), None)
        yield from _two_dice(
            draft,
            names
            or [(m[2] or "") if (m := _NUMBERED.fullmatch(c)) else c for c in numbers or columns],
        )
        return
    found = [span for row in draft.rows if (span := as_range(row.key))]
    open_ended = any(ENDLESS in (span.high, -span.low) for span in found)
    downwards = len(found) > 1 and found[0] > found[-1]
    if (
        open_ended
        and all(columns)
        and (labelled or downwards or not draft.roll)
        and (len(columns) > 1 or fold(columns[0]) not in _PLAIN_HEADINGS)
    ):
        for at, name in enumerate(columns):
            rows = [DraftRow(row.key, [row.cells[at]]) for row in draft.rows]
            facts = {
                line.cells[0]: line.cells[used[at]] for line in labelled if line.cells[used[at]]
            }
            facts |= {"Group": corner} if corner and not is_key_heading(corner) else {}
            yield Draft(name, draft.place, draft.roll, [], rows, facts, is_move=True)
        return
    leftovers([line for line in headers if line is not header], notes)
    if header and not all(columns) and any(columns):
        line = next(
            line for line in body if any(line.cells[at] for at in used if not header.cells[at])
        )
        message = f"'{draft.name}' is not imported: this row has a cell under no heading"
        notes.problems.error(
            notes.at(line.number),
            message,
            "add the heading. In CSV, quote text with a comma; in Markdown, write \\| for |",
        )
        return
    yield _with_columns(draft, columns)


def _with_columns(draft: Draft, columns: list[str]) -> Draft:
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
    if len(columns) > 1 or (
        columns and fold(columns[0]) not in {*_PLAIN_HEADINGS, fold(draft.name)}
    ):
        draft.columns = [name or f"Column {at}" for at, name in enumerate(columns, 1)]
    return draft


def _two_dice(draft: Draft, names: list[str]) -> Iterator[Draft]:
    """A grid becomes tables in a table. The smaller die picks the table."""
    keys, cells = [row.key for row in draft.rows], [row.cells for row in draft.rows]
    across = [str(number) for number in range(1, len(names) + 1)]
    if len(keys) < len(names) and not any(names):
        outer, inner, names = keys, across, [""] * len(keys)
    else:
        outer, inner, cells = across, keys, [list(column) for column in zip(*cells, strict=True)]
    top = Draft(draft.name, draft.place, facts=draft.facts)
    for key, name, column in zip(outer, names, cells, strict=True):
        label = f"{draft.name}{WITHIN}{key} {name}".strip()
        top.rows.append(DraftRow(key, [], then=[label]))
        yield Draft(
            label,
            draft.place,
            rows=[DraftRow(k, [cell]) for k, cell in zip(inner, column, strict=True)],
        )
    yield top


def read_unnumbered(lines: list[Line], title: str, notes: Notes, headed: bool) -> Iterator[Draft]:
    """A plain list, where only the count of rows says what the die is."""
    used = [at for at in range(len(lines[0].cells)) if any(line.cells[at] for line in lines)]
    if len(used) > 1 and len(lines[0].filled) == 1 and len(lines) > 2:
        title, lines = lines[0].filled[0], lines[1:]
    rows = [[line.cells[at] for at in used] for line in lines]
    named = (
        dice_among(" ".join(rows[0]))[:1]
        if len(rows) not in USUAL_DICE or headed or as_dice(rows[0][0])
        else []
    )
    columns, place = [""] * len(used), notes.at(lines[0].number)
    has_heading = (
        headed
        or named
        or len(used) > 1
        or (len(rows) - 1 in USUAL_DICE and len(rows) not in USUAL_DICE)
    )
    if has_heading:
        columns, rows = ["" if as_dice(cell) else cell for cell in rows[0]], rows[1:]
    if not named and len(rows) not in USUAL_DICE:
        message = (
            f"'{title}' is not imported: its {len(rows)} rows have no numbers, and fit no usual die"
        )
        notes.problems.error(place, message, "number the rows in a first column")
        return
    roll = named[0] if named else flat_die(len(rows))
    if not named:
        first = "a heading" if has_heading else "a row"
        message = f"'{title}' has no numbers, so it is read as a {roll}, starting with {first}"
        notes.problems.warn(place, message, "if that is wrong, number the rows and import it again")
    numbered = [DraftRow(str(number), cells) for number, cells in enumerate(rows, 1)]
    yield _with_columns(Draft(title, place, roll, rows=numbered), columns)
