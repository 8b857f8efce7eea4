"""YAML as it was typed. Every scalar stays text, and everything knows its place."""

from typing import Any

from rulepress.problems import Place, place_of


class Text(str):
    __slots__ = ("place",)
    place: Place


class Mapping(dict[str, Any]):
    __slots__ = ("place",)
    place: Place

    def key(self, name: str) -> str:
        """The key itself, which knows its place."""
        return next(key for key in self if key == name)


class Sequence(list[Any]):
    __slots__ = ("place",)
    place: Place


def placed(words: str, at: object) -> str:
    """New words that point to where something else was typed."""
    if (place := place_of(at)) is None:
        return words
    text = Text(words)
    text.place = place
    return text


def copied(node: Any) -> Any:
    """With lists and mappings of its own. Text never changes."""
    copy = type(node)(node)
    copy.place = node.place
    for key, value in node.items() if isinstance(node, Mapping) else enumerate(node):
        if type(value) is not Text:
            copy[key] = copied(value)
    return copy


def one_or_many(node: Any) -> list[Any]:
    """Wherever a list is expected, a lone entry will do."""
    return node if isinstance(node, list) else [node] if node else []
