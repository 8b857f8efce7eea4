"""A chapter's passages, and the places that they were typed."""

from dataclasses import replace
from functools import lru_cache
from pathlib import PurePosixPath

from rulepress.language.markdown.passages import Heading, Passage, Picture, Reading, bare
from rulepress.language.model import Chapter
from rulepress.language.read.nodes import Text
from rulepress.problems import Place, place_of
from rulepress.words import fold


class FileText(Text):
    """A file's text without its front matter and comments."""

    __slots__ = ("lines",)
    lines: tuple[int, ...]  # for each of its lines, the line of the file


@lru_cache(maxsize=256)
def _read(text: str, file: str) -> Reading:
    from rulepress.language.markdown.reading import read

    return read(text, bool(file), PurePosixPath(file).parent.as_posix() if file else "")


def reading_of(chapter: Chapter) -> Reading:
    # By the bare words: text that knows its place would keep its whole file alive.
    return _read(str(chapter.text), str(chapter.file))


def passages_of(chapter: Chapter) -> tuple[Passage, ...]:
    """What is printed under the chapter's title."""
    return _under_title(str(chapter.text), str(chapter.file), str(chapter.title))


@lru_cache(maxsize=256)
def _under_title(text: str, file: str, title: str) -> tuple[Passage, ...]:
    passages = list(_read(text, file).passages)
    if file:
        at = next((at for at, each in enumerate(passages) if not isinstance(each, Picture)), 0)
        if passages and _is_title(passages[at], title):
            del passages[at]
    # A file whose sections are at the first level keeps its subsections under them.
    deeper = 1 if file and any(isinstance(p, Heading) and p.level == 1 for p in passages) else 0
    return tuple(
        replace(each, level=min(6, max(2, each.level + deeper)))
        if isinstance(each, Heading)
        else each
        for each in passages
    )


def _is_title(passage: Passage, title: str) -> bool:
    return isinstance(passage, Heading) and fold(bare(passage.words)) == fold(title)


def place_in(chapter: Chapter, line: int, *fragments: str) -> Place | None:
    """Where a fragment was typed, given its line within the chapter's text."""
    text = chapter.text
    if not (place := place_of(text)):
        return None
    if isinstance(text, FileText):
        place = Place(place.source, text.lines[min(line, len(text.lines) - 1)])
        fragments = tuple(each for each in fragments if each in place.source_line)
    elif place.source_line[place.column :].startswith("|"):  # its lines are those of the YAML
        place = Place(place.source, place.line + 1 + line)
    return place.find(fragments[0]) if fragments else place
