"""Things that a designer lists, with fields of their own."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Drawn = Literal["blocks", "table", "cards", "sheets"]


class Entry(NamedTuple):
    name: str
    collection: str
    fields: Mapping[str, str | tuple[str, ...]]  # as typed, and in that order
    text: str = ""
    picture: str = ""
    was: tuple[str, ...] = ()

    def shown(self, field: str) -> str:
        value = self.fields.get(field, "")
        return value if isinstance(value, str) else ", ".join(value)


class Collection(NamedTuple):
    name: str
    entries: Mapping[str, Entry]
    columns: tuple[str, ...]  # every field that any entry has, in one spelling
    drawn: tuple[Drawn, ...]  # never both blocks and a table
    playable: bool = False
    text: str = ""
