"""What a move or a table gives back, and how it fails."""

from collections.abc import Callable
from typing import NamedTuple


class RuleError(ValueError):
    """The rules cannot do what was asked. The character is unchanged."""


class Refused(RuleError):
    """The character may not make this move now."""


class Event(NamedTuple):
    """One thing that happened.

    `kind` is move, roll, outcome, effect, choice, stat, condition, item, table or note.
    """

    kind: str
    name: str
    text: str


class Result(NamedTuple):
    """The band that came up, its words, all that followed, and every die face in order."""

    band: str
    text: str
    events: list[Event]
    dice: list[int]


class Choice(NamedTuple):
    """A question for the player. A chooser answers with one of the options."""

    question: str
    options: tuple[str, ...]


Chooser = Callable[[Choice], str]
