"""Tables, as data and a function each."""

from rulepress.engine.generate.python import docstring, indented, literal
from rulepress.language.check.loops import loop_test
from rulepress.language.model import Game, Table
from rulepress.language.notation.dice import dice_in
from rulepress.runtime.dice import Row


def table_data(game: Game) -> list[str]:
    tables = game.every_table()
    loops = loop_test(tables)
    lines = ["_TABLES: dict[str, Table] = {"]
    for key, table in tables.items():
        lines.append(f"    {literal(key)}: Table({literal(table.name)}, {literal(table.roll)}, [")
        for row in table.rows:
            text = row.text
            entry = Row(
                str(row.span), row.span.high, text, row.leads_to, dice_in(text), loops(table, row)
            )
            lines.append(f"        {literal(entry)},")
        lines.append("    ]),")
    return [*lines, "}"]


def table_function(table: Table, name: str) -> list[str]:
    nested = any(row.leads_to for row in table.rows)
    whole = "With `whole`, gives every row of the table that the roll leads to." * nested
    body = [
        *docstring(f"{table.name}: roll {table.roll.label}.", table.text, whole),
        "with Turn(dice, None) as turn:",
        f"    return turn.table(_TABLES, {literal(table.name)}, modifier{', whole' * nested})",
    ]
    parameters = f"*, modifier: int = 0, {'whole: bool = False, ' * nested}dice: Dice | None = None"
    return [f"def {name}({parameters}) -> Result:", *indented(body)]
