"""What is decided once for a whole deck, so that its cards are alike."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from math import ceil

from rulepress.language.markdown.inline import plain
from rulepress.language.markdown.passages import Span
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.cards.design import TILE, Design, title_sizes, type_sizes
from rulepress.publish.layout.cards.faces import Dealer
from rulepress.publish.layout.kinds.character import Tier
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.publish.layout.measured.notebook import Notebook
from rulepress.publish.layout.measured.titles import Title
from rulepress.publish.layout.measured.type import Type
from rulepress.publish.layout.metrics import Metrics
from rulepress.publish.layout.templates import Templates

SAMPLE = 120  # cards; a larger deck's type is chosen by so many
# Larger type may take so many times the faces of the smallest, and so many more.
MORE_FACES, SPARE_FACES = 1.03, 2
WORSE = 0.02  # it may make this share of the cards harder to use
PICTURED_GROWTH = 1.5  # points above the smallest type; further room goes to the pictures
LONGEST_BOXED = 7  # letters
TITLES_TO_AN_EXTRA_LINE = 6


class Designer:
    def __init__(
        self,
        cards: Sequence[Block],
        size: tuple[float, float],
        bleed: float,
        templates: Templates,
        notebook: Notebook,
    ) -> None:
        self.size, self.bleed, self.notebook = size, bleed, notebook
        self.game, self.metrics = templates.game, templates.metrics
        self._boxed = _boxed(cards, self.metrics) if min(size) >= TILE else {}

    def design(self, cards: Sequence[Block]) -> Design:
        """One size for its titles, and one for its text: the largest that adds few faces."""
        smallest, *larger = self._type_sizes(cards)
        type = Type(self.metrics, smallest)
        design = self._with_titles(cards, type)
        dealers = [self.dealer(card) for card in cards[:: len(cards) // SAMPLE + 1]]

        def counted(size: float) -> list[int]:
            tried = design._replace(type=type.at(size))
            return [
                self.notebook(f"count {dealer.key(tried)}", partial(dealer.count, tried))
                for dealer in dealers
            ]

        fewest = counted(smallest)

        def is_too_large(size: float) -> bool:
            counts = counted(size)
            if sum(counts) > sum(fewest) * MORE_FACES + SPARE_FACES:
                return True
            changes = zip(dealers, fewest, counts, strict=True)
            worse = sum(_is_worse(dealer.card, old, new) for dealer, old, new in changes)
            return worse > len(dealers) * WORSE

        size = max([smallest, *larger[: bisect_left(larger, True, key=is_too_large)]])
        return design._replace(type=type.at(min(size, design.title.size)))

    def dealer(self, card: Block) -> Dealer:
        boxed = self._boxed.get((card.group, card.kind), {})
        return Dealer(card, boxed, self.bleed, self.game.say)

    def _type_sizes(self, cards: Sequence[Block]) -> list[float]:
        is_large_print = self.game.theme.look == "plain"
        sizes = type_sizes(self.size, self.metrics.optical_size, is_large_print)
        pictured = [card for card in cards if card.picture]
        if len(pictured) > len(cards) / 2 and not is_large_print:
            return [size for size in sizes if size <= sizes[0] + PICTURED_GROWTH]
        return sizes

    def _with_titles(self, cards: Sequence[Block], type: Type) -> Design:
        """With the largest titles that suit these cards."""
        designs = [Design(self.size, type, type.at(size)) for size in title_sizes(self.size)]
        titles = {Title.of(card, designs[0].width, type, self.game.say)[0] for card in cards}
        return next((each for each in designs if _holds(each, titles)), designs[-1])


def _boxed(cards: Sequence[Block], metrics: Metrics) -> dict[tuple[str, str], dict[str, str]]:
    """A field is drawn large only if it is short on every card of its collection.

    Each has its widest value, so that the boxes are arranged alike on all of those cards.
    """
    values: dict[tuple[str, str, str], set[str]] = defaultdict(set)
    for card in cards:
        if card.drawn == "stats" or isinstance(card, Tier):
            for fact in card.facts:
                values[card.group, card.kind, fact.label].add(fact.value)
    found: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for (group, kind, field), every in values.items():
        if max(map(len, every)) <= LONGEST_BOXED:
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
    return sum(count - 1 for count in lines) <= len(lines) / TITLES_TO_AN_EXTRA_LINE
