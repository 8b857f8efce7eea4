"""What earlier builds into one folder worked out.

It is kept in the user's cache, never beside the game, so that a stranger's game cannot bring any.
Losing it costs only time.
"""

import os
import shutil
import time
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

import platformdirs

from rulepress import shipped

KEPT_DAYS = 14
SPARE_ENTRIES = 200


def _cache_folder() -> Path:
    if chosen := os.environ.get("RULEPRESS_CACHE"):
        return Path(chosen)
    return platformdirs.user_cache_path("rulepress", appauthor=False)


@cache
def _tool_stamp() -> str:
    """Changes with our own files, and when any library is installed or upgraded."""
    folders = (shipped.PACKAGE, shipped.TEMPLATES, shipped.SCHEMAS, shipped.LANGUAGES)
    paths = [
        os.path.join(root, name)
        for folder in folders
        for root, _, names in os.walk(folder)
        for name in names
        if not name.endswith(".pyc")
    ]
    libraries = os.listdir(Path(platformdirs.__file__).parents[1])
    stamps = (f"{facts.st_size} {facts.st_mtime_ns}" for facts in map(os.stat, sorted(paths)))
    return sha256(
        repr([*stamps, sorted(n for n in libraries if n.endswith("-info"))]).encode()
    ).hexdigest()


def key_for(*inputs: object) -> str:
    """The name under which to remember what this version of rulepress makes of these."""
    return sha256(ascii((_tool_stamp(), inputs)).encode()).hexdigest()


@lru_cache(maxsize=16)
def font_digest(font: bytes) -> str:
    return sha256(font).hexdigest()[:16]


class Cache:
    def __init__(self, destination: Path) -> None:
        self.root = _cache_folder() / "builds"
        self.folder = self.root / sha256(os.fsencode(destination.resolve())).hexdigest()[:24]
        self.used: set[str] = set()

    def recall(self, key: str) -> bytes | None:
        self.used.add(key)
        try:
            saved = (self.folder / key).read_bytes()
        except OSError:
            return None
        return saved[32:] if sha256(saved[32:]).digest() == saved[:32] else None

    def remember(self, key: str, value: bytes) -> None:
        self.used.add(key)
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / key).write_bytes(sha256(value).digest() + value)

    def tidy(self) -> None:
        """Forgets the oldest of what this build did not use, and folders long unbuilt."""
        with suppress(OSError):
            os.utime(self.folder)
            spare = [path for path in self.folder.iterdir() if path.name not in self.used]
            for path in sorted(spare, key=os.path.getmtime)[:-SPARE_ENTRIES]:
                path.unlink()
            for folder in self.root.iterdir():
                if folder.stat().st_mtime < time.time() - KEPT_DAYS * 86400:
                    shutil.rmtree(folder)
