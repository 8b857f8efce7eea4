"""Going through every step, formula or piece of text in a game."""

from collections.abc import Iterator, Mapping

from rulepress.language.model import Effect, Formula, Game, Move, Step
from rulepress.problems import Place, place_of


def every_step(steps: tuple[Step, ...]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from every_step(step.then + step.otherwise)


def steps_of(thing: Move | Effect) -> tuple[Step, ...]:
    bands = thing.bands if isinstance(thing, Move) else ()
    return (*(step for band in bands for step in band.do), *thing.do)


def formulas_in(steps: tuple[Step, ...]) -> Iterator[Formula]:
    """Every piece of these steps that may name a value."""
    for step in every_step(steps):
        if step.verb in ("if", "option", "mark", "repair", "lose", "put", "gain", "as"):
            yield step.target
        if step.amount:
            yield step.amount.formula
        yield from (formula for _, formula in step.settings)


def every_formula(game: Game) -> Iterator[Formula]:
    moves = game.moves.values()
    asks = (ask for move in moves for ask in move.asks)
    for stat in (*game.stats.values(), *game.situation.values(), *asks):
        yield from (stat.start, stat.low, stat.high, stat.formula)
    for inventory in game.inventories.values():
        yield from (inventory.slots, inventory.uses)
    yield from (condition.when for condition in game.conditions.values())
    for move in moves:
        yield from (formula for _, formula in move.needs)
        yield from (band.when for band in move.bands)
        for work in move.work:
            yield from (work.formula, work.die, work.number, work.pick)
        yield from formulas_in(steps_of(move))
    for effect in game.effects.values():
        yield from formulas_in(effect.do)


def every_text(thing: object) -> Iterator[str]:
    """All the text in a game, or in a part of one."""
    if isinstance(thing, str):
        yield thing
    elif isinstance(thing, Mapping | tuple | list):
        for part in thing.items() if isinstance(thing, Mapping) else thing:
            yield from every_text(part)


def find_text(game: Game, fragment: str) -> Place | None:
    """Where this was first typed."""
    places = (place_of(text) for text in every_text(game) if fragment in text)
    return next((place.find(fragment) for place in places if place), None)
