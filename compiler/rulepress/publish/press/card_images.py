"""Cards as PNG: one to a file for a maker, or many to a sheet for Tabletop Simulator."""

import math
from collections.abc import Sequence
from io import BytesIO

import pypdfium2
from pikepdf import Page, Pdf
from PIL import Image

from rulepress.publish.press.binding import as_bytes
from rulepress.publish.press.press import Files
from rulepress.publish.press.printed_deck import PrintedDeck
from rulepress.publish.press.sheets import size_of
from rulepress.words import slug

PPI = 300
# Tabletop Simulator reads at most ten cards across and seven down, and keeps the last place for
# what others see of a card in a hand. It asks for pictures of at most 4096 pixels.
MOST_ACROSS, MOST_DOWN, LONGEST_SIDE = 10, 7, 4096


def _drawn(page: Page, scale: float, crop: float = 0) -> Image.Image:
    single = Pdf.new()
    single.pages.append(page)
    width, height = ((side - 2 * crop) * scale for side in size_of(page))
    with pypdfium2.PdfDocument(as_bytes(single)) as document:
        image: Image.Image = document[0].render(scale).to_pil()
    left = round(crop * scale)
    return image.crop((left, left, left + round(width), left + round(height))).convert("RGB")


def _png(image: Image.Image) -> bytes:
    image.save(saved := BytesIO(), "PNG", dpi=(PPI, PPI), compress_level=3)
    return saved.getvalue()


def for_a_maker(deck: PrintedDeck, folder: str) -> Files:
    """Makers take every card upright, so a wide one is turned."""

    def png(page: Page, turn: Image.Transpose) -> bytes:
        image = _drawn(page, PPI / 72)
        return _png(image.transpose(turn) if image.width > image.height else image)

    front, behind = Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_270
    digits = max(3, len(str(len(deck.cards))))
    for number, card in enumerate(deck.cards, 1):
        name = f"{folder}/{number:0{digits}}-{slug(card.title)}"
        if card.copies > 1:
            name += f"-x{card.copies}"
        yield f"{name}.png", png(card.front, front)
        if card.reverse is not None:
            yield f"{name}-back.png", png(card.reverse, behind)
    for span, back in deck.backs.items():
        name = "back" if span == 1 else f"back-{span}-slots"
        yield f"{folder}/{name}.png", png(back, behind)


def for_tabletop_simulator(deck: PrintedDeck, prefix: str) -> Files:
    """Each file's name gives what the program asks for: width, height and number."""
    most, sheets = MOST_ACROSS * MOST_DOWN - 1, 0
    for span, back in deck.backs.items():
        every = [card for card in deck.with_copies() if card.span == span]
        for start in range(0, len(every), most):
            cards = every[start : start + most]
            across, down = _grid(len(cards) + 1, back)
            sheets += 1
            name = f"{prefix}-{sheets}-{across}x{down}-{len(cards)}-cards"
            fronts = [card.front for card in cards]
            yield f"{name}.png", _sheet(fronts, back, across, down, deck.bleed)
            if any(card.reverse is not None for card in cards):
                backs = [back if card.reverse is None else card.reverse for card in cards]
                yield f"{name}-unique-backs.png", _sheet(backs, back, across, down, deck.bleed)
            else:
                yield f"{name}-back.png", _png(_drawn(back, PPI / 72, deck.bleed))


def _grid(places: int, card: Page) -> tuple[int, int]:
    """The one that is nearest to a square, which leaves each card the most pixels."""
    width, height = size_of(card)
    grids = [(across, max(2, math.ceil(places / across))) for across in range(2, MOST_ACROSS + 1)]
    possible = (grid for grid in grids if grid[1] <= MOST_DOWN)
    return min(possible, key=lambda grid: max(grid[0] * width, grid[1] * height))


def _sheet(pages: Sequence[Page], hidden: Page, across: int, down: int, bleed: float) -> bytes:
    width, height = (side - 2 * bleed for side in size_of(hidden))
    scale = min(PPI / 72, LONGEST_SIDE // across / width, LONGEST_SIDE // down / height)
    width, height = round(width * scale), round(height * scale)
    sheet = Image.new("RGB", (across * width, down * height), "white")
    drawn: dict[int, Image.Image] = {}
    for at, page in (*enumerate(pages), (across * down - 1, hidden)):
        if id(page) not in drawn:
            drawn[id(page)] = _drawn(page, scale, bleed)
        sheet.paste(drawn[id(page)], (at % across * width, at // across * height))
    return _png(sheet)
