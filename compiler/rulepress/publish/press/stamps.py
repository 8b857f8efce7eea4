"""Page numbers, stamped on after binding, so that no chapter's layout depends on another's."""

from io import BytesIO

import pikepdf
from pikepdf import Name, Pdf

from rulepress.publish.layout.booklet import MARGIN, STAMPS
from rulepress.publish.press.binding import Bound
from rulepress.publish.press.laid import Laid

SAMPLE_SIZE = 100  # the type size of .stamp in booklet.css
FOLIO_SIZE = 9.0


class Stamps:
    """Takes a font, and each character's glyph and width, from a page that shows them all."""

    def __init__(self, sample: Laid) -> None:
        self.source = Pdf.open(BytesIO(sample.pdf))
        page = self.source.pages[0]
        glyphs: list[str] = []
        for instruction in pikepdf.parse_content_stream(page, "Tf TJ rg"):
            operands, operator = list(instruction.operands), str(instruction.operator)
            if operator == "Tf":
                self.font = page.Resources.Font[str(operands[0])]
            elif operator == "rg":
                self.colour = " ".join(map(str, operands))
            else:
                glyphs += [
                    bytes(each).hex() for each in operands[0] if isinstance(each, pikepdf.String)
                ][:1]
        self.glyphs = dict(zip(STAMPS, glyphs, strict=True))
        areas = (sample.anchors[f"stamp-{at}"] for at in range(len(STAMPS)))
        self.widths = {c: (a[3] - a[1]) / SAMPLE_SIZE for c, a in zip(STAMPS, areas, strict=True)}

    def text(self, text: str, size: float, x: float, y: float, align: float) -> str:
        """`align` is 0 to start at x, 1 to end there, and 0.5 to be centred."""
        x -= align * size * sum(self.widths[letter] for letter in text)
        glyphs = "".join(self.glyphs[letter] for letter in text)
        return f"BT /Stamp {size:.2f} Tf {x:.2f} {y:.2f} Td <{glyphs}> Tj ET"

    def apply(self, bound: Bound, width: float) -> None:
        numbers = {name: page + 1 for name, (page, _) in bound.places.items()}
        marks: dict[int, list[str]] = {}
        for at in range(1, len(bound.pages)):  # the cover has no number
            right = at % 2 == 0
            marks[at] = [
                self.text(str(at + 1), FOLIO_SIZE, width - MARGIN if right else MARGIN, 24, right)
            ]
        for target, page, (left, bottom, end, top) in bound.links():
            kind, _, name = target.partition(":")
            # Effects, conditions and inventories that no chapter shows are in the glossary.
            number, height = numbers.get(name) or numbers.get("at-glossary"), top - bottom
            if kind == "see" and number:
                size = min(0.74 * height, (end - left) / (1.1 + 0.55 * len(str(number))))
                mark = self.text(f"p.{number}", size, (left + end) / 2, bottom + 0.26 * height, 0.5)
            elif kind == "page" and number:
                mark = self.text(str(number), height, end, bottom, 1)
            else:
                continue
            marks.setdefault(page, []).append(mark)
        pdf = bound.pdf
        font, save = pdf.copy_foreign(self.font), pdf.make_stream(b"q\n")
        for at, lines in marks.items():
            sheet = bound.pages[at].obj
            sheet.Resources.Font[Name.Stamp] = font
            stamped = pdf.make_stream("\n".join(["\nQ", f"{self.colour} rg", *lines]).encode())
            sheet.Contents = pikepdf.Array([save, sheet.Contents, stamped])
