"""The command line. Each command imports what it needs when it runs, to start quickly."""

import atexit
import gc
import io
import os
import sys
from typing import Any

import click

from rulepress.app.cli import asking, exporting, importing, labels, making, playing
from rulepress.app.cli.terminal import report
from rulepress.call_stack import with_room
from rulepress.problems import GameError, Mistake, Problem

TURN_SECONDS = 0.0005  # for which a build can keep a worker or a browser waiting, at each step


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return with_room(super().invoke, ctx)
        except GameError as error:
            report(error.problems, summary=True)
        except Mistake as mistake:
            report([Problem(None, mistake.message, mistake.hint)])
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except OSError as error:
            hint = "check the name, and that you may read and write there"
            report(
                [Problem(None, f"{error.filename or 'a file'}: {error.strerror or error}", hint)]
            )
        raise SystemExit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulepress")
def main() -> None:
    """Turn a game written in YAML into cards, handouts, a booklet, exact odds and a rules module.

    A GAME is a folder of .yaml files. To start one: rulepress new my-game
    """
    # Most commands are over before collecting garbage could pay, and none needs it at the end.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    sys.setswitchinterval(TURN_SECONDS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


for _command in (
    making.new,
    making.check,
    making.build,
    making.serve,
    playing.list_names,
    playing.roll,
    playing.make_character,
    asking.odds,
    asking.diff,
    importing.import_tables,
    exporting.export,
    labels.labels,
):
    main.add_command(_command)
