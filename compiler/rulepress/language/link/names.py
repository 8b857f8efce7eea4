"""Finding things by name, whatever the case and spacing."""

from collections.abc import Callable, Iterable
from typing import Any

from rulepress.language.read.folder import OpenFile
from rulepress.language.read.nodes import Mapping, placed
from rulepress.problems import Problems, did_you_mean
from rulepress.words import fold, formula_word


def is_yes(value: object) -> bool:
    return str(value).lower() in ("yes", "true")


class Names:
    """The names that a game defines, by section."""

    def __init__(
        self, game: Mapping, problems: Problems, faulty: set[str], open_file: OpenFile
    ) -> None:
        self.open_file = open_file
        self.game, self.problems, self.faulty = game, problems, faulty
        self._folded: dict[str, dict[str, str]] = {}

    def section(self, section: str) -> dict[str, Any]:
        entries: dict[str, Any] = self.game.get(section, {})
        return entries

    def lookup(self, name: str, *sections: str) -> str | None:
        """The name as it was defined, pointing to where it was used."""
        for section in sections:
            if section not in self._folded:
                self._folded[section] = {fold(each): each for each in self.section(section)}
            if found := self._folded[section].get(fold(name)):
                return placed(found, name)
        return None

    def find(self, name: str, what: str, *sections: str) -> str | None:
        found = self.lookup(name, *sections)
        if found is None:
            known = [each for section in sections for each in self.section(section)]
            self.unknown(name, what, known, f"add it under '{sections[0]}'")
        return found

    def unknown(self, name: str, what: str, known: Iterable[str], otherwise: str = "") -> None:
        if fold(name) not in self.faulty:
            hint = did_you_mean(name, known, otherwise)
            self.problems.error(name, f"there is no {what} called '{name}'", hint)

    def check_distinct(self) -> None:
        def of(*sections: str) -> list[str]:
            return [name for section in sections for name in self.section(section)]

        for sections in (("moves", "tables", "lists", "collections"), ("moves", "effects")):
            self.distinct(of(*sections))
        for section in ("tiers", "items", "rolls", "terms"):
            self.distinct(of(section))
        self.distinct(of("character", "situation", "inventory", "conditions"), formula_word)

    def distinct(self, names: Iterable[str], form: Callable[[str], str] = fold) -> None:
        seen: dict[str, str] = {}
        for name in names:
            if not name.strip() or "\n" in name:
                self.problems.error(name, "a name must be one line of text", "give it a name")
            elif (first := seen.setdefault(form(name), name)) is not name:
                hint = "give one of them another name; capitals and spacing do not count"
                self.problems.error(name, f"'{name}' is defined twice", hint, other=first)
