"""The fonts of a theme, and which characters they lack."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from rulepress import shipped
from rulepress.language.check.assets import is_font_file
from rulepress.language.model import Game, Theme
from rulepress.language.read.folder import inside
from rulepress.language.walking import every_text, find_text
from rulepress.problems import Mistake, Problem, place_of

_STYLES = ((400, "normal"), (700, "normal"), (400, "italic"), (700, "italic"))
SYMBOL_FONT = shipped.TEMPLATES / "symbols.ttf"
_FIXED = "IBM Plex Mono"
_LAST_RESORT = ("Alegreya Sans", "PT Serif")
# The last resort has all of these, which spares most games the opening of any font.
_ALWAYS_THERE = {*map(chr, range(0x100)), *"‘’“”–—…•−→"}


class Face(NamedTuple):
    family: str
    weight: int
    style: str
    path: Path


def _path(name: str, folder: Path, weight: int, style: str) -> Path | None:
    if is_font_file(name):
        return inside(folder, name)
    import fontpkg

    try:
        return Path(fontpkg.path(name, weight, style, nearest=True))
    except fontpkg.FontpkgError:
        return None


def _extra_families(theme: Theme) -> dict[str, str]:
    names = (*theme.extra, *_LAST_RESORT)
    return {f"rulepress-extra-{at}": name for at, name in enumerate(names)}


def family_names(theme: Theme) -> list[str]:
    """The CSS families to fall back on, in order, after the body font."""
    return [*_extra_families(theme), "rulepress-symbols", "rulepress-fixed"]


def faces(theme: Theme, folder: Path) -> Iterator[Face]:
    body = theme.body if is_font_file(theme.body[0]) else theme.body[:1] * 4
    wanted = [("rulepress-body", name, *style) for name, style in zip(body, _STYLES, strict=False)]
    for family, name in (_extra_families(theme) | {"rulepress-fixed": _FIXED}).items():
        wanted.append((family, name, *_STYLES[0]))
    if path := _path(theme.headings[0], folder, 700, "normal"):
        yield Face("rulepress-heading", 400, "normal", path)
    for family, name, weight, style in wanted:
        if path := _path(name, folder, weight, style):
            yield Face(family, weight, style, path)
    yield Face("rulepress-symbols", *_STYLES[0], SYMBOL_FONT)


@lru_cache(maxsize=32)
def _characters(font: bytes) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    try:
        return frozenset(TTFont(BytesIO(font), lazy=True).getBestCmap())
    except Exception as error:  # a damaged font can fail in any way
        raise Mistake("this is not a font that can be read", "use a .ttf or .otf file") from error


def glyph_problems(
    game: Game, folder: Path, text: str | None, severity: str = "error"
) -> list[Problem]:
    """Characters of the text, or else of the whole game, that no font has."""
    theme = game.theme
    text = "".join(every_text(game)) if text is None else text
    for name in filter(is_font_file, (*theme.body, *theme.headings, *theme.extra)):
        try:
            _characters(inside(folder, name).read_bytes())
        except Mistake as mistake:
            return [Problem(place_of(name), mistake.message, mistake.hint)]
    missing = {
        letter
        for letter in set(unicodedata.normalize("NFC", text)) - _ALWAYS_THERE
        if unicodedata.category(letter) not in ("Cf", "Zs") and not "\ufe00" <= letter <= "\ufe0f"
    }
    for face in faces(theme, folder) if missing else ():
        if (
            missing
            and face.weight == 400
            and face.style == "normal"
            and "heading" not in face.family
        ):
            known = _characters(face.path.read_bytes())
            missing = {letter for letter in missing if ord(letter) not in known}
    return [
        Problem(
            find_text(game, letter),
            f"no font has '{letter}' (U+{ord(letter):04X} {unicodedata.name(letter, '').title()}), "
            "so it cannot be printed",
            "put a font that has it in the game's folder, and add "
            "'theme: {extra_fonts: [that-font.ttf]}'",
            severity,
        )
        for letter in sorted(missing)[:50]
    ]
