"""Worker processes. They start early, so that WeasyPrint loads while the game is being read."""

import multiprocessing
import os
import sys
import tempfile
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any

MOST_WORKERS = 4


def _start(scratch: str) -> None:
    from rulepress.press import worker

    worker.start(scratch)


def _lay_out(job: Any, setting: Any) -> Any:
    from rulepress.press import worker

    return worker.lay_out(job, setting)


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._scratch: tempfile.TemporaryDirectory[str] | None = None

    def warm_up(self) -> None:
        # On Linux, one server imports WeasyPrint and every worker is a copy of it.
        if sys.platform == "linux":
            from multiprocessing import forkserver

            forkserver.set_forkserver_preload(["rulepress.press.worker"])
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
            count = min(MOST_WORKERS, os.cpu_count() or 1)
            self._pool = ProcessPoolExecutor(count, context, _start, (self._scratch.name,))
        return self._pool.submit(_lay_out, job, setting)

    def close(self) -> None:
        if self._pool and self._scratch:
            for process in multiprocessing.active_children():
                process.kill()  # nothing that a worker holds needs saving, and it may be busy
            self._pool.shutdown(cancel_futures=True)
            self._scratch.cleanup()
        self._pool = self._scratch = None
