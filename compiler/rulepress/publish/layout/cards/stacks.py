"""Which cards there are, and in which deck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulepress.language.markdown.inline import plain
from rulepress.language.model import Phrases, Row, Table
from rulepress.language.model.printing import Deck
from rulepress.language.notation.dice import single_die
from rulepress.problems import did_you_mean, stop
from rulepress.publish.layout.at_hand import move_groups, without
from rulepress.publish.layout.blocks import Block, Fact, dashed
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.collections import CollectionBlock
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.words import fold, label

LONGEST_TITLE = 40  # letters; a longer row is a card's text


@dataclass(frozen=True)
class Find(Block):
    """One row of a table, as a card to draw. Its facts are its cells, under their headings."""

    kind = "find"
    drawn = "stats"

    way: tuple[Fact, ...] = ()  # each die, and what it shows to lead here
    copies: int = 1  # its weight, in a table that is a deck
    heading: str = ""  # of the column that its title is from


class Stack(NamedTuple):
    """The cards of one deck, before they are laid out."""

    name: str  # as typed under 'deck'; that of cards.pdf has none
    deck: Deck
    cards: list[Block]


Chosen = tuple[Stack, list[Block]]  # some cards of a deck


def stacks(blocks: Blocks) -> list[Stack]:
    """That of cards.pdf comes first."""
    game = blocks.game
    printing = game.printing
    listed = {block.name: block for block in blocks.all if isinstance(block, CollectionBlock)}
    apart = [listed[name] for name in printing.deck if name not in game.tables]
    wanted = without(printing.off_cards, blocks.all)
    moves = [move for _, group in move_groups(wanted, game.say) for move in group]
    others = [b for b in wanted if not isinstance(b, MoveBlock) and b not in apart]
    every = [card for block in (*moves, *others) for card in block.cards()]
    cards = without(printing.off_cards, every)
    title_card = MoveBlock(game.name, game.name, text=game.tagline)
    found = [Stack("", printing.main_deck, cards or [title_card])]
    drawn = {name: Deck() for name, table in game.tables.items() if table.way == "deck"}
    for name, deck in (drawn | dict(printing.deck)).items():
        if table := game.tables.get(name):
            cards = list(_finds(name, table, (), game.say))
        else:
            cards = _entries(listed[name])
        found.append(Stack(name, deck, cards))
    return found


def picked(names: Sequence[str], every: list[Stack], blocks: Blocks) -> list[Chosen]:
    known, found = _by_name(every, blocks), []
    for name in names:
        if fold(name) not in known:
            titles = dict.fromkeys(card.title for each in known.values() for _, card in each)
            raise stop(f"there is no card or table called '{name}'", did_you_mean(name, titles))
        found += known[fold(name)]
    chosen = ((stack, [card for home, card in found if home is stack]) for stack in every)
    return [(stack, cards) for stack, cards in chosen if cards]


def _by_name(every: list[Stack], blocks: Blocks) -> dict[str, list[tuple[Stack, Block]]]:
    """Anything can be picked, even what no deck has. A playbook's name picks its moves."""
    main = every[0]
    known: dict[str, list[tuple[Stack, Block]]] = {}
    for stack in every:
        for card in stack.cards:
            # A table's name asks for the table, not for every row of its deck.
            names = (card.title, card.name) if stack is main else (card.title,)
            for name in dict.fromkeys(map(fold, names)):
                known.setdefault(name, []).append((stack, card))
    spare = [block.cards() for block in blocks.all if not isinstance(block, CollectionBlock)]
    for block in blocks.all:
        if isinstance(block, CollectionBlock):
            spare += [[card] for card in _entries(block)]
    for cards in filter(None, spare):
        for name in (cards[0].title, cards[0].name):
            known.setdefault(fold(name), [(main, card) for card in cards])
    for stat in blocks.game.stats.values():
        for option in stat.options:
            if option.is_playbook:
                moves = [each for move in option.moves for each in known[fold(move)]]
                known[fold(option.name)] = known.get(fold(option.name), []) + moves
    return known


def _entries(collection: CollectionBlock) -> list[Block]:
    return [entry.unlinked() for entry in collection.entries]


def _finds(
    name: str, table: Table, way: tuple[Fact, ...], say: Phrases, picture: str = ""
) -> Iterator[Block]:
    """One for each innermost row. A table that is a deck has no dice, and is dealt as it is.

    `picture` is that of the row which holds this table.
    """
    for typed in table.rows:
        row = typed._replace(picture=typed.picture or picture)
        here = (*way, Fact(say.dice(table.roll), dashed(say.span(row.span))))
        if table.is_deck:
            weight = int(row.span.high - row.span.low) + 1
            yield replace(_find(table, row, say), name=name, way=way, copies=weight)
        elif row.inner:
            yield from _finds(name, row.inner, here, say, row.picture)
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
    further = (row.inner.name,) if row.inner else row.then
    text = [cell.value for cell in cells if not cell.label]
    text += [say("Roll on {table}", table=label(other)) for other in further]
    facts = tuple(
        cell._replace(draw="die" if single_die(cell.value) else "") for cell in cells if cell.label
    )
    return Find(
        table.name,
        plain(title),
        text="\n".join(text),
        facts=facts,
        picture=row.picture,
        group=label(table.name),
        heading=heading,
    )


def _is_a_title(cell: Fact) -> bool:
    is_a_number = bool(cell.label) and not any(map(str.isalpha, cell.value))
    return len(cell.value) < LONGEST_TITLE and "\n" not in cell.value and not is_a_number
