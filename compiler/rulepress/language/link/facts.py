"""Numbers in prose: ${Basic.starting_die} prints whatever the data says."""

import re
from functools import cached_property
from typing import Any

from rulepress.language.link.names import Names
from rulepress.language.read.nodes import Mapping, Text, placed
from rulepress.problems import did_you_mean
from rulepress.words import fold, listed

_BINDING = re.compile(r"\$(\$?)\{([^{}\n]*)\}")
_SECTIONS = (
    "tiers",
    "character",
    "situation",
    "inventory",
    "items",
    "tables",
    "rolls",
    "moves",
    "scenes",
)


def escape(text: str) -> str:
    """Text that must print as it is, even where it looks like a binding."""
    return _BINDING.sub(lambda match: match[0] if match[1] else f"${match[0]}", text)


class Facts:
    def __init__(self, names: Names) -> None:
        self.names = names

    @cached_property
    def known(self) -> dict[str, str]:
        game = self.names.game
        facts = {name: game[name] for name in ("name", "version") if name in game}
        for section in _SECTIONS:
            for name, entry in self.names.section(section).items():
                self._gather(name, entry, facts)
        for collection in self.names.section("collections").values():
            for name, entry in collection["entries"].items():
                self._gather(name, entry, facts)
        return facts

    @cached_property
    def folded(self) -> dict[str, str]:
        return {fold(path): value for path, value in self.known.items()}

    def _gather(self, path: str, entry: Any, facts: dict[str, str]) -> None:
        if isinstance(entry, str):
            facts.setdefault(path, entry)
        elif isinstance(entry, list):
            facts.setdefault(path, listed(entry))
        else:
            if isinstance(entry.get("start"), str):
                facts.setdefault(path, entry["start"])
            for key, value in entry.items():
                if key == "rows" or (key == "slots" and isinstance(value, list)):
                    facts.setdefault(f"{path}.{key}", str(len(value)))
                elif key in ("values", "bands", "options", "ask") and isinstance(value, dict):
                    self._gather(path, value, facts)
                elif key not in ("text", "do"):
                    self._gather(f"{path}.{key}", value, facts)

    def bind(self, node: Any) -> None:
        """Fills in every binding under this node."""
        for key, value in node.items() if isinstance(node, Mapping) else enumerate(node):
            if type(value) is not Text:
                self.bind(value)
            elif "${" in value:
                node[key] = self.filled(value)

    def filled(self, text: Text) -> str:
        def value(match: re.Match[str]) -> str:
            if match[1]:
                return match[0][1:]
            if (fact := self.folded.get(fold(match[2]))) is not None:
                return fact
            if fold(match[2].split(".")[0]) not in self.names.faulty:
                self.names.problems.error(
                    text.place.find(match[0]),
                    f"there is no value called '{match[2]}' to print",
                    did_you_mean(match[2], self.known, f"to print it as it is, write ${match[0]}"),
                )
            return match[0]

        return placed(_BINDING.sub(value, text), text)
