"""What layout hands to the press."""

from typing import NamedTuple

PAPERS = {"letter": (612.0, 792.0), "a4": (595.276, 841.89)}
SMALLEST_TYPE = 7.0


class Piece(NamedTuple):
    """HTML that starts on a new page. Its type shrinks, within limits, if that saves a page."""

    name: str
    html: str
    largest: float
    smallest: float


class Job(NamedTuple):
    """Pieces that become one PDF. Jobs are laid out side by side, and remembered."""

    css: str
    pieces: tuple[Piece, ...]
    inset: float = 0  # no text may come nearer than this to the page's edge
    deepest: float = 0  # if set, it comes back as strips, to be cut for pages of this depth
    opening: str = ""  # HTML that goes before each piece
    may_share: bool = False  # nothing in it could affect another job in the same document
