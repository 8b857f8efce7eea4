"""What WeasyPrint may read, and what it complains of."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from rulepress.language.read.folder import ASSETS, read_text, unchanged
from rulepress.language.read.reads import Reads, note, recording
from rulepress.problems import Mistake
from rulepress.publish.fetching import fetch
from rulepress.publish.press.engine import weasyprint
from rulepress.publish.press.laid import Fault, Setting

# Files are named by an address that leads nowhere, so that no path ends up in a PDF.
GAME_URL = "https://game.invalid/folder/"
_FONT_URL = "https://fonts.invalid/"
_HARMLESS = ("HarfBuzz-Subset", "harfbuzz-subset", "Anchor defined twice")


@contextmanager
def complaints(faults: list[Fault]) -> Iterator[None]:
    """WeasyPrint only logs bad CSS, bad pictures and missing glyphs."""

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            message = record.getMessage().replace(GAME_URL, "")
            if any(phrase in message for phrase in _HARMLESS) or "Mistake" in message:
                return
            if picture := re.search(r"image at ['\"](.*?)['\"]:|SVG image (\S+)", message):
                name = unquote(picture[1] or picture[2])[:100]
                faults.append(
                    Fault(
                        0,
                        f"'{name}' is not a picture that can be read",
                        "save it again as PNG, JPEG or SVG",
                        name,
                    )
                )
            else:
                line = re.search(r" at (\d+):\d+", message)
                hint = "mend or remove it in the game's stylesheet or template"
                faults.append(
                    Fault(
                        0,
                        f"this cannot be printed: {message}",
                        hint,
                        css_line=int(line[1]) if line else 0,
                    )
                )

    handler, logger = Collector(logging.WARNING), logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


class Resources:
    """A game's fonts and stylesheets, parsed once, and the only way to its files."""

    def __init__(self, setting: Setting) -> None:
        from PIL import EpsImagePlugin

        EpsImagePlugin.gs_binary = False  # or a picture could start Ghostscript
        self.folder = Path(setting.folder)
        self.setting = setting
        self.reads: Reads = {}  # the files behind what is parsed once, on which every job depends
        self.refused: list[Fault] = []
        self.fetcher = weasyprint.urls.URLFetcher(allowed_protocols=["data"])
        self._fetch_data, self.fetcher.fetch = self.fetcher.fetch, self._fetch
        self.fonts = weasyprint.text.fonts.FontConfiguration()
        self.known_fonts: dict[object, tuple[str, Any]] = {}  # as drawn with, and their digests
        self.parsed = lru_cache(maxsize=8)(self._parse)
        self.faults: list[Fault] = []
        with complaints(self.faults), recording(self.reads):
            rules = (
                f"@font-face {{font-family: {face.family}; font-weight: {face.weight}; "
                f"font-style: {face.style}; src: url({_FONT_URL}{at})}}"
                for at, face in enumerate(setting.faces)
            )
            self._parse("\n".join(rules))
            own = setting.css
            self.own = [self._parse(read_text(self.folder, own), quote(own))] if own else []
        self.faults += self.refused

    def _parse(self, css: str, name: str = "") -> Any:
        with recording(self.reads):
            return weasyprint.CSS(
                string=css,
                base_url=GAME_URL + name,
                url_fetcher=self.fetcher,
                font_config=self.fonts,
            )

    def _fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):
            return self._fetch_data(url)
        if url.startswith(_FONT_URL):
            face = self.setting.faces[int(url.removeprefix(_FONT_URL))]
            return weasyprint.urls.URLFetcherResponse(url, Path(face.path).read_bytes())
        name = unquote(urlsplit(url).path.removeprefix("/folder/"))
        try:
            if not url.startswith(GAME_URL) or not name.lower().endswith(ASSETS):
                shown = url.replace("https://game.invalid", "..").replace("../folder/", "")
                raise Mistake(
                    f"'{shown}' is outside the game's folder, or is no picture, font or stylesheet",
                    "copy the file itself into the folder, and name it from there",
                )
            data, kind = fetch(self.folder, url.removeprefix(GAME_URL))
        except Mistake as mistake:
            self.refused.append(Fault(0, mistake.message, mistake.hint, Path(name).name))
            raise
        return weasyprint.urls.URLFetcherResponse(url, data, {"Content-Type": kind})


_last: Resources | None = None


def resources_for(setting: Setting) -> Resources:
    """The last job's, unless the theme or one of its files has changed."""
    global _last
    if _last is None or _last.setting != setting or not unchanged(_last.reads):
        _last = Resources(setting)
    note(_last.reads)
    return _last
