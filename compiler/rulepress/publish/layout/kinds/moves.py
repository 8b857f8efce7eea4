"""Moves."""

from contextlib import suppress
from dataclasses import replace
from typing import Self

from rulepress.analysis.odds.chances import outcomes, percent
from rulepress.engine.rules import Rules
from rulepress.language.model import Move, Phrases
from rulepress.problems import Mistake
from rulepress.publish.layout.blocks import Block, Fact, Line, Place, anchor, dashed
from rulepress.publish.layout.kinds.examples import examples_of
from rulepress.words import label

LONG_ROLL = 3  # facts


class MoveBlock(Block):
    kind = "move"
    places = (Place.RULES_CHAPTER, Place.INDEX, Place.CARDS, Place.REFERENCE_HANDOUT)
    numbered = True
    boxed = True

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        move = rules.game.moves[name]
        said = rules.said[name]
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
        facts = [Fact(*fact) for fact in said.facts]
        if said.choices:
            facts.append(Fact(rules.game.say("Choose from"), "\n".join(said.choices), "choices"))
        return cls(
            name,
            label(name),
            anchor(name),
            die=" · ".join(said.dice),
            text=move.text,
            facts=tuple(facts),
            lines=lines,
            examples=examples_of(rules, name),
            group=move.group,
        )


class RollBlock(Block):
    """What all the moves of one shared roll have in common. Each card still says it in full."""

    kind = "roll"
    places = (Place.INDEX,)
    numbered = True
    boxed = True

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        game = rules.game
        first, *others = (
            rules.said[move.name] for move in game.moves.values() if move.roll == name
        )
        facts = [Fact(*fact) for fact in first.facts if all(fact in each.facts for each in others)]
        bands = [band for band in first.bands if all(band in each.bands for each in others)]
        lines = tuple(Line(dashed(key), (when,)) for key, when in bands if when)
        return cls(name, label(name), anchor(name), facts=tuple(facts), lines=lines)

    @property
    def is_long(self) -> bool:
        """Whether the book should say it just once, and not under every move."""
        return len(self.facts) >= LONG_ROLL

    def shortened(self, move: Block, say: Phrases) -> Block:
        own = [fact for fact in move.facts if fact not in self.facts]
        said = {line.cells[0] for line in self.lines}
        lines = tuple(line._replace(when="") if line.when in said else line for line in move.lines)
        return replace(move, facts=(Fact(say("Roll"), f"[[{self.name}]]"), *own), lines=lines)


class MoveGrid(Block):
    """A group of moves, side by side if they have the same bands. It is printed only if shown."""

    kind = "group"

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        game = rules.game
        moves = [MoveBlock.make(rules, m.name) for m in game.moves.values() if m.group == name]
        block = cls(name, label(name), anchor(name))
        bands = {(move.die, *((line.key, line.when) for line in move.lines)) for move in moves}
        if len(bands) > 1 or not moves[0].lines:
            return replace(block, inner=tuple(moves))
        texts = tuple(move.text for move in moves)
        lines = [Line("", texts)] if any(texts) else []
        facts = [{fact.label: fact.value for fact in move.facts} for move in moves]
        shared = []
        for heading in dict.fromkeys(heading for each in facts for heading in each):
            values = tuple(each.get(heading, "–") for each in facts)
            if len(set(values)) == 1:
                shared.append(Fact(heading, values[0]))
            else:
                lines.append(Line(heading, values))
        lines += [
            line._replace(cells=tuple(move.lines[at].cells[0] for move in moves), odds="")
            for at, line in enumerate(moves[0].lines)
        ]
        return replace(
            block,
            die=moves[0].die,
            facts=tuple(shared),
            columns=("", *(move.title for move in moves)),
            column_anchors=("", *(move.anchor for move in moves)),
            lines=tuple(lines),
            examples=tuple(example for move in moves for example in move.examples),
        )

    @property
    def stand_in(self) -> str:
        return self.inner[0].anchor if self.inner else self.column_anchors[1]


class MoveList(Block):
    """The moves of one group that have only words, a line for each."""

    kind = "effects"
    places = (Place.CARDS, Place.REFERENCE_HANDOUT)
    drawn = "entries"


def _odds(rules: Rules, move: Move) -> dict[str, str]:
    with suppress(Mistake):  # a move that a new character cannot make has no odds to print
        found = outcomes(rules, rules.call(move.name, {})) if move.bands else []
        return {outcome.band: rules.game.say.percent(percent(outcome.p)) for outcome in found}
    return {}
