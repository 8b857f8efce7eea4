"""The pages about the playtest itself: its feedback sheet, and what has changed."""

from typing import Any

from rulepress.analysis.changes.compare import Change
from rulepress.language.markdown.inline import escape
from rulepress.language.model import Game
from rulepress.publish.layout.blocks import Block, Line
from rulepress.publish.layout.handouts.columns import Item, Run, pages_of, used
from rulepress.publish.layout.handouts.paper import Paper
from rulepress.publish.layout.handouts.sections import Heading, Panel, Setter
from rulepress.publish.layout.measured.parts import text_height
from rulepress.publish.layout.measured.titles import Title
from rulepress.publish.layout.measured.type import Type, joined, marked
from rulepress.publish.layout.pieces import Piece

# In ems.
SIGNATURE = 2.4
SHORTEST_ANSWER = 4
MOST_CARDS_NAMED = 40


def feedback(paper: Paper) -> list[Piece]:
    """The boxes for answers take whatever room the rulings leave."""
    say = paper.game.say
    questions = (
        say("What was the best moment?"),
        say("Where did you have to stop and ask?"),
        say("What would you change first?"),
    )

    def items(type: Type, answer: float) -> list[Item]:
        answers = [
            Panel(
                "notes",
                _heading(each, paper, type),
                answer,
                type,
                {"field": f"{say('Feedback')} {number}"},
            )
            for number, each in enumerate(questions, 1)
        ]
        signature = Panel("signature", None, SIGNATURE * type.size, type)
        return [signature, *_rulings(paper, type), *answers]

    type, _ = paper.fitted(lambda each: [[Run(1, items(each, SHORTEST_ANSWER * each.size))]])
    type = type.at(min(type.size, paper.type.size + 1.5))
    pages = pages_of([Run(1, items(type, SHORTEST_ANSWER * type.size))], paper.room)
    spare = (paper.room - used(pages[-1]) - 1) / len(questions)
    pages = pages_of([Run(1, items(type, SHORTEST_ANSWER * type.size + spare))], paper.room)
    return [paper.piece("feedback.html", paper.game.name, type, page=page) for page in pages]


def _heading(words: str, paper: Paper, type: Type) -> Heading:
    return Heading.of(Title(words), paper.width, type)


def _rulings(paper: Paper, type: Type) -> list[Panel]:
    say = paper.game.say
    verdicts = (say("Keep"), say("Change"))
    ticks = sum(type.width(words) + 2.2 * type.size for words in verdicts)
    groups: list[list[dict[str, Any]]] = [[]]
    for number, (question, answer) in enumerate(paper.game.rulings, 1):
        words = joined((marked(f"{number}. {question}", "bold"), marked(answer)))
        height = text_height(type.lines(words, paper.width - ticks - type.size), type) + 3
        if groups[-1] and sum(each["height"] for each in groups[-1]) + height > paper.room * 0.85:
            groups.append([])
        groups[-1].append({"number": number, "words": words, "height": height})
    heading = _heading(say("Open rulings"), paper, type)
    return [
        Panel(
            "rulings",
            heading,
            sum(each["height"] for each in group),
            type,
            {"rulings": group, "verdicts": verdicts, "ticks": ticks},
        )
        for group in filter(None, groups)
    ]


def changes(paper: Paper, old: Game, changed: list[Change], cards: list[str]) -> list[Piece]:
    game, say = paper.game, paper.game.say
    blocks = []
    for section in dict.fromkeys(change.section for change in changed):
        lines = tuple(_change(each) for each in changed if each.section == section)
        blocks.append(Block(game.name, section, lines=lines))
    setters = [Setter(block, say) for block in blocks]
    opening = Setter(Block(game.name, "", text=_since(game, old, bool(changed), cards)), say)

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
    def sentence(detail: str) -> str:
        is_ended = detail.rstrip("”»“ ").endswith((".", "!", "?"))
        return escape(detail[:1].upper() + detail[1:] + ("" if is_ended else "."))

    joint = "\n" if len(change.details) < 6 else " "
    return Line(change.subject, (joint.join(map(sentence, change.details)),))


def _since(game: Game, old: Game, has_changed: bool, cards: list[str]) -> str:
    say = game.say
    if old.version and old.version != game.version:
        words = say("Since version {version}, no rule has changed.", version=old.version)
        words = say("Since version {version}.", version=old.version) if has_changed else words
    else:
        words = say("Since you last played, no rule has changed.")
        words = say("Since you last played.") if has_changed else words
    named = ", ".join(cards[:MOST_CARDS_NAMED])
    if more := len(cards[MOST_CARDS_NAMED:]):
        named = say("{some} and {number} more", some=named, number=more)
    reprint = say("New and changed cards: {cards}.", cards=named) if cards else ""
    return f"{words}\n\n{reprint}"
