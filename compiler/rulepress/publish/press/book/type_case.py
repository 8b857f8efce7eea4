"""The book's fonts. Each is embedded once, with the glyphs that any page uses."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

import uharfbuzz
from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream, String

from rulepress.publish.layout.book.strips import Strip
from rulepress.publish.layout.metrics import Metrics, Typeface, digest_of, typeface

_SHAPING_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"DSIG", b"JSTF")
_SYMBOLIC = 4  # a font flag: its glyphs are not named by any standard encoding
_PAIRS_IN_A_LIST = 100  # the most that a CMap allows
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""

Used = dict[int, tuple[int, str]]  # each glyph's width and letters


class TypeCase:
    def __init__(self, metrics: Metrics) -> None:
        self._bold = metrics.faces["bold"]
        fonts = (path.read_bytes() for path in metrics.files.values())
        self._files = {digest_of(font): font for font in fonts}
        self._fonts: dict[str, tuple[bytes, dict[str, float], Used]] = {}
        self._seen: set[str] = set()
        self._stamps: dict[str, tuple[str, str, float]] = {}

    def take(self, strip: Strip) -> None:
        """Notes what its job uses."""
        if strip.job not in self._seen:
            self._seen.add(strip.job)
            for font in strip.fonts:
                if font.file:
                    empty: tuple[bytes, dict[str, float], Used]
                    empty = (self._files[font.file], font.axes, {})
                    used = self._fonts.setdefault(font.name, empty)[2]
                    for glyph, width, letters in font.used:
                        if glyph not in used:
                            used[glyph] = width, letters

    def stamp(self, text: str) -> tuple[str, str, float]:
        """A page number in bold: its font's name, its glyphs, and its width in ems."""
        if text not in self._stamps:
            face = self._face_for(text)
            name = f"Stamp{digest_of(face.data)[:6]}"
            used = self._fonts.setdefault(name, (face.data, {"wght": face.weight}, {}))[2]
            glyphs = [face.glyph(letter) for letter in text]
            for glyph, letter in zip(glyphs, text, strict=True):
                used[glyph] = round(1000 * face[letter]), letter
            self._stamps[text] = name, "".join(f"{g:04x}" for g in glyphs), face.width(text)
        return self._stamps[text]

    def _face_for(self, text: str) -> Typeface:
        if all(map(self._bold.glyph, text)):
            return self._bold
        others = (typeface(data, 400) for data in self._files.values())
        return max(others, key=lambda face: sum(bool(face.glyph(letter)) for letter in text))

    def embedded(self, pdf: Pdf) -> dict[str, Object]:
        return {name: _font(pdf, *font) for name, font in sorted(self._fonts.items())}


@lru_cache(maxsize=16)
def _subset(data: bytes, axes: tuple[tuple[str, float], ...], glyphs: tuple[int, ...]) -> bytes:
    """Compressed. Glyphs keep their numbers, since that is how the pages name them."""
    face, wanted = uharfbuzz.Face(data), uharfbuzz.SubsetInput()
    flags = uharfbuzz.SubsetFlags
    wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _SHAPING_TABLES])
    for axis in face.axis_infos:
        wanted.pin_axis_location(face, axis.tag, dict(axes).get(axis.tag, axis.default_value))
    return zlib.compress(uharfbuzz.subset(face, wanted).blob.data)


def _font(pdf: Pdf, data: bytes, axes: dict[str, float], used: Used) -> Object:
    glyphs = tuple(sorted(used))
    face = typeface(data, 400)
    extents, scale = face.font.get_font_extents("ltr"), 1000 / face.units
    ascent, descent = round(extents.ascender * scale), round(extents.descender * scale)
    subset = _subset(data, tuple(sorted(axes.items())), glyphs)
    # Printers confuse different subsets that share a name.
    tag = bytes(65 + byte % 26 for byte in sha256(subset).digest()[:6]).decode()
    family = face.font.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "font"
    name = Name(f"/{tag}+rulepress-{family}")
    file = Stream(pdf, subset, Filter=Name.FlateDecode)
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=_SYMBOLIC,
        FontBBox=[0, descent, max((width for width, _ in used.values()), default=0), ascent],
        ItalicAngle=0,
        Ascent=ascent,
        Descent=descent,
        CapHeight=ascent,
        StemV=80,
    )
    inner = Dictionary(
        Type=Name.Font,
        BaseFont=name,
        CIDSystemInfo=Dictionary(
            Registry=String("Adobe"), Ordering=String("Identity"), Supplement=0
        ),
        W=Object.parse(f"[{' '.join(f'{g} [{used[g][0]}]' for g in glyphs)}]".encode()),
        FontDescriptor=pdf.make_indirect(descriptor),
    )
    if data.startswith(b"OTTO"):
        file.Subtype, descriptor.FontFile3, inner.Subtype = Name.OpenType, file, Name.CIDFontType0
    else:
        file.Length1, descriptor.FontFile2 = len(zlib.decompress(subset)), file
        inner.Subtype, inner.CIDToGIDMap = Name.CIDFontType2, Name.Identity
    font = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=name,
        Encoding=Name("/Identity-H"),
        DescendantFonts=Array([pdf.make_indirect(inner)]),
        ToUnicode=Stream(pdf, _to_unicode((glyph, used[glyph][1]) for glyph in glyphs)),
    )
    return pdf.make_indirect(font)


def _to_unicode(letters: Iterable[tuple[int, str]]) -> bytes:
    pairs = [f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph, text in letters]
    lists = (pairs[at : at + _PAIRS_IN_A_LIST] for at in range(0, len(pairs), _PAIRS_IN_A_LIST))
    body = (f"{len(each)} beginbfchar\n" + "\n".join(each) + "\nendbfchar" for each in lists)
    return _CMAP.format("\n".join(body)).encode()
