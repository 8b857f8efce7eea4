"""Going through the values in any part of a game."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

from rulepress.language.model.values.forms import (
    UNKNOWN,
    Formula,
    Local,
    Reroll,
    Roll,
    RollAny,
    Trait,
    Value,
)
from rulepress.language.model.values.items import ItemValues

Part = TypeVar("Part")


def values_in(thing: object) -> Iterator[Value]:
    """Every value within any part of a game, each before those that it is made of."""
    waiting = [thing]
    while waiting:
        match waiting.pop():
            case Formula() as typed if typed.value is not UNKNOWN:
                waiting.append(typed.value)
            case Value() as value:
                yield value
                waiting += value.form[::-1]
            case tuple() as parts:
                waiting += parts[::-1]


def rebuilt(thing: Part, swap: Callable[[Value], Value | None]) -> Part:
    """With each value in it swapped, or else looked into."""
    found: Any = thing
    if isinstance(thing, Value) and (other := swap(thing)):
        found = other
    elif isinstance(thing, tuple):
        parts = (rebuilt(each, swap) for each in thing)
        found = thing._make(parts) if hasattr(thing, "_make") else tuple(parts)
    return cast(Part, found)


def rolls(thing: object) -> bool:
    return any(
        isinstance(value.form, Roll | RollAny | Reroll)
        or (isinstance(value.form, ItemValues) and value.form.has_dice)
        for value in values_in(thing)
    )


def locals_in(thing: object) -> dict[Local, Value]:
    return {value.form: value for value in values_in(thing) if isinstance(value.form, Local)}


def traits_in(thing: object) -> set[str]:
    return {value.form.name for value in values_in(thing) if isinstance(value.form, Trait)}
