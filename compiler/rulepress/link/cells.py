"""The cell is the program: '1 hit & mark use' is resolved against the effects and moves."""

import re
from collections.abc import Iterator

from rulepress.link.character import parts_of
from rulepress.link.names import Names
from rulepress.model import Step
from rulepress.problems import Place, closest, did_you_mean, place_of
from rulepress.read.nodes import one_or_many, placed
from rulepress.words import fold, label

NOTHING = {"nothing", "(nothing)", "-", "—", "–"}
LONGEST_PHRASE = 80
_NUMBER = re.compile(r"(?<![\w+-])[+-]?[0-9]{1,9}(?!\w)")
_ANY_JOINT = re.compile(r"\s*(?:[&,;]\s*(?:and |then )?|\b(?:and|then)\b)\s*")


def takes_number(effect: str) -> bool:
    return "N" in effect.replace("+", " ").split()


def _form(phrase: str) -> str:
    """Plurals do not count, so that '2 hits' finds 'N hit'."""
    words = fold(phrase).rstrip(".!").replace("+n", "n").split()
    return " ".join(word.removesuffix("s") if "n" in words else word for word in words)


class Glossary:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.phrases: dict[str, str] = {}
        self.spellings: dict[str, str] = {}
        self.active = list(names.section("moves"))
        for move in self.active:
            self.phrases[_form(move)] = self.spellings[move] = move
        for effect, node in names.section("effects").items():
            parts = parts_of(node)
            self.active += [effect] if parts.get("do") else []
            for phrase in (effect, *one_or_many(parts.get("also"))):
                self.phrases[_form(phrase)] = self.spellings[phrase] = effect

    def _exact(self, phrase: str, at: object) -> Step | None:
        if (name := self.phrases.get(_form(phrase))) and not takes_number(name):
            return Step("run", placed(name, at), label=phrase)
        if number := _NUMBER.search(phrase):
            name = self.phrases.get(_form(f"{phrase[: number.start()]}N{phrase[number.end() :]}"))
            if name and takes_number(name):
                settings = (("N", placed(str(int(number[0])), at)),)
                return Step("run", placed(name, at), settings=settings, label=phrase)
        return None

    def _readings(self, phrases: list[str], at: int) -> Iterator[str]:
        """A phrase, then the phrase with words that it shares with a neighbour."""
        yield phrases[at]
        for before in phrases[max(0, at - 2) : at][::-1]:  # mark use & mettle
            words = before.split()
            yield from (" ".join([*words[:n], phrases[at]]) for n in range(1, len(words)))
        for after in phrases[at + 1 : at + 2]:  # mark weapon & ammo use
            words = after.split()
            yield from (" ".join([phrases[at], *words[n:]]) for n in range(1, len(words)))

    def _each(self, phrases: list[str], cell: str) -> list[Step | None]:
        def first_reading(at: int) -> Step | None:
            if len(phrases[at]) > LONGEST_PHRASE:
                return None
            steps = (self._exact(reading, cell) for reading in self._readings(phrases, at))
            return next(filter(None, steps), None)

        return [first_reading(at) for at in range(len(phrases))]

    def steps(self, cell: str, prose_allowed: bool) -> tuple[Step, ...]:
        if fold(cell).rstrip(".") in NOTHING:
            return ()
        whole = " ".join(cell.split())
        for phrases in ([whole], whole.split("&"), _ANY_JOINT.split(whole)):
            phrases = [phrase.strip() for phrase in phrases if phrase.strip()]
            if all(found := self._each(phrases, cell)):
                return tuple(filter(None, found))
        self._explain(cell, [part.strip() for part in whole.split("&")], prose_allowed)
        return ()

    def _explain(self, cell: str, phrases: list[str], prose_allowed: bool) -> None:
        problems, found = self.names.problems, self._each(phrases, cell)
        if self.names.faulty & {"effects", "moves"}:
            return
        place = place_of(cell)
        as_prose = "to print it as it is, write {text: ...}"
        for phrase in (phrase for phrase, step in zip(phrases, found, strict=True) if not step):
            at: Place | None = place and place.find(phrase)
            meant = self._meant(phrase)
            if meant or any(found) or not prose_allowed:
                hint = did_you_mean(phrase, self.spellings, "add it under 'effects'")
                if meant:
                    hint = f"did you mean '{meant}'?" + f" If not, {as_prose}" * prose_allowed
                problems.error(at, f"there is no effect or move called '{phrase}'", hint)
            elif named := self._mentioned(phrase):
                problems.warn(
                    at,
                    f"this is prose, so it is printed but '{named}' does not happen",
                    f"to make it happen, write {{text: ..., do: [{named}]}}; {as_prose}",
                )

    def _meant(self, phrase: str) -> str | None:
        if len(phrase) > LONGEST_PHRASE:
            return None
        pieces = [phrase, *_ANY_JOINT.split(phrase)]
        for piece in (piece for piece in pieces if not self._exact(piece, None)):
            if meant := closest(_NUMBER.sub("N", piece.rstrip(".")), self.spellings, 0.8):
                return meant
        return None

    def _mentioned(self, prose: str) -> str | None:
        for name in self.active:
            words = re.escape(label(name)).replace("N", r"(?:N|\d+)")
            if re.search(rf"(?<!\w){words}(?!\w)", prose, re.IGNORECASE if " " in name else 0):
                return name
        return None
