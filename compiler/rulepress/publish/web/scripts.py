"""The page's scripts, joined into one, since a page opened from a file can import nothing."""

import re
from functools import cache

from rulepress import shipped

_FOLDER = shipped.TEMPLATES / "web" / "scripts"
_IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"\./(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_PHRASE = re.compile(r'\bsay\(\s*"([^"\\]+)"')


@cache
def bundle(entry: str) -> str:
    """Each file comes after those that it imports. They then share one set of top-level names."""
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in sources:
            source = (_FOLDER / name).read_text("utf-8")
            for imported in _IMPORT.findall(source):
                add(imported)
            sources[name] = _EXPORT.sub("", _IMPORT.sub("", source))

    add(entry)
    return "\n".join(sources.values())


def phrases(script: str) -> list[str]:
    """The English of all that a script says."""
    return list(dict.fromkeys(_PHRASE.findall(script)))
