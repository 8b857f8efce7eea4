"""Which die a table is rolled with: the one that is named, or else the one its numbers spell."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

from rulepress.language.notation.dice import flat_die, parse_dice, totals
from rulepress.language.notation.ranges import ENDLESS, Range
from rulepress.problems import Mistake

USUAL_DICE = tuple(f"d{sides}" for sides in (2, 3, 4, 6, 8, 10, 12, 20, 30, 100))
_DIGIT_DICE = ("d66", "d66 sorted", "d44", "d88", "d666")
_USUAL_SUMS = ("2d6", "3d6", "2d4", "2d8", "2d10", "2d12", "2d20")
# The die's letter in German, Polish, Czech, Russian and Ukrainian, Swedish and Finnish.
_OTHER_LETTER = re.compile(
    r"(?<![^\W\d])(?<!d\d)(?<!d\d\d)[wkкдtn](?=(?:100|[123]0|12|66|[468])\b)"
)
_DIGITS = re.compile(r"1?d[468](\*10+\+1?d[468])+")
_SPELLINGS = (
    (r"^(dice[-+]?:|roll\b)|[`()]", ""),
    (r"(?<=\d)%$", ""),
    (r"(?<=\d)dl(\d*)", r" drop lowest \1"),
    (r"(?<=\d)dh(\d*)", r" drop highest \1"),
    (r"(d\d+)k(?![hle])", r"\1kh"),
    (r"(d\d+)(?:x|!!?i)(?![\w ]*\d)", r"\1!"),
    (r"(?<=\d)r<=(\d+)", r" reroll 1-\1"),
    (r"(?<=\d)r=?(\d+)", r" reroll \1"),
)
_STARTS = re.compile(
    r"(?<![\w+])(?<![\d%]-)\d*(?:d(?:\d|%|f\b)|[wkкд]\d)", re.IGNORECASE | re.ASCII
)
_ENDS = re.compile(r"(?<=[\w%!])(?![\w%!])", re.ASCII)
_LONGEST = 40  # letters in a roll


def as_dice(text: str) -> str:
    """The dice that the whole text names, in our spelling or another program's; or nothing."""
    typed = text.strip(" `").lower()
    if len(typed) > _LONGEST + 20:
        return ""
    for pattern, ours in _SPELLINGS:
        typed = re.sub(pattern, ours, typed).strip()
    if _DIGITS.fullmatch(tight := typed.replace(" ", "")):
        return "d" + "".join(re.findall(r"d(\d)", tight))
    typed = _OTHER_LETTER.sub("d", typed)
    try:
        return parse_dice(typed).label if "d" in typed else ""
    except Mistake:
        return ""


def dice_among(text: str) -> list[str]:
    """Each roll that a heading names: d8+d12 is one, and d8 x d12 is two."""
    found, reached = [], 0
    for start in _STARTS.finditer(text[:500]):
        rest = text[start.start() :][:_LONGEST]
        in_word = text[: start.start()][-1:].islower()
        if start.start() < reached or in_word:
            continue
        for end in reversed(list(_ENDS.finditer(rest))):
            if dice := as_dice(rest[: end.end()]):
                found.append(dice)
                reached = start.start() + end.end()
                break
    return found


def results_of(roll: str, top: int = 0) -> Sequence[int]:
    """Those of exploding dice go as far as `top`."""
    try:
        return totals(parse_dice(roll), top)
    except Mistake:
        return ()


def fits(roll: str, spans: Sequence[Range]) -> bool:
    """Whether the rows hold each result of the roll once, and go no further unless open-ended."""
    top = max((low for low, _ in spans if low > 0), default=0)
    if not spans or not (results := results_of(roll, int(top) + 1)):
        return False
    held = [bisect_right(results, high) - bisect_left(results, low) for low, high in spans]
    low, high = min(span.low for span in spans), max(span.high for span in spans)
    reaches = low in (-ENDLESS, results[0]) and high in (ENDLESS, results[-1])
    return reaches and sum(held) == len(results) and (all(held) or ENDLESS in (-low, high))


def readings(named: Iterable[str]) -> list[str]:
    """Books write d66 for digits, for sorted digits and for a count of 66."""
    found = []
    for roll in named:
        is_digits = re.fullmatch(r"d[468]{2,4}", roll)
        found += [roll, f"{roll} sorted", f"1-{roll[1:]}"] if is_digits else [roll]
    return found


def die_among(named: Sequence[str], spans: Sequence[Range]) -> str:
    """The named die that the rows fit. If none does, the first, so that the fault can be told."""
    return next((roll for roll in readings(named) if fits(roll, spans)), named[0])


def die_spelled(spans: Sequence[Range]) -> str:
    """The die that the numbers of the rows leave no doubt of, or nothing."""
    high = max((span.high for span in spans), default=ENDLESS)
    if high == ENDLESS or min(spans).low == -ENDLESS:
        return ""
    known = (flat_die(int(high)), *_DIGIT_DICE, *_USUAL_SUMS)
    return next((roll for roll in known if fits(roll, spans)), "")


def is_usual(roll: str) -> bool:
    return roll in USUAL_DICE or roll in _DIGIT_DICE
