"""What a build is asked to make, and where."""

from pathlib import Path
from typing import Any, NamedTuple

from rulepress.language.read.folder import belongs
from rulepress.problems import stop

KINDS = ("booklet", "handouts", "cards", "module", "web")
PRINTED = KINDS[:3]


class Request(NamedTuple):
    folder: Path
    out: Path
    kinds: tuple[str, ...] = KINDS
    printing: dict[str, Any] | None = None  # overrides of the game's print settings
    pick: tuple[str, ...] = ()
    since: str = ""

    @property
    def destination(self) -> Path:
        return self.out / self.folder.resolve().name


def check_destination(folder: Path, destination: Path) -> None:
    source, target = folder.resolve(), destination.resolve()
    if source.is_relative_to(target):
        raise stop(f"{destination} holds the game itself", "choose another folder with --out")
    if target.is_relative_to(source) and belongs(target.relative_to(source) / "file"):
        hint = f"choose a folder outside it, or {folder / 'build'}"
        raise stop(f"{destination} is among the game's own files", hint)
