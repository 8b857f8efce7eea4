"""The printed kinds. A new one is a class, listed here and named in `showable`."""

from rulepress.engine.rules import Rules
from rulepress.language.model.printed import showable
from rulepress.publish.layout.blocks import Block, Place, anchor
from rulepress.publish.layout.kinds.character import Conditions, Effects, Inventories, Tiers
from rulepress.publish.layout.kinds.collections import CollectionBlock, Items
from rulepress.publish.layout.kinds.moves import MoveBlock, MoveGrid, RollBlock
from rulepress.publish.layout.kinds.stats import Options, Stats
from rulepress.publish.layout.kinds.tables import ListBlock, tables
from rulepress.words import fold

# In the order in which they are printed. Tables come last, since their rows name the others.
KINDS: tuple[type[Block], ...] = (
    Stats,
    Options,
    Tiers,
    RollBlock,
    MoveBlock,
    MoveGrid,
    Effects,
    Conditions,
    Inventories,
    Items,
    ListBlock,
    CollectionBlock,
)


class Blocks:
    """All the blocks of one game."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.game = rules, rules.game
        named = showable(self.game)
        self.all = [
            kind.make(rules, name)
            for kind in KINDS
            for word, name in named.values()
            if word == kind.kind
        ]
        parts = [part for block in self.all for part in block.parts()]
        self.all += tables(rules, {fold(part.name): part.anchor for part in parts})
        by_anchor = {block.anchor: block for block in (*parts, *self.all)}
        self.by_name = {key: by_anchor[anchor(key)] for key in named if anchor(key) in by_anchor}

    def at(self, place: Place) -> list[Block]:
        return [block for block in self.all if place in block.places]

    def stand_ins(self) -> dict[str, str]:
        """Where a reference leads if no chapter shows the thing itself."""
        rolls = {
            anchor(move.roll): anchor(move.name) for move in reversed([*self.game.moves.values()])
        }
        return {block.anchor: block.stand_in for block in self.all} | rolls

    def of_kind(self, *kinds: type[Block]) -> list[Block]:
        return [block for block in self.all if isinstance(block, kinds)]
