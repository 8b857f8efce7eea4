"""WeasyPrint drops or clips text without a word, so every page is checked after layout."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

POINTS = 0.75  # in a CSS pixel
SLACK = 1.0


def _boxes(box: Any) -> Iterator[Any]:
    waiting = [box]
    while waiting:
        yield (box := waiting.pop())
        waiting += box.all_children()


def _letters(text: str) -> Counter[str]:
    return Counter(filter(str.isalnum, text.upper().casefold()))


def misplaced(document: Any, inset: float) -> str:
    """Some text that lies off its page, or is hidden by a box too small for it, if any does."""
    edge = inset / POINTS - SLACK
    for page in document.pages:
        frames = [(page._page_box, edge, edge, page.width - edge, page.height - edge)]
        for frame, left, top, right, bottom in frames:
            for box in _boxes(frame):
                if hasattr(box, "text"):
                    # A line's box is taller than its letters, so only its middle must be inside.
                    middle = box.position_y + box.height / 2
                    across = left <= box.position_x and box.position_x + box.width <= right
                    if box.text.strip() and not (across and top <= middle <= bottom):
                        return str(box.text.strip())
                elif (
                    frame is frames[0][0]
                    and box.style["overflow"] != "visible"
                    and hasattr(box, "padding_box_x")
                    and box is not frame
                ):
                    x, y = box.padding_box_x() - SLACK, box.padding_box_y()
                    frames.append(
                        (box, x, y, x + box.padding_width() + 2 * SLACK, y + box.padding_height())
                    )
    return ""


def vanished(document: Any, root: Any) -> str:
    """A word with letters that are on no page, if there is one."""
    boxes = (box for page in document.pages for box in _boxes(page._page_box))
    printed = "".join(box.text for box in boxes if hasattr(box, "text"))
    typed = " ".join(
        text
        for element in root.iter()
        for text in (
            element.tail,
            None if element.tag in ("style", "title") or "}" in str(element.tag) else element.text,
        )
        if text
    )
    if not (lost := _letters(typed) - _letters(printed)):
        return ""
    words = [word for word in typed.split() if _letters(word).keys() & lost.keys()]
    return next((word for word in words if word not in printed), words[-1])
