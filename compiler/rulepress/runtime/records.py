"""What a move or a table gives back, and how it fails."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple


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


# An event's kind and name, then its text, or else a function for that and its arguments.
_Log = list[tuple[Any, ...]]


class Result:
    """The band that came up, its words, all that followed, and every die face in order.

    For a table with columns, `cells` has each value under its heading.
    """

    __slots__ = ("_events", "_log", "band", "cells", "dice", "text")

    def __init__(self, band: str, text: str, log: _Log, dice: list[int]) -> None:
        self.band = band
        self.text = text
        self.dice = dice
        self.cells: dict[str, str] | None = None
        self._log = log
        self._events: list[Event] | None = None

    @property
    def events(self) -> list[Event]:
        """Put into words only now, since most rolls are never read."""
        if self._events is None:
            self._events = [
                Event(kind, name, words(*values) if values else words)
                for kind, name, words, *values in self._log
            ]
        return self._events

    def to_dict(self) -> dict[str, Any]:
        events = [event._asdict() for event in self.events]
        found = {"band": self.band, "text": self.text, "events": events, "dice": self.dice}
        return {**found, "cells": self.cells} if self.cells else found

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"Result(band={self.band!r}, text={self.text!r}, dice={self.dice})"


class Choice(NamedTuple):
    """A question for the player. A chooser answers with one of the options."""

    question: str
    options: tuple[str, ...]


class _Asked(Choice):
    so_far: Result

    @property
    def events(self) -> list[Event]:
        """All that led to the question."""
        return self.so_far.events


Chooser = Callable[[Choice], str]
