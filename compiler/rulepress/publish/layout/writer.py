"""The designer's words as HTML: a chapter's passages, and the marks in all other text."""

import re
from collections.abc import Iterable
from dataclasses import is_dataclass, replace
from functools import cached_property, partial
from html import escape
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from rulepress.language.markdown.callouts import title_of
from rulepress.language.markdown.chapters import passages_of
from rulepress.language.markdown.inline import has_marks, words_of
from rulepress.language.markdown.passages import (
    Box,
    Fixed,
    Footnotes,
    Grid,
    Heading,
    Paragraph,
    Passage,
    Picture,
    Point,
    Points,
    Rule,
    Span,
    Words,
    bare,
)
from rulepress.language.markdown.targets import Targets, heading_anchor
from rulepress.language.model import Game
from rulepress.publish.pictures import COLUMN, TALLEST, Pictures, Placed
from rulepress.publish.remembered import Remembered

_TAGS = {
    "bold": "strong",
    "italic": "em",
    "struck": "s",
    "marked": "mark",
    "underlined": "u",
    "fixed": "code",
    "raised": "sup",
    "lowered": "sub",
}
_ENDING = re.compile(r"['’]?[^\W\d_]{1,4}\b")
_INDENT = 20  # points that a box or a list takes from its column
_FIXED_LETTER = 0.6  # of the type size
_FIXED_TYPE = (5.0, 8.0)  # a block shrinks this far before its lines are broken
_SHORT_CELL = 6  # letters; "96-100" is never broken
_WIDE_LETTER = 6  # points
_SHORT_BOX = 700  # characters of HTML; a longer box may run on to the next page
_WEB_SCALE = 1.4  # the web's type and column are this much larger than the booklet's


class Written(NamedTuple):
    anchor: str
    passages: tuple[Passage, ...]


class Writer:
    def __init__(self, game: Game, folder: Path, web: bool = False) -> None:
        self.game, self.web = game, web
        self.targets, self.pictures = Targets(game), Pictures(folder, web)

    @cached_property
    def chapters(self) -> list[Written]:
        """One for each of the game's, with anchors on its headings and in its references."""
        remember, found = Remembered("passages", self.targets.everywhere), []
        for number, chapter in enumerate(self.game.chapters):
            passages = remember((number, str(chapter.text)), partial(self._resolved, number))
            found.append(Written(self.targets.chapter_anchors[number], passages))
        remember.forget_the_rest()
        return found

    def _resolved(self, number: int) -> tuple[Passage, ...]:
        headings = count()

        def resolved(part: Any) -> Any:
            if isinstance(part, Span):
                return self._aimed(part, number)
            if type(part) is tuple:
                return tuple(map(resolved, part))
            if isinstance(part, Heading):
                anchor = heading_anchor(number, next(headings))
                return Heading(part.level, resolved(part.words), anchor)
            if is_dataclass(part) and not isinstance(part, type):
                return replace(part, **{key: resolved(each) for key, each in vars(part).items()})
            return part

        return tuple(map(resolved, passages_of(self.game.chapters[number])))

    def _aimed(self, span: Span, within: int | None = None) -> Span:
        if span.kind != "reference":
            return span
        anchor = self.targets.find(span.target, within)
        if not anchor and (table := self.targets.table_picked(span.target)):
            label = span.target.partition("#")[2].strip()
            anchor, span = self.targets.find(table), span._replace(text=f"{table} ({label})")
        return span._replace(target=anchor, line=0) if anchor else Span(span.text, span.styles)

    def marked(self, text: str, pages: bool = True) -> Markup:
        """Any text but a chapter's. Without `pages`, as on a card, a reference leads nowhere."""
        text = text.strip()
        html = escape(text)
        if has_marks(text):
            words = _with_endings(map(self._aimed, words_of(text)))
            html = "".join(self._span(span, pages=pages) for span in words)
        return Markup(html.replace("\n", "<br>"))

    def words(self, words: Words, column: float = COLUMN) -> Markup:
        return Markup("".join(self._span(span, column) for span in _with_endings(words)))

    def _span(self, span: Span, column: float = COLUMN, pages: bool = True) -> str:
        html = escape(span.text)
        for style in span.styles:
            html = f"<{_TAGS[style]}>{html}</{_TAGS[style]}>"
        match span.kind:
            case "break":
                return "<br>"
            case "reference" if pages:
                page = f'<a class="see" href="#see:{span.target}"></a>'
                return f'<a class="ref" href="#{span.target}">{html}</a>\u2060{page}'
            case "reference":
                return f'<span class="ref">{html}</span>'
            case "link":
                return f'<a class="web-link" href="{escape(span.target)}">{html}</a>'
            case "address":
                return "" if self.web else f'<span class="address">{html}</span>'
            case "note":
                return f'<sup class="note-mark">{html}</sup>'
            case "icon" if span.picture:
                placed = self.pictures.in_line(span.picture, column)
                return self._image(span.picture, placed, ' class="icon"')
        return html

    def html(self, passage: Passage, column: float = COLUMN, tallest: float = TALLEST) -> Markup:
        """For within <div class="prose">. An Embed or a Break gives nothing: the book places it."""
        return Markup(self._html(passage, column, tallest))

    def _html(self, passage: Passage, column: float, tallest: float = TALLEST) -> str:
        match passage:
            case Paragraph(words):
                return f"<p>{self.words(words, column)}</p>\n"
            case Heading(level, words, anchor):
                facts = f'id="{anchor}" data-title="{escape(bare(words))}"'
                return f"<h{level} {facts}>{self.words(words, column)}</h{level}>\n"
            case Points(points, start):
                inner = "".join(self._point(point, column) for point in points)
                if start is None:
                    return f"<ul>{inner}</ul>\n"
                first = f'start="{start}" style="counter-reset: list-item {start - 1}"'
                return f"<ol {first}>{inner}</ol>\n"
            case Grid():
                return self._grid(passage, column)
            case Picture():
                return self._figure(passage, column, tallest)
            case Box():
                return self._box(passage, column)
            case Fixed(text):
                return self._fixed(text, column)
            case Rule():
                return "<hr>\n"
            case Footnotes(notes):
                inner = "".join(
                    f'<div class="footnote"><b>{note.number}</b>'
                    f"{self._within(note.passages, column)}</div>"
                    for note in notes
                )
                return f'<div class="footnotes">{inner}</div>\n'
        return ""

    def _within(self, passages: tuple[Passage, ...], column: float) -> str:
        return "".join(self._html(each, max(_INDENT, column - _INDENT)) for each in passages)

    def _point(self, point: Point, column: float) -> str:
        inner = self._within(point.passages, column)
        if point.ticked is None:
            return f"<li>{inner}</li>"
        box = "☑" if point.ticked else "☐"
        return f'<li class="task"><span class="task-box">{box}</span>{inner}</li>'

    def _box(self, box: Box, column: float) -> str:
        inner = self._within(box.passages, column)
        if box.kind == "quote" and not box.title:
            return f"<blockquote>{inner}</blockquote>\n"
        words = self.words(title_of(box, self.game.say))
        title = f'<p class="aside-title">{words}</p>' if box.title else ""
        classes = f"aside aside-{box.kind}" + (" unbroken" if len(inner) < _SHORT_BOX else "")
        return (
            f'<aside class="{classes}" data-kind="{escape(box.flavour)}">{title}{inner}</aside>\n'
        )

    def _grid(self, grid: Grid, column: float) -> str:
        every_row = (grid.headings, *grid.rows) if grid.headings else grid.rows
        short = [
            all(len(bare(row[at])) <= _SHORT_CELL for row in every_row)
            for at in range(len(grid.aligns))
        ]
        openings = [
            (' class="narrow"' if is_short and not all(short) else "")
            + (f' style="text-align: {align}"' if align else "")
            for is_short, align in zip(short, grid.aligns, strict=True)
        ]

        def row(cells: tuple[Words, ...], tag: str) -> str:
            inner = (
                f"<{tag}{opening}>{self.words(cell, column / len(cells))}</{tag}>"
                for cell, opening in zip(cells, openings, strict=True)
            )
            return f"<tr>{''.join(inner)}</tr>\n"

        head = f"<thead>{row(grid.headings, 'th')}</thead>" if grid.headings else ""
        body = "".join(row(cells, "td") for cells in grid.rows)
        classes = "written crowded" if _narrowest(every_row) > column else "written"
        return f'<table class="{classes}">{head}<tbody>{body}</tbody></table>\n'

    def _fixed(self, text: str, column: float) -> str:
        if self.web:
            return f'<pre class="fixed">\n{escape(text)}</pre>\n'
        longest = max(map(len, text.split("\n"))) or 1
        smallest, largest = _FIXED_TYPE
        size = max(smallest, min(largest, (column - _INDENT) / (longest * _FIXED_LETTER)))
        return f'<pre class="fixed" style="font-size: {size:.2f}pt">\n{escape(text)}</pre>\n'

    def _figure(self, picture: Picture, column: float, tallest: float) -> str:
        placed = self.pictures.placed(picture, column, tallest)
        caption = width = ""
        if picture.caption:
            caption = f"<figcaption>{self.words(picture.caption)}</figcaption>"
        if picture.side not in ("", "page"):
            width = f' style="width: {self._length(placed.width)}"'
        image = self._image(picture, placed)
        return f'<figure class="side-{picture.side or "none"}"{width}>{image}{caption}</figure>\n'

    def _image(self, picture: Picture, placed: Placed, more: str = "") -> str:
        size = f"width: {self._length(placed.width)}"
        if not self.web:
            size += f"; height: {self._length(placed.height)}"
        return f'<img src="{placed.src}" alt="{escape(picture.description)}" style="{size}"{more}>'

    def _length(self, points: float) -> str:
        return f"{points * (_WEB_SCALE if self.web else 1):.2f}pt"


def _with_endings(words: Iterable[Span]) -> list[Span]:
    """The s of [[Weasel]]s joins the reference, so that its page number follows the whole word."""
    found: list[Span] = []
    for span in words:
        follows = found and found[-1].kind == "reference" and span.kind == "text"
        if follows and (ending := _ENDING.match(span.text)):
            found[-1] = found[-1]._replace(text=found[-1].text + ending[0])
            span = span._replace(text=span.text[ending.end() :])
        found.append(span)
    return found


def _narrowest(rows: tuple[tuple[Words, ...], ...]) -> float:
    """About the least width, in points, at which a table breaks none of its words."""
    columns = (" ".join(map(bare, cells)).split() for cells in zip(*rows, strict=True))
    return sum((max(map(len, words), default=0) + 1) * _WIDE_LETTER for words in columns)
