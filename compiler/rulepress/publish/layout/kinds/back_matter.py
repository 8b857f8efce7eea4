"""The end of the book: rulings, the glossary and the index."""

from collections.abc import Iterable
from typing import Self

from rulepress.language.model import Game
from rulepress.publish.layout.blocks import Block, Line, anchor
from rulepress.words import label


class Rulings(Block):
    kind = "rulings"
    drawn = "entries"
    numbered = True

    @classmethod
    def of(cls, game: Game) -> Self:
        say = game.say
        lines = tuple(Line(str(n), (r.answer,), r.question) for n, r in enumerate(game.rulings, 1))
        text = say(
            "The rules leave these open, so each answer is only a ruling for this edition. "
            "Does it hold up at your table?"
        )
        title = say("Questions for playtesters")
        return cls("rulings", title, anchor("rulings"), text=text, lines=lines)


class Glossary(Block):
    kind = "glossary"
    drawn = "entries"

    @classmethod
    def of(cls, game: Game, unshown: Iterable[Block]) -> Self:
        """It takes in the effects and conditions that no chapter shows."""
        entries = [(label(name), text) for name, text in game.terms.items()]
        entries += [(line.key, line.cells[0]) for block in unshown for line in block.lines]
        stats = (*game.stats.values(), *game.situation.values())
        entries += [(stat.title, stat.text) for stat in stats]
        entries += [(label(name), each.text) for name, each in game.inventories.items()]
        # An effect and a condition may share a name; then both are said.
        meanings: dict[str, dict[str, None]] = {}
        for name, text in entries:
            if text:
                meanings.setdefault(name, {})[text] = None
        names = sorted(meanings, key=game.say.in_order)
        terms = {label(name): anchor(name) for name in game.terms}
        lines = tuple(
            Line(name, (" ".join(meanings[name]),), anchor=terms.get(name, "")) for name in names
        )
        return cls("glossary", game.say("Glossary"), anchor("glossary"), lines=lines)


class Index(Block):
    kind = "index"
    drawn = "index"

    @classmethod
    def of(cls, game: Game, printed: Iterable[Block]) -> Self:
        entries = [entry for block in printed for entry in block.in_index()]
        entries.sort(key=lambda entry: game.say.in_order(entry[0]))
        lines = tuple(Line(title, (), see=(("", anchor),)) for title, anchor in entries)
        return cls("index", game.say("Index"), "index", lines=lines if lines[1:] else ())
