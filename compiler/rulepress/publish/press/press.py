"""Jobs into pages: from the cache where nothing has changed, and otherwise from the workers."""

import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import cached_property, lru_cache, partial
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple

from rulepress.language.check.direction import direction_problems
from rulepress.language.check.fonts import faces, glyph_problems
from rulepress.language.model import Game
from rulepress.language.read.folder import read_text
from rulepress.language.read.reads import Reads, note, reads_as_json, reads_from_json
from rulepress.language.walking import find_name, find_text
from rulepress.problems import GameError, Place, Problem, Problems, Source, place_of, stop
from rulepress.publish.cache import Cache, font_digest, key_for
from rulepress.publish.layout.metrics import font_file
from rulepress.publish.layout.pieces import Job
from rulepress.publish.layout.templates import is_all_ours
from rulepress.publish.press.book.gangs import in_gangs
from rulepress.publish.press.laid import Fault, FontFace, Laid, Setting
from rulepress.publish.press.pango import NoPango
from rulepress.publish.press.pool import Stopped, outcome
from rulepress.publish.press.workers import WORKERS, Workers
from rulepress.publish.remembered import Remembered

Progress = Callable[[int, int], None]
Files = Iterator[tuple[str, bytes]]


class _Sent(NamedTuple):
    future: Future[Any]
    at: int  # among the jobs that were sent together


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
        self._started: dict[str, _Sent | Laid] = {}
        self._done = self._sent = 0

    @cached_property
    def setting(self) -> Setting:
        """In bare words, since text that knows its place would take its file to the workers."""
        theme = self.game.theme
        fonts = (
            FontFace(family, weight, style, str(path), font_digest(font_file(path)))
            for family, weight, style, path in faces(theme, self.folder)
        )
        return Setting(
            str(self.folder.resolve()),
            (*fonts,),
            str(theme.css),
            str(self.game.language),
            is_all_ours(self.game, self.folder),
        )

    @cached_property
    def _remembered(self) -> Remembered:
        return Remembered("keys", self.setting)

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
            raise GameError(self._misdirected or problems)
        for gang in in_gangs(fresh, WORKERS):
            future = self.workers.lay_out([*map(_nameless, gang.values())], self.setting)
            self._started |= {key: _Sent(future, at) for at, key in enumerate(gang)}
        self._sent += len(fresh)
        return keys

    def _key(self, job: Job) -> str:
        return key_for(_style_key(self.setting, job.css), _nameless(job)._replace(css=""))

    def lay_out(self, jobs: Sequence[Job]) -> list[Laid]:
        return list(self.one_by_one(jobs))

    def one_by_one(self, jobs: Sequence[Job]) -> Iterator[Laid]:
        """Each as soon as it is ready. After a fault it gives no more, but reports them all."""
        keys, problems, failed = self.start(jobs), Problems(), False
        if self._misdirected:  # looked for only now, while the workers are busy
            raise GameError(self._misdirected)
        for key, job in zip(keys, jobs, strict=True):
            if not isinstance(started := self._started[key], Laid):
                laid, reads = self._wait(started, job)
                if not isinstance(laid, Laid):
                    failed = True
                    for fault in laid:
                        problems.add(self._problem(fault, job))
                    continue
                self._remember(key, started := laid, reads)
            if not failed:
                yield started
        problems.stop_if_failed()

    @cached_property
    def _misdirected(self) -> list[Problem]:
        return direction_problems(self.game)

    def cancel(self) -> None:
        for each in self._started.values():
            if isinstance(each, _Sent):
                each.future.cancel()
        self.workers.abandon()

    def tidy(self) -> None:
        """After a whole build, forgets what it had no use for."""
        self.workers.recent = {
            key: self.workers.recent[key] for key in self._started if key in self.workers.recent
        }
        if self._started:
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

    def _wait(self, sent: _Sent, job: Job) -> tuple[Laid | list[Fault], Reads]:
        try:
            result, reads = outcome(sent.future, lambda: self.progress(self._done, self._sent))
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
        return result[sent.at], reads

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
        """What is remembered has only the words of its name, or a place from before lines moved."""
        name = next((table for table in self.game.tables if table == name), name)
        return place_of(name) or find_name(self.game, name)
