"""One call of a move or table: its dice, its choices and its log."""

from .dice import Dice, Pool, Row, Table
from .records import Choice, Chooser, Event, Result, RuleError
from .sheet import LARGEST, Item, Items, Sheet

MOST_EVENTS = 1_000
_CHANCE = Dice()
_new = tuple.__new__  # makes a named tuple in half the time of calling it


class Turn:
    """Use it in a `with`: if anything fails, every character is put back as they were."""

    __slots__ = ("_before", "_choose", "_dice", "events", "seen")

    def __init__(self, dice: Dice | None, choose: Chooser | None, *characters: Sheet) -> None:
        self._dice = dice or _CHANCE
        self._choose = choose
        self._before: list[tuple[Sheet, dict[str, object]]] = []
        for character in characters:
            self._before.append((character, character.__dict__.copy()))
        self.events: list[Event] = []
        self.seen: list[int] = []

    def __enter__(self) -> "Turn":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error is None:
            return
        for character, fields in self._before:
            character.__dict__ = fields
        if isinstance(error, ZeroDivisionError):
            raise RuleError("A formula divided by zero.") from error
        if isinstance(error, RecursionError):
            raise RuleError("Moves, effects or tables kept leading to each other.") from None

    def log(self, kind: str, name: str, text: str) -> None:
        events = self.events
        events.append(_new(Event, (kind, name, text)))
        if len(events) > MOST_EVENTS:
            raise RuleError(f"More than {MOST_EVENTS:,} things happened in one roll.")

    def result(self, band: str, text: str) -> Result:
        return _new(Result, (band, text, self.events, self.seen))

    def report(self, text: str) -> Result:
        """The result of a move without bands: what its tables gave, or else its own words."""
        found = [event.text for event in self.events if event.kind == "table"]
        return self.result("", "\n".join(found) or text)

    def roll(self, name: str, number: int, sides: int, keep: int = 0) -> int:
        """The sum of some plain dice."""
        if number != 1 or not 0 < sides <= 100:
            return self.total(name, Pool(number, sides, keep=keep))
        face = self._dice.face(1, sides)
        self.seen.append(face)
        self.log("roll", name, f"d{sides} shows {face}")
        return face

    def total(self, name: str, pool: Pool) -> int:
        start = len(self.seen)
        total = self._dice.total(pool, self.seen)
        self._log_faces(name, pool, start)
        return total

    def each(self, name: str, pool: Pool) -> tuple[int, ...]:
        start = len(self.seen)
        kept = self._dice.kept(pool, self.seen)
        self._log_faces(name, pool, start)
        return kept

    def _log_faces(self, name: str, pool: Pool, start: int) -> None:
        faces = ", ".join(map(str, self.seen[start:]))
        self.log("roll", name, f"{pool} shows {faces}" if faces else "No dice")

    def choose(self, question: str, options: tuple[str, ...]) -> str:
        """With one option nobody is asked; with no chooser the first is taken."""
        if len(options) < 2:
            return options[0] if options else ""
        answer = self._choose(Choice(question, options)) if self._choose else options[0]
        if answer not in options:
            raise RuleError(f"{answer!r} is not an option. Choose from: {', '.join(options)}.")
        self.log("choice", question, answer)
        return answer

    def pick(self, question: str, items: Items) -> Items:
        """One of these items, or none if there are none."""
        if len(items) < 2:
            return items
        labels: dict[str, Item] = {}
        for item in items:
            labels.setdefault(str(item), item)
        return (labels[self.choose(question, tuple(labels))],)

    def set(self, who: Sheet, key: str, value: int | str) -> None:
        stat, before = who.STATS[key], getattr(who, key)
        if value != before:
            setattr(who, key, stat.text(value) if stat.options else value)
            change = f"goes from {stat.show(before)} to" if before != "" else "is now"
            self.log("stat", stat.name, f"{stat.name} {change} {stat.show(value)}")

    def change(
        self, who: Sheet, key: str, to: int, low: int = -LARGEST, high: int = LARGEST
    ) -> None:
        """Move a number, stopping at its bounds. One already past them gets no further."""
        now: int = getattr(who, key)
        self.set(who, key, to if low <= to <= high else max(min(low, now), min(to, max(high, now))))

    def row(self, table: Table, modifier: int = 0, again: bool = False) -> Row:
        row = self._dice.row(table, modifier, again, self.seen)
        self.log("roll", table.name, f"{table.name} ({table.roll.label}): row {row.band}")
        return row

    def become(self, who: Sheet, condition: str, where: str = "") -> None:
        case = f"{condition} {where}".strip()
        if case not in who.conditions:
            who.conditions += (case,)
        self.log("condition", condition, f"Now {case}")

    def clear(self, who: Sheet, condition: str) -> None:
        for case in who.conditions:
            if who.CONDITIONS.get(case) == condition:
                who.conditions = tuple(other for other in who.conditions if other != case)
                self.log("condition", condition, f"No longer {case}")

    def mark(self, who: Sheet, items: Items) -> None:
        usable = tuple([item for item in items if item.marked < item.uses])
        for item in self.pick("Mark a use of which item?", usable):
            worn = Item(item.name, item.uses, item.marked + 1, item.serial)
            who._swap(item, worn)
            ending = ", and it is spent" if worn.broken else ""
            self.log("item", item.name, f"{item.name}: {worn.marked} of {item.uses} marked{ending}")

    def repair(self, who: Sheet, items: Items) -> None:
        for item in items:
            if item.marked:
                who._swap(item, item._replace(marked=0))
                self.log("item", item.name, f"{item.name} is as good as new")

    def lose(self, who: Sheet, items: Items, every: bool = False) -> None:
        for item in items if every else self.pick("Give up which item?", items):
            who._swap(item)
            self.log("item", item.name, f"{item.name} is gone")

    def gain(self, who: Sheet, thing: str | Item, into: str = "") -> None:
        name = thing if isinstance(thing, str) else thing.name
        self.log("item", name, f"{name} goes in {who.stow(thing, into)}")

    def put(self, who: Sheet, items: Items, into: str = "") -> None:
        for item in self.pick("Move which item?", items):
            who._swap(item)
            self.gain(who, item, into)

    def table(
        self, tables: dict[str, Table], name: str, modifier: int = 0, whole: bool = False
    ) -> Result:
        """Roll on a table. With `whole`, give every row of the table that it leads to."""
        band, text = self._follow(tables, name, modifier, whole, ())
        self.log("table", name, text)
        return self.result(band, text)

    def _follow(
        self, tables: dict[str, Table], key: str, modifier: int, whole: bool, above: tuple[str, ...]
    ) -> tuple[str, str]:
        row, dice = self.row(tables[key], modifier, key in above), self._dice
        text = row.text
        if row.amounts and dice.thorough and not dice.spent:
            amounts = (f"{each.label} = {dice.amount(each, self.seen)}" for each in row.amounts)
            text += f" ({', '.join(amounts)})"
        if not row.then:
            return row.band, text
        if whole:
            lines = [text] if text else []
            for inner in (tables[name] for name in row.then):
                lines.append(inner.name)
                for each in inner.rows:
                    lines.append(f"{each.band}. {each.text or _leads_to(tables, each.then)}")
            return row.band, "\n".join(lines)
        if len(row.then) > 1 and not dice.thorough:
            return row.band, text or _leads_to(tables, row.then)
        found = [self._follow(tables, name, 0, False, (*above, key)) for name in row.then]
        band = f"{row.band} / {' + '.join(band for band, _ in found)}"
        return band, ": ".join(filter(None, [text, "; ".join(words for _, words in found)]))


def _leads_to(tables: dict[str, Table], keys: tuple[str, ...]) -> str:
    return "Roll on " + ", then ".join(tables[key].name for key in keys)
