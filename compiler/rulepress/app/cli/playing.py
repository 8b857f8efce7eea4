"""list, roll, odds and diff."""

import sys
from pathlib import Path

import click

from rulepress.app.cli.terminal import (
    PATH,
    game_argument,
    json_option,
    print_json,
    report,
    settings_from,
    styled,
)
from rulepress.language.read.folder import is_game
from rulepress.problems import stop
from rulepress.runtime.records import Choice
from rulepress.words import label, listed

set_option = click.option(
    "--set",
    "pairs",
    multiple=True,
    metavar="K=V",
    help="A stat, or something that the move asks for; repeatable.",
)


@click.command("list")
@game_argument
@json_option
def list_names(game: Path, as_json: bool) -> None:
    """Name a game's moves and tables, and what can be set."""
    from rulepress.engine.loading import load

    rules, _ = load(game)
    found = rules.game
    if as_json:
        print_json({"tables": list(found.tables), "moves": list(found.moves)})
        return
    stats = [name for name, stat in found.stats.items() if not stat.formula]
    sections = {
        "Moves": {
            n: ", ".join(a.name for a in rules.asks(m).values()) for n, m in found.moves.items()
        },
        "Tables": {name: table.roll.label for name, table in found.tables.items()},
    }
    for title, entries in sections.items():
        if entries:
            click.echo(styled(title, bold=True))
            width = min(40, max(map(len, entries)))
            click.echo(
                "\n".join(f"  {name:{width}}  {note}".rstrip() for name, note in entries.items())
            )
    if found.moves:
        click.echo(styled("Character", bold=True))
        click.echo("  " + ", ".join([*stats, *found.inventories, "conditions"]))


def _faces(_: click.Context, __: click.Parameter, text: str | None) -> list[int] | None:
    from rulepress.language.notation.ranges import as_range

    if text is None:
        return None
    spans = [as_range(face) for face in text.replace(",", " ").split()]
    if not all(span and span.low == span.high for span in spans):
        raise click.BadParameter("write whole numbers with commas between, such as 7,3")
    return [int(span.low) for span in spans if span]


def _ask(choice: Choice) -> str:
    click.echo(styled(choice.question, bold=True), err=True)
    for number, option in enumerate(choice.options, 1):
        click.echo(f"  {number}. {option}", err=True)
    number = click.prompt(
        "Choose", type=click.IntRange(1, len(choice.options)), default=1, err=True
    )
    return choice.options[int(number) - 1]


@click.command()
@click.argument("game", type=PATH)
@click.argument("name")
@set_option
@click.option(
    "--dice", "faces", metavar="7,3", callback=_faces, help="The faces of real dice, in order."
)
@click.option("--choose", multiple=True, metavar="LABEL", help="Answer a choice; repeatable.")
@click.option("--seed", type=int, help="The same seed gives the same rolls.")
@click.option(
    "--character",
    type=PATH,
    metavar="FILE",
    help="Play on from this saved character, and save it again. A new file starts a new one.",
)
@json_option
def roll(
    game: Path,
    name: str,
    pairs: tuple[str, ...],
    faces: list[int] | None,
    choose: tuple[str, ...],
    seed: int | None,
    character: Path | None,
    as_json: bool,
) -> None:
    """Make a move, or roll on a table.

    A second character is set to a file too: --set friend=bea.json
    """
    from rulepress.engine.choices import Answers
    from rulepress.engine.loading import load
    from rulepress.engine.saves import call_with_files, save
    from rulepress.runtime.dice import Dice

    settings = settings_from(pairs)
    rules, _ = load(game)
    call, files = call_with_files(rules, name, settings, character, may_be_new=True)
    dice, answers = Dice(seed, faces), Answers(choose, _ask if sys.stdin.isatty() else None)
    with rules.playing():
        result = call.roll(dice, answers)
    answers.check()
    afterwards = rules.describe(call.hero)
    save(files)
    if dice.unused:
        report([f"warning: the rules did not need the last dice: {listed(dice.unused)}"])
    if as_json:
        events = [event._asdict() for event in result.events]
        print_json(result._asdict() | {"events": events, "character": afterwards})
        return
    in_move = result.events[0].kind == "move"
    for event in result.events:
        line = event.text if event.kind == "table" else label(event.text)
        indent = "" if event.kind == "move" or (event.kind == "table" and not in_move) else "  "
        strong = event.kind in ("outcome", "table")
        click.echo(
            indent + styled(line, "green" if strong else None, strong or event.kind == "move")
        )
    if files:
        click.echo(f"Saved {listed(files)}.")


@click.command()
@game_argument
@click.argument("name", required=False)
@set_option
@click.option(
    "--sweep",
    metavar="SETTING",
    help="Compare each value of a setting, such as modifier, tier or level=1..5.",
)
@click.option(
    "--until", metavar="FORMULA", help='Repeat the move until this is true: "hearts == 0".'
)
@click.option(
    "--turns",
    type=click.IntRange(1, 500),
    default=10,
    show_default=True,
    help="With --until: the chance of lasting up to this many.",
)
@click.option("--chance", metavar="FORMULA", help="The chance that this is true afterwards.")
@click.option(
    "--choose",
    multiple=True,
    metavar="LABEL",
    help="Take this option whenever it is offered; otherwise the first.",
)
@click.option("--character", type=PATH, metavar="FILE", help="Start from this saved character.")
@json_option
def odds(
    game: Path,
    name: str | None,
    pairs: tuple[str, ...],
    sweep: str | None,
    until: str | None,
    turns: int,
    chance: str | None,
    choose: tuple[str, ...],
    character: Path | None,
    as_json: bool,
) -> None:
    """Exact odds of a move or table. With no NAME, findings on the whole design."""
    from rulepress.analysis.odds import reports
    from rulepress.app.cli import odds_text
    from rulepress.engine.loading import load

    settings = settings_from(pairs)
    if name is None and (settings or sweep or until or chance or choose or character):
        raise click.UsageError("name the move or table that these options are for")
    rules, _ = load(game)
    question = reports.Question(name or "", settings, until, turns, chance, choose, character)
    if name is None:
        found, show = reports.review(rules), odds_text.review
    elif sweep:
        found, show = reports.swept(rules, question, sweep), odds_text.swept
    else:
        found, show = reports.answer(rules, question), odds_text.answer
    if as_json:
        print_json(found)
    else:
        click.echo("\n".join(show(found)))


@click.command()
@click.argument("old")
@click.argument("new")
@json_option
def diff(old: str, new: str, as_json: bool) -> None:
    """Say how the rules and their odds changed.

    OLD and NEW are each a game folder or a git revision of one:

    \b
      rulepress diff last-week my-game
      rulepress diff HEAD~1 my-game
      rulepress diff v1:content/mine v2:content/mine
    """
    from rulepress.analysis.changes.compare import compare
    from rulepress.engine.loading import load_version

    folders = [Path(each) for each in (old, new) if Path(each).is_dir()]
    if not folders and not (":" in old and ":" in new):
        if named := next((each.split(":", 1)[1] for each in (old, new) if ":" in each), None):
            old, new = (each if ":" in each else f"{each}:{named}" for each in (old, new))
        elif not is_game(Path()):
            hint = "name two folders, or say which game a revision is of: HEAD~1:content/mine"
            raise stop(f"neither '{old}' nor '{new}' is a folder, and there is no game here", hint)
    changes = compare(
        *(load_version(each, folders[0] if folders else Path()) for each in (old, new))
    )
    if as_json:
        print_json({"changes": [change._asdict() for change in changes]})
    elif not changes:
        click.echo("No changes to the rules.")
    for section in dict.fromkeys(change.section for change in changes if not as_json):
        click.echo(styled(section, bold=True))
        for change in (change for change in changes if change.section == section):
            joint = "; " if len(str(change)) < 200 else "\n      "
            click.echo(f"  {change.subject}: {joint.join(change.details)}")
