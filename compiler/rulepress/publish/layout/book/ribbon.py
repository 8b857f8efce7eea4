"""All the book's slugs, end to end, and how they pour into columns."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from rulepress.publish.layout.book.galleys import Art, Galley
from rulepress.publish.layout.book.strips import FIRST_ROWS, LAST_ROWS, Cut, Strip

UNDER_TITLE = 3.0  # points, where a table's title is repeated
FITS_A_PAGE = 0.97
_JOINED = re.compile(b"[%c-%c]+.?" % (Cut.ROWS, Cut.NEVER))  # of cuts: slugs that belong together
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
    strips: tuple[Strip, ...]

    def __hash__(self) -> int:
        return hash(self.strips)  # which is quick, as each is known by its identity


class Ribbon:
    def __init__(self, proofs: Iterable[Proof], depth: float) -> None:
        # Each of these has an item for every slug.
        self.galleys: list[Galley] = []
        self.places: list[tuple[Strip, int]] = []  # its strip, and where that starts
        self.tops: list[float] = []
        self.bottoms: list[float] = []
        self.cuts = bytearray()  # under each
        self.opens: list[str] = []
        self.heads: list[Part | None] = []  # what is repeated over it at the top of a column
        self.titles: list[Part | None] = []  # and at the top of a page
        self.band_ends: list[int] = []

        self.art: list[tuple[int, Art]] = []  # each picture, and the slug that it follows
        self.length = 0.0  # if each band's columns stood side by side
        self._proofs: list[Proof] = []
        self._starts = [0]  # of each proof
        self._least = [0.0]  # the depth of page that all those before it must take
        self._margin = 0.0
        self._title: Part | None = None
        for _, band in groupby(proofs, lambda proof: (proof.galley.chapter, proof.galley.band)):
            first = len(self.tops)
            for proof in band:
                self._add_proof(proof)
            self.band_ends += [len(self.tops)] * (len(self.tops) - first)
        self._free_what_cannot_fit(depth)
        self._keep_folds_deep()

    def __len__(self) -> int:
        return len(self.tops)

    def _add_proof(self, proof: Proof) -> None:
        galley, strips = proof
        solid = 0.0
        for strip in strips:
            self._add(galley, strip, galley.continues or strip is not strips[0])
            solid += strip.solid
            self.length += (strip.slugs[-1].bottom - strip.area[1]) / galley.columns
        self._proofs.append(proof)
        for art in galley.art:
            self.art.append((len(self) - 1, art))
        self._starts.append(len(self.tops))
        self._least.append(self._least[-1] + solid / galley.columns)

    def _add(self, galley: Galley, strip: Strip, continues: bool) -> None:
        slugs, start, count = strip.slugs, len(self.tops), len(strip.slugs)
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
        self.galleys += [galley] * count
        self.places += [(strip, start)] * count
        self.titles += [title] * count
        tops, bottoms, cuts, opens, heads, *_ = strip.by_field
        self.tops += [top + shift for top in tops]
        self.bottoms += [bottom + shift for bottom in bottoms]
        self.cuts.extend(cuts)
        self.opens += opens
        parts = {at: head if at < 0 else Part(strip, at, at + 1) for at in set(heads)}
        self.heads += map(parts.get, heads)
        if not continues:
            self.titles[start], self.opens[start] = None, galley.opens or slugs[0].opens
        if galley.leads:
            self.cuts[-1] = Cut.NEVER
        self._margin = strip.after

    def within_reach(self, first: int, depth: float) -> tuple[int, Hashable]:
        """How far a page so deep could look from this slug, and all that it would see."""
        start = bisect_right(self._starts, first) - 1
        too_many = bisect_right(self._least, self._least[start + 1] + depth)
        end = min(too_many + 1, len(self._proofs))
        last = self._starts[end]
        return last, (
            first - self._starts[start],
            tuple(self._proofs[start:end]),
            bytes(self.cuts[first:last]),
            self.heads[first],
            self.titles[first],
            last == len(self),
        )

    def _free_what_cannot_fit(self, depth: float) -> None:
        """What is too long for any page may as well start where it comes."""
        room = depth * FITS_A_PAGE
        for start, end in [joined.span() for joined in _JOINED.finditer(self.cuts)]:
            if (height := self.bottoms[end - 1] - self.tops[start]) > room:
                fits = height / self.galleys[end - 1].columns < room
                for at in range(start, end - 1):
                    if self.cuts[at] in (Cut.ROWS, Cut.WHOLE):
                        self.cuts[at] = Cut.ROWS if fits else Cut.LINES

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
            strip, start = self.places[at]
            first = at - start
            count = min(end - at, len(strip.slugs) - first)
            found.append((Part(strip, first, first + count), at))
            at += count
        return found
