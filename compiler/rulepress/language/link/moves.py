"""Moves. A move takes in the steps and bands of its roll, so later stages know only moves."""

from typing import Any

from rulepress.language.link.cells import Glossary
from rulepress.language.link.character import link_stat
from rulepress.language.link.coverage import find_gaps
from rulepress.language.link.names import Names
from rulepress.language.link.steps import link_steps
from rulepress.language.link.work import link_work
from rulepress.language.model import Band, Move, Stat, Work
from rulepress.language.notation.formulas import names_in, parse_formula
from rulepress.language.notation.ranges import ENDLESS, Range, as_range, parse_range
from rulepress.language.read.nodes import Mapping, placed
from rulepress.problems import Mistake, closest, did_you_mean
from rulepress.words import fold, formula_word


def link_move(name: str, node: Mapping, glossary: Glossary) -> Move | None:
    names = glossary.names
    asks, work = _asks_and_work(node, names)
    try:
        parse_formula(str(node.get("modifier", 0)))
    except Mistake as mistake:
        names.problems.mistake(node["modifier"], mistake)
        return None
    roll: dict[str, Any] = {}
    if found := names.lookup(node.get("roll", ""), "rolls"):
        roll = names.section("rolls")[found]
        roll_asks, roll_work = _asks_and_work(roll, names)
        still_asked, answers = _answered(node, roll_asks, names)
        own = {formula_word(ask.name) for ask in asks}
        asks += [ask for ask in still_asked if formula_word(ask.name) not in own]
        work += answers + roll_work
    elif "roll" in node:
        dice = link_work(placed("result", node["roll"]), node["roll"], names.problems)
        if not dice.dice:
            advice = "write dice such as 2d6 + grit; to roll a die that a stat names, use 'steps'"
            names.unknown(node["roll"], "roll", names.section("rolls"), advice)
            return None
        _answered(node, [], names)
        if "modifier" in node:
            added = placed(f"{dice.formula} + ({node['modifier']})", node["modifier"])
            dice = dice._replace(formula=added)
        work.append(dice)
    if "outcomes" in node and not work:
        hint = "add a line such as 'roll: 2d6'; a die is never assumed"
        names.problems.error(name, f"'{name}' has outcomes but no 'roll'", hint)
        return None
    bands = _bands(node.get("bands") or roll.get("bands") or {}, names)
    needs = node.get("needs", {})
    return Move(
        name,
        node.get("text", ""),
        node.get("group", ""),
        tuple(asks),
        tuple(needs.items()) if isinstance(needs, dict) else (_need(needs, names),),
        tuple(work),
        _outcomes(name, node, bands, glossary) if "outcomes" in node else (),
        link_steps(node.get("do"), glossary),
        node.get("modifier", ""),
        node.get("rolled_by", ""),
    )


def _need(words: str, names: Names) -> tuple[str, str]:
    """Words alone are for the referee, unless they are the name of an item or a condition."""
    named = names.lookup(words, "items", "conditions")
    return words, placed(formula_word(words), words) if named else ""


def _asks_and_work(node: dict[str, Any], names: Names) -> tuple[list[Stat], list[Work]]:
    asks, steps = node.get("ask", {}), node.get("steps", {})
    names.distinct(asks, formula_word)
    return (
        [link_stat(name, entry, names) for name, entry in asks.items()],
        [link_work(name, entry, names.problems) for name, entry in steps.items()],
    )


def _answered(node: Mapping, asks: list[Stat], names: Names) -> tuple[list[Stat], list[Work]]:
    """What the roll still asks the player, and the steps that answer the rest."""
    asked = {formula_word(ask.name): ask for ask in asks}
    answers = []
    for name, formula in node.get("with", {}).items():
        if (word := formula_word(name)) not in asked:
            hint = did_you_mean(name, (ask.name for ask in asks), "add it to the roll's 'ask'")
            names.problems.error(name, f"'{node['roll']}' does not ask for '{name}'", hint)
            continue
        answers.append(Work(name, formula))
        if word not in names_in(formula):
            del asked[word]
    if "modifier" in node and names.lookup(node["roll"], "rolls"):
        modifier = node["modifier"]
        if not any(formula_word(ask.name) == "modifier" for ask in asks):
            hint = "give the roll 'ask: {modifier: 0}', and use it in the roll's steps"
            names.problems.error(modifier, f"'{node['roll']}' takes no modifier", hint)
        else:
            added = placed(f"modifier + ({modifier})", modifier)
            answers.append(Work(placed("modifier", modifier), added))
    return list(asked.values()), answers


def _bands(node: dict[str, Any], names: Names) -> list[Band]:
    names.distinct(node)
    bands = []
    for name, entry in node.items():
        text = entry["when"] if isinstance(entry, Mapping) else entry
        if as_range(str(text)):
            bands.append(Band(name, _range(text, names)))
        else:
            bands.append(Band(name, when="" if fold(text) in ("otherwise", "else") else text))
    return bands


def _range(text: str, names: Names) -> Range | None:
    try:
        return parse_range(text)
    except Mistake as mistake:
        names.problems.mistake(text, mistake)
        return None


def _matches(key: str, band: Band) -> bool:
    """By name, or by range, where '1' will do for '1 or less'."""
    if fold(key) == fold(band.name):
        return True
    span, own = as_range(str(key)), band.span
    return bool(
        span
        and own
        and (span.low == own.low or own.low == -ENDLESS)
        and (span.high == own.high or own.high == ENDLESS)
    )


def _outcomes(name: str, node: Mapping, bands: list[Band], glossary: Glossary) -> tuple[Band, ...]:
    names, problems = glossary.names, glossary.names.problems
    filled: dict[str, Band] = {}
    own: list[Band] = []
    misread = False
    for key, cell in node["outcomes"].items():
        band = next((band for band in bands if _matches(key, band)), None)
        if band is None and as_range(str(key)):
            band = Band(key, _range(key, names))
            misread |= band.span is None
        elif band is None:
            known = [band.name for band in bands]
            advice = "write a range such as 7-9, 6 or less, or 10+"
            hint = did_you_mean(key, known, advice)
            problems.error(key, f"'{name}' has no band called '{key}'", hint)
            misread = True
            continue
        if isinstance(cell, Mapping):
            band = band._replace(text=cell["text"], do=link_steps(cell.get("do"), glossary))
        elif cell:
            band = band._replace(text=cell, do=glossary.steps(cell, prose_allowed=True))
        else:
            problems.error(key, f"'{name}' has an empty outcome for {key}", "write 'nothing'")
        if band.name is key:
            own.append(band)
        elif band.name in filled:
            problems.error(key, f"'{name}' has two outcomes for {band.label}", "remove one")
        else:
            filled[band.name] = band
    for band in bands:
        # A move's own ranges stand in for the roll's; the check for gaps then covers them.
        if band.name not in filled and not (own and band.span):
            if not closest(band.name, set(node["outcomes"]) - set(filled)) or not misread:
                problems.error(
                    node.key("outcomes"),
                    f"'{name}' has no outcome for the band '{band.name}'"
                    + (f" ({band.span})" if band.span else ""),
                    f"add a line such as '{band.name}: nothing'",
                )
            misread = True
    ordered = _in_order([filled[band.name] for band in bands if band.name in filled] + own)
    if misread or not _covered(node.key("outcomes"), ordered, names):
        return ()
    return ordered


def _in_order(bands: list[Band]) -> tuple[Band, ...]:
    """Formulas are tried first, as written; then ranges, highest first; then 'otherwise'."""
    ranged = sorted((band for band in bands if band.span), key=lambda band: band.span or ())
    rest = [band for band in bands if not band.span]
    return (*(b for b in rest if b.when), *ranged[::-1], *(b for b in rest if not b.when))


def _covered(at: str, bands: tuple[Band, ...], names: Names) -> bool:
    problems = names.problems
    spans = [(band.span, band.name) for band in bands[::-1] if band.span]
    leftovers = [band for band in bands if not band.span and not band.when]
    for extra in leftovers[1:]:
        problems.error(extra.name, "only one band can be 'otherwise'", "give it a range or formula")
    gaps = find_gaps(spans, problems) if spans else []
    if leftovers:
        return True
    for gap, key in gaps:
        problems.error(key, f"no band has {gap}", "widen a neighbouring band, or add one")
    if not spans:
        hint = "add a last band whose value is 'otherwise'"
        problems.error(at, "nothing says what happens when none of the bands is true", hint)
    return bool(spans) and not gaps
