"""The odds of a scene, as plain data. Exact chances are fractions; sampled ones are decimals."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from rulepress.analysis.odds.chances import percent
from rulepress.analysis.odds.runs import SAMPLES, margin
from rulepress.analysis.odds.ways import TooLarge
from rulepress.analysis.scenes.exact import exactly
from rulepress.analysis.scenes.sampled import sampled
from rulepress.analysis.scenes.stage import Stage, preferring
from rulepress.analysis.scenes.totals import ENDLESS, Totals
from rulepress.analysis.scenes.turns import Turns
from rulepress.engine.generate.module import Module
from rulepress.engine.rules import Rules
from rulepress.problems import Mistake
from rulepress.runtime.scenes import NOBODY, UNDECIDED

Report = dict[str, Any]
_COSTS = {"stat": "stats", "condition": "conditions", "lost": "items_lost", "marks": "uses_marked"}


def _exact_odds(stage: Stage) -> Report:
    totals, whole = exactly(stage)
    return _report(stage, totals, lambda part: Fraction(part, whole)) | {"exact": True}


def sampled_odds(turns: Turns, plays: int, generated: Module | None = None) -> Report:
    report = _report(turns.stage, sampled(turns, plays, generated), lambda n: round(n / plays, 6))
    return report | {"exact": False, "margin": margin(plays)}


def scene_odds(
    rules: Rules,
    name: str,
    prefers: Sequence[str] = (),
    plays: int = SAMPLES,
    may_be_exact: bool = True,
) -> Report:
    with rules.playing():
        stage = Stage(rules, preferring(rules, name, prefers))
        try:
            if not may_be_exact:
                raise TooLarge("others like it were too large")
            report = _exact_odds(stage)
        except TooLarge as refusal:
            report = sampled_odds(Turns(stage), plays, rules.generated)
            report["sampled_because"] = refusal.cause
    if chance_of(report, ENDLESS) == 1:
        hint = "look at 'each_turn' and 'out', or give it 'rounds'"
        refusals = "".join(f" {why}" for why in report["refused"])
        raise Mistake(
            f"'{name}' cannot end: no side is ever left alone.{refusals}".rstrip("."), hint
        )
    return report


def chance_of(report: Report, band: str) -> Any:
    return next((each["p"] for each in report["outcomes"] if each["band"] == band), 0)


def about(report: Report, band: str) -> str:
    """A chance in print. A sampled one is marked as such."""
    return f"{'' if report['exact'] else '~'}{percent(chance_of(report, band))}"


def _report(stage: Stage, totals: Totals, share: Callable[[int], Fraction | float]) -> Report:
    scene = stage.scene
    bands = [*scene.sides, *(band for band in (NOBODY, UNDECIDED, ENDLESS) if totals["band", band])]
    members: list[Report] = [
        {
            "name": member.name,
            "side": member.side,
            "out": share(totals["out", at, ""]),
            "any_item_lost": share(totals["any lost", at, ""]),
            **{key: {} for key in _COSTS.values()},
        }
        for at, member in enumerate(stage.members)
    ]
    for key in sorted(key for key, total in totals.items() if key[0] in _COSTS and total):
        kind, at, name = key
        members[at][_COSTS[kind]][name] = share(totals[key])
    refused = ((key, total) for key, total in totals.items() if key[0] == "refused")
    sizes = {side: sum(member.side == side for member in stage.members) for side in scene.sides}
    return {
        "name": scene.name,
        "outcomes": [{"band": band, "p": share(totals["band", band])} for band in bands],
        "mean": None if totals["band", ENDLESS] else share(totals["rounds",]),
        "members": members,
        "left": {
            side: [share(totals["left", side, n]) for n in range(size + 1)]
            for side, size in sizes.items()
        },
        "refused": {key[1]: share(total) for key, total in sorted(refused)},
    }
