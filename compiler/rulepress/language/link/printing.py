"""The print settings."""

import re
from typing import Any

from rulepress.language.link.names import Names, is_yes
from rulepress.language.model import Printing
from rulepress.language.read.nodes import one_or_many
from rulepress.problems import Mistake

POINTS = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72, "pt": 1}
MOST_BLEED = 18.01


def points(length: str) -> float:
    if length.strip() == "0":
        return 0
    if not (match := re.fullmatch(r"([+-]?[0-9]*\.?[0-9]+) ?(mm|cm|in|pt)", length.strip())):
        raise Mistake(f"'{length}' is not a length", "write a number and its unit, such as 3mm")
    size = float(match[1]) * POINTS[match[2]]
    if abs(size) > MOST_BLEED:
        raise Mistake(f"{length} is too far", "a bleed or an offset is at most 0.25in (6.35mm)")
    return size


def link_printing(node: dict[str, Any], names: Names) -> Printing:
    settings: dict[str, Any] = {}
    for key, value in node.items():
        try:
            if key in ("bleed", "booklet_bleed"):
                settings[key] = abs(points(value))
            elif key == "back_offset":
                settings[key] = tuple(map(points, value))
            elif key == "deck":
                tables = (names.find(name, "table", "tables") for name in one_or_many(value))
                settings[key] = tuple(filter(None, tables))
            else:
                is_flag = Printing._field_defaults[key] is False
                settings[key] = is_yes(value) if is_flag else value.lower()
        except Mistake as mistake:
            names.problems.mistake(value, mistake)
    return Printing(**settings)
