"""Foundry VTT RollTables: v12 and v13 in, v13 out."""

import html
import json
import re
from hashlib import sha256
from itertools import pairwise
from typing import Any

from rulepress.exchange.drafts import FACTS, Draft, DraftRow, Notes, as_dice, dice_among, spans
from rulepress.language.notation.ranges import Range

_LOST_LINKS = "links to Foundry's actors, items and rules; their names are kept"
_TABLE_LINK = re.compile(r"@(?:UUID\[[^\]]*RollTable\.|RollTable\[)(\w+)\]")
_LINK = re.compile(r"[@&](\w+)\[([^\]]*)\](?:\{([^}]*)\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/(\w+) )?([^\]]*)\]\](?:\{([^}]*)\})?")


def is_roll_table(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("results"), list)


def _paragraphs(markup: str) -> list[str]:
    pieces = re.findall(r"(?s)<p>(.*?)</p>", markup) or [markup]
    return [html.unescape(re.sub(r"<br\s*/?>", "\n", piece)) for piece in pieces]


def _words(markup: str, notes: Notes) -> str:
    """HTML, and Foundry's links and inline rolls, as plain words."""

    def link(match: re.Match[str]) -> str:
        if not _TABLE_LINK.match(match[0]):
            notes.left_out(_LOST_LINKS)
        return match[3] or match[2].split(" ")[0].rsplit(".")[-1]

    def roll(match: re.Match[str]) -> str:
        difficulty = re.search(r"\bdc=(\d+)", match[2])
        rest = re.sub(r"\s*\b\w+=\S+|\s*#.*", "", match[2]).strip()
        if match[3] and (dice := dice_among(rest)) and not dice_among(match[3]):
            return f"{match[3]} ({rest if len(dice) > 1 or as_dice(rest) else dice[0]})"
        return match[3] or (f"DC {difficulty[1]} {rest.title()}" if difficulty else rest)

    text = re.sub(r"(?i)(?:\s*(?:<br\s*/?>|</?(?:p|li|div|tr|h\d)\b[^<>]*>))+", "\n", markup)
    text = re.sub(r"(?i)</t[dh]>", " ", text)
    text = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text))
    return _INLINE_ROLL.sub(roll, _LINK.sub(link, text)).strip()


def _result(result: dict[str, Any], ours: bool, notes: Notes) -> DraftRow:
    name, markup = (
        str(result.get("name") or ""),
        str(result.get("description") or result.get("text") or ""),
    )
    uuid = (
        result.get("documentUuid")
        or f"{result.get('documentCollection')}.{result.get('documentId')}"
    )
    if table := re.search(r"(?:RollTable|\.(?:roll-?)?tables)\.(\w+)$", uuid):
        return DraftRow("", [], then=[table[1]], name="" if ours else name or markup)
    if ours:
        return DraftRow("", _paragraphs(markup), name)
    if result.get("type") not in ("text", 0, "0", None):
        notes.left_out(_LOST_LINKS)
    if not str(result.get("img") or "icons/svg/").startswith("icons/svg/"):
        notes.left_out("the rows' pictures")
    words = _words(markup, notes)
    return DraftRow("", [words or name], name if words else "", _TABLE_LINK.findall(markup))


def read_roll_table(data: dict[str, Any], notes: Notes) -> Draft:
    ours = (data.get("flags") or {}).get("rulepress")
    formula = str(data.get("formula") or "")
    draft = Draft(
        str(data["name"]), notes.place, as_dice(formula) or formula, id=str(data.get("_id") or "")
    )
    about = str(data.get("description") or "")
    draft.facts["About"] = "\n".join(_paragraphs(about)) if ours else _words(about, notes)
    if ours:
        draft.facts |= {name: str(ours[name]) for name in FACTS if name in ours}
        draft.columns = [str(name) for name in ours.get("columns", ())]
    if data.get("replacement") is False:
        notes.left_out(f"that '{draft.name}' is drawn without replacement")
    # Results may overlap on purpose: a roll then gives them all, so each stretch becomes a row.
    starting: dict[int, list[tuple[int, DraftRow]]] = {}
    for result in data["results"]:
        low, high = map(int, result["range"])
        starting.setdefault(low, []).append((high, _result(result, bool(ours), notes)))
    edges = {*starting, *(high + 1 for results in starting.values() for high, _ in results)}
    current: list[tuple[int, DraftRow]] = []
    for low, end in pairwise(sorted(edges)):
        current = [entry for entry in (*current, *starting.get(low, ())) if entry[0] >= low]
        if rows := [row for _, row in current]:
            worded = [row for row in rows if row.cells] or rows[:1]
            name, cells = worded[0].name, worded[0].cells
            if worded[1:]:
                name, cells = (
                    "",
                    ["; ".join(": ".join(filter(None, [r.name, *r.cells])) for r in worded)],
                )
            draft.rows.append(
                DraftRow(
                    str(Range(low, end - 1)), cells, name, [t for row in rows for t in row.then]
                )
            )
    return draft


def stable_id(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:16]


def _markup(paragraphs: list[str]) -> str:
    return "".join(
        f"<p>{html.escape(text, quote=False).replace(chr(10), '<br>')}</p>" for text in paragraphs
    )


def roll_table(draft: Draft, game: str, formula: str) -> dict[str, Any]:
    table = stable_id(game, draft.id)
    results = []
    for row, span in zip(draft.rows, spans(draft), strict=True):
        entries: list[dict[str, Any]] = [
            {
                "type": "document",
                "name": other,
                "description": "",
                "documentUuid": f"RollTable.{stable_id(game, other)}",
            }
            for other in row.then
        ]
        if row.name or row.cells:
            entries.insert(0, {"type": "text", "name": row.name, "description": _markup(row.cells)})
        for at, entry in enumerate(entries):
            result = stable_id(game, draft.id, span.low, at)
            entry |= {
                "_id": result,
                "range": list(span),
                "weight": span.high - span.low + 1,
                "drawn": False,
            }
            results.append(entry | {"_key": f"!tables.results!{table}.{result}"})
    facts = dict(draft.facts)
    about = facts.pop("About", "")
    return {
        "_id": table,
        "name": draft.name,
        "description": _markup([about] if about else []),
        "formula": formula,
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "flags": {"rulepress": {"columns": draft.columns, **facts}},
        "_key": f"!tables!{table}",
    }


def import_macro(tables: list[dict[str, Any]]) -> bytes:
    """Foundry's own 'Import Data' gives a table a new id, which breaks the links to it."""
    return (
        "// Run this as a script macro in Foundry. It adds the tables, replacing earlier imports.\n"
        f"const tables = {json.dumps(tables)};\n"
        "const earlier = tables.map((t) => t._id).filter((id) => game.tables.has(id));\n"
        "await RollTable.deleteDocuments(earlier);\n"
        "await RollTable.createDocuments(tables, {keepId: true});\n"
    ).encode()
