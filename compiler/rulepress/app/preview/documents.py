"""A finished PDF, as the preview reads it: pages, outline, links and text."""

import ctypes
import io
import re
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

_pdfium = threading.Lock()  # it is not safe to use from two threads
_PAGES_AT_ONCE = 8  # between these, a page's picture can have its turn
_NEAR = (240, 40)  # the width and height, in points, of the box round a click
_LINE = re.compile(r"[^\r\n]+")

Box = tuple[float, float, float, float]  # left, top, width and height, as shares of the page


class Spot(NamedTuple):
    """Some of a page's text, by its letters' positions."""

    page: int
    start: int
    end: int


class Line(NamedTuple):
    spot: Spot
    text: str
    top: float

    def as_titles(self) -> tuple[str, str]:
        """A heading may have its die, or the roll that leads to it, on the same line."""
        return self.text.strip(), re.sub(r"^[\d–-]+ |\b\d*[^\W\d]\d+\b", "", self.text).strip()


class Topic(NamedTuple):
    title: str
    level: int
    page: int
    top: float


class Document:
    def __init__(self, data: bytes) -> None:
        self.data, self.digest = data, sha256(data).hexdigest()[:16]

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        import pypdfium2

        with _pdfium, pypdfium2.PdfDocument(self.data) as pdf:
            yield pdf

    @cached_property
    def sizes(self) -> list[tuple[float, float]]:
        with self._opened() as pdf:
            return [pdf.get_page_size(at) for at in range(len(pdf))]

    @cached_property
    def outline(self) -> list[Topic]:
        sizes = self.sizes
        with self._opened() as pdf:
            marks = [(mark, mark.get_dest()) for mark in pdf.get_toc()]
            return [
                Topic(mark.get_title(), mark.level, *_place(destination, sizes))
                for mark, destination in marks
                if destination
            ]

    def picture(self, number: int, width: int) -> bytes:
        with self._opened() as pdf:
            page = pdf[number]
            image = page.render(width / page.get_width()).to_pil()  # which copies it
        # At this quality it looks as a PNG does, and takes a third of the time.
        image.save(picture := io.BytesIO(), "JPEG", quality=92, subsampling=0)
        return picture.getvalue()

    def links(self, number: int) -> list[tuple[Box, tuple[int, float]]]:
        """Each link on a page, and the page and height that it leads to."""
        import pypdfium2
        from pypdfium2 import raw

        found, sizes = [], self.sizes
        position, link, area = ctypes.c_int(), raw.FPDF_LINK(), raw.FS_RECTF()
        with self._opened() as pdf:
            page = pdf[number]
            while raw.FPDFLink_Enumerate(page, position, link):
                if destination := raw.FPDFLink_GetDest(pdf, link):
                    raw.FPDFLink_GetAnnotRect(link, area)
                    box = _box((area.left, area.bottom, area.right, area.top), sizes[number])
                    found.append((box, _place(pypdfium2.PdfDest(destination, pdf), sizes)))
        return found

    @cached_property
    def _read(self) -> list[tuple[str, list[Line]]]:
        pages, sizes = [], self.sizes
        for first in range(0, len(sizes), _PAGES_AT_ONCE):
            with self._opened() as pdf:
                for number in range(first, min(len(sizes), first + _PAGES_AT_ONCE)):
                    pages.append(_text_of(pdf[number].get_textpage(), number, sizes[number]))
        return pages

    @property
    def texts(self) -> list[str]:
        return [text for text, _ in self._read]

    @property
    def lines(self) -> list[Line]:
        return [line for _, lines in self._read for line in lines]

    def letter_at(self, number: int, x: float, y: float) -> int | None:
        """The position in a page's text of the letter at or near a point."""
        width, height = self.sizes[number]
        with self._opened() as pdf:
            text = pdf[number].get_textpage()
            at: int | None = text.get_index(x * width, (1 - y) * height, *_NEAR)
        return at

    def boxes(self, spots: Iterable[Spot]) -> list[list[Box]]:
        """For each spot, a box round each of its lines."""
        found, sizes, pages = [], self.sizes, {}
        with self._opened() as pdf:
            for page, start, end in spots:
                if page not in pages:
                    pages[page] = pdf[page].get_textpage()
                count = pages[page].count_rects(start, end - start)
                found.append([_box(pages[page].get_rect(at), sizes[page]) for at in range(count)])
        return found


def _text_of(page: Any, number: int, size: tuple[float, float]) -> tuple[str, list[Line]]:
    text = page.get_text_range()
    if len(text) != page.count_chars():  # some letter took two places, or none
        from pypdfium2.raw import FPDFText_GetUnicode

        codes = (FPDFText_GetUnicode(page, at) for at in range(page.count_chars()))
        text = "".join(" " if 0xD800 <= code < 0xE000 else chr(code) for code in codes)
    return text, [
        Line(Spot(number, *line.span()), line[0], _box(page.get_charbox(line.start()), size)[1])
        for line in _LINE.finditer(text)
    ]


def _box(edges: tuple[float, ...], size: tuple[float, float]) -> Box:
    """A PDF measures up from the foot of the page."""
    (left, right), (bottom, top) = sorted(edges[::2]), sorted(edges[1::2])
    width, height = size
    return left / width, 1 - top / height, (right - left) / width, (top - bottom) / height


def _place(destination: Any, sizes: list[tuple[float, float]]) -> tuple[int, float]:
    page, (_, view) = destination.get_index(), destination.get_view()
    return page, max(0.0, 1 - view[1] / sizes[page][1]) if len(view) > 1 else 0.0
