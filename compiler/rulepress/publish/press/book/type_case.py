"""The book's fonts. Each is embedded once, with the glyphs that any page uses."""

from collections.abc import Iterable
from functools import lru_cache

import uharfbuzz

from rulepress.publish.cache import font_digest
from rulepress.publish.layout.book.strips import REFERENCE, Loose, Stock
from rulepress.publish.layout.metrics import Metrics, Typeface, typeface
from rulepress.publish.press.book.book_file import pdf_name, stream_of
from rulepress.publish.press.subsets import tag_of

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
        self._files = {font_digest(font): font for font in metrics.fonts.values()}
        self._fonts: dict[str, tuple[bytes, dict[str, float], Used]] = {}
        self._others: dict[str, str] = {}

    def take(self, stock: Stock) -> None:
        """Notes what a job uses."""
        self._others |= stock.other_fonts
        for font in stock.theme_fonts:
            self._used(font.name, self._files[font.file], font.axes).update(font.used)

    def _used(self, name: str, data: bytes, axes: dict[str, float]) -> Used:
        return self._fonts.setdefault(name, (data, axes, {}))[2]

    def for_stamps(self, name: str, letters: str) -> tuple[Typeface, dict[str, int]]:
        """The bold face if it has these letters, or else the one with most, and their glyphs."""
        faces = [self._bold]
        if not all(map(self._bold.glyph, letters)):
            faces = [typeface(data, 400) for data in self._files.values()]
        face = max(faces, key=lambda face: sum(bool(face.glyph(letter)) for letter in letters))
        glyphs = {letter: face.glyph(letter) for letter in letters}
        used = self._used(name, face.data, {"wght": face.weight})
        used.update({glyph: (round(1000 * face[each]), each) for each, glyph in glyphs.items()})
        return face, glyphs

    def embedded(self, loose: dict[str, Loose]) -> dict[str, str]:
        """Adds their objects to `loose`. Gives each font's, under the name that pages give it."""
        for name, (data, axes, used) in sorted(self._fonts.items()):
            loose |= _objects(name, data, tuple(sorted(axes.items())), tuple(sorted(used.items())))
        return {name: name for name in sorted(self._fonts)} | self._others


def _subset(data: bytes, axes: dict[str, float], glyphs: Iterable[int]) -> bytes:
    """Glyphs keep their numbers, since that is how the pages name them."""
    face, wanted = uharfbuzz.Face(data), uharfbuzz.SubsetInput()
    flags = uharfbuzz.SubsetFlags
    wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE
    wanted.glyph_set.update(list(glyphs))
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _SHAPING_TABLES])
    for axis in face.axis_infos:
        wanted.pin_axis_location(face, axis.tag, axes.get(axis.tag, axis.default_value))
    return bytes(uharfbuzz.subset(face, wanted).blob.data)


@lru_cache(maxsize=16)
def _objects(
    name: str,
    data: bytes,
    axes: tuple[tuple[str, float], ...],
    used: tuple[tuple[int, tuple[int, str]], ...],
) -> dict[str, Loose]:
    def part(which: str) -> str:
        return f"{REFERENCE}{name} {which}{REFERENCE}"

    face, widths = typeface(data, 400), {glyph: width for glyph, (width, _) in used}
    extents, scale = face.font.get_font_extents("ltr"), 1000 / face.units
    ascent, descent = round(extents.ascender * scale), round(extents.descender * scale)
    subset = _subset(data, dict(axes), widths)
    family = face.font.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "font"
    title = pdf_name(f"{tag_of(subset)}+rulepress-{family}")
    if data.startswith(b"OTTO"):
        kind, file_key, about_file = "/CIDFontType0", "/FontFile3", "/Subtype/OpenType"
    else:
        kind, file_key = "/CIDFontType2/CIDToGIDMap/Identity", "/FontFile2"
        about_file = f"/Length1 {len(subset)}"
    descriptor = (
        f"<</Type/FontDescriptor/FontName{title}/Flags {_SYMBOLIC}/ItalicAngle 0/StemV 80"
        f"/FontBBox[0 {descent} {max(widths.values(), default=0)} {ascent}]"
        f"/Ascent {ascent}/Descent {descent}/CapHeight {ascent}{file_key} {part('file')}>>"
    )
    glyphs = (
        f"<</Type/Font/Subtype{kind}/BaseFont{title}/FontDescriptor {part('descriptor')}"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        f"/W[{' '.join(f'{glyph}[{width}]' for glyph, width in widths.items())}]>>"
    )
    font = (
        f"<</Type/Font/Subtype/Type0/BaseFont{title}/Encoding/Identity-H"
        f"/DescendantFonts[{part('glyphs')}]/ToUnicode {part('letters')}>>"
    )
    letters = _to_unicode((glyph, text) for glyph, (_, text) in used)
    return {
        name: Loose(font),
        f"{name} glyphs": Loose(glyphs),
        f"{name} descriptor": Loose(descriptor),
        f"{name} file": Loose("", stream_of(subset, about_file)),
        f"{name} letters": Loose("", stream_of(letters)),
    }


def _to_unicode(letters: Iterable[tuple[int, str]]) -> bytes:
    pairs = [f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph, text in letters]
    lists = (pairs[at : at + _PAIRS_IN_A_LIST] for at in range(0, len(pairs), _PAIRS_IN_A_LIST))
    body = (f"{len(each)} beginbfchar\n" + "\n".join(each) + "\nendbfchar" for each in lists)
    return _CMAP.format("\n".join(body)).encode()
