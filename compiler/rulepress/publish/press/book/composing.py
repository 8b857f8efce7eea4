"""Puts the made-up pages together as a PDF, with their page numbers, links and bookmarks."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rulepress.publish.layout.book.makeup import Leaf
from rulepress.publish.layout.book.strips import Loose, Strip
from rulepress.publish.layout.booklet import Booklet, MadeUp
from rulepress.publish.press.book.book_file import (
    About,
    BookFile,
    Printed,
    array_of,
    short_stream,
    stream_of,
    text_of,
)
from rulepress.publish.press.book.layers import (
    Layer,
    Put,
    above_art,
    art_put,
    layer_of,
    text_puts,
    whole_page,
)
from rulepress.publish.press.book.stamps import Stamps
from rulepress.publish.press.book.type_case import TypeCase

OVER_A_PLACE = 4  # points that a link shows above what it leads to


@dataclass
class _Mark:
    """A bookmark, with those under it."""

    reference: str
    level: int = 0
    facts: str = ""
    under: "list[_Mark]" = field(default_factory=list)


class Composer:
    def __init__(self, booklet: Booklet, made: MadeUp) -> None:
        self.page, self.made, self.remember = booklet.page, made, booklet.remember
        inner = dict(enumerate(made.leaves, len(made.cover) + 1))
        self.layers = [
            *map(self._cover, made.cover),
            *(self._leaf(leaf, number) for number, leaf in inner.items()),
            *map(self._cover, made.back),
        ]
        self.places: dict[str, tuple[int, float]] = {}  # each anchor's page, from 1, and height
        for number, layer in self._every_layer():
            for name, top in layer.anchors:
                self.places.setdefault(name, (number, top))
        for name, instead in booklet.blocks.stand_ins().items():
            if instead in self.places:
                self.places.setdefault(name, self.places[instead])

        case, self._loose = TypeCase(booklet.templates.metrics), dict[str, Loose]()
        for stock in made.stocks:
            case.take(stock)
            self._loose |= stock.objects
        self.stamps = Stamps(case, booklet)
        self._fonts = case.embedded(self._loose)
        self.printed = [
            self._printed(layers, inner.get(number), number)
            for number, layers in enumerate(self.layers, 1)
        ]

    def _every_layer(self) -> Iterator[tuple[int, Layer]]:
        for number, layers in enumerate(self.layers, 1):
            for layer in layers:
                yield number, layer

    def _layer(self, *puts: Put) -> Layer:
        return self.remember(puts, lambda: layer_of(puts))

    def _cover(self, strip: Strip) -> list[Layer]:
        return [self._layer(whole_page(strip, self.page))]

    def _leaf(self, leaf: Leaf, number: int) -> list[Layer]:
        page, margin = self.page, self.page.left(number)
        key = leaf.placed, leaf.scale, margin
        text = self.remember(key, lambda: layer_of(text_puts(leaf, page, margin)))
        return [self._layer(*self._behind(leaf, number)), text]

    def _behind(self, leaf: Leaf, number: int) -> list[Put]:
        """The frame, and any picture that reaches the edge."""
        page, made = self.page, self.made
        right, left = made.frames[leaf.chapter]
        frame = whole_page(right if number % 2 else left, page)
        if not (art := leaf.art):
            return [frame]
        picture = art_put(art, made.art[art], leaf.art_scale, page)
        if art.side.startswith("top"):
            return [frame, picture]
        bare = whole_page(made.bare_frame, page)
        if art.side == "page":
            return [bare, picture]
        return [bare, above_art(frame, art.height * leaf.art_scale, page), picture]

    def _printed(self, layers: list[Layer], leaf: Leaf | None, number: int) -> Printed:
        streams = [self._stream(layer) for layer in layers]
        if leaf and (folio := self.stamps.folio(leaf, number)):
            streams.append(short_stream(folio))
        return Printed(tuple(streams), tuple(name for each in layers for name in each.drawings))

    def _stream(self, layer: Layer) -> bytes:
        numbers = tuple([self.places.get(slot.anchor, (0,))[0] for slot in layer.slots])

        def stamped() -> bytes:
            stamps = [*map(self.stamps.in_slot, layer.slots, numbers), ""]
            pairs = zip(layer.operators, stamps, strict=True)
            return stream_of("".join(text + stamp for text, stamp in pairs).encode())

        return self.remember((layer, numbers), stamped)

    def new_file(self, about: About) -> BookFile:
        """With the book's fonts and drawings at hand, but no pages."""
        return BookFile(about, self._loose, self._fonts)

    def for_reading(self, about: About) -> bytes:
        file = self.new_file(about)
        pages = [file.reserve() for _ in self.printed]

        for reference, printed, layers in zip(pages, self.printed, self.layers, strict=True):
            links = [file.add(link) for layer in layers for link in self._links(layer, pages)]
            more = f"/Annots{array_of(links)}" if links else ""
            file.add_page((self.page.width, self.page.height), printed, more, reference)
        self._add_bookmarks(file, pages)
        # The cover is page 1, so a viewer's numbers are those that are printed.
        file.catalog.update(PageLabels="<</Nums[0<</S/D>>]>>", PageLayout="/TwoPageRight")
        return file.as_bytes()

    def _links(self, layer: Layer, pages: list[str]) -> Iterator[str]:
        for target, area in layer.links:
            if not target.startswith("#"):
                leads = f"/A<</S/URI/URI{text_of(target)}>>"
            elif place := self.places.get(target[1:]):
                leads = _destination(pages, *place)
            else:
                continue
            yield f"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect[{area}]{leads}>>"

    def _add_bookmarks(self, file: BookFile, pages: list[str]) -> None:
        above = [root := _Mark(file.reserve(), facts="/Type/Outlines")]
        for number, layer in self._every_layer():
            for level, label, top in layer.bookmarks:
                while above[-1].level >= level:
                    above.pop()
                facts = f"/Title{text_of(label)}{_destination(pages, number, top)}"
                above[-1].under.append(mark := _Mark(file.reserve(), level, facts))
                above.append(mark)
        _write_marks(file, root)
        file.catalog["Outlines"] = root.reference


def _destination(pages: list[str], number: int, top: float) -> str:
    return f"/Dest[{pages[number - 1]}/XYZ 0 {round(top + OVER_A_PLACE)} 0]"


def _write_marks(file: BookFile, mark: _Mark, kin: str = "") -> int:
    """Gives how many there are under it, at any depth."""
    under, count = mark.under, 0
    for at, each in enumerate(under):
        before = f"/Prev {under[at - 1].reference}" if at else ""
        after = f"/Next {under[at + 1].reference}" if at + 1 < len(under) else ""
        count += 1 + _write_marks(file, each, f"/Parent {mark.reference}{before}{after}")
    if under:
        kin += f"/First {under[0].reference}/Last {under[-1].reference}/Count {count}"
    file.fill(mark.reference, f"<<{mark.facts}{kin}>>")
    return count
