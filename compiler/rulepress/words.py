"""How names are matched, and how lists and numbers are put into sentences."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from rulepress.runtime.names import _fold

_Result = TypeVar("_Result")
fold = _fold  # the module looks up names that the compiler has folded


def remembered(work: Callable[[str], _Result]) -> Callable[[str], _Result]:
    """Cached by the bare words: text that knows its place would keep its whole file alive."""
    cached = lru_cache(maxsize=4096)(work)
    return lambda text: cached(str(text))


@remembered
def identifier(name: str) -> str:
    """A name as one word, as formulas and Python spell it."""
    letters = unicodedata.normalize("NFKC", name).replace("'", "").replace("’", "")
    word = "".join(letter if f"a{letter}".isidentifier() else "_" for letter in letters)
    word = re.sub("_+", "_", word).strip("_")
    return word if word.isidentifier() else f"n_{word}"


def formula_word(name: str) -> str:
    return identifier(name).casefold()


def as_whole(text: str) -> int | None:
    typed = text.strip().replace("−", "-")
    return int(typed) if re.fullmatch("[+-]?[0-9]{1,9}", typed) else None


def as_flag_word(text: str, say: Callable[[str], str]) -> bool | None:
    """Yes or no, in English or in the game's language."""
    words = {fold(say("yes")): True, fold(say("no")): False}
    return (words | {"yes": True, "true": True, "no": False, "false": False}).get(fold(text))


def slug(name: str) -> str:
    """A name that is safe for a file."""
    letters = unicodedata.normalize("NFC", name).casefold()
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in letters)
    return "-".join("".join(kept).split())[:60] or "table"


@remembered
def label(name: str) -> str:
    """A name as a heading: 'starting_die' is 'Starting die'."""
    spaced = name.replace("_", " ") if name.isidentifier() else name
    return spaced if re.match(r"d\d", spaced) else spaced[:1].upper() + spaced[1:]


def listed(things: Iterable[object], last: str = "and") -> str:
    words = [str(thing) for thing in things]
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def shortened(text: str, width: int = 60) -> str:
    line = " ".join(text.split())
    return line if len(line) <= width else line[: width - 1] + "…"


def unused(wanted: str, taken: set[str], joint: str = "_") -> str:
    """The wanted name, numbered if it is taken. It is then taken too."""
    name, number = wanted, 1
    while fold(name) in taken:
        number += 1
        name = f"{wanted}{joint}{number}"
    taken.add(fold(name))
    return name
