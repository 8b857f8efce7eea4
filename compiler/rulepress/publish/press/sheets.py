"""Imposition: pages placed on sheets of paper, to be folded or cut."""

from collections.abc import Sequence

import pikepdf
from pikepdf import Dictionary, Name, Pdf

DUPLEX = {"long-edge": Name.DuplexFlipLongEdge, "short-edge": Name.DuplexFlipShortEdge}

Placed = tuple[pikepdf.Object, float, float, bool]  # a page, its bottom left, and if upside down


def size_of(page: pikepdf.Page) -> tuple[float, float]:
    _, _, width, height = (float(edge) for edge in page.mediabox)
    return width, height


def as_drawing(pdf: Pdf, page: pikepdf.Page) -> pikepdf.Object:
    """Its contents are copied as they are. `as_form_xobject` would compress them again."""
    drawing = page.obj.Contents
    drawing.Type, drawing.Subtype = Name.XObject, Name.Form
    drawing.BBox, drawing.Resources = page.trimbox, page.obj.Resources
    return pdf.copy_foreign(drawing)


def add_sheet(
    pdf: Pdf, size: tuple[float, float], placed: Sequence[Placed], marks: str = ""
) -> pikepdf.Page:
    drawings, lines = Dictionary(), []
    for at, (drawing, x, y, turned) in enumerate(placed):
        drawings[f"/P{at}"] = drawing
        matrix = f"1 0 0 1 {x:.3f} {y:.3f}"
        if turned:
            _, _, width, height = (float(edge) for edge in drawing.BBox)
            matrix = f"-1 0 0 -1 {x + width:.3f} {y + height:.3f}"
        lines.append(f"q {matrix} cm /P{at} Do Q")
    sheet = pdf.add_blank_page(page_size=size)
    sheet.obj.Resources = Dictionary(XObject=drawings)
    sheet.obj.Contents = pdf.make_stream("\n".join([*lines, marks]).encode())
    return sheet
