"""The names that people give to boxes."""

import re

from rulepress.language.markdown.passages import BoxKind
from rulepress.language.markdown.picture_options import attributes
from rulepress.words import slug

_KINDS: dict[str, BoxKind] = {
    **dict.fromkeys(("quote", "cite"), "quote"),
    **dict.fromkeys(("sidebar", "aside", "box"), "sidebar"),
    **dict.fromkeys(("read-aloud", "readaloud", "boxed-text", "descriptive"), "read-aloud"),
    **dict.fromkeys(("statblock", "stat-block", "stats", "monster"), "statblock"),
}
_OPENING = re.compile(r"([\w-]*)\s*(?:\[(.*)\]|(.*?))\s*(?:\{([^{}]*)\})?")


def kind_of(name: str) -> BoxKind:
    return _KINDS.get(slug(name), "callout")


def name_and_title(opening: str) -> tuple[str, str]:
    """From what follows ::: in 'sidebar Salt', 'note[Salt]' or '{.sidebar title="Salt"}'."""
    opening = " ".join(opening.strip(": \t").split())
    parts = _OPENING.fullmatch(opening)
    assert parts  # every part of it is optional
    given = attributes(parts[4] or "")
    name = parts[1] or next(iter(given), "note")
    if parts[3] and name[0].isupper() and slug(name) not in _KINDS:
        return "note", f"{name} {parts[3]}"  # 'Secret door' is all title
    return name, parts[2] or parts[3] or given.get("title", "")
