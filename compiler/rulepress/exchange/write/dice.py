"""Our dice, as Foundry and Dice Roller write them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulepress.language.notation.dice import dice_in, parse_dice


class Spelling(NamedTuple):
    exploding: str
    keeps_from_mixed_dice: bool


FOUNDRY = Spelling("x", keeps_from_mixed_dice=True)
DICE_ROLLER = Spelling("!i", keeps_from_mixed_dice=False)

_DICE = re.compile(r"(\d*)d(\d+|F)(!?)(?: reroll (\d+)(?:-(\d+))?)?")
_KEPT = re.compile(r" keep (h|l)\w+ (\d+)")
_MIXED = re.compile(r"([^ -]+\+[^ -]+)( keep \w+ \d+)([+-]\d+)?")
_TEXT_IN_BRACKETS = re.compile(r"\[\[.*?\]\]")


def formula(label: str, spelling: Spelling, shift: int = 0) -> str:
    """Nothing, if the program has no such dice."""

    def term(dice: re.Match[str]) -> str:
        number, sides, explodes, first, last = dice.groups()
        if re.fullmatch("[468]{2,4}", sides):
            places = zip(sides, (10**n for n in reversed(range(len(sides)))), strict=True)
            digits = "+".join(f"1d{size}*{place}" for size, place in places).removesuffix("*1")
            return "+".join([digits] * int(number or 1))
        again = f"r<={last}" if last else f"r={first}" if first else ""
        return f"{number or 1}d{sides}{spelling.exploding if explodes else ''}{again}"

    if "sorted" in label or re.search(r"reroll (?!1-)\d+-|-\d*d[468]{2}|d[468]{2,4}[! ]", label):
        return ""
    bonus = parse_dice(label).bonus
    text = label.removesuffix(f"{bonus:+}")
    if flat := re.fullmatch(r"1-(\d+)", text):
        text = f"1d{flat[1]}"
    elif mixed := _MIXED.fullmatch(text):
        if not spelling.keeps_from_mixed_dice:
            return ""
        dice = [f"1d{d[2]}{d[3]}" for d in _DICE.finditer(mixed[1]) for _ in range(int(d[1] or 1))]
        text = f"{{{_DICE.sub(term, ','.join(dice))}}}{mixed[2]}"
    else:
        text = _DICE.sub(term, text)
    return _KEPT.sub(r"k\1\2", text) + (f"{bonus + shift:+}" if bonus + shift else "")


def around_dice(text: str, spelling: Spelling) -> Iterator[tuple[str, str]]:
    """The text in pieces, each with its formula if it is rolled."""
    searched = _TEXT_IN_BRACKETS.sub(lambda typed: " " * len(typed[0]), text)
    reached = 0
    for dice in dice_in(searched):
        as_word = re.compile(rf"(?<![A-Za-z0-9]){re.escape(dice.label)}(?![A-Za-z0-9])")
        roll = formula(parse_dice(re.split("[x×*]", dice.label)[0]).label, spelling)
        if roll and (found := as_word.search(searched, reached)):
            if dice.times != 1:
                roll = (
                    f"({roll})*{dice.times}" if re.search("[+-]", roll) else f"{roll}*{dice.times}"
                )
            yield text[reached : found.start()], ""
            yield dice.label, roll
            reached = found.end()
    yield text[reached:], ""
