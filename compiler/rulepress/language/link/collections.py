"""Collections and their entries."""

from collections import Counter
from typing import Any, get_args

from rulepress.language.link.names import Names, parts_of
from rulepress.language.model.collections import Collection, Drawn, Entry
from rulepress.language.read.nodes import Mapping, one_or_many
from rulepress.problems import closest, did_you_mean
from rulepress.words import fold

OURS = ("text", "picture", "was")
MOST_SHEETS = 12
LONGEST_ROW = 70  # letters
COMMONER_BY = 3  # a field is a slip for one that is so many times as common


def link_collection(name: str, node: Mapping, names: Names) -> Collection:
    typed = {entry: parts_of(parts) for entry, parts in node["entries"].items()}
    columns: dict[str, str] = {}
    for parts in typed.values():
        names.distinct(parts)
        for field in parts:
            if field not in OURS:
                columns.setdefault(fold(field), field)
    entries = {each: _entry(each, name, parts, columns) for each, parts in typed.items()}
    playable = "as" in node
    _check_spelling(list(typed.values()), playable, names)
    drawn = _drawn(node, names) or _usual_drawing(list(entries.values()), playable)
    return Collection(name, entries, tuple(columns.values()), drawn, playable, node.get("text", ""))


def _entry(name: str, collection: str, parts: dict[str, Any], columns: dict[str, str]) -> Entry:
    fields = {
        columns[fold(field)]: tuple(value) if isinstance(value, list) else value
        for field, value in parts.items()
        if field not in OURS and value != ""
    }
    text, picture = parts.get("text", ""), parts.get("picture", "")
    return Entry(name, collection, fields, text, picture, tuple(one_or_many(parts.get("was"))))


def _check_spelling(entries: list[dict[str, Any]], playable: bool, names: Names) -> None:
    """A field that is nearly a stat, or nearly a much commoner field, is a slip."""
    counts = Counter(fold(field) for parts in entries for field in parts)
    sections = ("character", "inventory", "conditions") if playable else ()
    typed = {fold(name): name for section in sections for name in names.section(section)}
    meaningful = [*OURS, *typed]
    slips = {}
    for field, count in counts.items():
        common = [each for each, times in counts.items() if times >= COMMONER_BY * count]
        if field not in meaningful and (meant := closest(field, [*meaningful, *common], 0.85)):
            slips[field] = meant
    for parts in entries:
        for field in parts:
            if (meant := slips.get(fold(field))) and meant not in map(fold, parts):
                meant = typed.get(meant, meant)
                hint = f"did you mean '{meant}'? If not, give it a name less like that one"
                names.problems.error(field, f"'{field}' is nearly '{meant}'", hint)


def _drawn(node: Mapping, names: Names) -> tuple[Drawn, ...]:
    known: dict[str, Drawn] = {way: way for way in get_args(Drawn)}
    ways: list[Drawn] = []
    for typed in one_or_many(node.get("draw")):
        if (way := known.get(fold(typed))) is None:
            hint = did_you_mean(typed, known)
            names.problems.error(typed, f"entries cannot be drawn as '{typed}'", hint)
        elif way == "sheets" and "as" not in node:
            names.problems.error(typed, "only characters have sheets", "add 'as: character'")
        elif {way, *ways} >= {"blocks", "table"}:
            names.problems.error(typed, "entries print as blocks or as a table", "name just one")
        else:
            ways.append(way)
    return tuple(ways)


def _usual_drawing(entries: list[Entry], playable: bool) -> tuple[Drawn, ...]:
    def is_short(entry: Entry) -> bool:
        words = [entry.name, entry.text, *map(entry.shown, entry.fields)]
        return not entry.picture and sum(len(each) + 2 for each in words) <= LONGEST_ROW

    in_rows = len(entries) > 2 and all(map(is_short, entries))
    ways: tuple[Drawn, ...] = ("table" if in_rows else "blocks", "cards")
    return (*ways, "sheets") if playable and len(entries) <= MOST_SHEETS else ways
