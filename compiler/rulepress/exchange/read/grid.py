"""Finds the tables that a reader sees in a grid of cells, from a spreadsheet or from Markdown.

One rule: a table is a run of numbers with results beside it. The run may go down or across. It
is cut wherever a heading comes, and pieces whose numbers go on from each other are joined again.
What has no run is not rolled.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from rulepress.exchange.drafts import Draft, Notes
from rulepress.exchange.read.cells import (
    Line,
    as_key,
    column,
    is_nothing,
    is_run,
    spans_of,
    used_columns,
)
from rulepress.exchange.read.columns import name_apart
from rulepress.exchange.read.dice import as_dice, dice_among
from rulepress.exchange.read.headings import fact_of, is_row_or_header
from rulepress.exchange.read.numbering import number_columns
from rulepress.exchange.read.shapes import leftovers, read_numbered
from rulepress.exchange.read.unnumbered import read_unnumbered, without_group_headings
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
    stripped = [Line(number, [cell.strip() for cell in cells]) for number, cells in rows]
    lines = [line for line in _evened(stripped) if any(line.cells)]
    if any(fact_of(line) == "Kind" for line in lines):
        return read_unnumbered(lines, title, notes, headed=True)
    drafts: list[Draft] = []
    pieces: list[_Piece] = []
    for whole_section in _sections(lines):
        section = without_group_headings(whole_section, notes)
        upright = _one_number_column(_upright(section))
        if strips := _strips(upright):
            cut = (p for at, strip in enumerate(strips) for p in _pieces(strip, at, notes))
            pieces += sorted(cut, key=lambda piece: piece.body[0].number)
        else:
            drafts += read_unnumbered(section, title, notes, headed)
    for piece in _joined(pieces, notes):
        whole, top = _evened([*piece.above, *piece.body]), len(piece.above)
        drafts += read_numbered(whole[:top], whole[top:], title, notes)
    name_apart(drafts)
    return sorted(drafts, key=lambda draft: draft.place.line if draft.place else 0)


def _evened(lines: Sequence[Line]) -> list[Line]:
    width = max((len(line.cells) for line in lines), default=0)
    return [_padded(line, width) for line in lines]


def _padded(line: Line, width: int) -> Line:
    missing = width - len(line.cells)
    return Line(line.number, line.cells + [""] * missing) if missing else line


def _sections(lines: list[Line]) -> Iterator[list[Line]]:
    """Parts one above another. After an empty line, a title or a die starts the next."""
    wide = [at for at, line in enumerate(lines) if is_row_or_header(line)]
    start = 0
    for at in range(1, len(lines)):
        if lines[at].number <= lines[at - 1].number + 1:
            continue
        passed = bisect_left(wide, at)
        above, below = passed - bisect_left(wide, start), len(wide) - passed
        if above > 1 and below > 1 and _starts_a_table(lines[at], lines[wide[passed]]):
            yield lines[start:at]
            start = at
    if lines:
        yield lines[start:]


def _starts_a_table(line: Line, next_wide: Line) -> bool:
    header, first = next_wide.filled, line.filled[0]
    is_header = not any(map(as_key, header)) or is_run(header) or header[0] == "1"
    is_title = not line.is_wide and not as_key(first)
    return is_header and (is_title or bool(as_dice(first)))


def _upright(lines: list[Line]) -> list[Line]:
    """Turns a table whose numbers go across, so that they go down."""
    top = next((at for at, line in enumerate(lines) if is_row_or_header(line)), len(lines))
    if len(rest := lines[top:]) < 2:
        return lines
    used = used_columns(rest)
    first, *others = rest[0].only(used).cells
    down = column(rest, used[0])
    across = [first, *others] if as_key(first) else others
    # In a grid of two dice both ways count up, and so may the first row of an ordinary table.
    if not is_run(across) or is_run(down[:2] if as_key(first) else filter(as_key, down)):
        return lines
    titles = [_padded(Line(line.number, line.filled), len(rest)) for line in lines[:top]]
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


def _strips(lines: list[Line]) -> list[list[Line]]:
    """The tables that stand side by side, each with its numbers first."""
    if not (starts := number_columns(lines)):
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
    is_above = is_first and line.number < first_row.number
    if is_above and not line.is_wide and any(line.cells[: order[0]]):
        return _padded(Line(line.number, line.filled), len(order))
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
            table = piece
            tables.append(table)
        if table is not piece:
            headings = [line.filled for line in table.above]
            leftovers([line for line in piece.above if line.filled not in headings], notes)
            table.body += piece.body
            table.spans += piece.spans
        latest[piece.strip] = table, top
    return tables
