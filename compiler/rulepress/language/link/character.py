"""Stats, tiers, inventories, items and conditions."""

from typing import Any

from rulepress.language.link.names import Names
from rulepress.language.model import Condition, Inventory, Item, Option, Stat
from rulepress.language.read.nodes import Mapping, one_or_many, placed
from rulepress.problems import closest, did_you_mean
from rulepress.words import fold, formula_word

MOST_BOXES = 12
MOST_USES = 1000


def parts_of(node: Any, short_for: str = "text") -> dict[str, Any]:
    """An entry in its long form."""
    return node if isinstance(node, Mapping) else {short_for: node}


def link_stat(name: str, node: Any, names: Names) -> Stat:
    parts = parts_of(node, "start")
    options = _options(parts.get("options", ()), names)
    start, kind = parts.get("start", ""), parts.get("kind", "")
    if options:
        kind, known = "text", {fold(option.name): option.name for option in options}
        if start and fold(start) not in known:
            names.unknown(start, f"option of {name}", known.values())
        start = known.get(fold(start), options[0].name)
    elif "formula" in parts:
        for extra in {"start", "min", "max", "kind"} & set(parts):
            message = f"'{name}' is worked out by a formula, so it can have no '{extra}'"
            names.problems.error(node.key(extra), message, "remove one of the two")
    elif not (start or kind):
        hint = f"write '{name}: 0' for a number, 'no' for a tick box, or '{{kind: text}}'"
        names.problems.error(name, f"'{name}' has no starting value", hint)
        start = placed("0", name)
    low, high, formula = (parts.get(field, "") for field in ("min", "max", "formula"))
    notes = (parts.get(field, "") for field in ("label", "text", "draw"))
    return Stat(name, start, low, high, formula, options, kind, *notes)


def _options(node: Any, names: Names) -> tuple[Option, ...]:
    names.distinct(node)
    if not isinstance(node, Mapping):
        return tuple(Option(name, {}) for name in node)
    entries = {name: dict(entry or {}) for name, entry in node.items()}
    texts = {name: entry.pop("text", "") for name, entry in entries.items()}
    first, wanted = next(iter(entries.items()))
    options = []
    for name, entry in entries.items():
        names.distinct(entry, formula_word)
        given = {formula_word(key): value for key, value in entry.items()}
        strays = [key for key in entry if formula_word(key) not in map(formula_word, wanted)]
        for key in strays:
            hint = did_you_mean(key, wanted, f"give '{first}' one too")
            names.problems.error(key, f"'{name}' has '{key}', but '{first}' does not", hint)
        for key in wanted:
            if not given.get(formula_word(key)) and not closest(key, strays):
                hint = f"give it one, like '{key}: {wanted[key] or 0}'"
                names.problems.error(name, f"'{name}' has no '{key}'", hint)
        values = {key: given.get(formula_word(key), wanted[key]) for key in wanted}
        options.append(Option(name, values, texts[name]))
    return tuple(options)


def _listed(node: Any, names: Names) -> tuple[str, ...]:
    if isinstance(node, str) and "," in node:
        hint = f'for several, write [{node}]; for one with a comma in it, ["{node}"]'
        names.problems.error(node, f"'{node}' could be one name or several", hint)
    for name in one_or_many(node):
        if not name:
            names.problems.error(name, "this entry is empty", "write a name, or remove the dash")
    return tuple(filter(None, one_or_many(node)))


def link_stats(names: Names) -> dict[str, Stat]:
    stats = {"name": Stat("name", kind="text")}
    if tiers := names.section("tiers"):
        options = _options(tiers, names)
        tier = placed("tier", names.game.key("tiers"))
        stats["tier"] = Stat(tier, options[0].name, options=options, kind="text")
    for name, node in names.section("character").items():
        if fold(name) == "name":
            stats.pop("name", None)
        if fold(name) == "conditions" or (fold(name) == "tier" and tiers):
            hint = "give this stat another name"
            names.problems.error(name, f"every character has '{fold(name)}' already", hint)
        else:
            stats[name] = link_stat(name, node, names)
    return stats


def link_inventory(name: str, node: Mapping, names: Names) -> Inventory:
    slots, overflow = node.get("slots", ""), node.get("overflow", "")
    slot_names = tuple(slots) if isinstance(slots, list) else ()
    if isinstance(slots, list):
        slots = placed(str(len(slots)), slots)
    boxes = int(node.get("boxes", 0))
    if not 0 <= boxes <= MOST_BOXES:
        hint = f"use a number from 0 to {MOST_BOXES}"
        names.problems.error(node["boxes"], f"{boxes} boxes do not fit beside a slot", hint)
    start = _listed(node.get("start"), names)
    for item in start:
        if not names.lookup(item, "items") and (
            meant := closest(item, names.section("items"), 0.8)
        ):
            hint = f"did you mean '{meant}'? If not, add it under 'items'"
            names.problems.error(item, f"there is no item called '{item}'", hint)
    overflow = overflow and (names.find(overflow, "inventory", "inventory") or "")
    uses, text = node.get("uses", ""), node.get("text", "")
    return Inventory(name, slots, slot_names, overflow, uses, boxes, start, text)


def link_item(name: str, node: Any, inventories: dict[str, Inventory], names: Names) -> Item:
    parts = parts_of(node)
    places = {
        fold(slot): (each.name, slot) for each in inventories.values() for slot in each.slot_names
    }
    places |= {fold(each): (each, "") for each in inventories}
    inventory, slot = places.get(fold(parts.get("slot", "")), ("", ""))
    if parts.get("slot") and not inventory:
        names.unknown(parts["slot"], "inventory or slot", places)
    uses = int(parts["uses"]) if "uses" in parts else None
    home = inventories.get(inventory)
    most = (home and home.boxes) or MOST_USES
    if uses is not None and not 0 <= uses <= most:
        hint = f"use a number from 0 to {most}, or give the inventory more 'boxes'"
        names.problems.error(parts["uses"], f"'{name}' cannot have {uses} uses", hint)
    values = {key: int(value) for key, value in parts.get("values", {}).items()}
    tags = _listed(parts.get("tags"), names)
    return Item(
        name,
        uses,
        tags,
        values,
        inventory,
        slot,
        parts.get("text", ""),
        parts.get("picture", ""),
        int(parts.get("size", 1)),
        dict(parts.get("values", {})),
    )


def link_condition(name: str, node: Any, names: Names) -> Condition:
    parts = parts_of(node)
    where = parts.get("where", "") and (names.find(parts["where"], "table", "tables") or "")
    allows = None
    if "allows" in parts:
        moves = (names.find(move, "move", "moves") for move in one_or_many(parts["allows"]))
        allows = tuple(filter(None, moves))
    return Condition(name, parts.get("text", ""), parts.get("when", ""), where, allows)
