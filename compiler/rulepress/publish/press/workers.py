"""Worker processes. They start early, so that WeasyPrint loads while the game is being read."""

import multiprocessing
import os
import signal
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

MOST_WORKERS = 4
JOBS_IN_A_LIFE = 100


def _count() -> int:
    return min(MOST_WORKERS, os.cpu_count() or 1)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back Ctrl+C, which would end a half-started process with a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(scratch: str) -> None:
    from rulepress.publish.press import worker

    worker.start(scratch)


def _lay_out(job: Any, setting: Any) -> Any:
    from rulepress.publish.press import worker

    return worker.lay_out(job, setting)


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._jobs = 0

    def warm_up(self) -> None:
        # On Linux, one server imports WeasyPrint and every worker is a copy of it.
        if sys.platform == "linux":
            from multiprocessing import forkserver, resource_tracker

            forkserver.set_forkserver_preload(["rulepress.publish.press.worker"])
            resource_tracker.ensure_running()  # first, since starting it lets Ctrl+C in again
            with _uninterrupted():
                forkserver.ensure_running()

    def submit(self, job: object, setting: object) -> Future[Any]:
        if self._pool is None:
            self.warm_up()
            self._scratch = tempfile.TemporaryDirectory(
                prefix="rulepress-", ignore_cleanup_errors=True
            )
            context = multiprocessing.get_context(
                "forkserver" if sys.platform == "linux" else "spawn"
            )
            self._pool = ProcessPoolExecutor(_count(), context, _start, (self._scratch.name,))
        self._jobs += 1
        with _uninterrupted():
            return self._pool.submit(_lay_out, job, setting)

    @property
    def worn(self) -> bool:
        """Layout leaks memory, so well-used workers need replacing."""
        return self._jobs > JOBS_IN_A_LIFE

    def refresh(self, job: object, setting: object) -> None:
        """Replaces the workers. The job warms up the new ones."""
        self.close()
        for _ in range(_count()):
            self.submit(job, setting)

    def close(self) -> None:
        if self._pool and self._scratch:
            for process in multiprocessing.active_children():
                process.kill()  # nothing that a worker holds needs saving, and it may be busy
            self._pool.shutdown(cancel_futures=True)
            self._scratch.cleanup()
        self._pool, self._scratch, self._jobs = None, None, 0
