"""Writing Python safely: content reaches the code only as checked names and literals."""

import ast
import builtins
import json
import keyword
import re
import textwrap
from collections.abc import Iterable
from functools import cache

from rulepress import shipped
from rulepress.runtime.sheet import Sheet
from rulepress.words import identifier, unused

_RUNTIME = ("names", "records", "dice", "sheet", "functions", "turn")
_IMPORT = re.compile(r"^(?:import|from) .*\n", re.MULTILINE)
_OWN = {"hero", "turn", "dice", "choose", "character", "self", "band", "text"}
WIDTH = 100


@cache
def runtime() -> str:
    """The runtime's files as one piece of source."""
    imports: set[str] = set()
    bodies = []
    for name in _RUNTIME:
        source = (shipped.PACKAGE / "runtime" / f"{name}.py").read_text("utf-8")
        title, source = source.split("\n", 1)
        imports.update(line for line in _IMPORT.findall(source) if not line.startswith("from ."))
        bodies.append(f"# {title.strip(chr(34))}\n\n{_IMPORT.sub('', source).strip()}\n")
    taken: dict[str, set[str]] = {}
    for line in imports:
        if line.startswith("from "):
            module, names = line.strip().split(" import ")
            taken.setdefault(module, set()).update(names.split(", "))
    lines = sorted(line.strip() for line in imports if line.startswith("import "))
    lines += [f"{module} import {', '.join(sorted(taken[module]))}" for module in sorted(taken)]
    return "\n".join(lines) + "\n\n" + "\n\n".join(bodies)


@cache
def _runtime_names() -> frozenset[str]:
    defined = re.findall(r"^(?:def |class |import )?(\w+)", runtime(), re.MULTILINE)
    imported = re.findall(r"\w+", " ".join(_IMPORT.findall(runtime())))
    called = set(dir(builtins)) & set(re.findall(r"\w+", runtime()))
    others = {"Character", "MOVES", "TABLES", "ASKS", "_TABLES", "property", "frozenset", "bool"}
    return frozenset({*defined, *imported, *called, *others, *keyword.kwlist, "abs"})


def variable(name: str) -> str:
    """A name for a stat, argument or local that clashes with nothing of ours."""
    word = identifier(name)
    return f"{word}_" if word in _runtime_names() or word in _OWN or hasattr(Sheet, word) else word


class Globals:
    """Hands out names at the top level of the module."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._constants: dict[str, str] = {}

    def public(self, name: str) -> str:
        word = identifier(identifier(name).lower())
        return unused(f"{word}_" if word in _runtime_names() else word, self._taken)

    def private(self, prefix: str, name: str) -> str:
        return unused(f"_{prefix}_{identifier(name)}", self._taken)

    def constant(self, prefix: str, name: str, code: str) -> str:
        if code not in self._constants:
            self._constants[code] = self.private(prefix, identifier(name).upper())
        return self._constants[code]

    def constants(self) -> list[str]:
        return [f"{name} = {code}" for code, name in self._constants.items()]


def literal(value: object) -> str:
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)  # every JSON escape is Python's too
    if isinstance(value, float):
        return {float("inf"): "math.inf", float("-inf"): "-math.inf"}.get(value, repr(value))
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    if not isinstance(value, tuple):
        return repr(value)
    if not hasattr(value, "_fields"):
        return f"({', '.join(map(literal, value))}{',' if len(value) == 1 else ''})"
    defaults = getattr(value, "_field_defaults", {})
    fields = [
        f"{name}={literal(field)}" if name in defaults else literal(field)
        for name, field in zip(value._fields, value, strict=True)
        if name not in defaults or field != defaults[name]
    ]
    return f"{type(value).__name__}({', '.join(fields)})"


def tidy(expression: str) -> str:
    """Without needless brackets."""
    return ast.unparse(ast.parse(expression, mode="eval"))


def docstring(*paragraphs: str) -> list[str]:
    lines: list[str] = []
    for paragraph in filter(None, paragraphs):
        lines += [""] if lines else []
        for line in paragraph.strip("\n").split("\n"):
            lines += textwrap.wrap(line, WIDTH - 12, break_long_words=False) or [""]
    first, *rest = (literal(line)[1:-1] for line in lines or [""])
    return [f'"""{first}', *rest, '"""'] if rest else [f'"""{first}"""']


def indented(lines: Iterable[str]) -> list[str]:
    return [line and f"    {line}" for line in lines] or ["    pass"]


def bracketed(start: str, parts: Iterable[str], end: str) -> list[str]:
    """On one line if it fits, or else one part to a line."""
    pieces = list(parts)
    line = f"{start}{', '.join(pieces)}{end}"
    if len(line) <= WIDTH - 8 or not pieces:
        return [line]
    return [start, *indented(f"{piece}," for piece in pieces), end]
