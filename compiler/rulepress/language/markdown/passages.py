"""What a chapter is made of, once it has been read. All of it is frozen, so it can key a cache."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Style = Literal["bold", "italic", "struck", "marked", "underlined", "fixed", "raised", "lowered"]
Side = Literal["", "left", "right", "top-left", "top-right", "bottom-left", "bottom-right", "page"]
BoxKind = Literal["quote", "callout", "sidebar", "read-aloud", "statblock"]
Align = Literal["", "left", "center", "right"]


class Width(NamedTuple):
    amount: float
    unit: Literal["pt", "%"]  # a percentage is of the column


@dataclass(frozen=True)
class Picture:
    name: str  # as typed; PictureFiles finds the file
    near: str = ""  # the folder of the chapter's file, within the game
    width: Width | None = None
    side: Side = ""
    caption: "Words" = ()
    description: str = ""  # for those who cannot see it
    line: int = field(default=0, compare=False)  # within the chapter's text, from 0


class Span(NamedTuple):
    """A run of words in one style."""

    text: str  # "\n" for a break
    styles: tuple[Style, ...] = ()
    kind: Literal[
        "text",
        "break",
        "reference",  # to something in the book, whose page follows it
        "link",  # to the web
        "address",  # where the link before it leads, for paper only
        "note",  # a footnote's number
        "icon",  # a picture as high as the line
    ] = "text"
    target: str = ""  # a link's address; a reference's name, and then its anchor once resolved
    picture: Picture | None = None
    line: int = 0  # of a reference that is not yet resolved


Words = tuple[Span, ...]


@dataclass(frozen=True)
class Paragraph:
    words: Words


@dataclass(frozen=True)
class Heading:
    level: int  # 2 to 6: the chapter's title is the only first-level heading
    words: Words
    anchor: str = ""  # the designer's own {#name}, until the book gives it one


@dataclass(frozen=True)
class Point:
    passages: "tuple[Passage, ...]"
    ticked: bool | None = None  # None unless it is a task


@dataclass(frozen=True)
class Points:
    """A list."""

    points: tuple[Point, ...]
    start: int | None = None  # None for bullets


@dataclass(frozen=True)
class Grid:
    """A table. Every row has a cell for each of `aligns`."""

    headings: tuple[Words, ...]  # none if the heading row was left empty
    rows: tuple[tuple[Words, ...], ...]
    aligns: tuple[Align, ...]


@dataclass(frozen=True)
class Box:
    kind: BoxKind
    title: Words
    passages: "tuple[Passage, ...]"
    flavour: str = ""  # the designer's own word for it, such as "warning", fit for a CSS class


@dataclass(frozen=True)
class Fixed:
    """Fixed-width lines, such as a map drawn in letters."""

    text: str


@dataclass(frozen=True)
class Rule:
    pass


@dataclass(frozen=True)
class Note:
    number: int
    passages: "tuple[Passage, ...]"


@dataclass(frozen=True)
class Footnotes:
    """Follows the top-level passage that first refers to these notes."""

    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Embed:
    """![[Name]]: a move, table or the like, printed here. It is always at the top level."""

    name: str
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Break:
    kind: Literal["page", "column"]


Passage = (
    Paragraph | Heading | Points | Grid | Picture | Box | Fixed | Rule | Footnotes | Embed | Break
)


class Slip(NamedTuple):
    """Something wrong in a chapter's text."""

    line: int
    fragment: str
    message: str
    hint: str
    severity: str = "error"


class Reading(NamedTuple):
    passages: tuple[Passage, ...]
    slips: tuple[Slip, ...]


def bare(words: Words) -> str:
    """The words alone, as a contents page gives them."""
    return "".join(span.text for span in words if span.kind not in ("note", "address"))


def every_passage(passages: Iterable[Passage]) -> Iterator[Passage]:
    """These passages and all that are within them."""
    for passage in passages:
        yield passage
        match passage:
            case Box():
                yield from every_passage(passage.passages)
            case Points():
                for point in passage.points:
                    yield from every_passage(point.passages)
            case Footnotes():
                for note in passage.notes:
                    yield from every_passage(note.passages)


def every_span(passages: Iterable[Passage]) -> Iterator[Span]:
    for passage in every_passage(passages):
        match passage:
            case Paragraph() | Heading():
                yield from passage.words
            case Box():
                yield from passage.title
            case Picture():
                yield from passage.caption
            case Grid():
                for row in (passage.headings, *passage.rows):
                    for cell in row:
                        yield from cell


def every_picture(passages: tuple[Passage, ...]) -> Iterator[Picture]:
    yield from (each for each in every_passage(passages) if isinstance(each, Picture))
    yield from (span.picture for span in every_span(passages) if span.picture)
