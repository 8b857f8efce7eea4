"""The cell is the program: '1 hit & mark use' is resolved against the effects and moves."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile

from rulepress.language.link.character import parts_of
from rulepress.language.link.names import Names
from rulepress.language.link.work import link_work
from rulepress.language.model import Step
from rulepress.language.read.nodes import one_or_many, placed
from rulepress.problems import closest, did_you_mean, place_of
from rulepress.words import fold, label

NOTHING = {"nothing", "(nothing)", "-", "—", "–"}
LONGEST_PHRASE = 80
_AMOUNT = r"(?:[0-9]{0,3}d[0-9]{1,5}(?:[+-][0-9]{1,5})?|[0-9]{1,9})"
_NUMBER = re.compile(rf"(?<![\w+-])[+-]?{_AMOUNT}(?!\w)")
_STAT_CHANGE = re.compile(rf"([+−–-]) ?({_AMOUNT}) (.+?)\.?")
_ANY_JOINT = re.compile(r"\s*(?:[&,;]\s*(?:and |then )?|\b(?:and|then)\b|\. )\s*")
_AS_PROSE = "to print it as it is, write {text: ...}"


def takes_number(effect: str) -> bool:
    return "N" in effect.replace("+", " ").split()


def _form(phrase: str) -> str:
    """Plurals do not count, so that '2 hits' finds 'N hit'."""
    words = fold(phrase).rstrip(".!").replace("+n", "n").split()
    return " ".join(word.removesuffix("s") if "n" in words else word for word in words)


class Glossary:
    """Every phrase that does something: moves, effects, and giving or clearing a condition."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.spellings: dict[str, Step] = {}
        for name, node in names.section("conditions").items():
            if "when" not in parts_of(node):
                for phrase in (label(name), f"Become {name}"):
                    self.spellings[phrase] = Step("become", name)
                self.spellings[f"Clear {name}"] = Step("clear", name)
        self.spellings |= {move: Step("run", move) for move in names.section("moves")}
        for effect, node in names.section("effects").items():
            for phrase in (effect, *one_or_many(parts_of(node).get("also"))):
                self.spellings[phrase] = Step("run", effect)
        self.phrases = {_form(phrase): step for phrase, step in self.spellings.items()}

    def _exact(self, phrase: str, at: object) -> Step | None:
        if len(phrase) > LONGEST_PHRASE:
            return None
        if (step := self.phrases.get(_form(phrase))) and not takes_number(step.target):
            return step._replace(target=placed(step.target, at), label=phrase)
        if number := _NUMBER.search(phrase):
            step = self.phrases.get(_form(f"{phrase[: number.start()]}N{phrase[number.end() :]}"))
            if step and takes_number(step.target):
                amount = link_work("N", placed(_plain(number[0]), at), self.names.problems)
                return Step("run", placed(step.target, at), amount, label=phrase)
        change = _STAT_CHANGE.fullmatch(phrase)
        if change and (stat := self.names.lookup(placed(change[3], at), "character")):
            amount = link_work(stat, placed(_plain(change[2]), at), self.names.problems)
            return Step("increase" if change[1] == "+" else "reduce", stat, amount)
        return None

    def _readings(self, phrases: list[str], at: int) -> Iterator[str]:
        """A phrase, then the phrase with words that it shares with a neighbour."""
        yield phrases[at]
        for before in phrases[max(0, at - 2) : at][::-1]:  # mark use & mettle
            words = before.split()[:6]
            yield from (" ".join([*words[:n], phrases[at]]) for n in range(1, len(words)))
        for after in phrases[at + 1 : at + 2]:  # mark weapon & ammo use
            words = after.split()[-6:]
            yield from (" ".join([phrases[at], *words[n:]]) for n in range(1, len(words)))

    def _each(self, phrases: list[str], cell: str) -> Iterator[Step | None]:
        for at in range(len(phrases)):
            steps = (self._exact(reading, cell) for reading in self._readings(phrases, at))
            yield next(filter(None, steps), None)

    def steps(self, cell: str, prose_allowed: bool) -> tuple[Step, ...]:
        if fold(cell).rstrip(".") in NOTHING:
            return ()
        whole = " ".join(cell.split())
        splits = ([whole], whole.split("&"), _ANY_JOINT.split(whole))
        _, joined, loosely = ways = [
            [part.strip() for part in parts if part.strip()] for parts in splits
        ]
        for phrases in ways:
            steps = tuple(filter(None, takewhile(bool, self._each(phrases, cell))))
            if len(steps) == len(phrases):
                return steps
        # Commas and 'and' join effects only where every part is one, or nearly.
        found = self._each(loosely, cell)
        nearly = all(step or self._meant(part) for part, step in zip(loosely, found, strict=True))
        if not self.names.faulty & {"effects", "moves", "conditions"}:
            self._explain(cell, loosely if nearly else joined, prose_allowed)
        return ()

    def _explain(self, cell: str, phrases: list[str], prose_allowed: bool) -> None:
        problems, found, place = (
            self.names.problems,
            list(self._each(phrases, cell)),
            place_of(cell),
        )
        for phrase in (phrase for phrase, step in zip(phrases, found, strict=True) if not step):
            at, meant = place and place.find(phrase), self._meant(phrase)
            if fold(phrase) in self.names.faulty:
                continue
            if meant and fold(meant) == fold(phrase):
                problems.error(at, f"'{phrase}' needs a number in place of N", "write 1, 2 or d6")
            elif meant or any(found) or not prose_allowed:
                hint = f"did you mean '{meant}'?" + f" If not, {_AS_PROSE}" * prose_allowed
                if meant and takes_number(meant):
                    hint += f". For a formula, write {{run: {meant}, with: {{N: ...}}}} under 'do'"
                elif not meant and prose_allowed:
                    hint = f"add it under 'effects', if only as text; or, {_AS_PROSE}"
                elif not meant:
                    advice = "write a step with colons, such as {set: hearts, to: 6}"
                    hint = did_you_mean(phrase, self.spellings, advice)
                problems.error(at, f"there is no effect or move called '{phrase}'", hint)
            elif named := self._mention.search(phrase):
                problems.warn(
                    at,
                    f"this is prose, so it is printed but '{named[0]}' does not happen",
                    f"to make it happen, write {{text: ..., do: [{named[0]}]}}; {_AS_PROSE}",
                )

    def _meant(self, phrase: str) -> str | None:
        if len(phrase) > LONGEST_PHRASE or not self.spellings:
            return None
        words = _NUMBER.sub("N", phrase.rstrip(".")).split()
        for at in range(len(words)):  # something other than a number, where N belongs
            step = self.phrases.get(_form(" ".join([*words[:at], "N", *words[at + 1 :]])))
            if step and len(words) > 2:
                return step.target
        meant = closest(" ".join(words), self.spellings, 0.8 if words[1:] else 0.75)
        is_sentence = phrase.endswith(".") and len(words) != len((meant or "").split())
        return None if is_sentence else meant

    @cached_property
    def _mention(self) -> re.Pattern[str]:
        """Finds a move, or an effect that does something. One word counts only with its capital."""
        effects = self.names.section("effects").items()
        active = [*self.names.section("moves"), *(n for n, e in effects if parts_of(e).get("do"))]
        patterns = (
            ("(?i:{})" if " " in name else "{}").format(
                re.sub(r"\bN\b", r"\\d+", re.escape(label(name)))
            )
            for name in active
        )
        return re.compile(rf"(?<!\w)(?:{'|'.join(patterns) or '(?!)'})(?!\w)")


def _plain(amount: str) -> str:
    return amount if "d" in amount else str(int(amount))
