"""What every part of rules.json is written with."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from rulepress.language.notation.bounds import ENDLESS
from rulepress.language.notation.ranges import Range
from rulepress.runtime.dice import Amount

Data = dict[str, Any]
Thing = TypeVar("Thing")


def given(**fields: object) -> Data:
    """A field that has its usual value is left out."""
    return {key: value for key, value in fields.items() if value}


def each_of(things: Mapping[str, Thing], written: Callable[[Thing], object]) -> Data:
    return {name: written(thing) for name, thing in things.items()}


def span_data(span: Range | None) -> Data | None:
    if span is None:
        return None
    low, high = (None if abs(end) == ENDLESS else end for end in span)
    return {"min": low, "max": high}


def dice_data(dice: Amount) -> Data:
    pools = [
        {"number": number, "sides": die.sides}
        | given(
            style=die.style,
            keep=pool.keep,
            sign=pool.sign < 0 and pool.sign,
            with_next=at + 1 < len(pool.groups),
        )
        for pool in dice.pools
        for at, (number, die) in enumerate(pool.groups)
    ]
    return {"label": dice.label, "pools": pools} | given(bonus=dice.bonus)
