"""A deck's faces laid out, and paired into cards."""

from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import pairwise, zip_longest
from typing import NamedTuple

from pikepdf import Page, Pdf

from rulepress.publish.layout.cards.faces import Face
from rulepress.publish.layout.cards.jobs import Batch, DeckJobs
from rulepress.publish.press.laid import Laid
from rulepress.publish.press.press import Press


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


def _pages_of_faces(laid: Laid, batch: Batch) -> list[range]:
    starts = [int(laid.anchors.get(name, [at])[0]) for at, name in enumerate(batch.anchors)]
    return [range(*ends) for ends in pairwise([*starts, laid.pages])]


def print_deck(jobs: DeckJobs, press: Press, with_backs: bool) -> PrintedDeck:
    batches = list(jobs.batches)
    laid = press.lay_out([batch.job for batch in batches])
    # A game's own stylesheet or template can take more room than was measured.
    for at, batch in enumerate(batches):
        if laid[at].pages > len(batch.faces):
            batches[at] = jobs.refitted(batch, list(map(len, _pages_of_faces(laid[at], batch))))
    laid = press.lay_out([batch.job for batch in batches])
    sources = [Pdf.open(BytesIO(each.pdf)) for each in laid]
    wholes: list[tuple[Face, list[Page]]] = []  # each table or entry, with all of its pages
    for batch, each, source in zip(batches, laid, sources, strict=True):
        for face, numbers in zip(batch.faces, _pages_of_faces(each, batch), strict=True):
            if face.number == 1:
                wholes.append((face, []))
            wholes[-1][1].extend(source.pages[number] for number in numbers)
    cards = []
    for face, pages in wholes:
        copies = jobs.copies(face.card)
        for front, reverse in zip_longest(pages[::2], pages[1::2]):
            cards.append(Card(face.card.title, front, reverse, face.span, len(pages) < 3, copies))
    backs = {}
    for span in sorted({card.span for card in cards}) if with_backs else ():
        sources.append(Pdf.open(BytesIO(press.lay_out([jobs.back(span)])[0].pdf)))
        backs[span] = sources[-1].pages[0]
    return PrintedDeck(jobs.size, jobs.bleed, cards, backs, sources)
