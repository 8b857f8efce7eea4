"""Finds every phrase that rulepress says, and prints what each file in languages/ lacks.

python tools/phrases.py
"""

import ast
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1]
LANGUAGES = ROOT / "languages"
# In a template or a script.
_CALL = re.compile(r"""\bsay\(\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')?""")


def _in_python(path: Path) -> Iterator[tuple[str | None, int]]:
    # Inside Phrases, the one who says is `self`.
    names = {"say", "_say", "self"} if path.name == "phrases.py" else {"say", "_say"}
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in names:
            yield getattr(node.args[0], "value", None), node.lineno


def _in_text(path: Path) -> Iterator[tuple[str | None, int]]:
    text = path.read_text("utf-8")
    for call in _CALL.finditer(text):
        yield call[1] and ast.literal_eval(call[1]), text.count("\n", 0, call.start()) + 1


@cache
def calls() -> list[tuple[str | None, str]]:
    """The English and the place of each call of `say`. The English is None if it is no literal."""
    finders = {".py": _in_python, ".html": _in_text, ".js": _in_text, ".css": _in_text}
    found = []
    for path in sorted([*(ROOT / "compiler").rglob("*"), *(ROOT / "templates").rglob("*")]):
        if find := finders.get(path.suffix):
            for english, line in sorted(find(path), key=lambda call: call[1]):
                place = f"{path.relative_to(ROOT).as_posix()}:{line}"
                found.append((english if isinstance(english, str) else None, place))
    return found


def lacking(language: str) -> str:
    """The lines to add to its file, and those to take out. Nothing if it is whole."""
    used = {english: place for english, place in calls() if english}
    has = yaml.safe_load((LANGUAGES / f"{language}.yaml").read_text("utf-8"))
    lines = [
        f"{_quoted(english)}: {_quoted(english)}  # {place}"
        for english, place in used.items()
        if english not in has
    ]
    lines += [f"# take out: {english}" for english in has if english not in used]
    return "\n".join([f"# languages/{language}.yaml", *lines]) if lines else ""


def _quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)


if __name__ == "__main__":
    found = (lacking(path.stem) for path in sorted(LANGUAGES.glob("*.yaml")))
    print("\n\n".join(filter(None, found)) or "Every language has every phrase.")
