"""rules.json: the linked game, for programs in other languages."""

import json
from collections.abc import Mapping
from typing import Any

from rulepress.language.model import Band, Game, Row
from rulepress.language.notation.ranges import ENDLESS, Range

FORMAT = 1
_ONLY_PRINTED = ("theme", "printing", "say")


def _plain(thing: Any) -> Any:
    if isinstance(thing, Range):
        low, high = (None if abs(end) == ENDLESS else end for end in thing)
        return {"min": low, "max": high}
    if isinstance(thing, Mapping):
        return {key: _plain(value) for key, value in thing.items()}
    if not isinstance(thing, tuple | list):
        return thing
    record: Any = thing
    if not hasattr(record, "_fields"):
        return [_plain(each) for each in thing]
    fields = {
        name: _plain(value)
        for name, value in record._asdict().items()
        if value != record._field_defaults.get(name, ...)
    }
    if isinstance(thing, Row):
        fields["text"] = thing.text
    elif isinstance(thing, Band):
        fields["band"] = thing.label
    return fields


def rules_json(game: Game) -> str:
    fields = {name: value for name, value in game._asdict().items() if name not in _ONLY_PRINTED}
    tiers = {tier.name: tier.values for tier in game.tiers}
    data = {"format": FORMAT, **_plain(fields), "tiers": tiers}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n"
