"""How the game is put on paper."""

from typing import NamedTuple


class Printing(NamedTuple):
    paper: str = "letter"
    cards: str = "poker"
    bleed: float = 0  # points
    backs: str = "none"
    back_offset: tuple[float, float] = (0, 0)
    ink_saving: bool = False
    deck: tuple[str, ...] = ()
    odds_on_cards: bool = False
    odds_appendix: bool = False
    page: str = ""  # the booklet's size, if not half the paper
    booklet_bleed: float | None = None  # points; with none, there is no booklet for a shop
