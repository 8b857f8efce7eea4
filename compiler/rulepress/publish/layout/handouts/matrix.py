"""Moves with the same bands, side by side."""

from dataclasses import replace

from rulepress.language.markdown.passages import Span, Words
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.handouts.paper import Paper
from rulepress.publish.layout.handouts.sections import Heading, Section
from rulepress.publish.layout.measured.body import Body
from rulepress.publish.layout.measured.rows import grid, row_words
from rulepress.publish.layout.measured.titles import Title
from rulepress.publish.layout.measured.type import Type, joined, marked

TALLEST_ROW = 1 / 3  # of the page


def matrix(title: str, moves: list[Block], paper: Paper, type: Type) -> Section | None:
    """None if their words would not fit."""
    dice = {move.die for move in moves}
    shared = replace(moves[0], title=title, die=dice.pop() if len(dice) == 1 else "", facts=())
    heading, said = Title.of(shared, paper.width, type, paper.game.say)
    names = [_named(move, bool(said) or not shared.die) for move in moves]
    rows = grid([(), *names], _rows(moves), paper.width, type, even=True)
    if not rows or max(part.height for part in rows.parts) > paper.room * TALLEST_ROW:
        return None
    above = Heading.of(heading, paper.width, type)
    return Section(shared, above, Body.of([], rows.squeezed(type), [], type), above)


def _named(move: Block, with_dice: bool) -> Words:
    return joined((marked(move.title, "bold"), marked(move.die if with_dice else "")))


def _rows(moves: list[Block]) -> list[list[Words]]:
    rows = [[(), *(marked(move.text, "italic") for move in moves)]]
    facts = [{fact.label: fact.value for fact in move.facts} for move in moves]
    last = {fact.label for move in moves for fact in move.facts if fact.draw == "choices"}
    choices: list[list[Words]] = []
    for name in dict.fromkeys(name for each in facts for name in each):
        values = [marked(each.get(name, "")) or (Span("—"),) for each in facts]
        is_shared = len(set(values)) == 1  # then it is said once, across them all
        row = [marked(name, "bold"), *(values[:1] if is_shared else values)]
        if name in last:
            choices.append(row)
        else:
            rows.append(row)
    for lines in zip(*(move.lines for move in moves), strict=True):
        rows.append([marked(lines[0].key, "bold"), *(row_words(line)[0] for line in lines)])
    return [row for row in rows + choices if any(row)]
