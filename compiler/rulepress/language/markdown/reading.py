"""From a chapter's Markdown to its passages."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from markdown_it.token import Token

from rulepress import limits
from rulepress.language.markdown import boxes, paragraphs, unknown
from rulepress.language.markdown.inline import words_of
from rulepress.language.markdown.parsers import cells_of, chapter_parser
from rulepress.language.markdown.passages import (
    Align,
    Box,
    Break,
    Embed,
    Fixed,
    Footnotes,
    Grid,
    Heading,
    Note,
    Paragraph,
    Passage,
    Point,
    Points,
    Reading,
    Rule,
    Slip,
    Span,
    Words,
)
from rulepress.language.markdown.spans import Spans
from rulepress.words import label, slug

_CALLOUT = re.compile(r"\[!([^\]|\n]+)[^\]\n]*\][+-]?[ \t]*(.*)\n?")
_TASK = re.compile(r"\[([ xX/-])\](?: +|$)")
_HEADING_ID = re.compile(r"\s\{#([\w-]+)\}$")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([A-Za-z][\w-]*|[0-9a-f]{6})$")
_CLOSING_TAG = re.compile(r"</([A-Za-z][\w-]*)>")


def read(text: str, from_file: bool, near: str = "") -> Reading:
    """`near` is the folder that the text's pictures are named from."""
    try:
        return _Reader(text, from_file, near).read()
    except RecursionError:
        return _too_deep(0)


def _too_deep(line: int) -> Reading:
    message = f"this is past the limit of {limits.NESTING} levels of nesting"
    return Reading((), (Slip(line, "", message, "put fewer lists, boxes or notes in each other"),))


class _Definition(NamedTuple):
    line: int
    tokens: list[Token]


class _Reader:
    def __init__(self, text: str, from_file: bool, near: str) -> None:
        self.text, self.lines, self.from_file = text, text.split("\n"), from_file
        self.parser = chapter_parser(from_file)
        self.shared: dict[str, object] = {}  # where the parser keeps footnotes and links
        closed = frozenset(name.lower() for name in _CLOSING_TAG.findall(text))
        self.spans = Spans(True, from_file, near, closed, self._number_note)
        self.definitions: dict[str, _Definition] = {}
        self.numbers: dict[object, int] = {}
        self.waiting: list[tuple[int, list[Token]]] = []  # notes referred to, not yet printed
        self.lifted: list[Passage] = []  # what cannot stand within a box or a list

    def read(self) -> Reading:
        tokens = self._parse(self.text)
        if deep := next((t for t in tokens if t.level > limits.NESTING and t.map), None):
            return _too_deep(_line(deep))
        passages: list[Passage] = []
        rest = iter(self._without_definitions(tokens))
        for token in rest:
            passages += self._passage(token, rest)
            passages += self._afterwards()
        for name, definition in self.definitions.items():
            if name not in self.numbers:
                hint = f"put [^{name}] after the words that it belongs to"
                message = "nothing refers to this footnote, so it is printed last"
                self.spans.slips.append(Slip(definition.line, "[^", message, hint, "warning"))
                self.numbers[name] = len(self.numbers) + 1
                self.waiting.append((self.numbers[name], definition.tokens))
        passages += self._afterwards()
        return Reading(tuple(passages), tuple(self.spans.slips))

    def _parse(self, text: str) -> list[Token]:
        """The blocks alone. Their words are parsed once task marks and the like are taken off."""
        tokens: list[Token] = []
        self.parser.block.parse(text, self.parser, self.shared, tokens)
        return tokens

    def _without_definitions(self, tokens: list[Token]) -> list[Token]:
        open_lists: list[list[Token]] = [[]]
        for token in tokens:
            if token.type == "footnote_reference_open":
                open_lists.append([])
                name = token.meta["label"]
                if name in self.definitions:
                    message = f"the footnote '{name}' is written twice"
                    self.spans.slips.append(Slip(_line(token), "[^", message, "rename one"))
                self.definitions[name] = _Definition(_line(token), open_lists[-1])
            elif token.type == "footnote_reference_close":
                open_lists.pop()
            else:
                open_lists[-1].append(token)
        return open_lists[0]

    def _number_note(self, token: Token, line: int) -> int:
        name = token.meta.get("label")
        key = token.meta["id"] if name is None else name
        if key not in self.numbers:
            self.numbers[key] = len(self.numbers) + 1
            if name is None:
                notes = cast(dict[str, dict[int, dict[str, str]]], self.shared["footnotes"])
                words = Token("inline", "", 0, map=[line], content=notes["list"][key]["content"])
                self.waiting.append((self.numbers[key], [words]))
            elif name in self.definitions:
                self.waiting.append((self.numbers[key], self.definitions[name].tokens))
            else:
                hint = f"add a line that starts [^{name}]: with its words"
                self.spans.slips.append(
                    Slip(line, f"[^{name}]", f"there is no footnote '{name}'", hint)
                )
        return self.numbers[key]

    def _afterwards(self) -> list[Passage]:
        # The list grows while it is read, if one note refers to another.
        notes = [Note(number, self._until_closed(iter(tokens))) for number, tokens in self.waiting]
        after = [Footnotes(tuple(notes)), *self.lifted] if notes else self.lifted
        self.waiting, self.lifted = [], []
        return after

    def _until_closed(self, rest: Iterator[Token]) -> tuple[Passage, ...]:
        passages: list[Passage] = []
        for token in rest:
            if token.nesting < 0:
                break
            for passage in self._passage(token, rest):
                if isinstance(passage, Embed):
                    name, line = passage.name, passage.line
                    passages.append(Paragraph((Span(name, (), "reference", name, line=line),)))
                (self.lifted if isinstance(passage, Embed | Break) else passages).append(passage)
        return tuple(passages)

    def _passage(self, token: Token, rest: Iterator[Token]) -> list[Passage]:
        match token.type:
            case "inline":
                return self._paragraph(token)
            case "heading_open":
                return [self._heading(int(token.tag[1]), _only_child(rest))]
            case "bullet_list_open" | "ordered_list_open":
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                return [Points(tuple(self._points(rest)), start)]
            case "table_open":
                return [self._grid(rest)]
            case "blockquote_open":
                return [self._quote(rest)]
            case "container_box_open":
                self._check_closed(token)
                return [self._box(*boxes.name_and_title(token.info), _line(token), rest)]
            case "admonition_open":
                inner = _enclosed(rest)
                titled = bool(inner) and inner[0].type == "admonition_title_open"
                title, inner = (inner[1].content, inner[3:]) if titled else ("", inner)
                return [self._box(token.meta["tag"], title, _line(token), iter(inner))]
            case "dt_open":
                term = self._words(_only_child(rest))
                return [Paragraph(tuple(s._replace(styles=("bold", *s.styles)) for s in term))]
            case "fence" | "code_block":
                if self.from_file:
                    self.spans.slips += unknown.in_fence(token.info, _line(token))
                # One word after the fence names a language. More are the designer's own.
                first = f"{token.info.strip()}\n" if len(token.info.split()) > 1 else ""
                return [Fixed((first + token.content).rstrip("\n").expandtabs(4))]
            case "hr":
                return [Rule()]
            case "break":
                return [Break("column" if "column" in token.meta["match"][0].lower() else "page")]
            case "embed":
                inside, line = token.meta["match"][1], _line(token)
                name = inside.partition("|")[0].strip()
                return [self.spans.embedded(inside, line) or Embed(name, line)]
        return list(self._until_closed(rest))  # it only wraps others, as a paragraph does

    def _words(self, inline: Token) -> Words:
        inline.children = []
        self.parser.inline.parse(inline.content, self.parser, self.shared, inline.children)
        return self.spans.words(inline)

    def _paragraph(self, inline: Token) -> list[Passage]:
        if self.from_file:
            inline.content = _BLOCK_ID.sub("", inline.content)
            self.spans.slips += unknown.in_paragraph(inline.content, _line(inline))
        return paragraphs.around_pictures(self._words(inline), self.from_file)

    def _heading(self, level: int, inline: Token) -> Heading:
        own_id = _HEADING_ID.search(inline.content) if self.from_file else None
        inline.content = inline.content[: own_id.start()] if own_id else inline.content
        return Heading(level, paragraphs.run_on(self._words(inline)), own_id[1] if own_id else "")

    def _points(self, rest: Iterator[Token]) -> Iterator[Point]:
        while next(rest).nesting > 0:
            inner, ticked = _enclosed(rest), None
            if task := _opening(inner, _TASK):
                ticked = task[1] != " "
            yield Point(self._until_closed(iter(inner)), ticked)

    def _quote(self, rest: Iterator[Token]) -> Box:
        inner = _enclosed(rest)
        if not (callout := _opening(inner, _CALLOUT)):
            return Box("quote", (), self._until_closed(iter(inner)))
        line = _line(inner[1])
        inner[1].map = [line + 1]
        return self._box(callout[1], callout[2], line, iter(inner))

    def _box(self, name: str, title: str, line: int, rest: Iterator[Token]) -> Box:
        kind = boxes.kind_of(name)
        if title.strip():
            heading = self._words(Token("inline", "", 0, map=[line], content=title.strip()))
        else:
            heading = words_of(label(name.lower())) if kind == "callout" else ()
        return Box(kind, heading, self._until_closed(rest), slug(name))

    def _check_closed(self, box: Token) -> None:
        end = box.map[1] if box.map else 0
        if not "".join(self.lines[end : end + 1]).lstrip("> \t").startswith(":::"):
            hint = "end it with a line of :::"
            self.spans.slips.append(Slip(_line(box), ":::", "this box never ends", hint, "warning"))

    def _grid(self, rest: Iterator[Token]) -> Grid:
        rows: list[list[Words]] = []
        aligns: list[Align] = []
        for token in _enclosed(rest):
            if token.type == "tr_open":
                rows.append([])
                if aligns:
                    self._check_row(_line(token), len(aligns))
            elif token.type == "th_open":
                aligns.append(cast(Align, str(token.attrs.get("style", "")).partition(":")[2]))
            elif token.type == "inline":
                rows[-1].append(self._words(token))
        headings, *body = map(tuple, rows)
        return Grid(headings if any(headings) else (), tuple(body), tuple(aligns))

    def _check_row(self, line: int, width: int) -> None:
        if any(cells_of(self.lines[line])[width:]):
            message = "this row of a table has too many cells"
            hint = "give every row as many cells as the heading row; write \\| for a | in a cell"
            self.spans.slips.append(Slip(line, self.lines[line].strip(), message, hint))


def _line(token: Token) -> int:
    return token.map[0] if token.map else 0


def _enclosed(rest: Iterator[Token]) -> list[Token]:
    """The tokens up to the one that closes what has just been opened."""
    depth, inner = 1, []
    for token in rest:
        if not (depth := depth + token.nesting):
            break
        inner.append(token)
    return inner


def _only_child(rest: Iterator[Token]) -> Token:
    return _enclosed(rest)[0]


def _opening(inner: list[Token], pattern: re.Pattern[str]) -> re.Match[str] | None:
    """Takes a mark such as [x] off the first paragraph, if it starts with one."""
    if not inner or inner[0].type != "paragraph_open":
        return None
    if match := pattern.match(inner[1].content):
        inner[1].content = inner[1].content[match.end() :]
    return match
