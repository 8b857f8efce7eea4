"""Our dice, as Foundry and Dice Roller write them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulepress.language.model import Phrases
from rulepress.language.notation.dice import dice_in
from rulepress.runtime.dice import Amount, Pool, _Die, _DigitDie, _RerolledDie


class Spelling(NamedTuple):
    program: str
    exploding: str
    keeps_from_mixed_dice: bool


FOUNDRY = Spelling("Foundry", "x", keeps_from_mixed_dice=True)
DICE_ROLLER = Spelling("Dice Roller", "!i", keeps_from_mixed_dice=False)

_TEXT_IN_BRACKETS = re.compile(r"\[\[.*?\]\]")


class _Lacking(Exception):
    """The program has no such dice."""


def formula(dice: Amount, spelling: Spelling, shift: int = 0) -> str:
    """Nothing, if the program has no such dice."""
    try:
        terms = [("+" if pool.sign > 0 else "-") + _pool(pool, spelling) for pool in dice.pools]
    except _Lacking:
        return ""
    bonus = dice.bonus + shift
    text = "".join(terms).removeprefix("+") + (f"{bonus:+}" if bonus else "")
    if dice.times == 1:
        return text
    if spelling == DICE_ROLLER and dice.times % 1:  # it reads only whole numbers
        return ""
    return f"({text})*{dice.times}" if re.search("[+-]", text) else f"{text}*{dice.times}"


def _pool(pool: Pool, spelling: Spelling) -> str:
    has_digits = any(die.style == "digits" for _, die in pool.groups)
    if has_digits and (pool.keep or pool.sign < 0):
        raise _Lacking
    kept = ""
    if pool.keep:
        kept = f"kh{pool.keep}" if pool.keep > 0 else f"kl{-pool.keep}"
    if not kept or len(pool.groups) == 1:
        return "+".join(_dice(number, die, spelling) for number, die in pool.groups) + kept
    if not spelling.keeps_from_mixed_dice:
        raise _Lacking
    return f"{{{','.join(_dice(1, die, spelling) for die in pool.dice)}}}{kept}"


def _dice(number: int, die: _Die, spelling: Spelling) -> str:
    if isinstance(die, _DigitDie):
        if die.in_order:
            raise _Lacking
        places = [f"1d{size}*{10**at}" for at, size in enumerate(reversed(die.sizes))]
        return "+".join(["+".join(reversed(places)).removesuffix("*1")] * number)
    if isinstance(die, _RerolledDie):
        first, last = die.again[0], die.again[-1]
        if 1 < first < last:
            raise _Lacking
        return f"{number}d{die.sides}r{'=' if first == last else '<='}{last}"
    if die.style == "fate":
        return f"{number}dF"
    return f"{number}d{die.sides}{spelling.exploding if die.style == 'exploding' else ''}"


def is_as_typed(typed: str, formula: str) -> bool:
    """Whether the program reads these dice just as they were typed."""
    is_plain = re.fullmatch(r"\d*d\d+(?:[+-]\d+)?", typed)
    return bool(is_plain) and formula in (typed, f"1{typed}")


def around_dice(text: str, spelling: Spelling, say: Phrases) -> Iterator[tuple[str, str]]:
    """The text in pieces, each with its formula if it is rolled."""
    searched = _TEXT_IN_BRACKETS.sub(lambda typed: " " * len(typed[0]), text)
    reached = 0
    for dice in dice_in(searched, say.letter, say.decimal):
        as_word = re.compile(rf"(?<![A-Za-z0-9]){re.escape(dice.label)}(?![A-Za-z0-9])")
        if (roll := formula(dice, spelling)) and (found := as_word.search(searched, reached)):
            yield text[reached : found.start()], ""
            yield dice.label, roll
            reached = found.end()
    yield text[reached:], ""
