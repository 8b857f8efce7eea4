"""Runs the worked examples and lists, and tries each move once."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rulepress.engine.choices import Answers
from rulepress.engine.rules import Call, Rules
from rulepress.language.link.fields import as_list
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Example, Listing, Move
from rulepress.problems import Mistake, Problems, did_you_mean
from rulepress.runtime.chance import Dice
from rulepress.runtime.records import Result
from rulepress.words import as_flag_word, fold, formula_word, label, listed

MOST_LIST_ROWS = 1000


def play_example(rules: Rules, example: Example) -> tuple[Call, Result]:
    call = rules.call(example.name, example.settings)
    dice, answers = Dice(rolls=example.dice), Answers(example.choose)
    with rules.playing():
        result = call.roll(dice, answers)
    if dice.unused:
        raise Mistake(f"The rules never rolled {listed(dice.unused)}.")
    if answers.unused:
        raise Mistake(f"The rules never offered '{answers.unused[0]}'.")
    return call, result


def check_examples(rules: Rules, problems: Problems) -> None:
    advice = "if the rule was meant to change, change the example to match"
    for example in rules.game.examples:
        try:
            call, result = play_example(rules, example)
        except Mistake as mistake:
            message = f"this example cannot be played: {mistake.message}"
            problems.error(example.name, message, mistake.hint or advice)
            continue
        for key, expected in example.expect.items():
            try:
                for wanted, found in _compared(rules, call, result, key, expected):
                    if fold(wanted) != fold(found):
                        story = "; ".join(event.text for event in result.events)
                        message = f"this example expects {key} to be {wanted}, but it is {found}"
                        problems.error(key, message, f"{advice}. What happened: {story}")
            except Mistake as mistake:
                problems.mistake(key, mistake)


def _compared(
    rules: Rules, call: Call, result: Result, key: str, expected: Any
) -> Iterator[tuple[str, str]]:
    def as_set(things: list[Any]) -> str:
        return ", ".join(sorted(map(str, things), key=fold)) or "empty"

    others = {formula_word(name): other for name, other in call.others.items()}
    if (word := formula_word(key)) in others and isinstance(expected, dict):
        for inner, value in expected.items():
            yield from _compared(rules, call._replace(hero=others[word]), result, inner, value)
    elif word == "marked" and isinstance(expected, dict):
        marks = {fold(item.name): item.marked for item in call.hero.carried()}
        for name, number in expected.items():
            yield f"{number} on {name}", f"{marks.get(fold(name), 'none')} on {name}"
    elif word in ("band", "text"):
        for band in call.thing.bands if word == "band" and isinstance(call.thing, Move) else ():
            expected = band.label if fold(band.name) == fold(str(expected)) else expected
        yield f"'{plain(str(expected))}'", f"'{getattr(result, word)}'"
    elif word == "conditions":
        yield as_set(as_list(expected)), as_set(rules.conditions(call.hero))
    elif word not in rules.game.traits:
        known = [*rules.game.traits, "band", "text", "conditions"]
        raise Mistake(f"nothing is called '{key}'", did_you_mean(key, known))
    elif rules.kind_of(key) == "items":
        yield as_set(as_list(expected)), as_set([i.name for i in rules.attribute(call.hero, key)])
    else:
        say = rules.game.say
        is_yes = as_flag_word(str(expected), say) if rules.kind_of(key) == "flag" else None
        wanted = str(expected) if is_yes is None else say("yes") if is_yes else say("no")
        yield wanted.removeprefix("+"), rules.shown(word, call.hero)


def list_rows(rules: Rules, listing: Listing) -> Listing:
    """A list with `by`, filled in. Neighbouring rows that agree are joined."""
    if not listing.by:
        return listing
    stats = {formula_word(s.name): s for s in rules.module.Character.STATS.values()}
    stat = stats.get(formula_word(listing.by))
    if stat is None or not (stat.options or stat.high - stat.low < MOST_LIST_ROWS):
        hint = "name a stat that has options, or a plain 'min' and 'max'"
        raise Mistake(f"a list cannot go through every '{listing.by}'", hint)
    rows: list[tuple[str, ...]] = []
    for value in stat.options or range(stat.low, stat.high + 1):
        hero = rules.character({stat.name: value})
        cells = tuple(rules.shown(column, hero) for column in listing.columns)
        if rows and rows[-1][1:] == cells and not stat.options:
            rows[-1] = (f"{rows[-1][0].split('–')[0]}–{value}", *cells)
        else:
            rows.append((str(value), *cells))
    return listing._replace(
        columns=tuple(map(label, (stat.name, *listing.columns))), rows=tuple(rows)
    )


def _try_making(name: str, make: Callable[[], object], problems: Problems) -> None:
    try:
        make()
    except Mistake as mistake:
        problems.error(name, f"'{name}' cannot be made: {mistake.message}", "change what they have")


def _try_scene(rules: Rules, name: str, problems: Problems) -> None:
    """Everyone takes one turn. Whether it can end is for the odds to find."""
    scene, dice = rules.module.SCENES[name], Dice(seed=0)
    try:
        with rules.playing():
            people = scene.cast()
            out = [
                bool(member.is_out(who)) for member, who in zip(scene.members, people, strict=True)
            ]
            for at, member in enumerate(scene.members):
                if out[at]:
                    hint = "look at the scene's 'out', and at what they start with"
                    problems.warn(name, f"'{member.name}' is out before '{name}' begins", hint)
                elif (targets := scene.targets(at, people, out)) or not scene.sides[1:]:
                    scene.take_turn(
                        at, people[at], people[targets[0]] if targets else None, dice, scene.policy
                    )
    except Mistake as mistake:
        problems.error(
            name, f"'{name}' cannot be played: {mistake.message}", "look at its 'each_turn'"
        )


def try_everything(rules: Rules, problems: Problems) -> None:
    """A new character of each tier must exist, and must be able to try each move."""
    game = rules.game
    if not (
        game.moves
        or game.inventories
        or game.lists
        or len(game.stats) > 1
        or game.playable_entries()
    ):
        return
    for tier in [tier.name for tier in game.tiers] or [""]:
        settings, whose = ({"tier": tier}, f" of the tier '{tier}'") if tier else ({}, "")
        try:
            new = rules.character(settings)
        except Mistake as mistake:
            at = next((n for n in (*game.inventories, *game.stats) if n in mistake.message), tier)
            message = f"a new character{whose} cannot be made: {mistake.message}"
            problems.error(at or game.name, message, "change what a character starts with")
            return
        for name in game.moves:
            try:
                with rules.playing():
                    rules.call(name, {}, new).roll(Dice(seed=0), None)
            except Mistake as mistake:
                if not rules.is_refusal(mistake):
                    message = f"'{name}' fails for a new character{whose}: {mistake.message}"
                    problems.error(
                        tier or name,
                        message,
                        f"look at the formulas of '{name}', its roll and its effects",
                    )
                    break
    for stat in game.stats.values():
        for option in (option for option in stat.options if option.start):
            _try_making(option.name, partial(rules.character, {stat.name: option.name}), problems)
    for entry in game.playable_entries():
        _try_making(entry.name, partial(rules.entry, entry.name), problems)
    for name in game.scenes if not problems.failed else ():
        _try_scene(rules, name, problems)
    for listing in game.lists.values():
        try:
            list_rows(rules, listing)
        except Mistake as mistake:
            problems.mistake(listing.by, mistake)
