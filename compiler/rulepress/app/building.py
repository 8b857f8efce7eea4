"""The one way from a game to its outputs, for `build`, `serve` and `export`.

Most imports wait until they are needed, since a build with nothing to do should take no time.
"""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rulepress.app.outputs.record import RECORD
from rulepress.app.request import PRINTED, Request, check_destination
from rulepress.files import HeldOpen, stamp
from rulepress.language.read.folder import files_in, read_sources, unchanged
from rulepress.language.read.reads import Reads, reads_as_json, reads_from_json, recording
from rulepress.problems import GameError, Problem
from rulepress.publish.cache import Cache, key_for

if TYPE_CHECKING:
    from rulepress.app.making import Made
    from rulepress.app.outputs.writer import Output
    from rulepress.engine.rules import Rules
    from rulepress.publish.press.pool import Pool
    from rulepress.publish.press.workers import Workers


class Built(NamedTuple):
    files: list[str]
    warnings: list[str]
    losses: list[str]  # what an export cannot hold
    unchanged: bool = False
    kept: Sequence[str] = ()  # where the designer's own work now is
    held: Sequence[Problem] = ()  # files that another program would not let us change
    lacking: GameError | None = None  # why there are no PDFs


class Builder(ExitStack):
    """Builds any number of games with the same workers. Leaving it ends them."""

    def __init__(self, progress: Callable[[int, int], None]) -> None:
        super().__init__()
        self.progress = progress

    def build(self, request: Request) -> Built:
        """Unless someone is watching, nothing is written until all of it has worked."""
        reads: Reads = {}
        with recording(reads):
            sources = read_sources(request.folder)
            check_destination(request.folder, request.destination)
            if built := _up_to_date(request):
                return built
            if set(request.kinds) & set(PRINTED) and not (request.folder / "templates").exists():
                self._workers.warm_up()

            from rulepress.engine.compiling import collector_paused
            from rulepress.engine.loading import load

            with collector_paused():
                rules, warnings = load(request.folder, sources)
                warnings += _picture_warnings(rules, request)
                self.loaded(rules, warnings)
                made = self._make(rules, request)
        warnings += made.warnings
        built = self.write(request, made)._replace(warnings=[str(each) for each in warnings])
        _remember(request, built, reads)
        return built

    def loaded(self, rules: "Rules", warnings: list[Problem]) -> None:
        """For the preview, which can play the rules before any page is ready."""

    def show(self, output: "Output") -> None:
        """For the preview, which shows each file as soon as it is made."""

    def _make(self, rules: "Rules", request: Request) -> "Made":
        if not (templates := _own_templates(request)):
            from rulepress.app.making import make

            return make(rules, request, self._workers, self.progress, self.show)
        from rulepress.app.own_templates import make_apart

        made = make_apart(request, templates, self._apart, lambda: self.progress(0, 1))
        self.progress(1, 1)
        for output in made.outputs:
            self.show(output)
        return made

    def write(self, request: Request, made: "Made") -> Built:
        from rulepress.app.outputs.writer import write_outputs

        kept, held = write_outputs(request.destination, made.outputs, made.whole)
        files = sorted(output.name for output in made.outputs if output.name not in held)
        problems = [HeldOpen(request.destination, name).problems[0] for name in held]
        return Built(files, [], made.losses, kept=kept, held=problems, lacking=made.lacking)

    @cached_property
    def _workers(self) -> "Workers":
        from rulepress.publish.press.workers import Workers

        self.callback((workers := Workers()).close)
        return workers

    @cached_property
    def _apart(self) -> "Pool":
        from rulepress.publish.press.pool import Pool

        self.callback((pool := Pool(1, "spawn")).close)
        return pool


def _picture_warnings(rules: "Rules", request: Request) -> list[Problem]:
    if not request.has_pages:
        return []
    from rulepress.publish.pictures import picture_problems

    problems = picture_problems(rules.game, request.folder, decode=False)
    if any(problem.severity == "error" for problem in problems):
        raise GameError(problems)
    return problems


def _own_templates(request: Request) -> list[Path]:
    return files_in(request.folder / "templates", (".html", ".css")) if request.has_pages else []


def _key(request: Request) -> str:
    return key_for(request, os.getcwd(), request.folder.resolve())


def _stamps(request: Request, files: list[str]) -> list[str]:
    return [stamp(request.destination / name) for name in (RECORD, *files)]


def _up_to_date(request: Request) -> Built | None:
    """The last build, if it was of this, and nothing that it read or wrote has changed."""
    if request.since or request.watched:
        return None
    last = json.loads(Cache(request.destination).recall("built") or "{}")
    if (
        last.get("key") == _key(request)
        and last["stamps"] == _stamps(request, last["files"])
        and unchanged(reads_from_json(last["reads"]))
    ):
        return Built(last["files"], last["warnings"], last["losses"], unchanged=True)
    return None


def _remember(request: Request, built: Built, reads: Reads) -> None:
    last = {
        "key": None if built.lacking or built.held else _key(request),
        "reads": reads_as_json(reads),
        "stamps": _stamps(request, built.files),
        "files": built.files,
        "warnings": built.warnings,
        "losses": built.losses,
    }
    Cache(request.destination).remember("built", json.dumps(last).encode())
