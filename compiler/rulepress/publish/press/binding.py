"""Joins laid-out jobs into one PDF, with its links, bookmarks and form fields."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import accumulate

import pikepdf
from pikepdf import Array, Dictionary, Name, Pdf

from rulepress.publish.press.laid import Laid


def new_pdf(title: str, language: str) -> Pdf:
    pdf = Pdf.new()
    pdf.docinfo[Name.Title], pdf.docinfo[Name.Creator] = str(title), "rulepress"
    pdf.Root.Lang = str(language)
    pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True, PrintScaling=Name("/None"))
    return pdf


def as_bytes(pdf: Pdf) -> bytes:
    pdf.save(
        saved := BytesIO(),
        deterministic_id=True,
        min_version="1.7",
        stream_decode_level=pikepdf.StreamDecodeLevel.none,
    )
    return saved.getvalue()


class Bound:
    def __init__(self, parts: Sequence[Laid], title: str, language: str) -> None:
        self.pdf = new_pdf(title, language)
        self._sources = [Pdf.open(BytesIO(part.pdf)) for part in parts]  # open until it is saved
        self.parts = list(zip(parts, accumulate((p.pages for p in parts), initial=0), strict=False))
        for source in self._sources:
            if "/AcroForm" in source.Root:
                self.pdf.add_pages_from(source)
            else:
                self.pdf.pages.extend(source.pages)
        self.pages = list(self.pdf.pages)
        self.places = {  # each anchor's page and height; the first of a name counts
            name: (start + int(area[0]), area[4])
            for part, start in self.parts[::-1]
            for name, area in part.anchors.items()
        }
        self._add_links()
        self._add_bookmarks()

    def links(self) -> Iterator[tuple[str, int, list[float]]]:
        for part, start in self.parts:
            for target, (page, *area) in part.links:
                yield target, start + int(page), area

    def _view(self, page: int, top: float) -> Array:
        return Array([self.pages[page].obj, Name.XYZ, 0, top, 0])

    def _add_links(self) -> None:
        for target, page, area in self.links():
            if place := self.places.get(target):
                link = Dictionary(
                    Type=Name.Annot,
                    Subtype=Name.Link,
                    Rect=area,
                    Border=[0, 0, 0],
                    Dest=self._view(*place),
                )
                if "/Annots" not in self.pages[page].obj:
                    self.pages[page].obj.Annots = Array()
                self.pages[page].obj.Annots.append(self.pdf.make_indirect(link))

    def _add_bookmarks(self) -> None:
        with self.pdf.open_outline() as outline:
            above: list[tuple[int, list[pikepdf.OutlineItem]]] = [(0, outline.root)]
            for part, start in self.parts:
                for level, label, page, top in part.bookmarks:
                    while above[-1][0] >= level:
                        above.pop()
                    item = pikepdf.OutlineItem(label, self._view(start + page, top))
                    above[-1][1].append(item)
                    above.append((level, item.children))
