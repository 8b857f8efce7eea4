"""The book as the web shows it: its chapters, its contents, and text with its links."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import groupby
from typing import Any, NamedTuple

from markupsafe import Markup

from rulepress.language.markdown.passages import Heading, Passage, bare
from rulepress.language.model.steps import RunEffect, RunMove, Step
from rulepress.publish.layout.blocks import Block, anchor
from rulepress.publish.layout.chapters import Section, sections
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.character import without_number
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.publish.layout.writer import Writer
from rulepress.publish.web.links import Linker, Target, named

_DEFINING = ("glossary", "effects", "conditions")  # kinds whose every line is a thing with a name
_PAGE_NUMBER = re.compile(r'\u2060<a class="see"[^>]*></a>')
_REFERENCE = re.compile(r'<a class="ref" href="#([^"]*)"')
_ID = re.compile(r'<\w+ [^>]*?\bid="([^"]*)"')
_PHONE_LETTERS = 40  # across a phone's screen
_BETWEEN_COLUMNS = 2  # letters
_MOST_LINES = 5  # in a cell
_LONG_CONTENTS = 45  # lines; past this, only the chapter that is being read is unfolded
_COVER = (420.0, 400.0)  # in points
_PORTRAIT = (130.0, 160.0)


class Chapter(NamedTuple):
    number: int
    title: str
    anchor: str
    parts: list[Markup | Block]
    topics: list[tuple[str, str]]  # for the contents: titles, and their anchors


class Book:
    def __init__(self, blocks: Blocks, writer: Writer) -> None:
        self.blocks, self.game, self.writer = blocks, blocks.game, writer
        self._moves = {block.name: block for block in blocks.of_kind(MoveBlock)}
        found = [self._for_the_web(section) for section in sections(blocks, writer)]
        self._anchors = {name for block in _blocks_of(found) for name in block.anchors()}
        self._anchors |= {section.anchor for section in found}
        found = [each._replace(items=tuple(map(self._defining, each.items))) for each in found]
        self._linker = Linker(target for target in self._targets() if target.anchor)
        self.chapters = [
            self._chapter(section)
            for section in found
            if section.items or section.number <= len(self.game.chapters)
        ]

    def _for_the_web(self, section: Section) -> Section:
        """Moves that the booklet sets side by side stand one under another. Search is the index."""
        items: list[Passage | Block] = []
        for item in section.items:
            if isinstance(item, Block) and item.kind == "group":
                moves = (move for move in self._moves.values() if move.group == item.name)
                own = item.anchors()
                inner = tuple(move if move.anchor in own else move.unlinked() for move in moves)
                items.append(type(item)(item.name, item.title, item.anchor, inner=inner))
            elif not (isinstance(item, Block) and item.drawn == "index"):
                items.append(item)
        return section._replace(items=tuple(items))

    def _defining(self, item: Passage | Block) -> Passage | Block:
        """With an anchor on each effect, condition and term, the first time that it is given."""
        if not isinstance(item, Block) or item.kind not in _DEFINING:
            return item
        lines = []
        for line in item.lines:
            if not line.anchor and anchor(line.key) not in self._anchors:
                line = line._replace(anchor=anchor(line.key))
            lines.append(line)
            self._anchors.add(line.anchor or item.anchor)
        return replace(item, lines=tuple(lines))

    def anchor_of(self, name: str) -> str:
        """Where the book gives the thing of this name, if it does."""
        titles = (name, without_number(name)) if name in self.game.effects else (name,)
        return next((anchor(title) for title in titles if anchor(title) in self._anchors), "")

    def _targets(self) -> Iterator[Target]:
        game = self.game
        entries = (entry.name for entry in game.every_entry())
        for name in (*game.items, *entries, *game.terms):
            yield Target(name, self.anchor_of(name), "noun")
        for name in game.conditions:
            yield Target(name, self.anchor_of(name), "adjective")
        for name in (*game.tables, *game.moves):
            yield Target(name, self.anchor_of(name), "verb")
        for name, effect in game.effects.items():
            for words in (name, *effect.also):
                yield Target(words, self.anchor_of(name), "verb")

    def _chapter(self, section: Section) -> Chapter:
        parts: list[Markup | Block] = []
        for is_prose, run in groupby(section.items, lambda item: not isinstance(item, Block)):
            items: list[Any] = list(run)
            if is_prose:
                parts.append(Markup(self._linker.linked("".join(map(self.writer.html, items)))))
            else:
                parts += items
        topics = [(title, to) for title, to in _topics(section) if to]
        return Chapter(section.number, section.title, section.anchor, parts, topics)

    @property
    def has_long_contents(self) -> bool:
        return sum(1 + len(chapter.topics) for chapter in self.chapters) > _LONG_CONTENTS

    def text(self, text: str, own: str = "") -> Markup:
        """A designer's words, with their marks and links."""
        return Markup(self._linker.linked(self.writer.marked(text), own))

    def outcome(self, block: Block, row: int, text: str) -> Markup:
        """'Mark weapon & ammo use' names two effects, though it has the whole name of neither."""
        steps, phrases = self.game.moves[block.name].bands[row].do, text.split(" & ")
        anchors = [self._anchor_run_by(step) for step in steps]
        is_plain = self.writer.marked(text) == escape(text)
        if len(steps) == len(phrases) > 1 and all(anchors) and is_plain:
            return Markup(" &amp; ".join(map(named, map(escape, phrases), anchors)))
        return self.text(text, block.anchor)

    def _anchor_run_by(self, step: Step) -> str:
        if isinstance(step, RunEffect):
            return self.anchor_of(step.effect)
        return self.anchor_of(step.move) if isinstance(step, RunMove) else ""

    def rolled(self, block: Block) -> list[tuple[Block, str]]:
        """A block and those within it, each with the key of the move or table that it shows."""
        if block.kind == "table":
            keys = (table.key for table in self.game.tables[block.name].with_inner())
            return list(zip(block.with_inner(), keys, strict=True))
        return [(each, each.name if each.kind == "move" else "") for each in block.with_inner()]

    def is_wide(self, block: Block) -> bool:
        """Whether a phone could show its columns side by side only by breaking words."""
        if block.width == 1:
            return False
        letters = [0] * (block.width + 1)  # that each column needs
        for row in (block.columns, *((line.key, *line.cells) for line in block.lines)):
            for at, cell in enumerate(row[: len(letters)]):
                letters[at] = max(letters[at], len(cell) // _MOST_LINES, *map(len, cell.split()))
        return sum(letters) + _BETWEEN_COLUMNS * len(letters) > _PHONE_LETTERS

    def cover(self) -> str:
        name = self.game.theme.cover
        return self.writer.pictures.covering(name, *_COVER).src if name else ""

    def portrait(self, block: Block) -> str:
        return self.writer.pictures.within(block.picture, *_PORTRAIT).src

    def mended(self, html: str) -> str:
        """Without the places for page numbers, and with no link to what is not on the page."""
        here, stand_ins = set(_ID.findall(html)), self.blocks.stand_ins()

        def opening(match: re.Match[str]) -> str:
            to = match[1] if match[1] in here else stand_ins.get(match[1], "")
            return f'<a class="ref" href="#{to}"' if to in here else "<a"

        return _REFERENCE.sub(opening, _PAGE_NUMBER.sub("", html))


def _topics(section: Section) -> Iterator[tuple[str, str]]:
    """Its main headings and its blocks, each with its anchor."""
    for item in section.items:
        if isinstance(item, Heading) and item.level == 2:
            yield bare(item.words), item.anchor
        elif isinstance(item, Block):
            has_one_table = item.kind == "table" and len(item.inner) == 1
            for block in (item,) if has_one_table else (item, *item.inner):
                if block.title != section.title:
                    yield block.title, block.anchor


def _blocks_of(found: list[Section]) -> list[Block]:
    return [item for section in found for item in section.items if isinstance(item, Block)]
