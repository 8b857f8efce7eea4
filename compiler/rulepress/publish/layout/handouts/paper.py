"""The page that all handouts share."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import Any

from rulepress.publish.cache import Cache, key_for
from rulepress.publish.layout.handouts.columns import Page, Run, aired, pages_of
from rulepress.publish.layout.measured.notebook import Notebook
from rulepress.publish.layout.measured.type import HAIR, Type, half_points
from rulepress.publish.layout.pieces import PAPERS, SMALLEST_TYPE, Job, Piece
from rulepress.publish.layout.templates import Templates

# In points.
MARGIN = 26
MASTHEAD = 36
GUTTER = 14
SLACK = 3  # for rounding
UNPRINTABLE = 18
SMALLEST_SIZE = 8
# The masthead's type, and the room that its padding and gap take. handouts.css has the same.
NAME_TYPE, SMALLEST_TITLE, LARGEST_TITLE, MASTHEAD_GAPS = 10, 11, 20, 36
NAME_SHARE, VERSION_SHARE = 0.28, 0.12  # of its width, at most
# For a font of ordinary size for its points: the smallest type, the usual, and the largest.
ORDINARY, LARGE_PRINT = (7.5, 8.5, 11.0), (11.0, 12.0, 14.0)
NARROWEST_COLUMN = 17.5  # ems
MOST_PAGES_FITTED = 4  # a longer handout is set in the usual size


class Paper:
    def __init__(self, templates: Templates, cache: Cache) -> None:
        self.templates, self.game = templates, templates.game
        self.size = PAPERS[self.game.printing.paper]
        self.width, self.height = (side - 2 * MARGIN for side in self.size)
        self.room = self.height - MASTHEAD - SLACK
        metrics = templates.metrics
        sizes = LARGE_PRINT if self.game.theme.look == "plain" else ORDINARY
        smallest, usual, largest = (each * metrics.optical_size for each in sizes)
        self.type = Type(metrics, round(2 * usual) / 2)
        every = half_points(max(SMALLEST_SIZE, smallest), largest)
        self.types = [self.type.at(size) for size in reversed(every)]
        self.notebook = Notebook("handouts", templates, cache)

    def column(self, count: int) -> float:
        return (self.width - GUTTER * (count - 1)) / count

    def column_counts(self, type: Type) -> list[int]:
        """How many columns there may be."""
        return [n for n in (2, 3) if self.column(n) >= NARROWEST_COLUMN * type.size] or [1]

    def fitted(
        self, runs: Callable[[Type], Sequence[Sequence[Run]]], is_crammed: bool = False
    ) -> tuple[Type, list[Page]]:
        """The largest type, and the first arrangement in it, that take the fewest pages."""
        sizes = [type.size for type in self.types]
        if is_crammed:
            sizes.append(sizes[-1] - 0.5)

        @cache
        def paged(size: float) -> list[Page]:
            return min((pages_of(way, self.room) for way in runs(self.type.at(size))), key=len)

        size = self.type.size
        if len(paged(size)) <= MOST_PAGES_FITTED:
            fewest = min(len(paged(size)), len(paged(sizes[-1])))
            size = next(each for each in sizes if len(paged(each)) <= fewest)
        return self.type.at(size), [aired(page, self.room) for page in paged(size)]

    def remembered(
        self, sources: object, names: Iterable[str], make: Callable[[], list[Piece]]
    ) -> list[Piece]:
        """`make` must follow from `sources`. `names` has its pieces' names, as they were typed."""
        typed = {name: name for name in names}
        pieces = (Piece(*each) for each in self.notebook(key_for(sources), make))
        return [piece._replace(name=typed[piece.name]) for piece in pieces]

    def piece(self, template: str, name: str, type: Type, **values: Any) -> Piece:
        words = self.templates.writer.words
        html = self.templates.render(template, words=words, masthead=self._masthead, **values)
        return Piece(name, html, type.size, SMALLEST_TYPE)

    def _masthead(self, title: str) -> tuple[str, float, str]:
        """The title with its size, and the game's name, fitted to one line."""
        small, game = self.type.at(NAME_TYPE), self.game
        version = small.shortened(game.version, self.width * VERSION_SHARE, "bold")
        name = f"{small.shortened(game.name, self.width * NAME_SHARE, 'bold')} {version}".strip()
        room = self.width - small.width(name, "bold") - MASTHEAD_GAPS
        ems = max(1, self.templates.metrics.width(title, "heading"))
        size = max(SMALLEST_TITLE, min(LARGEST_TITLE, room / ems))
        return self.type.at(size).shortened(title, room + HAIR, "heading"), round(size, 2), name

    def job(self, piece: Piece) -> Job:
        values = {"paper": self, "margin": MARGIN, "gutter": GUTTER}
        css = self.notebook("stylesheet", partial(self.templates.render, "handouts.css", **values))
        return Job(css, (piece,), UNPRINTABLE)
