"""Compiles what is being imported together with the game, and keeps only what passes."""

from collections.abc import Mapping
from pathlib import Path

from rulepress import limits
from rulepress.engine.compiling import compile_rules
from rulepress.exchange.as_yaml import chapter_entry, draft_yaml, dumped
from rulepress.exchange.carrying import without_links
from rulepress.exchange.drafts import Draft
from rulepress.exchange.linking import Links
from rulepress.language.link.facts import escape
from rulepress.language.markdown.chapters import passages_of
from rulepress.language.markdown.passages import Embed, every_span
from rulepress.language.markdown.targets import Targets
from rulepress.language.model import Game
from rulepress.language.read.folder import opener
from rulepress.problems import GameError, Problem, Problems
from rulepress.words import fold

_TOO_LARGE = Problem(None, "it holds more than one game file can", "split it up")
_MOST_BYTES = limits.FILE_BYTES - 1000  # with room for the lines at the top of a file


class Trial:
    def __init__(self, game: Path, sources: Mapping[str, bytes], links: Links) -> None:
        self.game, self.sources, self.links = game, sources, links
        self.problems = Problems()
        self.unlinked = False
        self.texts: dict[Draft, str] = {}  # the YAML of each good draft, or a chapter's Markdown

    def run(self, drafts: list[Draft]) -> None:
        """Tries until all is well, since leaving one thing out may spoil those that lead to it."""
        while True:
            self.links.lost.clear()
            drafts = [draft for draft in drafts if draft not in self.links.dropped]
            self.texts = {draft: self._text(draft) for draft in drafts}
            game, faults = self._compiled(drafts)
            # A chapter's faults may be only those of the tables that it shows.
            if others := {draft: fault for draft, fault in faults.items() if not draft.file}:
                faults = others
            elif game and self._unlink(game, drafts):
                continue
            if not faults:
                return
            for draft, fault in faults.items():
                self._give_way(draft, fault)

    def _text(self, draft: Draft) -> str:
        if draft.kind == "chapter":
            return escape(self.links.chapter(draft.text))
        return draft_yaml(draft, self.links)

    def _compiled(self, drafts: list[Draft]) -> tuple[Game | None, dict[Draft, Problem]]:
        """Each draft is a file of its own, so that a fault's file says whose it is."""
        data = {draft: self.texts[draft].encode(errors="replace") for draft in drafts}
        if large := [draft for draft in drafts if len(data[draft]) > _MOST_BYTES]:
            return None, dict.fromkeys(large, _TOO_LARGE)
        owners = {f"\0{number}": draft for number, draft in enumerate(drafts)}
        chapters = {draft.file: (name, data[draft]) for name, draft in owners.items() if draft.file}
        sources = {}
        for name, draft in owners.items():
            if draft.file:
                sources[name] = dumped({"chapters": [chapter_entry(draft)]}).encode()
            else:
                sources[name] = f"{draft.section}:\n".encode() + data[draft]
        game, problems = None, Problems()
        try:
            game = compile_rules(
                {**self.sources, **sources},
                problems,
                lambda name: chapters.get(name) or opener(self.game)(name),
            ).game
            found = problems.in_order()
        except GameError as error:
            found = list(error.problems)
        faults: dict[Draft, Problem] = {}
        for problem in (problem for problem in found if problem.severity == "error"):
            for place in filter(None, (problem.place, problem.other)):
                if owner := owners.get(place.source.name):
                    faults.setdefault(owner, problem)
                    break
        return game, faults

    def _unlink(self, game: Game, drafts: list[Draft]) -> bool:
        """Links in chapters that lead nowhere become words. Says whether any did."""
        ours = {draft.file: draft for draft in drafts if draft.file}
        if not ours:
            return False
        targets, changed = Targets(game), False
        for number, chapter in enumerate(game.chapters):
            if not (draft := ours.get(chapter.file)):
                continue
            passages = passages_of(chapter)
            linked = (span.target for span in every_span(passages) if span.kind == "reference")
            dead = {target for target in linked if not targets.find(target, number)}
            before = draft.text
            for each in passages:
                if isinstance(each, Embed) and fold(each.name) not in targets.shown:
                    draft.text = draft.text.replace(f"![[{each.name}", f"[[{each.name}")
            if (text := without_links(draft.text, dead)) != draft.text:
                draft.text, self.unlinked = text, True
            changed = changed or draft.text != before
        return changed

    def _give_way(self, draft: Draft, fault: Problem) -> None:
        if draft.kind == "move" and not draft.only_printed:
            draft.only_printed = True
        elif draft.kind == "collection":
            draft.kind = "list"
            message = f"'{draft.name}' is a list, since as a collection {fault.message}"
            self.problems.warn(draft.place, message, fault.hint)
        else:
            place = draft.place
            if place and draft.file and fault.place:
                place = place.find(fault.place.source_line)
            self.problems.error(
                place, f"'{draft.name}' is not imported: {fault.message}", fault.hint
            )
            self.links.dropped.add(draft)
