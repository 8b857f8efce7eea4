"""Writing files so that a failure or an interruption leaves the old ones whole."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from rulepress.problems import GameError, Problem, stop


class HeldOpen(GameError):
    """Windows will not replace a file while a viewer has it open."""

    def __init__(self, folder: Path, name: str) -> None:
        message = f"{folder / name} cannot be written: it is open in another program, or locked"
        super().__init__([Problem(None, message, "close it there")])
        self.name = name


def stamp(path: Path) -> str:
    """Changes whenever the file does."""
    try:
        facts = path.stat()
    except OSError:
        return ""
    return f"{facts.st_size} {facts.st_mtime_ns} {facts.st_ctime_ns} {facts.st_ino}"


def write_files(
    folder: Path, files: Mapping[str, bytes], move_first: Mapping[str, str] | None = None
) -> None:
    """All are written under other names first, and only then take their places.

    `move_first` gives new names to old files that are to be kept.
    """
    staged: dict[str, Path] = {}
    replaced: list[tuple[Path, Path | None]] = []
    path = folder
    try:
        for name, data in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if not _holds(path, data):
                staged[name] = path.with_name(f".{os.getpid()}-{len(staged)}.new")
                with staged[name].open("xb") as file:
                    file.write(data)
        for name, new in staged.items():
            path = folder / name
            try:
                if move_first and name in move_first:
                    replaced.append((path, kept := folder / move_first[name]))
                    kept.parent.mkdir(exist_ok=True)
                    os.replace(path, kept)
                else:
                    replaced.append((path, _spare_copy(path, new)))
                os.replace(new, path)
            except PermissionError:  # the folder can be written to, so the file is the trouble
                raise HeldOpen(folder, name) from None
    except BaseException as error:
        for each, old in replaced:
            with suppress(OSError):
                os.replace(old, each) if old else each.unlink()
        if isinstance(error, UnicodeEncodeError):
            hint = "set the variable PYTHONUTF8 to 1"
            raise stop(f"this system's files cannot be named {path.name!a}", hint) from None
        if not isinstance(error, OSError):
            raise
        hint = "check that the folder can be written to, and that the disk has room"
        raise stop(f"{path} cannot be written: {error.strerror}", hint) from None
    finally:
        for new in staged.values():
            for leftover in (new, new.with_suffix(".old")):
                with suppress(OSError):
                    leftover.unlink()


def _holds(path: Path, data: bytes) -> bool:
    if path.is_symlink():
        return False
    if path.is_dir():
        raise IsADirectoryError(0, "there is a folder of that name")
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _spare_copy(path: Path, new: Path) -> Path | None:
    """A copy of the file that is about to be replaced, in case a later one fails."""
    if not os.path.lexists(path):
        return None
    if not path.is_symlink():
        shutil.copymode(path, new)
    return Path(shutil.copy2(path, new.with_suffix(".old"), follow_symlinks=False))
