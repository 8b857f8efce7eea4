"""Monsters, spells, ready-made and rolled characters: in the commands, the module and the data."""

import shutil
from fractions import Fraction

import pytest

from chances import chance_that, die, possible, weighed
from helpers import (
    ROOT,
    as_json,
    build,
    data_of,
    edit,
    module_of,
    refused,
    run,
    text_of,
    write_game,
)

GAME = ROOT / "tests" / "systems" / "burrow"
WEASEL = {"hp": 5, "armor": 1, "weapon": "d8", "wants": "Supper"}
DEWLIGHT = {"cost": 1, "range": "Touch", "text": "A drop glows for an hour."}


@pytest.fixture(scope="module")
def burrow(tmp_path_factory):
    return module_of(GAME, tmp_path_factory.mktemp("burrow"))


def names(items):
    return [item.name for item in items]


def test_entries_fight_each_other():
    attack = ("roll", GAME, "attack", "--as", "Sorrel", "--set", "foe=Weasel", "--dice")
    assert "Weasel: hp goes from 5 to 2" in run(*attack, 4).output
    assert "Weasel: hp goes from 12 to 3" in run(*attack, 10, "--set", "foe.hp=12").output
    assert as_json(*attack, 4)["others"]["foe"]["hp"] == 2
    assert "d6 cannot show 10" in refused("roll", GAME, "attack", "--as", "Teasel", "--dice", 10)


def test_odds_against_an_entry():
    attack = (GAME, "attack", "--as", "Sorrel", "--set", "foe=Weasel")
    assert chance_that("foe.hp == 0", *attack) == Fraction(5, 10)
    assert chance_that("foe.hp == 0", *attack, "--set", "foe.hp=3") == Fraction(7, 10)


def test_blows_until_a_foe_falls():
    # A d6 less 1 for armor does 0 to 5. A blow that does nothing is simply tried again.
    blows = dict.fromkeys(range(-4, 1), Fraction(0))
    for hp in range(1, 6):
        blows[hp] = (6 + sum(blows[hp - harm] for harm in range(1, 6))) / 5
    found = as_json("odds", GAME, "attack", "--set", "foe=Weasel", "--until", "foe.hp == 0")
    assert Fraction(found["mean"]) == blows[5]


def test_a_number_may_have_dice_beside_it_to_print(tmp_path):
    game = shutil.copytree(GAME, tmp_path / "burrow")
    (path,) = (each for each in game.glob("*.yaml") if "Weasel: {hp: 5" in each.read_text())
    edit(path, "Weasel: {hp: 5", "Weasel: {hp: 2d4")
    assert "'hp: 5 (2d4)'" in refused("check", game)
    edit(path, "hp: 2d4", "hp: 5 (2d4)")
    said = run("roll", game, "attack", "--set", "foe=Weasel", "--dice", 4).output
    assert "Weasel: hp goes from 5 to 2" in said
    assert "5 (2d4)" in text_of(build(game, tmp_path / "out", "--only", "cards") / "cards.pdf")


def test_only_characters_can_be_played():
    assert "'Weasel'" in refused("roll", GAME, "attack", "--set", "foe=Wesel")
    assert "as: character" in refused("roll", GAME, "attack", "--as", "Dewlight")


def test_a_foe_is_saved_and_worn_down(tmp_path):
    path = tmp_path / "weasel.json"
    run("character", GAME, "--as", "Weasel", "--save", path)
    for left in (3, 1):
        said = run("roll", GAME, "attack", "--set", f"foe={path}", "--dice", 3).output
        assert f"to {left}" in said
    kept = path.read_bytes()
    assert "there already" in refused("character", GAME, "--save", path)
    assert path.read_bytes() == kept


def test_the_module_rolls_a_character(burrow):
    poacher = burrow.Character(dice=burrow.Dice(rolls=[6, 5, 1, 2]))
    assert (poacher.STR, poacher.background, poacher.hp) == (12, "Poacher", 5)
    assert names(poacher.pack) == ["sling", "snare"]
    guard = burrow.Character(STR=7, dice=burrow.Dice(rolls=[1]))
    assert (guard.STR, guard.hp, names(guard.pack)) == (7, 4, ["pike"])


def test_the_command_rolls_characters():
    people = as_json("character", GAME, "--times", 200, "--seed", 1)
    assert people == as_json("character", GAME, "--times", 200, "--seed", 1)
    # 3d6 has a mean of 10.5, and 200 of them come within 0.21 of it two times in three.
    assert abs(sum(each["STR"] for each in people) / 200 - 10.5) < 0.7
    assert len({each["STR"] for each in people}) > 10
    assert {(each["background"], each["hp"]) for each in people} == {("Guard", 4), ("Poacher", 5)}


def test_odds_say_whom_they_assume():
    assert "STR 10" in run("odds", GAME, "save").output
    assert possible(GAME, "save")["pass"] == Fraction(10, 20)
    assert possible(GAME, "save", STR=15)["pass"] == Fraction(15, 20)


def test_a_saved_character_is_not_rolled_again(burrow):
    hero = burrow.Character(dice=burrow.Dice(rolls=[6, 6, 6, 2]))
    assert burrow.Character.from_json(hero.to_json()) == hero


def test_a_long_item_takes_two_slots(burrow):
    hero = burrow.Character.from_entry("Sorrel")
    hero.stow("pike")
    with pytest.raises(burrow.Refused):
        hero.stow("snare")
    assert names(hero.pack) == ["sling", "pike"]


def test_the_dice_of_items_are_rolled():
    expected = weighed(lambda a, b: "4+" if max(a, b) >= 4 else "3 or less", die(4), die(10))
    assert possible(GAME, "hurl", "--as", "Teasel", pack="sling, pike") == expected


def test_programs_read_the_entries(burrow, tmp_path):
    for found in (burrow.COLLECTIONS, data_of(GAME, tmp_path)["collections"]):
        assert found["bestiary"] == {"Weasel": WEASEL}
        assert found["spells"] == {"Dewlight": DEWLIGHT}
    weasel = burrow.Character.from_entry("weasel")
    assert (weasel.name, weasel.hp, weasel.weapon, weasel.pack) == ("Weasel", 5, 8, ())
    assert as_json("list", GAME)["collections"] == {
        "spells": ["Dewlight"],
        "bestiary": ["Weasel"],
        "heroes": ["Teasel", "Sorrel"],
    }


def test_a_row_that_names_an_entry_gives_its_fields():
    assert "hp 5, armor 1, weapon d8, wants Supper" in run("roll", GAME, "lair", "--dice", 1).output


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("hp: 5,", "hp: 7,", ["Weasel: hp goes from 5 to 7", "A weasel has 7 hit points."]),
        ("wants: Supper", "wants: Sleep", ["Weasel", "Sleep"]),
        ("Dewlight: {", "Glow: {was: Dewlight, ", ["Glow: it was called Dewlight"]),
        ("Teasel: {hp: 6}, ", "", ["Teasel: removed"]),
        ("size: 2", "size: 1", ["Pike"]),
        ("damage: d4", "damage: d6", ["Sling: damage goes from d4 to d6"]),
        ("roll: 3d6", "roll: 4d6 drop lowest", ["STR", "4d6 drop lowest"]),
        ("{gain: pike}", "{gain: sling}", ["Backgrounds", "sling"]),
        ("roll: deck", "roll: d3", ["Omens", "deck"]),
    ],
)
def test_an_edit_shows_in_diff(tmp_path, old, new, words):
    edited = shutil.copytree(GAME, tmp_path / "game")
    edit(edited / "game.yaml", old, new)
    said = run("diff", GAME, edited).output
    assert [each for each in words if each not in said] == [], said


def test_fields_that_are_only_alike_are_left_alone(tmp_path):
    entries = {"Rat": {"armor": 1, "move": 3}, "Bat": {"armor": 0, "morale": 7}, "Cat": "Soft."}
    run(
        "check", write_game(tmp_path, {"collections": {"beasts": {"entries": entries}}}), "--strict"
    )


def test_the_odds_of_rolling_up_a_character(tmp_path):
    assert possible(GAME, "STR") == weighed(lambda *faces: str(sum(faces)), *[die(6)] * 3)
    stats = {name: {"roll": "3d6"} for name in ("STR", "DEX", "CON", "INT", "WIS", "CHA")}
    game = write_game(tmp_path, {"character": stats | {"hp": {"roll": "d6 + CON"}}})
    gifted = chance_that(f"highest({', '.join(stats)}) >= 15", game, "character")
    assert gifted == 1 - Fraction(196, 216) ** 6  # 20 of the 216 falls of 3d6 make 15 or more
    assert possible(game, "hp") == weighed(lambda *faces: str(sum(faces)), *[die(6)] * 4)


def test_a_background_is_not_rolled_on_top_of_another():
    for seed in range(6):
        hero = as_json("roll", GAME, "backgrounds", "--dice", 2, "--seed", seed)["character"]
        assert [item["name"] for item in hero["pack"]] == ["sling", "snare"]
