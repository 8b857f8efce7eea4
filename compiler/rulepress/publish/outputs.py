"""From playable rules to the files of a build."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from rulepress.analysis.changes.compare import Change
from rulepress.analysis.changes.for_players import for_players
from rulepress.engine.generate.data import rules_json
from rulepress.engine.rules import Rules
from rulepress.problems import did_you_mean, stop
from rulepress.publish.layout.blocks import Block, Blocks
from rulepress.publish.layout.booklet import Booklet
from rulepress.publish.layout.cards import card_jobs, cards, deck
from rulepress.publish.layout.handouts import handout_jobs, page, page_job
from rulepress.publish.layout.pieces import Job
from rulepress.publish.layout.templates import Templates
from rulepress.publish.press.documents import Files, print_booklet, print_cards, print_pages
from rulepress.publish.press.press import Press
from rulepress.words import fold, identifier


class Outputs:
    def __init__(self, rules: Rules, folder: Path, press: Press, pick: Sequence[str] = ()) -> None:
        self.rules, self.game, self.folder = rules, rules.game, folder
        self.press, self.pick = press, pick

    @cached_property
    def blocks(self) -> Blocks:
        return Blocks(self.rules)

    @cached_property
    def templates(self) -> Templates:
        return Templates(self.game, self.folder)

    def start(self, kinds: Sequence[str]) -> None:
        """Queues cards and handouts, so that the workers never wait between documents."""
        if "handouts" in kinds:
            self.press.start(self._handout_jobs)
        for jobs in self._deck_jobs.values() if "cards" in kinds else ():
            self.press.start(jobs)

    def files(self, kind: str) -> Files:
        if kind == "module":
            name = identifier(self.folder.resolve().name)
            yield f"{name}_rules.py", self.rules.generated.source.encode()
            yield "rules.json", rules_json(self.game).encode()
        elif kind == "web":
            from rulepress.publish.layout.web import web_page

            yield "index.html", web_page(self.blocks, self.folder).encode()
        elif kind == "booklet":
            yield from print_booklet(Booklet(self.blocks, self.templates), self.press)
        elif kind == "cards":
            for name, jobs in self._deck_jobs.items():
                yield from print_cards(name, jobs, self.templates, self.press)
        elif self._handout_jobs:
            name = "handouts-picked" if self.pick else "handouts"
            yield from print_pages(name, self._handout_jobs, self.press)

    @cached_property
    def _handout_jobs(self) -> list[Job]:
        return handout_jobs(self.blocks, self.templates, self.pick)

    @cached_property
    def _deck_jobs(self) -> dict[str, list[Job]]:
        decks = self._decks().items()
        return {name: card_jobs(faces, self.game, self.templates) for name, faces in decks}

    def _decks(self) -> dict[str, list[Block]]:
        faces = cards(self.blocks)
        if self.pick:
            return {"cards-picked": list(self._picked(faces))}
        title_card = Block("move", self.game.name, self.game.name, text=self.game.tagline)
        decks = {"cards": faces or [title_card], "deck": deck(self.game)}
        return {name: each for name, each in decks.items() if each}

    def _picked(self, faces: list[Block]) -> Iterator[Block]:
        titles = {card.title for card in faces}
        faces = faces + [move for move in self.blocks.of_kind("move") if move.title not in titles]
        for name in self.pick:
            if not (found := [c for c in faces if fold(name) in (fold(c.name), fold(c.title))]):
                hint = did_you_mean(name, dict.fromkeys(card.title for card in faces))
                raise stop(f"there is no card or table called '{name}'", hint)
            yield from found

    def changes(self, old: Rules, changes: list[Change]) -> Files:
        """The sheet for returning players, and the cards to print again."""
        printing = self.game.printing
        old.game = old.game._replace(printing=printing._replace(deck=old.game.printing.deck))
        before = {repr(card) for card in (*cards(Blocks(old)), *deck(old.game))}
        changed = [c for c in (*cards(self.blocks), *deck(self.game)) if repr(c) not in before]
        titles = list(dict.fromkeys(card.title or card.credit for card in changed))
        sheet = page(
            self.templates,
            "changes.html",
            self.game.name,
            12,
            old=old.game,
            changes=for_players(changes),
            cards=titles,
        )
        yield from print_pages("changes", [page_job(self.game, self.templates, sheet)], self.press)
        if changed:
            jobs = card_jobs(changed, self.game, self.templates)
            yield from print_cards("cards-changed", jobs, self.templates, self.press)
