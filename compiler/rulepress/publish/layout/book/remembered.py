"""What the last build worked out, so that an edit measures and draws only what it changed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

_Result = TypeVar("_Result")

# Only the last build's, since its text holds on to the files that it was read from.
_last: dict[str, dict[Hashable, Any]] = {}


class Remembered:
    def __init__(self, setting: str) -> None:
        """`setting` is whatever all the results depend on, besides their own keys."""
        self._before = _last.get(setting, {})
        self._now: dict[Hashable, Any] = {}
        _last.clear()
        _last[setting] = self._now

    def __call__(self, key: Hashable, work: Callable[[], _Result]) -> _Result:
        found: _Result | None = self._before.get(key) or self._now.get(key)
        self._now[key] = found = work() if found is None else found
        return found
