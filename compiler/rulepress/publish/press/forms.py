"""Handouts, with fields that can be filled in on screen."""

from collections.abc import Sequence

from pikepdf import Dictionary, Name, Object, Pdf, String

from rulepress.publish.press.binding import Bound, as_bytes
from rulepress.publish.press.laid import Laid

NARROW = 78  # points; a field this narrow is for a number
CENTRED = 1
TICK = "4"  # in Zapf Dingbats
HELVETICA = 0.86  # it is wider than most fonts of the same size


def with_forms(laid: Sequence[Laid], title: str, language: str) -> bytes:
    bound = Bound(laid, title, language)
    if form := bound.pdf.Root.get("/AcroForm"):
        _add_fonts(form, bound.pdf)
        # A value is printed on the page, in the game's own font, which has all its letters.
        # So until it is edited, its field holds it and draws nothing.
        form.NeedAppearances = False
        unticked = _nothing(bound.pdf)
        for field in form.Fields:
            if field.get("/FT") == Name.Tx:
                _finish(field, bound.pdf)
            elif field.get("/FT") == Name.Btn:
                field.AP.N.Off = unticked  # or Chrome draws a grey square over its box
                field.DA, field.MK = String("/ZaDb 0 Tf 0 g"), Dictionary(CA=String(TICK))
    return as_bytes(bound.pdf)


def _add_fonts(form: Object, pdf: Pdf) -> None:
    """Viewers that draw the fields themselves need one for words, and one for ticks."""
    form.DA = String("/Helv 0 Tf 0 g")
    form.DR = form.get("/DR", Dictionary())
    form.DR.Font = form.DR.get("/Font", Dictionary())
    fonts = form.DR.Font
    for name, face in (("/Helv", Name.Helvetica), ("/ZaDb", Name.ZapfDingbats)):
        fonts[name] = pdf.make_indirect(
            Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=face)
        )
    fonts.Helv.Encoding = Name.WinAnsiEncoding  # or viewers drop é and ä


def _nothing(pdf: Pdf) -> Object:
    return pdf.make_stream(b"/Tx BMC EMC", Type=Name.XObject, Subtype=Name.Form, BBox=[0, 0, 1, 1])


def _finish(field: Object, pdf: Pdf) -> None:
    """Viewers type in Helvetica: a page's own fonts know only the letters that are on it."""
    *_, size, _operator = str(field.DA).split()
    field.DA = String(f"/Helv {float(size) * HELVETICA:.1f} Tf 0 g")
    if abs(float(field.Rect[2]) - float(field.Rect[0])) < NARROW:
        field.Q = CENTRED
    if str(field.get("/V", "")):
        field.AP = Dictionary(N=_nothing(pdf))  # its own, as a viewer may draw into it
        field.MK = Dictionary(BG=[1, 1, 1])  # once edited, it covers what was printed
