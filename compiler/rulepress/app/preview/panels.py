"""What the preview shows beside the pages: odds, findings, and a table to play at."""

import io
import threading
from typing import Any

from rulepress.analysis.odds import reports
from rulepress.analysis.odds.chances import percent
from rulepress.engine.rules import Rules
from rulepress.language.model import Move
from rulepress.problems import Mistake
from rulepress.runtime.chance import Dice
from rulepress.runtime.records import Choice

PICTURE_WIDTH = 1100
_pdfium = threading.Lock()  # it is not safe to use from two threads


class _Unanswered(Exception):
    def __init__(self, choice: Choice) -> None:
        self.choice = choice


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    import pypdfium2

    with _pdfium, pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(at) for at in range(len(document))]


def page_picture(pdf: bytes, number: int) -> bytes | None:
    import pypdfium2

    with _pdfium, pypdfium2.PdfDocument(pdf) as document:
        if number >= len(document):
            return None
        page = document[number]
        image = page.render(PICTURE_WIDTH / page.get_width()).to_pil().copy()
    image.save(picture := io.BytesIO(), "PNG", compress_level=1)
    return picture.getvalue()


def rollables(rules: Rules) -> list[dict[str, Any]]:
    def fields(name: str) -> list[dict[str, Any]]:
        thing = rules.find(name)
        stats = rules.module.Character.STATS.values() if isinstance(thing, Move) else ()
        return [setting._asdict() for setting in (*rules.asks(thing).values(), *stats)]

    return [
        {"name": name, "fields": fields(name)} for name in (*rules.game.moves, *rules.game.tables)
    ]


def _settings(asked: dict[str, Any]) -> dict[str, object]:
    return {
        **asked.get("character", {}),
        **{k: v for k, v in asked.get("set", {}).items() if v != ""},
    }


def odds(rules: Rules, asked: dict[str, Any]) -> dict[str, Any]:
    found = reports.answer(rules, reports.Question(asked["name"], _settings(asked)))
    rows = [(each["band"], each["text"], each["p"]) for each in found["outcomes"][:200]]
    rows += [("", name, p) for name, p in found.get("effects", {}).items()]
    return {"rows": [[band, text, float(p), percent(p)] for band, text, p in rows]}


def play(rules: Rules, asked: dict[str, Any]) -> dict[str, Any]:
    """The page keeps the character. To answer a choice, it plays again with the same seed."""
    answers = list(asked.get("answers", ()))

    def choose(choice: Choice) -> str:
        if not answers:
            raise _Unanswered(choice)
        return str(answers.pop(0))

    call = rules.call(asked["name"], _settings(asked))
    try:
        with rules.playing():
            result = call.roll(Dice(seed=int(asked["seed"])), choose)
    except _Unanswered as open_choice:
        return {"choice": open_choice.choice._asdict()}
    return {
        "events": [event._asdict() for event in result.events],
        "character": call.hero.to_dict(),
    }


def findings(rules: Rules, _: dict[str, Any]) -> dict[str, Any]:
    return reports.review(rules) | {"rollables": rollables(rules)}


def answer(panel: str, rules: Rules, asked: Any) -> dict[str, Any]:
    try:
        return {"odds": odds, "play": play, "findings": findings}[panel](rules, asked)
    except Mistake as mistake:
        return {"error": mistake.message}
    except (LookupError, TypeError, ValueError, AttributeError):
        return {"error": "This request is not one that the preview makes."}
