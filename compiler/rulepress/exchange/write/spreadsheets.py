"""A CSV file for each table, list and collection."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from rulepress.exchange.drafts import BULLET, NAME_COLUMN, PLAIN_COLUMN, THEN_COLUMN, Draft
from rulepress.exchange.read.dice import as_dice
from rulepress.exchange.read.spreadsheets import guarded
from rulepress.exchange.write.markdown import file_name
from rulepress.exchange.write.tables import Exported
from rulepress.language.model import Collection, Game
from rulepress.language.read.folder import inside, read_file
from rulepress.words import slug, unused

Rows = list[list[str]]


def csv_files(game: Game, tables: list[Exported], folder: Path) -> dict[str, bytes]:
    sheets = [_table(each.draft) for each in tables]
    sheets += map(_collection, game.collections.values())
    for each in game.lists.values():
        if not each.by:
            top = _top(each.name, {"Kind": "list", "About": each.text})
            sheets.append([*top, list(each.columns), *map(list, each.rows)])
    files, taken = {}, set[str]()
    for rows in sheets:
        title = rows[0][0]
        files[f"{unused(file_name(slug(title)), taken, '-')}.csv"] = _written(rows)
    pictures = {_within(entry.picture, folder) for entry in game.every_entry() if entry.picture}
    return files | {name: read_file(folder, name) for name in sorted(pictures)}


def _written(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _top(name: str, facts: dict[str, str]) -> Rows:
    return [[name], *([f"{key}:", fact] for key, fact in facts.items() if fact)]


def _table(draft: Draft) -> Rows:
    columns = draft.columns or [PLAIN_COLUMN]
    has_names = any(row.name for row in draft.rows)
    has_rolls = any(row.then for row in draft.rows)

    def line(key: str, name: str, cells: list[str], then: str) -> list[str]:
        found = [key, name] if has_names else [key]
        found += cells + [""] * (len(columns) - len(cells))
        return [*found, then] if has_rolls else found

    rows = [line(as_dice(draft.roll) or "Roll", NAME_COLUMN, columns, THEN_COLUMN)]
    for row in draft.rows:
        key = re.sub(r"(?<=\d)-", "–", row.key)  # with a hyphen, 1-2 would open as a date
        rows.append(line(key, row.name, row.cells, "\n".join(row.then)))
    return _top(draft.name, draft.facts) + rows


def _collection(collection: Collection) -> Rows:
    facts = {"Kind": "collection", "About": collection.text, "Draw": ", ".join(collection.drawn)}
    facts["As"] = "character" if collection.playable else ""
    entries = {
        name: {**entry.fields, "text": entry.text, "picture": entry.picture, "was": entry.was}
        for name, entry in collection.entries.items()
    }
    ours = [key for key in ("text", "picture", "was") if any(e[key] for e in entries.values())]
    columns = [*collection.columns, *ours]
    rows = [[name, *(_cell(e.get(key, "")) for key in columns)] for name, e in entries.items()]
    return [*_top(collection.name, facts), ["Name", *columns], *rows]


def _cell(value: str | Iterable[str]) -> str:
    return value if isinstance(value, str) else "\n".join(BULLET + each for each in value)


def _within(picture: str, folder: Path) -> str:
    """Its name without any .. that would lead out of the folder being written."""
    return inside(folder, picture).relative_to(folder.resolve()).as_posix()
