"""Datasworn 0.0.10 to 0.2, as built JSON or source YAML. Each group of things is a chapter."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rulepress.exchange.drafts import BULLET, MENTION, Draft, DraftRow, Notes, draft_id, mention
from rulepress.exchange.read.dice import as_dice
from rulepress.exchange.read.marks import from_markdown
from rulepress.language.link.tables import MOST_TIMES
from rulepress.language.markdown.inline import plain
from rulepress.language.notation.ranges import Range, runs
from rulepress.words import label, slug

Node = dict[str, Any]

_SECTIONS = ("truths", "moves", "oracles", "assets", "npcs", "atlas", "rarities")
_SITES = ("site_themes", "site_domains", "delve_sites")
_HOLDERS = ("contents", "collections", "oracles", "options", "variants", "abilities", "moves")
_TEXTS = ("text", "text2", "text3", "result", "detail", "detail2")
_PROSE = ("summary", "description", "text", "your_character")
_ENTRY_TYPES = ("asset", "npc", "atlas_entry", "rarity")
_FIELDS = ("nature", "rank", "requirement", "xp_cost", "features", "drives", "tactics")
_RANKS = {"1": "Troublesome", "2": "Dangerous", "3": "Formidable", "4": "Extreme", "5": "Epic"}
_D100 = range(1, 101)
_DOMAIN_DANGERS = 31  # where they start, after those of the theme
_NOT_KEPT = {
    "icon": "icons",
    "tags": "tags",
    "suggestions": "suggestions",
    "trigger": "how moves are rolled; their text is printed",
    "controls": "assets' meters and boxes",
}
_LINK = re.compile(r"\[([^\[\]]+)\]\((?!https?:)([^()\s]+)\)")
_MACRO = re.compile(r"\{\{(\w+)[>:]([^{}]+)\}\}")


def _id(target: str) -> str:
    """Ids have changed form between versions, and source files have none, but paths agree."""
    parts = re.split(r"[/.]", target.rpartition(":")[2])
    return draft_id("datasworn", "/".join(p for p in parts if p not in ("oracles", "collections")))


@dataclass
class _Thing:
    node: Node
    path: str
    names: tuple[str, ...]
    source: Node

    def within(self, node: Node, key: str) -> "_Thing":
        name = node.get("name")
        is_new = isinstance(name, str) and self.names[-1:] != (name,)
        source = node.get("_source") or (node if "authors" in node else self.source)
        path = self.path if key in (*_SECTIONS, *_SITES, *_HOLDERS) else f"{self.path}/{key}"
        return _Thing(node, path, (*self.names, str(name)) if is_new else self.names, source)

    def children(self) -> Iterator["_Thing"]:
        # A group's own tables come before the headings of the groups within it.
        for key, value in sorted(self.node.items(), key=lambda pair: pair[0] == "collections"):
            if isinstance(value, list) and key in _HOLDERS:
                value = dict(enumerate(value))
            if isinstance(value, dict) and not str(key).startswith("_") and key != "rules":
                yield self.within(value, str(key))

    @property
    def ids(self) -> list[str]:
        return [_id(str(each)) for each in (self.node.get("_id"), self.path) if each]


class _Package:
    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.drafts: list[Draft] = []
        self.names: dict[Draft, tuple[str, ...]] = {}

    def words(self, markdown: object) -> str:
        """For a row or an entry. Lines are kept, and a list gets bullets."""
        text = _LINK.sub(lambda m: f"[{m[1]}](#{_id(m[2])})", _MACRO.sub("", str(markdown or "")))
        lines = re.sub(r"(?m)^ *[*-] +", BULLET, text).split("\n")
        return "\n".join(filter(None, (from_markdown(line, self.notes) for line in lines)))

    def lines(self, thing: _Thing, depth: int) -> Iterator[str]:
        """The paragraphs of a chapter. Tables and collections are drafted on the way."""
        node = thing.node
        for key, what in _NOT_KEPT.items():
            if node.get(key):
                self.notes.lose(what)
        options = node.get("options")
        if isinstance(node.get("rows"), list):
            yield self.table(thing, node["rows"])
            return
        is_truth = isinstance(options, list) and all("description" in each for each in options)
        if isinstance(node.get("name"), str) and not (is_truth and depth > 1):
            yield f"{'#' * min(depth, 6)} {node['name']}"
            depth += 1
            for text in (node.get(part) for part in _PROSE):
                if isinstance(text, str) and not (text is node.get("summary") and _repeats(node)):
                    yield _LINK.sub(_linked, _MACRO.sub("", text))
        if is_truth:
            yield self.table(thing, node["options"])
        if "delve_site" in str(node.get("type")) or "denizens" in node or "dangers" in node:
            yield from self.site_tables(thing)
        members = [each for holder in thing.children() for each in holder.children()]
        if entries := [each for each in members if each.node.get("type") in _ENTRY_TYPES]:
            yield self.collection(thing, entries)
        for child in thing.children():
            if child.node.get("type") not in _ENTRY_TYPES:
                yield from self.lines(child, depth)
            else:
                yield from self.lines_of_tables(child)

    def lines_of_tables(self, thing: _Thing) -> Iterator[str]:
        if isinstance(thing.node.get("rows"), list):
            yield self.table(thing, thing.node["rows"])
        for child in thing.children():
            yield from self.lines_of_tables(child)

    def add(self, draft: Draft, thing: _Thing) -> str:
        authors = ", ".join(author["name"] for author in thing.source.get("authors", ()))
        draft.facts["Credit"] = " by ".join(filter(None, [thing.source.get("title"), authors]))
        draft.facts["Licence"] = thing.source.get("license") or ""
        draft.ids = [*thing.ids, draft_id(self.notes.place.source.name, str(len(self.drafts)))]
        self.drafts.append(draft)
        self.names[draft] = thing.names or ("Oracle",)
        return f"![[{draft.ids[-1]}]]"

    def table(self, thing: _Thing, rows: list[Node]) -> str:
        node = thing.node
        dice = str(node.get("dice") or "1d100")
        draft = Draft("", self.notes.place, as_dice(dice) or dice)
        embed = self.add(draft, thing)
        fields = [field for field in _TEXTS if any(row.get(field) for row in rows)]
        if len(fields) > 1:
            labels = node.get("column_labels") or {}
            draft.columns = [labels.get(field) or label(field) for field in fields]
        never: list[str] = []
        for row in rows:
            span = row.get("roll", row)
            found = self.row(row, fields, draft.ids[-1])
            if span and span.get("min") is not None:
                found.key = str(Range(int(span["min"]), int(span["max"])))
                draft.rows.append(found)
            else:
                never += filter(None, found.cells[:1])
        about = [self.words(node.get(part)) for part in _PROSE]
        about.append(self.words((node.get("match") or {}).get("text")))
        if never:
            about.append(f"Never rolled: {'; '.join(never)}.")
        draft.facts["About"] = "\n".join(filter(None, about))
        return embed

    def row(self, row: Node, fields: list[str], own: str) -> DraftRow:
        if "description" in row and not fields:  # one of a truth's options
            texts = [self.words(_rolled(row["description"])), self.words(row.get("quest_starter"))]
            summary = plain(self.words(row.get("summary")))
            lead = f"**{summary}** " if summary else ""
            return DraftRow("", [(lead + "\n".join(texts)).strip()])
        found = DraftRow("", [self.words(row.get(field)) for field in fields])
        for further in row.get("oracle_rolls") or ():
            times = min(MOST_TIMES, int(further.get("number_of_rolls") or 1))
            if not further.get("auto") or further.get("dice"):
                self.notes.lose("further rolls that are only suggested, or use other dice")
                continue
            found.then += [_id(further["oracle"]) if further.get("oracle") else own] * times
            if times > 1 and further.get("duplicates", "reroll") == "reroll":
                self.notes.lose("rerolling a result that comes up twice")
        for target in set(found.then):  # the row will link to what it rolls, and once is enough
            named = re.compile(re.escape(f"[[{MENTION}{target}|") + r"(.*?)\]\]")
            found.cells = [named.sub(r"\1", cell) for cell in found.cells]
        if template := (row.get("template") or {}).get("text"):
            found.cells[0] = self.words(_rolled(template))
            found.then = [each for each in found.then if f"[[{each}]]" not in found.cells[0]]
        return found

    def site_tables(self, thing: _Thing) -> Iterator[str]:
        """A theme and a domain share one d100, so each has a row that points to the other."""
        for part in ("features", "dangers", "denizens"):
            rows = list(thing.node.get(part, ()))
            if not rows:
                continue
            if part == "denizens":
                rows = [_denizen(row) for row in rows]
            spans = [row.get("roll", row) for row in rows]
            held = {n for n in _D100 for s in spans if int(s["min"]) <= n <= int(s["max"])}
            for low, high in runs({*_D100} - held):
                rows.append({"min": low, "max": high, "text": f"See {_other_part(part, low)}"})
            rows.sort(key=lambda row: int(row.get("roll", row)["min"]))
            labels = {"text": "Denizen", "text2": "Frequency"}
            yield self.table(
                thing.within({"name": label(part), "column_labels": labels}, part), rows
            )

    def collection(self, group: _Thing, entries: list[_Thing]) -> str:
        nodes = [each.node for each in entries]
        nodes = [v for node in nodes for v in (node, *(node.get("variants") or {}).values())]
        fields = [field for field in _FIELDS if any(node.get(field) for node in nodes)]
        columns = ["Name", *map(label, fields), "text"]
        draft = Draft("", self.notes.place, columns=columns, kind="collection")
        for node in nodes:
            texts = [self.words(node.get(part)) for part in (*_PROSE, "quest_starter")]
            for ability in node.get("abilities") or ():
                dot = "●" if ability.get("enabled") else "○"
                texts.append(f"{dot} {self.words(ability['text'])}")
            cells = [self.value(field, node.get(field)) for field in fields]
            draft.rows.append(DraftRow(node["name"], [*cells, "\n".join(filter(None, texts))]))
            if node.get("controls"):
                self.notes.lose(_NOT_KEPT["controls"])
        return self.add(draft, group)

    def value(self, field: str, value: object) -> str:
        if isinstance(value, list):
            return "\n".join(f"{BULLET}{self.words(each)}" for each in value)
        return self.words(_RANKS.get(str(value), value) if field == "rank" else value)


def _other_part(part: str, low: float) -> str:
    """What has the rows of a site's table from this number on."""
    if low == 1:
        return "the theme"
    if part != "dangers":
        return "the domain"
    return "the move Reveal a Danger" if low > _DOMAIN_DANGERS else "the domain, or the move"


def _rolled(text: str) -> str:
    """With each table that it shows or quotes rolled in its place."""
    return _MACRO.sub(lambda macro: f"[[{_id(macro[2])}]]", text)


def _linked(link: re.Match[str]) -> str:
    """A move is a heading in a chapter, so it goes by its name."""
    words, target = link.groups()
    return f"[[{words}]]" if re.search(r"\bmoves?[:/]", target) else mention(_id(target), words)


def _repeats(node: Node) -> bool:
    return str(node.get("description") or "").startswith(node["summary"][:40])


def _denizen(row: Node) -> Node:
    name = row.get("name") or label(str(row.get("npc") or "").rpartition("/")[2]) or "Your own"
    return row | {"text": name, "text2": label(str(row.get("frequency") or ""))}


def read_package(data: Any, title: str, notes: Notes) -> list[Draft]:
    if not isinstance(data, dict):
        return []
    package = _Package(notes)
    top = _Thing({}, "", (), {}).within(data, str(data.get("_id") or data.get("id") or ""))
    top.path = top.path.lstrip("/")
    groups: list[_Thing] = []
    for section in (*_SECTIONS, *_SITES):
        whole = top.within(data.get(section) or {}, section)
        if section in ("truths", "rarities", *_SITES) and whole.node:
            node = {"name": label(section), "contents": whole.node}
            groups.append(_Thing(node, whole.path, (label(section),), whole.source))
        else:
            groups += whole.children()
    is_book = bool(groups) and all("rows" not in group.node for group in groups)
    chapters = []
    for group in groups or [top]:
        before = len(package.drafts)
        lines = list(package.lines(group, 1))
        if is_book and group.names and (lines[1:] or package.drafts[before:]):
            text, name = "\n\n".join(line.strip() for line in lines) + "\n", group.names[-1]
            file = f"{slug(title)}/{slug(name)}.md"
            chapters.append(Draft(name, notes.place, kind="chapter", text=text, file=file))
    _name_shortly(package.names)
    return [*package.drafts, *chapters] if package.drafts or "datasworn_version" in data else []


def _name_shortly(names: dict[Draft, tuple[str, ...]]) -> None:
    """Each goes by its own name, with as many of those above it as tell it from the others."""
    endings = Counter(path[-n:] for path in names.values() for n in range(1, len(path) + 1))
    for draft, path in names.items():
        unique = (path[-n:] for n in range(1, len(path)) if endings[path[-n:]] == 1)
        draft.name = " - ".join(next(unique, path))
