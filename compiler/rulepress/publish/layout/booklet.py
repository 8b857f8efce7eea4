"""The booklet, as parts that each start on a new page and can be laid out apart.

No part knows its page numbers. It leaves a slot for each, and the press stamps them in.
"""

from collections.abc import Hashable, Iterator

from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.chapters import Section, sections
from rulepress.publish.layout.grids import in_parts
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.pieces import PAPERS, SMALLEST_TYPE, Job, Piece
from rulepress.publish.layout.prose import Prose
from rulepress.publish.layout.templates import Templates

ROWS_IN_A_PART = 250
MARGIN = 40
STAMPS = "0123456789p."


def _parts(section: Section, say: Phrases) -> Iterator[list[Prose | Block]]:
    part: list[Prose | Block] = []
    rows = 0
    for item in section.items:
        for each in in_parts(item, ROWS_IN_A_PART, say) if isinstance(item, Block) else [item]:
            size = sum(len(b.lines) for b in each.with_inner()) if isinstance(each, Block) else 0
            if rows and rows + size > ROWS_IN_A_PART:
                yield part
                part, rows = [], 0
            part.append(each)
            rows += size
    yield part


class Booklet:
    def __init__(self, blocks: Blocks, templates: Templates) -> None:
        self.blocks, self.game, self.templates = blocks, blocks.game, templates
        self.sections = sections(blocks)
        self.appendix = (
            Section(
                self.game.name, self.game.say("Designer’s odds"), "odds", (), len(self.sections) + 1
            )
            if self.game.printing.odds_appendix
            else None
        )
        short, long = PAPERS[self.game.printing.paper]
        self.size = long / 2, short
        # Alegreya Sans is small for its size.
        self.type_size = 10.75 if self.game.theme.body == ("Alegreya Sans",) else 9.75
        self.css = templates.render(
            "booklet.css", width=long / 2, height=short, margin=MARGIN, type_size=self.type_size
        )

    def _job(self, name: str, html: str, smallest: float = 0, spill: float = 0) -> Job:
        piece = Piece(name, html, self.type_size, smallest or self.type_size - 0.75, spill)
        return Job(self.css, (piece,), 12)

    def cover(self) -> Job:
        return self._job(
            self.game.name, self.templates.render("cover.html", size=self.size), SMALLEST_TYPE
        )

    def stamps(self) -> Job:
        """A sample of the characters in page numbers, which the press takes its glyphs from."""
        html = "".join(
            f'<div class="stamp" id="stamp-{at}">{c}</div>' for at, c in enumerate(STAMPS)
        )
        return self._job(self.game.name, html)._replace(themed=False)

    def chapters(self) -> list[Job]:
        names: list[str] = []
        parts: list[dict[str, Hashable]] = []
        for section in self.sections:
            heading = section._replace(items=())
            for at, items in enumerate(_parts(section, self.game.say)):
                names.append(section.name)
                parts.append({"section": heading, "items": tuple(items), "first": at == 0})
        pages = zip(names, self.templates.render_chapters(parts), strict=True)
        jobs = [self._job(name, html, spill=0.3) for name, html in pages]
        if self.appendix:
            from rulepress.publish.layout.charts import appendix

            html = self.templates.render(
                "odds.html", section=self.appendix, **appendix(self.blocks.rules)
            )
            jobs.append(self._job(self.game.name, html, spill=0.3))
        return jobs

    def contents(self) -> Job:
        listed = [*self.sections, self.appendix] if self.appendix else self.sections
        html = self.templates.render("contents.html", sections=listed)
        return self._job(self.game.name, html, self.type_size - 2, spill=0.5)
