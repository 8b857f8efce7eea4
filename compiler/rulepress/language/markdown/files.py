"""What a Markdown file holds that is not for the page: front matter and comments."""

import re
import tomllib
from typing import Any, NamedTuple

import yaml

from rulepress.language.markdown.passages import Slip

MOST_FRONT_MATTER = 20_000
# It starts with a key. Otherwise the dashes are a rule across the page.
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*\n((?:(?:\#.*)?\n)*+[\w\"'][\w \"'.-]*(?::(?=\s)|=).*\n(?:.*\n)*?|\n*)"
    r"(?:\1|\.\.\.)[ \t]*(?:\n|\Z)"
)
_CODE_OR_COMMENT = re.compile(
    r"""
    ^[ \t>]*(?P<fence>`{3,}+(?!.*`)|~{3,}+) (?s:.*?) (?:^[ \t>]*(?P=fence)|\Z)
    | (?P<ticks>`++) .*? (?P=ticks)
    | \\.
    | (?P<comment> <!-- (?s:.*?) (?P<end>-->|\Z) | %% (?s:.*?) (?P<other_end>%%|\Z) )
    """,
    re.MULTILINE | re.VERBOSE,
)
# Text that is pasted from the web may have a no-break space after the mark that opens a line.
_AFTER_A_MARK = re.compile(r"^([ >]*(?:#{1,6}|[-+*>]|\d{1,9}[.)]))\u00a0", re.MULTILINE)


class Body(NamedTuple):
    text: str
    lines: tuple[int, ...]  # for each of its lines, the line of the file
    settings: dict[str, Any]
    slips: tuple[Slip, ...]  # their lines are the file's


def body_of(text: str) -> Body:
    slips: list[Slip] = []
    text = _AFTER_A_MARK.sub(r"\1 ", text)
    front = _FRONT_MATTER.match(text)
    settings = _settings(front[1], front[2], slips) if front else {}
    first = front[0].count("\n") if front else 0
    kept = _uncommented(text[front.end() if front else 0 :], first, slips)
    return Body("\n".join(kept.values()), tuple(kept), settings, tuple(slips))


def _settings(fence: str, text: str, slips: list[Slip]) -> dict[str, Any]:
    if len(text) > MOST_FRONT_MATTER:
        message = f"the front matter is past the limit of {MOST_FRONT_MATTER:,} characters"
        slips.append(Slip(0, fence, message, f"end it with a line of {fence}"))
        return {}
    try:
        found = tomllib.loads(text) if fence == "+++" else yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, tomllib.TOMLDecodeError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        line = min(mark.line + 1, text.count("\n")) if mark else 1
        hint = 'put quotes around a value that has a colon in it: title: "Rules: part one"'
        slips.append(Slip(line, "", "this front matter cannot be read", hint))
        return {}
    return {str(key).lower(): found[key] for key in found} if isinstance(found, dict) else {}


def _uncommented(text: str, first: int, slips: list[Slip]) -> dict[int, str]:
    """The lines that are left, under their numbers."""

    def hidden(match: re.Match[str]) -> str:
        if not (comment := match["comment"]):
            return match[0]
        if not (match["end"] or match["other_end"]):
            opening, closing = ("%%", "%%") if comment.startswith("%") else ("<!--", "-->")
            line = first + text.count("\n", 0, match.start())
            hint = f"end it with {closing}; to print it, write \\{opening}"
            slips.append(Slip(line, opening, "this comment never ends", hint))
        return "\0" + "\n\0" * comment.count("\n")

    kept = {}
    for number, line in enumerate(_CODE_OR_COMMENT.sub(hidden, text).split("\n"), first):
        # A line that held only a comment must not cut a table or a list in two.
        if "\0" not in line or line.strip("\0 \t>"):
            kept[number] = _closed_up(line)
    return kept


def _closed_up(line: str) -> str:
    """Spaces left by a comment must not indent a line, or end it with a break."""
    if line.startswith("\0"):
        line = line.lstrip("\0 ")
    if line.rstrip().endswith("\0"):
        line = line.rstrip("\0 ")
    return line.replace(" \0 ", " ").replace("\0", "")
