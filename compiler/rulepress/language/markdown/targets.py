"""What [[Name]] and links between chapters can lead to."""

import posixpath
import re
from functools import cached_property

from rulepress.language.markdown.chapters import passages_of
from rulepress.language.markdown.passages import Heading, bare, every_passage
from rulepress.language.model import Game
from rulepress.language.model.printed import showable
from rulepress.words import fold, remembered

_FILE_ENDING = re.compile(r"\.(?:md|markdown|html?)$", re.IGNORECASE)


@remembered
def anchor(name: str) -> str:
    """An id for a link, which differs whenever the names do."""
    letters = (
        c if c.isascii() and c.isalnum() else "-" if c == " " else f"_{ord(c):x}_"
        for c in fold(name)
    )
    return "at-" + "".join(letters)


def heading_anchor(chapter: int, heading: int) -> str:
    return f"heading-{chapter + 1}-{heading}"


@remembered
def _loosely(name: str) -> str:
    """The web writes the heading '1. Fill hexes' as #1-fill-hexes."""
    return re.sub(r"[\W_]+", "", fold(name))


class Targets:
    """Chapters are given by their position in the game, from 0."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._headings: dict[int, dict[str, str]] = {}

    def find(self, name: str, within: int | None = None) -> str | None:
        """The anchor that a name leads to, from within a chapter or from elsewhere."""
        if fold(name) in self.shown:
            return anchor(name)
        if (number := self._titles.get(fold(name))) is not None:
            return self.chapter_anchors[number]
        if fold(name) in self._listed:
            return anchor(name)
        if "#" in name and (found := self._under_heading(name, within)):
            return found
        if (number := self._chapter(name, within)) is not None:
            return self.chapter_anchors[number]
        nearby = {} if within is None else self._headings_of(within)
        return _heading(nearby, name) or _heading(self._every_heading, name)

    @cached_property
    def everywhere(self) -> str:
        """The same for two games in which every name leads to the same place."""
        chapters = [(each.file, each.title, each.aliases) for each in self.game.chapters]
        headings = [self._headings_of(number) for number in range(len(chapters))]
        return repr((*self.shown, [*self.game.tables], [*self._listed], chapters, headings))

    def table_picked(self, name: str) -> str | None:
        """The table of [[omens#a]], with which a row labels a result to use it twice."""
        table, mark, _ = name.partition("#")
        return table.strip() if mark and fold(table) in self._tables else None

    @cached_property
    def _tables(self) -> set[str]:
        return set(map(fold, self.game.tables))

    def names(self) -> list[str]:
        """For hints."""
        return self._names

    @cached_property
    def _names(self) -> list[str]:
        names = [*self.shown.values(), *self._listed.values()]
        for chapter in self.game.chapters:
            names.append(chapter.title)
            names += (bare(p.words) for p in passages_of(chapter) if isinstance(p, Heading))
        return names

    def near_misses(self, name: str, within: int | None) -> list[str]:
        """What a link to a file or to a chapter's heading may have meant."""
        page, mark, _ = name.partition("#")
        number = self._chapter(page, within) if page else within
        if mark and number is not None:
            passages = passages_of(self.game.chapters[number])
            return [f"{page}#{bare(p.words)}" for p in passages if isinstance(p, Heading)]
        if _FILE_ENDING.search(page):
            return [posixpath.basename(each.file) for each in self.game.chapters if each.file]
        return self._names

    @cached_property
    def shown(self) -> dict[str, str]:
        return {key: name for key, (_, name) in showable(self.game).items()}

    @cached_property
    def chapter_anchors(self) -> list[str]:
        return [
            anchor(chapter.title)
            if self._titles[key := fold(chapter.title)] == number
            and key not in self.shown
            and key not in self._listed
            else f"chapter-{number + 1}"
            for number, chapter in enumerate(self.game.chapters)
        ]

    @cached_property
    def _listed(self) -> dict[str, str]:
        game = self.game
        names = [*game.collections, *(entry.name for entry in game.every_entry())]
        names += [*game.items, *game.terms]
        if game.terms:
            names.append("Glossary")
        if game.rulings:
            names.append("Rulings")
        return {fold(name): name for name in names}

    @cached_property
    def _titles(self) -> dict[str, int]:
        numbered = list(enumerate(self.game.chapters))
        return {fold(chapter.title): number for number, chapter in reversed(numbered)}

    @cached_property
    def _other_names(self) -> dict[str, int]:
        found: dict[str, int] = {}
        for number, chapter in enumerate(self.game.chapters):
            path = _FILE_ENDING.sub("", chapter.file)
            for name in filter(None, (path, posixpath.basename(path), *chapter.aliases)):
                found.setdefault(fold(name), number)
        return found | self._titles

    def _chapter(self, name: str, within: int | None) -> int | None:
        path = _FILE_ENDING.sub("", name.strip().rstrip("/"))
        near = "" if within is None else posixpath.dirname(self.game.chapters[within].file)
        beside = posixpath.normpath(posixpath.join(near, path))
        tried = (fold(each) for each in (beside, path, posixpath.basename(path)))
        return next((self._other_names[key] for key in tried if key in self._other_names), None)

    def _under_heading(self, name: str, within: int | None) -> str | None:
        page, *_, heading = name.split("#")
        number = self._chapter(page, within) if page else within
        if number is None:
            return None
        if heading.startswith("^") or _loosely(heading) == _loosely(
            self.game.chapters[number].title
        ):
            return self.chapter_anchors[number]  # Obsidian's link to a block leads to its chapter
        return _heading(self._headings_of(number), heading)

    def _headings_of(self, number: int) -> dict[str, str]:
        if number not in self._headings:
            passages = every_passage(passages_of(self.game.chapters[number]))
            found = self._headings[number] = {}
            for at, heading in enumerate(p for p in passages if isinstance(p, Heading)):
                words = bare(heading.words)
                for key in filter(None, (fold(words), _loosely(words), fold(heading.anchor))):
                    found.setdefault(key, heading_anchor(number, at))
        return self._headings[number]

    @cached_property
    def _every_heading(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for number in reversed(range(len(self.game.chapters))):
            found |= self._headings_of(number)
        return found


def _heading(headings: dict[str, str], name: str) -> str | None:
    return headings.get(fold(name)) or headings.get(_loosely(name))
