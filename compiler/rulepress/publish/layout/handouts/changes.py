"""The sheet that tells returning players what has changed."""

from rulepress.analysis.changes.compare import Change
from rulepress.analysis.changes.for_players import for_players
from rulepress.language.markdown.inline import escape
from rulepress.language.model import Game, Phrases
from rulepress.publish.layout.blocks import Block, Line
from rulepress.publish.layout.handouts.columns import Run
from rulepress.publish.layout.handouts.paper import Paper
from rulepress.publish.layout.handouts.sections import Setter
from rulepress.publish.layout.measured.type import Type
from rulepress.publish.layout.pieces import Piece

MOST_CARDS_NAMED = 40
MOST_DETAILS_LISTED = 5  # more run together


def change_pages(paper: Paper, old: Game, changes: list[Change], cards: list[str]) -> list[Piece]:
    game, say = paper.game, paper.game.say
    changed, blocks = for_players(changes, say), []
    for section in dict.fromkeys(change.section for change in changed):
        lines = tuple(_change(each) for each in changed if each.section == section)
        blocks.append(Block(game.name, section, lines=lines))
    setters = [Setter(block, say) for block in blocks]
    text = f"{_since(game, old, bool(changed))}\n\n{_to_reprint(cards, say)}"
    opening = Setter(Block(game.name, "", text=text), say)

    def runs(type: Type) -> list[list[Run]]:
        first = Run(1, [opening.section(paper.width, type, headed=False)])
        return [
            [first, Run(count, [each.section(paper.column(count), type) for each in setters])]
            for count in (1, 2)
        ]

    type, pages = paper.fitted(runs)
    values = {"old": old, "changes": changed, "cards": cards}
    return [paper.piece("changes.html", game.name, type, page=page, **values) for page in pages]


def _change(change: Change) -> Line:
    joint = "\n" if len(change.details) <= MOST_DETAILS_LISTED else " "
    return Line(change.subject, (joint.join(map(_sentence, change.details)),))


def _sentence(detail: str) -> str:
    if not detail.rstrip("”»“ ").endswith((".", "!", "?")):
        detail += "."
    return escape(detail[:1].upper() + detail[1:])


def _since(game: Game, old: Game, has_changed: bool) -> str:
    say = game.say
    if old.version and old.version != game.version:
        if has_changed:
            return say("Since version {version}.", version=old.version)
        return say("Since version {version}, no rule has changed.", version=old.version)
    if has_changed:
        return say("Since you last played.")
    return say("Since you last played, no rule has changed.")


def _to_reprint(cards: list[str], say: Phrases) -> str:
    if not cards:
        return ""
    named = ", ".join(cards[:MOST_CARDS_NAMED])
    if len(cards) > MOST_CARDS_NAMED:
        named = say("{some} and {number} more", some=named, number=len(cards) - MOST_CARDS_NAMED)
    return say("New and changed cards: {cards}.", cards=named)
