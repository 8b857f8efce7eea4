"""For type hints only."""

from typing import Any

Callable = Iterable = Iterator = Mapping = Sequence = Any
