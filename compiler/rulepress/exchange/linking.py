"""Settles the names of all that is being imported, and turns ids into those names."""

import re
from collections.abc import Mapping

from rulepress.exchange.drafts import MENTION, WITHIN, Draft, DraftRow, draft_id
from rulepress.language.markdown.inline import REFERENCE, escape
from rulepress.words import fold, unused

LONGEST_NAME = 200
_IN_LINKS = str.maketrans("[]|", "()/")


def nest(drafts: list[Draft]) -> set[Draft]:
    """Puts inner tables back in the rows that they were exported from. Returns those it moved."""
    loose = {key: d for d in drafts if WITHIN in d.name for key in (d.name, *d.ids)}
    moved: set[Draft] = set()
    for outer in drafts:
        for row in (row for row in outer.rows if len(row.then) == 1):
            inner = loose.get(row.then[0])
            if inner and inner not in moved and inner.name.startswith(outer.name + WITHIN):
                row.inner, row.then = inner, []
                moved.add(inner)
    for inner in moved:
        inner.ids.append(draft_id(inner.name))
        inner.name = inner.name.rpartition(WITHIN)[2].partition(" ")[2]
    return moved


class Links:
    """`taken` is the game's own names, each with its section."""

    def __init__(self, drafts: list[Draft], taken: Mapping[str, str]) -> None:
        self.lost: dict[str, None] = {}
        self.renamed: dict[Draft, str] = {}  # each with the name that it wanted
        self.dropped: set[Draft] = set()
        named = [draft for draft in drafts if draft.kind != "chapter"]
        # Where two have one name or id, it leads to the first.
        self._drafts = {draft_id(draft.name): draft for draft in reversed(named)}
        for draft in reversed(named):
            self._drafts |= {key: table for table in draft.with_inner() for key in table.ids}
        collections = (draft for draft in reversed(named) if draft.kind == "collection")
        sections = {row.key: "entries" for draft in collections for row in draft.rows} | dict(taken)
        self._others = {draft_id(name): (name, section) for name, section in sections.items()}
        names = {fold(name) for name, section in taken.items() if section != "entries"}
        for draft in named:
            words = draft.name.replace(WITHIN, " - ").translate(_IN_LINKS).split()
            wanted = " ".join(words)[:LONGEST_NAME] or draft.kind
            draft.name = unused(wanted, names, " ")
            if draft.name != wanted:
                self.renamed[draft] = wanted

    def _draft(self, target: str) -> Draft | None:
        return self._drafts.get(draft_id(target.replace("#^", "^")))

    def find(self, target: str) -> Draft | None:
        draft = self._draft(target)
        return None if draft in self.dropped else draft

    def _known(self, target: str) -> tuple[str, str]:
        """Its name and its section, whether it is new or in the game already."""
        if draft := self.find(target):
            return draft.name, draft.section
        return self._others.get(draft_id(target), ("", ""))

    def text(self, text: str, in_row: bool = False) -> str:
        """In a row, a link to a table rolls it, unless it has words of its own."""
        if "[[" not in text:
            return text

        def linked(match: re.Match[str]) -> str:
            target, words = match[1].removeprefix(MENTION), match[2] or ""
            draft = self.find(target)
            if match[1].startswith(MENTION):
                name, section = self._known(target)
                if in_row and section == "tables":
                    return f"[[{name}|{words}]]"
                return _reference(name, words) if name else escape(words)
            if draft:
                return f"[[{draft.name}|{words}]]" if words else f"[[{draft.name}]]"
            if "^" in target and " " not in target:
                return escape(self._lose(target))
            return match[0] if self._known(target.partition("#")[0])[0] else escape(match[0])

        return REFERENCE.sub(linked, text)

    def chapter(self, text: str) -> str:
        """A table that could not be imported stays as it was typed."""

        def linked(match: re.Match[str]) -> str:
            embed, target, words = match[1], match[2], match[3] or ""
            draft = self._draft(target)
            if draft and draft in self.dropped and embed:
                return draft.text.lstrip("> ")
            if draft and draft not in self.dropped:
                return embed + _reference(draft.name, "" if embed else words)
            is_ours = target.startswith(MENTION) or re.fullmatch(r"[^#\s]+\^[^#\s]+", target)
            return self.text(match[0]) if is_ours and not embed else match[0]

        return re.sub(f"(!?){REFERENCE.pattern}", linked, text)

    def further(self, row: DraftRow) -> tuple[list[Draft | str], list[str]]:
        """The tables that a row goes on to roll, and words for those that are not here."""
        found: list[Draft | str] = []
        words = []
        for target in row.then:
            if (draft := self.find(target)) and draft.kind == "table":
                found.append(draft)
            elif self._known(target)[1] == "tables":
                found.append(target)
            elif target in row.standing_for:
                self.lost["links to documents that were not imported; their names are kept"] = None
                words.append(row.standing_for[target])
            else:
                words.append(escape(self._lose(target)))
        return found, words

    def _lose(self, target: str) -> str:
        name = re.split(r"[\^/]", target)[-1]
        loss = f"rolls on '{name}', which was not imported with the tables that lead to it"
        self.lost[loss] = None
        return name


def _reference(name: str, words: str) -> str:
    return f"[[{name}|{words}]]" if words and words != name else f"[[{name}]]"
