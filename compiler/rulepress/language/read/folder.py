"""The files of a game folder. Nothing outside it is ever opened."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath

from rulepress import limits
from rulepress.problems import Mistake, Place, Source, did_you_mean, stop

# Gives a file of the game by its name there: what messages call it, and its bytes.
OpenFile = Callable[[str], tuple[str, bytes]]

YAML = (".yaml", ".yml")
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
FONTS = (".ttf", ".otf", ".woff", ".woff2")
ASSETS = (*PICTURES, *FONTS, ".css", ".html")
_NOT_SOURCES = {"build", "export", "node_modules", "__pycache__", "__MACOSX", "venv"}
_BACKUPS = {".bak", ".backup", ".orig", ".old", ".tmp"}


def belongs(path: PurePath) -> bool:
    """Whether a path within a game is the designer's work, not an editor's or a build's."""
    return not (
        any(part.startswith((".", "~", "#")) for part in path.parts)
        or _NOT_SOURCES.intersection(path.parts[:-1])
        or _BACKUPS.intersection(path.suffixes)
        or path.stem.endswith("~")
    )


def is_game(folder: Path) -> bool:
    return folder.is_dir() and any(
        path.suffix.lower() in YAML and belongs(PurePath(path.name)) for path in folder.iterdir()
    )


def files_in(folder: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    """Paths within the folder, in the order that chapters take."""
    seen = 0
    for root, folders, names in os.walk(folder):
        within = Path(root).relative_to(folder)
        folders[:] = sorted(name for name in folders if belongs(within / name / "file"))
        for name in sorted(names, key=_natural):
            if name.lower().endswith(suffixes) and belongs(within / name):
                if (seen := seen + 1) > limits.FILES:
                    raise stop(
                        f"{folder} is past the limit of {limits.FILES:,} files",
                        "give the game a folder of its own",
                    )
                yield within / name


def _natural(name: str) -> tuple[int, str]:
    """2-rules comes before 10-tables."""
    digits = name[: len(name) - len(name.lstrip("0123456789"))]
    return int(digits) if digits else 10**9, name.casefold()


def inside(folder: Path, name: str | Path, most: int = limits.ASSET_BYTES) -> Path:
    """The file of that name, if it really lies in the folder."""
    path = Path(os.path.realpath(folder / str(name).replace("\0", "")))
    if "://" in str(name) or not path.is_relative_to(os.path.realpath(folder)):
        raise Mistake(
            f"'{name}' is outside the game's folder",
            "copy the file itself into the folder, and name it from there",
        )
    if not os.path.isfile(path):
        others = (each.as_posix() for each in files_in(folder, (Path(name).suffix.lower(),)))
        advice = "put it in the game's folder"
        raise Mistake(f"there is no file '{name}'", did_you_mean(str(name), others, advice))
    check_size(str(name), path.stat().st_size, most)
    return path


def opener(folder: Path) -> OpenFile:
    return lambda name: (str(folder / name), inside(folder, name, limits.FILE_BYTES).read_bytes())


def check_size(name: str, size: int, most: int) -> None:
    if size > most:
        raise Mistake(
            f"{name} is {size / 1e6:.1f} MB, past the limit of {most // 1_000_000} MB",
            "split it up, or make it smaller",
        )


def read_sources(folder: Path) -> dict[str, bytes]:
    """The game's YAML files, under the names that messages give them."""
    if not folder.is_dir():
        hint = (
            f"name its folder: {folder.parent}"
            if folder.exists()
            else f"check the name, or start a game there: rulepress new {folder}"
        )
        raise stop(f"{folder} is not a game folder", hint)
    sources: dict[str, bytes] = {}
    size = 0
    for path in files_in(folder, YAML):
        name = str(folder / path)
        try:
            sources[name] = inside(folder, path, limits.FILE_BYTES).read_bytes()
            check_size("the game", size := size + len(sources[name]), limits.GAME_BYTES)
        except Mistake as mistake:
            raise stop(mistake.message, mistake.hint, Place(Source(name, ()))) from None
    if not sources:
        raise stop(f"{folder} has no .yaml files", f"start a game with: rulepress new {folder}")
    return sources
