"""Chooses a piece's type size: as few pages as can be, and then as large as can be."""

from collections.abc import Callable
from typing import Any

from rulepress.publish.layout.pieces import Piece
from rulepress.publish.press.preflight import last_page_fill

STEP = 0.25
EASED = 1.25  # what runs on anyway need not be in the smallest type
FULL = 0.92
MOST_PAGES_FITTED = 8  # in longer pieces, a page saved is not worth laying it all out again


def fitted(piece: Piece, render: Callable[[float], Any]) -> Any:
    tried = {piece.largest: render(piece.largest)}

    def pages(size: float) -> int:
        return len(tried[size].pages)

    def estimate(size: float, goal: int) -> float:
        """The size that should just fill so many pages, judging by how this one came out."""
        used = pages(size) - 1 + last_page_fill(tried[size])
        return float(int(size * (goal / max(used, 0.1)) ** 0.6 / STEP) * STEP)

    goal = 1
    if piece.spill:
        spills = last_page_fill(tried[piece.largest]) <= piece.spill
        goal = max(1, pages(piece.largest) - (spills and pages(piece.largest) < MOST_PAGES_FITTED))
    size = piece.largest
    while pages(size) > goal and size > piece.smallest:
        size = (
            piece.smallest
            if piece.spill
            else max(piece.smallest, min(size - STEP, estimate(size, goal)))
        )
        tried[size] = render(size)
    if pages(size) > 1 and not piece.spill and size + EASED < piece.largest:
        size += EASED
        tried[size] = tried.get(size) or render(size)
    goal = pages(size)
    for _ in range(3):
        size = max(each for each in tried if pages(each) <= goal)
        too_large = min((each for each in tried if each > size), default=size)
        roomy = last_page_fill(tried[size]) < FULL and goal < MOST_PAGES_FITTED
        if too_large - size <= STEP or not roomy:
            break
        larger = max(
            size + STEP, min(estimate(size, goal), int((size + 2 * too_large) / 3 / STEP) * STEP)
        )
        tried[larger] = render(larger)
    return tried[max(each for each in tried if pages(each) <= goal)]
