"""odds and diff."""

import sys
from pathlib import Path

import click

from rulepress.app.cli.options import as_option, set_option
from rulepress.app.cli.terminal import (
    PATH,
    echo,
    game_argument,
    json_option,
    print_json,
    progress,
    settings_from,
    styled,
)

LONG_CHANGE = 200  # letters, from which each part of a change has its own line


@click.command()
@game_argument
@click.argument("name", required=False)
@set_option
@click.option(
    "--sweep",
    multiple=True,
    metavar="SETTING",
    help="Compare the values of a setting, such as modifier or Weasel.hp=3..9; or of two.",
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
@click.option(
    "--chance", metavar="FORMULA", help="The chance that this is true afterwards, or at the end."
)
@click.option(
    "--choose",
    multiple=True,
    metavar="LABEL",
    help="Take this option whenever it is offered; otherwise the first.",
)
@click.option("--character", type=PATH, metavar="FILE", help="Start from this saved character.")
@as_option
@json_option
def odds(
    game: Path,
    name: str | None,
    pairs: tuple[str, ...],
    sweep: tuple[str, ...],
    until: str | None,
    turns: int,
    chance: str | None,
    choose: tuple[str, ...],
    character: Path | None,
    entry: str,
    as_json: bool,
) -> None:
    """The odds of a move, table or scene. With no NAME, findings on the whole design."""
    from rulepress.analysis.odds import reports
    from rulepress.analysis.progress import watched
    from rulepress.app.cli import odds_text, scene_text
    from rulepress.engine.loading import load

    settings = settings_from(pairs)
    if name is None and (settings or sweep or until or chance or choose or character or entry):
        raise click.UsageError("name the move or table that these options are for")
    if len(sweep) > 2:
        raise click.UsageError("--sweep can be given once or twice")
    rules, _ = load(game)
    question = reports.Question(
        name or "", settings, until, turns, chance, choose, character, entry
    )
    with watched(progress):
        if name is None:
            found, show = reports.review(rules), odds_text.review
        elif sweep:
            found, show = reports.swept(rules, question, sweep), odds_text.swept
        else:
            found = reports.answer(rules, question)
            show = scene_text.answer if rules.scene(name) else odds_text.answer
    if as_json:
        sys.set_int_max_str_digits(0)  # an exact chance after many rolls has thousands
        print_json(found)
    else:
        for parts in show(found):
            echo(*parts)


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
    from rulepress.analysis.progress import watched
    from rulepress.engine.loading import load_versions

    with watched(progress):
        changes = compare(*load_versions(old, new))
    if as_json:
        print_json({"changes": [change.as_data() for change in changes]})
        return
    if not changes:
        echo("No changes to the rules.")
    for section in dict.fromkeys(change.section for change in changes):
        echo(styled(section, bold=True))
        for change in (change for change in changes if change.section == section):
            joint = "; " if len(str(change)) < LONG_CHANGE else "\n      "
            echo(f"  {change.subject}: {joint.join(change.details)}")
