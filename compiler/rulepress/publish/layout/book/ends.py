"""The two ends of the book: the page of contents, and ruled lines where a page is left over."""

from collections.abc import Sequence

from rulepress.publish.layout.book.columns import Placed
from rulepress.publish.layout.book.makeup import Leaf, MakeUp
from rulepress.publish.layout.book.page import Page
from rulepress.publish.layout.book.ribbon import Part, Proof
from rulepress.publish.layout.book.strips import Strip

FEWEST_NOTES = 4  # lines
GAP = 14.0  # points over the colophon, and over the notes


def contents(proof: Proof, page: Page, number: int) -> list[Leaf]:
    """The colophon, which is its last strip, stands at the foot of the page."""
    *above, last = proof.strips
    colophon = Part(last, 0, len(last.slugs))
    top = page.depth - colophon.depth
    if not above or top < 0:
        return MakeUp([proof], page, number).pages()
    leaves = MakeUp([proof._replace(strips=above)], page, number).pages()
    if leaves[-1].scale < 1 or leaves[-1].bottom + GAP > top:
        leaves.append(Leaf(0))
    leaves[-1].placed.append(Placed(colophon, 0, top))
    leaves[-1].bottom = page.depth
    return leaves


def rule_for_notes(leaves: Sequence[Leaf], notes: Strip, page: Page) -> None:
    """The rest of the last page is ruled, and so is a page that a spread leaves empty."""
    for leaf in leaves:
        if not leaf.art and leaf.scale == 1 and (not leaf.placed or leaf is leaves[-1]):
            top = leaf.bottom + 1.5 * GAP * bool(leaf.placed)
            room = page.depth - top + notes.slugs[0].top
            count = sum(slug.bottom <= room for slug in notes.slugs)
            if count > FEWEST_NOTES:
                leaf.placed.append(Placed(Part(notes, 0, count), 0, top))
