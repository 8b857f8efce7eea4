"""YAML that does not parse: the cause in a designer's words, and the line mended."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

_LINE = re.compile(
    r"""(?P<lead> *(?:- +)*(?:(?:[^\s:'"\[{#][^:]*|"[^"]*"|'[^']*'): +)?)(?P<value>.*)"""
)
_TRIED_LINES = 3


class Mend(NamedTuple):
    line: int
    column: int
    cause: str
    mended: str


def in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if re.search(r'["\\]', text) else f'"{text}"'


def quoted_line(line: str) -> str:
    """The line with its whole value in quotes."""
    parts = _LINE.fullmatch(line)
    assert parts
    return parts["lead"] + in_quotes(parts["value"].strip())


def _candidates(lines: list[str], number: int) -> Iterator[Mend]:
    line = lines[number]
    words = line.lstrip()
    indent = line[: len(line) - len(words)]
    above = next((each for each in reversed(lines[:number]) if each.strip()), "")
    depth = len(above) - len(above.lstrip())
    if "\t" in indent:
        likely = depth + 2 if above.rstrip().endswith((":", "|", ">")) else depth
        for width in (likely, len(indent.expandtabs(2)), len(indent.expandtabs(4)), 2):
            cause = "this line is indented with a tab, and YAML needs spaces"
            yield Mend(number, indent.index("\t"), cause, " " * width + words)
        return
    parts = _LINE.fullmatch(line)
    if not parts or not words or words.startswith("#"):
        return
    value, column = parts["value"].strip(), len(parts["lead"])
    keyed = bool(parts["lead"].strip())
    if not keyed and (tight := re.match(r"([^:\s][^:]*:|-)(?=\S)", words)):
        cause = f"a space is missing after '{tight[0][-1]}'"
        mended = f"{indent}{tight[0]} {words[tight.end() :]}"
        yield Mend(number, len(indent) + tight.end(), cause, mended)
    if keyed and value:
        closer = {"[": "]", "{": "}", '"': '"'}.get(value[0], "")
        if closer and closer not in value[1:]:
            cause = f"the {value[0]} here is never closed"
            yield Mend(number, column, cause, line.rstrip() + closer)
        if value[0] in "*&!%@`|>[]{},?-\"'" and not re.fullmatch(r"[|>][+-]?", value):
            cause = f"text that starts with {value[0]} needs quotes around all of it"
            if inner := re.fullmatch(r"(\{.*?\b(?:text|name): )(.*?)(, \w+: .*)?\}", value):
                mended = f"{parts['lead']}{inner[1]}{in_quotes(inner[2])}{inner[3] or ''}}}"
                yield Mend(number, column + len(inner[1]), "this text needs quotes", mended)
            if value[0] == '"' == value[-1] and "\\" in value:
                cause = "a backslash needs single quotes around the text, not double ones"
                yield Mend(number, column, cause, parts["lead"] + in_quotes(value[1:-1]))
            yield Mend(number, column, cause, quoted_line(line))
        elif colon := re.search(r":( |$)", value):
            cause = "text with a colon in it needs quotes"
            yield Mend(number, column + colon.start(), cause, quoted_line(line))
    if not keyed and (bare := re.match(r"\S+(?= )", words)):
        mended = f"{indent}{bare[0]}:{words[bare.end() :]}"
        yield Mend(number, len(indent) + bare.end(), "a colon is missing here", mended)
    if not keyed and re.fullmatch(r"\w+", words.strip()):
        yield Mend(number, len(line), "a colon is missing here", line.rstrip() + ":")
    depths = {len(each) - len(each.lstrip()) for each in lines[max(0, number - 50) : number]}
    widths = {*depths, depth + 2} - {len(indent)}
    for width in sorted(widths, key=lambda width: (abs(width - len(indent)), width != depth)):
        cause = "this line is not lined up with the ones around it"
        yield Mend(number, len(indent), cause, " " * width + words)


def _first_fault(lines: list[str]) -> int:
    """The line where parsing stops, or one past the end."""
    try:
        for _ in yaml.parse("\n".join(lines), yaml.CSafeLoader):
            pass
    except yaml.MarkedYAMLError as error:
        return min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    return len(lines)


def find_mend(lines: list[str], error: yaml.MarkedYAMLError) -> Mend | None:
    """The smallest change to one line that lets parsing get past this fault."""
    marks = [mark.line for mark in (error.context_mark, error.problem_mark) if mark]
    fault = min(marks[-1], len(lines) - 1)
    suspects = [fault, *range(fault - 1, max(-1, fault - _TRIED_LINES), -1), min(marks[0], fault)]
    if "block" not in (error.context or "block"):
        suspects.insert(0, suspects.pop())  # an open quote or bracket is noticed only later
    # Parsing from the last line with no indent is enough, and keeps long files quick.
    start = next((n for n in range(min(suspects), 0, -1) if re.match(r"\w", lines[n])), 0)
    for number in dict.fromkeys(suspects):
        for mend in _candidates(lines, number):
            trial = [*lines[start:number], mend.mended, *lines[number + 1 : fault + 2]]
            if _first_fault(trial) + start > fault:
                return mend
    return None
