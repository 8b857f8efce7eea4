"""The rules do what a designer wrote, or say why not. They never do something else in silence."""

import json
import re
from fractions import Fraction

import pytest

from helpers import as_json, odds, refused, run, sets, table_of, write_game

BANDS = {"4 or less": "Low.", "5+": "High."}
HERO = {
    "character": {"hp": 10, "hearts": 3, "gold": 0, "weapon": "d6", "armed": "yes"},
    "conditions": {"winded": "Out of breath.", "dazed": "Seeing stars."},
    "effects": {
        "Lose N hp": {"do": [{"reduce": "hp", "by": "N"}]},
        "Lose N hearts": {"do": [{"reduce": "hearts", "by": "N"}]},
        "Gain N gold": {"do": [{"increase": "gold", "by": "N"}]},
    },
}


def with_move(folder, **move):
    return write_game(folder, {**HERO, "moves": {"m": move}})


def with_cell(folder, cell):
    return with_move(folder, roll="d1", outcomes={"1": cell})


def changes(game, *more):
    found = as_json("odds", game, "m", *more)["changes"]
    return {(each["stat"], each["by"]): Fraction(each["p"]) for each in found}


@pytest.mark.parametrize(
    "step",
    [
        {"reduce": "hp", "by": "weapon"},
        {"run": "Lose N hp", "with": {"N": "d6"}},
        {"run": "Lose N hp", "with": {"N": "weapon"}},
        "Lose d6 hp",
    ],
    ids=str,
)
def test_a_die_that_is_an_amount_is_rolled(tmp_path, step):
    game = with_move(tmp_path, do=[step])
    assert changes(game) == {("hp", -face): Fraction(1, 6) for face in range(1, 7)}
    assert as_json("roll", game, "m", "--dice", 2)["character"]["hp"] == 8


@pytest.mark.parametrize(
    ("result", "high"),
    [
        ("d8 if armed else d4", "1/2"),
        ("d4 if armed else d8", "0"),
        ("highest(d6, d8)", "2/3"),
        ("weapon", "1/3"),
        ("weapon + 1", "1/2"),
        ("d6+d8 keep highest", "2/3"),
        ("d8-d4", "3/16"),  # 6 less 1; 7 less 1 or 2; 8 less 1, 2 or 3
        ("5 if weapon > d4 else 0", "1"),
    ],
)
def test_a_die_in_a_result_is_rolled_unless_it_is_compared(tmp_path, result, high):
    game = with_move(tmp_path, steps={"result": result}, outcomes=BANDS)
    assert odds(game, "m")["5+"] == Fraction(high)


def test_a_stat_that_is_a_die_does_not_count_down(tmp_path):
    move = {"roll": "d1", "outcomes": {"1": "-1 HP"}}
    game = write_game(tmp_path, {"character": {"HP": "d6"}, "moves": {"m": move}})
    assert "{roll: d6}" in refused("check", game)


def test_a_modifier_is_added_whichever_way_a_test_goes(tmp_path):
    outcomes = {"4-": "Low.", "5": "Five.", "6": "Six.", "7+": "High."}
    game = with_move(tmp_path, roll="2d6 + 1 if armed else 0", modifier=3, outcomes=outcomes)
    for armed, band in (("yes", "6"), ("no", "5")):
        assert as_json("roll", game, "m", "--dice", "1,1", *sets(armed=armed))["band"] == band


@pytest.mark.parametrize(
    ("cell", "stat", "after"),
    [
        ("Gain 1,500 gold", "gold", 1500),
        ("+1,500 gold", "gold", 1500),
        ("-1 heart", "hearts", 2),
        ("Lose 1 heart", "hearts", 2),
        ("Clear winded & clear dazed", "conditions", []),
    ],
)
def test_a_cell_does_what_it_says(tmp_path, cell, stat, after):
    run("check", game := with_cell(tmp_path, cell), "--strict")
    hero = as_json("roll", game, "m", *sets(winded="yes", dazed="yes"))["character"]
    assert hero[stat] == after


@pytest.mark.parametrize(
    ("cell", "part"),
    [
        ("Clear winded & dazed", "dazed"),
        ("+2 glod", "glod"),
        ("-1 hearts, and you drop your torch", "you drop your torch"),
        ("Lose 1 heart, then run away", "run away"),
        ("Lose 1 heart and you are winded", "you are winded"),
    ],
)
def test_check_names_the_part_of_a_cell_that_would_not_happen(tmp_path, cell, part):
    said = refused("check", with_cell(tmp_path, cell), "--strict")
    assert part in re.search(r"(?:error|warning): .*", said)[0]


def test_a_french_cell_joins_its_parts_in_french(tmp_path):
    game = {
        "language": "fr",
        "character": {"cœurs": 3},
        "conditions": {"épuisé": "À bout."},
        "effects": {"Perdez N cœurs": {"do": [{"reduce": "cœurs", "by": "N"}]}},
        "moves": {"m": {"roll": "d1", "outcomes": {"1": "Perdez 1 cœur et épuisé"}}},
    }
    hero = as_json("roll", write_game(tmp_path, game), "m")["character"]
    assert (hero["cœurs"], hero["conditions"]) == (2, ["épuisé"])


@pytest.mark.parametrize(
    ("row", "faces", "total"),
    [
        ("d6 x 2.5 miles", "3", "7.5"),
        ("d6 x 1,000,000 stars", "3", "3000000"),
        ("2d6*10 coins", "3,4", "70"),
        ("金貨を1D6枚得る", "4", "4"),
    ],
)
def test_dice_in_a_row_are_rolled_as_written(tmp_path, row, faces, total):
    game = write_game(tmp_path, {"tables": {"t": table_of([row, "Nothing"])}})
    text = as_json("roll", game, "t", "--dice", f"1,{faces}")["text"]
    assert text.startswith(row) and text.replace(",", "").endswith(f"= {total})")


def test_a_condition_is_cleared_wherever_it_struck(tmp_path):
    game = {
        "conditions": {"sprained": {"where": "limbs"}},
        "tables": {"limbs": table_of(["arm", "leg"])},
        "moves": {"fall": {"do": ["Sprained"]}, "wait": {"text": "Time passes."}},
    }
    game, saved = write_game(tmp_path / "game", game), ("--character", tmp_path / "a.json")
    hurt = as_json("roll", game, "fall", *saved, "--dice", 1)["character"]
    mended = as_json("roll", game, "wait", *saved, *sets(sprained="no"))["character"]
    assert (hurt["conditions"], mended["conditions"]) == (["sprained arm"], [])


def test_an_effect_that_nothing_calls_is_checked(tmp_path):
    steps = [{"reduce": "nonsense"}, {"reduce": "hp", "by": "1 +* 2"}]
    game = write_game(tmp_path, {"character": {"hp": 1}, "effects": {"Idle": {"do": steps}}})
    errors = " ".join(re.findall(r"error: .*", refused("check", game)))
    assert "nonsense" in errors and "1 +* 2" in errors


def test_a_named_slot_holds_one_item(tmp_path):
    game = {
        "inventory": {"worn": {"slots": ["head", "body"], "start": ["helm"]}},
        "items": {"helm": {"slot": "head"}, "cap": {"slot": "head"}, "coat": {"slot": "body"}},
        "moves": {f"don {item}": {"do": [{"gain": item}]} for item in ("cap", "coat")},
    }
    game = write_game(tmp_path, game)
    assert "no room" in refused("roll", game, "don cap")
    worn = as_json("roll", game, "don coat")["character"]["worn"]
    assert [item["name"] for item in worn] == ["helm", "coat"]


# Making a move again and again


def coin(tails, heads):
    sides = {"1": {"text": "Tails.", "do": tails}, "2": {"text": "Heads.", "do": heads}}
    return {"m": {"roll": "d2", "outcomes": sides}}


def test_until_follows_an_option_that_changes(tmp_path):
    stances = {"calm": {"harm": 0}, "wild": {"harm": 1}}
    game = {
        "character": {"hp": {"start": 2, "min": 0}, "stance": {"options": stances}},
        "moves": coin([{"set": "stance", "to": "wild"}], [{"reduce": "hp", "by": "harm"}]),
    }
    # Two rolls to turn wild, and then two for each point.
    assert as_json("odds", write_game(tmp_path, game), "m", "--until", "hp == 0")["mean"] == "6"


def test_until_follows_conditions(tmp_path):
    game = {
        "character": {"hp": {"start": 2, "min": 0}},
        "conditions": {"winded": "Out of breath."},
        "moves": coin(["Winded"], [{"if": "winded", "then": ["-1 hp"]}]),
    }
    assert as_json("odds", write_game(tmp_path, game), "m", "--until", "hp == 0")["mean"] == "6"


def test_a_full_bag_refuses_only_the_branch_that_gains(tmp_path):
    game = {
        "character": {"hp": {"start": 2, "min": 0}},
        "inventory": {"bag": {"slots": 1, "start": ["rope"]}},
        "moves": coin([{"gain": "gem"}], ["-1 hp"]),
    }
    found = as_json("odds", write_game(tmp_path, game), "m", "--until", "hp == 0")
    assert found["mean"] == "4"
    assert found["refused"] == {"There is no room in bag for gem.": "1/2"}


def test_a_chance_with_until_is_the_chance_at_the_end(tmp_path):
    three = {"start": 3, "min": 0}
    game = {"character": {"me": three, "rat": three}, "moves": coin(["-1 me"], ["-1 rat"])}
    question = ("--until", "me == 0 or rat == 0", "--chance", "rat == 0")
    assert as_json("odds", write_game(tmp_path, game), "m", *question)["chance"] == "1/2"


# What once ended in a traceback


def test_chances_with_thousands_of_digits(tmp_path):
    game = with_move(tmp_path, roll="10d10", outcomes={"10": "-1 hp", "11+": "nothing"})
    found = as_json("odds", game, "m", "--until", "hp == 9", "--turns", 500)
    assert Fraction(found["lasting"][-1]) == (1 - Fraction(1, 10**10)) ** 500


def test_a_formula_of_many_minus_signs(tmp_path):
    game = with_move(tmp_path, steps={"result": "-" * 210 + "1"}, outcomes=BANDS)
    assert "past the limit" in refused("check", game)


def saved_with_name(folder, name):
    game = {"character": {"name": {"kind": "text"}}, "moves": {"m": {"text": "Wait."}}}
    save = {"format": 1, "game": "Trial", "character": {"name": name, name: 1}}
    (folder / "a.json").write_text(json.dumps(save))
    return "roll", write_game(folder / "game", game), "m", "--character", folder / "a.json"


def test_half_a_character_in_a_save(tmp_path):
    assert "a.json" in refused(*saved_with_name(tmp_path, "\ud800"))


def test_no_escape_in_a_save_reaches_the_terminal(tmp_path):
    said = run(*saved_with_name(tmp_path, "Ada\x1b]0;title\x07"), status=None).output
    assert "Ada" in said and not set(said) & set("\x1b\x07")


def test_a_chain_of_tables_may_be_fifty_long(tmp_path):
    def chain(length):
        rows = [*({"table": f"t{n}"} for n in range(1, length)), "End"]
        return {"tables": {f"t{n}": table_of([row]) for n, row in enumerate(rows)}}

    assert as_json("roll", write_game(tmp_path, chain(50)), "t0")["text"] == "End"
    assert "past the limit" in refused("check", write_game(tmp_path, chain(51)))
