"""What chapters show, and what any text refers to."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rulepress.language.markdown.chapters import passages_of, place_in, reading_of
from rulepress.language.markdown.inline import REFERENCE
from rulepress.language.markdown.passages import Embed, every_span
from rulepress.language.markdown.picture_options import plain_pictures
from rulepress.language.markdown.targets import Targets
from rulepress.language.model import Chapter, Game
from rulepress.language.walking import every_text
from rulepress.problems import Place, Problem, Problems, closest, did_you_mean, place_of
from rulepress.words import fold

# Pictures, footnotes, boxes and deep nesting: all that can be wrong besides names and tables.
_MAY_SLIP = re.compile(r"!\[(?!\[)|\[\^|:::|[-+*>\d.) \t]{20}")
_NEAR_MISS = 0.75
_LONG_TEXT = 200  # lines
_TABLE_RULE = re.compile(r"^[ \t>|:]*-[-|: \t]*$", re.MULTILINE)


def check_prose(game: Game, problems: Problems, faulty: set[str]) -> None:
    links = Links(game, problems, faulty)
    for number, chapter in enumerate(game.chapters):
        for name in chapter.show:
            links.check_shown(name, name)
        if not _is_plainly_right(chapter, links.targets):
            _check_chapter(chapter, number, links)
    # Pieces cut from a text may have lost their place, so the whole ones go first.
    texts = [text for text in _other_texts(game) if "[[" in text]
    for text in sorted(texts, key=lambda text: place_of(text) is None):
        links.check_text(text)
    for table in game.every_table().values():
        for cell in (cell for row in table.rows for cell in row.cells if "[[" in cell):
            links.check_cell(cell)


class Links:
    def __init__(self, game: Game, problems: Problems, faulty: set[str]) -> None:
        self.targets, self.problems, self.faulty = Targets(game), problems, faulty
        self._missing: set[str] = set()

    def check_text(self, text: str) -> None:
        for name, place in _references(text):
            if place or name not in self._missing:
                self.check(name, place)

    def check_cell(self, cell: str) -> None:
        """A row may hold another program's [[2d6]], so only a near miss is an error."""
        for name, place in _references(cell):
            if self.targets.table_picked(name) or self.targets.find(name):
                continue
            if self._is_excused(name.partition("#")[0]):
                continue
            message = f"there is nothing called '{name}' to roll or link to"
            if meant := closest(name.partition("#")[0], self.targets.names(), _NEAR_MISS):
                self.problems.error(place, message, f"did you mean '{meant}'?")
            else:
                self.problems.warn(place, message, "to print the brackets too, write \\[[")

    def check(self, name: str, at: object, within: int | None = None) -> None:
        if self.targets.find(name, within) or self._is_excused(name):
            return
        self._missing.add(name)
        otherwise = "to print brackets, write \\[["
        if re.search(r"/|\.\w+(#|$)", name):
            otherwise = "add it under 'chapters', or give a whole web address, with https://"
        hint = did_you_mean(name, self.targets.near_misses(name, within), otherwise)
        self.problems.error(at, f"there is nothing called '{name}' to link to", hint)

    def check_shown(self, name: str, at: object) -> None:
        if fold(name) in self.targets.shown or self._is_excused(name):
            return
        hint = did_you_mean(name, self.targets.shown.values())
        if self.targets.find(name):
            hint = f"it is printed elsewhere in the book; refer to it with [[{name}]]"
        self.problems.error(at, f"there is no move, table or list called '{name}'", hint)

    def _is_excused(self, name: str) -> bool:
        return bool({fold(name), "chapters"} & self.faulty)


def _references(text: str) -> Iterator[tuple[str, Place | None]]:
    place = place_of(text)
    for match in REFERENCE.finditer(text):
        yield match[1].strip(), place and _nearby(place, match[0])


def _nearby(place: Place, fragment: str) -> Place:
    """Text that was filled in or folded may be nowhere, and a whole file is slow to search."""
    source = place.source._replace(lines=place.source.lines[place.line : place.line + _LONG_TEXT])
    found = Place(source, 0, place.column).find(fragment)
    return Place(place.source, place.line + found.line, found.column)


def _is_plainly_right(chapter: Chapter, targets: Targets) -> bool:
    """Spares most commands the loading of the Markdown parser."""
    if chapter.file or _may_slip(str(chapter.text)):
        return False
    return all(
        fold(match[1]) in targets.shown
        or (chapter.text[match.start() - 1] != "!" and targets.find(match[1]))
        for match in REFERENCE.finditer(chapter.text)
    )


@lru_cache(maxsize=64)
def _may_slip(text: str) -> bool:
    if _MAY_SLIP.search(plain_pictures(text)[1]):
        return True
    return not all(map(_has_no_long_row, text.split("\n\n")))


def _has_no_long_row(paragraph: str) -> bool:
    if not _TABLE_RULE.search(paragraph):
        return True
    lines = paragraph.strip().split("\n")
    ruled = all(line.startswith("|") and line.endswith("|") for line in lines)
    return ruled and "\\|" not in paragraph and len({line.count("|") for line in lines}) == 1


def _check_chapter(chapter: Chapter, number: int, links: Links) -> None:
    for line, fragment, message, hint, severity in reading_of(chapter).slips:
        links.problems.add(Problem(place_in(chapter, line, fragment), message, hint, severity))
    passages = passages_of(chapter)
    for embed in (each for each in passages if isinstance(each, Embed)):
        links.check_shown(embed.name, place_in(chapter, embed.line, f"[[{embed.name}"))
    for span in every_span(passages):
        if span.kind == "reference" and not links.targets.find(span.target, number):
            place = place_in(chapter, span.line, f"[[{span.target}", span.target, span.text)
            links.check(span.target, place, number)


def _other_texts(game: Game) -> Iterator[str]:
    """All but chapters and rows."""
    yield from (table.text for table in game.every_table().values())
    yield from (example.text for example in game.examples)
    yield from every_text(game._replace(tables={}, chapters=(), examples=()))
