"""Each part of the package imports only from those before it."""

import ast
import sys
from importlib.util import resolve_name

from helpers import ROOT

PACKAGE = ROOT / "compiler" / "rulepress"
SHARED = ["shipped", "limits", "problems", "files", "call_stack", "graphs"]
PARTS = ["runtime", "words", "language", "engine", "analysis", "publish", "exchange", "app"]
ORDER = ["__init__", *SHARED, *PARTS, "__main__"]


def imports_of(path):
    """The whole name of everything that it imports, however and wherever it does so."""
    package = ".".join(path.relative_to(PACKAGE.parent).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way():
    for path in PACKAGE.rglob("*.py"):
        own = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        allowed = ORDER[: ORDER.index(own) + 1]
        for name in imports_of(path):
            top, _, rest = name.partition(".")
            assert top != "rulepress" or rest.partition(".")[0] in allowed, (path, name)


def test_the_runtime_needs_only_the_standard_library():
    for path in (PACKAGE / "runtime").glob("*.py"):
        for name in imports_of(path):
            is_standard = name.partition(".")[0] in sys.stdlib_module_names
            assert is_standard or name.startswith("rulepress.runtime."), (path, name)
