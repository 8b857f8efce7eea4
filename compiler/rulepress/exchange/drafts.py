"""Tables on their way in or out, in a form that every format can reach."""

import re
from dataclasses import dataclass, field

from rulepress.language.notation.dice import flat_die, parse_dice
from rulepress.language.notation.ranges import ENDLESS, Range, as_range
from rulepress.problems import Mistake, Place, Problems

WITHIN = " › "  # an inner table is labelled: treasure › 1 The Pantry
FACTS = ("About", "Credit", "Licence", "Roll", "Open ends")
NAME_COLUMN, THEN_COLUMN = "(name)", "(then roll)"
PLAIN_COLUMN = "Result"
USUAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100)
_DIGITS = re.compile(r"1?d[468](\*10+\+1?d[468])+")
_KNOWN_SUMS = {
    (2, 12): "2d6",
    (3, 18): "3d6",
    (11, 66): "d66",
    (2, 8): "2d4",
    (2, 16): "2d8",
    (2, 20): "2d10",
}


@dataclass
class DraftRow:
    key: str
    cells: list[str]
    name: str = ""
    then: list[str] = field(default_factory=list)  # the ids of other drafts


@dataclass
class Draft:
    name: str
    place: Place | None
    roll: str = ""
    columns: list[str] = field(default_factory=list)
    rows: list[DraftRow] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)  # under the names in FACTS
    id: str = ""
    is_move: bool = False


class Notes:
    """What a reader could not carry over from one file."""

    def __init__(self, place: Place, problems: Problems) -> None:
        self.place, self.problems = place, problems
        self.reached = 0  # the line that a reader has got to

    def at(self, line: int) -> Place:
        return self.place._replace(line=line)

    def left_out(self, what: str, hint: str = "", line: int = 0) -> None:
        self.problems.warn(
            self.at(line)
            if line
            else self.place._replace(source=self.place.source._replace(lines=())),
            f"not carried over: {what}",
            hint,
        )


def as_dice(text: str) -> str:
    """The dice that a heading or a formula names, or nothing."""
    typed = re.sub(r"^(dice:|roll)\s*|[`()]", "", text.strip(" `").lower()).strip()
    if _DIGITS.fullmatch(tight := typed.replace(" ", "")):
        return "d" + "".join(re.findall(r"d(\d)", tight))
    try:
        return parse_dice(re.sub(r"(?<=\d)%$", "", typed)).label if "d" in typed else ""
    except Mistake:
        return ""


def dice_among(text: str) -> list[str]:
    return [
        dice for word in re.findall(r"(?i)\b\d*d(?:\d+|%|f\b)", text) if (dice := as_dice(word))
    ]


def spans(draft: Draft) -> list[Range]:
    return [span for row in draft.rows if (span := as_range(row.key))]


def settle_roll(draft: Draft) -> str:
    """Takes the die from the row numbers if none is named. Returns a note if it is a guess."""
    draft.roll = draft.facts.get("Roll", draft.roll)
    if not (found := spans(draft)):
        return ""
    low, high = min(span.low for span in found), max(span.high for span in found)
    if draft.roll:
        if low == 1 and re.fullmatch(r"d[468]{2,4}", draft.roll):
            draft.roll = f"1-{draft.roll[1:]}"  # rows from 1 up are a plain count, not digits
        if draft.roll == "d10" and (low, high) == (0, 9):  # as the die itself is marked
            for row in draft.rows:
                row.key = "10" if row.key == "0" else row.key
        return ""
    if low == 1 and high < ENDLESS and not draft.is_move:
        draft.roll = flat_die(int(high))
        return "" if high in USUAL_DICE else f"'{draft.name}' names no die, so it has {draft.roll}"
    top = max(span.low if span.high == ENDLESS else span.high for span in found)
    if draft.is_move or high == ENDLESS or low == -ENDLESS:
        draft.roll = "d100" if top > 30 else "d20" if top > 13 else "2d6" if top > 6 else "d6"
    else:
        draft.roll = _KNOWN_SUMS.get((int(low), int(high)), flat_die(int(high)))
    return f"'{draft.name}' names no die; judging by its numbers, it has {draft.roll}"
