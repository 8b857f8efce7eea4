"""Takes objects out of a job's PDF, so that they can go into any book. This runs in a worker."""

import re
from hashlib import sha256
from typing import Any

from rulepress.publish.layout.book.strips import BOOKS_FONTS, REFERENCE, Loose

_REFERENCE = re.compile(r"\b(\d+) 0 R\b")


class Loosener:
    """An object is named by all that it holds, so a picture in many jobs is in a book once."""

    def __init__(self, pdf: Any, fonts: Any) -> None:
        self._pdf = pdf
        self._names = {fonts.number: BOOKS_FONTS}
        self.objects: dict[str, Loose] = {}

    def name_of(self, number: int) -> str:
        if number not in self._names:
            head, word, stream = self._pdf.objects[number].data.partition(b"\nstream\n")
            text = _REFERENCE.sub(self._named, head.decode("latin-1"))
            loose = Loose(text, word + stream)
            self._names[number] = name = sha256(text.encode() + stream).hexdigest()[:16]
            self.objects[name] = loose
        return self._names[number]

    def _named(self, reference: re.Match[str]) -> str:
        return f"{REFERENCE}{self.name_of(int(reference[1]))}{REFERENCE}"
