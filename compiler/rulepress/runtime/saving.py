"""Saved characters, which must outlive changes to the rules."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from .names import _fold
from .phrases import _say
from .records import RuleError
from .settings import Setting

if TYPE_CHECKING:
    from .sheet import Sheet

SAVE_FORMAT = 1
_MISFITS = {"flag": (int,), "number": (bool,), "text": (bool, int)}  # left by a change of kind
_Someone = TypeVar("_Someone", bound="Sheet")


def _saved(who: Sheet) -> str:
    saved = {"format": SAVE_FORMAT, "game": who.GAME, "character": who.to_dict(), **who._beside}
    # So that a later edition can tell an item that it has lost from one that never had rules.
    if known := sorted({item.name for item in who.carried() if _fold(item.name) in who.ITEMS}):
        saved["known_items"] = known
    text = json.dumps(saved, ensure_ascii=False, indent=2) + "\n"
    return text.encode(errors="backslashreplace").decode()


def _opened(
    kind: type[_Someone], text: str | bytes, tell: Callable[[str], None] | None
) -> _Someone:
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RuleError(f"This is not a saved character: {error}.") from error
    if not isinstance(saved, dict) or not isinstance(saved.get("character"), dict):
        raise RuleError("This is not a saved character: it has no 'character'.")
    if (version := saved.pop("format", None)) != SAVE_FORMAT:
        raise RuleError(f"This character is in format {version}; update rulepress.")
    carrier = _Carrier(kind, tell)
    game = str(saved.pop("game", None))
    if _fold(carrier.now("game", game)) != _fold(kind.GAME):
        raise RuleError(
            f"This character is from {game}, not {kind.GAME}. "
            f"If the game was renamed, add 'was: {game}' beside its name."
        )
    known, aside = saved.pop("known_items", []), saved.pop("set_aside", {})
    if not isinstance(known, list) or not isinstance(aside, dict):
        raise RuleError("This is not a saved character: its notes on the rules are damaged.")
    who = kind.from_dict(carrier.fields(saved.pop("character"), aside))
    carrier.look_over(who, known)
    who._beside = {**saved, "set_aside": carrier.aside} if carrier.aside else saved
    return who


def _item_name(item: Any) -> str:
    return str(item.get("name") if isinstance(item, dict) else item)


class _Carrier:
    """Carries a character over to today's rules.

    What no longer fits is set aside in the file, and tried again whenever that is opened, so that
    a 'was' which comes late still brings it back.
    """

    def __init__(self, kind: type[Sheet], tell: Callable[[str], None] | None) -> None:
        self.kind, self.tell = kind, tell
        self.stats = {_fold(stat.name): stat for stat in kind.STATS.values()}
        self.places = {_fold(each.name): each.name for each in kind.INVENTORIES.values()}
        self.cases = {_fold(case): case for case in kind.CONDITIONS}
        self.found: dict[str, Any] = {}
        self.aside: dict[str, Any] = {}

    def now(self, what: str, name: str) -> str:
        return self.kind._WAS.get(what, {}).get(_fold(name), name)

    def note(self, words: str) -> None:
        if self.tell:
            self.tell(words)

    def loss(self, words: str) -> None:
        if not self.tell:
            raise RuleError(words)
        self.tell(words)

    def tell_set_aside(self, what: str) -> None:
        self.loss(
            _say("{what} is not in the rules, and is set aside until a 'was' names it.", what=what)
        )

    def tell_uses(self, item: str, before: object, after: object) -> None:
        self.note(
            _say(
                "Uses of {item}: {before} before, and {after} now.",
                item=item,
                before=before,
                after=after,
            )
        )

    def fields(self, fields: dict[str, Any], aside: dict[str, Any]) -> dict[str, Any]:
        for name, value in fields.items():
            if misfit := self.take(name, value):
                self.tell_set_aside(misfit)
        for name, value in aside.items():
            if not self.take(name, value):
                self.note(_say("{what} was set aside, and is back.", what=name))
        every = [*(stat.name for stat in self.stats.values()), *self.places.values()]
        if new := [name for name in every if name not in self.found and name != "name"]:
            self.note(_say("New, with their starting values: {what}.", what=", ".join(new)))
        return self.found

    def take(self, name: str, value: Any) -> str:
        """Says what had to be set aside, if anything."""
        key = _fold(self.now("field", name))
        if key == "conditions" and isinstance(value, list):
            return self.take_conditions([str(case) for case in value])
        if key in self.stats and self.take_stat(self.stats[key], value):
            return ""
        if key in self.places and isinstance(value, list):
            items = [self.item(each) for each in value]
            # An inventory that comes back replaces the starting items that stood in for it.
            since = self.found.get(self.places[key], [])
            names = [_item_name(each) for each in items]
            self.found[self.places[key]] = items + [e for e in since if _item_name(e) not in names]
            return ""
        if key in self.places or key == "conditions":
            raise RuleError("Items and conditions must be lists.")
        self.aside[name] = value
        shown = ", ".join(map(_item_name, value)) if isinstance(value, list) else value
        return f"{name} ({shown})"

    def take_conditions(self, cases: list[str]) -> str:
        held, lost = self.found.setdefault("conditions", []), []
        for case in cases:
            if known := self.cases.get(_fold(self.now("condition", case))):
                held.append(known)
            else:
                lost.append(case)
                self.aside.setdefault("conditions", []).append(case)
        return ", ".join(lost)

    def take_stat(self, stat: Setting, value: Any) -> bool:
        if stat.options and isinstance(value, str):
            value = self.now(f"option of {stat.name}", value)
            if _fold(value) not in map(_fold, stat.options):
                return False
        elif stat.kind in ("number", "die") and type(value) is int:
            if (within := max(stat.low, min(stat.high, value))) != value:
                self.loss(
                    _say(
                        "{stat} was {before}, and is now {after}, as the rules allow.",
                        stat=stat.name,
                        before=value,
                        after=within,
                    )
                )
            value = within
        elif stat.kind == "flag" and value in (0, 1):
            pass
        elif type(value) in _MISFITS.get(stat.kind, ()):
            return False
        self.found[stat.name] = value
        return True

    def item(self, item: Any) -> Any:
        if not isinstance(item, dict) or not isinstance(item.get("name"), str):
            return self.now("item", item) if isinstance(item, str) else item
        item = {**item, "name": self.now("item", item["name"])}
        for key in sorted(item.keys() - {"name", "uses", "marked", "serial"}):
            name = f"{item['name']}: {key}"
            self.aside[name] = item.pop(key)
            self.tell_set_aside(name)
        gear, marked = self.kind.ITEMS.get(_fold(item["name"])), item.get("marked", 0)
        if gear and gear.uses not in (None, item.get("uses")) and type(marked) is int:
            self.tell_uses(gear.name, item.get("uses", 0), gear.uses)
            item |= {"uses": gear.uses, "marked": min(marked, gear.uses or 0)}
        return item

    def look_over(self, who: Sheet, known: list[Any]) -> None:
        for key, inventory in who.INVENTORIES.items():
            for item in getattr(who, key):
                gear = who.ITEMS.get(_fold(item.name))
                has_own_uses = item.uses and not who._uses(key)
                if has_own_uses and gear and gear.uses is None:
                    who._swap(item, item._replace(uses=0, marked=0))
                    self.tell_uses(item.name, item.uses, 0)
                if not gear and (has_own_uses or item.name in known):
                    self.note(
                        _say(
                            "{item} is no longer in the rules, and is kept as a plain item.",
                            item=item.name,
                        )
                    )
            if who._taken(key) > who._slots(key):
                self.note(
                    _say("{place} holds more than it now has room for.", place=inventory.name)
                )
