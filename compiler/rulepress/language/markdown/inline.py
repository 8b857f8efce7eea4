"""Bold, italics and links in any text. Most text has none, and never reaches the parser."""

import re

from rulepress.language.markdown.passages import Span, Words, bare
from rulepress.words import remembered

# The name, then the words to print in its place. [[/r 1d6]] is another program's command.
# It looks back for a backslash only once it has the brackets, which is many times quicker.
REFERENCE = re.compile(r"\[\[(?<!\\..)(?!/)([^\[\]|\n]+)(?:\|([^\[\]\n]+))?\]\]")
# The * of 2d6*10, and a blank to write on.
NOT_EMPHASIS = re.compile(
    r"(?<=[\w)\]])(?<!_)\*(?!_)(?=[\w(\[])|(?<=\d)\*\*(?=\d)|(?<!\w)___(?!\w)|_{4,}"
)
_MAY_BE_MARKED = re.compile(r"[*_\[]")
_MARK = re.compile(r"\*|(?<![^\W_])_|\]\(")
# Whole words in bold or italics: so common that they are worth reading without the parser.
_SIMPLE = re.compile(r"(?<!\S)(\*\*?)([^\W_][^*_\[\]\\\n]*+)(?<!\s)\1(?=[\s,.:;!?]|$)")
_STARS_IN_A_LINK = re.compile(r"\]\(|\[\[[^\[\]]*\*")
_TO_ESCAPE = re.compile(r"(\\*+)([*_\[]?)")


def _needs_parser(text: str) -> bool:
    return "\\" in text or bool(_MARK.search(NOT_EMPHASIS.sub(" ", text)))


def has_marks(text: str) -> bool:
    """False only if the text prints just as it was typed."""
    return bool(_MAY_BE_MARKED.search(text)) and ("[[" in text or _needs_parser(text))


@remembered
def _parsed(text: str) -> Words:
    from rulepress.language.markdown.parsers import short_text_parser
    from rulepress.language.markdown.spans import Spans

    return Spans().words(short_text_parser().parseInline(text)[0])


def words_of(text: str) -> Words:
    return _parsed(text) if has_marks(text) else (Span(str(text)),)


def plain(text: str, keep_references: bool = False) -> str:
    """The words without their marks. `keep_references` leaves each [[Name]] as it was typed."""
    if not _MAY_BE_MARKED.search(text):
        return text
    simple = text if _STARS_IN_A_LINK.search(text) else _SIMPLE.sub(r"\2", text)
    if not _needs_parser(simple):
        return simple if keep_references else REFERENCE.sub(reference_words, simple)
    if keep_references:
        text = REFERENCE.sub(lambda match: _escaped(match[0]), text)
    return bare(_parsed(text))


def reference_words(reference: re.Match[str]) -> str:
    """[[Combat#Saves]] reads 'Saves', but [[Room #4]] is all one name."""
    page, *headings = re.split(r"(?<!\s)#(?=\S)", reference[1])
    named = [each for each in headings if not each.startswith("^") and not each.isdigit()]
    return reference[2] or (named[-1] if named else page or reference[1])


def escape(text: str) -> str:
    """Text that must print as it is, even where it looks marked."""
    return text if plain(text) == text else _escaped(text)


def _escaped(text: str) -> str:
    return _TO_ESCAPE.sub(lambda m: f"{m[1] * 2}\\{m[2]}" if m[2] else m[0], text)
