"""Words for the log, in the game's language."""

import re
from collections.abc import Callable

_Say = Callable[..., str]  # takes English wording, and a value for each of its gaps
_LABELS: dict[str, str] = {}  # the game's wording, under the English


def _filled(words: str, values: dict[str, object]) -> str:
    """Not str.format, with which a designer's label could reach into a value."""
    if not values:
        return words
    return re.sub(r"\{(\w+)\}", lambda gap: str(values.get(gap[1], gap[0])), words)


def _say(english: str, /, **values: object) -> str:
    return _filled(_LABELS.get(english, english), values)


def _headed(heading: str, words: str, say: _Say = _say) -> str:
    """Either alone, or both with the language's colon between."""
    if heading and words:
        return say("{field}: {value}", field=heading, value=words)
    return heading or words


def _clauses(parts: list[str]) -> str:
    return _say("{first}; {second}", first="", second="").join(parts)


def _say_span(band: str, say: _Say) -> str:
    """A range, in the game's language."""
    if band.endswith(" or less"):
        return say("{number} or less", number=band.removesuffix(" or less"))
    low, to, high = band.partition(" to ")
    return say("{low} to {high}", low=low, high=high) if to else band
