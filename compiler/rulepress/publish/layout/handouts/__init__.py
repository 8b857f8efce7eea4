"""Full-page handouts: the rules reference, the tables, and the character and feedback sheets."""

from collections.abc import Sequence

from rulepress.publish.layout.blocks import Place
from rulepress.publish.layout.handouts.feedback import feedback
from rulepress.publish.layout.handouts.paper import Paper
from rulepress.publish.layout.handouts.reference import reference
from rulepress.publish.layout.handouts.tables import table_pages
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.pieces import Job
from rulepress.publish.layout.sheets.contents import Sheets
from rulepress.publish.layout.sheets.pages import sheet_pages
from rulepress.words import fold


def handout_jobs(blocks: Blocks, paper: Paper, only: Sequence[str] = ()) -> list[Job]:
    """Each page is a job, so that an edit lays out only the pages that it changes."""
    sheets = Sheets(blocks)
    if only:
        names = set(map(fold, only))
        tables = [table for table in blocks.at(Place.TABLES_HANDOUT) if fold(table.name) in names]
        pieces = table_pages(tables, paper) + sheet_pages(list(sheets.picked(names)), paper)
    else:
        pieces, tables = reference(blocks, paper)
        pieces += table_pages(tables, paper)
        pieces += sheet_pages(list(sheets.usual()), paper)
        pieces += feedback(paper)
    jobs = [paper.job(piece) for piece in pieces]
    paper.notebook.save()
    return jobs
