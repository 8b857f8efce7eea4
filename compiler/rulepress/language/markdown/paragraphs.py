"""Where a paragraph's lines end, and which of its pictures stand apart from it."""

from collections.abc import Iterator

from rulepress.language.markdown.passages import Paragraph, Passage, Span, Words, bare

# Editors wrap text at 60 letters or more. A much shorter line was ended on purpose.
_SHORT_LINE = 45


def around_pictures(words: Words, from_file: bool) -> list[Passage]:
    """The paragraph, cut in two wherever a picture stands by itself."""
    passages: list[Passage] = []
    run: list[Span] = []

    def end_paragraph() -> None:
        if trimmed := _trimmed(run):
            passages.append(Paragraph(_with_line_ends(trimmed) if from_file else run_on(trimmed)))
        run.clear()

    for line in _lines(words):
        has_words = bool(bare(line).strip())
        for span in line:
            if not (picture := span.picture):
                run.append(span)
            elif has_words and (picture.side or picture.caption):
                passages.append(picture)  # before the paragraph, which stays whole
            elif has_words and (from_file or picture.width):
                run.append(span)
            else:
                end_paragraph()
                passages.append(picture)
    end_paragraph()
    return passages


def run_on(words: Words) -> Words:
    return tuple(span._replace(kind="text") if _may_run_on(span) else span for span in words)


def _may_run_on(span: Span) -> bool:
    return span.kind == "break" and span.text == " "


def _with_line_ends(words: Words) -> Words:
    """Obsidian ends a line wherever the typist did, and the web never does. Both are served."""
    lines, joined = list(_lines(words)), list[Span]()
    for line, following in zip(lines, [*lines[1:], ()], strict=True):
        if _may_run_on(line[-1]):
            starts_bold = all("bold" in each[0].styles for each in (line, following))
            labelled = starts_bold and "bold" not in line[-1].styles
            ends = labelled or len(bare(line)) <= _SHORT_LINE
            line = (*line[:-1], Span("\n", kind="break")) if ends else run_on(line)
        joined += line
    return tuple(joined)


def _lines(words: Words) -> Iterator[Words]:
    """Each with the break that ends it."""
    start = 0
    for at, span in enumerate(words, 1):
        if span.kind == "break" or at == len(words):
            yield words[start:at]
            start = at


def _trimmed(spans: list[Span]) -> Words:
    shown = [at for at, span in enumerate(spans) if span.picture or span.text.strip()]
    return tuple(spans[shown[0] : shown[-1] + 1]) if shown else ()
