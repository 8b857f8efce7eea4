"""The one way that outputs are written. Only what we wrote, as we left it, is ever destroyed."""

import os
from collections.abc import Collection, Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rulepress.app.outputs.record import (
    RECORD,
    Entry,
    Record,
    is_plain_file,
    read_record,
    record_bytes,
)
from rulepress.app.outputs.unrecorded import looks_like_ours, surely_ours
from rulepress.files import HeldOpen, write_files
from rulepress.words import listed

BEFORE_UPGRADE = "before-upgrade"


class Output(NamedTuple):
    name: str
    kind: str
    data: bytes


class Written(NamedTuple):
    notes: list[str]  # where the designer's own work now is
    held: list[str]  # files that could not be changed, since another program has them open


def write_outputs(folder: Path, outputs: Sequence[Output], whole: Collection[str] = ()) -> Written:
    """`whole` names the kinds that are all here, so that their other files are stale."""
    record = read_record(folder)
    if record is None:
        record = surely_ours(folder)
    held: list[str] = []
    while True:
        try:
            notes = _write(folder, [each for each in outputs if each.name not in held], record)
            break
        except HeldOpen as error:
            if error.name == RECORD:
                raise
            held.append(error.name)
    made = {output.name for output in outputs}
    stale = [name for name, entry in record.items() if entry.kind in whole and name not in made]
    for name in stale:
        try:
            notes += _retire(folder, name, record)
        except (PermissionError, HeldOpen):
            held.append(name)
    if stale:
        write_files(folder, {RECORD: record_bytes(record)})
    return Written(notes, held)


def _write(folder: Path, outputs: Sequence[Output], record: Record) -> list[str]:
    """Writes the files together with their record, or else changes nothing."""
    theirs: dict[str, str] = {}
    doubtful: dict[str, str] = {}
    for name, _, data in outputs:
        if not os.path.lexists(folder / name):
            continue
        old = _contents(folder, name)
        if old == data or _as_we_left_it(old, record.get(name)):
            continue
        if old and name not in record and looks_like_ours(name, old):
            doubtful[name] = _free_name(folder, name, f"{BEFORE_UPGRADE}{{}}/{{stem}}")
        else:
            theirs[name] = _free_name(folder, name, "{stem} (yours{})")
    entries = {name: Entry(kind, sha256(data).hexdigest()) for name, kind, data in outputs}
    files = {name: data for name, _, data in outputs} | {RECORD: record_bytes(record | entries)}
    write_files(folder, files, move_first=theirs | doubtful)
    notes = [
        f"{name} {'had been edited' if name in record else 'was your own, or had been edited'}, "
        f"so it is now {folder / kept}"
        for name, kept in theirs.items()
    ]
    if doubtful:
        places = listed(sorted({str((folder / kept).parent) for kept in doubtful.values()}))
        notes.append(
            f"nothing showed whether an earlier version's files had been edited, so they are "
            f"kept in {places}; delete that if you never changed them"
        )
    record.update(entries)
    return notes


def _retire(folder: Path, name: str, record: Record) -> list[str]:
    if _as_we_left_it(_contents(folder, name), record[name]):
        (folder / name).unlink()
        del record[name]
        return []
    record[name] = record[name]._replace(kind="")
    return [f"{folder / name} is no longer made, but it had been edited, so it stays"]


def _contents(folder: Path, name: str) -> bytes | None:
    """None for a link, which is never followed."""
    try:
        return (folder / name).read_bytes() if is_plain_file(folder, name) else None
    except PermissionError:
        raise HeldOpen(folder, name) from None


def _as_we_left_it(data: bytes | None, entry: Entry | None) -> bool:
    return data is not None and entry is not None and sha256(data).hexdigest() == entry.digest


def _free_name(folder: Path, name: str, pattern: str) -> str:
    """The pattern's gap takes a number from the second time on."""
    stem, suffix = os.path.splitext(name)
    names = (pattern.format(f" {n}" if n > 1 else "", stem=stem) + suffix for n in count(1))
    return next(each for each in names if _is_free(folder, each))


def _is_free(folder: Path, name: str) -> bool:
    top = folder / Path(name).parts[0]
    return not (os.path.lexists(folder / name) or top.is_symlink() or top.is_file())
