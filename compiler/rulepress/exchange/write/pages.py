"""All of a game but its tables, as pages that link to each other."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.engine.rules import Rules
from rulepress.language.markdown.chapters import passages_of
from rulepress.language.markdown.inline import words_of
from rulepress.language.markdown.passages import (
    Align,
    Embed,
    Grid,
    Heading,
    Paragraph,
    Passage,
    Picture,
    Point,
    Points,
    Span,
    Words,
    bare,
    every_passage,
)
from rulepress.language.markdown.targets import Targets, anchor, heading_anchor
from rulepress.publish.layout.blocks import Block, Line
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.back_matter import Glossary, Rulings

_UNALIGNED: tuple[Align, ...] = ("",)


class Page(NamedTuple):
    title: str
    group: str  # a folder, or a journal
    anchor: str
    passages: tuple[Passage, ...]
    chapter: int | None = None


class Spot(NamedTuple):
    """Where a link leads."""

    page: str  # its anchor
    heading: str = ""


class Book:
    def __init__(self, rules: Rules) -> None:
        self.game, self.targets = rules.game, Targets(rules.game)
        self.spots = {anchor(name): Spot(anchor(name)) for name in self.game.tables}
        self.pages = [*self._chapters(), *self._things(Blocks(rules))]
        self.spots |= {page.anchor: Spot(page.anchor) for page in self.pages}

    def find(self, name: str, chapter: int | None = None) -> Spot | None:
        """`name` may be an anchor already."""
        return self.spots.get(self.targets.find(name, chapter) or name)

    def _chapters(self) -> Iterator[Page]:
        for number, chapter in enumerate(self.game.chapters):
            own = self.targets.chapter_anchors[number]
            passages = (*passages_of(chapter), *map(Embed, chapter.show))
            headings = (each for each in every_passage(passages) if isinstance(each, Heading))
            for at, heading in enumerate(headings):
                self.spots[heading_anchor(number, at)] = Spot(own, bare(heading.words))
            yield Page(chapter.title, self.game.say("Chapters"), own, passages, number)

    def _things(self, blocks: Blocks) -> Iterator[Page]:
        game, say = self.game, self.game.say
        reference = [Glossary.of(game, []), Rulings.of(game)]
        for block in (*blocks.all, *(each for each in reference if each.lines)):
            if parts := block.parts():
                links = (_point((Span(p.title, (), "reference", p.anchor),)) for p in parts)
                passages = (*_paragraphs(block.text), Points(tuple(links)))
                yield Page(block.title, block.title, block.anchor, passages)
                yield from (Page(p.title, block.title, p.anchor, _passages(p)) for p in parts)
            elif block.kind != "table":
                group = say("Moves") if block.kind == "move" else say("Reference")
                self.spots |= {line.anchor: Spot(block.anchor) for line in block.lines}
                yield Page(block.title, group, block.anchor, _passages(block))


def _passages(block: Block) -> tuple[Passage, ...]:
    found: list[Passage] = [Picture(block.picture)] if block.picture else []
    if block.die:
        found.append(Paragraph((Span(block.die, ("bold",)),)))
    found += _paragraphs(block.text)
    if block.facts:
        found.append(Points(tuple(_labelled(fact.label, fact.value) for fact in block.facts)))
    if block.columns and block.lines:
        width = len(block.columns)
        rows = ([line.key, *line.cells, *[""] * width][:width] for line in block.lines)
        cells = tuple(tuple(map(words_of, row)) for row in rows)
        found.append(Grid(tuple(map(words_of, block.columns)), cells, _UNALIGNED * width))
    elif block.lines:
        found += [Paragraph(_line(line)) for line in block.lines]
    return tuple(found)


def _paragraphs(text: str) -> list[Passage]:
    return [Paragraph(words_of(each.strip())) for each in text.split("\n\n") if each.strip()]


def _line(line: Line) -> Words:
    label = Span(" ".join(filter(None, (line.key, line.name))), ("bold",))
    when = (Span(f" {line.when}", ("italic",)),) if line.when else ()
    return (label, *when, *words_of(" " + " — ".join(filter(None, line.cells))))


def _labelled(label: str, value: str) -> Point:
    return _point((Span(label, ("bold",)), *words_of(f" {value}")))


def _point(words: Words) -> Point:
    return Point((Paragraph(words),))
