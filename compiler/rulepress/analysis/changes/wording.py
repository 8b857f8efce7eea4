"""Parts of a game, and changes to prose, as words."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

from rulepress.language.model import (
    Chapter,
    Condition,
    Effect,
    Move,
    Option,
    Ruling,
    Stat,
    Step,
    Table,
    Work,
)
from rulepress.language.notation.formulas import as_modifier
from rulepress.runtime.dice import Amount
from rulepress.words import counted, label, shortened

CONTEXT = 3  # words on each side of a change
MOST_EDITS = 6


def describe(thing: object) -> str:
    match thing:
        case Amount():
            return thing.label
        case Step():
            return _step(thing)
        case Work():
            how = [
                thing.dice.label if thing.dice else thing.die,
                thing.formula,
                thing.pick and f"one of {thing.pick}",
            ]
            how += [
                thing.number and f"({thing.number} dice)",
                thing.successes and f"counting {thing.successes}" or "",
            ]
            how += [
                f"keeping {'highest' if thing.keep > 0 else 'lowest'} {abs(thing.keep)}"
                * bool(thing.keep)
            ]
            return " ".join(" ".join([*how, "kept separate" * thing.separate]).split())
        case Stat():
            bounds = [thing.low and f"at least {thing.low}", thing.high and f"at most {thing.high}"]
            options = [f"{option.name} {describe(option)}".strip() for option in thing.options]
            return ", ".join(filter(None, [thing.start or thing.formula, *bounds, *options]))
        case Option():
            return describe(thing.values)
        case Move():
            needs = (f"Needs: {words}." for words, _ in thing.needs)
            modifier = thing.modifier and f"Modifier: {as_modifier(thing.modifier)}."
            bands = "; ".join(f"{band.label}: {band.text}" for band in thing.bands)
            return " ".join(filter(None, [thing.text, *needs, modifier, bands]))
        case Table():
            return f"{thing.roll.label}, {counted(len(thing.rows), 'row')}"
        case Effect() | Condition():
            return thing.text
        case Ruling():
            return thing.answer
        case Chapter():
            return shortened(thing.text, 120)
        case Mapping():
            return ", ".join(
                f"{label(key).lower()} {describe(value)}" for key, value in thing.items()
            )
        case tuple():
            parts = thing[1:] if hasattr(thing, "_fields") else thing
            return ", ".join(describe(part) for part in parts if part) or "nothing"
        case str():
            return " ".join(thing.split()) or "nothing"
    return "nothing" if thing is None else str(thing)


def _step(step: Step) -> str:
    target = " ".join(step.target.split())
    if step.verb == "run":
        given = (
            ""
            if step.label
            else "".join(f", {name} being {formula}" for name, formula in step.settings)
        )
        return (step.label or target) + given
    words = (
        [step.label, f"if {target}" * bool(target)]
        if step.verb == "option"
        else [step.verb, target]
    )
    if step.amount:
        words += ["to" if step.verb == "set" else "by", describe(step.amount)]
    words += [step.into and f"into {step.into}", "whole" * step.whole]
    words += [
        f"({describe(step.then)})" * bool(step.then),
        f"or else ({describe(step.otherwise)})" * bool(step.otherwise),
    ]
    return " ".join(filter(None, words))


def reworded(old: str, new: str) -> Iterator[str]:
    """Each edit with a few words around it. Where lines break is no change."""
    before, after = old.split(), new.split()
    if before == after:
        return
    if not (before and after):
        yield f"now says “{shortened(new, 300)}”" if after else "its text is gone"
        return
    edits = list(
        SequenceMatcher(None, before, after, autojunk=len(before) > 2000).get_grouped_opcodes(
            CONTEXT
        )
    )
    for group in edits[:MOST_EDITS]:
        was, now = (
            " ".join(before[group[0][1] : group[-1][2]]),
            " ".join(after[group[0][3] : group[-1][4]]),
        )
        yield f"“{shortened(was, 300)}” is now “{shortened(now, 300)}”"
    if len(edits) > MOST_EDITS:
        yield f"and {counted(len(edits) - MOST_EDITS, 'more edit')}"
