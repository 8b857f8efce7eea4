"""An earlier name must not be one that is still in use, or that two things claim."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from rulepress.language.model import Game
from rulepress.problems import Problems
from rulepress.words import fold


class Renamed(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def was(self) -> tuple[str, ...]: ...


def kinds_of_name(game: Game) -> Iterator[tuple[str, Sequence[Renamed]]]:
    """Each set of names that a saved character may use."""
    yield "game", [game]
    yield "field", [*game.stats.values(), *game.inventories.values()]
    yield "item", list(game.items.values())
    yield "condition", list(game.conditions.values())
    yield from ((f"option of {name}", stat.options) for name, stat in game.stats.items())


def check_renames(game: Game, problems: Problems) -> None:
    for _, things in kinds_of_name(game):
        taken = {fold(thing.name): thing.name for thing in things}
        for thing in things:
            for old in thing.was:
                if (other := taken.setdefault(fold(old), old)) not in (
                    thing.name,
                ) and other is not old:
                    hint = "a saved character could mean either; remove one of the two"
                    problems.error(old, f"'{old}' is the name of something else too", hint, other)
