"""Sets each topic of a chapter as galleys, at the width that suits it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.language.markdown.passages import (
    Break,
    Heading,
    Paragraph,
    Passage,
    Picture,
    bare,
)
from rulepress.publish.layout.blocks import Block, Worked
from rulepress.publish.layout.book.arranging import Way, arranged
from rulepress.publish.layout.book.art import art_for
from rulepress.publish.layout.book.galleys import Galley
from rulepress.publish.layout.book.measuring import Measurer, Table
from rulepress.publish.layout.book.page import Page
from rulepress.publish.layout.book.topics import Text, Topic, Written, topics
from rulepress.publish.layout.chapters import Section
from rulepress.publish.layout.templates import Templates
from rulepress.publish.remembered import Remembered
from rulepress.words import fold

ROWS_IN_A_GALLEY = 50
TAGLINE = 140  # letters; so short a heading and words, or a question, stay with the next block


class Typesetter:
    """For chapters in one size of type: `size` times the book's."""

    def __init__(
        self, templates: Templates, page: Page, type_size: float, size: float, remember: Remembered
    ) -> None:
        self.templates, self.writer, self.page = templates, templates.writer, page
        self.size, self.remember = size, remember
        self.measurer = Measurer(templates, page, type_size * size, remember)

    def chapter(self, section: Section, columns: int) -> list[Galley]:
        """Its galleys have their bands numbered from 0."""
        parts = list(topics(section.items))
        as_asked = bool(section.columns or self.templates.game.theme.columns)
        shapes = [self.measurer.shape(topic, columns, as_asked) for topic in parts]
        ways = arranged(parts, shapes, columns)
        opening = self.templates.render_ours(
            "opening.html", section=section, size=self.measurer.opening_size(section.title)
        )
        galleys = [Galley(section.name, opening, leads=True)]
        opens = ""
        for at, (topic, way) in enumerate(zip(parts, ways, strict=True)):
            if isinstance(topic, Break):
                opens = topic.kind
            elif isinstance(topic, Picture) and topic.side:
                art = art_for(topic, section.name, self.page, self.templates)
                galleys[-1] = galleys[-1]._replace(art=(*galleys[-1].art, art))
            else:
                if at and isinstance(topic, Block) and _is_tagline(parts[at - 1]):
                    galleys[-1] = galleys[-1]._replace(leads=True)
                first, *others = self._galleys(topic, way, section, at, parts[0])
                galleys += [first._replace(opens=opens), *others]
                opens = ""
        galleys[-1] = galleys[-1]._replace(leads=False)
        return list(_in_bands(galleys, self.size))

    def _galleys(
        self, topic: Topic, way: Way, section: Section, at: int, opener: Topic
    ) -> Iterator[Galley]:
        name, across = section.name, way.across
        if isinstance(topic, Block):
            if topic.credit and any(topic.credit in line for line in self.templates.game.credits):
                topic = replace(topic, credit="")  # the colophon has it
            first = at == 0 or (at == 1 and isinstance(opener, Text) and opener.could_be_lede)
            repeats = f" {fold(section.title)}".endswith(f" {fold(topic.title)}")  # "The staff"
            headed = not (first and repeats and not topic.die)
            yield from self._block(topic, way, headed)
        elif isinstance(topic, Written):
            yield from self._written(topic, way, name)
        elif isinstance(topic, Worked):
            yield Galley(name, self.templates.render_ours("example.html", example=topic), across)
        elif isinstance(topic, Picture):
            html, elastic = _prose(self._html([topic], across)), across == 1 and not topic.caption
            yield Galley(name, html, across, loose=True, elastic=elastic)
        elif isinstance(topic, Text):
            start, end = topic.passages[0], topic.passages[-1]
            kinds = ["lede"] if at == 0 and topic.could_be_lede else []
            if any(isinstance(passage, Picture) for passage in topic.passages):
                kinds.append("ragged")
            html = _prose(self._html(topic.passages, across), *kinds)
            leads = isinstance(end, Paragraph) and bare(end.words).endswith(":")
            loose = isinstance(start, Heading)
            yield Galley(name, html, across, leads=leads, loose=loose)

    def _html(self, passages: Sequence[Passage], across: int) -> str:
        column, tallest = self.page.column(across), self.page.depth * 0.8
        return "".join(self.writer.html(passage, column, tallest) for passage in passages)

    def _written(self, topic: Written, way: Way, name: str) -> Iterator[Galley]:
        grid, column = topic.grid, self.page.column(way.across)
        above = self._html(topic.above, 1 if way.folded else way.across)
        cells = [
            [self.writer.words(cell, column / len(row)) for cell in row]
            for row in (grid.headings, *grid.rows)
        ]

        def draw(table: Table, start: int) -> str:
            rows = cells[1 + start : 1 + start + ROWS_IN_A_GALLEY]
            values = {"headings": [] if start else cells[0], "rows": rows}
            return self.templates.render_ours("grid.html", table=table, grid=grid, **values)

        tables = self.measurer.tables(topic, way.across)
        starts = range(0, max(1, len(grid.rows)), ROWS_IN_A_GALLEY)
        drawn = [[draw(table, start) for start in starts] for table in tables]
        for galley in _with_title(name, above, drawn, way):
            titled = galley.titled and isinstance(topic.above[0], Heading)
            yield galley._replace(html=_prose(galley.html, "tabled"), titled=titled)

    def _block(self, block: Block, way: Way, headed: bool) -> list[Galley]:
        def draw(part: str, shown: Block = block, **values: object) -> str:
            width = self.page.column(way.across) * self.size**3  # pictures give way before type
            return self.templates.render_ours(f"{part}.html", block=shown, width=width, **values)

        def galleys() -> list[Galley]:
            in_rows = block.drawn == "rows" and block.lines
            tables = self.measurer.tables(block, way.across) if in_rows else [Table()]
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

        # Where a reference leads depends on the rest of the game.
        leading = tuple(self.writer.marked(text) for text in block.texts() if "]" in text)
        return self.remember((block, way, self.size, headed, leading), galleys)


def _prose(html: str, *kinds: str) -> str:
    return f'<div class="{" ".join(["prose", *kinds])}">{html}</div>'


def _is_tagline(topic: Topic) -> bool:
    if not isinstance(topic, Text):
        return False
    start = topic.passages[0]
    asks = isinstance(start, Paragraph) and "?" in bare(start.words)
    return (asks or isinstance(start, Heading)) and topic.letters <= TAGLINE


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
        if galley.columns != above.columns or folds_anew:
            band += 1
        yield (above := galley._replace(band=band, size=size))
