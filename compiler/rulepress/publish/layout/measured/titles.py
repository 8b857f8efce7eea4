"""A block's title, with its dice beside it."""

from typing import NamedTuple

from rulepress.language.markdown.inline import plain
from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block, Fact
from rulepress.publish.layout.drawings import die_shape
from rulepress.publish.layout.measured.type import Type

TITLE_LEADING = 1.12
DIE, DIE_TYPE = 18.75, 7.5  # points, as in base.css
DIE_GAP, LABEL_PADDING = 2, 10  # points: before a die, and round one that is only a label
DICE_SHARE = 0.42  # of the width, at most


class Title(NamedTuple):
    words: str
    dice: tuple[str, ...] = ()

    @classmethod
    def of(cls, block: Block, width: float, type: Type, say: Phrases) -> tuple["Title", list[Fact]]:
        """Dice that are too long to stand beside it are given as a fact instead."""
        words = " · ".join(filter(None, (block.number, plain(block.title))))
        title = cls(words, tuple(filter(None, block.die.split(" · "))))
        if title.dice_width(type) <= DICE_SHARE * width:
            return title, []
        if any(fact.label == say("Roll") for fact in block.facts):
            return cls(words), []
        return cls(words), [Fact(say("Roll"), block.die)]

    def dice_width(self, type: Type) -> float:
        def width(die: str) -> float:
            if die_shape(die):
                return DIE
            return type.metrics.width(die, "bold") * DIE_TYPE + LABEL_PADDING

        return sum(DIE_GAP + width(die) for die in self.dice)
