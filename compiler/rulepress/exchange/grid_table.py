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
    spans,
)
from rulepress.exchange.grid_cells import Line, as_key, is_key_heading
from rulepress.language.notation.dice import flat_die
from rulepress.language.notation.ranges import ENDLESS
from rulepress.words import fold, shortened

_PLAIN_HEADINGS = {"", fold(PLAIN_COLUMN), "results", "text", "entry", "outcome"}
_NUMBERED = re.compile(r"(\d+)(?:[.:)]?\s+(\S.*))?")


def leftovers(lines: list[Line], notes: Notes) -> None:
    for line in lines:
        what = f"“{shortened(' '.join(line.filled))}”, which has no number"
        notes.left_out(what, "if it is a row, give it a number and import it again", line.number)


class _Heading:
    """The lines above the numbered ones: titles, facts, the header, and labelled rows under it."""

    def __init__(self, lines: list[Line], used: list[int]) -> None:
        self.titles: list[str] = []
        self.facts: dict[str, str] = {}
        self.wide: list[Line] = []
        for line in lines:
            first = line.cells[0].removesuffix(":")
            if first in FACTS and line.cells[0].endswith(":"):
                self.facts[first] = " ".join(line.filled[1:])
            elif any(line.cells[1:]) or (line is lines[-1] and is_key_heading(first)):
                self.wide.append(line)
            else:
                self.titles.append(first)
        self.labelled = [n for n in self.wide[1:] if n.cells[0] and not is_key_heading(n.cells[0])]
        self.header = next((line for line in self.wide[::-1] if line not in self.labelled), None)
        self.corner = self.header.cells[0] if self.header else ""
        self.columns = [self.header.cells[at] if self.header else "" for at in used]
        self.across = [[line.cells[at] for at in used] for line in self.wide]

    @property
    def roll(self) -> str:
        named = dice_among(self.corner) or dice_among(" ".join(self.titles)) or [""]
        return as_dice(self.corner) or named[0]

    def grid_names(self) -> list[str] | None:
        """If the columns are the faces of a second die: the name of each, or nothing."""
        for row in self.across:
            found = [_NUMBERED.fullmatch(cell) for cell in row]
            if row[1:] and all(m and int(m[1]) == n for n, m in enumerate(found, 1)):
                named = (other for other in self.across if other is not row and all(other))
                return next(named, [m[2] or "" for m in found if m])
        labels = [self.corner, *self.titles[:1]]
        two_dice = len(dice_among(" ".join(labels))) == 2 and not any(map(as_dice, labels))
        return self.columns if two_dice and self.columns[1:] else None


def read_table(above: list[Line], body: list[Line], title: str, notes: Notes) -> Iterator[Draft]:
    filled = [*above[-1:], *body]
    used = [at for at in range(1, len(body[0].cells)) if any(line.cells[at] for line in filled)]
    heading = _Heading(above, used)
    name, *about = heading.titles or [title]
    facts = ({"About": "\n".join(about)} if about else {}) | heading.facts
    draft = Draft(name, notes.at(body[0].number), heading.roll, facts=facts)
    for line in body:
        if (key := as_key(line.cells[0])) != line.cells[0] and not key.isdigit():
            message = f"'{line.cells[0]}' looks like a date, and is read as {key}"
            notes.problems.warn(notes.at(line.number), message, "format that column as text")
        draft.rows.append(DraftRow(key, [line.cells[at] for at in used]))

    unheaded = [at for at, column in zip(used, heading.columns, strict=True) if not column]
    if (names := heading.grid_names()) is not None:
        yield from _two_dice(draft, names)
    elif _holds_moves(draft, heading):
        yield from _moves(draft, heading, used)
    elif unheaded and any(heading.columns):
        line = next((line for line in body if any(line.cells[at] for at in unheaded)), body[0])
        message = f"'{name}' is not imported: this row has a cell under no heading"
        hint = "add the heading. In CSV, quote text with a comma; in Markdown, write \\| for |"
        notes.problems.error(notes.at(line.number), message, hint)
    else:
        leftovers([line for line in heading.wide if line is not heading.header], notes)
        yield _with_columns(draft, heading.columns)


def _holds_moves(draft: Draft, heading: _Heading) -> bool:
    """Open-ended bands under named columns, laid out as a random table would not be."""
    bands, columns = spans(draft), heading.columns
    open_ended = any(ENDLESS in (span.high, -span.low) for span in bands)
    named = all(columns) and any(fold(column) not in _PLAIN_HEADINGS for column in columns)
    return open_ended and named and bool(heading.labelled or bands[0] > bands[-1] or not draft.roll)


def _moves(draft: Draft, heading: _Heading, used: list[int]) -> Iterator[Draft]:
    for number, (name, at) in enumerate(zip(heading.columns, used, strict=True)):
        rows = [DraftRow(row.key, [row.cells[number]]) for row in draft.rows]
        facts = {line.cells[0]: line.cells[at] for line in heading.labelled if line.cells[at]}
        if heading.corner and not is_key_heading(heading.corner):
            facts["Group"] = heading.corner
        yield Draft(name, draft.place, draft.roll, [], rows, facts, is_move=True)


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
