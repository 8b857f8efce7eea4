"""How the pages look."""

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
    back_cover: str = ""
    columns: str = ""  # the look decides, unless this does
    type_size: str = ""  # in points; likewise
    chapter_starts: str = "anywhere"  # or "new-page"


class Look(NamedTuple):
    """A design for the book. Its ornament is in templates/print/looks."""

    theme: Theme  # what a game gets unless it says otherwise
    type_size: float  # in points, for a font of ordinary size for its points
    column: float  # the narrowest column that it likes, in points
    radius: float  # of the corners of boxes, in points
    capitals: bool = False  # whether headings are in capitals
    tracking: float = 0  # added between the letters of headings, in ems
    striped: bool = True  # whether every other row is tinted; if not, rules part them


LOOKS = {
    "soft": Look(Theme(), type_size=9.6, column=230, radius=6),
    "stark": Look(
        Theme("stark", ("Barlow",), ("Anton",), ink="#111111", accent="#111111", tint="#ebebe8"),
        type_size=9.3,
        column=150,
        radius=0,
        capitals=True,
        tracking=0.02,
    ),
    "zine": Look(
        Theme(
            "zine",
            ("PT Serif",),
            ("Alfa Slab One",),
            ink="#14110f",
            accent="#14110f",
            tint="#e9e4d8",
        ),
        type_size=8.3,
        column=150,
        radius=0,
    ),
    "plain": Look(
        Theme(
            "plain",
            ("Atkinson Hyperlegible",),
            ("Atkinson Hyperlegible",),
            ink="#000000",
            accent="#000000",
            tint="#f0f0f0",
        ),
        type_size=14,
        column=330,
        radius=0,
        striped=False,
    ),
}
