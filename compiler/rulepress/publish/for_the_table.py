"""What lies on the table during play: cards, handouts and the sheet of changes."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from rulepress.analysis.changes.compare import Change
from rulepress.analysis.changes.for_players import for_players
from rulepress.engine.rules import Rules
from rulepress.problems import did_you_mean, stop
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.cards import back_job, card_jobs, cards, deck
from rulepress.publish.layout.handouts import handout_jobs, page, page_job
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.moves import MoveBlock
from rulepress.publish.layout.pieces import Job
from rulepress.publish.layout.templates import Templates
from rulepress.publish.press.binding import as_bytes, new_pdf
from rulepress.publish.press.card_sheets import Cards
from rulepress.publish.press.documents import Files, print_pages, title_of
from rulepress.publish.press.press import Press
from rulepress.words import fold


class ForTheTable:
    def __init__(
        self, blocks: Blocks, templates: Templates, press: Press, pick: Sequence[str]
    ) -> None:
        self.blocks, self.game, self.templates = blocks, blocks.game, templates
        self.press, self.pick = press, pick

    def start(self, kinds: Sequence[str]) -> None:
        """Queues the jobs, so that the workers never wait between documents."""
        if "handouts" in kinds:
            self.press.start(self._handout_jobs)
        for jobs in self._deck_jobs.values() if "cards" in kinds else ():
            self.press.start(jobs)

    def cards(self) -> Files:
        for name, jobs in self._deck_jobs.items():
            yield from print_cards(name, jobs, self.templates, self.press)

    def handouts(self) -> Files:
        if self._handout_jobs:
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
        title_card = MoveBlock(self.game.name, self.game.name, text=self.game.tagline)
        decks = {"cards": faces or [title_card], "deck": deck(self.game)}
        return {name: each for name, each in decks.items() if each}

    def _picked(self, faces: list[Block]) -> Iterator[Block]:
        titles = {card.title for card in faces}
        faces = faces + [
            move for move in self.blocks.of_kind(MoveBlock) if move.title not in titles
        ]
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


def print_cards(name: str, jobs: Sequence[Job], templates: Templates, press: Press) -> Files:
    game = press.game
    fronts = press.lay_out(jobs)
    back = None if game.printing.backs == "none" else press.lay_out([back_job(game, templates)])[0]
    cards = Cards(fronts, back, game.printing)
    cards.on_sheets(pdf := new_pdf(title_of(press, name), game.language))
    yield f"{name}.pdf", as_bytes(pdf)
    if game.printing.bleed:
        cards.one_to_a_page(pdf := new_pdf(title_of(press, name), game.language))
        yield f"{name}-shop.pdf", as_bytes(pdf)
