"""How each stat and condition is drawn on a sheet."""

from typing import NamedTuple

from rulepress.language.model import Condition, Stat
from rulepress.language.model.values import Kind, traits_in
from rulepress.language.notation.ranges import ENDLESS
from rulepress.publish.layout.sheets.hero import Hero
from rulepress.publish.layout.sheets.reach import Reach
from rulepress.words import formula_word, label

MARKED = ("hearts", "boxes", "track", "clock")
MOST_MARKS = 100  # a longer row of marks is drawn as a number beside its maximum
MOST_SEGMENTS = 12
MOST_OPTIONS = 12
USUAL_MARKS, USUAL_SEGMENTS = 10, 6  # where the rules give no maximum
USUALLY_DRAWN = {
    Kind.TEXT: "line",
    Kind.FLAG: "tick",
    **dict.fromkeys((Kind.NUMBER, Kind.DIE, Kind.DICE), "number"),
}


class Field(NamedTuple):
    title: str
    draw: str  # line, options, number, current, tick, places, or one of MARKED
    value: str = ""
    most: str = ""  # of a current value
    marks: range = range(0)
    sure: int = 0  # the last mark that this character has; they may come to have the others
    options: tuple[str, ...] = ()
    ticked: tuple[str, ...] = ()
    text: str = ""
    note: str = ""  # how it begins
    worked_out: bool = False


def fields_of(hero: Hero, reach: Reach) -> list[Field]:
    game = hero.rules.game
    drawn = (s for s in game.stats.values() if s.draw != "hidden" and s.kind in USUALLY_DRAWN)
    stats = [_stat(stat, hero, reach) for stat in drawn]
    return stats + [_condition(condition, hero) for condition in game.conditions.values()]


def _stat(stat: Stat, hero: Hero, reach: Reach) -> Field:
    is_given = stat.name in hero.given
    value = hero.shown(formula_word(stat.name)) if is_given else ""
    field = Field(
        stat.title,
        USUALLY_DRAWN[stat.kind],
        value,
        text=stat.text,
        note="" if value else _to_begin(stat, hero),
        worked_out=bool(stat.formula),
    )
    if field.draw == "tick":
        is_set = is_given and hero.value_of(stat.name)
        return field._replace(value="", ticked=(stat.title,) if is_set else ())
    if 0 < len(stat.options) <= MOST_OPTIONS:
        options = tuple(label(option.name) for option in stat.options)
        return field._replace(draw="options", options=options, ticked=(label(value),))
    if stat.kind is not Kind.NUMBER or not stat.draw:
        return field._replace(value=label(value) if stat.options else value)
    if stat.draw in MARKED and (marked := _marked(field, stat, hero, reach)):
        return marked
    is_known = is_given or not traits_in(stat.high)
    return field._replace(draw="current", most=hero.shown(stat.high) if is_known else "")


def _to_begin(stat: Stat, hero: Hero) -> str:
    """How a player comes by its first value."""
    say = hero.rules.game.say
    if stat.rolled or stat.table:
        return say.typed(stat.rolled) or say("Roll on {table}", table=label(stat.table))
    if stat.kind is Kind.TEXT or not stat.start or not traits_in(stat.start) <= {*hero.given}:
        return ""
    start = hero.shown(formula_word(stat.name))
    return "" if start == "0" else say("Starts at {value}", value=start)


def _marked(field: Field, stat: Stat, hero: Hero, reach: Reach) -> Field | None:
    """Marks for all that this character can have, and fainter ones for what they may."""
    start = hero.number(formula_word(stat.name)) or 0
    low, high = hero.number(stat.low) or 0, hero.number(stat.high)
    limit = stat.high or (stat.start if stat.draw == "hearts" and start else "")
    now = start if high is None else high
    sure, most = reach.of_new_characters(limit, hero) or (now, now)
    ever = hero.rules.bounds(limit)[1] if limit else ENDLESS
    if reach.is_settled_by_rolls(limit):
        ever = most
    next_ten = (sure // USUAL_MARKS + 1) * USUAL_MARKS
    draw, first, last = stat.draw, 1, int(max(most, min(ever, next_ten)))
    if draw == "track" or min(low, start) < 0:
        draw, first = "track", min(low, start)
    elif draw == "clock":
        last = USUAL_SEGMENTS if high is None else most
        draw = "clock" if 1 < last <= MOST_SEGMENTS else "boxes"
    marks = range(first, last + 1)
    most_marks = MOST_MARKS + 1 if draw == "track" else MOST_MARKS  # a track also has a nought
    if not 0 < marks.stop - marks.start <= most_marks:
        return None
    note = field.note
    if field.value and start and draw != "hearts":
        # A printed tick could not be rubbed out, so its first value is told in words.
        note = hero.rules.game.say("Starts at {value}", value=field.value)
    text = "\n".join(filter(None, (field.text, note)))
    return field._replace(draw=draw, marks=marks, sure=sure if limit else last, text=text)


def _condition(condition: Condition, hero: Hero) -> Field:
    name = condition.name
    is_given = name in hero.given
    held = hero.rules.conditions(hero.character) if is_given else []
    places = hero.rules.places(name)
    if not 0 < len(places) <= MOST_OPTIONS:
        has_it = is_given and (name in held or hero.character.has(name))
        return Field(label(name), "tick", ticked=(label(name),) if has_it else ())
    ticked = tuple(label(place) for place in places if f"{name} {place}" in held)
    return Field(label(name), "places", options=tuple(map(label, places)), ticked=ticked)
