"""A document of whole pages, from its jobs to its bytes."""

from collections.abc import Sequence

from rulepress.publish.layout.pieces import Job
from rulepress.publish.press.binding import Bound, as_bytes
from rulepress.publish.press.press import Files, Press
from rulepress.publish.press.titles import title_of


def print_pages(name: str, jobs: Sequence[Job], press: Press) -> Files:
    bound = Bound(press.lay_out(jobs), title_of(press.game, name), press.game.language)
    yield f"{name}.pdf", as_bytes(bound.pdf)
