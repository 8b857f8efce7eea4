"""A picture's width, side and caption, in each of the ways that people write them."""

import re
from typing import NamedTuple, cast, get_args

from rulepress.language.markdown.passages import Picture, Side, Width
from rulepress.language.notation.lengths import POINTS
from rulepress.problems import Mistake, did_you_mean

SIDES = [side for side in get_args(Side) if side]
_OTHER_SIDES = {"center": "", "centre": "", "full-page": "page", "full": "page"}
# Obsidian's 300x200 gives a height too, but a picture keeps its shape.
_WIDTH = re.compile(r"(\d{1,5}(?:\.\d+)?) ?(%|px|pt|mm|cm|in)?(?:x\d+)?", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))|\.?([\w%#.-]+)""")
_ALONE = re.compile(
    r"!(?<![^\n]!)(?<![^\n]\n!)\[[\w ,.’']*\]\(([\w./-]+)\)(?:\{([\w =%.-]*)\})?$", re.MULTILINE
)


class Options(NamedTuple):
    width: Width | None = None
    side: Side = ""
    words: str = ""
    caption: str = ""


def attributes(text: str) -> dict[str, str]:
    """From width="40%" .right, where a bare word has an empty value."""
    return {
        (key or word).lower(): double or single or value
        for key, double, single, value, word in _ATTRIBUTE.findall(text)
    }


def plain_pictures(text: str) -> tuple[list[Picture], str]:
    """The pictures that are plainly right and stand alone, and the text without them.

    This spares most commands the loading of the Markdown parser.
    """
    if "![" not in text or any(mark in text for mark in ("```", "~~~", "<", "%%")):
        return [], text
    found = []
    for match in _ALONE.finditer(text):
        try:
            options = with_attributes(Options(), attributes(match[2] or ""))
        except Mistake:
            return [], text
        line = text.count("\n", 0, match.start())
        found.append(Picture(match[1], "", options.width, options.side, line=line))
    return found, _ALONE.sub("", text)


def between_bars(text: str) -> Options:
    """From The mill|right|40%, in any order."""
    options, words = Options(), []
    for part in map(str.strip, text.split("|")):
        if _WIDTH.fullmatch(part):
            options = options._replace(width=_width(part))
        elif _side_word(part) in (*SIDES, ""):
            options = options._replace(side=_side(part) or options.side)
        else:
            words.append(part)
    return options._replace(words=" ".join(words))


def with_attributes(options: Options, given: dict[str, str]) -> Options:
    for key, value in given.items():
        if key == "width":
            options = options._replace(width=_width(value))
        elif key in ("side", "align", "float") or not value:
            options = options._replace(side=_side(value or key))
        elif key in ("caption", "title"):
            options = options._replace(caption=value)
        elif key != "height":
            hint = did_you_mean(key, ("width", "side", "caption"))
            raise Mistake(f"a picture has no setting called '{key}'", hint)
    return options


def _width(text: str) -> Width:
    match = _WIDTH.fullmatch(text)
    if not match or not float(match[1]):
        raise Mistake(f"'{text}' is not a width", "write one such as 40%, 5cm, 2in or 300")
    amount, unit = float(match[1]), (match[2] or "px").lower()
    return Width(min(amount, 100), "%") if unit == "%" else Width(amount * POINTS[unit], "pt")


def _side_word(text: str) -> str:
    word = "-".join(text.lower().split())
    return _OTHER_SIDES.get(word, word)


def _side(text: str) -> Side:
    if (word := _side_word(text)) not in (*SIDES, ""):
        raise Mistake(f"a picture cannot go at '{text}'", did_you_mean(text, SIDES))
    return cast(Side, word)
