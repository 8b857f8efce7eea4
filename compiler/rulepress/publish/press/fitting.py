"""A piece is measured to fit one page. If a game's own styles undo that, its type shrinks."""

from collections.abc import Callable
from typing import Any

from rulepress.publish.layout.pieces import Piece

STEP = 0.5


def fitted(piece: Piece, render: Callable[[float], Any]) -> Any:
    """In the largest type that takes no more pages than the smallest."""
    document = render(piece.largest)
    if len(document.pages) == 1 or piece.largest <= piece.smallest:
        return document
    best = render(piece.smallest)
    if len(best.pages) >= len(document.pages):
        return document
    fits, too_large = piece.smallest, piece.largest
    while too_large - fits > STEP:
        size = round((fits + too_large) / 2, 2)
        if len((tried := render(size)).pages) <= len(best.pages):
            fits, best = size, tried
        else:
            too_large = size
    return best
