"""Bytes into text."""

from rulepress.problems import Mistake


def decode(data: bytes) -> str:
    """Text as editors and spreadsheets save it."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", "cp1252"]
    readings = from_bytes(data, threshold=100, cp_isolation=encodings, preemptive_behaviour=False)
    # Not best(): it judges by how the text looks, and can take good UTF-8 for Windows-1252.
    found = min(readings, key=lambda reading: encodings.index(reading.encoding), default=None)
    if found is None:
        raise Mistake("this file is not text that can be read", "save it again as UTF-8")
    return str(found).removeprefix("\ufeff")
