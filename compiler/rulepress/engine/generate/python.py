"""Writing Python safely: content reaches the code only as checked names and literals."""

import json
import textwrap
from collections.abc import Iterable

from rulepress.runtime.dice import Pool
from rulepress.words import remembered

WIDTH = 100
_quoted = json.JSONEncoder(ensure_ascii=False).encode  # every JSON escape is Python's too


class Code(str):
    """Python that `literal` leaves as it is."""


def literal(value: object) -> str:
    if isinstance(value, str):
        return value if isinstance(value, Code) else _quoted(value)
    if isinstance(value, Pool):
        usual = {"keep": 0, "successes": None, "sign": 1}
        more = (
            f", {k}={literal(getattr(value, k))}" for k in usual if getattr(value, k) != usual[k]
        )
        return f"Pool({literal(value.groups)}{''.join(more)})"
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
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


@remembered
def _wrapped(line: str) -> list[str]:
    return textwrap.wrap(line, WIDTH - 12, break_long_words=False) or [""]


def docstring(*paragraphs: str) -> list[str]:
    lines: list[str] = []
    for paragraph in filter(None, paragraphs):
        lines += [""] if lines else []
        for line in paragraph.strip("\n").split("\n"):
            lines += _wrapped(line)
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


def function(name: str, parameters: Iterable[str], returns: str, body: Iterable[str]) -> list[str]:
    return [*bracketed(f"def {name}(", parameters, f") -> {returns}:"), *indented(body)]


def all_or_nothing(turn: str, body: list[str]) -> list[str]:
    """Runs the body in a new turn, which is undone if anything fails."""
    undo = ["except BaseException as _error:", "    turn.undo(_error)", "    raise"]
    return [f"turn = {turn}", "try:", *indented(body), *undo]
