"""import and export."""

from pathlib import Path

import click

from rulepress.cli.terminal import PATH, game_argument, report, styled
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


@click.command()
@game_argument
@click.option(
    "--to",
    "target",
    type=click.Choice(["markdown", "csv", "foundry"], case_sensitive=False),
    required=True,
    help="Markdown is a folder for Obsidian and its Dice Roller plugin.",
)
@click.option("--out", type=PATH, help="The folder to write to.  [default: build/GAME/FORMAT]")
def export(game: Path, target: str, out: Path | None) -> None:
    """Write a game's tables for other programs."""
    from rulepress.exchange.exporting import export_game
    from rulepress.loading import load
    from rulepress.write.files import write_over_own
    from rulepress.write.request import check_destination

    rules, _ = load(game)
    destination = out or Path("build") / game.resolve().name / target
    check_destination(game, destination)
    files, losses = export_game(rules, target)
    write_over_own(destination, files)
    click.echo(f"{styled('Wrote', 'green', True)}  {destination}: {counted(len(files), 'file')}")
    for loss in losses:
        click.echo(f"  Not carried over: {loss}")
