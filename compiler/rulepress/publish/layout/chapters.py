"""The book's chapters: the designer's, then whatever they leave out, then the reference matter."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.language.check.prose import EMBED
from rulepress.language.model import Chapter
from rulepress.problems import stop
from rulepress.publish.layout.blocks import Block, Place, anchor
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.back_matter import Glossary, Index, Rulings
from rulepress.publish.layout.prose import Prose, render
from rulepress.words import fold

HALF_A_PAGE = 22  # lines


class Section(NamedTuple):
    name: str
    title: str
    anchor: str
    items: tuple[Prose | Block, ...]
    number: int = 0

    @property
    def entries(self) -> list[tuple[str, str]]:
        """What the contents list under it."""
        found: list[tuple[str, str]] = []
        for item in self.items:
            if isinstance(item, Prose):
                found += item.headings
            elif item.anchor and self.title not in (self.name, item.title):  # a chapter of ours
                found.append((item.title, item.anchor))
        return found


def _written(chapter: Chapter, number: int, blocks: Blocks, shown: set[str]) -> Section:
    def block(name: str) -> Block:
        found = blocks.by_name[fold(name)].unlinked(shown)
        shown.update(found.anchors())
        return found

    items: list[Prose | Block] = []
    for at, piece in enumerate(EMBED.split(chapter.text)):
        if at % 2:
            items.append(block(piece) if fold(piece) in blocks.by_name else Prose("", (), ()))
        elif piece.strip():
            if (prose := render(str(piece), f"heading-{number}-{at}")) is None:
                hint = (
                    "give every row as many cells as the heading row; write \\| for a | in a cell"
                )
                raise stop(
                    "a table in this chapter has a row with too many cells", hint, chapter.text
                )
            items.append(prose)
    items += map(block, chapter.show)
    name = anchor(chapter.title)
    taken = fold(chapter.title) in blocks.by_name or name in shown
    shown.add(name)
    return Section(
        chapter.title, chapter.title, f"chapter-{number}" if taken else name, tuple(items), number
    )


def _beside_their_group(found: list[Section], blocks: list[Block]) -> Iterator[Block]:
    """Puts each block after the last shown one of its group. Gives back those that have none."""
    for block in blocks:
        places = [
            (number, at + 1)
            for number, section in enumerate(found if block.group else ())
            for at, item in enumerate(section.items)
            if isinstance(item, type(block)) and item.group == block.group
        ]
        if not places:
            yield block
            continue
        number, at = places[-1]
        items = found[number].items
        found[number] = found[number]._replace(items=(*items[:at], block, *items[at:]))


def sections(blocks: Blocks) -> list[Section]:
    game, say = blocks.game, blocks.game.say
    shown: set[str] = set()
    found = [_written(chapter, n, blocks, shown) for n, chapter in enumerate(game.chapters, 1)]

    def left(place: Place) -> list[Block]:
        return [rest for block in blocks.at(place) if (rest := block.without(shown))]

    def few(things: list[Block]) -> bool:
        return sum(block.height(70) for block in things) < HALF_A_PAGE

    rules = list(_beside_their_group(found, left(Place.RULES_CHAPTER)))
    tables, own = left(Place.TABLES_CHAPTER), left(Place.OWN_CHAPTER)
    written = [item for section in found for item in section.items if isinstance(item, Block)]
    back_matter = (
        Rulings.of(game),
        Glossary.of(game, left(Place.GLOSSARY)),
        Index.of(game, [*written, *rules, *own, *tables]),
    )
    reference: list[Block] = [block for block in back_matter if block.lines]

    # What would leave a page nearly empty joins the next chapter instead.
    if rules and (few(rules) or few(tables)):
        rules, tables = rules + tables, []
    if found and few(rules + tables):
        rules, tables, reference = [], [], rules + tables + reference
    for title, items in (
        (say("Rules"), rules),
        *((block.title, [block]) for block in own),
        (say("Tables"), tables),
        (say("Reference"), reference),
    ):
        if items:
            number = len(found) + 1
            found.append(Section(game.name, title, f"chapter-{number}", tuple(items), number))
    return found
