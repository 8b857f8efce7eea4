"""The rules reference, and the pages of tables."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rulepress.language.markdown.passages import Span, Words
from rulepress.publish.layout.at_hand import move_groups, with_each_roll_told_once, without
from rulepress.publish.layout.blocks import Block, Place
from rulepress.publish.layout.handouts.columns import Page, Run
from rulepress.publish.layout.handouts.paper import Paper
from rulepress.publish.layout.handouts.sections import Heading, Section, Setter
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.publish.layout.measured.body import Body
from rulepress.publish.layout.measured.rows import grid, row_words
from rulepress.publish.layout.measured.titles import Title
from rulepress.publish.layout.measured.type import Type, joined, marked
from rulepress.publish.layout.pieces import Piece

FEWEST_ROWS_ON_A_PAGE, MOST_ROWS_ON_REFERENCE = 20, 200
MOST_SIDE_BY_SIDE = 5
BETTER_ACROSS = 1.1  # columns go across the page unless they then take so many times the room


def reference(blocks: Blocks, paper: Paper) -> tuple[list[Piece], list[Block]]:
    """Its pages, and the tables that are not on them."""
    game = blocks.game
    tables = without(game.printing.off_handouts, blocks.at(Place.TABLES_HANDOUT))
    rules = without(game.printing.off_handouts, blocks.at(Place.REFERENCE_HANDOUT))
    groups, others = [], []
    for title, moves in move_groups(rules, game.say):
        starts = range(0, len(moves), MOST_SIDE_BY_SIDE)
        for some in (moves[at : at + MOST_SIDE_BY_SIDE] for at in starts):
            if some[1:] and _matrix(title, some, paper, paper.types[-1]):
                groups.append((title, some))
            else:
                others += some
    others = with_each_roll_told_once(others, blocks)
    others += [block for block in rules if not isinstance(block, MoveBlock)]
    if not (groups or others):
        return [], tables

    def fitted(blocks: list[Block], is_crammed: bool = False) -> tuple[Type, list[Page]]:
        setters = [Setter(block, game.say) for block in blocks]

        def runs(type: Type) -> list[list[Run]]:
            first = [run for each in groups for run in _group(*each, paper, type)]
            counts = paper.column_counts(type)
            return [first + _runs(setters, n, paper, type, in_order=False) for n in counts]

        return paper.fitted(runs, is_crammed)

    type, pages = fitted(others)
    plain = [table for table in tables if not table.inner]
    if 0 < (rows := sum(len(table.lines) for table in plain)) <= MOST_ROWS_ON_REFERENCE:
        too_few = rows < FEWEST_ROWS_ON_A_PAGE
        smaller, together = fitted(others + plain, is_crammed=too_few)
        is_readable = smaller.size >= min(type.size - 1, paper.type.size)
        if too_few or (len(together) <= len(pages) and is_readable):
            type, pages, tables = smaller, together, [table for table in tables if table.inner]
    return _pieces("reference.html", game.say("Rules reference"), pages, paper, type), tables


def table_pages(tables: Sequence[Block], paper: Paper) -> Iterator[Piece]:
    """A table that is made of tables has pages of its own."""
    say = paper.game.say
    for top in (table for table in tables if table.inner and not table.lines):
        inner = [block for each in top.inner for block in each.with_inner()]
        first, _, second = top.die.partition(" · ")
        title = say("{title}: {die}", title=top.title, die=first)
        if second:
            title = say("{title}: {die}, then {next}", title=top.title, die=first, next=second)
        yield from _table_pages(title, inner, paper, top)
    plain = [block for table in tables if table.lines for block in table.with_inner()]
    yield from _table_pages(say("Tables"), plain, paper) if plain else ()


def _table_pages(
    title: str, tables: list[Block], paper: Paper, top: Block | None = None
) -> list[Piece]:
    say = paper.game.say
    setters = [Setter(table, say) for table in tables]

    def across(block: Block, type: Type) -> list[Run]:
        section = Setter(block, say).section(paper.width, type, headed=False)
        return [] if section.body.is_empty else [Run(1, [section])]

    def runs(type: Type) -> list[list[Run]]:
        before = across(Block(top.name, "", text=top.text), type) if top else []
        after = across(Block(top.name, "", credit=top.credit), type) if top else []
        ways = (
            _runs(setters, count, paper, type, in_order=True) for count in paper.column_counts(type)
        )
        return [before + way + after for way in ways]

    type, pages = paper.fitted(runs)
    return _pieces("tables.html", title, pages, paper, type, top)


def _pieces(
    template: str, title: str, pages: list[Page], paper: Paper, type: Type, top: Block | None = None
) -> list[Piece]:
    """They are loose sheets, so several are numbered."""
    pieces = []
    for number, page in enumerate(pages, 1):
        items = (item for band in page for column in band.columns for item in column)
        blocks = [item.block for item in items if isinstance(item, Section)]
        own = f"{title} · {number}" if pages[1:] else title
        values = {"title": own, "page": page, "blocks": blocks, "top": top}
        pieces.append(paper.piece(template, blocks[0].name, type, **values))
    return pieces


def _runs(
    setters: Sequence[Setter], count: int, paper: Paper, type: Type, in_order: bool
) -> list[Run]:
    """Unless their order matters, blocks that go across the page come last."""
    placed = []
    for setter in setters:
        columns, section = count, setter.section(paper.column(count), type)
        if setter.block.width > 1 or section.height > paper.room:
            wide = setter.section(paper.width, type)
            is_shorter = (
                wide.height * count < section.height * BETTER_ACROSS and wide.body.rows.is_a_grid
            )
            gains_columns = wide.body.rows.is_a_grid and not section.body.rows.is_a_grid
            if is_shorter or gains_columns or section.height > paper.room >= wide.height:
                columns, section = 1, wide
        placed.append((columns, section))
    if len(placed) == 1 and placed[0][1].height > paper.room / 4:
        return [Run(1, [setters[0].section(paper.width, type)])]
    if not in_order:
        placed.sort(key=lambda each: -each[0])
    runs = groupby(placed, key=lambda each: each[0])
    return [Run(columns, [section for _, section in run], in_order) for columns, run in runs]


def _group(title: str, moves: list[Block], paper: Paper, type: Type) -> list[Run]:
    if matrix := _matrix(title, moves, paper, type):
        return [Run(1, [matrix])]
    setters = [Setter(move, paper.game.say) for move in moves]
    return _runs(setters, paper.column_counts(type)[0], paper, type, in_order=True)


def _matrix(title: str, moves: list[Block], paper: Paper, type: Type) -> Section | None:
    """Moves with the same bands, side by side. None if their words would not fit so."""
    dice = {move.die for move in moves}
    shared = replace(moves[0], title=title, die=dice.pop() if len(dice) == 1 else "", facts=())
    heading, said = Title.of(shared, paper.width, type, paper.game.say)
    names = [_named(move, bool(said) or not shared.die) for move in moves]
    rows = grid([(), *names], _matrix_rows(moves), paper.width, type, even=True)
    if not rows or max(part.height for part in rows.parts) > paper.room / 3:
        return None
    above = Heading.of(heading, paper.width, type)
    return Section(shared, above, Body.of([], rows.squeezed(type), [], type), above)


def _named(move: Block, with_dice: bool) -> Words:
    return joined((marked(move.title, "bold"), marked(move.die if with_dice else "")))


def _matrix_rows(moves: list[Block]) -> list[list[Words]]:
    rows = [[(), *(marked(move.text, "italic") for move in moves)]]
    facts = [{fact.label: fact.value for fact in move.facts} for move in moves]
    last = {fact.label for move in moves for fact in move.facts if fact.draw == "choices"}
    choices: list[list[Words]] = []
    for name in dict.fromkeys(name for each in facts for name in each):
        values = [marked(each.get(name, "")) or (Span("—"),) for each in facts]
        is_shared = len(set(values)) == 1  # then it is said once, across them all
        row = [marked(name, "bold"), *(values[:1] if is_shared else values)]
        (choices if name in last else rows).append(row)
    for lines in zip(*(move.lines for move in moves), strict=True):
        rows.append([marked(lines[0].key, "bold"), *(row_words(line)[0] for line in lines)])
    return [row for row in rows + choices if any(row)]
