"""What is on a character sheet: a blank one, a playbook's, or that of a ready-made character."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from rulepress.language.link.items import MOST_BOXES
from rulepress.language.model import Condition, Entry, Inventory, Option, Stat
from rulepress.language.notation.formulas import names_in
from rulepress.language.notation.ranges import ENDLESS
from rulepress.problems import Mistake
from rulepress.publish.layout.blocks import Block, Fact
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.runtime.sheet import Sheet as Character
from rulepress.words import fold, formula_word, label

MARKED = ("hearts", "boxes", "track", "clock")
MOST_MARKS = 100  # a longer row of marks is drawn as a number beside its maximum
MOST_SEGMENTS = 12
MOST_SLOTS = 100
MOST_OPTIONS = 12
USUAL_MARKS = 10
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
    note: str = ""  # the dice that are rolled for it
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
    about: Block  # its text and picture, and fields that only print
    is_blank: bool = False  # whether any number of players may want one

    def drawn(self, *ways: str) -> list[Field]:
        return [field for field in self.fields if field.draw in ways]


class Sheets:
    def __init__(self, blocks: Blocks) -> None:
        self.rules, self.game = blocks.rules, blocks.game
        self.moves = {move.name: move.unlinked() for move in blocks.of_kind(MoveBlock)}
        self.playbooks = [
            (stat, option)
            for stat in self.game.stats.values()
            for option in stat.options
            if getattr(option, "moves", ()) or getattr(option, "start", ())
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
        for collection in game.collections.values():
            if "sheets" in collection.drawn:
                yield from map(self._filled, collection.entries.values())

    def picked(self, names: Collection[str]) -> Iterator[Sheet]:
        yield from (self._playbook(*each) for each in self.playbooks if fold(each[1].name) in names)
        for entry in self.game.every_entry():
            if self.game.collections[entry.collection].playable and fold(entry.name) in names:
                yield self._filled(entry)

    def _blank(self) -> Sheet:
        title, about = self.game.say("Character"), Block("", "")
        return self._sheet(self.game.name, title, self.rules.character({}), (), about, True)

    def _playbook(self, stat: Stat, option: Option) -> Sheet:
        hero = self.rules.character({stat.name: option.name})
        own = {fold(name) for name in option.start}
        given = [stat.name, *self.game.inventories]
        given += [name for name in self.game.stats if fold(name) in own]
        about = Block("", "", text=option.text)
        sheet = self._sheet(option.name, label(option.name), hero, given, about, False)
        return sheet._replace(fields=[each for each in sheet.fields if each.title != stat.title])

    def _filled(self, entry: Entry) -> Sheet:
        game = self.game
        given = [*game.stats, *game.inventories, *game.conditions]
        known = {*map(fold, given), "conditions"}
        others = (field for field in entry.fields if fold(field) not in known)
        facts = tuple(Fact(label(field), entry.shown(field)) for field in others)
        about = Block("", "", text=entry.text, facts=facts, picture=entry.picture)
        hero = (
            self.rules.entry(entry.name)
            if hasattr(self.rules, "entry")
            else self.rules.character(
                {k: v for k, v in entry.fields.items() if fold(k) in known} | {"name": entry.name}
            )
        )
        return self._sheet(entry.name, label(entry.name), hero, given, about, False)

    def _sheet(
        self,
        name: str,
        title: str,
        hero: Character,
        given: Collection[str],
        about: Block,
        is_blank: bool,
    ) -> Sheet:
        """What is `given` is filled in."""
        game = self.game
        stats = (self._stat(stat, hero, stat.name in given) for stat in game.stats.values())
        fields = [field for field in stats if field]
        fields += [self._condition(c, hero, c.name in given) for c in game.conditions.values()]
        inventories = [
            self._slots(each, hero, each.name in given, is_rolled=len(given) < len(game.stats))
            for each in game.inventories.values()
        ]
        own = [
            self.moves[move]
            for stat, option in self.playbooks
            if not is_blank and self.rules.attribute(hero, stat.name) == option.name
            for move in option.moves
        ]
        moves = [*self._main_roll(), *own]
        return Sheet(name, title, fields, inventories, moves, about, is_blank)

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
        shown = self._shown(formula, hero).replace("−", "-").replace(",", "")
        return int(shown) if shown.lstrip("+-").isdecimal() else None

    def _stat(self, stat: Stat, hero: Character, is_given: bool) -> Field | None:
        kind = self.rules.kind_of(stat.name)
        usual = {"text": "line", "flag": "tick", "number": "number", "die": "number"}
        if stat.draw == "hidden" or not (draw := (usual | {"dice": "number"}).get(kind)):
            return None
        value = self._shown(formula_word(stat.name), hero) if is_given else ""
        note = getattr(stat, "rolled", "") or label(getattr(stat, "table", ""))
        field = Field(stat.title, draw, value, text=stat.text, note="" if value else note)
        field = field._replace(worked_out=bool(stat.formula))
        if draw == "tick":
            is_set = is_given and self.rules.attribute(hero, stat.name)
            return field._replace(value="", ticked=(stat.title,) if is_set else ())
        if 0 < len(stat.options) <= MOST_OPTIONS:
            options = tuple(label(option.name) for option in stat.options)
            return field._replace(draw="options", options=options, ticked=(label(value),))
        if kind != "number" or not stat.draw:
            return field._replace(value=label(value) if stat.options else value)
        marked = self._marked(field, stat, hero) if stat.draw in MARKED else None
        most = self._shown(stat.high, hero) if is_given or stat.high.isdecimal() else ""
        return marked or field._replace(draw="current", most=most)

    def _marked(self, field: Field, stat: Stat, hero: Character) -> Field | None:
        """Marks for all that this character can have, and fainter ones for what they may."""
        start = self._number(formula_word(stat.name), hero) or 0
        low, high = self._number(stat.low, hero), self._number(stat.high, hero)
        sure = start if high is None else high
        ever = self.rules.bounds(stat.high or stat.start)[1] if stat.high or stat.start else ENDLESS
        if not stat.high and (stat.draw != "hearts" or not start):
            ever = ENDLESS
        last = int(max(sure, min(ever, (sure // USUAL_MARKS + 1) * USUAL_MARKS)))
        draw, first = stat.draw, 1
        if draw == "track" or min(low or 0, start) < 0:
            draw, first = "track", min(start, low if low is not None else 0)
        elif draw == "clock":
            last = sure if stat.high else 6
            draw = "clock" if 1 < last <= MOST_SEGMENTS else "boxes"
        if not 0 < last - first + 1 <= MOST_MARKS + (draw == "track"):
            return None
        return field._replace(
            draw=draw, marks=range(first, last + 1), sure=sure if stat.high else last
        )

    def _condition(self, condition: Condition, hero: Character, is_given: bool) -> Field:
        name = condition.name
        held = self.rules.conditions(hero) if is_given else []
        places = self.rules.places(name)
        if not 0 < len(places) <= MOST_OPTIONS:
            has_it = is_given and (name in held or hero.has(name))
            return Field(label(name), "tick", ticked=(label(name),) if has_it else ())
        ticked = tuple(label(place) for place in places if f"{name} {place}" in held)
        return Field(label(name), "places", options=tuple(map(label, places)), ticked=ticked)

    def _slots(
        self, inventory: Inventory, hero: Character, is_given: bool, is_rolled: bool
    ) -> Slots:
        game, say = self.game, self.game.say
        items = self.rules.attribute(hero, inventory.name) if is_given else ()
        count = self._number(inventory.slots, hero)
        text = inventory.text
        if count is not None and not inventory.slot_names:
            least, most = self.rules.bounds(inventory.slots)
            if is_rolled and self._follows_a_roll(inventory.slots):
                count = int(min(most, max(count, 20)))
            elif least != most and not is_given:
                text = f"{text} {say('Slots for a new character: {number}.', number=count)}".strip()
        sizes = [game.items[each.name].size if each.name in game.items else 1 for each in items]
        count = max(
            1, sum(sizes), min(MOST_SLOTS, sum(sizes) + SPARE_SLOTS if count is None else count)
        )
        labels = inventory.slot_names or tuple(str(n) for n in range(1, count + 1))
        uses = [i.uses or 0 for i in game.items.values() if i.inventory in ("", inventory.name)]
        boxes = inventory.boxes or min(MOST_BOXES, max(uses, default=0))
        return Slots(label(inventory.name), labels, boxes, text, self._held(items, labels))

    def _follows_a_roll(self, formula: str, seen: frozenset[str] = frozenset()) -> bool:
        """Then no one number suits every new character."""
        read = set(names_in(formula)) - seen if formula else set()
        stats = [stat for stat in self.game.stats.values() if formula_word(stat.name) in read]
        return any(
            getattr(stat, "rolled", "")
            or self._follows_a_roll(stat.formula or stat.start, seen | read)
            for stat in stats
        )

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
