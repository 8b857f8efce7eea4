"""Passages as Markdown. Each program has its own links, rolls and pictures."""

import posixpath
import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from textwrap import indent

from rulepress.exchange.read.marks import STARS
from rulepress.exchange.write.dice import Spelling, around_dice
from rulepress.exchange.write.pages import Book
from rulepress.exchange.write.tables import ROLLED
from rulepress.language.check.assets import PictureFiles
from rulepress.language.markdown.callouts import title_of
from rulepress.language.markdown.inline import words_of
from rulepress.language.markdown.passages import (
    Box,
    Embed,
    Fixed,
    Footnotes,
    Grid,
    Heading,
    Paragraph,
    Passage,
    Picture,
    Points,
    Rule,
    Span,
    Style,
)
from rulepress.language.read.folder import read_file
from rulepress.words import slug, unused

_SPECIAL = re.compile(r"[\\`*_\[\]|~^#$%]|<(?=\S)|&(?=#?\w+;)|(?<==)=")
_STARTS_A_BLOCK = re.compile(r"^(\d*)([-+>=:]|(?<=\d)[.)](?= |$))")
_BOXES = {None: "", True: "☑ ", False: "☐ "}
_TAGS: dict[Style, str] = {
    "bold": "b",
    "italic": "i",
    "struck": "s",
    "marked": "mark",
    "underlined": "u",
    "fixed": "code",
    "raised": "sup",
    "lowered": "sub",
}


class Markdown:
    spelling: Spelling

    def __init__(self, book: Book, folder: Path) -> None:
        self.book, self.folder = book, folder
        self.chapter: int | None = None  # the one that is being written
        self.pictures: dict[str, bytes] = {}
        self._finder, self._copies = PictureFiles(folder), dict[str, str]()

    def link(self, page: str, heading: str, words: str) -> str:
        raise NotImplementedError

    def embed(self, page: str) -> str:
        raise NotImplementedError

    def roll(self, typed: str, formula: str) -> str:
        raise NotImplementedError

    def table_roll(self, table: str) -> str:
        raise NotImplementedError

    def box_title(self, box: Box) -> str:
        title = title_of(box, self.book.game.say)
        return f"**{self.words(title)}**\n\n" if title else ""

    def picture_address(self, copy: str) -> str:
        return copy

    def escaped(self, text: str) -> str:
        return _SPECIAL.sub(r"\\\g<0>", text).replace("\n", "<br>")

    def text(self, text: str, in_row: bool = False) -> str:
        """In a row, dice are rolled."""
        return self.words(words_of(text), in_row)

    def words(self, words: Iterable[Span], in_row: bool = False) -> str:
        runs = [
            (styles, "".join(self._span(span, in_row) for span in run))
            for styles, run in groupby(words, lambda span: span.styles)
        ]
        texts = ["", *(text for _, text in runs), ""]
        return "".join(
            _styled(text, styles, before[-1:] + after[:1])
            for (styles, text), before, after in zip(runs, texts, texts[2:], strict=False)
        )

    def _span(self, span: Span, in_row: bool) -> str:
        match span.kind:
            case "reference" if span.text == ROLLED:
                return self.table_roll(span.target)
            case "reference" if spot := self.book.find(span.target, self.chapter):
                return self.link(spot.page, spot.heading, span.text)
            case "link":
                return f"[{self.escaped(span.text)}](<{span.target}>)"
            case "address":
                return ""
            case "note":
                return f"<sup>{span.text}</sup>"
            case "icon" if span.picture:
                return self._picture(span.picture)
        say = self.book.game.say
        pieces = around_dice(span.text, self.spelling, say) if in_row else [(span.text, "")]
        return "".join(self.roll(t, roll) if roll else self.escaped(t) for t, roll in pieces)

    def passages(self, passages: Iterable[Passage]) -> str:
        return "\n\n".join(filter(None, map(self._passage, passages)))

    def _passage(self, passage: Passage) -> str:
        match passage:
            case Paragraph(words):
                return _STARTS_A_BLOCK.sub(r"\1\\\2", self.words(words).strip())
            case Heading(level, words):
                return f"{'#' * level} {self.words(words)}"
            case Points():
                return self._points(passage)
            case Grid(headings, rows, aligns):
                lines = [[self.words(cell) for cell in row] for row in (headings, *rows)]
                return table([lines[0] or [""] * len(aligns), *lines[1:]])
            case Picture():
                return f"{self._picture(passage)}\n\n{self.words(passage.caption)}".strip()
            case Box():
                text = self.box_title(passage) + self.passages(passage.passages)
                return indent(text, "> ", lambda _: True)
            case Fixed(text):
                fence = "```" + max(re.findall("`+", text), default="")
                return f"{fence}\n{text}\n{fence}"
            case Rule():
                return "***"
            case Footnotes(notes):
                return "\n\n".join(
                    f"<sup>{n.number}</sup> {self.passages(n.passages)}" for n in notes
                )
            case Embed(name) if spot := self.book.find(name):
                return self.embed(spot.page)
        return ""

    def _points(self, points: Points) -> str:
        lines = []
        for at, point in enumerate(points.points):
            mark = "- " if points.start is None else f"{points.start + at}. "
            text = indent(self.passages(point.passages), " " * len(mark)).lstrip()
            lines.append(mark + _BOXES[point.ticked] + text)
        return "\n".join(lines)

    def _picture(self, picture: Picture) -> str:
        if (name := self._finder.find(picture)) not in self._copies:
            stem, ending = posixpath.splitext(posixpath.basename(name))
            taken = {posixpath.splitext(each)[0] for each in self.pictures}
            self._copies[name] = unused(f"pictures/{file_name(slug(stem))}", taken, "-") + ending
            self.pictures[self._copies[name]] = read_file(self.folder, name)
        return f"![{self.escaped(picture.description)}]({self.picture_address(self._copies[name])})"


def _styled(text: str, styles: tuple[Style, ...], neighbours: str) -> str:
    """Stars count only at the edge of a word; elsewhere, tags do."""
    if not (words := text.strip()):
        return text
    marked = words
    for style in styles:
        if style in STARS and not re.search(r"\w", neighbours):
            marked = f"{STARS[style]}{marked}{STARS[style]}"
        else:
            marked = f"<{_TAGS[style]}>{marked}</{_TAGS[style]}>"
    return text.replace(words, marked, 1)


def table(rows: list[list[str]]) -> str:
    lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    cells = ([re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def file_name(name: str) -> str:
    """One that Windows allows, and that Obsidian can link to."""
    words = " ".join(re.sub(r'[\0-\x1f<>:"/\\|?*#^\[\]()%]', " ", name).split())[:60].strip(" .~")
    is_device = re.fullmatch(r"(?i)(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?: *\..*)?", words)
    return f"the-{words}" if is_device else words or "page"
