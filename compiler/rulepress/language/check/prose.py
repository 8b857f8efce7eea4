"""What chapters show, and what any text refers to."""

import re
from collections.abc import Iterator

from rulepress.language.markdown.chapters import passages_of, place_in, reading_of
from rulepress.language.markdown.inline import REFERENCE, words_of
from rulepress.language.markdown.passages import Embed, every_span
from rulepress.language.markdown.targets import Targets
from rulepress.language.model import Chapter, Game
from rulepress.language.walking import every_text
from rulepress.problems import Problem, Problems, did_you_mean, place_of
from rulepress.words import fold

EMBED = re.compile(r"^!\[\[([^\[\]\n]+)\]\] *$", re.MULTILINE)
# Pictures, footnotes, boxes and deep nesting: all that can be wrong besides names and tables.
_MAY_SLIP = re.compile(r"!\[(?!\[)|\[\^|:::|[-+*>\d.) \t]{20}")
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


class Links:
    def __init__(self, game: Game, problems: Problems, faulty: set[str]) -> None:
        self.targets, self.problems, self.faulty = Targets(game), problems, faulty
        self._missing: set[str] = set()

    def check_text(self, text: str) -> None:
        place = place_of(text)
        for span in words_of(text):
            if span.kind == "reference" and (place or span.target not in self._missing):
                self.check(span.target, place and place.find(f"[[{span.target}"))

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


def _is_plainly_right(chapter: Chapter, targets: Targets) -> bool:
    """Spares most commands the loading of the Markdown parser."""
    if chapter.file or _MAY_SLIP.search(chapter.text):
        return False
    if not all(map(_has_no_long_row, chapter.text.split("\n\n"))):
        return False
    return all(
        fold(match[1]) in targets.shown
        or (chapter.text[match.start() - 1] != "!" and targets.find(match[1]))
        for match in REFERENCE.finditer(chapter.text)
    )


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
    """Rows are left out: a name in one may be rolled, so it is checked with its table."""
    yield from (table.text for table in game.every_table().values())
    yield from (example.text for example in game.examples)
    yield from every_text(game._replace(tables={}, chapters=(), examples=()))
