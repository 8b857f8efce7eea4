"""A folder of linked notes for Obsidian, with lookup tables for its Dice Roller plugin."""

import re
from collections.abc import Iterator
from pathlib import Path

from rulepress.exchange.drafts import PLAIN_COLUMN, DraftRow
from rulepress.exchange.read.markdown_tables import BETWEEN, NAMED, THEN
from rulepress.exchange.write.dice import DICE_ROLLER, is_as_typed
from rulepress.exchange.write.markdown import Markdown, file_name, table
from rulepress.exchange.write.pages import Book, Page
from rulepress.exchange.write.tables import Exported
from rulepress.language.markdown.callouts import title_of
from rulepress.language.markdown.passages import Box
from rulepress.language.markdown.targets import anchor
from rulepress.words import slug, unused


class Vault(Markdown):
    spelling = DICE_ROLLER

    def __init__(self, book: Book, tables: list[Exported], folder: Path) -> None:
        super().__init__(book, folder)
        self.tables = tables
        # Obsidian finds a note by its name alone, so no two share one.
        taken: set[str] = set()
        self.notes = {
            anchor(each.draft.name): unused(file_name(slug(each.draft.name)), taken, "-")
            for each in tables
        }
        for page in book.pages:
            number = "" if page.chapter is None else f"{page.chapter + 1} "
            self.notes[page.anchor] = unused(file_name(number + page.title), taken, " ")
        self.contents = unused(file_name(book.game.name), taken, " ")

    def files(self) -> dict[str, bytes]:
        notes = {self.notes[anchor(each.draft.name)]: self._table(each) for each in self.tables}
        for page in self.book.pages:
            notes[f"{file_name(page.group)}/{self.notes[page.anchor]}"] = self._page(page)
        if self.book.pages:
            notes[self.contents] = "\n\n".join(self._contents())
        return {f"{name}.md": f"{text}\n".encode() for name, text in notes.items()} | self.pictures

    def link(self, page: str, heading: str, words: str) -> str:
        target = self.notes[page]
        if heading:
            target += "#" + re.sub(r"[#|^\[\]]", " ", heading)
        shown = re.sub(r"[\[\]|\n]", " ", words)
        return f"[[{target}]]" if shown == target else f"[[{target}|{shown}]]"

    def embed(self, page: str) -> str:
        return f"![[{self.notes[page]}]]"

    def roll(self, typed: str, formula: str) -> str:
        if is_as_typed(typed, formula):
            return f"`dice: {typed}`"
        return f"`dice: {formula}|text({typed})`"

    def table_roll(self, table: str) -> str:
        return f"`dice: [[{self.notes[anchor(table)]}^table]]`"

    def box_title(self, box: Box) -> str:
        if box.kind == "quote" and not box.title:
            return ""
        title = self.words(title_of(box, self.book.game.say))
        return f"[!{box.flavour or box.kind}] {title}".rstrip() + "\n"

    def escaped(self, text: str) -> str:
        return super().escaped(text).replace("•", "&bull;").replace(THEN, "&rarr;")

    def _page(self, page: Page) -> str:
        self.chapter = page.chapter
        front = "---\nrolled: false\n---\n" if page.chapter is None else ""
        return f"{front}# {self.escaped(page.title)}\n\n{self.passages(page.passages)}"

    def _contents(self) -> Iterator[str]:
        game = self.book.game
        yield f"# {self.escaped(game.name)}"
        yield from map(self.text, filter(None, (game.tagline, *game.credits, game.licence)))
        groups: dict[str, list[str]] = {}
        for page in self.book.pages:
            groups.setdefault(page.group, []).append(self.link(page.anchor, "", page.title))
        for name in game.tables:
            groups.setdefault(game.say("Tables"), []).append(self.link(anchor(name), "", name))
        for group, links in groups.items():
            yield f"## {self.escaped(group)}"
            yield " · ".join(links)

    def _table(self, exported: Exported) -> str:
        draft = exported.draft
        heading = BETWEEN.join(map(self.text, draft.columns or [PLAIN_COLUMN]))
        rows = [[row.key, self._cell(row)] for row in draft.rows]
        paragraphs = [
            f"# {self.escaped(draft.name)}",
            *(f"{name}: {self.text(fact)}" for name, fact in draft.facts.items()),
            self.table_roll(draft.name),
            table([[f"dice: {exported.formula}", heading], *rows]),
            "^table",
        ]
        return "\n\n".join(paragraphs)

    def _cell(self, row: DraftRow) -> str:
        words = BETWEEN.join(self.text(cell, in_row=True) for cell in row.cells)
        if row.name:
            words = f"**{self.text(row.name)}**: {words}".strip()
        elif NAMED.fullmatch(words) and (row.then or "**:" in words):
            words = words.replace("**", "__", 2)  # bold words, which are not a name
        rolls = " ".join(map(self.table_roll, row.then))
        if not rolls:
            return words
        if not words and len(row.then) == 1:
            return rolls
        return f"{words} {THEN} {rolls}".strip()
