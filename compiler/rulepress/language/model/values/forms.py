"""A value, and the forms of formula that are about numbers, tests and dice."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, Literal, NamedTuple

from rulepress.language.model.phrases import Phrases
from rulepress.language.notation.bounds import Bounds
from rulepress.language.notation.ranges import Range
from rulepress.problems import Place
from rulepress.runtime.dice import Pool, _amount_said

if TYPE_CHECKING:
    from rulepress.language.model.values import Form

ANYONE = "?"  # as an owner: which character it is cannot be told until play


class Kind(StrEnum):
    NUMBER = "number"
    FRACTION = "fraction"
    DIE = "die"  # one plain die, not yet rolled. Dice can be compared and stepped by their size
    DICE = "dice"  # any dice, not yet rolled
    FLAG = "flag"
    TEXT = "text"
    NUMBERS = "numbers"
    POOL = "pool"  # dice as they lie
    ITEMS = "items"
    CHARACTER = "character"
    UNKNOWN = "unknown"  # already reported; it fits anywhere, so one slip gives one message


class Value(NamedTuple):
    form: Form
    kind: Kind
    bounds: Bounds = Bounds()
    options: tuple[str, ...] = ()
    owner: str = ""  # whose items these are
    are_dice: bool = False  # of several numbers: they are sizes of dice, until they are rolled

    def said(self, say: Phrases) -> str:
        if isinstance(self.form, Constant) and self.kind in (Kind.DIE, Kind.DICE):
            dice = self.form.value
            return (dice if isinstance(dice, str) else f"d{dice}").replace("d", say.letter, 1)
        return self.form.said(say)

    def said_within(self, say: Phrases, *looser: type) -> str:
        """In brackets if it is of a looser form than what it stands in."""
        is_loose = isinstance(self.form, (Either, Logic, Comparison, Clamped, Natural, *looser))
        return f"({self.said(say)})" if is_loose else self.said(say)

    def said_as_term(self, say: Phrases, *looser: type) -> str:
        """In brackets too if a number after it would read as a part of it."""
        form = self.form
        if isinstance(form, Roll) and (form.number or form.pool.keep or form.pool.successes):
            return f"({self.said(say)})"
        return self.said_within(say, Extreme, Stepped, Count, Sum, *looser)


class Formula(str):
    """A formula as it was typed, with what it means. An empty one was left out."""

    value: Value
    place: Place


class Constant(NamedTuple):
    value: float | str

    def said(self, say: Phrases) -> str:
        if isinstance(self.value, bool):
            return say("yes") if self.value else say("no")
        return self.value if isinstance(self.value, str) else str(self.value).replace("-", "−")


class Me(NamedTuple):
    """Whoever this happens to."""

    def said(self, say: Phrases) -> str:
        return say("you")


class Local(NamedTuple):
    """An ask or a step. It is numbered anew whenever a later step changes its kind."""

    name: str
    number: int = 0
    is_ours: bool = False  # not named by the designer

    def said(self, say: Phrases) -> str:
        return self.name.replace("_", " ")


class Trait(NamedTuple):
    """A stat, a value of an option, an inventory or a condition."""

    of: Value
    name: str

    def said(self, say: Phrases) -> str:
        name = self.name.replace("_", " ")
        if isinstance(self.of.form, Me):
            return name
        return say("{owner}’s {thing}", owner=self.of.said(say), thing=name)


class OptionValue(NamedTuple):
    chosen: Value
    name: str
    values: tuple[tuple[int | str, int | str], ...]  # for each option, or each result of a roll

    def said(self, say: Phrases) -> str:
        return self.name.replace("_", " ")


class Negative(NamedTuple):
    of: Value

    def said(self, say: Phrases) -> str:
        return f"−{self.of.said_within(say, Arithmetic, Negative)}"


class Arithmetic(NamedTuple):
    sign: Literal["+", "-", "*", "/", "//", "%"]
    left: Value
    right: Value

    def said(self, say: Phrases) -> str:
        if self.sign in "+-":
            left = self.left.said_as_term(say)
            if self.sign == "-":
                return f"{left} − {self.right.said_as_term(say, Arithmetic, Negative)}"
            right = self.right.said_as_term(say)
            return f"{left} − {right[1:]}" if right.startswith("−") else f"{left} + {right}"
        left, right = (side.said_as_term(say, Arithmetic) for side in (self.left, self.right))
        if self.sign == "%":
            return say("the remainder of {number}", number=f"{left} ÷ {right}")
        if self.sign == "//":
            return say("{number} (rounded down)", number=f"{left} ÷ {right}")
        return f"{left} {'×' if self.sign == '*' else '÷'} {right}"


class Truth(NamedTuple):
    """Whether there is any."""

    of: Value

    def said(self, say: Phrases) -> str:
        return self.of.said(say)


class Not(NamedTuple):
    of: Value

    def said(self, say: Phrases) -> str:
        return say("not {test}", test=self.of.said_within(say))


class Logic(NamedTuple):
    joint: Literal["and", "or"]
    parts: tuple[Value, ...]

    def said(self, say: Phrases) -> str:
        parts = (
            f"({part.said(say)})" if isinstance(part.form, Logic | Either) else part.said(say)
            for part in self.parts
        )
        return f" {say('and') if self.joint == 'and' else say('or')} ".join(parts)


class Comparison(NamedTuple):
    sign: Literal["==", "!=", "<", "<=", ">", ">="]
    left: Value
    right: Value

    def said(self, say: Phrases) -> str:
        a, b = self.left.said_within(say), self.right.said_within(say)
        return {
            "==": say("{a} is {b}", a=a, b=b),
            "!=": say("{a} is not {b}", a=a, b=b),
            "<": say("{a} is below {b}", a=a, b=b),
            "<=": say("{a} is at most {b}", a=a, b=b),
            ">": say("{a} is above {b}", a=a, b=b),
            ">=": say("{a} is at least {b}", a=a, b=b),
        }[self.sign]


class Either(NamedTuple):
    test: Value
    first: Value
    second: Value

    def said(self, say: Phrases) -> str:
        test, first = self.test.said(say), self.first.said_within(say)
        if self.second.form == Constant(0):
            return say("{first} if {test}", first=first, test=test)
        second = self.second.said(say)
        return say("{first} if {test}, otherwise {second}", first=first, test=test, second=second)


class NamedStat(NamedTuple):
    """The stat that the player names."""

    chosen: Value
    stats: tuple[tuple[str, Value], ...]

    def said(self, say: Phrases) -> str:
        return f"({say.one_of(stat.said(say) for _, stat in self.stats)})"


class Several(NamedTuple):
    values: tuple[Value, ...]

    def said(self, say: Phrases) -> str:
        return ", ".join(value.said(say) for value in self.values)


class Extreme(NamedTuple):
    """Of several values, or of one that is several numbers."""

    end: Literal["highest", "lowest"]
    values: tuple[Value, ...]

    def said(self, say: Phrases) -> str:
        things = say.all_of(value.said_within(say, Arithmetic) for value in self.values)
        if self.end == "highest":
            return say("the highest of {things}", things=things)
        return say("the lowest of {things}", things=things)


class Rounded(NamedTuple):
    way: Literal["floor", "ceil", "round", "abs"]
    of: Value

    def said(self, say: Phrases) -> str:
        number = self.of.said_within(say)
        return {
            "floor": say("{number} (rounded down)", number=number),
            "ceil": say("{number} (rounded up)", number=number),
            "round": say("{number} (rounded)", number=number),
            "abs": say("{number} (without its sign)", number=number),
        }[self.way]


class Clamped(NamedTuple):
    of: Value
    low: Value | None
    high: Value | None

    def said(self, say: Phrases) -> str:
        words = [self.of.said(say)]
        if self.low:
            words.append(say("at least {number}", number=self.low.said(say)))
        if self.high:
            words.append(say("at most {number}", number=self.high.said(say)))
        return say.semicolon.join(words)


class Sum(NamedTuple):
    of: Value

    def said(self, say: Phrases) -> str:
        return say("the sum of {things}", things=self.of.said(say))


class Count(NamedTuple):
    """How many there are, or how many lie from one number to another."""

    of: Value
    within: tuple[Value, Value] | None = None

    def said(self, say: Phrases) -> str:
        things = self.of.said(say)
        if not self.within:
            return say("the number of {things}", things=things)
        low, high = (end.said_within(say, Arithmetic) for end in self.within)
        if low == high and low.isdigit():
            return say("the {face}s in {things}", face=low, things=things)
        faces = low if low == high else say("{low} to {high}", low=low, high=high)
        return say("the number of {things} showing {faces}", things=things, faces=faces)


class Stepped(NamedTuple):
    """A die, moved along a ladder of sizes."""

    die: Value
    steps: Value
    ladder: Value
    way: str = ""  # smaller or larger, where the ladder is the usual one

    def said(self, say: Phrases) -> str:
        die, steps, sizes = (each.said_within(say) for each in (self.die, self.steps, self.ladder))
        if self.way == "smaller":
            return say("{die}, made smaller by {steps}", die=die, steps=steps)
        if self.way == "larger":
            return say("{die}, made larger by {steps}", die=die, steps=steps)
        return say("{die}, moved along {sizes} by {steps}", die=die, steps=steps, sizes=sizes)


class Roll(NamedTuple):
    """A pool is rolled. `number` and `die` replace its own number and size of dice."""

    name: str
    pool: Pool
    number: Value | None = None
    die: Value | None = None

    def said(self, say: Phrases) -> str:
        if self.number and not self.die and (ways := self._either_size()):
            return ways.said(say)
        if self.number or self.die:
            dice = self._kept(self._all_dice(say), say)
        else:
            dice = _amount_said((self.pool,), 0, say)
        if self.pool.successes:
            faces = say.span(Range(*self.pool.successes))
            return say("{dice}, counting each {faces}", dice=dice, faces=faces)
        return dice

    def _one_die(self, say: Phrases) -> str:
        if not self.die:
            return self.pool.sized(1).said(say)
        if self.die.kind is Kind.NUMBER:
            words = f"{say.letter}({self.die.said(say)})"
        else:
            words = self.die.said_within(say)
        _, die = self.pool.groups[0]
        return f"{words}!" if die.style == "exploding" else words

    def _all_dice(self, say: Phrases) -> str:
        die = self._one_die(say)
        if self.number:
            number = self.number.said_within(say, Arithmetic)
            return say("as many {die} as {number}", die=die, number=number)
        return f"{self.pool.number} × {die}" if self.pool.number > 1 else die

    def _kept(self, dice: str, say: Phrases) -> str:
        keep = self.pool.keep
        if keep > 0:
            return say("{dice} keep highest {number}", dice=dice, number=keep)
        if keep < 0:
            return say("{dice} keep lowest {number}", dice=dice, number=-keep)
        return dice

    def _either_size(self) -> Either | None:
        """Two dice or else one read best as two rolls."""
        match self.number:
            case Value(form=Either(test, Value(Constant(int(a))), Value(Constant(int(b))))):
                first, second = (self._of_size(number) for number in (a, b))
                return Either(test, first, second) if min(a, b) > 0 else None
        return None

    def _of_size(self, number: int) -> Value:
        pool = self.pool.sized(number)
        keep = pool.keep if number > abs(pool.keep) else 0
        return Value(Roll(self.name, Pool(pool.groups, keep, pool.successes)), Kind.NUMBER)


class RollAny(NamedTuple):
    """Whatever dice a stat holds."""

    name: str
    dice: Value

    def said(self, say: Phrases) -> str:
        return self.dice.said_within(say)


class Total(NamedTuple):
    """What dice that were kept apart come to, read as their pool says."""

    pool: Value

    def said(self, say: Phrases) -> str:
        return self.pool.said(say)


class Reroll(NamedTuple):
    name: str
    pool: Value
    faces: Range

    def said(self, say: Phrases) -> str:
        return say("roll each {faces} again", faces=say.span(self.faces))


class Natural(NamedTuple):
    """Dice and what is added to them, except on some faces."""

    dice: Value
    added: Value
    faces: tuple[Range, ...]

    def said(self, say: Phrases) -> str:
        total = Arithmetic("+", self.dice, self.added).said(say)
        faces = say.one_of(map(say.span, self.faces))
        return say("{total}; add nothing to a natural {faces}", total=total, faces=faces)


ME = Value(Me(), Kind.CHARACTER)
UNKNOWN = Value(Constant(0), Kind.UNKNOWN)


def constant(value: float | str, kind: Kind | None = None) -> Value:
    if isinstance(value, str):
        return Value(Constant(value), kind or Kind.TEXT)
    usual = {bool: Kind.FLAG, int: Kind.NUMBER}.get(type(value), Kind.FRACTION)
    return Value(Constant(value), kind or usual, Bounds.of(value))


def formula(text: str, value: Value) -> Formula:
    typed = Formula(text)
    typed.value = value
    if place := getattr(text, "place", None):
        typed.place = place
    return typed


NO_FORMULA = formula("", UNKNOWN)
