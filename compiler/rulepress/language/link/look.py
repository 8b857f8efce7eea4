"""The theme."""

from typing import Any

from rulepress.language.model import Theme
from rulepress.language.model.look import LOOKS
from rulepress.language.read.nodes import one_or_many


def link_theme(node: dict[str, Any]) -> Theme:
    fonts = {"body_font": "body", "heading_font": "headings", "extra_fonts": "extra"}
    settings: dict[str, Any] = {
        fonts.get(key, key): tuple(one_or_many(value)) if key in fonts else value
        for key, value in node.items()
        if value
    }
    return LOOKS[node.get("look") or "soft"].theme._replace(**settings)
