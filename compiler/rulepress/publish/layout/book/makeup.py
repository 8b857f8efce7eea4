"""Makes up the pages: where each one ends, and where pictures and chapters go."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulepress.publish.layout.book.columns import Band, Hole, Placed, Setter
from rulepress.publish.layout.book.galleys import Art
from rulepress.publish.layout.book.page import Page
from rulepress.publish.layout.book.ribbon import Ribbon
from rulepress.publish.layout.book.strips import Cut
from rulepress.publish.remembered import Remembered

# What each kind of cut at the foot of a page is as bad as, in empty parts of that page.
HARM = {Cut.FREE: 0, Cut.LINES: 0.025, Cut.ROWS: 0.45, Cut.WHOLE: 0.5, Cut.STUB: 1.5, Cut.NEVER: 3}
SHORT_PAGE = 0.25  # and so for a page that ends in its top two thirds
MOST_SHORT = 0.02  # of the pages
FEW_PAGES = 6  # a shorter book keeps all its tables whole
LEAST_FILLED = 0.22
FULL = 0.93  # a page that is so full, with no harm done, is not worth bettering
SQUEEZES = (0.985, 0.97, 0.955, 0.94)  # a page shrinks this far rather than leave a few lines over
SMALLER_ART = (1, 0.9, 0.8, 0.7, 0.6, 0.5)  # a picture shrinks rather than push a few lines over
SUNKEN_ART = (1, 0.88, 0.76)  # one from edge to edge cannot, so this much of it stays on the page
SHALLOWER = (0.92, 0.85, 0.78)  # and so many pages before it give up some lines to a short one
MOST_REMADE = 5
FURTHEST = 1.25  # no page holds so many times its depth, however it is squeezed
CLEAR_OF_ART = 8.0  # points


class Leaf(NamedTuple):
    """One made-up page."""

    chapter: int
    placed: tuple[Placed, ...] = ()
    bottom: float = 0  # of its text, from the top of the text
    scale: float = 1
    art: Art | None = None
    art_scale: float = 1
    span: tuple[int, int] = (0, 0)


class _Choice(NamedTuple):
    cost: float
    end: int
    bands: list[Band]


def _bottom(placed: Iterable[Placed]) -> float:
    return max(each.y + each.part.depth * each.scale for each in placed)


class MakeUp:
    def __init__(self, ribbon: Ribbon, page: Page, first_number: int, remember: Remembered) -> None:
        self.page, self.first_number, self.remember = page, first_number, remember
        self.ribbon = ribbon
        self.short = page.height * 2 / 3 - page.top + 6
        self.leaves: list[Leaf] = []
        pages = ribbon.length / page.depth
        self._is_brief, self._allowed = pages < FEW_PAGES, max(1, int(pages * MOST_SHORT))
        self._short_pages = 0
        self.waiting = list(ribbon.art)
        self.stops = [at for at, opens in enumerate(ribbon.opens) if opens and opens != "column"]
        self.stops.append(len(ribbon))

    def pages(self) -> list[Leaf]:
        ribbon, at = self.ribbon, 0
        while at < len(ribbon) or self.waiting:
            number = self.first_number + len(self.leaves)
            chapter = ribbon.galleys[min(at, len(ribbon) - 1)].chapter
            art = self.waiting[0][1] if self.waiting and self.waiting[0][0] < at else None
            if art and (art.side == "page" or at == len(ribbon)):
                self._add(Leaf(chapter, art=self.waiting.pop(0)[1], span=(at, at)))
            elif ribbon.opens[at] == "left" and number % 2:
                self._add(Leaf(chapter, span=(at, at)))
            else:
                self._add(self._with_art(at, number))
                self._even_out()
                at = self.leaves[-1].span[1]
        return self.leaves

    def _is_short(self, leaf: Leaf) -> bool:
        return leaf.bottom < self.short and not leaf.art

    def _add(self, *leaves: Leaf, in_place_of: int = 0) -> None:
        kept = len(self.leaves) - in_place_of
        self._short_pages -= sum(map(self._is_short, self.leaves[kept:]))
        self._short_pages += sum(map(self._is_short, leaves))
        self.leaves[kept:] = leaves

    def _with_art(self, first: int, number: int) -> Leaf:
        leaf = self._leaf(first, self.page.depth)
        if not self.waiting or self.waiting[0][0] >= leaf.span[1]:
            return leaf
        at, art = self.waiting[0]
        if art.side == "page":
            return leaf
        ends_chapter = leaf.span[1] in self.stops
        sizes = SUNKEN_ART if self.page.is_spanned(art.width) else SMALLER_ART
        for scale in (*sizes, 1) if ends_chapter else (1,):
            beside = self._leaf(first, self.page.depth, self._hole(art, scale, number))
            if beside.span[1] >= leaf.span[1]:
                break
        if ends_chapter and first < beside.span[1] <= at:
            return beside  # it goes on the next page, with the last lines of its chapter
        if beside.span[1] == first:  # nothing fits beside it, so it waits, or has a page alone
            if at >= first:
                return leaf
            beside = Leaf(leaf.chapter, span=(first, first))
        return beside._replace(art=self.waiting.pop(0)[1], art_scale=scale)

    def _hole(self, art: Art, scale: float, number: int) -> Hole:
        page = self.page
        width = art.width * (1 if page.is_spanned(art.width) else scale) + CLEAR_OF_ART
        height = art.height * scale + CLEAR_OF_ART - 0.1
        left = (0 if art.side.endswith("left") else page.width - width) - page.left(number)
        if art.side.startswith("top"):
            return Hole(left, left + width, top=max(0, height - page.top))
        return Hole(left, left + width, bottom=max(0, height - page.bottom))

    def _leaf(self, first: int, depth: float, hole: Hole | None = None) -> Leaf:
        """A page is made up again only if something that it could see has changed."""
        last, seen = self.ribbon.within_reach(first, self.page.depth * FURTHEST)
        whole_pages = tuple(at - first for at in self._whole_pages() if at < last)
        key = seen, depth, hole, whole_pages, self._may_be_short()
        leaf = self.remember(key, lambda: self._new_leaf(first, depth, hole))
        start, end = leaf.span
        return leaf if start == first else leaf._replace(span=(first, first + end - start))

    def _whole_pages(self) -> list[int]:
        """Where the next few pictures come that have a page to themselves."""
        return [at for at, art in self.waiting[:3] if art.side == "page"]

    def _new_leaf(self, first: int, depth: float, hole: Hole | None) -> Leaf:
        ribbon, setter = self.ribbon, Setter(self.ribbon, self.page, depth, hole)
        stop = self._stop(setter, first)
        choice, scale = self._best(setter, first, stop), 1.0
        next_stop = self.stops[bisect_left(self.stops, choice.end)]
        if depth == self.page.depth and choice.end < next_stop:
            for goal in self._goals(choice, next_stop):
                if squeezed := self._squeezed(first, goal, hole):
                    scale, setter, choice = squeezed
                    break
        if not choice.bands and not hole and depth == self.page.depth:
            return self._by_itself(first)
        if not choice.bands:
            return Leaf(ribbon.galleys[first].chapter, span=(first, first))
        bottom = choice.bands[-1].bottom
        runs_on = choice.end not in self.stops or not self.short < bottom < depth * 0.85
        runs_on = runs_on and choice.end < len(ribbon) and not ribbon.galleys[choice.end].elastic
        placed = list(setter.placed(choice.bands, to_the_foot=runs_on))
        end = choice.end if hole else self._with_picture(placed, choice.end, stop, setter.depth)
        chapter = ribbon.galleys[end - 1].chapter
        return Leaf(chapter, tuple(placed), _bottom(placed) * scale, scale, span=(first, end))

    def _by_itself(self, at: int) -> Leaf:
        """A slug that leaves no room for the headings that would be repeated over it."""
        ((part, _),) = self.ribbon.parts((at, at + 1))
        galley = self.ribbon.galleys[at]
        placed = (Placed(part, 0, 0, galley.columns),)
        return Leaf(galley.chapter, placed, part.depth, span=(at, at + 1))

    def _with_picture(self, placed: list[Placed], end: int, stop: int, depth: float) -> int:
        """A picture that comes next shrinks into the room left. One that ends a chapter sinks."""
        ribbon, spare = self.ribbon, depth - _bottom(placed)
        if end < stop and ribbon.galleys[end].elastic:
            ((part, _),) = ribbon.parts((end, end + 1))
            scale = min(1, (spare - ribbon.gap(end)) / part.depth)
            if scale >= SMALLER_ART[-1]:
                left = self.page.measure * (1 - scale) / 2
                placed.append(Placed(part, left, depth - part.depth * scale, scale=scale))
                return end + 1
        elif ribbon.galleys[end - 1].elastic and end in self.stops and spare < depth / 4:
            placed[-1] = placed[-1]._replace(y=placed[-1].y + spare)
        return end

    def _stop(self, setter: Setter, first: int) -> int:
        """The next chapter starts a page, unless this one would be short or it fits in whole."""
        for at in range(bisect_right(self.stops, first), len(self.stops) - 1):
            stop, after = self.stops[at : at + 2]
            bands = self.ribbon.opens[stop] == "chapter" and setter.bands(first, stop, Cut.ROWS)
            if not bands or any(at < stop for at in self._whole_pages()):
                return stop
            is_short = _bottom(setter.placed(bands, to_the_foot=True)) < self.short
            if not is_short and not setter.bands(first, after, Cut.ROWS):
                return stop
        return self.stops[-1]

    def _goals(self, choice: _Choice, next_stop: int) -> Iterator[int]:
        """What is worth squeezing a page for: a chapter's end, or a table's that it would spoil."""
        ribbon = self.ribbon
        if ribbon.depth((choice.end, next_stop)) < self.page.depth:
            yield next_stop
        spoilt = ribbon.cuts[choice.end - 1] >= Cut.ROWS
        if spoilt or not choice.bands or choice.bands[-1].bottom < self.page.depth * 0.8:
            ends = range(choice.end + 1, next_stop + 1)
            yield next(at for at in ends if ribbon.cuts[at - 1] < Cut.ROWS or at == next_stop)

    def _squeezed(
        self, first: int, end: int, hole: Hole | None
    ) -> tuple[float, Setter, _Choice] | None:
        found = None
        for scale in reversed(SQUEEZES):
            larger = hole and hole._replace(top=hole.top / scale, bottom=hole.bottom / scale)
            setter = Setter(self.ribbon, self.page, self.page.depth / scale, larger)
            if not (bands := setter.bands(first, end, Cut.ROWS)):
                break
            found = scale, setter, _Choice(0, end, bands)
        return found

    def _best(self, setter: Setter, first: int, stop: int) -> _Choice:
        ribbon, depth = self.ribbon, setter.depth
        best = _Choice(float("inf"), first, [])
        for worst in (Cut.ROWS, Cut.WHOLE, Cut.NEVER):
            mildest: int = Cut.NEVER + 1
            for end in range(setter.reach(first, stop, worst), first, -1):
                cut = Cut.FREE if end in self.stops else Cut(ribbon.cuts[end - 1])
                if cut >= mildest or HARM[cut] >= best.cost:
                    continue
                if cut > Cut.WHOLE and worst < Cut.NEVER:
                    continue
                if bands := setter.bands(first, end, worst):
                    mildest = cut
                    cost = HARM[cut] + (1 if worst == Cut.NEVER else 0)
                    cost += 1 - (setter.filled(bands) - sum(band.harm for band in bands)) / depth
                    if bands[-1].bottom < self.short and end < stop:
                        cost += self._cost_of_short(bands[-1].bottom / depth)
                    best = min(best, _Choice(cost, end, bands), key=lambda choice: choice.cost)
                    if cut == Cut.FREE:
                        break
            if best.end == stop or best.cost < (1 - FULL if worst == Cut.ROWS else 2):
                break
        return best

    def _may_be_short(self) -> bool:
        """A table is kept whole at the price of a short page, until there are too many."""
        most = min(self._allowed, 1 + len(self.leaves) * MOST_SHORT)
        return self._is_brief or self._short_pages < most

    def _cost_of_short(self, filled: float) -> float:
        return -HARM[Cut.ROWS] if self._may_be_short() and filled > LEAST_FILLED else SHORT_PAGE

    def _even_out(self) -> None:
        """Mends a short page by remaking the few before it, a little tighter or a little looser."""
        last = self.leaves[-1]
        if not self._is_short(last):
            return
        for count in range(1, min(MOST_REMADE, len(self.leaves) - 1) + 1):
            first = self.leaves[-1 - count]
            if first.art or not first.placed or first.span[1] in self.stops:
                return
            total = sum(leaf.bottom for leaf in self.leaves[-1 - count :])
            tries = [(1.0, scale) for scale in SQUEEZES[1::2] if last.span[1] in self.stops]
            tries += [(depth, 1.0) for depth in SHALLOWER if total > (count + 0.9) * self.short]
            for depth, scale in tries:
                if remade := self._remade(first.span[0], last.span[1], count, depth, scale):
                    self._add(*remade, in_place_of=count + 1)
                    return

    def _remade(self, at: int, end: int, count: int, depth: float, scale: float) -> list[Leaf]:
        """So many pages of this depth, and one more if need be. None of them short, or none."""
        leaves: list[Leaf] = []
        while at < end and len(leaves) <= count:
            is_last = len(leaves) == count
            leaf = self._leaf(at, self.page.depth * (1 if is_last else depth / scale))
            if not is_last:
                leaf = leaf._replace(scale=scale, bottom=leaf.bottom * scale)
            at = leaf.span[1]
            spoilt = at not in self.stops and self.ribbon.cuts[at - 1] >= Cut.ROWS
            if leaf.bottom < self.short or spoilt:
                return []
            leaves.append(leaf)
        return leaves if at >= end else []
