"""Formulas about a game that is already linked: those of --until, examples and lists."""

from collections.abc import Iterable

from rulepress.language.link.formulas import read_test, read_value
from rulepress.language.link.scope import Scope, Vocabulary
from rulepress.language.model import Game
from rulepress.language.model.values import ME, Kind, Value
from rulepress.problems import Problems


class Questions:
    def __init__(self, game: Game) -> None:
        self.words = Vocabulary(game.items, game.say, Problems(), set())
        self.words.traits = dict(game.traits)

    def value(self, text: str) -> Value:
        return read_value(text, Scope(self.words))

    def test(self, text: str, others: Iterable[str] = ()) -> Value:
        """`others` are the names of any second characters."""
        scope = Scope(self.words)
        for name in others:
            scope.define(name, Value(ME.form, Kind.CHARACTER))
        return read_test(text, scope)
