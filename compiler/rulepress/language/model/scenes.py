"""Scenes: who is in them, what each does on a turn, and when they are out."""

from collections.abc import Mapping
from typing import NamedTuple

from rulepress.language.model.steps import Steps
from rulepress.language.model.values import NO_FORMULA, Formula
from rulepress.language.notation.ranges import Range


class Member(NamedTuple):
    entry: str
    side: str
    number: int
    each_turn: Steps
    out: Formula
    target: str = "first"
    strength: Formula = NO_FORMULA  # the lowest is the weakest


class Scene(NamedTuple):
    name: str
    members: tuple[Member, ...]  # in the order that they act
    text: str = ""
    rounds: int = 0  # none, if it has no limit
    choose: tuple[str, ...] = ()
    judge: tuple[tuple[str, Steps], ...] = ()  # what effects that are only reported do here
    aims: Mapping[str, Range] = {}  # each side's chance, in percent
    sweeps: tuple[str, ...] = ()

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(member.side for member in self.members))
