"""A character: stats, inventories and conditions."""

import json
import re
from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple, Self

from .names import _fold
from .records import Refused, RuleError

SAVE_FORMAT = 1
LARGEST = 10**12
FLAGS = {"yes": True, "true": True, "on": True, "1": True}
FLAGS |= {"no": False, "false": False, "off": False, "0": False}


class Setting(NamedTuple):
    """A stat, or something that a move asks for: its kind and what it may be."""

    name: str
    kind: str  # number, die, flag, text or character
    low: int = -LARGEST
    high: int = LARGEST
    options: tuple[str, ...] = ()

    def number(self, value: object) -> int:
        if isinstance(value, str):
            pattern = r"(?:1?d)?(\d{1,13})" if self.kind == "die" else r"([+-]?\d{1,13})"
            if match := re.fullmatch(pattern, value.strip().lower().replace("−", "-")):
                value = int(match[1])
        if type(value) is not int:
            wanted = "a die, such as d6" if self.kind == "die" else "a whole number"
            raise RuleError(f"{self.name} must be {wanted}, not {value!r}.")
        if not self.low <= value <= self.high:
            bound = f"at least {self.low}" if value < self.low else f"at most {self.high}"
            raise RuleError(f"{self.name} must be {bound}, not {value}.")
        return value

    def flag(self, value: object) -> bool:
        if value is True or value is False:
            return value
        if (flag := FLAGS.get(str(value).strip().lower())) is None:
            raise RuleError(f"{self.name} must be yes or no, not {value!r}.")
        return flag

    def text(self, value: object) -> str:
        if isinstance(value, str):
            if not self.options or value in self.options:
                return value
            for option in self.options:
                if _fold(option) == _fold(value):
                    return option
        wanted = f"one of {', '.join(self.options)}" if self.options else "text"
        raise RuleError(f"{self.name} must be {wanted}, not {value!r}.")

    def read(self, value: object) -> int | bool | str:
        if self.kind == "text":
            return self.text(value)
        return self.flag(value) if self.kind == "flag" else self.number(value)

    def show(self, value: object) -> str:
        if self.kind == "number":
            return str(value)
        if self.kind == "flag":
            return "yes" if value else "no"
        return f"d{value}" if self.kind == "die" and value else str(value)


class Item(NamedTuple):
    """Something carried. With all its uses marked, it is broken or used up."""

    name: str
    uses: int = 0
    marked: int = 0
    serial: int = 0  # tells two of a kind apart

    @property
    def broken(self) -> bool:
        return 0 < self.uses <= self.marked

    def __str__(self) -> str:
        return f"{self.name} ({self.marked} of {self.uses} marked)" if self.marked else self.name


Items = tuple[Item, ...]


class Listing(NamedTuple):
    """An entry in the game's list of items."""

    name: str
    uses: int | None = None
    inventory: str = ""
    slot: str = ""  # a named slot, which holds only one item


class Inventory(NamedTuple):
    name: str
    overflow: str = ""


class Sheet:
    """What all characters share. Every field is immutable, so a move is undone by one copy."""

    GAME: ClassVar[str]
    STATS: ClassVar[dict[str, Setting]]
    INVENTORIES: ClassVar[dict[str, Inventory]]
    USUAL_INVENTORY: ClassVar[str]  # where an item with no slot of its own goes
    ITEMS: ClassVar[dict[str, Listing]]
    CONDITIONS: ClassVar[dict[str, str]]  # "sprained legs" is a case of "sprained"

    conditions: tuple[str, ...]

    def _slots(self, inventory: str) -> int:
        return LARGEST

    def _uses(self, inventory: str) -> int:
        return 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sheet) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"Character({self.to_dict()})"

    def has(self, condition: str) -> bool:
        """Whether the character has been given this condition, anywhere on the body."""
        held = self.conditions
        return bool(held) and any(condition in (case, self.CONDITIONS.get(case)) for case in held)

    def _cases(self, conditions: Iterable[str]) -> tuple[str, ...]:
        if not conditions:
            return ()
        if not self.CONDITIONS:
            raise RuleError("This game has no conditions that can be set.")
        known = Setting("A condition", "text", options=tuple(self.CONDITIONS))
        names = [conditions] if isinstance(conditions, str) else conditions
        return tuple(dict.fromkeys(known.text(name) for name in names))

    def carried(self) -> Items:
        items: Items = ()
        for name in self.INVENTORIES:
            items += self.__dict__[name]
        return items

    def current(self, items: Items) -> Items:
        """These items as they are now, without any that have gone."""
        if not items:
            return ()
        carried = self.carried()
        return tuple(
            [
                now
                for was in items
                for now in carried
                if now.serial == was.serial and now.name == was.name
            ]
        )

    def stow(self, thing: str | Item, into: str = "") -> str:
        """Put an item in an inventory, or in the one it overflows to. Says which one."""
        name = thing if isinstance(thing, str) else thing.name
        if not name.strip():
            raise RuleError("An item needs a name.")
        listing = self.ITEMS.get(_fold(name)) or Listing(name)
        into = into or listing.inventory or self.USUAL_INVENTORY
        while not self._has_room(into, listing):
            if not self.INVENTORIES[into].overflow:
                raise Refused(f"There is no room in {self.INVENTORIES[into].name} for {name}.")
            into = self.INVENTORIES[into].overflow
        if isinstance(thing, str):
            thing = Item(listing.name, self._uses(into) if listing.uses is None else listing.uses)
        self._hold(thing, into)
        return self.INVENTORIES[into].name

    def _has_room(self, inventory: str, listing: Listing) -> bool:
        held: Items = getattr(self, inventory)
        if listing.slot and listing.inventory == inventory:
            others = (self.ITEMS.get(_fold(item.name)) for item in held)
            if any(other and other.slot == listing.slot for other in others):
                return False
        return len(held) < self._slots(inventory)

    def _hold(self, item: Item, inventory: str) -> None:
        if not (type(item.uses) is type(item.marked) is int and 0 <= item.marked <= item.uses):
            raise RuleError(f"{item.name} cannot have {item.marked!r} of {item.uses!r} marked.")
        name = self.ITEMS.get(_fold(item.name), item).name
        serials = {other.serial for other in self.carried()}
        serial = item.serial
        while serial in serials:
            serial += 1
        held = getattr(self, inventory)
        setattr(self, inventory, (*held, Item(name, item.uses, item.marked, serial)))

    def _fill(self, inventory: str, things: Iterable[str | Item]) -> None:
        for thing in [things] if isinstance(things, str) else things:
            self.stow(thing, inventory)

    def _swap(self, old: Item, *new: Item) -> None:
        for name in self.INVENTORIES:
            held: Items = self.__dict__[name]
            if old in held:
                at = held.index(old)
                setattr(self, name, held[:at] + new + held[at + 1 :])
                return

    def to_dict(self) -> dict[str, Any]:
        fields = {stat.name: getattr(self, key) for key, stat in self.STATS.items()}
        for key, inventory in self.INVENTORIES.items():
            fields[inventory.name] = [
                {"name": item.name, "uses": item.uses, "marked": item.marked}
                for item in getattr(self, key)
            ]
        return fields | {"conditions": list(self.conditions)}

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> Self:
        """A field that is left out takes its starting value. One that is unknown is an error."""
        left = {_fold(name): (name, value) for name, value in fields.items()}

        def take(known: dict[str, Setting] | dict[str, Inventory]) -> dict[str, Any]:
            names = {key: _fold(entry.name) for key, entry in known.items()}
            return {key: left.pop(name)[1] for key, name in names.items() if name in left}

        stats, inventories = take(cls.STATS), take(cls.INVENTORIES)
        conditions = left.pop("conditions", ("", ()))[1]
        if left:
            names = ", ".join(name for name, _ in left.values())
            raise RuleError(f"Characters in {cls.GAME} have no {names}.")
        arguments = stats | dict.fromkeys(inventories, ()) | {"conditions": conditions}
        try:
            character = cls(**arguments)
            for key, items in inventories.items():
                if not isinstance(items, list):
                    raise TypeError(f"{key} is not a list")
                for item in items:
                    if isinstance(item, str):
                        character.stow(item, key)
                    else:
                        character._hold(Item(**item), key)
        except (TypeError, AttributeError) as error:
            raise RuleError(
                "Items and conditions must be lists; an item has a name, uses and marked."
            ) from error
        return character

    def to_json(self) -> str:
        saved = {"format": SAVE_FORMAT, "game": self.GAME, "character": self.to_dict()}
        return json.dumps(saved, ensure_ascii=False, indent=2) + "\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        try:
            saved = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise RuleError(f"This is not a saved character: {error}.") from error
        if not isinstance(saved, dict) or not isinstance(saved.get("character"), dict):
            raise RuleError("This is not a saved character: it has no 'character'.")
        if saved.get("format") != SAVE_FORMAT:
            raise RuleError(f"This character is in format {saved.get('format')}; update rulepress.")
        if _fold(str(saved.get("game"))) != _fold(cls.GAME):
            raise RuleError(f"This character is from {saved.get('game')}, not {cls.GAME}.")
        return cls.from_dict(saved["character"])
