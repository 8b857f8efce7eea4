"""The odds that the preview shows: by the rules before the last save, and by those after it."""

from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from rulepress.analysis.odds import reports
from rulepress.analysis.odds.chances import percent
from rulepress.analysis.scenes.summaries import summary
from rulepress.engine.rules import Rules
from rulepress.problems import Mistake
from rulepress.words import label


class Asked(NamedTuple):
    """A move or table, and perhaps the characters and the values that the play screen has."""

    key: str
    hero: str
    others: dict[str, str]
    asks: dict[str, object]

    @classmethod
    def of(cls, sent: dict[str, Any]) -> "Asked":
        others = {name: str(saved) for name, saved in sent.get("others", {}).items()}
        return cls(str(sent["key"]), str(sent.get("hero", "")), others, {**sent.get("asks", {})})


class Row(NamedTuple):
    part: str
    name: str
    text: str
    chance: Any


class Odds(NamedTuple):
    rows: list[Row]
    notes: list[str]


def review(rules: Rules) -> dict[str, Any]:
    game = rules.game
    subjects = {"Moves": [*game.moves], "Scenes": [*game.scenes], "Tables": [*game.tables]}
    return reports.review(rules) | {"subjects": subjects}


def _settings(rules: Rules, asked: Asked) -> dict[str, object]:
    def fields(saved: str) -> dict[str, object]:
        with rules.playing():
            return dict(rules.module.Character.from_json(saved, lambda _: None).to_dict())

    told = asked.asks | {name: fields(saved) for name, saved in asked.others.items()}
    asks = rules.asks(rules.find(asked.key))
    given = {asks[key].name: value for key, value in told.items() if key in asks}
    return (fields(asked.hero) if asked.hero else {}) | given


def _odds(rules: Rules, asked: Asked) -> Odds:
    try:
        report = reports.answer(rules, reports.Question(asked.key, _settings(rules, asked)))
    except Mistake as mistake:
        return Odds([], [mistake.message])
    rows = [Row("Result", each["band"], each["text"], each["p"]) for each in report["outcomes"]]
    for part in ("effects_told", "conditions", "refused"):
        rows += [Row("Afterwards", "", label(name), p) for name, p in report.get(part, {}).items()]
    for each in report.get("changes", ()):
        words = f"{label(each['stat'])} {each['by']:+}".replace("-", "−")
        rows.append(Row("Afterwards", "", words, each["p"]))
    notes = []
    if margin := report.get("margin") or report.get("afterwards_margin"):
        what = "These odds are" if not report["exact"] else "What happens afterwards is"
        notes.append(f"{what} sampled, and good to about {margin * 100:.1f} points either way.")
    if policy := report.get("policy"):
        notes.append(f"The player takes {policy}.")
    return Odds(rows, notes)


def _chance(row: Row | None) -> dict[str, object] | None:
    return row and {"share": float(row.chance), "words": percent(row.chance)}


def _paired(before: list[Row], now: list[Row]) -> list[tuple[Row | None, Row | None]]:
    """A row is still the same one if only its range has changed, or only its words."""
    left, pairs = dict(enumerate(before)), {}
    for fields in (("name", "text"), ("text",), ("name",)):
        likeness = attrgetter("part", *fields)
        places = {likeness(row): at for at, row in reversed(left.items())}
        for at, row in enumerate(now):
            if at not in pairs and all(likeness(row)) and likeness(row) in places:
                pairs[at] = left.pop(places.pop(likeness(row)))
    both: list[tuple[Row | None, Row | None]] = [(pairs.get(at), row) for at, row in enumerate(now)]
    return both + [(row, None) for row in left.values()]


def side_by_side(earlier: Rules | None, rules: Rules, asked: Asked) -> dict[str, Any]:
    now = _odds(rules, asked)
    before = _odds(earlier, asked).rows if earlier else []
    both = _paired(before, now.rows)
    parts: dict[str, list[Any]] = {}
    for old, new in both:
        if row := new or old:
            chances = {"before": _chance(old), "now": _chance(new)}
            parts.setdefault(row.part, []).append({"name": row.name, "text": row.text, **chances})
    return {
        "parts": [{"title": title, "rows": rows} for title, rows in parts.items()],
        "compared": bool(before) and any(_chance(old) != _chance(new) for old, new in both),
        "notes": now.notes,
    }


@lru_cache(maxsize=2)  # what is now will be before, and a sampled scene takes seconds
def _scene(rules: Rules, name: str) -> dict[str, Any] | None:
    try:
        found = summary(rules, rules.game.scenes[name]) if name in rules.game.scenes else None
    except Mistake as mistake:
        return {"bands": [], "columns": [], "bars": [], "note": mistake.message}
    return found and found._asdict() | {"bars": [bar._asdict() for bar in found.bars]}


def scene(earlier: Rules | None, rules: Rules, name: str) -> dict[str, Any]:
    before, now = earlier and _scene(earlier, name), _scene(rules, name)
    return {"before": before if before != now else None, "now": now}
