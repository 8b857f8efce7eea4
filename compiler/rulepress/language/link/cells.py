"""The cell is the program: '1 hit & mark use' is resolved against the effects and moves."""

import re
from collections.abc import Iterator

from rulepress.language.link.glossary import MOST_WORDS, Glossary, Reading
from rulepress.language.model.moves import takes_number
from rulepress.language.read.nodes import placed
from rulepress.problems import did_you_mean, place_of
from rulepress.words import fold

_AS_PROSE = "to print it as it is, write {text: ...}"
_NOT_IN_BRACKETS = r"(?![^()]*\))"
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


class Cells:
    """A cell does all that it says, or the part that will not happen is named."""

    def __init__(self, glossary: Glossary) -> None:
        self.glossary, self.problems = glossary, glossary.names.problems
        say = glossary.names.say
        self.nothing = {"nothing", "(nothing)", "-", "—", "–"}
        if not glossary.read(say("nothing")):  # a French game may have an effect called Rien
            self.nothing.add(fold(say("nothing")))
        words = "|".join(map(re.escape, {"and", "then", say("and"), say("then")}))
        comma = r"(?:[&;]|,(?![0-9]{3}\b))"
        joints = rf"{comma}\s*(?:(?:{words}) )*|\b(?:(?:{words})\b\s*)+|\. "
        self.joint = re.compile(rf"(?i)\s*(?:{joints}){_NOT_IN_BRACKETS}\s*")

    def is_nothing(self, cell: str) -> bool:
        return fold(cell).rstrip(".") in self.nothing

    def read(self, cell: str, prose_allowed: bool) -> list[Reading]:
        whole = " ".join(cell.split())
        if self.is_nothing(cell):
            return []
        if (readings := self._whole(whole, cell)) is not None:
            return readings
        # Among sentences of prose, one that is all effects still happens.
        sentences = _SENTENCE_END.split(whole) if prose_allowed else [whole]
        is_alone = len(sentences) == 1
        found: list[Reading] = []
        for sentence in sentences:
            readings = None if is_alone else self._whole(sentence, cell)
            if readings is None:
                self._explain(sentence, cell, prose_allowed, is_alone)
            found += readings or []
        return found

    def _splits(self, text: str) -> list[list[str]]:
        splits = ([text], text.split("&"), self.joint.split(text))
        return [[part.strip() for part in parts if part.strip()] for parts in splits]

    def _whole(self, text: str, cell: str) -> list[Reading] | None:
        for phrases in self._splits(text):
            if phrases and all(self._each(phrases, cell)):
                self._check_one_meaning(phrases, cell)
                return list(filter(None, self._each(phrases, cell)))
        return None

    def _spellings(self, phrases: list[str], at: int) -> Iterator[str]:
        """A phrase, then the phrase with words that it shares with a neighbour."""
        yield phrases[at]
        for before in phrases[max(0, at - 2) : at][::-1]:  # mark use & mettle
            words = before.split()[:MOST_WORDS]
            yield from (" ".join([*words[:n], phrases[at]]) for n in range(1, len(words)))
        for after in phrases[at + 1 : at + 2]:  # mark weapon & ammo use
            words = after.split()[-MOST_WORDS:]
            yield from (" ".join([phrases[at], *words[n:]]) for n in range(1, len(words)))

    def _readings(self, phrases: list[str], at: int, cell: str) -> Iterator[Reading]:
        spellings = self._spellings(phrases, at)
        return filter(None, (self.glossary.read(placed(each, cell)) for each in spellings))

    def _each(self, phrases: list[str], cell: str) -> Iterator[Reading | None]:
        return (next(self._readings(phrases, at, cell), None) for at in range(len(phrases)))

    def _check_one_meaning(self, phrases: list[str], cell: str) -> None:
        """In 'Clear winded & dazed', dazed could be given or cleared."""
        for at in range(1, len(phrases)):
            own, *others = self._readings(phrases, at, cell)
            cleared = [each for each in others if each.verb == "clear"]
            if own.verb != "clear" and cleared and own.words == phrases[at]:
                name = cleared[0].target
                self.problems.error(
                    _place(cell, phrases[at]),
                    f"'{phrases[at]}' could be given here, or cleared",
                    f"write 'clear {name}' or 'become {name}'",
                )

    def _explain(self, text: str, cell: str, prose_allowed: bool, is_alone: bool) -> None:
        glossary = self.glossary
        if glossary.names.faulty & {"effects", "moves", "conditions"}:
            return
        _, joined, loosely = self._splits(text)
        found = list(self._each(loosely, cell))
        # Commas and 'and' join effects if each part is nearly one, or if the first does something.
        starts_active = bool(found and found[0] and glossary.is_active(found[0]))
        pairs = zip(loosely, found, strict=True)
        is_list = starts_active or all(reading or glossary.meant(part) for part, reading in pairs)
        phrases = loosely if is_list else joined
        found = list(self._each(phrases, cell))
        for phrase, reading in zip(phrases, found, strict=True):
            if reading or fold(phrase) in glossary.names.faulty:
                continue
            meant = glossary.meant(phrase) if is_alone or len(phrase.split()) > 1 else None
            if meant or any(found) or not prose_allowed:
                self._unknown(phrase, meant, _place(cell, phrase), prose_allowed)
                continue
            for words in glossary.mentions(phrase):
                self.problems.warn(
                    _place(cell, words),
                    f"this is prose, so it is printed but '{words}' does not happen",
                    "to make it happen, give it a sentence of its own (a stat's is like '-1 hp'), "
                    f"or write {{text: ..., do: [...]}}; {_AS_PROSE}",
                )

    def _unknown(self, phrase: str, meant: str | None, at: object, prose_allowed: bool) -> None:
        if meant and fold(meant) == fold(phrase):
            self.problems.error(at, f"'{phrase}' needs a number in place of N", "write 1, 2 or d6")
            return
        if meant:
            hint = f"did you mean '{meant}'?"
            if prose_allowed:
                hint += f" If not, {_AS_PROSE}"
            if takes_number(meant):
                hint += ". N may be a number, dice, the name of a step, or a formula in brackets"
        elif prose_allowed:
            hint = (
                "give prose a sentence of its own; or add it under 'effects', if only as text; "
                f"or, {_AS_PROSE}"
            )
        else:
            advice = "write a change such as -1 hearts, or a step such as {set: hearts, to: 6}"
            hint = did_you_mean(phrase, self.glossary.spellings, advice)
        self.problems.error(at, f"there is no effect or move called '{phrase}'", hint)


def _place(cell: str, words: str) -> object:
    place = place_of(cell)
    return place and place.find(words)
