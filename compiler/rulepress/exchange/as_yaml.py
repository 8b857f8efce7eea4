"""Drafts as the YAML that a person would have written."""

import re
from typing import Any

import yaml

from rulepress.exchange.drafts import BULLET, UNNUMBERED, Draft, DraftRow
from rulepress.exchange.linking import Links
from rulepress.language.link.facts import escape
from rulepress.language.markdown.inline import plain
from rulepress.language.notation.ranges import ENDLESS, Range, as_range
from rulepress.words import fold

_UNPRINTABLE = re.compile("[\0-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_NO_PREREQUISITE = {"none", "(none)", "-", "—"}
_SHORT_LIST = 80  # letters; such a list is written on one line
_LONGEST_KEY = 1000  # YAML's own limit is 1,024
_WHOLE = re.compile("0|[1-9][0-9]{0,8}")
_DESCRIPTION = ("description", "beschreibung", "descripción", "descrizione", "descrição", "opis")
_OUR_FIELDS = dict.fromkeys(("text", *_DESCRIPTION), "text") | {"picture": "picture", "was": "was"}


def dumped(data: dict[str, Any]) -> str:
    """Imported text prints as it is, even where it looks like ${a.value}."""
    node = _node(data)
    text = yaml.serialize(node, Dumper=yaml.CSafeDumper, allow_unicode=True, width=100)
    if "\\U" in text:  # the fast writer spells emoji as numbers
        text = yaml.serialize(node, Dumper=yaml.SafeDumper, allow_unicode=True, width=100)
    return text


def _node(value: Any) -> yaml.Node:
    if isinstance(value, dict):
        pairs = [(_scalar(key), _node(each)) for key, each in value.items()]
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=False)
    if isinstance(value, list):
        is_short = sum(len(str(each)) for each in value) < _SHORT_LIST
        entries = [_node(each) for each in value]
        return yaml.SequenceNode("tag:yaml.org,2002:seq", entries, flow_style=is_short)
    return _scalar(escape(value) if isinstance(value, str) else value)


def _scalar(value: str | int) -> yaml.Node:
    if isinstance(value, int):
        return yaml.ScalarNode("tag:yaml.org,2002:int", str(value))
    text = _UNPRINTABLE.sub(" ", value)
    return yaml.ScalarNode("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


def draft_yaml(draft: Draft, links: Links) -> str:
    """One named thing, indented to stand under its section."""
    make = {"table": _table, "move": _move, "list": _listing, "collection": _collection}
    return dumped({"section": {draft.name: make[draft.kind](draft, links)}}).split("\n", 1)[1]


def chapter_entry(draft: Draft) -> dict[str, str]:
    return {"file": draft.file, "title": draft.title} if draft.title else {"file": draft.file}


def _keys(draft: Draft, open_ends: str) -> list[int | str]:
    spans = [as_range(row.key) for row in draft.rows]
    lowest = min(filter(None, spans), default=None)
    highest = max(filter(None, spans), default=None)

    def key_of(span: Range) -> int | str:
        low = -ENDLESS if span == lowest and "low" in open_ends else span.low
        high = ENDLESS if span == highest and "high" in open_ends else span.high
        return int(low) if low == high else str(Range(low, high))

    keys: list[int | str] = []
    seen: set[int | str] = set()
    for row, span in zip(draft.rows, spans, strict=True):
        key = key_of(span) if span else row.key
        # A second one is kept apart, so that the check can report the overlap.
        keys.append(f"{key} " if key in seen else key)
        seen.add(key)
    return keys


def _about(draft: Draft, links: Links, *more: str) -> dict[str, Any]:
    """Its text, and any of these other facts that it has."""
    facts = {"text": "About"} | {name.lower(): name for name in more}
    return {
        key: links.text(draft.facts[name]) for key, name in facts.items() if draft.facts.get(name)
    }


def _table(draft: Draft, links: Links) -> dict[str, Any]:
    return _about(draft, links, "Credit", "Licence") | _roll_and_rows(draft, links)


def _roll_and_rows(draft: Draft, links: Links) -> dict[str, Any]:
    entry: dict[str, Any] = {"roll": draft.roll}
    if draft.columns:
        entry["columns"] = [links.text(name) for name in draft.columns]
    rows = [_row(draft, row, links) for row in draft.rows]
    if draft.roll in UNNUMBERED:
        entry["rows"] = list(map(_weighted, rows, draft.spans()))
    else:
        keys = _keys(draft, draft.facts.get("Open ends", ""))
        entry["rows"] = dict(zip(keys, rows, strict=True))
    return entry


def _weighted(row: Any, span: Range) -> Any:
    if span.low == span.high:
        return row
    return (row if isinstance(row, dict) else {"text": row}) | {"weight": span.high - span.low + 1}


def _row(draft: Draft, row: DraftRow, links: Links) -> Any:
    targets, stand_ins = links.further(row)
    cells = [links.text(cell, in_row=True) for cell in row.cells]
    if stand_ins and not any(cells):
        cells = ["; ".join(stand_ins)]
    elif row.standing_for:
        cells[-1:] = ["; ".join(filter(None, [*cells[-1:], *stand_ins]))]
    if len(cells) > 1 and not any([*cells, row.name, *targets]):
        cells[0] = "—"  # a blank line in a table of marks is a result too
    name = row.inner.name if row.inner and row.inner.name else row.name
    parts: dict[str, Any] = {"name": links.text(name)} if name else {}
    if any(cells):
        alone = len(draft.columns) < 2 or len(cells) == 1
        parts["text"] = " — ".join(filter(None, cells)) if alone else cells
    if row.inner:
        return parts | _about(row.inner, links) | _roll_and_rows(row.inner, links)
    if targets:
        parts |= _further_rolls(draft, targets)
    if list(parts) == ["text"]:
        return parts["text"]
    return parts or ""


def _further_rolls(draft: Draft, targets: list[Draft | str]) -> dict[str, Any]:
    parts: dict[str, Any] = {}
    if again := targets.count(draft):
        parts["again"] = again
    others = [each if isinstance(each, str) else each.name for each in targets if each is not draft]
    if len(set(others)) > 1:
        parts["table"] = others
    elif others:
        parts["table"] = others[0]
        if len(others) > 1:
            parts["times"] = len(others)
    return parts


def _move(draft: Draft, links: Links) -> dict[str, Any]:
    facts = {name: links.text(fact) for name, fact in draft.facts.items()}
    entry: dict[str, Any] = {"group": facts.pop("Group")} if "Group" in facts else {}
    for name in [name for name in facts if fold(name) in ("prerequisite", "needs", "requires")]:
        if fold(needs := facts.pop(name)) not in _NO_PREREQUISITE:
            entry["needs"] = needs
    if about := " ".join(f"{name}: {fact}." for name, fact in facts.items() if fact):
        entry["text"] = about
    cells = (links.text(row.cells[0]) or "nothing" for row in draft.rows)
    outcomes = [{"text": cell} if draft.only_printed else cell for cell in cells]
    entry |= {"ask": {"modifier": 0}, "roll": f"{draft.roll} + modifier"}
    return entry | {"outcomes": dict(zip(_keys(draft, "low high"), outcomes, strict=True))}


def _listing(draft: Draft, links: Links) -> dict[str, Any]:
    """Rows go under their first cells. Where those repeat, the rows are numbered."""
    columns = [links.text(name) for name in draft.columns]
    rows = [[links.text(cell) for cell in (row.key, *row.cells)] for row in draft.rows]
    keys = {row[0] for row in rows if 0 < len(row[0]) < _LONGEST_KEY and "\n" not in row[0]}
    if len(keys) < len(rows):
        columns, rows = ["#", *columns], [[str(n), *row] for n, row in enumerate(rows, 1)]
    return _about(draft, links) | {"columns": columns, "rows": {row[0]: row[1:] for row in rows}}


def fields_of(draft: Draft) -> list[str]:
    """A collection's headings, with those that mean something to us in our spelling."""
    fields = [plain(name) for name in draft.columns[1:]]
    for at, name in enumerate(fields):
        if (ours := _OUR_FIELDS.get(fold(name))) and ours not in fields:
            is_as_typed = "Kind" in draft.facts and name != ours
            fields[at] = name if is_as_typed else ours
    return fields


def _collection(draft: Draft, links: Links) -> dict[str, Any]:
    def value(field: str, cell: str) -> int | str | list[str]:
        if _WHOLE.fullmatch(cell) and field not in _OUR_FIELDS.values():
            return int(cell)  # so that it is written without quotes
        lines = links.text(cell).split("\n")
        if field != "text" and all(line.startswith(BULLET) for line in lines):
            return [line.removeprefix(BULLET) for line in lines]
        return "\n".join(lines)

    entry = _about(draft, links, "As")
    if ways := draft.facts.get("Draw"):
        entry["draw"] = re.findall(r"\w+", ways)
    fields = fields_of(draft)
    entry["entries"] = {
        plain(row.key): {f: value(f, c) for f, c in zip(fields, row.cells, strict=True) if c}
        for row in draft.rows
    }
    return entry
