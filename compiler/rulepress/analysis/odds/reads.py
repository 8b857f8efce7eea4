"""What a move can read of a character. Nothing else about them can change how it goes."""

from collections.abc import Iterator, Mapping
from weakref import WeakKeyDictionary

from rulepress.engine.rules import Rules
from rulepress.graphs import reachable
from rulepress.language.model import Game
from rulepress.language.model import steps as do
from rulepress.language.model.values import traits_in

Node = tuple[str, str]  # a kind of thing, and its name
_ROOM = ("room", "")


def needs_of(part: object) -> Iterator[Node]:
    """What any part of a game reads or leads to, at first hand."""
    yield from (("trait", name) for name in traits_in(part))
    for step in do.steps_in(part):
        match step:
            case do.Change():
                yield "bounds", step.stat
            case do.RunEffect():
                yield "routine", step.routine
            case do.RunMove():
                yield "move", step.move
            case do.RollOn():
                yield from (("table", step.table), _ROOM)
            case do.Gain() | do.Put():
                yield _ROOM


def _needs(game: Game) -> dict[Node, list[Node]]:
    limiting = [
        ("trait", name) for name, each in game.conditions.items() if each.allows is not None
    ]
    needs = {_ROOM: list(needs_of(tuple(game.inventories.values())))}
    for name, stat in game.stats.items():
        needs["trait", name] = list(needs_of(stat.formula))
        needs["bounds", name] = list(needs_of((stat.low, stat.high)))
        needs |= {("trait", key): [("trait", name)] for key, _ in stat.lookups}
    for name, condition in game.conditions.items():
        needs["trait", name] = list(needs_of(condition.when))
    for name, move in game.moves.items():
        options = (("trait", stat) for stat, _ in move.only_for)
        needs["move", name] = [*needs_of((move, *game.situation.values())), *limiting, *options]
    for key, routine in game.routines.items():
        needs["routine", key] = list(needs_of(routine))
    for key, table in game.every_table().items():
        further = (("table", name) for row in table.rows for name in row.rolls_on)
        needs["table", key] = [*needs_of(tuple(row.do for row in table.rows if row.do)), *further]
    return needs


class Reads:
    def __init__(self, game: Game) -> None:
        self._needs = _needs(game)

    def reached(self, *starts: Node) -> set[Node]:
        return set(reachable(starts, self._needs))

    def of(self, *starts: Node) -> set[str]:
        """The names of the stats, inventories and conditions."""
        return {name for kind, name in self.reached(*starts) if kind == "trait"}


_KNOWN = WeakKeyDictionary[Rules, Reads]()


def reads_of(rules: Rules) -> Reads:
    if rules not in _KNOWN:
        _KNOWN[rules] = Reads(rules.game)
    return _KNOWN[rules]


def played_by(rules: Rules) -> dict[str, str]:
    """For each scene, all that its odds can depend on."""
    game, reads, found = rules.game, reads_of(rules), {}
    things: dict[str, Mapping[str, object]] = {"move": game.moves, "routine": game.routines}
    things["table"] = game.every_table()
    makers = [("table", stat.table) for stat in game.stats.values() if stat.table]
    everyone = game.stats, game.situation, game.inventories, game.items, game.conditions
    common, entries = repr(everyone), list(game.playable_entries())
    for name, scene in game.scenes.items():
        reached = sorted(reads.reached(*needs_of((scene.members, scene.judge)), *makers))
        played = [things[kind].get(key) for kind, key in reached if kind in things]
        cast = {member.entry for member in scene.members}
        fields = [entry.fields for entry in entries if entry.name in cast]
        found[name] = repr((scene._replace(text="", aims={}, sweeps=()), played, fields)) + common
    return found
