"""Every scene's odds in the game's words, for the appendix and the preview to draw."""

from itertools import product
from typing import NamedTuple

from rulepress.analysis.odds.chances import percent
from rulepress.analysis.odds.sweeps import sweep_of
from rulepress.analysis.progress import in_steps
from rulepress.analysis.scenes.odds import Report, chance_of, scene_odds
from rulepress.analysis.scenes.totals import ENDLESS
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
    bands: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    bars: tuple[Bar, ...] = ()
    note: str = ""  # says so if any of it is sampled, or why there are no odds


def band_words(band: str, say: Phrases) -> str:
    endings = {NOBODY: say("Nobody left"), UNDECIDED: say("Undecided"), ENDLESS: say("Never ends")}
    return endings.get(band) or label(band)


def _figures(scene: Scene, report: Report, say: Phrases) -> dict[str, str]:
    """The rounds, and what it costs the first side on average."""
    members = [each for each in report["members"] if each["side"] == scene.sides[0]]
    figures = {say("Rounds"): "—" if report["mean"] is None else say.number(report["mean"])}
    if len(members) > 1:
        figures[say("Still in")] = say.number(sum(1 - each["out"] for each in members))
    if lost := sum(each["any_item_lost"] for each in members):
        figures[say("Gear lost or broken")] = say.percent(percent(lost / len(members)))
    return figures


def _reports(rules: Rules, scene: Scene, sweeps: dict[str, list[object]]) -> dict[str, Report]:
    """Once one is too large, the chart is a sampled one, and no time is lost on trying the rest."""
    reports, is_exact = {}, True
    for values in in_steps([*product(*sweeps.values())], f"Working out {label(scene.name)}"):
        changed = tweaked(rules, dict(zip(sweeps, values, strict=True)), scene.name)
        report = scene_odds(changed, scene.name, plays=PLAYS, may_be_exact=is_exact)
        reports[", ".join(map(str, values))], is_exact = report, report["exact"]
    return reports


def summary(rules: Rules, scene: Scene) -> Summary:
    say = rules.game.say
    sweeps = dict(sweep_of(rules, scene.name, each) for each in scene.sweeps)
    empty = Summary(label(scene.name), scene.text, ", ".join(sweeps).replace(".", say.colon))
    try:
        reports = _reports(rules, scene, sweeps)
    except Mistake:
        return empty._replace(note=say("It cannot be played to an end."))
    figures = {name: _figures(scene, report, say) for name, report in reports.items()}
    bands = dict.fromkeys(each["band"] for one in reports.values() for each in one["outcomes"])
    columns = dict.fromkeys(column for row in figures.values() for column in row)
    bars = tuple(
        Bar(
            name,
            tuple(float(chance_of(report, band)) for band in bands),
            tuple(figures[name].get(column, "0%") for column in columns),
        )
        for name, report in reports.items()
    )
    is_exact = all(report["exact"] for report in reports.values())
    return empty._replace(
        bands=tuple(band_words(band, say) for band in bands),
        columns=tuple(columns),
        bars=bars,
        note="" if is_exact else say("Sampled, to within a point."),
    )
