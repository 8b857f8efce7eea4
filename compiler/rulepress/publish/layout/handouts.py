"""Full-page handouts: the rules reference, the tables, and the character and feedback sheets."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rulepress.language.model import Game
from rulepress.publish.layout.blocks import Block, Place
from rulepress.publish.layout.grids import in_parts
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.publish.layout.pieces import PAPERS, SMALLEST_TYPE, Job, Piece
from rulepress.publish.layout.sheet import character_sheet
from rulepress.publish.layout.templates import Templates
from rulepress.words import fold

ROWS_ON_REFERENCE = 30
ROWS_IN_A_JOB = 200
MOST_SIDE_BY_SIDE = 5
HALF_WIDTH = 62  # letters


class Matrix(NamedTuple):
    """Moves with the same bands, side by side."""

    title: str
    moves: list[Block]

    @property
    def facts(self) -> dict[str, list[str]]:
        labels = dict.fromkeys(fact.label for move in self.moves for fact in move.facts)
        found = [{fact.label: fact.value for fact in move.facts} for move in self.moves]
        return {label: [facts.get(label, "—") for facts in found] for label in labels}


def page_job(game: Game, templates: Templates, *pieces: Piece) -> Job:
    width, height = PAPERS[game.printing.paper]
    return Job(templates.render("handouts.css", width=width, height=height), pieces, 18)


def page(
    templates: Templates, template: str, name: str, size: float = 10.5, **values: Any
) -> Piece:
    return Piece(name, templates.render(template, **values), size, SMALLEST_TYPE)


def _side_by_side(blocks: Blocks) -> tuple[list[Matrix], list[Block]]:
    matrices, alone = [], []
    for title, moves in blocks.move_groups():
        if len(moves) == 1:
            alone += moves
        else:
            starts = range(0, len(moves), MOST_SIDE_BY_SIDE)
            matrices += [Matrix(title, moves[at : at + MOST_SIDE_BY_SIDE]) for at in starts]
    return matrices, alone


def _rows(block: Block) -> int:
    return sum(len(each.lines) + 3 for each in block.with_inner())


def _shelves(blocks: Sequence[Block]) -> list[list[Block]]:
    """Short tables stand in pairs; long or wide ones have the page's width."""
    shelves: list[list[Block]] = []
    open_shelf = False
    for block in blocks:
        short = block.height(HALF_WIDTH) <= 45 and block.width <= 2 and not block.inner
        if short and open_shelf:
            shelves[-1].append(block)
        else:
            shelves.append([block])
        open_shelf = short and len(shelves[-1]) == 1
    return shelves


def _table_pages(tables: list[Block], templates: Templates) -> Iterator[Piece]:
    plain: list[list[Block]] = [[]]
    for table in tables:
        if table.inner and not table.lines:
            inner = [
                part
                for each in table.inner
                for part in in_parts(each, ROWS_IN_A_JOB, templates.game.say)
            ]
            yield page(
                templates, "tables.html", table.name, 9.5, top=table, shelves=_shelves(inner)
            )
            continue
        for part in in_parts(table, ROWS_IN_A_JOB, templates.game.say):
            if plain[-1] and sum(map(_rows, plain[-1])) + _rows(part) > ROWS_IN_A_JOB:
                plain.append([])
            plain[-1].append(part)
    for group in filter(None, plain):
        html = templates.render("tables.html", top=None, shelves=_shelves(group))
        yield Piece(group[0].name, html, 10, 8.5, spill=0.3)


def handout_jobs(blocks: Blocks, templates: Templates, only: Sequence[str] = ()) -> list[Job]:
    game = blocks.game
    tables = blocks.at(Place.TABLES_HANDOUT)
    if only:
        chosen = [table for table in tables if fold(table.name) in map(fold, only)]
        return [page_job(game, templates, piece) for piece in _table_pages(chosen, templates)]
    pieces = []
    matrices, others = _side_by_side(blocks)
    others += [b for b in blocks.at(Place.REFERENCE_HANDOUT) if not isinstance(b, MoveBlock)]
    if matrices or others:
        plain = [table for table in tables if not table.inner]
        if sum(map(_rows, plain)) <= ROWS_ON_REFERENCE:
            others, tables = others + plain, [table for table in tables if table.inner]
        pieces.append(
            page(templates, "reference.html", game.name, 11, matrices=matrices, blocks=others)
        )
    pieces += _table_pages(tables, templates)
    if sheet := character_sheet(blocks.rules):
        pieces.append(page(templates, "sheet.html", game.name, sheet=sheet))
    pieces.append(page(templates, "feedback.html", game.name))
    return [page_job(game, templates, piece) for piece in pieces]
