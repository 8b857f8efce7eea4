"""Every phrase that does something: moves, effects, conditions, and changes to stats."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal, NamedTuple

from rulepress.language.link.names import Names, parts_of
from rulepress.language.markdown.inline import plain
from rulepress.language.model.moves import takes_number
from rulepress.language.read.nodes import one_or_many, placed
from rulepress.problems import closest
from rulepress.words import fold, formula_word, label

LONGEST_PHRASE = 80
MOST_WORDS = 6
_WORD = re.compile(r"[^\W\d]+")


class Reading(NamedTuple):
    verb: Literal["run", "become", "clear", "increase", "reduce", "choose"]
    target: str = ""
    amount: str = ""  # as a formula
    words: str = ""  # as the cell has them
    typed_amount: str = ""


def _form(phrase: str) -> str:
    """Plurals do not count beside a number, so that '2 hits' finds 'N hit'."""
    words = fold(phrase).rstrip(".!").replace("+n", "n").split()
    return " ".join(word.removesuffix("s") if "n" in words else word for word in words)


def _stems(text: str) -> set[str]:
    return {word.rstrip("s") for word in _WORD.findall(fold(text))}


class Glossary:
    def __init__(self, names: Names) -> None:
        self.names, say = names, names.say
        self.spellings: dict[str, Reading] = {}
        for name, node in names.section("conditions").items():
            if "when" not in parts_of(node):
                given = (label(name), f"Become {name}", say("Become {condition}", condition=name))
                self.spellings |= dict.fromkeys(given, Reading("become", name))
                cleared = (f"Clear {name}", say("Clear {condition}", condition=name))
                self.spellings |= dict.fromkeys(cleared, Reading("clear", name))
        self.spellings |= {move: Reading("run", move) for move in names.section("moves")}
        for effect, node in names.section("effects").items():
            for phrase in (effect, *one_or_many(parts_of(node).get("also"))):
                self.spellings[phrase] = Reading("run", effect)
        self.phrases = {_form(phrase): reading for phrase, reading in self.spellings.items()}
        self.choosing = set(map(_form, ("Choose N", "Pick N", say("Choose {number}", number="N"))))
        self.in_words = {"one": "1", "two": "2", "three": "3"}
        self.in_words |= {fold(say("one")): "1", fold(say("two")): "2", fold(say("three")): "3"}
        # Unless an effect has the same words, these need none.
        self.changes: dict[str, Reading] = {}
        for stat in names.section("character"):
            gained = ("Gain N " + stat, say("Gain {number} {stat}", number="N", stat=stat))
            lost = (
                "Lose N " + stat,
                "Spend N " + stat,
                say("Lose {number} {stat}", number="N", stat=stat),
                say("Spend {number} {stat}", number="N", stat=stat),
            )
            self.changes |= {_form(words): Reading("increase", stat) for words in gained}
            self.changes |= {_form(words): Reading("reduce", stat) for words in lost}
        self.has_choices = False  # whether the move that is being linked has a list to choose from
        self.stats = {fold(name).removesuffix("s"): name for name in names.section("character")}
        self.stats |= {fold(name): name for name in names.section("character")}
        dice = rf"[0-9]{{0,3}}(?i:d|{re.escape(say.letter)})[0-9]{{1,5}}(?:!(?= ))?"
        number = r"[0-9]{1,3}(?:,[0-9]{3}){1,2}(?![0-9])|[0-9]{1,9}"
        amount = rf"{dice}(?:\+{dice})*(?:[+-][0-9]{{1,5}})?|{number}"
        self.number = re.compile(rf"(?<![\w+.,-])[+-]?(?:{amount})(?!\w|[.,][0-9])")
        self.change = re.compile(rf"(?i:take )?([+−–-]) ?({amount}|\(.*\)|[^\W\d]\w*) (.+?)[.!]?")

    def _amounts(self, phrase: str) -> Iterator[re.Match[str]]:
        """Each part of a phrase that could be its number."""
        yield from re.finditer(r"\(.*\)", phrase)
        yield from self.number.finditer(phrase)
        words = re.finditer(r"[^\W\d]\w*", phrase)
        yield from (word for word in words if formula_word(word[0]) in self.names.every_word)

    def read(self, typed: str) -> Reading | None:
        """`typed` knows its place, and so will all that is found in it."""
        if len(typed) > LONGEST_PHRASE:
            return None
        phrase = plain(typed)
        if (found := self.phrases.get(_form(phrase))) and not takes_number(found.target):
            return found._replace(target=placed(found.target, typed), words=phrase)
        *start, last = phrase.rstrip(".!").split() or [""]
        if self.has_choices and fold(last) in self.in_words:
            phrase = " ".join([*start, self.in_words[fold(last)]])
        for number in self._amounts(phrase):
            form = _form(f"{phrase[: number.start()]}N{phrase[number.end() :]}")
            amount = placed(_as_formula(number[0]), typed)
            if (found := self.phrases.get(form)) and takes_number(found.target):
                return Reading("run", placed(found.target, typed), amount, phrase, number[0])
            if self.has_choices and form in self.choosing:
                return Reading("choose", amount=amount, words=phrase)
            if (found := self.changes.get(form)) and not number[0].startswith("-"):
                return found._replace(
                    target=placed(found.target, typed), amount=amount, words=phrase
                )
        if (change := self.change.fullmatch(phrase)) and (stat := self._stat(change[3])):
            verb: Literal["increase", "reduce"] = "increase" if change[1] == "+" else "reduce"
            return Reading(verb, placed(stat, typed), placed(_as_formula(change[2]), typed), phrase)
        return None

    def _stat(self, typed: str) -> str | None:
        """It may be a second character's: foe.hp."""
        whose, dot, name = typed.rpartition(".")
        stat = self.stats.get(fold(name)) or self.stats.get(fold(name).removesuffix("s"))
        is_known = not whose or formula_word(whose) in self.names.every_word
        return f"{whose}{dot}{stat}" if stat and is_known else None

    def steps_of(self, effect: str) -> Any:
        """Its `do`, as it was typed."""
        return parts_of(self.names.section("effects")[effect]).get("do")

    def is_active(self, reading: Reading) -> bool:
        """Whether it does more than be reported."""
        is_effect = reading.verb == "run" and reading.target in self.names.section("effects")
        return not is_effect or bool(self.steps_of(reading.target))

    def meant(self, phrase: str) -> str | None:
        """The phrase that this one is probably a slip for."""
        if len(phrase) > LONGEST_PHRASE:
            return None
        change = self.change.fullmatch(phrase)
        if change and (stat := closest(change[3], self.names.section("character"), 0.7)):
            return f"{change[1]}{change[2]} {stat}"
        words = self.number.sub("N", phrase.rstrip(".")).split()
        for at in range(len(words)):  # something other than a number, where N belongs
            found = self.phrases.get(_form(" ".join([*words[:at], "N", *words[at + 1 :]])))
            if found and len(words) > 2:
                return found.target
        meant = closest(" ".join(words), self.spellings, 0.8 if words[1:] else 0.75)
        is_sentence = phrase.endswith(".") and len(words) != len((meant or "").split())
        return None if is_sentence else meant

    @cached_property
    def _cues(self) -> set[str]:
        """Every phrase has one of these words, unless there are none. Most prose has few."""
        phrases = (*self.phrases, *self.changes, *self.choosing, *self.stats)
        words = [_stems(phrase) - {"n"} for phrase in phrases]
        return set().union(*words) if all(words) else set()

    def mentions(self, prose: str) -> Iterator[str]:
        """Words in prose that look as if they would do something."""
        words = [word.strip(',;:.!?“”"') for word in plain(prose).split()]
        cues = [not self._cues or not self._cues.isdisjoint(_stems(word)) for word in words]
        at = 0
        while at < len(words):
            ahead = words[at : at + MOST_WORDS]
            runs = (ahead[:size] for size in range(len(ahead), 0, -1) if any(cues[at : at + size]))
            found = next((run for run in runs if self._looks_active(run)), [])
            if found:
                yield " ".join(found)
            at += len(found) or 1

    def _looks_active(self, words: list[str]) -> bool:
        if reading := self.read(" ".join(words)):
            # A name of one word is an everyday word too, so it counts only with a capital.
            is_named = reading.verb != "run" or len(words) > 1 or words[0][:1].isupper()
            return is_named and self.is_active(reading)
        if self.has_choices and _form(f"{words[0]} N") in self.choosing:
            return len(words) == 1
        first, last = (
            self.number.fullmatch(word.replace("−", "-")) for word in (words[0], words[-1])
        )
        stat = self._stat(" ".join(words[1:] if first else words[:-1]))
        return len(words) > 1 and bool((first or last) and stat)


def _as_formula(amount: str) -> str:
    is_number = re.fullmatch(r"[+-]?[0-9,]+", amount)
    return str(int(amount.replace(",", ""))) if is_number else amount
