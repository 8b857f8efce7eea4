"""Page numbers, stamped on last, so that nothing's layout depends on where anything falls."""

from string import digits

from rulepress.publish.layout.book.makeup import Leaf
from rulepress.publish.layout.book.page import SAFE
from rulepress.publish.layout.book.strips import Slot
from rulepress.publish.layout.booklet import Booklet
from rulepress.publish.layout.drawings import red_green_blue
from rulepress.publish.press.book.type_case import TypeCase
from rulepress.publish.press.preflight import POINTS

FONT = "Stamp"
FOLIO_SIZE = 9.0
# Of a slot's height: the type of a reference, and how far its baseline is raised.
SEE_SIZE, SEE_RISE = 0.74, 0.26
ALIGNS = {"after": 0, "see": 0.5, "page": 1}


def _colour(code: str) -> str:
    return " ".join(f"{part / 255:.3g}" for part in red_green_blue(code)[:3])


class Stamps:
    def __init__(self, case: TypeCase, booklet: Booklet) -> None:
        self.page, self.say = booklet.page, booklet.game.say
        self.folio_size = max(FOLIO_SIZE, booklet.jobs.type_size * 0.85)
        self.colour = _colour(booklet.templates.theme.accent)
        self.face, glyphs = case.for_stamps(FONT, digits + self.say("p.{page}", page=""))
        self._codes = {ord(letter): f"{glyph:04x}" for letter, glyph in glyphs.items()}

    def in_slot(self, slot: Slot, number: int) -> str:
        """0 leaves it empty."""
        if not number:
            return ""
        text, size, y = str(number), slot.bottom - slot.top, slot.bottom
        if slot.kind == "see":
            text = self.say("p.{page}", page=number)
            size, y = size * SEE_SIZE, y - size * SEE_RISE
        width, room = self.face.width(text), slot.right - slot.left
        size = min(size, 0.9 * room / width)
        x = slot.left + (room - size * width) * ALIGNS.get(slot.kind, 1)
        where = f"1 0 0 -1 {x / POINTS:.2f} {y / POINTS:.2f} Tm"
        glyphs = text.translate(self._codes)
        return f"{slot.colour} rg /{FONT} {size / POINTS:.2f} Tf {where} <{glyphs}> Tj\n"

    def folio(self, leaf: Leaf, number: int) -> str:
        """The page's own number. Over a picture in a corner, it is on a white disc."""
        page, size = self.page, self.folio_size
        if leaf.art and leaf.art.side == "page":
            return ""
        glyphs, width = str(number).translate(self._codes), self.face.width(str(number))
        x = page.left(number)
        if number % 2:
            x += page.measure - width * size
        y = min(SAFE + 1, page.bottom * 0.66)
        disc = ""
        if leaf.art and leaf.art.side.startswith("bottom"):  # a short line with round ends
            left, right, middle = x + size / 4, x + (width - 0.24) * size, y + size / 3
            line = f"{left:.2f} {middle:.2f} m {right:.2f} {middle:.2f} l S"
            disc = f"1 G 1 J {size * 1.5:.1f} w {line}"
        start = f"q {disc} {self.colour} rg BT /{FONT} {size:.2f} Tf"
        return f"{start} {x:.2f} {y:.2f} Td <{glyphs}> Tj ET Q"
