"""One PDF of the booklet, from objects that are mostly written out already."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import accumulate
from typing import NamedTuple

import pydyf

from rulepress.publish.layout.book.strips import BOOKS_FONTS, REFERENCE, Loose
from rulepress.words import remembered

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"  # the comment tells programs that it is not text


class About(NamedTuple):
    title: str
    language: str
    author: str


class Printed(NamedTuple):
    """All that is printed on one page."""

    streams: tuple[bytes, ...]
    drawings: tuple[str, ...]  # the loose objects that they use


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


def _dictionary(entries: Mapping[str, str]) -> str:
    return f"<<{''.join(f'/{key} {value}' for key, value in entries.items())}>>"


def number_of(reference: str | bytes) -> int:
    return int(reference.split()[0])


class BookFile:
    """Objects go by their references, such as '12 0 R'."""

    def __init__(self, about: About, loose: Mapping[str, Loose], fonts: Mapping[str, str]) -> None:
        """`fonts` has each font's loose object, under the name that the pages give it."""
        self._loose, self._objects = loose, list[bytes]()
        self._tree, self._about = self.reserve(), about
        self.preferences = {"DisplayDocTitle": "true", "PrintScaling": "/None"}
        self.catalog = {"Type": "/Catalog", "Pages": self._tree, "Lang": text_of(about.language)}
        self._pages: list[str] = []
        self._streams: dict[bytes, str] = {}
        self._taken = {BOOKS_FONTS: self.reserve()}
        named = "".join(f"/{name} {self._take(font)}" for name, font in fonts.items())
        self.fill(self._taken[BOOKS_FONTS], f"<<{named}>>")

    def add(self, data: str | bytes) -> str:
        self._objects.append(data if isinstance(data, bytes) else data.encode())
        return f"{len(self._objects)} 0 R"

    def reserve(self) -> str:
        """For an object that others refer to before it is known."""
        return self.add(b"null")

    def fill(self, reference: str, data: str) -> None:
        self._objects[number_of(reference) - 1] = data.encode()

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
            f"<</Type/Page/Parent {self._tree}/MediaBox{array_of([0, 0, *size])}"
            f"/Contents{array_of(map(self._stream, printed.streams))}"
            f"/Resources<</Font {self._taken[BOOKS_FONTS]}/XObject<<{drawings}>>>>{more}>>"
        )
        self._pages.append(reference := reserved or self.reserve())
        self.fill(reference, page)

    def as_bytes(self) -> bytes:
        title, _, author = self._about
        facts = {"Title": title, "Creator": "rulepress", "Author": author}
        info = self.add(_dictionary({key: text_of(each) for key, each in facts.items() if each}))
        root = self.add(
            _dictionary(self.catalog | {"ViewerPreferences": _dictionary(self.preferences)})
        )
        self.fill(
            self._tree, f"<</Type/Pages/Kids{array_of(self._pages)}/Count {len(self._pages)}>>"
        )
        parts = [
            _HEADER,
            *(b"%d 0 obj\n%b\nendobj\n" % each for each in enumerate(self._objects, 1)),
        ]
        *starts, end = accumulate(map(len, parts))
        parts.append(b"xref\n0 %d\n0000000000 65535 f \n" % len(parts))
        parts += [b"%010d 00000 n \n" % start for start in starts]
        parts.append(f"trailer\n<</Size {len(starts) + 1}/Root {root}/Info {info}\n".encode())
        # The file's ID is a checksum, which shows later that nobody has edited it.
        checksum = sha256(body := b"".join(parts)).hexdigest()[:32]
        return body + f"/ID [<{checksum}><{checksum}>] >>\nstartxref\n{end}\n%%EOF\n".encode()
