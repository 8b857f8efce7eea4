"""What a player may do once they have seen the roll: reroll, add, use another value, or raise."""

from functools import partial
from typing import Any

from rulepress.language.link.costs import when_open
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

_REWORKING = {"reroll", "add", "use"}
_ADDED = Local("added", is_ours=True)  # all that has been added, so that a reroll keeps it
_SO_FAR = Value(_ADDED, Kind.NUMBER)
_EXTRA = Local("extra", is_ours=True)  # what is being added now


def _apart(step: str, hands: list[Working], part: Value) -> Value | None:
    if isinstance(part.form, Roll):
        local = Local(f"{step}_dice", len(hands), is_ours=True)
        hands.append(Working(local, part._replace(kind=Kind.POOL)))
        return part._replace(form=Total(Value(local, Kind.POOL)))
    return part if isinstance(part.form, Either) else None


def _rolled_again(hand: Working, faces: Range) -> Working:
    step = hand.local.name.removesuffix("_dice")
    return Working(hand.local, Value(Reroll(step, Value(hand.local, Kind.POOL), faces), Kind.POOL))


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
        found: list[tuple[str, Range | None]] = []
        for each in one_or_many(node):
            if names.is_range(each):
                found.append(("", names.range(each)))
            else:
                found.append(("" if fold(each) == "all" else each, None))
        return tuple(found)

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
            found = [_rolled_again(hand, faces) for hand in found]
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
        total = self.move.result.form if self.move.result else None
        if self.adds and isinstance(total, Local) and (last := changed.get(total)):
            changed[last.local] = last._replace(value=added(last.value, _SO_FAR))
        order = dict.fromkeys(working.local for working in self.workings)
        return [changed[local] for local in order if local in changed]

    def _adding(self, amount: Formula) -> list[Working]:
        result = self.move.result
        if result is None or not isinstance(result.form, Local):
            hint = "say which step changes, as in use: {score: score + 1}"
            raise Mistake("this move has no one total to add to", hint)
        extra = Value(_EXTRA, Kind.NUMBER)
        return [
            Working(_EXTRA, amount.value),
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

    def _only_on(self, label: str, node: Mapping) -> tuple[str, ...]:
        """Among ranges and formulas, a raise goes only from range to range.

        Nothing says whether a formula's band is a triumph or a fumble.
        """
        chosen, bands = self._bands(node.get("only_on")), self.move.bands
        is_mixed = any(band.span for band in bands) and any(band.when for band in bands)
        if "raise" not in node or not is_mixed:
            return chosen
        if any(other.keys() & _REWORKING for other in self.nodes.values()):
            raise Mistake(
                f"'{label}' cannot raise a roll that may then change, "
                "as its bands mix ranges and formulas",
                "write them all as formulas, the best first; or use 'add' in place of 'raise'",
            )
        ladder = [band.label for band in bands if not band.when]  # the highest first
        by = int(node["raise"])
        with_room = [each for at, each in enumerate(ladder) if 0 <= at - by < len(ladder)]
        found = tuple(each for each in with_room if each in chosen or not chosen)
        if not found:
            hint = "a raise goes only from range to range; or write all the bands as formulas"
            raise Mistake(f"'{label}' has no band to raise the roll to", hint)
        return found

    def _chance(
        self, label: str, node: Mapping, rerolled: tuple[tuple[str, Range | None], ...]
    ) -> SecondChance:
        if not {*_REWORKING, "raise"} & node.keys():
            raise Mistake(f"'{label}' changes nothing", "give it 'reroll', 'add', 'use' or 'raise'")
        scope = self.linker.scope.rolled_as(label)
        changes = [each for name, faces in rerolled for each in self._rerolls(name, faces)]
        used = []
        for name, text in node.get("use", {}).items():
            step = self._step(name)
            other = link_as(step.value.kind, text, scope)
            used.append((name, other))
            changes.append(Working(step.local, other.value))
        workings = self._worked_again(changes)
        amount = link_as(Kind.NUMBER, node["add"], scope) if "add" in node else NO_FORMULA
        if amount:
            workings += self._adding(amount)
        test = link_test(node["if"], scope) if "if" in node else NO_FORMULA
        cost = self.linker.steps(node.get("cost"))
        return SecondChance(
            label=label,
            workings=tuple(workings),
            text=node.get("text", ""),
            test=test,
            only_on=self._only_on(label, node),
            cost=cost,
            is_open=when_open(test, cost, self.linker, {each.local for each in workings}),
            rerolled=rerolled,
            added=amount,
            used=tuple(used),
            raised=int(node.get("raise", 0)),
            again=is_yes(node.get("again")),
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
