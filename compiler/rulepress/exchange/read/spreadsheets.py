"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from rulepress import limits
from rulepress.exchange.drafts import Draft, Notes
from rulepress.exchange.read.cells import Line, as_key
from rulepress.exchange.read.grid import read_grid
from rulepress.problems import Mistake

MOST_COLUMNS = 200
_SAMPLED = 200  # lines that are tried with each delimiter
# What a spreadsheet would run as a formula, or turn into a number or a date.
_NOT_TEXT = re.compile(
    r"'*(?:\s*[=+@-]|(?!(?:0|[1-9]\d{0,9})$)[$(]?\.?\d[\d\s.,:/%eE)-]*$|(?i:true|false)$)"
)


def guarded(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell[1:]) else cell


def _lines(text: str, delimiter: str, notes: Notes) -> Iterator[Line]:
    # In tab-separated text, a quote that closes before its cell does is part of the words.
    as_typed = delimiter == "\t" and re.search(r'(?m)(?:^|\t)"[^"\t\n]*"[^"\t\r\n]', text)
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_NONE if as_typed else csv.QUOTE_MINIMAL,
    )
    number = 0
    try:
        for cells in reader:
            yield Line(number, [_unguarded(cell) for cell in cells])
            number = reader.line_num
    except csv.Error:
        notes.place = notes.at(number)
        raise


def _delimiter(text: str) -> str:
    """The one that splits all rows alike; or else gives most numbered rows, or most of a width."""

    def score(delimiter: str) -> tuple[bool, int, int]:
        lines = islice(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter), _SAMPLED)
        rows = [cells for cells in lines if any(cells)]
        split = [cells for cells in rows if len(cells) > 1]
        numbered = [cells for cells in split if as_key(next(filter(None, cells)).strip())]
        alike = max(Counter(map(len, split)).values()) if len(split) > len(rows) / 2 else 0
        return alike == len(rows), len(numbered), alike

    return max("\t;,|", key=score)  # a tab, if none splits anything


def within_limits(lines: Iterator[Line]) -> list[Line]:
    found: list[Line] = []
    widest = 0
    for count, line in enumerate(lines, 1):
        while line.cells and not line.cells[-1]:
            line.cells.pop()
        widest = max(widest, len(line.cells))
        if widest > MOST_COLUMNS or max(count, (len(found) + 1) * widest) > limits.VALUES_IN_FILE:
            limit = f"{MOST_COLUMNS} columns and {limits.VALUES_IN_FILE:,} cells"
            message = f"this is past the limit of {limit}"
            raise Mistake(message, "split it into several files")
        if line.cells:
            found.append(line)
    return found


def read_csv(text: str, title: str, notes: Notes) -> list[Draft]:
    try:
        if declared := re.match(r"sep=(.)\n", text):
            text = "\n" + text[declared.end() :]
        lines = within_limits(_lines(text, declared[1] if declared else _delimiter(text), notes))
    except csv.Error:
        hint = 'put the whole cell in quotes, and double any quote inside it: """Halt!"" he cries"'
        raise Mistake(
            "a quote here does not go around a whole cell, or the cell is too long", hint
        ) from None
    return read_grid(lines, title, notes)


def is_from_sheet(text: str) -> bool:
    """Whether pasted text has tabs between its cells. One after a number is only a list's."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    tabbed = [line.split("\t") for line in lines if "\t" in line]
    in_columns = [cells for cells in tabbed if cells[2:] or not as_key(cells[0])]
    return len(tabbed) * 2 > len(lines) and bool(in_columns)
