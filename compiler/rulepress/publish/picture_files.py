"""Reading a picture's file, and making a copy of it with no more pixels than are needed."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from xml.etree import ElementTree

from rulepress.files import stamp
from rulepress.language.notation.lengths import POINTS
from rulepress.problems import Mistake

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 120_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_ORIENTATION = 0x0112  # the EXIF tag in which a camera says how it was held
_MOST_COLOURS_OF_A_DRAWING = 10_000
_LENGTH = re.compile(r"\s*(\d*\.?\d+)\s*(px|pt|mm|cm|in)?\s*")


class Size(NamedTuple):
    width: float
    height: float
    unit: str  # "pixel"; or for a drawing, "point" if it gives a size on paper and "screen" if not


class Drawing(NamedTuple):
    size: Size
    links: list[str]  # to other files


def is_drawing(name: str) -> bool:
    return name.lower().endswith(".svg")


def size_of(path: Path, name: str) -> Size:
    """The right way up. Only the start of a photograph's file is read."""
    if is_drawing(name):
        return drawing_in(path, name).size
    with _opened(path, name) as image:
        width, height = image.size
        on_its_side = _orientation(image) > 4
    return Size(height, width, "pixel") if on_its_side else Size(width, height, "pixel")


def drawing_in(path: Path, name: str) -> Drawing:
    if not (drawing := _drawing(path, stamp(path))):
        raise _unreadable(name)
    return drawing


@lru_cache(maxsize=1024)
def _drawing(path: Path, as_it_stands: str) -> Drawing | None:
    with suppress(ElementTree.ParseError, ValueError, LookupError):
        root = ElementTree.fromstring(path.read_bytes())
        if root.tag.endswith("svg"):
            users = (each for each in root.iter() if each.tag.endswith(("image", "use")))
            links = (to for each in users for key, to in each.items() if key.endswith("href"))
            files = [link for link in links if not link.startswith(("data:", "#"))]
            return Drawing(_drawing_size(root), files)
    return None


def _drawing_size(root: ElementTree.Element) -> Size:
    width, height = (_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height"))
    if width and height and float(width[1]) and float(height[1]):
        across, down = (float(side[1]) * POINTS[side[2] or "px"] for side in (width, height))
        return Size(across, down, "screen" if width[2] in (None, "px") else "point")
    with suppress(ValueError):
        _, _, across, down = map(float, root.get("viewBox", "").replace(",", " ").split())
        if 0 < across < 1e9 and 0 < down < 1e9:
            return Size(across * POINTS["px"], down * POINTS["px"], "screen")
    return Size(225, 112.5, "screen")  # what a browser gives a drawing that has no size


def scaled(data: bytes, name: str, pixels: int, web: bool) -> bytes:
    """At most so many pixels wide, upright, in sRGB, and without the camera's notes."""
    from PIL.Image import Resampling, Transpose

    turns = {
        2: Transpose.FLIP_LEFT_RIGHT,
        3: Transpose.ROTATE_180,
        4: Transpose.FLIP_TOP_BOTTOM,
        5: Transpose.TRANSPOSE,
        6: Transpose.ROTATE_270,
        7: Transpose.TRANSVERSE,
        8: Transpose.ROTATE_90,
    }
    with _opened(BytesIO(data), name) as source:
        orientation, was_jpeg = _orientation(source), source.format in ("JPEG", "MPO")
        scale = min(1, pixels / (source.height if orientation > 4 else source.width))
        size = (max(1, round(source.width * scale)), max(1, round(source.height * scale)))
        source.draft(None, size)  # a JPEG can be decoded small, which is much quicker
        image = _in_eight_bits(source).resize(size, Resampling.LANCZOS, reducing_gap=3)
        image = _in_srgb(image, source.info.get("icc_profile"))
    if orientation in turns:
        image = image.transpose(turns[orientation])
    image.info = {}
    is_photograph = was_jpeg or not image.getcolors(_MOST_COLOURS_OF_A_DRAWING)
    saved = BytesIO()
    if web and is_photograph:
        image.save(saved, "WEBP", quality=80, method=2)
    elif is_photograph and image.mode != "RGBA":
        image.save(saved, "JPEG", quality=88, subsampling=0)
    else:
        image.save(saved, "PNG")
    return saved.getvalue()


def _in_eight_bits(image: "Image") -> "Image":
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        return image.convert("I").point(lambda grey: grey * (1 / 257)).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
        return image.convert("RGB") if image.getchannel("A").getextrema()[0] == 255 else image
    return image.convert({"1": "L", "L": "L", "CMYK": "CMYK"}.get(image.mode, "RGB"))


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    from PIL import ImageCms

    mode = "RGB" if image.mode == "CMYK" else image.mode
    if profile and mode != "L":
        with suppress(ImageCms.PyCMSError):  # a viewer ignores a damaged profile too
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    return image.convert(mode)


def _orientation(image: "Image") -> int:
    """Not getexif(), which decodes the whole of a PNG."""
    from PIL.Image import Exif

    exif = Exif()
    with suppress(Exception):  # damaged notes can fail in any way, and do the picture no harm
        exif.load(image.info.get("exif", b""))
    orientation = exif.get(_ORIENTATION)
    return orientation if isinstance(orientation, int) and 1 <= orientation <= 8 else 1


@contextmanager
def _opened(file: Path | BytesIO, name: str) -> Iterator["Image"]:
    from PIL import Image

    too_large = Mistake(
        f"'{name}' is past the limit of {MOST_PIXELS // 1_000_000} megapixels",
        "save a smaller copy: 3,000 pixels across is enough for a whole page",
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            yield image
    except (Mistake, Image.DecompressionBombError):
        raise too_large from None
    except Exception as error:  # a damaged picture can fail in any way
        raise _unreadable(name) from error


def _unreadable(name: str) -> Mistake:
    return Mistake(
        f"'{name}' is not a picture that can be read", "save it again as PNG, JPEG or SVG"
    )
