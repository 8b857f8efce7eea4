"""Trying another number for an entry, a tier, an option or an item: Weasel.hp=7."""

import re
from collections.abc import Iterator
from typing import Any

from rulepress.language.link.names import Names
from rulepress.language.read.nodes import Mapping, Sequence, Text, one_or_many, placed
from rulepress.problems import Mistake, did_you_mean
from rulepress.words import fold

MOST_SWEPT = 50
COUNT = "count"  # Weasel.count is how many a scene has
_COUNTED = re.compile(
    r"(?s)(?:(?P<before>[0-9]{1,6}) ?[x×]? )?(?P<name>.*?)(?: [x×] ?(?P<after>[0-9]{1,6}))?"
)


def swept_values(sweep: str) -> tuple[str, list[object]]:
    """The setting, and its values if they are given: level=1..5, or tier=Basic,Expert."""
    setting, _, given = (part.strip() for part in sweep.partition("="))
    values: list[object] = [value.strip() for value in given.split(",")] if given else []
    if span := re.fullmatch(r"([+-]?\d{1,9}) ?\.\. ?([+-]?\d{1,9})", given):
        values = list(range(int(span[1]), int(span[2]) + 1)[: MOST_SWEPT + 1])
    if given and not 0 < len(values) <= MOST_SWEPT:
        raise Mistake(f"a sweep takes 1 to {MOST_SWEPT} values", f"write it like {setting}=1..5")
    return setting, values


def counted_entry(typed: str, known: dict[str, str]) -> tuple[int, str | None]:
    """'2 Weasel', '2 Weasels' or 'Weasel x2'. `known` has entries under their folded names."""
    match = _COUNTED.fullmatch(typed.strip())
    if not match or fold(typed) in known:
        return 1, known.get(fold(typed))
    name, number = fold(match["name"]), int(match["before"] or match["after"] or 1)
    return number, known.get(name) or known.get(name.removesuffix("s"))


def _owners(game: Mapping) -> Iterator[tuple[str, dict[str, Any]]]:
    """What each kind of owner is, and those that there are of it."""
    for collection in game.get("collections", {}).values():
        yield "character" if "as" in collection else "entry", collection["entries"]
    yield "option", game.get("tiers", {})
    for stat in game.get("character", {}).values():
        if isinstance(stat, Mapping) and isinstance(stat.get("options"), Mapping):
            yield "option", stat["options"]
    yield "item", game.get("items", {})


def _key(name: str, among: Any) -> str | None:
    return next((key for key in among if fold(key) == fold(name)), None)


def _changeable(
    game: Mapping, kind: str, parts: dict[str, Any], scene: str
) -> dict[str, tuple[str, ...]]:
    """Each field of an owner that can be tried, with the keys down to it."""
    ways: dict[str, tuple[str, ...]] = {}
    if kind == "item":
        ways = {"uses": ("uses",), "size": ("size",)}
        return ways | {key: ("values", key) for key in parts.get("values", ())}
    if kind != "character":
        return {key: (key,) for key in parts if key not in ("text", "values")}
    if scene:
        ways[COUNT] = ()
    sections = ("character", "inventory", "conditions")
    settable = [key for each in sections for key in game.get(each, ())]
    if "tiers" in game:
        settable.append("tier")
    return ways | {key: (_key(key, parts) or key,) for key in settable}


def _find(game: Mapping, path: str, scene: str) -> tuple[dict[str, Any], str, tuple[str, ...]]:
    """The owners that hold it, its owner's name, and the keys down to it. None are for a count."""
    if scene and (situation := _key(path, game.get("situation", ()))):
        own = game["scenes"][scene].get("situation", ())
        key = _key(scene, game["scenes"]) or scene
        return game["scenes"], key, ("situation", _key(path, own) or situation)
    typed, _, field = path.rpartition(".")
    named = [(kind, each, name) for kind, each in _owners(game) if (name := _key(typed, each))]
    known: list[str] = []
    for kind, owners, name in named:
        parts = owners[name] if isinstance(owners[name], Mapping) else {}
        ways = _changeable(game, kind, parts, scene)
        if found := _key(field, list(ways)[::-1]):
            return owners, name, ways[found]
        known += ways
    if named:
        raise Mistake(f"'{typed}' has no '{field}' to change", did_you_mean(field, known))
    every = (name for _, owners in _owners(game) for name in owners)
    hint = did_you_mean(typed, every) if typed else "name an entry, tier or item first: Weasel.hp"
    raise Mistake(f"there is no entry, tier or item called '{typed or path}'", hint)


def check_sweep(sweep: str, scene: str, names: Names) -> None:
    try:
        _find(names.game, swept_values(sweep)[0], scene)
    except Mistake as mistake:
        names.problems.mistake(sweep, mistake)


def tweak(game: Mapping, path: str, value: object, scene: str = "") -> None:
    """Changes the game's YAML, as it was read, before it is linked."""
    owners, name, keys = _find(game, path, scene)
    if not keys:
        _recount(game["scenes"][scene]["sides"], name, str(value))
        return
    holder, key = owners, name
    for inner in keys:  # copied on the way down, since an alias may share it with another
        holder[key] = copy = Mapping(holder[key] if isinstance(holder.get(key), dict) else {})
        copy.place = name.place if isinstance(name, Text) else game.place
        holder, key = copy, placed(inner, name)
    holder[key] = placed(str(value), name)


def _recount(sides: Mapping, entry: str, number: str) -> None:
    for side, members in sides.items():
        listed = Sequence(one_or_many(members))
        for at, member in enumerate(listed):
            _, named = counted_entry(member, {fold(entry): entry})
            if named:
                listed[at], listed.place = placed(f"{number} {entry}", member), member.place
                sides[side] = listed
                return
    raise Mistake(f"'{entry}' is not in this scene", "name one of its members")
