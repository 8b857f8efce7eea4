"""A game's files as they stood at a git revision."""

import subprocess
from pathlib import Path, PurePosixPath

from rulepress import limits
from rulepress.language.read.folder import YAML, belongs, check_size
from rulepress.problems import Mistake, stop


def _git(folder: Path, *arguments: str, feed: bytes = b"") -> bytes:
    try:
        command = ["git", "-C", str(folder), *arguments]
        return subprocess.run(command, input=feed, capture_output=True, check=True).stdout
    except FileNotFoundError:
        raise stop("git is not installed", "install it, or compare two folders") from None


def read_revision(revision: str, folder: Path) -> dict[str, bytes]:
    """`revision` is a revision of the folder, such as HEAD~1, or names its own: v2:games/mine."""
    whole_tree = ["--full-tree"] if ":" in revision else []
    try:
        listing = _git(folder, "ls-tree", "-rzl", *whole_tree, "--end-of-options", revision)
    except subprocess.CalledProcessError:
        raise stop(
            f"'{revision}' is neither a game folder nor a git revision of one",
            "name a folder, a revision such as HEAD~1, or both: HEAD~1:content/mine",
        ) from None
    blobs: dict[str, tuple[str, int]] = {}
    for entry in filter(None, listing.decode(errors="replace").split("\0")):
        details, name = entry.split("\t", 1)
        mode, _, blob, size = details.split()
        if name.lower().endswith(YAML) and belongs(PurePosixPath(name)) and mode[:3] == "100":
            blobs[f"{revision}:{name}"] = blob, int(size)
    if not blobs:
        raise stop(f"there was no game in {folder} at {revision}", "try a later revision")
    try:
        for name, (_, length) in blobs.items():
            check_size(name, length, limits.FILE_BYTES)
        check_size("the game", sum(length for _, length in blobs.values()), limits.GAME_BYTES)
    except Mistake as mistake:
        raise stop(mistake.message, mistake.hint) from None
    wanted = "".join(f"{blob}\n" for blob, _ in blobs.values())
    stream, at = _git(folder, "cat-file", "--batch", feed=wanted.encode()), 0
    sources = {}
    for name, (_, length) in blobs.items():
        at = stream.index(b"\n", at) + 1
        sources[name] = stream[at : at + length]
        at += length + 1
    return sources
