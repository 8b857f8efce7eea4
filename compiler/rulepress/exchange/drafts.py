"""Things on their way in or out, in a form that every format can reach.

Their text is marked as a game's is. Until its name is settled, another draft is referred to by
an id, which always has a ^ in it: [[marsh^plants]]. In a row, that rolls it; a `mention` does not.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from rulepress.language.notation.ranges import Range, as_range
from rulepress.problems import Place, Problems

Kind = Literal["table", "move", "list", "collection", "chapter"]

WITHIN = " › "  # an inner table in a file of its own is labelled: treasure › 1 The Pantry
FACTS = ("About", "Credit", "Licence", "Roll", "Open ends", "Shift", "Kind", "As", "Draw")
NAME_COLUMN, THEN_COLUMN = "(name)", "(then roll)"
PLAIN_COLUMN = "Result"
UNNUMBERED = ("weights", "deck")  # rolls whose rows are as likely as their ranges are wide
MENTION = "see^"
BULLET = "• "  # before each line of a cell that holds a list


@dataclass
class DraftRow:
    key: str  # its numbers; in a list or collection, its first cell
    cells: list[str]
    name: str = ""
    then: list[str] = field(default_factory=list)  # the ids or names of other drafts
    inner: "Draft | None" = None
    standing_for: dict[str, str] = field(default_factory=dict)  # words for ids that lead nowhere


@dataclass(eq=False)
class Draft:
    name: str
    place: Place | None
    roll: str = ""
    columns: list[str] = field(default_factory=list)
    rows: list[DraftRow] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)  # under the names in FACTS
    ids: list[str] = field(default_factory=list)
    kind: Kind = "table"
    text: str = ""  # a chapter's Markdown; or what a chapter shows if this cannot be imported
    doubt: str = ""  # why its die may be wrong
    only_printed: bool = False  # a move whose cells name effects that the game lacks
    file: str = ""  # a chapter's, within the folder that it came from
    title: str = ""  # a chapter's, where it is not the one that its file gives

    @property
    def section(self) -> str:
        """The part of a game's YAML that holds it."""
        return f"{self.kind}s"

    def spans(self) -> list[Range]:
        return [span for row in self.rows if (span := as_range(row.key))]

    def with_inner(self) -> Iterator["Draft"]:
        yield self
        for row in self.rows:
            if row.inner:
                yield from row.inner.with_inner()


def draft_id(*parts: str) -> str:
    """An id that can stand between double brackets. Capitals do not count."""
    return re.sub(r"[\[\]|#\s]+", "-", "^".join(parts)).casefold().lstrip("/")


def mention(target: str, words: str) -> str:
    """A link if the target is imported too, and otherwise just the words."""
    shown = re.sub(r"[\[\]\n]", " ", words).strip()
    return f"[[{MENTION}{draft_id(target.lstrip('#'))}|{shown}]]" if shown else ""


class Notes:
    """What a reader has to say of one file."""

    def __init__(self, place: Place) -> None:
        self.place, self.problems = place, Problems()
        self.remarks: list[str] = []  # how something was read, where that may be a surprise
        self.losses: dict[str, None] = {}

    def at(self, line: int) -> Place:
        return self.place._replace(line=line)

    def lose(self, what: str) -> None:
        """A kind of thing that was not carried over. It is told once, however many files had it."""
        self.losses[what] = None
