"""Stats, tiers, and what moves ask for."""

import re
from collections.abc import Sequence
from typing import Any

from rulepress.language.link.formulas import link_as, link_value, linked, read_value
from rulepress.language.link.kinds import UNROLLED, dice_constant, need
from rulepress.language.link.names import Names, is_yes, parts_of
from rulepress.language.link.scope import Scope
from rulepress.language.link.workings import link_working
from rulepress.language.model.character import Option, Stat
from rulepress.language.model.values import (
    NO_FORMULA,
    Clamped,
    Constant,
    Formula,
    Kind,
    Local,
    OptionValue,
    Value,
    constant,
    formula,
    locals_in,
    traits_in,
)
from rulepress.language.notation.bounds import ENDLESS, Bounds
from rulepress.language.notation.dice import as_dice, totals
from rulepress.language.read.nodes import Mapping, one_or_many, placed
from rulepress.problems import Mistake, closest, did_you_mean
from rulepress.runtime.settings import LARGEST
from rulepress.words import as_flag_word, as_whole, counted, fold, formula_word

_FILE_NAME = re.compile(r"\.[A-Za-z]{2,5}$")


def link_options(node: Any, names: Names) -> tuple[Option, ...]:
    names.distinct(node)
    if not isinstance(node, Mapping):
        return tuple(Option(name, {}) for name in node)
    entries = {name: dict(entry or {}) for name, entry in node.items()}
    options = [_without_values(name, entry, names) for name, entry in entries.items()]
    first, wanted = next(iter(entries.items()))
    for at, (name, entry) in enumerate(entries.items()):
        names.distinct(entry, formula_word)
        given = {formula_word(key): value for key, value in entry.items()}
        strays = [key for key in entry if formula_word(key) not in map(formula_word, wanted)]
        for key in strays:
            hint = did_you_mean(key, wanted, f"give '{first}' one too")
            names.problems.error(key, f"'{name}' has '{key}', but '{first}' does not", hint)
        for key in wanted:
            if not given.get(formula_word(key)) and not closest(key, strays):
                hint = f"give it one, like '{key}: {wanted[key] or 0}'"
                names.problems.error(name, f"'{name}' has no '{key}'", hint)
        values = {key: given.get(formula_word(key), wanted[key]) for key in wanted}
        options[at] = options[at]._replace(values=values)
    return tuple(options)


def _without_values(name: str, entry: dict[str, Any], names: Names) -> Option:
    """Takes our own keys out of the entry. 'moves: 3' and 'picture: 2' are a designer's values."""
    moves, start = [], {}
    if isinstance(entry.get("moves"), list) or names.lookup(entry.get("moves", ""), "moves"):
        moves = [names.find(move, "move", "moves") for move in one_or_many(entry.pop("moves"))]
    typed_start = entry.pop("start") if isinstance(entry.get("start"), dict) else {}
    for key, value in typed_start.items():
        if found := names.find(key, "stat or inventory", "character", "inventory"):
            is_gear = found in names.section("inventory")
            if isinstance(value, list) and not is_gear:
                names.problems.error(key, f"'{key}' cannot start as a list", "give it one value")
            else:
                start[found] = names.listed(value) if is_gear else value
    text, was = entry.pop("text", ""), tuple(one_or_many(entry.pop("was", "")))
    picture = entry.pop("picture") if _FILE_NAME.search(entry.get("picture", "")) else ""
    return Option(name, {}, text, tuple(filter(None, moves)), start, was, picture)


def _plain_value(text: str, names: Names) -> Value:
    if (number := as_whole(text)) is not None:
        return constant(number)
    if dice := as_dice(text, names.say.letter):
        return dice_constant(dice)
    flag = as_flag_word(text, names.say)
    return constant(text if flag is None else flag)


def _lookup(name: str, options: Sequence[Option], chosen: Value, names: Names) -> Value:
    """What a value of the options is, judging by them all: numbers, dice, yes or no, or text."""
    texts = [option.values[name] for option in options]
    values = [_plain_value(text, names) for text in texts]
    kinds = {value.kind for value in values}
    if kinds == set(UNROLLED):
        kind = Kind.DICE
    elif len(kinds) == 1:
        kind = values[0].kind
    else:
        kind = Kind.TEXT
    if kind is Kind.TEXT:
        usual = values[0].kind
        if usual is not Kind.TEXT and formula_word(name) in names.read_words:
            odd = next(t for t, value in zip(texts, values, strict=True) if value.kind is not usual)
            hint = f"write it like the first one, '{texts[0]}'"
            names.problems.error(odd, f"'{name}' cannot be '{odd}'", hint)
            kind = Kind.UNKNOWN
        values = list(map(constant, texts))
    held: list[Any] = [value.form.value for value in values if isinstance(value.form, Constant)]
    table = tuple(zip((option.name for option in options), held, strict=True))
    bounds = Bounds.around(value.bounds for value in values)
    return Value(OptionValue(chosen, name, table), kind, bounds)


def lookups(
    options: Sequence[Option], chosen: Value, names: Names
) -> tuple[tuple[str, Value], ...]:
    keys = options[0].values if options else ()
    return tuple((key, _lookup(key, options, chosen, names)) for key in keys)


def is_plain(typed: Formula) -> bool:
    """Whether it is the same for every character."""
    return not (traits_in(typed) or locals_in(typed))


def link_stat(
    name: str, node: Any, scope: Scope, names: Names, options: tuple[Option, ...] | None = None
) -> Stat:
    """Its min and max are linked here only if they are plain numbers."""
    parts = parts_of(node, "start")
    options = link_options(parts.get("options", ()), names) if options is None else options
    stat = Stat(
        name,
        Kind.TEXT,
        options=options,
        label=parts.get("label", ""),
        text=parts.get("text", ""),
        draw=parts.get("draw", ""),
        once=is_yes(parts.get("once")),
        was=tuple(one_or_many(parts.get("was"))),
    )
    _check_one_start(name, parts, names)
    start = parts.get("start", "")
    if options:
        known = {fold(option.name): option.name for option in options}
        if start and fold(start) not in known:
            names.unknown(start, f"option of {name}", known.values())
        start = known.get(fold(start), options[0].name)
    if "table" in parts:
        stat = stat._replace(table=names.find(parts["table"], "table", "tables") or "")
    if parts.get("kind") == "character":
        return stat._replace(kind=Kind.CHARACTER)
    if options and "roll" in parts:
        return _rolled_option(stat, parts["roll"], scope, names)
    if options or "kind" in parts or "table" in parts:
        return stat._replace(start=formula(start, constant(start)))
    if "formula" in parts:
        worked_out = link_value(parts["formula"], scope)
        return stat._replace(kind=worked_out.value.kind, formula=worked_out)
    if "roll" in parts:
        first = formula(parts["roll"], _roll(name, parts["roll"], scope, names))
        stat = stat._replace(rolled=parts["roll"])
    else:
        if not start:
            hint = f"write '{name}: 0' for a number, 'no' for a tick box, or '{{kind: text}}'"
            names.problems.error(name, f"'{name}' has no starting value", hint)
        first = _start(start or placed("0", name), scope)
    return _limited(stat._replace(kind=first.value.kind, start=first), parts, scope, names)


def _roll(name: str, typed: str, scope: Scope, names: Names) -> Value:
    return link_working(name, Mapping(roll=typed), scope, names, is_number=True)


def _rolled_option(stat: Stat, typed: str, scope: Scope, names: Names) -> Stat:
    """The lowest result gives the first option, the next the second, and so on."""
    options = [option.name for option in stat.options]

    def chosen() -> Value:
        hint = f"give it dice with one result for each option, such as 'roll: d{len(options)}'"
        dice = as_dice(typed, names.say.letter)
        if dice is None or any(die.high == ENDLESS for pool in dice.pools for die in pool.dice):
            raise Mistake(f"'{typed}' cannot choose among options", hint)
        if len(results := totals(dice)) != len(options):
            has = f"'{stat.name}' has {counted(len(options), 'option')}"
            raise Mistake(f"{has}, but {typed} has {counted(len(results), 'result')}", hint)
        table = tuple(zip(results, options, strict=True))
        roll = _roll(stat.name, typed, scope, names)
        return Value(OptionValue(roll, stat.name, table), Kind.TEXT, options=tuple(options))

    return stat._replace(start=linked(typed, scope, chosen), rolled=typed)


def _start(text: str, scope: Scope) -> Formula:
    kinds = (Kind.NUMBER, Kind.FLAG, Kind.TEXT, *UNROLLED)
    return linked(text, scope, lambda: need(read_value(text, scope), scope, *kinds))


def _check_one_start(name: str, parts: Any, names: Names) -> None:
    if "formula" in parts and "options" not in parts:
        cause, extras = "worked out by a formula", {"start", "roll", "table", "min", "max"}
    elif "table" in parts:
        cause, extras = "rolled", {"start", "formula", "roll", "options"}
    elif "roll" in parts:
        cause, extras = "rolled", {"start", "formula"}
    else:
        return
    extras |= {"kind", "once"}
    for extra in extras & parts.keys():
        message = f"'{name}' is {cause}, so it can have no '{extra}'"
        names.problems.error(parts.key(extra), message, "remove one of the two")


def link_bound(stat: Stat, text: str, scope: Scope) -> Formula:
    kind = stat.kind if stat.kind in UNROLLED else Kind.NUMBER
    return link_as(kind, text, scope) if text else NO_FORMULA


def _limited(stat: Stat, parts: dict[str, Any], scope: Scope, names: Names) -> Stat:
    limits = list(stat.limits)
    for end, key in enumerate(("min", "max")):
        if key in parts and not names.names_in(parts[key]) & names.every_word:
            bounds = link_bound(stat, parts[key], scope).value.bounds
            if bounds.is_fixed:
                limits[end] = int(bounds.low)
    start = stat.start.value.bounds
    if stat.rolled and limits != list(stat.limits):
        low, high = (constant(end) if abs(end) < LARGEST else None for end in limits)
        held = stat.start.value._replace(form=Clamped(stat.start.value, low, high))
        stat = stat._replace(start=formula(stat.start, held))
    elif start.is_fixed and not limits[0] <= start.low <= limits[1]:
        message = f"'{stat.name}' starts at {start.low}, outside its own min and max"
        names.problems.error(stat.start, message, "change the start or the bound")
    return stat._replace(limits=(limits[0], limits[1]))


def with_bounds(stat: Stat, node: Any, scope: Scope) -> Stat:
    parts = parts_of(node, "start")
    low, high = (link_bound(stat, parts.get(key, ""), scope) for key in ("min", "max"))
    return stat._replace(low=low, high=high)


def value_of(stat: Stat) -> Value:
    """What a formula knows of it, but for the form by which it is read."""
    if stat.formula:
        return stat.formula.value
    low, high = stat.limits
    bounds = Bounds(low if low > -LARGEST else -ENDLESS, high if high < LARGEST else ENDLESS)
    options = tuple(option.name for option in stat.options)
    return Value(
        Constant(0), stat.kind, Bounds(0, 1) if stat.kind is Kind.FLAG else bounds, options
    )


def link_ask(name: str, node: Any, scope: Scope, names: Names) -> Stat:
    """Links it, and makes it known in the scope."""
    for key in {"roll", "table", "once", "was"} & parts_of(node, "start").keys():
        hint = "remove it; to roll something, give the move a step"
        names.problems.error(node.key(key), f"only a character's stat can have '{key}'", hint)
    stat = with_bounds(link_stat(name, node, scope, names), node, scope)
    if stat.formula:  # for an ask, that is only its default
        stat = stat._replace(start=stat.formula, formula=NO_FORMULA)
    return define_ask(stat, scope, names)


def define_ask(stat: Stat, scope: Scope, names: Names) -> Stat:
    define_step(stat.name, value_of(stat), scope)
    found = lookups(stat.options, scope.locals[formula_word(stat.name)], names)
    for key, value in found:
        define_step(key, value, scope)
    return stat._replace(lookups=found)


def define_step(name: str, value: Value, scope: Scope) -> Local:
    if formula_word(name) in scope.words.traits:
        hint = "give it another name here; the character's own is already there to use"
        scope.words.problems.error(name, f"the character already has '{name}'", hint)
    return scope.define(name, value)
