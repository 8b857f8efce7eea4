"""Makes a link wherever the text names a move, an effect, a term or an entry."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from typing import Literal, NamedTuple

from rulepress.words import fold

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # scripts that put no space between words
_WORD = re.compile(rf"&#?\w+;|[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_TAG = re.compile(r"(<[^>]*>)")
_NEVER_WITHIN = re.compile(r"<(/?)(?:a|h\d|code|pre|th)\b")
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
        for key in self._targets:
            if len(key) > 1 and (words := _WORD.findall(key)):
                self._lengths.setdefault(words[0], set()).add(len(words))

    def linked(self, html: str, own: str = "") -> str:
        """Each thing is linked once in a paragraph. `own` is the anchor of what this is part of."""
        parts, depth, seen = _TAG.split(html), 0, {own}
        for at, part in enumerate(parts):
            if at % 2 == 0 and not depth:
                parts[at] = "".join(self._pieces(part, seen))
            elif at % 2 and (tag := _NEVER_WITHIN.match(part)):
                depth += -1 if tag[1] else 1
            elif at % 2 and _NEW_PARAGRAPH.match(part):
                seen = {own}
        return "".join(parts)

    def _pieces(self, text: str, seen: set[str]) -> Iterator[str]:
        words, done = list(_WORD.finditer(text)), 0
        for at, word in enumerate(words):
            if word.start() < done or not (found := self._name_at(text, words, at)):
                continue
            target, end = found
            name = text[word.start() : end]
            yield text[done : word.start()]
            yield name if target.anchor in seen else named(name, target.anchor)
            seen.add(target.anchor)
            done = end
        yield text[done:]

    def _name_at(self, text: str, words: list[re.Match[str]], at: int) -> tuple[Target, int] | None:
        """The longest name that starts at this word, and where it ends."""
        first, start = words[at][0].casefold(), words[at].start()
        forms = (first, first.removesuffix("s"), "n" if first[-1].isdigit() else "")
        lengths = [length for form in forms for length in self._lengths.get(form, ())]
        for length in sorted({*lengths}, reverse=True):
            end = words[min(at + length, len(words)) - 1].end()
            key = _key(text[start:end])
            keys = (key, _NUMBER.sub("n", key)) if length > 1 else (key,)
            for each in (*keys, *(key.removesuffix("s") for key in keys)):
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
