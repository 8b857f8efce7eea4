"""A formula's tree becomes a typed value. Only what is handled here can be written in one."""

import ast
import operator
from typing import Any

from rulepress.language.link.functions import FUNCTIONS, several
from rulepress.language.link.kinds import (
    KIND_WORDS,
    UNROLLED,
    Reported,
    as_flag,
    as_number,
    as_option,
    dice_constant,
    either,
    must_roll,
    need,
    number_kind,
    owner_of,
)
from rulepress.language.link.pools import roll_exploding, roll_pool
from rulepress.language.link.scope import Scope
from rulepress.language.model.values import (
    ME,
    Arithmetic,
    Carried,
    Comparison,
    Constant,
    Form,
    ItemValues,
    Joined,
    Kind,
    Local,
    Logic,
    Negative,
    Not,
    Tagged,
    Value,
    Worn,
    constant,
    rolls,
)
from rulepress.language.notation.bounds import Bounds
from rulepress.language.notation.dice import (
    amount_bounds,
    as_dice,
    nearest_form,
    parse_dice,
    single_die,
)
from rulepress.language.notation.formulas import DICE, as_typed
from rulepress.problems import Mistake, did_you_mean
from rulepress.words import as_flag_word, as_whole, fold, formula_word

LARGEST_TYPED = 10**9
_SUMS: dict[type, Any] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", operator.truediv),
    ast.FloorDiv: ("//", operator.floordiv),
    ast.Mod: ("%", operator.mod),
}
_SIGNS: dict[type, Any] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}


def flag(form: Form) -> Value:
    return Value(form, Kind.FLAG, Bounds(0, 1))


def all_of(tests: list[Value]) -> Value:
    return tests[0] if len(tests) == 1 else flag(Logic("and", tuple(map(as_flag, tests))))


def _sound(value: Value) -> Value:
    if value.kind is Kind.UNKNOWN:
        raise Reported
    return value


class Reader:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.words = scope, scope.words

    def value(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value=str(words)):
                return constant(words)
            case ast.Constant(value=int(number) | float(number)) if abs(number) <= LARGEST_TYPED:
                return constant(number)
            case ast.Name(id=name):
                return self.name(name)
            case ast.Attribute(value=whole, attr=part):
                return self.part(self.value(whole), part)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return flag(Not(self.value(operand)))
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return self.number(operand)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                of = self.number(operand)
                if isinstance(of.form, Constant):
                    return constant(-of.bounds.low)
                return Value(Negative(of), number_kind(of), -of.bounds)
            case ast.BinOp(left=count, op=ast.MatMult(), right=dice):
                how_many = need(self.number(count), self.scope, Kind.NUMBER, Kind.FLAG)
                return roll_pool(self.value(dice), self.scope, how_many)
            case ast.BinOp(left=die, op=ast.Pow()):
                return roll_exploding(self.value(die), self.scope)
            case ast.BinOp(left=left, op=sign, right=right):
                return self.arithmetic(self.value(left), sign, self.value(right))
            case ast.BoolOp(op=joint, values=parts):
                tests = tuple(as_flag(self.value(part)) for part in parts)
                return flag(Logic("and" if isinstance(joint, ast.And) else "or", tests))
            case ast.Compare(left=left, ops=signs, comparators=others):
                for middle in others[:-1]:
                    self.only_once(middle)
                pairs = zip([left, *others], signs, others, strict=False)
                return all_of([self.compare(*pair) for pair in pairs])
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return self.either(self.value(test), self.value(body), self.value(otherwise))
            case ast.List(elts=parts) if parts:
                kinds = (Kind.NUMBER, Kind.DIE, Kind.FLAG)
                return several([need(self.value(part), self.scope, *kinds) for part in parts])
            case ast.Call(func=ast.Name(id=name), args=[ast.Constant(str(dice))]) if name == DICE:
                return dice_constant(parse_dice(dice))
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                if name.lower() not in FUNCTIONS:
                    raise Mistake(f"formulas have no '{name}'", did_you_mean(name, FUNCTIONS))
                values = [self.value(each) for each in arguments]
                return FUNCTIONS[name.lower()](name.lower(), values, self.scope)
        raise Mistake(
            f"a formula cannot hold '{as_typed(node)}'",
            f"use names, numbers up to {LARGEST_TYPED:,}, + - * /, comparisons, and, or, not, if",
        )

    def number(self, node: ast.expr) -> Value:
        return as_number(self.value(node), self.scope)

    def name(self, name: str) -> Value:
        word, say = formula_word(name), self.words.say
        if found := self.scope.find(word):
            return _sound(found)
        if (is_yes := as_flag_word(name, say)) is not None:
            return constant(is_yes)
        if sides := single_die(name, say.letter):
            return dice_constant(parse_dice(f"d{sides}"))
        if word in self.words.items:
            return self.part(Value(Carried(ME), Kind.ITEMS, owner=self.scope.who), name)
        if self.words.faulty & {fold(name), "character", "tiers", "situation", "inventory"}:
            raise Reported
        advice = "add it under 'character', or under the move's 'ask'"
        hint = nearest_form(name) or did_you_mean(name, self.scope.known(), advice)
        raise Mistake(f"nothing is called '{name.rstrip('_')}'", hint)

    def part(self, whole: Value, part: str) -> Value:
        word, words = formula_word(part), self.words
        if need(whole, self.scope, Kind.ITEMS, Kind.CHARACTER).kind is Kind.CHARACTER:
            if found := self.scope.trait(word, whole):
                return _sound(found)
            raise Mistake(f"a character has no '{part}'", did_you_mean(part, words.traits))
        if word in ("broken", "working"):
            return whole._replace(form=Worn(whole, word == "broken"))
        if word in words.tagged:
            tag, names = words.tagged[word]
            return whole._replace(form=Tagged(whole, tag, tuple(names)))
        if word in words.valued:
            return self.item_values(whole, *words.valued[word])
        if words.faulty:
            raise Reported
        hint = did_you_mean(part, sorted({*words.tagged, *words.valued, "broken", "working"}))
        raise Mistake(f"no item has the name, tag or value '{part}'", hint)

    def item_values(self, items: Value, name: str, typed: dict[str, str]) -> Value:
        values: list[tuple[str, int | str]] = []
        bounds = [Bounds.of(0)]
        for item, text in typed.items():
            if (number := as_whole(text)) is not None:
                values.append((item, number))
                bounds.append(Bounds.of(number))
            elif dice := as_dice(text, self.words.say.letter):
                must_roll(dice_constant(dice), self.scope)
                values.append((item, dice.label))
                bounds.append(amount_bounds(dice))
            else:
                hint = f"a formula can read '{name}' only if every item's is a number or dice"
                raise Mistake(f"the {name} of '{item}' is '{text}'", hint)
        return Value(ItemValues(items, name, tuple(values)), Kind.NUMBERS, Bounds.around(bounds))

    def arithmetic(self, left: Value, sign: ast.operator, right: Value) -> Value:
        if left.kind is Kind.ITEMS and isinstance(sign, ast.Add):
            need(right, self.scope, Kind.ITEMS)
            return Value(Joined(left, right), Kind.ITEMS, owner=owner_of(left, right))
        if type(sign) not in _SUMS:
            raise Mistake("a formula can only add, subtract, multiply and divide", "use + - * /")
        typed, work = _SUMS[type(sign)]
        left, right = as_number(left, self.scope), as_number(right, self.scope)
        kind = Kind.FRACTION if typed == "/" else number_kind(left, right)
        return Value(Arithmetic(typed, left, right), kind, work(left.bounds, right.bounds))

    def only_once(self, node: ast.expr) -> None:
        value = self.value(node)
        if rolls(value) or (value.kind in UNROLLED and isinstance(value.form, Constant)):
            hint = "roll it in a step of its own, and compare that"
            raise Mistake(f"'{as_typed(node)}' would be rolled for each comparison", hint)

    def compare(self, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> Value:
        if isinstance(sign, ast.In | ast.NotIn) and isinstance(right, ast.List) and right.elts:
            self.only_once(left)
            tests = tuple(self.compare(left, ast.Eq(), each) for each in right.elts)
            any_one = flag(Logic("or", tests))
            return any_one if isinstance(sign, ast.In) else flag(Not(any_one))
        if (typed := _SIGNS.get(type(sign))) is None:
            raise Mistake("a formula cannot compare like this", "use ==, !=, <, <=, > or >=")
        first = self.value(left)
        second = self.option(first.options, right) if typed in ("==", "!=") else None
        second = second or self.value(right)
        if not (first.kind is second.kind is Kind.TEXT and typed in ("==", "!=")):
            first, second = self.size(first, second, typed), self.size(second, first, typed)
        return flag(Comparison(typed, first, second))

    def option(self, options: tuple[str, ...], node: ast.expr) -> Value | None:
        """One of these options, named with or without quotes."""
        if options and isinstance(node, ast.Constant):
            return as_option(str(node.value), options)
        if options and isinstance(node, ast.Name):
            found = self.scope.find(word := formula_word(node.id))
            if not found or (found.kind is not Kind.TEXT and word in map(formula_word, options)):
                return as_option(node.id, options)
        return None

    def size(self, value: Value, other: Value, sign: str) -> Value:
        """A die is compared by its size. One that is written out against a number is rolled."""
        is_written = isinstance(value.form, Constant)
        is_top_face = sign in ("==", "!=") and isinstance(other.form, Local)
        if value.kind is Kind.DIE and (other.kind is Kind.DIE or not is_written or is_top_face):
            return value
        if value.kind is Kind.DICE and not is_written:
            return need(value, self.scope, Kind.NUMBER)
        return as_number(value, self.scope)

    def either(self, test: Value, first: Value, second: Value) -> Value:
        kinds = {first.kind, second.kind}
        is_die_or_none = self.scope.wants_die or Bounds.of(0) in (first.bounds, second.bounds)
        if len(kinds) == 1:
            return either(test, first, second, first.kind)
        if kinds == set(UNROLLED) or (kinds == {Kind.DIE, Kind.NUMBER} and is_die_or_none):
            return either(test, first, second, Kind.DICE if Kind.DICE in kinds else Kind.DIE)
        if kinds <= {Kind.NUMBER, Kind.FRACTION, Kind.FLAG, *UNROLLED}:
            first, second = as_number(first, self.scope), as_number(second, self.scope)
            return either(test, first, second, number_kind(first, second))
        raise Mistake(
            f"this gives {KIND_WORDS[first.kind]} one way and {KIND_WORDS[second.kind]} the other",
            "give the same kind of thing before the 'if' and after the 'else'",
        )
