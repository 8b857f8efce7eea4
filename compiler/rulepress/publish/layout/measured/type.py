"""Words with their marks, and the room that they take in type of some size."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from itertools import islice

from rulepress.language.markdown.inline import words_of
from rulepress.language.markdown.passages import Span, Style, Words
from rulepress.publish.layout.metrics import Face, Metrics, lines_of

LEADING = 1.18
BREAK = (Span("\n", kind="break"),)
SPACE = (Span(" "),)
AFTER_A_NAME = (Span("\u00a0 "),)  # wider, so that a bold name does not run into its words
HAIR = 0.1  # points added to a width that must just hold some words
MOST_WORDS_IN_AN_EM = 2
_MEASURED_WORD = re.compile(r"[^ \n]+|\n")  # one for each width that Metrics.words gives


def marked(text: str, *styles: Style) -> Words:
    """A designer's text. Off the book's pages a reference leads nowhere, and is only bold."""
    found: list[Span] = []
    for span in words_of(text.strip()):
        if span.kind == "reference":
            span = Span(span.text, (*span.styles, "bold"))
        own = tuple(dict.fromkeys((*span.styles, *styles)))
        for at, line in enumerate(span.text.split("\n")):
            if at:
                found += BREAK
            if line:
                found.append(Span(line, own, span.kind, span.target))
    return tuple(found)


def joined(parts: Iterable[Words], joint: Words = SPACE) -> Words:
    found: list[Span] = []
    for part in filter(None, parts):
        if found:
            found += joint
        found += part
    return tuple(found)


def half_points(smallest: float, largest: float) -> list[float]:
    """Every size between these, in steps of half a point."""
    return [half / 2 for half in range(round(2 * smallest), round(2 * largest) + 1)]


class Type:
    """Lengths are in points."""

    def __init__(self, metrics: Metrics, size: float) -> None:
        self.metrics, self.size, self.line = metrics, size, size * LEADING
        self._widths = cache(metrics.words)
        self._space = metrics.width(" ")

    def at(self, size: float) -> "Type":
        """Another size, which need not measure the same words again."""
        other = Type(self.metrics, size)
        other._widths = self._widths
        return other

    def width(self, text: str, face: Face = "regular") -> float:
        return self.metrics.width(text, face) * self.size

    def shortened(self, text: str, room: float, face: Face = "regular") -> str:
        """For a running head or foot, which has only one line."""
        text = " ".join(text.split())
        if self.width(text, face) <= room:
            return text
        ends = range(1, min(len(text), int(room)))
        fitting = bisect_right(ends, room, key=lambda end: self.width(f"{text[:end]}…", face))
        return f"{text[:fitting].rstrip()}…"

    def lines(self, words: Words, room: float, face: Face = "regular") -> int:
        space = self._space if face == "regular" else self.metrics.width(" ", face)
        return lines_of(self._widths(words, face), max(1, room / self.size), space)

    def longest_word(self, words: Words, face: Face = "regular") -> float:
        return max(self._widths(words, face), default=0) * self.size

    def unbroken(self, words: Words) -> float:
        """The width at which only its own line breaks end a line."""
        longest = used = 0.0
        for width in self._widths(words, "regular"):
            if width < 0:  # a line break
                used = 0
            else:
                used += width + (self._space if used else 0)
            longest = max(longest, used)
        return longest * self.size + HAIR

    def split(self, words: Words, room: float, lines: int) -> tuple[Words, Words]:
        """As much as fits in so many lines, and the rest. A word is never split."""
        ems, text = room / self.size, "".join(span.text for span in words)
        # No more can fit, so no more of a long text is measured.
        most = lines * int(ems * MOST_WORDS_IN_AN_EM + 1)
        found = list(islice(_MEASURED_WORD.finditer(text), most + 1))
        widths = self.metrics.words(_cut(words, found[-1].end())[0])
        fitting = bisect_right(
            range(1, len(found)), lines, key=lambda end: lines_of(widths[:end], ems, self._space)
        )
        head, tail = _cut(words, found[fitting].start())
        while head and head[-1].kind == "break":
            head.pop()
        while tail and tail[0].kind == "break":
            tail.pop(0)
        return tuple(head), tuple(tail)


def _cut(words: Words, letters: int) -> tuple[list[Span], list[Span]]:
    """So many letters, and the rest."""
    for at, span in enumerate(words):
        if letters <= 0:
            return [*words[:at]], [*words[at:]]
        if letters < len(span.text):
            head, tail = (span._replace(text=t) for t in (span.text[:letters], span.text[letters:]))
            return [*words[:at], head], [tail, *words[at + 1 :]]
        letters -= len(span.text)
    return [*words], []
