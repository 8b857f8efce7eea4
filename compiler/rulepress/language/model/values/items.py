"""The forms of formula that are about items."""

from typing import NamedTuple

from rulepress.language.model.phrases import Phrases
from rulepress.language.model.values.forms import Trait, Value


class Carried(NamedTuple):
    of: Value

    def said(self, say: Phrases) -> str:
        return say("what you carry")


class Current(NamedTuple):
    """Items that a step took note of, as they are now."""

    items: Value

    def said(self, say: Phrases) -> str:
        return self.items.said(say)


class Joined(NamedTuple):
    left: Value
    right: Value

    def said(self, say: Phrases) -> str:
        return say.one_of(value.said(say) for value in self)


class Worn(NamedTuple):
    items: Value
    is_broken: bool

    def said(self, say: Phrases) -> str:
        items = self.items.said(say)
        if self.is_broken:
            return say("{items} (spent)", items=items)
        return say("{items} (not spent)", items=items)


class UsesLeft(NamedTuple):
    items: Value

    def said(self, say: Phrases) -> str:
        return self.items.said(say)


class Tagged(NamedTuple):
    items: Value
    tag: str
    names: tuple[str, ...]

    def said(self, say: Phrases) -> str:
        if isinstance(self.items.form, Carried):
            return self.tag
        if isinstance(self.items.form, Trait):
            return say("{thing} in {place}", thing=self.tag, place=self.items.said(say))
        return f"{self.items.said(say)} ({self.tag})"


class ItemValues(NamedTuple):
    """A value of each item that has it. Those that are text are dice, and are rolled."""

    items: Value
    name: str
    values: tuple[tuple[str, int | str], ...]

    @property
    def has_dice(self) -> bool:
        return any(isinstance(value, str) for _, value in self.values)

    def said(self, say: Phrases) -> str:
        return say("{owner}’s {thing}", owner=self.items.said(say), thing=self.name)


class Pick(NamedTuple):
    name: str
    items: Value

    def said(self, say: Phrases) -> str:
        return say("one of {items}", items=self.items.said(say))
