"""Turns a laid-out job of the booklet into strips. This runs in a worker."""

from bisect import bisect_right
from collections import defaultdict
from functools import lru_cache
from typing import Any

from rulepress.publish.layout.metrics import digest_of
from rulepress.publish.layout.strips import (
    STAMP,
    Cut,
    Glyphs,
    Link,
    Slot,
    Slug,
    Strip,
    packed,
)
from rulepress.publish.press.laid import Laid
from rulepress.publish.press.lifting import Run, lift_text
from rulepress.publish.press.preflight import POINTS
from rulepress.publish.press.resources import Resources
from rulepress.publish.press.slugs import Extent, extents


class _Fonts(dict[Any, Any]):
    """Keeps the theme's fonts out of the job's own PDF, since the book embeds each just once."""

    def __init__(self, theme_files: frozenset[str]) -> None:
        self.theme_files = theme_files
        self.files: dict[str, str] = {}

    def __setitem__(self, key: Any, font: Any) -> None:
        super().__setitem__(key, font)
        digest = digest_of(font.file_content)
        in_colour = font.png or font.svg or font.colr or font.bitmap
        self.files[font.hash] = digest if digest in self.theme_files and not in_colour else ""

    def values(self) -> Any:
        return [font for font in super().values() if not self.files[font.hash]]

    def used(self) -> list[Glyphs]:
        return [
            Glyphs(
                font.hash,
                self.files[font.hash],
                {"wght": font.weight, **font.variations},
                [
                    (glyph, font.widths.get(glyph, 0), text)
                    for glyph, text in font.to_unicode.items()
                ],
            )
            for font in super().values()
        ]


@lru_cache(maxsize=2)
def _theme_files(resources: Resources) -> frozenset[str]:
    return frozenset(digest_of(face.path.read_bytes()) for face in resources.faces)


def as_strips(document: Any, deepest: float, resources: Resources) -> Laid:
    """`deepest` is the most that a page can hold."""
    marks = [(page.anchors, page.links, page.bookmarks) for page in document.pages]
    for page in document.pages:
        page.anchors, page.links, page.bookmarks = {}, [], []
    document.fonts = fonts = _Fonts(_theme_files(resources))
    strips: list[Strip] = []

    def take_apart(_: Any, pdf: Any) -> None:
        for number, (page, reference) in enumerate(
            zip(document.pages, pdf.page_references, strict=True)
        ):
            sheet = pdf.objects[int(reference.split()[0])]
            stream = pdf.objects[int(sheet["Contents"].split()[0])]
            runs, stream.stream = lift_text([_as_bytes(each) for each in stream.stream])
            stream.extra |= {"Type": "/XObject", "Subtype": "/Form"}
            stream.extra |= {"BBox": sheet["MediaBox"], "Resources": sheet["Resources"]}
            strip = _strip(page, runs, marks[number], deepest / POINTS)
            strips.append(strip._replace(drawing=number if stream.stream else -1))

    pdf = document.write_pdf(finisher=take_apart)
    return Laid(pdf, len(strips), {}, [], [], packed(strips, fonts.used()))


def _as_bytes(operator: bytes | str) -> bytes:
    return operator.encode() if isinstance(operator, str) else operator


def _galley_box(box: Any) -> Any:
    """Within <html> and <body>, past anything that a stylesheet puts before it."""
    if box.element is not None and "data-galley" in box.element.attrib:
        return box
    inside = box.children if box.element_tag in (None, "html", "body") else ()
    return next(filter(None, (_galley_box(child) for child in inside)), None)


def _strip(page: Any, runs: list[Run], marks: tuple[Any, ...], deepest: float) -> Strip:
    sheet = page._page_box
    area = (sheet.content_box_x(), sheet.content_box_y(), sheet.width, sheet.height)
    number, after, found = -1, 0.0, [Extent(0, page.height)]
    if galley := _galley_box(sheet.children[0]):
        number = int(galley.element.get("data-galley"))
        found = extents(galley, deepest) or [Extent(0, 0, Cut.NEVER)]
        after = max(0, galley.border_box_y() + galley.border_height() - found[-1].bottom)
    size = _points(page.width), _points(page.height)
    left, top, width, height = map(_points, area)
    slugs = _slugs(found, runs, *marks)
    return Strip(number, slugs, _points(after), size, (left, top, width, height), -1)


def _points(pixels: float) -> float:
    return round(pixels * POINTS, 3)


def _slugs(
    found: list[Extent], runs: list[Run], anchors: Any, links: Any, bookmarks: Any
) -> tuple[Slug, ...]:
    """Gives each piece of text, and each mark, to the slug that it lies in."""
    tops = [extent.top for extent in found]
    held: dict[str, dict[int, list[Any]]] = defaultdict(lambda: defaultdict(list))

    def give(kind: str, y: float, thing: object) -> None:
        held[kind][max(0, bisect_right(tops, y) - 1)].append(thing)

    for run in runs:
        give("text", run.y - 1, run)
    for name, (_, top, _, bottom) in anchors.items():
        give("anchors", min(top + 4, (top + bottom) / 2 + 1), name)
    for level, label, (_, top), _ in bookmarks:
        give("bookmarks", top + 4, (level, label))
    for kind, target, area, box in links:
        middle, edges = (area[1] + area[3]) / 2, [_points(edge) for edge in area]
        slot, _, anchor = target.rpartition(":")
        give("links", middle, Link(f"#{anchor}" if kind == "internal" else target, *edges))
        if kind == "internal" and slot and box.element_tag == "a":
            colour = " ".join(f"{part:.3g}" for part in box.style["color"].to("srgb").coordinates)
            give("slots", middle, Slot._make([slot, anchor, *edges, colour]))
    numbers = {extent: at for at, extent in enumerate(found)}
    return tuple(
        Slug(
            _points(extent.top),
            _points(extent.bottom),
            extent.cut,
            extent.opens,
            numbers.get(extent.head, -1) if extent.head else -1,
            *_in_reading_order(held["text"][at], held["slots"][at]),
            *(tuple(held[kind][at]) for kind in ("links", "anchors", "bookmarks")),
        )
        for at, extent in enumerate(found)
    )


def _in_reading_order(runs: list[Run], slots: list[Slot]) -> tuple[str, tuple[Slot, ...]]:
    """Each page number comes after the words beside it, so that copied text reads rightly."""
    texts = [b" ".join(run.operators).decode() + "\n" for run in runs]

    def follows(slot: Slot) -> int:
        beside = (
            at
            for at, run in enumerate(runs)
            if run.x * POINTS < slot.left and slot.top < run.y * POINTS < slot.bottom + 4
        )
        return max(beside, default=len(runs) - 1)

    ordered = sorted((follows(slot), slot) for slot in dict.fromkeys(slots))
    texts.append("")  # for slots with no words at all
    for at, _ in ordered:
        texts[at] += STAMP
    return "".join(texts), tuple(slot for _, slot in ordered)
