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


def _exact(number: Fraction) -> str:
    return str(number) if number.denominator < 10**9 else ""


def _bars(title: str, rows: list[tuple[str, Fraction, str]]) -> Iterator[str]:
    if not rows:
        return
    yield styled(title, bold=True)
    names, fractions = (
        max(len(text) for text in column)
        for column in zip(*((n, _exact(p)) for n, p, _ in rows), strict=True)
    )
    for name, p, text in rows:
        whole, part = divmod(max(round(p * BAR * 8), bool(p)), 8)
        bar = styled(f"{'█' * whole}{_EIGHTHS[part]}".ljust(BAR + 1 if text else 0), "cyan")
        yield f"  {name:{names}}  {percent(p):>6}  {_exact(p):>{fractions}}  {bar}{text}".rstrip()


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


def answer(report: Report) -> Iterator[str]:
    rows = [(o["band"], o["p"], shortened(o["text"], 70)) for o in report["outcomes"]]
    if len(rows) > 1 or rows[0][0]:
        yield from _bars(label(report["name"]), rows)
    else:
        yield f"{label(report['name'])} has no roll."
    yield from _bars("Effects", [(label(n), p, "") for n, p in report.get("effects", {}).items()])
    after = [(f"{label(c['stat'])} {c['by']:+}", c["p"], "") for c in report.get("changes", ())]
    after += [(label(name), p, "") for name, p in report.get("conditions", {}).items()]
    after += [(report["formula"], report["chance"], "")] if "chance" in report else []
    yield from _bars("Afterwards", after)
    if "until" in report:
        lasting = [(str(turn), p, "") for turn, p in enumerate(report["lasting"], 1)]
        yield from _bars(f"The chance of lasting so many rolls without {report['until']}", lasting)
        start = "Mean rolls until {}: " if report["mean"] is not None else "The condition {} "
        yield styled(start.format(report["until"]) + _mean(report), bold=True)
    yield from filter(None, (report.get("stuck"), report.get("note")))
    if "policy" in report:
        yield f"Choices: {report['policy']}. Change this with --choose."


def swept(report: Report) -> Iterator[str]:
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
        yield styled(
            "  ".join(cell.rjust(width) for cell, width in zip(cells, widths, strict=True)),
            bold=at == 0,
        )
    if policy := next((row["policy"] for row in rows if "policy" in row), None):
        yield f"Choices: {policy}. Change this with --choose."


def review(report: Report) -> Iterator[str]:
    heading = ""
    for finding in report["findings"]:
        if heading != (heading := _HEADINGS.get(finding["kind"], "Worth a look")):
            yield styled(heading, bold=True)
        subject = "" if finding["kind"] == "unused" else f"{label(finding['subject'])}: "
        yield "  " + subject + finding["text"]
    if not heading:
        yield "Nothing stands out."
