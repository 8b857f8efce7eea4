"""A scene's policy must name options that there are."""

from rulepress.language.markdown.inline import plain
from rulepress.language.model import Game
from rulepress.language.model.steps import Choose, steps_in
from rulepress.problems import Problems, did_you_mean
from rulepress.words import fold


def check_policies(game: Game, problems: Problems) -> None:
    if not (wanted := [label for scene in game.scenes.values() for label in scene.choose]):
        return
    rows = tuple(row.do for table in game.every_table().values() for row in table.rows)
    rules = (*game.moves.values(), *game.effects.values(), *game.scenes.values(), rows)
    inventories = set(map(fold, game.inventories))
    known = [
        each.label for step in steps_in(rules) if isinstance(step, Choose) for each in step.options
    ]
    known += [each.label for move in game.moves.values() for each in move.second_chances]
    known += [*game.items, *(name for each in game.inventories.values() for name in each.start)]
    for entry in game.playable_entries():
        carried = (v for name, v in entry.fields.items() if fold(name) in inventories)
        known += [
            item for items in carried for item in ([items] if isinstance(items, str) else items)
        ]
    for label in wanted:
        if not any(fold(plain(label)) in fold(plain(each)) for each in known):
            problems.error(label, f"no choice has the option '{label}'", did_you_mean(label, known))
