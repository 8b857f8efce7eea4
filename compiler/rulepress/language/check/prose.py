"""What chapters show and refer to."""

import re

from rulepress.language.model import Game
from rulepress.language.model.printed import showable
from rulepress.problems import Problems, did_you_mean, place_of
from rulepress.words import fold

REFERENCE = re.compile(r"\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]+))?\]\]")
EMBED = re.compile(r"^!\[\[([^\[\]\n]+)\]\] *$", re.MULTILINE)
IMAGE = re.compile(r"!\[[^\[\]]*\]\(\s*(?:<([^<>]*)>|([^\s)]+))")
_CODE = re.compile(r"```.*?```|`[^`\n]*`|\\\[", re.DOTALL)


def without_code(text: str) -> str:
    return _CODE.sub("", text) if "`" in text or "\\" in text else text


def check_prose(game: Game, problems: Problems, faulty: set[str]) -> None:
    things = {key: name for key, (_, name) in showable(game).items()}
    targets = things | {fold(chapter.title): chapter.title for chapter in game.chapters}
    targets |= {fold(name): name for name in ("Glossary", "Rulings") if _has(game, name)}
    for chapter in game.chapters:
        place, text = place_of(chapter.text), without_code(chapter.text)
        wanted: list[tuple[str, object, dict[str, str]]] = [(n, n, things) for n in chapter.show]
        for pattern, known in ((EMBED, things), (REFERENCE, targets)):
            for match in pattern.finditer(text):
                wanted.append((match[1], place and place.find(f"[[{match[1]}"), known))
        for name, at, known in wanted:
            if fold(name) not in known and not {fold(name), "chapters"} & faulty:
                hint = did_you_mean(name, known.values(), "to print brackets, write \\[[")
                problems.error(at, f"there is no move, table or list called '{name}'", hint)


def _has(game: Game, section: str) -> bool:
    return bool(game.terms if section == "Glossary" else game.rulings)
