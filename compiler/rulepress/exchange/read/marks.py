"""Another program's styled words, as a game's text: bold, italics and links, and nothing else."""

from collections.abc import Iterable
from itertools import groupby

from rulepress.exchange.drafts import Notes, mention
from rulepress.language.markdown.inline import escape, plain
from rulepress.language.markdown.parsers import chapter_parser
from rulepress.language.markdown.passages import Span, Style
from rulepress.language.markdown.spans import Spans

STARS: dict[Style, str] = {"bold": "**", "italic": "*"}
_MAY_BE_MARKED = frozenset("\\`*_[<&~=")


def from_markdown(source: str, notes: Notes) -> str:
    if _MAY_BE_MARKED.isdisjoint(source):
        return source.strip()
    inline = chapter_parser(True).parseInline(source)[0]
    return marked(Spans(in_chapter=False, from_file=True).words(inline), notes)


def marked(words: Iterable[Span], notes: Notes) -> str:
    """A reference whose target is an id is kept. Any other, or one after a #, is a mention."""
    spans = []
    for span in words:
        if span.kind in ("icon", "note"):
            notes.lose("pictures and footnotes within rows")
        elif span.kind != "address":
            spans.append(span)
    unstyled = _typed(spans)
    styled = "".join(_styled(list(run), stars) for stars, run in groupby(spans, _stars))
    # Marks cannot start or end just anywhere. Where they would print, the words go without.
    return (styled if plain(styled) == plain(unstyled) else unstyled).strip()


def _stars(span: Span) -> str:
    return "".join(stars for style, stars in STARS.items() if style in span.styles)


def _styled(spans: list[Span], stars: str) -> str:
    text = _typed(spans)
    words = text.strip()
    return text.replace(words, f"{stars}{words}{stars}", 1) if words else text


def _typed(spans: list[Span]) -> str:
    pieces = []
    for (kind, target), run in groupby(spans, _leads_to):
        texts = [span.text for span in run]
        if kind == "reference" and "^" in target and "#" not in target:
            pieces += [f"[[{target}]]"] * len(texts)
        elif kind == "reference":
            pieces.append(mention(target, "".join(texts)))
        elif kind == "link":
            pieces.append(f"[{escape(''.join(texts))}]({target})")
        else:
            pieces.append(escape("".join(texts)))
    return "".join(pieces)


def _leads_to(span: Span) -> tuple[str, str]:
    return (span.kind, span.target) if span.target else ("text", "")
