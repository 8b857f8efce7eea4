"""The designer's prose."""

from typing import NamedTuple


class Chapter(NamedTuple):
    title: str
    text: str = ""
    show: tuple[str, ...] = ()
