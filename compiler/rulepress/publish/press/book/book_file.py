"""One PDF of the booklet, from objects that are mostly written out already."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

import pydyf

from rulepress.publish.layout.book.strips import BOOKS_FONTS, REFERENCE, Loose
from rulepress.words import remembered


class About(NamedTuple):
    title: str
    language: str
    author: str


class Printed(NamedTuple):
    """All that is printed on one page."""

    streams: tuple[bytes, ...]
    drawings: tuple[str, ...]  # the loose objects that they use


class _Written(pydyf.Object):  # type: ignore[misc]
    data = b""


def stream_of(data: bytes, facts: str = "") -> bytes:
    packed = zlib.compress(data)
    head = f"<</Filter/FlateDecode/Length {len(packed)}{facts}>>"
    return b"%b\nstream\n%b\nendstream" % (head.encode(), packed)


def short_stream(operators: str) -> bytes:
    return f"<</Length {len(operators)}>>\nstream\n{operators}\nendstream".encode()


@remembered
def text_of(words: str) -> str:
    return str(pydyf.String(words).data.decode())


def pdf_name(words: str) -> str:
    return str(pydyf.name(words).decode())


def array_of(things: Iterable[object]) -> str:
    return f"[{' '.join(map(str, things))}]"


class BookFile:
    """Objects go by their references, such as '12 0 R'."""

    def __init__(self, about: About, loose: Mapping[str, Loose], fonts: Mapping[str, str]) -> None:
        """`fonts` has each font's loose object, under the name that the pages give it."""
        self._pdf, self._loose = pydyf.PDF(), loose
        self._pdf.info.update(Title=text_of(about.title), Creator=text_of("rulepress"))
        if about.author:
            self._pdf.info["Author"] = text_of(about.author)
        self.preferences = pydyf.Dictionary({"DisplayDocTitle": "true", "PrintScaling": "/None"})
        self.catalog = self._pdf.catalog
        self.catalog.update(Lang=text_of(about.language), ViewerPreferences=self.preferences)
        self._pages: list[str] = []
        self._streams: dict[bytes, str] = {}
        self._taken = {BOOKS_FONTS: self.reserve()}
        named = "".join(f"/{name} {self._take(font)}" for name, font in fonts.items())
        self.fill(self._taken[BOOKS_FONTS], f"<<{named}>>")

    def add(self, data: str | bytes) -> str:
        written = _Written()
        written.data = data if isinstance(data, bytes) else data.encode()
        self._pdf.add_object(written)
        return f"{written.number} 0 R"

    def reserve(self) -> str:
        """For an object that others refer to before it is known."""
        return self.add(b"null")

    def fill(self, reference: str, data: str) -> None:
        self._pdf.objects[int(reference.split()[0])].data = data.encode()

    def _take(self, name: str) -> str:
        if name not in self._taken:
            head, stream = self._loose[name]
            parts = head.split(REFERENCE)
            parts[1::2] = map(self._take, parts[1::2])
            self._taken[name] = self.add("".join(parts).encode("latin-1") + stream)
        return self._taken[name]

    def _stream(self, data: bytes) -> str:
        if data not in self._streams:
            self._streams[data] = self.add(data)
        return self._streams[data]

    def add_page(
        self, size: Sequence[float], printed: Printed, more: str = "", reserved: str = ""
    ) -> None:
        drawings = "".join(
            f"/D{name} {self._take(name)}" for name in dict.fromkeys(printed.drawings)
        )
        page = (
            f"<</Type/Page/Parent {self._pdf.pages.number} 0 R/MediaBox{array_of([0, 0, *size])}"
            f"/Contents{array_of(map(self._stream, printed.streams))}"
            f"/Resources<</Font {self._taken[BOOKS_FONTS]}/XObject<<{drawings}>>>>{more}>>"
        )
        self._pages.append(reference := reserved or self.reserve())
        self.fill(reference, page)

    def as_bytes(self) -> bytes:
        self._pdf.pages.update(Kids=array_of(self._pages), Count=len(self._pages))
        self._pdf.write(output := BytesIO())
        # The file's ID is a checksum, which shows later that nobody has edited it.
        body, _, ending = output.getvalue().rpartition(b">>")
        checksum = sha256(body).hexdigest()[:32].encode()
        return b"%b/ID [<%b><%b>] >>%b" % (body, checksum, checksum, ending)
