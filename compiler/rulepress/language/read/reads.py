"""A note of every file that a piece of work read, to tell later whether it must be done again."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, NamedTuple, TypeVar

_Result = TypeVar("_Result")


class Read(NamedTuple):
    """One file of a folder, or with `suffixes`, the list of all its files of those kinds."""

    folder: str
    name: str = ""
    suffixes: tuple[str, ...] = ()


# What was read, each with a fingerprint of how it stood.
Reads = dict[Read, str]

_recordings: ContextVar[tuple[Reads, ...]] = ContextVar("recordings", default=())


@contextmanager
def recording(reads: Reads) -> Iterator[None]:
    """Adds to `reads` whatever this thread reads of a game, or looks for and does not find."""
    token = _recordings.set((*_recordings.get(), reads))
    try:
        yield
    finally:
        _recordings.reset(token)


def is_recording() -> bool:
    return bool(_recordings.get())


def note(found: Reads) -> None:
    for reads in _recordings.get():
        for read, fingerprint in found.items():
            if reads.setdefault(read, fingerprint) != fingerprint:
                reads[read] = "changed while it was in use"


def read_once(work: Callable[..., _Result]) -> Callable[..., _Result]:
    """Cached, but what the work read is noted at every call, for whoever is recording then."""

    @cache
    def with_reads(*given: Hashable) -> tuple[_Result, Reads]:
        with recording(reads := Reads()):
            return work(*given), reads

    def noting(*given: Hashable) -> _Result:
        result, reads = with_reads(*given)
        note(reads)
        return result

    return noting


def reads_as_json(reads: Reads) -> list[Any]:
    return list(reads.items())


def reads_from_json(saved: list[Any]) -> Reads:
    return {Read(folder, name, tuple(kinds)): mark for (folder, name, kinds), mark in saved}
