"""Pictures, fonts, stylesheets and templates must be there, and inside the game's folder."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import quote, unquote

from rulepress import shipped
from rulepress.language.markdown.chapters import passages_of, place_in
from rulepress.language.markdown.passages import Picture, every_picture
from rulepress.language.markdown.picture_options import plain_pictures
from rulepress.language.model import Chapter, Game, Theme
from rulepress.language.read.folder import FONTS, PICTURES, files_in, inside, read_text
from rulepress.language.read.reads import read_once
from rulepress.problems import Mistake, Place, Problems, Source, did_you_mean, place_of
from rulepress.words import listed

_MAY_HAVE_PICTURES = re.compile(r"!\[(?!\[[^.\]]*\]\])")
_CSS_URL = re.compile(r"""(?:url\(\s*["']?|@import\s+["'])([^"')]+)""", re.IGNORECASE)


def is_font_file(name: str) -> bool:
    return bool(PurePosixPath(name).suffix or "/" in name)


class PictureFiles:
    """Finds a chapter's picture beside its file, or else anywhere in the game, as Obsidian does."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._by_name = read_once(self._listed)

    def _listed(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in files_in(self.folder, PICTURES):
            found.setdefault(_caseless(path.name), []).append(path.as_posix())
        return found

    def find(self, picture: Picture) -> str:
        """Its name within the game's folder, or the one that it should have had."""
        if not picture.near or "://" in picture.name:
            return picture.name
        name = posixpath.normpath(picture.name.replace("\\", "/")).lstrip("/")
        beside = posixpath.normpath(posixpath.join(picture.near, name))
        alike = self._by_name().get(_caseless(posixpath.basename(name)), [])
        found = [path for path in alike if path == beside]
        found += [path for path in alike if _caseless(path) == _caseless(beside)]
        ending = _caseless(f"/{name}")
        found += sorted((path for path in alike if _caseless(f"/{path}").endswith(ending)), key=len)
        return found[0] if found else beside


def _caseless(name: str) -> str:
    """As a Mac or Windows compares the names of files."""
    return unicodedata.normalize("NFC", name).casefold()


class Use(NamedTuple):
    """A picture that the game prints."""

    file: str
    picture: Picture
    chapter: Chapter | None = None

    @property
    def place(self) -> Place | None:
        if not self.chapter:
            return place_of(self.file)
        name = self.picture.name
        return place_in(self.chapter, self.picture.line, name, quote(name))


def pictures(game: Game, folder: Path) -> Iterator[Use]:
    backs = [deck.back for deck in (game.printing.main_deck, *game.printing.deck.values())]
    covers = game.theme.cover, game.theme.back_cover
    for name in filter(None, (*covers, *backs, *game.every_picture())):
        yield Use(name, Picture(name))
    files = PictureFiles(folder)
    for chapter in game.chapters:
        found = None if chapter.file else _plainly_in(str(chapter.text))
        for each in every_picture(passages_of(chapter)) if found is None else found:
            yield Use(files.find(each), each, chapter)


@lru_cache(maxsize=64)
def _plainly_in(text: str) -> list[Picture] | None:
    """None if only the parser can tell."""
    found, rest = plain_pictures(text)
    return None if _MAY_HAVE_PICTURES.search(rest) else found


def check_assets(game: Game, folder: Path, problems: Problems) -> None:
    @contextmanager
    def blaming(at: object) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            problems.mistake(at, mistake)

    @cache
    def check_file(name: str, kinds: tuple[str, ...]) -> None:
        inside(folder, name)
        if not name.lower().endswith(kinds):
            raise Mistake(f"'{name}' is the wrong kind of file", f"use {listed(kinds, 'or')}")

    theme = game.theme
    for use in pictures(game, folder):
        with blaming(use):
            check_file(use.file, PICTURES)
    for font in {*theme.body, *theme.headings, *theme.extra} - {*Theme().body, *Theme().headings}:
        with blaming(font):
            check_file(font, FONTS) if is_font_file(font) else _check_family(font)
    if theme.css:
        with blaming(theme.css):
            check_file(theme.css, (".css",))
            css = read_text(folder, theme.css)
            start = Place(Source(str(folder / theme.css), css.splitlines()))
            for url in _CSS_URL.findall(re.sub(r"(?s)/\*.*?\*/", "", css)):
                if not url.startswith(("data:", "#")):
                    with blaming(start.find(url)):
                        near = PurePosixPath(theme.css).parent / unquote(url.split("#")[0])
                        inside(folder, url if "://" in url else str(near))
    with blaming(Place(Source(str(folder / "templates"), ()))):
        _check_templates(folder)


def _check_family(name: str) -> None:
    import fontpkg

    try:
        fontpkg.family(name)
    except fontpkg.FontpkgError:
        families = [family.name for family in fontpkg.families().values()]
        hint = did_you_mean(name, families, "put a .ttf file in the game's folder and name that")
        raise Mistake(f"there is no font called '{name}'", hint) from None


def _check_templates(folder: Path) -> None:
    if (folder / "templates").is_symlink():
        inside(folder, "templates")
    for path in files_in(folder / "templates", (".html", ".css")):
        inside(folder, "templates" / path)
        known = [each.name for each in (shipped.TEMPLATES / "print").iterdir()]
        if path.suffix == ".html" and str(path) not in known and not path.name.startswith("_"):
            hint = did_you_mean(str(path), known, "start its name with _ if another includes it")
            raise Mistake(f"'{path}' replaces none of the built-in templates", hint)
