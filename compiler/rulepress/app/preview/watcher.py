"""Rebuilds a game whenever its files change, and keeps what the preview shows."""

import gc
import threading
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

import watchfiles

from rulepress.app.request import KINDS, Request
from rulepress.engine.compiling import collector_paused
from rulepress.engine.loading import load
from rulepress.engine.rules import Rules
from rulepress.files import write_files
from rulepress.language.read.folder import belongs, read_sources
from rulepress.problems import GameError, Mistake, Problem
from rulepress.publish.cache import Cache, assets_stamp
from rulepress.publish.layout.booklet import Booklet
from rulepress.publish.outputs import Outputs
from rulepress.publish.press.pango import NoPango
from rulepress.publish.press.press import Press
from rulepress.publish.press.workers import Workers

QUIET_MS = 15  # a burst of saves is over when nothing has happened for this long


class _Outdated(Exception):
    """The files changed again while they were being built."""


@dataclass
class Shown:
    """The last good version of everything, and what is wrong now."""

    rules: Rules | None = None
    files: dict[str, tuple[str, bytes]] = field(default_factory=dict)  # each with its digest
    problems: Sequence[Problem] = ()
    building: bool = True
    edition: int = 0  # counts good versions of the rules


class Watcher:
    def __init__(
        self,
        request: Request,
        announce: Callable[[], None],
        report: Callable[[Sequence[Problem]], None],
    ) -> None:
        self.request, self.announce, self.report = request, announce, report
        self.shown, self.workers = Shown(), Workers()
        self.first = KINDS[0]  # what the reader is looking at
        self._changed, self._stopping = threading.Event(), threading.Event()
        self._threads = [
            threading.Thread(target=job, daemon=True) for job in (self._watch, self._work)
        ]
        self._built: object = None
        self._made: dict[str, set[str]] = {}

    def start(self) -> None:
        self.workers.warm_up()
        self._changed.set()
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._changed.set()
        for thread in self._threads:
            thread.join(2)
        self.workers.close()

    def _watch(self) -> None:
        folder = self.request.folder.resolve()

        def ours(_: watchfiles.Change, path: str) -> bool:
            within = Path(path).relative_to(folder) if Path(path).is_relative_to(folder) else Path()
            return belongs(within)

        while not self._stopping.is_set():
            try:
                inode = folder.stat().st_ino
                for changes in watchfiles.watch(
                    folder,
                    watch_filter=ours,
                    step=QUIET_MS,
                    debounce=300,
                    stop_event=self._stopping,
                    rust_timeout=1000,
                    yield_on_timeout=True,
                ):
                    replaced = folder.stat().st_ino != inode or any(
                        path == str(folder) for _, path in changes
                    )
                    if changes or self._outdated():
                        self._changed.set()
                    if replaced:
                        break
            except OSError:  # the folder itself has gone; it may come back
                self._changed.set()
                self._stopping.wait(0.3)

    def _state(self) -> tuple[dict[str, bytes], str]:
        return read_sources(self.request.folder), assets_stamp(self.request.folder)

    def _outdated(self) -> bool:
        """Catches a save that came before the watch began, or that the system did not report."""
        try:
            return self._state() != self._built
        except GameError:
            return self._built is not None

    def _work(self) -> None:
        while self._changed.wait() and not self._stopping.is_set():
            self._changed.clear()
            before = self.shown.problems
            try:
                with collector_paused():
                    self._build()
            except _Outdated:
                self._built = None
                continue
            except GameError as error:
                self.shown.problems = error.problems
            except (Mistake, OSError) as error:
                self.shown.problems = [Problem(None, str(error))]
            except Exception as error:  # the preview must outlive a fault of our own
                if self._stopping.is_set():
                    return
                traceback.print_exc()
                self.shown.problems = [Problem(None, f"rulepress failed: {error!r}")]
            if self._stopping.is_set():  # a build that we cut short is no fault of the game's
                return
            self.shown.building = False
            self.announce()
            if list(map(str, self.shown.problems)) != list(map(str, before)):
                self.report(self.shown.problems)
            gc.collect()

    def _pause(self, *_: int) -> None:
        if self._changed.is_set():
            raise _Outdated

    def _build(self) -> None:
        shown, folder, destination = self.shown, self.request.folder, self.request.destination
        earlier, self._built = self._built, None
        self._built = sources, assets = self._state()
        if self._built == earlier:
            return
        shown.building = True
        self.announce()
        rules, warnings = load(folder, sources)
        shown.rules, shown.problems, shown.edition = rules, warnings, shown.edition + 1
        cache = Cache(destination)
        press = Press(rules.game, folder, assets, self.workers, cache, self._pause)
        outputs = Outputs(rules, folder, press)
        try:
            for kind in sorted(KINDS, key=lambda kind: kind != self.first):
                try:
                    self._publish(kind, outputs)
                except NoPango as lacking:
                    shown.problems = [*warnings, lacking.problems[0]._replace(severity="warning")]
        finally:
            press.cancel()
        cache.tidy()
        if self.workers.worn:
            press.refresh_workers(Booklet(outputs.blocks, outputs.templates).cover())

    def _publish(self, kind: str, outputs: Outputs) -> None:
        made = set()
        for name, data in outputs.files(kind):
            write_files(self.request.destination, {name: data})
            self.shown.files = self.shown.files | {name: (sha256(data).hexdigest()[:16], data)}
            made.add(name)
            self.announce()
            self._pause()
        for name in self._made.get(kind, set()) - made:
            path = self.request.destination / name
            if path.is_file() and path.read_bytes() == self.shown.files[name][1]:
                path.unlink()
            self.shown.files = {key: file for key, file in self.shown.files.items() if key != name}
        self._made[kind] = made
