"""How the game is put on paper."""

from collections.abc import Mapping
from typing import NamedTuple

# Width by height. Any other size is written in the same way.
CARD_SIZES = {
    "poker": "2.5 x 3.5in",
    "bridge": "2.25 x 3.5in",
    "tarot": "2.75 x 4.75in",
    "index": "3 x 5in",
    "mini": "1.75 x 2.5in",
    "square": "2.5 x 2.5in",
    "landscape": "3.5 x 2.5in",
    "tile": "1.25 x 1.25in",
}
# The bleed that each maker wants around a card's PNG, in points. None for a sheet of cards.
CARD_IMAGES = {"game-crafter": 9.0, "makeplayingcards": 8.64, "tabletop-simulator": None}


class Deck(NamedTuple):
    """What is particular to one deck."""

    size: str = ""  # if not the game's
    back: str = ""  # a picture
    colour: str = ""
    copies: int = 1
    copies_of: Mapping[str, int] = {}  # of single entries or items


class Printing(NamedTuple):
    paper: str = "letter"
    cards: str = "poker"  # the size
    bleed: float = 0  # points
    backs: str = ""  # the edge, or "none"; if not said, a deck with a picture for them has backs
    back_offset: tuple[float, float] = (0, 0)
    ink_saving: bool = False
    deck: Mapping[str, Deck] = {}  # by the name of its table or collection, or "items"
    odds_on_cards: bool = False
    odds_appendix: bool = False
    page: str = ""  # the booklet's size, if not half the paper
    booklet_bleed: float | None = None  # points; with none, there is no booklet for a shop
    main_deck: Deck = Deck()  # that of cards.pdf
    card_images: tuple[str, ...] = ()
    off_cards: tuple[str, ...] = ()  # folded names, or whole kinds such as "tables"
    off_handouts: tuple[str, ...] = ()

    def back_of(self, deck: Deck) -> str:
        return deck.back or self.main_deck.back

    def has_backs(self, deck: Deck) -> bool:
        return self.backs != "none" and bool(self.backs or self.back_of(deck))

    @property
    def flips_on(self) -> str:
        return self.backs or "long-edge"
