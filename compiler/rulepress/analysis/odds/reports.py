"""Answers to questions about odds, as plain data for the terminal, JSON and the preview.

A chance that is exact is a fraction. One that is sampled is a decimal, and has a margin beside it.
"""

from bisect import bisect
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, SupportsFloat, TypeVar

from rulepress.analysis.odds.aftermath import aftermath
from rulepress.analysis.odds.attrition import ENDED, GOING, Repeated
from rulepress.analysis.odds.chances import Outcome, outcomes, people_of
from rulepress.analysis.odds.findings import findings, rolled_moves
from rulepress.analysis.odds.making import chances_when_made, is_making, making_call, stat_outcomes
from rulepress.analysis.odds.runs import Samples
from rulepress.analysis.odds.sweeps import sweep_of
from rulepress.analysis.odds.ways import TooLarge
from rulepress.analysis.progress import in_steps
from rulepress.analysis.scenes.aims import verdict
from rulepress.analysis.scenes.odds import scene_odds
from rulepress.engine.choices import Answers
from rulepress.engine.compiling import tweaked
from rulepress.engine.rules import Call, Rules, Settings
from rulepress.engine.saves import Party
from rulepress.language.model import Move
from rulepress.language.model.values import rolls
from rulepress.problems import Mistake
from rulepress.words import formula_word, listed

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


def _decimal(p: SupportsFloat) -> float:
    return round(float(p), 6)


def _of_runs(runs: list[tuple[int, int]], turns: int) -> Report:
    lengths = sorted(length for length, end in runs if end != GOING)  # of those that ended
    return {
        "mean": round(sum(lengths) / len(runs), 4) if len(lengths) == len(runs) else None,
        "ever": _decimal(len(lengths) / len(runs)),
        "stuck": "",
        "lasting": [_decimal(1 - bisect(lengths, n) / len(runs)) for n in range(1, turns + 1)],
    }


class _Answering:
    def __init__(self, rules: Rules, question: Question) -> None:
        self.rules, self.question = rules, question
        self.party = Party(rules, question.character, question.entry)
        self.is_making = is_making(rules, question.name)
        if self.is_making:
            self.call = making_call(rules, question.name, question.settings)
        else:
            self.call = self.party.call(question.name, question.settings)
        self.policy = Answers(question.choose, standing=True)
        self.report: Report = {"name": self.call.thing.name, "exact": True}

    def _either(self, work: Callable[[Samples | None], T], is_asked: bool = True) -> tuple[T, Any]:
        """Exact, or else sampled; and how to write a chance of it."""
        try:
            return work(None), Fraction
        except TooLarge as refusal:
            dice = Samples(people_of(self.call))
            found = work(dice)
            self._note_sample(refusal, dice, is_asked)
            return found, _decimal

    def _note_sample(self, refusal: TooLarge, dice: Samples, is_asked: bool) -> None:
        report, margin = self.report, dice.margin
        if is_asked:
            report |= {"exact": False, "margin": max(margin, report.get("margin", 0))}
        else:
            report["afterwards_margin"] = margin
        report.setdefault("sampled_because", refusal.cause)

    def _outcomes(self, work: Callable[[Samples | None], list[Outcome]]) -> None:
        found, chance = self._either(work)
        self.report["outcomes"] = [each._replace(p=chance(each.p))._asdict() for each in found]

    def bands(self) -> None:
        self._outcomes(partial(outcomes, self.rules, self.call, self.policy))

    def making(self, formula: str) -> None:
        rules, call = self.rules, self.call
        self._outcomes(partial(stat_outcomes, rules, call))
        if formula:
            _, test = rules.test(formula, call)
            holds, chance = self._either(
                partial(chances_when_made, rules, call, lambda: bool(test()))
            )
            self.report |= {"formula": formula, "chance": chance(holds.get(True, 0))}

    def afterwards(self, formula: str) -> None:
        test = self.rules.test(formula, self.call)[1] if formula else None
        work = partial(aftermath, self.rules, self.call, self.policy, test)
        after, chance = self._either(work, is_asked=bool(formula))
        for key in ("effects", "effects_told", "conditions", "refused"):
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
            dice = Samples(people_of(self.call))
            runs = repeated.sampled(dice)
            self._note_sample(refusal, dice, is_asked=True)
            report |= _of_runs(runs, question.turns)
            asked = _decimal(sum(end == ENDED for _, end in runs) / len(runs))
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
    """The values that stand in for whatever a new character rolls, and their playbook."""
    given = set(map(formula_word, question.settings))
    stats = (
        stat
        for stat in rules.game.stats.values()
        if stat.table or rolls(stat.start) or any(each.is_playbook for each in stat.options)
    )
    values = {
        s.name: rules.attribute(call.hero, s.name)
        for s in stats
        if formula_word(s.name) not in given
    }
    values = {name: value for name, value in values.items() if value != ""}
    return {"assumes": values} if values else {}


def _is_tweak(rules: Rules, name: str, setting: str) -> bool:
    """Weasel.hp changes the game, where foe.hp is only about the move's second character."""
    if rules.scene(name):
        return True
    owner, dot, _ = setting.rpartition(".")
    if not dot or formula_word(setting) in rules.game.traits:
        return False
    asks = rules.asks(rules.find(name)).values()
    return formula_word(owner) not in (formula_word(ask.name) for ask in asks)


def _of_scene(rules: Rules, name: str, question: Question, in_full: bool) -> Report:
    if question.until or question.chance or question.character or question.entry:
        hint = "change a scene with --set, --sweep or --choose, as in --set Weasel.hp=3"
        raise Mistake("--until, --chance, --character and --as are for moves", hint)
    report, scene = scene_odds(rules, name, question.choose), rules.game.scenes[name]
    if scene.aims and in_full and not (question.settings or question.choose):
        report["aim"] = verdict(rules, scene, report)
    return report


def answer(rules: Rules, question: Question, in_full: bool = True) -> Report:
    """A row of a sweep is not `in_full`: it has no aftermath, and no verdict on an aim."""
    scene, settings = rules.scene(question.name), question.settings
    tweaks = {key: value for key, value in settings.items() if _is_tweak(rules, question.name, key)}
    rules = tweaked(rules, tweaks, scene.name if scene else "")
    if scene:
        return _of_scene(rules, scene.name, question, in_full)
    question = question._replace(settings={k: v for k, v in settings.items() if k not in tweaks})
    answering = _Answering(rules, question)
    if answering.is_making:
        answering.making(question.chance or "")
        return answering.report
    thing = answering.call.thing
    answering.bands()
    acts = isinstance(thing, Move) or thing.key in rules.acting_tables
    if (question.until and not isinstance(thing, Move)) or (question.chance and not acts):
        raise Mistake("a table does not change a character", "ask this of a move")
    chance = "" if question.until else question.chance or ""
    if (in_full or chance) and acts:
        answering.afterwards(chance)
    if question.until:
        answering.until(question.until)
    answering.assumptions()
    return answering.report


def swept(rules: Rules, question: Question, sweeps: Sequence[str]) -> Report:
    """With two sweeps, `setting` and each row's `value` are lists."""
    scene = rules.scene(question.name)
    axes = dict(sweep_of(rules, scene.name if scene else question.name, each) for each in sweeps)
    rows: list[Report] = []
    for values in in_steps([*product(*axes.values())], "Sweeping"):
        settings = {**question.settings, **dict(zip(axes, values, strict=True))}
        value = list(values) if len(values) > 1 else values[0]
        try:
            row = answer(rules, question._replace(settings=settings), in_full=False)
            rows.append({"value": value, **{k: v for k, v in row.items() if k != "refused"}})
        except Mistake as mistake:
            if not rules.is_refusal(mistake):
                raise
            rows.append({"value": value, "refused": mistake.message})
    return {
        "name": question.name,
        "setting": list(axes) if len(axes) > 1 else next(iter(axes)),
        "sweep": rows,
    }


def review(rules: Rules) -> Report:
    return {"findings": [each._asdict() for each in findings(rules, rolled_moves(rules))]}
