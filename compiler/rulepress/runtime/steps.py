"""What outcomes and effects do to a character."""

from __future__ import annotations

from .dice import _Hand
from .functions import _higher, _lower
from .phrases import _headed, _say
from .settings import LARGEST, Setting
from .sheet import Item, Items, Sheet
from .turn import Turn


def _whose(other: Sheet | None, words: str) -> str:
    """What happens to anyone but the one who acts has their name before it."""
    if other is None:
        return words
    return _headed(other.__dict__.get("name") or _say("The other"), words)


def _stat_words(stat: Setting, before: object, after: object, other: Sheet | None) -> str:
    name = _whose(other, stat.label or stat.name)
    if before == "":
        return _say("{stat} is now {after}", stat=name, after=stat.show(after))
    was, now = stat.show(before), stat.show(after)
    return _say("{stat} goes from {before} to {after}", stat=name, before=was, after=now)


def _set(turn: Turn, who: Sheet, key: str, value: int | str) -> None:
    fields = who.__dict__
    before = fields[key]
    if value != before:
        stat = who.STATS[key]
        turn.keep(who)
        fields[key] = stat.text(value) if stat.options else value
        other = None if who is turn.hero else who
        turn.log.append(("stat", stat.name, _stat_words, stat, before, value, other))


def _change(
    turn: Turn, who: Sheet, key: str, to: int, low: int = -LARGEST, high: int = LARGEST
) -> None:
    """Move a number, stopping at its bounds. One already past them gets no further."""
    if to < low:
        to = _higher(_lower(low, who.__dict__[key]), to)
    elif to > high:
        to = _lower(_higher(high, who.__dict__[key]), to)
    _set(turn, who, key, to)


def _condition_words(case: str, is_held: bool, other: Sheet | None) -> str:
    if is_held:
        return _whose(other, _say("Now {condition}", condition=case))
    return _whose(other, _say("No longer {condition}", condition=case))


def _become(turn: Turn, who: Sheet, condition: str, where: str = "") -> None:
    case = f"{condition} {where}".strip()
    if case not in who.conditions:
        turn.keep(who)
        who.conditions += (case,)
    other = None if who is turn.hero else who
    turn.tell("condition", condition, _condition_words, case, True, other)


def _clear(turn: Turn, who: Sheet, condition: str) -> None:
    for case in who.conditions:
        if who.CONDITIONS.get(case) == condition:
            turn.keep(who)
            who.conditions = tuple(each for each in who.conditions if each != case)
            other = None if who is turn.hero else who
            turn.tell("condition", condition, _condition_words, case, False, other)


def _pick(turn: Turn, question: str, items: Items) -> Items:
    """One of these items, or none if there are none."""
    if len(items) < 2:
        return items
    labels: dict[str, Item] = {}
    for item in items:
        labels.setdefault(str(item), item)
    return (labels[turn.choose(question, tuple(labels))],)


def _marked_words(item: Item) -> str:
    name, marked, uses = item.name, item.marked, item.uses
    if item.broken:
        return _say(
            "{item}: {marked} of {uses} marked, and it is spent",
            item=name,
            marked=marked,
            uses=uses,
        )
    return _say("{item}: {marked} of {uses} marked", item=name, marked=marked, uses=uses)


def _uses_left(items: Items) -> int:
    left = 0
    for item in items:
        if item.marked < item.uses:
            left += item.uses - item.marked
    return left


def _mark(turn: Turn, who: Sheet, items: Items) -> None:
    markable: Items = ()
    for item in items:
        if item.marked < item.uses:
            markable += (item,)
    if len(markable) > 1:
        markable = _pick(turn, _say("Mark a use of which item?"), markable)
    for item in markable:
        worn = Item(item.name, item.uses, item.marked + 1, item.serial)
        turn.keep(who)
        who._swap(item, worn)
        turn.log.append(("item", item.name, _marked_words, worn))


def _repair(turn: Turn, who: Sheet, items: Items) -> None:
    for item in items:
        if item.marked:
            turn.keep(who)
            who._swap(item, item._replace(marked=0))
            turn.tell("item", item.name, _say("{item} is as good as new", item=item.name))


def _empty(turn: Turn, who: Sheet, items: Items) -> None:
    for item in items:
        turn.keep(who)
        who._swap(item)
        turn.tell("item", item.name, _say("{item} is gone", item=item.name))


def _lose(turn: Turn, who: Sheet, items: Items) -> None:
    _empty(turn, who, _pick(turn, _say("Give up which item?"), items))


def _stowed_words(item: str, place: str) -> str:
    return _say("{item} goes in {place}", item=item, place=place)


def _gain(turn: Turn, who: Sheet, thing: str | Item, into: str = "") -> None:
    name = thing if isinstance(thing, str) else thing.name
    turn.keep(who)
    turn.tell("item", name, _stowed_words, name, who.stow(thing, into))


def _put(turn: Turn, who: Sheet, items: Items, into: str) -> None:
    for item in _pick(turn, _say("Move which item?"), items):
        turn.keep(who)
        who._swap(item)
        _gain(turn, who, item, into)


def _offer(turn: Turn, question: str, options: dict[str, object], taken: list[str]) -> str:
    """One of the options that are open and not yet taken. It is then taken."""
    left: tuple[str, ...] = ()
    for label in options:
        if options[label] and label not in taken:
            left += (label,)
    answer = turn.choose(question, left)
    taken.append(answer)
    return answer


def _again_words(name: str, faces: list[int]) -> str:
    shown = ", ".join(map(str, faces)) or _say("No dice")
    return _say("Rolled again ({name}): {faces}", name=name, faces=shown)


def _reroll(turn: Turn, name: str, hand: _Hand, low: float, high: float) -> _Hand:
    start = len(turn.seen)
    hand = turn.dice.again(hand, low, high, turn.seen)
    turn.tell("roll", name, _again_words, name, turn.seen[start:])
    return hand
