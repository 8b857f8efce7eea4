"""Answers to questions about odds, as plain data for the terminal, JSON and the preview."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from rulepress.analysis.odds.attrition import attrition
from rulepress.analysis.odds.branches import TooLarge
from rulepress.analysis.odds.chances import aftermath, outcomes, sweep_values
from rulepress.analysis.odds.findings import findings, rolled_moves
from rulepress.engine.choices import Answers
from rulepress.engine.rules import Rules, Settings
from rulepress.engine.saves import call_with_files
from rulepress.language.model import Move
from rulepress.problems import Mistake
from rulepress.words import listed

MOST_SWEPT = 50
Report = dict[str, Any]


class Question(NamedTuple):
    name: str
    settings: Settings
    until: str | None = None
    turns: int = 10
    chance: str | None = None
    choose: tuple[str, ...] = ()
    character: Path | None = None


def answer(rules: Rules, question: Question, chains: bool = True) -> Report:
    call, _ = call_with_files(rules, question.name, question.settings, question.character)
    policy = Answers(question.choose, standing=True)
    found = outcomes(rules, call, policy)
    report: Report = {"name": call.thing.name, "outcomes": [each._asdict() for each in found]}
    if not isinstance(call.thing, Move):
        if question.until or question.chance:
            raise Mistake("a table does not change a character", "ask this of a move")
        return report
    if chains or question.chance:
        test = rules.formula(question.chance, "test") if question.chance else None
        try:
            after = aftermath(rules, call, policy, test)
        except TooLarge as refusal:
            if test:
                raise
            report["note"] = f"What follows from the bands is left out, since {refusal.message}."
        else:
            changes = [{"stat": s, "by": by, "p": p} for (s, by), p in after.changes.items()]
            report |= {"effects": after.effects, "conditions": after.conditions, "changes": changes}
            if test:
                report |= {"formula": question.chance, "chance": after.asked}
    if question.until:
        lasts = attrition(rules, call, question.until, policy)
        report |= {"until": question.until, "mean": lasts.mean, "ever": lasts.ever}
        report |= {"lasting": lasts.lasting(question.turns), "stuck": lasts.stuck}
    policy.check()
    if question.choose:
        report["policy"] = (
            f"{listed(question.choose, 'or')} whenever it is offered; otherwise the first option"
        )
    elif policy.unanswered:
        report["policy"] = f"the first option of each choice ({next(iter(policy.unanswered))})"
    return report


def swept(rules: Rules, question: Question, sweep: str) -> Report:
    setting, _, given = sweep.partition("=")
    values: list[object] = list(given.split(","))
    if span := re.fullmatch(r"([+-]?\d{1,9})\.\.([+-]?\d{1,9})", given):
        values = list(range(int(span[1]), int(span[2]) + 1)[: MOST_SWEPT + 1])
    elif not given:
        values = sweep_values(rules, question.name, setting)
    if not 0 < len(values) <= MOST_SWEPT:
        raise Mistake(f"a sweep takes 1 to {MOST_SWEPT} values", f"write it like {setting}=1..5")
    rows = []
    for value in values:
        asked = question._replace(settings={**question.settings, setting: value})
        try:
            rows.append({"value": value, **answer(rules, asked, chains=False)})
        except Mistake as mistake:
            if not isinstance(mistake.__cause__, rules.module.Refused):
                raise
            rows.append({"value": value, "refused": mistake.message})
    return {"name": question.name, "setting": setting, "sweep": rows}


def review(rules: Rules) -> Report:
    return {"findings": [each._asdict() for each in findings(rules, rolled_moves(rules))]}
