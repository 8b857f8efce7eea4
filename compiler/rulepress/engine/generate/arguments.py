"""Stats and asks as arguments: their type, their default, and the check on what is passed."""

from rulepress.engine.generate.names import variable
from rulepress.engine.generate.python import literal
from rulepress.engine.generate.values import PYTHON_TYPES, Level, ValuePrinter
from rulepress.language.model import Stat
from rulepress.language.model.values import Kind, locals_in, rolls, traits_in

_READERS = {Kind.NUMBER: "number", Kind.DIE: "number", Kind.FLAG: "flag", Kind.TEXT: "text"}


class Argument:
    def __init__(self, stat: Stat, values: ValuePrinter) -> None:
        self.stat, self.name, self.values = stat, variable(stat.name), values
        self.setting = values.names.constant("SETTING", stat.name, literal(stat.setting))
        start = stat.start.value
        # Then its default is not in the signature, which says None.
        self.is_worked_out = bool(
            traits_in(start) or locals_in(start) or rolls(start) or stat.table
        )
        self.is_character = stat.kind is Kind.CHARACTER

    @property
    def unset(self) -> str:
        is_none = self.is_worked_out or self.is_character
        return "None" if is_none else self.values.code(self.stat.start.value)

    @property
    def annotated(self) -> str:
        annotated = f"{self.name}: {PYTHON_TYPES[self.stat.kind]}"
        return f"{annotated} | None" if self.is_worked_out else annotated

    @property
    def parameter(self) -> str:
        annotated = f"{self.annotated} | None" if self.is_character else self.annotated
        return f"{annotated} = {self.unset}"

    @property
    def or_default(self) -> str:
        if not self.is_worked_out:
            return self.name
        default = self.values.code(self.stat.start.value, Level.OR)
        return f"{default} if {self.name} is None else {self.name}"

    def checked(self, code: str) -> str:
        if self.is_character:
            return code
        return f"{self.setting}.{_READERS.get(self.stat.kind, 'read')}({code})"
