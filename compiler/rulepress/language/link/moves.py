"""Moves. A move takes in the asks, steps and bands of its roll."""

from dataclasses import replace
from typing import Any

from rulepress.graphs import reachable
from rulepress.language.link.bands import Planned, check_ends, plan_bands
from rulepress.language.link.calls import Rulebook
from rulepress.language.link.costs import when_open
from rulepress.language.link.formulas import link_as, link_test, link_value
from rulepress.language.link.kinds import UNROLLED, added, as_flag, never_rolled
from rulepress.language.link.second_chances import SecondChances, widened
from rulepress.language.link.stats import define_step, link_ask, link_stat, lookups
from rulepress.language.link.steps import StepLinker
from rulepress.language.link.workings import link_working, modified, typed_keys
from rulepress.language.model import steps as do
from rulepress.language.model import values
from rulepress.language.model.character import Stat
from rulepress.language.model.moves import Band, Move, Need, Working
from rulepress.language.model.values import NO_FORMULA, Kind, Value, formula, locals_in, values_in
from rulepress.language.notation.dice import nearest_form
from rulepress.language.read.nodes import Mapping, placed
from rulepress.problems import did_you_mean
from rulepress.words import formula_word


class MoveLinker:
    """Making one links what the move asks for, which other moves need to know of it."""

    def __init__(self, name: str, node: Mapping, book: Rulebook) -> None:
        self.name, self.node, self.book = name, node, book
        self.names, self.problems = book.names, book.names.problems
        self.scope = replace(book.in_situation, locals=dict(book.in_situation.locals))
        typed = node.get("roll", "")
        self.roll_name = (isinstance(typed, str) and self.names.lookup(typed, "rolls")) or ""
        self.roll: dict[str, Any] = self.names.section("rolls").get(self.roll_name, {})
        self.roll_asks = {formula_word(key): key for key in self.roll.get("ask", {})}
        self.workings: list[Working] = []
        self.modifier = NO_FORMULA
        self.asks = book.asks[name] = self._asks()

    def _asks(self) -> tuple[Stat, ...]:
        """Its own, then those of its roll that it does not answer."""
        own, shared = self.node.get("ask", {}), self.roll.get("ask", {})
        left_out = set(map(formula_word, own))
        for key, text in self.node.get("with", {}).items():
            if formula_word(key) not in self.names.names_in(text):
                left_out.add(formula_word(key))
        for asks in (own, shared):
            self.names.distinct(asks, formula_word)
        found = []
        unanswered = {key: ask for key, ask in shared.items() if formula_word(key) not in left_out}
        for key, entry in (own | unanswered).items():
            if formula_word(key) in self.book.in_situation.locals:
                hint = "every move takes the situation already: remove it here"
                self.problems.error(key, f"'{key}' is defined twice", hint)
            else:
                found.append(link_ask(key, entry, self.scope, self.names))
        return tuple(found)

    def link(self) -> Move | None:
        node, name = self.node, self.name
        before = StepLinker(self.book, replace(self.scope, locals=dict(self.scope.locals)))
        needs, cost = self._needs(), before.steps(node.get("cost"))
        can_pay = when_open(NO_FORMULA, cost, before)
        rolled_by = self._rolled_by()
        planned = plan_bands(name, node, self.roll, self.names)
        if not self._link_workings(has_ranges=any(band.span for band in planned)):
            return None
        after = StepLinker(self.book, replace(self.scope, who="", move=name), node.get("choices"))
        move = Move(
            name=name,
            text=node.get("text", ""),
            group=node.get("group", ""),
            asks=self.asks,
            needs=needs,
            only_for=self._only_for(),
            cost=cost,
            can_pay=can_pay,
            roll=self.roll_name,
            roll_text=self.roll.get("text", ""),
            modifier=self.modifier,
            rolled_by=rolled_by,
            workings=tuple(self.workings),
            result=self._result(planned),
            bands=tuple(self._band(band, after) for band in planned),
            choices=after.alternatives(node["choices"]) if "choices" in node else (),
            do=self._deeds(after),
        )
        if (chances := {**self.roll.get("after", {}), **node.get("after", {})}) and move.bands:
            move = SecondChances(move, chances, StepLinker(self.book, self.scope)).link()
        self._check(move)
        return move._replace(spends=self._spends(move))

    def _deeds(self, after: StepLinker) -> do.Steps:
        """A move that has only a list of choices is to choose one."""
        node = self.node
        if "choices" in node and "do" not in node and "outcomes" not in node:
            return (after.choose(node["choices"], {}),)
        return after.steps(node.get("do"))

    def _needs(self) -> tuple[Need, ...]:
        needs = self.node.get("needs", {})
        if isinstance(needs, str):  # for the referee, unless it names an item or a condition
            named = self.names.lookup(needs, "items", "conditions")
            needs = {needs: placed(formula_word(needs), needs) if named else ""}
        tests = (link_test(test, self.scope) if test else NO_FORMULA for test in needs.values())
        return tuple(map(Need, needs, tests))

    def _only_for(self) -> tuple[tuple[str, str], ...]:
        stats = self.book.character.stats.values()
        return tuple((s.name, o.name) for s in stats for o in s.options if self.name in o.moves)

    def _rolled_by(self) -> values.Formula:
        if not (typed := self.node.get("rolled_by", "")):
            return NO_FORMULA
        other = self.scope.locals.get(formula_word(typed))
        if other is None or other.kind is not Kind.CHARACTER:
            hint = f"add 'ask: {{{typed}: {{kind: character}}}}' to the move"
            self.problems.error(typed, f"'{typed}' is not a character", hint)
            return NO_FORMULA
        self.scope.who = formula_word(typed)
        return formula(typed, other)

    def _add(self, name: str, value: Value, node: Any, **more: bool) -> None:
        text = node.get("text", "") if isinstance(node, Mapping) else ""
        local = define_step(name, value, self.scope)
        self.workings.append(Working(local, value, typed_keys(node), text, **more))
        if value.kind in UNROLLED and not more.get("is_answer"):
            self.scope.die_steps |= {formula_word(name)}

    def _link_workings(self, has_ranges: bool) -> bool:
        node = self.node
        own, shared = node.get("steps", {}), self.roll.get("steps", {})
        has_dice = "roll" in node and not self.roll_name
        words = [formula_word(name) for name in (*own, *shared)]
        is_last_read = has_ranges and not has_dice and words and "result" not in words
        result = words[-1] if is_last_read else "result"

        def link_each(steps: dict[str, Any], is_shared: bool) -> None:
            for name, entry in steps.items():
                is_number = formula_word(name) == result
                value = link_working(name, entry, self.scope, self.names, is_number)
                self._add(name, value, entry, is_shared=is_shared)

        link_each(own, is_shared=False)
        if has_dice and not self._is_dice(node["roll"]):
            return False
        self._link_answers()
        link_each(shared, is_shared=True)
        if has_dice:
            self._link_dice()
        if "roll" in node and "outcomes" not in node and "outcomes" not in self.roll:
            hint = "add 'outcomes', with what happens for each result"
            self.problems.error(self.name, f"'{self.name}' has no 'outcomes'", hint)
        if "outcomes" in node and not self.workings:
            hint = "add a line such as 'roll: 2d6'; a die is never assumed"
            self.problems.error(self.name, f"'{self.name}' has outcomes but no 'roll'", hint)
            return False
        return True

    def _is_dice(self, typed: Any) -> bool:
        """Words that name nothing in a formula were meant for the name of a roll."""
        if isinstance(typed, Mapping) or nearest_form(typed) or self.names.has_dice(typed):
            return True
        found = (self.scope.find(word) for word in self.names.names_in(typed))
        if any(value and value.kind in (*UNROLLED, Kind.ITEMS, Kind.CHARACTER) for value in found):
            return True
        self.names.unknown(
            typed, "roll", self.names.section("rolls"), "write dice such as 2d6 + grit"
        )
        return False

    def _link_dice(self) -> None:
        typed = self.node["roll"]
        name = placed("result", typed)
        dice = typed if isinstance(typed, Mapping) else Mapping(roll=typed)
        value = link_working(name, dice, self.scope, self.names, is_number=True)
        if "modifier" in self.node:
            self.modifier = link_as(Kind.NUMBER, self.node["modifier"], self.scope.rolled_as(name))
            if value.kind is Kind.NUMBER:
                is_sound = self.modifier.value.kind is not Kind.UNKNOWN
                value = modified(value, self.modifier.value) if is_sound else self.modifier.value
        self._add(name, value, typed)

    def _link_answers(self) -> None:
        roll = self.node.get("roll")
        for key, text in self.node.get("with", {}).items():
            if (asked := self.roll_asks.get(formula_word(key))) is None:
                hint = did_you_mean(key, self.roll_asks.values(), "add it to the roll's 'ask'")
                self.problems.error(key, f"'{roll}' does not ask for '{key}'", hint)
                continue
            ask = link_stat(asked, self.roll["ask"][asked], self.scope, self.names)
            self._add(key, self._answer(ask, text), text, is_answer=True)
            self.workings[-1] = self.workings[-1]._replace(text=ask.title)
            chosen = self.scope.locals[formula_word(key)]
            for name, value in lookups(ask.options, chosen, self.names):
                self.workings.append(Working(self.scope.define(name, value), value))
        if self.roll_name and self.node.get("modifier"):
            self._answer_modifier(self.node["modifier"])

    def _answer_modifier(self, typed: str) -> None:
        """It is added to whatever the player says."""
        roll = self.node["roll"]
        if "modifier" not in self.roll_asks:
            hint = "give the roll 'ask: {modifier: 0}', and use it in the roll's steps"
            self.problems.error(typed, f"'{roll}' takes no modifier", hint)
            return
        self.modifier = link_as(Kind.NUMBER, typed, self.scope.rolled_as("modifier"))
        asked_for = link_as(Kind.NUMBER, placed("modifier", typed), self.scope).value
        is_sound = self.modifier.value.kind is not Kind.UNKNOWN
        total = added(asked_for, self.modifier.value) if is_sound else self.modifier.value
        self._add(placed("modifier", typed), total, f"modifier + ({typed})", is_answer=True)

    def _answer(self, ask: Stat, text: str) -> Value:
        scope, options = self.scope.rolled_as(ask.name), tuple(each.name for each in ask.options)
        if options:
            return link_as(Kind.TEXT, text, scope, options).value._replace(options=options)
        if ask.kind is Kind.NUMBER or ask.kind in UNROLLED:
            return link_as(ask.kind, text, scope).value
        value = link_value(text, scope).value
        return as_flag(value) if ask.kind is Kind.FLAG and value.kind is Kind.ITEMS else value

    def _result(self, bands: list[Planned]) -> Value | None:
        if not any(band.span for band in bands):
            return None
        last = self.workings[-1].local.name
        result = self.scope.locals.get("result") or self.scope.locals[formula_word(last)]
        if result.kind not in (Kind.NUMBER, Kind.FLAG, Kind.UNKNOWN):
            hint = "end the steps with one called 'result' that is a number"
            self.problems.error(last, "bands cannot read this as a number", hint)
            return None
        return result

    def _band(self, band: Planned, after: StepLinker) -> Band:
        texts: list[str] = []
        steps: do.Steps = ()
        for cell in band.outcomes:
            if isinstance(cell, Mapping):
                texts.append(cell["text"])
                steps += after.steps(cell.get("do"))
            else:
                texts.append(cell)
                steps += after.steps(cell, prose_allowed=True)
        said = [text for text in texts if not self.book.cells.is_nothing(text)]
        text, *shared = said or texts[:1] or [""]
        if shared:
            joint = " " if text.endswith((".", "!", "?")) else " & "
            text = placed(text + joint + shared[0], text)
        when = link_test(band.when, self.scope) if band.when else NO_FORMULA
        return Band(band.name, band.span, when, text, steps, band.meaning)

    def _spends(self, move: Move) -> do.Steps:
        stats = self.book.character.stats.values() if move.bands else ()
        if not any(stat.once for stat in stats):
            return ()
        roll = move.workings, tuple(band.when for band in move.bands)
        asked = tuple(ask.start for ask in move.asks if values.Local(ask.name) in locals_in(roll))
        made_of = {stat.name: values.traits_in(stat.formula) for stat in stats}
        read = reachable(values.traits_in((roll, asked)), made_of)
        return tuple(do.Change("set", s.name, s.start) for s in stats if s.once and s.name in read)

    def _check(self, move: Move) -> None:
        if move.result and move.result.kind is not Kind.UNKNOWN:
            bounds = widened(move.result.bounds, move.second_chances)
            check_ends(move.name, move.bands, bounds, self.names)
        is_chosen = any(isinstance(step, do.Choose) for step in do.steps_in((move.bands, move.do)))
        if move.choices and move.bands and not is_chosen:
            hint = "give an outcome a sentence such as 'Choose 2.'"
            self.problems.error(self.node.key("choices"), "nothing chooses from these", hint)
        for name in _unrolled(move):
            self.problems.mistake(name, never_rolled(name))


def _unrolled(move: Move) -> list[str]:
    """Steps that give a die, which is then compared with numbers and never rolled."""
    forms = [value.form for value in values_in(move)]
    uses = tuple(form for form in forms if isinstance(form, values.Roll | values.Stepped))
    rolled = locals_in(uses)
    compared = {
        side.form
        for form in forms
        if isinstance(form, values.Comparison) and form.left.kind is not form.right.kind
        for side in (form.left, form.right)
        if isinstance(side.form, values.Local) and side.kind is Kind.DIE
    }
    steps = (
        w for w in move.workings if not (w.is_answer or isinstance(w.value.form, values.Stepped))
    )
    return [w.local.name for w in steps if w.local in compared and w.local not in rolled]
