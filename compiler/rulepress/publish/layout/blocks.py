"""Everything printable, in one shape. Cards, handouts, the booklet and the web all draw blocks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from math import ceil
from typing import NamedTuple

from rulepress.analysis.odds.chances import outcomes, percent
from rulepress.engine.examples import list_rows, play_example
from rulepress.engine.rules import Rules
from rulepress.language.model import Game, Move, Option, Row, Table
from rulepress.language.model.printed import showable
from rulepress.language.model.saying import say_move
from rulepress.language.notation.dice import single_die
from rulepress.problems import Mistake
from rulepress.words import fold, formula_word, label, listed

MOST_HEARTS = 30


class Line(NamedTuple):
    key: str
    cells: tuple[str, ...]
    name: str = ""
    see: tuple[tuple[str, str], ...] = ()  # words, and the anchor that they lead to
    odds: str = ""

    @property
    def length(self) -> int:
        return len(self.name) + sum(map(len, self.cells)) + sum(len(w) + 6 for w, _ in self.see)


class Fact(NamedTuple):
    label: str
    value: str
    draw: str = ""  # "die" or "hearts"


class Worked(NamedTuple):
    story: str
    steps: tuple[str, ...]


class Block(NamedTuple):
    kind: str
    name: str  # as typed, so that a problem in print can point to it
    title: str
    anchor: str = ""
    die: str = ""
    text: str = ""
    facts: tuple[Fact, ...] = ()
    columns: tuple[str, ...] = ()  # the first heads the keys
    lines: tuple[Line, ...] = ()
    inner: tuple[Block, ...] = ()
    examples: tuple[Worked, ...] = ()
    credit: str = ""
    number: str = ""  # of an inner table: the roll that leads to it

    @property
    def key_length(self) -> int:
        return max((len(line.key) for line in self.lines), default=0)

    @property
    def width(self) -> int:
        """How many cells follow the key."""
        return max((len(line.cells) for line in self.lines), default=1) or 1

    def as_line(self) -> Line:
        """An inner table, as a row of the table that it is in."""
        return Line(self.number, (self.title,))

    def with_inner(self) -> Iterator[Block]:
        yield self
        for block in self.inner:
            yield from block.with_inner()

    def height(self, letters: int) -> float:
        """Roughly how many lines it takes, at so many letters to a line."""
        room = max(12, letters - min(self.key_length, letters // 3) - 4)
        rows = sum(0.35 + ceil(max(1, line.length) / room) for line in self.lines)
        text = ceil(len(self.text) / letters) + self.text.count("\n") + len(self.facts)
        return 3 + text + rows + sum(block.height(letters) for block in self.inner)


def anchor(name: str) -> str:
    """An id for a link, which differs whenever the names do."""
    letters = (
        c if c.isascii() and c.isalnum() else "-" if c == " " else f"_{ord(c):x}_"
        for c in fold(name)
    )
    return "at-" + "".join(letters)


def dashed(band: str) -> str:
    return band.replace("-", "−") if band.startswith("-") else band.replace("-", "–")


class Blocks:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.game = rules, rules.game
        self.by_name = {key: self._block(*thing) for key, thing in showable(self.game).items()}

    def of_kind(self, *kinds: str) -> list[Block]:
        return [block for kind in kinds for block in self.by_name.values() if block.kind == kind]

    def move_groups(self) -> list[tuple[str, list[Block]]]:
        """Moves that share a group and bands, together. Those with only words become one block."""
        groups: dict[tuple[str, object], list[Block]] = {}
        for block in self.of_kind("move"):
            group, bands = (
                self.game.moves[block.name].group,
                tuple(line.key for line in block.lines),
            )
            groups.setdefault((group, bands if group else block.name), []).append(block)
        found = []
        for (title, _), moves in groups.items():
            if moves[1:] and not any(move.lines or move.facts for move in moves):
                lines = tuple(Line(move.title, (move.text,)) for move in moves)
                moves = [Block("effects", title, title, lines=lines)]
            found.append((title, moves))
        return found

    def _block(self, kind: str, name: str) -> Block:
        game = self.game
        block = Block(kind, name, label(name), anchor(name))
        if kind == "move":
            return self._move(block, game.moves[name])
        if kind == "table":
            return _table(game.tables[name])._replace(examples=self._examples(name))
        if kind == "list":
            listing = list_rows(self.rules, game.lists[name])
            lines = tuple(Line(row[0], row[1:]) for row in listing.rows)
            return block._replace(text=listing.text, columns=listing.columns, lines=lines)
        columns, rows = _summary(game, kind)
        return block._replace(columns=columns, lines=tuple(Line(r[0], r[1:]) for r in rows))

    def _move(self, block: Block, move: Move) -> Block:
        said = say_move(move, self.game.say)
        die, facts = " · ".join(said.dice), [Fact(*fact) for fact in said.facts]
        odds = self._odds(move) if self.game.printing.odds_on_cards else {}
        lines = tuple(
            Line(
                dashed(key) if band.span else key, (band.text,), when, odds=odds.get(band.label, "")
            )
            for band, (key, when) in zip(move.bands, said.bands, strict=True)
        )
        examples = self._examples(move.name)
        return block._replace(
            die=die, text=move.text, facts=tuple(facts), lines=lines, examples=examples
        )

    def _odds(self, move: Move) -> dict[str, str]:
        with suppress(Mistake):  # a move that a new character cannot make has no odds to print
            found = outcomes(self.rules, self.rules.call(move.name, {})) if move.bands else []
            return {outcome.band: percent(outcome.p) for outcome in found}
        return {}

    def _examples(self, name: str) -> tuple[Worked, ...]:
        worked = []
        for example in self.game.examples:
            if example.name == name:
                events = play_example(self.rules, example)[1].events
                shown = [
                    event
                    for before, event in zip([None, *events], events, strict=False)
                    if event.kind not in ("effect", "move")
                    and not (before and event.kind == "choice" and before.kind == "choice")
                ]
                worked.append(Worked(example.text, tuple(label(event.text) for event in shown)))
        return tuple(worked)

    def tier(self, tier: Option) -> Block:
        stats = self.game.stats.values()
        hearts = {formula_word(f) for s in stats if s.draw == "hearts" for f in (s.start, s.high)}

        def drawn(key: str, value: str) -> str:
            few = value.isdecimal() and 0 < int(value[:9]) <= MOST_HEARTS
            return "die" if single_die(value) else "hearts" * (few and formula_word(key) in hearts)

        facts = tuple(
            Fact(label(key), value, drawn(key, value)) for key, value in tier.values.items()
        )
        return Block("tier", tier.name, label(tier.name), text=tier.text, facts=facts)


def _table(table: Table, number: str = "") -> Block:
    def see(row: Row) -> tuple[tuple[str, str], ...]:
        if row.inner:
            return ((label(row.inner.name), anchor(row.inner.key)),)
        found = []
        for name, same in groupby(row.then):
            count = len(list(same))
            times = {1: "", 2: " twice"}.get(count, f" {count} times")
            if name == table.key:
                found.append((f"Roll{times or ' again'} on this table, ignoring this row", ""))
            else:
                found.append((f"Roll{times} on {label(name)}", anchor(name)))
        return tuple(found)

    inner = tuple(_table(row.inner, dashed(str(row.span))) for row in table.rows if row.inner)
    # When every row is just a table, the numbered headings of those tables say it all.
    bare = all(row.inner and not row.cells for row in table.rows)
    rows = () if bare else table.rows
    dice = dict.fromkeys(block.die for block in inner) if bare else {}
    return Block(
        "table",
        table.name,
        label(table.name),
        anchor(table.key),
        " · ".join([table.roll.label, *(dice if len(dice) == 1 else ())]),
        table.text,
        columns=(table.roll.label, *table.columns) if table.columns and rows else (),
        lines=tuple(
            Line(dashed(str(r.span)), r.cells, r.name, see(r) if r.leads_to else ()) for r in rows
        ),
        inner=inner,
        credit=". ".join(filter(None, (table.credit.rstrip("."), table.licence))),
        number=number,
    )


def _summary(game: Game, kind: str) -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
    rows: Iterable[tuple[str, ...]]
    if kind == "tiers":
        columns = ("Tier", *map(label, game.tiers[0].values), "About")
        rows = ((label(tier.name), *tier.values.values(), tier.text) for tier in game.tiers)
    elif kind == "inventory":
        columns = ("Place", "Slots", "About")
        rows = (
            (label(name), label(each.slots) or "Any", each.text or listed(each.slot_names))
            for name, each in game.inventories.items()
        )
    elif kind == "items":
        columns = ("Item", "Uses", "Slot", "Notes")
        rows = (
            (
                label(name),
                str(item.uses or ""),
                item.slot or item.inventory,
                ", ".join(
                    filter(
                        None,
                        [*item.tags, *(f"{k} {v:+}" for k, v in item.values.items()), item.text],
                    )
                ),
            )
            for name, item in game.items.items()
        )
    else:
        things = game.effects if kind == "effects" else game.conditions
        return (), [
            (label(name), thing.text)
            for name, thing in things.items()
            if thing.text or kind == "conditions"
        ]
    table = [columns, *rows]
    used = [at for at in range(len(columns)) if any(row[at] for row in table[1:])]
    heading, *body = [tuple(row[at] for at in used) for row in table]
    return heading, body
