"""The files of one build, in memory."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rulepress.app.outputs.writer import Output
from rulepress.app.request import EXPORTS, PRINTED, Request
from rulepress.engine.loading import load_version
from rulepress.engine.rules import Rules
from rulepress.problems import GameError, Problem
from rulepress.publish.cache import Cache
from rulepress.publish.press.pango import NoPango
from rulepress.publish.press.workers import Workers

if TYPE_CHECKING:
    from rulepress.publish.outputs import Outputs
    from rulepress.publish.press.press import Files


class Made(NamedTuple):
    outputs: list[Output]
    whole: set[str]  # the kinds of which there are no other files
    losses: list[str]  # what an export cannot hold
    lacking: GameError | None = None  # why there are no PDFs
    warnings: tuple[Problem, ...] = ()  # what only the making of the pages could show


def make(
    rules: Rules,
    request: Request,
    workers: Workers,
    progress: Callable[[int, int], None],
    show: Callable[[Output], None],
) -> Made:
    """Gives each file to `show` as it is made. Without Pango, makes all but the PDFs."""
    if request.kinds[0] in EXPORTS:
        return _export(rules, request)
    from rulepress.publish.outputs import Outputs
    from rulepress.publish.press.press import Press

    printing = rules.game.printing._replace(**request.printing or {})
    rules.game = rules.game._replace(printing=printing)
    old = load_version(request.since, request.folder) if request.since else None
    press = Press(rules.game, request.folder, workers, Cache(request.destination), progress)
    outputs = Outputs(rules, request.folder, press, request.pick)
    made = Made([], set(), [])
    try:
        # Unless a reader is waiting for the first kind, the workers are given everything at once.
        kinds = request.kinds if request.watched else outputs.start(request.kinds)
        for kind, files in _parts(outputs, kinds, old):
            try:
                for name, data in files:
                    made.outputs.append(output := Output(name, kind, data))
                    show(output)
                made.whole.add(kind)
            except NoPango as lacking:
                made = made._replace(lacking=lacking)
    finally:
        press.cancel()
    if made.whole >= set(PRINTED):  # extra sheets for an earlier edition would only mislead
        made.whole.update(("picked", "changes"))
    press.tidy()
    if request.watched:
        workers.refresh()
    return made._replace(warnings=tuple(outputs.problems.in_order()))


def _parts(
    outputs: "Outputs", kinds: Sequence[str], old: Rules | None
) -> Iterator[tuple[str, "Files"]]:
    for kind in kinds:
        is_picked = outputs.pick and kind in ("cards", "handouts")
        yield "picked" if is_picked else kind, outputs.files(kind)
    if old:
        from rulepress.analysis.changes.compare import compare

        yield "changes", outputs.changes(old, compare(old, outputs.rules))


def _export(rules: Rules, request: Request) -> Made:
    from rulepress.exchange.exporting import export_game

    (target,) = request.kinds
    files, losses = export_game(rules, target, request.folder)
    kind = f"{target} of {request.folder.resolve().name}"  # several games may share one vault
    return Made([Output(name, kind, data) for name, data in files.items()], {kind}, losses)
