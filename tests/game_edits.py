"""Random edits to a game that is held as plain data."""

import copy
import re

NONSENSE = [
    *("", " ", "-", "0", "-1", "999999999999", "1.5", "yes", "d0", "d6", "2d6!", "d6!!", "101d6"),
    *("1 +* 2", "1 / 0", "1 // 0", "1 % 0", "hp / 2", "(", "[]", "[1, d4]", "hp.hp", "foe"),
    *("foe.foe", "hand", "hand + 1", "pool", "N", "result", "stance", "weapon", "blast"),
    *("'words'", "é宝", "1-"),
    *("3-1", "otherwise", "all", "deck", "cards", "weights", "[[omens]]", "${hp}", "${x.y}", "&"),
    *("Choose 2", "Suffer N", "Stumble", "strike", "winded", "highest()", "sum(hand.damage)"),
    *(None, True, 7, [], {}, [[]], [{}], ["a", "a"], {"a": "b"}, {"text": []}, {"roll": "d6"}),
]
KEYS = [
    *("roll", "count", "keep", "separate", "successes", "pick", "min", "max", "formula", "options"),
    *("table", "times", "again", "weight", "once", "kind", "do", "cost", "use", "reroll", "raise"),
    *("add", "with", "into", "by", "rows", "columns", "was", "start", "slots", "when", "where"),
    *("rolled_by", "modifier", "after", "choices", "bands", "ask", "steps", "only_on", "allows"),
]


def places(part):
    """Each list or mapping within, with each of its keys."""
    if not isinstance(part, dict | list):
        return
    for key in part if isinstance(part, dict) else range(len(part)):
        yield part, key
        yield from places(part[key])


def _reorder(part, chance):
    entries = list(part.items() if isinstance(part, dict) else part)
    chance.shuffle(entries)
    part.clear()
    (part.update if isinstance(part, dict) else part.extend)(entries)


def _nudged(value, chance):
    """With one of its numbers, signs or words changed."""
    swaps = {"yes": "no", "no": "yes", "+": "-", "highest": "lowest", "hp": "luck", "<": ">"}
    found = list(re.finditer(r"\d+|\b(?:yes|no|highest|hp)\b|[+<]", str(value)))
    if not found:
        return f"{value} indeed"
    match = chance.choice(found)
    new = swaps.get(match[0]) or str(int(match[0]) + 1)
    return f"{str(value)[: match.start()]}{new}{str(value)[match.end() :]}"


def edited(game, other, chance):
    """One edit that a designer might make, perhaps borrowed from another game. It may not check."""
    game = copy.deepcopy(game)
    part, key = chance.choice(list(places(game)))
    borrowed = [there for there, its in places(other) if its == key and isinstance(there, dict)]
    way = chance.choice(["remove", "change", "change", "borrow", "add"])
    if way == "remove":
        del part[key]
    elif way == "borrow" and borrowed:
        part[key] = chance.choice(borrowed)[key]
    elif way == "add" and borrowed:
        part.update(chance.choice(borrowed) | part)
    elif isinstance(part[key], dict | list):
        _reorder(part[key], chance)
    else:
        part[key] = _nudged(part[key], chance)
    return game


def damaged(game, chance):
    """With something put where it does not belong."""
    game = copy.deepcopy(game)
    every = list(places(game))
    (part, key), (there, its) = chance.choice(every), chance.choice(every)
    stray = copy.deepcopy(chance.choice([there[its], chance.choice(NONSENSE)]))
    way = chance.choice(["remove", "replace", "replace", "add", "rename"])
    if way == "remove":
        del part[key]
    elif way == "replace" or isinstance(part, list):
        part[key] = stray
    elif way == "add":
        part[chance.choice(KEYS)] = stray
    else:
        part[str(chance.choice([its, chance.choice(NONSENSE)]))] = part.pop(key)
    return game
