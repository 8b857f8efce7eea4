"""A deck's faces laid out."""

from itertools import pairwise
from typing import NamedTuple

from rulepress.publish.kept_files import digests
from rulepress.publish.layout.cards.jobs import Batch, DeckJobs, Drawn
from rulepress.publish.press.laid import Laid
from rulepress.publish.press.press import Press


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
        pdfs = digests((*self.faces, *self.backs.values()))
        return self.size, self.bleed, self.topics, list(self.backs), pdfs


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
