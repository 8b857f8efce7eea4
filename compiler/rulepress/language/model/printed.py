"""The things of a game that can be printed, shown in a chapter and referred to."""

from collections import Counter

from rulepress.language.model.character import Stat
from rulepress.language.model.game import Game
from rulepress.language.model.values import Kind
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
    rolls = Counter(move.roll for move in game.moves.values() if move.roll)
    things += [
        ("roll", name) for name, uses in rolls.items() if uses > 1 and fold(name) not in taken
    ]
    things += [(f"entry of {entry.collection}", entry.name) for entry in game.every_entry()]
    things += [("options", name) for name in option_stats(game)]
    if printed_stats(game):
        things.append(("stats", _free("stats", game)))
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


def printed_stats(game: Game) -> list[Stat]:
    """Those that a player keeps. Tiers have a table of their own, and a name needs no telling."""
    return [
        stat
        for stat in game.stats.values()
        if stat.draw != "hidden"
        and stat.name != "tier"
        and stat.kind is not Kind.ITEMS
        and (stat.kind is not Kind.TEXT or stat.options or stat.table or stat.text)
    ]


def option_stats(game: Game) -> dict[str, Stat]:
    """The stats whose options are more than names, each under the name that shows it."""
    return {
        _free(stat.name, game): stat
        for stat in printed_stats(game)
        if any(each.values or each.text or each.is_playbook for each in stat.options)
    }


def _free(name: str, game: Game) -> str:
    """What a designer has named keeps its name."""
    entries = (entry.name for entry in game.every_entry())
    taken = (*_named(game), *game.terms, *entries, *(chapter.title for chapter in game.chapters))
    return f"character {name}" if fold(name) in map(fold, taken) else name


def _named(game: Game) -> dict[str, str]:
    """What the designer has named, each with its kind."""
    sections = {
        "collection": game.collections,
        "move": game.moves,
        "list": game.lists,
        "table": game.tables,
    }
    return {name: kind for kind, named in sections.items() for name in named}
