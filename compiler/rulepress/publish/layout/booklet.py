"""The booklet: its covers, its contents and its chapters, set as galleys and made up into pages.

Nothing that is laid out knows its page number. It leaves a slot for each, and the press stamps
them in. So an edit lays out only the galleys that it changes, however far the pages move.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.problems import Problems
from rulepress.publish.cache import Cache, font_digest
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.book.ends import contents, ruled_for_notes
from rulepress.publish.layout.book.galleys import Art, Galley
from rulepress.publish.layout.book.jobs import Batch, Jobs
from rulepress.publish.layout.book.makeup import Leaf, MakeUp
from rulepress.publish.layout.book.page import usual_columns
from rulepress.publish.layout.book.ribbon import Ribbon
from rulepress.publish.layout.book.setting import Typesetter
from rulepress.publish.layout.book.strips import Stock, Strip
from rulepress.publish.layout.chapters import Prose, Section, as_html, sections
from rulepress.publish.layout.grids import in_parts
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.pieces import Job
from rulepress.publish.remembered import Remembered

ROWS_IN_A_PART = 120  # for a game's own chapter template
NARROWEST_COLUMN = 11  # ems
SMALLER_TO_FIT = (1, 0.95, 0.9, 0.85, 0.8)
COVERS = ("cover.html", "back-cover.html")


class Started(NamedTuple):
    chapters: int
    batches: list[Batch]
    ends: list[Batch]
    frames: list[Job]
    art: dict[Art, Job]


class MadeUp(NamedTuple):
    cover: list[Strip]
    leaves: list[Leaf]
    back: list[Strip]
    frames: dict[int, list[Strip]]  # each chapter's right-hand and left-hand page, with no text
    bare_frame: Strip
    art: dict[Art, Strip]
    stocks: list[Stock]


class Booklet:
    def __init__(self, blocks: Blocks, jobs: Jobs, problems: Problems, cache: Cache) -> None:
        self.cache = cache
        self.blocks, self.game, self.templates = blocks, blocks.game, jobs.templates
        self.jobs, self.page, self.problems = jobs, jobs.page, problems
        game, fonts = self.game, list(map(font_digest, self.templates.metrics.fonts.values()))
        look = jobs.css, self.page, jobs.measured_size, fonts, self.templates.overrides
        whose = self.templates.folder.resolve(), game.say, game.theme, game.printing
        self.remember = Remembered("booklet", (*look, *whose))

    def start(self) -> Started:
        """Each job is started as soon as it is known, so that the press never waits."""
        jobs, chapters = self.jobs, self._chapters()
        jobs.start(map(jobs.of_cover, COVERS))
        batches: list[Batch] = []
        for section in chapters:
            batches += (found := self._held(section))
            jobs.start(batch.job for batch in found)
        ends, frames = jobs.batches(self._ends(chapters)), jobs.of_frames(chapters)
        galleys = (galley for batch in batches for galley in batch.galleys)
        art = {art: jobs.of(art.name, art.html) for galley in galleys for art in galley.art}
        jobs.start([*(batch.job for batch in ends), *frames, *art.values()])
        return Started(len(chapters), batches, ends, frames, art)

    def made_up(self, started: Started) -> MadeUp:
        jobs, page = self.jobs, self.page
        chapters, batches, ends, frames, art = started
        cover, back = map(jobs.cover, COVERS)
        ribbon = Ribbon(jobs.proofs(batches), page.depth)
        (listed,) = jobs.proofs(ends[:1])
        leaves = contents(listed, page, len(cover) + 1, self.remember)
        leaves += MakeUp(ribbon, page, len(cover) + len(leaves) + 1, self.remember).pages()
        (notes,) = jobs.proofs(ends[1:])
        leaves = ruled_for_notes(leaves, notes.strips[0], page)
        (right, left, bare, *_), *others = jobs.lay_out(frames)
        sides = [right, left, *(strip for job in others for strip in job)]
        pairs = {number: sides[2 * number : 2 * number + 2] for number in range(chapters + 1)}
        pictures = {each: jobs.lay_out([job])[0][0] for each, job in art.items()}
        return MadeUp(cover, leaves, back, pairs, bare, pictures, jobs.stocks)

    def _chapters(self) -> list[Section]:
        chapters = sections(self.blocks, self.templates.writer)
        if self.game.printing.odds_appendix:
            title = self.game.say("Designer’s odds")
            chapters.append(Section(self.game.name, title, "odds", (), len(chapters) + 1))
        return chapters

    def _ends(self, chapters: list[Section]) -> list[Galley]:
        values = {"sections": chapters, "page": self.page, "type_size": self.jobs.type_size}
        return [
            Galley(self.game.name, self.templates.render("contents.html", **values), alone=True),
            Galley(self.game.name, self.templates.render_ours("notes.html", page=self.page)),
        ]

    def _held(self, section: Section) -> list[Batch]:
        """A chapter's galleys, in smaller type if that is what holds it to a page or a spread."""
        shares = self.game.theme.chapter_starts == "anywhere"
        if not section.fit:
            return self._batches(section, "chapter" if shares else "page")
        for size in SMALLER_TO_FIT:
            batches = self._batches(section, "page", size)
            ribbon = Ribbon(self.jobs.proofs(batches), self.page.depth)
            leaves = MakeUp(ribbon, self.page, 2, self.remember).pages()
            count = sum(bool(leaf.placed) for leaf in leaves)  # a page of art may come after
            if section.fit == "spread" and count <= 2 <= len(leaves):
                return self._batches(section, "left", size)
            if count == 1:
                return batches
        self.problems.warn(
            section.name,
            f"'{section.title}' is too long for one {section.fit}, so it runs on",
            "shorten it, or take away its 'fit'",
        )
        return self._batches(section, "page")

    def _batches(self, section: Section, opens: str, size: float = 1) -> list[Batch]:
        def batched(galleys: list[Galley]) -> list[Batch]:
            galleys[0] = galleys[0]._replace(opens=opens, loose=True)
            return self.jobs.batches([each._replace(chapter=section.number) for each in galleys])

        if parts := self._as_one_flow(section):
            return batched([Galley(section.name, html, alone=True, size=size) for html in parts])
        game, targets = self.game, self.templates.writer.targets
        key = section, opens, size, targets.everywhere, game.name, game.version, game.credits
        return self.remember(key, lambda: batched(self._typeset(section, size)))

    def _as_one_flow(self, section: Section) -> list[str]:
        """Its HTML, if one template draws the whole of it."""
        if section.anchor == "odds":
            from rulepress.publish.layout.book.charts import appendix

            charts = appendix(self.blocks.rules, self.cache)
            return [self.templates.render("odds.html", section=section, **charts)]
        if {"chapter.html", "blocks.html"} & self.templates.overrides.keys():
            return list(self._by_own_template(section))
        return []

    def _typeset(self, section: Section, size: float) -> list[Galley]:
        columns = section.columns or usual_columns(self.game, self.page)
        type_size = self.jobs.measured_size
        while columns > 1 and self.page.column(columns) < NARROWEST_COLUMN * type_size:
            columns -= 1
        setter = Typesetter(self.templates, self.page, type_size, size, self.remember)
        return setter.chapter(section, columns)

    def _by_own_template(self, section: Section) -> Iterator[str]:
        """It draws the whole chapter in one column, in parts if it has very many rows."""
        parts: list[list[Prose | Block]] = [[]]
        rows = 0
        for item in as_html(section.items, self.templates.writer, self.page.measure):
            if isinstance(item, Prose):
                parts[-1].append(item)
                continue
            for each in in_parts(item, ROWS_IN_A_PART, self.game.say):
                size = sum(len(block.lines) for block in each.with_inner())
                if rows and rows + size > ROWS_IN_A_PART:
                    parts.append([])
                    rows = 0
                parts[-1].append(each)
                rows += size
        heading = section._replace(items=())
        for at, items in enumerate(parts):
            yield self.templates.render("chapter.html", section=heading, items=items, first=at == 0)
