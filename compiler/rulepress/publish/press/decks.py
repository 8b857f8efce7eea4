"""A deck's faces laid out, and paired into cards."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from io import BytesIO
from itertools import pairwise, zip_longest
from typing import NamedTuple

from pikepdf import Page, Pdf

from rulepress.publish.layout.cards.jobs import Batch, DeckJobs, Drawn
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


class Topic(NamedTuple):
    """A table, move or entry, which may need several cards."""

    title: str
    span: int
    copies: int
    pages: list[tuple[int, int]]  # each as the number of its PDF, and its own in that


class LaidDeck(NamedTuple):
    """All that a deck's files are made from."""

    size: tuple[float, float]
    bleed: float
    topics: list[Topic]
    faces: list[bytes]  # PDFs
    backs: dict[int, bytes]

    @property
    def fingerprint(self) -> object:
        pdfs = (*self.faces, *self.backs.values())
        digests = [sha256(pdf).hexdigest() for pdf in pdfs]
        return self.size, self.bleed, self.topics, list(self.backs), digests

    def opened(self) -> PrintedDeck:
        sources = [Pdf.open(BytesIO(pdf)) for pdf in self.faces]
        pages = [list(source.pages) for source in sources]
        cards = []
        for topic in self.topics:
            own = [pages[pdf][page] for pdf, page in topic.pages]
            for front, reverse in zip_longest(own[::2], own[1::2]):
                alone = len(own) <= 2
                cards.append(Card(topic.title, front, reverse, topic.span, alone, topic.copies))
        backs = {}
        for span, pdf in self.backs.items():
            sources.append(Pdf.open(BytesIO(pdf)))
            backs[span] = sources[-1].pages[0]
        return PrintedDeck(self.size, self.bleed, cards, backs, sources)


def lay_out_deck(jobs: DeckJobs, press: Press, with_backs: bool) -> LaidDeck:
    laid = press.lay_out([batch.job for batch in jobs.batches])
    faces: list[tuple[Drawn, int, range]] = []  # each with the number of its PDF, and its pages
    for pdf, batch in enumerate(jobs.batches):
        own = zip(batch.faces, _pages_of_faces(batch, laid[pdf]), strict=True)
        faces += [(face, pdf, pages) for face, pages in own]
    # A face can take more room than was measured, above all in a game's own stylesheet.
    again = iter(press.lay_out([jobs.refitted(face) for face, _, pages in faces if len(pages) > 1]))
    topics: list[Topic] = []
    for face, pdf, pages in faces:
        if len(pages) > 1:
            laid.append(next(again))
            pdf, pages = len(laid) - 1, range(laid[-1].pages)
        if face.number == 1:
            topics.append(Topic(face.card.title, face.span, jobs.copies(face.card), []))
        topics[-1].pages.extend((pdf, page) for page in pages)
    spans = sorted({topic.span for topic in topics}) if with_backs else []
    backs = press.lay_out([jobs.back(span) for span in spans])
    jobs.notebook.save()
    by_span = {span: back.pdf for span, back in zip(spans, backs, strict=True)}
    return LaidDeck(jobs.size, jobs.bleed, topics, [each.pdf for each in laid], by_span)


def _pages_of_faces(batch: Batch, laid: Laid) -> list[range]:
    starts = [int(laid.anchors.get(name, [at])[0]) for at, name in enumerate(batch.anchors)]
    return [range(start, end) for start, end in pairwise([*starts, laid.pages])]
