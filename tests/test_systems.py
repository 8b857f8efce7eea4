"""The cores of well-known systems play, print and compare, and their odds are right."""

import json
import shutil
from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from chances import chance_that, die, exploding, possible, weighed
from helpers import ROOT, as_json, build, edit, module_of, refused, run, sets, text_of

SYSTEMS = ROOT / "tests" / "systems"
WILD, POOLS, MOMENTUM = SYSTEMS / "wild-die", SYSTEMS / "pushed-pools", SYSTEMS / "momentum"
PLAYBOOKS, ORACLE = SYSTEMS / "playbooks", SYSTEMS / "oracle"


def played(game, move, dice, *choices, **settings):
    chosen = [part for choice in choices for part in ("--choose", choice)]
    result = run("roll", game, move, "--dice", dice, *chosen, *sets(**settings), "--json")
    assert "did not need" not in result.stderr
    found = json.loads(result.stdout)
    return found["band"], found["character"]


@pytest.mark.parametrize("game", sorted(SYSTEMS.iterdir()), ids=lambda path: path.name)
def test_each_is_free_of_warnings(game):
    run("check", game, "--strict")


def trait_roll(sides, wounds=0, target=4):
    def band(own, wild):
        total = max(own, wild) - wounds
        if own == wild == 1:
            return "blunder"
        return "raise" if total >= target + 4 else "success" if total >= target else "failure"

    return weighed(band, exploding(sides, 30), exploding(6, 30))


@pytest.mark.parametrize(("sides", "wounds", "target"), [(4, 0, 4), (8, 2, 4), (12, 1, 9)])
def test_a_trait_die_and_a_wild_die(sides, wounds, target):
    found = possible(WILD, "rally", spirit=f"d{sides}", wounds=wounds, target=target)
    assert found == trait_roll(sides, wounds, target)


def test_each_benny_is_another_try_after_a_failure():
    once = trait_roll(6)
    tries = sum(once["failure"] ** spent for spent in range(3))
    expected = {band: p * tries for band, p in once.items()} | {"failure": once["failure"] ** 3}
    assert possible(WILD, "rally", "--choose", "Spend a benny", bennies=2) == expected


def test_each_raise_of_damage_is_a_wound():
    wounds = weighed(lambda a, b: (a + b - 6) // 4, exploding(6, 30), exploding(6, 30))
    for number in (1, 2, 4):
        found = chance_that(f"foe.wounds >= {number}", WILD, "hurt", "--set", "foe=Bandit")
        assert found == sum(p for dealt, p in wounds.items() if dealt >= number)


def test_a_benny_is_spent_after_seeing_the_roll():
    band, hero = played(WILD, "rally", "2,3,6,6,1,2", "Spend a benny", shaken="yes")
    assert (band, hero["bennies"], hero["conditions"]) == ("raise", 2, [])
    assert played(WILD, "rally", "2,3", "Spend a benny", bennies=0)[0] == "failure"


def test_a_push_keeps_sixes_and_the_ones_that_hurt():
    # After a push, a base or gear die is a six on 1/6 + 4/6 * 1/6, and a skill die on 1/6 + 5/36.
    held, free = Fraction(10, 36), Fraction(11, 36)
    dice = [{1: p, 0: 1 - p} for p in (held, held, held, free, free, held)]
    expected = weighed(lambda *sixes: ["0", "1", "2+"][min(2, sum(sixes))], *dice)
    assert possible(POOLS, "force", "--choose", "Push") == expected
    assert chance_that("might == 3", POOLS, "force", "--choose", "Push") == (1 - held) ** 3


def test_a_pushed_pool_of_thirty():
    assert possible(POOLS, "heave", might=28)["0"] == Fraction(5, 6) ** 30
    assert possible(POOLS, "heave", "--choose", "Push", might=28)["0"] == Fraction(5, 6) ** 60


def test_a_push_is_paid_for_with_the_ones_that_end_up_showing():
    band, hero = played(POOLS, "force", "1,3,6, 1,2, 4,  1, 6,2, 1", "Push")
    assert (band, hero["might"], hero["tools"]) == ("2+", 1, 0)
    band, hero = played(POOLS, "force", "1,3,6, 1,2, 4")
    assert (band, hero["might"], hero["tools"]) == ("1", 3, 1)


def beaten(score, *challenge):
    return ["miss", "weak", "strong"][sum(score > face for face in challenge)]


@pytest.mark.parametrize(("iron", "momentum"), [(3, 2), (3, 7), (6, 10)])
def test_burning_momentum(iron, momentum):
    def band(action, *challenge):
        return beaten(max(momentum, min(10, action + iron)), *challenge)

    settings = {"stat": "iron", "iron": iron, "momentum": momentum}
    found = possible(MOMENTUM, "venture", "--choose", "Burn momentum", **settings)
    assert found == weighed(band, die(6), die(10), die(10))


def test_momentum_is_reset_before_the_outcome():
    band, hero = played(MOMENTUM, "venture", "1,5,7", "Burn momentum", momentum=8)
    assert (band, hero["momentum"]) == ("strong", 3)
    band, hero = played(MOMENTUM, "venture", "1,5,7", momentum=8)
    assert (band, hero["momentum"]) == ("miss", 8)


@pytest.mark.parametrize(
    ("playbook", "stat", "forward", "added"),
    [("Courier", "bold", 0, 2), ("Courier", "keen", 1, 1), ("Warden", "keen", 1, 3)],
)
def test_the_player_names_the_stat(playbook, stat, forward, added):
    def band(a, b):
        return "10+" if a + b + added >= 10 else "7-9" if a + b + added >= 7 else "6 or less"

    expected = weighed(band, die(6), die(6))
    settings = {"playbook": playbook, "stat": stat, "forward": forward}
    assert possible(PLAYBOOKS, "take a risk", **settings) == expected
    found = chance_that("xp == 1", PLAYBOOKS, "take a risk", *sets(**settings))
    assert found == expected["6 or less"]


def test_hold_buys_forward_which_the_next_roll_spends(tmp_path):
    game = module_of(PLAYBOOKS, tmp_path)
    warden = game.Character(playbook="Warden")
    game.stand_watch(warden, dice=game.Dice(rolls=[2, 3]))
    game.intervene(warden)
    assert (warden.hold, warden.forward) == (0, 1)
    with pytest.raises(game.Refused):
        game.intervene(warden)
    bands = [game.take_a_risk(warden, dice=game.Dice(rolls=[3, 3])).band for _ in range(2)]
    assert (bands, warden.forward, warden.xp) == (["7-9", "6 or less"], 0, 1)


def test_choose_two_never_offers_one_twice(tmp_path):
    game, offers = module_of(PLAYBOOKS, tmp_path), []
    hero = game.Character()

    def first(choice):
        offers.append(choice.options)
        return choice.options[0]

    game.size_up(hero, dice=game.Dice(rolls=[6, 6]), choose=first)
    listed = ("Spot an opening", "Learn who leads", "Find the way out")
    assert (offers, hero.forward) == ([listed, listed[1:]], 1)


def test_a_playbook_has_its_own_moves_stats_and_gear():
    warden = as_json("character", PLAYBOOKS, "--set", "playbook=Warden")
    assert (warden["bold"], warden["keen"]) == (0, 2)
    assert [item["name"] for item in warden["satchel"]] == ["lantern", "keys"]
    assert "Courier" in refused("roll", PLAYBOOKS, "shortcut", "--set", "playbook=Warden")
    assert as_json("roll", PLAYBOOKS, "shortcut")["character"]["forward"] == 1


def test_the_oracle_deals_each_card_once(tmp_path):
    game = shutil.copytree(ORACLE, tmp_path / "game")
    edit(game / "game.yaml", ", do: [{shuffle: fortune}]", "")
    cards = as_json("roll", game, "fortune", "--times", 52, "--seed", 1)
    ranks = ["A", *range(2, 11), "J", "Q", "K"]
    assert {card["text"].split(":")[0] for card in cards} == {
        f"{rank}{suit}" for rank in ranks for suit in "♠♥♦♣"
    }
    assert "K♥: at the door — A friend" in [card["text"] for card in cards]
    assert cards[-1]["character"]["dread"] == 12  # the queen has a row of her own


def test_the_odds_of_a_hand_of_cards(tmp_path):
    game = shutil.copytree(ORACLE, tmp_path / "game")
    edit(game / "game.yaml", ", do: [{shuffle: fortune}]", "")
    for spades in range(4):
        expected = Fraction(comb(12, spades) * comb(40, 3 - spades), comb(52, 3))
        assert chance_that(f"dread == {spades}", game, "read three") == expected


def test_the_queen_puts_the_cards_back():
    def dread(draws, spades, others):
        """The chance of each number of spades. The queen is always in the deck."""
        if not draws:
            return {0: 1}
        found, cards = Counter(), spades + others + 1
        for ways, gain, left in (
            (spades, 1, (spades - 1, others)),
            (others, 0, (spades, others - 1)),
            (1, 0, (12, 39)),
        ):
            for number, p in dread(draws - 1, *left).items():
                found[number + gain] += p * Fraction(ways, cards)
        return found

    assert chance_that("dread == 1", ORACLE, "read three") == dread(3, 12, 39)[1]
    _, hero = played(ORACLE, "read three", "K♠,Q♠,K♠")
    assert hero["dread"] == 2
    assert "not left" in refused("roll", ORACLE, "read three", "--dice", "K♠,2♥,K♠")


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (WILD, ["spirit!", "Wild d6!", "own and wild) − wounds", "usually 4", "Spend a benny"]),
        (POOLS, ["as many d6 as might", "6s in base", "roll each 2-5 again", "1s in gear"]),
        (MOMENTUM, ["d6 + (edge or iron)", "at most 10", "First d10", "score becomes momentum"]),
        (PLAYBOOKS, ["(bold or keen)", "2d6 + keen + forward", "+1 xp", "Learn who leads"]),
        (ORACLE, ["Q♠", "The end of the day", "at the door", "+1 dread", "Crow"]),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_the_cards_say_how_to_play(tmp_path, game, words):
    printed = text_of(build(game, tmp_path, "--only", "cards") / "cards.pdf")
    assert [each for each in words if each not in printed] == [], printed


@pytest.mark.parametrize(
    ("game", "old", "new", "words"),
    [
        (WILD, "wild: d6!", "wild: d8!", ["Rally", "d8!", "2.8% to 2.1%"]),  # 1/36 and 1/48
        (WILD, "again: yes", "again: no", ["Spend a benny"]),
        (POOLS, "skill: 1-5", "skill: 2-5", ["Force", "Push"]),
        (MOMENTUM, "to: 2", "to: 1", ["Burn momentum"]),
        (PLAYBOOKS, "miss: +1 xp", "miss: +2 xp", ["Take a risk", "Size up", "+2 xp"]),
        (PLAYBOOKS, "once: yes", "once: no", ["Forward"]),
        (PLAYBOOKS, "opening: +1", "opening: +2", ["Size up", "+2 forward"]),
        (PLAYBOOKS, "bold: 2", "bold: 3", ["Courier", "41.7% to 58.3%"]),  # 15/36 and 21/36
        (ORACLE, "weight: 2", "weight: 3", ["Crow", "50% to 60%"]),
        (ORACLE, "+1 dread", "+2 dread", ["Fortune", "+2 dread"]),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_an_edit_shows_in_diff(tmp_path, game, old, new, words):
    edited = shutil.copytree(game, tmp_path / "game")
    edit(edited / "game.yaml", old, new)
    said = run("diff", game, edited).output
    assert "{" not in said, said
    assert [each for each in words if each not in said] == [], said
