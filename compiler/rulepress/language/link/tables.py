"""Tables and their rows."""

import re
from functools import cached_property
from math import prod
from operator import itemgetter
from typing import Any

from rulepress.language.link.calls import Rulebook
from rulepress.language.link.coverage import check_rows
from rulepress.language.link.decks import standard_cards
from rulepress.language.link.names import Names, parts_of
from rulepress.language.link.scope import Scope
from rulepress.language.link.steps import StepLinker
from rulepress.language.markdown.inline import REFERENCE
from rulepress.language.model.tables import Gap, Row, Table
from rulepress.language.notation.bounds import ENDLESS
from rulepress.language.notation.dice import (
    amount_bounds,
    flat_die,
    parse_dice,
    plain_count,
    totals,
)
from rulepress.language.notation.ranges import Range, by_weight, runs
from rulepress.language.read.mend import quoted_line
from rulepress.language.read.nodes import Mapping, Text, one_or_many, placed
from rulepress.problems import Mistake
from rulepress.runtime.dice import Amount
from rulepress.words import as_whole, counted, fold, listed

MOST_TIMES = 20
_THOUSANDS = re.compile(r"[0-9],[0-9]{3}(?![0-9])")
_PLAIN = tuple(Row._field_defaults.values())
Numbered = list[tuple[Range, Any, Any]]  # each row with its range and the place to blame, in order


def _weighed(rows: Any, names: Names) -> Numbered:
    """Rows with weights, or words with a weight each, numbered one after the other."""
    if isinstance(rows, dict):
        weighed = [(row, weight) for row, weight in rows.items()]
    else:
        _check_thousands(rows, names)
        weighed = [(row, parts_of(row).get("weight", "1")) for row in rows]
    weights = []
    for _, typed in weighed:
        if (weight := as_whole(typed) if isinstance(typed, str) else None) is None or weight < 1:
            hint = "list the rows with dashes, as '- Torch' or '- {text: Rope, weight: 5}'"
            names.problems.error(typed, "a weight is a whole number, 1 or more", hint)
            weight = 1
        weights.append(weight)
    return [(span, row, row) for span, (row, _) in zip(by_weight(weights), weighed, strict=True)]


def _numbered(name: str, node: Mapping, dice: Amount, names: Names) -> Numbered:
    problems, rows = names.problems, node["rows"]
    spans = [] if isinstance(rows, list) else [names.range(key) for key in rows]
    top = max((span.low for span in spans if span), default=0)
    if amount_bounds(dice).high == ENDLESS and not any(s and s.high == ENDLESS for s in spans):
        raise Mistake(f"{dice.label} has no highest result", "end with an open row, such as '13+'")
    results = totals(dice, int(max(0, top)) + 1)
    for row in rows.values() if isinstance(rows, dict) else rows:
        if type(row) is Mapping and "weight" in row:
            raise Mistake(f"a row has a weight, but {dice.label} does not", "write 'roll: weights'")
    sizes = [die.sides for pool in dice.pools for die in pool.dice]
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
    entries = [(span, key, rows[key]) for span, key in zip(spans, rows, strict=True) if span]
    entries.sort(key=itemgetter(0))
    if len(entries) == len(rows):
        check_rows(name, dice.label, results, [entry[:2] for entry in entries], problems)
    return entries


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


def _check_cells(node: Any, parts: dict[str, Any], columns: tuple[str, ...], names: Names) -> None:
    problems, cells = names.problems, parts["text"]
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


class TableLinker:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.names, self.problems = book, book.names, book.names.problems

    @cached_property
    def entries(self) -> dict[str, str]:
        collections = self.names.section("collections").values()
        return {fold(name): name for each in collections for name in each["entries"]}

    def table(
        self, key: str, name: str, node: Mapping, columns: tuple[str, ...] = ()
    ) -> Table | None:
        names = self.names
        way: Any = names.way_of(node)
        if "rows" not in node and way != "cards":
            hint = "put each row on its own line, such as '1-2: Drizzle'"
            self.problems.error(name, f"'{name}' has no 'rows'", hint)
            return None
        try:
            if way:
                typed = node.get("rows", {})
                entries = _weighed(
                    standard_cards(name, typed, names) if way == "cards" else typed, names
                )
                dice = plain_count(int(entries[-1][0].high) if entries else 0)
                dice = dice if way == "weights" else dice._replace(label="deck")
            else:
                dice = parse_dice(node["roll"], names.say.letter)
                entries = _numbered(name, node, dice, names)
        except Mistake as mistake:
            self.problems.mistake(node["roll"], mistake)
            return None
        columns = tuple(one_or_many(node.get("columns"))) or columns
        rows = tuple([self._row(key, span, at, entry, columns) for span, at, entry in entries])
        text, credit, licence = (node.get(field, "") for field in ("text", "credit", "licence"))
        table = Table(key, name, dice, rows, columns, text, credit, licence, way or "dice")
        if way == "cards" and isinstance(meanings := node.get("rows"), dict):
            rows_as_typed = (
                (k, one_or_many(parts_of(row).get("text"))) for k, row in meanings.items()
            )
            table = table._replace(
                legend=tuple((k, " — ".join(cells)) for k, cells in rows_as_typed)
            )
        return table if rows else None

    def _row(self, key: str, span: Range, at: Any, node: Any, columns: tuple[str, ...]) -> Row:
        if isinstance(node, str) and node and len(columns) < 2:
            row = tuple.__new__(Row, (span, (node,), *_PLAIN))  # in half the time
            has_names = "[[" in node or (self.entries and fold(node) in self.entries)
            return self._with_names(row) if has_names else row
        names, parts = self.names, parts_of(node)
        cells, name = tuple(one_or_many(parts.get("text"))), parts.get("name", "")
        if isinstance(parts.get("text"), list):
            _check_cells(node, parts, columns, names)
        scope = Scope(self.book.character.words)
        steps = StepLinker(self.book, scope).steps(parts["do"]) if "do" in parts else ()
        picture = parts.get("picture", "")
        if "rows" in parts:
            if "table" in parts or "again" in parts:
                hint = "move 'table' or 'again' to one of the inner rows"
                self.problems.error(
                    node, "this row is a table, so it cannot roll on another too", hint
                )
            inner_name = name or placed(f"{key} {span}", at)
            inner = self.table(placed(f"{key} / {span}", at), inner_name, node, columns)
            return self._with_names(
                Row(span, cells if inner else (inner_name,), inner=inner, do=steps, picture=picture)
            )
        found = (names.find(table, "table", "tables") for table in one_or_many(parts.get("table")))
        then = tuple(filter(None, found)) * _times(parts, "times", 1, names)
        then += (placed(key, node),) * _times(parts, "again", 0, names)
        if not (any(cells) or name or "table" in parts or "again" in parts):
            self.problems.error(at, f"row {span} is empty", "write something, if only 'Nothing'")
        return self._with_names(Row(span, cells, name, then, do=steps, picture=picture))

    def _with_names(self, row: Row) -> Row:
        """With the tables that are rolled within it, and the entries that it names."""
        references = [m for cell in row.cells if "[[" in cell for m in REFERENCE.finditer(cell)]
        if not (references or self.entries):
            return row
        gaps = []
        for match in references:
            name, _, pick = match[1].partition("#")
            if not match[2] and (table := self.names.lookup(placed(name, row.cells[0]), "tables")):
                gaps.append(Gap(match[0], table, pick.strip()))
        named = (fold(words) for words in (row.name, *row.cells, *(m[1] for m in references)))
        entries = dict.fromkeys(self.entries[name] for name in named if name in self.entries)
        return row._replace(gaps=tuple(gaps), entries=tuple(entries))
