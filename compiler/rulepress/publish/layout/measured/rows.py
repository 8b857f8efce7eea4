"""The ways in which a block's rows can be set in a column of some width."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from rulepress.language.markdown.passages import Span, Words
from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block, Line
from rulepress.publish.layout.measured.parts import INSET, Part, height_of, text_height
from rulepress.publish.layout.measured.type import BREAK, Type, joined, marked

MOST_FOLDS = 6
FEWEST_IN_A_FOLD = 3
KEY_SHARE = 0.3  # of the width; a wider key starts its row's words instead
KEY_GAP = 0.2  # ems
SQUEEZE = 0.24  # ems
CRAMPED = 2  # lines to a row; a grid that takes more must save much room to be chosen
ODDS = 2.6  # ems
FOLD_GAP = 0.4  # ems
SHORT_VALUE = 16  # letters; values this short share a line


class Rows(NamedTuple):
    """With more than one width after the key's, they are a grid under headings."""

    widths: tuple[float, ...]  # of one fold; the first is the key's, and may be 0
    parts: list[Part]
    heading: Part | None = None
    folds: int = 1
    squeeze: float = 0  # taken from each row's padding

    def squeezed(self, type: Type) -> "Rows":
        squeeze = SQUEEZE * type.size
        parts = [part._replace(height=part.height - squeeze) for part in self.parts]
        return self._replace(parts=parts, squeeze=squeeze)

    @property
    def is_a_grid(self) -> bool:
        return len(self.widths) > 2 or self.heading is not None

    @property
    def heading_height(self) -> float:
        return self.heading.height if self.heading else 0

    @property
    def height(self) -> float:
        return self.heading_height + height_of(self.parts) / self.folds


class RowSetter:
    def __init__(self, block: Block, say: Phrases) -> None:
        self.block, self.say = block, say

    def ways(self, width: float, type: Type, tallest: float) -> list[Rows]:
        """Unfolded first, and then each further fold that makes them shorter.

        A row of a grid cannot be broken between two places, so none is taller than `tallest`.
        """
        found = [self._set(width, type, 1, tallest) or self._under_keys(width, type, 0, 1)]
        count = len(self.block.lines)
        most = min(MOST_FOLDS, count // FEWEST_IN_A_FOLD) if self.block.folds_under else 1
        for folds in range(2, most + 1):
            fold = (width - FOLD_GAP * type.size * (folds - 1)) / folds
            rows = self._set(fold, type, folds, tallest)
            if not rows or rows.height > 0.85 * found[-1].height:
                break
            found.append(rows)
        return found

    def _set(self, width: float, type: Type, folds: int, tallest: float) -> Rows | None:
        """None if a word would have to be broken."""
        block, inset = self.block, 2 * INSET * type.size
        key = max((type.width(line.key, "bold") for line in block.lines), default=0)
        key += inset + (KEY_GAP * type.size if folds == 1 else 0)
        is_named = block.drawn == "entries" and not block.numbered
        key_fits = not is_named and key <= width * (KEY_SHARE if folds == 1 else 0.5)
        if not key_fits and folds > 1:
            return None
        plain = self._under_keys(width, type, key if key_fits else 0, folds)
        grid = (
            self._grid(width, type, folds)
            if block.columns and block.lines and not is_named
            else None
        )
        if grid and grid.heading_height + max(row.height for row in grid.parts) > tallest:
            grid = None
        if grid:
            is_cramped = height_of(grid.parts) > len(grid.parts) * text_height(CRAMPED, type)
            most = 0.7 * plain.height if is_cramped else 1.15 * plain.height + grid.heading_height
            if block.width == 1 or grid.height <= most:
                return grid
        broken = any(type.longest_word(part.cells[0]) > part.room for part in plain.parts)
        return None if broken else plain

    def _under_keys(self, width: float, type: Type, key: float, folds: int) -> Rows:
        """Each row as a paragraph, beside its key if that has a width, or else starting with it."""
        parts = []
        for line, words in zip(self.block.lines, self._run_together, strict=True):
            room = width - key - INSET * type.size * (1 if key else 2)
            room -= ODDS * type.size if line.odds else 0
            words = words if key else self._with_key(line, words)
            height = text_height(type.lines(words, room), type)
            parts.append(Part("row", height, (words,), line.key if key else "", room, line.odds))
        return Rows((key, width - key), parts, folds=folds)

    def _with_key(self, line: Line, words: Words) -> Words:
        key = marked(line.key, "bold")
        if line.when:
            return joined((key, words))
        return (
            joined((key, words)) if self.block.drawn == "entries" else joined((key, words), BREAK)
        )

    @cached_property
    def _run_together(self) -> list[Words]:
        """Each row's cells as one text, in which every value has its heading."""
        found, headings = [], self.block.columns[1:]
        short = all(len(cell) <= SHORT_VALUE for line in self.block.lines for cell in line.cells)
        is_brief = all(len(line.when) <= SHORT_VALUE for line in self.block.lines)
        for line in self.block.lines:
            cells = [marked(cell) for cell in line.cells]
            if len(cells) == len(headings) > 1:
                labels = (self.say("{field}: {value}", field=each, value="") for each in headings)
                pairs = zip(labels, cells, strict=True)
                cells = [joined((marked(label, "italic"), cell)) for label, cell in pairs if cell]
            words = joined(cells, (Span(self.say.semicolon),) if short else BREAK)
            if line.when and is_brief:
                when = self.say("{field}: {value}", field=line.when, value="")
                line, words = line._replace(when=""), joined((marked(when, "italic"), words))
            found.append(_ended(line, _begun(line, words)))
        return found

    @cached_property
    def _cells(self) -> list[tuple[Words, ...]]:
        """The key comes first. A row of one cell runs across a table of several."""
        return [(marked(line.key, "bold"), *row_words(line)) for line in self.block.lines]

    def _grid(self, width: float, type: Type, folds: int) -> Rows | None:
        headings = tuple(marked(heading, "bold") for heading in self.block.columns)
        return grid(headings, self._cells, width, type, folds)


def grid(
    headings: Sequence[Words],
    rows: Sequence[Sequence[Words]],
    width: float,
    type: Type,
    folds: int = 1,
    even: bool = False,
) -> Rows | None:
    """Columns as wide as their words need. None if a word would have to be broken."""
    inset = 2 * INSET * type.size
    whole = [row for row in rows if len(row) == len(headings)]
    columns = list(zip(headings, *whole, strict=True))
    narrowest = [max(map(type.longest_word, cells)) + inset + 0.1 for cells in columns]
    widest = [
        max(least, max(map(type.unbroken, cells[1:]), default=0) + inset)
        for cells, least in zip(columns, narrowest, strict=True)
    ]
    if sum(narrowest) > width:
        return None
    with_headings = [
        max(most, type.unbroken(heading) + inset)
        for most, heading in zip(widest, headings, strict=True)
    ]
    widths = _shared(width, narrowest, with_headings if sum(with_headings) <= width else widest)
    if even and (each := (width - widths[0]) / len(widths[1:])) >= max(narrowest[1:]):
        widths[1:] = [each] * len(widths[1:])

    def part(cells: Sequence[Words]) -> Part:
        rooms = [*widths[: len(cells) - 1], sum(widths[len(cells) - 1 :])]
        lines = max(type.lines(cell, room - inset) for cell, room in zip(cells, rooms, strict=True))
        return Part("row", text_height(lines, type), tuple(cells))

    return Rows(tuple(widths), list(map(part, rows)), part(headings), folds)


def _shared(width: float, narrowest: list[float], widest: list[float]) -> list[float]:
    """Short columns get all that they want; long ones share the rest."""
    if (spare := width - sum(widest)) >= 0:
        return [widest[0], *(each + spare * each / sum(widest[1:]) for each in widest[1:])]
    widths, spare = list(narrowest), width - sum(narrowest)
    waiting = sorted(range(len(widths)), key=lambda at: widest[at] - narrowest[at])
    while widest[waiting[0]] - narrowest[waiting[0]] < spare / (len(waiting) + 1):
        at = waiting.pop(0)
        widths[at], spare = widest[at], spare - (widest[at] - narrowest[at])
    wanted = sum(widest[at] - narrowest[at] for at in waiting)
    for at in waiting:
        widths[at] += spare * (widest[at] - narrowest[at]) / wanted
    return widths


def row_words(line: Line) -> list[Words]:
    cells = [marked(cell) for cell in line.cells or ("",)]
    cells[0] = _begun(line, cells[0])
    cells[-1] = _ended(line, cells[-1])
    return cells


def _begun(line: Line, words: Words) -> Words:
    named = joined((marked(line.name, "bold"), words))
    return joined((marked(line.when, "italic"), named), BREAK)


def _ended(line: Line, words: Words) -> Words:
    further = joined(((Span(text, ("italic",)),) for text, _ in line.see), (Span("; "),))
    return joined((words, further), (Span(" – "),))
