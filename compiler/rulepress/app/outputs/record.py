"""The record of what we wrote in a folder. It is kept there, and so may be a stranger's."""

import json
import os
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from rulepress import limits

RECORD = ".rulepress-record"


class Entry(NamedTuple):
    kind: str  # the part of a build that makes it, or "" if it is never to be removed
    digest: str  # SHA-256 of what we wrote


Record = dict[str, Entry]


def is_plain_file(folder: Path, name: str) -> bool:
    """Whether a file of that name is really in the folder, with no link on the way."""
    parts = PurePosixPath(name).parts
    if "\0" in name or ".." in parts:
        return False
    top = Path(os.path.realpath(folder))
    path = top.joinpath(*parts)
    return path.is_relative_to(top) and os.path.isfile(path) and path == path.resolve()


def read_record(folder: Path) -> Record | None:
    """None if there is none that can be understood."""
    path = folder / RECORD
    if not is_plain_file(folder, RECORD) or path.stat().st_size > limits.FILE_BYTES:
        return None
    try:
        files = json.loads(path.read_bytes())["files"]
        return {
            name: Entry(str(entry["kind"]), str(entry["sha256"]))
            for name, entry in files.items()
            if is_plain_file(folder, name)
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def record_bytes(record: Record) -> bytes:
    files = {name: {"kind": kind, "sha256": digest} for name, (kind, digest) in record.items()}
    about = "What rulepress wrote here, so that it can tell its own files from yours."
    return json.dumps({"about": about, "files": files}, indent=1, sort_keys=True).encode() + b"\n"
