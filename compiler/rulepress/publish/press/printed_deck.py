"""A deck's pages, paired into cards."""

from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import zip_longest
from typing import NamedTuple

from pikepdf import Page, Pdf

from rulepress.publish.press.decks import LaidDeck


class Card(NamedTuple):
    title: str
    front: Page
    reverse: Page | None  # where its words go on
    span: int  # an item's tile is as wide as the slots that it fills
    alone: bool  # whether it holds all of its table or entry
    copies: int


class PrintedDeck(NamedTuple):
    size: tuple[float, float]
    bleed: float
    cards: list[Card]
    backs: Mapping[int, Page]  # by span; none unless backs are printed
    sources: list[Pdf]  # pages last only while these are open

    def with_copies(self) -> Iterator[Card]:
        return (card for card in self.cards for _ in range(card.copies))

    def behind(self, card: Card) -> Page | None:
        return self.backs.get(card.span) if card.reverse is None else card.reverse


def opened(deck: LaidDeck) -> PrintedDeck:
    sources = [Pdf.open(BytesIO(pdf)) for pdf in deck.faces]
    pages = [list(source.pages) for source in sources]
    cards = []
    for topic in deck.topics:
        own = [pages[pdf][page] for pdf, page in topic.pages]
        for front, reverse in zip_longest(own[::2], own[1::2]):
            alone = len(own) <= 2
            cards.append(Card(topic.title, front, reverse, topic.span, alone, topic.copies))
    backs = {}
    for span, pdf in deck.backs.items():
        sources.append(Pdf.open(BytesIO(pdf)))
        backs[span] = sources[-1].pages[0]
    return PrintedDeck(deck.size, deck.bleed, cards, backs, sources)
