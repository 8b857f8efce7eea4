"""The pages of tables."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.handouts.arranging import drawn, in_columns
from rulepress.publish.layout.handouts.columns import Run
from rulepress.publish.layout.handouts.paper import Paper
from rulepress.publish.layout.handouts.sections import Setter
from rulepress.publish.layout.measured.type import Type
from rulepress.publish.layout.pieces import Piece

FEWEST_ROWS_ON_A_PAGE = 20


def rows_in(tables: Iterable[Block]) -> int:
    return sum(len(table.lines) for table in tables)


def with_small_ones_opened(tables: Iterable[Block]) -> Iterator[Block]:
    """A table of tables that is too small for a page of its own becomes several plain ones."""
    for table in tables:
        if not table.inner or rows_in(table.with_inner()) >= FEWEST_ROWS_ON_A_PAGE:
            yield table
            continue
        yield replace(table, lines=table.lines or tuple(t.as_line() for t in table.inner), inner=())
        # They may not stay next to it, so each says whose it is.
        named = (replace(each, number=f"{table.title} {each.number}") for each in table.inner)
        yield from with_small_ones_opened(named)


def table_pages(tables: Sequence[Block], paper: Paper) -> list[Piece]:
    """A table that is made of tables has pages of its own."""
    say, pieces = paper.game.say, []
    for top in tables:
        if top.inner and not top.lines:
            inner = [block for each in top.inner for block in each.with_inner()]
            pieces += _pages(_title(top, say), inner, paper, top)
    if plain := [block for table in tables if table.lines for block in table.with_inner()]:
        pieces += _pages(say("Tables"), plain, paper)
    return pieces


def _title(top: Block, say: Phrases) -> str:
    first, _, second = top.die.partition(" · ")
    if second:
        return say("{title}: {die}, then {next}", title=top.title, die=first, next=second)
    return say("{title}: {die}", title=top.title, die=first)


def _pages(title: str, tables: list[Block], paper: Paper, top: Block | None = None) -> list[Piece]:
    say = paper.game.say
    setters = [Setter(table, say) for table in tables]

    def across(block: Block, type: Type) -> list[Run]:
        section = Setter(block, say).section(paper.width, type, headed=False)
        return [] if section.body.is_empty else [Run(1, [section])]

    def runs(type: Type) -> list[list[Run]]:
        before = across(Block(top.name, "", text=top.text), type) if top else []
        after = across(Block(top.name, "", credit=top.credit), type) if top else []
        return [
            before + in_columns(setters, count, paper, type, in_order=True) + after
            for count in paper.column_counts(type)
        ]

    def make() -> list[Piece]:
        type, pages = paper.fitted(runs)
        return drawn("tables.html", title, pages, paper, type, top)

    names = [block.name for block in (top, *tables) if block]
    return paper.remembered((title, top or tables), names, make)
