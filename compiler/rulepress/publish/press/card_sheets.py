"""Cards placed on sheets of paper to be cut, or one to a page for a shop."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

import pikepdf
from pikepdf import Pdf

from rulepress.language.model import Printing
from rulepress.publish.layout.cards import CARDS
from rulepress.publish.layout.pieces import PAPERS
from rulepress.publish.press.laid import Laid
from rulepress.publish.press.sheets import DUPLEX, Placed, add_sheet, as_drawing

UNPRINTABLE = 18  # cards keep this far from the paper's edge
MARK_REACH = 12  # and cut marks this far
MARK_LENGTH = 14


class Grid(NamedTuple):
    paper: tuple[float, float]
    cell: tuple[float, float]  # a card with its bleed
    columns: int
    rows: int

    def corner(self, at: int) -> tuple[float, float]:
        """The bottom left of a cell. The grid is centred, so both sides of a sheet agree."""
        row, column = divmod(at, self.columns)
        x = (self.paper[0] - self.columns * self.cell[0]) / 2 + column * self.cell[0]
        return x, (self.paper[1] + self.rows * self.cell[1]) / 2 - (row + 1) * self.cell[1]


def card_grid(printing: Printing) -> Grid:
    """As many cards as fit, with the paper either way round."""
    width, height = (side + 2 * printing.bleed for side in CARDS[printing.cards])
    short, long = PAPERS[printing.paper]
    grids = (
        Grid(
            (across, down),
            (width, height),
            int((across - 2 * UNPRINTABLE) // width),
            int((down - 2 * UNPRINTABLE) // height),
        )
        for across, down in ((short, long), (long, short))
    )
    return max(grids, key=lambda grid: grid.columns * grid.rows)


def _cut_marks(grid: Grid, count: int, bleed: float) -> tuple[str, list[float]]:
    """Ticks around the block of cards, and the box that they are trimmed to."""
    corners = [grid.corner(at) for at in range(count)]
    xs = sorted({round(x + edge, 2) for x, _ in corners for edge in (bleed, grid.cell[0] - bleed)})
    ys = sorted({round(y + edge, 2) for _, y in corners for edge in (bleed, grid.cell[1] - bleed)})

    def ticks(cuts: list[float], paper: float) -> list[tuple[float, float]]:
        low, high = cuts[0] - bleed - 1.5, cuts[-1] + bleed + 1.5
        reach = UNPRINTABLE if min(low, paper - high) > UNPRINTABLE + 4 else MARK_REACH
        return [
            (low, max(reach, low - MARK_LENGTH)),
            (high, min(paper - reach, high + MARK_LENGTH)),
        ]

    lines = [f"{x} {a:.2f} m {x} {b:.2f} l" for x in xs for a, b in ticks(ys, grid.paper[1])]
    lines += [f"{a:.2f} {y} m {b:.2f} {y} l" for y in ys for a, b in ticks(xs, grid.paper[0])]
    marks = f"0 G 0.5 w {' '.join(lines)} S"
    if not bleed:  # cards that touch also need marks that outlive the first cut
        crosses = " ".join(
            f"{x - 4} {y} m {x + 4} {y} l {x} {y - 4} m {x} {y + 4} l" for x in xs for y in ys
        )
        marks += f" 1 G 1.2 w {crosses} S 0 G 0.3 w {crosses} S"
    return marks, [xs[0], ys[0], xs[-1], ys[-1]]


class Cards:
    def __init__(self, fronts: Sequence[Laid], back: Laid | None, printing: Printing) -> None:
        self.printing = printing
        self._sources = [Pdf.open(BytesIO(part.pdf)) for part in (*fronts, *filter(None, [back]))]
        self.fronts = [page for source in self._sources[: len(fronts)] for page in source.pages]
        self.back = self._sources[-1].pages[0] if back else None

    def on_sheets(self, pdf: Pdf) -> None:
        printing, grid = self.printing, card_grid(self.printing)
        back = None if self.back is None else as_drawing(pdf, self.back)
        for start in range(0, len(self.fronts), grid.columns * grid.rows):
            pages = self.fronts[start : start + grid.columns * grid.rows]
            marks, trim = _cut_marks(grid, len(pages), printing.bleed)
            placed = [
                (as_drawing(pdf, page), *grid.corner(at), False) for at, page in enumerate(pages)
            ]
            sheet = add_sheet(pdf, grid.paper, placed, marks)
            if printing.bleed:
                sheet.obj.TrimBox = trim
                sheet.obj.BleedBox = [
                    edge + side * printing.bleed
                    for edge, side in zip(trim, (-1, -1, 1, 1), strict=True)
                ]
            if back is not None:
                add_sheet(
                    pdf, grid.paper, [self._behind(back, grid, x, y) for _, x, y, _ in placed]
                )
                pdf.Root.ViewerPreferences.Duplex = DUPLEX[printing.backs]

    def _behind(self, back: pikepdf.Object, grid: Grid, x: float, y: float) -> Placed:
        right, down = self.printing.back_offset
        upright = grid.paper[0] < grid.paper[1]
        if upright == (self.printing.backs == "long-edge"):  # the sheet turns like a page
            return back, grid.paper[0] - x - grid.cell[0] + right, y - down, False
        return back, x + right, grid.paper[1] - y - grid.cell[1] - down, True

    def one_to_a_page(self, pdf: Pdf) -> None:
        """As print shops want them, each front followed by its back."""
        bleed, cell = self.printing.bleed, card_grid(self.printing).cell
        backs = [] if self.back is None else [as_drawing(pdf, self.back)]
        for front in self.fronts:
            for drawing in (as_drawing(pdf, front), *backs):
                page = add_sheet(pdf, cell, [(drawing, 0, 0, False)])
                page.obj.BleedBox = [0, 0, *cell]
                page.obj.TrimBox = [bleed, bleed, cell[0] - bleed, cell[1] - bleed]
