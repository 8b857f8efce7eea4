"""The words that rulepress adds to a page or a log, in the game's language."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rulepress.words import fold, listed


@dataclass(frozen=True)
class Phrases:
    """Called with English wording, it gives the game's: say("Roll on {table}", table=name)."""

    labels: Mapping[str, str] = field(default_factory=dict)
    die_letter: str = "d"
    quotes: tuple[str, str] = ("“", "”")

    def __call__(self, english: str, /, **values: object) -> str:
        words = self.labels.get(english, english)
        # Not str.format, with which a label could reach into a value.
        return re.sub(r"\{(\w+)\}", lambda gap: str(values.get(gap[1], gap[0])), words)

    def all_of(self, things: Iterable[object]) -> str:
        return listed(things, self("and"))

    def one_of(self, things: Iterable[object]) -> str:
        return listed(things, self("or"))

    def quoted(self, text: str) -> str:
        return f"{self.quotes[0]}{text}{self.quotes[1]}"

    def in_order(self, text: str) -> str:
        """A key that sorts as the language's dictionaries do."""
        return unicodedata.normalize("NFD", fold(text))
