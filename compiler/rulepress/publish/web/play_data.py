"""What the play screen shows of a game, as data. scripts/game.js describes its shape."""

from collections.abc import Callable
from typing import Any

from rulepress.engine.generate.character import is_rolled
from rulepress.engine.generate.names import variable
from rulepress.engine.rules import Rules
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Game, Inventory, Move, Phrases, Stat, Table
from rulepress.words import fold, label

Data = dict[str, Any]


def play_data(rules: Rules, anchor_of: Callable[[str], str]) -> Data:
    """`anchor_of` says where the page's book gives a thing, if it does."""
    game = rules.game
    named = (*game.moves, *game.every_table(), *game.effects, *game.conditions)
    return {
        "name": game.name,
        "was": game.was,
        "version": game.version,
        "stats": [_field(stat, game.say) for stat in game.stats.values() if stat.draw != "hidden"],
        "situation": [_field(stat, game.say) for stat in game.situation.values()],
        "inventories": [_inventory(each, game) for each in game.inventories.values()],
        "gear": _gear(game),
        "conditions": [_condition(name, game) for name in game.conditions],
        "readyMade": [
            {"title": label(name), "names": list(each.entries)}
            for name, each in game.collections.items()
            if each.playable
        ],
        "isRolled": is_rolled(game),
        "rollables": [
            *(_move(move, game.say) for move in game.moves.values()),
            *(_table(table, rules) for table in game.every_table().values()),
        ],
        "anchors": [[name, anchor] for name in named if (anchor := anchor_of(name))],
        "rulings": [[plain(each.question), plain(each.answer)] for each in game.rulings],
    }


def _field(stat: Stat, say: Phrases) -> Data:
    return {
        "key": variable(stat.name),
        "title": stat.title,
        "text": plain(stat.text),
        "kind": stat.kind.value,
        "draw": stat.draw,
        "options": [[option.name, label(option.name)] for option in stat.options],
        "isWorkedOut": bool(stat.formula),
        "start": _start(stat, say),
    }


def _start(stat: Stat, say: Phrases) -> str:
    """What an empty field shows."""
    if stat.rolled:
        return say.typed(stat.rolled)
    if stat.options or not stat.start:
        return stat.start.replace("_", " ")
    return stat.start.value.said(say)


def _move(move: Move, say: Phrases) -> Data:
    return {
        "key": move.name,
        "title": label(move.name),
        "isMove": True,
        "group": label(move.group),
        "text": plain(move.text),
        "asks": [_field(ask, say) for ask in move.asks],
        "needsCharacter": True,
    }


def _table(table: Table, rules: Rules) -> Data:
    say = rules.game.say

    def ask(key: str, title: str, kind: str) -> Data:
        return {"key": key, "title": title, "kind": kind, "options": []}

    asks = [] if table.is_deck else [ask("modifier", say("Modifier"), "number")]
    if any(row.leads_to for row in table.rows):
        asks.append(ask("whole", say("Every row of the table that it leads to"), "flag"))
    return {
        "key": table.key,
        "title": label(table.name),
        "isInner": table.key not in rules.game.tables,
        "die": say.dice(table.roll),
        "text": plain(table.text),
        "asks": asks,
        "needsCharacter": table.key in rules.acting_tables,
    }


def _inventory(inventory: Inventory, game: Game) -> Data:
    text = plain(inventory.text) or label(game.say.all_of(inventory.slot_names))
    return {"key": variable(inventory.name), "title": label(inventory.name), "text": text}


def _condition(name: str, game: Game) -> Data:
    places = [(f"{name} {plain(place)}", plain(place)) for place in game.places(name)]
    return {
        "name": name,
        "title": label(name),
        "text": plain(game.conditions[name].text),
        "follows": bool(game.conditions[name].when),
        "places": list(dict(places).items()),
    }


def _gear(game: Game) -> list[str]:
    """The game's items, and whatever a new character has."""
    names = [*game.items, *(name for each in game.inventories.values() for name in each.start)]
    first_spelling = {fold(name): name for name in reversed(names)}
    return sorted(first_spelling.values(), key=game.say.in_order)
