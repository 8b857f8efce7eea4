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


def bars(title: str, rows: list[tuple[str, Fraction, str]]) -> Lines:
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


def mean_words(mean: Fraction | float) -> str:
    return f"{float(mean):.2f}" + (f" ({mean})" if "/" in _exact(mean) else "")


def _mean(report: Report) -> str:
    if (mean := report["mean"]) is not None:
        return mean_words(mean)
    return (
        f"may never be met ({percent(report['ever'])} of the time it is)"
        if report["ever"]
        else "is never met"
    )


def answer(report: Report) -> Lines:
    rows = [(o["band"], o["p"], shortened(o["text"], 70)) for o in report["outcomes"]]
    if len(rows) > 1 or rows[0][0]:
        yield from bars(label(report["name"]), rows)
    elif "chance" not in report and not report.get("changes"):
        yield (f"{label(report['name'])} has no bands.",)
    yield from bars(
        "Effects", [(label(n), p, "") for n, p in report.get("effects_told", {}).items()]
    )
    after = [(f"{label(c['stat'])} {c['by']:+}", c["p"], "") for c in report.get("changes", ())]
    after += [(label(name), p, "") for name, p in report.get("conditions", {}).items()]
    after += [(f"Refused: {why}", p, "") for why, p in report.get("refused", {}).items()]
    asked = [(report["formula"], report["chance"], "")] if "chance" in report else []
    yield from bars("Afterwards", after + ([] if "until" in report else asked))
    if "until" in report:
        lasting = [(str(turn), p, "") for turn, p in enumerate(report["lasting"], 1)]
        yield from bars(f"The chance of lasting so many rolls without {report['until']}", lasting)
        yield from bars("When it ends", asked)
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
        if key in report and (key == "margin" or "margin" not in report):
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


def _as_table(rows: list[list[str]]) -> Lines:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for at, cells in enumerate(rows):
        line = "  ".join(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
        yield (styled(line, bold=at == 0),)


def _figures(row: Report) -> dict[str, str]:
    """What a sweep shows of one answer, under its headings."""
    about = "" if row.get("exact", True) else "~"
    figures = {
        each["band"]: about + percent(each["p"]) for each in row.get("outcomes", ()) if each["band"]
    }
    if "chance" in row:
        figures[row["formula"]] = about + percent(row["chance"])
    if "until" in row:
        figures[f"rolls until {row['until']}"] = about + _mean(row)
    if "members" in row:
        figures["rounds"] = "—" if row["mean"] is None else f"{about}{float(row['mean']):.2f}"
    return figures


def swept(report: Report) -> Lines:
    rows, setting = report["sweep"], report["setting"]
    figures = [_figures(row) for row in rows]
    headings = list(dict.fromkeys(heading for each in figures for heading in each))

    def cell(at: int, heading: str) -> str:
        return figures[at].get(heading, "refused" if "refused" in rows[at] else "0%")

    if isinstance(setting, str):
        is_signed = any(str(row["value"]).startswith("-") for row in rows)
        values = [
            f"{v:+}" if is_signed and isinstance(v, int) else str(v)
            for v in (row["value"] for row in rows)
        ]
        body = (
            [value, *(cell(at, heading) for heading in headings)] for at, value in enumerate(values)
        )
        yield from _as_table([[setting, *headings], *body])
    else:
        across = list(dict.fromkeys(str(row["value"][1]) for row in rows))
        for heading in headings:
            yield (
                styled(f"{heading}, by {setting[0]} (down) and {setting[1]} (across)", bold=True),
            )
            starts = range(0, len(rows), len(across))
            body = (
                [str(rows[at]["value"][0]), *(cell(at + n, heading) for n in range(len(across)))]
                for at in starts
            )
            yield from _as_table([["", *across], *body])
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
