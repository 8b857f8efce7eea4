"""The booklet: its covers, its contents and its chapters, set as galleys and made up into pages.

Nothing that is laid out knows its page number. It leaves a slot for each, and the press stamps
them in. So an edit lays out only the galleys that it changes, however far the pages move.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rulepress.language.model.look import LOOKS
from rulepress.problems import Problems
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.chapters import Prose, Section, as_html, sections
from rulepress.publish.layout.columns import Placed
from rulepress.publish.layout.covers import cover_values
from rulepress.publish.layout.galleys import Art, Galley, in_batches
from rulepress.publish.layout.grids import in_parts
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.makeup import Leaf, MakeUp
from rulepress.publish.layout.page import MOST_COLUMNS, page_of, usual_columns
from rulepress.publish.layout.pieces import Job, Piece
from rulepress.publish.layout.ribbon import Part, Proof
from rulepress.publish.layout.setting import TABLE_TYPE, Typesetter
from rulepress.publish.layout.strips import Strip
from rulepress.publish.layout.templates import Templates

LayOut = Callable[[Sequence[Job]], list[list[Strip]]]

ROWS_IN_A_PART = 120  # for a game's own chapter template
CHAPTERS_IN_A_JOB = 8  # of their frames
INSET = 12  # no text may come nearer than this to a page's edge
NARROWEST_COLUMN = 11  # ems
SMALLER_TO_FIT = (1, 0.95, 0.9, 0.85, 0.8)
SMALLER_COVER = (1, 0.92, 0.84, 0.76, 0.68)
FEWEST_NOTES = 4  # lines
SAMPLE = "Roll 2d6 and read the wandering monsters"


class MadeUp(NamedTuple):
    cover: list[Strip]
    leaves: list[Leaf]
    back: list[Strip]
    frames: dict[int, list[Strip]]  # each chapter's right-hand and left-hand page, with no text
    bare_frame: Strip
    art: dict[Art, Strip]


class Booklet:
    def __init__(self, blocks: Blocks, templates: Templates) -> None:
        self.blocks, self.game, self.templates = blocks, blocks.game, templates
        self.page, self.problems = page_of(self.game), Problems()
        self.look = LOOKS[self.game.theme.look]
        large = 1.04 if self.page.column(2) > 230 else 1
        size = self.look.type_size * templates.metrics.optical_size * large
        self.type_size = round(size * 4) / 4
        self._style()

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

    def _job(self, name: str, html: str, size: float = 1) -> Job:
        piece = Piece(name, html, self.type_size * size, self.type_size * size)
        return Job(self.css, (piece,), INSET, deepest=self.page.depth)

    def _batch(self, galleys: Sequence[Galley]) -> Job:
        html = ""
        for at, galley in enumerate(galleys):
            # Galleys on one page share its drawing, which should not bring others' pictures.
            classes = f"galley across-{galley.columns}" + " apart" * ("<img" in galley.html)
            html += f'<div class="{classes}" data-galley="{at}">{galley.html}</div>'
        return self._job(galleys[0].name, self._galley_page + html, galleys[0].size)

    def cover(self, template: str = "cover.html", size: float = 1) -> Job:
        values = cover_values(self.templates, self.page, self.type_size)
        return self._job(self.game.name, self.templates.render(template, **values), size)

    def _frames(self, chapters: Sequence[Section | None], spare: bool = False) -> Job:
        html = self.templates.render_ours("frames.html", sections=chapters, spare=spare)
        return self._job(self.game.name, html)

    def made_up(self, lay_out: LayOut, start: Callable[[Sequence[Job]], object]) -> MadeUp:
        """`start` sets the press going on jobs that will be asked for later."""
        measuring_size = self._measure_own_stylesheet(lay_out) if self.game.theme.css else 0
        start([self.cover(), self.cover("back-cover.html")])
        chapters = sections(self.blocks, self.templates.writer)
        if self.game.printing.odds_appendix:
            title = self.game.say("Designer’s odds")
            chapters.append(Section(self.game.name, title, "odds", (), len(chapters) + 1))
        setter = Typesetter(self.templates, self.page, measuring_size or self.type_size)
        galleys: list[Galley] = []
        for section in chapters:
            galleys += (found := self._held(section, setter, lay_out))
            start([self._batch(batch) for batch in in_batches(found)])
        contents = self.templates.render(
            "contents.html", sections=chapters, page=self.page, type_size=self.type_size
        )
        front = Galley(self.game.name, contents, alone=True)
        ruled = Galley(self.game.name, self.templates.render_ours("notes.html", page=self.page))
        art = list(dict.fromkeys(art for galley in galleys for art in galley.art))
        starts = range(0, len(chapters), CHAPTERS_IN_A_JOB)
        jobs = [self._frames(chapters[at : at + CHAPTERS_IN_A_JOB]) for at in starts]
        jobs = [self._frames([None], spare=True), *jobs, *(self._job(a.name, a.html) for a in art)]
        start([self._batch([front]), self._batch([ruled]), *jobs])
        listed, notes, *proofs = self._proofs([front, ruled, *galleys], lay_out)
        (right, left, bare, *_), *others = lay_out(jobs)
        frames = [right, left, *(strip for job in others[: len(starts)] for strip in job)]
        cover = self._on_one_page("cover.html", lay_out)
        leaves = self._contents(listed, len(cover) + 1)
        leaves += MakeUp(proofs, self.page, len(cover) + len(leaves) + 1).pages()
        self._rule_for_notes(leaves, notes.strips[0])
        return MadeUp(
            cover,
            leaves,
            self._on_one_page("back-cover.html", lay_out),
            {number: frames[2 * number : 2 * number + 2] for number in range(len(chapters) + 1)},
            bare,
            {each: job[0] for each, job in zip(art, others[len(starts) :], strict=True)},
        )

    def _measure_own_stylesheet(self, lay_out: LayOut) -> float:
        """Takes on its page and margins. Gives the type size that makes tables as wide as its."""
        sample = self.templates.render_ours("sample.html", words=SAMPLE)
        frames, (strip, *_) = lay_out([self._frames([None]), self._batch([Galley("", sample)])])
        (width, height), (left, top, measure, depth) = frames[0].size, frames[0].area
        lefts = left, frames[1].area[0]
        measure = min(measure, frames[1].area[2])
        self.page = self.page._replace(width=width, height=height, top=top, measure=measure)
        self.page = self.page._replace(bottom=height - top - depth, lefts=lefts)
        self._style()
        printed = sum(link.right - link.left for slug in strip.slugs for link in slug.links)
        return printed / self.templates.metrics.width(SAMPLE) / TABLE_TYPE

    def _proofs(self, galleys: Sequence[Galley], lay_out: LayOut) -> list[Proof]:
        batches = list(in_batches(galleys))
        return [
            Proof(batch[number], list(strips))
            for batch, laid in zip(batches, lay_out([*map(self._batch, batches)]), strict=True)
            for number, strips in groupby(laid, lambda strip: strip.galley)
            if number >= 0
        ]

    def _on_one_page(self, template: str, lay_out: LayOut) -> list[Strip]:
        for size in SMALLER_COVER:
            if len(pages := lay_out([self.cover(template, size)])[0]) == 1:
                break
        return pages

    def _contents(self, proof: Proof, number: int) -> list[Leaf]:
        """The colophon, which is its last strip, stands at the foot of the page."""
        *above, last = proof.strips
        colophon = Part(last, 0, len(last.slugs))
        leaves = MakeUp([proof._replace(strips=above)], self.page, number).pages() if above else []
        top = self.page.depth - colophon.depth
        if not above or top < 0:
            return MakeUp([proof], self.page, number).pages()
        if leaves[-1].scale < 1 or leaves[-1].bottom + self.type_size > top:
            leaves.append(Leaf(0))
        leaves[-1].placed.append(Placed(colophon, 0, top))
        leaves[-1].bottom = self.page.depth
        return leaves

    def _rule_for_notes(self, leaves: list[Leaf], notes: Strip) -> None:
        """The rest of the last page is ruled, and so is a page that a spread leaves empty."""
        for leaf in leaves:
            if not leaf.art and leaf.scale == 1 and (not leaf.placed or leaf is leaves[-1]):
                top = leaf.bottom + 2 * self.type_size * bool(leaf.placed)
                room = self.page.depth - top + notes.slugs[0].top
                count = sum(slug.bottom <= room for slug in notes.slugs)
                if count > FEWEST_NOTES:
                    leaf.placed.append(Placed(Part(notes, 0, count), 0, top))

    def _held(self, section: Section, setter: Typesetter, lay_out: LayOut) -> list[Galley]:
        """A chapter's galleys, in smaller type if that is what holds it to a page or a spread."""
        shares = self.game.theme.chapter_starts == "anywhere"
        if not section.fit:
            return self._galleys(section, setter, "chapter" if shares else "page")
        for size in SMALLER_TO_FIT:
            galleys = self._galleys(section, setter, "page", size)
            count = len(MakeUp(self._proofs(galleys, lay_out), self.page, 2).pages())
            if count == 1:
                return galleys
            if count == 2 and section.fit == "spread":
                return [galleys[0]._replace(opens="left"), *galleys[1:]]
        self.problems.warn(
            section.name,
            f"'{section.title}' is too long for one {section.fit}, so it runs on",
            "shorten it, or take away its 'fit'",
        )
        return self._galleys(section, setter, "page")

    def _galleys(
        self, section: Section, setter: Typesetter, opens: str, size: float = 1
    ) -> list[Galley]:
        if section.anchor == "odds":
            from rulepress.publish.layout.charts import appendix

            html = self.templates.render(
                "odds.html", section=section, **appendix(self.blocks.rules)
            )
            found = [Galley(section.name, html, alone=True, size=size)]
        elif {"chapter.html", "blocks.html"} & self.templates.overrides.keys():
            parts = self._by_own_template(section)
            found = [Galley(section.name, html, alone=True, size=size) for html in parts]
        else:
            columns = section.columns or usual_columns(self.game, self.page)
            while columns > 1 and self.page.column(columns) < NARROWEST_COLUMN * setter.type_size:
                columns -= 1
            found = setter.chapter(section, columns, size)
        found[0] = found[0]._replace(opens=opens, loose=True)
        return [galley._replace(chapter=section.number) for galley in found]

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
