"""From a place on a page to the file and line where its words were typed.

It goes by the words alone, so it also works for pages from a game's own templates.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from rulepress.app.preview.documents import Document, Line
from rulepress.language.model import Game
from rulepress.language.walking import every_text
from rulepress.problems import Place, Source, place_of
from rulepress.words import fold

_WORD = re.compile(r"[^\W_]+")
_WORDS_AROUND = 12
_TELLING = 16  # so many letters in a row are no chance match
_TELLING_ONCE = 9  # nor are these, if they were typed only once


def _letters(text: str) -> str:
    return "".join(_WORD.findall(fold(text)))


class _File:
    def __init__(self, source: Source) -> None:
        lines = ["" if line.lstrip().startswith("# ") else _letters(line) for line in source.lines]
        self.source, self.letters = source, "".join(lines)
        self._starts = list(accumulate(map(len, lines), initial=0))

    def places(self, letters: str, offset: int) -> Iterator[Place]:
        """The line of the letter at `offset`, wherever these letters stand."""
        for match in re.finditer(re.escape(letters), self.letters):
            yield Place(self.source, bisect_right(self._starts, match.start() + offset) - 1)


class Origins:
    def __init__(self, game: Game) -> None:
        places = filter(None, map(place_of, every_text(game)))
        sources = {place.source.name: place.source for place in places}
        self._files = [_File(source) for source in sources.values()]
        names = [chapter.title for chapter in game.chapters]
        names += [*game.inventories, *game.items, *(tier.name for tier in game.tiers), *game.lists]
        names += [*game.collections, *(entry.name for entry in game.every_entry())]
        names += [*(table.name for table in game.every_table().values()), *game.moves]
        self._named = {_letters(name): place for name in names if (place := place_of(name))}
        self._named.pop("", None)

    def find(self, document: Document, page: int, x: float, y: float) -> Place | None:
        if (at := document.letter_at(page, x, y)) is None:
            return None
        above = [line for line in document.lines if line.spot[:2] <= (page, at)]
        listed = re.sub(r" \d+$", "", above[-1].text.strip()) if above else ""  # in an index
        if named := self._named.get(_letters(listed)):
            return named
        topic = self._topic(document, above)
        length, places = self._longest_match(document.texts[page], at)
        if within := self._within(topic, places) if topic else []:
            return min(within, key=lambda place: len(place.source_line))
        if length >= _TELLING or (length >= _TELLING_ONCE and len(places) == 1):
            return places[0]
        return topic

    def _topic(self, document: Document, above: list[Line]) -> Place | None:
        """The named thing that these lines end in. Only in a book does one run over a page."""
        headings = {(topic.page, _letters(topic.title)) for topic in document.outline}
        for line in reversed(above):
            if line.spot.page < above[-1].spot.page and not headings:
                break
            titles = [_letters(title) for title in line.as_titles()]
            is_heading = any((line.spot.page, title) in headings for title in titles)
            named = next(filter(None, map(self._named.get, titles)), None)
            if is_heading or (named and not headings):
                return named
        return None

    def _within(self, topic: Place, places: list[Place]) -> list[Place]:
        """Those that come after a name, and before the next one."""
        later = (p.line for p in self._named.values() if p.source is topic.source)
        end = min((line for line in later if line > topic.line), default=len(topic.source.lines))
        return [p for p in places if p.source is topic.source and topic.line <= p.line < end]

    def _longest_match(self, text: str, at: int) -> tuple[int, list[Place]]:
        """Grows the word at `at` to the right and then to the left, while some file has it all."""
        matches = list(_WORD.finditer(text))
        words = [_letters(match[0]) for match in matches]
        clicked = max(0, bisect_right([match.start() for match in matches], at) - 1)

        def typed(start: int, end: int) -> bool:
            letters = "".join(words[start:end])
            return any(letters in file.letters for file in self._files)

        start, end = clicked, clicked + 1
        if not words or not typed(start, end):
            return 0, []
        while end < min(len(words), clicked + _WORDS_AROUND) and typed(start, end + 1):
            end += 1
        while start > max(0, clicked - _WORDS_AROUND) and typed(start - 1, end):
            start -= 1
        letters, offset = "".join(words[start:end]), len("".join(words[start:clicked]))
        return len(letters), [p for file in self._files for p in file.places(letters, offset)]
