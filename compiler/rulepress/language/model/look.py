"""How the pages look, and how they are printed."""

from typing import NamedTuple


class Theme(NamedTuple):
    look: str = "soft"
    body: tuple[str, ...] = ("Alegreya Sans",)  # a family, or files: regular, bold, italic, both
    headings: tuple[str, ...] = ("DM Serif Display",)
    extra: tuple[str, ...] = ()
    ink: str = "#1f2430"
    accent: str = "#1f5f6b"
    tint: str = "#e6f0ef"
    cover: str = ""
    css: str = ""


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
