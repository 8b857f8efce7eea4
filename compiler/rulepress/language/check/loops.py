"""Things that lead to each other must be able to end."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from rulepress import limits
from rulepress.graphs import chain_lengths, reachable
from rulepress.language.model import Effect, Game, Move, Row, Table
from rulepress.language.model.steps import As, Choose, If, RunEffect, RunMove, Step, steps_in
from rulepress.language.notation.dice import totals
from rulepress.problems import Problems

Leads = Mapping[str, list[str]]


def _ranks(leads: Leads, can_end: Callable[[str, Callable[[str], bool]], bool]) -> dict[str, int]:
    """For each thing that can end, the shortest chain that it needs. The others are left out."""
    ranks: dict[str, int] = {}

    def ends(name: str) -> bool:
        return name in ranks or name not in leads

    for rank in range(limits.CHAIN):
        if not (found := [name for name in leads if name not in ranks and can_end(name, ends)]):
            break
        ranks |= dict.fromkeys(found, rank)
    return ranks


def _report(leads: Leads, ranks: dict[str, int], problems: Problems) -> None:
    seen: set[str] = set()
    for name in leads:
        path: list[str] = []
        while name and name not in ranks and name not in seen:
            seen.add(name)
            path.append(name)
            name = next((n for n in leads[name] if n in leads and n not in ranks), "")
        if name in path:
            loop = " → ".join([*path[path.index(name) :], name])
            problems.error(name, f"this never ends: {loop}", "give one of them a way out")
    lengths = chain_lengths(leads)
    if (first := max(leads, key=lengths.__getitem__, default="")) and lengths[first] > limits.CHAIN:
        message = f"this leads on past the limit of {limits.CHAIN} in a chain"
        problems.error(first, message, "shorten the chain")


def table_leads(tables: dict[str, Table]) -> Leads:
    """For each table, those that its rows roll on."""

    def of(table: Table) -> list[str]:
        leading = (row for row in table.rows if row.gaps or row.then or row.inner)
        return [to for row in leading for to in row.rolls_on]

    return {key: of(table) for key, table in tables.items()}


def _rollable(table: Table) -> Iterable[Row]:
    results = totals(table.roll, int(max(0, table.rows[-1].span.low)) + 1)
    for row in table.rows:
        at = bisect_left(results, row.span.low)
        if at < len(results) and row.span.holds(results[at]):
            yield row


def _table_ranks(tables: dict[str, Table], leads: Leads) -> dict[str, int]:
    def can_end(key: str, ends: Callable[[str], bool]) -> bool:
        rows = _rollable(tables[key])
        return not leads[key] or any(all(map(ends, row.rolls_on)) for row in rows)

    return _ranks(leads, can_end)


def loop_test(tables: dict[str, Table]) -> Callable[[Table, Row], bool]:
    """Tells the rows that are passed over when a table is rolled from within itself.

    What is left leads only to tables nearer an end, so every roll ends.
    """
    leads = table_leads(tables)
    ranks = _table_ranks(tables, leads)

    @cache
    def reach(start: str) -> set[str]:
        return reachable([start], leads)

    return lambda table, row: any(
        ranks.get(name, 0) >= ranks.get(table.key, 0) and table.key in reach(name)
        for name in row.rolls_on
    )


def _called(step: Step) -> str:
    return (
        step.effect
        if isinstance(step, RunEffect)
        else step.move
        if isinstance(step, RunMove)
        else ""
    )


def _steps_end(steps: Iterable[Step], ends: Callable[[str], bool]) -> bool:
    def step_ends(step: Step) -> bool:
        match step:
            case If():
                return _steps_end(step.then, ends) or _steps_end(step.otherwise, ends)
            case Choose():
                return any(_steps_end(each.cost + each.do, ends) for each in step.options)
            case As():
                return _steps_end(step.do, ends)
        return ends(_called(step))

    return all(map(step_ends, steps))


def check_loops(game: Game, problems: Problems) -> None:
    tables = game.every_table()
    leads = table_leads(tables)
    _report(leads, _table_ranks(tables, leads), problems)

    runnable: dict[str, Move | Effect] = {**game.moves, **game.effects}
    leads = {
        name: list(filter(None, map(_called, steps_in(thing)))) for name, thing in runnable.items()
    }

    def can_end(name: str, ends: Callable[[str], bool]) -> bool:
        thing = runnable[name]
        ways = [band.do for band in thing.bands] if isinstance(thing, Move) else []
        return any(_steps_end(way + thing.do, ends) for way in ways or [()])

    _report(leads, _ranks(leads, can_end), problems)

    spills = {
        name: [each.overflow] if each.overflow else [] for name, each in game.inventories.items()
    }
    _report(spills, _ranks(spills, lambda name, ends: all(map(ends, spills[name]))), problems)
