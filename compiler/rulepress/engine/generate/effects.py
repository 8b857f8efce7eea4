"""Effects. Each is a function that takes what it reads from the move that led to it."""

from rulepress.engine.generate.python import bracketed, docstring, indented, literal
from rulepress.engine.generate.scope import PYTHON_TYPES, Context, Scope, Value
from rulepress.engine.generate.steps import Run, StepWriter
from rulepress.language.model import Effect
from rulepress.language.notation.formulas import names_in
from rulepress.language.walking import every_step, formulas_in
from rulepress.words import formula_word, identifier


class EffectWriter:
    def __init__(self, context: Context, run: Run) -> None:
        self.context, self.run = context, run
        self.functions: dict[object, str] = {}
        self.waiting: list[tuple[str, Effect, Scope]] = []

    def reads(self, effect: Effect) -> set[str]:
        """Every name that the effect, or one that it leads to, may need."""
        game = self.context.game
        words: set[str] = set()
        seen, waiting = {effect.name}, [effect]
        while waiting:
            steps = waiting.pop().do
            for formula in formulas_in(steps):
                words |= names_in(formula) | {formula_word(formula)}
            for name in {step.target for step in every_step(steps) if step.verb == "run"} - seen:
                seen.add(name)
                if name in game.effects:
                    waiting.append(game.effects[name])
                else:
                    words.update(map(formula_word, game.situation))
        return words

    def call(self, effect: Effect, words: str, given: dict[str, Value], scope: Scope) -> str:
        """`words` is the code for what the log should say."""
        if not effect.do:
            return f'turn.log("effect", {literal(effect.name)}, {words})'
        visible = scope.locals | given
        passed = {word: visible[word] for word in sorted(self.reads(effect)) if word in visible}
        inner = Scope(self.context, within=scope.within)
        for word, value in passed.items():
            owner = "hero" if value.kind == "items" and value.owner == scope.who else ""
            inner.define(word, word, Value("", value.kind, options=value.options, owner=owner))
        signature = (effect.name, tuple(inner.locals.items()))
        if signature not in self.functions:
            name = self.context.globals.private("effect", identifier(effect.name).lower())
            self.functions[signature] = name
            self.waiting.append((name, effect, inner))
        arguments = ["turn", scope.who, words, *(value.code for value in passed.values())]
        return f"{self.functions[signature]}({', '.join(arguments)})"

    def write(self) -> list[list[str]]:
        functions = []
        while self.waiting:
            name, effect, scope = self.waiting.pop(0)
            parameters = ["turn: Turn", "hero: Character", "text: str"]
            parameters += [f"{v.code}: {PYTHON_TYPES[v.kind]}" for v in scope.locals.values()]
            body = [
                *docstring(effect.name, effect.text),
                f'turn.log("effect", {literal(effect.name)}, text)',
                *StepWriter(scope, self.run, "text").write(effect.do),
            ]
            functions.append(
                [*bracketed(f"def {name}(", parameters, ") -> None:"), *indented(body)]
            )
        return functions
