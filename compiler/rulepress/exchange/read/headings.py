"""What the lines above a table's rows say of it."""

import re
from collections.abc import Sequence

from rulepress.exchange.drafts import FACTS
from rulepress.exchange.read.cells import Line
from rulepress.exchange.read.dice import as_dice, dice_among
from rulepress.language.markdown.inline import plain
from rulepress.words import fold

# The numbers decide, in any language. These words only settle what the numbers leave open.
_ROLLED = {"roll", "die", "dice"}
_NUMBERED = {"#", "no", "no.", "number", "range"}
_LOOKED_UP = {"level", "lvl", "tier", "rank", "step", "id", "score", "page", "room", "year", "age"}
_MODIFIED = re.compile(r"(?<=[\d%f]) ?\+ ?(?:$|(?!\d*d\d)[^\d\s])", re.IGNORECASE)


def heads_numbers(cell: str) -> bool:
    return bool(as_dice(cell)) or fold(cell) in _ROLLED | _NUMBERED


def is_row_or_header(line: Line) -> bool:
    return line.is_wide and not fact_of(line)


def fact_of(line: Line) -> str:
    """The name of the fact on a line such as 'Credit:, The miller'."""
    first = line.cells[0]
    if not (first.endswith(":") and first[:-1] in FACTS and len(line.filled) == 2):
        return ""
    if first == "Kind:" and fold(line.filled[1]) not in ("list", "collection"):
        return ""
    return first[:-1]


class Heading:
    """Titles, facts, the header, and any labelled rows under it."""

    def __init__(self, lines: Sequence[Line], used: Sequence[int], title: str) -> None:
        titles: list[str] = []
        self.facts: dict[str, str] = {}
        self.wide: list[Line] = []
        for line in lines:
            if fact := fact_of(line):
                self.facts[fact] = " ".join(line.filled[1:])
            elif any(line.cells[1:]) or (line is lines[-1] and heads_numbers(line.cells[0])):
                self.wide.append(line)
            else:
                titles.append(line.cells[0].removesuffix(":"))
        self.name = plain(titles[0]) if titles else title
        if titles[1:]:
            self.facts = {"About": "\n".join(titles[1:])} | self.facts
        self.labelled = [n for n in self.wide[1:] if n.cells[0] and not heads_numbers(n.cells[0])]
        self.header = next((line for line in self.wide[::-1] if line not in self.labelled), None)
        self.others = [line.only([0, *used]) for line in self.wide if line is not self.header]
        self.corner = plain(self.header.cells[0]) if self.header else ""
        self.columns = [self.header.cells[at] if self.header else "" for at in used]
        self.across = [[line.cells[at] for at in used] for line in self.wide]
        self.dice = self._dice(" ".join(titles), title)

    def _dice(self, titles: str, title: str) -> list[str]:
        """The nearest that are named. One that we cannot roll is kept, to be refused by name."""
        if named := self.facts.get("Roll") or as_dice(self.corner):
            return [named]
        if formula := re.match(r"`?dice[-+]?: *(.+?)`?$", self.corner):
            return [formula[1]]
        return dice_among(self.corner) or dice_among(titles) or dice_among(title)

    @property
    def says_rolled(self) -> bool:
        return bool(self.dice) or fold(self.corner) in _ROLLED

    @property
    def says_looked_up(self) -> bool:
        return fold(self.corner) in _LOOKED_UP and "Roll" not in self.facts

    @property
    def is_modified(self) -> bool:
        """As in d6+ or 2d6 + Charm."""
        return bool(dice_among(self.corner) and _MODIFIED.search(self.corner))
