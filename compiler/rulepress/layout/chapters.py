"""The book's chapters: the designer's, then whatever they leave out, then the reference matter."""

from typing import NamedTuple

from rulepress.check.prose import EMBED
from rulepress.layout.blocks import Block, Blocks, Line, anchor
from rulepress.layout.prose import Prose, render
from rulepress.model import Chapter
from rulepress.problems import stop
from rulepress.words import fold, label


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


def sections(blocks: Blocks) -> list[Section]:
    game = blocks.game
    shown: set[str] = set()
    found = [_written(chapter, n, blocks, shown) for n, chapter in enumerate(game.chapters, 1)]

    def left(*kinds: str) -> list[Block]:
        return [block for block in blocks.of_kind(*kinds) if fold(block.name) not in shown]

    rules, tables = left("tiers", "move", "items", "list"), left("table")
    if len(tables) < 4:
        rules, tables = rules + tables, []
    reference = []
    if game.rulings:
        lines = tuple(Line(str(n), (r.answer,), r.question) for n, r in enumerate(game.rulings, 1))
        text = "The rules leave these open. Each answer is this edition’s ruling, not the author’s word. Does it hold up at your table?"
        reference.append(
            Block(
                "rulings",
                "rulings",
                "Questions for playtesters",
                anchor("rulings"),
                text=text,
                lines=lines,
            )
        )
    terms = {label(name): text for name, text in game.terms.items()}
    for block in left("effects", "conditions", "inventory"):
        for line in block.lines:
            terms.setdefault(line.key, line.cells[-1] if line.cells else "")
    terms |= {s.title: s.text for s in game.stats.values() if s.text and s.title not in terms}
    terms |= {s.title: s.text for s in game.situation.values() if s.text and s.title not in terms}
    if terms:
        lines = tuple(Line(name, (terms[name],)) for name in sorted(terms, key=fold))
        reference.append(Block("glossary", "glossary", "Glossary", anchor("glossary"), lines=lines))
    indexed = [
        inner for block in blocks.of_kind("table", "list", "move") for inner in block.with_inner()
    ]
    if len(indexed) > 1:
        lines = tuple(
            Line(b.title, (), see=(("", b.anchor),))
            for b in sorted(indexed, key=lambda b: fold(b.title))
        )
        title = "Index of tables" + " and moves" * bool(game.moves)
        reference.append(Block("index", "index", title, "index", lines=lines))
    only_tables = all(block.kind == "table" for block in rules)
    for title, items in (
        ("Tables" if only_tables else "Rules", rules),
        ("Tables", tables),
        ("Reference", reference),
    ):
        if items:
            number = len(found) + 1
            found.append(Section(game.name, title, f"chapter-{number}", tuple(items), number))
    return found
