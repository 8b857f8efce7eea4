"""One move or effect leading to another.

An effect can read whatever the move that led to it can. It is linked once on its own, and then
once as a routine for each set of things that it is given to read.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from rulepress.graphs import reachable
from rulepress.language.link.cells import Cells
from rulepress.language.link.character import Character
from rulepress.language.link.formulas import link_as, link_value
from rulepress.language.link.glossary import Glossary, Reading
from rulepress.language.link.names import Names, parts_of
from rulepress.language.link.scope import Scope
from rulepress.language.link.stats import link_ask
from rulepress.language.link.steps import StepLinker
from rulepress.language.model.character import Stat
from rulepress.language.model.moves import Effect, takes_number
from rulepress.language.model.steps import Routine, RunEffect, RunMove, Step, Steps, steps_in
from rulepress.language.model.values import ANYONE, Formula, Kind, Local, Value
from rulepress.language.notation.bounds import Bounds
from rulepress.language.read.nodes import one_or_many
from rulepress.problems import Mistake, Problem, did_you_mean
from rulepress.words import formula_word


def _given(key: str, text: str, scope: Scope) -> Formula:
    return link_as(Kind.NUMBER, text, scope) if key.lower() == "n" else link_value(text, scope)


class Rulebook:
    """What the linking of any step needs to know of the whole game."""

    def __init__(self, names: Names, character: Character) -> None:
        self.names, self.character = names, character
        self.cells = Cells(Glossary(names))
        stats = character.stats.values()
        self.changeable = {formula_word(stat.name): stat for stat in stats if not stat.formula}
        self.in_situation = Scope(character.words)
        self.situation = {
            name: link_ask(name, node, self.in_situation, names)
            for name, node in names.section("situation").items()
        }
        self.asks: dict[str, tuple[Stat, ...]] = {}  # of each move, after the situation
        self.effects: dict[str, Effect] = {}
        self._sought: dict[str, set[str]] = {}
        self._leads: dict[str, list[str]] = {}
        self._faults: dict[str, list[Problem]] = {}
        self._routines: dict[str, Routine] = {}
        self._waiting: list[tuple[str, Scope]] = []
        self._is_trial = False

    @contextmanager
    def _trial(self) -> Iterator[list[Problem]]:
        """Links steps only to look at them: no problem is reported, and no routine is made."""
        before, self._is_trial = self._is_trial, True
        with self.names.problems.held_back() as problems:
            yield problems
        self._is_trial = before

    def read_effects(self) -> None:
        """Call it once every move's asks are known."""
        situation = set(map(formula_word, self.in_situation.locals))
        offered = frozenset(self.names.every_word - self.character.words.traits.keys())
        for name, node in self.names.section("effects").items():
            parts, scope = parts_of(node), Scope(self.character.words, offered=offered)
            with self._trial() as self._faults[name]:
                steps = StepLinker(self, scope).steps(parts.get("do"))
            also = tuple(one_or_many(parts.get("also")))
            self.effects[name] = Effect(name, parts.get("text", ""), steps, also)
            within = list(steps_in(steps))
            self._leads[name] = [step.effect for step in within if isinstance(step, RunEffect)]
            is_chained = any(isinstance(step, RunMove) for step in within)
            self._sought[name] = scope.sought | (situation if is_chained else set())

    def routines(self) -> dict[str, Routine]:
        """Call it once everything that can lead to an effect is linked."""
        while self._waiting:
            key, scope = self._waiting.pop()
            routine = self._routines[key]
            self._routines[key] = routine._replace(do=self._body(routine.effect, scope))
        used = {routine.effect for routine in self._routines.values()}
        for name in self.effects.keys() - used:
            for problem in self._faults[name]:
                self.names.problems.add(problem)
        return self._routines

    def _body(self, effect: str, scope: Scope) -> Steps:
        return StepLinker(self, scope).steps(self.cells.glossary.steps_of(effect))

    def in_place(self, step: RunEffect, scope: Scope) -> tuple[Steps, Scope]:
        """An effect's steps, as if they stood where it is named, and what they can see."""
        given = {formula_word(name): value.value for name, value in step.given}
        inner = replace(scope, locals=scope.locals | given)
        with self._trial():
            return self._body(step.effect, inner), inner

    def run(
        self, name: str, typed: Mapping[str, str], scope: Scope, reading: Reading | None = None
    ) -> Step | None:
        if name in self.names.section("effects"):
            return self._run_effect(name, typed, scope, reading)
        if name not in self.asks:
            return None  # its own fault has been reported
        return self._run_move(name, typed, scope)._replace(words=reading.words if reading else "")

    def _run_effect(
        self, name: str, typed: Mapping[str, str], scope: Scope, reading: Reading | None
    ) -> RunEffect:
        rolling = scope.rolled_as(name)
        given = tuple((key, _given(key, text, rolling)) for key, text in typed.items())
        visible = scope.locals | {formula_word(key): each.value for key, each in given}
        if takes_number(name) and not any(key.lower() == "n" for key in typed):
            raise Mistake(f"'{name}' needs its number", "add 'with: {N: ...}'")
        step = RunEffect(name, given)
        if reading:
            step = step._replace(words=reading.words, typed_amount=reading.typed_amount)
        if self._is_trial or not self.cells.glossary.steps_of(name):
            return step
        sought = set().union(*(self._sought[each] for each in reachable([name], self._leads)))
        passed = {word: visible[word] for word in sorted(sought & visible.keys())}
        routine = self._routine_for(name, passed, scope)
        return step._replace(routine=routine, passed=tuple(passed.values()))

    def _routine_for(self, effect: str, passed: dict[str, Value], scope: Scope) -> str:
        """The key of the routine that reads values of these kinds. A new one is linked later."""
        die_steps = scope.die_steps & passed.keys()
        inner = Scope(scope.words, move=scope.move, is_effect=True, die_steps=die_steps)
        signature = []
        for word, value in passed.items():
            owner = value.owner
            if value.kind is Kind.ITEMS:  # within the routine, whoever it happens to is the first
                owner = "" if owner == scope.who else owner or ANYONE
            inner.locals[word] = value._replace(form=Local(word), bounds=Bounds(), owner=owner)
            signature.append(f"{word}: {value.kind} {owner} {value.options} {value.are_dice}")
        key = f"{effect}({', '.join(signature)}) {sorted(die_steps)}"
        if key not in self._routines:
            self._routines[key] = Routine(effect, tuple(inner.locals.values()), ())
            self._waiting.append((key, inner))
        return key

    def _run_move(self, name: str, typed: Mapping[str, str], scope: Scope) -> RunMove:
        asks = {formula_word(ask.name): ask for ask in (*self.situation.values(), *self.asks[name])}
        given: dict[str, tuple[str, Formula]] = {}
        for key, text in typed.items():
            if ask := asks.get(formula_word(key)):
                options = tuple(option.name for option in ask.options)
                value = link_as(ask.kind, text, scope.rolled_as(key), options)
                given[formula_word(key)] = key, value
            else:
                hint = did_you_mean(key, (each.name for each in asks.values()))
                self.names.problems.error(key, f"'{name}' does not ask for '{key}'", hint)
        passed: list[Value | None] = []
        for word, ask in asks.items():
            if word in given:
                passed.append(given[word][1].value)
            elif ask.name in self.situation or ask.kind is Kind.CHARACTER:
                passed.append(self._carried(name, ask, scope))
            else:
                passed.append(None)
        return RunMove(name, tuple(given.values()), tuple(passed))

    def _carried(self, move: str, ask: Stat, scope: Scope) -> Value | None:
        """The situation carries into the next move, and so does a second character of that name."""
        found = scope.find(formula_word(ask.name))
        if found and found.kind in (ask.kind, Kind.UNKNOWN) and formula_word(ask.name) != scope.who:
            return found
        if ask.kind is Kind.CHARACTER and scope.opponent:
            return scope.opponent
        if ask.kind is Kind.CHARACTER:
            hint = f"write {{run: {move}, with: {{{ask.name}: ...}}}}"
            raise Mistake(f"'{move}' needs a second character", hint)
        return None
