"""The game's colours, by day and by night, and its fonts cut down to the letters in use."""

import colorsys
import re
from functools import lru_cache
from html import unescape
from typing import Any

import uharfbuzz

from rulepress.publish.layout.drawings import data_url, red_green_blue
from rulepress.publish.layout.templates import Templates

Colour = tuple[float, ...]  # red, green and blue, from 0 to 1

READABLE = 5.0  # a little over the contrast that WCAG asks of text, 4.5
_DARK, _PALE = 0.2, 0.6  # luminance
_GREY = 0.08  # the most by which its red, green and blue differ
_STEP = 0.02  # of lightness
_WHITE = (1.0, 1.0, 1.0)
_TYPED = {*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "‘’“”–—…−×→")}  # in names and notes


def _read(colour: str) -> Colour:
    return tuple(byte / 255 for byte in red_green_blue(colour))


def _written(colour: Colour) -> str:
    return "#" + bytes(round(part * 255) for part in colour).hex()


def _luminance(colour: Colour) -> float:
    """As WCAG 2 defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _shade(colour: Colour, lightness: float, most_saturation: float = 1) -> Colour:
    """The same hue."""
    hue, _, saturation = colorsys.rgb_to_hls(*colour)
    return colorsys.hls_to_rgb(hue, lightness, min(saturation, most_saturation))


def _readable(colour: Colour, ground: Colour) -> Colour:
    """The nearest shade of a colour that can be read on the ground."""
    _, lightness, _ = colorsys.rgb_to_hls(*colour)
    step = _STEP if _luminance(ground) < _DARK else -_STEP
    while _contrast(colour, ground) < READABLE and 0 <= lightness + step <= 1:
        lightness += step
        colour = _shade(colour, lightness)
    return colour


def _colours(ink: Colour, accent: Colour, tint: Colour) -> dict[str, tuple[str, str]]:
    """Each by day and by night."""
    tint = tint if _luminance(tint) > _PALE else _shade(tint, 0.92)
    is_grey = max(accent) - min(accent) < _GREY
    night_tint = _shade(ink, 0.17, 0.16)
    night_accent = _shade(accent, 0.92, 0.1) if is_grey else _shade(accent, 0.7, 0.7)
    pairs = {
        "paper": (_WHITE, _shade(ink, 0.095, 0.16)),
        "tint": (tint, night_tint),
        "ink": (_readable(ink, tint), _shade(tint, 0.9, 0.3)),
        "accent": (_readable(accent, tint), _readable(night_accent, night_tint)),
    }
    return {name: (_written(day), _written(night)) for name, (day, night) in pairs.items()}


@lru_cache(maxsize=16)
def _letters_of(font: bytes) -> frozenset[int]:
    return frozenset(uharfbuzz.Face(font).unicodes)


@lru_cache(maxsize=16)
def _cut_down(font: bytes, letters: frozenset[int]) -> str:
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(set(letters))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.layout_feature_tag_set.update(int.from_bytes(tag) for tag in (b"lnum", b"tnum"))
    return data_url("font/ttf", uharfbuzz.subset(uharfbuzz.Face(font), wanted).blob.data)


def _fonts(templates: Templates, text: str) -> list[dict[str, object]]:
    """Those that the page is set in, and any others for the letters that they lack."""
    letters = "".join(set(text))
    used = set(map(ord, letters + letters.upper()))
    lacking = {code for code in used if not chr(code).isascii()}
    in_use = {"rulepress-heading", "rulepress-body"}
    if "<code" in text or "<pre" in text:
        in_use.add("rulepress-fixed")
    found: list[dict[str, object]] = []
    for (family, weight, style), font in templates.metrics.fonts.items():
        wanted = used | _TYPED if family in in_use else lacking
        if not wanted or (weight, style) == (700, "italic"):
            continue
        if held := _letters_of(font) & wanted:
            source = _cut_down(font, held)
            found.append({"family": family, "weight": weight, "style": style, "source": source})
            if family != "rulepress-heading":
                lacking -= held
    return found


def with_its_fonts(drawing: bytes, templates: Templates) -> bytes:
    """A picture cannot see the page's fonts, so an SVG gets those of the theme that it names."""
    start, end, rest = drawing.rpartition(b"</svg>")
    if b"<text" not in start:
        return drawing
    text, rules = unescape(start.decode(errors="ignore")), {}
    for (_, weight, style), font in templates.metrics.fonts.items():
        family = uharfbuzz.Face(font).get_name(uharfbuzz.OTNameIdPredefined.FONT_FAMILY) or ""
        is_named = re.fullmatch(r"[\w -]+", family) and family in text
        if is_named and (style == "normal" or style in text):
            source = _cut_down(font, frozenset(map(ord, re.sub("<[^>]*>", "", text))))
            facts = f'font-family: "{family}"; font-weight: {weight}; font-style: {style}'
            rules[facts] = f"@font-face {{ {facts}; src: url({source}) }}"
    return start + f"<style>{''.join(rules.values())}</style>".encode() + end + rest


def styling(templates: Templates, text: str) -> dict[str, Any]:
    """For the stylesheets. `text` has every letter that the page shows."""
    theme = templates.game.theme
    return {
        "colours": _colours(_read(theme.ink), _read(theme.accent), _read(theme.tint)),
        "fonts": _fonts(templates, text),
        "optical_size": round(templates.metrics.optical_size, 3),
        # The stylesheet that the web shares with print then follows the reader's choice too.
        "theme": theme._replace(ink="var(--ink)", accent="var(--accent)", tint="var(--tint)"),
    }
