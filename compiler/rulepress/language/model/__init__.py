"""A game, analysed and frozen. Text in it still knows where it was typed."""

from rulepress.language.model.chapters import Chapter
from rulepress.language.model.collections import Collection, Entry
from rulepress.language.model.game import (
    Band,
    Condition,
    Effect,
    Example,
    Formula,
    Game,
    Inventory,
    Item,
    Listing,
    Move,
    Option,
    Row,
    Ruling,
    Stat,
    Step,
    Table,
    Work,
)
from rulepress.language.model.look import Printing, Theme
from rulepress.language.model.phrases import Phrases

__all__ = [
    "Band",
    "Chapter",
    "Collection",
    "Condition",
    "Effect",
    "Entry",
    "Example",
    "Formula",
    "Game",
    "Inventory",
    "Item",
    "Listing",
    "Move",
    "Option",
    "Phrases",
    "Printing",
    "Row",
    "Ruling",
    "Stat",
    "Step",
    "Table",
    "Theme",
    "Work",
]
