"""A game's files as they stood at a git revision."""

import posixpath
import re
import subprocess
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from rulepress import limits
from rulepress.language.read.folder import YAML, belongs, check_size, outside, reading_order
from rulepress.problems import GameError, Mistake, did_you_mean, stop

_LINK = "120000"  # git's mode for a symbolic link
_MOST_LINKS = 40  # on the way to one file, as on Linux
# A colon in braces is part of the revision, as in HEAD@{2030-01-01 10:00}.
_WITH_PATH = re.compile(r"((?:[^:{]|\{[^}]*\})+):(.*)", re.DOTALL)


class _Blob(NamedTuple):
    mode: str
    id: str
    size: int


def path_in(version: str) -> str | None:
    """The folder that a revision names for itself, as in v2:games/mine."""
    return match[2] if (match := _WITH_PATH.fullmatch(version)) else None


class Revision:
    """`version` is a revision of the folder, such as HEAD~1, or names its own folder."""

    def __init__(self, version: str, folder: Path) -> None:
        path = path_in(version)
        # As for git itself, a path that starts with a dot leads from where the user is.
        typed_from_here = path is not None and path.split("/")[0] in (".", "..")
        self.version, self.folder = version, Path() if typed_from_here else folder
        joint = ":" if path is None else "/" if path else ""
        self.prefix = version.rstrip("/") + joint
        commit = self._find(version if path is None else version[: -len(path) - 1])
        if not commit:
            raise self._unknown()
        tree = self._find(f"{commit}:{'./' if path in (None, '.') else path}")
        self.blobs: dict[str, _Blob] = {}
        listing = self._git("ls-tree", "-rzl", "--full-tree", tree) if tree else b""
        for entry in filter(None, listing.decode(errors="replace").split("\0")):
            details, name = entry.split("\t", 1)
            mode, kind, blob, size = details.split()
            if kind == "blob":
                self.blobs[name] = _Blob(mode, blob, int(size))

    def sources(self) -> dict[str, bytes]:
        """The YAML files, in the order in which a folder gives them."""
        names = sorted(self._yaml_names(), key=lambda name: reading_order(PurePosixPath(name)))
        if not names:
            where = path_in(self.version) or self.folder
            raise stop(f"there was no game in {where} at {self.version}", "try a later revision")
        try:
            blobs = [self._blob(name) for name in names]
            check_size("the game", sum(blob.size for blob in blobs), limits.GAME_BYTES)
        except Mistake as mistake:
            raise stop(f"at {self.version}, {mistake.message}", mistake.hint) from None
        return dict(zip((self.prefix + name for name in names), self._read(blobs), strict=True))

    def open_file(self, name: str) -> tuple[str, bytes]:
        return self.prefix + name, self._read([self._blob(name)])[0]

    def _yaml_names(self) -> list[str]:
        names: dict[str, str] = {}  # by the name that git has, so that each is read once
        starts = {"": ""}  # the game's folder and each linked one, with the name that it goes by
        waiting = [""]
        for start in waiting:
            for real, blob in self.blobs.items():
                name = starts[start] + real.removeprefix(start)
                if not (real.startswith(start) and belongs(PurePosixPath(name))):
                    continue
                if name.lower().endswith(YAML):
                    names.setdefault(real, name)
                elif blob.mode == _LINK and belongs(PurePosixPath(name, "file")):
                    target = self._followed(real)
                    if target and f"{target}/" not in starts:
                        starts[f"{target}/"] = f"{name}/"
                        waiting.append(f"{target}/")
        return list(names.values())

    def _followed(self, name: str) -> str | None:
        """Where the name leads through any links, unless that is out of the game."""
        for _ in range(_MOST_LINKS):
            path = PurePosixPath(posixpath.normpath(name))
            if path.is_absolute() or ".." in path.parts:
                return None
            steps = (step for step in (path, *path.parents) if str(step) in self.blobs)
            link = next(steps, None)
            if link is None or self.blobs[str(link)].mode != _LINK:
                return str(path)
            target = self._read([self.blobs[str(link)]])[0].decode(errors="replace")
            name = str(link.parent / target / path.relative_to(link))
        return None

    def _blob(self, name: str) -> _Blob:
        if (real := self._followed(name)) is None:
            raise outside(name)
        if real not in self.blobs:
            hint = did_you_mean(name, self.blobs, "try a revision in which it was committed")
            raise Mistake(f"there was no file '{name}' at {self.version}", hint)
        check_size(name, self.blobs[real].size, limits.FILE_BYTES)
        return self.blobs[real]

    def _read(self, blobs: list[_Blob]) -> list[bytes]:
        wanted = "".join(f"{blob.id}\n" for blob in blobs)
        stream, at = self._git("cat-file", "--batch", feed=wanted.encode()), 0
        contents = []
        for blob in blobs:
            at = stream.index(b"\n", at) + 1
            contents.append(stream[at : at + blob.size])
            at += blob.size + 1
        return contents

    def _find(self, name: str) -> str:
        """Git's id for it, or "" if there is no such thing."""
        found = self._git("rev-parse", "--verify", "--quiet", "--end-of-options", name)
        return found.decode().strip()

    def _git(self, *arguments: str, feed: bytes = b"") -> bytes:
        try:
            command = ["git", "-C", str(self.folder), *arguments]
            done = subprocess.run(command, input=feed, capture_output=True)
        except FileNotFoundError:
            raise stop("git is not installed", "install it, or compare two folders") from None
        if done.returncode and (words := done.stderr.decode(errors="replace").strip()):
            if "not a git repository" in words:
                raise self._unknown()
            said = words.replace("\n", "\n        ")
            raise stop(f"git could not read '{self.version}'", f"git says: {said}")
        return b"" if done.returncode else done.stdout

    def _unknown(self) -> GameError:
        return stop(
            f"'{self.version}' is neither a game folder nor a git revision of one",
            "name a folder, a revision such as HEAD~1, or both: HEAD~1:content/mine",
        )
