"""A game, typed and frozen. Text in it still knows where it was typed."""

from rulepress.language.model.chapters import Chapter
from rulepress.language.model.character import Condition, Inventory, Item, Option, Stat
from rulepress.language.model.collections import Collection, Entry
from rulepress.language.model.game import Example, Game, Ruling
from rulepress.language.model.look import Theme
from rulepress.language.model.moves import Band, Effect, Move
from rulepress.language.model.phrases import Phrases
from rulepress.language.model.printing import Printing
from rulepress.language.model.tables import Listing, Row, Table

__all__ = [
    "Band", "Chapter", "Collection", "Condition", "Effect", "Entry", "Example", "Game",
    "Inventory", "Item", "Listing", "Move", "Option", "Phrases", "Printing", "Row", "Ruling",
    "Stat", "Table", "Theme",
]  # fmt: skip
