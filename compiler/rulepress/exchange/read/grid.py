"""Finds the tables that a reader sees in a grid of cells, from a spreadsheet or from Markdown.

One rule: a table is a run of numbers with results beside it. The run may go down or across. It
is cut wherever a heading comes, and pieces whose numbers go on from each other are joined again.
What has no run is not rolled.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from rulepress.exchange.drafts import Draft, Notes
from rulepress.exchange.read.cells import (
    Line,
    as_key,
    column,
    follows,
    is_nothing,
    is_run,
    spans_of,
    used_columns,
)
from rulepress.exchange.read.columns import name_apart
from rulepress.exchange.read.dice import as_dice, dice_among
from rulepress.exchange.read.headings import fact_of, heads_numbers
from rulepress.exchange.read.shapes import leftovers, read_numbered
from rulepress.exchange.read.unnumbered import read_unnumbered
from rulepress.language.notation.ranges import Range
from rulepress.words import fold


@dataclass(eq=False)
class _Piece:
    """Some numbered lines, with their numbers first, and the lines above them."""

    above: list[Line]
    body: list[Line]
    strip: int  # which of the tables that stand side by side

    def __post_init__(self) -> None:
        self.spans = spans_of(column(self.body, 0))
        self.dice = dice_among(" ".join(column(self.above, 0)))
        self.used = used_columns([*self.above[-1:], *self.body], 1)

    def goes_on_in(self, other: "_Piece", beside: bool) -> bool:
        if other.dice not in ([], self.dice):
            return False
        if not beside:
            return other.spans[0].low > self.spans[-1].high and {*other.used} <= {*self.used}
        return all(a.high < b.low for a, b in pairwise(sorted(self.spans + other.spans)))


def read_grid(rows: Sequence[Line], title: str, notes: Notes, headed: bool = False) -> list[Draft]:
    """`headed` says that the first row is known to be a heading."""
    lines = [line for line in _evened(rows) if any(line.cells)]
    if any(fact_of(line) == "Kind" for line in lines):
        return read_unnumbered(lines, title, notes, headed=True)
    drafts: list[Draft] = []
    pieces: list[_Piece] = []
    for section in _sections(lines):
        upright = _one_number_column(_upright(section))
        if strips := _strips(upright):
            cut = (p for at, strip in enumerate(strips) for p in _pieces(strip, at, notes))
            pieces += sorted(cut, key=lambda piece: piece.body[0].number)
        else:
            drafts += read_unnumbered(section, title, notes, headed)
    for piece in _joined(pieces, notes):
        evened = _evened([*piece.above, *piece.body])
        drafts += read_numbered(
            evened[: len(piece.above)], evened[len(piece.above) :], title, notes
        )
    name_apart(drafts)
    return sorted(drafts, key=lambda draft: draft.place.line if draft.place else 0)


def _evened(lines: Sequence[Line]) -> list[Line]:
    width = max((len(line.cells) for line in lines), default=0)
    return [Line(n, [c.strip() for c in cells] + [""] * (width - len(cells))) for n, cells in lines]


def _sections(lines: list[Line]) -> Iterator[list[Line]]:
    """Parts one above another. After an empty line, a title or a die starts the next."""
    wide = [at for at, line in enumerate(lines) if len(line.filled) > 1 and not fact_of(line)]
    start = passed = 0  # `passed` counts the wide lines above this one
    first_wide = 0
    for at, line in enumerate(lines):
        has_body, has_more = passed - first_wide > 1, len(wide) - passed > 1
        if has_body and has_more and line.number > lines[at - 1].number + 1:
            header = lines[wide[passed]].filled
            is_header = not any(map(as_key, header)) or is_run(header) or header[0] == "1"
            is_title = len(line.filled) == 1 and not as_key(line.filled[0])
            if is_header and (is_title or as_dice(line.filled[0])):
                yield lines[start:at]
                start, first_wide = at, passed
        passed += wide[passed : passed + 1] == [at]
    if lines:
        yield lines[start:]


def _upright(lines: list[Line]) -> list[Line]:
    """Turns a table whose numbers go across, so that they go down."""
    top = next((n for n, c in enumerate(lines) if len(c.filled) > 1 and not fact_of(c)), len(lines))
    if len(rest := lines[top:]) < 2:
        return lines
    used = used_columns(rest)
    first, *others = rest[0].only(used).cells
    down = column(rest, used[0])
    across = [first, *others] if as_key(first) else others
    # In a grid of two dice both ways count up, and so may the first row of an ordinary table.
    goes_down = is_run(down[:2] if as_key(first) else filter(as_key, down))
    if goes_down or not is_run(across):
        return lines
    titles = [Line(c.number, (c.filled + [""] * len(rest))[: len(rest)]) for c in lines[:top]]
    return titles + [Line(rest[0].number, column(rest, at)) for at in used]


def _one_number_column(lines: list[Line]) -> list[Line]:
    """Joins a column of lowest numbers to the column of highest numbers beside it."""
    at = used_columns(lines)[0]
    if at + 2 >= len(lines[0].cells):
        return lines
    pairs = [line.cells[at : at + 2] for line in lines if line.cells[at].isdecimal()]
    if not all(high.isdecimal() or not high for _, high in pairs):
        return lines
    keys = {low: f"{low}-{high}" if high and high != low else low for low, high in pairs}
    headed = any(fold(line.cells[at + 1]) in ("high", "max", "to") for line in lines[:5])
    ranged = any(low != key for low, key in keys.items())
    spans = spans_of(keys.values())
    if len(keys) < len(pairs) or not (headed or ranged) or not is_run(keys.values()):
        return lines
    if any(span.low > span.high for span in spans):
        return lines

    def joined(low: str, high: str) -> str:
        return keys.get(low) or ("Roll" if high and not as_dice(low) else low)

    return [Line(n, [joined(*c[at : at + 2]), *c[at + 2 :]]) for n, c in lines]


def _number_columns(lines: list[Line]) -> list[int]:
    """The columns that number a table, rather than hold its results."""
    found: list[int] = []
    first_heading = ""
    reached: list[Range] = []
    used = used_columns([line for line in lines if len(line.filled) > 1] or lines)
    has_die = [at for at in used if as_dice(_heading_of(column(lines, at)))]
    for at in used:
        cells = [cell for cell in column(lines, at) if cell]
        spans, heading = spans_of(cells), _heading_of(cells)
        unnumbered = next((n for n, cell in enumerate(cells) if as_key(cell)), 0)
        if not spans or len(spans) * 2 < len(cells) - unnumbered:
            continue
        counts_up = is_run(cells[unnumbered:]) or len(spans) == 1
        if not found:
            in_front = at == used[0] and (not has_die or counts_up or at in has_die)
            has_ranges = counts_up and spans[0].low == 1 and any(a != b for a, b in spans)
            numbers = in_front or at in has_die or (counts_up and heads_numbers(heading))
            numbers = numbers or (has_ranges and not has_die)
            first_heading = heading
        elif at == found[-1] + 1 or (found[0] == used[0] and at == used[-1]):
            numbers = False  # a second die, or a result
        elif heading:
            apart = at - 1 not in used or heads_numbers(heading)
            numbers = at in has_die or heading == first_heading or (apart and counts_up)
        else:
            goes_on = all(follows(*pair) for pair in pairwise(sorted(reached + spans)))
            numbers = goes_on or (at - 1 not in used and (counts_up or spans[0].low == 1))
        if numbers:
            found.append(at)
            reached += spans
    return found


def _heading_of(cells: list[str]) -> str:
    """The last words above a column's first number."""
    first = next((n for n, cell in enumerate(cells) if as_key(cell)), 0)
    return next(filter(None, reversed(cells[:first])), "")


def _strips(lines: list[Line]) -> list[list[Line]]:
    """The tables that stand side by side, each with its numbers first."""
    if not (starts := _number_columns(lines)):
        return []
    width = len(lines[0].cells)
    numbered = [line for line in lines if as_key(line.cells[starts[0]])]
    if any(any(line.cells[: starts[0]]) for line in numbered):  # results come before numbers
        edges = pairwise([0, *(at + 1 for at in starts[:-1]), width])
    else:
        edges = pairwise([*starts, width])
    strips = []
    for at, (left, right) in zip(starts, edges, strict=True):
        order = [at, *(each for each in range(left, right) if each != at)]
        strips.append([_in_strip(line, order, at == starts[0], numbered[0]) for line in lines])
    return [[line for line in strip if any(line.cells)] for strip in strips]


def _in_strip(line: Line, order: list[int], is_first: bool, first_row: Line) -> Line:
    """A title belongs in the first cell, wherever above its table it was typed."""
    is_title = len(line.filled) == 1 and any(line.cells[: order[0]])
    if is_first and is_title and line.number < first_row.number:
        return Line(line.number, line.filled + [""] * (len(order) - 1))
    return line.only(order)


def _pieces(lines: list[Line], strip: int, notes: Notes) -> Iterator[_Piece]:
    above: list[Line] = []
    numbered = [bool(as_key(line.cells[0])) for line in lines]
    for at, (before, line) in enumerate(pairwise(lines), 1):
        # With two dice, the first number may be written once for each group.
        if is_nothing(line.cells[0]) and line.cells[2:] and as_key(line.cells[1]):
            numbered[at] = bool(line.cells[0] or (numbered[at - 1] and as_key(before.cells[1])))
    for is_numbered, run in groupby(zip(lines, numbered, strict=True), lambda pair: pair[1]):
        group = [line for line, _ in run]
        if is_numbered and spans_of(column(group, 0)):
            yield _Piece(above, group, strip)
            above = []
        else:
            above += group
    leftovers(above, notes)


def _joined(pieces: list[_Piece], notes: Notes) -> list[_Piece]:
    tables: list[_Piece] = []
    latest: dict[int, tuple[_Piece, int]] = {}  # each strip's table, and where its last piece began
    for piece in pieces:
        top = piece.body[0].number
        left, left_top = latest.get(piece.strip - 1, (None, 0))
        over, _ = latest.get(piece.strip, (None, 0))
        if left and left_top == top and left.goes_on_in(piece, beside=True):
            table = left
        elif over and over.goes_on_in(piece, beside=False):
            table = over
        else:
            tables.append(table := piece)
        if table is not piece:
            headings = [line.filled for line in table.above]
            leftovers([line for line in piece.above if line.filled not in headings], notes)
            table.body += piece.body
            table.spans += piece.spans
        latest[piece.strip] = table, top
    return tables
