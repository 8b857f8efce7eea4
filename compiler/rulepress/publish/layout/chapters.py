"""The book's chapters: the designer's, then whatever they leave out, then the reference matter."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from rulepress.language.markdown.passages import Embed, Heading, Passage, bare
from rulepress.publish.layout.blocks import Block, Place
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.back_matter import Glossary, Index, Rulings
from rulepress.publish.layout.kinds.moves import MoveBlock, RollBlock
from rulepress.publish.layout.writer import Writer
from rulepress.publish.pictures import COLUMN
from rulepress.words import fold

HALF_A_PAGE = 22  # lines


class Prose(NamedTuple):
    html: str


class Section(NamedTuple):
    name: str
    title: str
    anchor: str
    items: tuple[Passage | Block, ...]
    number: int = 0
    columns: int = 0  # 0 leaves it to the book
    fit: str = ""

    def __hash__(self) -> int:
        return hash(self.anchor)  # which spares going through all its items

    @property
    def entries(self) -> list[tuple[str, str]]:
        """What the contents list under it: its headings, or else what it shows."""
        headings = [item for item in self.items if isinstance(item, Heading) and item.level == 2]
        blocks = [item for item in self.items if isinstance(item, Block) and item.anchor]
        return [(bare(heading.words), heading.anchor) for heading in headings] or [
            (block.title, block.anchor) for block in blocks if block.title != self.title
        ]


def as_html(
    items: Sequence[Passage | Block], writer: Writer, column: float = COLUMN
) -> list[Prose | Block]:
    """For templates that draw a chapter as one flow: its blocks, and the prose between them."""
    found: list[Prose | Block] = []
    for is_block, group in groupby(items, lambda item: isinstance(item, Block)):
        run = list(group)
        found += [item for item in run if isinstance(item, Block)]
        if not is_block:
            passages = (item for item in run if not isinstance(item, Block))
            found.append(Prose("".join(writer.html(passage, column) for passage in passages)))
    return found


def _written(blocks: Blocks, writer: Writer, shown: set[str]) -> Iterator[Section]:
    def block(name: str) -> Iterator[Block]:
        if found := blocks.by_name.get(fold(name)):
            yield found.unlinked(shown)
            shown.update(found.anchors())

    chapters = zip(blocks.game.chapters, writer.chapters, strict=True)
    for number, (chapter, (anchor, passages)) in enumerate(chapters, 1):
        items: list[Passage | Block] = []
        for passage in (*passages, *map(Embed, chapter.show)):
            items += block(passage.name) if isinstance(passage, Embed) else [passage]
        title = chapter.title
        yield Section(title, title, anchor, tuple(items), number, chapter.columns, chapter.fit)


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


def _rolls_once(
    items: Iterable[Passage | Block], blocks: Blocks, shown: set[str]
) -> Iterator[Passage | Block]:
    """Moves refer to a long roll that they share. It comes before the first, unless it is shown."""
    for item in items:
        if isinstance(item, MoveBlock):
            roll = blocks.by_name.get(fold(blocks.game.moves[item.name].roll))
            if isinstance(roll, RollBlock) and roll.is_long:
                if roll.anchor not in shown:
                    shown.add(roll.anchor)
                    yield roll
                item = roll.shortened(item, blocks.game.say)
        yield item


def sections(blocks: Blocks, writer: Writer) -> list[Section]:
    game, say = blocks.game, blocks.game.say
    shown: set[str] = set()
    found = list(_written(blocks, writer, shown))

    def left(place: Place) -> list[Block]:
        return [rest for block in blocks.at(place) if (rest := block.without(shown))]

    def few(things: list[Block]) -> bool:
        heights = (block.height(70) for block in things)
        return all(height < HALF_A_PAGE for height in accumulate(heights))

    rules = list(_beside_their_group(found, left(Place.RULES_CHAPTER)))
    tables, own = left(Place.TABLES_CHAPTER), left(Place.OWN_CHAPTER)
    found = [each._replace(items=(*_rolls_once(each.items, blocks, shown),)) for each in found]
    rules = [item for item in _rolls_once(rules, blocks, shown) if isinstance(item, Block)]
    written = [item for section in found for item in section.items if isinstance(item, Block)]
    back_matter = (
        *left(Place.REFERENCE_CHAPTER),
        Rulings.of(game),
        Glossary.of(game, left(Place.GLOSSARY)),
        Index.of(game, [*written, *rules, *own, *tables]),
    )
    reference: list[Block] = [block for block in back_matter if block.lines]

    # What would leave a page nearly empty joins the next chapter instead.
    rules += (brief := [block for block in own if few([block])])
    own = [block for block in own if block not in brief]
    if rules and (few(rules) or few(tables)):
        rules, tables = rules + tables, []
    if found and few(rules + tables):
        rules, tables, reference = [], [], rules + tables + reference
    for title, items in (
        (say("Rules"), rules),
        *((block.title, [block]) for block in own),
        (say("Tables"), tables),
        (reference[0].title if len(reference) == 1 else say("Reference"), reference),
    ):
        if items:
            number = len(found) + 1
            found.append(Section(game.name, title, f"chapter-{number}", tuple(items), number))
    return found
