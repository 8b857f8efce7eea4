"""import."""

from pathlib import Path

import click

from rulepress.app.cli.terminal import PATH, report, styled
from rulepress.words import counted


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
def import_tables(files: tuple[Path, ...], game: Path) -> None:
    """Bring in tables made elsewhere. Nothing is overwritten.

    Reads CSV, TSV, XLSX, Markdown, numbered lists (.txt), Foundry VTT RollTables and Datasworn
    oracles. A FILE may be a folder of these.
    """
    from rulepress.exchange.importing import import_files

    done = import_files(files, game)
    for path, names in done.written.items():
        shown = ", ".join(names) if len(names) <= 6 else counted(len(names), "table")
        click.echo(f"{styled('Wrote', 'green', True)}  {path}: {shown}")
    report(done.problems)
    if not done.written or any(problem.severity == "error" for problem in done.problems):
        raise SystemExit(1)
