"""Keeps the imported tables that pass our checks, and writes them into a game."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rulepress import limits
from rulepress.engine.compiling import compile_rules
from rulepress.exchange import as_yaml
from rulepress.exchange.drafts import WITHIN, Draft, settle_roll
from rulepress.exchange.reading import files_named, read_file
from rulepress.files import write_files
from rulepress.language.read.folder import is_game, opener, read_sources
from rulepress.language.read.merge import read_game
from rulepress.language.read.schema import editor_files, with_schema_line
from rulepress.problems import GameError, Problem, Problems
from rulepress.words import fold, label, listed, slug, unused


class Imported(NamedTuple):
    written: dict[Path, list[str]]
    problems: list[Problem]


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
            compile_rules({"game": b"name: Import", **sources}, found := Problems(), opener(Path()))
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
    batch = _Batch(
        {path: read_file(path, problems) for path in files_named(paths)}, taken, problems
    )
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
