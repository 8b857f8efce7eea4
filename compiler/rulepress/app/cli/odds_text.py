"""Odds in the terminal."""

from collections.abc import Iterator
from fractions import Fraction

from rulepress.analysis.odds.chances import percent
from rulepress.analysis.odds.reports import Report
from rulepress.app.cli.terminal import BAR, styled
from rulepress.words import label, shortened

_EIGHTHS = " ▏▎▍▌▋▊▉"
_HEADINGS = {
    "aim met": "Scenes",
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
    names = max(len(name) for name, _, _ in rows)
    fractions = max(len(_exact(p)) for _, p, _ in rows)
    for name, p, text in rows:
        eighths = max(1, round(p * BAR * 8)) if p else 0
        whole, part = divmod(eighths, 8)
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
    if report["ever"]:
        return f"may never be met ({percent(report['ever'])} of the time it is)"
    return "is never met"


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
    if margin := report.get("margin") or report.get("afterwards_margin"):
        what = "These odds are" if "margin" in report else "What follows the bands is"
        since = report["sampled_because"]
        yield (f"{what} sampled, to within {100 * margin:.1f} points, since {since}.",)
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


def _signed(values: list[object]) -> list[str]:
    """With a plus on each number, if any has a minus."""
    if not any(str(each).startswith("-") for each in values):
        return list(map(str, values))
    return [f"{each:+}" if isinstance(each, int) else str(each) for each in values]


def swept(report: Report) -> Lines:
    rows, setting = report["sweep"], report["setting"]
    figures = [_figures(row) for row in rows]
    headings = list(dict.fromkeys(heading for each in figures for heading in each))

    def cell(at: int, heading: str) -> str:
        return figures[at].get(heading, "refused" if "refused" in rows[at] else "0%")

    if isinstance(setting, str):
        table = [[setting, *headings]]
        for at, value in enumerate(_signed([row["value"] for row in rows])):
            table.append([value, *(cell(at, heading) for heading in headings)])
        yield from _as_table(table)
    else:
        down, across = setting
        columns = list(dict.fromkeys(str(row["value"][1]) for row in rows))
        for heading in headings:
            yield (styled(f"{heading}, by {down} (down) and {across} (across)", bold=True),)
            table = [["", *columns]]
            for start in range(0, len(rows), len(columns)):
                cells = (cell(start + at, heading) for at in range(len(columns)))
                table.append([str(rows[start]["value"][0]), *cells])
            yield from _as_table(table)
    yield from footnotes({key: value for row in rows[::-1] for key, value in row.items()})


def review(report: Report) -> Lines:
    heading = ""
    for finding in report["findings"]:
        before, heading = heading, _HEADINGS.get(finding["kind"], "Worth a look")
        if heading != before:
            yield (styled(heading, bold=True),)
        subject = "" if finding["kind"] == "unused" else f"{label(finding['subject'])}: "
        yield "  ", subject, finding["text"]
    if not heading:
        yield ("Nothing stands out.",)
