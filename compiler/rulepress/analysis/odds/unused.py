"""Effects, conditions, terms and tables that nothing in a game uses."""

from collections.abc import Iterator

from rulepress.language.model import Game
from rulepress.language.model import steps as do
from rulepress.language.model.values import traits_in
from rulepress.language.walking import every_text
from rulepress.words import fold


def unused_parts(game: Game) -> Iterator[str]:
    tables = game.every_table().values()
    sections = (
        game.moves,
        game.scenes,
        game.routines,
        game.effects,
        game.stats,
        game.conditions,
        game.inventories,
    )
    rules = (*(tuple(each.values()) for each in sections), *(r.do for t in tables for r in t.rows))
    used = {condition.where for condition in game.conditions.values()}
    used |= {stat.table for stat in game.stats.values()}
    for step in do.steps_in(rules):
        match step:
            case do.RunEffect(effect=name) | do.RollOn(table=name):
                used.add(name)
            case do.Become(condition=name) | do.Clear(condition=name):
                used.add(name)
    used |= {name for t in tables for row in t.rows for name in row.rolls_on if name != t.key}
    used |= {*game.printing.deck, *(name for chapter in game.chapters for name in chapter.show)}
    named = set(map(fold, used))
    read = traits_in(rules)
    prose = fold(" ".join(every_text(game._replace(terms={}))))
    say = game.say
    if names := say.one_of(name for name in game.effects if fold(name) not in named):
        yield say("Nothing uses the effect {name}.", name=names)
    given = (name for name, each in game.conditions.items() if not each.when)
    if names := say.one_of(name for name in given if fold(name) not in named and name not in read):
        yield say("Nothing uses the condition {name}.", name=names)
    if names := say.one_of(name for name in game.terms if fold(name) not in prose):
        yield say("Nothing uses the term {name}.", name=names)
    unnamed = (name for name in game.tables if fold(name) not in named)
    if names := say.one_of(name for name in unnamed if f"[[{fold(name)}" not in prose):
        yield say("Nothing uses the table {name}.", name=names)
