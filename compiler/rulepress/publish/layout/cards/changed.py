"""The cards that must be printed again for a new version."""

from rulepress.analysis.changes.compare import changed_files
from rulepress.engine.rules import Rules
from rulepress.publish.layout.cards.stacks import Chosen, Stack, stacks
from rulepress.publish.layout.kinds import Blocks


def changed_since(old: Rules, now: list[Stack], rules: Rules) -> list[Chosen]:
    """Every card has the game's name on it, so a new name changes them all."""
    game, before = rules.game, set()
    if old.game.name == game.name:
        old.game = old.game._replace(printing=game.printing._replace(deck=old.game.printing.deck))
        redrawn = set(changed_files(old, rules))
        earlier = (card for stack in stacks(Blocks(old)) for card in stack.cards)
        before = {repr(card) for card in earlier if card.picture not in redrawn}
    changed = ([card for card in stack.cards if repr(card) not in before] for stack in now)
    return [(stack, cards) for stack, cards in zip(now, changed, strict=True) if cards]
