"""The things of a game that can be printed, shown in a chapter and referred to."""

from rulepress.language.model.game import Game
from rulepress.words import fold


def showable(game: Game) -> dict[str, tuple[str, str]]:
    """Everything that a chapter can show: its kind and name, under its folded name."""
    groups = {
        "tiers": game.tiers,
        "effects": [effect for effect in game.effects.values() if effect.text],
        "conditions": game.conditions,
        "inventory": game.inventories,
        "items": game.items,
    }
    things = [(name, name) for name, entries in groups.items() if entries]
    for kind, named in (("move", game.moves), ("list", game.lists), ("table", game.tables)):
        things += [(kind, name) for name in named]
    return {fold(name): (kind, name) for kind, name in things}
