"""new, check, build and serve."""

import sys
from pathlib import Path
from typing import Any

import click

from rulepress.app.cli.card_options import card_images_option, card_size_option
from rulepress.app.cli.terminal import (
    PATH,
    echo,
    game_argument,
    progress,
    report,
    styled,
    tell_kept,
)
from rulepress.app.request import KINDS, Request, game_outputs
from rulepress.language.read.folder import is_game
from rulepress.problems import GameError, Mistake, stop
from rulepress.words import counted, listed

out_option = click.option(
    "--out",
    type=PATH,
    default="build",
    show_default=True,
    help="Where each game's folder of outputs goes.",
)


def _choice(*options: str) -> click.Choice[str]:
    return click.Choice(options, case_sensitive=False)


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option(
    "--from", "example", type=_choice("wrack", "cosr", "graft"), help="Copy one of our games."
)
def new(folder: Path, example: str | None) -> None:
    """Start a game in a new folder."""
    from rulepress.app.new_game import start_game

    start_game(folder, example)
    name = f'"{folder}"' if " " in str(folder) else folder
    echo(f"Made {folder}. Edit its .yaml files, and see the pages with:\n  rulepress serve {name}")


@click.command()
@game_argument
@click.option("--strict", is_flag=True, help="Count warnings as errors.")
def check(game: Path, strict: bool) -> None:
    """Report every problem in a game, without building it."""
    from rulepress.engine.loading import load
    from rulepress.language.check.direction import direction_problems
    from rulepress.language.check.fonts import glyph_problems
    from rulepress.language.read.folder import read_sources
    from rulepress.publish.pictures import picture_problems

    sources = read_sources(game)
    rules, warnings = load(game, sources)
    # Where no letter can be missing from a font, the game's text is not searched for one.
    is_ascii = all(data.isascii() and b"\\" not in data for data in sources.values())
    is_plain = is_ascii and not any(chapter.file for chapter in rules.game.chapters)
    warnings += picture_problems(rules.game, game)
    warnings += direction_problems(rules.game, "warning")
    warnings += glyph_problems(rules.game, game, "" if is_plain else None, "warning")
    if any(strict or problem.severity == "error" for problem in warnings):
        raise GameError(warnings)
    report(warnings)
    found = rules.game
    counts = {
        "move": found.moves,
        "table": found.tables,
        "chapter": found.chapters,
        "example": found.examples,
    }
    parts = listed(counted(len(things), name) for name, things in counts.items() if things)
    echo(styled("OK", "green", True), f"  {found.name}: {parts}" if parts else f"  {found.name}")


def _length(_: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    from rulepress.language.link.printing import points

    try:
        lengths = tuple(map(points, text.split(",")))
    except Mistake as mistake:
        raise click.BadParameter(f"{mistake.message}; {mistake.hint}") from None
    if len(lengths) != (2 if option.name == "back_offset" else 1):
        raise click.BadParameter(f"write it like {option.metavar}")
    return lengths if option.name == "back_offset" else abs(lengths[0])


def _games_here() -> list[Path]:
    if is_game(Path()):
        return [Path()]
    if games := [folder for folder in sorted(Path("content").glob("*")) if is_game(folder)]:
        return games
    raise stop("there is no game here", "name a game's folder, or start one: rulepress new my-game")


@click.command()
@click.argument("games", metavar="[GAME]...", type=PATH, nargs=-1)
@out_option
@click.option("--only", multiple=True, type=_choice(*KINDS), help="Make only this; repeatable.")
@click.option(
    "--pick",
    multiple=True,
    metavar="NAME",
    help="Print only this card, table or character; repeatable.",
)
@click.option(
    "--since",
    metavar="OLD",
    default="",
    help="Also print what changed since this folder or git revision.",
)
@click.option("--paper", type=_choice("letter", "a4"), help="The paper in the printer.")
@click.option(
    "--page",
    type=_choice("a5", "half-letter", "6x9", "a4", "letter"),
    help="The booklet's page size.",
)
@card_size_option
@card_images_option
@click.option(
    "--backs",
    type=_choice("none", "long-edge", "short-edge"),
    help="Print card backs, for a printer that flips on this edge.",
)
@click.option(
    "--back-offset", metavar="1mm,0mm", callback=_length, help="Move the backs right and down."
)
@click.option(
    "--bleed",
    metavar="0.125in",
    callback=_length,
    help="Extra colour around each card, for a print shop.",
)
@click.option(
    "--booklet-bleed",
    metavar="0.125in",
    callback=_length,
    help="Also make booklet-shop.pdf, with this much bleed.",
)
@click.option(
    "--ink-saving", is_flag=True, default=None, help="Black lines on white, with no fills."
)
@click.option("--odds-on-cards", is_flag=True, default=None, help="Print each band's chance.")
@click.option(
    "--odds-appendix", is_flag=True, default=None, help="End the booklet with charts and findings."
)
def build(
    games: tuple[Path, ...],
    out: Path,
    only: tuple[str, ...],
    pick: tuple[str, ...],
    since: str,
    **printing: Any,
) -> None:
    """Make the cards, handouts, booklet, web page and rules module.

    With no GAME: this folder if it is a game, or else each game in content/.
    Print options override the game's own 'print' settings.
    """
    from rulepress.analysis.progress import watched
    from rulepress.app import building

    folders = list(games) or _games_here()
    usual = ("cards", "handouts") if pick else KINDS
    kinds = tuple(kind for kind in KINDS if kind in (only or usual))
    chosen = {name: value for name, value in printing.items() if value is not None}
    requests = [
        Request(folder, game_outputs(folder, out), kinds, chosen, pick, since) for folder in folders
    ]
    if len({r.destination for r in requests}) < len({folder.resolve() for folder in folders}):
        raise stop(
            "two of these games' folders have the same name", "build them with different --out"
        )
    failed, lacking = False, None
    with watched(progress), building.Builder(progress) as builder:
        for request in requests:
            try:
                built = builder.build(request)
            except GameError as error:
                report(error.problems, summary=True)
                echo(f"{request.folder} was not built; any earlier output is as it was.", err=True)
                failed = True
                continue
            report([*built.held, *built.warnings])
            state = styled("Up to date" if built.unchanged else "Built", "green", True)
            if built.files:
                echo(state, f"  {request.destination}: {', '.join(built.files)}")
            tell_kept(built.kept)
            if "booklet-print.pdf" in built.files:
                echo("  Print booklet-print.pdf on both sides, flipping on the short edge.")
            failed, lacking = failed or bool(built.held), lacking or built.lacking
    if lacking:
        raise lacking
    if failed:
        raise SystemExit(1)


@click.command()
@game_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8765,
    show_default=True,
    help="0 takes any free port.",
)
@out_option
def serve(game: Path, port: int, out: Path) -> None:
    """Show the real pages in a browser, and update them on every save."""
    from rulepress.app.preview.server import run

    def ready(address: str) -> None:
        echo(f"Previewing {game} at {address}  (Ctrl+C stops it)")
        if sys.stdout.isatty():
            click.launch(address)

    run(Request(game, game_outputs(game, out)), port, ready, report, tell_kept)
