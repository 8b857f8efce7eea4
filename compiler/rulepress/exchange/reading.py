"""A file of any kind that can be imported, as drafts."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import yaml

from rulepress import limits
from rulepress.exchange import datasworn, foundry, lists, markdown, spreadsheets
from rulepress.exchange.drafts import Draft, Notes
from rulepress.language.read.documents import read_documents
from rulepress.language.read.folder import YAML, check_size, files_in
from rulepress.language.read.text import decode
from rulepress.problems import GameError, Mistake, Place, Problem, Problems, Source
from rulepress.words import listed

READ = (".csv", ".tsv", ".xlsx", ".md", ".markdown", ".txt", ".json", *YAML)


# What a file raises when it is JSON or YAML, but not of the shape that its format has.
_MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)


class _AsTyped(yaml.CSafeLoader):
    """Knows only null, true and false, so that No, 010 and 1:30 stay text."""

    yaml_implicit_resolvers: dict[Any, Any] = {}


_AsTyped.add_implicit_resolver("tag:yaml.org,2002:null", re.compile("null$|$"), ["n", ""])
_AsTyped.add_implicit_resolver("tag:yaml.org,2002:bool", re.compile("(true|false)$"), ["t", "f"])


def _structured(data: bytes, is_yaml: bool, notes: Notes) -> list[Draft]:
    try:
        if is_yaml:
            read_documents(notes.place.source.name, data, Problems())  # for its limits
        loaded: Any = yaml.load(decode(data), _AsTyped) if is_yaml else json.loads(decode(data))
        tables = filter(foundry.is_roll_table, loaded if isinstance(loaded, list) else [loaded])
        found = [foundry.read_roll_table(table, notes) for table in tables]
        return found or datasworn.read_oracles(loaded, notes)
    except json.JSONDecodeError as error:
        notes.place = notes.place._replace(line=error.lineno - 1, column=error.colno - 1)
        raise Mistake("this JSON is damaged or cut short", "export it again") from None
    except GameError as error:
        first = error.problems[0] if error.problems else Problem(None, "this YAML is damaged")
        notes.place, cause = first.place or notes.place, first.message
        raise Mistake(cause, "export it again") from None
    except (yaml.YAMLError, *_MISSHAPEN):
        message = "this is not a whole Foundry RollTable or Datasworn file"
        raise Mistake(message, "export it again") from None


def _drafts(path: Path, notes: Notes) -> list[Draft]:
    pasted = str(path) == "-"
    title, suffix = ("pasted", ".txt") if pasted else (path.stem, path.suffix.lower())
    if suffix not in READ:
        raise Mistake("this kind of file cannot be imported", f"use {listed(READ, 'or')}")
    with nullcontext(sys.stdin.buffer) if pasted else path.open("rb") as file:
        data = file.read(limits.IMPORT_BYTES + 1)
    check_size("this file", len(data), limits.IMPORT_BYTES)
    if suffix == ".xlsx":
        from rulepress.exchange.workbooks import read_workbook  # openpyxl is slow to import

        return read_workbook(data, title, notes)
    if suffix in (".json", *YAML):
        return _structured(data, suffix in YAML, notes)
    text = decode(data)
    notes.place = Place(Source(str(path), text.splitlines()))
    if suffix in (".md", ".markdown"):
        return markdown.read_markdown(text, title, notes)
    if suffix == ".txt" and text.count("\t") <= text.count("\n") + 1:  # not pasted from a sheet
        return lists.read_list(text, title, notes)
    return spreadsheets.read_csv(text, title, notes)


def read_file(path: Path, problems: Problems) -> list[Draft]:
    notes = Notes(Place(Source(str(path), ())), Problems())
    found = []
    try:
        if not (found := _drafts(path, notes)) and not notes.problems.failed:
            raise Mistake(
                "no table was found in this file", "start each row with a number or range"
            )
    except OSError as error:
        problems.error(notes.place, f"this file cannot be read: {error.strerror}", "check its name")
    except Mistake as mistake:
        problems.mistake(notes.place, mistake)
    for problem in notes.problems.in_order():
        problems.add(problem)
    return found


def files_named(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        yield from (path / name for name in files_in(path, READ)) if path.is_dir() else [path]
