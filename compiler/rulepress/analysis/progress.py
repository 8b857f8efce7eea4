"""How far some slow work has come, for whoever is waiting for it."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

QUIET = 0.5  # seconds, within which work is not worth showing
PARTS = 1_000
Thing = TypeVar("Thing")
Show = Callable[[int, int, str], None]  # so many parts, of how many, of doing what


class _Watcher:
    def __init__(self, show: Show) -> None:
        self.show, self.quiet_until = show, time.monotonic() + QUIET
        self.doing = ""
        self.shown: int | None = None
        self.start, self.width = 0.0, 1.0  # the share of the whole that is being worked on

    def step(self, start: float, width: float) -> None:
        self.start, self.width = start, width
        done = int(start * PARTS)
        if (self.shown is None or done > self.shown) and time.monotonic() >= self.quiet_until:
            self.shown = done
            self.show(done, PARTS, self.doing)

    def finish(self) -> None:
        if self.shown is not None:
            self.show(PARTS, PARTS, self.doing)
        self.doing, self.shown = "", None


_WATCHER = ContextVar[_Watcher | None]("watcher", default=None)


@contextmanager
def watched(show: Show) -> Iterator[None]:
    token = _WATCHER.set(_Watcher(show))
    try:
        yield
    finally:
        _WATCHER.reset(token)


def in_steps(things: Collection[Thing], doing: str) -> Iterator[Thing]:
    """Each thing in turn. A loop within another fills its share of the outer one's progress."""
    if (watcher := _WATCHER.get()) is None:
        yield from things
        return
    start, width, is_outermost = watcher.start, watcher.width, not watcher.doing
    watcher.doing = watcher.doing or doing
    try:
        for at, thing in enumerate(things):
            watcher.step(start + width * at / len(things), width / len(things))
            yield thing
    finally:
        watcher.start, watcher.width = start, width
        if is_outermost:
            watcher.finish()
