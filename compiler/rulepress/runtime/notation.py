"""Dice as designers write them: 2d6+1, d66, 4dF, d6!, 4d6 reroll 1, d6+d8 keep highest."""

from __future__ import annotations

import re

from .dice import (
    MOST_DICE,
    MOST_SIDES,
    Amount,
    Pool,
    _amount_said,
    _Die,
    _DigitDie,
    _ExplodingDie,
    _FateDie,
    _RerolledDie,
)
from .phrases import _filled
from .records import RuleError

_DICE_TERM = (
    r"(?i) ?(?P<sign>[+-]?) ?(?P<number>[0-9]{0,20})d(?P<sides>[0-9]{1,20}|%|f)"
    r"(?:(?P<explodes>!(?!=))| (?P<sorted>sorted)"
    r"| reroll (?P<first>[0-9]{1,6})s?(?:-(?P<last>[0-9]{1,6}))?)?"
    r"(?: ?(?P<how>kh|kl|(?:keep|drop) (?:highest|lowest)) ?(?P<kept>[0-9]{0,3}))?"
    r"(?!\w|!(?!=)|\.[0-9])"
)
_DIGIT_SIDES = "[468]{2,4}"


class _BadDice(RuleError):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


def _die_of(term: re.Match[str]) -> _Die:
    typed = term["sides"].lower()
    is_digits = bool(re.fullmatch(_DIGIT_SIDES, typed))
    if term["sorted"] and not is_digits:
        raise _BadDice(f"a d{typed} has no digits to sort", "write it like d66 sorted")
    if (typed == "f" or is_digits) and (term["explodes"] or term["first"]):
        raise _BadDice(f"a d{term['sides']} cannot be rolled again", "use a plain die")
    if typed == "f":
        return _FateDie()
    if is_digits:
        return _DigitDie(int(typed), bool(term["sorted"]))
    sides = 100 if typed in ("%", "00") else int(typed)
    if term["explodes"]:
        if sides < 2:
            raise _BadDice(f"a d{sides}! would never stop", "give it at least two sides")
        return _ExplodingDie(sides)
    if term["first"]:
        first, last = int(term["first"]), int(term["last"] or term["first"])
        if not 1 <= first <= last <= sides:
            raise _BadDice(f"a d{sides} does not have these faces", f"reroll from 1 to {sides}")
        return _RerolledDie(sides, first, last)
    return _Die(sides)


def _add_term(pools: list[Pool], term: re.Match[str]) -> None:
    number, die, sign = int(term["number"] or 1), _die_of(term), -1 if term["sign"] == "-" else 1
    in_all = number + sum(pool.number for pool in pools)
    if number == 0 or in_all > MOST_DICE or not 1 <= die.sides <= MOST_SIDES:
        raise _BadDice(
            f"{term[0].strip(' +-')} is past the limit on dice",
            f"roll 1 to {MOST_DICE} dice at once, each with 1 to {MOST_SIDES:,} sides",
        )
    groups: tuple[tuple[int, _Die], ...] = ((number, die),)
    how = (term["how"] or "").lower()
    # 'keep highest' keeps from all the dice named before it; 'kh' only from its own.
    while " " in how and sign > 0 and pools and pools[-1].sign > 0 and not pools[-1].keep:
        groups = pools.pop().groups + groups
    if len(groups) > 1 and any(die.style in ("fate", "digits") for _, die in groups):
        raise _BadDice("Fate dice and digit dice cannot be kept with others", "roll them apart")
    pools.append(Pool(groups, _keep(groups, how, int(term["kept"] or 1)), sign=sign))


def _keep(groups: tuple[tuple[int, _Die], ...], how: str, named: int) -> int:
    if not how:
        return 0
    pool = Pool(groups)
    kept = pool.number - named if how.startswith("drop") else named
    if not 1 <= kept <= MOST_DICE or (kept > pool.number > 1):
        raise _BadDice(f"{pool} has no {kept} dice to keep", f"keep from 1 to {pool.number}")
    return kept if how in ("kh", "keep highest", "drop lowest") else -kept


def _leading_dice(text: str) -> tuple[Amount | None, str]:
    """The dice that the text starts with, and the rest: '2d6 + cool' leaves '+ cool'."""
    rest = " ".join(text.split())
    pools: list[Pool] = []
    while (term := re.match(_DICE_TERM, rest)) and (term["sign"] or not pools):
        _add_term(pools, term)
        rest = rest[term.end() :]
    if not pools:
        return None, rest
    bonus = 0
    if re.fullmatch(r"(?: ?[+-] ?[0-9]{1,9})*", rest):
        bonus, rest = sum(map(int, re.findall("[+-][0-9]+", rest.replace(" ", "")))), ""
    label = _amount_said(tuple(pools), bonus, lambda words, **values: _filled(words, values))
    return Amount(label, tuple(pools), bonus), rest.strip()
