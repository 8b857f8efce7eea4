"""Problems in a designer's words, each with its place."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

SHOWN_WIDTH = 110
LONGEST_HINT = 2000


class Source(NamedTuple):
    name: str
    lines: Sequence[str]


class Place(NamedTuple):
    """A position in a file. Lines and columns count from 0."""

    source: Source
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line + 1}:{self.column + 1}"

    @property
    def source_line(self) -> str:
        lines = self.source.lines
        return lines[self.line] if self.line < len(lines) else ""

    def find(self, fragment: str) -> "Place":
        """The first place from here on where the fragment stands, or else this one."""
        for number in range(self.line, len(self.source.lines)):
            start = self.column if number == self.line else 0
            column = self.source.lines[number].find(fragment, start)
            if column >= 0:
                return Place(self.source, number, column)
        return self

    def quoted(self) -> str:
        start = max(0, self.column - SHOWN_WIDTH + 30)
        line = self.source_line[start : start + SHOWN_WIDTH]
        line = "".join(letter if letter.isprintable() else " " for letter in line)
        number = f"{self.line + 1:>5}"
        return f"{number} | {line}\n{' ' * len(number)} | {' ' * (self.column - start)}^"


def place_of(thing: object) -> Place | None:
    """Where something read from a file was typed."""
    return thing if isinstance(thing, Place) else getattr(thing, "place", None)


class Problem(NamedTuple):
    place: Place | None
    message: str
    hint: str = ""
    severity: str = "error"
    other: Place | None = None

    def __str__(self) -> str:
        lines = [f"{f'{self.place}: ' if self.place else ''}{self.severity}: {self.message}"]
        if self.place and self.place.source_line:
            lines.append(self.place.quoted())
        if self.other:
            lines += [f"{self.other}: the other one is here", self.other.quoted()]
        if self.hint:
            lines.append(f"  hint: {self.hint[:LONGEST_HINT]}")
        return "\n".join(lines)


class GameError(Exception):
    """The work cannot go on, for the reasons given."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.problems))


def stop(message: str, hint: str = "", at: object = None) -> GameError:
    return GameError([Problem(place_of(at), message, hint)])


class Mistake(Exception):
    """Text that cannot be understood. Whoever catches it knows the place."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


class Problems:
    """Everything found so far, so that one run reports it all."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Problem] = {}

    def add(self, problem: Problem) -> None:
        self._found.setdefault((str(problem.place), problem.message), problem)

    def error(self, at: object, message: str, hint: str, other: object = None) -> None:
        self.add(Problem(place_of(at), message, hint, other=place_of(other)))

    def warn(self, at: object, message: str, hint: str) -> None:
        self.add(Problem(place_of(at), message, hint, "warning"))

    def mistake(self, at: object, mistake: Mistake) -> None:
        self.error(at, mistake.message, mistake.hint)

    @contextmanager
    def held_back(self) -> Iterator[list[Problem]]:
        """Whatever is found meanwhile goes into the list instead."""
        before, self._found = self._found, {}
        held: list[Problem] = []
        try:
            yield held
        finally:
            held += self._found.values()
            self._found = before

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self._found.values())

    def in_order(self) -> list[Problem]:
        def position(problem: Problem) -> tuple[str, int, int]:
            at = problem.place
            return (at.source.name, at.line, at.column) if at else ("", 0, 0)

        return sorted(self._found.values(), key=position)

    def stop_if_failed(self) -> None:
        if self.failed:
            raise GameError(self.in_order())


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from rapidfuzz import fuzz, process

    matches = process.extract(
        word[:200],
        list(known),
        scorer=fuzz.ratio,
        processor=str.casefold,
        score_cutoff=100 * cutoff,
    )
    # Of two that are as near, take the one that starts alike: slips are rarely in the first letter.
    best = max(matches, key=lambda match: (match[1], match[0][:1] == word[:1]), default=None)
    return best[0] if best else None


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    names = list(dict.fromkeys(known))
    if match := closest(word, names):
        return f"did you mean '{match}'?"
    choices = f"use one of: {', '.join(names[:24])}{', ...' if names[24:] else ''}" if names else ""
    return "; or ".join(filter(None, [choices, otherwise])) or "the game has none of these yet"
