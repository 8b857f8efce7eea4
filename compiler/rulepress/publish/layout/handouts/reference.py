"""The rules reference."""

from rulepress.publish.layout.at_hand import move_groups, with_each_roll_told_once, without
from rulepress.publish.layout.blocks import Block, Place
from rulepress.publish.layout.handouts.arranging import drawn, in_columns
from rulepress.publish.layout.handouts.columns import Run
from rulepress.publish.layout.handouts.matrix import matrix
from rulepress.publish.layout.handouts.paper import Paper
from rulepress.publish.layout.handouts.sections import Setter
from rulepress.publish.layout.handouts.tables import (
    FEWEST_ROWS_ON_A_PAGE,
    rows_in,
    with_small_ones_opened,
)
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.publish.layout.measured.parts import in_groups
from rulepress.publish.layout.measured.type import Type
from rulepress.publish.layout.pieces import Piece

MOST_ROWS_ON_REFERENCE = 200
MOST_SIDE_BY_SIDE = 5
MOST_SHRUNK = 1  # points, to make room for the tables

Group = tuple[str, list[Block]]  # a title, and moves that stand side by side under it


def reference(blocks: Blocks, paper: Paper) -> tuple[list[Piece], list[Block]]:
    """Its pages, and the tables that are not on them."""
    left_out = blocks.game.printing.off_handouts
    tables = without(left_out, blocks.at(Place.TABLES_HANDOUT))
    tables = list(with_small_ones_opened(tables))
    rules = without(left_out, blocks.at(Place.REFERENCE_HANDOUT))
    groups, others = _grouped(rules, paper)
    others = with_each_roll_told_once(others, blocks)
    others += [block for block in rules if not isinstance(block, MoveBlock)]
    if not (groups or others):
        return [], tables
    plain = [table for table in tables if not table.inner]
    if 0 < rows_in(plain) <= MOST_ROWS_ON_REFERENCE:
        is_crammed = rows_in(plain) < FEWEST_ROWS_ON_A_PAGE
        together = _pieces(groups, others + plain, paper, is_crammed)
        if is_crammed or _is_no_worse(together, _pieces(groups, others, paper), paper):
            return together, [table for table in tables if table.inner]
    return _pieces(groups, others, paper), tables


def _is_no_worse(pages: list[Piece], others: list[Piece], paper: Paper) -> bool:
    smallest = min(others[0].largest - MOST_SHRUNK, paper.type.size)
    return len(pages) <= len(others) and pages[0].largest >= smallest


def _grouped(rules: list[Block], paper: Paper) -> tuple[list[Group], list[Block]]:
    """The moves that can stand side by side, if only in the smallest type, and the others."""
    groups, others = [], []
    for title, moves in move_groups(rules, paper.game.say):
        for some in map(list, in_groups(moves, MOST_SIDE_BY_SIDE)):
            if len(some) > 1 and matrix(title, some, paper, paper.types[-1]):
                groups.append((title, some))
            else:
                others += some
    return groups, others


def _pieces(
    groups: list[Group], others: list[Block], paper: Paper, is_crammed: bool = False
) -> list[Piece]:
    say = paper.game.say
    setters = [Setter(block, say) for block in others]

    def runs(type: Type) -> list[list[Run]]:
        first = [run for title, moves in groups for run in _group(title, moves, paper, type)]
        return [
            first + in_columns(setters, count, paper, type, in_order=False)
            for count in paper.column_counts(type)
        ]

    def make() -> list[Piece]:
        type, pages = paper.fitted(runs, is_crammed)
        return drawn("reference.html", say("Rules reference"), pages, paper, type)

    every = [*(move for _, moves in groups for move in moves), *others]
    return paper.remembered((groups, others, is_crammed), (each.name for each in every), make)


def _group(title: str, moves: list[Block], paper: Paper, type: Type) -> list[Run]:
    if section := matrix(title, moves, paper, type):
        return [Run(1, [section])]
    setters = [Setter(move, paper.game.say) for move in moves]
    return in_columns(setters, paper.column_counts(type)[0], paper, type, in_order=True)
