"""One Markdown table, as a grid of cells."""

import re
from collections.abc import Callable

from rulepress.exchange.drafts import NAME_COLUMN, THEN_COLUMN, Notes
from rulepress.exchange.read.cells import Line, as_key
from rulepress.exchange.read.marks import from_markdown
from rulepress.exchange.read.rollers import ROLLER, without_rollers
from rulepress.language.markdown.inline import REFERENCE, plain
from rulepress.language.markdown.parsers import cells_of

BETWEEN = " • "  # Dice Roller looks up one column, so several are joined
THEN = "→"  # before the rolls that follow a row, rather than stand in its sentence
NAMED = re.compile(r"\*\*((?:(?!\*\*).)+)(?<!\\)\*\*(?P<colon>: ?(?P<text>.*))?")
_FOLLOWING = re.compile(rf"^{ROLLER.pattern}$|(?:{THEN}|(?<=\*\*))(?: *{ROLLER.pattern})+$")
_TABLE_LINE = re.compile(r"(?m)^[ >]*\|.*")
_BAR_IN_LINK = re.compile(r"(\[\[[^\[\]|\n]*)(?<!\\)\|(?=[^\[\]|\n]*\]\])")
_FACT = re.compile(
    r"(?:About|Credit|Licence): .*"
    r"|(?:Roll|Shift|Open ends): (?:\d*d[\dF].*|\d[\d-]*|weights|deck|(?:low|high).*)"
)


def with_bars_escaped(text: str) -> str:
    """In a table, the bar of [[Rat|rats]] would start another cell."""
    return _TABLE_LINE.sub(lambda line: _BAR_IN_LINK.sub(r"\1\\|", line[0]), text)


def fact_in(paragraph: str) -> tuple[str, str] | None:
    """The name and value of a fact such as 'Credit: The miller'."""
    if not _FACT.fullmatch(paragraph):
        return None
    name, _, value = paragraph.partition(": ")
    return name, value


def table_lines(rows: dict[int, str], note: str, notes: Notes) -> tuple[list[Line], bool]:
    """The cells, and whether the first line is a heading. `rows` lacks the line of dashes."""

    def text(cell: str) -> str:
        words = from_markdown(without_rollers(cell, note, notes, in_row=True), notes)
        return plain(words) if as_key(plain(words)) else words

    def read(lines: list[Line]) -> list[Line]:
        return [Line(number, [text(cell) for cell in cells]) for number, cells in lines]

    raw = [Line(n, [c.replace("\\|", "|") for c in cells_of(row)]) for n, row in rows.items()]
    if not any(raw[0].cells):  # under empty headings, a line in bold stands for them
        raw = raw[1:]
        if not raw or not all(cell.startswith(("**", "__")) for cell in raw[0].filled):
            return read(raw), False
    top, *body = raw
    heading = [cell if ROLLER.fullmatch(cell) else plain(text(cell)) for cell in top.cells]
    if all(len(line.cells) == 2 for line in raw):
        return _lookup_lines(top, heading, body, text), True
    return [Line(top.number, heading), *read(body)], True


def _lookup_lines(
    top: Line, heading: list[str], body: list[Line], text: Callable[[str], str]
) -> list[Line]:
    """Two columns may be a Dice Roller lookup table, whose one cell holds all of a row."""
    die, *columns = heading
    is_lookup = die.startswith("dice:")
    is_joined = is_lookup and BETWEEN in top.cells[1]
    if is_joined:
        columns = [plain(text(each)) for each in top.cells[1].split("•")]
    lines = [Line(top.number, [die, NAME_COLUMN, THEN_COLUMN, *columns])]
    for number, (key, cell) in body:
        name, then = "", []
        following = _FOLLOWING.search(cell)
        if following and _are_tables(rolls := text(following[0])):
            cell = cell[: following.start()].strip()
            then = [reference[1] for reference in REFERENCE.finditer(rolls)]
        named = NAMED.fullmatch(cell)
        if is_lookup and named and (named["colon"] or then):
            name, cell = plain(text(named[1])), named["text"] or ""
        cells = cell.split("•") if is_joined else [cell]
        lines.append(Line(number, [text(key), name, "\n".join(then), *map(text, cells)]))
    for at in (2, 1):  # the two columns that were added, if no row has a use for them
        if not any(line.cells[at] for line in lines[1:]):
            for line in lines:
                del line.cells[at]
    return lines


def _are_tables(text: str) -> bool:
    return "[[" in text and not REFERENCE.sub("", text).strip(f" ,{THEN}")
