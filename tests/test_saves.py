"""Saved characters outlive changes to the rules, and rolls that are made at the same time."""

import json
import os
import subprocess

import pytest

from helpers import COMMAND, as_json, module_of, refused, run, write_game

RULES = """\
name: Cellar
tiers: {Easy: {danger: 1}, Hard: {danger: 2}}
character:
  hp: {start: 3, min: 0, max: 8}
  calling: {options: {thief: {}, mage: {}}}
  coin: 0
inventory: {bag: {slots: 3, start: [rope]}}
items: {rope: {uses: 3, values: {reach: 5}}}
conditions: {winded: {text: Tired.}, hurt: {where: spot}}
tables: {spot: {roll: d2, rows: [arm, leg]}}
moves:
  wait: {text: Time passes.}
  earn: {do: +1 coin}
  gamble:
    roll: d100
    outcomes: {1+: {text: Pick., do: [{choose: {Small: +10 coin, Large: +100 coin}}]}}
"""
ROPE = {"name": "rope", "uses": 3, "marked": 2}
ADA = {
    "name": "Ada",
    "tier": "Hard",
    "hp": 7,
    "calling": "mage",
    "coin": 0,
    "bag": [ROPE],
    "conditions": ["winded", "hurt leg"],
}


class Campaign:
    """A game, and a character who was saved under its first rules."""

    def __init__(self, folder):
        self.game, self.path = write_game(folder / "game", RULES), folder / "ada.json"
        self.first = write_game(folder / "first", RULES)
        self.path.write_text(json.dumps({"format": 1, "game": "Cellar", "character": ADA}))
        self.play()

    def revise(self, old, new):
        assert old in RULES
        write_game(self.game, RULES.replace(old, new))

    def play(self):
        return run("roll", self.game, "wait", "--character", self.path).stderr

    @property
    def saved(self):
        return json.loads(self.path.read_text("utf-8"))


@pytest.fixture
def campaign(tmp_path):
    return Campaign(tmp_path)


def renamed(old, new):
    return json.loads(json.dumps(ADA).replace(old, new))


RENAMES = [
    ("hp: {", "health: {was: hp, ", "hp", "health"),
    ("bag: {", "sack: {was: [pouch, bag], ", "bag", "sack"),
    ("winded: {", "puffed: {was: winded, ", "winded", "puffed"),
    ("hurt: {", "sore: {was: hurt, ", "hurt", "sore"),
    ("mage: {", "wizard: {was: mage", "mage", "wizard"),
    ("Hard: {", "Grim: {was: Hard, ", "Hard", "Grim"),
    ("[rope]}}\nitems: {rope: {", "[cord]}}\nitems: {cord: {was: rope, ", "rope", "cord"),
]


@pytest.mark.parametrize(("old", "new", "before", "after"), RENAMES, ids=[r[2] for r in RENAMES])
def test_was_carries_a_save_across_a_rename(campaign, old, new, before, after):
    campaign.revise(old, new)
    assert campaign.play() == ""
    assert campaign.saved["character"] == renamed(before, after)
    said = run("diff", campaign.first, campaign.game).output
    assert f"it was called {before}" in said and "removed" not in said


def test_a_renamed_game(campaign):
    kept = campaign.path.read_bytes()
    campaign.revise("name: Cellar", "name: Vault")
    assert "was: Cellar" in refused("roll", campaign.game, "wait", "--character", campaign.path)
    assert campaign.path.read_bytes() == kept
    campaign.revise("name: Cellar", "name: Vault\nwas: Cellar")
    campaign.play()
    assert (campaign.saved["game"], campaign.saved["character"]) == ("Vault", ADA)


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("hp: {", "health: {", "hp"),
        ("winded: {", "puffed: {", "winded"),
        ("mage: {", "wizard: {", "mage"),
        ("[arm, leg]", "[arm, foot]", "hurt leg"),
        ("hp: {start: 3, min: 0, max: 8}", "hp: {kind: text}", "hp"),
        ("hp: {start: 3, min: 0, max: 8}", "hp: {formula: coin + 1}", "hp"),
    ],
)
def test_what_no_longer_fits_is_said_and_comes_back_with_the_rule(campaign, old, new, lost):
    campaign.revise(old, new)
    said = campaign.play()
    assert lost in said and "set aside" in said
    assert campaign.saved["character"] != ADA
    campaign.revise(old, old)
    campaign.play()
    found = campaign.saved["character"]
    assert found | {"conditions": set(found["conditions"])} == ADA | {
        "conditions": set(ADA["conditions"])
    }


def test_a_was_that_comes_late_still_works(campaign):
    campaign.revise("hp: {", "health: {")
    campaign.play()
    campaign.revise("hp: {", "health: {was: hp, ")
    campaign.play()
    assert campaign.saved["character"]["health"] == 7 and "set_aside" not in campaign.saved


def test_an_item_that_left_the_rules_is_said_and_kept(campaign):
    campaign.revise("[rope]}}\nitems: {rope:", "[cord]}}\nitems: {cord:")
    assert "rope" in campaign.play()
    assert campaign.saved["character"]["bag"] == [ROPE]


@pytest.mark.parametrize(("uses", "marked"), [(5, 2), (1, 1), (0, 0)])
def test_uses_follow_the_rules(campaign, uses, marked):
    campaign.revise("uses: 3", f"uses: {uses}" if uses else "tags: long")
    assert "rope" in campaign.play()
    assert campaign.saved["character"]["bag"] == [ROPE | {"uses": uses, "marked": marked}]


def test_a_lowered_max(campaign):
    campaign.revise("max: 8", "max: 4")
    assert "hp was 7, and is now 4" in campaign.play()
    assert campaign.saved["character"] == ADA | {"hp": 4}


def test_a_max_that_is_now_a_formula_is_said(campaign):
    campaign.revise("max: 8", "max: danger + 2")
    assert "hp" in campaign.play()


def test_a_smaller_bag_loses_nothing(campaign):
    campaign.revise("slots: 3, start: [rope]", "slots: 0")
    assert "bag holds more" in campaign.play()
    assert campaign.saved["character"] == ADA


def test_a_players_notes_are_kept(campaign):
    notes = {"owes": ["the miller"], "rival": "Zoë"}
    campaign.path.write_text(json.dumps(campaign.saved | {"notes": notes}))
    run("roll", campaign.game, "earn", "--character", campaign.path, "--set", "hp=2")
    assert (campaign.saved["notes"], campaign.saved["character"]["coin"]) == (notes, 1)


def test_the_module_tells_of_a_loss_or_refuses_it(campaign, tmp_path):
    campaign.revise("hp: {", "health: {")
    rules, told = module_of(campaign.game, tmp_path / "out"), []
    with pytest.raises(rules.RuleError, match="hp"):
        rules.Character.from_json(campaign.path.read_text("utf-8"))
    ada = rules.Character.from_json(campaign.path.read_text("utf-8"), told.append)
    assert "hp" in told[0]
    assert (ada.health, json.loads(ada.to_json())["set_aside"]) == (3, {"hp": 7})


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_roll_that_waits_at_a_choice_loses_no_update(campaign):
    keyboard, terminal = os.openpty()
    command = [*COMMAND, "roll", campaign.game, "gamble", "--character", campaign.path, "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, stdin=terminal, text=True, **pipes) as waiting:
        try:
            asked = ""
            while "2. Large" not in asked:
                asked += (line := waiting.stderr.readline())
                assert line, asked
            assert as_json("roll", campaign.game, "earn", "--character", campaign.path)
            os.write(keyboard, b"2\n")
            answer, _ = waiting.communicate(timeout=60)
        finally:
            waiting.kill()
            os.close(keyboard)
            os.close(terminal)
    assert campaign.saved["character"]["coin"] == 101
    (face,) = json.loads(answer[answer.index("{") :])["dice"]
    assert f"shows {face}\n" in asked  # the die that the player saw is the one that counts


def test_rolls_at_the_same_moment_all_count(campaign):
    command = [*COMMAND, "roll", campaign.game, "earn", "--character", campaign.path]
    rolls = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(4)]
    assert [each.wait(timeout=60) for each in rolls] == [0] * 4
    assert campaign.saved["character"]["coin"] == 4
