"""Words with their marks, and the room that they take in type of some size."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache

from rulepress.language.markdown.inline import words_of
from rulepress.language.markdown.passages import Span, Style, Words
from rulepress.publish.layout.metrics import Face, Metrics, lines_of

LEADING = 1.18
BREAK = (Span("\n", kind="break"),)
SPACE = (Span(" "),)


def marked(text: str, *styles: Style) -> Words:
    """A designer's text. Off the book's pages a reference leads nowhere, and is only bold."""
    found: list[Span] = []
    for span in words_of(text.strip()):
        if span.kind == "reference":
            span = Span(span.text, (*span.styles, "bold"))
        span = span._replace(styles=tuple(dict.fromkeys((*span.styles, *styles))))
        for at, line in enumerate(span.text.split("\n")):
            found += BREAK if at else ()
            found += [span._replace(text=line)] if line else []
    return tuple(found)


def joined(parts: Iterable[Words], joint: Words = SPACE) -> Words:
    found: list[Span] = []
    for part in filter(None, parts):
        found += (*joint, *part) if found else part
    return tuple(found)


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
            used = 0 if width < 0 else used + width + (self._space if used else 0)
            longest = max(longest, used)
        return longest * self.size + 0.1

    def split(self, words: Words, room: float, lines: int) -> tuple[Words, Words]:
        """As much as fits in so many lines, and the rest. A word is never split."""
        single = [
            span._replace(text=word)
            for span in words
            for word in re.findall(r"\S+\s*|\s+", span.text)
        ]
        # No line holds more words than this, which keeps the search short in a long text.
        near = single[: lines * int(room / self.size * 2 + 1)]
        ends = [at + 1 for at, span in enumerate(near) if span.text[-1].isspace()]

        def lines_up_to(end: int) -> int:
            return self.metrics.lines(_merged(single[:end]), room / self.size)

        fitting = bisect_right(ends, lines, key=lines_up_to)
        end = ends[fitting - 1] if fitting else 0
        return _merged(single[:end]), _merged(single[end:])


def _merged(spans: Iterable[Span]) -> Words:
    found: list[Span] = []
    for span in spans:
        if found and found[-1][1:] == span[1:] and span.kind != "break":
            found[-1] = span._replace(text=found[-1].text + span.text)
        elif found or span.kind != "break":
            found.append(span)
    return tuple(found[:-1] if found and found[-1].kind == "break" else found)
