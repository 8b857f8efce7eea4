"""Drafts as the YAML that a person would have written."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import Any

import yaml

from rulepress.exchange.drafts import WITHIN, Draft, DraftRow
from rulepress.language.link.facts import escape
from rulepress.language.notation.ranges import ENDLESS, Range, as_range
from rulepress.words import fold

_UNPRINTABLE = re.compile("[\0-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_NO_PREREQUISITE = {"none", "(none)", "-", "—"}
Resolve = Callable[[str], Draft | None]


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


def entry_yaml(name: str, entry: dict[str, Any]) -> str:
    """One named entry, indented to stand under its section."""
    text = yaml.dump(
        {"x": {name: entry}}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
    )
    return text.split("\n", 1)[1]


def setting_yaml(name: str, value: object) -> str:
    return yaml.dump({name: value}, Dumper=_Dumper, allow_unicode=True, width=100)


def _keys(draft: Draft, open_ends: str) -> list[int | str]:
    found = [as_range(row.key) for row in draft.rows]
    lowest, highest = (pick(filter(None, found), default=None) for pick in (min, max))
    keys: list[int | str] = []
    for row, span in zip(draft.rows, found, strict=True):
        if span:
            low = -ENDLESS if span == lowest and "low" in open_ends else span.low
            span = Range(low, ENDLESS if span == highest and "high" in open_ends else span.high)
        key = row.key if span is None else int(span.low) if span.low == span.high else str(span)
        while key in keys[-200:]:  # kept apart, so that the check can report the overlap
            key = f"{key} "
        keys.append(key)
    return keys


def table_entry(draft: Draft, resolve: Resolve, above: tuple[Draft, ...] = ()) -> dict[str, Any]:
    entry: dict[str, Any] = {
        field: escape(draft.facts[name])
        for name, field in (("About", "text"), ("Credit", "credit"), ("Licence", "licence"))
        if draft.facts.get(name) and (not above or field == "text")
    }
    entry["roll"] = draft.roll
    if draft.columns:
        entry["columns"] = [escape(name) for name in draft.columns]
    rows: dict[int | str, Any] = {}
    for key, row in zip(_keys(draft, draft.facts.get("Open ends", "")), draft.rows, strict=True):
        rows[f"{key} " if key in rows else key] = _row(draft, row, resolve, above)
    return entry | {"rows": rows}


def _row(draft: Draft, row: DraftRow, resolve: Resolve, above: tuple[Draft, ...]) -> Any:
    cells = [escape(cell) for cell in row.cells]
    parts: dict[str, Any] = {"name": escape(row.name)} if row.name else {}
    if any(cells):
        alone = len(draft.columns) < 2 or len(cells) == 1
        parts["text"] = " — ".join(filter(None, cells)) if alone else cells
    targets = [target for name in row.then if (target := resolve(name))]
    if (
        len(targets) == 1
        and is_inner(inner := targets[0])
        and not any(inner is each for each in (*above, draft))
    ):
        name = inner.name.rsplit(WITHIN, 1)[1].partition(" ")[2]
        return (
            ({"name": escape(name)} if name else {})
            | parts
            | table_entry(inner, resolve, (*above, draft))
        )
    if again := sum(target is draft for target in targets):
        parts["again"] = again
    others = [escape(target.name) for target in targets if target is not draft]
    if len(list(groupby(others))) == 1:
        parts |= {"table": others[0]} | ({"times": len(others)} if others[1:] else {})
    elif others:
        parts["table"] = others
    if list(parts) == ["name"] and row.then:
        return parts["name"]
    return parts["text"] if list(parts) == ["text"] else parts or ""


def is_inner(draft: Draft) -> bool:
    return WITHIN in draft.name


def move_entry(draft: Draft, as_prose: bool) -> dict[str, Any]:
    facts = dict(draft.facts)
    entry: dict[str, Any] = {"group": escape(facts.pop("Group"))} if "Group" in facts else {}
    for name in [name for name in facts if fold(name) in ("prerequisite", "needs", "requires")]:
        if fold(needs := facts.pop(name)) not in _NO_PREREQUISITE:
            entry["needs"] = escape(needs)
    if about := " ".join(f"{name}: {fact}." for name, fact in facts.items() if fact):
        entry["text"] = escape(about)
    cells = (escape(row.cells[0]) or "nothing" for row in draft.rows)
    outcomes = [{"text": cell} if as_prose else cell for cell in cells]
    entry |= {"ask": {"modifier": 0}, "roll": f"{draft.roll} + modifier"}
    return entry | {"outcomes": dict(zip(_keys(draft, "low high"), outcomes, strict=True))}
