"""An inventory on a sheet: its slots, and what is in them."""

from collections.abc import Collection
from typing import Any, NamedTuple

from rulepress.language.link.items import MOST_BOXES
from rulepress.language.model import Game, Inventory
from rulepress.language.model.values import traits_in
from rulepress.language.notation.ranges import ENDLESS
from rulepress.publish.layout.sheets.hero import Hero
from rulepress.publish.layout.sheets.reach import Reach
from rulepress.words import fold, label

MOST_SLOTS = 100
MOST_ROLLED_SLOTS = 20
SPARE_SLOTS = 4  # in an inventory with no limit


class Held(NamedTuple):
    name: str = ""
    uses: int = 0
    marked: int = 0


class Slots(NamedTuple):
    title: str
    labels: tuple[str, ...]
    boxes: int
    text: str
    held: tuple[Held, ...]  # one for each label


def slots_of(inventory: Inventory, hero: Hero, reach: Reach) -> Slots:
    game = hero.rules.game
    carried = hero.value_of(inventory.name)
    items = [item for item in carried if hero.items is None or fold(item.name) in hero.items]
    filled = sum(_size(item.name, game) for item in items)
    count, text = hero.number(inventory.slots), inventory.text
    if count is None:
        count = filled + SPARE_SLOTS
    elif traits_in(inventory.slots) and hero.items is not None:
        if reach.follows_a_roll(inventory.slots):
            _, most = reach.of_new_characters(inventory.slots, hero) or (0, ENDLESS)
            count = max(count, int(min(MOST_ROLLED_SLOTS, most)))
        else:
            new = game.say("Slots for a new character: {number}.", number=count)
            text = f"{text} {new}".strip()
    count = max(1, filled, min(count, MOST_SLOTS))
    labels = inventory.slot_names or tuple(str(number) for number in range(1, count + 1))
    uses = [i.uses or 0 for i in game.items.values() if i.inventory in ("", inventory.name)]
    boxes = inventory.boxes or min(MOST_BOXES, max(uses, default=0))
    return Slots(label(inventory.name), labels, boxes, text, _held(items, labels, game))


def _size(name: str, game: Game) -> int:
    return game.items[name].size if name in game.items else 1


def _held(items: Collection[Any], labels: tuple[str, ...], game: Game) -> tuple[Held, ...]:
    """An item with a slot of its own goes there first."""
    own_slots = {item: game.items[item.name].slot for item in items if item.name in game.items}
    slots: dict[str, Held] = {}
    for item in sorted(items, key=lambda item: own_slots.get(item) not in labels):
        free = [each for each in labels if each not in slots]
        free.sort(key=lambda each: each != own_slots.get(item))
        name = label(item.name)
        further = [Held(f"({name})") for _ in range(1, _size(item.name, game))]
        slots.update(zip(free, [Held(name, item.uses, item.marked), *further], strict=False))
    return tuple(slots.get(each, Held()) for each in labels)
