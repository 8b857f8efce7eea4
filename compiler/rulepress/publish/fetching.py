"""The bytes of a file that a page names. A picture has no more pixels than are needed."""

import math
import mimetypes
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

from rulepress.language.read.folder import PICTURES, read_file
from rulepress.publish.cache import Cache
from rulepress.publish.picture_files import is_drawing, scaled

PRINT_PPI = 300
WEB_PPI = 200  # about 1,000 pixels across a column
_UNKNOWN_WIDTH = 8.5 * 72  # a game's own template or stylesheet may draw it this wide
_KINDS = {b"\x89P": "image/png", b"\xff\xd8": "image/jpeg", b"RI": "image/webp"}


def pixels_in(points: float, web: bool) -> int:
    return math.ceil(points / 72 * (WEB_PPI if web else PRINT_PPI))


def fetch(folder: Path, src: str, web: bool = False) -> tuple[bytes, str]:
    """The bytes and the media type of a file that a page names. Raises Mistake."""
    address, _, query = src.partition("#")[0].partition("?")
    name = unquote(address)
    data = read_file(folder, name)
    if is_drawing(name):
        return data, "image/svg+xml"
    if not name.lower().endswith(PICTURES):
        return data, mimetypes.guess_type(name)[0] or "application/octet-stream"
    asked = query.removeprefix("width=")[:6]
    pixels = int(asked) if asked.isdecimal() else pixels_in(_UNKNOWN_WIDTH, web)
    cache, key = Cache(folder / "pictures"), _key(data, pixels, web)
    if (picture := cache.recall(key)) is None:
        cache.remember(key, picture := scaled(data, name, pixels, web))
    return picture, _KINDS[picture[:2]]


def _key(data: bytes, pixels: int, web: bool) -> str:
    import PIL

    recipe = Path(__file__).with_name("picture_files.py").read_bytes()
    return sha256(f"{pixels} {web} {PIL.__version__}".encode() + recipe + data).hexdigest()
