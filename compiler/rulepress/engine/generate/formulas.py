"""A formula becomes Python. Only what is handled here can be written in one."""

import ast
from collections.abc import Iterable

from rulepress.engine.generate.functions import FUNCTIONS, KIND_WORDS, need
from rulepress.engine.generate.python import literal, tidy
from rulepress.engine.generate.scope import NUMERIC, UNKNOWN, Scope, Value
from rulepress.language.notation.dice import single_die
from rulepress.language.notation.formulas import never_rolls, parse_formula
from rulepress.language.notation.ranges import ENDLESS
from rulepress.problems import Mistake, did_you_mean, place_of
from rulepress.words import fold, formula_word, shortened

LARGEST_TYPED = 10**9
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
_COMPARISONS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}


class _Reported(Exception):
    """The formula uses something whose own fault has been reported."""


def translate(text: str, scope: Scope, *kinds: str) -> Value:
    """The formula as Python, of one of these kinds. 'test' takes anything, as true or false."""
    try:
        value = _Translator(scope).value(parse_formula(str(text)))
    except _Reported:
        return UNKNOWN
    if kinds == ("test",):
        return Value(tidy(value.code), "flag")
    if kinds == ("flag",):
        value = _flag(value)
    elif value.kind == "fraction":
        raise Mistake(
            f"'{shortened(text)}' may not be a whole number",
            "say which way to round it: floor(...), ceil(...) or round(...)",
        )
    elif kinds:
        need(value, f"'{shortened(text)}'", *kinds)
    return value._replace(code=tidy(value.code))


def compile_formula(text: str, scope: Scope, *kinds: str) -> Value:
    """As `translate`, but a mistake is reported at the place where the formula was typed."""
    try:
        return translate(text, scope, *kinds)
    except Mistake as mistake:
        within = f", when '{scope.within}' leads here" if scope.within else ""
        scope.context.problems.error(place_of(text), mistake.message + within, mistake.hint)
        return UNKNOWN


def option_named(name: str, options: tuple[str, ...]) -> Value:
    for option in options:
        if formula_word(option) == formula_word(name):
            return Value(literal(option), "text")
    raise Mistake(f"'{name}' is not one of the options", did_you_mean(name, options))


def _sound(value: Value) -> Value:
    if value.kind == "unknown":
        raise _Reported
    return value


def _flag(value: Value) -> Value:
    return value if value.kind == "flag" else Value(f"bool({value.code})", "flag", 0, 1)


def _span(code: str, kind: str, ends: Iterable[float]) -> Value:
    bounds = [0 if end != end else end for end in ends]  # nothing times no limit is nothing
    return Value(code, kind, min(bounds), max(bounds))


class _Translator:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.context = scope, scope.context

    def value(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value=bool(flag)):
                return Value(str(flag), "flag", flag, flag)
            case ast.Constant(value=int(number) | float(number)) if abs(number) <= LARGEST_TYPED:
                kind = "number" if type(number) is int else "fraction"
                return Value(str(number), kind, number, number)
            case ast.Constant(value=str(words)):
                return Value(repr(words), "text")
            case ast.Name(id=name):
                return self.name(name)
            case ast.Attribute(value=whole, attr=part):
                return self.part(self.value(whole), part)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return Value(f"(not {self.value(operand).code})", "flag", 0, 1)
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return self.number(operand)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return self.arithmetic(Value("", "number", 0, 0), ast.Sub(), self.number(operand))
            case ast.BinOp(left=left, op=operator, right=right):
                first = self.value(left)
                if first.kind == "items" and isinstance(operator, ast.Add):
                    second = need(self.value(right), f"'{ast.unparse(right)}'", "items")
                    owner = first.owner if first.owner == second.owner else ""
                    return Value(f"_joined({first.code}, {second.code})", "items", owner=owner)
                return self.arithmetic(self.number(left, first), operator, self.number(right))
            case ast.BoolOp(op=operator, values=parts):
                joint = " and " if isinstance(operator, ast.And) else " or "
                code = joint.join(_flag(self.value(part)).code for part in parts)
                return Value(f"({code})", "flag", 0, 1)
            case ast.Compare(left=left, ops=operators, comparators=others):
                pairs = zip([left, *others], operators, others, strict=False)
                return Value(
                    f"({' and '.join(self.compare(*pair) for pair in pairs)})", "flag", 0, 1
                )
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return self.either(self.value(test), self.value(body), self.value(otherwise))
            case ast.List(elts=parts) if parts:
                values = [need(self.value(part), "a list", *NUMERIC) for part in parts]
                code = f"({', '.join(value.code for value in values)},)"
                return _span(code, "numbers", (end for v in values for end in (v.low, v.high)))
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                if name.lower() not in FUNCTIONS:
                    raise Mistake(f"formulas have no '{name}'", did_you_mean(name, FUNCTIONS))
                return FUNCTIONS[name.lower()](name, [self.value(each) for each in arguments])
        raise Mistake(
            f"a formula cannot hold '{shortened(ast.unparse(node))}'",
            f"use names, numbers up to {LARGEST_TYPED:,}, + - * /, comparisons, and, or, not, if",
        )

    def name(self, name: str) -> Value:
        word = formula_word(name)
        if found := self.scope.find(word):
            return _sound(found)
        if word in _FLAGS:
            return self.value(ast.Constant(_FLAGS[word]))
        if sides := single_die(name):
            return Value(str(sides), "die", sides, sides)
        if any(formula_word(item) == word for item in self.context.game.items):
            return self.part(
                Value(f"{self.scope.who}.carried()", "items", owner=self.scope.who), name
            )
        if self.context.faulty & {fold(name), "character", "tiers", "situation", "inventory"}:
            raise _Reported
        advice = "add it under 'character', or under the move's 'ask'"
        hint = did_you_mean(name, self.scope.known(), advice)
        raise Mistake(f"nothing is called '{name.rstrip('_')}'", hint)

    def part(self, whole: Value, part: str) -> Value:
        word = formula_word(part)
        if need(whole, f"what comes before '.{part}'", "items", "character").kind == "character":
            if found := self.scope.of(whole.code, word):
                return _sound(found)
            known = (value.name for value in self.context.sheet.values())
            raise Mistake(f"a character has no '{part}'", did_you_mean(part, known))
        items, constant = self.context.game.items.values(), self.context.globals.constant
        if word in ("broken", "working"):
            return whole._replace(code=f"_{word}({whole.code})")
        if tagged := tuple(
            item.name for item in items if word in map(formula_word, (item.name, *item.tags))
        ):
            names = constant("TAG", word, f"frozenset({literal(tagged)})")
            return whole._replace(code=f"_tagged({whole.code}, {names})")
        values = {i.name: v for i in items for k, v in i.values.items() if formula_word(k) == word}
        if values:
            code = f"_values({whole.code}, {constant('VALUE', word, literal(values))})"
            return _span(code, "numbers", [0, *values.values()])
        if self.context.faulty:
            raise _Reported
        words = {
            formula_word(each) for item in items for each in (item.name, *item.tags, *item.values)
        }
        hint = did_you_mean(part, sorted(words | {"broken", "working"}))
        raise Mistake(f"no item has the name, tag or value '{part}'", hint)

    def number(self, node: ast.expr, value: Value | None = None) -> Value:
        value = value or self.value(node)
        if value.kind == "die" and value.code.isdigit():
            raise never_rolls(ast.unparse(node))
        return need(value, f"'{shortened(ast.unparse(node))}'", *NUMERIC, "fraction")

    def arithmetic(self, left: Value, operator: ast.operator, right: Value) -> Value:
        kind = "fraction" if "fraction" in (left.kind, right.kind) else "number"
        a, b = left.code, right.code
        ends = [(x, y) for x in (left.low, left.high) for y in (right.low, right.high)]
        match operator:
            case ast.Add():
                return Value(f"({a} + {b})", kind, left.low + right.low, left.high + right.high)
            case ast.Sub():
                return Value(f"({a} - {b})", kind, left.low - right.high, left.high - right.low)
            case ast.Mult():
                code = f"_times({a}, {b})" if kind == "number" else f"({a} * {b})"
                product = _span(code, kind, (x * y for x, y in ends))
                return product if max(-product.low, product.high) < 1e15 else _wide(product)
            case ast.Div() | ast.FloorDiv():
                whole = isinstance(operator, ast.FloorDiv)
                code = f"({a} {'//' if whole else '/'} {b})"
                kind = kind if whole else "fraction"
                if not (right.fixed and right.low):
                    return Value(code, kind)
                return _span(
                    code, kind, (x // y if whole and abs(x) < ENDLESS else x / y for x, y in ends)
                )
            case ast.Mod():
                return Value(
                    f"({a} % {b})",
                    kind,
                    *((0, right.high) if right.low > 0 else (-ENDLESS, ENDLESS)),
                )
        raise Mistake("a formula can only add, subtract, multiply and divide", "use + - * / or //")

    def compare(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> str:
        first = self.value(left)
        if isinstance(operator, ast.In | ast.NotIn) and isinstance(right, ast.List) and right.elts:
            tests = " or ".join(self.compare(left, ast.Eq(), each) for each in right.elts)
            return f"({tests})" if isinstance(operator, ast.In) else f"(not ({tests}))"
        if (sign := _COMPARISONS.get(type(operator))) is None:
            raise Mistake("a formula cannot compare like this", "use ==, !=, <, <=, > or >=")
        if first.options and isinstance(right, ast.Constant):
            second = option_named(str(right.value), first.options)
        elif (
            first.options
            and isinstance(right, ast.Name)
            and not self.scope.find(formula_word(right.id))
        ):
            second = option_named(right.id, first.options)
        else:
            second = self.value(right)
        if not (first.kind == second.kind == "text" and sign in ("==", "!=")):
            for node, value in ((left, first), (right, second)):
                need(value, f"'{shortened(ast.unparse(node))}'", *NUMERIC, "fraction")
        return f"{first.code} {sign} {second.code}"

    def either(self, test: Value, first: Value, second: Value) -> Value:
        kinds = {first.kind, second.kind}
        if len(kinds) > 1 and not kinds <= {*NUMERIC, "fraction"}:
            raise Mistake(
                f"this gives {KIND_WORDS[first.kind]} one way and {KIND_WORDS[second.kind]} "
                "the other",
                "give the same kind of thing before the 'if' and after the 'else'",
            )
        kind = first.kind if len(kinds) == 1 else "fraction" if "fraction" in kinds else "number"
        code = f"({first.code} if {test.code} else {second.code})"
        value = _span(code, kind, (first.low, first.high, second.low, second.high))
        return value._replace(owner=first.owner if first.owner == second.owner else "")


def _wide(value: Value) -> Value:
    return value._replace(low=0 if value.low >= 0 else -ENDLESS, high=ENDLESS)
