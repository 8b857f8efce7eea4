"""Scenes: a function for what each member does, and the scenes as data."""

from collections import Counter

from rulepress.engine.generate.python import Code, function, literal
from rulepress.engine.generate.steps import Functions, StepPrinter
from rulepress.language.markdown.inline import plain
from rulepress.language.model.scenes import Member, Scene
from rulepress.language.model.steps import Steps
from rulepress.language.model.values import Formula
from rulepress.runtime import scenes
from rulepress.words import label


class ScenePrinter:
    def __init__(self, functions: Functions) -> None:
        self.functions = functions
        self.parts: list[list[str]] = []  # every function that the scenes need
        self._names: dict[tuple[str, ...], Code] = {}

    def _function(
        self, kind: str, scene: Scene, parameters: list[str], returns: str, body: list[str]
    ) -> Code:
        """Members who do the same share one, which lets odds work it out once for them all."""
        if (key := (*parameters, *body)) not in self._names:
            self._names[key] = name = Code(self.functions.names.private(kind, scene.name.lower()))
            self.parts.append(function(name, parameters, returns, body))
        return self._names[key]

    def _steps(self, kind: str, scene: Scene, steps: Steps, more: list[str]) -> Code:
        printer = StepPrinter(self.functions, literal(label(scene.name)), is_turn=not more)
        body = printer.lines(steps) if more else ["me = hero", *printer.lines(steps)]
        return self._function(
            kind, scene, ["turn: Turn", "hero: Character", "foe: Character", *more], "None", body
        )

    def _formula(self, kind: str, scene: Scene, formula: Formula, returns: str) -> Code:
        body = [f"return {self.functions.values.code(formula.value)}"]
        return self._function(kind, scene, ["hero: Character"], returns, body)

    def _member(self, scene: Scene, member: Member, name: str) -> str:
        parts = [
            *(name, member.entry, member.side),
            self._steps("turn", scene, member.each_turn, []),
            self._formula("out", scene, member.out, "object"),
            member.target,
        ]
        parts += (
            [self._formula("strength", scene, member.strength, "int")] if member.strength else []
        )
        return f"{scenes._Member.__name__}({', '.join(map(literal, parts))})"

    def _scene(self, scene: Scene) -> list[str]:
        every = [member for member in scene.members for _ in range(member.number)]
        totals, so_far = Counter(member.entry for member in every), Counter[str]()
        lines = [f"    {literal(scene.name)}: Scene({literal(scene.name)}, Character.from_entry, ("]
        for member in every:
            so_far[member.entry] += 1
            number = f" {so_far[member.entry]}" if totals[member.entry] > 1 else ""
            lines.append(f"        {self._member(scene, member, member.entry + number)},")
        rulings = {
            name: self._steps("judge", scene, steps, ["n: int"]) for name, steps in scene.judge
        }
        more = {
            "rounds": scene.rounds,
            "prefers": tuple(map(plain, scene.choose)),
            "rulings": rulings,
        }
        return [*lines, f"    ){''.join(f', {k}={literal(v)}' for k, v in more.items() if v)}),"]

    def data(self) -> list[str]:
        every = self.functions.game.scenes.values()
        if not every:
            return ["SCENES: dict[str, Any] = {}"]
        return [
            "SCENES: dict[str, Scene] = {",
            *(line for each in every for line in self._scene(each)),
            "}",
        ]
