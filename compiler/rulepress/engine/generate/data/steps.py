"""Formulas and things to do, as rules.json has them."""

from collections.abc import Mapping
from typing import assert_never

from rulepress.engine.generate.data.parts import Data, dice_data, given, span_data
from rulepress.language.link.names import is_yes
from rulepress.language.model import steps as do
from rulepress.language.model.values import Formula, rolls
from rulepress.language.notation.dice import leading_dice
from rulepress.language.notation.ranges import as_range


def work_data(name: str, typed: Mapping[str, str], is_rolled: bool) -> Data:
    """Dice that a formula starts with are given apart from what is added to them."""
    text = typed.get("roll") or typed.get("formula", "")
    dice, rest = leading_dice(text) if is_rolled else (None, text)
    if dice is None or rest[:1] not in ("", "+", "-"):
        dice, rest = None, text
    is_die = "roll" in typed and not dice
    end, _, kept = typed.get("keep", "").lower().partition(" ")
    keep = int(kept or 1) if end else 0
    return {"name": name} | given(
        formula=not is_die and rest,
        dice=dice and dice_data(dice),
        die=is_die and text,
        number=typed.get("count"),
        keep=keep if end == "highest" else -keep,
        successes=span_data(as_range(typed.get("successes", ""))),
        separate=is_yes(typed.get("separate")),
        **{key: typed.get(key) for key in ("pick", "add", "natural", "min", "max", "text")},
    )


def steps_data(steps: do.Steps) -> list[Data]:
    return [_step(step) for step in steps]


def _verb(verb: str, target: str = "", **more: object) -> Data:
    return {"verb": verb} | given(target=target, **more)


def _amount(name: str, amount: Formula) -> Data | None:
    return work_data(name, {"formula": amount}, rolls(amount)) if amount else None


def option_data(option: do.Alternative) -> Data:
    return _verb(
        "option",
        option.test,
        then=steps_data(option.cost + option.do),
        label=option.label,
        cost=len(option.cost),
    )


def _step(step: do.Step) -> Data:
    match step:
        case do.Change():
            amount = _amount("" if step.how == "set" else step.stat, step.amount)
            return _verb(step.how, step.stat, amount=amount, whose=step.whose)
        case do.Become():
            return _verb("become", step.condition)
        case do.Clear():
            return _verb("clear", step.condition)
        case do.Empty():
            return _verb("clear", step.inventory)
        case do.Mark():
            return _verb("mark", step.items)
        case do.Repair():
            return _verb("repair", step.items)
        case do.Lose():
            return _verb("lose", step.items)
        case do.Put():
            return _verb("put", step.items, into=step.into)
        case do.Gain():
            return _verb("gain", step.item, into=step.into)
        case do.RollOn():
            amount = _amount(step.table, step.modifier)
            return _verb(
                "table",
                step.table,
                amount=amount,
                into=step.into,
                whole=step.whole,
                times=step.times,
            )
        case do.Shuffle():
            return _verb("shuffle", step.deck)
        case do.If():
            return _verb(
                "if", step.test, then=steps_data(step.then), otherwise=steps_data(step.otherwise)
            )
        case do.Choose():
            return _verb("choose", then=list(map(option_data, step.options)), times=step.times)
        case do.As():
            return _verb("as", step.other, then=steps_data(step.do))
        case do.Say():
            return _verb("say", step.words)
        case do.RunEffect() if step.typed_amount:
            return _verb(
                "run", step.effect, amount=_amount("N", step.given[0][1]), label=step.words
            )
        case do.RunEffect():
            return _verb("run", step.effect, settings=step.given, label=step.words)
        case do.RunMove():
            return _verb("run", step.move, settings=step.given, label=step.words)
        case _:
            assert_never(step)
