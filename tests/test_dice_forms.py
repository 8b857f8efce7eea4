"""Every way of writing dice: its odds against a count of the falls, and a roll of real dice."""

import json
from fractions import Fraction
from math import comb

import pytest

from chances import die, exploding, possible, weighed
from helpers import as_json, refused, run, write_game

D4, D6, D8 = die(4), die(6), die(8)


def rerolled(sides, highest):
    return weighed(lambda first, again: again if first <= highest else first, *[die(sides)] * 2)


def best(number):
    return lambda *faces: sum(sorted(faces)[-number:])


def added(*faces):
    return sum(faces)


DIGITS = weighed(lambda tens, units: 10 * tens + units, D6, D6)
FORMS = [
    ("d6!", added, [exploding(6, 25)], "6,6,2", 14),
    ("2d10!", added, [exploding(10, 25)] * 2, "10,3,4", 17),
    ("4d6 reroll 1", added, [rerolled(6, 1)] * 4, "1,1,2,3,4", 10),
    ("2d6 reroll 1-2", added, [rerolled(6, 2)] * 2, "2,1,5", 6),
    ("4d6 reroll 1 drop lowest", best(3), [rerolled(6, 1)] * 4, "1,6,2,3,4", 13),
    ("d6+d8 keep highest", max, [D6, D8], "5,3", 5),
    ("d4+d8 keep lowest", min, [D4, D8], "4,3", 3),
    ("d8!+d6! keep highest", max, [exploding(8, 25), exploding(6, 25)], "7,6,2", 8),
    ("2d6+d8 keep highest 2", best(2), [D6, D6, D8], "5,1,7", 12),
    ("d66 sorted", lambda a, b: 10 * min(a, b) + max(a, b), [D6, D6], "5,2", 25),
    ("highest(d8!, d6!)", max, [exploding(8, 25), exploding(6, 25)], "7,6,2", 8),
    ("2d66", added, [DIGITS, DIGITS], "1,2,3,4", 46),
]


def move_with(folder, roll, outcomes):
    return write_game(folder, {"moves": {"m": {"roll": roll, "outcomes": outcomes}}})


@pytest.mark.parametrize(
    ("roll", "total", "dice", "faces", "shown"), FORMS, ids=[form[0] for form in FORMS]
)
def test_a_move_rolls_it(tmp_path, roll, total, dice, faces, shown):
    top = 25 if "!" in roll else 133

    def band(*faces):
        return str(total(*faces)) if total(*faces) < top else f"{top}+"

    expected = weighed(band, *dice)
    game = move_with(tmp_path, roll, dict.fromkeys([*map(str, range(top)), f"{top}+"], "Words."))
    assert possible(game, "m") == expected
    assert as_json("roll", game, "m", "--dice", faces)["band"] == str(shown)


def test_sorted_digits_need_twenty_one_rows(tmp_path):
    rows = [f"Row {number}" for number in range(1, 22)]
    game = write_game(tmp_path, {"tables": {"t": {"roll": "d66 sorted", "rows": rows}}})
    assert possible(game, "t") == weighed(lambda a, b: f"{min(a, b)}{max(a, b)}", D6, D6)
    assert as_json("roll", game, "t", "--dice", "6,5")["text"] == "Row 20"


def test_a_table_on_an_exploding_die(tmp_path):
    rows = {"1-5": "Calm", "7-11": "Gale", "13+": "Storm"}
    game = write_game(tmp_path, {"tables": {"t": {"roll": "d6!", "rows": rows}}})
    chances = (Fraction(5, 6), Fraction(5, 36), Fraction(1, 36))
    assert possible(game, "t") == dict(zip(rows, chances, strict=True))


def test_thirty_separate_dice_where_ones_cancel_successes(tmp_path):
    steps = {
        "pool": {"roll": "30d10", "separate": "yes"},
        "result": "count(pool, 8, 10) - count(pool, 1)",
    }
    move = {"steps": steps, "outcomes": {"0 or less": "No.", "1+": "Yes."}}
    ways = sum(
        comb(30, hits) * comb(30 - hits, ones) * 3**hits * 6 ** (30 - hits - ones)
        for hits in range(31)
        for ones in range(min(hits, 31 - hits))
    )
    game = write_game(tmp_path, {"moves": {"m": move}})
    assert possible(game, "m")["1+"] == Fraction(ways, 10**30)


def test_the_highest_of_thirty_exploding_dice(tmp_path):
    game = move_with(tmp_path, "30d6! keep highest", {"12 or less": "No.", "13+": "Yes."})
    assert possible(game, "m")["12 or less"] == Fraction(35, 36) ** 30


def test_spending_to_add_or_to_raise(tmp_path):
    def band(total):
        return "10+" if total >= 10 else "7-9" if total >= 7 else "6 or less"

    after = {"Strain": {"add": "d4", "cost": "-1 luck"}, "Pray": {"raise": 1, "cost": "-2 luck"}}
    move = {"roll": "2d6", "after": after, "outcomes": {"10+": "A.", "7-9": "B.", "6-": "C."}}
    game = write_game(tmp_path, {"character": {"luck": 2}, "moves": {"m": move}})
    strained = weighed(lambda *faces: band(sum(faces)), D6, D6, D4)
    assert possible(game, "m", "--choose", "Strain") == strained
    raised = weighed(lambda a, b: "10+" if a + b >= 7 else "7-9", D6, D6)
    assert possible(game, "m", "--choose", "Pray") == raised
    plain = weighed(lambda a, b: band(a + b), D6, D6)
    assert possible(game, "m", "--choose", "Strain", "--choose", "Pray", luck=0) == plain


@pytest.mark.parametrize(
    ("typed", "ours"),
    [
        ("d6 exploding", "d6!"),
        ("d6x", "d6!"),
        ("3d6!!", "3d6!"),
        ("4d6r1", "4d6 reroll 1"),
        ("4d6 reroll ones", "4d6 reroll 1"),
        ("d20 adv", "2d20 keep highest"),
        ("4d6 keep 3", "4d6 keep highest 3"),
        ("d66 ordered", "d66 sorted"),
        ("5d10>=8", "{roll: 5d10, successes: 8+}"),
    ],
)
def test_an_unknown_form_names_the_nearest(tmp_path, typed, ours):
    outcomes = {"3 or less": "Low.", "4+": "High."}
    assert f"'{ours}'" in refused("check", move_with(tmp_path, typed, outcomes))
    mended = f"name: Mended\nmoves:\n  m:\n    roll: {ours}\n    outcomes: {json.dumps(outcomes)}"
    run("check", write_game(tmp_path, mended))


def test_the_best_of_six_abilities(tmp_path):
    steps = dict.fromkeys("abcdef", "4d6 drop lowest") | {"result": "highest(a, b, c, d, e, f)"}
    move = {"steps": steps, "outcomes": {"15 or less": "Plain.", "16+": "Gifted."}}
    plain = weighed(lambda *faces: best(3)(*faces) <= 15, *[D6] * 4)[True]
    assert possible(write_game(tmp_path, {"moves": {"m": move}}), "m")["15 or less"] == plain**6
