"""The parts of a block, each with its height, and how they are dealt into some room."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil
from typing import Literal, NamedTuple, TypeVar

from rulepress.language.markdown.inline import plain
from rulepress.language.markdown.passages import Span, Words
from rulepress.publish.layout.blocks import Block, Fact
from rulepress.publish.layout.measured.type import BREAK, Type, joined, marked
from rulepress.publish.layout.pieces import SMALLEST_TYPE

# In ems. parts.css has the same.
PADDING = 0.34  # above and below a part, together
INSET = 0.35  # to each side of its words
GAP = 0.45  # between a block's words and its rows
FEWEST_LINES = 2  # on each side of a break
LONG = 5  # lines; a shorter part is never broken
FAR_TOO_LONG = 200  # lines; no page holds them, so they need not be counted again after each break
LONGEST_VERSE = 70  # letters in a line

Thing = TypeVar("Thing")


class Part(NamedTuple):
    kind: Literal["about", "facts", "row", "credit", "boxes", "hearts", "uses"]
    height: float
    cells: tuple[Words, ...] = ()
    key: str = ""
    room: float = 0  # the width of its words, if it can be broken between two places
    odds: str = ""
    facts: tuple[Fact, ...] = ()


def height_of(parts: Iterable[Part]) -> float:
    return sum([part.height for part in parts])


def text_height(lines: int, type: Type) -> float:
    return lines * type.line + PADDING * type.size


def paragraph(kind: Literal["about", "facts"], words: Words, width: float, type: Type) -> Part:
    room = width - 2 * INSET * type.size
    return Part(kind, text_height(type.lines(words, room), type), (words,), room=room)


def about(block: Block, width: float, type: Type) -> list[Part]:
    texts = map(marked, _paragraphs(block.text))
    return [paragraph("about", words, width, type) for words in texts if words]


def _paragraphs(text: str) -> Iterator[str]:
    """Short lines, as of a verse or a list, stay together. Long ones are set a little apart."""
    for passage in text.split("\n\n"):
        lines = passage.split("\n")
        # Bold or italics may run from one line to the next.
        is_whole = len(lines) == 1 or plain(passage) == "\n".join(map(plain, lines))
        if is_whole and max(map(len, lines)) > LONGEST_VERSE:
            yield from lines
        else:
            yield passage


def fact_words(fact: Fact) -> Words:
    return joined((marked(fact.label, "bold"), marked(fact.value)))


def facts(listed: Iterable[Fact], width: float, type: Type) -> list[Part]:
    said = (fact for fact in listed if fact.draw != "choices")
    return [paragraph("facts", fact_words(fact), width, type) for fact in said]


def closing(block: Block, width: float, type: Type) -> list[Part]:
    """What follows its rows: a list to choose from, and a credit."""
    found = []
    for fact in (fact for fact in block.facts if fact.draw == "choices"):
        choices = (joined(((Span("•"),), marked(each))) for each in fact.value.split("\n"))
        words = joined((marked(fact.label, "bold"), *choices), BREAK)
        found.append(paragraph("facts", words, width, type))
    return found + _credit(block, width, type)


def _credit(block: Block, width: float, type: Type) -> list[Part]:
    if not block.credit:
        return []
    small, words = type.at(SMALLEST_TYPE), marked(block.credit)
    lines = small.lines(words, width - 2 * INSET * small.size, "italic")
    return [Part("credit", text_height(lines, small), (words,))]


def take(waiting: deque[Part], room: float, type: Type, must: bool = False) -> list[Part]:
    """Takes what fits from the front. With `must`, it takes something even if nothing does."""
    taken: list[Part] = []
    while waiting and waiting[0].height <= room:
        room -= waiting[0].height
        taken.append(waiting.popleft())
    if waiting and (halves := _broken(waiting[0], room, type)):
        head, waiting[0] = halves
        taken.append(head)
    if waiting and must and not taken:
        taken.append(waiting.popleft())
    return taken


def _broken(part: Part, room: float, type: Type) -> tuple[Part, Part] | None:
    """As much of a long paragraph as fits, and the rest."""
    lines = round((part.height - PADDING * type.size) / type.line)
    fitting = min(int((room - PADDING * type.size) // type.line), lines - FEWEST_LINES)
    if not part.room or lines < LONG or fitting < FEWEST_LINES:
        return None
    head, tail = type.split(part.cells[0], part.room, fitting)
    if not (head and tail):
        return None

    def half(words: Words, estimate: int) -> Part:
        taken = estimate if estimate > FAR_TOO_LONG else type.lines(words, part.room)
        return part._replace(cells=(words,), height=text_height(taken, type))

    return half(head, fitting), half(tail, lines - fitting)._replace(odds="")


def least(enough: Callable[[float], bool], low: float, high: float) -> float:
    """The least room that is enough, to within a point. `high` is known to be."""
    while high - low > 1:
        middle = (low + high) / 2
        if enough(middle):
            high = middle
        else:
            low = middle
    return high


def in_groups(things: Sequence[Thing], size: int) -> list[Sequence[Thing]]:
    """The last has what is left."""
    return [things[start : start + size] for start in range(0, len(things), size)]


def evenly(things: Sequence[Thing], most: int) -> list[Sequence[Thing]]:
    """In as few groups of at most so many as will hold them, and those of about one size."""
    return in_groups(things, ceil(len(things) / ceil(len(things) / most)))


def side_by_side(rows: Sequence[Part], folds: int) -> list[list[Part]]:
    """In columns of about one height, to be read down and then across."""

    def dealt(room: float) -> list[list[Part]]:
        columns: list[list[Part]] = [[]]
        used = 0.0
        for row in rows:
            if columns[-1] and used + row.height > room:
                columns.append([])
                used = 0
            columns[-1].append(row)
            used += row.height
        return columns

    if not rows:
        return []
    if folds == 1:
        return [list(rows)]
    whole = height_of(rows) + 1
    return dealt(least(lambda room: len(dealt(room)) <= folds, whole / folds - 1, whole))
