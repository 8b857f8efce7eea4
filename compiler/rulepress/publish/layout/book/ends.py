"""The two ends of the book: the page of contents, and ruled lines where a page is left over."""

from collections.abc import Sequence

from rulepress.publish.layout.book.columns import Placed
from rulepress.publish.layout.book.makeup import Leaf, MakeUp
from rulepress.publish.layout.book.page import Page
from rulepress.publish.layout.book.ribbon import Part, Proof, Ribbon
from rulepress.publish.layout.book.strips import Strip
from rulepress.publish.remembered import Remembered

FEWEST_NOTES = 4  # lines
GAP = 14.0  # points over the colophon, and over the notes


def contents(proof: Proof, page: Page, number: int, remember: Remembered) -> list[Leaf]:
    """The colophon, which is its last strip, stands at the foot of the page."""
    above, last = proof.strips[:-1], proof.strips[-1]
    colophon = Part(last, 0, len(last.slugs))
    top = page.depth - colophon.depth
    if not above or top < 0:
        return MakeUp(Ribbon([proof], page.depth), page, number, remember).pages()
    ribbon = Ribbon([proof._replace(strips=above)], page.depth)
    leaves = MakeUp(ribbon, page, number, remember).pages()
    has_room = leaves[-1].scale == 1 and leaves[-1].bottom + GAP <= top
    leaf = leaves.pop() if has_room else Leaf(0)
    placed = (*leaf.placed, Placed(colophon, 0, top))
    return [*leaves, leaf._replace(placed=placed, bottom=page.depth)]


def ruled_for_notes(leaves: Sequence[Leaf], notes: Strip, page: Page) -> list[Leaf]:
    """The rest of the last page is ruled, and so is a page that a spread leaves empty."""

    def ruled(leaf: Leaf) -> Leaf:
        top = leaf.bottom + 1.5 * GAP if leaf.placed else 0
        room = page.depth - top + notes.slugs[0].top
        count = sum(slug.bottom <= room for slug in notes.slugs)
        if leaf.art or leaf.scale < 1 or count <= FEWEST_NOTES:
            return leaf
        return leaf._replace(placed=(*leaf.placed, Placed(Part(notes, 0, count), 0, top)))

    return [*(leaf if leaf.placed else ruled(leaf) for leaf in leaves[:-1]), ruled(leaves[-1])]
