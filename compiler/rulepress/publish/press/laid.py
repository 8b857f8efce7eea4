"""What goes to a worker, and what comes back."""

from typing import NamedTuple


class FontFace(NamedTuple):
    family: str
    weight: int
    style: str
    path: str
    digest: str


class Setting(NamedTuple):
    """What all of a game's jobs share."""

    folder: str
    faces: tuple[FontFace, ...]
    css: str  # the name of its own stylesheet
    language: str
    is_all_ours: bool  # the game has no stylesheet or template of its own


class Laid(NamedTuple):
    """A job as pages. Positions are in points from the bottom left; pages count from 0."""

    pdf: bytes  # of a job of galleys, only its streams
    pages: int
    anchors: dict[str, list[float]]  # page, then left, bottom, right, top
    links: list[tuple[str, list[float]]]
    bookmarks: list[tuple[int, str, int, float]]  # level, label, page, top
    strips: str = ""  # of a job of galleys: where each may be cut, and its text, as JSON


class Fault(NamedTuple):
    piece: int
    message: str
    hint: str
    fragment: str = ""  # text to look for, to find the place
    css_line: int = 0
