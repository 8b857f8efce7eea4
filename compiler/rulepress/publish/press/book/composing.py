"""Puts the made-up pages together as a PDF, with their page numbers, links and bookmarks."""

import re
import zlib
from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple

from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Pdf, Stream, String

from rulepress.publish.layout.book.galleys import Art
from rulepress.publish.layout.book.makeup import Leaf
from rulepress.publish.layout.book.ribbon import Part
from rulepress.publish.layout.book.strips import Link, Slug, Strip
from rulepress.publish.layout.booklet import Booklet, MadeUp
from rulepress.publish.press.book.stamps import Stamps
from rulepress.publish.press.book.type_case import TypeCase
from rulepress.publish.press.preflight import POINTS

BESIDE = 5.0  # points that a column's drawing may reach to each side
_XYZ = Name.XYZ
_FONT = re.compile(r"/(\w+)(?= [\d.]+ Tf)")


class Put(NamedTuple):
    """Where a part goes: a point (x, y) of its strip is at (left, top) + scale × (x, -y)."""

    part: Part
    left: float
    top: float
    scale: float = 1
    clip: tuple[float, float, float, float] | None = None
    again: bool = False
    columns: int = 1

    @property
    def slugs(self) -> tuple[Slug, ...]:
        return self.part.strip.slugs[self.part.first : self.part.end]


@lru_cache(maxsize=1024)
def _opened(pdf: bytes) -> tuple[Pdf, list[Object]]:
    source = Pdf.open(BytesIO(pdf))
    return source, [page.obj.Contents for page in source.pages]


@lru_cache(maxsize=1024)
def _compressed(operators: str) -> bytes:
    return zlib.compress(operators.encode())


class Composer:
    def __init__(self, booklet: Booklet, made: MadeUp, pdf: Pdf) -> None:
        self.page, self.made, self.pdf = booklet.page, made, pdf
        self.case = TypeCase(booklet.templates.metrics)
        self.fonts = pdf.make_indirect(Dictionary())
        self._opened = cache(_opened)  # they must stay open until the book is saved
        self._jobs: dict[str, tuple[int, Strip, Object | None]] = {}
        first = len(made.cover) + 1
        self.sheets = [[self._whole(strip)] for strip in made.cover]
        self.sheets += [self._leaf(leaf, number) for number, leaf in enumerate(made.leaves, first)]
        self.sheets += [[self._whole(strip)] for strip in made.back]
        self.places: dict[str, tuple[int, float]] = {}  # each anchor's page, from 0, and height
        for at, puts in enumerate(self.sheets):
            for put in puts:
                for slug in () if put.again else put.slugs:
                    for name in slug.anchors:
                        self.places.setdefault(name, (at, put.top - put.scale * slug.top))
        for name, instead in booklet.blocks.stand_ins().items():
            if instead in self.places:
                self.places.setdefault(name, self.places[instead])
        numbers = {name: at + 1 for name, (at, _) in self.places.items()}
        self.stamps = Stamps(self.case, numbers, booklet)

    def _whole(self, strip: Strip) -> Put:
        return Put(Part(strip, 0, 1), 0, self.page.height)

    def _leaf(self, leaf: Leaf, number: int) -> list[Put]:
        page, made = self.page, self.made
        puts = [self._whole(made.frames[leaf.chapter][1 - number % 2])]
        if leaf.art:
            puts = self._with_art(puts[0], leaf.art, leaf.art_scale)
        margin = page.left(number) + page.measure * (1 - leaf.scale) / 2
        for part, x, y, columns, again, smaller in leaf.placed:
            left, top = margin + x * leaf.scale, page.height - page.top - y * leaf.scale
            scale = round(leaf.scale * smaller, 4)
            reach = BESIDE if columns > 1 else page.width
            width, depth = page.column(columns) * scale, part.depth * scale
            clip = left - reach, top - depth, width + 2 * reach, depth
            origin = (
                left - part.strip.area[0] * scale,
                top + part.strip.slugs[part.first].top * scale,
            )
            puts.append(Put(part, *origin, scale, clip, again, columns))
        return puts

    def _with_art(self, frame: Put, art: Art, scale: float) -> list[Put]:
        page, picture = self.page, Part(self.made.art[art], 0, 1)
        at_top, lost = art.side.startswith("top"), art.height * (1 - scale)
        if page.is_spanned(art.width):
            put = Put(picture, 0, page.height + (lost if at_top else -lost))
        else:
            left = page.width * (1 - scale) * art.side.endswith("right")
            put = Put(picture, left, page.height * (1 if at_top else scale), scale)
        if at_top:
            return [frame, put]
        # Only as much of the frame as is above the picture, and none of its words.
        clip = -page.bleed, art.height * scale + BESIDE, page.width + 2 * page.bleed, page.height
        above = frame._replace(part=frame.part._replace(end=0), clip=clip)
        return [self._whole(self.made.bare_frame), *[above] * (art.side != "page"), put]

    def compose(self) -> None:
        pdf, page, leaves = self.pdf, self.page, self.made.leaves
        box = Array([0, 0, page.width, page.height])
        pages = []
        for at, puts in enumerate(self.sheets):
            drawings: dict[str, Object] = {}
            operators = [self._operators(put, drawings) for put in puts]
            if 0 <= (inner := at - len(self.made.cover)) < len(leaves):
                operators.append(self.stamps.folio(leaves[inner], at + 1))
            contents = Stream(pdf, _compressed("".join(operators)), Filter=Name.FlateDecode)
            resources = Dictionary(Font=self.fonts, XObject=Dictionary(drawings))
            sheet = Dictionary(Type=Name.Page, MediaBox=box, Contents=contents, Resources=resources)
            sheet.Parent = pdf.Root.Pages
            pages.append(pdf.make_indirect(sheet))
        pdf.Root.Pages.Kids, pdf.Root.Pages.Count = Array(pages), len(pages)
        self.pages = pages
        self._add_fonts()
        self._add_links()
        self._add_bookmarks()
        # The cover is page 1, so a viewer's numbers are those that are printed.
        pdf.Root.PageLabels = Dictionary(Nums=[0, Dictionary(S=Name.D)])
        pdf.Root.PageLayout = Name.TwoPageRight

    def as_drawings(self) -> list[Object]:
        """Turns the pages, with their bleed, into what can be placed on other sheets."""
        page = self.page
        box = Array([-page.bleed, -page.bleed, page.width + page.bleed, page.height + page.bleed])
        for sheet in self.pages:
            drawing = sheet.Contents
            drawing.Type, drawing.Subtype = Name.XObject, Name.Form
            drawing.BBox, drawing.Resources = box, sheet.Resources
        return [sheet.Contents for sheet in self.pages]

    def _operators(self, put: Put, drawings: dict[str, Object]) -> str:
        strip, scale = put.part.strip, put.scale
        self.case.take(strip)
        number, _, fonts = self._jobs.setdefault(strip.job, (len(self._jobs), strip, None))
        drawn = ""
        if strip.drawing >= 0:
            drawing = self.pdf.copy_foreign(self._opened(strip.pdf)[1][strip.drawing])
            if fonts is None:
                self._jobs[strip.job] = number, strip, drawing.Resources.Font
            drawings[name := f"/D{len(drawings)}"] = drawing
            clip = "{:.2f} {:.2f} {:.2f} {:.2f} re W n".format(*put.clip) if put.clip else ""
            bottom = put.top - strip.size[1] * scale
            drawn = f"q {clip} {scale} 0 0 {scale} {put.left:.3f} {bottom:.3f} cm {name} Do Q\n"
        text = "".join(self.stamps.filled(slug) if slug.slots else slug.text for slug in put.slugs)
        if own := {font.name for font in strip.fonts if not font.file}:
            text = _FONT.sub(lambda font: font[0] + f"-{number}" * (font[1] in own), text)
        pixel = scale * POINTS
        where = f"{pixel:.5g} 0 0 {-pixel:.5g} {put.left:.3f} {put.top:.3f} cm"
        return f"{drawn}q {where} BT\n{text}ET Q\n" if text else drawn

    def _add_fonts(self) -> None:
        shared = self.case.embedded(self.pdf)
        for name, font in shared.items():
            self.fonts[f"/{name}"] = font
        for number, strip, in_drawings in self._jobs.values():
            for glyphs in strip.fonts:
                if not glyphs.file:
                    own = self._opened(strip.pdf)[1][0].Resources.Font[f"/{glyphs.name}"]
                    self.fonts[f"/{glyphs.name}-{number}"] = self.pdf.copy_foreign(own)
                elif in_drawings is not None:
                    in_drawings[f"/{glyphs.name}"] = shared[glyphs.name]

    def _view(self, at: int, top: float) -> Array:
        return Array([self.pages[at], _XYZ, 0, round(top + 4), 0])

    def _add_links(self) -> None:
        for sheet, puts in zip(self.pages, self.sheets, strict=True):
            links = [(put, link) for put in puts for slug in put.slugs for link in slug.links]
            found = [each for put, link in links if (each := self._link(put, link)) is not None]
            if found:
                sheet.Annots = Array(found)

    def _link(self, put: Put, link: Link) -> Object | None:
        if link.target.startswith("#") and link.target[1:] not in self.places:
            return None
        left, right = (put.left + put.scale * x for x in (link.left, link.right))
        top, bottom = (put.top - put.scale * y for y in (link.top, link.bottom))
        area = f"{left:.1f} {bottom:.1f} {right:.1f} {top:.1f}"
        found = Object.parse(
            f"<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [{area}] >>".encode()
        )
        if link.target.startswith("#"):
            found.Dest = self._view(*self.places[link.target[1:]])
        else:
            found.A = Dictionary(S=Name.URI, URI=String(link.target))
        return self.pdf.make_indirect(found)

    def _add_bookmarks(self) -> None:
        marks = (
            (level, label, at, put.top - put.scale * slug.top)
            for at, puts in enumerate(self.sheets)
            for put in puts
            for slug in (() if put.again else put.slugs)
            for level, label in slug.bookmarks
        )
        with self.pdf.open_outline() as outline:
            above: list[tuple[int, list[OutlineItem]]] = [(0, outline.root)]
            for level, label, at, top in marks:
                while above[-1][0] >= level:
                    above.pop()
                above[-1][1].append(item := OutlineItem(label, self._view(at, top)))
                above.append((level, item.children))
