"""The inline rolls of Obsidian's Dice Roller: `dice: 2d6` and `dice: [[Marsh^plants]]`."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from rulepress.exchange.drafts import Notes, draft_id, mention
from rulepress.exchange.read.dice import as_dice
from rulepress.language.link.tables import MOST_TIMES

RolledOn = Mapping[str, set[str]]  # each id that some roller rolls on, with the columns it asks for

ROLLER = re.compile(r"`dice(?:-mod|[-+])?: *([^`\n]*)`")
_FLAG = re.compile(
    r"\|(?:(?:no)?(?:dice|render|form|paren|round)|avg|none|ceil|floor|signed)\b|\|text\((.*)\)"
)
_TABLE = re.compile(
    r"(?P<times>[^\[]*)(?:\[\[|\[[^\]]*\]\()(?P<note>[^\^#\]]*)#?\^(?P<block>[\w-]+)"
    r"(?:\|[^\]]*)?(?:\]\]|\))(?:\|(?P<column>.+))?"
)


class TableRoll(NamedTuple):
    table: str  # its id
    column: str
    times: str

    @property
    def id(self) -> str:
        return draft_id(self.table, self.column) if self.column else self.table


def note_names(path: str) -> list[str]:
    """What a link may call a note: its name, with or without its folder."""
    parts = PurePosixPath(re.sub(r"(?i)\.(md|markdown)$", "", path)).parts
    return ["/".join(parts[-2:]), *parts[-1:]]


def _formula(roller: re.Match[str]) -> str:
    return _FLAG.sub("", roller[1].replace("\\|", "|")).strip()


def _table_roll(roller: re.Match[str], note: str) -> TableRoll | None:
    if not (found := _TABLE.fullmatch(_formula(roller))):
        return None
    path = unquote(found["note"]).strip().removeprefix("./").replace("../", "")
    table = draft_id(note_names(path or note)[0], found["block"])
    return TableRoll(table, (found["column"] or "").strip(), found["times"].strip(" dD") or "1")


def table_rolls(text: str, note: str) -> Iterator[TableRoll]:
    return filter(None, (_table_roll(roller, note) for roller in ROLLER.finditer(text)))


def without_rollers(text: str, note: str, notes: Notes, in_row: bool) -> str:
    """Dice become words, and a roll on a table becomes a reference to its id."""

    def replaced(roller: re.Match[str]) -> str:
        if roll := _table_roll(roller, note):
            words = roll.table.rpartition("^")[2]
            if not in_row:
                return f"[[{roll.id}]]"
            if roll.times.isdecimal() and 1 <= int(roll.times[:9]) <= MOST_TIMES:
                return ", ".join([f"[[{roll.id}]]"] * int(roll.times))
            notes.lose("rolling on a table a random number of times; the row says how many")
            return f"{roll.times} × {mention(roll.id, words)}"
        formula = _formula(roller)
        if not re.match(r"[\d(]|[dD][\d%F]", formula):
            notes.lose("rolls on a note's lines, sections or tags; their names are kept")
            return formula
        shown = re.search(r"\|text\((.*)\)", roller[1])
        if shown and re.match(r"\d*[dD][\d%F]", shown[1]):
            return shown[1]
        is_ours = re.fullmatch(r"[\ddD%F +*-]+", formula)
        dice = formula if is_ours else as_dice(formula) or formula
        return f"{shown[1]} ({dice})" if shown else dice

    return ROLLER.sub(replaced, text)
