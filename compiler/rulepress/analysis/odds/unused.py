"""Effects, conditions, terms and tables that nothing in a game uses."""

from collections.abc import Iterator

from rulepress.language.model import Effect, Game, Move
from rulepress.language.notation.formulas import names_in
from rulepress.language.walking import every_formula, every_step, every_text, steps_of
from rulepress.words import fold, formula_word, listed


def unused_parts(game: Game) -> Iterator[str]:
    runnable: list[Move | Effect] = [*game.moves.values(), *game.effects.values()]
    tables = game.every_table().values()
    used = {step.target for each in runnable for step in every_step(steps_of(each))}
    used |= {condition.where for condition in game.conditions.values()}
    used |= {name for t in tables for row in t.rows for name in row.then if name != t.key}
    used |= {*game.printing.deck, *(name for chapter in game.chapters for name in chapter.show)}
    named = set(map(fold, used))
    read = set().union(*map(names_in, every_formula(game)))
    prose = fold(" ".join(every_text(game._replace(terms={}))))
    idle = {
        "effect": [name for name in game.effects if fold(name) not in named],
        "condition": [
            name
            for name, each in game.conditions.items()
            if fold(name) not in named and not each.when and formula_word(name) not in read
        ],
        "term": [name for name in game.terms if fold(name) not in prose],
        "table": [
            name
            for name in game.tables
            if fold(name) not in named and f"[[{fold(name)}" not in prose
        ],
    }
    for kind, names in idle.items():
        if names:
            yield f"Nothing uses the {kind}{'s' * (len(names) > 1)} {listed(names)}."
