"""One call of a move or table: its dice, its choices and its log."""

from __future__ import annotations

import math
from typing import Any

from .chance import Dice
from .dice import Pool, _Hand
from .phrases import _headed, _say
from .records import Chooser, Result, RuleError, _Asked, _Log

MOST_EVENTS = 1_000
_CHANCE = Dice()
_Shown = str | tuple[object, ...]  # words, or the parts that will be joined if they are read


class _Landed(Exception):
    """Stops a move at its band, for odds that need no more."""


def _faces_words(pool: Pool, *faces: int) -> str:
    if not faces:
        return _say("No dice")
    return _say("{dice} shows {faces}", dice=pool, faces=", ".join(map(str, faces)))


def _outcome_words(shown: _Shown, text: str, total: int | None, dice: int | None) -> str:
    band = shown if isinstance(shown, str) else "".join(map(str, shown))
    if total is None:
        return _headed(band, text)
    if dice is None or dice == total:
        return _say("{total} is {band}: {text}", total=total, band=band, text=text)
    added = f"{dice} {'+' if total > dice else '−'} {abs(total - dice)} = {total}"
    return _say("{sum}, so {band}: {text}", sum=added, band=band, text=text)


class Turn:
    """If anything fails, `undo` puts every character back as they were."""

    __slots__ = ("_choose", "changed", "dice", "hero", "last", "log", "seen")

    def __init__(self, dice: Dice | None, choose: Chooser | None, hero: Any = None) -> None:
        self.hero = hero
        self.dice = dice or _CHANCE
        self._choose = choose
        self.changed: list[tuple[object, dict[str, Any]]] = []  # each as it was
        self.log: _Log = []
        self.seen: list[int] = []
        self.last: int | None = None  # what the latest dice came to

    def keep(self, thing: object) -> None:
        """Call it before changing a character. Their fields never change in place."""
        self.changed.append((thing, thing.__dict__.copy()))

    def undo(self, error: BaseException) -> None:
        for thing, fields in self.changed[::-1]:
            if thing is self.dice:
                self.dice.drawn = fields["drawn"]
            else:
                thing.__dict__ = fields
        if isinstance(error, ZeroDivisionError):
            raise RuleError("A formula divided by zero.") from error
        if isinstance(error, RecursionError):
            raise RuleError("Moves, effects or tables kept leading to each other.") from None

    def tell(self, *event: object) -> None:
        """Adds to the log, within the limit. What leads to nothing more may go in directly."""
        self.log.append(event)
        if len(self.log) > MOST_EVENTS:
            raise RuleError(f"More than {MOST_EVENTS:,} things happened in one roll.")

    def land(self, band: str, shown: _Shown, text: str, total: int | None = None) -> None:
        """The move has come to this band. `shown` is its label in the game's language."""
        self.log.append(("outcome", band, _outcome_words, shown, text, total, self.last))
        if not self.dice.follows_bands:
            raise _Landed(band, text)

    def result(self, band: str, text: str) -> Result:
        return Result(band, text, self.log, self.seen)

    def report(self, text: str) -> Result:
        """The result of a move without bands: what its tables gave, or else its own words."""
        found = [event[2] for event in self.log if event[0] == "table"]
        return Result("", "\n".join(found) or text, self.log, self.seen)

    def roll(self, name: str, pool: Pool) -> int:
        if pool.lone and (chance := self.dice.chance):
            total = 1 + math.floor(chance() * pool.lone)
            self.seen.append(total)
            self.log.append(("roll", name, _faces_words, pool, total))
        else:
            faces: list[int] = []
            total = self.dice.total(pool, faces)
            self.seen += faces
            self.log.append(("roll", name, _faces_words, pool, *faces))
        self.last = total
        return total

    def hand(self, name: str, pool: Pool) -> _Hand:
        faces: list[int] = []
        hand = self.dice.hand(pool, faces)
        self.seen += faces
        self.log.append(("roll", name, _faces_words, pool, *faces))
        return hand

    def choose(self, question: str, options: tuple[str, ...]) -> str:
        """With one option nobody is asked; with no chooser the first is taken."""
        if len(options) < 2:
            return options[0] if options else ""
        answer = options[0]
        if self._choose:
            choice = _Asked(question, options)
            choice.so_far = self.result("", "")
            answer = self._choose(choice)
            if answer not in options:
                raise RuleError(f"{answer!r} is not an option. Choose from: {', '.join(options)}.")
        self.tell("choice", question, answer)
        return answer
