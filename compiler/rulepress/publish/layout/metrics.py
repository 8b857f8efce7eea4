"""How wide words are, from the fonts' own metrics.

Kerning is left out, so a width is a hair more than what is printed. Widths are in ems.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import uharfbuzz

from rulepress.files import stamp
from rulepress.language.check.fonts import faces
from rulepress.language.markdown.passages import Span
from rulepress.language.model import Theme
from rulepress.language.model.look import LOOKS

Face = Literal["regular", "bold", "italic", "heading"]

PAGE_SLOT = 2.3  # the room that a reference keeps for its page number
ORDINARY_X_HEIGHT = 0.5
_UNKNOWN = 1.0  # a letter that comes from some other font
_FIXED_LETTER = 0.6
_FALSE_BOLD = 1.04


class Typeface(dict[str, float]):
    """Each letter's width, looked up when it is first asked for."""

    def __init__(self, data: bytes, weight: int) -> None:
        self.data, self.weight = data, weight
        self.font = uharfbuzz.Font(uharfbuzz.Face(data))
        self.font.set_variations({"wght": weight})
        self.units: int = self.font.face.upem

    def __missing__(self, letter: str) -> float:
        glyph = self.glyph(letter)
        self[letter] = self.advance(glyph) if glyph else _UNKNOWN * letter.isprintable()
        return self[letter]

    def glyph(self, letter: str) -> int:
        """0 if the font has none."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(letter)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self.font, buffer, {"lnum": True})
        return int(buffer.glyph_infos[0].codepoint) if buffer.glyph_infos else 0

    def advance(self, glyph: int) -> float:
        return float(self.font.get_glyph_h_advance(glyph) / self.units)

    def width(self, text: str) -> float:
        return sum(map(self.__getitem__, text))


typeface = lru_cache(maxsize=16)(Typeface)


@lru_cache(maxsize=16)
def _contents(path: Path, as_it_stands: str) -> bytes:
    return path.read_bytes()


def font_file(path: Path) -> bytes:
    return _contents(path, stamp(path))


class Metrics:
    def __init__(self, theme: Theme, folder: Path) -> None:
        self.look = LOOKS[theme.look]
        self.fonts = {
            (face.family, face.weight, face.style): font_file(face.path)
            for face in faces(theme, folder)
        }

        def load(family: str, weight: int, style: str = "normal") -> Typeface:
            regular = self.fonts["rulepress-body", 400, "normal"]
            return typeface(self.fonts.get((family, weight, style), regular), weight)

        self.faces: dict[Face, Typeface] = {
            "regular": load("rulepress-body", 400),
            "bold": load("rulepress-body", 700),
            "italic": load("rulepress-body", 400, "italic"),
            "heading": load("rulepress-heading", 400),
        }
        self._word = cache(self.width)
        self._bolder = _FALSE_BOLD if self.faces["bold"].data == self.faces["regular"].data else 1

    @property
    def optical_size(self) -> float:
        """What to multiply a type size by, since some fonts are small for their points."""
        face = self.faces["regular"]
        extents = face.font.get_glyph_extents(face.glyph("x"))
        x_height = extents.y_bearing / face.units if extents and face.glyph("x") else 0
        return min(1.15, max(0.95, ORDINARY_X_HEIGHT / x_height)) if x_height else 1

    def width(self, text: str, face: Face = "regular") -> float:
        """A heading is measured with the look's capitals and letter-spacing."""
        if face == "heading":
            text = text.upper() if self.look.capitals else text
            return self.faces[face].width(text) + self.look.tracking * len(text)
        return self.faces[face].width(text) * (self._bolder if face == "bold" else 1)

    def plain_words(self, text: str, face: Face = "regular") -> list[float]:
        return [self._word(word, face) for word in text.split()]

    def words(self, spans: Iterable[Span], face: Face = "regular") -> list[float]:
        """The width of each word, whatever styles it is made of. A line break is -1."""
        widths, joined = list[float](), False
        for span in spans:
            style: Face = "bold" if "bold" in span.styles or span.kind == "reference" else face
            style = "italic" if style == "regular" and "italic" in span.styles else style
            for number, line in enumerate(span.text.split("\n")):
                if number:
                    widths.append(-1)
                for at, word in enumerate(line.split(" ")):
                    fixed = "fixed" in span.styles
                    width = _FIXED_LETTER * len(word) if fixed else self._word(word, style)
                    joined = joined and not (at or number)
                    if joined:
                        widths[-1] += width
                    elif word:
                        widths.append(width)
                        joined = True
            if span.kind == "reference" and widths:
                widths[-1] += PAGE_SLOT
        return widths

    def lines(self, spans: Iterable[Span], room: float, face: Face = "regular") -> int:
        """How many lines the words take in `room` ems, with no hyphenation."""
        return lines_of(self.words(spans, face), room, self.width(" ", face))


def lines_of(words: Iterable[float], room: float, space: float) -> int:
    count, used = 1, 0.0
    for width in words:
        if width < 0 or (used and used + space + width > room):
            count, used = count + 1, 0
        used += max(0, width) + (space if used else 0)
        if used > room:  # a word wider than the line is broken
            count, used = count + int(used // room), used % room
    return count
