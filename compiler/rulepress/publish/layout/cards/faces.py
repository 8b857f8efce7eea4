"""A block dealt on to as few faces as will hold it, each of them filled."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from rulepress.language.markdown.passages import Span
from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block, Fact
from rulepress.publish.layout.cards.design import Design
from rulepress.publish.layout.cards.stacks import Find
from rulepress.publish.layout.kinds.collections import ItemBlock
from rulepress.publish.layout.measured import parts
from rulepress.publish.layout.measured.body import Body
from rulepress.publish.layout.measured.parts import Part, height_of, least
from rulepress.publish.layout.measured.rows import Rows, RowSetter
from rulepress.publish.layout.measured.titles import Title
from rulepress.publish.layout.measured.type import Type, joined, marked

# In ems. cards.css has the same.
TILE_HEIGHT = 2.55  # under its label
NARROWEST_TILE = 3.4
MARK = 1.5  # a heart, or a dot for a use
MOST_DOTS = 24
MOST_EVENED = 30  # faces
SMALLEST_EMBLEM = 30  # points
# Shares of a face.
LEAST_PICTURE = 0.3
LEAST_EMBLEM = 0.2
BESIDE = 0.38  # on a wide card, the picture stands beside the words
MOST_AIR = 0.75  # ems added to a row's height, before an emblem takes the rest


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
        if self.card.picture and self.art and not self.beside:
            width, height = self.art
            return self._replace(art=(width, min(height, width * LEAST_PICTURE)), air=0)
        return self._replace(air=0, art=self.art if self.beside else None)


class Dealer:
    """Deals one block. `tiled` has the widest value of each fact that is drawn large, in a box."""

    def __init__(self, card: Block, tiled: Mapping[str, str], say: Phrases) -> None:
        self.card, self.tiled, self.say = card, tiled, say
        self.setter = RowSetter(card, say)

    def count(self, design: Design) -> int:
        return len(self._fewest(design, design.width))

    def faces(self, design: Design) -> list[Face]:
        (width, height), span = design.size, design.span
        found = self._fewest(design, design.width)
        if width > 1.25 * height and len(found) == 1 and not self.card.lines:
            narrow = self._fewest(design, design.width * (1 - BESIDE) - design.margin, False)
            if len(narrow) == 1:
                art = design.width * BESIDE, design.room(narrow[0].header)
                return [
                    narrow[0]._replace(art=art, beside=True, span=span, air=narrow[0].spare / 2)
                ]
        if 1 < len(found) <= MOST_EVENED:
            found = self._evened(found, design)
        return [
            self._filled(face._replace(number=number, out_of=len(found), span=span), design)
            for number, face in enumerate(found, 1)
        ]

    def _fewest(self, design: Design, width: float, pictured: bool = True) -> list[Face]:
        best: list[Face] = []
        for rows in self.setter.ways(width, design.type, tallest=design.size[1] / 2):
            faces = self._dealt(rows.squeezed(design.type), design, width, 0, pictured)
            best = min(best or faces, faces, key=len)
            if len(best) == 1:
                break
        return best

    def _evened(self, faces: list[Face], design: Design) -> list[Face]:
        """So that the last face is as full as the first, or else its picture is largest."""
        room = design.room(faces[0].header)

        def dealt(used: float) -> list[Face]:
            return self._dealt(faces[0].body.rows, design, design.width, room - used, True)

        def is_enough(used: float) -> bool:
            tried = dealt(used)
            return len(tried) <= len(faces) and all(face.spare >= 0 for face in tried)

        if self.card.picture:
            front = [part for part in faces[0].body.lead if part.kind != "about"]
            return dealt(least(is_enough, height_of(front) + self._least_art(design, room), room))
        return dealt(least(is_enough, room * (1 - 1 / len(faces)) * 0.8, room))

    def _dealt(
        self, rows: Rows, design: Design, width: float, kept: float, pictured: bool
    ) -> list[Face]:
        """`kept` is left empty on every face, or on the first alone if that has a picture."""
        card, type = self.card, design.type
        title, said = Title.of(card, design.width, type, self.say)
        header = design.header_height(title, card.heading if isinstance(card, Find) else "")
        room, lines = design.room(header), [rows.parts] if rows.parts else []
        rest = Body(
            self._lead(design, width, said), rows, lines, parts.closing(card, width, type), type
        )
        dots = self._dots(design, width)
        faces: list[Face] = []
        while not (faces and rest.is_empty):
            art = self._least_art(design, room) if pictured and not faces else 0
            free = room - art - (0 if faces and card.picture else kept)
            body, rest = rest.cut(free - height_of(dots), must=not (art or dots))
            # They are marked in play, so they are always on the front.
            body, dots = body._replace(lead=body.lead + dots), []
            faces.append(Face(card, title, header, body, room - body.height))
        return faces

    def _least_art(self, design: Design, room: float) -> float:
        """A picture is always printed, and so are the dice that lead to a find."""
        is_needed = self.card.picture or (isinstance(self.card, Find) and self.card.way)
        return room * LEAST_PICTURE + design.margin if is_needed else 0

    def _filled(self, face: Face, design: Design) -> Face:
        """Rows are given air, and a picture or an emblem takes the rest."""
        room, spare = design.room(face.header), max(0, face.spare)
        depth, air_within = face.body.depth, face.body.air_within
        needed = self._least_art(design, room) if face.number == 1 else 0
        air = min(air_within(spare - needed), MOST_AIR * design.type.size)
        art = spare - air * depth - design.margin
        if needed or art >= max(SMALLEST_EMBLEM, room * LEAST_EMBLEM * (2 if depth else 1)):
            return face._replace(art=(design.width, max(art, 1)), air=air)
        return face._replace(air=air_within(spare))

    def _lead(self, design: Design, width: float, said: list[Fact]) -> list[Part]:
        card, type = self.card, design.type
        if card.lines or not (self.tiled or card.drawn == "stats"):
            listed = (*said, *card.facts)
            return [*parts.about(card, width, type), *parts.facts(listed, width, type)]
        shown = [fact for fact in card.facts if fact.value]
        shown = [fact for fact in shown if not self._goes_without_saying(fact, design)]
        hearts = [fact for fact in shown if fact.draw == "hearts"]
        tiles = [fact for fact in shown if fact.label in self.tiled and fact not in hearts]
        listed = tuple(fact for fact in shown if fact not in (*hearts, *tiles))
        found = [self._marks(fact, int(fact.value), design, width) for fact in hearts]
        found += self._tiles(tiles, design, width)
        if design.is_a_tile:
            return found + self._run_together(listed, width, type)
        return found + parts.facts(listed, width, type) + parts.about(card, width, type)

    def _run_together(self, facts: Sequence[Fact], width: float, type: Type) -> list[Part]:
        """A tile has no line to spare, and its tags need no heading."""
        said = [
            marked(fact.value, "bold") if fact.label == self.say("Tags") else parts.fact_words(fact)
            for fact in facts
        ]
        words = joined((*said, marked(self.card.text)), (Span(" · "),))
        return [parts.paragraph("facts", words, width, type)] if words else []

    @property
    def _uses(self) -> int:
        """Those that are drawn as dots."""
        card = self.card
        return card.uses if isinstance(card, ItemBlock) and card.uses <= MOST_DOTS else 0

    def _dots(self, design: Design, width: float) -> list[Part]:
        dots = Fact("" if design.is_a_tile else self.say("Uses"), str(self._uses), "dots")
        return [self._marks(dots, self._uses, design, width)] if self._uses else []

    def _goes_without_saying(self, fact: Fact, design: Design) -> bool:
        """An item's dots show its uses, and a tile's width shows its slots."""
        if not isinstance(self.card, ItemBlock):
            return False
        shown = {self.say("Uses"): self._uses > 0, self.say("Slots"): design.span == self.card.size}
        return shown.get(fact.label, False)

    def _marks(self, fact: Fact, count: int, design: Design, width: float) -> Part:
        size = design.type.size
        lines = ceil(count / max(1, width // (MARK * size)))
        label = design.type.line if fact.label else 0
        height = label + (lines * MARK + parts.PADDING) * size
        return Part("hearts" if fact.draw == "hearts" else "uses", height, facts=(fact,))

    def _tiles(self, tiles: Sequence[Fact], design: Design, width: float) -> list[Part]:
        if not tiles:
            return []
        type = design.type
        labels = [marked(fact.label, "bold") for fact in tiles]
        needs = [*map(type.longest_word, labels)]
        needs += [1.45 * type.width(self.tiled[fact.label], "bold") for fact in tiles]
        across = max(1, int(width // max(NARROWEST_TILE * type.size, max(needs) + type.size)))
        across = ceil(len(tiles) / ceil(len(tiles) / across))
        found = []
        for start in range(0, len(tiles), across):
            shelf = tuple(tiles[start : start + across])
            room = width / len(shelf) - type.size
            lines = max(type.lines(label, room) for label in labels[start : start + across])
            height = lines * type.line + TILE_HEIGHT * type.size
            found.append(Part("tiles", height, facts=shelf))
        return found
