"""Tables, as data and a function each."""

import re
from collections.abc import Callable
from functools import cache, cached_property

from rulepress.engine.generate.character import usual_character
from rulepress.engine.generate.python import Code, all_or_nothing, docstring, function, literal
from rulepress.engine.generate.steps import Functions, StepPrinter
from rulepress.graphs import leading_to, reachable
from rulepress.language.check.loops import loop_test, table_leads
from rulepress.language.markdown.inline import REFERENCE, plain
from rulepress.language.model import Entry, Game, Row, Table
from rulepress.language.model.steps import RollOn, steps_in
from rulepress.language.notation.dice import dice_in
from rulepress.language.notation.ranges import Range
from rulepress.runtime import rows
from rulepress.words import label, shortened


def tables_that_act(game: Game, or_deal: bool = False) -> set[str]:
    """Those that can do something to a character, themselves or through another."""
    tables = game.every_table()
    acting = [key for key, table in tables.items() if any(row.do for row in table.rows)]
    decks = [key for key, table in tables.items() if or_deal and table.is_deck]
    return leading_to([*acting, *decks], table_leads(tables))


def _kept_tables(game: Game) -> set[str]:
    tables = game.every_table()
    deeds = tuple(row.do for table in tables.values() for row in table.rows if row.do)
    rules = (*game.moves.values(), *game.routines.values(), *game.scenes.values(), deeds)
    kept = [step.table for step in steps_in(rules) if isinstance(step, RollOn) and step.into]
    kept += [stat.table for stat in game.stats.values()]
    kept += [each.where for each in game.conditions.values()]
    return reachable(kept, table_leads(tables))


def _in_brief(entry: Entry) -> str:
    fields = ", ".join(f"{field} {entry.shown(field)}" for field in entry.fields)
    return plain(f"{entry.name}: {fields or entry.text}")


class TablePrinter:
    def __init__(self, functions: Functions) -> None:
        self.functions, self.game = functions, functions.game
        self.tables = self.game.every_table()
        self.entries = {entry.name: entry for entry in self.game.every_entry()}
        self.deeds: list[list[str]] = []  # a function for each row that does something
        self._deed_names: dict[tuple[str, ...], Code] = {}
        # What needs a name in the module gets it now, so that any table can be printed later.
        self._rolls: dict[str, str] = {}
        self._does: dict[tuple[str, Range], Code] = {}
        roll_named = cache(lambda roll: functions.names.constant("ROLL", roll.label, literal(roll)))
        for key, table in self.tables.items():
            self._rolls[key] = roll_named(table.roll)
            self._does |= {(key, row.span): self._deed(table, row) for row in table.rows if row.do}

    @cached_property
    def _loops(self) -> Callable[[Table, Row], bool]:
        return loop_test(self.tables)

    @cached_property
    def _acting(self) -> set[str]:
        return tables_that_act(self.game)

    @cached_property
    def _mattering(self) -> set[str]:
        return tables_that_act(self.game, or_deal=True)

    @cached_property
    def _kept(self) -> set[str]:
        return _kept_tables(self.game)

    def data(self) -> list[str]:
        tables = (f"    {literal(key)}: {self.table(key)}," for key in self.tables)
        return ["_TABLES: dict[str, Table] = {", *tables, "}"]

    def table(self, key: str) -> str:
        table = self.tables[key]
        name = key if table.is_deck else table.name  # drawn cards are kept under it
        lines = "".join(f"        {literal(self._row(table, row))},\n" for row in table.rows)
        more = {
            "columns": tuple(map(plain, table.columns)),
            "is_deck": table.is_deck,
            "matters": key in self._mattering,
            "is_kept": key in self._kept,
        }
        given = "".join(f", {word}={literal(value)}" for word, value in more.items() if value)
        return f"Table({literal(name)}, {self._rolls[key]}, [\n{lines}    ]{given})"

    def _row(self, table: Table, row: Row) -> rows.Row:
        say, name, cells = self.game.say, plain(row.name), tuple(map(plain, row.cells))
        text = rows._row_text(name, cells, say)
        return rows.Row(
            name.split()[0] if table.way == "cards" else str(row.span),
            row.span.high,
            text,
            row.leads_to,
            dice_in(text, say.letter, say.decimal),
            self._loops(table, row),
            name,
            tuple(self._cell(cell, row) for cell in row.cells) if row.gaps or cells[1:] else (),
            tuple((entry, _in_brief(self.entries[entry])) for entry in row.entries),
            self._does.get((table.key, row.span)),  # type: ignore[arg-type]  # it is its name
        )

    def _cell(self, cell: str, row: Row) -> rows._Cell:
        gaps = {gap.typed: rows._Gap(gap.table, gap.pick) for gap in row.gaps if gap.typed in cell}
        if not gaps:
            return plain(cell)
        # The marks come off the whole cell, since bold may run across a gap.
        found = [gaps[match[0]] for match in REFERENCE.finditer(cell) if match[0] in gaps]
        words = plain(REFERENCE.sub(lambda match: "\uf8ff" if match[0] in gaps else match[0], cell))
        return tuple(
            found.pop(0) if part == "\uf8ff" and found else part
            for part in re.split("(\uf8ff)", words)
            if part
        )

    def _deed(self, table: Table, row: Row) -> Code:
        """Rows that do the same share one function."""
        question = literal(plain(row.name or row.text))
        body = tuple(StepPrinter(self.functions, question).lines(row.do))
        if body not in self._deed_names:
            name = self.functions.names.private(
                "deed", shortened(f"{table.key} {row.span}".lower(), 40)
            )
            self.deeds.append(function(name, ["turn: Turn", "hero: Character"], "None", body))
            self._deed_names[body] = Code(name)
        return self._deed_names[body]

    def for_callers(self, table: Table) -> list[str]:
        is_nested = any(row.then or row.inner for row in table.rows)
        acts = table.key in self._acting
        about = [f"{label(table.name)}: {table.roll.label}.", plain(table.text)]
        parameters = ["*", "modifier: int = 0", "dice: Dice | None = None"]
        turn, roller, start = "Turn(dice, None)", "_Roller(turn, _TABLES, turn.hero)", []
        if is_nested:
            about.append("With `whole`, gives every row of the table that the roll leads to.")
            parameters.insert(2, "whole: bool = False")
            roller = "_Roller(turn, _TABLES, turn.hero, whole)"
        if acts:
            parameters.insert(0, "character: Character | None = None")
            parameters.append("choose: Chooser | None = None")
            start.append(f"hero = character or {usual_character(self.game)}")
            turn = "Turn(dice, choose, hero)"
        rolling = all_or_nothing(turn, [f"return {roller}.result({literal(table.name)}, modifier)"])
        body = [*docstring(*about), *start, *rolling]
        return function(self.functions.public[table.name], parameters, "Result", body)
