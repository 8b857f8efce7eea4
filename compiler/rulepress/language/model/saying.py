"""A move's roll, in words that are enough to make it at the table."""

from typing import NamedTuple

from rulepress.language.model.game import Band, Move
from rulepress.language.model.phrases import Phrases
from rulepress.language.notation.formulas import as_modifier
from rulepress.words import label


class Said(NamedTuple):
    dice: tuple[str, ...]  # short labels, to draw as dice
    facts: tuple[tuple[str, str], ...]  # each with its heading: what it needs, the roll, and so on
    bands: tuple[tuple[str, str], ...]  # each band's short label, and when it comes up if unclear


def say_move(move: Move, say: Phrases) -> Said:
    facts = [(say("Needs"), "; ".join(words for words, _ in move.needs))] if move.needs else []
    rolls = [work for work in move.work if work.dice]
    if added := move.modifier or (len(rolls) == 1 and rolls[0].formula):
        facts.append((say("Modifier"), as_modifier(added)))
    dice = tuple(work.dice.label for work in rolls if work.dice)
    return Said(dice, tuple(facts), tuple((_band(band), "") for band in move.bands))


def _band(band: Band) -> str:
    return band.label if band.span else label(band.name)
