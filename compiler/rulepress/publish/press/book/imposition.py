"""The booklet's pages on other sheets: two to a side for folding, or with bleed for a shop."""

from collections.abc import Sequence

from rulepress.publish.layout.book.page import Page
from rulepress.publish.layout.pieces import PAPERS
from rulepress.publish.press.book.book_file import BookFile, Printed, array_of, short_stream

_BLANK = Printed((), ())


def _in_fours(pages: Sequence[Printed]) -> list[Printed]:
    """Blank pages go inside the back cover."""
    *inner, back = pages
    return [*inner, *[_BLANK] * (-len(pages) % 4), back]


def _moved(printed: Printed, x: float, y: float, scale: float = 1, clip: str = "") -> Printed:
    start = short_stream(f"q {scale:.5f} 0 0 {scale:.5f} {x:.3f} {y:.3f} cm {clip}")
    return printed._replace(streams=(start, *printed.streams, short_stream("Q")))


def folded(file: BookFile, pages: Sequence[Printed], page: Page, paper: str) -> bytes:
    """Two pages to a side: 8-1, 2-7, 6-3, 4-5. A page larger than half the paper is shrunk."""
    height, width = PAPERS[paper]
    scale = min(1, width / 2 / page.width, height / page.height)
    bottom, clip = (height - page.height * scale) / 2, f"0 0 {page.width} {page.height} re W n"
    pages = _in_fours(pages)
    for side in range(len(pages) // 2):
        early, late = pages[side], pages[-1 - side]
        left, right = (early, late) if side % 2 else (late, early)
        left = _moved(left, width / 2 - page.width * scale, bottom, scale, clip)
        right = _moved(right, width / 2, bottom, scale, clip)
        both = Printed(left.streams + right.streams, left.drawings + right.drawings)
        file.add_page((width, height), both)
    file.preferences["Duplex"] = "/DuplexFlipShortEdge"
    return file.as_bytes()


def for_a_shop(file: BookFile, pages: Sequence[Printed], page: Page) -> bytes:
    """Single pages with their bleed, and no marks."""
    bleed = page.bleed
    size = [round(side + 2 * bleed, 4) for side in (page.width, page.height)]
    trim = [round(edge, 4) for edge in (bleed, bleed, bleed + page.width, bleed + page.height)]
    boxes = f"/BleedBox{array_of([0, 0, *size])}/TrimBox{array_of(trim)}"
    for printed in _in_fours(pages):
        file.add_page(size, _moved(printed, bleed, bleed), boxes)
    return file.as_bytes()
