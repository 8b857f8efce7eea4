"""Going through every piece of text in a game."""

from collections.abc import Iterator, Mapping

from rulepress.language.model import Game, Row
from rulepress.language.model.steps import Routine
from rulepress.language.model.values import Value
from rulepress.language.notation.ranges import Range
from rulepress.problems import Place, place_of

_WITHOUT_TEXT = Value, Routine, Range
_AFTER_THE_CELLS = Row._fields.index("cells") + 1


def every_text(thing: object) -> Iterator[str]:
    """All the text in a game, or in a part of one."""
    waiting = [thing]
    while waiting:
        if isinstance(part := waiting.pop(), str):
            yield part
        elif type(part) is Row and not any(part[_AFTER_THE_CELLS:]):  # as most rows are
            yield from part.cells
        elif isinstance(part, tuple | list):
            if not isinstance(part, _WITHOUT_TEXT):
                waiting += filter(None, part[::-1])
        elif isinstance(part, Mapping):
            waiting += list(part.items())[::-1]


def find_name(game: Game, name: str) -> Place | None:
    """Where this was first typed by itself."""
    places = (place_of(text) for text in every_text(game) if text == name)
    return next(filter(None, places), None)


def find_text(game: Game, fragment: str) -> Place | None:
    """Where this was first typed."""
    places = (place_of(text) for text in every_text(game) if fragment in text)
    return next((place.find(fragment) for place in places if place), None)
