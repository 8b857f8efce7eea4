"""A move's steps, its second chances, and the band that they come to."""

from collections.abc import Sequence
from itertools import groupby

from rulepress.engine.generate.names import local_name
from rulepress.engine.generate.python import Code, function, indented, literal
from rulepress.engine.generate.steps import Functions, StepPrinter
from rulepress.engine.generate.values import PYTHON_TYPES, Level
from rulepress.language.markdown.inline import plain
from rulepress.language.model.moves import Band, Move, SecondChance, Working
from rulepress.language.model.values import (
    Arithmetic,
    Constant,
    Either,
    ItemValues,
    Kind,
    Local,
    Roll,
    RollAny,
    Total,
    Value,
    locals_in,
    rolls,
    values_in,
)
from rulepress.language.notation.bounds import ENDLESS
from rulepress.words import identifier


def _assigned(workings: Sequence[Working], steps: StepPrinter) -> list[str]:
    return [f"{local_name(each.local)} = {steps.code(each.value)}" for each in workings]


class SharedRolls:
    """A roll that moves share is one function."""

    def __init__(self, functions: Functions) -> None:
        self.steps = StepPrinter(functions, "")
        self.functions: list[list[str]] = []
        self._names: dict[tuple[str, ...], str] = {}

    def call(self, roll: str, workings: list[Working], who: str) -> str:
        given: dict[Local, Value] = {}
        made: dict[Local, Value] = {}
        for working in workings:
            given |= {k: v for k, v in locals_in(working.value).items() if k not in made}
            made[working.local] = working.value
        parameters = [f"{local_name(k)}: {PYTHON_TYPES[v.kind]}" for k, v in given.items()]
        results = ", ".join(map(local_name, made))
        body = [*_assigned(workings, self.steps), f"return {results}"]
        if (key := (*parameters, *body)) not in self._names:
            name = self._names[key] = self.steps.functions.names.private(
                "shared", identifier(roll).lower()
            )
            kinds = ", ".join(PYTHON_TYPES[value.kind] for value in made.values())
            returns = f"tuple[{kinds}]" if len(made) > 1 else kinds
            self.functions.append(
                function(name, ["turn: Turn", "hero: Character", *parameters], returns, body)
            )
        arguments = ", ".join(["turn", who, *map(local_name, given)])
        return f"{results} = {self._names[key]}({arguments})"


class RollPrinter:
    def __init__(self, move: Move, steps: StepPrinter, shared: SharedRolls) -> None:
        self.move, self.steps, self.shared = move, steps, shared
        self.say = steps.functions.game.say
        self.roller = steps
        if move.rolled_by:
            self.roller = steps._replace(who=steps.code(move.rolled_by.value))
        self.total = steps.code(move.result) if move.result else ""

    def lines(self) -> list[str]:
        move, lines = self.move, []
        for is_shared, workings in groupby(move.workings, key=lambda each: each.is_shared):
            if is_shared and not move.second_chances:
                lines.append(self.shared.call(move.roll, list(workings), self.roller.who))
            else:
                lines += _assigned(list(workings), self.roller)
        if not move.bands:
            return lines
        tests = [self._test(band) for band in move.bands[:-1]]
        if move.second_chances or move.spends:
            places = [f"{at} if {test}" for at, test in enumerate(tests)]
            found = " else ".join([*places, str(len(tests))])
            lines.append(f"_our_band = {found}")
            lines += [*self._second_chances(found), *self.roller.lines(move.spends)]
            tests = [f"_our_band == {at}" for at in range(len(tests))]
        if self.total and not self._is_a_sum():
            lines.append("turn.last = None")
        if not tests:
            return lines + self._outcome(move.bands[0])
        first, *later = tests
        openings = [f"if {first}:", *(f"elif {test}:" for test in later), "else:"]
        for opening, band in zip(openings, move.bands, strict=True):
            lines += [opening, *indented(self._outcome(band))]
        return lines

    def _is_a_sum(self) -> bool:
        """Whether the total is one roll with something added, so that the log can show the sum."""
        workings = self.move.workings
        forms = [value.form for value in values_in(workings)]
        scaled = [form for form in forms if isinstance(form, Arithmetic) and form.sign not in "+-"]
        rolled = {each.local for each in workings if rolls(each)}
        dice = [type(form) for form in forms if isinstance(form, Roll | RollAny | ItemValues)]
        is_scaled = any(rolls(form) or locals_in(form).keys() & rolled for form in scaled)
        return dice == [Roll] and len(rolled) == 1 and not (is_scaled or self.move.second_chances)

    def _test(self, band: Band) -> str:
        if not band.span:
            return self.roller.code(band.when.value, Level.OR)
        low, high = band.span
        if low == high:
            return f"{self.total} == {low}"
        if high == ENDLESS:
            return f"{self.total} >= {low}"
        return f"{self.total} <= {high}" if low == -ENDLESS else f"{low} <= {self.total} <= {high}"

    def _shown(self, band: Band) -> str:
        return self.say.span(band.span) if band.span else band.name

    def _sums(self) -> list[Local]:
        """The totals that formula bands read, which are told since the dice do not show them."""
        if self.total:
            return []
        read = locals_in(tuple(band.when for band in self.move.bands))
        return [
            each.local
            for each in self.move.workings
            if each.local in read and each.value.kind is Kind.NUMBER and not each.is_answer
            if not isinstance(each.value.form, Roll | RollAny | Either | Total | Constant)
        ]

    def _with_sums(self, band: Band) -> str:
        """Code for the band as the log tells it: 'wet (water 3, one above)'."""
        if not (sums := self._sums()):
            return literal(self._shown(band))
        parts: list[str] = []
        opening = f"{self._shown(band)} ("
        for local in sums:
            parts += [f"{opening}{local.said(self.say)} ", Code(local_name(local))]
            opening = ", "
        parts.append(f", {plain(band.meaning)})" if band.meaning else ")")
        return literal(tuple(parts))

    def _outcome(self, band: Band) -> list[str]:
        total = self.total if band.span and band.span.low != band.span.high else ""
        if total and any(each.raised for each in self.move.second_chances):
            total = f"None if _our_raised else {total}"
        told = [self._with_sums(band), "text", total] if total else [self._with_sums(band), "text"]
        return [
            f"band, text = {literal(band.label)}, {literal(plain(band.text))}",
            f"turn.land(band, {', '.join(told)})",
            *self.steps.lines(band.do),
        ]

    def _second_chances(self, found: str) -> list[str]:
        chances, bands = self.move.second_chances, self.move.bands
        if not chances:
            return []
        lines = ["_our_taken: list[str] = []"]
        if any(each.raised for each in chances):
            lines.append("_our_raised = 0")
            found = f"_higher(0, _lower({len(bands) - 1}, ({found}) - _our_raised))"
        questions = tuple(self.say("It comes to {band}.", band=self._shown(each)) for each in bands)
        keep = self.say("Keep the roll")
        offers = {keep: True} | {plain(each.label): Code(self._is_open(each)) for each in chances}
        asking = f"_offer(turn, {literal(questions)}[_our_band], {literal(offers)}, _our_taken)"
        lines.append(f"while (_our_chance := {asking}) != {literal(keep)}:")
        for each in chances:
            body = _assigned(each.workings, self.roller)
            if each.raised:
                body.append(f"_our_raised += {each.raised}")
            body += [f"_our_band = {found}", *self.roller.lines(each.cost)]
            if each.again:
                body.append("_our_taken.pop()")
            lines += indented([f"if _our_chance == {literal(plain(each.label))}:", *indented(body)])
        return lines

    def _is_open(self, chance: SecondChance) -> str:
        tests = [self.roller.code(chance.is_open, Level.AND)] if chance.is_open else []
        if chance.only_on:
            places = (at for at, band in enumerate(self.move.bands) if band.label in chance.only_on)
            tests.insert(0, f"_our_band in {tuple(places)}")
        if chance.raised and not chance.workings:  # not where there is no band to go to
            furthest = 0 if chance.raised > 0 else len(self.move.bands) - 1
            tests.insert(0, f"_our_band != {furthest}")
        return " and ".join(tests) or "True"
