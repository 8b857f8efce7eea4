"""The booklet's jobs for the press, and what comes back from them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, Protocol

from rulepress.language.model.look import LOOKS
from rulepress.problems import stop
from rulepress.publish.layout.book.covers import cover_values
from rulepress.publish.layout.book.galleys import Galley, in_batches
from rulepress.publish.layout.book.measuring import TABLE_TYPE
from rulepress.publish.layout.book.page import MOST_COLUMNS, Page, page_of
from rulepress.publish.layout.book.ribbon import Proof
from rulepress.publish.layout.book.strips import Stock, Strip
from rulepress.publish.layout.chapters import Section
from rulepress.publish.layout.pieces import Job, Piece
from rulepress.publish.layout.templates import Templates, is_all_ours

INSET = 12  # no text may come nearer than this to a page's edge
LEAST_ROOM = 100  # points, across and down, that a game's own page must leave for text
ON_A_LARGE_PAGE = 1.04  # the type is so much larger
CHAPTERS_IN_A_JOB = 8  # of their frames
SMALLER_COVER = (1, 0.92, 0.84, 0.76, 0.68)
SAMPLE = "Roll 2d6 and read the wandering monsters"


class Printer(Protocol):
    def start(self, jobs: Sequence[Job]) -> object:
        """Gets on with jobs that will be asked for later."""

    def strips(self, jobs: Sequence[Job]) -> Iterator[tuple[list[Strip], Stock]]: ...


class Batch(NamedTuple):
    """Galleys that are laid out together."""

    galleys: list[Galley]
    job: Job


class Jobs:
    def __init__(self, templates: Templates, printer: Printer) -> None:
        self.templates, self.game, self._printer = templates, templates.game, printer
        self.stocks: list[Stock] = []  # of all that has been laid out
        # A game's own styles and templates can count things, or set a galley by its neighbours.
        self._may_share = is_all_ours(self.game, templates.folder)
        self.page = page_of(self.game)
        size = LOOKS[self.game.theme.look].type_size * templates.metrics.optical_size
        self.type_size = round(size * (ON_A_LARGE_PAGE if self.page.is_large else 1) * 4) / 4
        self.type_size = float(self.game.theme.type_size or self.type_size)
        self.measured_size = self.type_size  # what it comes to, in the game's own stylesheet
        self._style()
        if self.game.theme.css:
            self._measure_own_stylesheet()

    def _style(self) -> None:
        page = self.page
        self._galley_page = self.templates.render_ours("galleys.html", page=page)
        self.css = self.templates.render(
            "booklet.css",
            page=page,
            width=page.width,
            height=page.height,
            type_size=self.type_size,
            columns=[page.column(count) for count in range(1, MOST_COLUMNS + 1)],
        )

    def start(self, jobs: Iterable[Job]) -> None:
        self._printer.start(list(jobs))

    def lay_out(self, jobs: Sequence[Job]) -> list[list[Strip]]:
        return list(self._one_by_one(jobs))

    def _one_by_one(self, jobs: Sequence[Job]) -> Iterator[list[Strip]]:
        for strips, stock in self._printer.strips(jobs):
            self.stocks.append(stock)
            yield strips

    def of(self, name: str, html: str, size: float = 1) -> Job:
        piece = Piece(str(name), html, self.type_size * size, self.type_size * size)
        return Job(self.css, (piece,), INSET, deepest=self.page.depth)

    def _batch(self, galleys: Sequence[Galley]) -> Job:
        html = "".join(
            f'<div class="galley across-{galley.columns}" data-galley="{at}">{galley.html}</div>'
            for at, galley in enumerate(galleys)
        )
        job = self.of(galleys[0].name, html, galleys[0].size)
        return job._replace(
            opening=self._galley_page, may_share=self._may_share and not galleys[0].alone
        )

    def batches(self, galleys: Sequence[Galley]) -> list[Batch]:
        batches = ([galley] for galley in galleys) if self._may_share else in_batches(galleys)
        return [Batch(batch, self._batch(batch)) for batch in batches]

    def proofs(self, batches: Sequence[Batch]) -> Iterator[Proof]:
        """Each as soon as it is ready."""
        laid = self._one_by_one([batch.job for batch in batches])
        return (
            Proof(batch.galleys[number], tuple(its_strips))
            for batch, strips in zip(batches, laid, strict=True)
            for number, its_strips in groupby(strips, attrgetter("galley"))
            if number >= 0
        )

    def of_cover(self, template: str, size: float = 1) -> Job:
        values = cover_values(self.templates, self.page, self.type_size)
        return self.of(self.game.name, self.templates.render(template, **values), size)

    def cover(self, template: str) -> list[Strip]:
        """On one page, if smaller type will do it."""
        for size in SMALLER_COVER:
            if len(pages := self.lay_out([self.of_cover(template, size)])[0]) == 1:
                break
        return pages

    def of_frames(self, chapters: Sequence[Section]) -> list[Job]:
        """A right-hand and a left-hand page for the contents, a bare one, and two a chapter."""
        starts = range(0, len(chapters), CHAPTERS_IN_A_JOB)
        groups = [[None], *(chapters[at : at + CHAPTERS_IN_A_JOB] for at in starts)]
        pages = (self.templates.render_ours("frames.html", sections=group) for group in groups)
        return [self.of(self.game.name, html) for html in pages]

    def _measure_own_stylesheet(self) -> None:
        """Takes on its page and its margins, and learns how large it makes the type of tables."""
        sample = Galley(self.game.name, self.templates.render_ours("sample.html", words=SAMPLE))
        frames, strips = self.lay_out([*self.of_frames([]), self._batch([sample])])
        right, left, *_ = frames
        (width, height), (margin, top, measure, depth) = right.size, right.area
        if (measure := min(measure, left.area[2])) < LEAST_ROOM or depth < LEAST_ROOM:
            hint = "make the margins of its @page smaller"
            raise stop("this stylesheet leaves no room on the page", hint, self.game.theme.css)
        lefts, bottom = (margin, left.area[0]), height - top - depth
        self.page = Page(width, height, top, bottom, lefts, measure, self.page.bleed)
        self._style()
        links = [link for strip in strips for slug in strip.slugs for link in slug.links]
        printed = sum(link.right - link.left for link in links)
        self.measured_size = printed / self.templates.metrics.width(SAMPLE) / TABLE_TYPE
        self.measured_size = self.measured_size or self.type_size
