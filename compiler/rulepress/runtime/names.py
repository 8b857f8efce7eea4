"""How names are compared."""

import unicodedata

_MOST_FOLDED = 10_000
_FOLDED: dict[str, str] = {}  # the same few names are folded for every character and item


def _fold(name: str) -> str:
    """No case, and any spacing alike."""
    if (folded := _FOLDED.get(name)) is None:
        folded = " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())
        if len(_FOLDED) < _MOST_FOLDED:
            _FOLDED[str(name)] = folded  # only its letters, whatever kind of text it is
    return folded
