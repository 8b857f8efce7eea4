"""A formula is read as the kind of value that its place needs."""

import ast
from collections.abc import Callable
from dataclasses import replace

from rulepress.language.link.expressions import Reader
from rulepress.language.link.kinds import (
    UNROLLED,
    Reported,
    added,
    as_flag,
    as_number,
    as_option,
    dice_constant,
    need,
)
from rulepress.language.link.scope import Scope
from rulepress.language.model.values import Constant, Formula, Kind, Value, constant, formula
from rulepress.language.notation.dice import as_dice, leading_dice
from rulepress.language.notation.formulas import has_dice, names_in, parse_formula
from rulepress.problems import Mistake
from rulepress.words import formula_word, shortened


def read_value(text: str, scope: Scope) -> Value:
    """Of whatever kind it is. Raises a Mistake, or Reported."""
    letter = scope.words.say.letter
    if scope.offered:
        scope.sought |= names_in(text, letter)
    if (dice := as_dice(text, letter)) and not scope.find(formula_word(text)):
        return dice_constant(dice)
    tree = parse_formula(text, letter)
    dice, rest = leading_dice(text, letter) if isinstance(tree, ast.IfExp) else (None, "")
    if dice and rest.startswith(("+", "-")) and not has_dice(rest, letter):
        # In '2d6 + 1 if armed else 0', the dice are rolled either way.
        always = as_number(dice_constant(dice), scope)
        return _whole(text, added(always, Reader(scope).number(parse_formula(rest, letter))))
    return _whole(text, Reader(scope).value(tree))


def _whole(text: str, value: Value) -> Value:
    if value.kind is Kind.FRACTION:
        raise Mistake(
            f"'{shortened(text)}' may not be a whole number",
            "say which way to round it: floor(...), ceil(...) or round(...)",
        )
    return value


def read_as(kind: Kind, text: str, scope: Scope, options: tuple[str, ...] = ()) -> Value:
    """Text that names nothing is only words, or one of the options."""
    if kind is Kind.TEXT:
        found = scope.find(word := formula_word(text))
        if options and (not found or word in map(formula_word, options)):
            return as_option(text, options)
        if not found:
            return constant(text)
    if kind in UNROLLED:
        sizes = replace(scope, rolling="", wants_die=True)
        return need(read_value(text, sizes), scope, kind, Kind.DIE, Kind.NUMBER)
    if kind is Kind.FLAG:
        return as_flag(read_test(text, scope))
    value = read_value(text, scope)
    if kind is Kind.NUMBER:
        return as_number(value, scope)
    return value if kind is Kind.UNKNOWN else need(value, scope, kind)


def read_test(text: str, scope: Scope) -> Value:
    """Anything is true or false: a number unless it is 0, items if there are any."""
    scope = replace(scope, rolling="")
    if scope.offered:
        scope.sought |= names_in(text, scope.words.say.letter)
    value = Reader(scope).value(parse_formula(text, scope.words.say.letter))
    if value.kind is Kind.POOL or (value.kind in UNROLLED and isinstance(value.form, Constant)):
        as_number(value, scope)  # which says why this is no test
    return value


def linked(text: str, scope: Scope, read: Callable[[], Value]) -> Formula:
    """A mistake is reported at the place where the formula was typed."""
    try:
        return formula(text, read())
    except Mistake as mistake:
        within = f", when '{scope.move}' leads here" if scope.move and scope.is_effect else ""
        scope.words.problems.error(text, mistake.message + within, mistake.hint)
    except Reported:
        pass
    return formula(text, Value(Constant(str(text)), Kind.UNKNOWN))


def link_as(kind: Kind, text: str, scope: Scope, options: tuple[str, ...] = ()) -> Formula:
    return linked(text, scope, lambda: read_as(kind, text, scope, options))


def link_value(text: str, scope: Scope) -> Formula:
    return linked(text, scope, lambda: read_value(text, scope))


def link_test(text: str, scope: Scope) -> Formula:
    return linked(text, scope, lambda: read_test(text, scope))
