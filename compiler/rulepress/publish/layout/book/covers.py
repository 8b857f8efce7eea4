"""What the templates of the two covers are given."""

from typing import Any

from rulepress.publish.layout.book.page import SAFE, Page
from rulepress.publish.layout.templates import Templates

LARGEST_NAME = 0.19  # of the page's width


def cover_values(templates: Templates, page: Page, type_size: float) -> dict[str, Any]:
    """`name_size` is in ems: the largest at which the name takes few lines and no word is split."""
    name, room = templates.game.name, page.width - 2 * SAFE - 16
    widest = max(templates.metrics.width(word, "heading") for word in name.split() or [name])
    whole = templates.metrics.width(name, "heading")
    for_its_length = (
        room / max(whole, 0.1) if whole < 6 else (room * page.height * 0.11 / whole) ** 0.5
    )
    size = min(page.width * LARGEST_NAME, room / max(widest, 0.1), max(for_its_length, 14))
    return {
        "size": (page.width, page.height),
        "page": page,
        "name_size": round(size / type_size, 2),
        "covering": templates.writer.pictures.covering,
    }
