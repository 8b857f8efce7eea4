"""Lays out jobs. This runs in a worker process, and is the only way that anything is printed."""

import re
from collections.abc import Sequence
from typing import Any

from rulepress.publish.layout.pieces import Job, Piece
from rulepress.publish.press.book.galley_proofs import as_strips
from rulepress.publish.press.book.gangs import parted, stacked
from rulepress.publish.press.defaults import with_defaults
from rulepress.publish.press.fitting import fitted
from rulepress.publish.press.laid import Fault, Laid, Setting
from rulepress.publish.press.preflight import POINTS, misplaced, vanished
from rulepress.publish.press.resources import GAME_URL, Resources, complaints, resources_for
from rulepress.publish.press.subsets import tag_fonts

_EMOJI = re.compile("([⭐⚫⚪⬛⬜◾◽✅❎❌➕⚡🎲]|.(?=\ufe0f))\ufe0f?")


def lay_out(jobs: Sequence[Job], setting: Setting) -> Sequence[Laid | list[Fault]]:
    """The pages of each, or what is wrong with them. Several must be a gang."""
    resources = resources_for(setting)
    if resources.faults:
        return [resources.faults] * len(jobs)
    return (jobs[1:] and _together(jobs, resources)) or [_alone(job, resources) for job in jobs]


def _together(jobs: Sequence[Job], resources: Resources) -> list[Laid]:
    """Nothing if anything is wrong, since only a job by itself shows whose fault that is."""
    document, faults = _checked(stacked(jobs), resources)
    if faults:
        return []
    with complaints(faults):
        laid = [as_strips(*each, resources) for each in zip(parted(document), jobs, strict=False)]
    return [] if faults or resources.refused else laid


def _alone(job: Job, resources: Resources) -> Laid | list[Fault]:
    document, faults = _checked(job, resources)
    if faults:
        return faults
    with complaints(faults):
        laid = as_strips(document, job, resources) if job.deepest else _write(document, job)
    return [*resources.refused, *faults] or laid


def _checked(job: Job, resources: Resources) -> tuple[Any, list[Fault]]:
    """All its pieces as one document."""
    documents, faults = [], []
    for at, piece in enumerate(job.pieces):
        found: list[Fault] = []
        resources.refused.clear()
        with complaints(found):
            document, root = _rendered(piece, job, resources)
        if words := misplaced(document, job.inset) or vanished(document, root):
            hint = "shorten it, or look at the game's own stylesheet and templates"
            found.append(Fault(at, f"'{words[:60]}' would be cut off in print", hint, words))
        faults += [fault._replace(piece=at) for fault in (*resources.refused, *found)]
        documents.append(document)
    return documents[0].copy([page for each in documents for page in each.pages]), faults


def _rendered(piece: Piece, job: Job, resources: Resources) -> tuple[Any, Any]:
    start = f'<!doctype html><html lang="{resources.setting.language}">{job.opening}'
    html = with_defaults(job.css if resources.setting.is_all_ours else None)(
        string=start + _without_emoji(piece.html),
        base_url=GAME_URL,
        url_fetcher=resources.fetcher,
    )
    stylesheets, pictures = (
        [resources.parsed(job.css), *resources.own],
        dict[str, Any](),
    )

    def render(size: float) -> Any:
        html.etree_element.set("style", f"font-size: {size}pt")
        return html.render(resources.fonts, stylesheets=stylesheets, cache=pictures)

    return render(piece.largest) if job.deepest else fitted(piece, render), html.etree_element


def _without_emoji(text: str) -> str:
    """Asks for ⭐ and ❤️ as letters. Pango would take them from the machine's own emoji font."""
    return _EMOJI.sub("\\1\ufe0e", text)


def _write(document: Any, job: Job) -> Laid:
    """Links, anchors and bookmarks are taken out, to be made again when the jobs are joined."""
    laid = Laid(b"", len(document.pages), {}, [], [])
    for number, page in enumerate(document.pages):

        def area(
            box: tuple[float, ...], number: int = number, height: float = page.height
        ) -> list[float]:
            left, top, right, bottom = box
            return [
                number,
                *(round(POINTS * x, 2) for x in (left, height - bottom, right, height - top)),
            ]

        for name, box in page.anchors.items():
            laid.anchors.setdefault(name, area(box))
        laid.links.extend((to, area(box)) for kind, to, box, _ in page.links if kind == "internal")
        for level, label, (_, top), _ in page.bookmarks:
            laid.bookmarks.append((level, label, number, round(POINTS * (page.height - top), 2)))
        page.links = [link for link in page.links if link[0] == "external"]
        page.anchors, page.bookmarks = {}, []
    return laid._replace(pdf=document.write_pdf(finisher=lambda _, pdf: tag_fonts(pdf, job)))
