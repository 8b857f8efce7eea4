"""A class or playbook that is rolled when a character is made."""

from fractions import Fraction

from helpers import as_json, build, module_of, odds, run, text_of, write_game

GAME = """
name: Callings
character:
  hp: 4
  calling:
    roll: 2d2
    options:
      Courier: {luck: 1, moves: [shortcut]}
      Warden: {luck: 0, start: {hp: 6, pack: [lantern]}}
      Witch: {luck: 2, start: {hp: 2}}
inventory:
  pack: {slots: 3}
moves:
  shortcut: {roll: d6 + luck, outcomes: {4+: There first., 3-: Late.}}
"""


def test_the_dice_give_the_option_and_all_that_goes_with_it(tmp_path):
    rules = module_of(write_game(tmp_path / "game", GAME), tmp_path / "out")
    made = [rules.Character(dice=rules.Dice(rolls=faces)) for faces in ([1, 1], [2, 1], [2, 2])]
    found = [(who.calling, who.hp, len(who.pack)) for who in made]
    assert found == [("Courier", 4, 0), ("Warden", 6, 1), ("Witch", 2, 0)]
    assert rules.Character(calling="Witch", dice=rules.Dice(rolls=[])).hp == 2


def test_its_odds_are_those_of_the_dice(tmp_path):
    game, quarter = write_game(tmp_path, GAME), Fraction(1, 4)
    assert odds(game, "calling") == {"Courier": quarter, "Warden": 2 * quarter, "Witch": quarter}
    assert as_json("odds", game, "character", "--chance", "hp >= 4")["chance"] == "3/4"


def test_diff_tells_of_the_roll(tmp_path):
    old = write_game(tmp_path / "old", GAME.replace("    roll: 2d2\n", ""))
    assert "is now 2d2" in run("diff", old, write_game(tmp_path / "new", GAME)).output


def test_the_booklet_says_what_to_roll(tmp_path):
    out = build(write_game(tmp_path / "game", GAME), tmp_path / "out", "--only", "booklet")
    assert "Calling 2d2 Courier, Warden or Witch" in text_of(out / "booklet.pdf")
