"""A deck's faces and back, as jobs for the press."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple
from zlib import crc32

from rulepress.language.link.printing import card_size
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.cards import ornament
from rulepress.publish.layout.cards.design import (
    Design,
)
from rulepress.publish.layout.cards.designer import Designer
from rulepress.publish.layout.cards.faces import Face
from rulepress.publish.layout.cards.stacks import Find, Stack
from rulepress.publish.layout.drawings import die_shape
from rulepress.publish.layout.pieces import SMALLEST_TYPE, Job, Piece
from rulepress.publish.layout.templates import Templates
from rulepress.publish.picture_files import is_drawing
from rulepress.words import label

USUAL_BATCH, LARGEST_BATCH = 12, 24  # faces; quick to redo after an edit, yet each embeds its fonts
COVERING = 0.48  # a photograph (a JPEG) that fills this much of its window is cropped to fill it


class Batch(NamedTuple):
    job: Job
    faces: list[Face]
    anchors: list[str]  # on the first page of each face


class DeckJobs:
    """`only` prints some cards alone, in the design of the whole deck."""

    def __init__(
        self, stack: Stack, templates: Templates, bleed: float, only: Sequence[Block] = ()
    ) -> None:
        self.stack, self.templates, self.bleed = stack, templates, bleed
        self.game, self.cards = templates.game, only or stack.cards
        self.size = card_size(stack.deck.size or self.game.printing.cards)
        self._stylesheets: dict[tuple[int, bool], str] = {}

    def copies(self, card: Block) -> int:
        deck = self.stack.deck
        weight = card.copies if isinstance(card, Find) else 1
        return weight * deck.copies_of.get(card.name, deck.copies)

    @cached_property
    def designer(self) -> Designer:
        cards = [*self.stack.cards, *self.cards]
        return Designer(cards, self.size, self.bleed, self.game.say, self.templates.metrics)

    @cached_property
    def design(self) -> Design:
        is_large_print = self.game.theme.look == "plain"
        return self.designer.design(self.stack.cards, is_large_print)

    @cached_property
    def batches(self) -> list[Batch]:
        """Titles decide where a batch ends, so that a new card disturbs only its own."""
        groups: list[tuple[list[Face], list[Piece]]] = []
        for card in self.cards:
            may_end = crc32(card.title.encode()) % USUAL_BATCH == 0
            for face, piece in self._faces(card):
                last = groups[-1][0] if groups else []
                is_full = len(last) == LARGEST_BATCH or (may_end and face.number == 1)
                if not last or is_full or last[0].span != face.span:
                    groups.append(([], []))
                groups[-1][0].append(face)
                groups[-1][1].append(piece)
        return [self._batch(*group) for group in groups]

    def _faces(self, card: Block) -> list[tuple[Face, Piece]]:
        """A game's own template may draw the whole card on any face. Then one is enough."""
        first, *others = self.designer.faces(card, self.design)
        found = [(first, self._piece(first))]
        for face in others:
            if (piece := self._piece(face)).html == found[0][1].html:
                break
            found.append((face, piece))
        return found

    def refitted(self, batch: Batch, pages: list[int]) -> Batch:
        """A face that ran over gives up what only filled it, and then its type shrinks."""
        pieces = [
            self._piece(face.bare())._replace(smallest=SMALLEST_TYPE)
            if count > 1
            else self._piece(face)
            for face, count in zip(batch.faces, pages, strict=True)
        ]
        return self._batch(batch.faces, pieces)

    def _batch(self, faces: list[Face], pieces: list[Piece]) -> Batch:
        anchors = [f"face-{at}" for at in range(len(faces))]
        named = tuple(
            piece._replace(html=f'<html id="{anchor}">{piece.html}')
            for piece, anchor in zip(pieces, anchors, strict=True)
        )
        return Batch(self._job(named, faces[0].span, back=False), faces, anchors)

    def _piece(self, face: Face) -> Piece:
        design = self.design.spanning(face.span, self.bleed)
        html = self.templates.render(
            "card.html",
            card=face.card,
            face=face,
            design=design,
            art=self._art(face),
            running=self._running(face, design),
            letters=int(design.size[0] / 4.2),
            words=self.templates.writer.words,
            **self._colours,
        )
        return Piece(face.card.name, html, design.type.size, design.type.size)

    def _running(self, face: Face, design: Design) -> dict[str, str]:
        """The words in its frame, and those over any face that it runs on to."""
        game, small, room = self.game, design.small, design.width - 6
        place = f"{face.number}/{face.out_of}" if face.out_of > 1 else face.card.group
        place = small.shortened(place, room * 0.42, "bold")
        version = small.shortened(game.version, room * 0.25, "bold")
        name = small.shortened(
            game.name, room - small.width(f"{place}   {version}", "bold"), "bold"
        )
        beside = small.width(game.say("{title}, continued", title=""), "bold")
        title = small.shortened(face.title.words, room - beside, "bold")
        continued = small.shortened(game.say("{title}, continued", title=title), room, "bold")
        return {"title": continued, "game": f"{name} {version}".strip(), "group": place}

    def _art(self, face: Face) -> dict[str, Any]:
        card, pictures = face.card, self.templates.writer.pictures
        if not face.art:
            return {}
        if card.picture and face.number == 1:
            width, height = face.art
            placed = pictures.within(card.picture, width - 4, height - 4)
            is_large = placed.width * placed.height > COVERING * width * height
            is_photograph = card.picture.lower().endswith((".jpg", ".jpeg"))
            if is_large and is_photograph:
                return {"covering": pictures.covering(card.picture, width, height)}
            return {"picture": placed, "tinted": is_drawing(card.picture) or is_photograph}
        dice = [(die, die) for die in face.title.dice if die_shape(die)]
        if isinstance(card, Find):
            dice = [(fact.label, fact.value) for fact in card.way]
        theme, plain_look = self._colours["theme"], self.game.theme.look == "plain"
        filled = not (self.game.printing.ink_saving or plain_look)
        cornered = bool(dice) and isinstance(card, Find) and min(face.art) > 60
        hollow = bool(dice) and not cornered
        emblem = ornament.emblem(card.title, face.art, theme.accent, theme.look, filled, hollow)
        return {"emblem": emblem, "dice": dice, "cornered": cornered, "tinted": filled}

    @cached_property
    def _colours(self) -> dict[str, Any]:
        shared, colour = self.templates.shared, self.stack.deck.colour
        theme: Any = shared["theme"]
        if not colour or self.game.printing.ink_saving:
            return {"theme": theme}
        tinted = theme._replace(accent=colour, tint=ornament.paler(colour, 0.13))
        return {"theme": tinted, "solid": colour}

    def back(self, span: int) -> Job:
        width, height = self.design.spanning(span, self.bleed).size
        picture = self.game.printing.back_of(self.stack.deck)
        size = width + 2 * self.bleed, height + 2 * self.bleed
        html = self.templates.render(
            "card-back.html",
            title=label(self.stack.name),
            picture=picture and self.templates.writer.pictures.covering(picture, *size),
            design=self.design,
        )
        largest = min(11, max(SMALLEST_TYPE, min(self.size) / 16))
        return self._job((Piece(self.game.name, html, largest, SMALLEST_TYPE),), span, back=True)

    def _job(self, pieces: tuple[Piece, ...], span: int, back: bool) -> Job:
        design = self.design.spanning(span, self.bleed)
        if (span, back) not in self._stylesheets:
            self._stylesheets[span, back] = self.templates.render(
                "cards.css",
                design=design,
                bleed=self.bleed,
                back=back,
                frame=ornament.frame,
                **self._colours,
            )
        return Job(self._stylesheets[span, back], pieces, self.bleed + min(4, design.edge))
