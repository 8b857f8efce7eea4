"""Things that lead to other things."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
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


def circles(leads: Sequence[Iterable[int]]) -> list[list[int]]:
    """From 0 on: groups that all lead to each other, each before those that it leads to.

    This is Tarjan's algorithm, without recursion. Numbers below 0 are passed over.
    """
    found: list[list[int]] = []
    done = len(leads) + 1
    earliest = [0] * len(leads)  # the earliest open one that each can get back to, from 1
    earliest[0] = 1
    open_ones, path = [0], [(0, 1, iter(leads[0]))]
    while path:
        node, place, onward = path[-1]
        for to in onward:
            if to >= 0 and not earliest[to]:
                open_ones.append(to)
                earliest[to] = len(open_ones)
                path.append((to, len(open_ones), iter(leads[to])))
                break
            if to >= 0 and earliest[to] < earliest[node]:
                earliest[node] = earliest[to]
        else:
            path.pop()
            if earliest[node] == place:
                found.append(open_ones[place - 1 :])
                del open_ones[place - 1 :]
                for each in found[-1]:
                    earliest[each] = done
            elif earliest[node] < earliest[path[-1][0]]:
                earliest[path[-1][0]] = earliest[node]
    return found[::-1]
