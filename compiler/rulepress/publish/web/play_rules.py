"""The Python that the page runs: the rules module, and the formulas that only a sheet reads."""

import json
import re
from collections.abc import Iterable

from rulepress.engine.generate.names import variable
from rulepress.engine.generate.python import Code, literal
from rulepress.engine.generate.runtime import runtime_for
from rulepress.engine.rules import Rules
from rulepress.language.model import Stat
from rulepress.language.model.values import Formula, Kind, locals_in, rolls

_FUTURE = "from __future__ import annotations\n"
_FUNCTION = re.compile(r"^def (\w+)\(.*\n(?:[ )].*\n|\n+(?= ))*", re.MULTILINE)
_TABLES = re.compile(r"^_TABLES: .* = \{\n((?: .*\n)*)\}\n", re.MULTILINE)
_TABLE = re.compile(r'^    ("(?:[^"\\]|\\.)*"): (.*\n(?:    [^"].*\n)*)', re.MULTILINE)


def rules_for_the_page(rules: Rules) -> str:
    """Brython is slow to compile, so functions and tables are set apart until they are first used.

    python/later.py puts them back. A large game then starts as quickly as a small one.
    """
    # Before this line there is only the heading, where a designer's words may start a line.
    source = _with_sheet_formulas(rules).rpartition(f"\n{_FUTURE}")[2]
    functions = {match[1]: _FUTURE + match[0] for match in _FUNCTION.finditer(source)}
    rows = _TABLE.findall("".join(_TABLES.findall(source)))
    tables = {json.loads(key): table.rstrip(",\n") for key, table in rows}
    rest = _FUNCTION.sub("", _TABLES.sub("", source))
    opening = f"{_FUTURE}import later\nlater.provide(globals())\n"
    parts = {"source": opening + rest, "functions": functions, "tables": tables}
    return json.dumps(parts, ensure_ascii=False)


def _with_sheet_formulas(rules: Rules) -> str:
    game, source = rules.game, rules.generated.source

    def function(formula: Formula, others: Iterable[str] = ()) -> Code:
        return Code(f"lambda {', '.join(['hero', *others])}, **_: {rules.python(formula.value)}")

    def usual(asks: tuple[Stat, ...]) -> dict[str, Code]:
        """One that rolls, or that reads another ask, is not known until the move is made."""
        others = [variable(ask.name) for ask in asks if ask.kind is Kind.CHARACTER]
        return {
            variable(ask.name): function(ask.start, others)
            for ask in asks
            if ask.kind is not Kind.CHARACTER
            and not (ask.table or rolls(ask.start.value))
            and all(variable(local.name) in others for local in locals_in(ask.start.value))
        }

    stats = game.stats.values()
    tables = {
        "_LOWEST": {variable(stat.name): function(stat.low) for stat in stats if stat.low},
        "_HIGHEST": {variable(stat.name): function(stat.high) for stat in stats if stat.high},
        "_STARTS_FULL": [variable(s.name) for s in stats if s.high and s.start == s.high],
        "_WORKED_OUT": {
            variable(stat.name): (stat.name, stat.kind.value) for stat in stats if stat.formula
        },
        "_FOLLOWING": {name: variable(name) for name, each in game.conditions.items() if each.when},
        "_USUAL_SITUATION": usual(tuple(game.situation.values())),
        "_USUAL_ASKS": {name: usual(move.asks) for name, move in game.moves.items()},
        "_USUAL_DICE": Code("_Middling"),
    }
    more = "\n".join(f"{name} = {literal(table)}" for name, table in tables.items())
    imports, runtime = runtime_for(more)
    lacking = [part for part in (*imports, *runtime.split("\n\n\n")) if part not in source]
    return "\n".join([source, *lacking, more, ""])
