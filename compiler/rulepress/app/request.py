"""What a build is asked to make, and where."""

from pathlib import Path
from typing import Any, NamedTuple

from rulepress.language.read.folder import belongs
from rulepress.problems import stop

KINDS = ("booklet", "handouts", "cards", "module", "web")
PRINTED = KINDS[:3]
EXPORTS = ("markdown", "csv", "foundry")


class Request(NamedTuple):
    folder: Path
    destination: Path
    kinds: tuple[str, ...] = KINDS
    printing: dict[str, Any] | None = None  # overrides of the game's print settings
    pick: tuple[str, ...] = ()
    since: str = ""
    watched: bool = False  # by a reader of the preview, who is waiting for the first kind

    @property
    def has_pages(self) -> bool:
        return bool(self.since or {*self.kinds} & {*PRINTED, "web"})


def game_outputs(folder: Path, out: Path) -> Path:
    """Each game has a folder of its own in `out`."""
    return out / folder.resolve().name


def check_destination(folder: Path, destination: Path) -> None:
    source, target = folder.resolve(), destination.resolve()
    if source.is_relative_to(target):
        raise stop(f"{destination} holds the game itself", "choose another folder with --out")
    if target.is_relative_to(source) and belongs(target.relative_to(source) / "file"):
        hint = f"choose a folder outside it, or {folder / 'build'}"
        raise stop(f"{destination} is among the game's own files", hint)
