"""Things that lead to other things."""

from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def reachable(starts: Iterable[Node], leads: Mapping[Node, Iterable[Node]]) -> set[Node]:
    """The starts, and all that they lead to."""
    seen = set(starts)
    waiting = list(seen)
    while waiting:
        fresh = set(leads.get(waiting.pop(), ())) - seen
        seen |= fresh
        waiting += fresh
    return seen


def leading_to(ends: Iterable[Node], leads: Mapping[Node, Iterable[Node]]) -> set[Node]:
    """The ends, and all that leads to them."""
    sources: dict[Node, list[Node]] = {}
    for source, targets in leads.items():
        for target in targets:
            sources.setdefault(target, []).append(source)
    return reachable(ends, sources)


def chain_lengths(leads: Mapping[Node, Iterable[Node]]) -> dict[Node, int]:
    """How many things are in the longest chain from each. A way back counts for nothing."""
    lengths: dict[Node, int] = {}
    entered: set[Node] = set()
    waiting = [(node, False) for node in reversed(list(leads))]
    while waiting:
        node, is_leaving = waiting.pop()
        if is_leaving:
            lengths[node] = 1 + max((lengths.get(to, 0) for to in leads.get(node, ())), default=0)
        elif node not in entered:
            entered.add(node)
            waiting += [(node, True), *((to, False) for to in leads.get(node, ()))]
    return lengths
