"""Dice in a designer's text. The notation itself is the runtime's, which reads it in play too."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rulepress import limits
from rulepress.language.notation.bounds import ENDLESS, Bounds
from rulepress.language.notation.ranges import DASHES
from rulepress.problems import Mistake
from rulepress.runtime.dice import MOST_SIDES, Amount, Pool, _Die
from rulepress.runtime.notation import _DIGIT_SIDES, _BadDice, _leading_dice
from rulepress.words import remembered, shortened

_FLAT = re.compile(r"1 ?- ?([0-9]{1,20})")
_START = r"(?P<dice>(?P<number>[0-9]*)d(?P<sides>[0-9]+)) ?"
# What other tools call a roll, and what it is here.
_OTHER_FORMS = (
    (
        r"!? ?(?:>=?|cs>?=?|count\w*|succ\w*) ?(?P<n>[0-9]+).*",
        r"{roll: \g<dice>, successes: \g<n>+}",
    ),
    (r"or (?P<n>[0-9]*d[0-9]+)", r"\g<dice>+\g<n> keep highest"),
    (r"(?:!.*|x|e|explod\w*|ace\w*|open.*)", r"\g<dice>!"),
    (r"(?:re-?rol\w*|ro?) ?(?:<=?|on|of)? ?(?P<n>[0-9]+).*", r"\g<dice> reroll \g<n>"),
    (r"(?:re-?roll.*|ro?)", r"\g<dice> reroll 1"),
    (r"(?:dl|d|drop|-l)(?: low\w*)? ?(?P<n>[0-9]*)", r"\g<dice> drop lowest \g<n>"),
    (r"(?:dh|drop high\w*|-h) ?(?P<n>[0-9]*)", r"\g<dice> drop highest \g<n>"),
    (r"(?:with )?adv\w*", r"2d\g<sides> keep highest"),
    (r"(?:with )?dis\w*", r"2d\g<sides> keep lowest"),
    (r"(?:keep |take )?(?:the )?(?:l|low\w*|worst) ?(?P<n>[0-9]*)", r"\g<dice> keep lowest \g<n>"),
    (r"(?:k|h|keep|take|best|high)\D*(?P<n>[0-9]*)", r"\g<dice> keep highest \g<n>"),
    (r"(?:s|sort\w*|order\w*)", r"\g<dice> sorted"),
)
# Letters of scripts that put spaces between words. In others, dice need none around them.
_WORD = r"0-9A-Za-z_À-ÖØ-öø-ԯ"
_IN_TEXT = (
    rf"(?<![{_WORD}*/.+-])(?P<dice>(?:[0-9]{{0,3}}d|[0-9]{{1,3}}D)[0-9]{{1,4}}!?"
    r"(?:\+[0-9]{0,3}d[0-9]{1,4}!?)*(?: reroll [0-9](?:-[0-9])?)?"
    r"(?: (?:drop|keep) (?:lowest|highest)(?: [0-9])?)?"
    r"(?: ?[+–−-] ?[0-9]{1,4}(?![0-9]|[,.][0-9]))?+)"
    r"(?: ?[x×*] ?(?P<times>[0-9]++(?:[,.][0-9]++|[ \u00a0\u202f][0-9]{3}(?![0-9]))*+))?+"
    rf"(?![{_WORD}*/+%–−-])"
)


_known_dice = remembered(_leading_dice)  # a game has the same few again and again
_ONE_DIE = re.compile(rf"1?[dD](?!(?:{_DIGIT_SIDES})$)([0-9]{{1,5}})")


def with_d(text: str, letter: str) -> str:
    """With the language's letter for dice as a d: 2W6 is 2d6."""
    if letter == "d":
        return text
    return re.sub(rf"(?i)(?<![^\W\d]){re.escape(letter)}(?=[0-9%]|f\b)", "d", text)


def leading_dice(text: str, letter: str = "d") -> tuple[Amount | None, str]:
    """The dice that the text starts with, and the rest: '2d6 + cool' leaves '+ cool'."""
    try:
        return _known_dice(with_d(text.translate(DASHES), letter))
    except _BadDice as error:
        raise Mistake(str(error), error.hint) from None


def nearest_form(text: str) -> str:
    """For dice in a notation that we do not have: how to write them, or nothing."""
    typed, *added = re.split(r"(?= [+-] |\+[^\W\d])", " ".join(text.lower().split()), maxsplit=1)
    if re.match(rf"{_START}! ?r", typed):
        return "a die can explode or be rerolled, but not both"
    if not re.match(_START, typed):
        return ""
    for form, ours in _OTHER_FORMS:
        if match := re.fullmatch(_START + form, typed):
            return f"did you mean '{match.expand(ours).strip()}{''.join(added)}'?"
    return ""


def parse_dice(text: str, letter: str = "d") -> Amount:
    if flat := _FLAT.fullmatch(text.translate(DASHES).strip()):
        return plain_count(int(flat[1]))
    dice, rest = leading_dice(text, letter)
    if dice is None or rest:
        example = f"d{text.strip()}" if text.strip().isdigit() else "d6, 2d6, d6+d4, d66 or d100"
        hint = nearest_form(with_d(text, letter)) or f"write it like {example}"
        raise Mistake(f"'{shortened(text)}' is not a die", hint)
    return dice


def plain_count(sides: int) -> Amount:
    if not 1 <= sides <= MOST_SIDES:
        raise Mistake(f"1-{sides} is past the limit on dice", f"use 1 to {MOST_SIDES:,} sides")
    return Amount(flat_die(sides), (Pool(((1, _Die(sides)),)),))


def flat_die(sides: int) -> str:
    """How to write one die of so many sides, where 'd66' would mean digits."""
    return f"1-{sides}" if re.fullmatch(_DIGIT_SIDES, str(sides)) else f"d{sides}"


def single_die(text: str, letter: str = "d") -> int | None:
    """The sides of a lone, plain die such as d8."""
    match = _ONE_DIE.fullmatch(with_d(text.strip(), letter))
    return int(match[1]) if match else None


def as_dice(text: str, letter: str = "d") -> Amount | None:
    """The dice that the whole text spells, if it spells any."""
    try:
        dice, rest = leading_dice(text, letter)
    except Mistake:
        return None
    return None if rest else dice


def dice_in(text: str, letter: str = "d", decimal: str = ".") -> tuple[Amount, ...]:
    """Dice that stand as a word in a row's text, as in '2d6 coins'."""
    found = []
    for match in re.finditer(_IN_TEXT, with_d(text, letter)):
        typed, words = match["dice"], text[match.start() : match.end()]
        if match.end() == len(text) and not match["times"]:  # "Take 2d6!" only shouts
            typed, words = typed.removesuffix("!"), words.removesuffix("!")
        dice, times = as_dice(typed), _multiplier(match["times"] or "1", decimal)
        if dice and times is not None:
            found.append(dice._replace(label=words, times=times))
    return tuple(found)


def _multiplier(typed: str, decimal: str) -> float | None:
    """A mark before three digits parts thousands, unless it is the language's decimal mark."""
    whole = r"[0-9]{1,12}|[1-9][0-9]{0,2}(?:[^0-9][0-9]{3}){1,3}"
    if decimal not in typed and re.fullmatch(whole, typed):
        return int(re.sub(r"\D", "", typed))
    if parts := re.fullmatch(rf"({whole})[.,]([0-9]{{1,6}})", typed):
        return float(f"{re.sub(r'[^0-9]', '', parts[1])}.{parts[2]}")
    return None


def face_bounds(pool: Pool) -> Bounds:
    """Of any one die."""
    return Bounds(min(die.low for _, die in pool.groups), max(die.high for _, die in pool.groups))


def pool_bounds(pool: Pool) -> Bounds:
    if pool.successes:
        return Bounds(0, min(pool.number, abs(pool.keep) or pool.number))
    lows = pool.kept([die.low for die in pool.dice])
    highs = sorted((die.high for die in pool.dice), reverse=pool.keep > 0)[: len(lows)]
    added = Bounds(sum(lows), sum(highs))
    return added if pool.sign > 0 else -added


@lru_cache(maxsize=256)
def amount_bounds(dice: Amount) -> Bounds:
    return sum(map(pool_bounds, dice.pools), Bounds.of(dice.bonus))


@lru_cache(maxsize=256)
def totals(dice: Amount, top: int = 0) -> Sequence[int]:
    """Every total that the dice can give, in order. For dice with no end, as far as `top`."""
    bounds = amount_bounds(dice)
    if bounds.low == -ENDLESS:
        raise Mistake(f"{dice.label} has no lowest result", "do not subtract exploding dice")
    low = int(bounds.low)
    high = max(top, low) if bounds.high == ENDLESS else int(bounds.high)
    if high - low >= limits.TABLE_TOTALS:
        raise Mistake(
            f"{dice.label} is past the limit of {limits.TABLE_TOTALS:,} results in a table",
            "use smaller dice",
        )
    if all(die.style in ("", "fate", "rerolled") for pool in dice.pools for die in pool.dice):
        return range(low, high + 1)
    # Other dice skip numbers. Each bit of `reached` is a total, counted up from the lowest.
    reached = 1
    for pool in dice.pools:
        skipping = len(pool.groups) == 1
        for die in pool.dice[: abs(pool.keep) or pool.number]:
            faces = die.ways(high - low + 2) if skipping else range(1, high - low + 2)
            scores = [pool.score(face) for face in faces]
            lowest, before, reached = min(scores), reached, 0
            for score in scores:
                reached |= before << (score - lowest)
    return [total for total in range(low, high + 1) if reached >> (total - low) & 1]
