"""A block dealt on to as few faces as will hold it, each of them filled."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from rulepress.language.model import Phrases
from rulepress.publish.cache import key_for
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.cards.design import MOST_SPAN, TILE, Design
from rulepress.publish.layout.cards.lead import Lead
from rulepress.publish.layout.cards.stacks import Find
from rulepress.publish.layout.kinds.collections import ItemBlock
from rulepress.publish.layout.measured import parts
from rulepress.publish.layout.measured.body import Body
from rulepress.publish.layout.measured.parts import Part, height_of, least
from rulepress.publish.layout.measured.rows import Rows, RowSetter
from rulepress.publish.layout.measured.titles import Title

MOST_EVENED = 30  # faces
SMALLEST_EMBLEM = 30  # points
WIDE = 1.25  # times its height; on a wider card, the picture stands beside the words
MOST_AIR = 0.75  # ems added to a row's height, before an emblem takes the rest
# Shares of a face.
LEAST_PICTURE = 0.3
LEAST_EMBLEM, LEAST_EMBLEM_OVER_ROWS = 0.2, 0.4
BESIDE = 0.38
LEAST_FILLED = 0.8  # of every face but the last, before they are evened


class Face(NamedTuple):
    card: Block
    title: Title
    header: float  # its height
    body: Body
    spare: float  # the height that its words leave
    number: int = 1
    out_of: int = 1
    span: int = 1
    art: tuple[float, float] | None = None  # the size of its picture or emblem
    beside: bool = False
    air: float = 0  # added to each row, or above words that stand beside a picture

    def bare(self) -> "Face":
        """Without what was added only to fill it."""
        if self.beside:
            return self._replace(air=0)
        if self.card.picture and self.art:
            width, height = self.art
            return self._replace(art=(width, min(height, width * LEAST_PICTURE)), air=0)
        return self._replace(art=None, air=0)


class Whole(NamedTuple):
    """A card measured, before it is cut into faces."""

    title: Title
    header: float
    body: Body
    dots: list[Part]  # they are marked in play, so they are always on the front


class Dealer:
    """Deals one block. `boxed` has the widest value of each fact that is drawn large, in a box."""

    def __init__(self, card: Block, boxed: Mapping[str, str], bleed: float, say: Phrases) -> None:
        self.card, self.boxed, self.bleed, self.say = card, boxed, bleed, say
        self.setter = RowSetter(card, say)

    def key(self, design: Design) -> str:
        """Within one deck, the same key means the same faces."""
        return f"{self._own_key} {design.type.size} {design.title.size}"

    @cached_property
    def _own_key(self) -> str:
        return key_for(self.card, self.boxed)

    def count(self, design: Design) -> int:
        design = self._spanned(design)
        return len(self._fewest(design, design.width)[1])

    def faces(self, design: Design) -> list[Face]:
        design = self._spanned(design)
        whole, found = self._fewest(design, design.width)
        if len(found) == 1 and (face := self._beside_its_art(design)):
            return [face]
        if 1 < len(found) <= MOST_EVENED:
            found = self._evened(whole, found, design)
        return [
            self._filled(face._replace(number=number, out_of=len(found)), design)
            for number, face in enumerate(found, 1)
        ]

    def _spanned(self, design: Design) -> Design:
        """An item's tile is as wide as the slots that it fills."""
        if isinstance(self.card, ItemBlock) and max(design.size) < TILE:
            return design.spanning(max(1, min(MOST_SPAN, self.card.size)), self.bleed)
        return design

    def _beside_its_art(self, design: Design) -> Face | None:
        width, height = design.size
        if self.card.lines or width <= WIDE * height:
            return None
        narrow = design.width * (1 - BESIDE) - design.margin
        _, (face, *more) = self._fewest(design, narrow, art_above=False)
        if more:
            return None
        art = design.width * BESIDE, design.room(face.header)
        return face._replace(art=art, beside=True, air=face.spare / 2)

    def _fewest(
        self, design: Design, width: float, art_above: bool = True
    ) -> tuple[Whole, list[Face]]:
        """The first way to set its rows that takes the fewest faces, and those faces."""
        tried = []
        for rows in self.setter.ways(width, design.type, tallest=design.size[1] / 2):
            whole = self._whole(rows.squeezed(design.type), design, width)
            faces = self._dealt(whole, design, art_above=art_above)
            if len(faces) == 1:
                return whole, faces
            tried.append((whole, faces))
        return min(tried, key=lambda each: len(each[1]))

    def _whole(self, rows: Rows, design: Design, width: float) -> Whole:
        card, type = self.card, design.type
        title, said = Title.of(card, design.width, type, self.say)
        header = design.header_height(title, card.heading if isinstance(card, Find) else "")
        lead = Lead(card, self.boxed, design, width, self.say)
        tail = parts.closing(card, width, type)
        body = Body.uncut(lead.above_rows(said), rows, rows.parts, tail, type)
        return Whole(title, header, body, lead.dots())

    def _evened(self, whole: Whole, faces: list[Face], design: Design) -> list[Face]:
        """So that the last face is as full as the first, or else its picture is largest."""
        room = design.room(whole.header)

        def are_enough(tried: list[Face]) -> bool:
            return len(tried) <= len(faces) and all(face.spare >= 0 for face in tried)

        def is_enough(used: float) -> bool:
            return are_enough(self._dealt(whole, design, kept=room - used))

        # A paragraph or row is broken between two faces only if that saves one.
        unbroken = whole._replace(body=whole.body.unbreakable())
        if are_enough(self._dealt(unbroken, design)):
            whole = unbroken
        if self.card.picture:
            front = [part for part in faces[0].body.lead if part.kind != "about"]
            too_little = height_of(front) + self._least_art(design, room)
        else:
            too_little = room * (1 - 1 / len(faces)) * LEAST_FILLED
        return self._dealt(whole, design, kept=room - least(is_enough, too_little, room))

    def _dealt(
        self, whole: Whole, design: Design, kept: float = 0, art_above: bool = True
    ) -> list[Face]:
        """`kept` is left empty on every face, or on the first alone if that has a picture."""
        room = design.room(whole.header)
        art = self._least_art(design, room) if art_above else 0
        free = room - art - kept - height_of(whole.dots)
        front, rest = whole.body.cut(free, must=not (art or whole.dots))
        bodies = [front._replace(lead=front.lead + whole.dots)]
        while not rest.is_empty:
            body, rest = rest.cut(room if self.card.picture else room - kept, must=True)
            bodies.append(body)
        return [
            Face(self.card, whole.title, whole.header, body, room - body.height, span=design.span)
            for body in bodies
        ]

    def _least_art(self, design: Design, room: float) -> float:
        """A picture is always printed, and so are the dice that lead to a find."""
        is_needed = self.card.picture or (isinstance(self.card, Find) and self.card.way)
        return room * LEAST_PICTURE + design.margin if is_needed else 0

    def _filled(self, face: Face, design: Design) -> Face:
        """Rows are given air, and a picture or an emblem takes the rest."""
        room, spare, body = design.room(face.header), max(0, face.spare), face.body
        needed = self._least_art(design, room) if face.number == 1 else 0
        air = min(body.air_within(spare - needed), MOST_AIR * design.type.size)
        art = spare - air * body.depth - design.margin
        share = LEAST_EMBLEM_OVER_ROWS if body.depth else LEAST_EMBLEM
        if needed or art >= max(SMALLEST_EMBLEM, room * share):
            return face._replace(art=(design.width, max(art, 1)), air=air)
        return face._replace(air=body.air_within(spare))
