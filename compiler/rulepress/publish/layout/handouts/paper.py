"""The page that all handouts share."""

from collections.abc import Callable, Sequence
from typing import Any

from rulepress.publish.layout.handouts.columns import Page, Run, aired, pages_of
from rulepress.publish.layout.measured.type import Type
from rulepress.publish.layout.pieces import PAPERS, SMALLEST_TYPE, Job, Piece
from rulepress.publish.layout.templates import Templates

# In points.
MARGIN = 26
MASTHEAD = 36
GUTTER = 14
SLACK = 3  # for rounding
# For a font of ordinary size for its points: the smallest type, the usual, and the largest.
ORDINARY, LARGE_PRINT = (7.5, 8.5, 11.0), (11.0, 12.0, 14.0)
NARROWEST_COLUMN = 17.5  # ems
MOST_PAGES_FITTED = 4  # a longer handout is set in the usual size


class Paper:
    def __init__(self, templates: Templates) -> None:
        self.templates, self.game = templates, templates.game
        self.size = PAPERS[self.game.printing.paper]
        self.width, self.height = (side - 2 * MARGIN for side in self.size)
        self.room = self.height - MASTHEAD - SLACK
        metrics = templates.metrics
        sizes = LARGE_PRINT if self.game.theme.look == "plain" else ORDINARY
        smallest, usual, largest = (round(2 * each * metrics.optical_size) for each in sizes)
        self.type = Type(metrics, usual / 2)
        self.types = [self.type.at(half / 2) for half in range(largest, max(16, smallest) - 1, -1)]
        self._css = templates.render("handouts.css", paper=self, margin=MARGIN, gutter=GUTTER)

    def column(self, count: int) -> float:
        return (self.width - GUTTER * (count - 1)) / count

    def column_counts(self, type: Type) -> list[int]:
        """How many columns there may be."""
        return [n for n in (2, 3) if self.column(n) >= NARROWEST_COLUMN * type.size] or [1]

    def fitted(
        self, runs: Callable[[Type], Sequence[Sequence[Run]]], is_crammed: bool = False
    ) -> tuple[Type, list[Page]]:
        """The largest type, and the first arrangement in it, that take the fewest pages."""
        types = [*self.types, self.type.at(self.types[-1].size - 0.5)] if is_crammed else self.types

        def paged(type: Type) -> list[Page]:
            return min((pages_of(way, self.room) for way in runs(type)), key=len)

        type, pages = self.type, paged(self.type)
        if len(pages) <= MOST_PAGES_FITTED:
            fewest = min(len(pages), len(paged(types[-1])))
            tried = ((each, paged(each)) for each in types)
            type, pages = next(each for each in tried if len(each[1]) <= fewest)
        return type, [aired(page, self.room) for page in pages]

    def piece(self, template: str, name: str, type: Type, **values: Any) -> Piece:
        words = self.templates.writer.words
        html = self.templates.render(template, words=words, masthead=self._masthead, **values)
        return Piece(name, html, type.size, SMALLEST_TYPE)

    def _masthead(self, title: str) -> tuple[str, float, str]:
        """The title with its size, and the game's name, fitted to one line."""
        small, game = self.type.at(10), self.game
        version = small.shortened(game.version, self.width * 0.12, "bold")
        name = f"{small.shortened(game.name, self.width * 0.28, 'bold')} {version}".strip()
        room = self.width - small.width(name, "bold") - 36
        size = max(11, min(20, room / max(1, self.type.at(1).width(title, "heading"))))
        return self.type.at(size).shortened(title, room + 0.1, "heading"), round(size, 2), name

    def job(self, *pieces: Piece) -> Job:
        return Job(self._css, pieces, 18)
