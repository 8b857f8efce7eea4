"""What a game's own templates may do, and how much of it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from rulepress import limits

OWN_TEMPLATE = "<template>"  # the file name that Jinja gives to one not loaded from disk


def short_range(*ends: int) -> range:
    if len(numbers := range(*ends)) > limits.TEMPLATE_RANGE:
        raise SecurityError(f"a range is past the limit of {limits.TEMPLATE_RANGE}")
    return numbers


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" or not all(
            isinstance(x, int | float) and abs(x) < 1e9 for x in (left, right)
        ):
            raise SecurityError("a template may only multiply ordinary numbers")
        return left * right

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return attr != "place" and super().is_safe_attribute(obj, attr, value)


@contextmanager
def counted_steps() -> Iterator[None]:
    """Stops loops within loops, which Jinja's sandbox would let run for ever."""
    steps = 0

    def count(frame: FrameType, *_: object) -> Any:
        nonlocal steps
        if frame.f_code.co_filename != OWN_TEMPLATE:
            return None
        if (steps := steps + 1) > limits.TEMPLATE_STEPS:
            raise SecurityError(f"its loops are past the limit of {limits.TEMPLATE_STEPS:,} steps")
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(before)
