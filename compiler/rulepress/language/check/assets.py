"""Pictures, fonts, stylesheets and templates must be there, and inside the game's folder."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from rulepress import shipped
from rulepress.language.check.prose import IMAGE, without_code
from rulepress.language.model import Game, Theme
from rulepress.language.read.folder import FONTS, PICTURES, files_in, inside
from rulepress.language.read.text import decode
from rulepress.problems import Mistake, Place, Problems, Source, did_you_mean, place_of
from rulepress.words import listed

_CSS_URL = re.compile(r"""(?:url\(\s*["']?|@import\s+["'])([^"')]+)""", re.IGNORECASE)


def is_font_file(name: str) -> bool:
    return bool(PurePosixPath(name).suffix or "/" in name)


def pictures(game: Game) -> Iterator[tuple[str, Place | None]]:
    """Each picture that the YAML names, and where."""
    if game.theme.cover:
        yield game.theme.cover, place_of(game.theme.cover)
    for chapter in game.chapters:
        place = place_of(chapter.text)
        for match in IMAGE.finditer(without_code(chapter.text)):
            name = match[1] or match[2] or ""
            yield unquote(name), place and place.find(name)


def read_text(folder: Path, name: str | Path) -> str:
    return decode(inside(folder, name).read_bytes())


def check_assets(game: Game, folder: Path, problems: Problems) -> None:
    @contextmanager
    def blaming(at: object) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            problems.mistake(at, mistake)

    def check_file(name: str, kinds: tuple[str, ...]) -> None:
        inside(folder, name)
        if not name.lower().endswith(kinds):
            raise Mistake(f"'{name}' is the wrong kind of file", f"use {listed(kinds, 'or')}")

    theme = game.theme
    for name, place in pictures(game):
        with blaming(place):
            check_file(name, PICTURES)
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
