import json

import pytest

from helpers import CONTENT, as_json, build, copy_of, edit, module_of, odds, refused, text_of


def names(items):
    return [item.name for item in items]


@pytest.mark.parametrize(
    ("tier", "mettle", "die"), [("Basic", 5, 8), ("Advanced", 6, 10), ("expert", 7, 12)]
)
def test_tiers(cosr, tier, mettle, die):
    hero = cosr.Character(tier=tier)
    assert hero.mettle == mettle
    with pytest.raises(cosr.RuleError, match=f"d{die} cannot show"):
        cosr.trouble(hero, dice=cosr.Dice(rolls=[die + 1]))


@pytest.mark.parametrize(
    ("mettle", "full", "cast", "after"),
    [(5, 0, 7, 3), (4, 2, 4, 3), (5, 0, 5, 5), (5, 2, 3, 5), (1, 0, 8, 0), (3, 2, 4, 2)],
)
def test_trouble(cosr, mettle, full, cast, after):
    hero = cosr.Character(mettle=mettle)
    cosr.trouble(hero, full=full, dice=cosr.Dice(rolls=[cast]))
    assert hero.mettle == after


@pytest.mark.parametrize(
    ("full", "half", "die"),
    [(0, 0, 12), (0, 1, 12), (0, 2, 10), (1, 0, 10), (1, 3, 8), (3, 0, 6), (9, 0, 4)],
)
def test_advantages_shrink_the_die(cosr, full, half, die):
    result = cosr.trouble(
        cosr.Character(tier="Expert"), full=full, half=half, dice=cosr.Dice(rolls=[1])
    )
    assert result.events[1].text == f"d{die} shows 1"


def test_a_tier_may_have_a_die_above_the_usual_sizes(tmp_path):
    edit(
        (game := copy_of("cosr", tmp_path)) / "rules.yaml", "starting_die: d12", "starting_die: d20"
    )
    risks = [odds(game, "trouble", tier="Expert", full=full)["Above Mettle"] for full in (0, 1)]
    assert list(map(str, risks)) == ["13/20", "5/12"]


def test_there_are_96_different_treasures(cosr):
    found = [
        cosr.treasure(dice=cosr.Dice(rolls=[a, b])).text for a in range(1, 9) for b in range(1, 13)
    ]
    assert (
        len({text.split(": ")[0] for text in found})
        == len({text.split(": ")[1] for text in found})
        == 96
    )
    for trove in (
        cosr.trove(dice=cosr.Dice(rolls=[3])),
        cosr.treasure(whole=True, dice=cosr.Dice(rolls=[3])),
    ):
        assert [text for text in found if text in trove.text] == found[24:36]


def test_an_adventure(cosr):
    def play(move, hero, *rolls, choose=(), **settings):
        answers = iter(choose)
        return move(hero, dice=cosr.Dice(rolls=rolls), choose=lambda _: next(answers), **settings)

    ada, bea = cosr.Character(name="Ada", pack=["Fork", "Hat", "Soap"]), cosr.Character(name="Bea")
    play(cosr.trouble, ada, 8, choose=["Break an item", "Hat"])
    assert (ada.mettle, names(ada.pack)) == (5, ["Fork", "Soap"])
    play(cosr.trouble, ada, 8, choose=["Take the loss"])
    play(cosr.break_, ada)
    assert ada.mettle == 5
    with pytest.raises(cosr.Refused, match="No break taken yet"):
        play(cosr.break_, ada)
    with pytest.raises(cosr.Refused, match="Ready to retire"):
        play(cosr.protect, ada, 8, friend=bea)
    for _ in range(2):
        play(cosr.trouble, ada, 8, choose=["Take the loss"])
    assert ada.ready_to_retire
    with pytest.raises(cosr.Refused, match="ready to retire"):
        play(cosr.trouble, ada, 1)
    ada = cosr.Character.from_json(ada.to_json())
    play(cosr.protect, ada, 7, friend=bea, choose=["Break an item", "Fork"])
    assert (bea.mettle, len(bea.pack), names(ada.pack)) == (5, 3, ["Soap"])
    play(cosr.protect, ada, 7, friend=bea, choose=["Stand back", "Take the loss"])
    assert (bea.mettle, names(ada.pack)) == (3, ["Soap"])
    play(cosr.late_arrival, ada, 1, 2, 3, newcomer="Cy")
    assert (ada.name, ada.mettle, ada.had_break) == ("Cy", 5, False)
    assert names(ada.pack) == ["Ball of string", "Jam jar", "Umbrella"]


def test_no_break_at_no_mettle_and_no_fourth_item(cosr):
    with pytest.raises(cosr.Refused):
        cosr.break_(cosr.Character(mettle=0))
    with pytest.raises(cosr.Refused, match="no room"):
        cosr.Character(pack=["a", "b", "c", "d"])


def test_a_failed_call_changes_neither_character(cosr):
    ada, bea = cosr.Character(mettle=0), cosr.Character()
    before = ada.to_json(), bea.to_json()
    with pytest.raises(cosr.RuleError, match="ran out"):
        cosr.late_arrival(ada, dice=cosr.Dice(rolls=[1]))
    with pytest.raises(cosr.RuleError, match="not an option"):
        cosr.protect(ada, friend=bea, dice=cosr.Dice(rolls=[8]), choose=lambda _: "Flee")
    assert (ada.to_json(), bea.to_json()) == before


def test_one_edit_changes_the_module_cards_prose_and_odds(tmp_path):
    game = copy_of("cosr", tmp_path)
    edit(game / "rules.yaml", "starting_die: d8", "starting_die: d6")
    out = build(game, tmp_path / "out", "--only", "cards", "--only", "booklet")
    assert module_of(game, tmp_path / "out").Character().starting_die == 6
    assert "Starting die d6" in text_of(out / "cards.pdf")
    assert "Trouble Die is a d6" in text_of(out / "booklet.pdf")
    assert str(odds(game, "trouble")["Above Mettle"]) == "1/6"
    assert (
        json.loads((out / "rules.json").read_text("utf-8"))["tiers"]["Basic"]["starting_die"]
        == "d6"
    )


def test_a_rule_change_that_makes_an_example_untrue_fails_the_build(tmp_path):
    game = copy_of("cosr", tmp_path)
    edit(game / "rules.yaml", "do: Lose (loss) Mettle}", "do: Lose 1 Mettle}")
    assert "expects mettle to be 3, but it is 4" in refused(
        "build", game, "--out", tmp_path / "out"
    )
    assert not (tmp_path / "out").exists()


def test_the_contract_of_roll():
    found = as_json("roll", CONTENT / "cosr", "TROUBLE", "--set", "tier=basic", "--dice", "7")
    assert (found["dice"], found["text"], found["character"]["mettle"]) == (
        [7],
        "Lose the difference",
        3,
    )
    found = as_json("roll", CONTENT / "cosr", "trouble", "--dice", "7", "--choose", "break")
    assert (found["character"]["mettle"], len(found["character"]["pack"])) == (5, 2)
