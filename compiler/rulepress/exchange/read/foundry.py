"""Foundry VTT RollTables, from v10 to v13."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import pairwise
from typing import Any

from rulepress.exchange.drafts import FACTS, Draft, DraftRow, Notes, draft_id
from rulepress.exchange.read.dice import as_dice, dice_among, fits
from rulepress.exchange.read.marks import marked
from rulepress.language.markdown.inline import escape
from rulepress.language.markdown.passages import Span, Style
from rulepress.language.notation.ranges import Range, by_weight

_ENRICHED = re.compile(
    r"(?:[@&](?P<kind>\w+)\[(?P<link>[^\]]*)\]|\[\[(?:/\w+ )?(?P<roll>(?:[^\[\]]|\[\w*\])*)\]\])"
    r"(?:\{(?P<label>[^}]*)\})?"
)
_STYLES: dict[str, Style] = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic"}
_BLOCKS = re.compile(r"p|li|div|tr|h\d")
_LOST_LINKS = "links to Foundry's actors, items and rules; their names are kept"


def is_roll_table(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("results"), list)


def is_journal(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("pages"), list)


def _id(uuid: object) -> str:
    return draft_id("foundry", str(uuid).rpartition(".")[2])


class _Paragraphs(HTMLParser):
    """Reads links and rolls within each run of text, as Foundry does."""

    def __init__(self, markup: str, rolled: list[str], notes: Notes) -> None:
        super().__init__()
        self.rolled, self.notes = rolled, notes
        self.found: list[list[Span]] = [[]]
        self.styles: list[Style] = []
        self.address = ""
        self.feed(markup)
        self.close()

    def texts(self) -> list[str]:
        before_any_block, *blocks = self.found
        found = blocks if blocks and not before_any_block else self.found
        return [marked(spans, self.notes) for spans in found]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _STYLES:
            self.styles.append(_STYLES[tag])
        elif _BLOCKS.fullmatch(tag):
            self.found.append([])
        elif tag in ("br", "td", "th"):
            self.found[-1].append(Span("\n" if tag == "br" else " "))
        elif tag == "a" and (address := dict(attrs).get("href") or "").startswith("http"):
            self.address = address
        elif tag == "img":
            self.notes.lose("the rows' pictures")

    def handle_endtag(self, tag: str) -> None:
        if _STYLES.get(tag) in self.styles:
            self.styles.remove(_STYLES[tag])
        if tag == "a":
            self.address = ""

    def handle_data(self, data: str) -> None:
        reached, spans = 0, []
        for match in _ENRICHED.finditer(data):
            spans += [Span(data[reached : match.start()]), self._enriched(match)]
            reached = match.end()
        for span in (*spans, Span(data[reached:])):
            if self.address and not span.target:
                span = span._replace(kind="link", target=self.address)
            if span.text:
                self.found[-1].append(span._replace(styles=tuple(self.styles)))

    def _enriched(self, match: re.Match[str]) -> Span:
        if match["roll"] is not None:
            return Span(_roll_words(match["roll"], match["label"]))
        target = match["link"].split(" ")[0]
        words = match["label"] or target.rpartition(".")[2]
        if _id(target) in self.rolled:  # a result beside it rolls the table, so this is its place
            self.rolled.remove(_id(target))
            return Span(words, kind="reference", target=_id(target))
        if "RollTable" not in f"{match['kind']}{target}":
            self.notes.lose(_LOST_LINKS)
        return Span(words, kind="reference", target=f"#{_id(target)}")


def _roll_words(formula: str, label: str | None) -> str:
    difficulty = re.search(r"\bdc=(\d+)", formula)
    rest = re.sub(r"\s*\b\w+=\S+|\s*#.*|\[\w*\]", "", formula).strip()
    if label and (dice := dice_among(rest)) and not dice_among(label):
        return f"{label} ({rest if len(dice) > 1 or as_dice(rest) else dice[0]})"
    return label or (f"DC {difficulty[1]} {rest.title()}" if difficulty else rest)


def _text(markup: object, notes: Notes) -> str:
    return "\n".join(filter(None, _Paragraphs(str(markup or ""), [], notes).texts()))


def _document(result: dict[str, Any]) -> str:
    """The id of what a result links to. If that is a table, Foundry rolls on it."""
    target = result.get("documentUuid") or result.get("documentId") or result.get("resultId")
    return _id(target) if target and result.get("type") not in ("text", 0, "0") else ""


def _row(span: Range, results: list[dict[str, Any]], draft: Draft, notes: Notes) -> DraftRow:
    """Results may overlap on purpose: a roll then gives them all."""
    row = DraftRow(str(span), [])
    linked = [(result, _document(result)) for result in results]
    row.then = [target for _, target in linked if target]
    worded: list[tuple[str, list[str]]] = []
    for result, target in linked:
        name = escape(str(result.get("name") or ""))
        markup = str(result.get("description") or result.get("text") or "")
        if not str(result.get("img") or "icons/svg/").startswith("icons/svg/"):
            notes.lose("the rows' pictures")
        if target:
            about = _text(result.get("description"), notes)
            row.standing_for[target] = name or escape(markup)
            if about:
                worded.append(("", [about]))
            continue
        cells = _Paragraphs(markup, row.then, notes).texts()
        if len(cells) != len(draft.columns):
            cells = ["\n".join(filter(None, cells))]
        worded.append((name, cells))
    if worded[1:]:
        row.cells = ["; ".join(": ".join(filter(None, [name, *cells])) for name, cells in worded)]
    elif worded:
        row.name, row.cells = worded[0]
    return row


def _stretches(spans: list[Range], results: list[Any]) -> Iterator[tuple[Range, list[Any]]]:
    """Each stretch of numbers that gives the same results."""
    starting: dict[float, list[int]] = {}
    for at, span in enumerate(spans):
        starting.setdefault(span.low, []).append(at)
    current: list[int] = []
    for low, end in pairwise(sorted({*starting, *(span.high + 1 for span in spans)})):
        current = [at for at in (*current, *starting.get(low, ())) if spans[at].high >= low]
        if current:
            yield Range(low, end - 1), [results[at] for at in current]


def read_roll_table(data: dict[str, Any], notes: Notes) -> Draft:
    ours = (data.get("flags") or {}).get("rulepress") or {}
    formula, results = str(data.get("formula") or "").strip(), data["results"]
    draft = Draft(str(data["name"]), notes.place, as_dice(formula) or formula)
    draft.ids = [_id(data["_id"])] if data.get("_id") else []
    draft.facts = {name: str(ours[name]) for name in FACTS if name in ours}
    draft.facts["About"] = _text(data.get("description"), notes)
    draft.columns = [str(name) for name in ours.get("columns", ())]
    if formula:
        spans = [Range(*map(int, result["range"])) for result in results]
    else:  # Foundry then numbers the results by their weights
        weights = [int(result.get("weight", 1)) for result in results]
        spans = by_weight(weights)
        draft.roll = "weights"
    draft.rows = [_row(span, found, draft, notes) for span, found in _stretches(spans, results)]
    typed = draft.facts.pop("Roll", "")
    if typed and ours.get("formula", formula) == formula:  # unless it was edited in Foundry
        draft.roll = typed
    elif data.get("replacement") is False:
        is_even = not formula or (re.fullmatch(r"d\d+", draft.roll) and fits(draft.roll, spans))
        if is_even and all(low == high for low, high in spans):
            draft.roll = "deck"
        else:
            notes.lose(f"that '{draft.name}' is drawn without replacement")
    return draft
