"""Worker processes. They start early, so that WeasyPrint loads while the game is being read."""

import os
import sys
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from rulepress.language.read.reads import Reads, recording
from rulepress.publish.press.pango import NoPango, point_to_pango, why_no_pango
from rulepress.publish.press.pool import Pool, uninterrupted

if TYPE_CHECKING:
    from rulepress.publish.press.laid import Laid

MOST_WORKERS = 4
WORN_BYTES = 350_000_000
WORKERS = min(MOST_WORKERS, os.cpu_count() or 1)


def _lay_out(jobs: Any, setting: Any) -> tuple[object, Reads]:
    """Runs in a worker. Gives what came of each job, or a failure, and the files that were read."""
    from rulepress.publish.press import engine, worker

    reads: Reads = {}
    if engine.weasyprint is None:
        return NoPango(why_no_pango(engine.load_error)), reads
    with recording(reads):
        try:
            return worker.lay_out(jobs, setting), reads
        except Exception as error:  # not every library's error can be sent as it is
            return RuntimeError(repr(error)), reads


class Workers:
    def __init__(self) -> None:
        point_to_pango()
        self._pool: Pool | None = None
        self.recent: dict[str, tuple[Laid, Reads]] = {}  # the last build's pages, by the job's key
        self._sample: tuple[object, object] | None = None  # the last work, which is short

    def warm_up(self) -> None:
        # On Linux, one server imports WeasyPrint and every worker is a copy of it.
        if sys.platform == "linux":
            from multiprocessing import forkserver, resource_tracker

            first = [f"{__package__}.engine", f"{__package__}.worker", __name__]
            forkserver.set_forkserver_preload(first)
            resource_tracker.ensure_running()  # first, since starting it lets Ctrl+C in again
            with uninterrupted():
                forkserver.ensure_running()

    def lay_out(self, jobs: object, setting: object) -> Future[Any]:
        if self._pool is None:
            self.warm_up()
            self._pool = Pool(WORKERS, "forkserver" if sys.platform == "linux" else "spawn")
        self._sample = jobs, setting
        return self._pool.submit(_lay_out, jobs, setting)

    def abandon(self) -> None:
        if self._pool:
            self._pool.abandon()

    def refresh(self) -> None:
        """Layout leaks memory, so this replaces well-used workers, and warms up the new ones."""
        if self._pool and self._sample and self._pool.most_memory() > WORN_BYTES:
            self.close()
            for _ in range(WORKERS):
                self.lay_out(*self._sample)

    def close(self) -> None:
        if self._pool:
            self._pool.close()
        self._pool = None
