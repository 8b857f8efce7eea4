"""Brython, which runs the rules module in the page, with only the libraries that it needs."""

import gzip
import json
from base64 import b64encode
from functools import cache

from rulepress import shipped
from rulepress.publish.cache import Cache
from rulepress.publish.kept_files import kept

_OURS = shipped.TEMPLATES / "web" / "python"
# Brython writes these in JavaScript, so they start at once. Those in Python would take a second.
_BRYTHONS_OWN = ("_json", "_random", "math", "python_re")
_PLANE = 0x10000  # no letter past this folds other than to its lower case


def packed(text: str) -> str:
    return b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()


def licence() -> str:
    return (_OURS / "BRYTHON-LICENCE.txt").read_text("utf-8")


def _brythons(name: str) -> str:
    from importlib.resources import files

    return (files("brython") / "data" / name).read_text("utf-8")


def _libraries() -> dict[str, list[object]]:
    """In the form of Brython's own: each one's ending, source, imports, and if it is a package."""
    library = _brythons("brython_stdlib.js")
    read = json.JSONDecoder().raw_decode
    found = {
        name: read(library, library.index(f'"{name}": [') + len(f'"{name}": '))[0]
        for name in _BRYTHONS_OWN
    }
    for path in sorted(_OURS.rglob("*.py")):
        is_package = path.stem == "__init__"
        name = path.parent.name if is_package else path.stem
        if path.parent.name == "collections" and not is_package:
            name = f"collections.{name}"
        found[name] = [".py", path.read_text("utf-8"), []]
        if is_package:
            found[name].append(1)
    return found


@cache
def interpreter() -> str:
    """The script of the worker that plays, packed. It is the same for every game."""
    ((_, script),) = kept(
        Cache(shipped.PACKAGE), "interpreter", (), lambda: [("", packed(_script()).encode())]
    )
    return script.decode()


def _script() -> str:
    letters = map(chr, range(_PLANE))
    folds = {letter: letter.casefold() for letter in letters if letter.casefold() != letter.lower()}
    parts = (
        'var __BRYTHON__ = { brython_path: "file:///", use_VFS: true };',
        _brythons("brython.js"),
        f"const LIBRARIES = {json.dumps(_libraries())}, FOLDS = {json.dumps(folds)};",
        (_OURS / "worker.js").read_text("utf-8"),
    )
    return ";\n".join(parts)
