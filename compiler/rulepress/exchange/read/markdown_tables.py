"""One Markdown table, as a grid of cells."""

import re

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
_FACT = re.compile(
    r"(About|Credit|Licence): (.*)"
    r"|(Roll|Shift|Open ends): (\d*d[\dF].*|\d[\d-]*|weights|deck|(?:low|high).*)"
)


def fact_in(paragraph: str) -> tuple[str, str] | None:
    found = _FACT.fullmatch(paragraph)
    return (found[1] or found[3], found[2] or found[4] or "") if found else None


def table_lines(rows: dict[int, str], note: str, notes: Notes) -> tuple[list[Line], bool]:
    """The cells, and whether the first line is a heading. `rows` lacks the line of dashes."""
    raw = [Line(n, [c.replace("\\|", "|") for c in cells_of(row)]) for n, row in rows.items()]
    if not (headed := any(raw[0].cells)):
        raw = raw[1:]
        headed = bool(raw) and all(cell.startswith(("**", "__")) for cell in raw[0].filled)

    def text(cell: str) -> str:
        words = from_markdown(without_rollers(cell, note, notes, in_row=True), notes)
        return plain(words) if as_key(plain(words)) else words

    if not raw:
        return [], False
    heading = [c if ROLLER.fullmatch(c) else plain(text(c)) for c in raw[0].cells]
    top, body = ([Line(raw[0].number, heading)], raw[1:]) if headed else ([], raw)
    if not headed or len(heading) != 2 or any(len(line.cells) != 2 for line in body):
        return top + [Line(n, [text(cell) for cell in cells]) for n, cells in body], headed

    # Two columns may be a Dice Roller lookup table, whose one cell holds all of a row.
    is_ours = heading[0].startswith("dice:")
    is_joined = is_ours and BETWEEN in raw[0].cells[1]
    columns = (
        [plain(text(each)) for each in raw[0].cells[1].split("•")] if is_joined else heading[1:]
    )
    found = [Line(raw[0].number, [heading[0], NAME_COLUMN, THEN_COLUMN, *columns])]
    for number, (key, cell) in body:
        name, then = "", []
        if (following := _FOLLOWING.search(cell)) and _are_tables(rolls := text(following[0])):
            cell, then = (
                cell[: following.start()].strip(),
                [m[1] for m in REFERENCE.finditer(rolls)],
            )
        if is_ours and (named := NAMED.fullmatch(cell)) and (named["colon"] or then):
            name, cell = plain(text(named[1])), named["text"] or ""
        cells = [text(each) for each in (cell.split("•") if is_joined else [cell])]
        found.append(Line(number, [text(key), name, "\n".join(then), *cells]))
    unused = [at for at in (1, 2) if not any(line.cells[at] for line in found[1:])]
    return [
        Line(n, [c for at, c in enumerate(cells) if at not in unused]) for n, cells in found
    ], True


def _are_tables(text: str) -> bool:
    return "[[" in text and not REFERENCE.sub("", text).strip(f" ,{THEN}")
