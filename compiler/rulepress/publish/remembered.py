"""What the last build worked out, so that an edit measures and draws only what it changed."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any, NamedTuple, TypeVar

from rulepress.language.read.folder import fingerprint
from rulepress.language.read.reads import Reads, note, recording

_Result = TypeVar("_Result")


class _Kept(NamedTuple):
    result: Any
    reads: Reads  # the files behind it
    within: "dict[Hashable, _Kept]"  # what was remembered on the way to it


# Only the last build's, since its text holds on to the files that it was read from.
_last: dict[str, tuple[object, dict[Hashable, _Kept]]] = {}


class Remembered:
    def __init__(self, subject: str, setting: object) -> None:
        """`setting` is whatever all the results depend on, besides their keys and their files."""
        earlier_setting, earlier = _last.get(subject, (None, {}))
        self._known = earlier if earlier_setting == setting else {}
        self._used: dict[Hashable, _Kept] = {}
        _last[subject] = setting, self._known
        self._subject, self._setting = subject, setting
        self._fingerprint = cache(fingerprint)  # many results share their files

    def __call__(self, key: Hashable, work: Callable[[], _Result]) -> _Result:
        kept = self._known.get(key)
        if kept is None or (kept.reads and not self.unchanged(kept.reads)):
            kept = self._known[key] = self._worked_out(work)
        elif kept.reads:
            note(kept.reads)
        self._used[key] = kept
        self._used.update(kept.within)
        result: _Result = kept.result
        return result

    def unchanged(self, reads: Reads) -> bool:
        return all(self._fingerprint(read) == then for read, then in reads.items())

    def _worked_out(self, work: Callable[[], object]) -> _Kept:
        outer, self._used = self._used, {}
        reads: Reads = {}
        try:
            with recording(reads):
                return _Kept(work(), reads, self._used)
        finally:
            self._used = outer

    def forget_the_rest(self) -> None:
        """After a whole build, drops what it had no use for."""
        _last[self._subject] = self._setting, self._used
