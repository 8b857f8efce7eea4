"""Other programs' syntax, which would otherwise reach the page raw."""

import re
from collections.abc import Iterator

from rulepress.language.markdown.passages import Slip

_AS_IT_IS = "; to print it as it is, put it between backticks"
_IN_PARAGRAPHS = [
    (r"^:::+.*", "this ::: closes no box", "open one with ::: sidebar; an outer box needs ::::"),
    (
        r"^\|.*\|[ \t]*$",
        "this row is in no table",
        "a table needs a row such as |---|---| under its headings, with as many cells",
    ),
    (r"\$\$(?!\{)[^$]+\$\$", "formulas between $$ cannot be printed", "write it in plain words"),
    (r"\{%.{0,500}?%\}|\{\{[<%]", "this is a command for a website builder", "delete it"),
    (r"^\{\{[^{}\n]*$", "a {{ block cannot be printed", "write ::: sidebar above and ::: below"),
    (r"\{: ?[.#][\w-][^{}\n]*\}", "classes in { } cannot be printed", "delete it"),
    (
        r"^\\[a-z]{3,}(?:\{.*\})?[ \t]*$",
        "this command is not known",
        "the known ones are \\page and \\column",
    ),
    (
        r"^#[^\W\d][\w/-]*(?: +#[^\W\d][\w/-]*)* *$",
        "a line of tags cannot be printed",
        "move tags to the front matter, or for a heading put a space after the #",
    ),
    (r"^\[TOC\]$", "the booklet makes its own contents", "delete this line"),
    (r"^\[![\w-]+\]", "a callout must start a quotation", "put > before it, after an empty line"),
]
_CODE = re.compile(r"`[^`\n]*`|!\[[^\]\n]*\]\([^)\n]*\)\{[^}\n]*\}")
_PROGRAMS = re.compile(
    r"(?:dataview(?:js)?|mermaid|query|tasks|base|leaflet|statblock|encounter|math|ad-\w+)\b"
)


def in_paragraph(text: str, line: int) -> Iterator[Slip]:
    text = _CODE.sub("``", text)
    for pattern, message, hint in _IN_PARAGRAPHS:
        if match := re.search(pattern, text, re.MULTILINE):
            at = line + text.count("\n", 0, match.start())
            yield Slip(at, match[0].split("\n")[0][:20], message, hint + _AS_IT_IS)


def in_fence(language: str, line: int) -> Iterator[Slip]:
    if program := _PROGRAMS.match(language.strip()):
        yield Slip(
            line,
            program[0],
            f"a '{program[0]}' block needs another program to draw it",
            "put in a picture, a table or a ::: box in its place; "
            f"to print its lines as they are, delete the word '{program[0]}'",
        )
