"""Bytes into text."""

import re

from rulepress.problems import Mistake, Place, Problem, Source

WESTERN = "cp1252"
# What today's editors and spreadsheets save, in any country.
_SAVED_AS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *("cp1250", "cp1251", WESTERN, "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258"),
    *("cp874", "cp932", "cp949", "gb18030", "big5"),
)
_HEAD_START = {WESTERN: 1.2}  # it is so common that it wins a near tie
_SURE_ENOUGH = 0.03  # about what four short rows of Hungarian score
_LINE_ENDS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def encoding_of(data: bytes) -> str:
    """How the file was saved."""
    import chardet

    readings = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=_SAVED_AS,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    scores = {each["encoding"] or "utf-8": each["confidence"] for each in readings}
    best = max(scores, key=lambda name: scores[name] * _HEAD_START.get(name, 1))
    if scores[best] < _SURE_ENOUGH and best not in (WESTERN, "utf-8"):
        raise Mistake(
            "this file is not saved as UTF-8, and is too short to tell which letters it means",
            "save it again as UTF-8; or, to import it, add an option such as --encoding cp1251",
        )
    return best


def decode(data: bytes, encoding: str = "") -> str:
    """Text as editors and spreadsheets save it."""
    try:
        return data.decode(encoding or encoding_of(data)).removeprefix("\ufeff")
    except UnicodeError:
        cause = f"is not saved as {encoding}" if encoding else "is not text that can be read"
        raise Mistake(f"this file {cause}", "save it again as UTF-8") from None


def with_plain_line_ends(text: str) -> str:
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    return text


def control_character(text: str) -> str:
    """The first one, if it has any."""
    found = _CONTROL.search(text)
    return found[0] if found else ""


def control_problem(text: str, source: Source) -> Problem | None:
    if not (control := control_character(text)):
        return None
    message = f"there is an invisible control character here (U+{ord(control):04X})"
    return Problem(Place(source).find(control), message, "delete it, or type the line again")
