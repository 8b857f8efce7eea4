"""Going through every piece of text in a game."""

from collections.abc import Iterator, Mapping

from rulepress.language.model import Game
from rulepress.language.model.steps import Routine
from rulepress.language.model.values import Value
from rulepress.problems import Place, place_of


def every_text(thing: object) -> Iterator[str]:
    """All the text in a game, or in a part of one."""
    if isinstance(thing, str):
        yield thing
    elif isinstance(thing, Mapping | tuple | list) and not isinstance(thing, Value | Routine):
        for part in thing.items() if isinstance(thing, Mapping) else thing:
            yield from every_text(part)


def find_text(game: Game, fragment: str) -> Place | None:
    """Where this was first typed."""
    places = (place_of(text) for text in every_text(game) if fragment in text)
    return next((place.find(fragment) for place in places if place), None)
