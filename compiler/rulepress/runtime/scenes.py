"""Scenes: sides take turns, in rounds, until only one has anyone left."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .chance import Dice
from .names import _fold
from .phrases import _say
from .records import Choice, Chooser, Refused, Result, RuleError, _Log
from .turn import _CHANCE, Turn

MOST_ROUNDS = 1_000
NOBODY, UNDECIDED = "nobody", "undecided"


def _matching(label: str, options: tuple[str, ...]) -> str | None:
    """The option with this label, or else the only one that has it within."""
    exact = [option for option in options if _fold(option) == _fold(label)]
    near = exact or [option for option in options if _fold(label) in _fold(option)]
    return near[0] if exact or len(near) == 1 else None


class _Bout(Turn):
    """One member's turn, in which the scene judges effects that are otherwise only reported."""

    __slots__ = ("foe", "rulings")
    foe: Any
    rulings: dict[str, Callable[..., None]]

    def judge(self, effect: str, who: object, number: int = 0) -> None:
        if effect in self.rulings:
            self.rulings[effect](self, who, self.foe if who is self.hero else self.hero, number)


def _no_strength(who: object) -> int:
    return 0


class _Member(NamedTuple):
    name: str
    entry: str
    side: str
    act: Callable[[Turn, Any, Any], None]  # given the turn, themselves and their target
    is_out: Callable[[Any], object]
    target: str  # first, weakest or random
    strength: Callable[[Any], int] = _no_strength


class Scene:
    """Call it to play it through. The band is the side that is left, 'nobody' or 'undecided'."""

    def __init__(
        self,
        name: str,
        made: Callable[[str], Any],
        members: tuple[_Member, ...],
        rounds: int = 0,
        prefers: tuple[str, ...] = (),
        rulings: dict[str, Callable[..., None]] | None = None,
    ) -> None:
        self.name, self.made, self.members, self.rounds = name, made, members, rounds
        self.prefers, self.rulings = prefers, rulings or {}
        self.sides = tuple(dict.fromkeys(member.side for member in members))

    def cast(self) -> list[Any]:
        """A new character for each member."""
        return [self.made(member.entry) for member in self.members]

    def policy(self, choice: Choice) -> str:
        preferred = (_matching(label, choice.options) for label in self.prefers)
        return next(filter(None, preferred), choice.options[0])

    def next_up(self, last: int, round_: int, out: Sequence[bool]) -> tuple[int, int] | str:
        """Who acts after `last`, and in which round; or else how the scene has ended."""
        standing = [at for at in range(len(self.members)) if not out[at]]
        sides = {self.members[at].side for at in standing}
        is_contest = len(self.sides) > 1
        if not sides:
            return NOBODY
        if is_contest and len(sides) == 1:
            return sides.pop()
        if round_ and (later := [at for at in standing if at > last]):
            return later[0], round_
        if self.rounds and round_ == self.rounds:
            return UNDECIDED if is_contest else self.sides[0]
        return standing[0], round_ + 1

    def targets(self, at: int, people: Sequence[Any], out: Sequence[bool]) -> list[int]:
        """Those whom this member may aim at, each as likely as the next."""
        member, members = self.members[at], self.members
        enemies = [n for n, other in enumerate(members) if other.side != member.side and not out[n]]
        if member.target == "weakest":
            enemies.sort(key=lambda n: members[n].strength(people[n]))
        return enemies if member.target == "random" else enemies[:1]

    def take_turn(
        self, at: int, hero: Any, foe: Any, dice: Dice, choose: Chooser
    ) -> tuple[Turn, str]:
        """The turn, and why it was refused if it was. A refused turn is lost."""
        turn = _Bout(dice, choose, hero)
        turn.foe, turn.rulings = foe, self.rulings
        try:
            self.members[at].act(turn, hero, foe)
        except BaseException as error:
            turn.undo(error)
            if not isinstance(error, Refused):
                raise
            turn.tell("note", "refused", str(error))
            return turn, str(error)
        return turn, ""

    def __call__(
        self,
        people: list[Any] | None = None,
        *,
        dice: Dice | None = None,
        choose: Chooser | None = None,
    ) -> Result:
        """`people` are changed in place. Left out, the scene has a new `cast`."""
        members, dice, people = self.members, dice or _CHANCE, people or self.cast()
        for member, who in zip(members, people, strict=True):
            if who.__dict__.get("name") == member.entry:
                who.name = member.name
        log: _Log = []
        seen: list[int] = []
        at = round_ = 0
        out = self._out(people)
        while not isinstance(up := self.next_up(at, round_, out), str):
            at, now = up
            if now > MOST_ROUNDS:
                raise RuleError(f"{self.name} did not end in {MOST_ROUNDS:,} rounds.")
            if now > round_:
                round_ = now
                log.append(("round", str(round_), _say("Round {number}", number=round_)))
            words, foe = members[at].name, None
            if targets := self.targets(at, people, out):
                aimed = targets[dice.face(1, len(targets)) - 1] if len(targets) > 1 else targets[0]
                words = _say("{one} against {other}", one=words, other=members[aimed].name)
                foe = people[aimed]
            turn, _ = self.take_turn(at, people[at], foe, dice, choose or self.policy)
            log += [("turn", members[at].name, words), *turn.log]
            seen += turn.seen
            before, out = out, self._out(people)
            for member, was_out, is_out in zip(members, before, out, strict=True):
                if is_out and not was_out:
                    log.append(("note", member.name, _say("{who} is out", who=member.name)))
        standing = [member.name for member, is_out in zip(members, out, strict=True) if not is_out]
        text = self._ending(up, standing)
        return Result(up, text, [*log, ("outcome", up, text)], seen)

    def _out(self, people: list[Any]) -> list[bool]:
        return [bool(member.is_out(who)) for member, who in zip(self.members, people, strict=True)]

    def _ending(self, band: str, standing: list[str]) -> str:
        if band == NOBODY:
            return _say("Nobody is left.")
        if band == UNDECIDED:
            return _say("Time is up. Still in: {who}.", who=", ".join(standing))
        return _say("It goes to {side}. Still in: {who}.", side=band, who=", ".join(standing))
