"""Scenes, against answers that are worked out here by other means."""

from fractions import Fraction
from functools import cache

import pytest

from helpers import as_json, module_of, odds, refused, run, sets, write_game

FOLK = {
    "Teasel": {"hp": 6},
    "Sorrel": {"weapon": "d10"},
    "Weasel": {"hp": 5, "armor": 1, "weapon": "d8"},
}
HURT = {"as": "foe", "do": [{"reduce": "hp", "by": "highest(0, damage - armor)"}]}
TEASEL, SORREL, WEASEL = (6, 0, 6), (4, 0, 10), (5, 1, 8)  # hp, armor and weapon


def game(folder, folk=FOLK, more=(), **scene):
    sides = {"party": ["Teasel"], "weasels": ["Weasel"]}
    attack = {"ask": {"foe": {"kind": "character"}}, "steps": {"damage": {"roll": "weapon"}}}
    return write_game(
        folder,
        {
            "character": {"hp": {"start": 4, "min": 0}, "armor": 0, "weapon": "d6"},
            "collections": {"folk": {"as": "character", "entries": folk}},
            "moves": {"attack": {**attack, "do": [HURT]}},
            "scenes": {"fight": {"sides": sides, "each_turn": "attack", "out": "hp == 0", **scene}},
            **dict(more),
        },
    )


def solved(party, weasels, target="first", rounds=14):
    """The chance that the party has won within so many rounds."""
    people, sides = [*party, *weasels], [0] * len(party) + [1] * len(weasels)

    @cache
    def wins(turn, hp):
        left = {side for side, each in zip(sides, hp, strict=True) if each}
        if len(left) == 1 or turn == rounds * len(people):
            return Fraction(left == {0})
        if not hp[at := turn % len(people)]:
            return wins(turn + 1, hp)
        foes = [n for n, side in enumerate(sides) if side != sides[at] and hp[n]]
        foes = {"first": foes[:1], "weakest": [min(foes, key=hp.__getitem__)], "random": foes}
        after = [
            (*hp[:n], max(0, hp[n] - max(0, face - people[n][1])), *hp[n + 1 :])
            for n in foes[target]
            for face in range(1, people[at][2] + 1)
        ]
        return sum(wins(turn + 1, each) for each in after) / len(after)

    return wins(0, tuple(each[0] for each in people))


def test_a_duel_is_exact(tmp_path):
    found = odds(game(tmp_path), "fight")
    assert found["party"] == solved([TEASEL], [WEASEL]) == Fraction(119509579, 254803968)
    assert found["weasels"] == 1 - found["party"]


@pytest.mark.parametrize("target", ["first", "weakest", "random"])
def test_each_way_of_aiming(tmp_path, target):
    sides = {"party": ["Teasel", "Sorrel"], "weasels": ["2 Weasel"]}
    found = odds(game(tmp_path, sides=sides, target=target), "fight")
    assert found["party"] == solved([TEASEL, SORREL], [WEASEL] * 2, target)


def test_a_scene_that_runs_out_of_time_is_undecided(tmp_path):
    found = odds(game(tmp_path, rounds=1), "fight")
    # Only Teasel's 6 ends it, and then the Weasel's 6, 7 or 8.
    assert found == {
        "party": Fraction(1, 6),
        "weasels": Fraction(5, 6) * Fraction(3, 8),
        "undecided": Fraction(5, 6) * Fraction(5, 8),
    }


def test_turns_in_which_nothing_happens_can_go_on_without_limit(tmp_path):
    folk = {"Teasel": {"hp": 1, "armor": 5}, "Weasel": {"hp": 1, "armor": 4}}
    found = as_json("odds", game(tmp_path, folk), "fight")
    first, second = Fraction(2, 6), Fraction(1, 6)
    ends = first + (1 - first) * second
    assert found["exact"]
    assert Fraction(found["outcomes"][0]["p"]) == first / ends
    assert Fraction(found["mean"]) == 1 / ends
    assert Fraction(found["members"][0]["stats"]["hp"]) == -(1 - first / ends)


def test_one_side_alone_gets_through_or_does_not(tmp_path):
    turn = [{"if": "hp > 0", "then": ["stumble"]}]
    moves = {"stumble": {"roll": "d4", "outcomes": {"1": "-2 hp", "2+": "Fine."}}}
    folder = game(
        tmp_path, more={"moves": moves}, sides={"home": ["Sorrel"]}, rounds=5, each_turn=turn
    )
    fine = Fraction(3, 4)
    assert odds(folder, "fight")["home"] == fine**5 + 5 * fine**4 * (1 - fine)


def test_a_large_scene_is_sampled_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("rulepress.limits.SCENE_WORK", 50)
    folder = game(tmp_path, sides={"party": ["Teasel", "Sorrel"], "weasels": ["2 Weasel"]})
    found = as_json("odds", folder, "fight")
    assert not found["exact"]
    assert found["margin"] <= 0.005
    exact = solved([TEASEL, SORREL], [WEASEL] * 2)
    assert abs(found["outcomes"][0]["p"] - exact) < 1.5 * found["margin"]
    assert "sampled, to within 0.5 points" in run("odds", folder, "fight").output

    monkeypatch.setattr("rulepress.analysis.scenes.sampled.SLOW", 0)
    assert as_json("odds", folder, "fight") == found, "the number of cores changed the answer"


def test_a_scene_that_cannot_end_says_so(tmp_path):
    folk = {"Teasel": {"armor": 9}, "Weasel": {"armor": 9}}
    assert "'fight' cannot end" in refused("odds", game(tmp_path, folk), "fight")
    assert "did not end" in refused("roll", tmp_path, "fight")


def test_any_number_can_be_set_or_swept(tmp_path):
    folder = game(tmp_path)
    changed = odds(folder, "fight", *sets(**{"Teasel.weapon": "d12"}))
    assert changed["party"] == solved([(6, 0, 12)], [WEASEL])
    sweeps = ["--sweep", "Weasel.hp=2..3", "--sweep", "Weasel.count=1..2"]
    rows = as_json("odds", folder, "fight", *sweeps)["sweep"]
    assert {tuple(map(int, row["value"])): Fraction(row["outcomes"][0]["p"]) for row in rows} == {
        (hp, count): solved([TEASEL], [(hp, 1, 8)] * count) for hp in (2, 3) for count in (1, 2)
    }


def test_the_change_that_is_offered_meets_the_aim(tmp_path):
    folder = game(tmp_path / "harder", aim={"party": "75-85%"})
    aim = as_json("odds", folder, "fight")["aim"]
    assert not aim["met"]
    mended = odds(folder, "fight", *sets(**{aim["change"]["setting"]: aim["change"]["to"]}))
    assert 0.75 <= mended["party"] <= 0.85
    assert "misses its aim" in run("odds", folder).output
    easier = game(tmp_path / "easier", aim={"party": "1-99%"})
    assert "meets its aim" in run("odds", easier).output
    assert "its aim for party goes from 75-85% to 1-99%" in run("diff", folder, easier).output


def change_for_a_duel(folder, weasel_hp):
    """Each blow deals 1, so the chance is nothing until it is everything."""
    folk = {"Teasel": {"hp": 1}, "Weasel": {"hp": weasel_hp}}
    fixed = {"armor": {"formula": "0"}, "weapon": {"formula": "d1"}}
    more = {"character": {"hp": {"start": 1, "min": 0}, **fixed}}
    folder = game(folder, folk, more, aim={"party": "90-100%"})
    change = as_json("odds", folder, "fight")["aim"]["change"]
    return change["setting"], change["to"]


def test_a_change_is_found_even_if_its_first_steps_do_next_to_nothing(tmp_path):
    # Teasel goes first, so needs as many hp as the Weasel has: both are six steps away.
    assert change_for_a_duel(tmp_path, 7) in [("Weasel.hp", 1), ("Teasel.hp", 7)]


def test_more_members_are_offered_when_no_stat_would_do(tmp_path):
    # Either hp is eleven steps away. Four Teasels strike 4 + 3 + 2 + 1 blows, and five strike 15.
    assert change_for_a_duel(tmp_path, 12) == ("Teasel.count", 5)


def test_a_wait_shows_its_progress_and_then_clears_it(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr("rulepress.analysis.progress.QUIET", 0)
    monkeypatch.setattr("rulepress.app.cli.asking.progress", lambda *bar: shown.append(bar))
    run("odds", game(tmp_path), "fight", "--sweep", "Weasel.hp=1..4")
    assert [done / whole for done, whole, _ in shown] == [0, 0.25, 0.5, 0.75, 1]


def test_diff_gives_the_odds_before_and_after(tmp_path):
    old = game(tmp_path / "old")
    new = game(tmp_path / "new", {**FOLK, "Teasel": {"hp": 9}})
    said = run("diff", old, new).output
    for hp in (6, 9):
        assert f"{float(solved([(hp, 0, 6)], [WEASEL])):.1%}" in said


def test_a_scene_is_told_with_real_dice(tmp_path):
    said = run("roll", game(tmp_path), "fight", "--dice", "3,2,4").output
    told = ["Round 1", "from 5 to 3", "from 6 to 4", "Round 2", "from 3 to 0", "Weasel is out"]
    places = [said.index(each) for each in told]
    assert places == sorted(places)


def test_the_module_plays_a_scene(tmp_path):
    rules = module_of(game(tmp_path / "game"), tmp_path / "out")
    teasel, weasel = people = rules.SCENES["fight"].cast()
    result = rules.SCENES["fight"](people, dice=rules.Dice(rolls=[1, 8]))
    assert (result.band, teasel.hp, weasel.hp) == ("weasels", 0, 5)


@pytest.mark.parametrize(
    ("scene", "said"),
    [
        ({"sides": {"party": ["Teasle"], "weasels": ["Weasel"]}}, "did you mean 'Teasel'"),
        ({"each_turn": "atack"}, "did you mean 'attack'"),
        ({"out": {"party": "hp == 0"}}, "weasels"),
        ({"target": "weekest"}, "did you mean 'weakest'"),
        ({"aim": {"parti": "50-60%"}}, "did you mean 'party'"),
        ({"sides": {"party": ["Teasel"], "weasels": ["500 Weasel"]}}, "100"),
    ],
)
def test_a_mistake_in_a_scene_has_its_place_and_cause(tmp_path, scene, said):
    output = refused("check", game(tmp_path, **scene))
    assert "game.yaml:1:" in output
    assert said in output.split("error:", 1)[1]


def test_a_scene_tells_its_moves_the_situation(tmp_path):
    leap = {"roll": "d6 - wind", "outcomes": {"0 or less": "-9 hp", "1+": "Across."}}
    more = {"situation": {"wind": 0}, "moves": {"leap": leap}}
    alone = {"sides": {"home": ["Sorrel"]}, "rounds": 1, "each_turn": "leap"}
    folder = game(tmp_path, more=more, situation={"wind": 2}, **alone)
    assert odds(folder, "fight")["home"] == Fraction(4, 6)
    rows = as_json("odds", folder, "fight", "--sweep", "wind=3..4")["sweep"]
    assert [row["outcomes"][0]["p"] for row in rows] == ["1/2", "1/3"]
