"""How the pages look."""

from typing import NamedTuple

from rulepress.language.model.printing import Printing

__all__ = ["Printing", "Theme"]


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
