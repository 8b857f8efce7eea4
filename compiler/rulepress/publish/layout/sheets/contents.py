"""What is on a character sheet: a blank one, a playbook's, or that of a ready-made character."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from rulepress.language.link.fields import as_list
from rulepress.language.link.items import MOST_BOXES
from rulepress.language.model import Condition, Entry, Inventory, Option, Stat
from rulepress.language.model.values import Kind, traits_in
from rulepress.language.notation.ranges import ENDLESS
from rulepress.problems import Mistake
from rulepress.publish.layout.at_hand import with_each_roll_told_once
from rulepress.publish.layout.blocks import Block, Fact
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.publish.layout.sheets.reach import Reach
from rulepress.runtime.sheet import Sheet as Character
from rulepress.words import fold, formula_word, label

MARKED = ("hearts", "boxes", "track", "clock")
MOST_MARKS = 100  # a longer row of marks is drawn as a number beside its maximum
MOST_SEGMENTS = 12
MOST_SLOTS = 100
MOST_OPTIONS = 12
USUAL_MARKS, USUAL_SEGMENTS = 10, 6  # where the rules give no maximum
ROLLED_SLOTS = 20
USUALLY_DRAWN = {
    Kind.TEXT: "line",
    Kind.FLAG: "tick",
    **dict.fromkeys((Kind.NUMBER, Kind.DIE, Kind.DICE), "number"),
}
SPARE_SLOTS = 4  # in an inventory with no limit


class Field(NamedTuple):
    title: str
    draw: str  # line, options, number, current, tick, places, or one of MARKED
    value: str = ""
    most: str = ""  # of a current value
    marks: range = range(0)
    sure: int = 0  # the last mark that this character has; they may come to have the others
    options: tuple[str, ...] = ()
    ticked: tuple[str, ...] = ()
    text: str = ""
    note: str = ""  # how it begins
    worked_out: bool = False


class Held(NamedTuple):
    name: str = ""
    uses: int = 0
    marked: int = 0


class Slots(NamedTuple):
    title: str
    labels: tuple[str, ...]
    boxes: int
    text: str
    held: tuple[Held, ...]  # one for each label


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


class Given(NamedTuple):
    """What is filled in."""

    names: Collection[str]  # of stats and conditions
    items: Collection[str] | None  # folded; None for all that are carried


class Sheets:
    def __init__(self, blocks: Blocks) -> None:
        self.rules, self.game = blocks.rules, blocks.game
        self.blocks, self.reach = blocks, Reach(self.rules)
        self.moves = {move.name: move.unlinked() for move in blocks.of_kind(MoveBlock)}
        self.playbooks = [
            (stat, option)
            for stat in self.game.stats.values()
            for option in stat.options
            if option.moves or option.start
        ]

    def usual(self) -> Iterator[Sheet]:
        """None is blank if every character has a playbook, or nothing but a name."""
        game = self.game
        counts = Counter(stat.name for stat, _ in self.playbooks)
        if not any(count == len(game.stats[name].options) for name, count in counts.items()):
            blank = self._blank()
            if blank.fields[1:] or blank.inventories:
                yield blank
        yield from (self._playbook(*each) for each in self.playbooks)
        for entry in game.every_entry():
            is_wanted = {fold(entry.name), fold(entry.collection)}.isdisjoint(
                game.printing.off_handouts
            )
            if is_wanted and "sheets" in game.collections[entry.collection].drawn:
                yield self._filled(entry)

    def picked(self, names: Collection[str]) -> Iterator[Sheet]:
        yield from (self._playbook(*each) for each in self.playbooks if fold(each[1].name) in names)
        for entry in self.game.every_entry():
            if self.game.collections[entry.collection].playable and fold(entry.name) in names:
                yield self._filled(entry)

    def _blank(self) -> Sheet:
        hero, title = self.rules.character({}), self.game.say("Character")
        return self._sheet(self.game.name, title, hero, Given((), ()), Block("", ""))

    def _playbook(self, stat: Stat, option: Option) -> Sheet:
        """It has what everyone with this option starts with. Whatever is rolled is left blank."""
        game, own = self.game, {fold(name): value for name, value in option.start.items()}
        stats = [stat.name, *(name for name in game.stats if fold(name) in own)]
        gear = (own.get(fold(name), each.start) for name, each in game.inventories.items())
        items = {fold(item) for each in gear for item in as_list(each)}
        hero, about = (
            self.rules.character({stat.name: option.name}),
            Block("", "", text=option.text, picture=option.picture),
        )
        sheet = self._sheet(option.name, label(option.name), hero, Given(stats, items), about)
        return sheet._replace(fields=[each for each in sheet.fields if each.title != stat.title])

    def _filled(self, entry: Entry) -> Sheet:
        game = self.game
        given = Given([*game.stats, *game.conditions], None)
        known = {*map(fold, (*given.names, *game.inventories)), "conditions"}
        others = (field for field in entry.fields if fold(field) not in known)
        facts = tuple(Fact(label(field), entry.shown(field)) for field in others)
        hero = self.rules.entry(entry.name)
        picture = entry.picture or self._picture_of_playbook(hero)
        about = Block("", "", text=entry.text, facts=facts, picture=picture)
        return self._sheet(entry.name, label(entry.name), hero, given, about)

    def _picture_of_playbook(self, hero: Character) -> str:
        chosen = (o for s, o in self.playbooks if self.rules.attribute(hero, s.name) == o.name)
        return next((option.picture for option in chosen if option.picture), "")

    def _sheet(self, name: str, title: str, hero: Character, given: Given, about: Block) -> Sheet:
        game, names = self.game, given.names
        stats = (self._stat(stat, hero, names) for stat in game.stats.values())
        fields = [field for field in stats if field]
        fields += [self._condition(c, hero, c.name in names) for c in game.conditions.values()]
        inventories = [self._slots(each, hero, given) for each in game.inventories.values()]
        own = [
            self._as_own(self.moves[move])
            for stat, option in self.playbooks
            if stat.name in names and self.rules.attribute(hero, stat.name) == option.name
            for move in option.moves
        ]
        moves = with_each_roll_told_once([*self._main_roll(), *own], self.blocks)
        own = with_each_roll_told_once(own, self.blocks)
        return Sheet(name, title, fields, inventories, moves, own, about, is_blank=not names)

    def _as_own(self, move: Block) -> Block:
        """On their own sheet, nobody needs telling whose move it is."""
        facts = tuple(fact for fact in move.facts if fact.label != self.game.say("Only for"))
        return replace(move, facts=facts)

    def _main_roll(self) -> list[Block]:
        """The first of the moves that anyone can make, whose bands the most of them share."""
        own = {move for _, option in self.playbooks for move in option.moves}
        rolled = [move for name, move in self.moves.items() if move.lines and name not in own]
        bands = [tuple(line.key for line in move.lines) for move in rolled]
        return [rolled[bands.index(most)] for most, _ in Counter(bands).most_common(1)]

    def _shown(self, formula: str, hero: Character) -> str:
        try:
            return self.rules.shown(formula, hero) if formula else ""
        except Mistake:  # such as a division by a stat that a new character has none of
            return ""

    def _number(self, formula: str, hero: Character) -> int | None:
        try:
            return int(self.rules.worked_out(formula, hero)) if formula else None
        except Mistake:
            return None

    def _stat(self, stat: Stat, hero: Character, given: Collection[str]) -> Field | None:
        if stat.draw == "hidden" or not (draw := USUALLY_DRAWN.get(stat.kind)):
            return None
        is_given = stat.name in given
        value = self._shown(formula_word(stat.name), hero) if is_given else ""
        field = Field(stat.title, draw, value, text=stat.text)
        field = field._replace(note="" if value else self._to_begin(stat, hero, given))
        field = field._replace(worked_out=bool(stat.formula))
        if draw == "tick":
            is_set = is_given and self.rules.attribute(hero, stat.name)
            return field._replace(value="", ticked=(stat.title,) if is_set else ())
        if 0 < len(stat.options) <= MOST_OPTIONS:
            options = tuple(label(option.name) for option in stat.options)
            return field._replace(draw="options", options=options, ticked=(label(value),))
        if stat.kind is not Kind.NUMBER or not stat.draw:
            return field._replace(value=label(value) if stat.options else value)
        marked = self._marked(field, stat, hero, given) if stat.draw in MARKED else None
        is_known = is_given or not traits_in(stat.high)
        most = self._shown(stat.high, hero) if is_known else ""
        return marked or field._replace(draw="current", most=most)

    def _to_begin(self, stat: Stat, hero: Character, given: Collection[str]) -> str:
        """How a player comes by its first value."""
        if stat.rolled or stat.table:
            say = self.game.say
            return say.typed(stat.rolled) or say("Roll on {table}", table=label(stat.table))
        is_fixed = stat.kind is not Kind.TEXT and stat.start and traits_in(stat.start) <= {*given}
        start = self._shown(formula_word(stat.name), hero) if is_fixed else "0"
        return "" if start == "0" else self.game.say("Starts at {value}", value=start)

    def _rolled(
        self, formula: str, hero: Character, given: Collection[str]
    ) -> tuple[int, int] | None:
        """The least and the most that it can be for those who take this sheet."""
        chosen = {stat.name: self.rules.attribute(hero, stat.name) for stat, _ in self.playbooks}
        return self.reach.of_new_characters(formula, chosen, given)

    def _marked(
        self, field: Field, stat: Stat, hero: Character, given: Collection[str]
    ) -> Field | None:
        """Marks for all that this character can have, and fainter ones for what they may."""
        start = self._number(formula_word(stat.name), hero) or 0
        low, high = self._number(stat.low, hero), self._number(stat.high, hero)
        limit = stat.high or (stat.start if stat.draw == "hearts" and start else "")
        ever = self.rules.bounds(limit)[1] if limit else ENDLESS
        sure = start if high is None else high
        sure, most = self._rolled(limit, hero, given) or (sure, sure)
        if self.reach.is_settled_by_rolls(limit):
            ever = most
        last = int(max(most, min(ever, (sure // USUAL_MARKS + 1) * USUAL_MARKS)))
        draw, first = stat.draw, 1
        if draw == "track" or min(low or 0, start) < 0:
            draw, first = "track", min(start, low or 0)
        elif draw == "clock":
            last = USUAL_SEGMENTS if high is None else most
            draw = "clock" if 1 < last <= MOST_SEGMENTS else "boxes"
        if not 0 <= last - first <= MOST_MARKS - (draw != "track"):
            return None
        # A printed tick could not be rubbed out, so its first value is told in words.
        told = self.game.say("Starts at {value}", value=field.value) if start else ""
        note = field.note if not field.value else "" if draw == "hearts" else told
        text = "\n".join(filter(None, (field.text, note)))
        marks = range(first, last + 1)
        return field._replace(draw=draw, marks=marks, sure=sure if limit else last, text=text)

    def _condition(self, condition: Condition, hero: Character, is_given: bool) -> Field:
        name = condition.name
        held = self.rules.conditions(hero) if is_given else []
        places = self.rules.places(name)
        if not 0 < len(places) <= MOST_OPTIONS:
            has_it = is_given and (name in held or hero.has(name))
            return Field(label(name), "tick", ticked=(label(name),) if has_it else ())
        ticked = tuple(label(place) for place in places if f"{name} {place}" in held)
        return Field(label(name), "places", options=tuple(map(label, places)), ticked=ticked)

    def _slots(self, inventory: Inventory, hero: Character, given: Given) -> Slots:
        game = self.game
        carried = self.rules.attribute(hero, inventory.name)
        items = [item for item in carried if given.items is None or fold(item.name) in given.items]
        filled = sum(game.items[item.name].size if item.name in game.items else 1 for item in items)
        count, text = self._number(inventory.slots, hero), inventory.text
        if count is None:
            count = filled + SPARE_SLOTS
        elif traits_in(inventory.slots) and given.items is not None:
            if self.reach.follows_a_roll(inventory.slots):
                _, most = self._rolled(inventory.slots, hero, given.names) or (0, ENDLESS)
                count = max(count, int(min(ROLLED_SLOTS, most)))
            else:
                new = game.say("Slots for a new character: {number}.", number=count)
                text = f"{text} {new}".strip()
        numbers = range(1, max(1, filled, min(count, MOST_SLOTS)) + 1)
        labels = inventory.slot_names or tuple(map(str, numbers))
        uses = [i.uses or 0 for i in game.items.values() if i.inventory in ("", inventory.name)]
        boxes = inventory.boxes or min(MOST_BOXES, max(uses, default=0))
        return Slots(label(inventory.name), labels, boxes, text, self._held(items, labels))

    def _held(self, items: Collection[Any], labels: tuple[str, ...]) -> tuple[Held, ...]:
        """An item with a slot of its own goes there first."""
        known, slots = self.game.items, dict[str, Held]()
        own = {item: known[item.name].slot for item in items if item.name in known}
        for item in sorted(items, key=lambda item: own.get(item) not in labels):
            free = [each for each in labels if each not in slots]
            free.sort(key=lambda each: each != own.get(item))
            size = known[item.name].size if item.name in known else 1
            name = label(item.name)
            held = [Held(name, item.uses, item.marked), *[Held(f"({name})")] * (size - 1)]
            slots.update(zip(free, held, strict=False))
        return tuple(slots.get(each, Held()) for each in labels)
