"""Turns a laid-out job of the booklet into strips. This runs in a worker."""

from bisect import bisect_right
from collections import defaultdict
from copy import copy
from typing import Any

from rulepress.publish.cache import font_digest
from rulepress.publish.layout.book.strips import (
    STAMP,
    Glyphs,
    Link,
    Slot,
    Slug,
    Stock,
    Strip,
    packed,
)
from rulepress.publish.layout.pieces import Job
from rulepress.publish.press.book.book_file import number_of
from rulepress.publish.press.book.lifting import Run, lift_text
from rulepress.publish.press.book.loose_objects import Loosener
from rulepress.publish.press.book.slugs import Extent, extents
from rulepress.publish.press.engine import weasyprint
from rulepress.publish.press.laid import Laid
from rulepress.publish.press.preflight import POINTS
from rulepress.publish.press.resources import Resources
from rulepress.publish.press.subsets import subset_tag, tag_fonts


class _Fonts(dict[Any, Any]):
    """Keeps the theme's fonts out of the job's own PDF, since the book embeds each just once."""

    def __init__(self, resources: Resources, tag: str) -> None:
        self.theme_files, self.tag = {face.digest for face in resources.setting.faces}, tag
        self.known = resources.known_fonts
        self.files: dict[str, str] = {}  # of those that are the theme's

    def __contains__(self, key: object) -> bool:
        """WeasyPrint would read a font's whole file again for each job."""
        if not super().__contains__(key) and key in self.known:
            digest, font = self.known[key]
            font = copy(font)
            font.widths, font.to_unicode, font.missing = {}, {}, {}
            self.files[font.hash] = digest
            super().__setitem__(key, font)
        return super().__contains__(key)

    def __setitem__(self, key: Any, font: Any) -> None:
        super().__setitem__(key, font)
        digest = font_digest(font.file_content)
        in_colour = font.png or font.svg or font.colr or font.bitmap
        if digest in self.theme_files and not in_colour:
            self.files[font.hash] = digest
            self.known[key] = digest, font
        else:
            font.hash += self.tag  # another job has other letters of it

    def values(self) -> Any:
        return [font for font in super().values() if font.hash not in self.files]

    def of_the_theme(self) -> list[Glyphs]:
        return [
            Glyphs(
                font.hash,
                self.files[font.hash],
                {"wght": font.weight, **font.variations},
                {
                    glyph: (font.widths.get(glyph, 0), text)
                    for glyph, text in font.to_unicode.items()
                },
            )
            for font in super().values()
            if font.hash in self.files
        ]


def as_strips(document: Any, job: Job, resources: Resources) -> Laid:
    marks = [(page.anchors, page.links, page.bookmarks) for page in document.pages]
    for page in document.pages:
        page.anchors, page.links, page.bookmarks = {}, [], []
    document.fonts = fonts = _Fonts(resources, subset_tag(job))
    pdf = weasyprint.pdf.generate_pdf(document, None, 1, **weasyprint.DEFAULT_OPTIONS)
    tag_fonts(pdf, job)
    sheets = [pdf.objects[number_of(reference)] for reference in pdf.page_references]
    resources_of_all = pdf.objects[number_of(sheets[0]["Resources"])]
    other_fonts = pdf.objects[number_of(resources_of_all["Font"])]
    loosener = Loosener(pdf, other_fonts)
    strips: list[Strip] = []
    for page, sheet, its_marks in zip(document.pages, sheets, marks, strict=True):
        stream = pdf.objects[number_of(sheet["Contents"])]
        runs, stream.stream = lift_text([_as_bytes(each) for each in stream.stream])
        stream.extra |= {"Type": "/XObject", "Subtype": "/Form"}
        stream.extra |= {"BBox": sheet["MediaBox"], "Resources": sheet["Resources"]}
        drawing = loosener.name_of(stream.number) if stream.stream else ""
        strips += _strips(page, runs, its_marks, job.deepest / POINTS, drawing)
    others = {name: loosener.name_of(number_of(font)) for name, font in other_fonts.items()}
    text, streams = packed(strips, Stock(loosener.objects, fonts.of_the_theme(), others))
    return Laid(streams, len(marks), {}, [], [], text)


def _as_bytes(operator: bytes | str) -> bytes:
    return operator.encode() if isinstance(operator, str) else operator


def _galley_boxes(box: Any) -> list[Any]:
    """They are within <html> and <body>, perhaps with what a stylesheet puts there."""
    if box.element is not None and "data-galley" in box.element.attrib:
        return [box]
    inside = box.children if box.element_tag in (None, "html", "body") else ()
    return [galley for child in inside for galley in _galley_boxes(child)]


def _strips(
    page: Any, runs: list[Run], marks: tuple[Any, ...], deepest: float, drawing: str
) -> list[Strip]:
    """One for each galley on the page, or else one for the whole of it."""
    sheet = page._page_box
    size = _points(page.width), _points(page.height)
    left, width = _points(sheet.content_box_x()), _points(sheet.width)
    if not (galleys := _galley_boxes(sheet.children[0])):
        area = left, _points(sheet.content_box_y()), width, _points(sheet.height)
        return [Strip(-1, _slugs([Extent(0, page.height)], runs, *marks), 0, size, area, drawing)]
    for block in (child for galley in galleys for child in galley.children):
        if name := block.element.get("data-anchor"):
            top = block.border_box_y()
            marks[0].setdefault(name, (0, top, 0, top + block.border_height()))
    found = [extents(galley, deepest) for galley in galleys]
    slugs = _slugs([extent for each in found for extent in each], runs, *marks)
    strips, start = [], 0
    for galley, each in zip(galleys, found, strict=True):
        top, height = galley.border_box_y(), galley.border_height()
        own = slugs[start : start + len(each)]
        own = tuple(slug._replace(head=max(-1, slug.head - start)) for slug in own)
        after = _points(max(0, top + height - each[-1].bottom))
        area = left, _points(top), width, _points(height)
        strips.append(
            Strip(int(galley.element.get("data-galley")), own, after, size, area, drawing)
        )
        start += len(each)
    return strips


def _points(pixels: float) -> float:
    """Sums of such numbers are exact, so a page comes out the same wherever it is in the book."""
    return round(pixels * POINTS * 256) / 256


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
            _joined(held["links"][at]),
            *(tuple(held[kind][at]) for kind in ("anchors", "bookmarks")),
        )
        for at, extent in enumerate(found)
    )


def _joined(links: list[Link]) -> tuple[Link, ...]:
    """A reference and its page number are one link, where they are on one line."""
    found: list[Link] = []
    for link in links:
        last = found[-1] if found else None
        if (
            last
            and last.target == link.target
            and last.top < link.bottom
            and link.top < last.bottom
        ):
            found[-1] = last._replace(
                left=min(last.left, link.left), right=max(last.right, link.right)
            )
        else:
            found.append(link)
    return tuple(found)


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
