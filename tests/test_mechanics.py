"""Other games' mechanics, each checked against a count of every way that the dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, factorial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import ROOT, as_json, odds, refused, write_game

GAME = ROOT / "tests" / "mechanics"
D = {sides: range(1, sides + 1) for sides in range(1, 101)}


def counted(band, *dice):
    bands = Counter(band(*faces) for faces in product(*dice))
    return {name: Fraction(count, bands.total()) for name, count in bands.items()}


def possible(*arguments, **settings):
    return {band: p for band, p in odds(*arguments, **settings).items() if p}


@pytest.mark.parametrize("grit", [-1, 0, 3])
def test_two_dice_and_a_stat(grit):
    expected = counted(
        lambda a, b: "10+" if a + b + grit > 9 else "7-9" if a + b + grit > 6 else "6 or less",
        D[6],
        D[6],
    )
    assert possible(GAME, "two dice", grit=grit) == expected


@pytest.mark.parametrize("dice", range(6))
def test_a_pool_that_keeps_the_highest(dice):
    def band(*faces):
        face = max(faces) if dice else min(faces)
        return (
            "critical"
            if dice and faces.count(6) > 1
            else "6"
            if face == 6
            else "4-5"
            if face > 3
            else "3 or less"
        )

    assert possible(GAME, "highest of a pool", dice=dice) == counted(band, *[D[6]] * (dice or 2))


@pytest.mark.parametrize("grit", [1, 6])
def test_an_action_die_against_two(grit):
    def band(action, *others):
        return ["neither", "one", "both"][sum(min(10, action + grit) > other for other in others)]

    assert possible(GAME, "against two dice", grit=grit) == counted(band, D[6], D[10], D[10])


def test_roll_under():
    assert odds(GAME, "roll under", target=13)["under"] == Fraction(13, 20)


def test_a_usage_die_lasts_half_its_sides_at_each_size():
    assert as_json("odds", GAME, "burn", "--until", "torch == 0")["mean"] == str((8 + 6 + 4) // 2)


@pytest.mark.parametrize("size", [0, 1, 10, 40])
def test_counting_successes(size):
    p = Fraction(3, 10)
    exactly = [comb(size, k) * p**k * (1 - p) ** (size - k) for k in range(3)]
    assert odds(GAME, "count successes", size=size) == {
        "0": exactly[0],
        "1-2": sum(exactly[1:]),
        "3+": 1 - sum(exactly),
    }


def test_ten_separate_dice():
    ways = sum(
        factorial(10) // (factorial(ones) * factorial(hits) * factorial(rest)) * 3**hits * 6**rest
        for ones, hits, rest in product(range(11), repeat=3)
        if ones + hits + rest == 10 and ones > hits
    )
    assert odds(GAME, "successes and ones")["botch"] == Fraction(ways, 10**10)


def test_cells_can_name_conditions_stats_and_items(tmp_path):
    outcomes = {"1": "Chilled & +2 coin", "2": "Gain d6 coins. Clear chilled.", "3": "Blunt"}
    content = {
        "character": {"coin": 0},
        "conditions": {"chilled": "Cold."},
        "inventory": {"bag": {"start": ["knife"]}},
        "items": {"knife": {"uses": 1}},
        "effects": {
            "Gain N coin": {"do": [{"increase": "coin", "by": "N"}]},
            "Blunt": {"do": [{"mark": "knife"}]},
        },
        "moves": {"pry": {"needs": "knife", "roll": "d3", "outcomes": outcomes}},
    }
    pry = (
        "roll",
        write_game(tmp_path / "game", content),
        "pry",
        "--character",
        tmp_path / "a.json",
    )
    found = [as_json(*pry, "--dice", dice)["character"] for dice in ("1", "2,5", "3")]
    assert [(each["coin"], each["conditions"]) for each in found] == [
        (2, ["chilled"]),
        (7, []),
        (7, []),
    ]
    assert "It needs: knife" in refused(*pry)


@pytest.mark.parametrize(
    ("text", "dice", "added"),
    [
        ("1d6–1 rats", "4", " (1d6–1 = 3)"),
        ("2d6 x 1,000 gp", "3,4", " (2d6 x 1,000 = 7000)"),
        ("Room D4", "4", ""),
    ],
)
def test_dice_in_a_row(tmp_path, text, dice, added):
    game = write_game(tmp_path, {"tables": {"t": {"roll": "d1", "rows": [text]}}})
    assert as_json("roll", game, "t", "--dice", f"1,{dice}")["text"] == text + added


def test_fate_dice():
    expected = counted(
        lambda *f: "3+" if sum(f) + 1 > 2 else "0-2" if sum(f) + 1 >= 0 else "-1 or less",
        *[(-1, 0, 1)] * 4,
    )
    assert odds(GAME, "fate") == expected
    assert as_json("roll", GAME, "fate", "--dice", "-1,-1,0,0")["text"] == "Poor."


def test_drop_lowest():
    def band(*faces):
        total = sum(faces) - min(faces)
        return "3-8" if total < 9 else "9-15" if total < 16 else "16-18"

    assert odds(GAME, "ability") == counted(band, *[D[6]] * 4)


@settings(max_examples=25)
@given(
    st.integers(1, 4),
    st.sampled_from([2, 4, 6]),
    st.sampled_from(["highest", "lowest"]),
    st.integers(1, 4),
    st.booleans(),
)
def test_any_pool(tmp_path_factory, number, sides, end, keep, successes):
    step = {"roll": f"d{sides}", "count": number, "keep": f"{end} {keep}"} | (
        {"successes": "2+"} if successes else {}
    )
    outcomes = {str(n): "Words." for n in range(25)}
    game = write_game(
        tmp_path_factory.mktemp("pool"),
        {"moves": {"m": {"steps": {"result": step}, "outcomes": outcomes}}},
    )

    def total(*faces):
        kept = sorted(faces, reverse=end == "highest")[:keep]
        return str(sum(face >= 2 for face in kept) if successes else sum(kept))

    assert possible(game, "m") == counted(total, *[D[sides]] * number)
    faces = [1 + at % sides for at in range(number)]
    assert as_json("roll", game, "m", "--dice", ",".join(map(str, faces)))["band"] == total(*faces)


@pytest.mark.parametrize(
    ("table", "modifier", "expected"),
    [
        ("digits", 0, {"11-16": "1/6", "21-66": "5/6"}),
        ("three digits", 0, {"111-168": "1/4", "211-468": "3/4"}),
        ("percent", 0, {"1-5": "1/20", "6-95": "9/10", "96-100": "1/20"}),
        ("sum", 0, {"2-3": "1/8", "4-10": "7/8"}),
        ("mood", 4, {"2-6": "1/3", "7-8": "1/3", "9+": "1/3"}),
        ("mood", -2, {"1 or less": "1/2", "2-6": "1/2"}),
        ("onward", 0, {"1-3": "3/4", "4 / 1": "1/8", "4 / 2": "1/8"}),
        ("twice", 0, {"1": "1/3", "2": "1/3", "3": "1/3"}),
        ("there", 0, {"1 / 1 / 1 / 2": "1/2", "1 / 2": "1/2"}),
    ],
)
def test_table_odds(table, modifier, expected):
    assert odds(GAME, table, modifier=modifier) == {
        band: Fraction(p) for band, p in expected.items()
    }


@pytest.mark.parametrize(
    ("table", "dice", "text"),
    [
        ("digits", "1,6", "First"),
        ("digits", "21", "Rest"),
        ("percent", "00", "High"),
        ("onward", "4,2", "Green — Hissing"),
        ("twice", "3,3,1,2", "Cup; Hat"),
        ("purse", "1,3,4", "2d6 coins (2d6 = 7)"),
        ("purse", "1", "2d6 coins"),
    ],
)
def test_table_rolls(table, dice, text):
    assert as_json("roll", GAME, table, "--dice", dice)["text"] == text
