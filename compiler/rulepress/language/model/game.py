"""A whole game."""

from collections.abc import Mapping
from typing import NamedTuple

from rulepress.language.model.chapters import Chapter
from rulepress.language.model.character import Condition, Inventory, Item, Option, Stat
from rulepress.language.model.collections import Collection, Entry
from rulepress.language.model.look import Theme
from rulepress.language.model.moves import Effect, Move
from rulepress.language.model.phrases import Phrases
from rulepress.language.model.printing import Printing
from rulepress.language.model.scenes import Scene
from rulepress.language.model.steps import Routine
from rulepress.language.model.tables import Listing, Table
from rulepress.language.model.values import Value


class Example(NamedTuple):
    name: str  # a move or a table
    text: str
    settings: Mapping[str, object]
    dice: tuple[int, ...]
    choose: tuple[str, ...]
    expect: Mapping[str, object]


class Ruling(NamedTuple):
    question: str
    answer: str


class Game(NamedTuple):
    name: str
    was: tuple[str, ...]
    version: str
    tagline: str
    author: str
    blurb: str
    credits: tuple[str, ...]
    licence: str
    language: str
    say: Phrases
    stats: Mapping[str, Stat]  # tiers are the options of the stat 'tier'
    situation: Mapping[str, Stat]
    inventories: Mapping[str, Inventory]
    items: Mapping[str, Item]
    conditions: Mapping[str, Condition]
    # All that a formula can read of a character, by word; each after those that it is made from.
    traits: Mapping[str, Value]
    collections: Mapping[str, Collection]
    moves: Mapping[str, Move]
    effects: Mapping[str, Effect]
    routines: Mapping[str, Routine]
    tables: Mapping[str, Table]
    scenes: Mapping[str, Scene]
    lists: Mapping[str, Listing]
    terms: Mapping[str, str]
    rulings: tuple[Ruling, ...]
    examples: tuple[Example, ...]
    chapters: tuple[Chapter, ...]
    theme: Theme
    printing: Printing

    @property
    def tiers(self) -> tuple[Option, ...]:
        return self.stats["tier"].options if "tier" in self.stats else ()

    @property
    def usual_inventory(self) -> Inventory | None:
        """Where an item with no slot of its own goes: the first one whose slots have no names."""
        return min(self.inventories.values(), key=lambda each: bool(each.slot_names), default=None)

    def every_entry(self) -> list[Entry]:
        return [entry for each in self.collections.values() for entry in each.entries.values()]

    def playable_entries(self) -> list[Entry]:
        return [
            entry for entry in self.every_entry() if self.collections[entry.collection].playable
        ]

    def every_table(self) -> dict[str, Table]:
        return {each.key: each for table in self.tables.values() for each in table.with_inner()}

    def every_picture(self) -> list[str]:
        """Those of its entries, items, options and rows."""
        options = [*self.tiers, *(each for stat in self.stats.values() for each in stat.options)]
        rows = [row for table in self.every_table().values() for row in table.rows]
        found = [entry.picture for entry in self.every_entry()]
        found += [item.picture for item in self.items.values()]
        found += [option.picture for option in options] + [row.picture for row in rows]
        return list(dict.fromkeys(filter(None, found)))

    def places(self, condition: str) -> list[str]:
        """Where on the body it can strike."""
        where = self.tables.get(self.conditions[condition].where)
        return [row.text for row in where.rows if row.text] if where else []
