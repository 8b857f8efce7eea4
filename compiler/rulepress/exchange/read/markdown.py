"""A Markdown note. With prose, it is a chapter whose rolled tables are made live."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from markdown_it.token import Token

from rulepress.exchange.drafts import Draft, DraftRow, Notes, draft_id
from rulepress.exchange.read.cells import Line
from rulepress.exchange.read.columns import name_apart
from rulepress.exchange.read.dice import dice_among, fits
from rulepress.exchange.read.grid import read_grid
from rulepress.exchange.read.lists import read_list
from rulepress.exchange.read.markdown_tables import fact_in, table_lines, with_bars_escaped
from rulepress.exchange.read.marks import from_markdown
from rulepress.exchange.read.rollers import ROLLER, RolledOn, note_names, without_rollers
from rulepress.language.markdown.files import body_of
from rulepress.language.markdown.inline import plain
from rulepress.language.markdown.parsers import chapter_parser
from rulepress.language.notation.dice import flat_die
from rulepress.language.notation.ranges import Range
from rulepress.words import as_whole

_BLOCK_ID = re.compile(r"[\s>]*\^([\w-]+)\s*")
_NUMBERED = re.compile(r"\(?\d+(?: ?[-–] ?\d+)?(?:[.):] |\t)|\d+[-–]\d+ ")
_KEPT = re.compile(r"\b(\d+d\d+)\b[^.]{0,30}\b(?:use|take|keep)\b[^.]{0,12}\b(lowest|highest)\b")


@dataclass
class _Block:
    """A table or a list, with what stands above it. Lines count within the note's body."""

    start: int
    end: int
    is_table: bool
    heading: str
    lead: str  # the paragraph just above
    facts: dict[str, str]
    margin: str = ""  # what starts its lines, within a quotation or a list
    id: str = ""
    drafts: list[Draft] = field(default_factory=list)


class _Note:
    def __init__(self, text: str, file: str, rolled_on: RolledOn, notes: Notes) -> None:
        self.text, self.file, self.rolled_on, self.notes = text, file, rolled_on, notes
        self.body = body_of(text)
        self.lines = self.body.text.split("\n")
        self.path = notes.place.source.name.replace("\\", "/")
        self.title = PurePosixPath(self.path).stem
        self.is_looked_up = self.body.settings.get("rolled") == "false"
        self.blocks: list[_Block] = []
        self.prose: list[str] = []
        tokens: list[Token] = []
        parser = chapter_parser(True)
        parser.block.parse(self.body.text, parser, {}, tokens)
        self._find_blocks(tokens)
        self.is_chapter = bool(self.prose) and not self._is_about_one_table()

    def words(self, source: str, in_row: bool = False) -> str:
        return from_markdown(without_rollers(source, self.path, self.notes, in_row), self.notes)

    def _find_blocks(self, tokens: list[Token]) -> None:
        heading, lead, facts = self.title, "", dict[str, str]()
        for token, inside in zip(tokens, [*tokens[1:], *tokens[:1]], strict=True):
            is_table = token.type == "table_open"
            if not token.map or token.nesting < 0 or (token.level and not is_table):
                continue
            words = inside.content if token.type in ("paragraph_open", "heading_open") else ""
            if token.type == "heading_open":
                heading, lead, facts = plain(self.words(words)) or heading, "", {}
            elif is_table or token.type.endswith("_list_open") or _NUMBERED.match(words):
                self._add(_Block(token.map[0], token.map[1], is_table, heading, lead, facts))
                lead, facts = "", {}
            elif fact := fact_in(words):
                facts[fact[0]] = self.words(fact[1])
            elif not (_BLOCK_ID.fullmatch(words) or ROLLER.fullmatch(words) or token.type == "hr"):
                lead = words
                self.prose.append(words)

    def _add(self, block: _Block) -> None:
        while not self.lines[block.end - 1].strip():
            block.end -= 1
        last = self.blocks[-1] if self.blocks else None
        is_next = last and not "".join(self.lines[last.end : block.start]).strip()
        if last and is_next and not (last.is_table or block.is_table or last.id):
            block = replace(self.blocks.pop(), end=block.end)
        for number in range(block.end - 1, min(block.end + 2, len(self.lines))):
            if named := _BLOCK_ID.fullmatch(self.lines[number]):
                block.id, block.end = named[1], number + 1
                break
        block.margin = re.split(r"[^\s>]", self.lines[block.start])[0]
        self.blocks.append(block)

    def _ids(self, block: _Block) -> list[str]:
        return [draft_id(name, block.id) for name in note_names(self.path)] if block.id else []

    def _read(self, block: _Block, notes: Notes) -> list[Draft]:
        rows = {
            self.body.lines[number]: self.lines[number]
            for number in range(block.start, block.end)
            if not _BLOCK_ID.fullmatch(self.lines[number])
            and not (block.is_table and number == block.start + 1)
        }
        if not block.is_table:
            text, first = "\n".join(rows.values()), min(rows, default=0)
            return read_list(text, block.heading, notes, lambda s: self.words(s, True), first)
        rows = {number: row for number, row in rows.items() if row.strip("> ")}
        lines, headed = table_lines(rows, self.path, notes)
        above = []
        if roll := block.facts.get("Roll"):
            above.append(Line(min(rows), ["Roll:", roll]))
        if self.is_looked_up:
            above.append(Line(min(rows), ["Kind:", "list"]))
        return read_grid(above + lines, block.heading, notes, headed)

    def _is_about_one_table(self) -> bool:
        """Whether all its prose is a paragraph above its only table."""
        lead = self.blocks[0].lead if len(self.blocks) == 1 else ""
        if not lead or "![" in lead or self.prose != [lead]:
            return False
        found = self._read(self.blocks[0], Notes(self.notes.place))
        return any(draft.kind == "table" or self.blocks[0].is_table for draft in found)

    def read(self, block: _Block) -> None:
        """Within prose, only what is surely rolled is taken out. The rest prints as it stands."""
        trial = Notes(self.notes.place)
        drafts = self._read(block, trial)
        is_target = any(each in self.rolled_on for each in self._ids(block))
        named = dice_among(block.heading) + dice_among(plain(block.lead))
        for draft in drafts:
            if is_target and draft.kind != "table":
                _roll_evenly(draft)
            _heed(draft, block)
        if self.is_chapter and not is_target:
            is_sure = all(draft.kind == "table" and not draft.doubt for draft in drafts)
            if not is_sure or not (block.is_table or any(d.roll in named for d in drafts)):
                return
        for problem in trial.problems.in_order():
            self.notes.problems.add(problem)
        self.notes.losses |= trial.losses
        about = {"About": self.words(block.lead)} if block.lead and not self.is_chapter else {}
        for draft in drafts:
            draft.facts = about | block.facts | draft.facts
        if drafts:
            drafts[-1].ids += self._ids(block)
        elif not self.is_chapter and not trial.problems.failed:
            self.notes.lose(f"a table with no rows, in {self.path}")
        block.drafts = drafts

    def columns_rolled(self, block: _Block) -> Iterator[Draft]:
        """A roller may ask for one column, which is then a table of its own."""
        if not block.drafts:
            return
        table = block.drafts[-1]
        for each in self._ids(block):
            for name in sorted(self.rolled_on.get(each, set()) - {""}):
                if len(table.columns) < 2:
                    table.ids.append(draft_id(each, name))
                elif name in table.columns:
                    at = table.columns.index(name)
                    rows = [DraftRow(row.key, row.cells[at : at + 1]) for row in table.rows]
                    own = Draft(f"{table.name} - {name}", table.place, table.roll, rows=rows)
                    yield replace(own, ids=[draft_id(each, name)])

    def chapter(self) -> Draft:
        """The note as it was, but for each live table's place being kept by its id."""
        lines = dict(enumerate(self.text.split("\n")))
        for block in (block for block in self.blocks if block.drafts):
            first, last = self.body.lines[block.start], self.body.lines[block.end - 1]
            block.drafts[0].text = "\n".join(lines.pop(n) for n in range(first, last + 1))
            embeds = []
            for at, draft in enumerate(block.drafts):
                draft.ids.append(own := draft_id(self.path, f"{first}.{at}"))
                embeds.append(f"{block.margin}![[{own}]]")
            lines[first] = f"\n{block.margin.rstrip()}\n".join(embeds)
        text = "\n".join(lines[number] for number in sorted(lines))
        text = without_rollers(text, self.path, self.notes, in_row=False)
        return Draft(self.title, self.notes.place, kind="chapter", text=text, file=self.file)


def _roll_evenly(draft: Draft) -> None:
    """Dice Roller picks any row of a table or list that has no numbers."""
    rows = [[row.key, *row.cells] for row in draft.rows]
    draft.kind, draft.roll = "table", flat_die(len(rows))
    draft.rows = [DraftRow(str(number), cells) for number, cells in enumerate(rows, 1)]
    draft.columns = draft.columns if all(draft.columns) else []


def _heed(draft: Draft, block: _Block) -> None:
    """The words above a table may say how it is rolled."""
    lead = plain(block.lead)
    kept = [f"{dice} keep {end}" for dice, end in _KEPT.findall(lead)]
    for roll in kept + (dice_among(lead) if draft.doubt else []):
        if draft.kind == "table" and fits(roll, draft.spans()):
            draft.roll, draft.doubt = roll, ""
            break
    if shift := as_whole(block.facts.get("Shift", "")):
        for row, (low, high) in zip(draft.rows, draft.spans(), strict=False):
            row.key = str(Range(low - shift, high - shift))


def read_markdown(text: str, file: str, rolled_on: RolledOn, notes: Notes) -> list[Draft]:
    note = _Note(with_bars_escaped(text), file, rolled_on, notes)
    for block in note.blocks:
        note.read(block)
    drafts = [draft for block in note.blocks for draft in block.drafts]
    drafts += [draft for block in note.blocks for draft in note.columns_rolled(block)]
    name_apart(drafts)
    if note.is_chapter:
        return [*drafts, note.chapter()]
    if drafts:  # links to the note lead to its table
        drafts[0].ids += [draft_id(name) for name in note_names(note.path)]
    return drafts
