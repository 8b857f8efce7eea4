"""The words that rulepress adds to a page or a log, in the game's language."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import SupportsFloat

from rulepress.language.notation.ranges import Range
from rulepress.runtime.dice import Amount, _amount_said
from rulepress.runtime.phrases import _filled, _say_span
from rulepress.words import fold, listed


class Phrases:
    """Called with English wording, it gives the game's: say("Roll on {table}", table=name)."""

    def __init__(self, of_language: Mapping[str, str], own: Mapping[str, str]) -> None:
        self.own = own  # the game's own labels
        self.labels = {**of_language, **own}
        self.letter = self("d")  # as in 2d6
        self.decimal = self("{whole}.{fraction}", whole="", fraction="")
        # How the language writes a range, and the same in English.
        number = r"\s*([+−-]?[0-9]+)\s*"
        forms = (
            (self("{number} or less", number="\0"), "{} or less"),
            (self("{number} or more", number="\0"), "{} or more"),
            (self("{low} to {high}", low="\0", high="\0"), "{} to {}"),
        )
        self.ranges = [
            ("(?i)" + number.join(re.escape(part.strip()) for part in words.split("\0")), english)
            for words, english in forms
            if words != english.format("\0", "\0") and words.count("\0") == english.count("{}")
        ]

    def __call__(self, english: str, /, **values: object) -> str:
        return _filled(self.labels.get(english, english), values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrases) and self.labels == other.labels

    def all_of(self, things: Iterable[object]) -> str:
        return listed(things, self("and"))

    def one_of(self, things: Iterable[object]) -> str:
        return listed(things, self("or"))

    def quoted(self, text: str) -> str:
        return self("“{words}”", words=text)

    def number(self, number: SupportsFloat) -> str:
        """To two places."""
        return f"{float(number):.2f}".replace(".", self.decimal)

    def dice(self, dice: Amount) -> str:
        if dice.label == "deck":
            return self("deck")
        is_count = dice.label.startswith("1-")
        return dice.label if is_count else _amount_said(dice.pools, dice.bonus, self)

    def span(self, span: Range) -> str:
        return _say_span(str(span), self)

    def in_order(self, text: str) -> str:
        """A key that sorts as the language's dictionaries do."""
        return unicodedata.normalize("NFD", fold(text))
