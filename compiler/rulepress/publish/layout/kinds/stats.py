"""A character's stats, and the options of those that have some, such as a class."""

from itertools import groupby
from typing import Self

from rulepress.engine.rules import Rules
from rulepress.language.model import Game, Option, Phrases, Stat
from rulepress.language.model.printed import option_stats, printed_stats
from rulepress.language.model.values import Formula, OptionValue
from rulepress.publish.layout.blocks import Block, Line, Place, anchor, dashed
from rulepress.publish.layout.kinds.character import filled_columns
from rulepress.words import fold, label


class Stats(Block):
    kind = "stats"
    places = (Place.REFERENCE_CHAPTER,)

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        say = rules.game.say
        stats = printed_stats(rules.game)
        # Neighbours that are alike share a row. What each one means is in the glossary.
        alike = groupby(stats, lambda stat: (_start(stat, rules.game), _can_be(stat, say)))
        columns, lines = filled_columns(
            (say("Stat"), say("Starts at"), say("Can be")),
            ((", ".join(stat.title for stat in same), *cells) for cells, same in alike),
        )
        return cls(name, say("Stats"), anchor(name), columns=columns, lines=lines)


def _said(formula: Formula, say: Phrases) -> str:
    return formula.value.said(say) if formula else ""


def _start(stat: Stat, game: Game) -> str:
    say = game.say
    for other in game.stats.values():
        if any(fold(stat.name) in map(fold, option.start) for option in other.options):
            return say("By {stat}", stat=other.title)
    if stat.table:
        return say("Roll on {table}", table=label(stat.table))
    return say.typed(stat.rolled) or _said(stat.start, say)


def _can_be(stat: Stat, say: Phrases) -> str:
    low, high = _said(stat.low, say), _said(stat.high, say)
    if stat.formula:
        return f"= {_said(stat.formula, say)}"
    if stat.options:
        return say.one_of(option.name for option in stat.options)
    if low and high:
        return say("{low} to {high}", low=low, high=high)
    if low:
        return say("{number} or more", number=low)
    return say("{number} or less", number=high) if high else ""


class Options(Block):
    kind = "options"
    places = (Place.RULES_CHAPTER, Place.INDEX)

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        game, say = rules.game, rules.game.say
        stat = option_stats(game)[name]
        values = list(dict.fromkeys(key for option in stat.options for key in option.values))
        columns, lines = filled_columns(
            (stat.title, *map(label, values), say("Starts with"), say("Moves"), say("About")),
            (
                (
                    label(option.name),
                    *(option.values.get(key, "") for key in values),
                    _starts_with(option, game),
                    ", ".join(map(label, option.moves)),
                    option.text,
                )
                for option in stat.options
            ),
        )
        if stat.rolled and isinstance(form := stat.start.value.form, OptionValue):
            results = (dashed(str(result)) for result, _ in form.values)
            pairs = zip(results, lines, strict=True)
            lines = tuple(Line(result, (line.key, *line.cells)) for result, line in pairs)
            columns = (say.typed(stat.rolled), *columns)
        return cls(name, stat.title, anchor(name), columns=columns, lines=lines)


def _starts_with(option: Option, game: Game) -> str:
    titles = {fold(stat.name): stat.title for stat in game.stats.values()}
    return game.say.semicolon.join(
        game.say(
            "{field}: {value}",
            field=titles.get(fold(name), label(name)),
            value=value if isinstance(value, str) else ", ".join(value),
        )
        for name, value in option.start.items()
    )
