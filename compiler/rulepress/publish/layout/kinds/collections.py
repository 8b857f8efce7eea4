"""Collections and items. Their entries print as stat blocks, as rows of a table, or as cards."""

import dataclasses
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from rulepress.engine.rules import Rules
from rulepress.language.model import Entry, Item, Phrases
from rulepress.language.model.printed import showable
from rulepress.language.notation.dice import single_die
from rulepress.publish.layout.blocks import Block, Fact, Place, anchor
from rulepress.publish.layout.kinds.character import filled_columns
from rulepress.words import fold, label

RARE = 4  # a field that fewer than one entry in so many has goes among the notes of a table


def _fact(field: str, value: str, say: Phrases) -> Fact:
    return Fact(label(field), value, "die" if single_die(value, say.letter) else "")


class EntryBlock(Block):
    """A stat block. Its `group` is its collection's title, and its facts are its fields."""

    kind = "entry"
    places = (Place.INDEX,)
    drawn = "stats"
    boxed = True

    @classmethod
    def of(cls, entry: Entry, anchor: str, titles: Mapping[str, str], say: Phrases) -> Self:
        return cls(
            entry.name,
            label(entry.name),
            anchor,
            text=entry.text,
            facts=tuple(_fact(titles[field], entry.shown(field), say) for field in entry.fields),
            picture=entry.picture,
            group=label(entry.collection),
        )


@dataclass(frozen=True)
class ItemBlock(EntryBlock):
    kind = "item"

    uses: int = 0
    size: int = 1  # how many slots it fills

    @classmethod
    def of_item(cls, item: Item, anchor: str, say: Phrases) -> Self:
        ours = {
            say("Uses"): str(item.uses or ""),
            say("Slot"): item.slot or item.inventory,
            say("Slots"): str(item.size) if item.size != 1 else "",
        }
        fields = {**ours, **item.fields, say("Tags"): ", ".join(item.tags)}
        return cls(
            item.name,
            label(item.name),
            anchor,
            text=item.text,
            facts=tuple(_fact(field, value, say) for field, value in fields.items() if value),
            picture=item.picture,
            group=say("Items"),
            uses=item.uses or 0,
            size=item.size,
        )


@dataclass(frozen=True)
class CollectionBlock(Block):
    kind = "collection"
    places: ClassVar[tuple[Place, ...]] = (Place.OWN_CHAPTER, Place.INDEX, Place.CARDS)
    folds_under = 30

    # All of them, however they are drawn.
    entries: tuple[EntryBlock, ...] = dataclasses.field(default=(), hash=False)
    in_book: bool = True
    on_cards: bool = False

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        collection, say = rules.game.collections[name], rules.game.say
        stats = {fold(stat.name): stat.title for stat in rules.game.stats.values()}
        titles = {field: label(stats.get(fold(field), field)) for field in collection.columns}
        anchors = _anchors(collection.entries, name, rules)
        entries = (EntryBlock.of(collection.entries[n], anchors[n], titles, say) for n in anchors)
        block = cls(
            name,
            label(name),
            anchor(name),
            text=collection.text,
            entries=tuple(entries),
            in_book=bool({"blocks", "table"} & {*collection.drawn}),
            on_cards="cards" in collection.drawn,
        )
        if "table" in collection.drawn:
            return block.as_table(say("Name"), list(titles.values()), say)
        return replace(block, inner=block.entries)

    def as_table(self, heading: str, fields: Sequence[str], say: Phrases) -> Self:
        counts = Counter(fact.label for entry in self.entries for fact in entry.facts)
        common = [field for field in fields if counts[field] * RARE >= len(self.entries)]
        rows = []
        for entry in self.entries:
            values = {fact.label: fact.value for fact in entry.facts}
            cells = [values.pop(field, "") for field in common]
            tags = values.pop(say("Tags"), "")
            rare = (say("{field}: {value}", field=f, value=v) for f, v in values.items())
            listed = ", ".join(filter(None, (tags, *rare)))
            rows.append((entry.title, *cells, ". ".join(filter(None, (listed, entry.text)))))
        columns, lines = filled_columns((heading, *common, say("Notes")), rows)
        linked = zip(lines, self.entries, strict=True)
        lines = tuple(line._replace(anchor=entry.anchor) for line, entry in linked)
        return replace(self, columns=columns, lines=lines)

    def parts(self) -> list[Block]:
        return list(self.entries)

    def cards(self) -> list[Block]:
        return [entry.unlinked() for entry in self.entries] if self.on_cards else []

    def without(self, shown: set[str]) -> Self | None:
        lines = tuple(line for line in self.lines if line.anchor not in shown)
        inner = tuple(entry for entry in self.inner if entry.anchor not in shown)
        if self.anchor in shown or not self.in_book:
            return None
        return (
            replace(self, lines=lines, inner=inner) if lines or inner or not self.entries else None
        )


class Items(CollectionBlock):
    kind = "items"
    places = (Place.RULES_CHAPTER,)

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        say = rules.game.say
        anchors = _anchors(rules.game.items, name, rules)
        items = tuple(ItemBlock.of_item(rules.game.items[n], anchors[n], say) for n in anchors)
        block = cls(name, say("Items"), anchor(name), entries=items)
        if any(item.picture for item in items):
            return replace(block, inner=block.entries)
        fields = [say("Uses"), say("Slot"), say("Slots")]
        fields += [label(field) for item in rules.game.items.values() for field in item.fields]
        return block.as_table(say("Item"), list(dict.fromkeys(fields)), say)


def _anchors(entries: Iterable[str], collection: str, rules: Rules) -> dict[str, str]:
    """An entry that shares its name with something else leaves the plain anchor to that."""
    named = showable(rules.game)

    def own(entry: str) -> str:
        is_meant = named.get(fold(entry)) == (f"entry of {collection}", entry)
        return anchor(entry if is_meant else f"{collection}/{entry}")

    return {entry: own(entry) for entry in entries}
