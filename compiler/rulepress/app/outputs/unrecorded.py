"""Recognising our files in a folder with no record, as version 0.1 left them."""

import json
import re
from contextlib import suppress
from hashlib import md5, sha256
from io import BytesIO
from pathlib import Path

from rulepress.app.outputs.record import Entry, Record, is_plain_file
from rulepress.files import stamp
from rulepress.publish.cache import Cache

_PDFS = {
    "booklet": ("booklet", "booklet-print", "booklet-shop"),
    "handouts": ("handouts",),
    "cards": ("cards", "cards-shop", "deck", "deck-shop"),
    "picked": ("handouts-picked", "cards-picked", "cards-picked-shop"),
    "changes": ("changes", "cards-changed", "cards-changed-shop"),
}
_MARKS = {
    ".py": rb"Written by rulepress from the game's YAML",
    ".json": rb'\A\{"format":1,"name":|"flags": \{\s+"rulepress"',
    ".html": rb"font-family: rulepress-heading",
    ".js": rb"\A// Run this as a script macro in Foundry",
    ".md": rb"(?m)^`dice: \[\[[^\n\[]+\^table\]\]`\n\n\| dice: ",
    ".csv": rb"\A\xef\xbb\xbf[^\r\n]*\r\n(?:About:|Credit:|Licence:|Roll\b|\d*d[\dF])",
}
_PDF_END = re.compile(rb"<(\w{32})><\1>\] >>\nstartxref\n\d+\n%%EOF\n")


def surely_ours(folder: Path) -> Record:
    """A record of the files that can be shown to be just as we wrote them."""
    record: Record = {}

    def add(name: str, kind: str) -> None:
        record[name] = Entry(kind, sha256((folder / name).read_bytes()).hexdigest())

    # Version 0.1 kept its records in the cache, where they may still be.
    cache = Cache(folder)
    for name, digest in json.loads(cache.recall("exported") or "{}").items():
        if is_plain_file(folder, name):
            record[name] = Entry("", digest)
    for name, (kind, then) in json.loads(cache.recall("last") or "{}").get("written", {}).items():
        with suppress(PermissionError):
            if is_plain_file(folder, name) and stamp(folder / name) == then:
                add(name, kind)
    for kind, stems in _PDFS.items():
        for name in (f"{stem}.pdf" for stem in stems):
            with suppress(PermissionError):
                if is_plain_file(folder, name) and _as_printed((folder / name).read_bytes()):
                    add(name, kind)
    return record


def looks_like_ours(name: str, data: bytes) -> bool:
    """It began as ours, but nothing shows whether it has been edited since."""
    mark = _MARKS.get(Path(name).suffix)
    return bool(mark and re.search(mark, data))


def _as_printed(data: bytes) -> bool:
    """The ID of our PDFs is a checksum of all that comes before it: our own, or qpdf's."""
    import pikepdf

    before, label, after = data.rpartition(b"/ID [")
    if not (end := _PDF_END.fullmatch(after)):
        return False
    if sha256(before).hexdigest().encode().startswith(end[1]):
        return True
    try:
        with pikepdf.open(BytesIO(data)) as pdf:
            if pdf.docinfo.get("/Creator") != "rulepress":
                return False
            facts = [bytes(value) for _, value in sorted(pdf.docinfo.items())]
    except pikepdf.PdfError:
        return False
    body = md5(before + label, usedforsecurity=False).hexdigest().encode()
    seed = b" ".join([body, b"QPDF ", *facts]).partition(b"\0")[0]  # qpdf stops at a zero byte
    return md5(seed, usedforsecurity=False).hexdigest().encode() == end[1]
