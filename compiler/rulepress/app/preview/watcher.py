"""Rebuilds a game whenever its files change, and keeps what the preview shows."""

import gc
import threading
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import watchfiles

from rulepress.app.building import Builder, Built
from rulepress.app.making import Made
from rulepress.app.outputs.writer import Output, write_outputs
from rulepress.app.preview.documents import Document
from rulepress.app.request import KINDS, Request
from rulepress.call_stack import with_room
from rulepress.engine.rules import Rules
from rulepress.language.read.folder import belongs, unchanged
from rulepress.language.read.reads import Reads, recording
from rulepress.problems import GameError, Mistake, Problem

Report = Callable[[Sequence[Problem]], None]
TellKept = Callable[[Sequence[str]], None]

RETRY_SECONDS = 1  # between tries at a file that another program has open
QUIET_MS = 5  # a burst of saves is over when nothing has happened for this long
READER_FIRST = 0.3  # seconds in which a browser fetches new pages, before the other files are made


class _Outdated(Exception):
    """The files changed again while they were being built."""


class File(NamedTuple):
    kind: str
    document: Document
    earlier: Document  # as the save before left it


@dataclass
class Shown:
    """The last good version of everything, and what is wrong now."""

    rules: Rules | None = None
    earlier_rules: Rules | None = None
    files: dict[str, File] = field(default_factory=dict)
    problems: Sequence[Problem] = ()
    building: bool = True
    edition: int = 0  # counts good versions of the rules


class Watcher(Builder):
    """A builder that builds again whenever something that it read has changed."""

    def __init__(
        self, request: Request, announce: Callable[[], None], report: Report, tell_kept: TellKept
    ) -> None:
        super().__init__(self._give_way)
        self.request, self.announce = request._replace(watched=True), announce
        self.report, self.tell_kept = report, tell_kept
        self.shown = Shown()
        self.viewed = ""  # the file that a reader is looking at
        self._changed, self._stopping = threading.Event(), threading.Event()
        self._threads = [
            threading.Thread(target=with_room, args=[job], daemon=True)
            for job in (self._watch, self._work)
        ]
        self._reads: Reads = {}  # by the build that is under way, or else by the last
        self._warnings: list[Problem] = []
        self._kept: list[str] = []
        self._unwritten: Made | None = None  # a build of which some file is held open

    def start(self) -> None:
        self._changed.set()
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._changed.set()
        for thread in self._threads:
            thread.join(2)
        self.close()

    def _watch(self) -> None:
        folder = self.request.folder.resolve()

        def may_matter(_: watchfiles.Change, path: str) -> bool:
            within = Path(path).relative_to(folder) if Path(path).is_relative_to(folder) else Path()
            return belongs(within) or any(Path(read.name) == within for read in list(self._reads))

        while not self._stopping.is_set():
            try:
                inode = folder.stat().st_ino
                # A timeout catches a save that the system did not report.
                for changes in watchfiles.watch(
                    folder,
                    watch_filter=may_matter,
                    step=QUIET_MS,
                    debounce=300,
                    stop_event=self._stopping,
                    rust_timeout=1000,
                    yield_on_timeout=True,
                ):
                    self._look()
                    if folder.stat().st_ino != inode or any(p == str(folder) for _, p in changes):
                        break
            except OSError:  # the folder itself has gone; it may come back
                self._look()
                self._stopping.wait(0.3)

    def _look(self) -> None:
        reads = self._reads
        if not unchanged(reads.copy()) and reads is self._reads:
            self._changed.set()

    def _work(self) -> None:
        while True:
            changed = self._changed.wait(RETRY_SECONDS if self._unwritten else None)
            if self._stopping.is_set():
                return
            before = list(map(str, self.shown.problems))
            try:
                self.shown.problems = self._rebuild() if changed else self._try_again()
            except _Outdated:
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
            news = list(map(str, self.shown.problems)) != before
            if news:
                self.report([p for p in self.shown.problems if p.message not in self._kept])
            if changed or news:
                self.shown.building = False
                self.announce()
                gc.collect()
                self._look()

    def _rebuild(self) -> list[Problem]:
        self._reads, self._unwritten, self._kept = {}, None, []
        self._changed.clear()
        if self._stopping.is_set():
            raise _Outdated
        self.shown.building = True
        self.announce()
        viewed = self.shown.files.get(self.viewed)
        first = viewed.kind if viewed else KINDS[0]
        kinds = tuple(sorted(KINDS, key=lambda kind: kind != first))
        with recording(self._reads):
            return self._problems(self.build(self.request._replace(kinds=kinds)))

    def _try_again(self) -> list[Problem]:
        assert self._unwritten
        return self._problems(self.write(self.request, self._unwritten))

    def _problems(self, built: Built) -> list[Problem]:
        """Nothing here stops the preview, so all are warnings."""
        held = [each._replace(hint="close it there, and it will be written") for each in built.held]
        kept = [Problem(None, note) for note in self._kept]
        found = [*held, *kept, *(built.lacking.problems if built.lacking else ())]
        return [*(each._replace(severity="warning") for each in found), *self._warnings]

    def _give_way(self, *_: int) -> None:
        if self._changed.is_set():
            raise _Outdated

    def loaded(self, rules: Rules, warnings: list[Problem]) -> None:
        self.shown.earlier_rules, self.shown.rules = self.shown.rules, rules
        self.shown.edition += 1
        self.shown.problems = self._warnings = warnings

    def show(self, output: Output) -> None:
        new, last = Document(output.data), self.shown.files.get(output.name)
        earlier = last.document if last else new
        file = File(output.kind, earlier if earlier.digest == new.digest else new, earlier)
        self.shown.files = self.shown.files | {output.name: file}
        self.announce()
        self._keep_note(write_outputs(self.request.destination, [output]).notes)
        if output.name == self.viewed and file.document is new:
            self._changed.wait(READER_FIRST)
        self._give_way()

    def write(self, request: Request, made: Made) -> Built:
        names = {output.name for output in made.outputs}
        self.shown.files = {name: file for name, file in self.shown.files.items() if name in names}
        built = super().write(request, made)
        self._keep_note(built.kept)
        self._unwritten = made if built.held else None
        return built

    def _keep_note(self, notes: Sequence[str]) -> None:
        """Said in the terminal at once, since this build may yet fail or be overtaken."""
        self.tell_kept(notes)
        self._kept += notes
