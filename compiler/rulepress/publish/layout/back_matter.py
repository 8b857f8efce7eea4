"""The end of the book: rulings, the glossary and the index."""

from rulepress.language.model import Game
from rulepress.publish.layout.blocks import Block, Blocks, Line, anchor
from rulepress.words import fold, label


def _rulings(game: Game) -> Block:
    lines = tuple(Line(str(n), (r.answer,), r.question) for n, r in enumerate(game.rulings, 1))
    text = (
        "The rules leave these open, so each answer is only a ruling for this edition. "
        "Does it hold up at your table?"
    )
    title = "Questions for playtesters"
    return Block("rulings", "rulings", title, anchor("rulings"), text=text, lines=lines)


def _glossary(game: Game, unshown: list[Block]) -> Block:
    entries = [(label(name), text) for name, text in game.terms.items()]
    entries += [(line.key, line.cells[0]) for block in unshown for line in block.lines]
    entries += [
        (stat.title, stat.text) for stat in (*game.stats.values(), *game.situation.values())
    ]
    entries += [(label(name), each.text) for name, each in game.inventories.items()]
    # An effect and a condition may share a name; then both are said.
    meanings: dict[str, dict[str, None]] = {}
    for name, text in entries:
        if text:
            meanings.setdefault(name, {})[text] = None
    lines = tuple(Line(name, (" ".join(meanings[name]),)) for name in sorted(meanings, key=fold))
    return Block("glossary", "glossary", "Glossary", anchor("glossary"), lines=lines)


def _index(blocks: Blocks) -> Block:
    indexed = [each for top in blocks.of_kind("table", "list", "move") for each in top.with_inner()]
    indexed.sort(key=lambda block: fold(block.title))
    lines = tuple(Line(block.title, (), see=(("", block.anchor),)) for block in indexed)
    title = "Index of tables" + " and moves" * bool(blocks.game.moves)
    return Block("index", "index", title, "index", lines=lines if lines[1:] else ())


def back_matter(blocks: Blocks, unshown: list[Block]) -> list[Block]:
    """Effects and conditions that no chapter shows go into the glossary."""
    parts = (_rulings(blocks.game), _glossary(blocks.game, unshown), _index(blocks))
    return [block for block in parts if block.lines]
