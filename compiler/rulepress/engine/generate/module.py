"""The whole module."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from rulepress.engine.generate.character import CharacterPrinter
from rulepress.engine.generate.data import collections_data
from rulepress.engine.generate.moves import MovePrinter
from rulepress.engine.generate.names import Globals
from rulepress.engine.generate.python import Code, bracketed, docstring, literal
from rulepress.engine.generate.runtime import runtime_for, whole_runtime
from rulepress.engine.generate.scenes import ScenePrinter
from rulepress.engine.generate.steps import Functions
from rulepress.engine.generate.tables import TablePrinter
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Game
from rulepress.language.model.saying import Said

SURFACE = (
    *("ASKS", "COLLECTIONS", "MOVES", "SCENES", "TABLES", "Character", "Choice", "Chooser", "Dice"),
    *("Event", "Item", "Refused", "Result", "RuleError", "Setting"),
)


def _index(title: str, kind: str, entries: Mapping[str, object]) -> list[str]:
    pairs = (f"{literal(name)}: {literal(entry)}" for name, entry in entries.items())
    return bracketed(f"{title}: dict[str, {kind}] = {{", pairs, "}")


def _joined(parts: Iterable[list[str]]) -> str:
    return "\n\n\n".join("\n".join(part) for part in parts if part)


class Module:
    """The game must have no errors."""

    def __init__(self, game: Game, said: Mapping[str, Said]) -> None:
        self.game, names = game, Globals()
        self._functions = functions = Functions(game, names)
        scenes = ScenePrinter(functions)
        self._moves = MovePrinter(functions, said).every_function()
        self._character = CharacterPrinter(game, names).lines()
        self.tables = TablePrinter(functions)
        self._indexes = self._every_index(scenes)
        self._deeds = [*self.tables.deeds, *scenes.parts]
        self._constants = names.constants()

    @cached_property
    def source(self) -> str:
        """The file that is given out, with only as much of the runtime as it needs."""
        game = self.game
        indexes = [line for index in self._indexes for line in index]
        indexes += _index("TABLES", "Callable[..., Result]", self._calls(game.tables))
        indexes += _index("COLLECTIONS", "dict[str, dict[str, Any]]", collections_data(game))
        rolls = map(self.tables.for_callers, game.tables.values())
        first = _joined([*self._moves, *rolls, *self._deeds])
        last = _joined([self._constants, self._character, self.tables.data(), indexes])
        imports, runtime = runtime_for("\n".join([first, last, *SURFACE]))
        public = (*SURFACE, *self._functions.public.values())
        return _joined(
            [
                [*self._header(), "", *imports],
                bracketed("__all__ = [", map(literal, public), "]"),
                [first] if first else [],
                ["# What every game is made of.", "", runtime],
                ["# The game's character and tables, which need what is above."],
                self._labels(runtime),
                [last + "\n"],
            ]
        )

    def pieces(self) -> list[str]:
        """The same code without tables and collections, in pieces that an edit mostly spares."""
        imports, runtime = whole_runtime()
        last = [self._labels(runtime), self._constants, self._character, *self._indexes]
        pieces = imports, *self._moves, *self._deeds, [runtime], *last
        return ["\n".join(piece) for piece in pieces]

    def rolling_on(self, table: str) -> tuple[str, str]:
        """The function that callers use for one table, and its name."""
        function = self.tables.for_callers(self.game.tables[table])
        return "\n".join(function), self._functions.public[table]

    def _calls(self, names: Iterable[str]) -> dict[str, Code]:
        return {name: Code(self._functions.public[name]) for name in names}

    def _every_index(self, scenes: ScenePrinter) -> list[list[str]]:
        game, functions = self.game, self._functions
        asks = {
            move: {each.name: Code(each.setting) for each in arguments}
            for move, arguments in functions.arguments.items()
        }
        return [
            _index("MOVES", "Callable[..., Result]", self._calls(game.moves)),
            _index("ASKS", "dict[str, Setting]", asks),
            scenes.data(),
        ]

    def _labels(self, runtime: str) -> list[str]:
        """The game's words for what this runtime says."""
        labels = {
            english: words
            for english, words in self.game.say.labels.items()
            if f"({literal(english)}" in runtime or f"  {literal(english)}," in runtime
        }
        return [f"_LABELS.update({literal(labels)})"] if labels else []

    def _header(self) -> list[str]:
        game = self.game
        return docstring(
            f"The rules of {game.name} {game.version}".strip() + ".",
            "Written by rulepress from the game's YAML: change that, not this file. "
            "The moves come first, and the character and the tables last.",
            plain("\n".join((*game.credits, game.licence)).strip()),
        )
