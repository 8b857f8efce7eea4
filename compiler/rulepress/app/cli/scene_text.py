"""A scene's odds in the terminal."""

from rulepress.analysis.odds.chances import percent
from rulepress.analysis.scenes.odds import Report
from rulepress.app.cli.odds_text import Lines, bars, footnotes, mean_words
from rulepress.app.cli.terminal import styled
from rulepress.words import label


def _costs(member: Report) -> str:
    parts = [f"{stat} {float(by):+.2f}" for stat, by in member["stats"].items()]
    parts += [f"{name} {percent(p)}" for name, p in member["conditions"].items()]
    parts += [f"{item} marked {float(n):.2f}" for item, n in member["uses_marked"].items()]
    parts += [f"{item} lost or broken {percent(p)}" for item, p in member["items_lost"].items()]
    return ", ".join(parts)


def answer(report: Report) -> Lines:
    yield from bars(
        label(report["name"]), [(each["band"], each["p"], "") for each in report["outcomes"]]
    )
    if report["mean"] is None:
        yield (styled("It may never end, so it has no mean number of rounds.", bold=True),)
    else:
        yield (styled(f"Mean rounds: {mean_words(report['mean'])}", bold=True),)
    members = report["members"]
    yield from bars(
        "The chance of going out", [(each["name"], each["out"], "") for each in members]
    )
    for side, chances in report["left"].items():
        rows = [(str(number), p, "") for number, p in enumerate(chances)]
        if len(rows) > 2:  # a side of one says nothing new
            yield from bars(f"How many of {side} are left", rows[::-1])
    if costs := {each["name"]: words for each in members if (words := _costs(each))}:
        yield (styled("What it costs, on average", bold=True),)
        yield from ((f"  {name}: {words}",) for name, words in costs.items())
    for why, turns in report["refused"].items():
        yield (f"Turns lost, {float(turns):.2f} on average: {why}",)
    if "aim" in report:
        yield (styled(report["aim"]["text"], "green" if report["aim"]["met"] else "yellow"),)
    yield from footnotes(report)
