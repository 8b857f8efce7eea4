"""What goes in a handout's columns: blocks under their headings, and the panels of a sheet."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from rulepress.language.markdown.passages import Span
from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.measured import parts
from rulepress.publish.layout.measured.body import Body
from rulepress.publish.layout.measured.rows import RowSetter
from rulepress.publish.layout.measured.titles import DIE, TITLE_LEADING, Title
from rulepress.publish.layout.measured.type import Type

# In ems. handouts.css has the same.
HEADING = 1.3
RULE, UNDER = 0.35, 0.25  # a heading's rule with the room above it, and the gap below
ABOVE = 0.9  # between sections
SHORT = 24  # a shorter section is never broken
# In points.
TALLEST_ROW, SHORTEST_START = 400, 120
DIE_OVERHANG = 5  # above a heading

MORE_LINES = 1.04  # rows are folded only if hardly any then need another line
FEWEST_ROWS, FEWEST_LONG_LINES = 3, 8  # on each side of a break
LARGEST_GAP = 0.22  # of a column; rather than leave more empty, a long table is broken


class Heading(NamedTuple):
    title: Title
    height: float
    gap: float  # the part of that which is under its rule

    @classmethod
    def of(cls, title: Title, width: float, type: Type) -> "Heading":
        large = type.at(type.size * HEADING)
        room = width - title.dice_width(type) - type.size
        text = large.lines((Span(title.words),), room, "heading") * large.size * TITLE_LEADING
        height = max(text, DIE - DIE_OVERHANG if title.dice else 0) + (RULE + UNDER) * type.size
        return cls(title, height, UNDER * type.size)

    def room(self, type: Type) -> float:
        return self.height + ABOVE * type.size


@dataclass(frozen=True)
class Section:
    block: Block
    heading: Heading | None
    body: Body
    again: Heading | None = None  # over what goes on in another column
    air: float = 0

    @cached_property
    def height(self) -> float:
        return self._above + self.body.height + self.air * self.depth

    @property
    def _above(self) -> float:
        type = self.body.type
        return self.heading.room(type) if self.heading else ABOVE * type.size

    @property
    def depth(self) -> int:
        return self.body.depth

    def aired(self, air: float, most: float) -> "Section":
        air = self.body.air_within(min(air, most * self.body.type.size) * self.depth)
        return replace(self, air=air)

    def cut(
        self, free: float, column: float, must: bool
    ) -> tuple["Section | None", "Section | None"]:
        """What goes in the `free` room at the foot of a column, and what is left for the next."""
        gap_is_small = free < max(LARGEST_GAP * column, SHORTEST_START)
        is_short = self.height < SHORT * self.body.type.size
        if not must and (gap_is_small or is_short):
            return None, self
        head, rest = self._parted(free - self._above, must)
        for _ in range(FEWEST_ROWS + FEWEST_LONG_LINES):  # each try gives up a row or a line
            if rest.is_empty or _stands_alone(rest) or not _stands_alone(head):
                break
            head, rest = self._parted(head.height - 1, must)
        if not must and not (_stands_alone(head) and _stands_alone(rest)):
            return None, self
        more = None if rest.is_empty else replace(self, heading=self.again, body=rest)
        return replace(self, body=head), more

    def _parted(self, room: float, must: bool) -> tuple[Body, Body]:
        head, rest = self.body.cut(room, must)
        return head, rest.folded()


def _stands_alone(body: Body) -> bool:
    """Whether it is enough for one side of a break: a few rows, or a long one."""
    return body.depth >= FEWEST_ROWS or body.rows_height >= FEWEST_LONG_LINES * body.type.line


@dataclass(frozen=True)
class Panel:
    """A part of a form, drawn by the macro of this name in forms.html."""

    macro: str
    heading: Heading | None
    inside: float  # the height under its heading
    type: Type
    values: dict[str, Any] = field(default_factory=dict)
    depth: int = 0  # how many lines it has that can be made taller
    air: float = 0

    @property
    def height(self) -> float:
        above = self.heading.room(self.type) if self.heading else ABOVE * self.type.size
        return above + self.inside + self.air * self.depth

    def aired(self, air: float, most: float) -> "Panel":
        return replace(self, air=min(air, most * self.type.size))

    def cut(self, free: float, column: float, must: bool) -> tuple["Panel | None", "Panel | None"]:
        return (self, None) if must else (None, self)


class Setter:
    """Sets one block as a section, at any width and size."""

    def __init__(self, block: Block, say: Phrases) -> None:
        self.block, self.say, self.rows = block, say, RowSetter(block, say)

    def section(self, width: float, type: Type, headed: bool = True) -> Section:
        block = self.block
        title, said = Title.of(block, width, type, self.say)
        lead = parts.about(block, width, type) + parts.facts((*said, *block.facts), width, type)
        ways = self.rows.ways(width, type, TALLEST_ROW)
        most = parts.height_of(ways[0].parts) * MORE_LINES
        rows = [way for way in ways if parts.height_of(way.parts) <= most][-1].squeezed(type)
        body = Body.of(lead, rows, parts.closing(block, width, type), type)
        if not headed:
            return Section(block, None, body)
        again = title._replace(words=self.say("{title}, continued", title=title.words))
        return Section(block, Heading.of(title, width, type), body, Heading.of(again, width, type))
