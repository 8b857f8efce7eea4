"""Reads files of tables, keeps the tables that pass our checks, and writes them into a game."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from rulepress import limits
from rulepress.exchange import as_yaml, datasworn, foundry, lists, markdown, spreadsheets
from rulepress.exchange.drafts import WITHIN, Draft, Notes, settle_roll
from rulepress.loading import compile_rules
from rulepress.problems import GameError, Mistake, Place, Problem, Problems, Source
from rulepress.read.documents import read_documents
from rulepress.read.folder import YAML, check_size, decode, files_in, is_game, read_sources
from rulepress.read.merge import read_game
from rulepress.words import fold, label, listed, slug, unused
from rulepress.write.files import write_files
from rulepress.write.new_game import editor_files, with_schema_line

READ = (".csv", ".tsv", ".xlsx", ".md", ".markdown", ".txt", ".json", *YAML)


class Imported(NamedTuple):
    written: dict[Path, list[str]]
    problems: list[Problem]


class _AsTyped(yaml.CSafeLoader):
    """Knows only null, true and false, so that No, 010 and 1:30 stay text."""

    yaml_implicit_resolvers: dict[Any, Any] = {}


_AsTyped.add_implicit_resolver("tag:yaml.org,2002:null", re.compile("null$|$"), ["n", ""])
_AsTyped.add_implicit_resolver("tag:yaml.org,2002:bool", re.compile("(true|false)$"), ["t", "f"])


def _structured(text: str, data: bytes, path: Path, notes: Notes) -> list[Draft]:
    try:
        if path.suffix.lower() in YAML:
            read_documents(str(path), data, Problems())  # for its limits on nesting and aliases
        loaded: Any = yaml.load(text, _AsTyped) if path.suffix.lower() in YAML else json.loads(text)
        tables = [
            each
            for each in (loaded if isinstance(loaded, list) else [loaded])
            if foundry.is_roll_table(each)
        ]
        return [foundry.read_roll_table(each, notes) for each in tables] or datasworn.read_oracles(
            loaded, notes
        )
    except json.JSONDecodeError as error:
        notes.place = notes.place._replace(line=error.lineno - 1, column=error.colno - 1)
        raise Mistake("this JSON is damaged or cut short", "export it again") from None
    except (
        yaml.YAMLError,
        RecursionError,
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        OverflowError,
    ):
        raise Mistake(
            "this is not a whole Foundry RollTable or Datasworn file", "export it again"
        ) from None


def _read(path: Path, problems: Problems) -> list[Draft]:
    notes, suffix = Notes(Place(Source(str(path), ())), problems), path.suffix.lower()
    try:
        if str(path) == "-":
            data, suffix, path = (
                sys.stdin.buffer.read(limits.IMPORT_BYTES + 1),
                ".txt",
                Path("pasted"),
            )
        elif suffix not in READ:
            raise Mistake(
                "this kind of file cannot be imported", f"save it as {listed(READ[:7], 'or')}"
            )
        else:
            with path.open("rb") as file:
                data = file.read(limits.IMPORT_BYTES + 1)
        check_size("this file", len(data), limits.IMPORT_BYTES)
        if suffix == ".xlsx":
            found = spreadsheets.read_workbook(data, path.stem, notes)
        elif suffix in (".json", *YAML):
            found = _structured(decode(data), data, path, notes)
        else:
            text = decode(data)
            notes.place = Place(Source(str(path), text.splitlines()))
            tabbed = suffix == ".txt" and text.count("\t") > text.count("\n") + 1
            reader = (
                spreadsheets.read_csv
                if suffix in (".csv", ".tsv") or tabbed
                else lists.read_list
                if suffix == ".txt"
                else markdown.read_markdown
            )
            found = reader(text, path.stem, notes)
        if not found and not any(
            p.place and p.place.source.name == str(path) and p.severity == "error"
            for p in problems.in_order()
        ):
            raise Mistake(
                "no table was found in this file",
                "a table needs rows that start with a number or range",
            )
    except OSError as error:
        problems.error(notes.place, f"this file cannot be read: {error.strerror}", "check its name")
    except Mistake as mistake:
        problems.mistake(notes.place, mistake)
    else:
        return found
    return []


def _expanded(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        yield from (path / name for name in files_in(path, READ)) if path.is_dir() else [path]


class _Batch:
    """Everything being imported. Tables may lead to each other across files."""

    def __init__(
        self, drafts: dict[Path, list[Draft]], taken: set[str], problems: Problems
    ) -> None:
        self.problems = problems
        self.every = [draft for found in drafts.values() for draft in found]
        self.by_id = {key: d for d in self.every[::-1] for key in (d.name, d.id) if key}
        self.as_prose = False
        linked = {name for draft in self.every for row in draft.rows for name in row.then}
        for draft in self.every:
            if note := settle_roll(draft):
                problems.warn(draft.place, note, "if that is wrong, change 'roll' in the new file")
            if not linked & {draft.id, draft.name}:
                draft.name = draft.name.replace(WITHIN, " - ")
            if not as_yaml.is_inner(draft):
                wanted = " ".join(draft.name.split())[:200] or "table"
                draft.name = unused(wanted, taken, " ")
                if draft.name != wanted:
                    problems.warn(
                        draft.place,
                        f"'{wanted}' is taken, so this is '{draft.name}'",
                        "rename it as you like",
                    )
        self.files = {
            path: [d for d in found if not as_yaml.is_inner(d)] for path, found in drafts.items()
        }

    def entry(self, draft: Draft) -> str:
        if draft.is_move:
            return as_yaml.entry_yaml(draft.name, as_yaml.move_entry(draft, self.as_prose))
        return as_yaml.entry_yaml(draft.name, as_yaml.table_entry(draft, self.by_id.get))

    def checked(self) -> dict[int, str]:
        """Each good draft's YAML, by its id(). Faulty ones are reported and dropped."""
        while True:
            drafts = [draft for found in self.files.values() for draft in found]
            entries = {id(draft): self.entry(draft) for draft in drafts}
            sources = {
                str(n): f"{_section(d)}:\n{entries[id(d)]}".encode() for n, d in enumerate(drafts)
            }
            compile_rules({"game": b"name: Import", **sources}, found := Problems())
            faults = [
                (drafts[int(p.place.source.name)], p)
                for p in found.in_order()
                if p.place and p.severity == "error"
            ]
            if not faults:
                return entries
            if not self.as_prose and any(draft.is_move for draft, _ in faults):
                self.as_prose = True
                message = "not carried over: what the moves' cells do; they are only printed"
                self.problems.warn(
                    faults[0][0].place,
                    message,
                    "name their words under 'effects', then drop each 'text:'",
                )
                continue
            for draft, fault in {
                id(draft): (draft, fault) for draft, fault in faults[::-1]
            }.values():
                self.problems.error(
                    draft.place, f"'{draft.name}' is not imported: {fault.message}", fault.hint
                )
                self.files = {
                    path: [d for d in found if d is not draft] for path, found in self.files.items()
                }
                self.by_id = {key: d for key, d in self.by_id.items() if d is not draft}

    def note_broken_links(self) -> None:
        for draft in (draft for found in self.files.values() for draft in found):
            if lost := [
                row.key for row in draft.rows if not all(name in self.by_id for name in row.then)
            ]:
                message = (
                    f"not carried over: the further rolls of '{draft.name}' on {listed(lost[:8])}"
                )
                self.problems.warn(
                    draft.place, message, "import the tables that they lead to in the same command"
                )


def _section(draft: Draft) -> str:
    return "moves" if draft.is_move else "tables"


def import_files(paths: Sequence[Path], game: Path) -> Imported:
    problems = Problems()
    existing: dict[str, Any] = {}
    if is_game(game):
        existing = read_game(read_sources(game), own := Problems())
        if own.failed:
            advice = Problem(None, "nothing was imported", f"mend {game} first, as shown above")
            raise GameError([*own.in_order(), advice])
    taken = {
        fold(name)
        for part in ("tables", "moves", "lists", "effects")
        for name in existing.get(part, ())
        if isinstance(name, str)
    }
    batch = _Batch({path: _read(path, problems) for path in _expanded(paths)}, taken, problems)
    entries = batch.checked()
    batch.note_broken_links()
    stems = {fold(path.stem) for path in game.glob("*")}
    files: dict[str, bytes] = {}
    written: dict[Path, list[str]] = {}
    game_file = "" if "name" in existing else f"{unused('game', stems, '-')}.yaml"
    for path, drafts in batch.files.items():
        parts = [
            f"{section}:\n" + "\n".join(entries[id(d)] for d in drafts if _section(d) == section)
            for section in dict.fromkeys(map(_section, drafts))
        ]
        if len(text := "\n".join(parts)) > limits.FILE_BYTES // 2:
            problems.error(drafts[0].place, "this holds more than one game file can", "split it up")
        elif drafts:
            name = f"{unused(slug(path.stem), stems, '-')}.yaml"
            files[name], written[game / name] = with_schema_line(text), [d.name for d in drafts]
    if files and game_file:
        credits = dict.fromkeys(
            ". ".join(filter(None, (d.facts.get("Credit"), d.facts.get("Licence"))))
            for d in batch.every
        )
        text = as_yaml.setting_yaml("name", label(game.resolve().name))
        text += (
            as_yaml.setting_yaml("credits", lines)
            if (lines := [c for c in credits if c][:10])
            else ""
        )
        files[game_file] = with_schema_line(text)
    if files:
        write_files(game, files | editor_files(game))
    return Imported(written, problems.in_order())
