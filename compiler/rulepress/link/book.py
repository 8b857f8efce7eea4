"""What is only printed: lists, examples, chapters, the theme and the print settings."""

import re
from typing import Any

from rulepress.link.names import Names, is_yes
from rulepress.model import Chapter, Example, Listing, Printing, Theme
from rulepress.problems import Mistake
from rulepress.read.nodes import Mapping, one_or_many
from rulepress.words import counted, listed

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


def link_list(name: str, node: Mapping, names: Names) -> Listing:
    columns = tuple(one_or_many(node["columns"]))
    if ("rows" in node) == ("by" in node):
        names.problems.error(name, f"'{name}' needs either 'rows' or 'by'", "give it just one")
    rows = []
    for first, rest in node.get("rows", {}).items():
        rows.append((first, *one_or_many(rest)))
        if len(rows[-1]) != len(columns):
            names.problems.error(
                first,
                f"this row has {counted(len(rows[-1]), 'cell')}, but the columns are "
                f"{listed(columns)}",
                'a cell with a comma in it needs quotes, and an empty cell is ""',
            )
    return Listing(name, node.get("text", ""), columns, tuple(rows), node.get("by", ""))


def link_example(node: Mapping, names: Names) -> Example | None:
    if ("move" in node) == ("table" in node):
        names.problems.error(node, "this example needs either 'move' or 'table'", "give it one")
        return None
    kind = "move" if "move" in node else "table"
    if not (name := names.find(node[kind], kind, f"{kind}s")):
        return None
    return Example(
        name,
        node.get("text", ""),
        {**node.get("character", {}), **node.get("set", {})},
        tuple(int(face) for face in one_or_many(node.get("dice"))),
        tuple(one_or_many(node.get("choose"))),
        node["expect"],
    )


def link_chapter(node: Mapping) -> Chapter:
    return Chapter(node["title"], node.get("text", ""), tuple(one_or_many(node.get("show"))))


def link_theme(node: dict[str, Any]) -> Theme:
    fonts = {"body_font": "body", "heading_font": "headings", "extra_fonts": "extra"}
    settings: dict[str, Any] = {
        fonts.get(key, key): tuple(one_or_many(value)) if key in fonts else value
        for key, value in node.items()
        if value
    }
    return Theme(**settings)


def link_printing(node: dict[str, Any], names: Names) -> Printing:
    settings: dict[str, Any] = {}
    for key, value in node.items():
        try:
            if key == "bleed":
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
