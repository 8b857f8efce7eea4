"""Answers to questions about odds, as plain data for the terminal, JSON and the preview.

A chance that is exact is a fraction. One that is sampled is a decimal, and has a margin beside it.
"""

import re
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from rulepress.analysis.odds.attrition import ENDED, Repeated
from rulepress.analysis.odds.branches import Samples
from rulepress.analysis.odds.chances import aftermath, outcomes, people_of, sweep_values
from rulepress.analysis.odds.findings import findings, rolled_moves
from rulepress.analysis.odds.ways import TooLarge
from rulepress.engine.choices import Answers
from rulepress.engine.rules import Call, Rules, Settings
from rulepress.engine.saves import Party
from rulepress.language.model import Move
from rulepress.language.model.values import rolls
from rulepress.problems import Mistake
from rulepress.words import formula_word, listed

MOST_SWEPT = 50
Report = dict[str, Any]
T = TypeVar("T")


class Question(NamedTuple):
    name: str
    settings: Settings
    until: str | None = None
    turns: int = 10
    chance: str | None = None
    choose: tuple[str, ...] = ()
    character: Path | None = None
    entry: str = ""


class _Answering:
    def __init__(self, rules: Rules, question: Question) -> None:
        self.rules, self.question = rules, question
        self.party = Party(rules, question.character, question.entry)
        self.call = self.party.call(question.name, question.settings)
        self.policy = Answers(question.choose, standing=True)
        self.report: Report = {"name": self.call.thing.name, "exact": True}

    def _either(self, work: Callable[[Samples | None], T], is_asked: bool) -> tuple[T, Any]:
        """Exact, or else sampled; and how to write a chance of it."""
        try:
            return work(None), Fraction
        except TooLarge as refusal:
            found = work(dice := Samples(people_of(self.call)))
            self._note_sample(refusal, dice, is_asked)
            return found, lambda p: round(float(p), 6)

    def _note_sample(self, refusal: TooLarge, dice: Samples, is_asked: bool) -> None:
        report, margin = self.report, round(dice.margin, 6)
        if is_asked:
            report |= {"exact": False, "margin": max(margin, report.get("margin", 0))}
        else:
            report["afterwards_margin"] = margin
        report.setdefault("sampled_because", refusal.cause)

    def bands(self) -> None:
        found, chance = self._either(
            lambda dice: outcomes(self.rules, self.call, self.policy, dice), True
        )
        self.report["outcomes"] = [each._replace(p=chance(each.p))._asdict() for each in found]

    def afterwards(self, formula: str) -> None:
        test = self.rules.test(formula, self.call)[1] if formula else None
        after, chance = self._either(
            lambda dice: aftermath(self.rules, self.call, self.policy, test, dice), bool(formula)
        )
        for key in ("effects", "conditions", "refused"):
            self.report[key] = {name: chance(p) for name, p in getattr(after, key).items()}
        changes = after.changes.items()
        self.report["changes"] = [{"stat": s, "by": by, "p": chance(p)} for (s, by), p in changes]
        if formula:
            self.report |= {"formula": formula, "chance": chance(after.asked)}

    def until(self, formula: str) -> None:
        question, report = self.question, self.report
        repeated = Repeated(self.rules, self.call, formula, self.policy, question.chance or "")
        asked: Fraction | float
        try:
            lasts = repeated.exactly()
            report |= {"mean": lasts.mean, "ever": lasts.ever, "stuck": lasts.stuck}
            report["lasting"], asked = lasts.lasting(question.turns), lasts.asked
        except TooLarge as refusal:
            runs = repeated.sampled(dice := Samples(people_of(self.call)))
            self._note_sample(refusal, dice, is_asked=True)

            def share(holds: Callable[[int, int], object]) -> float:
                return round(sum(bool(holds(*run)) for run in runs) / len(runs), 6)

            ever, asked = share(lambda _, end: end), share(lambda _, end: end == ENDED)
            mean = round(sum(rolls for rolls, _ in runs) / len(runs), 4) if ever == 1 else None
            turns = range(1, question.turns + 1)
            lasting = [share(lambda rolls, end: rolls > turn or not end) for turn in turns]  # noqa: B023
            report |= {"mean": mean, "ever": ever, "stuck": "", "lasting": lasting}
        report["until"] = formula
        if question.chance:
            report |= {"formula": question.chance, "chance": asked}

    def assumptions(self) -> None:
        question, policy, report = self.question, self.policy, self.report
        policy.check()
        if question.choose:
            chosen = listed(question.choose, "or")
            report["policy"] = f"{chosen} whenever it is offered; otherwise the first option"
        elif policy.unanswered:
            report["policy"] = f"the first option of each choice ({next(iter(policy.unanswered))})"
        if self.party.notes:
            report["notes"] = self.party.notes
        if not question.character and isinstance(self.call.thing, Move):
            report |= _assumed(self.rules, self.call, question)


def _assumed(rules: Rules, call: Call, question: Question) -> Report:
    """The values that stand in for whatever a new character rolls."""
    given = set(map(formula_word, question.settings))
    stats = (s for s in rules.game.stats.values() if s.table or rolls(s.start))
    values = {
        s.name: rules.attribute(call.hero, s.name)
        for s in stats
        if formula_word(s.name) not in given
    }
    values = {name: value for name, value in values.items() if value != ""}
    return {"assumes": values} if values else {}


def answer(rules: Rules, question: Question, chains: bool = True) -> Report:
    answering = _Answering(rules, question)
    thing = answering.call.thing
    answering.bands()
    acts = isinstance(thing, Move) or thing.key in rules.acting_tables
    if (question.until and not isinstance(thing, Move)) or (question.chance and not acts):
        raise Mistake("a table does not change a character", "ask this of a move")
    chance = "" if question.until else question.chance or ""
    if (chains or chance) and acts:
        answering.afterwards(chance)
    if question.until:
        answering.until(question.until)
    answering.assumptions()
    return answering.report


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
            row = answer(rules, asked, chains=False)
            rows.append({"value": value, **{k: v for k, v in row.items() if k != "refused"}})
        except Mistake as mistake:
            if not rules.is_refusal(mistake):
                raise
            rows.append({"value": value, "refused": mistake.message})
    return {"name": question.name, "setting": setting, "sweep": rows}


def review(rules: Rules) -> Report:
    return {"findings": [each._asdict() for each in findings(rules, rolled_moves(rules))]}
