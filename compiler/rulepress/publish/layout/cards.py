"""Cards: which there are, and the HTML of each."""

from collections.abc import Iterator, Sequence

from rulepress.language.model import Game, Table
from rulepress.publish.layout.blocks import Block, Fact, dashed
from rulepress.publish.layout.grids import in_parts
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.publish.layout.pieces import SMALLEST_TYPE, Job, Piece
from rulepress.publish.layout.templates import Templates
from rulepress.words import label

HTML_IN_A_JOB = 3500  # small enough to redo quickly after an edit; each job embeds its own fonts
LONGEST_CARD = 200  # rows


CARDS = {"poker": (180.0, 252.0), "tarot": (198.0, 342.0), "index": (216.0, 360.0)}


class Find(Block):
    """One row of a table, as a card to draw."""

    kind = "find"


def cards(blocks: Blocks) -> list[Block]:
    moves = [move for _, group in blocks.move_groups() for move in group]
    others = [block for block in blocks.all if not isinstance(block, MoveBlock)]
    return [card for block in (*moves, *others) for card in block.cards()]


def deck(game: Game) -> list[Block]:
    """One card for each innermost row of the deck's tables."""

    def leaves(top: Table, table: Table, way: tuple[Fact, ...]) -> Iterator[Block]:
        for row in table.rows:
            here = (*way, Fact(table.roll.label, dashed(str(row.span))))
            if row.inner:
                yield from leaves(top, row.inner, here)
                continue
            cells = [
                *filter(None, (row.name, *row.cells)),
                *(game.say("Roll on {table}", table=label(n)) for n in row.then),
            ]
            title = cells.pop(0) if len(cells[0]) < 40 else ""
            yield Find(top.name, title, text="\n".join(cells), facts=here, credit=label(table.name))

    return [
        card
        for name in game.printing.deck
        for card in leaves(game.tables[name], game.tables[name], ())
    ]


def card_jobs(faces: Sequence[Block], game: Game, templates: Templates) -> list[Job]:
    width, _ = CARDS[game.printing.cards]
    pieces = [
        Piece(
            card.name,
            templates.render("card.html", card=card, letters=int(width / 4.2)),
            11,
            SMALLEST_TYPE,
        )
        for face in faces
        for card in in_parts(face, LONGEST_CARD, game.say)
    ]
    groups: list[list[Piece]] = []
    for piece in pieces:
        if not groups or sum(len(each.html) for each in (*groups[-1], piece)) > HTML_IN_A_JOB:
            groups.append([])
        groups[-1].append(piece)
    return [_job(group, game, templates) for group in groups]


def back_job(game: Game, templates: Templates) -> Job:
    back = Piece(game.name, templates.render("card-back.html"), 11, SMALLEST_TYPE)
    return _job([back], game, templates, back=True)


def _job(pieces: list[Piece], game: Game, templates: Templates, back: bool = False) -> Job:
    (width, height), bleed = CARDS[game.printing.cards], game.printing.bleed
    css = templates.render("cards.css", width=width, height=height, bleed=bleed, back=back)
    return Job(css, tuple(pieces), bleed + 4)
