"""A file that was read before is parsed again only in the entries that an edit has touched.

Whatever is in any doubt is left to a reading of the whole, which alone reports problems.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

from rulepress.language.read import nodes
from rulepress.language.read.nodes import Mapping, Text
from rulepress.problems import Place, Source

_ENDS_A_DOCUMENT = ("---", "...", "%")


class _Touched(NamedTuple):
    """Some entries of one list or mapping."""

    path: list[Any]  # the keys that lead to it
    first: int
    end: int
    lines: range  # that they took


def edited(old: Mapping, source: Source, parse: Callable[[list[str]], Any]) -> Mapping | None:
    """The document as it is now. `parse` reads some lines, and gives None if they are amiss."""
    before, lines = old.place.source.lines, source.lines
    same_start = _same(before, lines)
    same_end = _same(before[same_start:][::-1], lines[same_start:][::-1])
    if not (touched := _touched(old, same_start, len(before) - same_end, len(before))):
        return None
    path, first, end, taken = touched
    shift = len(lines) - len(before)
    again = lines[taken.start : taken.stop + shift]
    if any(line.startswith(_ENDS_A_DOCUMENT) for line in again):
        return None
    # With the lines above them left empty, all but their headings, the entries keep their places.
    excerpt = [""] * taken.start + [*again] + [""] * (taken.stop < len(before))
    for key in path:
        excerpt[key.place.line] = lines[key.place.line]
    holder = document = _moved(old, source, taken.stop, shift)
    fresh = parse(excerpt)
    for key in path:
        if not isinstance(fresh, Mapping) or list(fresh) != [key]:
            return None
        holder, fresh = holder[key], fresh[key]
    return document if _replaced(holder, first, end, fresh) else None


def _same(some: Sequence[str], others: Sequence[str]) -> int:
    return len(list(takewhile(bool, map(eq, some, others))))


def _starts(node: Any) -> list[int]:
    """The line that each entry starts, or none at all unless each starts a line of its own."""
    if isinstance(node, str) or not node:
        return []
    source, line, column = node.place
    places = [entry.place for entry in node]
    starts, opening = [place.line for place in places], " " * column
    if isinstance(node, Mapping):
        in_line = starts[0] == line and all(place.column == column for place in places)
    else:
        in_line, opening = starts[0] == line, f"{opening}- "
    return starts if in_line and all(source.lines[at].startswith(opening) for at in starts) else []


def _touched(node: Any, changed: int, unchanged: int, node_ends: int) -> _Touched | None:
    """The innermost entries that hold the changed lines, and start with one that is as it was."""
    starts = _starts(node)
    first, end = bisect_left(starts, changed) - 1, bisect_left(starts, unchanged)
    if first < 0:
        return None
    stop = [*starts, node_ends][end]
    if isinstance(node, Mapping) and end == first + 1:
        key = list(node)[first]
        if inner := _touched(node[key], changed, unchanged, stop):
            return inner._replace(path=[key, *inner.path])
    return _Touched([], first, end, range(starts[first], stop))


def _moved(document: Mapping, source: Source, line_from: int, shift: int) -> Any:
    """A copy that points into the new text."""

    def moved(originals: Iterable[Any]) -> list[Any]:
        copies, new = [], tuple.__new__
        for node in originals:
            copy: Any
            if (kind := type(node)) is Text:
                copy = Text(node)
            elif kind is Mapping:
                copy = Mapping(zip(moved(node), moved(node.values()), strict=True))
            else:
                copy = nodes.Sequence(moved(node))
            _, line, column = node.place
            copy.place = new(Place, (source, line + shift if line >= line_from else line, column))
            copies.append(copy)
        return copies

    return moved([document])[0]


def _replaced(holder: Any, first: int, end: int, fresh: Any) -> bool:
    """Puts the fresh entries in place of the old, unless that would give two the same name."""
    if type(fresh) is not type(holder):
        return False
    if isinstance(holder, list):
        holder[first:end] = fresh
        return True
    entries = list(holder.items())
    entries[first:end] = fresh.items()
    holder.clear()
    holder.update(entries)
    return len(holder) == len(entries)
