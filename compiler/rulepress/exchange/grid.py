"""Finds the tables that a reader sees in a grid of cells, from a spreadsheet or from Markdown."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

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
from rulepress.notation.dice import flat_die
from rulepress.notation.ranges import ENDLESS, as_range
from rulepress.words import fold, shortened

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_KEY_HEADINGS = {"roll", "#", "no", "no.", "die", "dice", "number", "range"}
_PLAIN_HEADINGS = {"", fold(PLAIN_COLUMN), "results", "text", "entry", "outcome"}
_NUMBERED = re.compile(r"(\d+)(?:[.:)]?\s+(\S.*))?")


class Line(NamedTuple):
    number: int  # in the file, from 0
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def as_key(cell: str) -> str:
    """The range in a cell, even one that a spreadsheet has turned into a date: 2-Jan is 1-2."""
    if as_range(cell):
        return cell
    if re.fullmatch(r"\d+[.,]0+", cell):
        return re.split("[.,]", cell)[0]
    parts = re.split(r"[-/. ]+", cell.lower().removesuffix(" 00:00:00"))
    numbers = [
        _MONTHS.index(p) + 1 if p in _MONTHS else int(p)
        for p in parts
        if p in _MONTHS or re.fullmatch("[0-9]{1,4}", p)
    ]
    if len(numbers) != len(parts) or not (
        len(parts) == 3 or (len(parts) == 2 and set(parts) & set(_MONTHS))
    ):
        return ""
    low, high = sorted(numbers[1:] if numbers[0] > 1000 else numbers[:2])
    return f"{low}-{high}"


def _is_key_heading(cell: str) -> bool:
    return bool(as_dice(cell)) or fold(cell) in _KEY_HEADINGS


def _key_columns(lines: list[Line]) -> list[int]:
    """Where each side-by-side table starts."""
    starts: list[int] = []
    for at in range(len(lines[0].cells)):
        cells = [line.cells[at] for line in lines if line.cells[at]]
        first_key = next((n for n, cell in enumerate(cells) if as_key(cell)), None)
        keys = [as_key(cell) for cell in cells if as_key(cell)]
        if first_key is None or len(keys) * 2 < len(cells) - first_key:
            continue
        headed = any(map(_is_key_heading, cells[:first_key]))
        apart = not any(line.cells[at - 1] for line in lines)
        earlier = [as_range(as_key(line.cells[starts[-1]])) for line in lines] if starts else []
        reach = max((span.high for span in earlier if span), default=0)
        start = as_range(keys[0])
        goes_on = bool(
            starts and at > starts[-1] + 1 and start and start.low == reach + 1 and first_key == 0
        )
        first = not starts and not any(
            any(line.cells[:at]) for line in lines if as_key(line.cells[at])
        )
        if first or (
            starts
            and at > starts[-1] + 1
            and (apart or headed or goes_on)
            and any(any(line.cells[at + 1 :]) for line in lines)
        ):
            starts.append(at)
    return starts


def _one_key_column(lines: list[Line]) -> list[Line]:
    """Brings numbers in the last column to the front, and joins Low and High columns."""
    rows = [line for line in lines if len(line.filled) > 1]
    if len(rows) < 2:
        return lines
    heading = [fold(cell) for cell in rows[0].cells]
    if heading[0] in ("low", "min", "from") and heading[1] in ("high", "max", "to"):
        return [
            Line(n, [f"{low}-{high}" if low.isdigit() and high else "Roll" if high else low, *rest])
            for n, (low, high, *rest) in lines
        ]
    keys = [at for at, cell in enumerate(heading) if _is_key_heading(cell)]
    if (
        len(keys) == 1
        and not any(as_key(line.cells[0]) for line in rows)
        and any(heading[: keys[0]])
    ):
        at = keys[0]
        return [
            Line(n, [c[at], *c[:at], *c[at + 1 :]] if n >= rows[0].number else c) for n, c in lines
        ]
    return lines


def read_grid(rows: list[Line], title: str, notes: Notes, headed: bool = False) -> list[Draft]:
    """`headed` says that the first row is known to be a heading."""
    width = max((len(line.cells) for line in rows), default=0)
    lines = [
        Line(n, [cell.strip() for cell in cells] + [""] * (width - len(cells))) for n, cells in rows
    ]
    if not (lines := [line for line in lines if line.filled]):
        return []
    lines = _one_key_column(lines)
    if not (starts := _key_columns(lines)):
        return list(_unnumbered(lines, title, notes, headed))
    drafts: list[Draft] = []
    for start, end in pairwise([*starts, width]):
        # A title may stand to the left of the first table.
        part = [
            Line(
                n,
                cells[start:end]
                if any(cells[start:]) or start != starts[0]
                else [" ".join(filter(None, cells)), *[""] * (end - start - 1)],
            )
            for n, cells in lines
        ]
        for draft in _stacked([line for line in part if line.filled], title, notes):
            if drafts and start != starts[0] and _continues(drafts[-1], draft):
                drafts[-1].rows += draft.rows
            else:
                drafts.append(draft)
    return drafts


def _continues(first: Draft, second: Draft) -> bool:
    if not (first.rows and second.rows and len(first.rows[0].cells) == len(second.rows[0].cells)):
        return False
    last, following = as_range(first.rows[-1].key), as_range(second.rows[0].key)
    return bool(last and following and following.low > last.high)


def _stacked(lines: list[Line], title: str, notes: Notes) -> Iterator[Draft]:
    """Tables one above another: each is some heading lines, then numbered ones."""
    above: list[Line] = []
    heading: list[Line] = []
    body: list[Line] = []
    for numbered, run in groupby(lines, lambda line: bool(as_key(line.cells[0]))):
        if not numbered:
            above = list(run)
            continue
        group = list(run)
        first = as_range(as_key(group[0].cells[0]))
        if body and any(
            first and (span := as_range(as_key(line.cells[0]))) and span.holds(first.low)
            for line in body
        ):
            yield from _table(heading, body, title, notes)
            body = []
        if not body:
            heading, above = above, []
        _leftovers(
            [line for line in above if not heading or line.cells != heading[-1].cells], notes
        )
        body, above = body + group, []
    if body:
        yield from _table(heading, body, title, notes)
    _leftovers(above, notes)


def _leftovers(lines: list[Line], notes: Notes) -> None:
    for line in lines:
        what = f"“{shortened(' '.join(line.filled))}”, which has no number"
        notes.left_out(what, "if it is a row, give it a number and import it again", line.number)


def _table(heading: list[Line], body: list[Line], title: str, notes: Notes) -> Iterator[Draft]:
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
        elif any(line.cells[1:]) or (line is heading[-1] and _is_key_heading(first)):
            headers.append(line)
        else:
            titles.append(first)
    if titles:
        draft.name = titles[0]
        draft.facts.setdefault("About", "\n".join(titles[1:]))
    labelled = [
        line for line in headers[1:] if line.cells[0] and not _is_key_heading(line.cells[0])
    ]
    header = next((line for line in headers[::-1] if line not in labelled), None)
    corner = header.cells[0] if header else ""
    columns = [header.cells[at] if header else "" for at in used]
    draft.roll = as_dice(corner) or "".join(
        (dice_among(corner) or dice_among(" ".join(titles)))[:1]
    )
    for line in body:
        if (key := as_key(line.cells[0])) != line.cells[0] and not key.isdigit():
            message = f"'{line.cells[0]}' in row {line.number + 1} looks like a date, and is read as {key}"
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
            facts |= {"Group": corner} if corner and not _is_key_heading(corner) else {}
            yield Draft(name, draft.place, draft.roll, [], rows, facts, is_move=True)
        return
    _leftovers([line for line in headers if line is not header], notes)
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


def _unnumbered(lines: list[Line], title: str, notes: Notes, headed: bool) -> Iterator[Draft]:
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
        message = f"'{title}' has no numbers, so it is read as a {roll} whose first line is a {'heading' if has_heading else 'row'}"
        notes.problems.warn(place, message, "if that is wrong, number the rows and import it again")
    numbered = [DraftRow(str(number), cells) for number, cells in enumerate(rows, 1)]
    yield _with_columns(Draft(title, place, roll, rows=numbered), columns)
