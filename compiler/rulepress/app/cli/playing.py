"""list, roll and character."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulepress.app.cli.options import as_option, seed_option, set_option, times_option
from rulepress.app.cli.terminal import (
    PATH,
    echo,
    game_argument,
    json_option,
    print_json,
    report,
    settings_from,
    styled,
)
from rulepress.problems import Mistake
from rulepress.runtime.records import Choice, Event, Result
from rulepress.words import formula_word, label, listed

if TYPE_CHECKING:
    from rulepress.engine.rules import Rules


@click.command("list")
@game_argument
@json_option
def list_names(game: Path, as_json: bool) -> None:
    """Name a game's moves, tables and entries, and what can be set."""
    from rulepress.engine.loading import load

    rules, _ = load(game)
    found = rules.game
    entries = {name: list(each.entries) for name, each in found.collections.items()}
    if as_json:
        print_json(
            {
                "tables": list(found.tables),
                "moves": list(found.moves),
                "scenes": list(found.scenes),
                "collections": entries,
            }
        )
        return
    sections = {
        "Moves": {
            n: ", ".join(a.name for a in rules.asks(m).values()) for n, m in found.moves.items()
        },
        "Tables": {name: table.roll.label for name, table in found.tables.items()},
        "Scenes": {name: ", ".join(scene.sides) for name, scene in found.scenes.items()},
        "Collections": {name: ", ".join(names) for name, names in entries.items()},
    }
    for title, lines in sections.items():
        if lines:
            echo(styled(title, bold=True))
            width = min(40, max(map(len, lines)))
            echo("\n".join(f"  {name:{width}}  {note}".rstrip() for name, note in lines.items()))
    if found.moves:
        stats = [name for name, stat in found.stats.items() if not stat.formula]
        echo(styled("Character", bold=True))
        echo("  " + ", ".join([*stats, *found.inventories, "conditions"]))


def _faces(_: click.Context, __: click.Parameter, text: str | None) -> list[int] | None:
    from rulepress.language.link.decks import card_number
    from rulepress.language.notation.ranges import as_range

    if text is None:
        return None
    spans = [as_range(str(card_number(face) or face)) for face in text.replace(",", " ").split()]
    if not all(span and span.low == span.high for span in spans):
        raise click.BadParameter("write whole numbers with commas between, such as 7,3")
    return [int(span.low) for span in spans if span]


def _ask(choice: Choice) -> str:
    for event in getattr(choice, "events", ())[-3:]:
        echo(f"  {label(event.text)}", err=True)
    echo(styled(choice.question, bold=True), err=True)
    for number, option in enumerate(choice.options, 1):
        echo(f"  {number}. {option}", err=True)
    number = click.prompt(
        "Choose", type=click.IntRange(1, len(choice.options)), default=1, err=True
    )
    return choice.options[int(number) - 1]


def tell_events(events: list[Event]) -> None:
    in_move = events[0].kind == "move"
    for event in events:
        line = event.text if event.kind == "table" else label(event.text)
        is_heading = event.kind == "move" or (event.kind == "table" and not in_move)
        is_result = event.kind in ("outcome", "table")
        colour = "green" if is_result else None
        echo("" if is_heading else "  ", styled(line, colour, bold=is_heading or is_result))


def _tell_scene(results: list[tuple[Result, dict[str, Any]]], as_json: bool, as_list: bool) -> None:
    if as_json:
        found = [result.to_dict() | {"characters": people} for result, people in results]
        print_json(found if as_list else found[0])
        return
    for result, _ in results:
        for event in result.events[:-1]:  # the last is the result's own text
            indent = {"round": "", "turn": "  "}.get(event.kind, "    ")
            echo(indent, styled(label(event.text), bold=event.kind == "round"))
        echo(styled(result.text, "green", True))


@click.command()
@click.argument("game", type=PATH)
@click.argument("name")
@set_option
@click.option(
    "--dice", "faces", metavar="7,3", callback=_faces, help="The faces of real dice, in order."
)
@click.option("--choose", multiple=True, metavar="LABEL", help="Answer a choice; repeatable.")
@seed_option
@click.option(
    "--character",
    type=PATH,
    metavar="FILE",
    help="Play on from this saved character, and save it again. A new file starts a new one.",
)
@as_option
@times_option
@json_option
def roll(
    game: Path, name: str, pairs: tuple[str, ...], times: int | None, as_json: bool, **more: Any
) -> None:
    """Make a move, roll on a table, or play a scene through.

    A second character is a ready-made one or a file: --set foe=Weasel, --set friend=bea.json
    """
    from rulepress.engine.loading import load
    from rulepress.engine.playing import Wanted, play, play_scene
    from rulepress.language.model import Move

    wanted = Wanted(name, settings_from(pairs), times=times or 1, **more)
    rules, _ = load(game)
    if scene := rules.scene(name):
        _tell_scene(play_scene(rules, scene.name, wanted), as_json, bool(times))
        return
    played = play(rules, wanted, _ask if sys.stdin.isatty() else None, lambda note: report([note]))
    report(played.party.notes)
    if played.unused:
        report([f"warning: the rules did not need the last dice: {listed(played.unused)}"])
    if as_json:
        results = [result.to_dict() | after for result, after in played.results]
        print_json(results if times else results[0])
        return
    stats, say = rules.game.stats.values(), rules.game.say
    rolled = [
        f"{stat.title} {played.made[stat.name]}" for stat in stats if stat.rolled or stat.table
    ]
    if rolled and played.party.is_new and isinstance(played.call.thing, Move):
        echo(say("A new character: {stats}", stats=", ".join(rolled)))
    for result, _ in played.results:
        tell_events(result.events)
    if played.party.files:
        echo(say("Saved {files}.", files=say.all_of(played.party.files)))


@click.command("character")
@game_argument
@set_option
@as_option
@seed_option
@click.option("--save", "path", type=PATH, metavar="FILE", help="Keep them in this new file.")
@times_option
@json_option
def make_character(
    game: Path,
    pairs: tuple[str, ...],
    entry: str,
    seed: int | None,
    path: Path | None,
    times: int | None,
    as_json: bool,
) -> None:
    """Roll up a new character."""
    from rulepress.engine.loading import load
    from rulepress.engine.saves import Outdated, Party
    from rulepress.runtime.chance import Dice

    if path and times:
        raise click.UsageError("--save takes one character, so leave out --times")
    settings = settings_from(pairs)
    taken = Mistake(f"{path} is there already, and nothing is ever overwritten", "name a new file")
    if path and path.exists():
        raise taken
    rules, _ = load(game)
    party = Party(rules, path, entry, Dice(seed))
    people = [party.character(settings) for _ in range(times or 1)]
    try:
        party.save()
    except Outdated:
        raise taken from None
    if as_json:
        described = list(map(rules.describe, people))
        print_json(described if times else described[0])
        return
    echo("\n\n".join("\n".join(_sheet_lines(rules, who)) for who in people))
    if path:
        echo(rules.game.say("Saved {files}.", files=path))


def _sheet_lines(rules: "Rules", who: Any) -> list[str]:
    game = rules.game
    titles = {name: stat.title for name, stat in game.stats.items() if stat.draw != "hidden"}
    titles |= {name: label(name) for name in game.inventories}
    shown = {title: rules.shown(formula_word(name), who) for name, title in titles.items()}
    shown[game.say("Conditions")] = ", ".join(rules.conditions(who))
    return [f"{title}{game.say.colon}{value}" for title, value in shown.items() if value]
