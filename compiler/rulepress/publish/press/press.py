"""Jobs into pages: from the cache where nothing has changed, and otherwise from the workers."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future
from hashlib import sha256
from html import unescape
from pathlib import Path
from typing import Any

from rulepress.language.check.assets import read_text
from rulepress.language.check.fonts import glyph_problems
from rulepress.language.model import Game, Theme
from rulepress.language.walking import find_text
from rulepress.problems import GameError, Place, Problem, Problems, Source, place_of, stop
from rulepress.publish.cache import Cache
from rulepress.publish.layout.pieces import Job
from rulepress.publish.press.laid import Fault, Laid, Setting
from rulepress.publish.press.pango import NoPango
from rulepress.publish.press.workers import Workers

Progress = Callable[[int, int], None]


def _nameless(job: Job) -> Job:
    """Names know their files, which the workers do not need."""
    return job._replace(pieces=tuple(piece._replace(name="") for piece in job.pieces))


class Press:
    def __init__(
        self,
        game: Game,
        folder: Path,
        assets: str,
        workers: Workers,
        cache: Cache,
        progress: Progress,
    ) -> None:
        self.game, self.folder, self.workers, self.cache = game, folder, workers, cache
        self.progress = progress
        # Plain text, without its places, is all that the workers need.
        theme: list[Any] = [
            str(v) if isinstance(v, str) else tuple(map(str, v)) for v in game.theme
        ]
        plain = Theme(*theme)
        self.setting = Setting(str(folder.resolve()), plain, str(game.language), assets)
        self._started: dict[str, Future[Any] | Laid] = {}
        self._done = self._sent = 0

    def start(self, jobs: Sequence[Job]) -> list[str]:
        """Sets the workers going on whatever is not remembered, longest first."""
        keys = [self._key(job) for job in jobs]
        fresh = {}
        for key, job in zip(keys, jobs, strict=True):
            if key not in self._started:
                if saved := self.cache.recall(key):
                    facts, pdf = saved.split(b"\n", 1)
                    self._started[key] = Laid(pdf, *json.loads(facts))
                else:
                    fresh[key] = job
        text = unescape("".join(piece.html for job in fresh.values() for piece in job.pieces))
        if fresh and (problems := glyph_problems(self.game, self.folder, text)):
            raise GameError(problems)
        for key, job in sorted(fresh.items(), key=lambda e: -sum(len(p.html) for p in e[1].pieces)):
            self._started[key] = self.workers.submit(_nameless(job), self.setting)
        self._sent += len(fresh)
        return keys

    def lay_out(self, jobs: Sequence[Job]) -> list[Laid]:
        problems = Problems()
        found = []
        for key, job in zip(self.start(jobs), jobs, strict=True):
            started = self._started[key]
            laid = self._wait(started) if isinstance(started, Future) else started
            if isinstance(laid, list):
                for fault in laid:
                    problems.add(self._problem(fault, job))
                continue
            if laid is not started:
                self._started[key] = laid
                self.cache.remember(key, json.dumps(laid[1:]).encode() + b"\n" + laid.pdf)
            found.append(laid)
        problems.stop_if_failed()
        return found

    def refresh_workers(self, sample: Job) -> None:
        self.workers.refresh(_nameless(sample), self.setting)

    def cancel(self) -> None:
        for each in self._started.values():
            if isinstance(each, Future):
                each.cancel()

    def _key(self, job: Job) -> str:
        digest = sha256(repr((self.setting[1:], job[2:])).encode() + job.css.encode())
        for piece in job.pieces:
            digest.update(f"\0{piece[2:]}{piece.html}".encode())
        return digest.hexdigest()

    def _wait(self, future: Future[Any]) -> Laid | list[Fault]:
        try:
            result: Laid | list[Fault] | None = future.result()
        except BrokenExecutor:
            self.workers.close()
            raise stop(
                "the page layout stopped short", "the machine may be out of memory"
            ) from None
        except Exception as error:  # WeasyPrint can fail in any way on a game's own CSS or pictures
            hint = "look at what was last changed in the game's stylesheet, templates or pictures"
            raise stop(f"a page could not be laid out ({error!r})", hint) from error
        if result is None:
            raise NoPango
        self._done += 1
        self.progress(self._done, self._sent)
        return result

    def _problem(self, fault: Fault, job: Job) -> Problem:
        place = find_text(self.game, fault.fragment) if fault.fragment else None
        if (css := self.game.theme.css) and not place:
            lines = read_text(self.folder, css).splitlines()
            start = Place(Source(str(self.folder / css), lines), max(0, fault.css_line - 1))
            if fault.css_line or (fault.fragment and any(fault.fragment in line for line in lines)):
                place = start.find(fault.fragment)
        return Problem(place or place_of(job.pieces[fault.piece].name), fault.message, fault.hint)
