"""In any game, the exact odds are those of playing it with every face of every die."""

import json
import random
import re
from collections import Counter
from fractions import Fraction
from itertools import count

import pytest

from enumeration import UNKNOWN, Table, every_way
from games import MOVES, random_game, seeds
from helpers import as_json, module_of, run, write_game
from rulepress.analysis.odds import branches

POLICY = ["Push", "Spend", "Burn", "Strain", "Press on"]
NUMBERS = ("hp", "luck", "grit", "forward", "wits", "weapon")
TURNS = 3


def questions(game):
    """Formulas to ask about, each with the same test in Python."""
    found = {
        "hp == 0": lambda hero, *_: hero.hp == 0,
        "hp < 2 or luck == 2": lambda hero, *_: hero.hp < 2 or hero.luck == 2,
        "hp + grit <= 1": lambda hero, *_: hero.hp + hero.grit <= 1,
    }
    if "conditions" in game:
        found["winded or hp == 0"] = lambda hero, *_: "winded" in hero.conditions or hero.hp == 0
    if "inventory" in game:
        found["count(hand) == 0 or hp == 0"] = lambda hero, *_: not hero.hand or hero.hp == 0
    return found


def tally(plays, keys_of):
    chances = Counter()
    for each in plays:
        for key in set(keys_of(each)):
            chances[key] += each.p
    return chances


def assert_agree(exact, played, unexplored):
    for key in exact.keys() | played.keys():
        assert 0 <= Fraction(exact.get(key, 0)) - played.get(key, 0) <= unexplored, key


class Trial:
    def __init__(self, game, folder, module, move, chance):
        self.command = ["odds", folder, move]
        self.labels = chance.sample(POLICY, chance.choice([0, 3, 5]))
        made = {"wits": 4} if "wits" in game["character"] else {}
        if "past" in game["character"]:
            made["past"] = "Cook"
            self.command += ["--set", "past=Cook"]
        if stance := game["character"].get("stance"):
            owners = [
                name for name, each in stance["options"].items() if move in each.get("moves", ())
            ]
            made["stance"] = (owners or ["wild"])[0]
            if not owners:  # the command gives a stance's own move to someone who has it
                self.command += ["--set", "stance=wild"]
        self.before = [module.Character(**made)]
        if "foe" in game["moves"][move].get("ask", {}):
            self.before.append(module.Character.from_entry("Weasel"))
            self.command += ["--set", "foe=Weasel"]
        self.table = Table(module, move, self.before, self.choose)
        self.taken = set()
        self.plays = self.table.plays(self.table.start)
        self.unexplored = 1 - sum(each.p for each in self.plays)
        self.done = [each for each in self.plays if not isinstance(each.result, str)]
        # The command refuses a label that is never taken.
        self.labels = [label for label in self.labels if label in self.taken]
        self.command += [word for label in self.labels for word in ("--choose", label)]

    def choose(self, choice):
        wanted = [label for label in self.labels if label in choice.options]
        self.taken.update(wanted[:1])
        return (wanted or choice.options)[0]

    def changes(self, played):
        for owner, was, now in zip(("", "foe."), self.before, played.people, strict=False):
            for stat in NUMBERS:
                if by := getattr(now, stat, 0) - getattr(was, stat, 0):
                    yield owner + stat, by

    def check_one_roll(self, formula, is_so):
        report, plays, done = as_json(*self.command, "--chance", formula), self.plays, self.done
        if not report["exact"]:
            pytest.skip(report["sampled_because"])

        def agree(exact, played):
            assert_agree(exact, played, self.unexplored)

        def effects(played):
            return (e.name for e in played.result.events[1:] if e.kind in ("effect", "move"))

        refused = [each for each in plays if isinstance(each.result, str)]
        # The words of a refusal may name a row, whose dice the odds have no need to roll.
        agree(report["refused"], tally(refused, lambda e: [re.sub(r" \(.2 = .\)", "", e.result)]))
        agree(report["effects"], tally(done, effects))
        agree({(c["stat"], c["by"]): c["p"] for c in report["changes"]}, tally(done, self.changes))
        agree({True: report["chance"]}, tally(plays, lambda e: [True] if is_so(*e.people) else []))
        bands = Counter()
        for outcome in report["outcomes"]:
            bands[outcome["band"]] += Fraction(outcome["p"])
        bands.pop("refused", None)
        # A band that is then refused still came up, but play does not say which it was.
        slack = self.unexplored + sum(each.p for each in refused)
        assert_agree(bands, tally(done, lambda each: [each.result.band]), slack)

    def check_until(self, formula, has_ended, asked, is_so):
        question = ("--until", formula, "--turns", TURNS, "--chance", asked, "--json")
        answer = run(*self.command, *question, status=None)
        if "may never be met: it was not" in answer.output:
            pytest.skip("it has too many states, and sampling found no end")
        report = json.loads(answer.stdout)
        if not report["exact"]:
            pytest.skip(report["sampled_because"])
        if has_ended(*self.before):
            assert report["mean"] == "0"
            return
        for lasting, (going, ended) in zip(
            report["lasting"], self.table.until(has_ended, TURNS), strict=True
        ):
            assert going.total() <= Fraction(lasting) <= 1 - ended.total()
        if (mean := self.table.mean_rolls(has_ended)) != UNKNOWN:
            assert (report["mean"] and Fraction(report["mean"])) == mean
        so = sum(p for state, p in ended.items() if is_so(*self.table.people(state)))
        assert so <= Fraction(report["chance"]) <= Fraction(report["ever"]) - (ended.total() - so)


@pytest.mark.parametrize("seed", seeds(8))
def test_odds_are_those_of_play(seed, tmp_path, monkeypatch):
    if seed % 2:  # small dice then go the way of large ones, which are read only when compared
        monkeypatch.setattr(branches, "READ_AT_ONCE", 0)
    game, chance = random_game(seed), random.Random(seed)
    folder = write_game(tmp_path / "trial", game)
    module = module_of(folder, tmp_path / "out")
    for move in MOVES:
        trial = Trial(game, folder, module, move, chance)
        if not trial.done:
            if not trial.unexplored:
                assert run(*trial.command, status=1)
            continue
        first, second = chance.sample(list(questions(game).items()), 2)
        trial.check_one_roll(*first)
        if move == MOVES[seed % 3]:
            trial.check_until(*first, *second)


@pytest.mark.parametrize("seed", seeds(3))
def test_odds_of_a_new_character_are_those_of_rolling_one(seed, tmp_path):
    game = next(each for each in map(random_game, count(100 * seed)) if "past" in each["character"])
    folder = write_game(tmp_path / "trial", game)
    module = module_of(folder, tmp_path / "out")
    made = every_way(module, lambda dice: module.Character(dice=dice))
    for formula, is_so in questions(game).items():
        report = as_json("odds", folder, "character", "--chance", formula)
        assert Fraction(report["chance"]) == sum(p for p, hero in made if is_so(hero))
