"""Markdown, without the parts of it that would change a designer's words."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape
from typing import Any, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rulepress.language.markdown.inline import REFERENCE
from rulepress.publish.layout.blocks import anchor

_TIMES = re.compile(r"[\w)]\*[\w(]")
_OUTSIDE = re.compile(r"https?://|mailto:", re.IGNORECASE)


class Prose(NamedTuple):
    html: str
    headings: tuple[tuple[str, str], ...]  # each second-level heading, with its anchor
    pictures: tuple[str, ...]


def _times_sign(state: StateInline, silent: bool) -> bool:
    """The * in 2d6*10 is not emphasis."""
    if not (state.pos and _TIMES.match(state.src, state.pos - 1)):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _reference(state: StateInline, silent: bool) -> bool:
    if not (match := REFERENCE.match(state.src, state.pos)):
        return False
    if not silent:
        token = state.push("reference", "", 0)
        token.content, token.info = match[2] or match[1], anchor(match[1])
    state.pos = match.end()
    return True


def _render_reference(_: Any, tokens: Sequence[Token], at: int, *__: Any) -> str:
    token = tokens[at]
    page = f'<a class="see" href="#see:{token.info}"></a>'
    return f'<a class="ref" href="#{token.info}">{escape(token.content)}</a>\u2060{page}'


def keep_times_signs(markdown: MarkdownIt) -> MarkdownIt:
    markdown.inline.ruler.before("escape", "times_sign", _times_sign)
    return markdown


def cells_of(line: str) -> list[str]:
    """Every cell of a table row. Markdown itself drops those past the heading's."""
    row = re.sub(r"^\||(?<!\\)\|$", "", line.strip().lstrip("> "))
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", row)]


@cache
def _markdown() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.disable(["entity", "reference"])
    keep_times_signs(markdown).inline.ruler.before("link", "page_reference", _reference)
    markdown.add_render_rule("reference", _render_reference)
    return markdown


def _fits(tokens: list[Token], text: str) -> bool:
    """Whether every table row has room for its cells."""
    lines, width = text.split("\n"), 0
    for token in tokens:
        if token.type == "tr_open" and token.map:
            cells = len(cells_of(lines[token.map[0]]))
            width = width or cells
            if cells > width:
                return False
        elif token.type == "table_close":
            width = 0
    return True


@lru_cache(maxsize=1024)
def render(text: str, prefix: str) -> Prose | None:
    """None if a table in the text would lose cells. `prefix` makes the anchors unique."""
    markdown = _markdown()
    tokens = markdown.parse(text)
    if not _fits(tokens, text):
        return None
    headings: list[tuple[str, str]] = []
    pictures = []
    for at, token in enumerate(tokens):
        if token.tag == "h1":
            token.tag = "h2"  # the chapter's title is the only first-level heading
        if token.type == "heading_open" and token.tag == "h2":
            token.attrSet("id", name := f"{prefix}-{len(headings)}")
            headings.append(("".join(t.content for t in tokens[at + 1].children or ()), name))
        for child in token.children or ():
            if child.type == "image":
                pictures.append(unquote(str(child.attrs["src"])))
            elif child.type == "link_open" and not _OUTSIDE.match(str(child.attrs["href"])):
                del child.attrs["href"]  # on paper, a link to a file leads nowhere
    html = markdown.renderer.render(tokens, markdown.options, {})
    return Prose(html, tuple(headings), tuple(pictures))
