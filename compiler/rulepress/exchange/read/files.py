"""The files that an import names, of whatever kind, as drafts."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from rulepress import limits
from rulepress.exchange.drafts import Draft, Notes
from rulepress.exchange.read import lists, spreadsheets
from rulepress.exchange.read.rollers import RolledOn, table_rolls
from rulepress.language.read.folder import YAML, check_size, files_in, inside
from rulepress.language.read.text import decode, encoding_of
from rulepress.problems import Mistake, Place, Source
from rulepress.words import listed

MARKDOWN = (".md", ".markdown")
READ = (".csv", ".tsv", ".xlsx", *MARKDOWN, ".txt", ".json", *YAML)
# What a file raises when it is JSON or YAML, but not of the shape that its format has.
_MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)
_FENCED = re.compile(r"```\w*(\n.*\n)```\s*", re.DOTALL)  # as when copied from a chat
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


@dataclass(eq=False)
class File:
    path: Path
    folder: Path  # nothing outside it is read on this file's behalf
    is_named: bool  # rather than found in a folder
    data: bytes = b""
    text: str = ""
    drafts: list[Draft] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.is_pasted = str(self.path) == "-"
        self.title = "pasted" if self.is_pasted else self.path.stem
        self.suffix = ".txt" if self.is_pasted else self.path.suffix.lower()
        self.within = self.path.relative_to(self.folder).as_posix()
        self.notes = Notes(Place(Source(str(self.path), ())))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = f"this file cannot be read: {error.strerror}"
            self.notes.problems.error(self.notes.place, message, "check its name")
        except Mistake as mistake:
            self.notes.problems.mistake(self.notes.place, mistake)


def read_files(paths: Sequence[Path], encoding: str) -> list[File]:
    files = []
    for path in dict.fromkeys(paths):
        names = files_in(path, READ) if path.is_dir() else []
        found = [File(path / name, path, is_named=False) for name in names]
        files += found or [File(path, path.parent, is_named=True)]
    rolled_on: dict[str, set[str]] = {}
    for file in files:
        with file.blamed():
            _open(file, encoding)
        if file.suffix in MARKDOWN:
            for roll in table_rolls(file.text, file.path.as_posix()):
                rolled_on.setdefault(roll.table, set()).add(roll.column)
    for file in (file for file in files if not file.notes.problems.failed):
        with file.blamed():
            file.drafts = _drafts(file, rolled_on)
            if file.drafts or file.notes.problems.failed or file.notes.losses:
                continue
            if file.is_named:
                hint = "start each row with a number or range"
                raise Mistake("no table was found in this file", hint)
            file.notes.lose(f"{file.path}, in which nothing was found")
    return files


def _open(file: File, encoding: str) -> None:
    if file.path.is_dir():
        raise Mistake("this folder has nothing to import", f"put {listed(READ, 'or')} files in it")
    if file.suffix not in READ:
        raise Mistake("this kind of file cannot be imported", f"use {listed(READ, 'or')}")
    path = file.path if file.is_named else inside(file.folder, file.within, limits.IMPORT_BYTES)
    with nullcontext(sys.stdin.buffer) if file.is_pasted else path.open("rb") as opened:
        data = opened.read(limits.IMPORT_BYTES + 1)
    check_size("this file", len(data), limits.IMPORT_BYTES)
    if file.suffix == ".xlsx":
        file.data = data
        return
    if not encoding:
        encoding = encoding_of(data)
        if not encoding.startswith(("utf", "ascii")):
            remark = f"{file.path} was read as {encoding}; if its letters are wrong, use --encoding"
            file.notes.remarks.append(remark)
    file.text = _CONTROL.sub("", _LINE_END.sub("\n", decode(data, encoding)))
    if file.suffix not in MARKDOWN and (fenced := _FENCED.fullmatch(file.text)):
        file.text = fenced[1]
    file.notes.place = Place(Source(str(file.path), file.text.split("\n")))


def _drafts(file: File, rolled_on: RolledOn) -> list[Draft]:
    """A reader is loaded only when a file needs it, since some are slow to load."""
    text, title, notes = file.text, file.title, file.notes
    if file.suffix == ".xlsx":
        from rulepress.exchange.read.workbooks import read_workbook

        return read_workbook(file.data, title, notes)
    if file.suffix in (".json", *YAML):
        return _structured(file)
    if file.suffix in MARKDOWN:
        from rulepress.exchange.read.markdown import read_markdown

        return read_markdown(text, file.within, rolled_on, notes)
    if file.suffix == ".txt" and not spreadsheets.is_from_sheet(text):
        return lists.read_list(text, title, notes)
    return spreadsheets.read_csv(text, title, notes)


def _structured(file: File) -> list[Draft]:
    from rulepress.exchange.read import datasworn, foundry, structured

    try:
        loaded = structured.load(file.text, file.suffix in YAML, file.notes)
        file.notes.place = Place(Source(str(file.path), ()))  # no one line of it is to blame
        documents = loaded if isinstance(loaded, list) else [loaded]
        if any(map(foundry.is_journal, documents)):
            file.notes.lose("Foundry's journals")
        tables = filter(foundry.is_roll_table, documents)
        found = [foundry.read_roll_table(table, file.notes) for table in tables]
        return found or datasworn.read_package(loaded, file.title, file.notes)
    except _MISSHAPEN:
        message = "this is not a whole Foundry RollTable or Datasworn file"
        raise Mistake(message, "export it again") from None
