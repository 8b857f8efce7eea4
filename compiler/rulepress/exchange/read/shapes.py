"""What some numbered lines are: a table, tables in a table, moves, or only a numbered list."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from rulepress.exchange.drafts import Draft, DraftRow, Notes
from rulepress.exchange.read.cells import (
    Line,
    are_figures,
    as_key,
    column,
    follows,
    has_ranges,
    is_nothing,
    is_run,
    spans_of,
    undated,
    used_columns,
)
from rulepress.exchange.read.columns import is_plain_heading, with_columns
from rulepress.exchange.read.dice import (
    dice_among,
    die_among,
    die_spelled,
    fits,
    is_usual,
    results_of,
)
from rulepress.exchange.read.headings import Heading, fact_of, heads_numbers
from rulepress.exchange.read.unnumbered import not_rolled
from rulepress.language.notation.dice import flat_die
from rulepress.language.notation.ranges import ENDLESS
from rulepress.problems import Mistake
from rulepress.words import shortened

_NUMBER_AND_NAME = re.compile(r"(\d+(?: ?[-–] ?\d+)?)(?:[.:)]?\s+(\S.*))?")
# The usual rolls of moves, each with the highest band that it suits.
_MOVE_DICE = {"d6": 6, "2d6": 13, "d20": 30, "d100": ENDLESS}


def leftovers(lines: Sequence[Line], notes: Notes) -> None:
    for line in lines:
        notes.problems.warn(
            notes.at(line.number),
            f"not carried over: “{shortened(' '.join(line.filled))}”, which has no number",
            "if it is a row, give it a number and import it again",
        )


def read_numbered(above: list[Line], body: list[Line], title: str, notes: Notes) -> list[Draft]:
    """The numbers are in each line's first cell."""
    used = used_columns([*(line for line in above if not fact_of(line)), *body], 1)
    heading = Heading(above, used, title)
    lines = [line.only([0, *used]) for line in body]
    draft = Draft(heading.name, notes.at(body[0].number), facts=heading.facts)
    try:
        if heading.says_looked_up or not (found := _rolled(draft, heading, lines, notes)):
            return [not_rolled(draft, [heading.corner, *heading.columns], heading.others + lines)]
    except Mistake as mistake:
        message = f"'{draft.name}' is not imported: {mistake.message}"
        notes.problems.error(draft.place, message, mistake.hint)
        return []
    used_up = {cell for each in found for cell in _labels(each)}
    for line in heading.others:
        if not all(as_key(cell) or cell in used_up for cell in line.filled[1:]):
            leftovers([line], notes)
    for line in body:
        key = as_key(line.cells[0])
        if key and key != line.cells[0] and key == undated(line.cells[0]):
            message = f"'{line.cells[0]}' looks like a date, and is read as {key}"
            notes.problems.warn(notes.at(line.number), message, "format that column as text")
    return found


def _labels(draft: Draft) -> list[str]:
    """What it took from the lines above its rows."""
    return [*draft.facts.values(), *(each.name for each in draft.with_inner())]


def _rolled(draft: Draft, heading: Heading, lines: list[Line], notes: Notes) -> list[Draft]:
    """Nothing, if no die is named and the numbers do not spell one."""
    figures = [are_figures(column(lines, at)) for at in range(1, len(lines[0].cells))]
    if not heading.header and len(figures) == 1:
        figures = [False]  # a bare numbered list does not say that its numbers are levels
    if not heading.says_rolled and all(figures):
        return []
    if across := _second_die_across(heading, lines):
        return _grid(draft, heading, lines, across)
    if groups := _second_die_down(lines):
        return _nested(draft, heading, groups)
    if _holds_moves(heading, lines):
        return list(_moves(draft, heading, lines))
    if (runs := _runs_in_front(heading, lines)) > 1:
        return [_one_of_many(draft, heading, lines, at, runs) for at in range(runs)]
    looks_rolled = heading.says_rolled or has_ranges(spans_of(column(lines, 0)))
    if not looks_rolled and any(figures):
        return []
    for at, name in enumerate(heading.columns, 1):
        if not heading.dice and _goes_on(column(lines, 0), column(lines, at)):
            hint = "put each column of results just after its numbers, or name the die"
            raise Mistake(f"its numbers seem to go on under '{name}'", hint)
    unheaded = [at for at, name in enumerate(heading.columns, 1) if not name]
    if unheaded and any(heading.columns):
        stray = next((line for line in lines if any(line.only(unheaded).cells)), lines[0])
        draft.place = notes.at(stray.number)
        hint = "add the heading. In CSV, quote text with a comma; in Markdown, write \\| for |"
        raise Mistake("this row has a cell under no heading", hint)
    draft.rows = [DraftRow(as_key(key), cells) for _, (key, *cells) in lines]
    if not _give_die(draft, heading.dice, looks_rolled or not heading.header):
        return []
    if heading.is_modified:
        draft.facts["Open ends"] = "low and high"
    return [with_columns(draft, heading.columns)]


def _goes_on(numbers: list[str], cells: list[str]) -> bool:
    more = spans_of(cells) if is_run(cells) else []
    return has_ranges(more) and follows(spans_of(numbers)[-1], more[0])


def _give_die(draft: Draft, named: list[str], surely_rolled: bool) -> bool:
    spans = draft.spans()
    if named == ["d10"] and min(spans).low == 0 and max(spans).high == 9:  # as the die is marked
        for row in draft.rows:
            row.key = "10" if row.key == "0" else row.key
        spans = draft.spans()
    draft.roll = die_among(named, spans) if named else die_spelled(spans)
    if draft.roll and not named and not is_usual(draft.roll):
        draft.doubt = f"'{draft.name}' names no die; judging by its numbers, it has {draft.roll}"
    high = max(span.high for span in spans)
    if not draft.roll and surely_rolled and min(spans).low == 1 and high < ENDLESS:
        draft.roll = flat_die(int(high))  # it has a gap or an overlap, which the check will name
    return bool(draft.roll)


def _second_die_across(heading: Heading, lines: list[Line]) -> list[tuple[str, str]]:
    """If the columns are the faces of a second die: each one's numbers, and any name."""
    for row in heading.across:
        found = [_NUMBER_AND_NAME.fullmatch(as_key(cell) or cell) for cell in row]
        keys = [match[1] for match in found if match]
        if all(found) and is_run(keys) and die_spelled(spans_of(keys)):
            named = (other for other in heading.across if other is not row and all(other))
            return list(zip(keys, next(named, [m[2] or "" for m in found if m]), strict=True))
    if len(heading.dice) == 2:
        down = spans_of(column(lines, 0))
        for one, other in (heading.dice, heading.dice[::-1]):
            if fits(one, down) and len(faces := results_of(other)) == len(heading.columns):
                return list(zip(map(str, faces), heading.columns, strict=True))
    return []


def _grid(
    draft: Draft, heading: Heading, lines: list[Line], across: list[tuple[str, str]]
) -> list[Draft]:
    """The smaller die picks the table, unless the columns have names."""
    down = [(as_key(line.cells[0]), "") for line in lines]
    cells = [line.cells[1:] for line in lines]
    outer, inner = down, across
    digits = re.fullmatch(r"d([468])([468])", "".join(heading.dice))  # the tens go down
    dice = [f"d{size}" for size in digits.groups()] if digits else heading.dice
    if not digits and (len(down) >= len(across) or any(name for _, name in across)):
        outer, inner, cells = across, down, [list(each) for each in zip(*cells, strict=True)]
    for (key, name), results in zip(outer, cells, strict=True):
        rows = [DraftRow(k, [cell]) for (k, _), cell in zip(inner, results, strict=True)]
        draft.rows.append(DraftRow(key, [], inner=Draft(name, draft.place, rows=rows)))
    # The columns were found by their numbers, so a lone named die is the one that goes down.
    for table in draft.with_inner():
        goes_down = (table is draft) == (outer is down)
        named = dice if goes_down or dice[1:] else []
        if not _give_die(table, named, heading.says_rolled):
            return []
    return [draft]


def _second_die_down(lines: list[Line]) -> list[list[Line]]:
    """The lines of each first number, if a second die starts again for each."""
    groups: list[list[Line]] = []
    for line in lines:
        if groups and line.cells[0] in ("", groups[-1][0].cells[0]):
            groups[-1].append(line)
        else:
            groups.append([line])
    several = [group for group in groups if group[1:]]
    if len(lines[0].cells) < 3 or not several:
        return []
    return groups if all(as_key(line.cells[1]) for each in several for line in each) else []


def _nested(draft: Draft, heading: Heading, groups: list[list[Line]]) -> list[Draft]:
    second, *columns = heading.columns
    for group in groups:
        key, inner_key, *cells = group[0].cells
        if is_nothing(inner_key):
            draft.rows.append(DraftRow(as_key(key), cells))
            continue
        rows = [DraftRow(as_key(k) or k, results) for _, (_, k, *results) in group]
        inner = Draft("", draft.place, rows=rows)
        named = dice_among(second) or heading.dice[1:]
        if not inner.spans() or not _give_die(inner, named, heading.says_rolled):
            return []
        draft.rows.append(DraftRow(as_key(key), [], inner=inner))
    if not _give_die(draft, heading.dice[:1], heading.says_rolled):
        return []
    is_doubtful = not heading.says_rolled and any(each.doubt for each in draft.with_inner())
    if heading.corner and not heading.says_rolled:
        # Headings such as HP and Luck say what to roll for.
        draft.facts.setdefault("About", f"{heading.corner} / {second}")
    for table in draft.with_inner():
        with_columns(table, columns if table is draft or columns[1:] else [])
    return [] if is_doubtful else [draft]


def _runs_in_front(heading: Heading, lines: list[Line]) -> int:
    """How many columns number the same results, as when each region has its own chances."""
    if not heading.header or len(lines[0].cells) < 3:
        return 1
    in_front = takewhile(is_run, (column(lines, at) for at in range(len(lines[0].cells) - 1)))
    dice = [die_spelled(spans_of(cells)) for cells in in_front]
    count = next((at for at, die in enumerate(dice) if not die or die != dice[0]), len(dice))
    differ = any(column(lines, at) != column(lines, 0) for at in range(1, count))
    return count if differ else 1


def _one_of_many(draft: Draft, heading: Heading, lines: list[Line], at: int, runs: int) -> Draft:
    label = [heading.corner, *heading.columns][at]
    table = Draft(f"{draft.name} - {label}", draft.place, facts=draft.facts)
    numbered = (line.cells for line in lines if as_key(line.cells[at]))
    table.rows = [DraftRow(as_key(cells[at]), cells[runs:]) for cells in numbered]
    _give_die(table, [], surely_rolled=True)
    return with_columns(table, heading.columns[runs - 1 :])


def _holds_moves(heading: Heading, lines: list[Line]) -> bool:
    """Open-ended bands under named columns, laid out as a random table would not be."""
    bands = spans_of(column(lines, 0))
    open_ended = any(ENDLESS in (span.high, -span.low) for span in bands)
    named = all(heading.columns) and not all(map(is_plain_heading, heading.columns))
    is_best_first = bands[0] > bands[-1]
    return open_ended and named and bool(heading.labelled or is_best_first or not heading.dice)


def _moves(draft: Draft, heading: Heading, lines: list[Line]) -> Iterator[Draft]:
    top = max(low if high == ENDLESS else high for low, high in spans_of(column(lines, 0)))
    likely = next(roll for roll, reach in _MOVE_DICE.items() if top <= reach)
    for at, name in enumerate(heading.columns, 1):
        move = Draft(name, draft.place, (heading.dice or [likely])[0], kind="move")
        move.rows = [DraftRow(as_key(line.cells[0]), [line.cells[at]]) for line in lines]
        for line, cells in zip(heading.wide, heading.across, strict=True):
            if line in heading.labelled and cells[at - 1]:
                move.facts[line.cells[0]] = cells[at - 1]
        if heading.corner and not heads_numbers(heading.corner):
            move.facts["Group"] = heading.corner
        if not heading.dice:
            move.doubt = f"'{name}' names no die; judging by its numbers, it has {likely}"
        yield move
