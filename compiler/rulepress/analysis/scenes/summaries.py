"""Every scene's odds in the game's words, for the appendix and the preview to draw."""

from itertools import product
from typing import NamedTuple

from rulepress.analysis.odds.chances import percent
from rulepress.analysis.odds.sweeps import sweep_of
from rulepress.analysis.scenes.odds import Report, scene_odds
from rulepress.analysis.scenes.stage import ENDLESS
from rulepress.engine.compiling import tweaked
from rulepress.engine.rules import Rules
from rulepress.language.model import Phrases
from rulepress.language.model.scenes import Scene
from rulepress.problems import Mistake
from rulepress.runtime.scenes import NOBODY, UNDECIDED
from rulepress.words import label

PLAYS = 10_000  # a chart shows no finer than a point


class Bar(NamedTuple):
    label: str  # the swept values, if there are any
    shares: tuple[float, ...]  # for each band
    figures: tuple[str, ...]  # under each of the summary's columns


class Summary(NamedTuple):
    title: str
    text: str
    axis: str  # what is swept
    bands: tuple[str, ...]
    columns: tuple[str, ...]
    bars: tuple[Bar, ...]
    note: str  # says so if any of it is sampled, or why there are no odds


def band_words(band: str, say: Phrases) -> str:
    endings = {NOBODY: say("Nobody left"), UNDECIDED: say("Undecided"), ENDLESS: say("Never ends")}
    return endings.get(band) or label(band)


def _figures(scene: Scene, report: Report, say: Phrases) -> dict[str, str]:
    """The rounds, and what it costs the first side on average."""
    members = [each for each in report["members"] if each["side"] == scene.sides[0]]
    figures = {say("Rounds"): "—" if report["mean"] is None else say.number(report["mean"])}
    if members[1:]:
        figures[say("Still in")] = say.number(sum(1 - each["out"] for each in members))
    if lost := sum(each["any_item_lost"] for each in members):
        figures[say("Gear lost or broken")] = say.percent(percent(lost / len(members)))
    return figures


def summary(rules: Rules, scene: Scene) -> Summary:
    say = rules.game.say
    sweeps = dict(sweep_of(rules, scene.name, each) for each in scene.sweeps)
    empty = Summary(
        label(scene.name), scene.text, ", ".join(sweeps).replace(".", say.colon), (), (), (), ""
    )
    reports = {}
    for values in product(*sweeps.values()):
        changed = tweaked(rules, dict(zip(sweeps, values, strict=True)), scene.name)
        try:
            reports[", ".join(map(str, values))] = scene_odds(changed, scene.name, plays=PLAYS)
        except Mistake:
            return empty._replace(note=say("It cannot be played to an end."))
    chances = [
        {each["band"]: float(each["p"]) for each in report["outcomes"]}
        for report in reports.values()
    ]
    figures = [_figures(scene, report, say) for report in reports.values()]
    bands, columns = (
        tuple(dict.fromkeys(key for row in rows for key in row)) for rows in (chances, figures)
    )
    bars = tuple(
        Bar(
            name,
            tuple(p.get(band, 0) for band in bands),
            tuple(row.get(key, "0%") for key in columns),
        )
        for name, p, row in zip(reports, chances, figures, strict=True)
    )
    is_sampled = not all(report["exact"] for report in reports.values())
    note = say("Sampled, to within a point.") if is_sampled else ""
    return empty._replace(
        bands=tuple(band_words(band, say) for band in bands), columns=columns, bars=bars, note=note
    )
