"""Inventories and items."""

from typing import Any

from rulepress.language.link.names import Names, parts_of
from rulepress.language.model.character import Inventory, Item
from rulepress.language.read.nodes import Mapping, one_or_many
from rulepress.problems import closest
from rulepress.words import fold

MOST_BOXES = 12
MOST_USES = 1000


def check_gear(gear: tuple[str, ...], names: Names) -> None:
    """Any name is an item, but one that is nearly a listed item's is a slip."""
    for item in gear:
        if names.lookup(item, "items"):
            continue
        if meant := closest(item, names.section("items"), 0.8):
            hint = f"did you mean '{meant}'? If not, add it under 'items'"
            names.problems.error(item, f"there is no item called '{item}'", hint)


def link_inventory(name: str, node: Mapping, names: Names) -> Inventory:
    """All but its formulas, which can read the rest of the character."""
    slots, overflow = node.get("slots", ""), node.get("overflow", "")
    boxes = int(node.get("boxes", 0))
    if not 0 <= boxes <= MOST_BOXES:
        hint = f"use a number from 0 to {MOST_BOXES}"
        names.problems.error(node["boxes"], f"{boxes} boxes do not fit beside a slot", hint)
    start = names.listed(node.get("start"))
    check_gear(start, names)
    return Inventory(
        name,
        slot_names=tuple(slots) if isinstance(slots, list) else (),
        overflow=overflow and (names.find(overflow, "inventory", "inventory") or ""),
        boxes=boxes,
        start=start,
        text=node.get("text", ""),
        was=tuple(one_or_many(node.get("was"))),
    )


def link_items(inventories: dict[str, Inventory], names: Names) -> dict[str, Item]:
    places = {
        fold(slot): (each.name, slot) for each in inventories.values() for slot in each.slot_names
    }
    places |= {fold(each): (each, "") for each in inventories}

    def item(name: str, parts: dict[str, Any]) -> Item:
        inventory, slot = places.get(fold(parts.get("slot", "")), ("", ""))
        if parts.get("slot") and not inventory:
            names.unknown(parts["slot"], "inventory or slot", places)
        uses = int(parts["uses"]) if "uses" in parts else None
        home = inventories.get(inventory)
        most = (home and home.boxes) or MOST_USES
        if uses is not None and not 0 <= uses <= most:
            hint = f"use a number from 0 to {most}, or give the inventory more 'boxes'"
            names.problems.error(parts["uses"], f"'{name}' cannot have {uses} uses", hint)
        if (size := int(parts.get("size", 1))) < 0:
            names.problems.error(
                parts["size"], f"'{name}' cannot take {size} slots", "use 0 or more"
            )
        return Item(
            name=name,
            uses=uses,
            tags=names.listed(parts.get("tags")),
            fields=dict(parts.get("values", {})),
            inventory=inventory,
            slot=slot,
            text=parts.get("text", ""),
            picture=parts.get("picture", ""),
            size=size,
            was=tuple(one_or_many(parts.get("was"))),
        )

    return {name: item(name, parts_of(node)) for name, node in names.section("items").items()}
