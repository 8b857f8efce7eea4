"""Writing that runs from right to left, which our pages would set in the wrong order."""

import re
from itertools import filterfalse

from rulepress.language.model import Game
from rulepress.language.walking import every_text, find_text
from rulepress.problems import Problem, place_of

_LANGUAGES = re.compile(
    r"(?i)(?!.*-(latn|cyrl|deva)\b)"
    r"((ar|arc|ckb|dv|fa|he|iw|ks|nqo|prs|ps|sd|syr|ug|ur|yi)\b|.*-(arab|hebr)\b)"
)
_LETTER = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_HINT = (
    "its pages would come out in the wrong order. The rules still work: "
    "use roll, odds, export, or 'build --only module'"
)


def direction_problems(game: Game, severity: str = "error") -> list[Problem]:
    """By its language, or else by its letters. A few words in such a script are let be."""
    if _LANGUAGES.match(game.language):
        what, place = f"'{game.language}'", place_of(game.language)
    elif not _LETTER.search("".join(filterfalse(str.isascii, every_text(game)))):
        return []
    else:
        text = "".join(each for each in every_text(game) if place_of(each))
        letters = _LETTER.findall(text)
        if not letters or 3 * len(letters) < sum(map(str.isalpha, text)):
            return []
        what, place = "much of this game", find_text(game, letters[0])
    message = f"{what} is written from right to left, which rulepress cannot lay out"
    return [Problem(place, message, _HINT, severity)]
