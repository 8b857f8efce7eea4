"""Finds where a laid-out galley may be cut, as its stylesheet says. Lengths are in CSS pixels."""

from dataclasses import dataclass
from math import ceil
from typing import Any

from rulepress.publish.layout.book.strips import FIRST_ROWS, LAST_ROWS, Cut
from rulepress.publish.press.engine import weasyprint

TOUCHING = 0.75  # boxes that overlap by less than this may still be parted
DEEP_ENOUGH = 80  # for a row or two to stand alone
ONE_LINE = 28
_AVOID = ("avoid", "avoid-page", "avoid-column")
_HEADINGS = ("header", "h1", "h2", "h3", "h4", "h5", "h6")
_OPENS = dict.fromkeys(("page", "left", "right", "recto", "verso"), "page") | {"column": "column"}


@dataclass(eq=False)
class Extent:
    top: float
    bottom: float
    cut: Cut = Cut.FREE
    clings: bool = False  # to what is above it
    opens: str = ""
    closes: str = ""
    head: "Extent | None" = None


def extents(galley: Any, deepest: float) -> list[Extent]:
    """From top to bottom, and none deeper than a page."""
    found = []
    for extent in _within(galley, deepest):
        # Text is printed whole on one side of any cut, so even these lose no word.
        depth = extent.bottom - extent.top
        parts = ceil(depth / deepest * 8) if depth > deepest else 1
        for _ in range(1, parts):
            cut = extent.top + depth / parts
            found.append(Extent(extent.top, cut, Cut.LINES, opens=extent.opens, head=extent.head))
            extent.top, extent.opens = cut, ""
        found.append(extent)
    if len(found) > 2 and found[0].cut == Cut.NEVER and found[1].bottom - found[1].top < ONE_LINE:
        found[1].cut = max(found[1].cut, Cut.WHOLE)  # a heading needs more than a line under it
    top = galley.border_box_y()
    return found or [Extent(top, top, Cut.NEVER)]


def _edges(box: Any) -> tuple[float, float]:
    top = box.border_box_y()
    return top, top + box.border_height()


def _of(box: Any, deepest: float) -> list[Extent]:
    kinds = weasyprint.formatting_structure.boxes
    if isinstance(box, kinds.LineBox):
        return _line(box)
    top, bottom = _edges(box)
    style, depth = box.style, bottom - top
    is_row = isinstance(box, kinds.TableRowBox)
    solid = (
        is_row or box.element_tag in _HEADINGS or not box.is_in_normal_flow() or style["transform"]
    )
    found = [] if solid and depth < deepest / 2.5 else _within(box, deepest)
    if not found:
        found = [Extent(top, bottom)] if depth > TOUCHING else []
    elif not box.is_table_wrapper:
        found[0].top, found[-1].bottom = min(found[0].top, top), max(found[-1].bottom, bottom)
    if not found:
        return []
    if isinstance(box, kinds.TableBox):
        _join_rows(box, found)
    elif box.element_tag in ("ul", "ol") and len(found) > 1:  # no one-line item stands alone
        for extent in (found[0], found[-2]):
            extent.cut = max(extent.cut, Cut.WHOLE)
    elif style["break_inside"] in _AVOID or solid:
        for extent in found[:-1]:
            extent.cut = max(extent.cut, Cut.WHOLE)
    found[0].clings |= style["break_before"] in _AVOID
    found[0].opens = _OPENS.get(style["break_before"], found[0].opens)
    found[-1].closes = _OPENS.get(style["break_after"], found[-1].closes)
    if style["break_after"] in _AVOID:
        found[-1].cut = Cut.NEVER
    return found


def _line(line: Any) -> list[Extent]:
    top = line.position_y
    floats = [_edges(box) for box in line.children if box.is_floated()]
    bottom = max([top + line.height, *(bottom for _, bottom in floats)])
    return [Extent(top, bottom, Cut.LINES)] if bottom > top else []


def _within(box: Any, deepest: float) -> list[Extent]:
    children: list[Any] = getattr(box, "children", [])
    found = [extent for child in children for extent in _of(child, deepest)]
    if found and isinstance(children[-1], weasyprint.formatting_structure.boxes.LineBox):
        first, last = box.style["orphans"], box.style["widows"]
        for extent in (*found[: first - 1], *found[max(0, len(found) - last) :]):
            extent.cut = Cut.NEVER
        found[-1].cut = Cut.FREE
    joined: list[Extent] = []
    for extent in sorted(found, key=lambda extent: extent.top):
        above = joined[-1] if joined else None
        if above and extent.top < above.bottom - TOUCHING:  # they stand side by side
            above.bottom = max(above.bottom, extent.bottom)
            above.cut, above.closes = extent.cut, extent.closes
            continue
        if above:
            above.cut = Cut.NEVER if extent.clings else above.cut
            extent.opens = extent.opens or above.closes
        joined.append(extent)
    return joined


def _join_rows(table: Any, found: list[Extent]) -> None:
    groups = table.children
    under = _edges(groups[0])[1] - TOUCHING if groups and groups[0].is_header else 0
    heads = [extent for extent in found if extent.top < under]
    rows = found[len(heads) :]
    for head in heads:
        head.cut = Cut.NEVER
    for at, row in enumerate(rows, 1):
        row.head = heads[0] if len(heads) == 1 else None
        if at < len(rows):
            few_above = at < FIRST_ROWS and row.bottom - rows[0].top < DEEP_ENOUGH
            few_below = len(rows) - at < LAST_ROWS and rows[-1].bottom - row.bottom < DEEP_ENOUGH
            stub = few_above or few_below
            row.cut = max(row.cut, Cut.STUB if stub else Cut.ROWS)
