"""Odds in the terminal."""

from collections.abc import Iterator
from fractions import Fraction

from rulepress.analysis.odds.chances import percent
from rulepress.analysis.odds.reports import Report
from rulepress.app.cli.terminal import styled
from rulepress.words import label, shortened

BAR = 24
_EIGHTHS = " ▏▎▍▌▋▊▉"
_HEADINGS = {
    "effects": "How often each effect comes up, for a new character",
    "unused": "Unused",
    "left out": "Left out",
}


Lines = Iterator[tuple[str, ...]]  # each in parts, since some are styled


def _exact(number: Fraction | float) -> str:
    return str(number) if isinstance(number, Fraction) and number.denominator < 10**9 else ""


def _bars(title: str, rows: list[tuple[str, Fraction, str]]) -> Lines:
    if not rows:
        return
    yield (styled(title, bold=True),)
    names, fractions = (
        max(len(text) for text in column)
        for column in zip(*((n, _exact(p)) for n, p, _ in rows), strict=True)
    )
    for name, p, text in rows:
        whole, part = divmod(max(round(p * BAR * 8), bool(p)), 8)
        bar = f"{'█' * whole}{_EIGHTHS[part]}".rstrip().ljust(BAR + 1 if text else 0)
        yield (
            f"  {name:{names}}  {percent(p):>6}  {_exact(p):>{fractions}}  ",
            styled(bar, "cyan"),
            text,
        )


def _mean(report: Report) -> str:
    if (mean := report["mean"]) is not None:
        return f"{float(mean):.2f}" + (
            f" ({mean})" if _exact(mean) and mean.denominator > 1 else ""
        )
    return (
        f"may never be met ({percent(report['ever'])} of the time it is)"
        if report["ever"]
        else "is never met"
    )


def answer(report: Report) -> Lines:
    rows = [(o["band"], o["p"], shortened(o["text"], 70)) for o in report["outcomes"]]
    if len(rows) > 1 or rows[0][0]:
        yield from _bars(label(report["name"]), rows)
    else:
        yield (f"{label(report['name'])} has no roll.",)
    yield from _bars("Effects", [(label(n), p, "") for n, p in report.get("effects", {}).items()])
    after = [(f"{label(c['stat'])} {c['by']:+}", c["p"], "") for c in report.get("changes", ())]
    after += [(label(name), p, "") for name, p in report.get("conditions", {}).items()]
    after += [(f"Refused: {why}", p, "") for why, p in report.get("refused", {}).items()]
    asked = [(report["formula"], report["chance"], "")] if "chance" in report else []
    yield from _bars("Afterwards", after + ([] if "until" in report else asked))
    if "until" in report:
        lasting = [(str(turn), p, "") for turn, p in enumerate(report["lasting"], 1)]
        yield from _bars(f"The chance of lasting so many rolls without {report['until']}", lasting)
        yield from _bars("When it ends", asked)
        start = "Mean rolls until {}: " if report["mean"] is not None else "The condition {} "
        yield (styled(start.format(report["until"]) + _mean(report), bold=True),)
    if report.get("stuck"):
        yield (f"On the way, a roll can be refused, and then changes nothing: {report['stuck']}",)
    yield from footnotes(report)


def footnotes(report: Report) -> Lines:
    for key, what in (
        ("margin", "These odds are"),
        ("afterwards_margin", "What follows the bands is"),
    ):
        if key in report:
            points = f"{100 * report[key]:.1f}"
            yield (
                f"{what} sampled, to within {points} points, since {report['sampled_because']}.",
            )
    if "assumes" in report:
        stats = ", ".join(f"{name} {value}" for name, value in report["assumes"].items())
        yield (f"For a character with {stats}. Change this with --set, --as or --character.",)
    if "policy" in report:
        yield (f"Choices: {report['policy']}. Change this with --choose.",)
    yield from ((note,) for note in report.get("notes", ()))


def swept(report: Report) -> Lines:
    rows = [row for row in report["sweep"] if "refused" not in row]
    bands = dict.fromkeys(outcome["band"] for row in rows for outcome in row["outcomes"])
    extras = [key for key in ("chance", "mean") if rows and key in rows[0]]
    table = [
        [
            report["setting"],
            *bands,
            *(
                rows[0]["formula"] if key == "chance" else f"rolls until {rows[0]['until']}"
                for key in extras
            ),
        ]
    ]
    signed = any(str(row["value"]).startswith("-") for row in report["sweep"])
    for row in report["sweep"]:
        value = (
            f"{row['value']:+}" if signed and isinstance(row["value"], int) else str(row["value"])
        )
        chances = {outcome["band"]: percent(outcome["p"]) for outcome in row.get("outcomes", ())}
        more = [
            ("refused" if key not in row else _mean(row) if key == "mean" else percent(row[key]))
            for key in extras
        ]
        table.append(
            [
                value,
                *(chances.get(band, "refused" if "refused" in row else "0%") for band in bands),
                *more,
            ]
        )
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for at, cells in enumerate(table):
        line = "  ".join(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
        yield (styled(line, bold=at == 0),)
    yield from footnotes({key: value for row in rows[::-1] for key, value in row.items()})


def review(report: Report) -> Lines:
    heading = ""
    for finding in report["findings"]:
        if heading != (heading := _HEADINGS.get(finding["kind"], "Worth a look")):
            yield (styled(heading, bold=True),)
        subject = "" if finding["kind"] == "unused" else f"{label(finding['subject'])}: "
        yield "  ", subject, finding["text"]
    if not heading:
        yield ("Nothing stands out.",)
