"""Stats and asks as arguments: their type, their default, and the check on what is passed."""

from typing import NamedTuple

from rulepress.engine.generate.formulas import compile_formula
from rulepress.engine.generate.python import literal, tidy, variable
from rulepress.engine.generate.scope import NUMERIC, PYTHON_TYPES, Scope, Value
from rulepress.language.model import Stat
from rulepress.language.notation.formulas import names_in
from rulepress.runtime.sheet import LARGEST, Setting
from rulepress.words import identifier

_READERS = {"number": "number", "die": "number", "flag": "flag", "text": "text"}


class Argument(NamedTuple):
    stat: Stat
    value: Value  # its code is the argument's name
    default: str
    worked_out: bool  # the default is a formula, so the signature says None
    setting: str  # the module's constant that describes it

    @property
    def annotated(self) -> str:
        return f"{self.value.code}: {PYTHON_TYPES[self.value.kind]}{' | None' * self.worked_out}"

    @property
    def parameter(self) -> str:
        if self.stat.kind == "character":
            return f"{self.annotated} | None = None"
        return f"{self.annotated} = {None if self.worked_out else self.default}"

    @property
    def or_default(self) -> str:
        name = self.value.code
        return tidy(f"({self.default}) if {name} is None else {name}") if self.worked_out else name

    def checked(self, code: str) -> str:
        reader = _READERS.get(self.value.kind)
        return f"{self.setting}.{reader}({code})" if reader else code


def as_argument(stat: Stat, scope: Scope) -> Argument:
    options = tuple(option.name for option in stat.options)
    low, high = -LARGEST, LARGEST
    if stat.kind == "character":
        start = Value("Character()", "character")
    elif stat.kind == "text":
        start = Value(literal(stat.start), "text")
    else:
        start = compile_formula(stat.start or stat.formula, scope, *NUMERIC, "text")
        if start.kind == "unknown":
            start = Value("0", "unknown")
        bottom, top = (compile_formula(f or "0", scope, *NUMERIC) for f in (stat.low, stat.high))
        low = int(bottom.low) if stat.low and _is_plain(stat.low, scope) and bottom.fixed else low
        high = int(top.low) if stat.high and _is_plain(stat.high, scope) and top.fixed else high
        if start.fixed and not low <= start.low <= high:
            message = f"'{stat.name}' starts at {start.low}, outside its own min and max"
            scope.context.problems.error(stat.start, message, "change the start or the bound")
    value = Value(variable(stat.name), start.kind, options=options, name=identifier(stat.name))
    if start.kind == "flag":
        value = value._replace(low=0, high=1)
    if low > -LARGEST:
        value = value._replace(low=low)
    if high < LARGEST:
        value = value._replace(high=high)
    setting = literal(Setting(stat.name, start.kind, low, high, options))
    worked_out = not (stat.kind or _is_plain(stat.start, scope))
    constant = scope.context.globals.constant("SETTING", stat.name, setting)
    return Argument(stat, value, start.code, worked_out, constant)


def _is_plain(formula: str, scope: Scope) -> bool:
    return not any(
        word in scope.locals or word in scope.context.sheet for word in names_in(formula)
    )
