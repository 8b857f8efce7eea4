"""Which values of a setting are worth trying."""

from rulepress.engine.rules import Rules
from rulepress.language.link.functions import SIZES
from rulepress.language.link.tweaks import COUNT, swept_values
from rulepress.problems import Mistake, did_you_mean
from rulepress.runtime.settings import Setting
from rulepress.words import fold, formula_word

SWEEP = range(-3, 10)


def usual_values(rules: Rules, name: str, setting: str) -> list[object]:
    """Its options, yes and no, the dice, or -3 to +9 within its bounds."""
    known: list[Setting] = list(rules.module.Character.STATS.values())
    if name in rules.game.scenes:
        known += [each.setting for each in rules.game.situation.values()]
    else:
        known[:0] = rules.asks(rules.find(name)).values()
    owner, _, field = setting.rpartition(".")
    for each in known:
        if formula_word(each.name) != formula_word(field):
            continue
        if each.options or each.kind == "flag":
            return list(each.options or ("no", "yes"))
        if each.kind in ("die", "dice"):
            return [f"d{sides}" for sides in SIZES]
        if each.kind == "number" and not owner:
            low = min(max(each.low, SWEEP[0]), each.high)
            return list(range(low, min(each.high, max(SWEEP[-1], low + 5)) + 1))
    if owner:
        example = "1..4" if fold(field) == COUNT else "3..9"
        raise Mistake(
            f"say which values of '{setting}' to try", f"write it like {setting}={example}"
        )
    hint = did_you_mean(setting, (each.name for each in known))
    raise Mistake(f"'{setting}' is not something that can be swept", hint)


def sweep_of(rules: Rules, name: str, sweep: str) -> tuple[str, list[object]]:
    setting, values = swept_values(sweep)
    return setting, values or usual_values(rules, name, setting)
