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
        if isinstance(step, do.RunEffect | do.RollOn | do.Become | do.Clear):
            used.add(step[0])  # each of these names its target first
    used |= {name for t in tables for row in t.rows for name in row.rolls_on if name != t.key}
    used |= {*game.printing.deck, *(name for chapter in game.chapters for name in chapter.show)}
    named = set(map(fold, used))
    read = traits_in(rules)
    prose = fold(" ".join(every_text(game._replace(terms={}))))
    idle = {
        "effect": [name for name in game.effects if fold(name) not in named],
        "condition": [
            name
            for name, each in game.conditions.items()
            if fold(name) not in named and not each.when and name not in read
        ],
        "term": [name for name in game.terms if fold(name) not in prose],
        "table": [
            name
            for name in game.tables
            if fold(name) not in named and f"[[{fold(name)}" not in prose
        ],
    }
    say = game.say
    for kind, names in idle.items():
        if name := say.one_of(names):
            yield {
                "effect": say("Nothing uses the effect {name}.", name=name),
                "condition": say("Nothing uses the condition {name}.", name=name),
                "term": say("Nothing uses the term {name}.", name=name),
                "table": say("Nothing uses the table {name}.", name=name),
            }[kind]
