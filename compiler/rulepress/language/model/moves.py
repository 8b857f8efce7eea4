"""Moves and effects."""

from typing import NamedTuple

from rulepress.language.model.character import Stat
from rulepress.language.model.steps import Alternative, Steps
from rulepress.language.model.values import NO_FORMULA, Formula, Local, Value
from rulepress.language.notation.ranges import Range


class Working(NamedTuple):
    """One of a move's `steps`: a value that is worked out or rolled, and then has a name."""

    local: Local
    value: Value
    typed: tuple[tuple[str, str], ...] = ()  # its keys in the YAML; a bare one is 'formula'
    text: str = ""  # the designer's words for it; for an answer, the title of what was asked
    is_answer: bool = False  # to something that the move's roll asks for
    is_shared: bool = False  # a step of that roll


class Band(NamedTuple):
    name: str
    span: Range | None = None
    when: Formula = NO_FORMULA  # with neither, it takes whatever is left
    text: str = ""
    do: Steps = ()
    meaning: str = ""  # the designer's words for when it comes up

    @property
    def label(self) -> str:
        return str(self.span or self.name)


class SecondChance(NamedTuple):
    """Something that the player may do once they have seen the roll."""

    label: str
    workings: tuple[Working, ...]  # what it changes, and all that must then be worked out again
    text: str = ""
    test: Formula = NO_FORMULA
    only_on: tuple[str, ...] = ()  # the labels of bands
    cost: Steps = ()
    is_open: Value | None = None  # its test holds, and its cost can be paid
    rerolled: tuple[tuple[str, Range | None], ...] = ()  # steps, or '' for all, and which faces
    added: Formula = NO_FORMULA
    used: tuple[tuple[str, Formula], ...] = ()
    raised: int = 0
    again: bool = False


class Need(NamedTuple):
    words: str
    test: Formula = NO_FORMULA  # with none, the referee judges


class Move(NamedTuple):
    name: str
    text: str = ""
    group: str = ""
    asks: tuple[Stat, ...] = ()
    needs: tuple[Need, ...] = ()
    only_for: tuple[tuple[str, str], ...] = ()  # stats and their options, any one of which will do
    cost: Steps = ()
    can_pay: Value | None = None
    roll: str = ""  # the name of a shared roll
    roll_text: str = ""
    modifier: Formula = NO_FORMULA
    rolled_by: Formula = NO_FORMULA
    workings: tuple[Working, ...] = ()  # its own steps, then those of its roll
    result: Value | None = None  # what ranges read
    second_chances: tuple[SecondChance, ...] = ()
    spends: Steps = ()  # puts back each stat that is for one roll only
    bands: tuple[Band, ...] = ()
    choices: tuple[Alternative, ...] = ()
    do: Steps = ()


class Effect(NamedTuple):
    name: str
    text: str = ""
    do: Steps = ()  # read on its own; the game's routines have it as each move runs it
    also: tuple[str, ...] = ()


def takes_number(effect: str) -> bool:
    return "N" in effect.replace("+", " ").split()
