"""Finding things by name, whatever the case and spacing."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

from rulepress.language.link.phrases import link_phrases, sparing_names
from rulepress.language.notation.formulas import has_dice, names_in
from rulepress.language.notation.ranges import Range, as_range, parse_range
from rulepress.language.read.folder import OpenFile
from rulepress.language.read.nodes import Mapping, one_or_many, placed
from rulepress.problems import Mistake, Problems, did_you_mean
from rulepress.words import fold, formula_word


def is_yes(value: object) -> bool:
    return str(value).lower() in ("yes", "true")


def parts_of(node: Any, short_for: str = "text") -> dict[str, Any]:
    """An entry in its long form."""
    return node if isinstance(node, Mapping) else {short_for: node}


def _given_names(node: Any) -> Iterator[str]:
    """The name of every ask, step, answer and option's value under this node."""
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if key in ("ask", "steps", "with") and isinstance(value, dict):
            yield from value
        if key in ("options", "tiers") and isinstance(value, dict):
            yield from (name for option in value.values() for name in option or ())
        if not isinstance(value, str):
            yield from _given_names(value)


def _formulas(node: Any) -> Iterator[str]:
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if key not in ("text", "label", "say"):
            yield from [value] if isinstance(value, str) else _formulas(value)


class Names:
    """The names that a game defines, by section, and how its language writes things."""

    def __init__(
        self, game: Mapping, problems: Problems, faulty: set[str], open_file: OpenFile
    ) -> None:
        self.game, self.problems, self.faulty, self.open_file = game, problems, faulty, open_file
        self.say = link_phrases(game, problems)
        self._folded: dict[str, dict[str, str]] = {}
        self._ranges: dict[str, Range] = {}  # most tables have the same few
        if self.say.letter != "d":
            self.say = sparing_names(self.say, self._formula_names(), problems)

    @cached_property
    def every_word(self) -> set[str]:
        """All that a formula anywhere in the game could read."""
        return {"n", *map(formula_word, self._formula_names())}

    def _formula_names(self) -> list[str]:
        own = ("character", "situation", "inventory", "conditions")
        rules = {name: self.section(name) for name in (*own, "tiers", "rolls", "moves", "effects")}
        return [
            *(["foe", "me"] if self.section("scenes") else []),
            *_given_names(rules),
            *(name for each in own for name in self.section(each)),
        ]

    @cached_property
    def read_words(self) -> set[str]:
        """All that the rules' formulas do read."""
        sections = (
            "character",
            "situation",
            "inventory",
            "conditions",
            "rolls",
            "moves",
            "effects",
        )
        return set().union(*map(self.names_in, _formulas([self.section(s) for s in sections])))

    def names_in(self, formula: str) -> set[str]:
        return names_in(formula, self.say.letter)

    def has_dice(self, formula: str) -> bool:
        return has_dice(formula, self.say.letter)

    def _in_english(self, span: str) -> str:
        for words, english in self.say.ranges:
            if match := re.fullmatch(words, span.strip()):
                return placed(english.format(*match.groups()), span)
        return span

    def is_range(self, text: str) -> Range | None:
        return as_range(self._in_english(text))

    def parse_range(self, text: str) -> Range:
        return parse_range(self._in_english(text))

    def range(self, text: str) -> Range | None:
        if (span := self._ranges.get(text)) is not None:
            return span
        try:
            return self._ranges.setdefault(text, self.parse_range(text))
        except Mistake as mistake:
            self.problems.mistake(text, mistake)
            return None

    def way_of(self, table: Mapping) -> str:
        """'weights', 'deck' or 'cards', if its roll is one of those."""
        say = self.say
        ways = {"weights": say("weights"), "deck": say("deck"), "cards": say("cards")}
        roll = fold(table["roll"])
        return next((way for way, word in ways.items() if roll in (way, fold(word))), "")

    def is_deck(self, table: str) -> bool:
        return self.way_of(self.section("tables")[table]) in ("deck", "cards")

    def listed(self, node: Any) -> tuple[str, ...]:
        """Names, in a list or alone."""
        if isinstance(node, str) and "," in node:
            hint = f'for several, write [{node}]; for one with a comma in it, ["{node}"]'
            self.problems.error(node, f"'{node}' could be one name or several", hint)
        for name in one_or_many(node):
            if not name:
                self.problems.error(name, "this entry is empty", "write a name, or remove the dash")
        return tuple(filter(None, one_or_many(node)))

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

        for sections in (
            ("moves", "tables", "lists", "collections"),
            ("moves", "effects"),
            ("moves", "tables", "scenes"),
        ):
            self.distinct(of(*sections))
        collections = self.section("collections").values()
        self.distinct(name for each in collections for name in each["entries"])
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
