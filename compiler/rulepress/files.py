"""Writing files so that a failure or an interruption leaves the old ones whole."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from rulepress.problems import stop


def stamp(path: Path) -> str:
    """Changes whenever the file does."""
    try:
        facts = path.stat()
    except OSError:
        return ""
    return f"{facts.st_size} {facts.st_mtime_ns} {facts.st_ctime_ns} {facts.st_ino}"


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """All are written under other names first, and only then take their places."""
    staged: dict[Path, Path] = {}
    replaced: list[tuple[Path, Path | None]] = []
    path = folder
    try:
        for name, data in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise IsADirectoryError(0, "there is a folder of that name")
            if not (
                path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
            ):
                staged[path] = path.with_name(f".{os.getpid()}-{len(staged)}.new")
                with staged[path].open("xb") as file:
                    file.write(data)
        for path, new in staged.items():
            replaced.append((path, _keep(path, new)))
            os.replace(new, path)
    except BaseException as error:
        for each, old in replaced:
            with suppress(OSError):
                os.replace(old, each) if old else each.unlink()
        if not isinstance(error, OSError):
            raise
        hint = "close any program that has it open, and check that the folder can be written to"
        raise stop(f"{path} cannot be written: {error.strerror}", hint) from None
    finally:
        for new in staged.values():
            for leftover in (new, new.with_suffix(".old")):
                with suppress(OSError):
                    leftover.unlink()


def _keep(path: Path, new: Path) -> Path | None:
    """A copy of the file that is about to be replaced, in case a later one fails."""
    if not path.exists():
        return None
    shutil.copymode(path, new)
    return Path(shutil.copy2(path, new.with_suffix(".old")))
