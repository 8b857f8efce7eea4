"""Markdown tables, as Obsidian and rule sites write them."""

import re
from collections import Counter
from functools import cache

from markdown_it import MarkdownIt

from rulepress.exchange.drafts import (
    FACTS,
    NAME_COLUMN,
    PLAIN_COLUMN,
    THEN_COLUMN,
    Draft,
    DraftRow,
    Notes,
    dice_among,
)
from rulepress.exchange.grid import read_grid
from rulepress.exchange.grid_cells import Line
from rulepress.exchange.lists import read_list
from rulepress.language.link.tables import MOST_TIMES
from rulepress.publish.layout.prose import cells_of, keep_times_signs

BETWEEN = " • "  # Dice Roller looks up one column, so several are joined
_ROLLER = re.compile(r"`dice(?:-mod)?: *(\d*)d?\[\[([^\]^#|]*)#?\^([\w-]+)\]\]`")
_WIKI_LINK = re.compile(r"(?<!\\)\[\[(?:[^\]|]*\|)?([^\]]+)\]\]")
_BLOCK_ID = re.compile(r"\s*\^([\w-]+)\s*")
_SPECIAL = re.compile(r"[\\`*_\[\]|~^#$%]|<(?=\S)|&(?=#?\w+;)|(?<==)=")


@cache
def _parser() -> MarkdownIt:
    return keep_times_signs(MarkdownIt("commonmark").enable("table"))


def plain(source: str, notes: Notes | None = None) -> str:
    """The words that a reader sees."""
    if not re.search(r"[\\`*_\[<&]", source):
        return source.strip()
    words = []
    for token in _parser().parseInline(_WIKI_LINK.sub(r"\1", source))[0].children or ():
        if token.type in ("softbreak", "hardbreak"):
            words.append(" ")
        elif token.type == "html_inline" and re.fullmatch(r"(?i)<br\s*/?>", token.content):
            words.append("\n")
        else:
            words.append(
                re.sub(r"^dice: *", "", token.content)
                if token.type == "code_inline"
                else token.content
            )
        if notes and token.type in ("link_open", "image", "em_open"):
            notes.left_out("italics, links and pictures; their words are kept")
    return "".join(words).strip()


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text).replace("•", "&bull;").replace("\n", "<br>")


def _table_lines(lines: list[str], start: int, end: int, note: str, notes: Notes) -> list[Line]:
    """The cells as plain words, with links and joined columns given columns of their own."""
    raw = [
        (n, cells_of(lines[n]))
        for n in range(start, end)
        if n != start + 1 and not _BLOCK_ID.fullmatch(lines[n])
    ]
    heading = raw[0][1]
    ours = len(heading) == 2 and heading[0].startswith("dice:")
    named = ours and any(re.fullmatch(r"\*\*.+?\*\*(: .*)?", cells[-1]) for _, cells in raw[1:])
    linked = len(heading) == 2 and any(_ROLLER.search(cells[-1]) for _, cells in raw)
    found = []
    for number, cells in raw:
        name, then = (NAME_COLUMN, THEN_COLUMN) if number == start else ("", "")
        if linked and number != start:
            rolls = _ROLLER.findall(cells[-1])
            then = "\n".join(
                f"{other.rsplit('/')[-1] or note}^{block}"
                for times, other, block in rolls
                for _ in range(min(MOST_TIMES, int(times or 1)))
            )
            cells[-1] = _ROLLER.sub("", cells[-1]).strip()
        if (
            named
            and number != start
            and (bold := re.fullmatch(r"\*\*(.+?)(?<!\\)\*\*(?:: (.*))?", cells[-1]))
        ):
            name, cells[-1] = plain(bold[1]), bold[2] or ""
        if ours and BETWEEN in heading[1]:
            cells = [cells[0], *cells[-1].split("•")]
        words = [plain(cell, notes) for cell in cells]
        found.append(Line(number, [words[0], *[name] * named, *[then] * linked, *words[1:]]))
    return found


def read_markdown(text: str, title: str, notes: Notes) -> list[Draft]:
    text = re.sub(
        r"\A---\n.*?\n---\n",
        lambda match: "\n" * match[0].count("\n"),
        "\n".join(text.splitlines()) + "\n",
        flags=re.DOTALL,
    )
    lines, tokens = text.split("\n"), _parser().parse(text)
    drafts: list[Draft] = []
    note, facts = title, dict[str, str]()
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and before.type == "heading_open":
            title, facts = plain(token.content) or title, {}
        elif (
            before
            and before.type == "paragraph_open"
            and before.level == 0
            and not _BLOCK_ID.fullmatch(token.content)
        ):
            name, _, fact = token.content.partition(": ")
            if name in FACTS:
                facts[name] = plain(fact)
            elif words := plain(_ROLLER.sub("", token.content)):
                facts["About"] = words
        elif token.type == "table_open" and token.map:
            start, end = token.map
            found = read_grid(
                _table_lines(lines, start, end, note, notes), title, notes, headed=True
            )
            ids = (_BLOCK_ID.fullmatch(line) for line in lines[end - 1 : end + 2])
            block = next((match[1] for match in ids if match), "")
            for draft in found:
                draft.facts = facts | draft.facts
                draft.roll = draft.roll or "".join(dice_among(title)[:1] if len(found) == 1 else "")
                draft.id = f"{note}^{block}" if block and draft is found[-1] else ""
            drafts += found
            facts = {}
    if not any(token.type == "table_open" for token in tokens):
        return read_list(text, note, notes, plain)
    if any(token.type == "ordered_list_open" for token in tokens):
        notes.left_out(
            "numbered lists and other prose", "to import a list, paste it into a .txt file"
        )
    repeats = Counter(draft.name for draft in drafts)
    for draft in drafts:
        if repeats[draft.name] > 1 and draft.columns:
            draft.name += f" - {draft.columns[0]}"
    return drafts


def write_markdown(draft: Draft, notes: dict[str, str], formula: str) -> bytes:
    """`notes` gives the note that holds each table, by id."""

    def roller(table: str) -> str:
        return f"`dice: [[{notes[table]}^table]]`"

    def cell(row: DraftRow) -> str:
        words = BETWEEN.join(map(_escaped, row.cells))
        words = f"**{_escaped(row.name)}**{': ' * bool(words)}{words}" if row.name else words
        return " ".join(filter(None, [words, *map(roller, row.then)]))

    lines = [f"# {_escaped(draft.name)}", ""]
    for name, fact in draft.facts.items():
        lines += [f"{name}: {_escaped(fact)}", ""]
    heading = BETWEEN.join(map(_escaped, draft.columns or [PLAIN_COLUMN]))
    lines += [roller(draft.id), "", f"| dice: {formula} | {heading} |", "| --- | --- |"]
    lines += [f"| {row.key} | {cell(row)} |" for row in draft.rows]
    return "\n".join([*lines, "", "^table", ""]).encode()
