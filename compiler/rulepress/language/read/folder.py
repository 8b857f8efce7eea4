"""The files of a game folder. Nothing outside it is opened, and all that is opened is noted."""

import os
from collections.abc import Callable, Iterator
from hashlib import sha256
from itertools import islice
from pathlib import Path, PurePath

from rulepress import limits
from rulepress.files import stamp
from rulepress.language.read.reads import Read, Reads, is_recording, note
from rulepress.language.read.text import decode
from rulepress.problems import Mistake, Place, Source, did_you_mean, stop

# Gives a file of the game by its name there: what messages call it, and its bytes.
OpenFile = Callable[[str], tuple[str, bytes]]

YAML = (".yaml", ".yml")
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
FONTS = (".ttf", ".otf", ".woff", ".woff2")
ASSETS = (*PICTURES, *FONTS, ".css", ".html")
_NOT_SOURCES = {"build", "export", "node_modules", "__pycache__", "__MACOSX", "venv"}
_BACKUPS = {".bak", ".backup", ".orig", ".old", ".tmp"}
_QUICK_TO_READ = 200_000  # bytes; a larger file is known by its size and times instead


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


def reading_order(path: PurePath) -> tuple[tuple[str, ...], int, str, str]:
    """A folder's own files come before its subfolders', and 2-rules comes before 10-tables."""
    name = path.name
    digits = name[: len(name) - len(name.lstrip("0123456789"))]
    return path.parts[:-1], int(digits) if digits else 10**9, name.casefold(), name


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """Paths within the folder, in the order that chapters take."""
    return [path for path in _noted_listing(folder, suffixes) if not (folder / path).is_dir()]


def _noted_listing(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    _note(Read(os.path.abspath(folder), suffixes=suffixes))
    found = _listing(folder, suffixes)
    if len(found) > limits.FILES:
        raise stop(
            f"{folder} is past the limit of {limits.FILES:,} files",
            "give the game a folder of its own",
        )
    return found


def _listing(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    return sorted(islice(_walk(folder, suffixes), limits.FILES + 1), key=reading_order)


def _walk(folder: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    """The files of these kinds, and any link to a folder of them that lies outside."""
    top = Path(os.path.realpath(folder))
    walked: set[str] = set()
    starts = [Path()]  # links wait their turn, so that a folder is read once, under its own name
    for start in starts:
        if not Path(os.path.realpath(folder / start)).is_relative_to(top):
            if _may_hold(folder / start, suffixes):
                yield start
            continue
        for root, folders, names in os.walk(folder / start):
            if (real := os.path.realpath(root)) in walked:
                folders.clear()
                continue
            walked.add(real)
            within = Path(root).relative_to(folder)
            folders[:] = sorted(name for name in folders if belongs(within / name / "file"))
            starts += [within / name for name in folders if Path(root, name).is_symlink()]
            for name in names:
                if name.lower().endswith(suffixes) and belongs(within / name):
                    yield within / name


def _may_hold(folder: Path, suffixes: tuple[str, ...]) -> bool:
    """Goes by names alone, and gives up on a huge folder."""
    names = (name for _, folders, files in os.walk(folder) for name in (*files, *folders))
    return any(
        count > limits.FILES or name.lower().endswith(suffixes) for count, name in enumerate(names)
    )


def _real_path(folder: Path, name: str) -> Path | None:
    """Where the name leads, unless that is out of the folder."""
    top = os.path.join(os.path.realpath(folder), "")
    path = os.path.realpath(os.path.join(top, name.replace("\0", "")))
    return Path(path) if "://" not in name and f"{path}{os.sep}".startswith(top) else None


def outside(name: str) -> Mistake:
    return Mistake(
        f"'{name}' is outside the game's folder",
        "copy the file itself into the folder, and name it from there",
    )


def inside(folder: Path, name: str | Path, most: int = limits.ASSET_BYTES) -> Path:
    """The file of that name, if it really lies in the folder. It is noted as read."""
    path = _real_path(folder, str(name))
    if is_recording():
        note({Read(os.path.abspath(folder), str(name)): _fingerprint_of_file(path)})
    if path is None:
        raise outside(str(name))
    if not os.path.isfile(path):
        others = (each.as_posix() for each in _listing(folder, (Path(name).suffix.lower(),)))
        advice = "put it in the game's folder"
        raise Mistake(f"there is no file '{name}'", did_you_mean(str(name), others, advice))
    check_size(str(name), path.stat().st_size, most)
    return path


def read_file(folder: Path, name: str | Path, most: int = limits.ASSET_BYTES) -> bytes:
    """Call this in every build that uses the file: that is how an edit to it is noticed."""
    return inside(folder, name, most).read_bytes()


def read_text(folder: Path, name: str | Path) -> str:
    return decode(read_file(folder, name))


def opener(folder: Path) -> OpenFile:
    return lambda name: (str(folder / name), read_file(folder, name, limits.FILE_BYTES))


def _note(read: Read) -> None:
    if is_recording():
        note({read: fingerprint(read)})


def fingerprint(read: Read) -> str:
    """Changes whenever reading this again would give something else."""
    folder = Path(read.folder)
    if read.suffixes:
        return sha256(ascii(list(map(str, _listing(folder, read.suffixes)))).encode()).hexdigest()
    return _fingerprint_of_file(_real_path(folder, read.name))


def _fingerprint_of_file(path: Path | None) -> str:
    if path is None:
        return "outside"
    try:
        if not path.is_file():
            return "missing"
        if path.stat().st_size > _QUICK_TO_READ:
            return stamp(path)
        return sha256(path.read_bytes()).hexdigest()
    except OSError:
        return "unreadable"


def unchanged(reads: Reads) -> bool:
    return all(fingerprint(read) == before for read, before in reads.items())


def check_size(name: str, size: int, most: int) -> None:
    if size > most:
        raise Mistake(
            f"{name} is {size / 1e6:.1f} MB, past the limit of {most // 1_000_000} MB",
            "split it up, or make it smaller",
        )


def read_sources(folder: Path) -> dict[str, bytes]:
    """The game's YAML files, under the names that messages give them."""
    if not folder.is_dir():
        _note(Read(os.path.abspath(folder), suffixes=YAML))  # it may come back
        hint = (
            f"name its folder: {folder.parent}"
            if folder.exists()
            else f"check the name, or start a game there: rulepress new {folder}"
        )
        raise stop(f"{folder} is not a game folder", hint)
    sources: dict[str, bytes] = {}
    size = 0
    for path in _noted_listing(folder, YAML):
        name = str(folder / path)
        if (folder / path).is_dir():
            message = f"'{path}' is a link to a folder outside the game's folder"
            hint = "copy that folder into the game in place of the link"
            raise stop(message, hint, Place(Source(name, ())))
        try:
            sources[name] = read_file(folder, path, limits.FILE_BYTES)
            check_size("the game", size := size + len(sources[name]), limits.GAME_BYTES)
        except Mistake as mistake:
            raise stop(mistake.message, mistake.hint, Place(Source(name, ()))) from None
    if not sources:
        raise stop(f"{folder} has no .yaml files", f"start a game with: rulepress new {folder}")
    return sources
