"""Imposition: pages placed on sheets of paper, to be folded or cut."""

from collections.abc import Sequence

import pikepdf
from pikepdf import Dictionary, Name, Pdf

from rulepress.publish.layout.book.page import Page
from rulepress.publish.layout.pieces import PAPERS

DUPLEX = {"long-edge": Name.DuplexFlipLongEdge, "short-edge": Name.DuplexFlipShortEdge}

Placed = tuple[pikepdf.Object, float, float, bool]  # a page, its bottom left, and if upside down


def as_drawing(pdf: Pdf, page: pikepdf.Page) -> pikepdf.Object:
    return pdf.copy_foreign(page.as_form_xobject())


def add_sheet(
    pdf: Pdf, size: tuple[float, float], placed: Sequence[Placed], marks: str = ""
) -> pikepdf.Page:
    drawings, lines = Dictionary(), []
    for at, (drawing, x, y, turned) in enumerate(placed):
        drawings[f"/P{at}"] = drawing
        width, height = float(drawing.BBox[2]), float(drawing.BBox[3])
        matrix = (
            f"-1 0 0 -1 {x + width:.3f} {y + height:.3f}" if turned else f"1 0 0 1 {x:.3f} {y:.3f}"
        )
        lines.append(f"q {matrix} cm /P{at} Do Q")
    sheet = pdf.add_blank_page(page_size=size)
    sheet.obj.Resources = Dictionary(XObject=drawings)
    sheet.obj.Contents = pdf.make_stream("\n".join([*lines, marks]).encode())
    return sheet


def _in_fours(pdf: Pdf, pages: Sequence[pikepdf.Object]) -> list[pikepdf.Object | None]:
    """Blank pages go inside the back cover."""
    *inner, back = map(pdf.copy_foreign, pages)
    return [*inner, *[None] * (-len(pages) % 4), back]


def fold_booklet(pdf: Pdf, pages: Sequence[pikepdf.Object], page: Page, paper: str) -> None:
    """Two pages to a side: 8-1, 2-7, 6-3, 4-5. A page larger than half the paper is shrunk."""
    height, width = PAPERS[paper]
    scale = min(1, width / 2 / page.width, height / page.height)
    drawings = _in_fours(pdf, pages)
    for drawing in (each for each in drawings if each is not None):
        drawing.BBox = [0, 0, page.width, page.height]
        drawing.Matrix = [scale, 0, 0, scale, 0, 0]
    lefts, bottom = (width / 2 - page.width * scale, width / 2), (height - page.height * scale) / 2
    for side in range(len(drawings) // 2):
        pair = (drawings[side], drawings[-1 - side])[:: 1 if side % 2 else -1]
        placed = zip(pair, lefts, strict=True)
        add_sheet(pdf, (width, height), [(d, x, bottom, False) for d, x in placed if d is not None])
    pdf.Root.ViewerPreferences.Duplex = DUPLEX["short-edge"]


def for_a_shop(pdf: Pdf, pages: Sequence[pikepdf.Object], page: Page) -> None:
    """Single pages with their bleed, and no marks."""
    bleed = page.bleed
    size = page.width + 2 * bleed, page.height + 2 * bleed
    for drawing in _in_fours(pdf, pages):
        sheet = add_sheet(pdf, size, [] if drawing is None else [(drawing, bleed, bleed, False)])
        sheet.obj.BleedBox = [0, 0, *size]
        sheet.obj.TrimBox = [bleed, bleed, bleed + page.width, bleed + page.height]
