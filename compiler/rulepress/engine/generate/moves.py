"""Moves. Each has a function that callers use, and one that chained moves share."""

import re

from rulepress.engine.generate.character import option_lookups
from rulepress.engine.generate.effects import EffectWriter
from rulepress.engine.generate.formulas import compile_formula, option_named
from rulepress.engine.generate.python import bracketed, docstring, indented, literal, variable
from rulepress.engine.generate.scope import NUMERIC, Context, Scope, Value
from rulepress.engine.generate.settings import Argument, as_argument
from rulepress.engine.generate.steps import StepWriter
from rulepress.engine.generate.work import compile_work
from rulepress.language.link.cells import takes_number
from rulepress.language.model import Band, Move, Step
from rulepress.language.notation.formulas import as_modifier
from rulepress.language.notation.ranges import ENDLESS, Range
from rulepress.problems import Mistake, did_you_mean
from rulepress.words import formula_word, identifier, label, listed


class MoveWriter:
    def __init__(self, context: Context) -> None:
        self.context, self.game, self.problems = context, context.game, context.problems
        self.effects = EffectWriter(context, self.run)
        moves = self.game.moves
        self.public = {name: context.globals.public(name) for name in moves}
        self.inner = {n: context.globals.private("move", identifier(n).lower()) for n in moves}
        self.arguments: dict[str, dict[str, Argument]] = {name: {} for name in moves}
        self.openings = {name: self.opening(move) for name, move in moves.items()}

    def write(self) -> list[list[str]]:
        moves = self.game.moves.values()
        functions = [f for move in moves for f in (self.for_callers(move), self.for_chains(move))]
        return functions + self.effects.write()

    def define(self, scope: Scope, name: str, value: Value) -> str:
        if (word := formula_word(name)) in self.context.sheet:
            hint = "give it another name here; the character's own is already there to use"
            self.problems.error(name, f"the character already has '{name}'", hint)
        return scope.define(word, name, value)

    def opening(self, move: Move) -> tuple[Scope, list[str]]:
        """The move's scope once its arguments are in, and the lines that work out defaults."""
        scope, lines = Scope(self.context), []
        for stat in (*self.game.situation.values(), *move.asks):
            if (word := formula_word(stat.name)) in scope.locals:
                hint = "every move takes the situation already: remove it here"
                self.problems.error(stat.name, f"'{stat.name}' is defined twice", hint)
                continue
            argument = self.arguments[move.name][word] = as_argument(stat, scope)
            name = self.define(scope, stat.name, argument.value)
            if argument.worked_out:
                lines.append(f"{name} = {argument.or_default}")
            for key, value in option_lookups(stat, name, self.context):
                lines.append(f"{self.define(scope, key, value)} = {value.code}")
            if stat.kind == "character" and word == formula_word(move.rolled_by):
                scope.who = name
        if move.rolled_by and scope.who == "hero":
            hint = f"add 'ask: {{{move.rolled_by}: {{kind: character}}}}' to the move"
            self.problems.error(move.rolled_by, f"'{move.rolled_by}' is not a character", hint)
        return scope, lines

    def for_callers(self, move: Move) -> list[str]:
        arguments = self.arguments[move.name].values()
        others = [each.value.code for each in arguments if each.stat.kind == "character"]
        body = [*self.documentation(move), "hero = character or Character()"]
        body += [f"{name} = {name} or Character()" for name in others]
        inside = []
        for each in arguments:
            name = each.value.code
            if each.stat.kind != "character":
                # A default needs no check, and skipping it keeps the usual call quick.
                usual = "None" if each.worked_out else each.default
                test = "is not" if usual in ("None", "True", "False") else "!="
                inside += [f"if {name} {test} {usual}:", f"    {name} = {each.checked(name)}"]
        call = ", ".join(["turn", "hero", *(each.value.code for each in arguments)])
        inside += [*self.refusals(move), f"return {self.inner[move.name]}({call})"]
        body += [
            f"with Turn({', '.join(['dice', 'choose', 'hero', *others])}) as turn:",
            *indented(inside),
        ]
        parameters = ["character: Character | None = None", "*", *(a.parameter for a in arguments)]
        parameters += ["dice: Dice | None = None", "choose: Chooser | None = None"]
        return [
            *bracketed(f"def {self.public[move.name]}(", parameters, ") -> Result:"),
            *indented(body),
        ]

    def documentation(self, move: Move) -> list[str]:
        facts = [f"Needs: {listed(words for words, _ in move.needs)}." * bool(move.needs)]
        if move.modifier:
            facts.append(f"Modifier: {as_modifier(move.modifier)}.")
        outcomes = (f"{band.label}: {band.text}" for band in move.bands)
        arguments = self.arguments[move.name].values()
        notes = (f"{each.value.code}: {each.stat.text}" for each in arguments if each.stat.text)
        title = ": ".join(filter(None, (label(move.name), move.text)))
        return docstring(title, " ".join(facts).strip(), "\n".join(outcomes), "\n".join(notes))

    def refusals(self, move: Move) -> list[str]:
        tests = []
        for condition in self.game.conditions.values():
            if condition.allows is not None and move.name not in condition.allows:
                self.context.read.add(formula_word(condition.name))
                left = (
                    f" All that is left is {listed(condition.allows, 'or')}."
                    if condition.allows
                    else ""
                )
                why = (
                    f"{label(move.name)} is not open to a character who is {condition.name}.{left}"
                )
                tests.append((f"hero.{variable(condition.name)}", why))
        arguments = self.arguments[move.name]
        for each in arguments.values():
            if each.stat.kind == "character":
                tests.append(
                    (f"{each.value.code} is hero", f"{each.stat.title} must be someone else.")
                )
        scope = Scope(self.context)
        for word, each in arguments.items():
            scope.locals[word] = each.value._replace(code=f"({each.or_default})")
        for words, formula in move.needs:
            if formula:
                why = f"{label(move.name)} cannot be made now. It needs: {words}."
                tests.append((f"not ({compile_formula(formula, scope, 'test').code})", why))
        return [
            line
            for test, why in tests
            for line in (f"if {test}:", f"    raise Refused({literal(why)})")
        ]

    def for_chains(self, move: Move) -> list[str]:
        scope, defaults = self.openings[move.name]
        body = [f'turn.log("move", {literal(move.name)}, {literal(label(move.name))})', *defaults]
        for work in move.work:
            value = compile_work(work, scope)
            body.append(f"{self.define(scope, work.name, value)} = {value.code}")
        after = scope.but("hero")
        after.within = move.name
        steps = StepWriter(after, self.run, literal(label(move.name)))
        body += self.bands(move, scope, steps) + steps.write(move.do)
        body.append(
            "return turn.result(band, text)"
            if move.bands
            else f"return turn.report({literal(move.text)})"
        )
        parameters = ["turn: Turn", "hero: Character"]
        parameters += [each.annotated for each in self.arguments[move.name].values()]
        return [
            *bracketed(f"def {self.inner[move.name]}(", parameters, ") -> Result:"),
            *indented(body),
        ]

    def bands(self, move: Move, scope: Scope, steps: StepWriter) -> list[str]:
        lines = []
        result = self.result(move, scope) if any(band.span for band in move.bands) else ""
        for band in move.bands:
            test = (
                _within(result, band.span)
                if band.span
                else band.when and compile_formula(band.when, scope, "test").code
            )
            last, first = band is move.bands[-1], band is move.bands[0]
            lines.append(
                "if True:"
                if last and first
                else "else:"
                if last
                else f"{'if' if first else 'elif'} {test}:"
            )
            total = f"{{{result}}} is " if band.span and band.span.low != band.span.high else ""
            lines += indented(
                [
                    f"band, text = {literal(band.label)}, {literal(band.text)}",
                    f'turn.log("outcome", band, f"{total}{{band}}: {{text}}")',
                    *steps.write(band.do),
                ]
            )
        return lines

    def result(self, move: Move, scope: Scope) -> str:
        """The value that ranges read. Its every total must have a band."""
        result = scope.locals.get("result") or scope.locals[formula_word(move.work[-1].name)]
        ranged: list[Band] = [band for band in move.bands if band.span]
        top, bottom = ranged[0].span, ranged[-1].span
        assert top and bottom
        if result.kind not in (*NUMERIC, "unknown"):
            hint = "end the steps with one called 'result' that is a number"
            self.problems.error(move.work[-1].name, "bands cannot read this as a number", hint)
        elif result.kind != "unknown" and move.bands[-1].span:
            if result.low < bottom.low:
                hint = f"add a band, or write this one as '{Range(-ENDLESS, bottom.high)}'"
                message = f"'{move.name}' can come to less than {bottom.low}, which no band has"
                self.problems.error(ranged[-1].name, message, hint)
            if result.high > top.high:
                hint = f"add a band, or write this one as '{Range(top.low, ENDLESS)}'"
                message = f"'{move.name}' can come to more than {top.high}, which no band has"
                self.problems.error(ranged[0].name, message, hint)
        return result.code

    def run(self, step: Step, scope: Scope) -> str:
        """The call of an effect or a chained move."""
        settings = {formula_word(name): (name, formula) for name, formula in step.settings}
        if effect := self.game.effects.get(step.target):
            given = {
                word: compile_formula(formula, scope) for word, (_, formula) in settings.items()
            }
            given |= {"n": compile_work(step.amount, scope)} if step.amount else {}
            words = literal(effect.name)
            if takes_number(effect.name):
                if "n" not in given:
                    raise Mistake(f"'{effect.name}' needs its number", "add 'with: {N: ...}'")
                words = literal(step.label)
                if not step.label:
                    before, after = map(literal, re.split(r"\bN\b", effect.name, maxsplit=1))
                    words = f"{before} + str({given['n'].code}) + {after}"
            return self.effects.call(effect, words, given, scope)
        if step.target not in self.game.moves:
            return "pass"  # its own fault has been reported
        arguments = self.arguments[step.target]
        for word, (name, _) in settings.items():
            if word not in arguments:
                hint = did_you_mean(name, (each.stat.name for each in arguments.values()))
                self.problems.error(name, f"'{step.target}' does not ask for '{name}'", hint)
        passed = []
        for word, each in arguments.items():
            if word in settings:
                passed.append(each.checked(self.answer(settings[word][1], each, scope)))
            elif each.stat.name in self.game.situation and word in scope.locals:
                passed.append(scope.locals[word].code)
            elif each.stat.kind == "character":
                hint = f"write {{run: {step.target}, with: {{{each.stat.name}: ...}}}}"
                raise Mistake(f"'{step.target}' needs a second character", hint)
            else:
                passed.append("None" if each.worked_out else each.default)
        return f"{self.inner[step.target]}({', '.join(['turn', scope.who, *passed])})"

    def answer(self, formula: str, asked: Argument, scope: Scope) -> str:
        if asked.value.options and not scope.find(formula_word(formula)):
            return option_named(formula, asked.value.options).code
        kind = asked.value.kind
        kinds = NUMERIC if kind in ("number", "die") else () if kind == "unknown" else (kind,)
        return compile_formula(formula, scope, *kinds).code


def _within(result: str, span: Range) -> str:
    if span.low == span.high:
        return f"{result} == {span.low}"
    if span.high == ENDLESS:
        return f"{result} >= {span.low}"
    return (
        f"{result} <= {span.high}"
        if span.low == -ENDLESS
        else f"{span.low} <= {result} <= {span.high}"
    )
