"""Page numbers, stamped on last, so that nothing's layout depends on where anything falls."""

from collections.abc import Mapping

from rulepress.publish.layout.book.makeup import Leaf
from rulepress.publish.layout.book.page import SAFE
from rulepress.publish.layout.book.strips import STAMP, Slot, Slug
from rulepress.publish.layout.booklet import Booklet
from rulepress.publish.press.book.type_case import TypeCase
from rulepress.publish.press.preflight import POINTS

FOLIO_SIZE = 9.0
# Of a slot's height: the type of a reference, and how far its baseline is raised.
SEE_SIZE, SEE_RISE = 0.74, 0.26
ALIGNS = {"after": 0, "see": 0.5, "page": 1}


def _colour(code: str) -> str:
    """From #rgb or #rrggbb."""
    digits = code[1:] if len(code) > 4 else "".join(digit * 2 for digit in code[1:])
    return " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(digits)[:3])


class Stamps:
    def __init__(self, case: TypeCase, numbers: Mapping[str, int], booklet: Booklet) -> None:
        self.case, self.numbers, self.page = case, numbers, booklet.page
        self.say, self.folio_size = booklet.game.say, max(FOLIO_SIZE, booklet.jobs.type_size * 0.85)
        self.colour = _colour(booklet.templates.theme.accent)

    def filled(self, slug: Slug) -> str:
        """Its text, with a page number in each slot."""
        first, *others = slug.text.split(STAMP)
        stamped = (self._in(slot) + text for slot, text in zip(slug.slots, others, strict=True))
        return first + "".join(stamped)

    def _in(self, slot: Slot) -> str:
        if not (number := self.numbers.get(slot.anchor)):
            return ""
        is_among_words = slot.kind == "see"
        text = self.say("p.{page}", page=number) if is_among_words else str(number)
        font, glyphs, width = self.case.stamp(text)
        room, height = slot.right - slot.left, slot.bottom - slot.top
        size = min(height * (SEE_SIZE if is_among_words else 1), 0.9 * room / width)
        x = slot.left + (room - size * width) * ALIGNS.get(slot.kind, 1)
        y = slot.bottom - height * SEE_RISE * is_among_words
        where = f"1 0 0 -1 {x / POINTS:.2f} {y / POINTS:.2f} Tm"
        return f"{slot.colour} rg /{font} {size / POINTS:.2f} Tf {where} <{glyphs}> Tj\n"

    def folio(self, leaf: Leaf, number: int) -> str:
        """The page's own number. Over a picture in a corner, it is on a white disc."""
        page, size = self.page, self.folio_size
        if leaf.art and leaf.art.side == "page":
            return ""
        font, glyphs, width = self.case.stamp(str(number))
        x = page.left(number) + (page.measure - width * size) * (number % 2)
        y = min(SAFE + 1, page.bottom * 0.66)
        disc = ""
        if leaf.art and leaf.art.side.startswith("bottom"):  # a short line with round ends
            left, right, middle = x + size / 4, x + (width - 0.24) * size, y + size / 3
            line = f"{left:.2f} {middle:.2f} m {right:.2f} {middle:.2f} l S"
            disc = f"1 G 1 J {size * 1.5:.1f} w {line}"
        start = f"q {disc} {self.colour} rg BT /{font} {size:.2f} Tf"
        return f"{start} {x:.2f} {y:.2f} Td <{glyphs}> Tj ET Q\n"
