"""Sheets arranged on pages, two to a page where half of one is enough."""

from functools import partial
from itertools import product
from typing import NamedTuple

from rulepress.language.link.printing import card_size
from rulepress.publish.layout.handouts.columns import (
    Band,
    Item,
    Page,
    Run,
    aired,
    height_of_column,
    pages_of,
    used,
)
from rulepress.publish.layout.handouts.paper import MARGIN, MASTHEAD, SLACK, Paper
from rulepress.publish.layout.handouts.sections import Setter
from rulepress.publish.layout.measured.type import Type
from rulepress.publish.layout.pieces import Piece
from rulepress.publish.layout.sheets.contents import Sheet
from rulepress.publish.layout.sheets.panels import Panels
from rulepress.words import unused

SHORTEST_NOTES = 62  # points, with their heading
NOTES_SHARE = 2 / 3  # of the further room on a page; the lines to write on get the rest
HALF_PAGE_GROWTH, WHOLE_PAGE_GROWTH = 0.5, 1.5  # points over the usual type


class Leaf(NamedTuple):
    """A sheet's share of one page."""

    sheet: Sheet
    page: Page
    type: Type
    is_half: bool


def sheet_pages(sheets: list[Sheet], paper: Paper) -> list[Piece]:
    pictures = [paper.notebook.shape_of(sheet.about.picture) for sheet in sheets]
    names = (sheet.name for sheet in sheets)
    return paper.remembered((sheets, pictures), names, partial(_pieces, sheets, paper))


def _pieces(sheets: list[Sheet], paper: Paper) -> list[Piece]:
    taken: set[str] = set()

    def field_name(sheet: Sheet, *words: object) -> str:
        """Fields of one name would share a value, and a dot makes one the child of another."""
        if not (sheet.is_blank and sheet is sheets[0]):
            words = (sheet.title, *words)
        return unused(" ".join(map(str, words)).replace(".", " "), taken, " #")

    pieces = []
    for leaves in _paired([leaf for sheet in sheets for leaf in _leaves(sheet, paper)]):
        sheet, type = leaves[0].sheet, leaves[0].type
        values = {"sheet": sheet, "leaves": leaves, "field_name": field_name}
        pieces.append(paper.piece("sheet.html", sheet.name, type, **values))
    return pieces


def _paired(leaves: list[Leaf]) -> list[list[Leaf]]:
    """Each page's leaves. A blank half is printed twice, and again under any that is alone."""

    def has_room(page: list[Leaf]) -> bool:
        return len(page) == 1 and page[0].is_half

    pages: list[list[Leaf]] = []
    for leaf in leaves:
        if leaf.is_half and leaf.sheet.is_blank:
            pages.append([leaf, leaf])
        elif leaf.is_half and pages and has_room(pages[-1]):
            pages[-1].append(leaf)
        else:
            pages.append([leaf])
    if leaves and leaves[0].is_half and leaves[0].sheet.is_blank:
        for page in filter(has_room, pages):
            page.append(leaves[0])
    return pages


class Plan(NamedTuple):
    """One way to arrange a sheet."""

    across: int = 2
    has_main_roll: bool = True
    has_places: bool = True  # for item cards, if the game has those


# A sheet that would run on to another page gives up what is also printed elsewhere.
PLANS = [
    [Plan(across, has_main_roll, has_places) for across in (2, 3)]
    for has_places in (True, False)
    for has_main_roll in (True, False)
]


def _leaves(sheet: Sheet, paper: Paper) -> list[Leaf]:
    half = paper.size[1] / 2 - 2 * MARGIN - MASTHEAD - SLACK
    usual = paper.type.at(paper.type.size + HALF_PAGE_GROWTH)
    pages = pages_of(_runs(sheet, paper, usual, Plan()), half)
    if len(pages) == 1 and used(pages[0]) <= half:
        return [Leaf(sheet, _with_notes(pages[0], sheet, paper, usual, half), usual, True)]
    type, pages = _fewest_pages(sheet, paper, paper.type.size + WHOLE_PAGE_GROWTH)
    last = _with_notes(pages.pop(), sheet, paper, type, paper.room)
    pages = [*(aired(page, paper.room) for page in pages), last]
    return [Leaf(sheet, page, type, False) for page in pages]


def _fewest_pages(sheet: Sheet, paper: Paper, largest: float) -> tuple[Type, list[Page]]:
    types = [type for type in paper.types if type.size <= largest]
    tried = []
    for plans, type in product(PLANS, types):
        for plan in plans:
            if plan.across == 2 or plan.across in paper.column_counts(type):
                pages = pages_of(_runs(sheet, paper, type, plan), paper.room)
                if len(pages) == 1:
                    return type, pages
                tried.append((type, pages))
    return min(tried, key=lambda each: len(each[1]))


def _runs(sheet: Sheet, paper: Paper, type: Type, plan: Plan) -> list[Run]:
    panels, game = Panels(sheet, paper, type), paper.game
    deck = game.printing.deck.get("items") if plan.has_places else None
    grids = panels.grids(card_size(deck.size or game.printing.cards)) if deck else []
    listed = [] if grids else sheet.inventories
    # In a narrow column, the boxes for uses would leave no room to write an item.
    across = 2 if any(slots.boxes for slots in listed) else plan.across
    width = paper.column(across)
    beside: list[Item] = [*panels.tracks(width), *panels.states(width)]
    moves = sheet.moves if plan.has_main_roll else sheet.own_moves
    beside += [panel for slots in listed for panel in panels.inventory(slots, width)]
    beside += [Setter(move, game.say).section(width, type) for move in moves]
    return [Run(1, panels.top()), Run(across, beside), Run(1, grids)]


def _with_notes(page: Page, sheet: Sheet, paper: Paper, type: Type, room: float) -> Page:
    """They take the room that is left: under the shorter column, or else across the foot."""
    panels, spare = Panels(sheet, paper, type), room - used(page)
    for at, band in enumerate(page):
        if band.across > 1:
            columns = [*band.columns, [], []][: band.across]
            short = min(columns, key=height_of_column)
            gap = band.height - height_of_column(short)
            if gap + spare >= SHORTEST_NOTES and (spare < SHORTEST_NOTES or gap > spare):
                notes = panels.notes(paper.column(band.across), gap + spare)
                columns = [[*each, notes] if each is short else each for each in columns]
                return aired([*page[:at], Band(band.across, columns), *page[at + 1 :]], room)
    if spare < SHORTEST_NOTES:
        return aired(page, room)
    page = aired(page, used(page) + (spare - SHORTEST_NOTES) * (1 - NOTES_SHARE))
    return [*page, Band(1, [[panels.notes(paper.width, room - used(page))]])]
