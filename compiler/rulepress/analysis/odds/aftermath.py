"""The odds of all that follows from a move, through chained moves too."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from rulepress.analysis.odds.branches import Branches
from rulepress.analysis.odds.chances import attempt, people_of, refuse_if_always
from rulepress.analysis.odds.runs import Runs, Weighted, chances_of
from rulepress.analysis.odds.unread import UNKNOWN_NUMBER, Undecided, Unread
from rulepress.engine.rules import Call, Rules
from rulepress.language.model.moves import takes_number
from rulepress.runtime.records import Chooser, Result

MOST_AMOUNTS = 6  # of one effect, past which they are told as one
# A kind of thing and its name; then by how much a stat changed, or an effect's words.
Fact = tuple[str, str, Any]


class Aftermath(NamedTuple):
    """The chance of each thing."""

    effects: dict[str, Fraction]  # effects and chained moves, by name: Deal N
    effects_told: dict[str, Fraction]  # the same, as the player hears of them: Deal 1, Deal 3
    conditions: dict[str, Fraction]
    changes: dict[tuple[str, int], Fraction]  # each stat, and by how much it changes
    asked: Fraction  # the chance of whatever `question` was put
    refused: dict[str, Fraction]  # by why; the characters are then as they were

    def falls(self, stat: str) -> Fraction:
        drops = (p for (name, by), p in self.changes.items() if name == stat and by < 0)
        return sum(drops, Fraction(0))


def _amounts(before: int, after: int | Unread) -> Weighted[int]:
    """By how much a stat has changed. One that is still unread has a share for each amount."""
    if not isinstance(after, Unread):
        return [(after - before, 1, 1)]
    roll, found = after.last_roll(), []
    whole = sum(weight for _, weight in roll.ways)
    for value, ways in roll.grouped(after.work).items():
        if not isinstance(value, int):
            raise Undecided
        found.append((value - before, sum(weight for _, weight in ways), whole))
    return found


class _Witness:
    """Says what has happened to a call's characters, since they were as they are now."""

    def __init__(self, call: Call, question: Callable[[], object] | None) -> None:
        self.call, self.question = call, question
        self.held = {name: who.conditions for name, who in call.others.items()}
        owners = {"": call.hero} | {f"{name}.": who for name, who in call.others.items()}
        self.numbers = [
            (who, key, owner + stat.name, getattr(who, key))
            for owner, who in owners.items()
            for key, stat in who.STATS.items()
            if stat.kind in ("number", "die")
        ]

    def _told(self, result: Result) -> Iterator[Fact]:
        for event in result._log[1:]:  # the first is the move itself
            kind, name = event[0], event[1]
            if kind in ("effect", "move"):
                yield "effect", name, None
                yield "told", name, event[2]
            elif kind == "condition" and self.call.hero.has(name):
                yield "condition", name, None

    def facts(self, result: Result | str) -> Weighted[Fact]:
        certain: list[Fact]
        certain = [("refused", result, None)] if isinstance(result, str) else [*self._told(result)]
        for name, who in self.call.others.items():
            gained = (case for case in who.conditions if case not in self.held[name])
            certain += [("condition", f"{name}.{who.CONDITIONS[case]}", None) for case in gained]
        if self.question and self.question():
            certain.append(("asked", "", None))
        return [(fact, 1, 1) for fact in dict.fromkeys(certain)] + self._changes()

    def _changes(self) -> Weighted[Fact]:
        changed = [
            (name, start, vars(who)[key])
            for who, key, name, start in self.numbers
            if vars(who)[key] is not start
        ]
        for _, _, after in changed:  # all branching must be over before any share is counted
            if isinstance(after, Unread):
                after.last_roll()
        return [
            (("stat", name, by), weight, whole)
            for name, start, after in changed
            for by, weight, whole in _amounts(start, after)
            if by
        ]


def _likeliest_first(chances: dict[str, Fraction]) -> dict[str, Fraction]:
    return dict(sorted(chances.items(), key=lambda entry: -entry[1]))


def _as_told(effects: dict[str, Fraction], facts: dict[Fact, Fraction]) -> dict[str, Fraction]:
    wordings: dict[str, dict[str, Fraction]] = {name: {} for name in effects}
    for (kind, name, words), p in facts.items():
        if kind == "told" and takes_number(name):
            wordings[name][words] = p
    told = {}
    for name, amounts in wordings.items():
        is_known = all(each.count(UNKNOWN_NUMBER) <= name.count(UNKNOWN_NUMBER) for each in amounts)
        if is_known and 0 < len(amounts) <= MOST_AMOUNTS:
            told.update(_likeliest_first(amounts))
        else:
            told[name] = effects[name]
    return told


def aftermath(
    rules: Rules,
    call: Call,
    choose: Chooser | None = None,
    question: Callable[[], object] | None = None,
    dice: Runs | None = None,
) -> Aftermath:
    runs, witness = dice or Branches(rules, people_of(call)), _Witness(call, question)
    with rules.playing():
        branches = runs.every(lambda: witness.facts(attempt(rules, call, runs, choose)))
        facts = chances_of(
            [
                (fact, weight * part, whole * of)
                for shares, weight, whole in branches
                for fact, part, of in shares
            ]
        )

        def of_kind(wanted: str) -> dict[str, Fraction]:
            found = {name: p for (kind, name, _), p in facts.items() if kind == wanted}
            return _likeliest_first(found)

        refuse_if_always(rules, of_kind("refused"))
    changes = {(name, by): p for (kind, name, by), p in facts.items() if kind == "stat"}
    return Aftermath(
        of_kind("effect"),
        _as_told(of_kind("effect"), facts),
        of_kind("condition"),
        dict(sorted(changes.items())),
        facts.get(("asked", "", None), Fraction(0)),
        of_kind("refused"),
    )
