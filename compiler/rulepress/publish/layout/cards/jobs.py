"""A deck's faces and back, as jobs for the press."""

import math
from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple
from zlib import crc32

from rulepress.language.link.printing import card_size
from rulepress.publish.cache import Cache
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.cards.design import Design
from rulepress.publish.layout.cards.designer import Designer
from rulepress.publish.layout.cards.drawing import Drawer
from rulepress.publish.layout.cards.faces import Dealer
from rulepress.publish.layout.cards.stacks import Find, Stack
from rulepress.publish.layout.measured.notebook import Notebook
from rulepress.publish.layout.pieces import SMALLEST_TYPE, Job, Piece
from rulepress.publish.layout.templates import Templates, is_all_ours
from rulepress.words import label

# The usual number of cards in a batch, for decks up to each size. A small batch is quick to lay
# out after an edit, but each embeds its own fonts.
BATCHES = {40: 2, 150: 4, math.inf: 12}
QUIET = 4  # points inside the cut, where no text may be
BACK_ACROSS, LARGEST_BACK_TYPE = 16, 11  # a back's width in ems, and points


class Drawn(NamedTuple):
    """A face, as HTML."""

    card: Block
    number: int
    span: int
    html: str


class Batch(NamedTuple):
    job: Job
    faces: list[Drawn]
    anchors: list[str]  # on the first page of each face


class DeckJobs:
    """`only` prints some cards alone, in the design of the whole deck."""

    def __init__(
        self,
        stack: Stack,
        templates: Templates,
        cache: Cache,
        bleed: float,
        only: Sequence[Block] = (),
    ) -> None:
        self.stack, self.templates, self.bleed = stack, templates, bleed
        self.game, self.only, self.cards = templates.game, only, only or stack.cards
        self.size = card_size(stack.deck.size or self.game.printing.cards)
        subject = "deck", stack.name, stack.deck, bleed, bool(only)
        self.notebook = Notebook(subject, templates, cache)
        # Faces are much quicker to lay out as one document. But a game's own template or
        # stylesheet may take each for a whole one.
        self._is_apart = not is_all_ours(self.game, templates.folder)

    def copies(self, card: Block) -> int:
        deck = self.stack.deck
        weight = card.copies if isinstance(card, Find) else 1
        return weight * deck.copies_of.get(card.name, deck.copies)

    @cached_property
    def batches(self) -> list[Batch]:
        """Titles decide where a batch ends, so that a new card disturbs only its own."""
        usual = next(usual for most, usual in BATCHES.items() if len(self.cards) <= most)
        groups: list[list[Drawn]] = []
        for card in self.cards:
            starts_a_batch = crc32(card.title.encode()) % usual == 0
            for face in self._drawn(card):
                last = groups[-1] if groups else []
                is_full = len(last) == 2 * usual or (starts_a_batch and face.number == 1)
                if not last or is_full or last[0].span != face.span:
                    groups.append([])
                groups[-1].append(face)
        return [self._batch(faces) for faces in groups]

    def refitted(self, drawn: Drawn) -> Job:
        """For a face that ran over. It gives up what only filled it, and then its type shrinks."""
        face = self._designer.dealer(drawn.card).faces(self._design)[drawn.number - 1]
        html = self._drawer.face(face.bare(), is_alone=True)
        piece = Piece(drawn.card.name, html, self._design.type.size, SMALLEST_TYPE)
        return self._job([piece], drawn.span)

    def back(self, span: int) -> Job:
        picture = self.game.printing.back_of(self.stack.deck)
        html = self.notebook(
            f"back {span} {self.notebook.shape_of(picture)}",
            partial(self._drawer.back, label(self.stack.name), picture, span),
        )
        largest = min(LARGEST_BACK_TYPE, max(SMALLEST_TYPE, min(self.size) / BACK_ACROSS))
        return self._job([Piece(self.game.name, html, largest, SMALLEST_TYPE)], span, is_back=True)

    @cached_property
    def _designer(self) -> Designer:
        cards = [*self.stack.cards, *self.cards]
        return Designer(cards, self.size, self.bleed, self.templates, self.notebook)

    @cached_property
    def _design(self) -> Design:
        return self._designer.design(self.stack.cards)

    @cached_property
    def _drawer(self) -> Drawer:
        return Drawer(self.stack.deck, self._design, self.bleed, self.templates)

    def _drawn(self, card: Block) -> list[Drawn]:
        dealer = self._designer.dealer(card)
        key = f"faces {dealer.key(self._design)} {self.notebook.shape_of(card.picture)}"
        span, faces = self.notebook(key, partial(self._draw, dealer))
        return [Drawn(card, number, span, html) for number, html in enumerate(faces, 1)]

    def _draw(self, dealer: Dealer) -> tuple[int, list[str]]:
        """A game's own template may draw the whole card on any face. Then one is enough."""
        first, *others = dealer.faces(self._design)
        found = [self._drawer.face(first, self._is_apart)]
        for face in others:
            if (html := self._drawer.face(face, self._is_apart)) == found[0]:
                break
            found.append(html)
        return first.span, found

    def _batch(self, faces: list[Drawn]) -> Batch:
        size, anchors = self._design.type.size, [f"face-{at}" for at in range(len(faces))]
        named = list(zip(faces, anchors, strict=True))
        if self._is_apart:
            pieces = [
                Piece(face.card.name, f'<html id="{anchor}">{face.html}', size, size)
                for face, anchor in named
            ]
        else:
            html = "".join(
                face.html.replace("<article", f'<article id="{anchor}"', 1)
                for face, anchor in named
            )
            pieces = [Piece(faces[0].card.name, html, size, size)]
        return Batch(self._job(pieces, faces[0].span), faces, anchors)

    def _job(self, pieces: list[Piece], span: int, is_back: bool = False) -> Job:
        design = self._design
        key = f"stylesheet {span} {is_back} {design.type.size} {design.title.size}"
        css = self.notebook(key, partial(self._drawer.stylesheet, span, is_back))
        return Job(css, tuple(pieces), self.bleed + min(QUIET, design.edge))
