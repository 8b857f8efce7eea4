"""Blocks arranged in columns, and their pages drawn."""

from collections.abc import Sequence
from itertools import groupby

from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.handouts.columns import Page, Run
from rulepress.publish.layout.handouts.paper import Paper
from rulepress.publish.layout.handouts.sections import Section, Setter
from rulepress.publish.layout.measured.type import Type
from rulepress.publish.layout.pieces import Piece

BETTER_ACROSS = 1.1  # columns go across the page unless they then take so many times the room
LARGE_ALONE = 0.25  # of the page; a taller block with no others goes across it


def in_columns(
    setters: Sequence[Setter], count: int, paper: Paper, type: Type, in_order: bool
) -> list[Run]:
    """Unless their order matters, blocks that go across the page come last."""
    placed = [_placed(setter, count, paper, type) for setter in setters]
    if len(placed) == 1 and placed[0][1].height > paper.room * LARGE_ALONE:
        return [Run(1, [setters[0].section(paper.width, type)])]
    if not in_order:
        placed.sort(key=lambda each: -each[0])
    runs = groupby(placed, key=lambda each: each[0])
    return [Run(columns, [section for _, section in run], in_order) for columns, run in runs]


def _placed(setter: Setter, count: int, paper: Paper, type: Type) -> tuple[int, Section]:
    """In one of so many columns, or else across the page."""
    narrow = setter.section(paper.column(count), type)
    if setter.block.width == 1 and narrow.height <= paper.room:
        return count, narrow
    wide = setter.section(paper.width, type)
    if narrow.height > paper.room >= wide.height:
        return 1, wide
    is_shorter = wide.height * count < narrow.height * BETTER_ACROSS
    if wide.body.rows.is_a_grid and (is_shorter or not narrow.body.rows.is_a_grid):
        return 1, wide
    return count, narrow


def drawn(
    template: str, title: str, pages: list[Page], paper: Paper, type: Type, top: Block | None = None
) -> list[Piece]:
    """They are loose sheets, so several are numbered."""
    pieces = []
    for number, page in enumerate(pages, 1):
        items = (item for band in page for column in band.columns for item in column)
        blocks = [item.block for item in items if isinstance(item, Section)]
        own = f"{title} · {number}" if len(pages) > 1 else title
        values = {"title": own, "page": page, "blocks": blocks, "top": top}
        pieces.append(paper.piece(template, blocks[0].name, type, **values))
    return pieces
