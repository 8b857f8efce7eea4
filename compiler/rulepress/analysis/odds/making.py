"""The odds of rolling up a character."""

from collections.abc import Callable
from fractions import Fraction

from rulepress.analysis.odds.branches import Branches
from rulepress.analysis.odds.chances import Outcome
from rulepress.analysis.odds.runs import Runs, chances_of
from rulepress.analysis.odds.unread import Unread
from rulepress.engine.rules import Call, Rules, Settings
from rulepress.language.model import Move
from rulepress.runtime.chance import Dice
from rulepress.runtime.records import Result
from rulepress.words import formula_word

EVERYTHING = "character"


def is_making(rules: Rules, name: str) -> bool:
    """Whether the name is a stat's, or 'character', and no move's or table's."""
    stats = {EVERYTHING, *map(formula_word, rules.game.stats)}
    rollables = set(map(formula_word, (*rules.game.moves, *rules.game.tables)))
    return formula_word(name) in stats - rollables


def making_call(rules: Rules, name: str, settings: Settings) -> Call:
    hero = rules.character(settings)

    def roll(dice: Dice, _: object) -> Result:
        hero.__dict__ = vars(rules.character(settings, dice=dice))
        return Result("", "", [], [])

    return Call(Move(name), hero, {}, roll)


def chances_when_made(
    rules: Rules, call: Call, read: Callable[[], object], dice: Runs | None
) -> dict[object, Fraction]:
    runs = dice or Branches(rules, [call.hero])

    def play() -> object:
        call.roll(runs, None)
        runs.spend(len(call.hero.STATS))
        value = read()
        return value.settled() if isinstance(value, Unread) else value

    with rules.playing():
        return chances_of(runs.every(play))


def stat_outcomes(rules: Rules, call: Call, dice: Runs | None) -> list[Outcome]:
    if formula_word(name := call.thing.name) not in rules.game.traits:
        return [Outcome("", "", Fraction(1))]
    found = chances_when_made(rules, call, lambda: rules.attribute(call.hero, name), dice)
    setting = rules.module.Setting(name, rules.kind_of(name))
    in_order = sorted(found, key=lambda value: value if isinstance(value, int) else 0)
    return [Outcome(setting.show(value), "", found[value]) for value in in_order]
