"""Tables that are rolled on, and lists that are not."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Self

from rulepress.engine.examples import list_rows
from rulepress.engine.rules import Rules
from rulepress.language.model import Phrases, Row, Table
from rulepress.language.model.steps import say_steps
from rulepress.publish.layout.blocks import Block, Fact, Line, Place, anchor, dashed
from rulepress.publish.layout.kinds.examples import examples_of
from rulepress.publish.remembered import Remembered
from rulepress.words import fold, label


class TableBlock(Block):
    kind = "table"
    places = (Place.TABLES_CHAPTER, Place.INDEX, Place.CARDS, Place.TABLES_HANDOUT)
    numbered = True
    folds_under = 100

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        block = cls._of(rules.game.tables[name], rules.game.say)
        return replace(block, examples=examples_of(rules, name))

    @classmethod
    def _of(cls, table: Table, say: Phrases, number: str = "") -> Self:
        inner = tuple(
            cls._of(row.inner, say, dashed(say.span(row.span))) for row in table.rows if row.inner
        )
        roll = say.dice(table.roll)
        # When every row is just a table, the numbered headings of those tables say it all.
        bare = all(row.inner and not row.cells for row in table.rows)
        rows = () if bare else table.rows
        dice = dict.fromkeys(block.die for block in inner) if bare else {}
        return cls(
            table.name,
            label(table.name),
            anchor(table.key),
            " · ".join([roll, *(dice if len(dice) == 1 else ())]),
            table.text,
            facts=_legend(table, say),
            columns=("" if table.is_deck else roll, *table.columns)
            if table.columns and rows
            else (),
            lines=tuple(_line(table, row, say) for row in rows),
            inner=inner,
            credit=". ".join(filter(None, (table.credit.rstrip("."), table.licence))),
            number=number,
        )

    def linked_to(self, entries: Mapping[str, str], longest: int) -> Self:
        """With a link from each cell that is an entry's name, given their anchors."""

        every = (words for line in self.lines for words in (line.name, *line.cells))
        named = {words for words in every if 0 < len(words) <= longest and fold(words) in entries}
        if not named and not self.inner:
            return self

        def linked(line: Line) -> Line:
            found = (words for words in (line.name, *line.cells) if words in named)
            return line._replace(links=tuple((words, entries[fold(words)]) for words in found))

        inner = (
            each.linked_to(entries, longest) for each in self.inner if isinstance(each, TableBlock)
        )
        return replace(self, lines=tuple(map(linked, self.lines)), inner=tuple(inner))

    def cards(self) -> list[Block]:
        """One for each table within it."""
        return [
            replace(
                block,
                name=self.name,
                die=block.die.split(" · ")[0],
                lines=block.lines or tuple(inner.as_line() for inner in block.inner),
                inner=(),
            ).unlinked()
            for block in self.with_inner()
        ]


def tables(rules: Rules, entries: Mapping[str, str]) -> Iterator[Block]:
    """All that a game has. `entries` has the anchor of each entry, under its folded name."""
    game, longest = rules.game, max(map(len, entries), default=0)
    remember = Remembered("tables", (game.say, entries))

    def made(name: str) -> Block:
        return TableBlock.make(rules, name).linked_to(entries, longest)

    played = {example.name for example in game.examples} | rules.acting_tables
    for name, table in game.tables.items():
        # What a table does is told in the words of other rules, which may have changed.
        yield made(name) if name in played else remember(table, partial(made, name))
    remember.forget_the_rest()


def _legend(table: Table, say: Phrases) -> tuple[Fact, ...]:
    """What suits and ranks mean, for a table that is drawn with playing cards."""
    lines = [say("{field}: {value}", field=cards, value=words) for cards, words in table.legend]
    return (Fact(say("Key"), "\n".join(lines), "choices"),) if lines else ()


def _line(table: Table, row: Row, say: Phrases) -> Line:
    """A deck's cards have no numbers to roll, but playing cards go by their names."""
    (low, high), name = row.span, row.name
    key = str(low) if 0 <= low == high else dashed(say.span(row.span))
    if table.is_deck:
        copies = int(row.span.high - row.span.low) + 1
        marks = f"{copies} ×" if len(table.rows) < table.rows[-1].span.high else "•"
        key, name = (row.name, "") if table.way == "cards" else (marks, row.name)
    if not (row.do or row.then or row.inner):
        return Line(key, row.cells, name)
    deeds = ((label(say_steps(row.do, say)), ""),) if row.do else ()
    return Line(key, row.cells, name, (*deeds, *_see(table, row, say)))


def _see(table: Table, row: Row, say: Phrases) -> tuple[tuple[str, str], ...]:
    if row.inner:
        return ((label(row.inner.name), anchor(row.inner.key)),)
    return tuple(
        (_roll_again(len(list(same)), say), "")
        if name == table.key
        else (_roll_on(label(name), len(list(same)), say), anchor(name))
        for name, same in groupby(row.then)
    )


def _roll_again(times: int, say: Phrases) -> str:
    if times == 1:
        return say("Roll again on this table, ignoring this row")
    if times == 2:
        return say("Roll twice on this table, ignoring this row")
    return say("Roll {number} times on this table, ignoring this row", number=times)


def _roll_on(table: str, times: int, say: Phrases) -> str:
    if times == 1:
        return say("Roll on {table}", table=table)
    if times == 2:
        return say("Roll twice on {table}", table=table)
    return say("Roll {number} times on {table}", number=times, table=table)


class ListBlock(Block):
    kind = "list"
    places = (Place.RULES_CHAPTER, Place.INDEX, Place.CARDS, Place.REFERENCE_HANDOUT)
    folds_under = 22

    @classmethod
    def make(cls, rules: Rules, name: str) -> Self:
        listing = list_rows(rules, rules.game.lists[name])
        return cls(
            name,
            label(name),
            anchor(name),
            text=listing.text,
            columns=listing.columns,
            lines=tuple(Line(row[0], row[1:]) for row in listing.rows),
        )
