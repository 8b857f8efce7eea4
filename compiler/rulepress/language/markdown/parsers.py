"""markdown-it, without the parts of it that would change a designer's words."""

import re
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline, emphasis

from rulepress import limits
from rulepress.language.markdown.inline import NOT_EMPHASIS, REFERENCE

WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_BACKSLASHES = re.compile(r"(\\++)([*_\[]?)")
_EMBED = re.compile(r"!\[\[([^\[\]\n]+)\]\]")
_MARKED = re.compile(r"(?<![\w=])==(?=[^\s=])([^\n]{1,1000}?)(?<=[^\s=])==(?![\w=])")
_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*)((?:\s[^<>]*)?)/?>")
_POWER = re.compile(r"(?<=\d)\^")  # 2^[DICE] is no footnote
_LABEL_END = re.compile(r"(?<=[:.!?])\*\*(?=\w)")
_BR = re.compile(r"<br\s*/?>", re.IGNORECASE)
_BREAK = re.compile(
    r"\\(?:new)?(page|column)(?:break)?|<div [^<>]*(page)-break-[^<>]*>\s*</div>", re.IGNORECASE
)
_LINK_DEFINITION = re.compile(r"\[[^\]]+\]:\s*<?(?:https?:|mailto:|[#/]|\S+\.[a-z]{2,4}\b)")
# What a rule for a whole line may cut short.
_INTERRUPTS = ["paragraph", "reference", "blockquote", "list"]


def keep_times_signs(markdown: MarkdownIt) -> MarkdownIt:
    markdown.inline.ruler.before("escape", "times_sign", _found(NOT_EMPHASIS, "text_special"))
    markdown.inline.ruler.before("emphasis", "label_end", _label_end)
    return markdown


def cells_of(line: str) -> list[str]:
    """Every cell of a table row. Markdown itself drops those past the heading's."""
    row = re.sub(r"^\||(?<!\\)\|$", "", line.strip().lstrip("> "))
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", row)]


@cache
def short_text_parser() -> MarkdownIt:
    """For moves, rows and the like: bold, italics and links, and all else as it was typed."""
    markdown = keep_times_signs(MarkdownIt("zero").enable(["emphasis", "link", "escape"]))
    markdown.inline.ruler.at("escape", _backslashes)
    markdown.inline.ruler.before("link", "page_reference", _found(REFERENCE, "reference"))
    markdown.validateLink = lambda url: bool(WEB.match(url))  # type: ignore[method-assign]
    return markdown


@cache
def chapter_parser(from_file: bool) -> MarkdownIt:
    """In YAML, HTML stays text. A file was written for other programs too, so it may use some."""
    from mdit_py_plugins.admon import admon_plugin
    from mdit_py_plugins.container import container_plugin
    from mdit_py_plugins.deflist import deflist_plugin
    from mdit_py_plugins.footnote import footnote_plugin

    # Past maxNesting text is dropped, so it lies beyond the depth that is refused.
    markdown = MarkdownIt("commonmark", {"html": False, "maxNesting": limits.NESTING + 10})
    markdown.enable(["table", "strikethrough"]).disable("text_join")
    markdown.use(footnote_plugin, move_to_end=False, always_match_refs=from_file)
    markdown.use(container_plugin, "box", validate=lambda name, _: bool(name.strip()))
    inline, block = keep_times_signs(markdown).inline.ruler, markdown.block.ruler
    inline.before("link", "page_reference", _found(REFERENCE, "reference"))
    inline.before("link", "embed", _found(_EMBED, "embed"))
    inline.before("link", "br", _found(_BR, "hardbreak"))
    inline.before("link", "marked", _marked)
    block.before("table", "embed", _whole_line(_EMBED, "embed"), {"alt": _INTERRUPTS})
    block.before("table", "break", _whole_line(_BREAK, "break"), {"alt": _INTERRUPTS})
    if from_file:
        markdown.use(admon_plugin).use(deflist_plugin)
        inline.after("autolink", "tag", _found(_TAG, "tag"))
        block.at("reference", _link_definition)
    else:
        markdown.disable(["entity", "reference"])
        inline.before("footnote_inline", "power", _found(_POWER, "text_special"))
    return markdown


def _found(pattern: re.Pattern[str], kind: str) -> Callable[[StateInline, bool], bool]:
    def rule(state: StateInline, silent: bool) -> bool:
        if not (match := pattern.match(state.src, state.pos)) or match.end() > state.posMax:
            return False
        if not silent:
            token = state.push(kind, "", 0)
            token.content, token.meta = match[0], {"match": match}
        state.pos = match.end()
        return True

    return rule


def _backslashes(state: StateInline, silent: bool) -> bool:
    """They count only before a mark, so C:\\games and a lone one stay as they are."""
    if not (match := _BACKSLASHES.match(state.src, state.pos)):
        return False
    slashes, mark = match.groups()
    pairs, odd = divmod(len(slashes), 2)
    if not silent:
        state.pending += "\\" * pairs + mark * odd if mark else slashes
    state.pos = match.end() if odd else match.end(1)
    return True


def _label_end(state: StateInline, silent: bool) -> bool:
    """CommonMark would not end the bold of **Cost:**5, since no space follows it."""
    if not _LABEL_END.match(state.src, state.pos) or not emphasis.tokenize(state, silent):
        return False
    for star in state.delimiters[-2:]:
        star.close = True
    return True


def _marked(state: StateInline, silent: bool) -> bool:
    if not (match := _MARKED.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        end = state.posMax
        state.push("mark_open", "mark", 1)
        state.pos, state.posMax = match.span(1)
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = end
    state.pos = match.end()
    return True


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def _whole_line(
    pattern: re.Pattern[str], kind: str
) -> Callable[[StateBlock, int, int, bool], bool]:
    def rule(state: StateBlock, start: int, _end: int, silent: bool) -> bool:
        if state.is_code_block(start) or not (match := pattern.fullmatch(_line(state, start))):
            return False
        if not silent:
            token = state.push(kind, "", 0)
            token.map, token.meta = [start, start + 1], {"match": match}
            state.line = start + 1
        return True

    return rule


def _link_definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """'[DICE]: three' is a sentence. Markdown would take it for a link, and print nothing."""
    is_one = _LINK_DEFINITION.match(_line(state, start))
    return bool(is_one) and reference(state, start, end, silent)
