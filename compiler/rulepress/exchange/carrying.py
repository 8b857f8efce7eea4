"""Chapters and pictures, carried into the game as files of their own."""

import posixpath
import re
from pathlib import Path
from urllib.parse import unquote

from rulepress.exchange.as_yaml import fields_of
from rulepress.exchange.drafts import Draft
from rulepress.exchange.read.files import File
from rulepress.language.check.assets import PictureFiles
from rulepress.language.markdown.passages import Heading, Picture, bare, every_picture
from rulepress.language.read.folder import PICTURES, read_file
from rulepress.problems import GameError, Mistake
from rulepress.words import fold, shortened, unused

_PICTURE = re.compile(r"!\[\[[^\]\n]*\]\]|!\[[^\]\n]*\]\([^)\n]*\)(?:\{[^}\n]*\})?|<img\b[^<>]*>")
_LINK = re.compile(
    r"!?\[\[(?P<name>[^\]|\n]+?)(?:\\?\|(?P<alias>[^\]\n]+))?\]\]"
    r"|(?<!!)\[(?P<words>[^\[\]\n]*)\]\(<?(?P<address>[^)>\"\n]*)[^)\n]*\)"
)
_ORDERING = re.compile(r"\d{1,3}[ ._-]+(?=[^\W\d])")
_NOT_FOR_PAGES = (
    (
        re.compile(r"(?m)\{%.*?%\}|\{\{[<%].*?\}\}|\{: ?[.#][\w-][^{}\n]*\}|^\[TOC\]$"),
        "commands for website builders",
    ),
    (
        re.compile(
            r"(?<=```)(?:dataview(?:js)?|mermaid|query|tasks|leaflet|statblock|encounter)\b"
        ),
        "blocks that a plugin draws; their lines print as they were typed",
    ),
)


class Carried:
    """Chapters keep their places beside each other and their pictures, in a new folder."""

    def __init__(self, game: Path, stems: set[str]) -> None:
        self.game, self.stems = game, stems
        self.pictures: dict[Draft, dict[str, bytes]] = {}
        self._homes: dict[tuple[str, Path], str] = {}
        self._finders: dict[Path, PictureFiles] = {}
        self._chapters: set[str] = set()

    def _home(self, name: str, file: File) -> str:
        if (name, file.folder) not in self._homes:
            self._homes[name, file.folder] = unused(name, self.stems, "-")
        return self._homes[name, file.folder]

    def chapter(self, draft: Draft, file: File) -> None:
        """What a page cannot have is taken out, and the words around it are kept."""
        # The Markdown parser is slow to load, and a spreadsheet needs none.
        from rulepress.language.markdown.files import body_of
        from rulepress.language.markdown.reading import read

        home, near = self._home("chapters", file), posixpath.dirname(draft.file) or "."
        stem, ending = posixpath.splitext(f"{home}/{draft.file}")
        draft.file = unused(stem, self._chapters, "-") + ending
        for pattern, what in _NOT_FOR_PAGES:
            draft.text, count = pattern.subn("", draft.text)
            if count:
                file.notes.lose(what)
        body = body_of(draft.text)
        reading = read(body.text, True, near)
        headings = (bare(each.words) for each in reading.passages if isinstance(each, Heading))
        draft.name = str(body.settings.get("title") or next(filter(None, headings), draft.name))
        tags = (re.match(r"<([A-Za-z][\w-]*)", slip.fragment) for slip in reading.slips)
        for tag in {found[1] for found in tags if found} - {"img"}:
            draft.text = re.sub(rf"(?i)</?{tag}\b[^<>]*>", "", draft.text)
            file.notes.lose("HTML tags in chapters; the words within them are kept")
        for picture in every_picture(reading.passages):
            if found := self._picture(picture, file):
                self.pictures.setdefault(draft, {})[f"{home}/{found[0]}"] = found[1]
            else:
                draft.text = _without_picture(draft.text, picture.name)

    def collection(self, draft: Draft, file: File) -> None:
        if "picture" not in (fields := fields_of(draft)):
            return
        at = fields.index("picture")
        for row in (row for row in draft.rows if row.cells[at]):
            found = self._picture(Picture(row.cells[at], "."), file)
            row.cells[at] = ""
            if found:
                name, data = found
                if (self.game / name).exists():
                    name = f"{self._home('pictures', file)}/{name}"
                row.cells[at] = name
                self.pictures.setdefault(draft, {})[name] = data

    def _picture(self, picture: Picture, file: File) -> tuple[str, bytes] | None:
        name = posixpath.normpath(posixpath.join(picture.near, picture.name))
        try:
            if not (file.folder / name).is_file():
                finder = self._finders.setdefault(file.folder, PictureFiles(file.folder))
                name = finder.find(picture)
            if name.lower().endswith(PICTURES) and not name.startswith(("/", "../")):
                return name, read_file(file.folder, name)
        except (Mistake, GameError, OSError, ValueError):
            pass
        file.notes.lose(f"the picture {shortened(picture.name)}, which is not in {file.folder}")
        return None


def drop_ordering_numbers(chapters: list[Draft]) -> None:
    """Among 01 Welcome.md and 02 Travel.md, a chapter that goes by its file's name is Travel."""
    numbered = [draft for draft in chapters if _ORDERING.match(Path(draft.file).stem)]
    if len(numbered) > 1:
        for draft in numbered:
            if draft.name == Path(draft.file).stem:
                draft.name = draft.title = _ORDERING.sub("", draft.name, count=1)


def _without_picture(text: str, name: str) -> str:
    return _PICTURE.sub(lambda shown: "" if name in unquote(shown[0]) else shown[0], text)


def without_links(text: str, dead: set[str]) -> str:
    """The links to these targets become their words."""
    folded = set(map(fold, dead))

    def unlinked(link: re.Match[str]) -> str:
        if fold(link["name"] or unquote(link["address"])) not in folded:
            return link[0]
        return link["alias"] or link["words"] or (link["name"] or "").rpartition("#")[2]

    return _LINK.sub(unlinked, text)
