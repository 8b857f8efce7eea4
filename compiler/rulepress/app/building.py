"""One build of one game. Nothing is written until all of it has worked."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from rulepress.app.request import PRINTED, Request, check_destination
from rulepress.files import stamp, write_files
from rulepress.language.read.folder import read_sources
from rulepress.problems import GameError
from rulepress.publish.cache import Cache, assets_stamp

if TYPE_CHECKING:
    from rulepress.publish.press.workers import Workers


class Built(NamedTuple):
    files: list[str]
    warnings: list[str]
    unchanged: bool = False
    lacking: GameError | None = None  # why there are no PDFs


def build(
    request: Request, workers: Callable[[], "Workers"], progress: Callable[[int, int], None]
) -> Built:
    folder, destination = request.folder, request.destination
    sources, assets = read_sources(folder), assets_stamp(folder)
    check_destination(folder, destination)
    cache = Cache(destination)
    key = sha256(repr((sources, assets, request)).encode()).hexdigest()
    last = json.loads(cache.recall("last") or "{}")
    written: dict[str, list[str]] = last.get("written", {})  # each file's kind and stamp

    def untouched(name: str) -> bool:
        return stamp(destination / name) == written[name][1]

    if last.get("key") == key and not request.since and all(map(untouched, last["files"])):
        return Built(last["files"], last["warnings"], unchanged=True)
    if set(request.kinds) & set(PRINTED):
        workers().warm_up()

    # The rest is imported only now, since a build with nothing to do should take no time.
    from rulepress.app.making import make_files
    from rulepress.engine.compiling import collector_paused
    from rulepress.engine.loading import load

    with collector_paused():
        rules, problems = load(folder, sources)
        files, lacking = make_files(rules, request, assets, workers(), cache, progress)
    write_files(destination, {name: data for name, (_, data) in files.items()})
    # What we wrote for these kinds before, and no longer make, would only mislead.
    made = {kind for kind, _ in files.values()}
    made |= {"picked", "changes"} if made >= set(PRINTED) else set()
    for name in [n for n, (kind, _) in written.items() if kind in made and n not in files]:
        if untouched(name):
            (destination / name).unlink()
        del written[name]
    written |= {name: [kind, stamp(destination / name)] for name, (kind, _) in files.items()}
    built = Built(sorted(files), [str(problem) for problem in problems], lacking=lacking)
    record = {"key": None if lacking else key, "files": built.files, "warnings": built.warnings}
    cache.remember("last", json.dumps(record | {"written": written}).encode())
    cache.tidy()
    return built
