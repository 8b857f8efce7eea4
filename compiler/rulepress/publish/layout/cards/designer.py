"""What is decided once for a whole deck, so that its cards are alike."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from math import ceil

from rulepress.language.markdown.inline import plain
from rulepress.language.markdown.passages import Span
from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.cards.design import MOST_SPAN, TILE, Design, title_sizes, type_sizes
from rulepress.publish.layout.cards.faces import Dealer, Face
from rulepress.publish.layout.kinds.character import Tier
from rulepress.publish.layout.kinds.collections import ItemBlock
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.publish.layout.measured.titles import Title
from rulepress.publish.layout.measured.type import Type
from rulepress.publish.layout.metrics import Metrics

SAMPLE = 120  # cards; a larger deck's type is chosen by so many
MORE_FACES = 1.03  # larger type may take so many times the faces of the smallest, and two more
WORSE = 0.02  # and may make this share of the cards harder to use
PICTURED_GROWTH = 1.5  # points above the smallest type; further room goes to the pictures
LONGEST_TILED = 7  # letters


class Designer:
    def __init__(
        self,
        cards: Sequence[Block],
        size: tuple[float, float],
        bleed: float,
        say: Phrases,
        metrics: Metrics,
    ) -> None:
        self.size, self.bleed, self.say, self.metrics = size, bleed, say, metrics
        self._tiled = _tiled(cards if min(size) >= TILE else (), metrics)

    def design(self, cards: Sequence[Block], is_large_print: bool) -> Design:
        """One size for its titles, and one for its text: the largest that adds few faces."""
        sizes = type_sizes(self.size, self.metrics.optical_size, is_large_print)
        if not is_large_print and 2 * sum(bool(card.picture) for card in cards) > len(cards):
            sizes = [size for size in sizes if size <= sizes[0] + PICTURED_GROWTH]
        type = Type(self.metrics, sizes[0])
        designs = [Design(self.size, type, type.at(size)) for size in title_sizes(self.size)]
        titles = {Title.of(card, designs[0].width, type, self.say)[0] for card in cards}
        design = next((each for each in designs if _holds(each, titles)), designs[-1])
        dealers = [self._dealer(card) for card in cards[:: len(cards) // SAMPLE + 1]]

        def counted(size: float) -> list[int]:
            tried = design._replace(type=type.at(size))
            return [dealer.count(self._for(dealer.card, tried)) for dealer in dealers]

        fewest = counted(sizes[0])

        def is_too_large(size: float) -> bool:
            counts = counted(size)
            changes = zip(dealers, fewest, counts, strict=True)
            worse = sum(_is_worse(dealer.card, old, new) for dealer, old, new in changes)
            return sum(counts) > sum(fewest) * MORE_FACES + 2 or worse > len(dealers) * WORSE

        size = sizes[bisect_left(sizes[1:], True, key=is_too_large)]
        return design._replace(type=type.at(min(size, design.title.size)))

    def faces(self, card: Block, design: Design) -> list[Face]:
        return self._dealer(card).faces(self._for(card, design))

    def _for(self, card: Block, design: Design) -> Design:
        """An item's tile is as wide as the slots that it fills."""
        if isinstance(card, ItemBlock) and max(self.size) < TILE:
            return design.spanning(max(1, min(MOST_SPAN, card.size)), self.bleed)
        return design

    def _dealer(self, card: Block) -> Dealer:
        return Dealer(card, self._tiled.get((card.group, card.kind), {}), self.say)


def _tiled(cards: Sequence[Block], metrics: Metrics) -> dict[tuple[str, str], dict[str, str]]:
    """A field is drawn large only if it is short on every card of its collection.

    Each has its widest value, so that the boxes are arranged alike on all of those cards.
    """
    values: dict[tuple[str, str, str], set[str]] = defaultdict(set)
    for card in cards:
        for fact in card.facts if card.drawn == "stats" or isinstance(card, Tier) else ():
            values[card.group, card.kind, fact.label].add(fact.value)
    found: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for (group, kind, field), every in values.items():
        if max(map(len, every)) <= LONGEST_TILED:
            words = map(plain, every)
            found[group, kind][field] = max(words, key=lambda each: metrics.width(each, "bold"))
    return found


def _is_worse(card: Block, before: int, after: int) -> bool:
    """A move, entry or row is best on one face, and a table on the two sides of one card."""
    if isinstance(card, MoveBlock) or card.drawn == "stats":
        return after > before
    return bool(card.die) and ceil(after / 2) > ceil(before / 2)


def _holds(design: Design, titles: set[Title]) -> bool:
    """Whether no title has a word broken, and few take more than a line."""
    lines = []
    for title in titles:
        words, room = (Span(title.words),), design.title_room(title)
        if design.title.longest_word(words, "heading") > room:
            return False
        lines.append(design.title.lines(words, room, "heading"))
    return sum(count - 1 for count in lines) <= len(lines) / 6
