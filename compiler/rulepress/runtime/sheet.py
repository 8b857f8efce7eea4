"""A character: stats, inventories and conditions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, NamedTuple, Self

from .chance import Dice, _Middling
from .names import _fold
from .phrases import _say
from .records import Refused, RuleError
from .saving import _opened, _saved
from .settings import LARGEST, Setting, _whole_text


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
        if not self.marked:
            return self.name
        return _say(
            "{item} ({marked} of {uses} marked)", item=self.name, marked=self.marked, uses=self.uses
        )


Items = tuple[Item, ...]


class _Gear(NamedTuple):
    """What the rules say of an item."""

    name: str
    uses: int | None = None
    inventory: str = ""
    slot: str = ""  # a named slot, which holds only one item
    size: int = 1


class Inventory(NamedTuple):
    name: str
    overflow: str = ""


class Sheet:
    """What all characters share. Every field is immutable, so a move is undone by one copy."""

    GAME: ClassVar[str]
    STATS: ClassVar[dict[str, Setting]]
    INVENTORIES: ClassVar[dict[str, Inventory]]
    USUAL_INVENTORY: ClassVar[str]  # where an item with no slot of its own goes
    ITEMS: ClassVar[dict[str, _Gear]]
    CONDITIONS: ClassVar[dict[str, str]]  # "sprained legs" is a case of "sprained"
    _ENTRIES: ClassVar[dict[str, dict[str, Any]]] = {}  # ready-made characters, by folded name
    _WAS: ClassVar[dict[str, dict[str, str]]] = {}  # for each kind of name: old ones, and the new

    conditions: tuple[str, ...]
    _beside: dict[str, Any] = {}  # whatever else their file held

    def __init__(self, **fields: Any) -> None:
        """Each game's Character has its own."""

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
        found: Items = ()
        for was in items:
            found += self._as_now(was)
        return found

    def _as_now(self, was: Item) -> Items:
        fields = self.__dict__
        for name in self.INVENTORIES:
            for now in fields[name]:
                if now.serial == was.serial and now.name == was.name:
                    return (now,)
        return ()

    def _gear(self, name: str) -> _Gear:
        return self.ITEMS.get(_fold(name)) or _Gear(name)

    def stow(self, thing: str | Item, into: str = "") -> str:
        """Put an item in an inventory, or in the one it overflows to. Says which one."""
        name = thing if isinstance(thing, str) else thing.name
        if not name.strip():
            raise RuleError("An item needs a name.")
        gear = self._gear(name)
        into = into or gear.inventory or self.USUAL_INVENTORY
        while not self._has_room(into, gear):
            place, overflow = self.INVENTORIES[into]
            if not overflow:
                raise Refused(
                    _say("There is no room in {place} for {item}.", place=place, item=name)
                )
            into = overflow
        if isinstance(thing, str):
            thing = Item(gear.name, self._uses(into) if gear.uses is None else gear.uses)
        self._hold(thing, into)
        return self.INVENTORIES[into].name

    def _taken(self, inventory: str) -> int:
        return sum(self._gear(item.name).size for item in self.__dict__[inventory])

    def _has_room(self, inventory: str, gear: _Gear) -> bool:
        if gear.slot and gear.inventory == inventory:
            held: Items = self.__dict__[inventory]
            if any(self._gear(item.name).slot == gear.slot for item in held):
                return False
        return self._taken(inventory) + gear.size <= self._slots(inventory)

    def _hold(self, item: Item, inventory: str) -> None:
        if not (type(item.uses) is type(item.marked) is int and 0 <= item.marked <= item.uses):
            raise RuleError(f"{item.name} cannot have {item.marked!r} of {item.uses!r} marked.")
        name = self._gear(_whole_text(item.name)).name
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
        fields = self.__dict__
        for name in self.INVENTORIES:
            held: Items = fields[name]
            if old in held:
                at = held.index(old)
                fields[name] = held[:at] + new + held[at + 1 :]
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
    def from_dict(cls, fields: dict[str, Any], dice: Dice | None = None) -> Self:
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
        try:
            empty = dict.fromkeys(inventories, ())
            character = cls(**stats, **empty, conditions=conditions, dice=dice)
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

    @classmethod
    def from_entry(cls, name: str) -> Self:
        """A ready-made character, from one of the game's collections."""
        if _fold(name) not in cls._ENTRIES:
            raise RuleError(f"{cls.GAME} has no character called {name}.")
        return cls.from_dict(cls._ENTRIES[_fold(name)], _Middling())

    def to_json(self) -> str:
        return _saved(self)

    @classmethod
    def from_json(cls, text: str | bytes, tell: Callable[[str], None] | None = None) -> Self:
        """Follows renames. What no longer fits is said to `tell`; with none, it is an error."""
        return _opened(cls, text, tell)
