"""How large a picture is printed, and with how many pixels."""

import posixpath
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from rulepress.language.check.assets import PictureFiles, Use, pictures
from rulepress.language.markdown.passages import Picture
from rulepress.language.model import Game
from rulepress.language.read.folder import inside
from rulepress.language.read.reads import read_once
from rulepress.problems import Mistake, Problem, Problems, stop
from rulepress.publish.fetching import PRINT_PPI, pixels_in
from rulepress.publish.picture_files import Size, drawing_in, is_drawing, scaled, size_of

SHARP_PPI = 200  # a picture is stretched across its column only if it keeps this many
COARSE_PPI = 150
# Lengths are in points. These are of a half-letter or A5 booklet.
PAGE = (420.0, 612.0)
COLUMN = 340.0
TALLEST = 440.0
LINE = 11.0
ICON = 72.0
LARGEST_ICON_PIXELS = 512
BESIDE_TEXT = 0.42  # of the column, for a picture at one side or in a corner


class Placed(NamedTuple):
    src: str  # for <img>; `fetch` gives its bytes
    width: float
    height: float


class Pictures:
    def __init__(self, folder: Path, web: bool = False) -> None:
        self.folder, self.web, self.files = folder, web, PictureFiles(folder)
        self._size = read_once(lambda name: size_of(inside(folder, name), name))

    def placed(self, picture: Picture, column: float = COLUMN, tallest: float = TALLEST) -> Placed:
        """A chapter's picture. For a full page, give the page's width and height."""
        name, size = self._measured(picture)
        return self._at_width(name, size, _printed_width(picture, size, column, tallest))

    def in_line(self, picture: Picture, column: float = COLUMN) -> Placed:
        """A picture among words: an icon is as high as they are."""
        name, size = self._measured(picture)
        if picture.width or not _is_icon(size):
            return self.placed(picture, column)
        return self._at_width(name, size, min(column, LINE * size.width / size.height))

    def within(self, name: str, width: float, height: float) -> Placed:
        """As large as fits a frame, such as a card's, unless that would make it coarse."""
        _, size = self._measured(Picture(name))
        widest = min(width, height * size.width / size.height)
        sharp = max(LINE, size.width * 72 / COARSE_PPI) if size.unit == "pixel" else widest
        return self._at_width(name, size, min(widest, sharp))

    def covering(self, name: str, width: float, height: float) -> Placed:
        """Large enough to fill a frame, whose edges then cut it."""
        _, size = self._measured(Picture(name))
        return self._at_width(name, size, max(width, height * size.width / size.height))

    def _measured(self, picture: Picture) -> tuple[str, Size]:
        name = self.files.find(picture)
        try:
            return name, self._size(name)
        except Mistake as mistake:
            raise stop(mistake.message, mistake.hint, name) from None

    def _at_width(self, name: str, size: Size, width: float) -> Placed:
        query = "" if is_drawing(name) else f"?width={pixels_in(width, self.web)}"
        height = width * size.height / size.width
        return Placed(quote(name) + query, round(width, 2), round(height, 2))


def _is_icon(size: Size) -> bool:
    longest = max(size.width, size.height)
    if size.unit == "pixel":
        return longest <= LARGEST_ICON_PIXELS
    is_square = 0.8 <= size.width / size.height <= 1.25
    return size.unit == "screen" and is_square and longest <= LARGEST_ICON_PIXELS * 0.75


def _printed_width(picture: Picture, size: Size, column: float, tallest: float) -> float:
    room = column * BESIDE_TEXT if picture.side not in ("", "page") else column
    if picture.width:
        amount, unit = picture.width
        wanted = column * amount / 100 if unit == "%" else amount
    elif picture.side == "page":
        wanted = column
    elif _is_icon(size):
        natural = size.width * 72 / PRINT_PPI if size.unit == "pixel" else min(size.width, ICON)
        wanted = min(room, max(LINE, natural))
    else:
        wanted = min(room, size.width * 72 / SHARP_PPI if size.unit == "pixel" else size.width)
    return min(wanted, column, tallest * size.width / size.height)


def picture_problems(game: Game, folder: Path, decode: bool = True) -> list[Problem]:
    """Pictures that cannot be used, or will look coarse. A build decodes them as it goes."""
    problems, sizes = Problems(), dict[str, Size]()
    for use in pictures(game, folder):
        try:
            if use.file not in sizes:
                sizes[use.file] = _checked_size(folder, use.file, decode)
        except Mistake as mistake:
            problems.mistake(use.place, mistake)
            continue
        size = sizes[use.file]
        width = _likely_width(use, size, game)
        if size.unit == "pixel" and width > 2 * LINE and size.width * 72 / width < COARSE_PPI:
            problems.warn(
                use.place,
                f"'{use.file}' will look coarse: it has {size.width * 72 / width:.0f} pixels to "
                f"the inch (ppi) when printed {width / 72:.1f} in wide",
                f"print it smaller, or use a copy {pixels_in(width, web=False):,} pixels wide",
            )
    return problems.in_order()


def _checked_size(folder: Path, name: str, decode: bool) -> Size:
    path = inside(folder, name)
    if is_drawing(name):
        drawing = drawing_in(path, name)
        for link in drawing.links:
            near = posixpath.join(posixpath.dirname(name), unquote(link.split("#")[0]))
            inside(folder, link if "://" in link else near)
        return drawing.size
    if decode:
        scaled(path.read_bytes(), name, 16, web=False)
    return size_of(path, name)


def _likely_width(use: Use, size: Size, game: Game) -> float:
    if use.file is game.theme.cover or use.file is game.theme.back_cover:
        return PAGE[0]
    if use.picture.side not in ("", "left", "right"):  # a page, or a corner of one
        return _printed_width(use.picture, size, *PAGE)
    columns = use.chapter.columns if use.chapter else 1
    return _printed_width(use.picture, size, COLUMN / (columns or 1), TALLEST)
