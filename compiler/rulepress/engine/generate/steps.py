"""What outcomes and effects do, as Python statements."""

import re
from typing import NamedTuple, assert_never

from rulepress.engine.generate.arguments import Argument
from rulepress.engine.generate.names import Globals, variable
from rulepress.engine.generate.python import indented, literal
from rulepress.engine.generate.values import Level, ValuePrinter
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Game
from rulepress.language.model import steps as do
from rulepress.language.model.moves import takes_number
from rulepress.language.model.values import Kind, Value
from rulepress.language.notation.dice import as_dice
from rulepress.words import identifier


class Functions:
    """The name of the function for each move and routine, and what each move takes."""

    def __init__(self, game: Game, names: Globals) -> None:
        self.game, self.names = game, names
        self.values = ValuePrinter(names, game.say)
        self.public = {name: names.public(name) for name in (*game.moves, *game.tables)}
        self.moves = {name: names.private("move", identifier(name).lower()) for name in game.moves}
        self.routines = {
            key: names.private("effect", identifier(routine.effect).lower())
            for key, routine in game.routines.items()
        }
        self.judged = {effect for scene in game.scenes.values() for effect, _ in scene.judge}
        turns = tuple(each.each_turn for scene in game.scenes.values() for each in scene.members)
        # A move that is a turn in a scene is refused as it would be at the table.
        tried = dict.fromkeys(s.move for s in do.steps_in(turns) if isinstance(s, do.RunMove))
        self.turns = {name: names.private("try", identifier(name).lower()) for name in tried}
        self.arguments = {
            name: [Argument(ask, self.values) for ask in (*game.situation.values(), *move.asks)]
            for name, move in game.moves.items()
        }


class StepPrinter(NamedTuple):
    functions: Functions
    question: str  # the code for the words that a choice is put under
    who: str = "hero"
    depth: int = 0  # of choices within choices
    is_turn: bool = False

    def code(self, value: Value, within: int = Level.EITHER) -> str:
        return self.functions.values._replace(who=self.who).code(value, within)

    def lines(self, steps: do.Steps) -> list[str]:
        return [line for step in steps for line in self._lines(step)]

    def _lines(self, step: do.Step) -> list[str]:
        who, code = self.who, self.code
        match step:
            case do.Change():
                return [self._change(step)]
            case do.Become():
                table = self.functions.game.conditions[step.condition].where
                where = f", _roll_row(turn, _TABLES[{literal(table)}]).text" if table else ""
                return [f"_become(turn, {who}, {literal(step.condition)}{where})"]
            case do.Clear():
                return [f"_clear(turn, {who}, {literal(step.condition)})"]
            case do.Empty():
                return [f"_empty(turn, {who}, {who}.{variable(step.inventory)})"]
            case do.Mark():
                return [f"_mark(turn, {who}, {code(step.items.value)})"]
            case do.Repair():
                return [f"_repair(turn, {who}, {code(step.items.value)})"]
            case do.Lose():
                return [f"_lose(turn, {who}, {code(step.items.value)})"]
            case do.Put():
                return [f"_put(turn, {who}, {code(step.items.value)}{_into(step.into)})"]
            case do.Gain():
                return [f"_gain(turn, {who}, {code(step.item.value)}{_into(step.into)})"]
            case do.RollOn():
                return self._roll_on(step)
            case do.Shuffle():
                return [f"_shuffle(turn, {literal(step.deck)})"]
            case do.If():
                lines = [f"if {code(step.test.value)}:", *indented(self.lines(step.then))]
                if step.otherwise:
                    lines += ["else:", *indented(self.lines(step.otherwise))]
                return lines
            case do.Choose():
                return self._choose(step)
            case do.As():
                return self._replace(who=code(step.other.value, Level.ATOM)).lines(step.do)
            case do.Say():
                return [f'turn.log.append(("note", "", {literal(plain(step.words))}))']
            case do.RunEffect():
                return self._run_effect(step)
            case do.RunMove():
                return [self._run_move(step)]
            case _:
                assert_never(step)

    def _change(self, step: do.Change) -> str:
        stat, key = self.functions.game.stats[step.stat], variable(step.stat)
        who = self.code(step.whose.value, Level.ATOM) if step.whose else self.who
        to = self.code(step.amount.value)
        if stat.kind not in (Kind.NUMBER, Kind.DIE):
            return f"_set(turn, {who}, {literal(key)}, {to})"
        if step.how != "set":
            sign = "-" if step.how == "reduce" else "+"
            to = f"{who}.{key} {sign} {self.code(step.amount.value, Level.PRODUCT)}"
        theirs, ends = self._replace(who=who), (("low", stat.low), ("high", stat.high))
        bounds = "".join(f", {end}={theirs.code(bound.value)}" for end, bound in ends if bound)
        return f"_change(turn, {who}, {literal(key)}, {to}{bounds})"

    def _roll_on(self, step: do.RollOn) -> list[str]:
        whole = ", whole=True" if step.whole else ""
        roller = f"_Roller(turn, _TABLES, {self.who}{whole})"
        modifier = f", {self.code(step.modifier.value)}" if step.modifier else ""
        asked = f"{literal(step.table)}{modifier}"
        if step.into:
            line = f"_gain(turn, {self.who}, {roller}.result({asked}).text{_into(step.into)})"
        else:
            line = f"{roller}.mention({asked})"
        if not step.times:
            return [line]
        return [f"for _ in range(min({self.code(step.times.value)}, MOST_EVENTS)):", f"    {line}"]

    def _choose(self, step: do.Choose) -> list[str]:
        inner, taken = self._replace(depth=self.depth + 1), f"_our_chosen{self.depth or ''}"
        options = ", ".join(
            f"{literal(plain(each.label))}: {self.code(each.is_open) if each.is_open else True}"
            for each in step.options
        )
        lines = [
            f"match _offer(turn, {self.question}, {{{options}}}, {taken if step.times else []}):"
        ]
        for each in step.options:
            body = inner.lines(each.cost + each.do)
            lines += indented([f"case {literal(plain(each.label))}:", *indented(body)])
        if not step.times:
            return lines
        times = f"min({self.code(step.times.value)}, {len(step.options)})"
        return [f"{taken} = list[str]()", f"for _ in range({times}):", *indented(lines)]

    def _run_effect(self, step: do.RunEffect) -> list[str]:
        lines, words = [], literal(step.words if step.typed_amount else step.effect)
        number = next((each.value for key, each in step.given if key.lower() == "n"), None)
        code = self.code(number) if number else "0"
        letter, typed = self.functions.game.say.letter, step.typed_amount
        is_written = typed.lstrip("+-")[:1].isdigit() or as_dice(typed, letter)
        if takes_number(step.effect) and not is_written:  # the log tells what the number came to
            if typed:
                before, after = step.words.split(typed, 1)
            else:
                before, after = re.split(r"\bN\b", step.effect, maxsplit=1)
            lines, code = [f"_our_number = {code}"], "_our_number"
            words = f"{literal(before)} + str({code}) + {literal(after)}"
        if step.routine:
            passed = (code if value is number else self.code(value) for value in step.passed)
            arguments = ", ".join(["turn", self.who, words, *passed])
            return [*lines, f"{self.functions.routines[step.routine]}({arguments})"]
        lines.append(f'turn.log.append(("effect", {literal(step.effect)}, {words}))')
        if step.effect in self.functions.judged:
            lines += [
                "if isinstance(turn, _Bout):",
                f"    turn.judge({literal(step.effect)}, {self.who}, {code})",
            ]
        return lines

    def _run_move(self, step: do.RunMove) -> str:
        given = [each.value for _, each in step.given]
        passed = []
        for argument, value in zip(self.functions.arguments[step.move], step.passed, strict=True):
            if value is None:
                passed.append(argument.unset)
            else:
                is_given = any(value is each for each in given)
                passed.append(argument.checked(self.code(value)) if is_given else self.code(value))
        functions = self.functions.turns if self.is_turn else self.functions.moves
        return f"{functions[step.move]}({', '.join(['turn', self.who, *passed])})"


def _into(inventory: str) -> str:
    return f", {literal(variable(inventory))}" if inventory else ""
