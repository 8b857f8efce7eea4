"""How one thing differs from its earlier self.

Every field is compared unless it is named here as worked out, so a new one cannot be forgotten.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from rulepress.analysis.changes.wording import (
    Technical,
    describe,
    field_words,
    goes_from,
    reworded,
    was_now,
)
from rulepress.engine.generate.data.moves import move_data, scene_data
from rulepress.engine.generate.data.steps import steps_data
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Band, Game, Move, Phrases, Row, Table
from rulepress.language.model.saying import say_move, say_second_chance
from rulepress.language.model.scenes import Scene
from rulepress.language.model.steps import Choose, Steps, say_steps
from rulepress.words import fold, label

# Names are paired before anything is compared, and the rest follow from other fields.
_NOT_COMPARED = {
    "name",
    "key",
    "title",
    "question",
    "was",
    "limits",
    "rolled",
    "legend",
    "lookups",
    "collection",
    "file",
}
_PROSE = {"text", "answer"}
_NAMED_PARTS = {"options", "asks"}


def paired(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[tuple[str, str, Any, Any]]:
    """Each thing's name, its earlier name, and both its selves. None stands for one that is not."""
    left = {fold(name): name for name in old}
    kept = set(map(fold, new))
    for name, thing in new.items():
        former = (each for each in map(fold, getattr(thing, "was", ())) if each not in kept)
        found = next((left.pop(each) for each in (fold(name), *former) if each in left), None)
        yield name, found or name, None if found is None else old[found], thing
    yield from ((name, name, old[name], None) for name in left.values())


def is_reordered(old: Sequence[str], new: Sequence[str]) -> bool:
    shared = set(map(fold, old)) & set(map(fold, new))
    before, after = ([n for n in map(fold, names) if n in shared] for names in (old, new))
    return before != after


def _matched(
    old: Sequence[Any], new: Sequence[Any], *keys: Callable[[Any], object]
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


def _spaced(data: object) -> str:
    return " ".join(json.dumps(data, ensure_ascii=False, default=str).replace("\\n", " ").split())


def _typed(data: object) -> str:
    """Data, without the signs that only JSON needs."""
    return _spaced(data).replace('"', "").replace("{name: ", "{")


class Differences:
    def __init__(self, old: Game, new: Game) -> None:
        self.old, self.new, self.say = old, new, new.say

    def of(self, before: Any, after: Any) -> Iterator[str]:
        if isinstance(after, str):
            return reworded(before, after, self.say)
        if isinstance(after, Scene):
            return self._scene(before, after)
        if isinstance(after, Move):
            return self._move(before, after)
        if isinstance(after, Table):
            return self._table(before, after)
        return self._fields(before, after)

    def _both(self, before: object, after: object) -> tuple[str, str]:
        return describe(before, self.old), describe(after, self.new)

    def _values(self, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
        say = self.say
        for name, former, before, after in paired(old, new):
            what, (was, now) = name.replace("_", " "), self._both(before, after)
            if before is None:
                yield say("{what} is new: {after}", what=what, after=now).rstrip(": \u00a0")
            elif after is None:
                yield say("{what} is gone", what=what)
            elif hasattr(after, "_fields"):
                renamed = [say("it was called {name}", name=former)] if former != name else []
                yield from (
                    type(each)(f"{what}{say.colon}{each}")
                    for each in (*renamed, *self._fields(before, after))
                )
            elif was != now:
                yield goes_from(what, was, now, say)
            elif former != name or _spaced(before) != _spaced(after):
                yield Technical(f"{former}: {_typed(before)} is now {name}: {_typed(after)}")
        if is_reordered(list(old), list(new)):
            yield say("the order is now {names}", names=", ".join(new))

    def _fields(self, old: Any, new: Any, skip: Sequence[str] = ()) -> Iterator[str]:
        for field in new._fields:
            before, after = getattr(old, field), getattr(new, field)
            if field in skip or field in _NOT_COMPARED:
                continue
            if field == "do":
                yield from self._steps("what it does", before, after)
            elif field in _PROSE:
                yield from reworded(before, after, self.say)
            elif isinstance(after, Mapping):
                yield from self._values(before, after)
            elif field in _NAMED_PARTS:
                yield from self._values(
                    *({part.name: part for part in parts} for parts in (before, after))
                )
            elif field == "rows":
                yield from self._values(
                    *({row[0]: row[1:] for row in rows} for rows in (before, after))
                )
            elif _spaced(before) != _spaced(after):
                was, now = self._both(before, after)
                if was != now and (words := field_words(field, self.say)):
                    yield was_now(words, was, now, self.say)
                else:
                    if was == now:
                        was, now = _typed(before), _typed(after)
                    yield Technical(f"its {field.replace('_', ' ')} was {was}, and is now {now}")

    def _steps(self, what: str, old: Steps, new: Steps) -> Iterator[str]:
        before, after = steps_data(old), steps_data(new)
        if _spaced(before) != _spaced(after):
            was, now = say_steps(old, self.say), say_steps(new, self.say)
            if was == now:
                was, now = _typed(before), _typed(after)
            yield from (Technical(f"{what}: {edit}") for edit in reworded(was, now, self.say))

    def _move(self, old: Move, new: Move) -> Iterator[str]:
        yield from self._bands(old, new)
        own = ("text", "group", "asks", "needs", "modifier", "do")
        yield from self._fields(old, new, skip=[field for field in new._fields if field not in own])
        # What the card says, but for the two facts that are fields as well.
        told = (self.say("Needs"), self.say("Modifier"))
        was, now = (
            {key: words for key, words in say_move(move, game).facts if key not in told}
            for move, game in ((old, self.old), (new, self.new))
        )
        for heading in now | was:
            if was.get(heading) != now.get(heading):
                first, second = (
                    self.say.quoted(plain(each.get(heading, "—"))) for each in (was, now)
                )
                yield was_now(heading, first, second, self.say)
        before, after = move_data(old), move_data(new)
        spelled = _spelled(old, self.say), _spelled(new, self.say)
        for key in sorted((before.keys() | after.keys()) - {*own, "name", "bands"}):
            is_told = was != now and key in ("only_for", "cost")  # the card says these in full
            if _spaced(before.get(key)) == _spaced(after.get(key)) or is_told:
                continue
            first, second = (each.get(key, "") for each in spelled)
            if first == second and (key != "work" or old.modifier == new.modifier):
                first, second = (_typed(data.get(key, "nothing")) for data in (before, after))
            what = "how it is worked out" if key == "work" else f"its '{key}'"
            yield from (Technical(f"{what}: {edit}") for edit in reworded(first, second, self.say))

    def _scene(self, old: Scene, new: Scene) -> Iterator[str]:
        was, now = self._both(old, new)
        if was != now:
            yield self.say("{before} is now {after}", before=was, after=now)
        yield from reworded(old.text, new.text, self.say)
        for side in {**new.aims, **old.aims}:
            first, second = (_aim(scene, side) for scene in (old, new))
            if first != second:
                yield Technical(f"its aim for {side} goes from {first} to {second}")
        before, after = scene_data(old), scene_data(new)
        for key in sorted((before.keys() | after.keys()) - {"name", "text", "aim"}):
            first, second = (_typed(data.get(key, "nothing")) for data in (before, after))
            if key != "members" or was == now:
                yield from (
                    Technical(f"its '{key}': {edit}") for edit in reworded(first, second, self.say)
                )

    def _bands(self, old: Move, new: Move) -> Iterator[str]:
        say = self.say

        def name(band: Band) -> str:
            return say.span(band.span) if band.span else band.name

        def quoted(text: str) -> str:
            return say.quoted(plain(text))

        for before, after in _matched(
            old.bands, new.bands, lambda b: fold(b.name), lambda b: b.label, lambda b: b.text
        ):
            if before is None:
                yield say("new band {band}, {words}", band=name(after), words=quoted(after.text))
            elif after is None:
                yield say("the {band} band is gone", band=name(before))
            else:
                if before.label != after.label:
                    yield say("{before} is now {after}", before=name(before), after=name(after))
                if before.when.split() != after.when.split() or before.meaning != after.meaning:
                    said = after.when.value.said(say) if after.when else say("no other does")
                    test = after.meaning or said
                    yield say("{band} now comes up when {test}", band=name(after), test=test)
                if before.text != after.text:
                    yield was_now(name(after), quoted(before.text), quoted(after.text), say)
                else:
                    yield from self._steps(f"what {after.label} does", before.do, after.do)
        tried = [[band.name for band in move.bands if band.when] for move in (old, new)]
        if is_reordered(*tried):
            yield say("the bands are now tried in this order: {names}", names=", ".join(tried[1]))

    def _row_words(self, row: Row) -> str:
        further = [self.say("Roll on {table}", table=name) for name in row.then]
        if row.inner:
            further.append(row.inner.name)
        return ", ".join(filter(None, [row.text, *further]))

    def _table(self, old: Table, new: Table) -> Iterator[str]:
        say, words = self.say, self._row_words
        yield from self._fields(
            old, new, skip=("rows", "roll") if old.is_deck and new.is_deck else ("rows",)
        )
        first, second = (", ".join(dict(table.legend)) for table in (old, new))
        if first != second:
            yield Technical(f"its key to the cards lists {second}, and not {first}")
        for before, after in _matched(
            old.rows, new.rows, lambda r: (r.span, words(r)), words, lambda r: r.span
        ):
            if before == after and not (after.do or after.inner):
                continue
            if before is None:
                yield say(
                    "new row {row}, {words}", row=say.span(after.span), words=self._quoted(after)
                )
            elif after is None:
                yield say("{what} is gone", what=self._quoted(before))
            else:
                yield from self._row(before, after)

    def _quoted(self, row: Row) -> str:
        return self.say.quoted(plain(self._row_words(row)))

    def _row(self, old: Row, new: Row) -> Iterator[str]:
        say, was, now = self.say, self._quoted(old), self._quoted(new)
        if old.span != new.span:
            spans = {"before": say.span(old.span), "after": say.span(new.span)}
            yield say("{words} moves from {before} to {after}", words=now, **spans)
        elif was != now:
            yield was_now(say.span(new.span), was, now, say)
        elif (old.name, old.cells) != (new.name, new.cells):
            yield Technical(f"row {new.span} is now typed {_typed([new.name, *new.cells])}")
        if old.picture != new.picture:
            yield Technical(f"the picture of {now} is now {new.picture or 'gone'}")
        yield from self._steps(f"what row {new.span} does", old.do, new.do)
        if old.inner and new.inner:
            for detail in self._table(old.inner, new.inner):
                words = say("in {table}, {change}", table=label(new.inner.name), change=detail)
                yield type(detail)(words)  # one that is Technical stays so


def _aim(scene: Scene, side: str) -> str:
    return f"{aim.low}-{aim.high}%" if (aim := scene.aims.get(side)) else "none"


def _spelled(move: Move, say: Phrases) -> dict[str, str]:
    """The parts of a move that are made of formulas, much as they were typed."""
    from_modifier = (("formula", f"modifier + ({move.modifier})"),)
    steps = (
        f"{each.local.name} is "
        + ", ".join(text if key == "formula" else f"{key} {text}" for key, text in each.typed)
        for each in move.workings
        if each.typed and each.typed != from_modifier
    )
    chances = (
        f"{each.label}{say.colon}{say_second_chance(each._replace(text=''), say)}"
        for each in move.second_chances
    )
    choices = Choose(move.choices).said(say).partition(say.colon)[2]
    return {
        "work": say.semicolon.join(steps),
        "after": " ".join(chances),
        "choices": choices,
        "rolled_by": move.rolled_by,
    }
