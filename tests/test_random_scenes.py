"""In any scene, exact odds, sampled odds and plain play agree."""

from collections import Counter
from fractions import Fraction

import pytest

from games import random_game, seeds
from helpers import module_of, write_game
from rulepress.analysis.scenes.odds import scene_odds
from rulepress.engine.loading import load

PLAYS = 400


def figures(report):
    """The chance of each ending, and of each member's being out."""
    bands = {each["band"]: float(Fraction(each["p"])) for each in report["outcomes"]}
    return Counter(bands | {at: each["out"] for at, each in enumerate(report["members"])})


def played(module):
    scene, dice, seen = module.SCENES["brawl"], module.Dice(seed=1), Counter()
    for _ in range(PLAYS):
        dice.drawn, people = {}, scene.cast()
        seen[scene(people, dice=dice).band] += 1
        seen.update(at for at, who in enumerate(people) if scene.members[at].is_out(who))
    return Counter({key: times / PLAYS for key, times in seen.items()})


def assert_near(odds, sample, plays):
    """Within four and a half standard errors, and three plays for what is very rare."""
    for key in odds.keys() | sample.keys():
        p = min(1, odds[key])
        assert abs(p - sample[key]) <= 4.5 * (p * (1 - p) / plays) ** 0.5 + 3 / plays, key


@pytest.mark.parametrize("seed", seeds(2))
def test_three_ways_to_the_odds_agree(seed, tmp_path):
    game = write_game(tmp_path / "trial", random_game(seed))
    exact = scene_odds(load(game)[0], "brawl", plays=2000)
    sampled = scene_odds(load(game)[0], "brawl", plays=2000, may_be_exact=False)
    assert not sampled["exact"]
    assert_near(figures(exact), played(module_of(game, tmp_path / "out")), PLAYS)
    assert_near(figures(exact), figures(sampled), 2000)
