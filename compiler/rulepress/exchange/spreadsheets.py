"""CSV, TSV and XLSX."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import Any

from rulepress import limits
from rulepress.exchange.drafts import NAME_COLUMN, PLAIN_COLUMN, THEN_COLUMN, Draft, Notes, as_dice
from rulepress.exchange.grid import read_grid
from rulepress.exchange.grid_cells import Line, as_key
from rulepress.problems import Mistake
from rulepress.read.folder import check_size

MOST_COLUMNS = 200
# What a spreadsheet would run as a formula, or turn into a number or a date.
_NOT_TEXT = re.compile(
    r"'*(?:\s*[=+@-]|(?!(?:0|[1-9]\d{0,9})$)[$(]?\.?\d[\d\s.,:/%eE)-]*$|(?i:true|false)$)"
)


_WORDS = r"""((?:"[^"]*"|\\.|[ $€£¥+])*)"""
_NUMBER_FORM = re.compile(rf"{_WORDS}([#,]*0+)(?:\.(0+))?(%?){_WORDS}")  # such as 0 "gp"
_MERGED = re.compile(rb'<mergeCell ref="([A-Z]+(\d+):[A-Z]+(?!\2")\d+)"')


def _guarded(cell: str) -> str:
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
    for cells in reader:
        yield Line(number, [_unguarded(cell.replace("\r\n", "\n")) for cell in cells])
        number = reader.line_num
        notes.reached = number


def _delimiter(text: str) -> str:
    """The one that gives the most numbered rows, or else the most rows of one width."""

    def score(delimiter: str) -> tuple[int, int]:
        rows = [
            cells
            for cells in islice(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter), 200)
            if any(cells)
        ]
        numbered = sum(
            len(cells) > 1 and bool(as_key(next(filter(None, cells)).strip())) for cells in rows
        )
        alike = max(Counter(len(cells) for cells in rows if len(cells) > 1).values(), default=0)
        return numbered, alike if alike >= len(rows) - 1 else 0

    best = max("\t;,|", key=score)
    return best if any(score(best)) else "\t"


def _within_limits(lines: Iterator[Line]) -> list[Line]:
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
        found += [line] if line.cells else []
    return found


def read_csv(text: str, title: str, notes: Notes) -> list[Draft]:
    try:
        if declared := re.match(r"sep=(.)\r?\n", text):
            text = "\n" + text[declared.end() :]
        lines = _within_limits(_lines(text, declared[1] if declared else _delimiter(text), notes))
    except csv.Error:
        notes.place = notes.at(notes.reached)
        hint = 'put the whole cell in quotes, and double any quote inside it: """Halt!"" he cries"'
        raise Mistake(
            "a quote here does not go around a whole cell, or the cell is too long", hint
        ) from None
    return read_grid(lines, title, notes)


def _shown(cell: Any, formula: Any) -> str:
    """A cell as the spreadsheet shows it."""
    value, form = formula.value if cell.value is None else cell.value, cell.number_format or ""
    if isinstance(value, datetime.date):
        return f"{value:%b-%y}" if "y" in form and "d" not in form else f"{value.day}-{value:%b}"
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M}"
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if shape := _NUMBER_FORM.fullmatch(form.split(";")[0]):
            before, digits, places, percent, after = shape.groups("")
            style = "," if "," in digits else f"0{digits.count('0')}"
            number = f"{value * (100 if percent else 1):{style}.{len(places)}f}{percent}"
            return re.sub(r'["\\]', "", f"{before}{number}{after}")
        if "?/" in form:
            return str(Fraction(value).limit_denominator(100))
        return f"{value:.15g}"
    return "" if value is None else str(value)


def read_workbook(data: bytes, title: str, notes: Notes) -> list[Draft]:
    import openpyxl

    def lines(values: Any, formulas: Any) -> Iterator[Line]:
        values.reset_dimensions()
        formulas.reset_dimensions()
        for number, (row, other) in enumerate(zip(values.rows, formulas.rows, strict=True)):
            for cell in row:
                if isinstance(cell.value, datetime.date):
                    message = f"cell {cell.coordinate} of '{values.title}' has become a date"
                    notes.problems.warn(
                        notes.place, message, "check how it came out; format such columns as text"
                    )
            yield Line(number, [_shown(*pair) for pair in zip(row, other, strict=True)])

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        unpacked = sum(entry.file_size for entry in archive.infolist())
        check_size("unpacked, this workbook", unpacked, limits.WORKBOOK_BYTES)
        for name in (name for name in archive.namelist() if "/worksheets/" in name):
            for cells, _ in _MERGED.findall(archive.read(name))[:20]:
                notes.left_out(f"the merging of {cells.decode()}; only its first row has the text")
        with warnings.catch_warnings(action="ignore"):
            books = [
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only)
                for only in (True, False)
            ]
            sheets = [
                (a.title, _within_limits(lines(a, b)))
                for a, b in zip(*(book.worksheets for book in books), strict=True)
            ]
    except Mistake:
        raise
    except Exception as error:  # a damaged workbook can fail in any way
        raise Mistake(
            "this is not a workbook that can be read", "save it again as .xlsx or .csv"
        ) from error
    named = (
        (title if re.fullmatch(r"(Sheet|Feuil|Tabelle|Hoja) ?\d*", name) else name, rows)
        for name, rows in sheets
    )
    return [draft for name, rows in named for draft in read_grid(rows, name, notes)]


def write_csv(draft: Draft) -> bytes:
    named, linked = (any(getattr(row, part) for row in draft.rows) for part in ("name", "then"))
    columns = draft.columns or [PLAIN_COLUMN]
    rows = [[draft.name], *([f"{name}:", fact] for name, fact in draft.facts.items())]
    rows.append(
        [as_dice(draft.roll) or "Roll", *[NAME_COLUMN] * named, *columns, *[THEN_COLUMN] * linked]
    )
    for row in draft.rows:
        cells = row.cells + [""] * (len(columns) - len(row.cells))
        key = re.sub(r"(?<=\d)-", "–", row.key)  # with a hyphen, 1-2 would open as a date
        rows.append([key, *[row.name] * named, *cells, *["\n".join(row.then)] * linked])
    csv.writer(text := io.StringIO()).writerows([_guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
