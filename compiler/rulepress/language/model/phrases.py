"""The words that rulepress adds to a page or a log, in the game's language."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import SupportsFloat

from rulepress.language.notation.dice import as_dice
from rulepress.language.notation.ranges import Range
from rulepress.runtime.dice import Amount, _amount_said
from rulepress.runtime.phrases import _filled, _say_span
from rulepress.words import fold, listed

# A space beside these marks, as French has, must not end a line.
_FIXED_SPACE = re.compile(r" (?=[:;?!%»])|(?<=«) ")


class Phrases:
    """Called with English wording, it gives the game's: say("Roll on {table}", table=name)."""

    def __init__(self, of_language: Mapping[str, str], own: Mapping[str, str]) -> None:
        self.own = own  # the game's own labels
        self.labels = {
            english: _FIXED_SPACE.sub("\u00a0", words)
            for english, words in {**of_language, **own}.items()
            if words != english
        }
        self.letter = self("d")  # as in 2d6
        self.decimal = self("{whole}.{fraction}", whole="", fraction="")
        self.colon = self("{field}: {value}", field="", value="")
        self.semicolon = self("{first}; {second}", first="", second="")
        self._alphabet = fold(self("abcdefghijklmnopqrstuvwxyz"))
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

    def percent(self, shown: str) -> str:
        """A chance such as '41.7%', with the language's marks."""
        return self("{number}%", number=shown.removesuffix("%").replace(".", self.decimal))

    def dice(self, dice: Amount) -> str:
        if dice.label == "deck":
            return self("deck")
        is_count = dice.label.startswith("1-")
        return dice.label if is_count else _amount_said(dice.pools, dice.bonus, self)

    def typed(self, value: str) -> str:
        """A value as it was typed, unless it is dice that the language writes otherwise."""
        dice = as_dice(value, self.letter) if self.labels and len(value) < 80 else None
        return self.dice(dice) if dice and self.dice(dice) != dice.label else value

    def span(self, span: Range | str) -> str:
        """Of a range, or of a band's label."""
        return _say_span(str(span), self)

    def in_order(self, text: str) -> tuple[tuple[tuple[int, int], ...], str]:
        """A key that sorts as the language's dictionaries do: spaces, numbers, then letters."""
        return _spelled(folded := fold(text), self._alphabet), folded


@lru_cache(maxsize=8192)
def _spelled(text: str, alphabet: str) -> tuple[tuple[int, int], ...]:
    letters = "".join(each if each in alphabet else _bare(each) for each in text)
    key = []
    for part in re.findall(r"[0-9]{1,9}|\w| ", letters.replace("-", " ").strip()):
        if part in alphabet:
            key.append((2, alphabet.rindex(part)))
        elif part == " ":
            key.append((0, 0))
        else:
            key.append((1, int(part)) if part.isdecimal() else (3, ord(part)))
    return tuple(key)


def _bare(letter: str) -> str:
    """Without its accent or stroke: é is e, ł is l, and œ is oe."""
    if letter.isascii():
        return letter
    if unicodedata.name(letter, "").startswith("LATIN"):
        from anyascii import anyascii

        return anyascii(letter)
    parts = unicodedata.normalize("NFD", letter)
    return "".join(part for part in parts if not unicodedata.combining(part))
