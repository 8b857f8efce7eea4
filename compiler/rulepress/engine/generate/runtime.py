"""The parts of the runtime that a module uses, as source."""

import re
from functools import cache
from typing import NamedTuple

from rulepress import shipped
from rulepress.graphs import reachable

_FILES = (
    *("names", "phrases", "records", "dice", "notation", "rows", "chance", "settings"),
    *("saving", "sheet", "turn", "steps", "tables", "functions", "scenes"),
)
_STATEMENT = re.compile(r"^(?:#.*\n)*\w.*\n(?:[ )\]}].*\n|\n+(?= ))*", re.MULTILINE)
_DEFINES = re.compile(r"^(?:def |class )?(\w+)", re.MULTILINE)
_NOT_CODE = re.compile(r'""".*?"""|(?<![f\w])"(?:[^"\\\n]|\\.)*"|#[^\n]*', re.DOTALL)


class _Runtime(NamedTuple):
    sources: dict[str, str]  # each top-level statement, under the name that it defines
    imports: dict[str, str]  # for each name from the standard library, its module


def words_in(code: str) -> set[str]:
    return set(re.findall(r"(?<![\w.])\w+", _NOT_CODE.sub("", code)))


@cache
def _runtime() -> _Runtime:
    runtime = _Runtime({}, {})
    for name in _FILES:
        source = (shipped.PACKAGE / "runtime" / f"{name}.py").read_text("utf-8")
        for statement in _STATEMENT.findall(source.split('"""', 2)[2]):
            if imported := re.fullmatch(r"(?:from ([^._]\S*) )?import (.*)\n", statement):
                runtime.imports.update(dict.fromkeys(imported[2].split(", "), imported[1] or ""))
            elif not statement.startswith(("from ", "if TYPE_CHECKING")):
                runtime.sources[_DEFINES.findall(statement)[0]] = statement
    return runtime


@cache
def _uses() -> dict[str, set[str]]:
    return {name: words_in(source) for name, source in _runtime().sources.items()}


def runtime_for(game_code: str) -> tuple[list[str], str]:
    """The imports and the definitions that this code needs."""
    return _with_imports(reachable(words_in(game_code), _uses()))


@cache
def whole_runtime() -> tuple[list[str], str]:
    return _with_imports({*_runtime().sources, *_runtime().imports})


def _with_imports(needed: set[str]) -> tuple[list[str], str]:
    runtime = _runtime()
    modules: dict[str, list[str]] = {}
    for name in sorted(needed & runtime.imports.keys()):
        modules.setdefault(runtime.imports[name], []).append(name)
    imports = [f"import {name}" for name in modules.pop("", ())]
    imports += [f"from {module} import {', '.join(modules[module])}" for module in sorted(modules)]
    sources = (source for name, source in runtime.sources.items() if name in needed)
    return ["from __future__ import annotations", "", *imports], "\n\n".join(sources).rstrip()
