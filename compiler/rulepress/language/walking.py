"""Going through every piece of text in a game."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain

from rulepress.language.model import Game, Table
from rulepress.language.model.steps import Routine
from rulepress.language.model.values import Value
from rulepress.language.notation.ranges import Range
from rulepress.problems import Place, place_of

_WITHOUT_TEXT = Value, Routine, Range


def every_text(thing: object) -> Iterator[str]:
    """All the text in a game, or in a part of one."""
    waiting = [thing]
    while waiting:
        if isinstance(part := waiting.pop(), str):
            yield part
        elif type(part) is Table and (cells := _plain_cells(part)):
            waiting += filter(None, part._replace(rows=())[:1:-1])
            yield from (part.key, part.name, *cells)
        elif isinstance(part, tuple | list):
            if not isinstance(part, _WITHOUT_TEXT):
                waiting += filter(None, part[::-1])
        elif isinstance(part, Mapping):
            waiting += list(part.items())[::-1]


def _plain_cells(table: Table) -> list[str]:
    """Its cells, if its rows have nothing else, as in most tables."""
    _, cells, *others = zip(*table.rows, strict=True)
    return [] if any(map(any, others)) else list(chain.from_iterable(cells))


def _first(game: Game, is_meant: Callable[[str], bool]) -> Place | None:
    return next(filter(None, map(place_of, filter(is_meant, every_text(game)))), None)


def find_name(game: Game, name: str) -> Place | None:
    """Where this was first typed by itself."""
    return _first(game, name.__eq__)


def find_text(game: Game, fragment: str) -> Place | None:
    """Where this was first typed."""
    place = _first(game, lambda text: fragment in text)
    return place and place.find(fragment)
