"""Which cards there are, and in which deck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulepress.engine.rules import Rules
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Game, Phrases, Row, Table
from rulepress.language.model.printing import Deck
from rulepress.language.notation.dice import single_die
from rulepress.publish.layout.blocks import Block, Fact, dashed
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.collections import CollectionBlock
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.words import label

LONGEST_TITLE = 40  # letters; a longer row is a card's text


@dataclass(frozen=True)
class Find(Block):
    """One row of a table, as a card to draw. Its facts are its cells, under their headings."""

    kind = "find"
    drawn = "stats"

    way: tuple[Fact, ...] = ()  # each die, and what it shows to lead here
    heading: str = ""  # of the column that its title is from


class Stack(NamedTuple):
    """The cards of one deck, before they are laid out."""

    name: str  # as typed under 'deck'; that of cards.pdf has none
    deck: Deck
    cards: list[Block]


def stacks(blocks: Blocks) -> list[Stack]:
    """That of cards.pdf comes first."""
    game = blocks.game
    printing = game.printing
    listed = {block.name: block for block in blocks.all if isinstance(block, CollectionBlock)}
    apart = [listed[name] for name in printing.deck if name not in game.tables]
    moves = [move for _, group in blocks.move_groups() for move in group]
    others = [b for b in blocks.all if not isinstance(b, MoveBlock) and b not in apart]
    cards = [card for block in (*moves, *others) for card in block.cards()]
    title_card = MoveBlock(game.name, game.name, text=game.tagline)
    found = [Stack("", printing.main_deck, cards or [title_card])]
    for name, deck in printing.deck.items():
        if table := game.tables.get(name):
            cards = list(_finds(name, table, (), game.say))
        else:
            cards = _entries(listed[name])
        found.append(Stack(name, deck, cards))
    return found


def on_request(blocks: Blocks) -> list[Block]:
    """What can be picked as a card even where no deck has it."""
    listed = [block for block in blocks.all if isinstance(block, CollectionBlock)]
    entries = [card for collection in listed for card in _entries(collection)]
    return [*(move.unlinked() for move in blocks.of_kind(MoveBlock)), *entries]


def changed_since(old: Rules, now: list[Stack], game: Game) -> list[tuple[Stack, list[Block]]]:
    """Every card has the game's name on it, so a new name changes them all."""
    before = set()
    if old.game.name == game.name:
        old.game = old.game._replace(printing=game.printing._replace(deck=old.game.printing.deck))
        before = {repr(card) for stack in stacks(Blocks(old)) for card in stack.cards}
    changed = ([card for card in stack.cards if repr(card) not in before] for stack in now)
    return [(stack, cards) for stack, cards in zip(now, changed, strict=True) if cards]


def _entries(collection: CollectionBlock) -> list[Block]:
    return [entry.unlinked() for entry in collection.entries]


def _finds(name: str, table: Table, way: tuple[Fact, ...], say: Phrases) -> Iterator[Block]:
    """One for each innermost row."""
    for row in table.rows:
        here = (*way, Fact(table.roll.label, dashed(str(row.span))))
        if row.inner:
            yield from _finds(name, row.inner, here, say)
        else:
            yield replace(_find(table, row, say), name=name, way=here)


def _find(table: Table, row: Row, say: Phrases) -> Find:
    headed = len(row.cells) == len(table.columns)
    headings: Sequence[str] = table.columns if headed else [""] * len(row.cells)
    cells = [Fact(*each) for each in zip(headings, row.cells, strict=True) if each[1]]
    if row.name:
        heading, title = "", row.name
    elif cells and _is_a_title(cells[0]):
        heading, title, _ = cells.pop(0)
    else:
        heading, title = "", label(table.name)
    text = [cell.value for cell in cells if not cell.label]
    text += [say("Roll on {table}", table=label(other)) for other in row.then]
    facts = tuple(
        cell._replace(draw="die" if single_die(cell.value) else "") for cell in cells if cell.label
    )
    return Find(
        table.name,
        plain(title),
        text="\n".join(text),
        facts=facts,
        group=label(table.name),
        heading=heading,
    )


def _is_a_title(cell: Fact) -> bool:
    is_a_number = bool(cell.label) and not any(map(str.isalpha, cell.value))
    return len(cell.value) < LONGEST_TITLE and "\n" not in cell.value and not is_a_number
