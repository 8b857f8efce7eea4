"""Moves."""

from contextlib import suppress
from typing import Self

from rulepress.analysis.odds.chances import outcomes, percent
from rulepress.engine.rules import Rules
from rulepress.language.model import Move
from rulepress.language.model.saying import say_move
from rulepress.problems import Mistake
from rulepress.publish.layout.blocks import Block, Fact, Line, Place, anchor, dashed
from rulepress.publish.layout.kinds.examples import examples_of
from rulepress.words import label


class MoveBlock(Block):
    kind = "move"
    places = (Place.RULES_CHAPTER, Place.INDEX, Place.CARDS, Place.REFERENCE_HANDOUT)
    numbered = True

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        move = rules.game.moves[name]
        said = say_move(move, rules.game.say)
        odds = _odds(rules, move) if rules.game.printing.odds_on_cards else {}
        lines = tuple(
            Line(
                dashed(key) if band.span else key,
                (band.text,),
                when=when,
                odds=odds.get(band.label, ""),
            )
            for band, (key, when) in zip(move.bands, said.bands, strict=True)
        )
        return cls(
            name,
            label(name),
            anchor(name),
            die=" · ".join(said.dice),
            text=move.text,
            facts=tuple(Fact(*fact) for fact in said.facts),
            lines=lines,
            examples=examples_of(rules, name),
            group=move.group,
        )


class MoveList(Block):
    """The moves of one group that have only words, a line for each."""

    kind = "effects"
    places = (Place.CARDS, Place.REFERENCE_HANDOUT)
    drawn = "entries"


def _odds(rules: Rules, move: Move) -> dict[str, str]:
    with suppress(Mistake):  # a move that a new character cannot make has no odds to print
        found = outcomes(rules, rules.call(move.name, {})) if move.bands else []
        return {outcome.band: percent(outcome.p) for outcome in found}
    return {}
