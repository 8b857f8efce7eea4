"""Making characters, changing them by hand, and what their sheet shows."""

import rules
from rules import Character


def opened(saved, notes=None):
    return Character.from_json(saved, ([] if notes is None else notes).append)


def shown(who):
    """The character as it is saved, and as it is drawn."""
    stats = {key: _stat(who, key, setting) for key, setting in who.STATS.items()}
    for key, (name, kind) in rules._WORKED_OUT.items():
        stats[key] = _stat(who, key, rules.Setting(name, kind))
    following = [name for name, key in rules._FOLLOWING.items() if _worked_out(getattr, who, key)]
    inventories = {
        key: {
            "room": _limit(_worked_out(who._slots, key)),
            "taken": who._taken(key),
            "items": [[item.name, item.uses, item.marked] for item in getattr(who, key)],
        }
        for key in who.INVENTORIES
    }
    sheet = {
        "stats": stats,
        "conditions": [*who.conditions, *following],
        "inventories": inventories,
    }
    return {"saved": who.to_json(), "sheet": sheet}


def _worked_out(formula, *given):
    """A formula that fails for this character leaves a blank, and the rest of the sheet stands."""
    try:
        return formula(*given)
    except (rules.RuleError, ZeroDivisionError):
        return None


def _limit(number):
    return number if number is not None and abs(number) < rules.LARGEST else None


def _bounds(who, key):
    formulas = rules._LOWEST.get(key), rules._HIGHEST.get(key)
    return [formula and _worked_out(formula, who) for formula in formulas]


def _stat(who, key, setting):
    value, (low, high) = _worked_out(getattr, who, key), _bounds(who, key)
    if value is None or isinstance(value, tuple):  # a list of items, which the inventories show
        return None
    return {"value": value, "words": setting.show(value), "low": low, "high": high}


def reopen(saved):
    notes = []
    return {**shown(opened(saved, notes)), "notes": notes}


def make(entry="", seed=None, stats=None):
    """A ready-made character, or a new one. With no seed, what is rolled comes out middling."""
    if entry:
        return shown(Character.from_entry(entry))
    dice = rules._USUAL_DICE() if seed is None else rules.Dice(seed)
    return shown(Character(**(stats or {}), dice=dice))


def edit(saved, change, **given):
    who = opened(saved)
    before = {key: _bounds(who, key) for key in who.STATS}
    full = [key for key in rules._STARTS_FULL if getattr(who, key) == before[key][1]]
    CHANGES[change](who, **given)
    # A new level brings its hearts with it, and a lost one takes them away.
    for key, was in before.items():
        if (bounds := _bounds(who, key)) != was:
            _keep_within(who, key, bounds[1] if key in full else getattr(who, key))
    return shown(who)


def _keep_within(who, key, value):
    low, high = _bounds(who, key)
    if value is not None:
        value = value if high is None else min(value, high)
        setattr(who, key, value if low is None else max(value, low))


def _set(who, key, value):
    _keep_within(who, key, who.STATS[key].read(value))


def _toggle(who, case):
    others = tuple(each for each in who.conditions if each != case)
    who.conditions = others if case in who.conditions else (*others, case)


def _gain(who, key, name):
    who.stow(name, key)


def _item(who, key, at, name):
    """The item that was tapped, unless an earlier tap has already moved it."""
    return [item for item in getattr(who, key)[at : at + 1] if item.name == name]


def _mark(who, key, at, name, marked):
    for item in _item(who, key, at, name):
        who._swap(item, item._replace(marked=max(0, min(item.uses, int(marked)))))


def _put(who, key, at, name, into):
    """Into another inventory, or with none, away."""
    for item in _item(who, key, at, name):
        who._swap(item)
        if into:
            who.stow(item, into)


CHANGES = {"set": _set, "toggle": _toggle, "gain": _gain, "mark": _mark, "put": _put}
