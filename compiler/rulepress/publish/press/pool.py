"""Other processes that do work for us, each piece within the limits on time and memory.

A stranger's stylesheet or template can spin or grow inside one call to a library. Only a process
can be stopped there, on every system.
"""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any, TypeVar

from rulepress.call_stack import with_room

LAYOUT_SECONDS = 60
LAYOUT_BYTES = 2_000_000_000

GLANCE = 0.05  # seconds between looks at a busy process
GRACE = 2  # seconds for which work that is no longer wanted may go on, to save a new process
UNTIDY = 3  # pieces of work whose garbage is left, since a short build ends before it matters
Result = TypeVar("Result")


class Stopped(Exception):
    """The work did not finish. The text says why, and follows the name of the work."""


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds back Ctrl+C, which would end a half-started process with a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _serve(pipe: Any, scratch: str) -> None:
    """The whole life of a process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    tempfile.tempdir = scratch
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        for done in count(1):
            work, arguments = pipe.recv()
            pipe.send(work(*arguments))
            if done > UNTIDY:
                gc.collect(1)  # without going through old fonts again


class _Process:
    def __init__(self, start_method: str, scratch: str) -> None:
        import psutil  # only now, since the workers can do without it

        context: Any = multiprocessing.get_context(start_method)
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=with_room, args=(_serve, far_end, scratch))
        with uninterrupted(), far_end:
            self.process.start()
        self.usage = psutil.Process(self.process.pid)
        self.left_behind = 0  # bytes still held after its last work

    def run(self, work: object, arguments: object, unwanted: Callable[[float], bool]) -> Any:
        """Counts processor time, so that a busy or sleeping machine is not held against a game."""
        start = self._seconds()
        self.pipe.send((work, arguments))
        while not self.pipe.poll(GLANCE):
            if (spent := self._seconds() - start) > LAYOUT_SECONDS:
                raise Stopped(f"went past the limit of {LAYOUT_SECONDS} seconds")
            if self.memory() > LAYOUT_BYTES:
                raise Stopped(f"went past the limit of {LAYOUT_BYTES / 1e9:g} GB of memory")
            if unwanted(spent):
                raise Stopped("was no longer wanted")
        return self.pipe.recv()

    def _seconds(self) -> float:
        times = self.usage.cpu_times()
        return float(times.user + times.system)

    def memory(self) -> int:
        return int(self.usage.memory_info().rss)

    def end(self) -> None:
        self.process.kill()  # nothing that it holds needs saving, and it may be busy
        self.process.join()
        self.pipe.close()


class Pool:
    """A thread minds each busy process. Processes start when they are first needed."""

    def __init__(self, size: int, start_method: str) -> None:
        self._start_method = start_method
        self._minders = ThreadPoolExecutor(size)
        self._scratch = tempfile.TemporaryDirectory(prefix="rulepress-", ignore_cleanup_errors=True)
        self._idle: list[_Process] = []
        self._round = 0
        self._closed = False

    def submit(self, work: Callable[..., Result], *arguments: object) -> Future[Result]:
        """`work` must return its failures, not raise them."""
        return self._minders.submit(self._run, work, arguments, self._round)

    def abandon(self) -> None:
        """Nobody waits for what has been submitted so far."""
        self._round += 1

    def _run(self, work: object, arguments: object, submitted_in: int) -> Any:
        def unwanted(spent: float) -> bool:
            return self._closed or (submitted_in != self._round and spent > GRACE)

        import psutil

        process, reusable = None, False
        try:
            process = self._take()
            result = process.run(work, arguments, unwanted)
            # What earlier work left behind must not count against the next.
            process.left_behind = process.memory()
            reusable = process.left_behind < LAYOUT_BYTES / 4
        except (EOFError, OSError, psutil.Error):
            raise Stopped("stopped short, perhaps for want of memory") from None
        finally:
            if process and reusable:
                self._idle.append(process)
            elif process:
                process.end()
        return result

    def _take(self) -> _Process:
        try:
            return self._idle.pop()
        except IndexError:
            return _Process(self._start_method, self._scratch.name)

    def most_memory(self) -> int:
        """That any idle process holds, in bytes."""
        return max((process.left_behind for process in list(self._idle)), default=0)

    def close(self) -> None:
        self._closed = True
        self._minders.shutdown(cancel_futures=True)
        while self._idle:
            self._idle.pop().end()
        self._scratch.cleanup()


def outcome(future: Future[Result], meanwhile: Callable[[], None]) -> Result:
    """Waits for it. `meanwhile` is called now and then, and may give up by raising."""
    while not wait([future], timeout=0.2).done:
        meanwhile()
    return future.result()
