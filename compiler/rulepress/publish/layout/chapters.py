"""The book's chapters: the designer's, then whatever they leave out, then the reference matter."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.language.check.prose import EMBED
from rulepress.language.model import Chapter, Game
from rulepress.problems import stop
from rulepress.publish.layout.back_matter import back_matter
from rulepress.publish.layout.blocks import Block, Blocks, anchor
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
            elif item.anchor and self.name != self.title:  # not one of the designer's chapters
                found.append((item.title, item.anchor))
        return found


def _written(chapter: Chapter, number: int, blocks: Blocks, shown: set[str]) -> Section:
    def block(name: str) -> Block:
        found = blocks.by_name[fold(name)]
        again = fold(name) in shown
        shown.add(fold(name))
        return _without_anchors(found) if again else found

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


def _without_anchors(block: Block) -> Block:
    return block._replace(anchor="", examples=(), inner=tuple(map(_without_anchors, block.inner)))


def _beside_their_group(found: list[Section], moves: list[Block], game: Game) -> Iterator[Block]:
    """Puts each move after the last shown one of its group. Gives back those that have none."""
    for move in moves:
        group = game.moves[move.name].group
        places = [
            (number, at + 1)
            for number, section in enumerate(found)
            for at, item in enumerate(section.items)
            if group
            and isinstance(item, Block)
            and item.kind == "move"
            and game.moves[item.name].group == group
        ]
        if not places:
            yield move
            continue
        number, at = places[-1]
        items = found[number].items
        found[number] = found[number]._replace(items=(*items[:at], move, *items[at:]))


def sections(blocks: Blocks) -> list[Section]:
    game = blocks.game
    shown: set[str] = set()
    found = [_written(chapter, n, blocks, shown) for n, chapter in enumerate(game.chapters, 1)]

    def left(*kinds: str) -> list[Block]:
        return [block for block in blocks.of_kind(*kinds) if fold(block.name) not in shown]

    moves = _beside_their_group(found, left("move"), game) if found else left("move")
    rules, tables = [*left("tiers"), *moves, *left("items", "list")], left("table")
    reference = back_matter(blocks, left("effects", "conditions"))

    def few(things: list[Block]) -> bool:
        return sum(block.height(70) for block in things) < HALF_A_PAGE

    # What would leave a page nearly empty joins the next chapter instead.
    if rules and (few(rules) or few(tables)):
        rules, tables = rules + tables, []
    if found and few(rules + tables):
        rules, tables, reference = [], [], rules + tables + reference
    for title, items in (("Rules", rules), ("Tables", tables), ("Reference", reference)):
        if items:
            number = len(found) + 1
            found.append(Section(game.name, title, f"chapter-{number}", tuple(items), number))
    return found
