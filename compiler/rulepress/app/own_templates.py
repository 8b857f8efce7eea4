"""A game with templates of its own is made in another process, which the limits can stop."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from rulepress.app.making import Made, make
from rulepress.app.request import Request
from rulepress.engine.compiling import collector_paused
from rulepress.engine.loading import load
from rulepress.language.read.reads import Reads, note, recording
from rulepress.problems import GameError, Mistake, Place, Source, stop
from rulepress.publish.press.pool import Pool, Stopped, outcome
from rulepress.publish.press.workers import Workers

_workers = cache(Workers)  # that process has workers of its own, which end with it


def _make(request: Request) -> tuple[Made | Exception, Reads]:
    reads: Reads = {}
    with recording(reads), collector_paused():
        try:
            rules, _ = load(request.folder)
            return make(rules, request, _workers(), lambda *_: None, lambda _: None), reads
        except GameError as error:
            return GameError(error.problems), reads
        except Mistake as mistake:
            return stop(mistake.message, mistake.hint), reads
        except OSError as error:
            return error, reads


def make_apart(
    request: Request, templates: list[Path], pool: Pool, meanwhile: Callable[[], None]
) -> Made:
    try:
        result, reads = outcome(pool.submit(_make, request), meanwhile)
    except Stopped as stopped:
        hint = "mend the template that was last changed, or remove it to use the built-in one"
        blamed = request.folder / "templates" / (templates[0] if len(templates) == 1 else "")
        place = Place(Source(str(blamed), ()))
        raise stop(f"filling in the game's own templates {stopped}", hint, place) from None
    finally:
        pool.abandon()
    note(reads)
    if isinstance(result, Exception):
        raise result
    return result
