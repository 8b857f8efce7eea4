"""Tables and their rows."""

import re
from collections.abc import Sequence
from math import prod
from typing import Any

from rulepress.language.link.coverage import check_rows
from rulepress.language.link.names import Names
from rulepress.language.model import Row, Table
from rulepress.language.notation.dice import flat_die, parse_dice, totals
from rulepress.language.notation.ranges import Range, parse_range, runs
from rulepress.language.read.mend import quoted_line
from rulepress.language.read.nodes import Mapping, Text, one_or_many, placed
from rulepress.problems import Mistake
from rulepress.runtime.dice import Amount
from rulepress.words import counted, listed

MOST_TIMES = 20
_THOUSANDS = re.compile(r"[0-9],[0-9]{3}(?![0-9])")


def link_table(
    key: str, name: str, node: Mapping, names: Names, columns: tuple[str, ...] = ()
) -> Table | None:
    problems = names.problems
    try:
        dice = parse_dice(node["roll"])
        results = totals(dice)
    except Mistake as mistake:
        problems.mistake(node["roll"], mistake)
        return None
    columns = tuple(one_or_many(node.get("columns"))) or columns
    entries = _numbered(name, node, dice, results, names)
    rows = tuple(_row(key, span, at, entry, columns, names) for span, at, entry in entries)
    notes = (node.get(field, "") for field in ("text", "credit", "licence"))
    return Table(key, name, dice, rows, columns, *notes) if rows else None


def _numbered(
    name: str, node: Mapping, dice: Amount, results: Sequence[int], names: Names
) -> list[tuple[Range, Any, Any]]:
    """Each row with its range and the place to blame, in order."""
    problems, rows = names.problems, node["rows"]
    sizes = [pool.sides for pool in dice.pools for _ in range(pool.number)]
    if len(sizes) == 2 and len(rows) == prod(sizes) != len(results):
        problems.error(
            node["roll"],
            f"{dice.label} adds the dice, which gives {len(results)} results, not {len(rows)}",
            "to look a row up with one die after the other, put tables in a table:\n"
            f"        roll: d{sizes[0]}\n        rows:\n"
            f"          1: {{name: First, roll: d{sizes[1]}, rows: [...]}}\n"
            f"          2: {{name: Second, roll: d{sizes[1]}, rows: [...]}}",
        )
        return []
    if isinstance(rows, list) or not rows:
        _check_thousands(rows, names)
        if len(rows) != len(results):
            short = len(rows) < len(results)
            gap = listed(runs(results[len(rows) :])[:12])
            cause = f"there is no row for {gap}" if short else f"it never gives row {len(rows)}"
            die = f", or write 'roll: {flat_die(len(rows))}'" if rows else ""
            problems.error(
                node.key("rows") if short else rows[len(results)],
                f"'{name}' has {counted(len(rows), 'row')}, but {dice.label} gives "
                f"{len(results)} results, {Range(results[0], results[-1])}: {cause}",
                f"{'add' if short else 'remove'} "
                f"{counted(abs(len(results) - len(rows)), 'row')}{die}",
            )
        return [(Range(n, n), row, row) for n, row in zip(results, rows, strict=False)]
    entries = []
    for key, row in rows.items():
        try:
            entries.append((parse_range(key), key, row))
        except Mistake as mistake:
            problems.mistake(key, mistake)
    entries.sort(key=lambda entry: entry[0])
    if len(entries) == len(rows):
        check_rows(name, dice.label, results, [entry[:2] for entry in entries], problems)
    return entries


def _row(key: str, span: Range, at: Any, node: Any, columns: tuple[str, ...], names: Names) -> Row:
    if isinstance(node, str) and node and len(columns) < 2:
        return Row(span, (node,))
    problems = names.problems
    parts = node if isinstance(node, Mapping) else {"text": node}
    cells, name = tuple(one_or_many(parts.get("text"))), parts.get("name", "")
    if isinstance(parts.get("text"), list):
        _check_thousands(parts["text"], names)
        if not columns:
            problems.error(
                node,
                "this row is a list, but the table has no 'columns'",
                "add 'columns: [...]' to the table, or put the text in quotes:\n"
                f"        {quoted_line(node.place.source_line)}",
            )
        elif len(cells) != len(columns):
            problems.error(
                node,
                f"this row has {counted(len(cells), 'cell')}, but there are "
                f"{counted(len(columns), 'column')}: {listed(columns)}",
                'a cell with a comma in it needs quotes, and an empty cell is ""',
            )
    if "rows" in parts:
        if "table" in parts or "again" in parts:
            hint = "move 'table' or 'again' to one of the inner rows"
            problems.error(node, "this row is a table, so it cannot roll on another too", hint)
        inner_name = name or placed(f"{key} {span}", at)
        inner = link_table(placed(f"{key} / {span}", at), inner_name, node, names, columns)
        return Row(span, cells, inner=inner) if inner else Row(span, (inner_name,))
    found = (names.find(table, "table", "tables") for table in one_or_many(parts.get("table")))
    then = tuple(filter(None, found)) * _times(parts, "times", 1, names)
    then += (placed(key, node),) * _times(parts, "again", 0, names)
    if not (any(cells) or name or "table" in parts or "again" in parts):
        problems.error(at, f"row {span} is empty", "write something, if only 'Nothing'")
    return Row(span, cells, name, then)


def _check_thousands(entries: list[Any], names: Names) -> None:
    for entry in entries:
        if isinstance(entry, Text) and _THOUSANDS.match(
            entry.place.source_line, max(0, entry.place.column - 2)
        ):
            message = "this comma cuts a number in two"
            names.problems.error(
                entry, message, "put the text in quotes, or a space after the comma"
            )


def _times(parts: dict[str, Any], field: str, usual: int, names: Names) -> int:
    if field not in parts:
        return usual
    if 1 <= int(parts[field]) <= MOST_TIMES:
        return int(parts[field])
    message = f"'{field}: {parts[field]}' is past the limit on further rolls"
    names.problems.error(parts[field], message, f"use a number from 1 to {MOST_TIMES}")
    return usual
