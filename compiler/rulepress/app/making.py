"""The files of one build, in memory."""

from rulepress.analysis.changes.compare import compare
from rulepress.app.request import PRINTED, Request
from rulepress.engine.loading import load_version
from rulepress.engine.rules import Rules
from rulepress.publish.cache import Cache
from rulepress.publish.outputs import Outputs
from rulepress.publish.press.pango import NoPango
from rulepress.publish.press.press import Press, Progress
from rulepress.publish.press.workers import Workers


def make_files(
    rules: Rules,
    request: Request,
    assets: str,
    workers: Workers,
    cache: Cache,
    progress: Progress,
) -> tuple[dict[str, tuple[str, bytes]], NoPango | None]:
    """Each file's kind and bytes, by name. Without Pango, all but the PDFs."""
    rules.game = rules.game._replace(
        printing=rules.game.printing._replace(**request.printing or {})
    )
    old = load_version(request.since, request.folder) if request.since else None
    press = Press(rules.game, request.folder, assets, workers, cache, progress)
    outputs = Outputs(rules, request.folder, press, request.pick)
    files: dict[str, tuple[str, bytes]] = {}
    try:
        outputs.start(request.kinds)
        for kind in sorted(request.kinds, key=lambda kind: kind in PRINTED):
            group = "picked" if request.pick and kind in ("cards", "handouts") else kind
            files |= {name: (group, data) for name, data in outputs.files(kind)}
        if old:
            files |= {n: ("changes", data) for n, data in outputs.changes(old, compare(old, rules))}
    except NoPango as lacking:
        return files, lacking
    finally:
        press.cancel()
    return files, None
