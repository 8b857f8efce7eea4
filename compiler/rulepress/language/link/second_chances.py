"""What a player may do once they have seen the roll: reroll, add, use another value, or raise."""

from functools import partial
from typing import Any

from rulepress.language.link.costs import affordable
from rulepress.language.link.expressions import all_of
from rulepress.language.link.formulas import link_as, link_test
from rulepress.language.link.kinds import added
from rulepress.language.link.names import is_yes
from rulepress.language.link.steps import StepLinker
from rulepress.language.model.moves import Move, SecondChance, Working
from rulepress.language.model.values import (
    NO_FORMULA,
    Either,
    Formula,
    Kind,
    Local,
    Pick,
    Reroll,
    Roll,
    Total,
    Value,
    constant,
    locals_in,
    rebuilt,
    rolls,
)
from rulepress.language.notation.bounds import ENDLESS, Bounds
from rulepress.language.notation.ranges import Range
from rulepress.language.read.nodes import Mapping, one_or_many
from rulepress.problems import Mistake, did_you_mean
from rulepress.words import fold, formula_word

_ADDED = Local("added", is_ours=True)  # all that has been added, so that a reroll keeps it
_SO_FAR = Value(_ADDED, Kind.NUMBER)


def _apart(step: str, hands: list[Working], part: Value) -> Value | None:
    if isinstance(part.form, Roll):
        local = Local(f"{step}_dice", len(hands), is_ours=True)
        hands.append(Working(local, part._replace(kind=Kind.POOL)))
        return part._replace(form=Total(Value(local, Kind.POOL)))
    return part if isinstance(part.form, Either) else None


class SecondChances:
    def __init__(self, move: Move, nodes: dict[str, Mapping], linker: StepLinker) -> None:
        self.move, self.nodes, self.linker, self.names = move, nodes, linker, linker.names
        self.workings = list(move.workings)
        self.hands: dict[Local, list[Working]] = {}  # the dice of each step, as they lie
        self.adds = any("add" in node for node in nodes.values())

    def link(self) -> Move:
        rerolled = {label: self._rerolled(node.get("reroll")) for label, node in self.nodes.items()}
        if any(faces for each in rerolled.values() for _, faces in each):
            self._leave_dice_lying()
        chances = []
        for label, node in self.nodes.items():
            try:
                chances.append(self._chance(label, node, rerolled[label]))
            except Mistake as mistake:
                self.names.problems.mistake(label, mistake)
        first = [Working(_ADDED, constant(0))] if self.adds else []
        return self.move._replace(workings=(*first, *self.workings), second_chances=tuple(chances))

    def _rerolled(self, node: Any) -> tuple[tuple[str, Range | None], ...]:
        names = self.names
        if isinstance(node, Mapping):
            return tuple((step, names.range(faces)) for step, faces in node.items())
        return tuple(
            ("", names.range(each))
            if names.is_range(each)
            else ("" if fold(each) == "all" else each, None)
            for each in one_or_many(node)
        )

    def _leave_dice_lying(self) -> None:
        """Gives each roll within a sum a step of its own, so that some of its dice can change."""
        workings: list[Working] = []
        for working in self.workings:
            hands = self.hands[working.local] = []

            apart = partial(_apart, working.local.name, hands)
            if working.value.kind is Kind.POOL and isinstance(working.value.form, Roll):
                hands.append(working)
            elif not working.is_answer:
                working = working._replace(value=rebuilt(working.value, apart))
                workings += hands
            workings.append(working)
        self.workings = workings

    def _step(self, name: str) -> Working:
        own = {formula_word(w.local.name): w for w in self.workings if not w.local.is_ours}
        if formula_word(name) not in own:
            raise Mistake(
                f"'{self.move.name}' has no step called '{name}'", did_you_mean(name, own)
            )
        return own[formula_word(name)]

    def _rerolls(self, name: str, faces: Range | None) -> list[Working]:
        named = [self._step(name)] if name else self.workings
        steps = [each for each in named if not (each.is_answer or each.local.is_ours)]
        found = [hand for step in steps for hand in self.hands.get(step.local, ())]
        if faces:
            if unsure := [step for step in steps if rolls(step) and step not in found]:
                raise Mistake(
                    f"single faces of '{unsure[0].local.name}' cannot be rolled again, "
                    "as its dice are only chosen in play",
                    "roll the whole step again, or choose the die first: 'roll: die', "
                    "after a step such as 'die: d8 if armed else d4'",
                )
            found = [
                Working(
                    hand.local,
                    Value(
                        Reroll(
                            hand.local.name.removesuffix("_dice"),
                            Value(hand.local, Kind.POOL),
                            faces,
                        ),
                        Kind.POOL,
                    ),
                )
                for hand in found
            ]
        else:
            found += [step for step in steps if rolls(step) and step not in found]
        if not found:
            raise Mistake("there are no dice here to roll again", "name a step that rolls dice")
        return found

    def _worked_again(self, changes: list[Working]) -> list[Working]:
        """The changes, and each later step that reads what has changed, in the steps' order."""
        changed = {each.local: each for each in changes}
        for working in self.workings:
            reads = locals_in(working.value).keys()
            if working.local in changed or not reads & changed.keys():
                continue
            if rolls(working) or working.local in reads or isinstance(working.value.form, Pick):
                raise Mistake(
                    f"'{working.local.name}' would have to be worked out again, but cannot be",
                    "roll its dice in an earlier step of their own",
                )
            changed[working.local] = working
        result = self.move.result
        if self.adds and result and (last := changed.get(result.form)):  # type: ignore[arg-type]
            changed[last.local] = last._replace(value=added(last.value, _SO_FAR))
        order = dict.fromkeys(working.local for working in self.workings)
        return [changed[local] for local in order if local in changed]

    def _adding(self, amount: Formula) -> list[Working]:
        result = self.move.result
        if result is None or not isinstance(result.form, Local):
            hint = "say which step changes, as in use: {score: score + 1}"
            raise Mistake("this move has no one total to add to", hint)
        extra = Value(Local("extra", is_ours=True), Kind.NUMBER)
        return [
            Working(Local("extra", is_ours=True), amount.value),
            Working(_ADDED, added(_SO_FAR, extra)),
            Working(result.form, added(result, extra)),
        ]

    def _bands(self, node: Any) -> tuple[str, ...]:
        labels = {fold(key): b.label for b in self.move.bands for key in (b.name, b.label)}
        found = []
        for typed in one_or_many(node):
            if label := labels.get(fold(str(self.names.is_range(typed) or typed))):
                found.append(label)
            else:
                self.names.unknown(typed, "band", labels)
        return tuple(found)

    def _chance(
        self, label: str, node: Mapping, rerolled: tuple[tuple[str, Range | None], ...]
    ) -> SecondChance:
        if not {"reroll", "add", "use", "raise"} & node.keys():
            raise Mistake(f"'{label}' changes nothing", "give it 'reroll', 'add', 'use' or 'raise'")
        bands = self.move.bands
        if "raise" in node and any(b.span for b in bands) and any(b.when for b in bands):
            raise Mistake(
                f"'{label}' cannot tell which band is better, as they mix ranges and formulas",
                "write them all as formulas, the best first; or use 'add'",
            )
        scope = self.linker.scope.rolled_as(label)
        changes = [each for name, faces in rerolled for each in self._rerolls(name, faces)]
        used = []
        for name, text in node.get("use", {}).items():
            step = self._step(name)
            used.append((name, link_as(step.value.kind, text, scope)))
            changes.append(Working(step.local, used[-1][1].value))
        workings = self._worked_again(changes)
        amount = link_as(Kind.NUMBER, node["add"], scope) if "add" in node else NO_FORMULA
        workings += self._adding(amount) if amount else []
        test = link_test(node["if"], scope) if "if" in node else NO_FORMULA
        cost = self.linker.steps(node.get("cost"))
        tests = ([test.value] if test else []) + affordable(
            cost, self.linker, {w.local for w in workings}
        )
        return SecondChance(
            label,
            tuple(workings),
            node.get("text", ""),
            test,
            self._bands(node.get("only_on")),
            cost,
            all_of(tests) if tests else None,
            rerolled,
            amount,
            tuple(used),
            int(node.get("raise", 0)),
            is_yes(node.get("again")),
        )


def widened(result: Bounds, chances: tuple[SecondChance, ...]) -> Bounds:
    """What a total can come to after any of these."""
    for chance in chances:
        if chance.used:
            return Bounds()
        if chance.added:
            times = Bounds(0, ENDLESS if chance.again else 1)
            result += chance.added.value.bounds * times
    return result
