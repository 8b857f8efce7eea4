"""Bytes into text."""

from rulepress.problems import Mistake

WESTERN = "cp1252"
# What today's editors and spreadsheets save, in any country.
_SAVED_AS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *("cp1250", "cp1251", WESTERN, "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258"),
    *("cp874", "cp932", "cp949", "gb18030", "big5"),
)
# Shares of the likeliest reading's score. Windows-1252 is so common that it wins a near tie.
_NEAR_TIE, _RIVAL = 0.85, 0.55
_FEWEST_CLUES = 4  # bytes that are not ASCII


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
    best, top = next(iter(scores.items()))
    if best.startswith(("utf", "ascii")):
        return best
    if scores.get(WESTERN, 0) >= _NEAR_TIE * top:
        return WESTERN
    rivals = {data.decode(name, "replace") for name in scores if scores[name] >= _RIVAL * top}
    if len(rivals) > 1 or sum(byte > 127 for byte in data) < _FEWEST_CLUES:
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
