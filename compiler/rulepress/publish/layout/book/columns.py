"""Sets part of the ribbon on one page, as bands of columns, one under another."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.publish.layout.book.page import Page
from rulepress.publish.layout.book.ribbon import UNDER_TITLE, Part, Ribbon, Room, Span
from rulepress.publish.layout.book.strips import Cut

# How many points of depth it is worth to avoid each kind of cut between two columns.
HARM = {Cut.FREE: 0, Cut.LINES: 10, Cut.ROWS: 42, Cut.WHOLE: 130}
MOST_STRETCH = 11.0  # points added to any one gap, to bring a column to its foot


class Hole(NamedTuple):
    """What a picture in a corner takes from the text. Left and right are within the measure."""

    left: float
    right: float
    top: float = 0
    bottom: float = 0


class Placed(NamedTuple):
    part: Part
    x: float  # from the top left of the text
    y: float
    columns: int = 1
    again: bool = False  # a repeated heading
    scale: float = 1


class Band(NamedTuple):
    rooms: list[Room]
    spans: list[Span]
    bottom: float
    harm: float

    @property
    def first(self) -> int:
        return self.spans[0][0]


class Setter:
    def __init__(self, ribbon: Ribbon, page: Page, depth: float, hole: Hole | None = None) -> None:
        self.ribbon, self.page, self.depth, self.hole = ribbon, page, depth, hole

    def _x(self, column: int, count: int) -> float:
        return column * (self.page.column(count) + self.page.gutter)

    def _rooms(self, count: int, top: float) -> list[Room]:
        rooms, hole = [(top, self.depth)] * count, self.hole
        for at in range(count) if hole else ():
            left = self._x(at, count)
            if hole and left < hole.right and hole.left < left + self.page.column(count):
                rooms[at] = max(top, hole.top), self.depth - hole.bottom
        return rooms

    def _start(self, first: int) -> float:
        title = self.ribbon.titles[first]
        return self._rooms(1, 0)[0][0] + title.depth + UNDER_TITLE if title else 0

    def reach(self, first: int, end: int, worst: Cut) -> int:
        """How far the page can get, with no worse cuts between its columns."""
        ribbon, at, y = self.ribbon, first, self._start(first)
        while at < end:
            stop = min(end, ribbon.band_ends[at])
            top = y + ribbon.gap(at) if at > first else y
            if not (band := self._band(at, stop, top, worst)):
                galley = ribbon.galleys[at]
                rooms = self._rooms(galley.columns, top)
                return ribbon.pour(at, stop, rooms, Cut.STUB if galley.folded else worst)[-1][1]
            at, y = stop, band.bottom
        return end

    def bands(self, first: int, end: int, worst: Cut) -> list[Band] | None:
        ribbon, at, y = self.ribbon, first, self._start(first)
        found = []
        while at < end:
            stop = min(end, ribbon.band_ends[at])
            top = y + ribbon.gap(at) if at > first else y
            if not (band := self._band(at, stop, top, worst)):
                return None
            found.append(band)
            at, y = stop, band.bottom
        return found

    def _band(self, first: int, end: int, top: float, worst: Cut) -> Band | None:
        ribbon, galley = self.ribbon, self.ribbon.galleys[first]
        rooms = self._rooms(galley.columns, top)
        ways = {cut: harm for cut, harm in HARM.items() if cut <= worst}
        if galley.folded or galley.columns == 1 or worst > Cut.WHOLE:
            ways = {max(worst, Cut.STUB): 0}
        best = None
        for cut, harm in ways.items():
            if spans := ribbon.level(first, end, rooms, cut):
                used = zip(rooms, spans, strict=True)
                bottom = max(
                    room[0] + ribbon.depth(span) for room, span in used if span[0] < span[1]
                )
                if best and best.spans[1][0] == best.spans[1][1] and cut == Cut.ROWS:
                    harm //= 3  # rather that than an empty column
                if not best or bottom + harm < best.bottom + best.harm:
                    best = Band(rooms, spans, bottom, harm)
        return best

    def filled(self, bands: list[Band]) -> float:
        """The depth that the page's words would have if its columns were even."""
        return sum(sum(map(self.ribbon.depth, band.spans)) / len(band.spans) for band in bands)

    def placed(self, bands: list[Band], to_the_foot: bool) -> Iterator[Placed]:
        """Spare room goes between sections and tables, so that columns end level."""
        ribbon, first = self.ribbon, bands[0].first
        if title := ribbon.titles[first]:
            yield Placed(title, 0, self._rooms(1, 0)[0][0], again=True)
        joints = [self._joints(band) for band in bands]
        foot = min(bottom for band in bands for _, bottom in band.rooms)
        count = sum(joints) + sum(self._loose(band.first) for band in bands[1:])
        spare = max(0, foot - bands[-1].bottom) if to_the_foot else 0
        stretch, shift = min(MOST_STRETCH, spare / max(1, count)), 0.0
        for band, inside in zip(bands, joints, strict=True):
            if band is not bands[0] and self._loose(band.first):
                shift += stretch
            for column, ((top, room), span) in enumerate(zip(band.rooms, band.spans, strict=True)):
                bottom = min(room, band.bottom + shift + stretch * inside)
                yield from self._column(span, column, len(band.spans), top + shift, bottom)
            shift += stretch * inside

    def _loose(self, at: int) -> bool:
        """Whether the gap over this slug may grow."""
        ribbon = self.ribbon
        return ribbon.galleys[at].loose and ribbon.cuts[at - 1] == Cut.FREE

    def _joints(self, band: Band) -> int:
        columns = (self.ribbon.parts(span)[1:] for span in band.spans if span[0] < span[1])
        return min(sum(self._loose(at) for _, at in parts) for parts in columns)

    def _column(self, span: Span, at: int, count: int, y: float, bottom: float) -> Iterator[Placed]:
        ribbon, x = self.ribbon, self._x(at, count)
        parts = ribbon.parts(span)
        joints = sum(self._loose(place) for _, place in parts[1:])
        stretch = (bottom - y - ribbon.depth(span)) / max(1, joints)
        stretch = max(0, stretch) if stretch <= MOST_STRETCH * 1.5 else 0
        for part, place in parts:
            if place > span[0]:
                y += ribbon.gap(place) + (stretch if self._loose(place) else 0)
            elif head := ribbon.heads[place]:
                yield Placed(head, x, y, count, again=True)
                y += head.depth
            yield Placed(part, x, y, count)
            y += part.depth
