"""A value that a move works out: a formula, a roll or a pick."""

from typing import Any

from rulepress.language.link.names import is_yes
from rulepress.language.model import Work
from rulepress.language.notation.dice import leading_dice
from rulepress.language.notation.ranges import parse_range
from rulepress.language.read.nodes import Mapping, placed
from rulepress.problems import Mistake, Problems


def link_work(name: str, node: Any, problems: Problems) -> Work:
    parts = node if isinstance(node, Mapping) else {}
    if parts is node and ("pick" in parts) == ("roll" in parts):
        hint = "write {roll: d6}, or {pick: ...}, or just a formula"
        problems.error(node, f"'{name}' needs either 'roll' or 'pick'", hint)
        return Work(name, placed("0", name))
    if "pick" in parts:
        return Work(name, pick=parts["pick"])
    text = parts.get("roll", node)
    try:
        dice, rest = leading_dice(text)
        successes = parse_range(parts["successes"]) if "successes" in parts else None
    except Mistake as mistake:
        problems.mistake(node, mistake)
        return Work(name, placed("0", name))
    if dice and rest and rest[0] not in "+-":
        dice = None  # such as 'd8 if armed else d4'
    if not (dice or parts):
        return Work(name, text)
    end, _, number = parts.get("keep", "").lower().partition(" ")
    keep = int(number or 1) * {"highest": 1, "lowest": -1, "": 0}[end]
    separate = is_yes(parts.get("separate"))
    if dice and len(parts) > 1 and (len(dice.pools) > 1 or dice.pools[0].style == "digits"):
        hint = "give each kind of die a step of its own"
        problems.error(text, f"{dice.label} cannot be counted or kept as a pool", hint)
    if separate and (successes or (dice and (rest or dice.bonus))):
        hint = "add to them or count them in a later step"
        problems.error(node, "dice that are kept separate have no total", hint)
    formula, die = (placed(rest, text), "") if dice else ("", text)
    return Work(name, formula, dice, die, parts.get("count", ""), keep, successes, separate)
