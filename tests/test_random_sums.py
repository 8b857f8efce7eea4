"""Random sums with dice in them, against the same sums done here."""

import math
import operator
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from chances import die, possible, weighed
from enumeration import every_way
from games import seeds
from helpers import module_of, refused, run, write_game

HALF = Fraction(1, 2)
LEAVES = {
    "2": {2: 1},
    "grit": {-3: 1},
    "d4": die(4),
    "weapon + 0": die(6),
    "2d3": weighed(operator.add, die(3), die(3)),
    "d6-d4": weighed(operator.sub, die(6), die(4)),
    "2d4 keep lowest": weighed(min, die(4), die(4)),
    "2dF": weighed(lambda a, b: a + b - 4, die(3), die(3)),
}
# The least and the most of these follow from the least and the most of their parts.
STEADY = {
    "{} + {}": operator.add,
    "{} - {}": operator.sub,
    "{} * {}": operator.mul,
    "highest({}, {} + 0)": max,
    "lowest({}, {} + 0)": min,
    "-{}": operator.neg,
    "floor({} / 2)": lambda a: a // 2,
    "ceil({} / -3)": lambda a: -(a // 3),
    "round({} / 2)": lambda a: math.floor(Fraction(a, 2) + HALF),
}
OTHERS = {
    "abs({})": abs,
    "{} % 3": lambda a: a % 3,
    "{} + 0 if {} + 0 > 2 else 1": lambda a, b: a if b > 2 else 1,
    "1 if {} + 0 <= 2 and not {} + 0 == 3 else 0": lambda a, b: int(a <= 2 and b != 3),
}


def random_sum(chance, forms, leaves, depth=2):
    """Its text, and the chance of each result."""
    if depth == 0:
        return chance.choice(list(leaves.items()))
    form, work = chance.choice(list(forms.items()))
    depths = [depth - 1, 0][: form.count("{}")]
    texts, parts = zip(*(random_sum(chance, forms, leaves, each) for each in depths), strict=True)
    return form.format(*(f"({text})" for text in texts)), weighed(work, *parts)


def game_of(folder, text, bands):
    move = {"steps": {"result": text}, "outcomes": dict.fromkeys(bands, "Words.")}
    return write_game(folder, {"character": {"grit": -3, "weapon": "d6"}, "moves": {"m": move}})


def assert_comes_to(folder, text, chances):
    low, high = min(chances), max(chances)
    bands = [f"{low - 1} or less", *map(str, range(low, high + 1)), f"{high + 1}+"]
    game, expected = game_of(folder / "game", text, bands), {str(n): p for n, p in chances.items()}
    assert possible(game, "m") == expected, text
    module, played = module_of(game, folder / "out"), Counter()
    for p, result in every_way(module, lambda dice: module.m(dice=dice)):
        played[result.band] += p
    assert all(p <= expected[band] for band, p in played.items()), text


@pytest.mark.parametrize("seed", seeds(12))
def test_a_sum_comes_to_what_it_says(seed, tmp_path):
    assert_comes_to(tmp_path, *random_sum(random.Random(seed), STEADY | OTHERS, LEAVES))


def test_halves_round_up(tmp_path):
    quarter = Fraction(1, 4)
    assert_comes_to(tmp_path, "round((2 * d4 - 3) / 2)", dict.fromkeys((0, 1, 2, 3), quarter))


@pytest.mark.parametrize(("form", "seed"), list(product(STEADY, seeds(1))))
def test_bands_must_reach_the_least_and_the_most_and_need_reach_no_further(form, seed, tmp_path):
    chance = random.Random(f"{form}{seed}")
    written = [name for name in LEAVES if "d" in name]
    parts = chance.sample(written, form.count("{}"))
    text = form.format(*(f"({part})" for part in parts))
    chances = weighed(STEADY[form], *(LEAVES[part] for part in parts))
    low, high = min(chances), max(chances)

    def reaching(first, last):
        return game_of(tmp_path, text, map(str, range(first, last + 1)))

    run("check", reaching(low, high))
    assert "less than" in refused("check", reaching(low + 1, high + 1)), text
    assert "more than" in refused("check", reaching(low - 1, high - 1)), text
