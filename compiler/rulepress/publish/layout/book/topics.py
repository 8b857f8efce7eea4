"""Sorts a chapter into runs of text, tables and pictures, each of which is planned as one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rulepress.language.markdown.passages import (
    Break,
    Footnotes,
    Grid,
    Heading,
    Paragraph,
    Passage,
    Picture,
    bare,
    every_span,
)
from rulepress.publish.layout.blocks import Block, Worked
from rulepress.words import fold

LONGEST_RUN = 1500  # letters
SHORT_RUN = 280  # a heading and so few letters belong to the table under them
LONGEST_LEDE = 360
BESIDE_A_PICTURE = 700  # letters that stay in one run with a picture, to flow round it


@dataclass(frozen=True)
class Text:
    passages: tuple[Passage, ...]

    @property
    def letters(self) -> int:
        return letters_in(self.passages)

    @property
    def could_be_lede(self) -> bool:
        """Whether, at a chapter's start, it would stand across the page in larger type."""
        is_paragraph = len(self.passages) == 1 and isinstance(self.passages[0], Paragraph)
        return is_paragraph and self.letters < LONGEST_LEDE


@dataclass(frozen=True)
class Written:
    """A table in Markdown, with the heading and the few words that introduce it."""

    above: tuple[Passage, ...]
    grid: Grid


Topic = Text | Written | Block | Worked | Picture | Break


def letters_in(passages: Sequence[Passage]) -> int:
    return sum(len(span.text) for span in every_span(passages))


def _same(heading: Heading, block: Block) -> bool:
    return fold(bare(heading.words)) == fold(block.title)


def topics(items: Sequence[Passage | Block]) -> Iterator[Topic]:
    run: list[Passage] = []
    letters = held = 0

    def ended() -> Iterator[Text]:
        nonlocal letters, held
        if run:
            yield Text(tuple(run))
        run.clear()
        letters = held = 0

    for item in items:
        if isinstance(item, Block):
            if run and isinstance(above := run[-1], Heading) and _same(above, item):
                item = replace(item, heading_anchor=above.anchor)
                run.pop()
            yield from ended()
            for block in item.with_inner():
                heads = bool(block.inner) and not block.lines
                yield replace(block, inner=(), examples=(), heads_others=heads)
            yield from item.examples
        elif isinstance(item, Grid):
            is_its_own = run and isinstance(run[0], Heading) and letters <= SHORT_RUN and not held
            heading = tuple(run) if is_its_own else ()
            is_introduced = run and isinstance(run[-1], Paragraph) and not held
            if not heading and is_introduced and letters_in(run[-1:]) <= SHORT_RUN / 2:
                heading = (run[-1],)
            del run[len(run) - len(heading) :]
            yield from ended()
            yield Written(heading, item)
        elif isinstance(item, Break) or (
            isinstance(item, Picture) and item.side not in ("left", "right")
        ):
            yield from ended()
            yield item
        else:
            full = letters > LONGEST_RUN and not isinstance(item, Footnotes)
            after_lede = len(run) == 1 and run[0] is items[0] and isinstance(run[0], Paragraph)
            after_lede = after_lede and not isinstance(item, Footnotes)
            if letters >= held and (full or after_lede or isinstance(item, Heading)):
                yield from ended()
            run.append(item)
            letters += letters_in([item])
            held = letters + BESIDE_A_PICTURE if isinstance(item, Picture) else held
    yield from ended()
