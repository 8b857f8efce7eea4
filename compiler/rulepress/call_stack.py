"""Room for deep calls.

Python keeps its call stack in pieces of 16 kB. It asks the system for another whenever a call does
not fit, and gives it back when that call returns. In a busy loop that happens to stand at the end
of a piece, that can take a fifth of the time.
"""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")
_WORDS = 2**16  # pieces double until a call fits, so this leaves as much again for those under it


def with_room(
    work: Callable[_Given, _Result], /, *given: _Given.args, **named: _Given.kwargs
) -> _Result:
    """Does the work within one large piece."""
    return work(*given, **named)


with_room.__code__ = with_room.__code__.replace(co_stacksize=_WORDS)
