"""import."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulepress.app.cli.terminal import PATH, echo, harmless, report, styled
from rulepress.words import counted, listed

if TYPE_CHECKING:
    from rulepress.exchange.drafts import Draft
    from rulepress.exchange.importing import Imported

MOST_NAMES = 6
MOST_LINES = 20


def _known_encoding(_: click.Context, __: click.Parameter, name: str) -> str:
    try:
        "".encode(name or "ascii")
    except (LookupError, ValueError):
        examples = "cp1252 (Western), cp1250 (Central European), cp1251 (Cyrillic) or mac-roman"
        raise click.BadParameter(harmless(f"'{name}' is not an encoding; try {examples}")) from None
    return name


@click.command("import")
@click.argument("files", metavar="FILE...", type=PATH, nargs=-1, required=True)
@click.option(
    "--into",
    "game",
    type=PATH,
    metavar="GAME",
    required=True,
    help="The game's folder. It is made if it is new.",
)
@click.option(
    "--encoding",
    metavar="NAME",
    default="",
    callback=_known_encoding,
    help="How the files were saved, such as cp1251, if they are too short to tell.",
)
def import_tables(files: tuple[Path, ...], game: Path, encoding: str) -> None:
    """Bring in tables, collections and chapters made elsewhere. Nothing is overwritten.

    Reads CSV, TSV, XLSX, Markdown, pasted lists (.txt), Foundry VTT RollTables and Datasworn.
    A FILE may be a folder of these.
    """
    from rulepress.exchange.importing import import_files

    done = import_files(files, game, encoding)
    report(done.problems)
    _give_account(done)
    if not done.written or any(problem.severity == "error" for problem in done.problems):
        raise SystemExit(1)


def _give_account(done: Imported) -> None:
    lines = [f"  {path}: {_described(drafts)}" for path, drafts in done.written.items()]
    for line in _at_most(lines, "file"):
        echo(styled("Wrote", "green", True), line)
    drafts = [draft for each in done.written.values() for draft in each]
    echo(f"Came in: {_counts(drafts, done.pictures) or 'nothing'}.")
    if any(draft.kind == "list" for draft in drafts):
        echo("  A list is not rolled. To make it a table, name its die in its heading.")
    for remark in _at_most(done.remarks, "file"):
        echo(f"  {remark}")
    for loss in _at_most(done.losses, "thing"):
        echo(f"  not carried over: {loss}")
    if errors := sum(problem.severity == "error" for problem in done.problems):
        echo(f"  left out: whatever is named in the {counted(errors, 'error')} above")


def _described(drafts: list[Draft]) -> str:
    if len(drafts) > MOST_NAMES:
        return _counts(drafts)
    kinds = (f"{d.roll} {d.kind}".strip() for d in drafts)
    return ", ".join(f"{draft.name} ({kind})" for draft, kind in zip(drafts, kinds, strict=True))


def _counts(drafts: list[Draft], pictures: int = 0) -> str:
    counts = Counter[str](draft.kind for draft in drafts)
    counts["picture"] = pictures
    return listed(counted(count, kind) for kind, count in counts.items() if count)


def _at_most(lines: list[str], thing: str) -> list[str]:
    if len(lines) <= MOST_LINES + 1:
        return lines
    return [*lines[:MOST_LINES], f"  {counted(len(lines) - MOST_LINES, f'more {thing}')}"]
