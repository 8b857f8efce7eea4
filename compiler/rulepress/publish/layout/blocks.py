"""Everything printable, in one shape. Cards, handouts, the booklet and the web all draw blocks.

Each kind of block is a subclass in `kinds`, which says how it is made, drawn and placed.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import ceil
from operator import attrgetter
from typing import ClassVar, Literal, NamedTuple, Self

from rulepress.engine.rules import Rules
from rulepress.language.markdown.targets import anchor

__all__ = ["Block", "Fact", "Line", "Place", "Worked", "anchor", "dashed"]


class Place(Enum):
    """Where a kind appears without being asked for. The web edition has the book's chapters."""

    RULES_CHAPTER = auto()
    TABLES_CHAPTER = auto()
    OWN_CHAPTER = auto()
    REFERENCE_CHAPTER = auto()
    GLOSSARY = auto()
    INDEX = auto()
    CARDS = auto()
    REFERENCE_HANDOUT = auto()
    TABLES_HANDOUT = auto()


class Line(NamedTuple):
    key: str
    cells: tuple[str, ...]
    name: str = ""
    see: tuple[tuple[str, str], ...] = ()  # words, and the anchor that they lead to
    odds: str = ""
    when: str = ""  # of a band: when it comes up, if its key does not say
    anchor: str = ""  # of an entry that is drawn as a row
    links: tuple[tuple[str, str], ...] = ()  # each cell that names an entry, and its anchor

    @property
    def length(self) -> int:
        words = len(self.name) + len(self.when) + sum(map(len, self.cells))
        return words + sum(len(w) + 6 for w, _ in self.see) + 6 * len(self.links)

    def link(self, cell: str) -> str:
        return dict(self.links).get(cell, "")


class Fact(NamedTuple):
    label: str
    value: str
    draw: str = ""  # "die", "hearts", or "choices", a line for each, which follow the bands


class Worked(NamedTuple):
    story: str
    steps: tuple[str, ...]


@dataclass(frozen=True)
class Block:
    kind: ClassVar[str] = ""  # its name in stylesheets, in templates and in `showable`
    places: ClassVar[tuple[Place, ...]] = ()
    drawn: ClassVar[Literal["rows", "entries", "stats", "index"]] = "rows"  # see blocks.html
    numbered: ClassVar[bool] = False  # whether its keys are what the dice show
    boxed: ClassVar[bool] = False  # whether the booklet draws a box round it
    folds_under: ClassVar[int] = 0  # rows of fewer letters than this may stand side by side

    name: str  # as typed, so that a problem in print can point to it
    title: str
    anchor: str = ""
    die: str = ""
    text: str = ""
    facts: tuple[Fact, ...] = ()
    columns: tuple[str, ...] = ()  # the first heads the keys
    lines: tuple[Line, ...] = field(default=(), hash=False)  # the rest tells blocks apart sooner
    inner: tuple[Block, ...] = field(default=(), hash=False)
    examples: tuple[Worked, ...] = ()
    credit: str = ""
    number: str = ""  # of an inner table: the roll that leads to it
    picture: str = ""
    group: str = ""  # blocks of one group belong together
    column_anchors: tuple[str, ...] = ()  # where each column is a thing that can be linked to
    heading_anchor: str = ""  # of a heading whose place its title takes
    heads_others: bool = False  # it is only a title, over the blocks that follow it

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        """From the thing of this name. Only the kinds that a chapter can show are made so."""
        raise NotImplementedError

    def cards(self) -> list[Block]:
        """Its faces in cards.pdf."""
        return [self.unlinked()] if Place.CARDS in self.places else []

    def in_index(self) -> list[tuple[str, str]]:
        """Each title that it gives the index, and its anchor."""
        found = [(self.title, self.anchor)] if Place.INDEX in self.places else []
        found += [(line.key, line.anchor) for line in self.lines if line.anchor]
        found += zip(self.columns, self.column_anchors, strict=False)
        found += [each for block in self.inner for each in block.in_index()]
        return [(title, anchor) for title, anchor in found if anchor]

    def parts(self) -> list[Block]:
        """What it holds that a chapter can also show alone."""
        return []

    def without(self, shown: set[str]) -> Self | None:
        """What is left to print, given the anchors that are in the book already."""
        return None if self.anchor in shown else self

    def unlinked(self, shown: set[str] | None = None) -> Self:
        """Without the anchors that are in the book already, or without any."""
        if shown is not None and shown.isdisjoint(self.anchors()):
            return self

        def kept(anchor: str) -> str:
            return "" if shown is None or anchor in shown else anchor

        return replace(
            self,
            anchor=kept(self.anchor),
            column_anchors=tuple(map(kept, self.column_anchors)),
            examples=self.examples if kept(self.anchor) else (),
            lines=tuple(
                line._replace(anchor=kept(line.anchor)) if line.anchor else line
                for line in self.lines
            ),
            inner=tuple(block.unlinked(shown) for block in self.inner),
        )

    def texts(self) -> list[str]:
        """All of its own that may have marks."""
        cells = [cell for line in self.lines for cell in (line.name, *line.cells)]
        return [self.text, *(fact.value for fact in self.facts), *cells]

    def with_only(self, columns: tuple[int, ...], start: int, count: int) -> Self:
        """Some of its lines, and of their columns, where the key's is 0. No columns means all."""
        part = replace(self, lines=self.lines[start : start + count])
        if len(columns) in (0, self.width + 1):
            return part

        def chosen(row: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(row[at] for at in columns if at < len(row))

        lines = tuple(line._replace(cells=chosen(("", *line.cells))[1:]) for line in part.lines)
        anchors = chosen(self.column_anchors)
        return replace(part, lines=lines, columns=chosen(self.columns), column_anchors=anchors)

    def anchors(self) -> set[str]:
        things: list[Block | Line] = []
        for block in self.with_inner():
            things += [block, *block.lines]
        return {*map(attrgetter("anchor"), things), *self.column_anchors} - {""}

    @property
    def stand_in(self) -> str:
        """The anchor that serves for its own, where it is not printed."""
        return anchor("glossary")

    @property
    def key_length(self) -> int:
        return max((len(line.key) for line in self.lines), default=0)

    @property
    def width(self) -> int:
        """How many cells follow the key."""
        return max((len(line.cells) for line in self.lines), default=1) or 1

    def as_line(self) -> Line:
        """An inner table, as a row of the table that it is in."""
        return Line(self.number, (self.title,))

    def with_inner(self) -> Iterator[Block]:
        yield self
        for block in self.inner:
            yield from block.with_inner()

    def height(self, letters: int) -> float:
        """Roughly how many lines it takes, at so many letters to a line."""
        room = max(12, letters - min(self.key_length, letters // 3) - 4)
        rows = sum(0.35 + ceil(max(1, line.length) / room) for line in self.lines)
        text = ceil(len(self.text) / letters) + self.text.count("\n") + len(self.facts)
        return 3 + text + rows + sum(block.height(letters) for block in self.inner)


def dashed(band: str) -> str:
    return band.replace("-", "−") if band.startswith("-") else band.replace("-", "–")
