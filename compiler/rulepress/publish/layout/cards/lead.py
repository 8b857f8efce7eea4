"""What a card has above its rows: its words and facts, with some drawn as boxes, hearts or dots."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Literal

from rulepress.language.markdown.passages import Span, Words
from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block, Fact
from rulepress.publish.layout.cards.design import Design
from rulepress.publish.layout.kinds.collections import ItemBlock
from rulepress.publish.layout.measured import parts
from rulepress.publish.layout.measured.parts import Part
from rulepress.publish.layout.measured.type import joined, marked

# In ems. cards.css has the same.
BOX_HEIGHT = 2.55  # under its label
NARROWEST_BOX = 3.4
BOXED_TYPE = 1.45
MARK = 1.5  # a heart, or a dot for a use

MOST_DOTS = 24


class Lead:
    """`boxed` has the widest value of each fact that is drawn large, in a box."""

    def __init__(
        self, card: Block, boxed: Mapping[str, str], design: Design, width: float, say: Phrases
    ) -> None:
        self.card, self.boxed, self.design, self.width, self.say = card, boxed, design, width, say
        self.type = design.type
        self._dots = card.uses if isinstance(card, ItemBlock) and card.uses <= MOST_DOTS else 0

    def above_rows(self, said: Sequence[Fact]) -> list[Part]:
        """`said` is what its title had no room for."""
        card, width, type = self.card, self.width, self.type
        if card.lines or not (self.boxed or card.drawn == "stats"):
            return parts.about(card, width, type) + parts.facts((*said, *card.facts), width, type)
        shown = [fact for fact in card.facts if fact.value and not self._goes_without_saying(fact)]
        hearts = [fact for fact in shown if fact.draw == "hearts"]
        boxed = [fact for fact in shown if fact.label in self.boxed and fact not in hearts]
        listed = [fact for fact in shown if fact not in (*hearts, *boxed)]
        found = [self._marks("hearts", fact) for fact in hearts] + self._boxes(boxed)
        if self.design.is_a_tile:
            return found + self._run_together(listed)
        return found + parts.facts(listed, width, type) + parts.about(card, width, type)

    def dots(self) -> list[Part]:
        """For an item's uses."""
        label = "" if self.design.is_a_tile else self.say("Uses")
        return [self._marks("uses", Fact(label, str(self._dots)))] if self._dots else []

    def _goes_without_saying(self, fact: Fact) -> bool:
        """An item's dots show its uses, and a tile's width shows its slots."""
        if not isinstance(self.card, ItemBlock):
            return False
        if fact.label == self.say("Slots"):
            return self.design.span == self.card.size
        return fact.label == self.say("Uses") and self._dots > 0

    def _run_together(self, facts: Sequence[Fact]) -> list[Part]:
        """A tile has no line to spare, and its tags need no heading."""

        def said(fact: Fact) -> Words:
            if fact.label == self.say("Tags"):
                return marked(fact.value, "bold")
            return parts.fact_words(fact)

        words = joined((*map(said, facts), marked(self.card.text)), (Span(" · "),))
        return [parts.paragraph("facts", words, self.width, self.type)] if words else []

    def _marks(self, kind: Literal["hearts", "uses"], fact: Fact) -> Part:
        size = self.type.size
        lines = ceil(int(fact.value) / max(1, self.width // (MARK * size)))
        label = self.type.line if fact.label else 0
        return Part(kind, label + (lines * MARK + parts.PADDING) * size, facts=(fact,))

    def _boxes(self, facts: Sequence[Fact]) -> list[Part]:
        """In shelves of about one length."""
        if not facts:
            return []
        type = self.type
        needs = [type.longest_word(marked(fact.label, "bold")) for fact in facts]
        needs += [BOXED_TYPE * type.width(self.boxed[fact.label], "bold") for fact in facts]
        most = max(1, int(self.width // max(NARROWEST_BOX * type.size, max(needs) + type.size)))
        found = []
        for shelf in parts.evenly(facts, most):
            room = self.width / len(shelf) - type.size
            lines = max(type.lines(marked(fact.label, "bold"), room) for fact in shelf)
            values = tuple(marked(fact.value) for fact in shelf)
            height = lines * type.line + BOX_HEIGHT * type.size
            found.append(Part("boxes", height, values, facts=tuple(shelf)))
        return found
