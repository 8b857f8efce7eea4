"""A move's roll, in words that are enough to make it at the table."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from rulepress.language.model.game import Game
from rulepress.language.model.moves import Band, Move, SecondChance, Working
from rulepress.language.model.phrases import Phrases
from rulepress.language.model.steps import Alternative, Choose, Steps, say_cost, say_steps
from rulepress.language.model.values import (
    Arithmetic,
    Constant,
    Either,
    Extreme,
    Kind,
    Local,
    Logic,
    NamedStat,
    Negative,
    OptionValue,
    Pick,
    Roll,
    Total,
    Trait,
    Truth,
    Value,
    locals_in,
    rolls,
    traits_in,
    values_in,
)
from rulepress.runtime.dice import _amount_said
from rulepress.words import formula_word, label

MOST_OPTIONS = 6
Facts = Iterator[tuple[str, str]]


class Said(NamedTuple):
    dice: tuple[str, ...]  # short labels, to draw as dice
    facts: tuple[tuple[str, str], ...]  # each with its heading: what it needs, the roll, and so on
    bands: tuple[tuple[str, str], ...]  # each band's short label, and when it comes up if unclear
    choices: tuple[str, ...]  # the list that outcomes choose from


def say_move(move: Move, game: Game) -> Said:
    say, roll = game.say, _Roll(move, game)
    facts = [*_requirements(move, say), *roll.facts()]
    facts += [(each.label, say_second_chance(each, say)) for each in move.second_chances]
    facts += _deeds(move, say)
    bands = tuple(roll.band(band) for band in move.bands)
    choices = tuple(_choice(each, say) for each in move.choices)
    return Said(roll.dice(), tuple(facts), bands, choices)


def _requirements(move: Move, say: Phrases) -> Facts:
    if move.only_for:
        yield say("Only for"), say.one_of(label(option) for _, option in move.only_for)
    if move.needs:
        yield say("Needs"), say.semicolon.join(need.words for need in move.needs)
    if move.cost:
        yield say("Cost"), say_cost(move.cost, say)


def _deeds(move: Move, say: Phrases) -> Facts:
    """What it always does, unless the designer has words of their own for the move."""
    words = []
    for step in move.do:
        if isinstance(step, Choose) and step.options == move.choices:
            words.append(step.how_many(say))
        elif not move.text:
            words.append(step.said(say))
    if words:
        yield say("Then"), say.semicolon.join(words)


def _cost(steps: Steps, say: Phrases) -> str:
    return say("Cost") + say.colon + say_cost(steps, say)


def _choice(option: Alternative, say: Phrases) -> str:
    parts = [] if option.is_cell or not option.do else [say_steps(option.do, say)]
    if option.cost:
        parts.append(_cost(option.cost, say))
    if option.test:
        parts.append(say("if {test}", test=option.test.value.said(say)))
    return f"{option.label} ({say.semicolon.join(parts)})" if parts else option.label


def as_modifier(value: Value, say: Phrases) -> str:
    """With its sign: highest(STR, DEX) is '+STR or +DEX'."""
    match value.form:
        case Extreme(end="highest", values=[_, _, *_] as options):
            return say.one_of(as_modifier(each, say) for each in options)
        case NamedStat(stats=stats):
            return say.one_of(as_modifier(each, say) for _, each in stats)
        case Either(test=test, first=first, second=second):
            first, second = (
                each._replace(form=Constant(as_modifier(each, say)), kind=Kind.TEXT)
                for each in (first, second)
            )
            return Either(test, first, second).said(say).removesuffix(" ")
    words = value.said(say)
    return words if words.startswith("−") else f"+{words}"


def say_second_chance(chance: SecondChance, say: Phrases) -> str:
    if chance.text:
        return chance.text
    parts = []
    for step, faces in chance.rerolled:
        words = say("roll again")
        if faces:
            words = say("roll each {faces} again", faces=say.span(faces))
        parts.append(f"{step}{say.colon}{words}" if step else words)
    for step, value in chance.used:
        parts.append(say("{stat} becomes {value}", stat=step, value=value.value.said(say)))
    if chance.added:
        parts.append(as_modifier(chance.added.value, say))
    if chance.raised:
        parts.append(say("move the band by {number}", number=f"{chance.raised:+}"))
    words = ", ".join(parts)
    if chance.test:
        words = say("{first} if {test}", first=words, test=chance.test.value.said(say))
    if chance.only_on:
        bands = say.one_of(map(say.span, chance.only_on))
        words = say("{deed}, only on {bands}", deed=words, bands=bands)
    if chance.again:
        words = say("{deed}, as often as you like", deed=words)
    words = say("After the roll: {deed}.", deed=words)
    return f"{words} {_cost(chance.cost, say)}." if chance.cost else words


def _in_place(part: Any, swaps: dict[Local, Value]) -> Any:
    """With some steps put in their places, and whatever that settles left out."""
    if isinstance(part, Value) and isinstance(part.form, Local):
        return swaps.get(part.form, part)
    if not isinstance(part, tuple):
        return part
    parts = (_in_place(each, swaps) for each in part)
    made = part._make(parts) if hasattr(part, "_make") else tuple(parts)
    return _settled(made) if isinstance(made, Value) else made


def _settled(value: Value) -> Value:
    match value.form:
        case Either(test=Value(form=Constant(is_so)), first=first, second=second):
            return first if is_so else second
        case Arithmetic(sign="+" | "-", left=left, right=Value(form=Constant(0))):
            return left
        case Arithmetic(sign="+", left=Value(form=Constant(0)), right=right):
            return right
        case NamedStat(chosen=Value(form=Constant(option)), stats=stats):
            return dict(stats).get(str(option), value)
        case Total(pool=pool) | Truth(of=pool) if not isinstance(pool.form, Local | Negative):
            return pool
    return value


class _Roll:
    """The steps that a player works through. One that is read only once is said in its place."""

    def __init__(self, move: Move, game: Game) -> None:
        self.move, self.game, self.say = move, game, game.say
        self.tests = tuple(band.when for band in move.bands)
        wanted = set(locals_in((self.tests, move.result)))
        self.needed: list[Working] = []
        for working in move.workings[::-1]:
            if working.local in wanted or rolls(working):
                wanted = wanted - {working.local} | locals_in(working.value).keys()
                self.needed.insert(0, working)
        self.needed_values = tuple(each.value for each in self.needed)
        self.read_by_steps = locals_in(self.needed_values)
        self.reads = Counter(v.form for v in values_in(move) if isinstance(v.form, Local))
        self.named = {
            formula_word(name)
            for each in move.second_chances
            for name, _ in each.rerolled + each.used
        }
        self.swaps: dict[Local, Value] = {}
        self.steps: list[Working] = []
        for working in self.needed:
            working = working._replace(value=_in_place(working.value, self.swaps))
            self.swaps.pop(working.local, None)
            if self._stands_in_place(working):
                self.swaps[working.local] = working.value
            elif not isinstance(working.value.form, Pick):
                self.steps.append(working)

    def _reworded(self) -> Iterator[Working]:
        for each in self.needed:
            if not each.is_answer and (each.text or (each.is_shared and self.move.roll_text)):
                yield each

    def _stands_in_place(self, working: Working) -> bool:
        if working.local.is_ours:
            return True
        if any(working.local in locals_in(each.value) for each in self._reworded()):
            return False  # the designer's words would hide it
        if isinstance(working.value.form, Constant):
            return True
        form, kind = working.value.form, working.value.kind
        if working.is_answer:
            return isinstance(form, Trait) and kind is not Kind.FLAG
        if working.text or working.local in locals_in((self.tests, self.move.result)):
            return False
        is_sum = isinstance(form, Roll | Arithmetic) and kind is Kind.NUMBER
        is_read_once = self.reads[working.local] == 1 and working.local in self.read_by_steps
        return is_sum and is_read_once and formula_word(working.local.name) not in self.named

    def dice(self) -> tuple[str, ...]:
        """Only those that are rolled whatever the case."""
        found, values = [], list(values_in(self.needed_values))
        cases = tuple(value for value in values if isinstance(value.form, Either))
        unsure = set(map(id, values_in(cases)))
        for value in values:
            if isinstance(roll := value.form, Roll) and not roll.die and id(value) not in unsure:
                pool = roll.pool.sized(1) if roll.number else roll.pool
                found.append(pool.said(self.say))
        return tuple(found)

    def facts(self) -> Facts:
        move, say = self.move, self.say
        if move.roll_text:
            yield say("Roll"), move.roll_text
        steps = [each for each in self.steps if not (each.is_shared and move.roll_text)]
        for step in steps:
            if not step.is_answer and (words := self._words(step)):
                is_result = move.result is not None and step.local == move.result.form
                yield say("Roll") if is_result else label(step.local.name), words
        if move.modifier and move.roll:
            yield say("Modifier"), as_modifier(move.modifier.value, say)
        for step in steps:
            is_said_already = move.modifier and formula_word(step.local.name) == "modifier"
            if step.is_answer and not is_said_already:
                yield step.text or label(step.local.name), self._answer(step)
        yield from self._usual_numbers()
        yield from self._dice_by_option()

    def _usual_numbers(self) -> Facts:
        """What the roll asks for, where that is a number other than nothing."""
        read = locals_in((self.tests, self.needed_values))
        for ask in self.move.asks:
            start = ask.start.value
            is_set = (
                isinstance(start.form, Constant)
                and start.form.value
                and ask.kind in (Kind.NUMBER, Kind.DIE)
            )
            if is_set and Local(ask.name) in read:
                yield ask.title, self.say("usually {number}", number=start.said(self.say))

    def _words(self, step: Working) -> str:
        """Nothing for a lone roll that its drawing says in full."""
        if step.text:
            return step.text
        is_lone = len(self.steps) == 1 and self.move.result is not None
        return "" if is_lone and self._is_drawn(step.value) else step.value.said(self.say)

    def _is_drawn(self, value: Value) -> bool:
        roll = value.form
        if not isinstance(roll, Roll) or roll.number or roll.die or roll.pool.successes:
            return False
        return _amount_said((roll.pool,), 0, self.say) == roll.pool.said(self.say)

    def _answer(self, step: Working) -> str:
        value = step.value
        if isinstance(value.form, Logic) and value.form.joint == "or":  # what can be set anyway
            parts = tuple(part for part in value.form.parts if part.form != step.local)
            value = value._replace(form=Logic("or", parts))
        words = value.said(self.say)
        is_test = value.kind is Kind.FLAG and not isinstance(value.form, Constant)
        return self.say("if {test}", test=words) if is_test else words

    def _dice_by_option(self) -> Facts:
        """Which die each tier or class has, where the roll reads that."""
        asks = (ask for ask in self.move.asks if Local(ask.name) in self.read_by_steps)
        names = traits_in((tuple(ask.start for ask in asks), self.needed_values))
        letter = self.say.letter
        for stat in self.game.stats.values():
            if len(stat.options) > MOST_OPTIONS:
                continue
            for name, value in stat.lookups:
                if name in names and value.kind is Kind.DIE and isinstance(value.form, OptionValue):
                    dice = (
                        f"{label(str(each))} {letter}{sides}" for each, sides in value.form.values
                    )
                    yield label(name), ", ".join(dice)

    def band(self, band: Band) -> tuple[str, str]:
        if band.span:
            return self.say.span(band.span), band.meaning
        when = _in_place(band.when.value, self.swaps).said(self.say) if band.when else ""
        return label(band.name), band.meaning or (when and self.say("if {test}", test=when))
