"""All the book's slugs, end to end, and how they pour into columns."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rulepress.publish.layout.book.galleys import Art, Galley
from rulepress.publish.layout.book.strips import FIRST_ROWS, LAST_ROWS, Cut, Strip

UNDER_TITLE = 3.0  # points, where a table's title is repeated
FITS_A_PAGE = 0.97
Room = tuple[float, float]  # a column's top and bottom
Span = tuple[int, int]  # slugs of the ribbon, from the first up to the last


class Part(NamedTuple):
    """Some slugs of one strip."""

    strip: Strip
    first: int
    end: int

    @property
    def depth(self) -> float:
        return self.strip.slugs[self.end - 1].bottom - self.strip.slugs[self.first].top


class Proof(NamedTuple):
    """A galley as it was laid out: one strip, unless a stylesheet broke it."""

    galley: Galley
    strips: Sequence[Strip]

    @property
    def depth(self) -> float:
        return sum(strip.slugs[-1].bottom - strip.area[1] for strip in self.strips)


class Ribbon:
    """Each list has an item for every slug."""

    def __init__(self, galleys: Iterable[Proof], depth: float) -> None:
        self.galleys: list[Galley] = []
        self.places: list[tuple[Strip, int]] = []
        self.tops: list[float] = []
        self.bottoms: list[float] = []
        self.cuts: list[int] = []  # under each
        self.opens: list[str] = []
        self.heads: list[Part | None] = []  # what is repeated over it at the top of a column
        self.titles: list[Part | None] = []  # and at the top of a page
        self.art: list[tuple[int, Art]] = []  # each picture, and the slug that it follows
        self._margin = 0.0
        self._title: Part | None = None
        for galley, strips in galleys:
            for strip in strips:
                self._add(galley, strip, galley.continues or strip is not strips[0])
            self.art += [(len(self) - 1, art) for art in galley.art]
        self.band_ends = self._band_ends()
        self._free_what_cannot_fit(depth)
        self._keep_folds_deep()

    def __len__(self) -> int:
        return len(self.places)

    def _add(self, galley: Galley, strip: Strip, continues: bool) -> None:
        slugs, start = strip.slugs, len(self)
        gap = max(self._margin, slugs[0].top - strip.area[1])
        head = title = None
        if galley.continues:  # more rows of the table above
            gap = gap if self.galleys[-1].band != galley.band else 0
            head, title = self.heads[-1], self._title
            self.cuts[-1] = max(self.cuts[-1], Cut.ROWS)
        elif galley.titled:
            title = Part(strip, 0, 1)
        self._title = title
        shift = (self.bottoms[-1] if start else 0) + gap - slugs[0].top
        self.galleys += [galley] * len(slugs)
        self.places += [(strip, at) for at in range(len(slugs))]
        self.tops += [slug.top + shift for slug in slugs]
        self.bottoms += [slug.bottom + shift for slug in slugs]
        self.cuts += [slug.cut for slug in slugs]
        self.opens += [slug.opens for slug in slugs]
        self.heads += [head if s.head < 0 else Part(strip, s.head, s.head + 1) for s in slugs]
        self.titles += [title] * len(slugs)
        if not continues:
            self.titles[start], self.opens[start] = None, galley.opens or slugs[0].opens
        if galley.leads:
            self.cuts[-1] = Cut.NEVER
        self._margin = strip.after

    def _band_ends(self) -> list[int]:
        ends = [len(self)] * len(self)
        for at in reversed(range(len(self) - 1)):
            above, below = self.galleys[at : at + 2]
            same = above.band == below.band and above.chapter == below.chapter
            ends[at] = ends[at + 1] if same else at + 1
        return ends

    def _free_what_cannot_fit(self, depth: float) -> None:
        """What is too long for any page may as well start where it comes."""
        start = 0
        for end, cut in enumerate(self.cuts, 1):
            if cut < Cut.ROWS or end == len(self):
                height = self.bottoms[end - 1] - self.tops[start]
                if height > depth * FITS_A_PAGE:
                    fits = height / self.galleys[end - 1].columns < depth * FITS_A_PAGE
                    for at in range(start, end - 1):
                        if self.cuts[at] in (Cut.ROWS, Cut.WHOLE):
                            self.cuts[at] = Cut.ROWS if fits else Cut.LINES
                start = end

    def _keep_folds_deep(self) -> None:
        """A folded table needs a few rows in every column, on each side of a page's end."""
        for end in set(self.band_ends):
            if (galley := self.galleys[end - 1]).folded:
                first = bisect_left(self.band_ends, end)
                head, tail = first + FIRST_ROWS * galley.columns, end - LAST_ROWS * galley.columns
                for at in (*range(first, min(head, end) - 1), *range(max(first, tail), end - 1)):
                    self.cuts[at] = max(self.cuts[at], Cut.STUB)

    def gap(self, at: int) -> float:
        """The space over a slug, unless it is at the top of a column."""
        return self.tops[at] - self.bottoms[at - 1] if at else 0

    def depth(self, span: Span) -> float:
        first, end = span
        if first == end:
            return 0
        head = self.heads[first]
        return self.bottoms[end - 1] - self.tops[first] + (head.depth if head else 0)

    def pour(self, first: int, end: int, rooms: Sequence[Room], worst: int) -> list[Span]:
        """Fills each column in turn. The last one may end at any cut."""
        spans = []
        for number, (top, bottom) in enumerate(rooms, 1):
            stop = first
            if first < end:
                head = self.heads[first]
                limit = self.tops[first] + bottom - top - (head.depth if head else 0)
                stop = bisect_right(self.bottoms, limit + 0.01, first, end)
            if len(rooms) > 1 and "column" in self.opens[first + 1 : stop + 1]:
                stop = self.opens.index("column", first + 1)
            elif number < len(rooms):
                while first < stop < end and self.cuts[stop - 1] > worst:
                    stop -= 1
            spans.append((first, stop))
            first = stop
        return spans

    def level(self, first: int, end: int, rooms: Sequence[Room], worst: int) -> list[Span] | None:
        """Columns as near to one depth as can be. None if they cannot hold it all."""
        best = self.pour(first, end, rooms, worst)
        if best[-1][1] < end:
            return None
        top = min(top for top, _ in rooms)
        low = top + self.depth((first, end)) / len(rooms) * 0.8
        high = max(top + self.depth(span) for (top, _), span in zip(rooms, best, strict=True))
        while len(rooms) > 1 and high - low > 2:
            middle = (low + high) / 2
            spans = self.pour(first, end, [(a, min(b, middle)) for a, b in rooms], worst)
            if spans[-1][1] == end:
                best, high = spans, middle
            else:
                low = middle
        return best

    def parts(self, span: Span) -> list[tuple[Part, int]]:
        """A column's slugs, strip by strip, each with its place in the ribbon."""
        found = []
        at, end = span
        while at < end:
            strip, first = self.places[at]
            count = min(end - at, len(strip.slugs) - first)
            found.append((Part(strip, first, first + count), at))
            at += count
        return found
