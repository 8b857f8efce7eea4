"""XLSX workbooks, read as the spreadsheet shows them."""

import datetime
import io
import posixpath
import re
import warnings
import zipfile
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import Any
from xml.etree import ElementTree

import openpyxl
from openpyxl.utils import range_boundaries

from rulepress import limits
from rulepress.exchange.drafts import Draft, Notes
from rulepress.exchange.read.cells import Line, as_key
from rulepress.exchange.read.grid import read_grid
from rulepress.exchange.read.spreadsheets import within_limits
from rulepress.language.read.folder import check_size
from rulepress.problems import Mistake

_WORDS = r"""((?:"[^"]*"|\\.|[ $€£¥+])*)"""
_NUMBER_FORM = re.compile(rf"{_WORDS}([#,]*0+)(?:\.(0+))?(%?){_WORDS}")  # such as 0 "gp"
_UNNAMED = re.compile(r"(Sheet|Feuil|Tabelle|Hoja|Foglio|Planilha|Blad|Arkusz|Лист|Аркуш) ?\d*")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')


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


def _unmerged(lines: list[Line], sheet: bytes) -> list[Line]:
    """A cell merged over several rows, or over columns in use, belongs to them all."""
    areas = [[n or 0 for n in range_boundaries(area.decode())] for area in _MERGED.findall(sheet)]
    if not areas:
        return lines
    rows = {line.number + 1: line.cells for line in lines}
    numbered = {row for row, cells in rows.items() if any(map(as_key, cells))}
    used = {at for row in numbered for at, cell in enumerate(rows[row]) if cell}
    last = max(rows, default=0)

    def covered() -> Iterator[tuple[int, int, str]]:
        for left, top, right, bottom in areas:
            cells = rows.get(top, [])
            text = cells[left - 1] if left <= len(cells) else ""
            if text and not _is_own_number(text, cells):
                columns = [left - 1]
                if top in numbered:  # any other line that is merged across is a title
                    columns = sorted(at for at in used if left <= at + 1 <= right)
                for row in range(top, min(bottom, last) + 1):
                    yield from ((row, at, text) for at in columns)

    for row, at, text in islice(covered(), limits.VALUES_IN_FILE):
        if cells := rows.get(row):
            cells += [""] * (at + 1 - len(cells))
            cells[at] = text
    return lines


def _is_own_number(text: str, cells: list[str]) -> bool:
    """A row's own number is its first, and stands at one end of it."""
    first, *_ = filter(None, cells)
    return text == next(filter(as_key, cells), "") and text in (first, cells[-1])


def _sheet_files(archive: zipfile.ZipFile) -> dict[str, str]:
    """Each sheet's file in the archive, by the relationships that the format lays down."""

    def related(part: str) -> dict[str, tuple[str, str]]:
        folder, name = posixpath.split(part)
        links = ElementTree.fromstring(
            archive.read(posixpath.join(folder, "_rels", f"{name}.rels"))
        )
        return {
            link.attrib["Id"]: (
                link.attrib["Type"],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in links
        }

    book = next(file for kind, file in related("").values() if kind.endswith("/officeDocument"))
    files = related(book)
    return {
        sheet.attrib["name"]: files[value][1]
        for sheet in ElementTree.fromstring(archive.read(book)).iterfind(".//{*}sheet")
        for key, value in sheet.attrib.items()
        if key.endswith("}id")
    }


def _lines(values: Any, formulas: Any, notes: Notes) -> Iterator[Line]:
    """Of one sheet, which is open twice: a formula that was never worked out has no value."""
    values.reset_dimensions()
    formulas.reset_dimensions()
    for number, (row, other) in enumerate(zip(values.rows, formulas.rows, strict=True)):
        for cell in row:
            if isinstance(cell.value, datetime.date):
                message = f"cell {cell.coordinate} of '{values.title}' has become a date"
                hint = "check how it came out; format such columns as text"
                notes.problems.warn(notes.place, message, hint)
        yield Line(number, [_shown(*pair) for pair in zip(row, other, strict=True)])


def _sheets(data: bytes, notes: Notes) -> Iterator[tuple[str, list[Line]]]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    unpacked = sum(entry.file_size for entry in archive.infolist())
    check_size("unpacked, this workbook", unpacked, limits.WORKBOOK_BYTES)
    files = _sheet_files(archive)
    shown = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    typed = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
    for values, formulas in zip(shown.worksheets, typed.worksheets, strict=True):
        lines = within_limits(_lines(values, formulas, notes))
        # Read-only sheets do not list their merged cells, so those come from the XML.
        yield values.title, _unmerged(lines, archive.read(files[values.title]))


def read_workbook(data: bytes, title: str, notes: Notes) -> list[Draft]:
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = list(_sheets(data, notes))
    except Mistake:
        raise
    except Exception as error:  # a damaged workbook can fail in any way
        hint = "save it again as .xlsx or .csv"
        raise Mistake("this is not a workbook that can be read", hint) from error
    drafts = []
    for name, lines in sheets:
        drafts += read_grid(lines, title if _UNNAMED.fullmatch(name) else name, notes)
    return drafts
