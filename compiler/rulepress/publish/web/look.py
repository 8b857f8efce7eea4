"""The game's colours, by day and by night, and its fonts cut down to the letters in use."""

import colorsys
import re
from html import unescape
from typing import Any

import uharfbuzz

from rulepress.language.check.fonts import faces
from rulepress.publish.layout.drawings import data_url
from rulepress.publish.layout.templates import Templates

Colour = tuple[float, ...]  # red, green and blue, from 0 to 1

READABLE = 5.0  # a little over the contrast that WCAG asks of text, 4.5
_WHITE = (1.0, 1.0, 1.0)
_TYPED = {*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "‘’“”–—…−×→")}  # in names and notes


def _read(colour: str) -> Colour:
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    return tuple(byte / 255 for byte in bytes.fromhex(digits))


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
    hue, _, saturation = colorsys.rgb_to_hls(*colour)
    return colorsys.hls_to_rgb(hue, lightness, min(saturation, most_saturation))


def _readable(colour: Colour, ground: Colour) -> Colour:
    """The nearest shade of a colour that can be read on the ground."""
    lightness, step = colorsys.rgb_to_hls(*colour)[1], 0.02 if _luminance(ground) < 0.2 else -0.02
    while _contrast(colour, ground) < READABLE and 0 <= (lightness := lightness + step) <= 1:
        colour = _shade(colour, lightness)
    return colour


def _colours(ink: Colour, accent: Colour, tint: Colour) -> dict[str, tuple[str, str]]:
    """Each by day and by night."""
    tint = tint if _luminance(tint) > 0.6 else _shade(tint, 0.92)
    is_grey = max(accent) - min(accent) < 0.08
    night_tint = _shade(ink, 0.17, 0.16)
    night_accent = _shade(accent, 0.92, 0.1) if is_grey else _shade(accent, 0.7, 0.7)
    pairs = {
        "paper": (_WHITE, _shade(ink, 0.095, 0.16)),
        "tint": (tint, night_tint),
        "ink": (_readable(ink, tint), _shade(tint, 0.9, 0.3)),
        "accent": (_readable(accent, tint), _readable(night_accent, night_tint)),
    }
    return {name: (_written(day), _written(night)) for name, (day, night) in pairs.items()}


def _cut_down(face: uharfbuzz.Face, letters: set[int]) -> str:
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(letters)
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.layout_feature_tag_set.update(int.from_bytes(tag) for tag in (b"lnum", b"tnum"))
    return data_url("font/ttf", uharfbuzz.subset(face, wanted).blob.data)


def _fonts(templates: Templates, text: str) -> list[dict[str, object]]:
    used = set(map(ord, text + text.upper()))
    lacking, found = {code for code in used if code > 0x7F}, []
    for family, weight, style, path in faces(templates.game.theme, templates.folder):
        is_main = family in ("rulepress-heading", "rulepress-body")
        is_fixed = family == "rulepress-fixed" and ("<code" in text or "<pre" in text)
        if (weight, style) == (700, "italic") or not (is_main or is_fixed or lacking):
            continue
        face = uharfbuzz.Face(path.read_bytes())
        if letters := set(face.unicodes) & (used | _TYPED if is_main or is_fixed else lacking):
            source = _cut_down(face, letters)
            found.append({"family": family, "weight": weight, "style": style, "source": source})
            if family != "rulepress-heading":
                lacking -= letters
    return found


def with_its_fonts(drawing: bytes, templates: Templates) -> bytes:
    """A picture cannot see the page's fonts, so an SVG gets those of the theme that it names."""
    start, end, rest = drawing.rpartition(b"</svg>")
    if b"<text" not in start:
        return drawing
    text, rules = unescape(start.decode(errors="ignore")), {}
    for _, weight, style, path in faces(templates.game.theme, templates.folder):
        face = uharfbuzz.Face(path.read_bytes())
        family = face.get_name(uharfbuzz.OTNameIdPredefined.FONT_FAMILY) or ""
        if re.fullmatch(r"[\w -]+", family) and family in text and style in f"normal {text}":
            source = _cut_down(face, set(map(ord, re.sub("<[^>]*>", "", text))))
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
