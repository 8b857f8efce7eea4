"""export."""

from pathlib import Path

import click

from rulepress.app.cli.terminal import PATH, echo, game_argument, progress, styled, tell_kept
from rulepress.app.request import EXPORTS, Request, game_outputs
from rulepress.problems import GameError
from rulepress.words import counted


@click.command()
@game_argument
@click.option(
    "--to",
    "target",
    type=click.Choice(EXPORTS, case_sensitive=False),
    required=True,
    help="Markdown is a folder for Obsidian and its Dice Roller plugin.",
)
@click.option("--out", type=PATH, help="The folder to write to.  [default: build/GAME/FORMAT]")
def export(game: Path, target: str, out: Path | None) -> None:
    """Write a game for other programs: its tables, chapters, moves and entries."""
    from rulepress.app.building import Builder

    destination = out or game_outputs(game, Path("build")) / target
    with Builder(progress) as builder:
        built = builder.build(Request(game, destination, (target,)))
    echo(styled("Wrote", "green", True), f"  {destination}: {counted(len(built.files), 'file')}")
    tell_kept(built.kept)
    for loss in built.losses:
        echo(f"  Not carried over: {loss}")
    if built.held:
        raise GameError(built.held)
