"""What outcomes and effects do, as Python statements."""

from collections.abc import Callable

from rulepress.engine.generate.formulas import compile_formula, option_named
from rulepress.engine.generate.python import indented, literal, tidy, variable
from rulepress.engine.generate.scope import NUMERIC, Scope, Value
from rulepress.engine.generate.work import compile_work
from rulepress.language.model import Stat, Step
from rulepress.problems import Mistake, did_you_mean
from rulepress.words import fold, formula_word

Run = Callable[[Step, Scope], str]  # gives the call of a move or effect


class StepWriter:
    def __init__(self, scope: Scope, run: Run, question: str) -> None:
        """`question` is the code for the words that a choice is put under."""
        self.scope, self.run, self.question = scope.but(changing=True), run, question
        self.game, self.who = scope.context.game, scope.who

    def write(self, steps: tuple[Step, ...]) -> list[str]:
        lines: list[str] = []
        for step in steps:
            try:
                lines += self.step(step)
            except Mistake as mistake:
                if fold(step.target) not in self.scope.context.faulty:
                    self.scope.context.problems.mistake(step.target, mistake)
        return lines

    def step(self, step: Step) -> list[str]:
        who, target = self.who, step.target
        into = f", {literal(variable(step.into))}" if step.into else ""
        match step.verb:
            case "run":
                return [self.run(step, self.scope)]
            case "if":
                lines = [f"if {self.test(target)}:", *indented(self.write(step.then))]
                return lines + (
                    ["else:", *indented(self.write(step.otherwise))] if step.otherwise else []
                )
            case "choose":
                return self.choose(step.then)
            case "reduce" | "increase" | "set":
                return [self.change(step)]
            case "become" | "clear" if target in self.game.conditions:
                return [self.condition(step)]
            case "clear":
                return [f"turn.lose({who}, {who}.{variable(target)}, every=True)"]
            case "mark" | "repair" | "lose" | "put":
                return [f"turn.{step.verb}({who}, {self.items(target)}{into})"]
            case "gain":
                if not self.game.inventories:
                    raise Mistake("there is nowhere to keep an item", "add an 'inventory'")
                asked = self.scope.locals.get(formula_word(target))
                name = asked.code if asked and asked.kind == "text" else literal(target)
                return [f"turn.gain({who}, {name}{into})"]
            case "table":
                call = f"turn.table(_TABLES, {literal(target)}"
                if step.amount:
                    call += f", {compile_work(step.amount, self.scope, *NUMERIC).code}"
                call += ", whole=True)" if step.whole else ")"
                return [f"turn.gain({who}, {call}.text{into})" if into else call]
            case "as":
                other = compile_formula(target, self.scope, "character")
                return StepWriter(self.scope.but(other.code), self.run, self.question).write(
                    step.then
                )
        return [f'turn.log("note", "", {literal(target)})']

    def test(self, formula: str) -> str:
        return compile_formula(formula, self.scope, "test").code

    def items(self, formula: str) -> str:
        items = compile_formula(formula, self.scope, "items")
        if items.kind == "items" and items.owner != self.who:
            raise Mistake("these items are another character's", "put this step under 'as'")
        return items.code

    def choose(self, options: tuple[Step, ...]) -> list[str]:
        offered = " + ".join(
            f"(({literal(option.label)},) if ({self.test(option.target)}) else ())"
            if option.target
            else f"({literal(option.label)},)"
            for option in options
        )
        lines = [f"match turn.choose({self.question}, {offered}):"]
        for option in options:
            lines += indented(
                [f"case {literal(option.label)}:", *indented(self.write(option.then))]
            )
        return lines

    def condition(self, step: Step) -> str:
        condition = self.game.conditions[step.target]
        if condition.when:
            raise Mistake(
                f"'{condition.name}' comes and goes by itself, through its 'when'",
                "change what that formula reads, or remove the 'when'",
            )
        where = ""
        if step.verb == "become" and condition.where:
            where = f", turn.row(_TABLES[{literal(condition.where)}]).text"
        return f"turn.{step.verb}({self.who}, {literal(condition.name)}{where})"

    def stat(self, name: str) -> tuple[Stat, Value]:
        stats = {
            formula_word(key): stat for key, stat in self.game.stats.items() if not stat.formula
        }
        if (word := formula_word(name)) not in stats:
            known = (stat.name for stat in stats.values())
            hint = did_you_mean(name, known, "add it under 'character'")
            raise Mistake(f"there is no stat called '{name}' that can change", hint)
        return stats[word], self.scope.context.sheet[word]

    def change(self, step: Step) -> str:
        stat, field = self.stat(step.target)
        start = f"{self.who}, {literal(field.code)}"
        if field.kind in ("text", "flag"):
            if step.verb != "set" or not step.amount:
                raise Mistake(f"'{stat.name}' is not a number", "use 'set' and 'to'")
            text = step.amount.formula
            if field.kind == "flag" or self.scope.find(formula_word(text)):
                value = compile_formula(text, self.scope, field.kind)
            elif field.options:
                value = option_named(text, field.options)
            else:
                value = Value(literal(text), "text")
            return f"turn.set({start}, {value.code})"
        amount = (
            compile_work(step.amount, self.scope, *NUMERIC) if step.amount else Value("1", "number")
        )
        code = amount.code
        if step.verb == "set" and amount.kind == "die" != field.kind and amount.code.isdigit():
            raise Mistake(
                f"'{stat.name}' is a number, not a die", "roll the die in the move's 'steps'"
            )
        if step.verb != "set":
            sign = "-" if step.verb == "reduce" else "+"
            code = tidy(f"{self.who}.{field.code} {sign} ({code})")
        bounds = "".join(
            f", {name}={compile_formula(bound, Scope(self.scope.context, self.who), *NUMERIC).code}"
            for name, bound in (("low", stat.low), ("high", stat.high))
            if bound
        )
        return f"turn.change({start}, {code}{bounds})"
