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

_BOUT = ["turn: Turn", "hero: Character", "foe: Character"]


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

    def _turn(self, scene: Scene, steps: Steps) -> Code:
        printer = StepPrinter(self.functions, literal(label(scene.name)), is_turn=True)
        return self._function("turn", scene, _BOUT, "None", ["me = hero", *printer.lines(steps)])

    def _ruling(self, scene: Scene, steps: Steps) -> Code:
        body = StepPrinter(self.functions, literal(label(scene.name))).lines(steps)
        return self._function("judge", scene, [*_BOUT, "n: int"], "None", body)

    def _formula(self, kind: str, scene: Scene, formula: Formula, returns: str) -> Code:
        body = [f"return {self.functions.values.code(formula.value)}"]
        return self._function(kind, scene, ["hero: Character"], returns, body)

    def _member(self, scene: Scene, member: Member, name: str) -> str:
        parts = [
            *(name, member.entry, member.side),
            self._turn(scene, member.each_turn),
            self._formula("out", scene, member.out, "object"),
            member.target,
        ]
        if member.strength:
            parts.append(self._formula("strength", scene, member.strength, "int"))
        return f"{scenes._Member.__name__}({', '.join(map(literal, parts))})"

    def _scene(self, scene: Scene) -> list[str]:
        every = [member for member in scene.members for _ in range(member.number)]
        totals, so_far = Counter(member.entry for member in every), Counter[str]()
        lines = [f"    {literal(scene.name)}: Scene({literal(scene.name)}, Character.from_entry, ("]
        for member in every:
            so_far[member.entry] += 1
            number = f" {so_far[member.entry]}" if totals[member.entry] > 1 else ""
            lines.append(f"        {self._member(scene, member, member.entry + number)},")
        more = {
            "rounds": scene.rounds,
            "prefers": tuple(map(plain, scene.choose)),
            "rulings": {name: self._ruling(scene, steps) for name, steps in scene.judge},
        }
        keywords = "".join(f", {key}={literal(value)}" for key, value in more.items() if value)
        return [*lines, f"    ){keywords}),"]

    def data(self) -> list[str]:
        every = self.functions.game.scenes.values()
        if not every:
            return ["SCENES: dict[str, Any] = {}"]
        return [
            "SCENES: dict[str, Scene] = {",
            *(line for each in every for line in self._scene(each)),
            "}",
        ]
