"""Moves and effects. A move has a function that callers use, and one that chained moves share."""

from collections.abc import Iterator, Mapping

from rulepress.engine.generate.character import usual_character
from rulepress.engine.generate.names import local_name, variable
from rulepress.engine.generate.python import all_or_nothing, docstring, function, literal
from rulepress.engine.generate.rolls import RollPrinter, SharedRolls
from rulepress.engine.generate.steps import Functions, StepPrinter
from rulepress.engine.generate.values import PYTHON_TYPES, Level
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Move
from rulepress.language.model.saying import Said
from rulepress.language.model.steps import RollOn, RunEffect, RunMove, say_cost, steps_in
from rulepress.language.model.values import Local, locals_in
from rulepress.words import label


def _told(kind: str, name: str, words: str, steps: object) -> str:
    """Only a link in the middle of a chain can run away, so the others skip the log's limit."""
    event = f"{literal(kind)}, {literal(name)}, {words}"
    leads_on = any(isinstance(step, RunMove | RunEffect | RollOn) for step in steps_in(steps))
    return f"turn.tell({event})" if leads_on else f"turn.log.append(({event}))"


class MovePrinter:
    def __init__(self, functions: Functions, said: Mapping[str, Said]) -> None:
        self.said = said
        self.functions, self.game, self.code = functions, functions.game, functions.values.code
        self.shared = SharedRolls(functions)
        self.usual, game = usual_character(self.game), self.game
        deeds = (row.do for table in game.every_table().values() for row in table.rows if row.do)
        steps = steps_in((*game.moves.values(), *game.routines.values(), *deeds))
        self.chained = {step.move for step in steps if isinstance(step, RunMove)}

    def every_function(self) -> list[list[str]]:
        moves = self.game.moves.values()
        found = [each for move in moves for each in (self.for_callers(move), self.for_chains(move))]
        found += [self.for_scenes(self.game.moves[name]) for name in self.functions.turns]
        return [*found, *self.shared.functions, *map(self.routine, self.game.routines)]

    def for_callers(self, move: Move) -> list[str]:
        arguments = self.functions.arguments[move.name]
        body = [*self.documentation(move), f"hero = character or {self.usual}"]
        for each in arguments:
            if each.is_character:
                body.append(f"{each.name} = {each.name} or {self.usual}")
            else:  # a default needs no check, and skipping it keeps the usual call quick
                test = "is not" if each.unset in ("None", "True", "False") else "!="
                body += [
                    f"if {each.name} {test} {each.unset}:",
                    f"    {each.name} = {each.checked(each.name)}",
                ]
        parameters = ["character: Character | None = None", "*", *(a.parameter for a in arguments)]
        parameters += ["dice: Dice | None = None", "choose: Chooser | None = None"]
        if move.bands:
            playing = [
                f"band, text = {self.call(move)}",
                "return Result(band, text, turn.log, turn.seen)",
            ]
        else:
            playing = [self.call(move), f"return turn.report({literal(plain(move.text))})"]
        body += all_or_nothing("Turn(dice, choose, hero)", [*self.checks(move), *playing])
        return function(self.functions.public[move.name], parameters, "Result", body)

    def checks(self, move: Move) -> list[str]:
        lines = self.defaults(move) if locals_in((move.needs, move.can_pay)) else []
        for test, why in self.refusals(move):
            lines += [f"if {test}:", f"    raise Refused({literal(why)})"]
        return lines

    def call(self, move: Move) -> str:
        names = (each.name for each in self.functions.arguments[move.name])
        return f"{self.functions.moves[move.name]}({', '.join(['turn', 'hero', *names])})"

    def for_scenes(self, move: Move) -> list[str]:
        body = [*self.checks(move), self.call(move)]
        return function(self.functions.turns[move.name], self.parameters(move), "None", body)

    def parameters(self, move: Move) -> list[str]:
        arguments = self.functions.arguments[move.name]
        return ["turn: Turn", "hero: Character", *(each.annotated for each in arguments)]

    def documentation(self, move: Move) -> list[str]:
        facts = (f"{heading}: {plain(words)}" for heading, words in self.said[move.name].facts)
        outcomes = (f"{band.label}: {plain(band.text)}" for band in move.bands)
        arguments = self.functions.arguments[move.name]
        notes = (f"{each.name}: {plain(each.stat.text)}" for each in arguments if each.stat.text)
        title = ": ".join(filter(None, (label(move.name), plain(move.text))))
        return docstring(title, *("\n".join(lines) for lines in (facts, outcomes, notes)))

    def defaults(self, move: Move) -> list[str]:
        lines = []
        for each in self.functions.arguments[move.name]:
            if each.is_worked_out:
                lines.append(f"{each.name} = {each.or_default}")
            lines += [f"{variable(key)} = {self.code(value)}" for key, value in each.stat.lookups]
        return lines

    def refusals(self, move: Move) -> Iterator[tuple[str, str]]:
        """Each test that stops the move, and why."""
        say, title = self.game.say, label(move.name)

        def lacking(words: str) -> str:
            return say(
                "{move} cannot be made now. It needs: {what}.", move=title, what=plain(words)
            )

        for condition in self.game.conditions.values():
            if condition.allows is not None and move.name not in condition.allows:
                why = say(
                    "{move} is not open to a character who is {condition}.",
                    move=title,
                    condition=condition.name,
                )
                if left := say.one_of(condition.allows):
                    why += " " + say("All that is left is {moves}.", moves=left)
                yield f"hero.{variable(condition.name)}", why
        if move.only_for:
            tests = (
                f"hero.{variable(stat)} != {literal(option)}" for stat, option in move.only_for
            )
            who = say.one_of(label(option) for _, option in move.only_for)
            yield " and ".join(tests), say("Only {who} can make {move}.", who=who, move=title)
        for each in self.functions.arguments[move.name]:
            if each.is_character:
                why = say("{who} must be someone else.", who=each.stat.title)
                yield f"{each.name} is hero", why
        for need in move.needs:
            if need.test:
                yield f"not {self.code(need.test.value, Level.NOT)}", lacking(need.words)
        if move.can_pay:
            why = say(
                "{move} cannot be made now. It costs: {what}.",
                move=title,
                what=say_cost(move.cost, say),
            )
            yield f"not {self.code(move.can_pay, Level.NOT)}", why

    def for_chains(self, move: Move) -> list[str]:
        title = literal(label(move.name))
        steps = StepPrinter(self.functions, title)
        body = [
            _told("move", move.name, title, move if move.name in self.chained else ()),
            *self.defaults(move),
        ]
        body += steps.lines(move.cost)
        body += RollPrinter(move, steps, self.shared).lines()
        body += steps.lines(move.do)
        if move.bands:
            body.append("return band, text")
        returns = "tuple[str, str]" if move.bands else "None"
        return function(self.functions.moves[move.name], self.parameters(move), returns, body)

    def routine(self, key: str) -> list[str]:
        routine = self.game.routines[key]
        effect = self.game.effects[routine.effect]
        parameters = ["turn: Turn", "hero: Character", "text: str"]
        parameters += [
            f"{local_name(each.form)}: {PYTHON_TYPES[each.kind]}"
            for each in routine.parameters
            if isinstance(each.form, Local)
        ]
        body = [
            *docstring(effect.name, plain(effect.text)),
            _told("effect", effect.name, "text", routine.do),
            *StepPrinter(self.functions, "text").lines(routine.do),
        ]
        return function(self.functions.routines[key], parameters, "None", body)
