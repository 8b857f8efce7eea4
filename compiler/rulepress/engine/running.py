"""Loads a generated module into this process."""

import __future__

from collections.abc import Callable
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any

from rulepress.engine.generate.module import Module


class _Tables(dict[str, Any]):
    """Rows are most of a module and few are rolled on, so a table is made when it is asked for."""

    def __init__(self, make: Callable[[str], Any]) -> None:
        self._make = make

    def __missing__(self, key: str) -> Any:
        return self.setdefault(key, self._make(key))

    def get(self, key: str, default: Any = None) -> Any:
        try:
            return self[key]
        except KeyError:
            return default


@lru_cache(maxsize=4096)
def _compiled(source: str) -> CodeType:
    code: CodeType = compile(source, "<rules>", "exec", __future__.annotations.compiler_flag)
    return code


def from_source(source: str) -> Any:
    module = ModuleType("rules")
    exec(_compiled(source), vars(module))
    return module


def from_pieces(generated: Module) -> Any:
    """Plays as `generated.source` does, but compiles only what is new since the last edit."""
    names = vars(module := ModuleType("rules"))

    def rolling_on(table: str) -> Any:
        source, name = generated.rolling_on(table)
        exec(_compiled(source), names)
        return names[name]

    names["_TABLES"] = _Tables(lambda key: eval(generated.tables.table(key), names))
    names["TABLES"] = _Tables(rolling_on)
    for piece in generated.pieces():
        exec(_compiled(piece), names)
    return module
