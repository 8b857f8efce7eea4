"""What the commands share: their arguments, and how they speak."""

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from rulepress.problems import Problem
from rulepress.words import counted

PATH = click.Path(path_type=Path, readable=False)
MOST_SHOWN = 200
_STYLES = (
    (re.compile(r"(?m)^(?:\S.*?: )?error:"), "red"),
    (re.compile(r"(?m)^(?:\S.*?: )?warning:"), "yellow"),
    (re.compile(r"(?m)^  hint:"), "cyan"),
)

game_argument = click.argument("game", type=PATH, default=".")
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print JSON, for other programs."
)


def styled(text: str, colour: str | None = None, bold: bool = False) -> str:
    return text if os.environ.get("NO_COLOR") else click.style(text, fg=colour, bold=bold)


def report(problems: Sequence[Problem | str], summary: bool = False) -> None:
    for problem in problems[:MOST_SHOWN]:
        text = str(problem)
        for pattern, colour in _STYLES:
            if match := pattern.search(text):
                text = text.replace(match[0], styled(match[0], colour, bold=True), 1)
        click.echo(text + "\n" * (len(problems) > 1), err=True)
    if summary and len(problems) > 1:
        shown = f", of which the first {MOST_SHOWN} are shown" if problems[MOST_SHOWN:] else ""
        click.echo(f"{counted(len(problems), 'problem')}{shown}.", err=True)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2, default=str))


def progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        filled = 24 * done // total
        line = "" if done == total else f"Laying out pages  {'█' * filled}{'░' * (24 - filled)}"
        click.echo(f"\r\033[K{line}", nl=False, err=True)


def settings_from(pairs: Iterable[str]) -> dict[str, object]:
    settings: dict[str, object] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not (equals and name.strip()):
            raise click.BadParameter(f"write NAME=VALUE, not '{pair}'", param_hint="--set")
        settings[name.strip()] = value.strip()
    return settings
