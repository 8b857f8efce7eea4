"""How names are compared."""

import unicodedata


def _fold(name: str) -> str:
    """No case, and any spacing alike."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())
