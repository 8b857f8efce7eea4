"""Weights, decks, tables inside a sentence, and rows that do things."""

import json
from fractions import Fraction

import pytest

from chances import chance_that, possible
from helpers import as_json, copy_of, edit, module_of, refused, run, write_game

GAME = """
    name: Tables
    character: {coin: 0}
    inventory: {bag: {slots: 1}}
    moves:
      reshuffle: {do: [{shuffle: omens}]}
      two finds: {do: [{table: finds, times: 2}]}
    tables:
      scraps:
        roll: weights
        rows: [{text: Rope, weight: 5}, Torch, {text: Nail, weight: 60}]
      omens: {roll: deck, rows: [Crow, Bell, Frost]}
      finds:
        roll: deck
        rows: [{text: A penny, weight: 2, do: +1 coin}, Dust, Fluff]
      names: {roll: d3, rows: [Al, Bo, Cy]}
      feud:
        roll: d1
        rows: ["[[names#a]] robs [[names#b]], and [[names#a]] blames [[names]]"]
      chest:
        roll: d2
        rows: [{text: A purse, do: +d6 coin}, {text: A kit, do: [+1 coin, {gain: [awl, twine]}]}]
      weather:
        roll: d2
        columns: [Sky, Sound]
        rows: [[Slate, Drumming], [Green, Hissing]]
    """
OMENS = ["Bell", "Crow", "Frost"]


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "game", GAME)


def test_weights_number_the_rows(game):
    chances = {"1-5": Fraction(5, 66), "6": Fraction(1, 66), "7-66": Fraction(60, 66)}
    assert possible(game, "scraps") == chances  # 66 in all, which is no d66
    assert as_json("roll", game, "scraps", "--dice", 6)["text"] == "Torch"


def test_a_deck_is_shuffled_only_when_it_runs_out(game):
    cards = [each["text"] for each in as_json("roll", game, "omens", "--times", 30, "--seed", 1)]
    rounds = [cards[at : at + 3] for at in range(0, 30, 3)]
    assert all(sorted(each) == OMENS for each in rounds)
    assert len(set(map(tuple, rounds))) > 1


def test_a_deck_is_kept_with_a_saved_character_until_it_is_shuffled(game, tmp_path):
    saved = ("--character", tmp_path / "a.json")
    drawn = [as_json("roll", game, "omens", *saved, "--seed", 1)["text"] for _ in range(3)]
    assert sorted(drawn) == OMENS
    run("roll", game, "omens", *saved, "--dice", 2)
    assert "not left" in refused("roll", game, "omens", *saved, "--dice", 2)
    run("roll", game, "reshuffle", *saved)
    assert as_json("roll", game, "omens", *saved, "--dice", 2)["text"] == "Bell"


def test_drawn_cards_stay_out_when_the_deck_is_edited(game, tmp_path):
    saved = ("--character", tmp_path / "a.json")
    run("roll", game, "omens", *saved, "--dice", 1)
    edit(game / "game.yaml", "[Crow, Bell, Frost]", "[Moth, Bell, Frost, Crow]")
    rest = as_json("roll", game, "omens", *saved, "--times", 3)
    assert sorted(each["text"] for each in rest) == ["Bell", "Frost", "Moth"]


def test_the_module_keeps_a_deck_in_its_dice(game, tmp_path):
    rules = module_of(game, tmp_path / "out")
    dice = rules.Dice(rolls=[3, 1])
    assert [rules.omens(dice=dice).text for _ in range(2)] == ["Frost", "Crow"]
    assert dice.drawn == {"omens": (1, 3)}


def test_odds_know_that_a_card_is_not_put_back(game):
    assert chance_that("coin == 2", game, "two finds") == Fraction(2, 4) * Fraction(1, 3)


def test_a_pick_is_used_twice_in_a_sentence(game):
    found = as_json("roll", game, "feud", "--dice", "1, 2,3,1")
    assert found["text"] == "Bo robs Cy, and Bo blames Al"


def test_a_row_does_all_that_it_says_or_nothing(game, tmp_path):
    path = tmp_path / "a.json"
    run("roll", game, "chest", "--dice", "1,4", "--character", path)
    assert "no room" in refused("roll", game, "chest", "--dice", "2", "--character", path)
    hero = json.loads(path.read_text("utf-8"))["character"]
    assert (hero["coin"], hero["bag"]) == (4, [])


def test_columns_keep_their_headings(game):
    assert "Sky: Green; Sound: Hissing" in run("roll", game, "weather", "--dice", 2).output
    cells = as_json("roll", game, "weather", "--dice", 2)["cells"]
    assert cells == {"Sky": "Green", "Sound": "Hissing"}


def test_a_fourth_pack_slot_deals_four_items(tmp_path):
    cosr = copy_of("cosr", tmp_path)
    edit(cosr / "rules.yaml", "slots: 3", "slots: 4")
    found = as_json("roll", cosr, "late arrival", "--set", "mettle=0", "--set", "newcomer=Bo")
    assert len(found["character"]["pack"]) == 4
