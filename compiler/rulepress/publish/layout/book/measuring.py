"""What each topic would be like at each width, and how a table is drawn at the one that it gets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulepress.language.markdown.passages import Grid, Heading, Passage, Picture, bare, every_span
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.book.arranging import Shape
from rulepress.publish.layout.book.page import MOST_COLUMNS, Page
from rulepress.publish.layout.book.table_widths import (
    Column,
    Fit,
    block_columns,
    fit,
    forced,
    grid_columns,
    side_by_side,
)
from rulepress.publish.layout.book.topics import Text, Topic, Written, letters_in
from rulepress.publish.layout.templates import Templates
from rulepress.publish.remembered import Remembered

# These follow booklet.css, in ems. If they are off, a page is less handsome, but loses nothing.
TABLE_TYPE, HEADING_TYPE, TITLE_TYPE = 0.94, 1.6, 1.3
TABLE_LINE, ROW_PADDING, TITLE_DEPTH, LETTER = 1.2, 0.28, 3.2, 0.45
OPENING_TYPE, OPENING_NUMBER = 3, 1.6
BOX = 1.5  # what a box takes from its column
INDEX_TYPE = 0.88
PAGE_NUMBER = 1.9  # after each title in the index

ENTRY_COLUMN = 13.5  # ems: the narrowest for stat blocks and the glossary
LONG_WORD = 24  # letters; no shorter word of text is wider than a column
SMALLER_TABLES = (1, 0.94, 0.88, 0.82)  # for one that would not fit across, or down, one page
SMALLEST_TABLE_TYPE = 7.25  # points
LARGE_PRINT = 12  # points; such type shrinks by only one step


class Table(NamedTuple):
    """One table as it is drawn."""

    columns: tuple[int, ...] = ()  # which of the whole table's
    widths: tuple[float, ...] = ()  # in percent
    size: float = 1
    keyed: bool = False  # whether its first column is short, as what the dice show is


class Measurer:
    def __init__(
        self, templates: Templates, page: Page, type_size: float, remember: Remembered
    ) -> None:
        self.pictures, self.metrics = templates.writer.pictures, templates.metrics
        self.page, self.type_size, self.remember = page, type_size, remember

    def shape(self, topic: Topic, columns: int, as_asked: bool) -> Shape | None:
        """None for what can go in any column. `as_asked` if the designer chose the columns."""
        if as_asked and columns == 1 and isinstance(topic, Block) and topic.drawn == "stats":
            return Shape(0, {}, likes=1)
        if isinstance(topic, Picture) and not topic.side:
            return Shape(0, {}, likes=1 if self._is_wide(topic, columns) else columns)
        if isinstance(topic, Text) and columns > 1:
            too_wide = self._widest(topic) > self._ems(topic, columns)
            return Shape(0, {}, likes=1) if too_wide else None
        if isinstance(topic, Written | Block):
            return self.remember(
                (topic, self.type_size, columns), lambda: self._shape(topic, columns)
            )
        return None

    def opening_size(self, title: str) -> float:
        """A chapter's title shrinks, up to a point, rather than split a word."""
        widest = max(self.metrics.plain_words(title, "heading"), default=0) + OPENING_NUMBER
        size = self.page.measure / (widest * OPENING_TYPE * self.type_size)
        return round(min(1, max(0.5, size)), 2)

    def _is_wide(self, picture: Picture, columns: int) -> bool:
        placed = self.pictures.placed(picture, self.page.measure, self.page.depth)
        if placed.width < 1.3 * self.page.column(columns):
            return False
        if picture.width:
            return picture.width.unit == "pt" or picture.width.amount >= 100
        return placed.width > 1.15 * placed.height

    def _ems(self, topic: Topic, across: int) -> float:
        """The room for it, in ems of a table's type."""
        box = BOX if isinstance(topic, Block) and topic.boxed else 0
        return self.page.column(across) / (self.type_size * TABLE_TYPE) - box

    def _widest(self, topic: Text | Written | Block) -> float:
        """Its widest word outside any table, which no column may be narrower than."""

        def widths(passages: Sequence[Passage]) -> Iterator[float]:
            for heading in (each for each in passages if isinstance(each, Heading)):
                words = self.metrics.plain_words(bare(heading.words), "heading")
                yield max(words, default=0) * HEADING_TYPE
            for span in every_span(passages):
                yield from long_words(span.text if span.kind == "text" else "")

        def long_words(text: str) -> Iterator[float]:
            long = (word for word in text.split() if len(word) > LONG_WORD and "/" not in word)
            return (self.metrics.width(word, "bold") + BOX for word in long)

        if isinstance(topic, Block):
            title = max(self.metrics.plain_words(topic.title, "heading"), default=0) * TITLE_TYPE
            words = (width for text in topic.texts() for width in long_words(text))
            return max([title, *words]) / TABLE_TYPE
        passages = topic.passages if isinstance(topic, Text) else topic.above
        return self.remember(passages, lambda: max(widths(passages), default=0) + 0.1) / TABLE_TYPE

    def _columns(self, topic: Written | Block) -> list[Column]:
        if isinstance(topic, Written):
            return self.remember(topic.grid, lambda: grid_columns(topic.grid, self.metrics))
        return self.remember(topic, lambda: block_columns(topic, self.metrics))

    def _shape(self, topic: Written | Block, columns: int) -> Shape:
        widest = self._widest(topic)
        rooms = {across: self._ems(topic, across) for across in range(1, MOST_COLUMNS + 1)}
        if isinstance(topic, Block) and topic.drawn != "rows":
            return self._paragraphs(topic, rooms, widest, columns)
        if isinstance(topic, Block) and topic.heads_others:
            return Shape(0, {}, likes=1)
        measured = self._columns(topic)
        fits = {across: found for across, room in rooms.items() if (found := fit(measured, room))}
        folds = isinstance(topic, Written) or topic.folds_under > 0
        narrowest = max((across for across, room in rooms.items() if room >= widest), default=1)
        return Shape(len(measured[0].cells), fits, folds, narrowest=narrowest)

    def _paragraphs(
        self, block: Block, rooms: dict[int, float], widest: float, columns: int
    ) -> Shape:
        """Stat blocks, the glossary and the index go in as many columns as they can."""
        least = ENTRY_COLUMN
        keys = [self.metrics.plain_words(line.key, "bold") for line in block.lines]
        if block.drawn == "index":
            titles = sorted(sum(words) + 0.2 * len(words) for words in keys)
            least = min(
                least, titles[len(titles) * 9 // 10] * INDEX_TYPE / TABLE_TYPE + PAGE_NUMBER
            )
        least = max([least, widest, *(word + PAGE_NUMBER for words in keys for word in words)])
        most = max((across for across, room in rooms.items() if room >= least), default=1)
        if block.drawn == "stats":
            return Shape(0, {}, likes=min(most, max(2, columns)))
        folds = block.drawn == "index" or (len(block.lines) > 7 and not block.numbered)
        return Shape(len(block.lines), {}, folds, most if folds else min(most, columns))

    def tables(self, topic: Written | Block, across: int) -> list[Table]:
        """Just one, unless its columns are too many for the page."""
        measured, room = self._columns(topic), self._ems(topic, across)
        keyed = _is_keyed(topic.grid) if isinstance(topic, Written) else topic.key_length < 11
        points = self.type_size * TABLE_TYPE
        sizes = [each for each in SMALLER_TABLES if each * points >= SMALLEST_TABLE_TYPE] or [1]
        sizes = sizes[:2] if self.type_size > LARGE_PRINT else sizes
        if fits := {size: found for size in sizes if (found := fit(measured, room / size))}:
            page = self.page.depth / points - self._over_the_rows(topic)
            rows = -(-len(measured[0].cells) // across) + 1
            size = next((s for s in fits if s * rows * _row_depth(fits[s]) <= page), max(fits))
            every_column = tuple(range(len(measured)))
            return [Table(every_column, _percents(fits[size].widths, room / size), size, keyed)]
        tables = []
        for group in side_by_side(measured, room):
            chosen = [measured[at] for at in group]
            widths = (fit(chosen, room) or forced(chosen, room)).widths
            tables.append(Table(group, _percents(widths, room), 1, keyed))
        return tables

    def _over_the_rows(self, topic: Written | Block) -> float:
        letters = letters_in(topic.above) if isinstance(topic, Written) else len(topic.text)
        lines = -(-letters * LETTER // (self.page.measure / self.type_size))
        return TITLE_DEPTH + lines * TABLE_LINE / TABLE_TYPE


def _row_depth(fit: Fit) -> float:
    return fit.lines * TABLE_LINE + ROW_PADDING


def _percents(widths: Sequence[float], room: float) -> tuple[float, ...]:
    return tuple(round(100 * width / max(room, sum(widths)), 2) for width in widths)


def _is_keyed(grid: Grid) -> bool:
    """Whether its first column is what the dice show."""
    keys = [bare(row[0]) for row in grid.rows]
    return len(grid.aligns) > 1 and all(len(key) < 8 and key[:1].isdigit() for key in keys if key)
