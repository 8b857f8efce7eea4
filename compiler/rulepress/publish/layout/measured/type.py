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
        widths, ems = self._widths(words, "regular"), room / self.size
        # No more can fit, which keeps the search short in a long text.
        most = min(len(widths) - 1, lines * int(ems * MOST_WORDS_IN_AN_EM + 1))
        fitting = bisect_right(
            range(1, most + 1), lines, key=lambda count: lines_of(widths[:count], ems, self._space)
        )
        every = _MEASURED_WORD.finditer("".join(span.text for span in words))
        head, tail = _cut(words, next(islice(every, fitting, None)).start())
        while head and head[-1].kind == "break":
            head.pop()
        while tail and tail[0].kind == "break":
            tail.pop(0)
        return tuple(head), tuple(tail)


def _cut(words: Words, letters: int) -> tuple[list[Span], list[Span]]:
    """So many letters, and the rest."""
    head, tail = [], []
    for span in words:
        if letters <= 0:
            tail.append(span)
        elif letters >= len(span.text):
            head.append(span)
        else:
            head.append(span._replace(text=span.text[:letters]))
            tail.append(span._replace(text=span.text[letters:]))
        letters -= len(span.text)
    return head, tail
