"""The game's language, and its own labels."""

import re
from functools import cache

import yaml

from rulepress import shipped
from rulepress.language.model.phrases import Phrases
from rulepress.language.read.nodes import Mapping
from rulepress.problems import Problems, closest
from rulepress.words import listed

_GAP = re.compile(r"\{\w+\}")
_TO_LIST = "'rulepress labels GAME' lists them all"


def shipped_languages() -> list[str]:
    return sorted(path.stem for path in shipped.LANGUAGES.glob("*.yaml"))


@cache
def wording(language: str) -> dict[str, str]:
    """Every phrase of a language that we ship, under its English."""
    text = (shipped.LANGUAGES / f"{language}.yaml").read_text("utf-8")
    return dict(yaml.load(text, yaml.CSafeLoader))


def link_phrases(game: Mapping, problems: Problems) -> Phrases:
    code = game.get("language", "en")
    language = code.partition("-")[0].lower()  # pt-BR is pt
    of_language: dict[str, str] = {}
    if language != "en":
        if language in shipped_languages():
            of_language = wording(language)
        elif "labels" not in game:
            problems.warn(
                code,
                f"rulepress has no words in '{code}', so those that it adds will be English",
                "to give your own, save what 'rulepress labels GAME' prints in the game's folder "
                "and translate it; to keep the English, add 'labels: {}'. "
                f"It has {listed(shipped_languages())}",
            )
    own = {
        english: words
        for english, words in game.get("labels", {}).items()
        if _is_known(english, of_language, problems) and _fits(english, words, problems)
    }
    return Phrases(of_language, own)


def sparing_names(say: Phrases, names: list[str], problems: Problems) -> Phrases:
    """A German game may have a step called w1. Its dice are then written with d."""
    like_a_die = re.compile(rf"(?i){re.escape(say.letter)}([0-9]+|f)")
    if not (name := next(filter(like_a_die.fullmatch, names), None)):
        return say
    problems.warn(
        name,
        f"'{name}' looks like a die, so this game's dice are written 2d6, not 2{say.letter}6",
        "give it another name, or add 'labels: {d: d}' to keep it so",
    )
    return Phrases(say.labels, {**say.own, "d": "d"})


def _is_known(key: str, of_language: dict[str, str], problems: Problems) -> bool:
    if key in wording("en"):
        return True
    # A designer may well type the words that they saw on the page.
    spellings = {words: english for english, words in of_language.items()} | wording("en")
    meant = closest(key, spellings, 0.7)
    hint = f"did you mean '{spellings[meant]}'? {_TO_LIST}" if meant else _TO_LIST
    problems.error(key, f"there is no label called '{key}'", hint)
    return False


def _fits(english: str, words: str, problems: Problems) -> bool:
    wanted, given = _GAP.findall(english), _GAP.findall(words)
    if unknown := next((gap for gap in given if gap not in wanted), None):
        meant = closest(unknown, wanted)
        message = f"'{english}' has no gap called {unknown}"
        hint = f"did you mean '{meant}'?" if meant else _keep(wanted)
    elif missing := [gap for gap in wanted if gap not in given]:
        message, hint = f"this label leaves out {listed(missing)}", _keep(wanted)
    elif not words.strip():
        message, hint = f"the label for '{english}' is empty", "give it words, or delete the line"
    elif english == "d" and not (len(words) == 1 and words.isalpha()):
        message, hint = f"'{words}' cannot be the letter for dice", "give one letter, such as W"
    else:
        return True
    problems.error(words, message, hint)
    return False


def _keep(gaps: list[str]) -> str:
    return f"keep {listed(gaps)} in English, anywhere in your words" if gaps else "take it out"
