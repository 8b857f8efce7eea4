"""What a character can be and have: tiers, conditions, effects and inventories."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from rulepress.engine.rules import Rules
from rulepress.language.model import Game, Option
from rulepress.language.notation.dice import single_die
from rulepress.publish.layout.blocks import Block, Fact, Line, Place, anchor
from rulepress.words import formula_word, label

MOST_HEARTS = 30


def filled_columns(
    columns: Sequence[str], rows: Iterable[Sequence[str]]
) -> tuple[tuple[str, ...], tuple[Line, ...]]:
    """A table's headings and lines, without the columns that are empty all the way down."""
    rows = list(rows)
    used = [at for at in range(1, len(columns)) if any(row[at] for row in rows)]
    lines = tuple(Line(row[0], tuple(row[at] for at in used)) for row in rows)
    return (columns[0], *(columns[at] for at in used)), lines


def without_number(effect: str) -> str:
    """'N hit' and 'Recover N' are how they are typed; a reader looks for 'Hit' and 'Recover'."""
    return label(" ".join(word for word in effect.split() if word != "N") or effect)


class Tier(Block):
    kind = "tier"

    @classmethod
    def of(cls, tier: Option, game: Game) -> Self:
        stats = game.stats.values()
        hearts = {formula_word(f) for s in stats if s.draw == "hearts" for f in (s.start, s.high)}

        def drawn(key: str, value: str) -> str:
            if single_die(value, game.say.letter):
                return "die"
            few = value.isdecimal() and 0 < int(value[:9]) <= MOST_HEARTS
            return "hearts" if few and formula_word(key) in hearts else ""

        facts = tuple(
            Fact(label(key), value, drawn(key, value)) for key, value in tier.values.items()
        )
        return cls(tier.name, label(tier.name), text=tier.text, facts=facts, picture=tier.picture)


@dataclass(frozen=True)
class Tiers(Block):
    kind = "tiers"
    places = (Place.RULES_CHAPTER, Place.CARDS, Place.REFERENCE_HANDOUT)

    tiers: tuple[Tier, ...] = ()

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        game, say = rules.game, rules.game.say
        columns, lines = filled_columns(
            (say("Tier"), *map(label, game.tiers[0].values), say("About")),
            ((label(tier.name), *tier.values.values(), tier.text) for tier in game.tiers),
        )
        tiers = tuple(Tier.of(tier, game) for tier in game.tiers)
        return cls(name, say("Tiers"), anchor(name), columns=columns, lines=lines, tiers=tiers)

    def cards(self) -> list[Block]:
        return list(self.tiers)


class Conditions(Block):
    kind = "conditions"
    places = (Place.GLOSSARY, Place.CARDS, Place.REFERENCE_HANDOUT)
    drawn = "entries"

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        lines = (Line(label(each.name), (each.text,)) for each in rules.game.conditions.values())
        return cls(name, rules.game.say("Conditions"), anchor(name), lines=tuple(lines))


class Effects(Block):
    kind = "effects"
    places = (Place.GLOSSARY, Place.CARDS, Place.REFERENCE_HANDOUT)
    drawn = "entries"

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        effects = rules.game.effects.values()
        lines = (Line(without_number(each.name), (each.text,)) for each in effects if each.text)
        return cls(name, rules.game.say("Effects"), anchor(name), lines=tuple(lines))


class Inventories(Block):
    kind = "inventory"

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        say = rules.game.say
        columns, lines = filled_columns(
            (say("Place"), say("Slots"), say("About")),
            (
                (
                    label(each.name),
                    label(each.slots) or say("Any"),
                    each.text or say.all_of(each.slot_names),
                )
                for each in rules.game.inventories.values()
            ),
        )
        return cls(name, say("Inventory"), anchor(name), columns=columns, lines=lines)
