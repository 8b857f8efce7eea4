"""Jobs into pages: from the cache where nothing has changed, and otherwise from the workers."""

import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import lru_cache, partial
from html import unescape
from pathlib import Path
from typing import Any

from rulepress.language.check.assets import read_text
from rulepress.language.check.fonts import glyph_problems
from rulepress.language.model import Game
from rulepress.language.read.reads import Reads, note, reads_as_json, reads_from_json
from rulepress.language.walking import find_name, find_text
from rulepress.problems import GameError, Place, Problem, Problems, Source, place_of, stop
from rulepress.publish.cache import Cache, key_for
from rulepress.publish.layout.pieces import Job
from rulepress.publish.press.laid import Fault, Laid, Setting
from rulepress.publish.press.pango import NoPango
from rulepress.publish.press.pool import Stopped, outcome
from rulepress.publish.press.workers import Workers
from rulepress.publish.remembered import Remembered

Progress = Callable[[int, int], None]
Files = Iterator[tuple[str, bytes]]


def _plain(value: Any) -> Any:
    """Without the places that text knows, which the workers do not need."""
    if isinstance(value, tuple):
        make = getattr(value, "_make", tuple)
        return make(map(_plain, value))
    return str(value) if isinstance(value, str) else value


def _nameless(job: Job) -> Job:
    """A piece's name only serves to place a fault, so renaming one changes no page."""
    return job._replace(pieces=tuple(piece._replace(name="") for piece in job.pieces))


@lru_cache(maxsize=16)
def _style_key(setting: Setting, css: str) -> str:
    return key_for(setting, css)


class Press:
    def __init__(
        self, game: Game, folder: Path, workers: Workers, cache: Cache, progress: Progress
    ) -> None:
        self.game, self.folder, self.workers, self.cache = game, folder, workers, cache
        self.progress = progress
        self.setting = Setting(str(folder.resolve()), _plain(game.theme), str(game.language))
        self._started: dict[str, Future[Any] | Laid] = {}
        self._remembered = Remembered("keys", self.setting)
        self._done = self._sent = 0

    def start(self, jobs: Sequence[Job]) -> list[str]:
        """Sets the workers going on whatever is not remembered, longest first."""
        keys = [self._remembered(job, partial(self._key, job)) for job in jobs]
        fresh = {}
        for key, job in zip(keys, jobs, strict=True):
            if key not in self._started:
                if laid := self._recall(key):
                    self._started[key] = laid
                else:
                    fresh[key] = job
        text = unescape("".join(piece.html for job in fresh.values() for piece in job.pieces))
        if fresh and (problems := glyph_problems(self.game, self.folder, text)):
            raise GameError(problems)
        for key, job in sorted(fresh.items(), key=lambda e: -sum(len(p.html) for p in e[1].pieces)):
            self._started[key] = self.workers.lay_out(_nameless(job), self.setting)
        self._sent += len(fresh)
        return keys

    def _key(self, job: Job) -> str:
        return key_for(_style_key(self.setting, job.css), _nameless(job)._replace(css=""))

    def lay_out(self, jobs: Sequence[Job]) -> list[Laid]:
        problems = Problems()
        found = []
        for key, job in zip(self.start(jobs), jobs, strict=True):
            if isinstance(started := self._started[key], Laid):
                found.append(started)
                continue
            laid, reads = self._wait(started, job)
            if isinstance(laid, Laid):
                self._remember(key, laid, reads)
                found.append(laid)
            else:
                for fault in laid:
                    problems.add(self._problem(fault, job))
        problems.stop_if_failed()
        return found

    def cancel(self) -> None:
        for each in self._started.values():
            if isinstance(each, Future):
                each.cancel()
        self.workers.abandon()

    def tidy(self) -> None:
        """After a whole build, forgets what it had no use for."""
        self.workers.recent = {
            key: self.workers.recent[key] for key in self._started if key in self.workers.recent
        }
        self._remembered.forget_the_rest()
        self.cache.used.update(self._started)
        self.cache.tidy()

    def _recall(self, key: str) -> Laid | None:
        """The job's pages, if every file that went into them is still the same."""
        if not (found := self.workers.recent.get(key) or self._from_cache(key)):
            return None
        laid, reads = self.workers.recent[key] = found
        if not self._remembered.unchanged(reads):
            return None
        note(reads)
        return laid

    def _from_cache(self, key: str) -> tuple[Laid, Reads] | None:
        if not (saved := self.cache.recall(key)):
            return None
        header, pdf = saved.split(b"\n", 1)
        facts = json.loads(header)
        reads = reads_from_json(facts.pop("reads"))
        return Laid(pdf=pdf, **facts), reads

    def _remember(self, key: str, laid: Laid, reads: Reads) -> None:
        self._started[key], self.workers.recent[key] = laid, (laid, reads)
        facts = laid._asdict() | {"reads": reads_as_json(reads)}
        del facts["pdf"]
        self.cache.remember(key, json.dumps(facts).encode() + b"\n" + laid.pdf)

    def _wait(self, future: Future[Any], job: Job) -> tuple[Laid | list[Fault], Reads]:
        try:
            result, reads = outcome(future, lambda: self.progress(self._done, self._sent))
        except Stopped as stopped:
            hint = "split a very long chapter, and look at the game's own stylesheet and pictures"
            name = job.pieces[0].name
            what = f"laying out '{name}'" if name else "laying out a page"
            raise stop(
                f"{what} {stopped}", hint, self.game.theme.css or self._place(name)
            ) from None
        note(reads)
        if isinstance(result, NoPango):
            raise result
        if isinstance(result, Exception):  # WeasyPrint can fail in any way on CSS or a picture
            hint = "look at what was last changed in the game's stylesheet, templates or pictures"
            raise stop(f"a page could not be laid out ({result})", hint)
        self._done += 1
        self.progress(self._done, self._sent)
        return result, reads

    def _problem(self, fault: Fault, job: Job) -> Problem:
        place = find_text(self.game, fault.fragment) if fault.fragment else None
        if (css := self.game.theme.css) and not place:
            lines = read_text(self.folder, css).splitlines()
            start = Place(Source(str(self.folder / css), lines), max(0, fault.css_line - 1))
            if fault.css_line or (fault.fragment and any(fault.fragment in line for line in lines)):
                place = start.find(fault.fragment)
        return Problem(
            place or self._place(job.pieces[fault.piece].name), fault.message, fault.hint
        )

    def _place(self, name: str) -> Place | None:
        """A job that is remembered has only the words of its name, since lines move."""
        return place_of(name) or find_name(self.game, name)
