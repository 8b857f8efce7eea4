"""Rolling on a table, and on all that it leads to."""

from __future__ import annotations

from typing import NamedTuple

from .dice import Amount, _amount_said
from .phrases import _clauses, _headed, _say, _say_span
from .records import Result, RuleError
from .rows import Row, Table, _Cell, _Gap, _row_text
from .turn import Turn


class _Found(NamedTuple):
    band: str
    text: str
    headed: str  # the text with the headings of its columns
    cells: dict[str, str]
    name: str


def _row_words(table: Table, row: Row) -> str:
    if table.is_deck:
        return _say("{table}: card {row}", table=table.name, row=row.band)
    dice = table.roll.label
    if not dice.startswith("1-"):
        dice = _amount_said(table.roll.pools, table.roll.bonus, _say)
    span = _say_span(row.band, _say)
    return _say("{table} ({dice}): row {row}", table=table.name, dice=dice, row=span)


def _roll_row(turn: Turn, table: Table, modifier: int = 0, again: bool = False) -> Row:
    if table.is_deck:
        row = _draw(turn, table, modifier, again)
    else:
        row = turn.dice.row(table, modifier, again, turn.seen)
    turn.tell("roll", table.name, _row_words, table, row)
    return row


def _draw(turn: Turn, deck: Table, modifier: int, again: bool) -> Row:
    if modifier:
        raise RuleError(f"{deck.name} is a deck, so it takes no modifier.")
    usable = {card for card in deck.cards() if not (again and deck.row_at(card).loops)}
    drawn = turn.dice.drawn.get(deck.name, ())
    if not usable - set(drawn):
        _shuffle(turn, deck.name)
        drawn = ()
    card = turn.dice.card(deck, sorted(usable - set(drawn)), turn.seen)
    turn.keep(turn.dice)
    turn.dice.drawn = {**turn.dice.drawn, deck.name: tuple(sorted((*drawn, card)))}
    return deck.row_at(card)


def _shuffle(turn: Turn, deck: str) -> None:
    turn.keep(turn.dice)
    turn.dice.drawn = {name: cards for name, cards in turn.dice.drawn.items() if name != deck}
    turn.tell("note", deck, _say("{table} is shuffled", table=deck))


def _rolled(amount: Amount, total: int) -> str:
    number = round(total * amount.times, 6)
    return f"{amount.label} = {int(number) if number == int(number) else number}"


def _laid_out(table: Table, row: Row, cells: list[str]) -> _Found:
    text = _row_text(row.name, cells) if cells else row.text
    if len(cells) < 2 or len(cells) != len(table.columns):
        return _Found(row.band, text, text, {}, row.name)
    pairs = list(zip(table.columns, cells, strict=True))
    headed = _clauses([_headed(heading, cell) for heading, cell in pairs if cell])
    return _Found(row.band, text, _headed(row.name, headed), dict(pairs), row.name)


class _Roller:
    """With `whole`, it gives every row of the table that the roll leads to."""

    def __init__(
        self, turn: Turn, tables: dict[str, Table], who: object, whole: bool = False
    ) -> None:
        self.turn, self.tables, self.who, self.whole = turn, tables, who, whole

    def follows(self, keys: tuple[str, ...]) -> bool:
        tables = (self.tables[key] for key in keys)
        return self.turn.dice.thorough or any(each.matters or each.is_kept for each in tables)

    def roll(self, key: str, modifier: int, above: tuple[str, ...]) -> _Found:
        turn, table = self.turn, self.tables[key]
        row = _roll_row(turn, table, modifier, key in above)
        above += (key,)
        found = table.known.get(row.high) or self.read(table, row, above)
        if row.amounts and turn.dice.thorough and not turn.dice.spent:
            totals = (_rolled(each, turn.dice.amount(each, turn.seen)) for each in row.amounts)
            rolled = f" ({', '.join(totals)})"
            found = found._replace(text=found.text + rolled, headed=found.headed + rolled)
        for name, fields in row.about:
            turn.tell("note", name, fields)
        if row.do:
            row.do(turn, self.who)
        return self.onward(row, found, above) if row.then else found

    def read(self, table: Table, row: Row, above: tuple[str, ...]) -> _Found:
        picks: dict[_Gap, str] = {}
        found = _laid_out(table, row, [self.filled(cell, picks, above) for cell in row.cells])
        if all(isinstance(cell, str) for cell in row.cells):
            table.known[row.high] = found
        return found

    def filled(self, cell: _Cell, picks: dict[_Gap, str], above: tuple[str, ...]) -> str:
        """With a roll in each gap. `picks` has those that have been made for this row."""
        if isinstance(cell, str):
            return cell
        words = ""
        for part in cell:
            if isinstance(part, str):
                words += part
            elif not self.follows((part.table,)):
                words += f"[{self.tables[part.table].name}]"
            else:
                if not part.pick or part not in picks:
                    picks[part] = self.roll(part.table, 0, above).text
                words += picks[part]
        return words

    def onward(self, row: Row, found: _Found, above: tuple[str, ...]) -> _Found:
        if self.whole and len(above) == 1:
            lines = [found.text] if found.text else []
            for inner in (self.tables[name] for name in row.then):
                lines.append(inner.name)
                lines += [f"{each.band}. {each.text or self.leads_to(each)}" for each in inner.rows]
            return found._replace(text="\n".join(lines), headed="\n".join(lines))
        if len(row.then) > 1 and not self.follows(row.then):
            return found._replace(text=found.text or self.leads_to(row))
        further = [self.roll(name, 0, above) for name in row.then]
        return _Found(
            f"{row.band} / {' + '.join(each.band for each in further)}",
            _headed(found.text, _clauses([each.text for each in further])),
            _headed(found.headed, _clauses([each.headed for each in further])),
            found.cells or (further[0].cells if len(further) == 1 else {}),
            found.name,
        )

    def leads_to(self, row: Row) -> str:
        return _clauses([_say("Roll on {table}", table=self.tables[key].name) for key in row.then])

    def result(self, name: str, modifier: int = 0) -> Result:
        found = self.roll(name, modifier, ())
        self.turn.tell("table", name, found.headed)
        result = self.turn.result(found.band, found.text)
        result.cells = found.cells.copy() or None
        return result

    def mention(self, name: str, modifier: int = 0) -> None:
        """A roll that a move only reports."""
        if self.turn.dice.tells_rows or self.tables[name].matters:
            self.turn.tell("table", name, self.roll(name, modifier, ()).headed)

    def title(self, name: str) -> str:
        """The name of the row that comes up, or else its words."""
        found = self.roll(name, 0, ())
        return found.name or found.headed
