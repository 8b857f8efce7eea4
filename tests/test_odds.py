from collections import Counter
from fractions import Fraction

import pytest

from helpers import CONTENT, as_json, odds, refused, run, sets, write_game

COSR, GRAFT = CONTENT / "cosr", CONTENT / "graft"
MEANS = {
    "Basic": ["104/21", "57/5", "44/3"],
    "Advanced": ["85/18", "848/105", "87/5"],
    "Expert": ["252/55", "2575/378", "1688/105"],
}


@pytest.mark.parametrize("tier", MEANS)
@pytest.mark.parametrize("full", range(3))
def test_mean_casts(tier, full):
    found = as_json("odds", COSR, "trouble", "--until", "mettle == 0", *sets(tier=tier, full=full))
    assert found["mean"] == MEANS[tier][full]


@pytest.mark.parametrize(
    ("mettle", "full", "risk"),
    [(5, 1, "1/6"), (5, 2, "1/4"), (7, 0, "1/8"), (7, 1, "1/6"), (7, 2, "1/4")],
)
def test_a_further_advantage_can_hurt(mettle, full, risk):
    assert (
        as_json(
            "odds",
            COSR,
            "trouble",
            "--chance",
            f"mettle < {mettle}",
            *sets(mettle=mettle, full=full),
        )["chance"]
        == risk
    )


@pytest.mark.parametrize(
    ("settings", "row"),
    [
        ({"modifier": 0}, "1/20 2/5 3/10 3/20 1/10"),
        ({"modifier": -3}, "1/5 2/5 3/10 0 1/10"),
        ({"modifier": "+6"}, "1/20 1/10 3/10 3/20 2/5"),
        ({"advantage": "true"}, "1/400 1/5 9/25 99/400 19/100"),
    ],
)
def test_the_test(settings, row):
    assert odds(GRAFT, "test", **settings) == dict(
        zip(["1", "2-9", "10-15", "16-18", "19+"], map(Fraction, row.split()), strict=True)
    )


@pytest.mark.parametrize(
    ("settings", "chance"),
    [({}, "1/400"), ({"mettle": 0}, "7/400"), ({"mettle": 0, "bleeding": "yes"}, "63/400")],
)
def test_endure_through_suffer(settings, chance):
    assert (
        as_json(
            "odds",
            GRAFT,
            "endure",
            "--chance",
            "dying or dead",
            *sets(panoply="light armor", **settings),
        )["chance"]
        == chance
    )


def test_the_policy_is_stated_and_can_be_chosen():
    question = ("odds", COSR, "trouble", "--until", "mettle == 0")
    assert "Take the loss" in run(*question).output
    # Each of three items cancels one loss, and at full Mettle a loss comes once in 8/3 casts.
    found = as_json(*question, "--choose", "break an item")
    assert Fraction(found["mean"]) == Fraction(104, 21) + 3 * Fraction(8, 3)
    # Only a 5, 6, 7 or 8 can end it, and not on the first cast: 8 then 4+, 7 then 6+, or 6 then 8.
    assert as_json(*question)["lasting"][:2] == ["1", str(1 - Fraction(5 + 3 + 1, 64))]


def test_a_sweep():
    rows = as_json("odds", GRAFT, "test", "--sweep", "modifier")["sweep"]
    assert [row["value"] for row in rows] == list(range(-3, 10))
    text = run("odds", COSR, "trouble", "--sweep", "tier", "--until", "mettle == 0").output
    assert all(mean in text for mean in ("4.95", "4.72", "4.58"))


def test_odds_agree_with_seeded_play(graft):
    dice, seen, trials = graft.Dice(seed=4), Counter(), 6000
    for _ in range(trials):
        result = graft.strike(graft.Character(mettle=0), dice=dice)
        seen.update(
            {result.band, *(e.name for e in result.events[1:] if e.kind in ("effect", "move"))}
        )
    found = as_json("odds", GRAFT, "strike", "--set", "mettle=0")
    exact = found["effects"] | {each["band"]: each["p"] for each in found["outcomes"]}
    assert exact.keys() == seen.keys()
    for name, chance in exact.items():
        p = float(Fraction(chance))
        assert abs(seen[name] / trials - p) < 4 * (p * (1 - p) / trials) ** 0.5


def test_what_may_never_be_met_gets_a_plain_answer(tmp_path):
    assert "is never met" in run("odds", COSR, "trouble", "--until", "mettle == 9").output
    found = as_json("odds", COSR, "trouble", "--until", "mettle == 4")
    assert (found["mean"], found["ever"]) == (None, "1/3")
    game = write_game(
        tmp_path, {"character": {"gold": 0}, "moves": {"earn": {"do": [{"increase": "gold"}]}}}
    )
    assert "may never be met" in refused("odds", game, "earn", "--until", "gold < 0")


def test_a_stat_that_goes_both_ways(tmp_path):
    outcomes = {
        "1": {"text": "Down", "do": [{"reduce": "at"}]},
        "2": {"text": "Up", "do": [{"increase": "at"}]},
    }
    game = write_game(
        tmp_path, {"character": {"at": 3}, "moves": {"walk": {"roll": "d2", "outcomes": outcomes}}}
    )
    assert as_json("odds", game, "walk", "--until", "at == 0 or at == 10")["mean"] == str(3 * 7)


def test_a_move_that_can_repeat_still_has_band_odds(tmp_path):
    game = write_game(
        tmp_path, {"moves": {"press": {"roll": "d6", "outcomes": {"1": "Press", "2-6": "Stop."}}}}
    )
    assert odds(game, "press")["1"] == Fraction(1, 6)
    assert "perhaps for ever" in run("odds", game, "press").output


def test_findings(tmp_path):
    cosr, graft = run("odds", COSR).output, run("odds", GRAFT).output
    assert (
        "A further Full Advantage can raise the chance of losing Mettle: 1/6 to 1/4 at Mettle 5"
        in cosr
    )
    assert "almost equally long" in cosr and "4.95, 4.72 and 4.58" in cosr
    assert "16-18 band cannot be reached at modifier -3" in graft
    assert "Block: Mark use (75%)" in graft
    assert "Nothing uses" not in cosr + graft
    idle = {
        "terms": {"Grue": "A lurker."},
        "effects": {"Trip": "You fall."},
        "tables": {"spare": {"roll": "d1", "rows": ["Hat"]}},
    }
    text = run("odds", write_game(tmp_path, idle)).output
    assert all(
        f"Nothing uses the {what}." in text for what in ("term Grue", "effect Trip", "table spare")
    )


def test_an_effect_is_told_with_its_amounts(tmp_path):
    outcomes = {"1": "Nothing.", "2-3": "Deal 1", "4+": "Deal 3"}
    moves = {"cut": {"roll": "d6", "outcomes": outcomes}}
    game = write_game(tmp_path, {"effects": {"Deal N": "The foe loses N."}, "moves": moves})
    assert "Cut: Deal 3 (50%), Deal 1 (33.3%)." in run("odds", game).output
    assert as_json("odds", game, "cut")["effects"] == {"Deal N": "5/6"}
