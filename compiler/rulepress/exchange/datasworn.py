"""Datasworn oracles, versions 0.0.10 to 0.2."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rulepress.exchange.drafts import Draft, DraftRow, Notes, as_dice
from rulepress.exchange.markdown import plain
from rulepress.language.link.tables import MOST_TIMES
from rulepress.language.notation.ranges import Range

_TEXTS = ("text", "text2", "text3")
_NOT_KEPT = {
    "icon": "icons",
    "tags": "tags",
    "suggestions": "suggestions",
    "template": "name templates",
    "match": "what a match means",
}
Found = tuple[dict[str, Any], tuple[str, ...], dict[str, Any]]


def _oracles(node: Any, names: tuple[str, ...], source: dict[str, Any]) -> Iterator[Found]:
    """Each table at any depth, with the names above it and the nearest credit."""
    if isinstance(node, dict):
        source = node.get("_source") or (node if "authors" in node else source)
        if isinstance(name := node.get("name"), str) and names[-1:] != (name,):
            names = (*names, name)
        if isinstance(node.get("rows"), list) and "dice" in node:
            yield node, names or ("Oracle",), source
            return
    for child in (
        node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    ):
        yield from _oracles(child, names, source)


def read_oracles(data: Any, notes: Notes) -> list[Draft]:
    found = list(_oracles(data, (), {}))
    endings = Counter(names[-depth:] for _, names, _ in found for depth in range(1, len(names) + 1))
    drafts = []
    for oracle, names, source in found:
        shortest = next(
            (names[-n:] for n in range(1, len(names)) if endings[names[-n:]] == 1), names
        )
        drafts.append(_draft(oracle, " - ".join(shortest), source, notes))
    if found and any(
        data.get(part) for part in ("moves", "assets", "npcs") if isinstance(data, dict)
    ):
        notes.left_out("moves, assets and everything else that is not a table")
    return drafts


def _draft(oracle: dict[str, Any], name: str, source: dict[str, Any], notes: Notes) -> Draft:
    own = str(oracle.get("_id", name))
    draft = Draft(name, notes.place, as_dice(oracle["dice"]) or oracle["dice"], id=own)
    fields = [field for field in _TEXTS if any(row.get(field) for row in oracle["rows"])]
    if len(fields) > 1:
        draft.columns = [(oracle.get("column_labels") or {}).get(field, field) for field in fields]
    about = [plain(oracle[part]) for part in ("summary", "description") if oracle.get(part)]
    never = []
    for row in oracle["rows"]:
        cells = [plain(row.get(field) or "", notes) for field in fields]
        span = row.get("roll", row)
        if not span or span.get("min") is None:
            never.append(cells[0])
            continue
        then = []
        for further in row.get("oracle_rolls") or ():
            if further.get("auto", True):
                then += [further.get("oracle") or own] * min(
                    MOST_TIMES, int(further.get("number_of_rolls", 1))
                )
                if (
                    further.get("dice")
                    or further.get("duplicates") == "reroll"
                    and int(further.get("number_of_rolls", 1)) > 1
                ):
                    notes.left_out("rerolling duplicates, and other dice for a further roll")
            else:
                notes.left_out("further rolls that are only suggested")
        draft.rows.append(
            DraftRow(str(Range(int(span["min"]), int(span["max"]))), cells, then=then)
        )
    for key, what in _NOT_KEPT.items():
        if oracle.get(key) or any(row.get(key) for row in oracle["rows"]):
            notes.left_out(what)
    authors = ", ".join(author["name"] for author in source.get("authors", ()))
    draft.facts = {
        "About": "\n".join([*about, f"Never rolled: {'; '.join(never)}." * bool(never)]).strip(),
        "Credit": " by ".join(filter(None, [source.get("title"), authors])),
        "Licence": source.get("license") or "",
    }
    return draft
