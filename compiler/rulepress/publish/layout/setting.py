"""Sets each topic of a chapter as galleys, at the width that suits it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from rulepress.language.markdown.passages import (
    Break,
    Grid,
    Heading,
    Paragraph,
    Passage,
    Picture,
    bare,
)
from rulepress.publish.layout.arranging import Shape, Way, arranged
from rulepress.publish.layout.art import art_for
from rulepress.publish.layout.blocks import Block, Worked
from rulepress.publish.layout.chapters import Section
from rulepress.publish.layout.galleys import Galley
from rulepress.publish.layout.metrics import digest_of
from rulepress.publish.layout.page import MOST_COLUMNS, Page
from rulepress.publish.layout.table_widths import (
    Column,
    Fit,
    block_columns,
    fit,
    forced,
    grid_columns,
    side_by_side,
)
from rulepress.publish.layout.templates import Templates
from rulepress.publish.layout.topics import Text, Topic, Written, topics

TABLE_TYPE = 0.94  # of the text's, as in booklet.css
BOX = 1.5  # ems that a box takes from its column
ROWS_IN_A_GALLEY = 50
ENTRY_COLUMN = 13.5  # ems: the narrowest for stat blocks and the glossary
PAGE_NUMBER = 2.2  # ems after each title in the index
SMALLER_TABLES = (1, 0.94, 0.88, 0.82)  # for one that would not fit across, or down, one page
SMALLEST_TABLE_TYPE = 7.25  # points
ROWS_OF_TITLE = 2
_Result = TypeVar("_Result")

# Only the last build's, since their text holds on to the files that it was read from.
_remembered: dict[Hashable, Any] = {}


class Table(NamedTuple):
    """One table as it is drawn."""

    columns: tuple[int, ...]  # which of the whole table's
    widths: tuple[float, ...]  # in percent
    size: float = 1
    keyed: bool = False  # whether its first column is short, as what the dice show is


class Typesetter:
    def __init__(self, templates: Templates, page: Page, type_size: float) -> None:
        self.templates, self.writer, self.metrics = templates, templates.writer, templates.metrics
        self.page, self.type_size = page, type_size
        large_print = type_size > 12
        self._least_size = 0.9 if large_print else SMALLEST_TABLE_TYPE / (type_size * TABLE_TYPE)
        fonts = [digest_of(face.data) for face in self.metrics.faces.values()]
        self._setting = repr(
            (page, type_size, fonts, templates.game.say.labels, templates.game.theme)
        )
        self._before = dict(_remembered)
        _remembered.clear()

    def _remember(self, key: Hashable, work: Callable[[], _Result]) -> _Result:
        key = (self._setting, key)
        found: _Result | None = _remembered.get(key, self._before.get(key))
        _remembered[key] = found = work() if found is None else found
        return found

    def chapter(self, section: Section, columns: int, size: float = 1) -> list[Galley]:
        """Its galleys have their bands numbered from 0."""
        first, *_ = found = [*topics(section.items), None]
        parts = [topic for topic in found if topic]
        shapes = [self._shape(topic, columns, size) for topic in parts]
        ways = arranged(parts, shapes, columns)
        opening = self.templates.render_ours("opening.html", section=section)
        galleys = [Galley(section.name, opening, leads=bool(parts))]
        opens = ""
        for topic, way in zip(parts, ways, strict=True):
            if isinstance(topic, Break):
                opens = topic.kind
            elif isinstance(topic, Picture) and topic.side:
                art = art_for(topic, section.name, self.page, self.templates)
                galleys[-1] = galleys[-1]._replace(art=(*galleys[-1].art, art))
            else:
                new = list(self._galleys(topic, way, section, size, topic is first))
                galleys += [new[0]._replace(opens=opens), *new[1:]]
                opens = ""
        galleys[-1] = galleys[-1]._replace(leads=False)
        return list(_in_bands(galleys, size))

    def _ems(self, topic: Written | Block, across: int, size: float) -> float:
        box = BOX * (isinstance(topic, Block) and topic.boxed)
        return self.page.column(across) / (self.type_size * size * TABLE_TYPE) - box

    def _columns(self, topic: Written | Block) -> list[Column]:
        if isinstance(topic, Written):
            return self._remember(topic.grid, lambda: grid_columns(topic.grid, self.metrics))
        return self._remember(topic, lambda: block_columns(topic, self.metrics))

    def _shape(self, topic: Topic, columns: int, size: float) -> Shape | None:
        if isinstance(topic, Picture) and not topic.side:
            placed = self.writer.pictures.placed(topic, self.page.measure, self.page.depth)
            large = placed.width > 1.3 * self.page.column(columns)
            asked = topic.width and (topic.width.unit == "pt" or topic.width.amount >= 100)
            wide = large and (asked or (not topic.width and placed.width > 1.15 * placed.height))
            return Shape(0, {}, likes=1 if wide else columns)
        if not isinstance(topic, Written | Block):
            return None
        return self._remember((topic, size, columns), lambda: self._table(topic, columns, size))

    def _table(self, topic: Written | Block, columns: int, size: float) -> Shape:
        rooms = {across: self._ems(topic, across, size) for across in range(1, MOST_COLUMNS + 1)}
        if isinstance(topic, Block) and topic.drawn != "rows":
            least = ENTRY_COLUMN
            if topic.drawn == "index":
                titles = sorted(self.metrics.width(line.key) for line in topic.lines)
                least = min(least, titles[len(titles) * 9 // 10] + PAGE_NUMBER)
            most = max((across for across, room in rooms.items() if room >= least), default=1)
            if topic.drawn == "stats":
                return Shape(0, {}, likes=min(most, max(2, columns)))
            folds = topic.drawn == "index" or (len(topic.lines) > 7 and not topic.numbered)
            return Shape(len(topic.lines), {}, folds, min(most, 3) if folds else columns)
        if isinstance(topic, Block) and topic.heads_others:
            return Shape(0, {}, likes=1)
        measured = self._columns(topic)
        fits = {across: found for across, room in rooms.items() if (found := fit(measured, room))}
        if isinstance(topic, Written):
            return Shape(len(topic.grid.rows), fits, folds=True)
        return Shape(len(topic.lines), fits, folds=topic.folds_under > 0)

    def _tables(self, topic: Written | Block, across: int, size: float) -> list[Table]:
        """Just one, unless its columns are too many for the page."""
        measured, room = self._columns(topic), self._ems(topic, across, size)
        keyed = _is_keyed(topic.grid) if isinstance(topic, Written) else topic.key_length < 11
        everything = tuple(range(len(measured)))
        sizes = [each for each in SMALLER_TABLES if each == 1 or each * size >= self._least_size]
        fits = {each: found for each in sizes if (found := fit(measured, room / each))}
        if fits:
            rows = len(measured[0].cells) + ROWS_OF_TITLE
            page = self.page.depth * across / (self.type_size * size * TABLE_TYPE)
            on_a_page = (each for each in fits if each * rows * _row(fits[each]) <= page)
            smaller = next(on_a_page, max(fits))
            return [
                Table(everything, _percents(fits[smaller].widths, room / smaller), smaller, keyed)
            ]
        tables = []
        for group in side_by_side(measured, room):
            chosen = [measured[at] for at in group]
            widths = (fit(chosen, room) or forced(chosen, room)).widths
            tables.append(Table(group, _percents(widths, room), 1, keyed))
        return tables

    def _galleys(
        self, topic: Topic, way: Way, section: Section, size: float, first: bool
    ) -> Iterator[Galley]:
        name, across = section.name, way.across
        if isinstance(topic, Block):
            if topic.credit and any(topic.credit in line for line in self.templates.game.credits):
                topic = replace(topic, credit="")  # the colophon has it
            headed = not (first and topic.title == section.title and not topic.die)
            yield from self._block(topic, way, size, headed)
        elif isinstance(topic, Written):
            yield from self._written(topic, way, size, name)
        elif isinstance(topic, Worked):
            yield Galley(name, self.templates.render_ours("example.html", example=topic), across)
        elif isinstance(topic, Picture):
            html, elastic = _prose(self._html([topic], across)), across == 1 and not topic.caption
            yield Galley(name, html, across, loose=True, elastic=elastic)
        elif isinstance(topic, Text):
            start, end = topic.passages[0], topic.passages[-1]
            lede = first and topic.could_be_lede
            html = _prose(self._html(topic.passages, across), " lede" * lede)
            leads = isinstance(end, Paragraph) and bare(end.words).endswith(":")
            loose = isinstance(start, Heading)
            yield Galley(name, html, across, leads=leads, loose=loose)

    def _html(self, passages: Sequence[Passage], across: int) -> str:
        column, tallest = self.page.column(across), self.page.depth * 0.8
        return "".join(self.writer.html(passage, column, tallest) for passage in passages)

    def _written(self, topic: Written, way: Way, size: float, name: str) -> Iterator[Galley]:
        grid, column = topic.grid, self.page.column(way.across)
        above = self._html(topic.above, 1 if way.folded else way.across)
        cells = [
            [self.writer.words(cell, column / len(row)) for cell in row]
            for row in (grid.headings, *grid.rows)
        ]

        def draw(table: Table, start: int) -> str:
            rows = cells[1 + start : 1 + start + ROWS_IN_A_GALLEY]
            values = {"headings": cells[0] * (start == 0), "rows": rows}
            return self.templates.render_ours("grid.html", table=table, grid=grid, **values)

        tables = self._tables(topic, way.across, size)
        starts = range(0, max(1, len(grid.rows)), ROWS_IN_A_GALLEY)
        drawn = [[draw(table, start) for start in starts] for table in tables]
        for galley in _with_title(name, above, drawn, way):
            titled = galley.titled and isinstance(topic.above[0], Heading)
            yield galley._replace(html=_prose(galley.html, " tabled"), titled=titled)

    def _block(self, block: Block, way: Way, size: float, headed: bool) -> list[Galley]:
        def draw(part: str, shown: Block = block, **values: object) -> str:
            width = self.page.column(way.across)
            return self.templates.render_ours(f"{part}.html", block=shown, width=width, **values)

        def galleys() -> list[Galley]:
            in_rows = block.drawn == "rows" and block.lines
            tables = self._tables(block, way.across, size) if in_rows else [Table((), ())]
            drawn = [
                [
                    draw("lines", part, table=table, first=start == 0)
                    for start in range(0, len(block.lines), ROWS_IN_A_GALLEY)
                    for part in [block.with_only(table.columns, start, ROWS_IN_A_GALLEY)]
                ]
                for table in tables
            ]
            drawn[-1][-1:] = ["".join(drawn[-1][-1:]) + draw("foot")]
            found = list(_with_title(block.name, draw("title", headed=headed), drawn, way))
            found[0] = found[0]._replace(titled=headed and block.drawn in ("rows", "index"))
            found[-1] = found[-1]._replace(leads=block.heads_others)
            whole = len(found) == 1 and block.boxed and len(block.lines) < 9
            return [
                each._replace(html=draw("block", html=each.html, whole=whole, first=at == 0))
                for at, each in enumerate(found)
            ]

        if block.picture:  # its size is in another file
            return galleys()
        # Where a reference leads depends on the rest of the game.
        leading = tuple(self.writer.marked(text) for text in block.texts() if "]" in text)
        found = self._remember((block, way, size, headed, leading), galleys)
        return [galley._replace(name=block.name) for galley in found]


def _prose(html: str, more: str = "") -> str:
    return f'<div class="prose{more}">{html}</div>'


def _row(fit: Fit) -> float:
    """The depth of an average row, in ems, as booklet.css has it."""
    return fit.lines * 1.2 + 0.28


def _percents(widths: Sequence[float], room: float) -> tuple[float, ...]:
    return tuple(round(100 * width / max(room, sum(widths)), 2) for width in widths)


def _is_keyed(grid: Grid) -> bool:
    """Whether its first column is what the dice show."""
    keys = [bare(row[0]) for row in grid.rows]
    return len(grid.aligns) > 1 and all(len(key) < 8 and key[:1].isdigit() for key in keys if key)


def _with_title(name: str, title: str, tables: list[list[str]], way: Way) -> Iterator[Galley]:
    """`tables` are the pieces of each table that is drawn."""
    galley = Galley(name, title, way.across, titled=bool(title), loose=True)
    if way.folded and title:
        yield galley._replace(columns=1, leads=True)
        galley = Galley(name, "", way.across, continues=True)
    for pieces in tables:
        for piece in pieces:
            yield galley._replace(html=galley.html + piece, folded=way.folded)
            galley = Galley(name, "", way.across, continues=True)
        galley = Galley(name, "", way.across)


def _in_bands(galleys: Sequence[Galley], size: float) -> Iterator[Galley]:
    band, above = 0, galleys[0]
    for galley in galleys:
        folds_anew = (galley.folded or above.folded) and not galley.continues
        band += galley.columns != above.columns or folds_anew
        yield (above := galley._replace(band=band, size=size))
