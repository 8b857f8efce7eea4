"""What is on a character sheet: a blank one, a playbook's, or that of a ready-made character."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from rulepress.language.link.fields import as_list
from rulepress.language.model import Entry, Option, Stat
from rulepress.publish.layout.at_hand import with_each_roll_told_once
from rulepress.publish.layout.blocks import Block, Fact
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.publish.layout.sheets.fields import Field, fields_of
from rulepress.publish.layout.sheets.hero import Hero
from rulepress.publish.layout.sheets.reach import Reach
from rulepress.publish.layout.sheets.slots import Slots, slots_of
from rulepress.words import fold, label


class Sheet(NamedTuple):
    name: str  # as typed; a blank sheet has the game's
    title: str
    fields: list[Field]
    inventories: list[Slots]
    moves: list[Block]
    own_moves: list[Block]  # without the main roll, for a sheet that has no room for it
    about: Block  # its text and picture, and fields that only print
    is_blank: bool = False  # whether any number of players may want one

    def drawn(self, *ways: str) -> list[Field]:
        return [field for field in self.fields if field.draw in ways]


def _without_odds(move: Block) -> Block:
    """Those are a new character's, and a sheet is someone's own."""
    return replace(move.unlinked(), lines=tuple(line._replace(odds="") for line in move.lines))


class Sheets:
    def __init__(self, blocks: Blocks) -> None:
        self.rules, self.game = blocks.rules, blocks.game
        self.blocks = blocks
        self.moves = {move.name: _without_odds(move) for move in blocks.of_kind(MoveBlock)}
        self.playbooks = [
            (stat, option)
            for stat in self.game.stats.values()
            for option in stat.options
            if option.is_playbook
        ]
        self.reach = Reach(self.rules, {stat.name for stat, _ in self.playbooks})

    def usual(self) -> Iterator[Sheet]:
        """None is blank if every character has a playbook, or nothing but a name."""
        game = self.game
        counts = Counter(stat.name for stat, _ in self.playbooks)
        if not any(count == len(game.stats[name].options) for name, count in counts.items()):
            blank = self._blank()
            if len(blank.fields) > 1 or blank.inventories:
                yield blank
        yield from (self._playbook(*each) for each in self.playbooks)
        for entry in game.every_entry():
            names = {fold(entry.name), fold(entry.collection)}
            is_wanted = names.isdisjoint(game.printing.off_handouts)
            if is_wanted and "sheets" in game.collections[entry.collection].drawn:
                yield self._filled(entry)

    def picked(self, names: Collection[str]) -> Iterator[Sheet]:
        for stat, option in self.playbooks:
            if fold(option.name) in names:
                yield self._playbook(stat, option)
        for entry in self.game.every_entry():
            if self.game.collections[entry.collection].playable and fold(entry.name) in names:
                yield self._filled(entry)

    def _blank(self) -> Sheet:
        hero = Hero(self.rules, self.rules.character({}), given=(), items=())
        return self._sheet(self.game.name, self.game.say("Character"), hero, Block("", ""))

    def _playbook(self, stat: Stat, option: Option) -> Sheet:
        """It has what everyone with this option starts with. Whatever is rolled is left blank."""
        game, own = self.game, {fold(name): value for name, value in option.start.items()}
        stats = [stat.name, *(name for name in game.stats if fold(name) in own)]
        gear = (own.get(fold(name), each.start) for name, each in game.inventories.items())
        items = {fold(item) for each in gear for item in as_list(each)}
        hero = Hero(self.rules, self.rules.character({stat.name: option.name}), stats, items)
        about = Block("", "", text=option.text, picture=option.picture)
        sheet = self._sheet(option.name, label(option.name), hero, about)
        return sheet._replace(fields=[each for each in sheet.fields if each.title != stat.title])

    def _filled(self, entry: Entry) -> Sheet:
        game = self.game
        hero = Hero(self.rules, self.rules.entry(entry.name), [*game.stats, *game.conditions], None)
        known = {*map(fold, (*hero.given, *game.inventories)), "conditions"}
        others = (field for field in entry.fields if fold(field) not in known)
        facts = tuple(Fact(label(field), entry.shown(field)) for field in others)
        pictures = (entry.picture, *(option.picture for option in self._playbooks_of(hero)))
        picture = next(filter(None, pictures), "")
        about = Block("", "", text=entry.text, facts=facts, picture=picture)
        return self._sheet(entry.name, label(entry.name), hero, about)

    def _playbooks_of(self, hero: Hero) -> list[Option]:
        return [
            option
            for stat, option in self.playbooks
            if stat.name in hero.given and hero.value_of(stat.name) == option.name
        ]

    def _sheet(self, name: str, title: str, hero: Hero, about: Block) -> Sheet:
        names = (move for option in self._playbooks_of(hero) for move in option.moves)
        own = [self._as_own(self.moves[move]) for move in names]
        return Sheet(
            name,
            title,
            fields_of(hero, self.reach),
            [slots_of(each, hero, self.reach) for each in self.game.inventories.values()],
            moves=with_each_roll_told_once([*self._main_roll, *own], self.blocks),
            own_moves=with_each_roll_told_once(own, self.blocks),
            about=about,
            is_blank=not hero.given,
        )

    def _as_own(self, move: Block) -> Block:
        """On their own sheet, nobody needs telling whose move it is."""
        facts = tuple(fact for fact in move.facts if fact.label != self.game.say("Only for"))
        return replace(move, facts=facts)

    @cached_property
    def _main_roll(self) -> list[Block]:
        """The first of the moves that anyone can make, whose bands the most of them share."""
        own = {move for _, option in self.playbooks for move in option.moves}
        rolled = [move for name, move in self.moves.items() if move.lines and name not in own]
        bands = [tuple(line.key for line in move.lines) for move in rolled]
        return [rolled[bands.index(most)] for most, _ in Counter(bands).most_common(1)]
