"""export."""

from pathlib import Path

import click

from rulepress.app.cli.terminal import PATH, game_argument, styled
from rulepress.words import counted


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
    from rulepress.app.exported import write_over_own
    from rulepress.app.request import check_destination
    from rulepress.engine.loading import load
    from rulepress.exchange.exporting import export_game

    rules, _ = load(game)
    destination = out or Path("build") / game.resolve().name / target
    check_destination(game, destination)
    files, losses = export_game(rules, target)
    write_over_own(destination, files)
    click.echo(f"{styled('Wrote', 'green', True)}  {destination}: {counted(len(files), 'file')}")
    for loss in losses:
        click.echo(f"  Not carried over: {loss}")
