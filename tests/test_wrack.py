"""Wrack's odds are checked against sums made here, from the rules as its booklet words them."""

from fractions import Fraction
from functools import cache
from math import comb

import pytest

from helpers import CONTENT, as_json, build, odds, page_texts, run, text_of

WRACK = CONTENT / "wrack"


def against_the_water(first, second, water):
    """The chances of dry, wet and sunk, for dice with so many sides."""
    one, other = (Fraction(max(0, sides - water), sides) for sides in (first, second))
    dry, sunk = one * other, (1 - one) * (1 - other)
    return dry, 1 - dry - sunk, sunk


def dabs_odds(**settings):
    found = odds(WRACK, "chance it", "--as", "Dab", **settings)
    return found["dry"], found["wet"], found["sunk"]


@pytest.mark.parametrize(
    ("settings", "dice", "water"),
    [
        ({"knack": "haul", "tide": 1}, (6, 6), 1),
        ({"knack": "wade", "tide": 3, "tool": "yes"}, (10, 8), 3),
        ({"knack": "wits", "tide": 4, "creel": "knife, rope, net, gin, plate"}, (8, 6), 5),
    ],
)
def test_two_dice_against_the_water(settings, dice, water):
    assert dabs_odds(**settings) == against_the_water(*dice, water)


def test_borrowing_is_one_result_better():
    dry, wet, sunk = against_the_water(6, 6, 3)
    found = odds(WRACK, "chance it", "--as", "Dab", "--choose", "borrow", knack="haul", tide=3)
    assert (found["dry"], found["wet"]) == (dry + wet, sunk)


def test_big_annis_against_the_conger():
    @cache
    def her_turn(annis, conger):
        if annis <= 0:
            return 0
        dry, wet, sunk = against_the_water(10, 8, 3)
        hits = dry * its_turn(annis, conger - 3) + wet * its_turn(annis, conger - 1)
        return hits + sunk * its_turn(annis - 1, conger)

    def its_turn(annis, conger):
        if conger <= 0:
            return 1
        dry, wet, sunk = against_the_water(6, 8, 3)
        bites = wet * her_turn(annis - 1, conger) + sunk * her_turn(annis - 3, conger)
        return dry * her_turn(annis, conger) + bites

    assert odds(WRACK, "the conger")["crew"] == her_turn(7, 7)


@pytest.mark.parametrize("scene", ["crabs at the gate", "the congregation", "the bailiff calls"])
def test_the_other_fights_are_exact_and_meet_their_aims(scene):
    said = run("odds", WRACK, scene).output
    assert "It meets its aim" in said
    assert as_json("odds", WRACK, scene)["exact"]


def test_the_flood_takes_about_fourteen_cards():
    found = as_json("odds", WRACK, "tide deck")["outcomes"]
    (rises,) = (Fraction(each["p"]) * 18 for each in found if "water rises" in str(each))
    # The fifth rise is the nth card when four of those before it are rises.
    ways = {n: comb(n - 1, 4) * comb(18 - n, int(rises) - 5) for n in range(5, 19)}
    assert round(sum(n * count for n, count in ways.items()) / sum(ways.values())) == 14


def test_it_has_no_warnings():
    run("check", WRACK, "--strict")


def test_a_copy_builds_into_a_booklet_with_true_odds(tmp_path):
    run("new", tmp_path / "mine", "--from", "wrack")
    booklet = build(tmp_path / "mine", tmp_path / "out", "--only", "booklet") / "booklet.pdf"
    assert 24 <= len(page_texts(booklet)) <= 32
    text = text_of(booklet)
    assert "model-written" in text
    for tide in range(1, 6):
        chances = (against_the_water(sides, 6, tide)[0] for sides in (6, 8, 10))
        assert " ".join([str(tide), *(f"{float(dry):.0%}" for dry in chances)]) in text
