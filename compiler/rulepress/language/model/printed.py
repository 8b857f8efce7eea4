"""The things of a game that can be printed, shown in a chapter and referred to."""

from collections import Counter

from rulepress.language.model.game import Game
from rulepress.words import fold


def showable(game: Game) -> dict[str, tuple[str, str]]:
    """Everything that a chapter can show: its kind and name, under its folded name.

    Where two things share a name, it means the later one here.
    """
    chapters = {fold(chapter.title) for chapter in game.chapters}
    items = game.items if "items" not in map(fold, _named(game)) else ()
    things = [("entry of items", name) for name in items if fold(name) not in chapters]
    sizes = Counter(move.group for move in game.moves.values() if move.group)
    taken = chapters | {*map(fold, game.terms)}
    things += [
        ("group", name) for name, size in sizes.items() if size > 1 and fold(name) not in taken
    ]
    things += [(f"entry of {entry.collection}", entry.name) for entry in game.every_entry()]
    groups = {
        "tiers": game.tiers,
        "effects": [effect for effect in game.effects.values() if effect.text],
        "conditions": game.conditions,
        "inventory": game.inventories,
        "items": game.items,
    }
    things += [(name, name) for name, entries in groups.items() if entries]
    things += [(kind, name) for name, kind in _named(game).items()]
    return {fold(name): (kind, name) for kind, name in things}


def _named(game: Game) -> dict[str, str]:
    """What the designer has named, each with its kind."""
    sections = {
        "collection": game.collections,
        "move": game.moves,
        "list": game.lists,
        "table": game.tables,
    }
    return {name: kind for kind, named in sections.items() for name in named}
