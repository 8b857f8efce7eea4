"""The sheet that asks players about the playtest."""

from functools import partial
from typing import NamedTuple

from rulepress.language.markdown.passages import Words
from rulepress.publish.layout.handouts.columns import Item, Run, pages_of, used
from rulepress.publish.layout.handouts.paper import Paper
from rulepress.publish.layout.handouts.sections import Heading, Panel
from rulepress.publish.layout.measured.parts import text_height
from rulepress.publish.layout.measured.titles import Title
from rulepress.publish.layout.measured.type import Type, joined, marked
from rulepress.publish.layout.pieces import Piece

# In ems.
SIGNATURE = 2.4
SHORTEST_ANSWER = 4
TICK = 2.2  # a box, with the gaps round it
# In points.
MOST_GROWN = 1.5  # its type, over the usual size
RULING_PADDING = 3
TALLEST_PANEL = 0.85  # of the page


class Asked(NamedTuple):
    """A ruling, as a row to tick."""

    number: int
    words: Words
    height: float


def feedback(paper: Paper) -> list[Piece]:
    game = paper.game
    return paper.remembered(("feedback", game.rulings), [game.name], partial(_pieces, paper))


def _pieces(paper: Paper) -> list[Piece]:
    """The boxes for answers take whatever room the rulings leave."""
    say = paper.game.say
    questions = (
        say("What was the best moment?"),
        say("Where did you have to stop and ask?"),
        say("What would you change first?"),
    )

    def runs(type: Type, extra: float = 0) -> list[Run]:
        items: list[Item] = [Panel("signature", None, SIGNATURE * type.size, type)]
        items += _rulings(paper, type)
        for number, question in enumerate(questions, 1):
            heading = Heading.of(Title(question), paper.width, type)
            field = {"field": f"{say('Feedback')} {number}"}
            items.append(Panel("notes", heading, SHORTEST_ANSWER * type.size + extra, type, field))
        return [Run(1, items)]

    largest, _ = paper.fitted(lambda each: [runs(each)])
    type = largest.at(min(largest.size, paper.type.size + MOST_GROWN))
    spare = paper.room - used(pages_of(runs(type), paper.room)[-1]) - 1
    pages = pages_of(runs(type, spare / len(questions)), paper.room)
    return [paper.piece("feedback.html", paper.game.name, type, page=page) for page in pages]


def _rulings(paper: Paper, type: Type) -> list[Panel]:
    say = paper.game.say
    verdicts = (say("Keep"), say("Change"))
    ticks = sum(type.width(words) + TICK * type.size for words in verdicts)
    groups: list[list[Asked]] = []
    for number, (question, answer) in enumerate(paper.game.rulings, 1):
        words = joined((marked(f"{number}. {question}", "bold"), marked(answer)))
        lines = type.lines(words, paper.width - ticks - type.size)
        asked = Asked(number, words, text_height(lines, type) + RULING_PADDING)
        if not groups or _height(groups[-1]) + asked.height > paper.room * TALLEST_PANEL:
            groups.append([])
        groups[-1].append(asked)
    heading = Heading.of(Title(say("Open rulings")), paper.width, type)
    values = {"verdicts": verdicts, "ticks": ticks}
    return [
        Panel("rulings", heading, _height(group), type, values | {"rulings": group})
        for group in groups
    ]


def _height(group: list[Asked]) -> float:
    return sum(each.height for each in group)
