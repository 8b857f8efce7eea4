"""The panels of a character sheet, each with its height. forms.html draws them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rulepress.language.markdown.passages import Span
from rulepress.publish.layout.drawings import svg
from rulepress.publish.layout.handouts.paper import Paper
from rulepress.publish.layout.handouts.sections import Heading, Panel
from rulepress.publish.layout.measured import parts
from rulepress.publish.layout.measured.titles import Title
from rulepress.publish.layout.measured.type import Type, marked
from rulepress.publish.layout.metrics import lines_of
from rulepress.publish.layout.pieces import SMALLEST_TYPE
from rulepress.publish.layout.sheets.contents import Field, Sheet, Slots

# In points. forms.css has the same.
LINE = 17.0  # to write on
BOX = 32.0  # the height of a box for a number
NARROWEST_BOX, WIDEST_BOX = 46.0, 80.0
TICK = 12.0  # with the gap after it
MARKS = {"hearts": 25.0, "boxes": 13.0, "track": 15.0}  # the width of each
GROUP, GROUP_GAP = 5, 3.0
CLOCK = 56.0
PORTRAIT, SHORTEST_PORTRAIT = 130.0, 96.0
NARROWEST_NOTES = 90.0
MOST_LINES = 20  # in one panel; a longer inventory is in several
DEEPEST_GRID = 0.56  # of the page


class Panels:
    def __init__(self, sheet: Sheet, paper: Paper, type: Type) -> None:
        self.sheet, self.paper, self.type, self.say = sheet, paper, type, paper.game.say
        self.small = type.at(max(SMALLEST_TYPE, round(type.size * 0.85, 1)))

    def _panel(self, macro: str, title: str, width: float, inside: float, **values: Any) -> Panel:
        heading = Heading.of(Title(title), width, self.type) if title else None
        return Panel(macro, heading, inside, self.type, values | {"small": self.small.size})

    def _hint(self, text: str, width: float) -> float:
        if not text:
            return 0
        return self.small.lines(marked(text), width, "italic") * self.small.line + 2

    def _lines_for(self, value: str, width: float) -> int:
        return self.type.lines((Span(value),), width - 6)

    def _rows_of_ticks(self, options: Sequence[str], width: float) -> int:
        widths = (self.type.width(option) + TICK + self.type.size for option in options)
        return lines_of(widths, width - 1, 0)

    def top(self) -> list[Panel]:
        """The name and the numbers. A portrait stands beside both, unless it would crowd them."""
        width, picture = self.paper.width, self.sheet.about.picture
        numbers = list(self._numbers(width))
        if not picture:
            return [self._identity(width), *numbers]
        identity = self._identity(width - PORTRAIT - 12)
        beside = list(self._numbers(width - PORTRAIT - 12))
        if len(beside) > len(numbers):
            beside = []
        below = sum(panel.height for panel in beside)
        tallest = min(max(identity.inside + below, SHORTEST_PORTRAIT), PORTRAIT * 1.4)
        placed = self.paper.templates.writer.pictures.within(picture, PORTRAIT, tallest)
        inside = max(identity.inside, placed.height - below)
        identity = replace(identity, inside=inside, values=identity.values | {"picture": placed})
        return [identity, *(beside or numbers)]

    def _identity(self, width: float) -> Panel:
        """The name, and all else that is written in words."""
        sheet, type = self.sheet, self.type
        side, rows = self._labelled(sheet.drawn("line", "options"), width)
        words = parts.about(sheet.about, width, type) + parts.facts(sheet.about.facts, width, type)
        height = sum(each for _, each in rows) + parts.height_of(words) + (4 if words else 0)
        values = {"rows": rows, "side": side, "about": words, "picture": None, "across": width}
        return self._panel("identity", "", width, height, **values)

    def _labelled(
        self, fields: list[Field], width: float
    ) -> tuple[float, list[tuple[Field, float]]]:
        """The width of the labels, and each field with its height."""
        type = self.type
        side = min(width / 3, max((type.width(f.title, "bold") for f in fields), default=0) + 8)
        rows = []
        for field in fields:
            lines = type.lines((Span(field.title),), side - 7, "bold")
            if field.options:
                height = max(lines, self._rows_of_ticks(field.options, width - side)) * LINE
            else:
                lines = max(lines, self._lines_for(field.value, width - side))
                height = LINE + 3 + (lines - 1) * type.line
            rows.append((field, height))
        return side, rows

    def _numbers(self, width: float) -> Iterator[Panel]:
        """In even rows of boxes. A current value and its maximum take two."""
        fields, type = self.sheet.drawn("number", "current"), self.type
        if not fields:
            return
        needs = [
            type.longest_word((Span(field.title),), "bold") / _boxes(field) for field in fields
        ]
        needs += [1.5 * type.width(text, "bold") for f in fields for text in (f.value, f.most)]
        most = max(2, int(width // max(NARROWEST_BOX, max(needs) + 14)))
        count = sum(map(_boxes, fields))
        across = math.ceil(count / math.ceil(count / most))
        shelves: list[list[Field]] = [[]]
        for field in fields:
            filled = sum(map(_boxes, shelves[-1]))
            if filled >= across or filled + _boxes(field) > most:
                shelves.append([])
            shelves[-1].append(field)
        widest = max(sum(map(_boxes, shelf)) for shelf in shelves)
        box = min(width / widest, max(WIDEST_BOX, max(needs) + 14))
        for shelf in shelves:
            lines = max(type.lines((Span(f.title),), box * _boxes(f) - 7, "bold") for f in shelf)
            under = max(self._lines_under(field, box - 5) for field in shelf)
            top = lines * type.line + 3
            height = top + BOX + under * self.small.line + 1
            yield self._panel("numbers", "", width, height, fields=shelf, box=box, top=top)

    def _lines_under(self, field: Field, box: float) -> int:
        lines = self.small.lines((Span(field.note),), box * _boxes(field)) if field.note else 0
        return lines + (field.draw == "current")

    def tracks(self, width: float) -> Iterator[Panel]:
        for field in self.sheet.drawn(*MARKS):
            side, is_grouped = MARKS[field.draw], field.draw == "boxes"
            if field.draw == "track":
                longest = max(self.small.width(str(n), "bold") for n in field.marks)
                side = max(side, longest + 4)
            across = int(width // side)
            if is_grouped:
                across = GROUP * int((width + GROUP_GAP) // (GROUP * side + GROUP_GAP))
            count = math.ceil(len(field.marks) / across)
            if not is_grouped:
                across = math.ceil(len(field.marks) / count)
            if field.draw == "track":
                side = min(22, math.floor(100 * width / across) / 100)
            rows = [field.marks[at : at + across] for at in range(0, len(field.marks), across)]
            each = {"hearts": side, "boxes": side + 2, "track": 16 + self.small.line}[field.draw]
            height = self._hint(field.text, width) + len(rows) * each
            values = {"field": field, "rows": rows, "side": side, "each": each}
            yield self._panel("marks", field.title, width, height, **values)
        yield from self._clocks(width)

    def _clocks(self, width: float) -> Iterator[Panel]:
        colour = "#000" if self.paper.game.printing.ink_saving else self.paper.game.theme.accent
        for field in self.sheet.drawn("clock"):
            picture, places = _clock(len(field.marks), colour)
            height = max(CLOCK, self._hint(field.text, width - CLOCK - 8)) + 2
            values = {"field": field, "picture": picture, "places": places, "side": CLOCK}
            yield self._panel("clock", field.title, width, height, **values)

    def states(self, width: float) -> Iterator[Panel]:
        ticks, placed = self.sheet.drawn("tick"), self.sheet.drawn("places")
        for start in range(0, len(placed), MOST_LINES // 2):
            side, rows = self._labelled(placed[start : start + MOST_LINES // 2], width)
            height = sum(each for _, each in rows)
            title = "" if start else self.say("Status")
            yield self._panel("labelled", title, width, height, rows=rows, side=side)
        for start in range(0, len(ticks), 2 * MOST_LINES):
            some = ticks[start : start + 2 * MOST_LINES]
            height = self._rows_of_ticks([field.title for field in some], width) * LINE
            title = "" if start or placed else self.say("Status")
            yield self._panel("ticks", title, width, height, fields=some)

    def inventory(self, slots: Slots, width: float) -> Iterator[Panel]:
        side = min(width / 3, max(self.small.width(label) for label in slots.labels) + 5)
        deep = math.ceil(slots.boxes / (width / 2 // TICK))  # rows of boxes for each slot
        beside = TICK * math.ceil(slots.boxes / deep) + 0.5 if deep else 0
        room = width - side - beside
        rows = []
        for label, held in zip(slots.labels, slots.held, strict=True):
            lines = self._lines_for(held.name, room)
            lines = max(lines, self.small.lines((Span(label),), side - 2))
            rows.append((label, held, max(LINE, lines * self.type.line + 4, deep * TICK + 4)))
        size = math.ceil(len(rows) / math.ceil(len(rows) / MOST_LINES))
        for start in range(0, len(rows), size):
            some, text = rows[start : start + size], "" if start else slots.text
            title = self.say("{title}, continued", title=slots.title) if start else slots.title
            height = self._hint(text, width) + sum(each for _, _, each in some)
            values: dict[str, Any] = {"inventory": slots.title, "rows": some, "about": text}
            values |= {"boxes": slots.boxes, "beside": beside}
            panel = self._panel("slots", title, width, height, side=side, **values)
            yield replace(panel, depth=len(some))

    def grids(self, card: tuple[float, float]) -> list[Panel]:
        """Inventories side by side, as places for item cards. None if those would fill the page."""
        across = int(self.paper.width // card[0])
        shelves: list[list[Slots]] = [[]]
        for slots in self.sheet.inventories:
            if len(shelves[-1]) == across:
                shelves.append([])
            shelves[-1].append(slots)
        panels = [self._grid(shelf, across, card) for shelf in shelves if shelf]
        height = sum(panel.height for panel in panels)
        return panels if height <= DEEPEST_GRID * self.paper.room else []

    def _grid(self, shelf: list[Slots], across: int, card: tuple[float, float]) -> Panel:
        def columns(depth: int) -> list[int]:
            return [math.ceil(len(slots.labels) / depth) for slots in shelf]

        depth = next(n for n in range(1, 1000) if sum(columns(n)) <= across)
        counts = columns(depth)
        gap = min(14, (self.paper.width - sum(counts) * card[0]) / max(1, len(shelf) - 1))
        widths = [count * card[0] for count in counts]
        pairs = list(zip(shelf, widths, strict=True))
        headings = [Heading.of(Title(slots.title), width, self.type) for slots, width in pairs]
        top = max(heading.height for heading in headings)
        hint = max(self._hint(slots.text, width) for slots, width in pairs)
        places = list(zip(shelf, counts, strict=True))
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


def _clock(segments: int, colour: str) -> tuple[str, list[tuple[float, float]]]:
    """Its picture, and the middle of each segment as a share of its side."""

    def at(turns: float, radius: float) -> tuple[float, float]:
        angle = 2 * math.pi * turns
        return round(50 + radius * math.sin(angle), 1), round(50 - radius * math.cos(angle), 1)

    spokes = "".join("M50 50L{} {}".format(*at(n / segments, 48)) for n in range(segments))
    body = f'<circle cx="50" cy="50" r="48" stroke-width="3"/><path d="{spokes}"/>'
    picture = svg(f'<g fill="none" stroke="{colour}" stroke-width="1.4">{body}</g>')
    return picture, [at((n + 0.5) / segments, 33) for n in range(segments)]
