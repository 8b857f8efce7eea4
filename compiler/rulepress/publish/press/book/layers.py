"""Where each part of a strip goes on a page, and the operators that draw it there."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulepress.publish.layout.book.galleys import Art
from rulepress.publish.layout.book.makeup import Leaf
from rulepress.publish.layout.book.page import Page
from rulepress.publish.layout.book.ribbon import Part
from rulepress.publish.layout.book.strips import STAMP, Slot, Slug, Strip
from rulepress.publish.press.preflight import POINTS

BESIDE = 5.0  # points that a column's drawing may reach to each side


class Put(NamedTuple):
    """Where a part goes: a point (x, y) of its strip is at (left, top) + scale × (x, -y)."""

    part: Part
    left: float
    top: float
    scale: float = 1
    clip: tuple[float, float, float, float] | None = None
    again: bool = False  # a repeated heading

    @property
    def slugs(self) -> tuple[Slug, ...]:
        return self.part.strip.slugs[self.part.first : self.part.end]


class Bookmark(NamedTuple):
    level: int
    label: str
    top: float


@dataclass(frozen=True, eq=False)
class Layer:
    """A page's text, or its frame. It knows no page number, so it outlives most edits."""

    operators: list[str]  # a slot comes between each and the next
    slots: list[Slot]
    drawings: tuple[str, ...]
    anchors: list[tuple[str, float]]  # each with its height
    links: list[tuple[str, str]]  # each target, and its rectangle
    bookmarks: list[Bookmark]


def layer_of(puts: Sequence[Put]) -> Layer:
    operators = "".join(map(_operators, puts)).split(STAMP)
    drawings = tuple(filter(None, (put.part.strip.drawing for put in puts)))
    layer = Layer(operators, [], drawings, [], [], [])
    for put in puts:
        for slug in put.slugs:
            layer.slots.extend(slug.slots)
            for link in slug.links:
                left, right = (put.left + put.scale * x for x in (link.left, link.right))
                top, bottom = (put.top - put.scale * y for y in (link.top, link.bottom))
                layer.links.append((link.target, f"{left:.1f} {bottom:.1f} {right:.1f} {top:.1f}"))
            if not put.again:
                height = put.top - put.scale * slug.top
                layer.anchors.extend([(name, height) for name in slug.anchors])
                layer.bookmarks.extend([Bookmark(*mark, height) for mark in slug.bookmarks])
    return layer


def _operators(put: Put) -> str:
    strip, scale = put.part.strip, put.scale
    drawn = ""
    if strip.drawing:
        clip = "{:.2f} {:.2f} {:.2f} {:.2f} re W n".format(*put.clip) if put.clip else ""
        bottom = put.top - strip.size[1] * scale
        where = f"{scale} 0 0 {scale} {put.left:.3f} {bottom:.3f} cm"
        drawn = f"q {clip} {where} /D{strip.drawing} Do Q\n"
    text = "".join(slug.text for slug in put.slugs)
    pixel = scale * POINTS
    where = f"{pixel:.5g} 0 0 {-pixel:.5g} {put.left:.3f} {put.top:.3f} cm"
    return f"{drawn}q {where} BT\n{text}ET Q\n" if text else drawn


def whole_page(strip: Strip, page: Page) -> Put:
    return Put(Part(strip, 0, 1), 0, page.height)


def text_puts(leaf: Leaf, page: Page, left_margin: float) -> list[Put]:
    margin = left_margin + page.measure * (1 - leaf.scale) / 2
    puts = []
    for part, x, y, columns, again, smaller in leaf.placed:
        left, top = margin + x * leaf.scale, page.height - page.top - y * leaf.scale
        scale = round(leaf.scale * smaller, 4)
        reach = BESIDE if columns > 1 else page.width
        width, depth = page.column(columns) * scale, part.depth * scale
        clip = left - reach, top - depth, width + 2 * reach, depth
        strip_left = left - part.strip.area[0] * scale
        strip_top = top + part.strip.slugs[part.first].top * scale
        puts.append(Put(part, strip_left, strip_top, scale, clip, again))
    return puts


def art_put(art: Art, strip: Strip, scale: float, page: Page) -> Put:
    """A picture from edge to edge slides off the page where another would shrink."""
    picture, at_top = Part(strip, 0, 1), art.side.startswith("top")
    if page.is_spanned(art.width):
        lost = art.height * (1 - scale)
        return Put(picture, 0, page.height + (lost if at_top else -lost))
    left = page.width * (1 - scale) if art.side.endswith("right") else 0
    return Put(picture, left, page.height * (1 if at_top else scale), scale)


def above_art(frame: Put, height: float, page: Page) -> Put:
    """Only as much of the frame as is above a picture so high, and none of its words."""
    clip = -page.bleed, height + BESIDE, page.width + 2 * page.bleed, page.height
    return frame._replace(part=frame.part._replace(end=0), clip=clip)
