"""Cards placed on sheets of paper to be cut, or one to a page for a shop."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pikepdf
from pikepdf import Page, Pdf

from rulepress.language.model import Game, Printing
from rulepress.publish.layout.pieces import PAPERS
from rulepress.publish.press.binding import as_bytes, new_pdf
from rulepress.publish.press.decks import LaidDeck
from rulepress.publish.press.printed_deck import Card, PrintedDeck, opened
from rulepress.publish.press.sheets import DUPLEX, Placed, add_sheet, as_drawing, size_of

UNPRINTABLE = 18  # cards keep this far from the paper's edge
MARK_REACH = 12  # and cut marks this far
MARK_LENGTH = 14
MARK_GAP = 1.5  # between a mark and the bleed
SHORTEST_MARK = 4
CROSS = 4  # each arm

Box = tuple[float, float, float, float]  # left, bottom, right, top


class Grid(NamedTuple):
    paper: tuple[float, float]
    cell: tuple[float, float]  # a card with its bleed
    columns: int
    rows: int

    def box(self, row: int, column: int, span: int) -> Box:
        """The grid is centred, so both sides of a sheet agree."""
        width, height = self.cell
        left = (self.paper[0] - self.columns * width) / 2 + column * width
        top = (self.paper[1] + self.rows * height) / 2 - row * height
        return left, top - height, left + span * width, top


class Cutout(NamedTuple):
    """What is cut out as one piece: a card, or its two sides next to each other to be folded."""

    card: Card
    folded: bool = False

    @property
    def span(self) -> int:
        return self.card.span * (2 if self.folded else 1)


def _grids(deck: PrintedDeck, paper: str) -> list[Grid]:
    """With the paper either way round. The one that holds more comes first."""
    width, height = (side + 2 * deck.bleed for side in deck.size)
    grids = []
    for across, down in (PAPERS[paper], PAPERS[paper][::-1]):
        columns = int((across - 2 * UNPRINTABLE) // width)
        rows = int((down - 2 * UNPRINTABLE) // height)
        if rows:
            grids.append(Grid((across, down), (width, height), columns, rows))
    return sorted(grids, key=lambda grid: -grid.columns * grid.rows)


def _cutouts(deck: PrintedDeck, columns: int, is_two_sided: bool) -> Iterator[Cutout]:
    for card in deck.with_copies():
        if is_two_sided or card.reverse is None:
            yield Cutout(card)
        elif not deck.bleed and 2 * card.span <= columns:
            yield Cutout(card, folded=True)
        else:
            yield Cutout(card._replace(reverse=None))
            yield Cutout(card._replace(front=card.reverse, reverse=None))


def _fill(grid: Grid, waiting: Sequence[Cutout]) -> list[tuple[Cutout, Box]]:
    """As many as fit, in order. A card that stands alone may go back to fill a gap."""
    used, last, found = [0] * grid.rows, 0, []
    for cutout in waiting:
        rows = range(0 if cutout.card.alone and not cutout.folded else last, grid.rows)
        row = next((row for row in rows if used[row] + cutout.span <= grid.columns), None)
        if row is None:
            break
        found.append((cutout, grid.box(row, used[row], cutout.span)))
        used[row] += cutout.span
        last = max(last, row)
    return found


def _cut_marks(boxes: Sequence[Box], paper: tuple[float, float], bleed: float) -> tuple[str, Box]:
    """Ticks around the block of cards, and the box that they are trimmed to."""
    corners = sorted(
        {
            (round(x, 2), round(y, 2))
            for left, bottom, right, top in boxes
            for x in (left + bleed, right - bleed)
            for y in (bottom + bleed, top - bleed)
        }
    )
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    width, height = paper
    lines = [f"{x} {a:.2f} m {x} {b:.2f} l" for x in xs for a, b in _ticks(ys, height, bleed)]
    lines += [f"{a:.2f} {y} m {b:.2f} {y} l" for y in ys for a, b in _ticks(xs, width, bleed)]
    marks = f"0 G 0.5 w {' '.join(lines)} S"
    if not bleed:  # cards that touch also need marks that outlive the first cut
        crosses = " ".join(_cross(x, y) for x, y in corners)
        marks += f" 1 G 1.2 w {crosses} S 0 G 0.3 w {crosses} S"
    return marks, (xs[0], ys[0], xs[-1], ys[-1])


def _ticks(cuts: list[float], paper: float, bleed: float) -> list[tuple[float, float]]:
    """The ends of a tick before the first cut, and of one after the last."""
    low, high = cuts[0] - bleed - MARK_GAP, cuts[-1] + bleed + MARK_GAP
    has_room = min(low, paper - high) > UNPRINTABLE + SHORTEST_MARK
    reach = UNPRINTABLE if has_room else MARK_REACH
    return [(low, max(reach, low - MARK_LENGTH)), (high, min(paper - reach, high + MARK_LENGTH))]


def _cross(x: float, y: float) -> str:
    across = f"{x - CROSS:.2f} {y} m {x + CROSS:.2f} {y} l"
    return f"{across} {x} {y - CROSS:.2f} m {x} {y + CROSS:.2f} l"


def _fold_mark(box: Box) -> str:
    """Dashes in both black and white, to show on a frame of any colour."""
    left, bottom, right, top = box
    line = f"{(left + right) / 2:.2f} {bottom:.2f} m {(left + right) / 2:.2f} {top:.2f} l S"
    return f"q [4 4] 0 d 1 G 1 w {line} 0 G 0.3 w {line} Q"


def to_cut(decks: Sequence[LaidDeck], title: str, game: Game) -> bytes:
    pdf = new_pdf(title, game.language)
    sheets, printed = CardSheets(pdf, game.printing), list(map(opened, decks))
    for deck in printed:
        sheets.add_to_cut(deck, is_two_sided=any(each.backs for each in decks))
    return as_bytes(pdf)


def for_a_shop(deck: LaidDeck, title: str, game: Game) -> bytes:
    pdf = new_pdf(title, game.language)
    printed = opened(deck)
    CardSheets(pdf, game.printing).add_for_a_shop(printed)
    return as_bytes(pdf)


class CardSheets:
    def __init__(self, pdf: Pdf, printing: Printing) -> None:
        self.pdf, self.printing = pdf, printing
        self._drawings: dict[int, tuple[Page, pikepdf.Object]] = {}

    def _drawing(self, page: Page) -> pikepdf.Object:
        """Each face is stored once, however many copies there are."""
        if id(page) not in self._drawings:
            self._drawings[id(page)] = page, as_drawing(self.pdf, page)
        return self._drawings[id(page)][1]

    def add_to_cut(self, deck: PrintedDeck, is_two_sided: bool) -> None:
        """In a two-sided file every sheet has a second page, blank if its deck has no backs."""
        grids = _grids(deck, self.printing.paper)
        waiting = list(_cutouts(deck, max(grid.columns for grid in grids), is_two_sided))
        most, start = grids[0].columns * grids[0].rows, 0
        while start < len(waiting):
            ways = [(grid, _fill(grid, waiting[start : start + most])) for grid in grids]
            grid, filled = max(ways, key=lambda way: len(way[1]))  # the one that holds most
            self._add_fronts(filled, grid, deck.bleed)
            if is_two_sided:
                self._add_backs(filled, grid, deck)
            start += len(filled)

    def _add_fronts(self, filled: list[tuple[Cutout, Box]], grid: Grid, bleed: float) -> None:
        marks, trim = _cut_marks([box for _, box in filled], grid.paper, bleed)
        placed: list[Placed] = []
        for (card, folded), box in filled:
            left, bottom, right, _ = box
            placed.append((self._drawing(card.front), left, bottom, False))
            if folded and card.reverse is not None:
                placed.append((self._drawing(card.reverse), (left + right) / 2, bottom, False))
                marks += f" {_fold_mark(box)}"
        sheet = add_sheet(self.pdf, grid.paper, placed, marks)
        if bleed:
            left, bottom, right, top = trim
            sheet.obj.TrimBox = list(trim)
            sheet.obj.BleedBox = [left - bleed, bottom - bleed, right + bleed, top + bleed]

    def _add_backs(self, filled: list[tuple[Cutout, Box]], grid: Grid, deck: PrintedDeck) -> None:
        across, down = self.printing.back_offset
        width, height = grid.paper
        turns_like_a_page = (width < height) == (self.printing.flips_on == "long-edge")
        placed: list[Placed] = []
        for (card, _), (left, bottom, right, top) in filled:
            x, y = (width - right, bottom) if turns_like_a_page else (left, height - top)
            if (back := deck.behind(card)) is not None:
                placed.append((self._drawing(back), x + across, y - down, not turns_like_a_page))
        add_sheet(self.pdf, grid.paper, placed)
        self.pdf.Root.ViewerPreferences.Duplex = DUPLEX[self.printing.flips_on]

    def add_for_a_shop(self, deck: PrintedDeck) -> None:
        """One to a page, each front followed by its back."""
        bleed = deck.bleed
        sides = [side for card in deck.with_copies() for side in (card.front, deck.behind(card))]
        for side in sides:
            if side is None:
                continue
            width, height = size_of(side)
            page = add_sheet(self.pdf, (width, height), [(self._drawing(side), 0, 0, False)])
            page.obj.BleedBox = [0, 0, width, height]
            page.obj.TrimBox = [bleed, bleed, width - bleed, height - bleed]
