"""Dice as designers write them: d6, 2d6+1, d6+d4, d66, d%, 4dF, 4d6 drop lowest."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from rulepress import limits
from rulepress.language.notation.ranges import DASHES
from rulepress.problems import Mistake
from rulepress.runtime.dice import MOST_DICE, MOST_SIDES, Amount, Pool
from rulepress.words import shortened

_TERM = re.compile(
    r" ?(?P<sign>[+-]?) ?(?P<number>[0-9]{0,20})d(?P<sides>[0-9]{1,20}|%|f)"
    r"(?: ?(?P<how>kh|kl|keep highest|keep lowest|drop lowest|drop highest) ?(?P<kept>[0-9]{0,3}))?"
    r"(?!\w)",
    re.IGNORECASE,
)
_BONUS = re.compile(r"(?: ?[+-] ?[0-9]{1,9})*")
_FLAT = re.compile(r"1 ?- ?([0-9]{1,20})")
_DIGIT_DICE = re.compile(r"[468]{2,4}")
_IN_TEXT = re.compile(
    r"(?<![\w*/.+-])((?:[0-9]{0,3}d|[0-9]{1,3}D)[0-9]{1,4}(?:\+[0-9]{0,3}d[0-9]{1,4})*"
    r"(?: (?:drop|keep) (?:lowest|highest)(?: [0-9])?)?(?: ?[+–−-] ?[0-9]{1,4}\b(?!,[0-9]))?)"
    r"(?: ?[x×] ?([0-9]{1,6}(?:,[0-9]{3})?))?(?![\w*/+%–−-])"
)


def _pool(term: re.Match[str]) -> Pool:
    number, sides = int(term["number"] or 1), term["sides"].lower()
    if sides == "f":
        pool = Pool(number, 3, "fate")
    elif number == 1 and _DIGIT_DICE.fullmatch(sides) and term["sign"] != "-":
        pool = Pool(1, int(sides), "digits")
    else:
        pool = Pool(number, 100 if sides in ("%", "00") else int(sides))
    _check_size(pool)
    keep = 0
    if how := (term["how"] or "").lower():
        kept = int(term["kept"] or 1)
        kept = number - kept if how.startswith("drop") else kept
        if not 1 <= kept <= number:
            raise Mistake(f"{pool} has no {kept} dice to keep", f"keep from 1 to {number}")
        keep = kept if how in ("kh", "keep highest", "drop lowest") else -kept
    return pool._replace(keep=keep, sign=-1 if term["sign"] == "-" else 1)


def _check_size(pool: Pool) -> None:
    if not (1 <= pool.number <= MOST_DICE and 1 <= pool.sides <= MOST_SIDES):
        raise Mistake(
            f"{pool} is past the limit on dice",
            f"roll 1 to {MOST_DICE} dice, each with 1 to {MOST_SIDES:,} sides",
        )


def _label(pools: Sequence[Pool], bonus: int) -> str:
    label = ""
    for pool in pools:
        kept = f" keep {'highest' if pool.keep > 0 else 'lowest'} {abs(pool.keep)}"
        label += f"{'+' if pool.sign > 0 else '-'}{pool}{kept if pool.keep else ''}"
    return label.removeprefix("+") + (f"{bonus:+}" if bonus else "")


def leading_dice(text: str) -> tuple[Amount | None, str]:
    """The dice that the text starts with, and the rest: '2d6 + cool' leaves '+ cool'."""
    rest = " ".join(text.translate(DASHES).split())
    pools: list[Pool] = []
    while (term := _TERM.match(rest)) and (term["sign"] or not pools):
        pools.append(_pool(term))
        rest = rest[term.end() :]
        if sum(pool.number for pool in pools) > MOST_DICE:
            raise Mistake("this is past the limit on dice", f"roll at most {MOST_DICE} at once")
    if not pools:
        return None, rest
    bonus = 0
    if _BONUS.fullmatch(rest):
        bonus, rest = sum(map(int, re.findall("[+-][0-9]+", rest.replace(" ", "")))), ""
    return Amount(_label(pools, bonus), tuple(pools), bonus), rest.strip()


def parse_dice(text: str) -> Amount:
    if flat := _FLAT.fullmatch(text.translate(DASHES).strip()):
        _check_size(pool := Pool(1, int(flat[1])))
        return Amount(flat_die(pool.sides), (pool,))
    dice, rest = leading_dice(text)
    if dice is None or rest:
        example = f"d{text.strip()}" if text.strip().isdigit() else "d6, 2d6, d6+d4, d66 or d100"
        raise Mistake(f"'{shortened(text)}' is not a die", f"write it like {example}")
    return dice


def flat_die(sides: int) -> str:
    """How to write one die of so many sides, where 'd66' would mean digits."""
    return f"1-{sides}" if _DIGIT_DICE.fullmatch(str(sides)) else f"d{sides}"


def single_die(text: str) -> int | None:
    """The sides of a lone die such as d8."""
    match = re.fullmatch(r"1?[dD]([0-9]{1,5})", text.strip())
    return int(match[1]) if match else None


def dice_in(text: str) -> tuple[Amount, ...]:
    """Dice that stand as a word in a row's text, as in '2d6 coins'."""
    found = []
    for match in _IN_TEXT.finditer(text):
        try:
            dice = parse_dice(match[1])
        except Mistake:
            continue  # 500d0 is only words
        found.append(dice._replace(label=match[0], times=int((match[2] or "1").replace(",", ""))))
    return tuple(found)


def digit_faces(pool: Pool) -> list[int]:
    digits = ("12345678"[: int(size)] for size in str(pool.sides))
    return [int("".join(each)) for each in product(*digits)]


def pool_bounds(pool: Pool) -> tuple[int, int]:
    if pool.style == "digits":
        return int("1" * len(str(pool.sides))), pool.sides
    kept = abs(pool.keep) or pool.number
    low, high = (-kept, kept) if pool.style == "fate" else (kept, kept * pool.sides)
    return (low, high) if pool.sign > 0 else (-high, -low)


@lru_cache(maxsize=256)
def totals(dice: Amount) -> Sequence[int]:
    """Every total that the dice can give, in order."""
    if any(pool.style == "digits" for pool in dice.pools):
        if len(dice.pools) > 1:
            raise Mistake(
                f"{dice.label} adds other dice to digit dice", "roll the digit dice on their own"
            )
        return [face + dice.bonus for face in digit_faces(dice.pools[0])]
    lows, highs = zip(*map(pool_bounds, dice.pools), strict=True)
    if sum(highs) - sum(lows) >= limits.TABLE_TOTALS:
        raise Mistake(
            f"{dice.label} is past the limit of {limits.TABLE_TOTALS:,} results in a table",
            "use smaller dice",
        )
    return range(sum(lows) + dice.bonus, sum(highs) + dice.bonus + 1)
