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
_OUR_FIELDS = {"text": "text", "description": "text", "picture": "picture", "was": "was"}


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def check_simple_key(self) -> bool:
        event: Any = self.event
        return len(getattr(event, "value", "")) < 1000


def _list(dumper: _Dumper, entries: list[Any]) -> yaml.Node:
    short = sum(len(str(entry)) for entry in entries) < 80
    return dumper.represent_sequence("tag:yaml.org,2002:seq", entries, flow_style=short)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    text = _UNPRINTABLE.sub(" ", text)
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(list, _list)
_Dumper.add_representer(str, _text)


def dumped(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def section_of(draft: Draft) -> str:
    return f"{draft.kind}s"


def draft_yaml(draft: Draft, links: Links) -> str:
    """One named thing, indented to stand under its section."""
    make = {"table": _table, "move": _move, "list": _listing, "collection": _collection}
    entry = _unbound(make[draft.kind](draft, links))
    return dumped({"section": {draft.name: entry}}).split("\n", 1)[1]


def _unbound(value: Any) -> Any:
    """Imported text prints as it is, even where it looks like ${a.value}."""
    if isinstance(value, dict):
        return {key: _unbound(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_unbound(each) for each in value]
    return escape(value) if isinstance(value, str) else value


def _keys(draft: Draft, open_ends: str) -> list[int | str]:
    found = [as_range(row.key) for row in draft.rows]
    lowest, highest = (pick(filter(None, found), default=None) for pick in (min, max))
    keys: list[int | str] = []
    seen: set[int | str] = set()
    for row, span in zip(draft.rows, found, strict=True):
        if span:
            low = -ENDLESS if span == lowest and "low" in open_ends else span.low
            span = Range(low, ENDLESS if span == highest and "high" in open_ends else span.high)
        key = row.key if span is None else int(span.low) if span.low == span.high else str(span)
        # A second one is kept apart, so that the check can report the overlap.
        keys.append(f"{key} " if key in seen else key)
        seen.add(key)
    return keys


def _about(draft: Draft, links: Links, *more: str) -> dict[str, Any]:
    facts = {"text": "About"} | {name.lower(): name for name in more}
    return {
        key: links.text(draft.facts[name]) for key, name in facts.items() if draft.facts.get(name)
    }


def _table(draft: Draft, links: Links, is_inner: bool = False) -> dict[str, Any]:
    entry = _about(draft, links, *(() if is_inner else ("Credit", "Licence")))
    entry["roll"] = draft.roll
    if draft.columns:
        entry["columns"] = [links.text(name) for name in draft.columns]
    rows = [_row(draft, row, links) for row in draft.rows]
    if draft.roll in UNNUMBERED:
        return entry | {"rows": list(map(_weighted, rows, draft.spans()))}
    return entry | {
        "rows": dict(zip(_keys(draft, draft.facts.get("Open ends", "")), rows, strict=True))
    }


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
        return parts | _table(row.inner, links, is_inner=True)
    if again := sum(target is draft for target in targets):
        parts["again"] = again
    others = [each if isinstance(each, str) else each.name for each in targets if each is not draft]
    if len(set(others)) == 1:
        parts |= {"table": others[0]} | ({"times": len(others)} if others[1:] else {})
    elif others:
        parts["table"] = others
    return parts["text"] if list(parts) == ["text"] else parts or ""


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
    if len({row[0] for row in rows if 0 < len(row[0]) < 1000 and "\n" not in row[0]}) < len(rows):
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
    def value(field: str, cell: str) -> str | list[str]:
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
