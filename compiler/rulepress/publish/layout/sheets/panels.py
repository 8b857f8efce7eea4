"""The panels of a character sheet, each with its height. forms.html draws them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from rulepress.language.markdown.passages import Span
from rulepress.publish.layout.drawings import clock
from rulepress.publish.layout.handouts.paper import GUTTER, Paper
from rulepress.publish.layout.handouts.sections import Heading, Panel
from rulepress.publish.layout.measured import parts
from rulepress.publish.layout.measured.titles import Title
from rulepress.publish.layout.measured.type import Type, marked
from rulepress.publish.layout.metrics import lines_of
from rulepress.publish.layout.pieces import SMALLEST_TYPE
from rulepress.publish.layout.sheets.contents import Sheet
from rulepress.publish.layout.sheets.fields import Field
from rulepress.publish.layout.sheets.slots import Slots

# In points. handouts.css and forms.html have the same.
LINE = 17.0  # to write on
BOX = 32.0  # the height of a box for a number
NARROWEST_BOX, WIDEST_BOX = 46.0, 80.0
BOX_GAP, BOX_FRAME = 5, 2
TICK = 12.0  # with the gap after it
HEART, MARK_BOX = 25.0, 13.0  # each with its gap
GROUP, GROUP_GAP = 5, 3.0  # boxes stand in fives
NARROWEST_STOP, WIDEST_STOP, STOP_HEIGHT = 15.0, 22, 16  # on a track
CLOCK = 56.0
PORTRAIT, SHORTEST_PORTRAIT, TALLEST_PORTRAIT = 130.0, 96.0, 182.0
NARROWEST_NOTES = 90.0
# What is kept clear round words, and between things.
UNDER_HINT, OVER_LINE, PADDING = 2, 3, 4
IN_A_FIELD, AFTER_LABEL, BESIDE_CLOCK, BESIDE_PORTRAIT, IN_A_BOX = 6, 8, 8, 12, 14

SMALL_TYPE, NUMBER_TYPE = 0.85, 1.5  # times the sheet's
LABEL_SHARE = 1 / 3  # of the width, at most
MOST_LINES = 20  # in one panel; a longer inventory is in several
DEEPEST_GRID = 0.56  # of the page


class Panels:
    def __init__(self, sheet: Sheet, paper: Paper, type: Type) -> None:
        self.sheet, self.paper, self.type, self.say = sheet, paper, type, paper.game.say
        self.small = type.at(max(SMALLEST_TYPE, round(type.size * SMALL_TYPE, 1)))

    def _panel(self, macro: str, title: str, width: float, inside: float, **values: Any) -> Panel:
        heading = Heading.of(Title(title), width, self.type) if title else None
        return Panel(macro, heading, inside, self.type, values | {"small": self.small.size})

    def _hint(self, text: str, width: float) -> float:
        if not text:
            return 0
        return self.small.lines(marked(text), width, "italic") * self.small.line + UNDER_HINT

    def _lines_for(self, value: str, width: float) -> int:
        return self.type.lines((Span(value),), width - IN_A_FIELD)

    def _rows_of_ticks(self, options: Sequence[str], width: float) -> int:
        widths = (self.type.width(option) + TICK + self.type.size for option in options)
        return lines_of(widths, width - 1, 0)

    def top(self) -> list[Panel]:
        """The name and the numbers. A portrait stands beside both, unless it would crowd them."""
        width, picture = self.paper.width, self.sheet.about.picture
        numbers = list(self._numbers(width))
        if not picture:
            return [self._identity(width), *numbers]
        narrow = width - PORTRAIT - BESIDE_PORTRAIT
        identity, beside = self._identity(narrow), list(self._numbers(narrow))
        if len(beside) > len(numbers):
            beside = []
        below = sum(panel.height for panel in beside)
        tallest = min(max(identity.inside + below, SHORTEST_PORTRAIT), TALLEST_PORTRAIT)
        placed = self.paper.templates.writer.pictures.within(picture, PORTRAIT, tallest)
        inside = max(identity.inside, placed.height - below)
        identity = replace(identity, inside=inside, values=identity.values | {"picture": placed})
        return [identity, *(beside or numbers)]

    def _identity(self, width: float) -> Panel:
        """The name, and all else that is written in words."""
        sheet, type = self.sheet, self.type
        side, rows = self._labelled(sheet.drawn("line", "options"), width)
        words = parts.about(sheet.about, width, type) + parts.facts(sheet.about.facts, width, type)
        height = sum(each for _, each in rows)
        if words:
            height += PADDING + parts.height_of(words)
        values = {"rows": rows, "side": side, "about": words, "picture": None, "across": width}
        return self._panel("identity", "", width, height, **values)

    def _labelled(
        self, fields: Sequence[Field], width: float
    ) -> tuple[float, list[tuple[Field, float]]]:
        """The width of the labels, and each field with its height."""
        type = self.type
        longest = max((type.width(field.title, "bold") for field in fields), default=0)
        side = min(width * LABEL_SHARE, longest + AFTER_LABEL)
        rows = []
        for field in fields:
            lines = type.lines((Span(field.title),), side - AFTER_LABEL + 1, "bold")
            if field.options:
                height = max(lines, self._rows_of_ticks(field.options, width - side)) * LINE
            else:
                lines = max(lines, self._lines_for(field.value, width - side))
                height = LINE + OVER_LINE + (lines - 1) * type.line
            rows.append((field, height))
        return side, rows

    def _numbers(self, width: float) -> Iterator[Panel]:
        """In even rows of boxes. A current value and its maximum take two."""
        fields, type = self.sheet.drawn("number", "current"), self.type
        if not fields:
            return
        needs = [type.longest_word((Span(f.title),), "bold") / _boxes(f) for f in fields]
        values = (text for field in fields for text in (field.value, field.most))
        needs += [NUMBER_TYPE * type.width(text, "bold") for text in values]
        needed = max(needs) + IN_A_BOX
        shelves = _shelved(fields, most=max(2, int(width // max(NARROWEST_BOX, needed))))
        widest = max(sum(map(_boxes, shelf)) for shelf in shelves)
        box = min(width / widest, max(WIDEST_BOX, needed))
        for shelf in shelves:
            top = max(self._lines_over(field, box) for field in shelf) * type.line + OVER_LINE
            under = max(self._lines_under(field, box - BOX_GAP) for field in shelf)
            height = top + BOX + under * self.small.line + 1
            yield self._panel("numbers", "", width, height, fields=shelf, box=box, top=top)

    def _lines_over(self, field: Field, box: float) -> int:
        room = box * _boxes(field) - BOX_GAP - BOX_FRAME
        return self.type.lines((Span(field.title),), room, "bold")

    def _lines_under(self, field: Field, box: float) -> int:
        lines = self.small.lines((Span(field.note),), box * _boxes(field)) if field.note else 0
        return lines + 1 if field.draw == "current" else lines

    def tracks(self, width: float) -> Iterator[Panel]:
        for field in self.sheet.drawn("hearts", "boxes", "track"):
            rows, side, each = self._rows_of_marks(field, width)
            height = self._hint(field.text, width) + len(rows) * each
            values = {"about": marked(field.text), "rows": rows, "side": side, "each": each}
            yield self._panel("marks", field.title, width, height, field=field, **values)
        for field in self.sheet.drawn("clock"):
            picture, places = clock(len(field.marks), self.paper.templates.theme.accent)
            height = max(CLOCK, self._hint(field.text, width - CLOCK - BESIDE_CLOCK)) + UNDER_HINT
            values = {"about": marked(field.text), "picture": picture, "places": places}
            yield self._panel(
                "clock", field.title, width, height, field=field, side=CLOCK, **values
            )

    def _rows_of_marks(
        self, field: Field, width: float
    ) -> tuple[Sequence[Sequence[int]], float, float]:
        """The rows, the width of a mark, and the height of a row."""
        marks = field.marks
        if field.draw == "hearts":
            return parts.evenly(marks, int(width // HEART)), HEART, HEART
        if field.draw == "boxes":
            across = GROUP * int((width + GROUP_GAP) // (GROUP * MARK_BOX + GROUP_GAP))
            return parts.in_groups(marks, across), MARK_BOX, MARK_BOX + 2
        longest = max(self.small.width(str(number), "bold") for number in marks)
        rows = parts.evenly(marks, int(width // max(NARROWEST_STOP, longest + PADDING)))
        side = min(WIDEST_STOP, math.floor(100 * width / len(rows[0])) / 100)
        return rows, side, STOP_HEIGHT + self.small.line

    def states(self, width: float) -> Iterator[Panel]:
        ticks, placed = self.sheet.drawn("tick"), self.sheet.drawn("places")
        title = self.say("Status")  # only over the first
        for some in parts.in_groups(placed, MOST_LINES // 2):
            side, rows = self._labelled(some, width)
            height = sum(each for _, each in rows)
            yield self._panel("labelled", title, width, height, rows=rows, side=side)
            title = ""
        for some in parts.in_groups(ticks, 2 * MOST_LINES):
            height = self._rows_of_ticks([field.title for field in some], width) * LINE
            yield self._panel("ticks", title, width, height, fields=some)
            title = ""

    def inventory(self, slots: Slots, width: float) -> Iterator[Panel]:
        side = min(width * LABEL_SHARE, max(map(self.small.width, slots.labels)) + BOX_GAP)
        deep = math.ceil(slots.boxes / (width / 2 // TICK))  # rows of boxes for each slot
        beside = TICK * math.ceil(slots.boxes / deep) + 0.5 if deep else 0
        rows = []
        for label, held in zip(slots.labels, slots.held, strict=True):
            lines = self._lines_for(held.name, width - side - beside)
            lines = max(lines, self.small.lines((Span(label),), side - BOX_FRAME))
            height = max(lines * self.type.line, deep * TICK) + PADDING
            rows.append((label, held, max(LINE, height)))
        title, text = slots.title, slots.text
        values = {"inventory": slots.title, "side": side, "boxes": slots.boxes, "beside": beside}
        for some in parts.evenly(rows, MOST_LINES):
            height = self._hint(text, width) + sum(each for _, _, each in some)
            panel = self._panel(
                "slots", title, width, height, rows=some, about=marked(text), **values
            )
            yield replace(panel, depth=len(some))
            title, text = self.say("{title}, continued", title=slots.title), ""

    def grids(self, card: tuple[float, float]) -> list[Panel]:
        """Inventories side by side, as places for item cards. None if those would fill the page."""
        across = int(self.paper.width // card[0])
        shelves = parts.in_groups(self.sheet.inventories, across)
        panels = [self._grid(shelf, across, card) for shelf in shelves]
        height = sum(panel.height for panel in panels)
        return panels if height <= DEEPEST_GRID * self.paper.room else []

    def _grid(self, shelf: Sequence[Slots], across: int, card: tuple[float, float]) -> Panel:
        def columns(depth: int) -> list[int]:
            return [math.ceil(len(slots.labels) / depth) for slots in shelf]

        depth = next(n for n in count(1) if sum(columns(n)) <= across)
        counts = columns(depth)
        gap = min(GUTTER, (self.paper.width - sum(counts) * card[0]) / max(1, len(shelf) - 1))
        widths = [each * card[0] for each in counts]
        pairs = list(zip(shelf, widths, strict=True))
        headings = [Heading.of(Title(slots.title), width, self.type) for slots, width in pairs]
        top = max(heading.height for heading in headings)
        hint = max(self._hint(slots.text, width) for slots, width in pairs)
        places = [(slots, n, marked(slots.text)) for slots, n in zip(shelf, counts, strict=True)]
        values: dict[str, Any] = {
            "places": places,
            "card": card,
            "gap": gap,
            "top": top,
            "about": hint,
        }
        beside = self.paper.width - sum(widths) - gap * len(shelf)
        values["beside"] = beside if beside >= NARROWEST_NOTES else 0
        return self._panel("grid", "", self.paper.width, top + hint + depth * card[1], **values)

    def notes(self, width: float, height: float) -> Panel:
        """`height` includes its heading."""
        title = self.say("Notes")
        above = self._panel("notes", title, width, 0).height
        return self._panel("notes", title, width, height - above, field=self.say("Notes"))


def _boxes(field: Field) -> int:
    return 2 if field.draw == "current" else 1


def _shelved(fields: list[Field], most: int) -> list[list[Field]]:
    """In rows of about one length, each of at most so many boxes."""
    boxes = sum(map(_boxes, fields))
    across = math.ceil(boxes / math.ceil(boxes / most))
    shelves: list[list[Field]] = [[]]
    for field in fields:
        filled = sum(map(_boxes, shelves[-1]))
        if filled >= across or filled + _boxes(field) > most:
            shelves.append([])
        shelves[-1].append(field)
    return shelves
