"""Odds by brute force: a generated module is played with every face of every die in turn."""

import copy
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

RARE = 3000  # a branch that is less likely than one in so many is left unexplored
MOST_PLAYS = 6000
UNKNOWN = "too large to enumerate"


class Unexplored(Exception):
    pass


class State(NamedTuple):
    people: tuple  # each character as JSON
    drawn: tuple = ()  # the cards that are out of each deck


class Played(NamedTuple):
    p: Fraction
    result: object  # or the words of the refusal
    people: list
    state: State


def every_way(module, play):
    """Each result of `play(dice)` with its chance. They add up to 1, less what is unexplored."""

    class Faces(module.Dice):
        def face(self, low, high):
            self.ways *= high - low + 1
            if self.ways > RARE:
                raise Unexplored
            if self.at == len(self.path):
                waiting.extend([*self.path, face] for face in range(low + 1, high + 1))
                self.path.append(low)
            self.at += 1
            return self.path[self.at - 1]

    found, waiting = [], [[]]
    for plays, path in enumerate(waiting):
        if plays == MOST_PLAYS:
            break
        dice = Faces()
        dice.path, dice.at, dice.ways = path, 0, 1
        try:
            result = play(dice)
        except Unexplored:
            continue
        found.append((Fraction(1, dice.ways), result))
    return found


class Table:
    """A move, made by the same characters with the same answers again and again."""

    def __init__(self, module, move, people, choose=None):
        self.module, self.move, self.choose = module, module.MOVES[move], choose
        self.start = State(tuple(who.to_json() for who in people))
        self._plays = {}

    def people(self, state):
        return [self.module.Character.from_json(saved) for saved in state.people]

    def plays(self, state):
        def play(dice):
            hero, *others = people = list(map(copy.copy, before))
            dice.drawn = dict(state.drawn)
            try:
                result = self.move(
                    hero, dice=dice, choose=self.choose, **dict(zip(["foe"], others, strict=False))
                )
            except self.module.Refused as refusal:
                result = str(refusal)
            after = State(tuple(who.to_json() for who in people), tuple(sorted(dice.drawn.items())))
            return result, people, after

        if state not in self._plays:
            before = self.people(state)
            self._plays[state] = [Played(p, *rest) for p, rest in every_way(self.module, play)]
        return self._plays[state]

    def until(self, has_ended, turns, most_states=12):
        """For each turn, the chance of each state in which play goes on, and of each end."""
        going, ended = Counter({self.start: Fraction(1)}), Counter()
        for _ in range(turns):
            before, going = going, Counter()
            for state, chance in before.most_common(most_states):
                for each in self.plays(state):
                    (ended if has_ended(*each.people) else going)[each.state] += chance * each.p
            yield going, ended

    def mean_rolls(self, has_ended, most_states=15):
        """From each state, the mean is one more than that of the next. None if it may not end."""
        states, rows = [self.start], []
        for at, state in enumerate(states):
            if len(states) > most_states or sum(each.p for each in self.plays(state)) < 1:
                return UNKNOWN
            rows.append(row := Counter({at: Fraction(1), "rolls": Fraction(1)}))
            for each in self.plays(state):
                if not has_ended(*each.people):
                    if each.state not in states:
                        states.append(each.state)
                    row[states.index(each.state)] -= each.p
        for at, row in enumerate(rows):  # Gauss-Jordan elimination
            if not row[at]:
                return None
            for other in rows:
                share = other[at] / row[at] if other is not row else 0
                other.subtract({key: share * value for key, value in row.items()})
        return rows[0]["rolls"] / rows[0][0]
