"""The whole module."""

from collections.abc import Mapping
from functools import cached_property

from rulepress.engine.generate.character import CharacterPrinter
from rulepress.engine.generate.data import collections_data
from rulepress.engine.generate.moves import MovePrinter
from rulepress.engine.generate.names import Globals
from rulepress.engine.generate.python import Code, bracketed, docstring, literal
from rulepress.engine.generate.runtime import runtime_for
from rulepress.engine.generate.scenes import ScenePrinter
from rulepress.engine.generate.steps import Functions
from rulepress.engine.generate.tables import TablePrinter
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Game

SURFACE = (
    *("ASKS", "COLLECTIONS", "MOVES", "SCENES", "TABLES", "Character", "Choice", "Chooser", "Dice"),
    *("Event", "Item", "Refused", "Result", "RuleError", "Setting"),
)


def _index(title: str, kind: str, entries: Mapping[str, object]) -> list[str]:
    pairs = (f"{literal(name)}: {literal(entry)}" for name, entry in entries.items())
    return bracketed(f"{title}: dict[str, {kind}] = {{", pairs, "}")


def _joined(parts: list[list[str]]) -> str:
    return "\n\n\n".join("\n".join(part) for part in parts if part)


class Module:
    """The game must have no errors. The source is put together on demand."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def source(self) -> str:
        game, names = self.game, Globals()
        functions = Functions(game, names)
        tables, scenes = TablePrinter(functions), ScenePrinter(functions)
        playing = [
            *MovePrinter(functions).every_function(),
            *map(tables.for_callers, game.tables.values()),
        ]
        character, table_data = CharacterPrinter(game, names).lines(), tables.data()
        asks = {
            move: {each.name: Code(each.setting) for each in arguments}
            for move, arguments in functions.arguments.items()
        }
        calls = {name: Code(function) for name, function in functions.public.items()}
        indexes = [
            *_index("MOVES", "Callable[..., Result]", {name: calls[name] for name in game.moves}),
            *_index("TABLES", "Callable[..., Result]", {name: calls[name] for name in game.tables}),
            *_index("ASKS", "dict[str, Setting]", asks),
            *_index("COLLECTIONS", "dict[str, dict[str, Any]]", collections_data(game)),
            *scenes.data(),
        ]
        first = _joined([*playing, *tables.deeds, *scenes.parts])
        last = _joined([names.constants(), character, table_data, indexes])
        imports, runtime = runtime_for("\n".join([first, last, *SURFACE]))
        labels = {
            english: words
            for english, words in game.say.labels.items()
            if f"({literal(english)}" in runtime or f"  {literal(english)}," in runtime
        }
        return _joined(
            [
                [*self._header(), "", *imports],
                bracketed("__all__ = [", map(literal, (*SURFACE, *functions.public.values())), "]"),
                [first] if first else [],
                ["# What every game is made of.", "", runtime],
                ["# The game's character and tables, which need what is above."],
                [f"_LABELS.update({literal(labels)})"] if labels else [],
                [last + "\n"],
            ]
        )

    def _header(self) -> list[str]:
        game = self.game
        return docstring(
            f"The rules of {game.name} {game.version}".strip() + ".",
            "Written by rulepress from the game's YAML: change that, not this file. "
            "The moves come first, and the character and the tables last.",
            plain("\n".join((*game.credits, game.licence)).strip()),
        )
