"""What the commands share: their arguments, and how they speak."""

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from rulepress.problems import Problem
from rulepress.words import counted, listed

PATH = click.Path(path_type=Path, readable=False)
MOST_SHOWN = 200
BAR = 24  # letters wide
_COLOURS = {"error:": "red", "warning:": "yellow", "hint:": "cyan"}
_LABEL = re.compile(r"(?m)^((?:\S.*?: )??(?:error|warning):|  hint:)")
# Colour codes go whole. Any other control character is shown as a mark, and so does nothing.
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

game_argument = click.argument("game", type=PATH, default=".")
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print JSON, for other programs."
)


class _Styled(str):
    """Text whose only escapes are our own."""


def harmless(text: str) -> str:
    """Without anything that a terminal would obey."""
    return _CONTROL.sub("\ufffd", _COLOUR_CODE.sub("", text).replace("\r\n", "\n"))


def styled(text: str, colour: str | None = None, bold: bool = False) -> str:
    """A part for `echo`. Joined to other text beforehand, it loses its style."""
    text = harmless(text)
    return text if os.environ.get("NO_COLOR") else _Styled(click.style(text, fg=colour, bold=bold))


def echo(*parts: str, err: bool = False) -> None:
    """Prints one line. Everything is printed through here, since a game may hold any text."""
    safe = (part if isinstance(part, _Styled) else harmless(part) for part in parts)
    click.echo("".join(safe), err=err)


def _is_error(problem: Problem | str) -> bool:
    return isinstance(problem, Problem) and problem.severity == "error"


def report(problems: Sequence[Problem | str], summary: bool = False) -> None:
    """Errors come first, so that no number of warnings can hide one."""
    ordered = sorted(problems, key=lambda problem: not _is_error(problem))
    for problem in ordered[:MOST_SHOWN]:
        parts = _LABEL.split(str(problem))
        parts[1::2] = [styled(label, _COLOURS[label.split()[-1]], True) for label in parts[1::2]]
        echo(*parts, err=True)
        if len(problems) > 1:
            echo(err=True)
    if left_off := ordered[MOST_SHOWN:]:
        errors = sum(map(_is_error, left_off))
        counts = {"error": errors, "warning": len(left_off) - errors}
        more = listed(counted(count, f"more {kind}") for kind, count in counts.items() if count)
        echo(f"{counted(len(problems), 'problem')}. Not shown: {more}.", err=True)
    elif summary and len(problems) > 1:
        echo(f"{counted(len(problems), 'problem')}.", err=True)


def tell_kept(notes: Iterable[str]) -> None:
    for note in notes:
        echo(styled("Kept", "yellow", True), f"  {note}.")


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2, default=str))


def progress(done: int, total: int, doing: str = "Laying out pages") -> None:
    if sys.stderr.isatty():
        filled = BAR * done // total
        line = "" if done == total else f"{doing}  {'█' * filled}{'░' * (BAR - filled)}"
        click.echo(f"\r\033[K{line}", nl=False, err=True)


def settings_from(pairs: Iterable[str]) -> dict[str, object]:
    settings: dict[str, object] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not (equals and name.strip()):
            raise click.BadParameter(f"write NAME=VALUE, not '{pair}'", param_hint="--set")
        settings[name.strip()] = value.strip()
    return settings
