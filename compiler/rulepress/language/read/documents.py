"""One YAML file into nodes, refusing whatever YAML would silently do to a designer's text."""

import re
from collections.abc import Container
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from rulepress import limits
from rulepress.language.read.edits import edited
from rulepress.language.read.mend import find_mend, in_quotes, quoted_line
from rulepress.language.read.nodes import Mapping, Sequence, Text, copied, placed
from rulepress.language.read.text import (
    control_character,
    control_problem,
    decode,
    with_plain_line_ends,
)
from rulepress.problems import (
    LONGEST_HINT,
    GameError,
    Mistake,
    Place,
    Problem,
    Problems,
    Source,
    stop,
)

MOST_MENDS = 25
MOST_PROBLEMS = 2_000
_MEND_BYTES = 1_000_000  # every mend parses the file again
_ODD_SPACE = "\u00a0\u202f\u2007\u2009\u3000"
# Odd spaces count as spaces where they are layout. Within a sentence they are kept.
_LAYOUT = re.compile(
    rf"^[ {_ODD_SPACE}]+|(?<=[:,\-\[{{#])[ {_ODD_SPACE}]+|[{_ODD_SPACE}][ {_ODD_SPACE}]*(?=#|$)",
    re.MULTILINE,
)
_ESCAPED = re.compile("[\t\r\u2028\u2029]|\\b[A-Z]:\n[a-z]")  # as in "C:\\new\\table"
_HASH = re.compile(r"([ \t]*)#( ?)(\S)")


class _Read(NamedTuple):
    """A file that is one mapping, with nothing amiss and no copies made with *."""

    data: bytes
    document: Mapping
    values: int  # at most


# By name. Whoever reads a game may change its nodes, so they get copies.
_last: dict[str, _Read] = {}


def forget_all_but(names: Container[str]) -> None:
    for name in [name for name in [*_last] if name not in names]:
        _last.pop(name, None)


def read_documents(name: str, data: bytes, problems: Problems) -> list[Any]:
    """The file's documents. A line that can be mended is reported, and reading goes on."""
    last = _last.get(name)
    if not last or last.data != data:
        source = _source(name, data)
        if not (last := last and _after_an_edit(last, source, data)):
            return _read_whole(source, data, problems)
        _last[name] = last
    return [copied(last.document)]


def _source(name: str, data: bytes) -> Source:
    try:
        text = with_plain_line_ends(decode(data))
    except Mistake as mistake:
        raise stop(mistake.message, mistake.hint, Place(Source(name, ()))) from None
    if not text.isascii() and any(space in text for space in _ODD_SPACE):
        text = _LAYOUT.sub(lambda match: " " * len(match[0]), text)
    return Source(name, text.split("\n"))


def _after_an_edit(last: _Read, source: Source, data: bytes) -> _Read | None:
    values = last.values

    def parse(lines: list[str]) -> Mapping | None:
        nonlocal values
        with suppress(yaml.YAMLError, GameError):
            document = (builder := _Builder(source, lines)).plain(builder.build())
            values += builder.values
            return None if control_character("".join(lines)) else document
        return None

    document = edited(last.document, source, parse)
    return _Read(data, document, values) if document and values < limits.VALUES_IN_FILE else None


def _read_whole(source: Source, data: bytes, problems: Problems) -> list[Any]:
    lines = list(source.lines)
    if problem := control_problem("\n".join(lines), source):
        raise GameError([problem])
    for _ in range(max(2, min(MOST_MENDS, _MEND_BYTES // (len(data) + 1)))):
        builder = _Builder(source, lines)
        try:
            documents = builder.build()
        except yaml.MarkedYAMLError as error:
            if "nesting" in (error.problem or "") and error.problem_mark:  # the parser's own limit
                raise _too_deep(Place(source, error.problem_mark.line)) from None
            if not (mend := find_mend(lines, error)):
                raise _unreadable(source, error) from None
            at = Place(source, mend.line, mend.column)
            problems.error(at, mend.cause, f"write it like this:\n{' ' * 8}{mend.mended}")
            lines[mend.line] = mend.mended
        else:
            for problem in builder.problems:
                problems.add(problem)
            if lines == source.lines and (document := builder.plain(documents)):
                _last[source.name] = _Read(data, copied(document), builder.values)
            return documents
    raise GameError([])


def _too_deep(place: Place) -> GameError:
    message = f"this is past the limit of {limits.NESTING} levels of nesting"
    return stop(message, "give the inner part a name of its own", place)


def _unreadable(source: Source, error: yaml.MarkedYAMLError) -> GameError:
    mark = error.problem_mark
    fences = (number for number, line in enumerate(source.lines) if line.startswith("```"))
    if (fence := next(fences, None)) is not None:
        hint = "delete each line that starts with ```"
        return stop("this line only wraps YAML in a chat or a web page", hint, Place(source, fence))
    return stop(
        "this line cannot be read",
        "check that it lines up with its neighbours, and that any text with : # [ or { in it "
        "is in quotes",
        Place(source, min(mark.line, len(source.lines) - 1), mark.column) if mark else None,
    )


class _Builder:
    """Builds nodes from the parser's events, without recursion and without YAML's typing."""

    def __init__(self, source: Source, lines: list[str]) -> None:
        self.source, self.lines = source, lines
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.values = self.aliased = 0  # the start and end of a list count as values too
        self.texts = 0

    def build(self) -> list[Any]:
        # Each open list or mapping collects its children flat, and is shaped when it closes.
        children: list[Any] = []
        opened: list[tuple[Any, Place, list[Any], int]] = []
        next_event: Any = yaml.CSafeLoader("\n".join(self.lines)).get_event
        source, lines = self.source, self.lines
        commented = {number for number, line in enumerate(lines) if "#" in line}
        scalar, problems, most = yaml.ScalarEvent, self.problems, limits.VALUES_IN_FILE
        while event := next_event():
            kind, mark = type(event), event.start_mark
            place = tuple.__new__(Place, (source, line := mark.line, mark.column))
            self.values += 1
            self.texts += kind is scalar
            if problems and len(problems) > MOST_PROBLEMS:
                raise GameError(problems)
            if self.texts > most or self.values > 3 * most:
                message = f"this file is past the limit of {most:,} values"
                raise stop(message, "split it into several files", place)
            if kind is scalar:
                text = Text(event.value)
                text.place = place
                children.append(text)
                if event.anchor or event.tag:
                    self.note_marks(event, text, 1)
                if not event.style:
                    if (last := event.end_mark.line) != line:
                        self.check_run_on(line, last := min(last, len(lines) - 1))
                    if last in commented:
                        children[-1] = self.check_comment(text, event.end_mark)
                elif event.style == '"':
                    self.check_escapes(text)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                opened.append((event, place, children, self.values + self.aliased))
                children = []
                if len(opened) > limits.NESTING:
                    raise _too_deep(place)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                start, place, outer, before = opened.pop()
                is_list = kind is yaml.SequenceEndEvent
                node = Sequence(children) if is_list else self.mapping(children, start.flow_style)
                node.place = place
                self.note_marks(start, node, self.values + self.aliased - before)
                children = outer
                children.append(node)
            elif kind is yaml.AliasEvent:
                children.append(self.alias(event.anchor, place, len(opened)))
        for place in self.unused_anchors.values():
            self.needs_quotes(place, "text that starts with & would lose its first word")
        return children

    def plain(self, documents: list[Any]) -> Mapping | None:
        """The one mapping that was built, if there is nothing more to know of the file."""
        is_plain = len(documents) == 1 and not (self.problems or self.anchors)
        return documents[0] if is_plain and isinstance(documents[0], Mapping) else None

    def needs_quotes(self, place: Place, cause: str, or_else: str = "") -> None:
        line = place.source_line[:LONGEST_HINT]
        in_brackets = re.search(r"[\[{]", line[: place.column])
        mended = "" if in_brackets else f":\n{' ' * 8}{quoted_line(line)}"
        hint = f"{or_else}put the text in quotes{mended}"
        self.problems.append(Problem(place, cause, hint))

    def note_marks(self, event: Any, node: Any, size: int) -> None:
        if event.tag:
            self.needs_quotes(node.place, "text that starts with ! would lose its first word")
        if event.anchor:
            if event.anchor in self.unused_anchors:
                lost = self.unused_anchors[event.anchor]
                self.needs_quotes(lost, "text that starts with & would lose its first word")
            self.anchors[event.anchor] = node, size
            self.unused_anchors[event.anchor] = node.place

    def alias(self, name: str, place: Place, depth: int) -> Any:
        if name not in self.anchors:
            self.needs_quotes(place, "text that starts with * needs quotes around all of it")
            return placed(f"*{name}", place)
        self.unused_anchors.pop(name, None)
        node, size = self.anchors[name]
        self.aliased += size + (len(node) // 50 if isinstance(node, str) else 0)
        if self.aliased > limits.ALIAS_VALUES or depth + _depth(node) > limits.NESTING:
            raise stop(
                f"copies made with * are past the limit of {limits.ALIAS_VALUES:,} values "
                f"or {limits.NESTING} levels",
                "refer to things by name instead, such as {table: weather}",
                place,
            )
        return node

    def check_escapes(self, text: Text) -> None:
        if _ESCAPED.search(text) and "\\" in text.place.source_line or control_character(text):
            cause = "a backslash between double quotes turns the next letter into a control code"
            self.problems.append(Problem(text.place, cause, "use single quotes around this text"))

    def check_run_on(self, first: int, last: int) -> None:
        for number in range(first + 1, last + 1):
            if (words := self.lines[number].lstrip()).startswith("- "):
                place = Place(self.source, number, len(self.lines[number]) - len(words))
                hint = "line it up with its neighbours; in prose, put a | after 'text:'"
                self.problems.append(Problem(place, "this would be joined to the line above", hint))

    def check_comment(self, text: Text, end: Any) -> str:
        """The text as it was probably meant."""
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if not (found := _HASH.match(line, end.column)):
            return text
        before, after, first = found.groups()
        place = Place(self.source, end.line, found.end(1))
        lost = line[found.end(1) :].strip()
        whole = f"{text} {lost}".strip()
        if not after or (len(before) == 1 and text and first.isdigit()):
            self.needs_quotes(
                place,
                f"'{lost}' would be left out, because # starts a comment",
                "if it is a comment, put two spaces before the # and one after; if not, ",
            )
            return text or placed(whole, place)
        if len(before) == 1 and re.match(r"\s*([-\d]|text:)", line) and text:
            hint = f"put two spaces before a comment, or quote the text: {in_quotes(whole)}"
            cause = f"'{lost}' is read as a comment, and is not printed"
            self.problems.append(Problem(place, cause, hint, "warning"))
        return text

    def lost_heading(self, key: Text, value: Any) -> bool:
        between = self.lines[key.place.line + 1 : value.place.line] if type(value) is Text else ()
        return any(line.lstrip().startswith("#") for line in between)

    def mapping(self, children: list[Any], in_braces: bool) -> Mapping | Text:
        node = Mapping()
        first: dict[str, Place] = {}
        previous: object = None
        for key, value in zip(children[::2], children[1::2], strict=True):
            if type(key) is not Text:
                self.needs_quotes(
                    key.place._replace(column=max(0, key.place.column - 1)),
                    "text that starts with a bracket needs quotes around all of it",
                )
                if in_braces:
                    return Text("{…}")
            elif (
                in_braces
                and value == ""
                and type(previous) is Text
                and not re.search(rf"{re.escape(key)}[\"']?\s*:", key.place.source_line)
            ):
                comma = (
                    "," if key.place.source_line[key.place.column - 1 :].startswith(",") else ", "
                )
                whole = in_quotes(f"{previous}{comma}{key}")
                cause = f"'{key}' is cut off from the text before it, because of the comma"
                self.problems.append(Problem(key.place, cause, f"put it in quotes: {whole}"))
            elif key == "text" and self.lost_heading(key, value):
                cause = "the line that starts with # would be left out, as a comment"
                self.problems.append(Problem(key.place, cause, "write 'text: |' above prose"))
            elif key in node:
                hint = "give one of them another name or number, or remove it"
                self.problems.append(
                    Problem(key.place, f"'{key}' is here twice", hint, other=first[key])
                )
            else:
                node[key] = previous = value
                first[key] = key.place
        return node


def _depth(node: Any) -> int:
    if isinstance(node, str):
        return 0
    return 1 + max(map(_depth, node.values() if isinstance(node, dict) else node), default=0)
