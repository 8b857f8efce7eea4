"""Two versions of a game, compared rule by rule. Files and their order play no part."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from rulepress.analysis.changes.odds import odds_changes
from rulepress.analysis.changes.wording import describe, reworded
from rulepress.engine.rules import Rules
from rulepress.language.model import Band, Game, Move, Row, Table, Work
from rulepress.words import fold, label, listed

FIELDS = {
    "low": "the minimum",
    "high": "the maximum",
    "also": "other spellings",
    "slot_names": "the slots",
    "start": "the start",
    "when": "when it holds",
    "where": "where it strikes",
    "allows": "the moves left",
    "show": "what it shows",
    "formula": "the formula",
    "needs": "the prerequisite",
    "modifier": "the modifier",
    "roll": "the die",
}
Differ = Callable[[Any, Any], Iterator[str]]


class Technical(str):
    """A detail in the language of formulas: for the designer, not for players."""


class Change(NamedTuple):
    section: str
    subject: str
    details: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.subject}: {'; '.join(self.details)}"


def _paired(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[tuple[str, Any, Any]]:
    before = {fold(name): thing for name, thing in old.items()}
    for name, thing in new.items():
        yield name, before.get(fold(name)), thing
    kept = set(map(fold, new))
    yield from ((name, thing, None) for name, thing in old.items() if fold(name) not in kept)


def _values(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
    for name, before, after in _paired(old, new):
        if before is None or after is None:
            yield (
                f"{label(name).lower()} is gone"
                if after is None
                else f"{label(name).lower()} is new: {describe(after)}"
            )
        elif describe(before) != describe(after):
            yield f"{label(name).lower()} goes from {describe(before)} to {describe(after)}"


def _fields(old: Any, new: Any, skip: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(new, str):
        yield from reworded(old, new)
        return
    for field in new._fields:
        before, after = getattr(old, field), getattr(new, field)
        if before == after or field in skip or field in ("name", "key", "title"):
            continue
        if field in ("text", "answer"):
            yield from reworded(before, after)
        elif isinstance(after, Mapping):
            yield from _values(before, after)
        elif field in ("work", "do"):
            words = "how it is worked out" if field == "work" else "what it does"
            edits = reworded(*(_spelled(each) for each in (before, after)))
            yield from (Technical(f"{words}: {edit}") for edit in edits)
        elif field in ("options", "asks"):
            yield from _values(*(_by_name(each) for each in (before, after)))
        elif field == "rows":
            yield from _values(*({row[0]: row[1:] for row in each} for each in (before, after)))
        elif describe(before) != describe(after):
            words = FIELDS.get(field, field.replace("_", " "))
            yield f"{words} was {describe(before)}, and is now {describe(after)}"


def _spelled(steps: tuple[Any, ...]) -> str:
    named = (f"{s.name} is {describe(s)}" if isinstance(s, Work) else describe(s) for s in steps)
    return ", ".join(named) or "nothing"


def _by_name(things: tuple[Any, ...]) -> dict[str, tuple[Any, ...]]:
    named: dict[str, tuple[Any, ...]] = {}
    for thing in things:
        named[thing.name] = (*named.get(thing.name, ()), thing)
    return named


def _matched(
    old: list[Any], new: list[Any], *keys: Callable[[Any], object]
) -> list[tuple[Any, Any]]:
    """Pairs by the first key, then what is left by the next. The rest pair with None."""
    left, pairs = dict(enumerate(old)), dict[int, Any]()
    for key in keys:
        waiting: dict[object, list[int]] = {}
        for at in reversed(left):
            waiting.setdefault(key(left[at]), []).append(at)
        for at, thing in enumerate(new):
            if at not in pairs and (same := waiting.get(key(thing))):
                pairs[at] = left.pop(same.pop())
    return [
        *((pairs.get(at), thing) for at, thing in enumerate(new)),
        *((thing, None) for thing in left.values()),
    ]


def _move(old: Move, new: Move) -> Iterator[str]:
    keys: list[Callable[[Band], object]] = [
        lambda b: fold(b.name),
        lambda b: b.label,
        lambda b: b.text,
    ]
    for before, after in _matched(list(old.bands), list(new.bands), *keys):
        if before is None or after is None:
            yield (
                f"new band {after.label}, “{after.text}”"
                if after
                else f"the {before.label} band is gone"
            )
            continue
        if before.label != after.label:
            yield f"{before.label} is now {after.label}"
        if describe(before.when) != describe(after.when):
            yield f"{after.label} now comes up when {after.when or 'no other does'}"
        if before.text != after.text:
            yield f"{after.label} was “{before.text}”, and is now “{after.text}”"
        elif describe(before.do) != describe(after.do):
            yield Technical(f"{after.label} now does this: {describe(after.do)}")
    # A new modifier also changes a step that is made from it; once is enough.
    quiet = [
        move._replace(
            work=tuple(
                w
                for w in move.work
                if not (move.modifier and f"({move.modifier})" in w.formula and not w.dice)
            )
        )
        for move in (old, new)
    ]
    yield from _fields(quiet[0], quiet[1], skip=("bands",))


def _row_words(row: Row) -> str:
    further = f"roll on {listed(row.then)}" if row.then else row.inner.name if row.inner else ""
    return ", ".join(filter(None, [row.text, further]))


def _table(old: Table, new: Table) -> Iterator[str]:
    yield from _fields(old, new, skip=("rows",))
    keys: list[Callable[[Row], object]] = [
        lambda r: (r.span, _row_words(r)),
        _row_words,
        lambda r: r.span,
    ]
    for before, after in _matched(list(old.rows), list(new.rows), *keys):
        if before is None or after is None:
            row = after or before
            yield (
                f"new row {row.span}, “{_row_words(row)}”"
                if after
                else f"“{_row_words(row)}” is gone"
            )
            continue
        if before.span != after.span:
            yield f"“{_row_words(after)}” moves from {before.span} to {after.span}"
        elif _row_words(before) != _row_words(after):
            yield f"{after.span} was “{_row_words(before)}”, and is now “{_row_words(after)}”"
        if before.inner and after.inner and before.inner != after.inner:
            yield from (
                f"in {after.inner.name}, {line}" for line in _table(before.inner, after.inner)
            )


def _sections(game: Game) -> dict[str, tuple[Mapping[str, Any], Differ]]:
    return {
        "Tiers": ({tier.name: tier for tier in game.tiers}, _fields),
        "Moves": (game.moves, _move),
        "Effects": (game.effects, _fields),
        "Conditions": (game.conditions, _fields),
        "Characters": (
            {n: s for n, s in (*game.stats.items(), *game.situation.items()) if n != "tier"},
            _fields,
        ),
        "Inventory": (game.inventories, _fields),
        "Items": (game.items, _fields),
        "Tables": (game.tables, _table),
        "Lists": (game.lists, _fields),
        "Rulings": ({ruling.question: ruling for ruling in game.rulings}, _fields),
        "Glossary": (game.terms, _fields),
        "Chapters": (_chapters(game), _fields),
        "The game": (
            {
                n: "\n".join(v) if isinstance(v := getattr(game, n), tuple) else v
                for n in ("name", "tagline", "credits", "licence")
            },
            _fields,
        ),
    }


def _chapters(game: Game) -> dict[str, Any]:
    joined: dict[str, Any] = {}
    for chapter in game.chapters:
        earlier = joined.get(chapter.title)
        joined[chapter.title] = (
            chapter._replace(text=earlier.text + chapter.text, show=earlier.show + chapter.show)
            if earlier
            else chapter
        )
    return joined


def compare(old: Rules, new: Rules) -> list[Change]:
    changes: list[Change] = []
    before, odds = _sections(old.game), odds_changes(old, new)
    for section, (things, differ) in _sections(new.game).items():
        for name, was, now in _paired(before[section][0], things):
            if was is None:
                details = [f"new. {words}" if (words := describe(now)) else "new"]
            else:
                details = ["removed"] if now is None else list(differ(was, now))
            details += odds.get((section, name), [])
            if details:
                changes.append(Change(section, label(name), tuple(details)))
    return changes
