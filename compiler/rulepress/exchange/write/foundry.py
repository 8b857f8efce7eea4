"""Foundry VTT v13 documents: a RollTable for each table, and journals for all else."""

import json
import re
from hashlib import sha256
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt

from rulepress.exchange.drafts import DraftRow
from rulepress.exchange.write.dice import FOUNDRY, is_as_typed
from rulepress.exchange.write.markdown import Markdown, file_name
from rulepress.exchange.write.pages import Book, Page
from rulepress.exchange.write.tables import Exported
from rulepress.language.markdown.inline import plain
from rulepress.language.markdown.targets import anchor
from rulepress.language.notation.ranges import Range
from rulepress.words import slug, unused

Document = dict[str, Any]

# Without a version, Foundry migrates a document as if it were from before v10.
_STAMP = {"_stats": {"coreVersion": "13.344"}}
_SORT_STEP = 100_000  # Foundry's own
# Foundry's "Import Data" gives a document a new id, which breaks the links to it.
_MACRO = """\
// Run this as a script macro in Foundry. It adds the game's tables and journals.
// Run again, it updates them where they are, so their folders and permissions stay.
const tables = {tables};
const journals = {journals};

async function bringIn(type, collection, field, partType, documents) {{
  for (const data of documents) {{
    const earlier = collection.get(data._id);
    if (!earlier) continue;
    const {{[field]: parts, _stats, _key, ...rest}} = data;
    const ids = new Set(parts.map((part) => part._id));
    // A page that was added in Foundry is not ours to remove.
    const isOurs = (part) => field === "results" || part.flags.rulepress;
    const stale = earlier[field].filter((part) => isOurs(part) && !ids.has(part.id));
    await earlier.update(rest);
    await earlier.deleteEmbeddedDocuments(partType, stale.map((part) => part.id));
    const kept = parts.filter((part) => earlier[field].has(part._id));
    const added = parts.filter((part) => !earlier[field].has(part._id));
    await earlier.updateEmbeddedDocuments(partType, kept);
    await earlier.createEmbeddedDocuments(partType, added, {{keepId: true}});
  }}
  const fresh = documents.filter((data) => !collection.has(data._id));
  await type.createDocuments(fresh, {{keepId: true}});
}}

await bringIn(RollTable, game.tables, "results", "TableResult", tables);
await bringIn(JournalEntry, game.journal, "pages", "JournalEntryPage", journals);
"""


class Foundry(Markdown):
    spelling = FOUNDRY

    def __init__(self, book: Book, tables: list[Exported], folder: Path) -> None:
        super().__init__(book, folder)
        self.tables, self.home = tables, f"rulepress/{slug(book.game.name)}"
        self.parser = MarkdownIt("commonmark", {"xhtmlOut": False}).enable("table")
        self.rolled: list[str] = []  # the tables within the row that is being written
        names = (each.draft.name for each in tables)
        self.uuids = {anchor(name): f"RollTable.{self.id(name)}" for name in names}
        for page in book.pages:
            journal, own = self.id("journal", page.group), self.id("page", page.anchor)
            self.uuids[page.anchor] = f"JournalEntry.{journal}.JournalEntryPage.{own}"

    def id(self, *parts: object) -> str:
        """The same for the same names, so that a second import finds the first."""
        return sha256(json.dumps([self.book.game.name, *parts]).encode()).hexdigest()[:16]

    def files(self) -> dict[str, bytes]:
        tables = [self._table(each) for each in self.tables]
        groups: dict[str, list[Page]] = {}
        for page in self.book.pages:
            groups.setdefault(page.group, []).append(page)
        journals = [self._journal(group, pages) for group, pages in groups.items()]
        files, taken = {}, set[str]()
        for folder, documents in (("", tables), ("journals/", journals)):
            for document in documents:
                name = unused(folder + file_name(slug(document["name"])), taken, "-")
                files[f"{name}.json"] = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
        macro = _MACRO.format(tables=json.dumps(tables), journals=json.dumps(journals))
        files["import-macro.js"] = macro
        return {name: text.encode() for name, text in files.items()} | self.pictures

    def link(self, page: str, heading: str, words: str) -> str:
        within = f"#{slug(heading)}" if heading else ""
        label = super().escaped(re.sub(r"[{}\[\]\n]", " ", words))
        return rf"@UUID\[{self.uuids[page]}{within}\]{{{label}}}"

    def embed(self, page: str) -> str:
        return rf"@Embed\[{self.uuids[page]}\]"

    def roll(self, typed: str, formula: str) -> str:
        command = f"[[{typed}]]" if is_as_typed(typed, formula) else f"[[{formula}]]{{{typed}}}"
        return super().escaped(command)

    def table_roll(self, table: str) -> str:
        self.rolled.append(table)
        return self.link(anchor(table), "", table)

    def picture_address(self, copy: str) -> str:
        return f"{self.home}/{copy}"

    def escaped(self, text: str) -> str:
        """Foundry finds commands within a run of text, so each bracket is a run of its own."""
        return re.sub(r"\\[\[\]]", r"<span>\g<0></span>", super().escaped(text))

    def _html(self, text: str, in_row: bool = False) -> str:
        return f"<p>{self.parser.renderInline(self.text(text, in_row))}</p>"

    def _table(self, exported: Exported) -> Document:
        draft, own = exported.draft, self.id(exported.draft.name)
        results = []
        for row, span in zip(draft.rows, draft.spans(), strict=True):
            for at, result in enumerate(self._results(row, span)):
                part = self.id(draft.name, span.low, at)
                results.append({"_id": part, **result, "_key": f"!tables.results!{own}.{part}"})
        facts = dict(draft.facts)
        about = facts.pop("About", "")
        return {
            "_id": own,
            "name": draft.name,
            "description": self._html(about) if about else "",
            "formula": exported.formula,
            "replacement": draft.roll != "deck",
            "displayRoll": True,
            "results": results,
            "flags": {
                "rulepress": {"columns": draft.columns, "formula": exported.formula, **facts}
            },
            **_STAMP,
            "_key": f"!tables!{own}",
        }

    def _results(self, row: DraftRow, span: Range) -> list[Document]:
        """Foundry rolls further only on a result that is a document."""
        self.rolled = []
        words = "".join(self._html(cell, in_row=True) for cell in row.cells)
        found: list[Document] = []
        if row.name or row.cells:
            found.append({"type": "text", "name": plain(row.name), "description": words})
        for name in (*self.rolled, *row.then):
            uuid = self.uuids[anchor(name)]
            found.append(
                {"type": "document", "name": name, "description": "", "documentUuid": uuid}
            )
        weight = span.high - span.low + 1
        return [
            each | {"range": list(span), "weight": weight, "drawn": False} | _STAMP
            for each in found
        ]

    def _journal(self, group: str, pages: list[Page]) -> Document:
        own = self.id("journal", group)
        return {
            "_id": own,
            "name": f"{self.book.game.name}: {group}",
            "pages": [self._page(page, own, number) for number, page in enumerate(pages, 1)],
            **_STAMP,
            "_key": f"!journal!{own}",
        }

    def _page(self, page: Page, journal: str, number: int) -> Document:
        self.chapter, own = page.chapter, self.id("page", page.anchor)
        return {
            "_id": own,
            "name": page.title,
            "type": "text",
            "title": {"show": True, "level": 1},
            "text": {"format": 1, "content": self.parser.render(self.passages(page.passages))},
            "sort": number * _SORT_STEP,
            "flags": {"rulepress": {"page": page.anchor}},
            **_STAMP,
            "_key": f"!journal.pages!{journal}.{own}",
        }
