"""Makes a link wherever the text names a move, an effect, a term or an entry."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from typing import Literal, NamedTuple

from rulepress.words import fold

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # scripts that put no space between words
_WORD = re.compile(rf"&#?\w+;|[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_TAG = re.compile(r"(<[^>]*>)")
_NEVER_WITHIN = re.compile(r"<(?P<closing>/?)(?:a|h\d|code|pre|th)\b")
_NEW_PARAGRAPH = re.compile(r"<(?:p|li|td)\b")
_NUMBER = re.compile(r"\b\d*d?\d+\b")
_OPENS_A_PHRASE = re.compile(r"(?:^|[.!?:;,])\s*$")
_ENDS_A_PHRASE = re.compile(r"\s*(?:$|[.!?:;,]|&amp;)")


class Target(NamedTuple):
    name: str
    anchor: str
    # One word may be an everyday one too: a move called Break, a condition called Under.
    part_of_speech: Literal["noun", "verb", "adjective"]


def _key(html: str) -> str:
    return fold(html).replace("’", "&#x27;")


class Linker:
    def __init__(self, targets: Iterable[Target]) -> None:
        """Of two targets with one name, the later counts."""
        self._targets = {_key(escape(target.name)): target for target in targets}
        self._lengths: dict[str, set[int]] = {}  # in words, of the names that start with a word
        self._starts: dict[str, list[int]] = {}  # the same, for each word that has been met
        for key in self._targets:
            if len(key) > 1 and (words := _WORD.findall(key)):
                self._lengths.setdefault(words[0], set()).add(len(words))

    def linked(self, html: str, own: str = "") -> str:
        """Each thing is linked once in a paragraph. `own` is the anchor of what this is part of."""
        found, depth, seen = [], 0, {own}
        for part in _TAG.split(html):
            if not part.startswith("<"):
                found.append(part if depth else "".join(self._pieces(part, seen)))
                continue
            found.append(part)
            if tag := _NEVER_WITHIN.match(part):
                depth += -1 if tag["closing"] else 1
            elif _NEW_PARAGRAPH.match(part):
                seen = {own}
        return "".join(found)

    def _pieces(self, text: str, seen: set[str]) -> Iterator[str]:
        words, done = list(_WORD.finditer(text)), 0
        for at, word in enumerate(words):
            if not self._lengths_from(word[0]) or word.start() < done:
                continue
            if found := self._name_at(text, words, at):
                target, end = found
                name = text[word.start() : end]
                yield text[done : word.start()]
                yield name if target.anchor in seen else named(name, target.anchor)
                seen.add(target.anchor)
                done = end
        yield text[done:]

    def _lengths_from(self, word: str) -> list[int]:
        """Of the names that may start with this word, longest first. A number stands for N."""
        if word not in self._starts:
            first = word.casefold()
            forms = (first, first.removesuffix("s"), "n" if first[-1].isdigit() else "")
            lengths = {length for form in forms for length in self._lengths.get(form, ())}
            self._starts[word] = sorted(lengths, reverse=True)
        return self._starts[word]

    def _name_at(self, text: str, words: list[re.Match[str]], at: int) -> tuple[Target, int] | None:
        """The longest name that starts at this word, and where it ends."""
        start = words[at].start()
        for length in self._lengths_from(words[at][0]):
            end = words[min(at + length, len(words)) - 1].end()
            key = _key(text[start:end])
            keys = (key, _NUMBER.sub("n", key)) if length > 1 else (key,)
            singulars = (key.removesuffix("s") for key in keys)
            for each in (*keys, *singulars):
                target = self._targets.get(each)
                if target and (length > 1 or _is_meant(target, text, start, end)):
                    return target, end
        return None


def _is_meant(target: Target, text: str, start: int, end: int) -> bool:
    """A verb is meant if it stands alone, or has a capital that no full stop explains."""
    ends = bool(_ENDS_A_PHRASE.match(text, end))
    if target.part_of_speech == "noun" or (target.part_of_speech == "adjective" and ends):
        return True
    if _OPENS_A_PHRASE.search(text, max(0, start - 4), start):
        return ends and not text[start].islower()
    return text[start].isupper()


def named(html: str, anchor: str) -> str:
    return f'<a class="named" href="#{anchor}">{html}</a>'
