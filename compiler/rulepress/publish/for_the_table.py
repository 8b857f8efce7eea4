"""What lies on the table during play: cards, handouts and the sheet of changes.

What binds a PDF is imported late, since most edits leave most files as they were.
"""

import json
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from rulepress.engine.rules import Rules
from rulepress.language.model.printing import CARD_IMAGES
from rulepress.publish.kept_files import digests, kept
from rulepress.publish.layout.blocks import Block
from rulepress.publish.layout.cards.jobs import DeckJobs
from rulepress.publish.layout.cards.stacks import Stack, picked, stacks
from rulepress.publish.layout.handouts import handout_jobs
from rulepress.publish.layout.handouts.paper import Paper
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.pieces import Job
from rulepress.publish.layout.templates import Templates
from rulepress.publish.press.decks import LaidDeck, lay_out_deck
from rulepress.publish.press.press import Files, Press
from rulepress.publish.press.titles import title_of
from rulepress.words import label, slug, unused

if TYPE_CHECKING:
    from rulepress.analysis.changes.compare import Change


class ForTheTable:
    def __init__(
        self, blocks: Blocks, templates: Templates, press: Press, pick: Sequence[str]
    ) -> None:
        self.blocks, self.game, self.templates = blocks, blocks.game, templates
        self.press, self.pick, self.printing = press, pick, blocks.game.printing

    def start(self, kinds: Sequence[str]) -> None:
        """Queues the jobs, so that the workers never wait between documents."""
        if "handouts" in kinds:
            self.press.start(self._handout_jobs)
        if "cards" in kinds:
            for decks in self._decks.values():
                self.press.start([batch.job for deck in decks for batch in deck.batches])

    def cards(self) -> Files:
        for name, decks in self._decks.items():
            yield from self._print_cards(name, decks)

    def handouts(self) -> Files:
        if not self._handout_jobs:
            return
        name = "handouts-picked" if self.pick else "handouts"
        laid = self.press.lay_out(self._handout_jobs)

        def make() -> Files:
            from rulepress.publish.press.forms import with_forms

            yield f"{name}.pdf", with_forms(laid, title_of(self.game, name), self.game.language)

        # As JSON, since a tuple comes back from the cache as a list.
        pages = [json.dumps((each.anchors, each.links, each.bookmarks)) for each in laid]
        yield from self._kept(f"{name}.pdf", (pages, digests(each.pdf for each in laid)), make)

    def changes(self, old: Rules, changes: "list[Change]") -> Files:
        """The sheet for returning players, and the cards to print again."""
        from rulepress.publish.layout.cards.changed import changed_since
        from rulepress.publish.layout.handouts.changes import change_pages
        from rulepress.publish.press.documents import print_pages

        changed = changed_since(old, self._stacks, self.blocks.rules)
        titles = list(dict.fromkeys(card.title for _, cards in changed for card in cards))
        pages = change_pages(self._paper, old.game, changes, titles)
        yield from print_pages("changes", [self._paper.job(page) for page in pages], self.press)
        if changed:
            yield from self._print_cards("cards-changed", [self._jobs(*each) for each in changed])

    @cached_property
    def _paper(self) -> Paper:
        return Paper(self.templates, self.press.cache)

    @cached_property
    def _handout_jobs(self) -> list[Job]:
        return handout_jobs(self.blocks, self._paper, self.pick)

    @cached_property
    def _stacks(self) -> list[Stack]:
        return stacks(self.blocks)

    def _jobs(self, stack: Stack, only: Sequence[Block] = ()) -> DeckJobs:
        return DeckJobs(stack, self.templates, self.press.cache, self.printing.bleed, only)

    @cached_property
    def _decks(self) -> dict[str, list[DeckJobs]]:
        """By the file that they are printed in."""
        if self.pick:
            chosen = picked(self.pick, self._stacks, self.blocks)
            return {"cards-picked": [self._jobs(*each) for each in chosen]} if chosen else {}
        main, *others = (self._jobs(stack) for stack in self._stacks if stack.cards)
        return {"cards": [main], "deck": others} if others else {"cards": [main]}

    def _print_cards(self, name: str, decks: list[DeckJobs]) -> Files:
        printing = self.printing
        laid = [lay_out_deck(d, self.press, printing.has_backs(d.stack.deck)) for d in decks]
        yield from self._to_cut(name, laid)
        # A shop prints one deck at a time.
        taken: set[str] = set()
        for deck, each in zip(decks, laid, strict=True):
            own = name
            if len(decks) > 1 and deck.stack.name:
                own = f"{name}-{slug(label(deck.stack.name))}"
            own = unused(own, taken, "-")
            if printing.bleed:
                yield from self._for_a_shop(own, each)
            for maker in printing.card_images:
                yield from self._images(deck, maker, f"{maker}/{own}")

    def _to_cut(self, name: str, decks: list[LaidDeck]) -> Files:
        def make() -> Files:
            from rulepress.publish.press.card_sheets import to_cut

            yield f"{name}.pdf", to_cut(decks, title_of(self.game, name), self.game)

        return self._kept(f"{name}.pdf", [deck.fingerprint for deck in decks], make)

    def _for_a_shop(self, name: str, deck: LaidDeck) -> Files:
        def make() -> Files:
            from rulepress.publish.press.card_sheets import for_a_shop

            yield f"{name}-shop.pdf", for_a_shop(deck, title_of(self.game, name), self.game)

        return self._kept(f"{name}-shop.pdf", deck.fingerprint, make)

    def _images(self, deck: DeckJobs, maker: str, prefix: str) -> Files:
        bleed = CARD_IMAGES[maker]
        if bleed is not None:
            deck = DeckJobs(deck.stack, self.templates, self.press.cache, bleed, deck.only)
        laid = lay_out_deck(deck, self.press, with_backs=True)

        def make() -> Files:
            from rulepress.publish.press.card_images import for_a_maker, for_tabletop_simulator
            from rulepress.publish.press.printed_deck import opened

            draw = for_tabletop_simulator if bleed is None else for_a_maker
            return draw(opened(laid), prefix)

        return self._kept(prefix, laid.fingerprint, make)

    def _kept(self, subject: str, pages: object, make: Callable[[], Files]) -> Files:
        game = self.game
        words = game.name, game.version, game.language, game.say.labels
        yield from kept(self.press.cache, subject, (words, self.printing, pages), make)
