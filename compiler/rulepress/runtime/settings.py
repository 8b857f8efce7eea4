"""What a stat may hold, and what a move may be told."""

from __future__ import annotations

import re
from typing import NamedTuple

from .names import _fold
from .notation import _BadDice, _leading_dice
from .phrases import _say
from .records import RuleError

LARGEST = 10**12
FLAGS = {
    **dict.fromkeys(("yes", "true", "on", "1"), True),
    **dict.fromkeys(("no", "false", "off", "0"), False),
}


def _as_flag(value: object) -> bool | None:
    word = str(value).strip().lower()
    return {_say("yes").lower(): True, _say("no").lower(): False, **FLAGS}.get(word)


def _in_english(dice: str) -> str:
    """With the game's letter for dice as a d: 2W6 is 2d6."""
    return re.sub(rf"(?i)(?<![a-z]){re.escape(_say('d'))}(?=[0-9%f])", "d", dice)


class Setting(NamedTuple):
    """A stat, or something that a move asks for, and what it may be. A die is its sides."""

    name: str
    kind: str  # number, die, dice, flag, text or character
    low: int = -LARGEST
    high: int = LARGEST
    options: tuple[str, ...] = ()
    label: str = ""

    def number(self, value: object) -> int:
        number = value if type(value) is int else self._as_number(value)
        if not self.low <= number <= self.high:
            bound = f"at least {self.low}" if number < self.low else f"at most {self.high}"
            raise RuleError(f"{self.name} must be {bound}, not {number}.")
        return number

    def _as_number(self, value: object) -> int:
        if isinstance(value, str):
            pattern = r"([+-]?\d{1,13})" if self.kind == "number" else r"(?:1?d)?(\d{1,13})"
            if match := re.fullmatch(pattern, _in_english(value).strip().lower().replace("−", "-")):
                return int(match[1])
        elif isinstance(value, float) and value.is_integer():  # as a spreadsheet writes it
            return int(value)
        elif hasattr(value, "__index__") and not isinstance(value, bool):
            return value  # type: ignore[return-value]  # odds pass numbers not yet looked at
        wanted = "a whole number" if self.kind == "number" else "a die, such as d6"
        raise RuleError(f"{self.name} must be {wanted}, not {value!r}.")

    def flag(self, value: object) -> bool:
        if value is True or value is False:
            return value
        if (flag := _as_flag(value)) is None:
            raise RuleError(f"{self.name} must be yes or no, not {value!r}.")
        return flag

    def text(self, value: object) -> str:
        if isinstance(value, str):
            if not self.options or value in self.options:
                return _whole_text(value)
            for option in self.options:
                if _fold(option) == _fold(value):
                    return option
        wanted = f"one of {', '.join(self.options)}" if self.options else "text"
        raise RuleError(f"{self.name} must be {wanted}, not {value!r}.")

    def read(self, value: object) -> int | bool | str:
        if self.kind == "text":
            return self.text(value)
        return self.flag(value) if self.kind == "flag" else self.number(value)

    def show(self, value: object) -> str:
        if self.kind == "flag":
            return _say("yes") if value else _say("no")
        if self.kind in ("die", "dice") and value:
            dice = value if isinstance(value, str) else f"d{value}"
            return re.sub("d(?=[0-9F])", lambda _: _say("d"), dice)
        return str(value)


class _DiceSetting(Setting):
    """It may also hold several dice, as text such as 2d6+1."""

    def read(self, value: object) -> int | str:
        if not isinstance(value, str) or value.strip().isdigit():
            return self.number(value)
        try:
            dice, rest = _leading_dice(_in_english(value))
        except _BadDice as error:
            raise RuleError(f"{self.name} cannot be {value!r}: {error}.") from None
        if dice is None or rest:
            raise RuleError(f"{self.name} must be dice, such as d6 or 2d6+1, not {value!r}.")
        is_one_die = len(dice.pools) == 1 and dice.pools[0].lone and not dice.bonus
        return dice.pools[0].lone if is_one_die else dice.label


def _whole_text(text: str) -> str:
    if not text.isascii() and any(0xD800 <= ord(letter) <= 0xDFFF for letter in text):
        raise RuleError(f"{text!r} has half of a character in it.")
    return text
