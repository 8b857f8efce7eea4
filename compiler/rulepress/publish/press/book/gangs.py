"""Small jobs of galleys share one document, since starting one costs as much as ten lines of text.

Each lies at the top of the same page, over the others, and is then painted by itself. So it comes
out the same to the byte, whichever others it was laid out with.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rulepress.publish.layout.pieces import Job

WORK_IN_A_GANG = 16_000  # as letters of HTML
WORK_OF_A_PICTURE = 4000  # since a photograph must be scaled


def _work(job: Job) -> int:
    pages = (piece.html for piece in job.pieces)
    return sum(len(html) + WORK_OF_A_PICTURE * html.count("<img") for html in pages)


def in_gangs(jobs: Mapping[str, Job], workers: int) -> Iterator[dict[str, Job]]:
    """Longest first, and enough of them for every worker."""
    work = {key: _work(job) for key, job in jobs.items()}
    most = min(WORK_IN_A_GANG, sum(work.values()) / workers)
    filling: dict[object, dict[str, Job]] = {}
    for key, job in sorted(jobs.items(), key=lambda each: -work[each[0]]):
        if not job.may_share:
            yield {key: job}
            continue
        gang = filling.setdefault(likeness := (job.css, job.opening, job.pieces[0].largest), {})
        if gang and sum(work[each] for each in gang) + work[key] > most:
            yield gang
            gang = filling[likeness] = {}
        gang[key] = job
    yield from filling.values()


def stacked(jobs: Sequence[Job]) -> Job:
    html = "".join(f'<div class="in-a-gang">{job.pieces[0].html}</div>' for job in jobs)
    return jobs[0]._replace(pieces=(jobs[0].pieces[0]._replace(html=html),))


def parted(document: Any) -> list[Any]:
    """A document for each job, or none if any came near the foot of the page, where it is cut."""
    page = document.pages[0]
    sheet = page._page_box
    root, *margins = sheet.children
    (body,) = root.children
    ends = (each.position_y + each.height for job in body.children for each in job.children)
    if document.pages[1:] or max(ends) > sheet.height / 2:
        return []

    def with_only(job: Any) -> Any:
        own = root.copy_with_children([body.copy_with_children(job.children)])
        return document.copy([type(page)(sheet.copy_with_children([own, *margins]))])

    return [with_only(job) for job in body.children]
