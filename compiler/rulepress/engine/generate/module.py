"""The whole module."""

from functools import cached_property

from rulepress.engine.generate.character import CharacterWriter
from rulepress.engine.generate.moves import MoveWriter
from rulepress.engine.generate.python import bracketed, docstring, literal, runtime
from rulepress.engine.generate.scope import Context
from rulepress.engine.generate.tables import table_data, table_function


class Module:
    """Making one reports every problem in the formulas. Its source is put together on demand."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._character = CharacterWriter(context).write()
        self._moves = MoveWriter(context)
        self._functions = self._moves.write()

    @cached_property
    def source(self) -> str:
        game, names = self.context.game, self.context.globals
        tables = {name: names.public(name) for name in game.tables}
        header = docstring(
            f"The rules of {game.name} {game.version}".strip() + ".",
            "Written by rulepress from the game's YAML: change that, not this file. "
            "The game's own character, moves and tables come after the shared parts.",
            "\n".join((*game.credits, game.licence)).strip(),
        )
        asks = (
            line
            for move, asked in self._moves.arguments.items()
            for line in bracketed(
                f"{literal(move)}: {{",
                (f"{literal(each.value.code)}: {each.setting}" for each in asked.values()),
                "},",
            )
        )
        parts = [
            [*header, "", runtime().rstrip()],
            ["# The game.", "", *names.constants()],
            self._character,
            *self._functions,
            *(table_function(game.tables[name], function) for name, function in tables.items()),
            table_data(game),
            _index("MOVES", self._moves.public) + _index("TABLES", tables),
            ["ASKS: dict[str, dict[str, Setting]] = {", *(f"    {line}" for line in asks), "}"],
        ]
        return "\n\n\n".join("\n".join(part) for part in parts) + "\n"


def _index(title: str, functions: dict[str, str]) -> list[str]:
    entries = (f"{literal(name)}: {function}" for name, function in functions.items())
    return bracketed(f"{title}: dict[str, Callable[..., Result]] = {{", entries, "}")
