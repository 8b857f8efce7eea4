"""The ways in which a block's rows can be set in a column of some width."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from rulepress.language.markdown.passages import Span, Words
from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block, Line
from rulepress.publish.layout.measured.parts import INSET, Part, height_of, text_height
from rulepress.publish.layout.measured.type import AFTER_A_NAME, BREAK, HAIR, Type, joined, marked

MOST_FOLDS = 6
FEWEST_IN_A_FOLD = 3
SHORT_VALUE = 16  # letters; values this short share a line
CRAMPED = 2  # lines to a row
# Shares of the width. A wider key starts its row's words instead, or forbids the fold.
KEY_SHARE, FOLDED_KEY_SHARE = 0.3, 0.5
# The most that one way may take, as a share of the height of the plainer way.
FURTHER_FOLD, CRAMPED_GRID, ROOMY_GRID = 0.85, 0.7, 1.15
# In ems.
KEY_GAP = 0.2
SQUEEZE = 0.24
ODDS = 2.6
FOLD_GAP = 0.4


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
        self._widest_key: float | None = None  # in ems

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
            if not rows or rows.height > FURTHER_FOLD * found[-1].height:
                break
            found.append(rows)
        return found

    def _set(self, width: float, type: Type, folds: int, tallest: float) -> Rows | None:
        """None if a word would have to be broken."""
        key = self._key_width(width, type, folds)
        if not key and folds > 1:
            return None
        plain = self._under_keys(width, type, key, folds)
        grid = self._grid(width, type, folds, tallest)
        if grid and (self.block.width == 1 or _is_better(grid, plain, type)):
            return grid
        if any(type.longest_word(part.cells[0]) > part.room for part in plain.parts):
            return None
        return plain

    @property
    def _is_named(self) -> bool:
        """Whether its keys are names, which start their rows' words."""
        return self.block.drawn == "entries" and not self.block.numbered

    def _key_width(self, width: float, type: Type, folds: int) -> float:
        """0 if the keys cannot have a column of their own."""
        gap, share = (KEY_GAP, KEY_SHARE) if folds == 1 else (0, FOLDED_KEY_SHARE)
        if self._widest_key is None:  # it is the same in every size
            keys = (line.key for line in self.block.lines)
            self._widest_key = max((type.metrics.width(key, "bold") for key in keys), default=0)
        key = (self._widest_key + 2 * INSET + gap) * type.size
        return 0 if self._is_named or key > width * share else key

    def _under_keys(self, width: float, type: Type, key: float, folds: int) -> Rows:
        """Each row as a paragraph, beside its key if that has a width, or else starting with it."""
        whole = width - key - INSET * type.size * (1 if key else 2)
        parts = []
        for line, words in zip(self.block.lines, self._run_together, strict=True):
            room = whole - ODDS * type.size if line.odds else whole
            if not key:
                words = self._with_key(line, words)
            height = text_height(type.lines(words, room), type)
            parts.append(Part("row", height, (words,), line.key if key else "", room, line.odds))
        return Rows((key, width - key), parts, folds=folds)

    def _with_key(self, line: Line, words: Words) -> Words:
        key = marked(line.key, "bold")
        if line.when or self.block.drawn == "entries":
            return joined((key, words), AFTER_A_NAME)
        return joined((key, words), BREAK)

    @cached_property
    def _run_together(self) -> list[Words]:
        """Each row's cells as one text, in which every value has its heading."""
        lines, headings = self.block.lines, self.block.columns[1:]
        is_short = all(len(cell) <= SHORT_VALUE for line in lines for cell in line.cells)
        joint = (Span(self.say.semicolon),) if is_short else BREAK
        when_is_short = all(len(line.when) <= SHORT_VALUE for line in lines)
        found = []
        for line in lines:
            cells = [marked(cell) for cell in line.cells]
            if len(cells) == len(headings) > 1:
                pairs = zip(headings, cells, strict=True)
                cells = [self._labelled(heading, cell) for heading, cell in pairs if cell]
            words = joined(cells, joint)
            if line.when and when_is_short:
                words = self._labelled(line.when, words)
                line = line._replace(when="")
            found.append(_ended(line, _begun(line, words)))
        return found

    def _labelled(self, label: str, words: Words) -> Words:
        return joined(
            (marked(self.say("{field}: {value}", field=label, value=""), "italic"), words)
        )

    @cached_property
    def _cells(self) -> list[tuple[Words, ...]]:
        """The key comes first. A row of one cell runs across a table of several."""
        return [(marked(line.key, "bold"), *row_words(line)) for line in self.block.lines]

    def _grid(self, width: float, type: Type, folds: int, tallest: float) -> Rows | None:
        if self._is_named or not (self.block.columns and self.block.lines):
            return None
        headings = tuple(marked(heading, "bold") for heading in self.block.columns)
        rows = grid(headings, self._cells, width, type, folds)
        if rows and rows.heading_height + max(row.height for row in rows.parts) > tallest:
            return None
        return rows


def _is_better(grid: Rows, plain: Rows, type: Type) -> bool:
    """A grid is easier to read, unless it is cramped. Then it must save much room."""
    if height_of(grid.parts) > len(grid.parts) * text_height(CRAMPED, type):
        return grid.height <= CRAMPED_GRID * plain.height
    return grid.height <= ROOMY_GRID * plain.height + grid.heading_height


def grid(
    headings: Sequence[Words],
    rows: Sequence[Sequence[Words]],
    width: float,
    type: Type,
    folds: int = 1,
    even: bool = False,
) -> Rows | None:
    """Columns as wide as their words need, or `even`. None if a word would have to be broken."""
    inset = 2 * INSET * type.size
    whole = [row for row in rows if len(row) == len(headings)]
    columns = list(zip(headings, *whole, strict=True))
    narrowest = [max(map(type.longest_word, cells)) + inset + HAIR for cells in columns]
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
    if sum(with_headings) <= width:
        widest = with_headings
    widths = _shared(width, narrowest, widest)
    if even and (each := (width - widths[0]) / len(widths[1:])) >= max(narrowest[1:]):
        widths[1:] = [each] * len(widths[1:])

    def part(cells: Sequence[Words]) -> Part:
        last = len(cells) - 1  # which runs across any columns that are left
        rooms = [*widths[:last], sum(widths[last:])]
        lines = max(type.lines(cell, room - inset) for cell, room in zip(cells, rooms, strict=True))
        return Part("row", text_height(lines, type), tuple(cells))

    return Rows(tuple(widths), list(map(part, rows)), part(headings), folds)


def _shared(width: float, narrowest: list[float], widest: list[float]) -> list[float]:
    """Short columns get all that they want; long ones share the rest."""
    if (spare := width - sum(widest)) >= 0:
        return [widest[0], *(each + spare * each / sum(widest[1:]) for each in widest[1:])]
    widths, spare = list(narrowest), width - sum(narrowest)
    lacking = [most - least for least, most in zip(narrowest, widest, strict=True)]
    waiting = sorted(range(len(widths)), key=lambda at: lacking[at])
    while lacking[waiting[0]] < spare / (len(waiting) + 1):
        at = waiting.pop(0)
        widths[at] = widest[at]
        spare -= lacking[at]
    wanted = sum(lacking[at] for at in waiting)
    for at in waiting:
        widths[at] += spare * lacking[at] / wanted
    return widths


def row_words(line: Line) -> list[Words]:
    cells = [marked(cell) for cell in line.cells or ("",)]
    cells[0] = _begun(line, cells[0])
    cells[-1] = _ended(line, cells[-1])
    return cells


def _begun(line: Line, words: Words) -> Words:
    if line.name:
        words = joined((marked(line.name, "bold"), words), AFTER_A_NAME)
    if line.when:
        words = joined((marked(line.when, "italic"), words), BREAK)
    return words


def _ended(line: Line, words: Words) -> Words:
    if not line.see:
        return words
    further = joined(((Span(text, ("italic",)),) for text, _ in line.see), (Span("; "),))
    return joined((words, further), (Span(" – "),))
