"""Places in a document: where some words are, and what differs from the version before."""

import re
import unicodedata
from functools import cache
from itertools import groupby, islice
from typing import Any

from rapidfuzz.distance import Indel, Postfix, Prefix

from rulepress.app.preview.documents import Document, Line, Spot

MOST_FOUND = 200
_KEPT_LINES = 3
_AROUND = 40  # letters shown on each side of what was found
_HYPHEN = "[\x02\ufffe]"  # pdfium's marks for a word that is broken over two lines
_MARGIN = 0.08  # of the page's height; running heads and page numbers stand within it


@cache
def _plain_letter(letter: str) -> str:
    return "'" if letter == "’" else unicodedata.normalize("NFD", letter)[0].lower()[0]


def _plain(text: str) -> str:
    """Without case or accents, and just as long, so that positions still hold."""
    return "".join(map(_plain_letter, text))


def _tidy(text: str) -> str:
    return re.sub(r"\s+", " ", re.sub(_HYPHEN, "", text))


def search(document: Document, words: str) -> dict[str, Any]:
    """Headings come first, then the rest in the order of the pages."""
    wanted = _plain(unicodedata.normalize("NFC", words)).split()
    if not wanted:
        return {"found": [], "more": 0}
    pattern = re.compile(r"\s+".join(f"{_HYPHEN}?".join(map(re.escape, w)) for w in wanted))
    texts = document.texts
    spots = [
        Spot(page, *match.span())
        for page, text in enumerate(texts)
        for match in pattern.finditer(_plain(text))
    ]
    headings: dict[int, list[Spot]] = {}
    titles = {(topic.page, _plain(topic.title)) for topic in document.outline}
    for line in document.lines:
        if any((line.spot.page, _plain(title)) in titles for title in line.as_titles()):
            headings.setdefault(line.spot.page, []).append(line.spot)

    def rank(spot: Spot) -> float:
        around = (h for h in headings.get(spot.page, ()) if h.start <= spot.start < h.end)
        return next((heading.end - heading.start for heading in around), float("inf"))

    shown = sorted(spots, key=rank)[:MOST_FOUND]
    found = []
    for (page, start, end), boxes in zip(shown, document.boxes(shown), strict=True):
        text = texts[page]
        before = re.sub(r"^\S*\s+(?=.{20})", "", _tidy(text[max(0, start - _AROUND) : start]))
        parts = before, text[start:end], re.sub(r"\s+\S*$", "", text[end : end + _AROUND])
        found.append({"page": page, "boxes": boxes, "words": [*map(_tidy, parts)]})
    return {"found": found, "more": len(spots) - len(shown)}


def changes(before: Document, after: Document) -> list[dict[str, Any]]:
    """The pages with new text, and where it is on each."""
    if before.digest == after.digest:
        return []
    old, new = _body(before), _body(after)
    pages = [{topic.title: topic.page for topic in each.outline} for each in (before, after)]
    has_moved = any(pages[0].get(title, page) != page for title, page in pages[1].items())
    # When topics move, so does every reference to them. Numbers then count only if no word changed.
    lines = (has_moved and _differing(old, new, r"[\W\d]")) or _differing(old, new, r"\s")
    spots = [line.spot for line in islice(lines, MOST_FOUND)]
    by_page = groupby(zip(spots, after.boxes(spots), strict=True), lambda each: each[0].page)
    return [
        {"page": page, "boxes": [box for _, boxes in found for box in boxes]}
        for page, found in by_page
    ]


def _body(document: Document) -> list[Line]:
    """A book's lines without its running heads, which move whenever the pages do."""
    margin = _MARGIN if document.outline else 0
    return [line for line in document.lines if margin <= line.top <= 1 - margin]


def _differing(old: list[Line], new: list[Line], ignored: str) -> list[Line]:
    """Words are compared, not lines, since a line may break elsewhere. A cut marks its place."""

    def words(lines: list[Line]) -> list[tuple[str, Line]]:
        every = ((re.sub(ignored, "", w), line) for line in lines for w in line.text.split())
        return [(word, line) for word, line in every if word]

    old, new = _without_same_ends(old, new)
    was, now = words(old), words(new)
    found: dict[Line, None] = {}
    for edit in Indel.opcodes([word for word, _ in was], [word for word, _ in now]):
        if edit.tag != "equal":
            start = min(edit.dest_start, len(now) - 1)
            found |= {line: None for _, line in now[start : max(edit.dest_end, start + 1)]}
    return list(found)


def _without_same_ends(old: list[Line], new: list[Line]) -> tuple[list[Line], list[Line]]:
    """An edit leaves most of a book alone. A few lines are kept, where a cut can be marked."""
    texts = [line.text for line in old], [line.text for line in new]
    start = max(0, Prefix.similarity(*texts) - _KEPT_LINES)
    end = max(0, Postfix.similarity(*(each[start:] for each in texts)) - _KEPT_LINES)
    end = min(end, max(0, min(map(len, texts)) - start - 2 * _KEPT_LINES))
    return old[start : len(old) - end], new[start : len(new) - end]
