"""Scenes."""

from dataclasses import replace
from typing import Any, NamedTuple

from rulepress import limits
from rulepress.language.link.calls import Rulebook
from rulepress.language.link.formulas import link_as, link_test
from rulepress.language.link.names import Names
from rulepress.language.link.scope import Scope
from rulepress.language.link.steps import StepLinker
from rulepress.language.link.tweaks import check_sweep, counted_entry
from rulepress.language.model import values
from rulepress.language.model.moves import takes_number
from rulepress.language.model.scenes import Member, Scene
from rulepress.language.model.steps import Steps
from rulepress.language.model.values import ME, NO_FORMULA, Formula, Kind, Value, formula, values_in
from rulepress.language.notation.ranges import Range
from rulepress.language.read.nodes import Mapping, one_or_many, placed
from rulepress.runtime.scenes import MOST_ROUNDS, NOBODY, UNDECIDED
from rulepress.words import fold, formula_word

TARGETS = ("first", "weakest", "random")
_NEEDED = {"each_turn": "nothing", "out": "no"}  # for every member; and the least that will do
_SOMEONE = Value(ME.form, Kind.CHARACTER)


def _playable(names: Names) -> dict[str, str]:
    collections = names.section("collections").values()
    return {fold(name): name for each in collections if "as" in each for name in each["entries"]}


class _Cast(NamedTuple):
    side: str
    entry: str
    number: int


class SceneLinker:
    def __init__(self, name: str, node: Mapping, book: Rulebook) -> None:
        self.name, self.node, self.book = name, node, book
        self.names, self.problems = book.names, book.names.problems
        self.scope = Scope(book.character.words, move=name)
        self.cast = self._cast()
        self.situation = self._situation()

    def _situation(self) -> dict[str, Value]:
        """What every move of the scene is told."""
        known, found = {formula_word(name): ask for name, ask in self.book.situation.items()}, {}
        for name, typed in self.node.get("situation", {}).items():
            if ask := known.get(formula_word(name)):
                options = tuple(option.name for option in ask.options)
                found[formula_word(name)] = link_as(ask.kind, typed, self.scope, options).value
            else:
                self.names.unknown(name, "situation", self.book.situation)
        return found

    def _cast(self) -> list[_Cast]:
        names, known, cast = self.names, _playable(self.names), []
        names.distinct(self.node["sides"])
        for side, members in self.node["sides"].items():
            if fold(side) in (NOBODY, UNDECIDED, "endless"):
                self.problems.error(
                    side, f"a side cannot be called '{side}'", "that is one way for a scene to end"
                )
            if not members:
                self.problems.error(
                    side, f"'{side}' has nobody in it", "list entries, such as [2 Weasel]"
                )
            for typed in names.listed(members):
                number, entry = counted_entry(typed, known)
                if entry is None and "collections" not in names.faulty:
                    advice = "list them in a collection that has 'as: character'"
                    names.unknown(typed, "ready-made character", known.values(), advice)
                elif entry and number < 1:
                    self.problems.error(
                        typed, "there must be at least one", "remove it, or give a number"
                    )
                elif entry:
                    cast.append(_Cast(side, placed(entry, typed), number))
        if sum(each.number for each in cast) > limits.SCENE_MEMBERS:
            message = f"'{self.name}' is past the limit of {limits.SCENE_MEMBERS} members"
            self.problems.error(self.name, message, "let one entry stand for a crowd")
        return cast

    def _for(self, key: str, side: str, entry: str) -> Any:
        """What the scene says for everyone, or else for this entry, or else for its side."""
        node = self.node.get(key)
        if not isinstance(node, Mapping):
            return node
        known = dict.fromkeys(name for each in self.cast for name in (each.side, each.entry))
        for name in node:
            if fold(name) not in map(fold, known):
                self.names.unknown(name, "side or member", known)
        by_name = {fold(name): each for name, each in node.items()}
        found = by_name.get(fold(entry), by_name.get(fold(side)))
        is_well_named = by_name.keys() <= set(map(fold, known))
        if found is None and key in _NEEDED and is_well_named:
            hint = f"add a line such as '{side}: {_NEEDED[key]}'"
            self.problems.error(self.node.key(key), f"'{key}' says nothing of '{entry}'", hint)
        return found

    def _steps(self, node: Any, is_turn: bool, number: bool = False) -> Steps:
        scope = replace(self.scope, locals=dict(self.situation))
        if is_turn:
            scope.define("me", _SOMEONE)
        if len(self.node["sides"]) > 1:
            scope.define("foe", _SOMEONE)
            scope.opponent = scope.locals["foe"]
        if number:
            scope.define("n", Value(ME.form, Kind.NUMBER))
        return StepLinker(self.book, scope).steps(node)

    def _strength(self, side: str, entry: str, out: Formula) -> Formula:
        """Unless the scene says, how far they are from being out."""
        if typed := self._for("strength", side, entry):
            return link_as(Kind.NUMBER, typed, self.scope)
        for value in values_in(out):
            if isinstance(test := value.form, values.Comparison) and test.left.kind is Kind.NUMBER:
                gap = Value(values.Arithmetic("-", test.left, test.right), Kind.NUMBER)
                return formula(out, Value(values.Rounded("abs", gap), Kind.NUMBER))
        if out and out.value.kind is not Kind.UNKNOWN:
            hint = "add a line such as 'strength: hp'"
            self.problems.error(
                self.node.key("target"), f"nothing says how weak '{entry}' is", hint
            )
        return NO_FORMULA

    def _members(self) -> tuple[Member, ...]:
        members = []
        for side, entry, number in self.cast:
            out = self._for("out", side, entry)
            target = self._for("target", side, entry) or "first"
            if fold(target) not in TARGETS:
                self.names.unknown(target, "target", TARGETS)
            steps = self._steps(self._for("each_turn", side, entry), is_turn=True)
            is_out = link_test(out or "no", self.scope)
            members.append(Member(entry, side, number, steps, is_out, fold(target)))
        hunters = {member.side for member in members if member.target == "weakest"}
        for at, each in enumerate(members):
            if hunters - {each.side}:
                strength = self._strength(each.side, each.entry, each.out)
                members[at] = each._replace(strength=strength)
        return tuple(members)

    def _judged(self) -> tuple[tuple[str, Steps], ...]:
        found = []
        for typed, node in self.node.get("judge", {}).items():
            if not (effect := self.names.find(typed, "effect", "effects")):
                continue
            if self.book.cells.glossary.steps_of(effect):
                hint = "a scene judges only effects that have no 'do'"
                self.problems.error(typed, f"'{effect}' does something already", hint)
            found.append((effect, self._steps(node, is_turn=False, number=takes_number(effect))))
        return tuple(found)

    def _aims(self) -> dict[str, Range]:
        aims, sides = {}, {fold(side): side for side in self.node["sides"]}
        for side, typed in self.node.get("aim", {}).items():
            span = self.names.is_range(typed.replace("%", ""))
            if fold(side) not in sides:
                self.names.unknown(side, "side", sides.values())
            elif span is None or not span.low < span.high or span.low > 100:
                self.problems.error(
                    typed, f"'{typed}' is not a range of chances", "write it like 60-80%, or 90%+"
                )
            else:
                aims[sides[fold(side)]] = Range(max(0, span.low), min(100, span.high))
        return aims

    def link(self) -> Scene:
        node = self.node
        rounds = int(node.get("rounds", 0))
        if "rounds" in node and not 1 <= rounds <= MOST_ROUNDS:
            message = f"{rounds} rounds is past the limit of {MOST_ROUNDS:,}, or is too few"
            self.problems.error(node["rounds"], message, f"use 1 to {MOST_ROUNDS:,}")
        sweeps = tuple(one_or_many(node.get("sweep")))
        for sweep in sweeps:
            check_sweep(sweep, self.name, self.names)
        return Scene(
            name=self.name,
            members=self._members(),
            text=node.get("text", ""),
            rounds=rounds,
            choose=tuple(one_or_many(node.get("choose"))),
            judge=self._judged(),
            aims=self._aims(),
            sweeps=sweeps,
        )
