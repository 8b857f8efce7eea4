"""Raising a roll whose bands mix ranges and formulas."""

import pytest

from chances import die, possible, weighed
from helpers import refused, write_game

BANDS = {"crit": "face == 20", "fumble": "face == 1", "hit": "15+", "graze": "8-14", "miss": "7-"}


def game_with(folder, after):
    move = {"steps": {"face": "d20"}, "bands": BANDS, "after": after}
    return write_game(folder, {"moves": {"m": move | {"outcomes": dict.fromkeys(BANDS, "So.")}}})


@pytest.mark.parametrize(
    ("offer", "miss", "graze", "hit"),
    [
        ({"raise": 1}, "8-14", "15+", "15+"),
        ({"raise": -1}, "7 or less", "7 or less", "8-14"),
        ({"raise": 1, "again": "yes"}, "15+", "15+", "15+"),
        ({"raise": 1, "only_on": ["miss", "fumble"]}, "8-14", "8-14", "15+"),
    ],
)
def test_a_raise_neither_reaches_a_formula_nor_leaves_one(tmp_path, offer, miss, graze, hit):
    bands = ["fumble", *[miss] * 6, *[graze] * 7, *[hit] * 5, "crit"]
    wanted = weighed(lambda face: bands[face - 1], die(20))
    assert possible(game_with(tmp_path, {"Pray": offer}), "m", "--choose", "Pray") == wanted


def test_a_raise_that_could_land_on_a_formula_is_refused(tmp_path):
    game = game_with(tmp_path, {"Pray": {"raise": 1}, "Push": {"reroll": "all"}})
    assert "'Pray' cannot raise a roll that may then change" in refused("check", game)
