"""Sections dealt into the columns of pages."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rulepress.publish.layout.handouts.sections import Panel, Section
from rulepress.publish.layout.measured.parts import least

MOST_AIR = 0.7  # ems added to a row, so that columns end level
LOOK_AHEAD = 8

Item = Section | Panel


class Run(NamedTuple):
    """Items that go down so many columns."""

    across: int
    items: Sequence[Item]
    in_order: bool = True  # if not, a later item may fill a gap


class Band(NamedTuple):
    """Columns that stand side by side on one page."""

    across: int
    columns: list[list[Item]]

    @property
    def height(self) -> float:
        return max(map(height_of_column, self.columns))


Page = list[Band]


def height_of_column(column: Iterable[Item]) -> float:
    return sum(item.height for item in column)


def used(page: Page) -> float:
    return sum(band.height for band in page)


def pages_of(runs: Iterable[Run], room: float) -> list[Page]:
    pages: list[Page] = [[]]
    for run in runs:
        waiting = deque(run.items)
        while waiting:
            free = room - used(pages[-1])
            columns, rest = _columns(waiting, run, free, must=not pages[-1])
            if not rest:
                columns = _level(waiting, run, free) or columns
            if columns:
                pages[-1].append(Band(run.across, columns))
            if rest:
                pages.append([])
            waiting = rest
    return [page for page in pages if page]


def _columns(
    items: deque[Item], run: Run, room: float, must: bool
) -> tuple[list[list[Item]], deque[Item]]:
    """With `must`, a column takes something even if nothing fits."""
    waiting, columns = items.copy(), []
    for _ in range(run.across):
        column: list[Item] = []
        free = room
        while waiting and waiting[0].height <= free:
            free -= waiting[0].height
            column.append(waiting.popleft())
        if waiting:
            head, rest = waiting[0].cut(free, room, must and not column)
            if head:
                column.append(head)
                waiting.popleft()
                if rest:
                    waiting.appendleft(rest)
            elif not run.in_order:
                column += _fillers(waiting, free)
        if column:
            columns.append(column)
    return columns, waiting


def _fillers(waiting: deque[Item], free: float) -> list[Item]:
    """Takes those of the next few that fit."""
    taken = []
    for at in reversed(range(min(LOOK_AHEAD, len(waiting)))):
        if waiting[at].height <= free:
            free -= waiting[at].height
            taken.append(waiting[at])
            del waiting[at]
    return taken[::-1]


def _level(items: deque[Item], run: Run, room: float) -> list[list[Item]]:
    """The last columns of a run, all about as long. There are none if they do not fit."""
    if run.across > 1:
        shortest = min(room, height_of_column(items) / run.across)
        room = least(lambda tried: not _columns(items, run, tried, False)[1], shortest, room)
    columns, rest = _columns(items, run, room, False)
    return [] if rest else columns


def aired(page: Page, room: float) -> Page:
    """With the room that is left shared out among the rows."""
    stretch = max(1, room / used(page))

    def column_of(items: list[Item], height: float) -> list[Item]:
        depth = sum(item.depth for item in items)
        air = max(0, height - height_of_column(items)) / (depth or 1)
        return [item.aired(air, MOST_AIR) for item in items]

    return [
        Band(band.across, [column_of(column, band.height * stretch) for column in band.columns])
        for band in page
    ]
