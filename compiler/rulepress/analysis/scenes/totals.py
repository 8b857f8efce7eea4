"""All that is told of a scene, each as a sum over its endings and their weights."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rulepress.analysis.scenes.stage import Stage
from rulepress.runtime.sheet import Sheet

ENDLESS = "endless"
# Under ("band", band), ("rounds",), ("refused", why), ("left", side, how many),
# and for each member (kind of cost, member, name).
Totals = Counter[tuple[Any, ...]]


class Ending(NamedTuple):
    band: str
    out: int
    cast: tuple[int, ...]


def _costs(before: Sheet, after: Sheet) -> Iterator[tuple[str, str, int]]:
    for key, stat in before.STATS.items():
        if stat.kind == "number":
            yield "stat", stat.name, getattr(after, key) - getattr(before, key)
        elif stat.kind == "flag" and getattr(after, key) and not getattr(before, key):
            yield "condition", stat.name, 1
    for name in _conditions(after) - _conditions(before):
        yield "condition", name, 1
    if lost := _working(before) - _working(after):
        yield "any lost", "", 1
        yield from (("lost", name, 1) for name in lost)
    kept = {item.name for item in after.carried()}
    yield from (("marks", item.name, item.marked) for item in after.carried())
    yield from (
        ("marks", item.name, -item.marked) for item in before.carried() if item.name in kept
    )


def _conditions(who: Sheet) -> set[str]:
    return {who.CONDITIONS[case] for case in who.conditions}


def _working(who: Sheet) -> Counter[str]:
    return Counter(item.name for item in who.carried() if not item.broken)


def totals_of(stage: Stage, endings: Mapping[Ending, int]) -> Totals:
    totals: Totals = Counter()
    outs: Counter[tuple[str, int]] = Counter()
    fates = [dict[int, int]() for _ in stage.members]  # for each member, who they end up as
    for (band, out, cast), weight in endings.items():
        outs[band, out] += weight
        for fate, number in zip(fates, cast, strict=False):
            fate[number] = fate.get(number, 0) + weight
    for (band, out), weight in outs.items():
        totals["band", band] += weight
        members = zip(stage.members, stage.out_flags(out), strict=True)
        left = [member.side for member, is_out in members if not is_out]
        for side in stage.scene.sides:
            totals["left", side, left.count(side)] += weight
    for at, fate in enumerate(fates):
        for number, weight in fate.items():
            if stage.outs[at][number]:
                totals["out", at, ""] += weight
            for kind, name, amount in _costs(stage.people[stage.cast[at]], stage.people[number]):
                totals[kind, at, name] += weight * amount
    return totals
