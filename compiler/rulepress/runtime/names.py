"""How names are compared."""

import unicodedata


def _fold(name: str) -> str:
    """No case, and any spacing alike."""
    lower = name.lower() if name.isascii() else unicodedata.normalize("NFKC", name).casefold()
    return " ".join(lower.replace("_", " ").split())
