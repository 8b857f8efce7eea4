"""The character sheet, worked out from what a character has."""

from typing import NamedTuple

from rulepress.engine.rules import Rules
from rulepress.language.link.character import MOST_BOXES
from rulepress.language.notation.ranges import ENDLESS
from rulepress.words import label

MOST_SLOTS = 40
SPARE_SLOTS = 5
MOST_MARKS = 30
USUAL_MARKS = 20


class Field(NamedTuple):
    title: str
    draw: str  # line, number, options, hearts, boxes or tick
    marks: int = 0
    options: tuple[str, ...] = ()
    text: str = ""


class Slots(NamedTuple):
    title: str
    labels: tuple[str, ...]
    boxes: int
    text: str

    @property
    def long(self) -> bool:
        """Whether it runs over both columns."""
        return len(self.labels) > 14

    def height(self, letters: int) -> float:
        return len(self.labels) + 2


class Sheet(NamedTuple):
    fields: list[Field]
    inventories: list[Slots]

    def drawn(self, *ways: str) -> list[Field]:
        return [field for field in self.fields if field.draw in ways]


def character_sheet(rules: Rules) -> Sheet | None:
    """None for a game whose characters have nothing but a name."""
    game = rules.game

    def most(formula: str, limit: int, unknown: int) -> int:
        high = rules.bounds(formula)[1] if formula else ENDLESS
        return unknown if high == ENDLESS else max(1, int(min(high, limit)))

    fields = []
    for stat in game.stats.values():
        kind = rules.kind_of(stat.name)
        draw = {"text": "line", "flag": "tick", "number": "number", "die": "number"}.get(kind)
        options = tuple(label(option.name) for option in stat.options)
        if draw and stat.draw != "hidden":
            draw = stat.draw or ("options" if 0 < len(options) <= 6 else draw)
            marks = most(stat.high or stat.start, MOST_MARKS, USUAL_MARKS) if stat.draw else 0
            fields.append(Field(stat.title, draw, marks, options, stat.text))
    for name in game.conditions:
        places = tuple(map(label, rules.places(name)[:12]))
        fields.append(Field(label(name), "places" if places else "tick", options=places))
    inventories = []
    for name, inventory in game.inventories.items():
        count = most(inventory.slots, MOST_SLOTS, 12 if inventory.slots else SPARE_SLOTS)
        labels = inventory.slot_names or tuple(str(n) for n in range(1, count + 1))
        uses = [item.uses or 0 for item in game.items.values() if item.inventory in ("", name)]
        boxes = inventory.boxes or min(MOST_BOXES, max(uses, default=0))
        inventories.append(Slots(label(name), labels, boxes, inventory.text))
    return Sheet(fields, inventories) if len(fields) > 1 or inventories else None
