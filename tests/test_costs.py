"""A cost is paid in full or not at all, and what is added to a roll keeps to the roll's rules."""

import pytest

from helpers import as_json, refused, run, sets, write_game

GAME = """
name: Costs
character:
  luck: {start: 2, min: 0}
  edge: {start: 1, once: yes}
  total: {formula: 1 + edge}
inventory: {bag: {slots: 3}}
items: {rope: {uses: 1}}
effects:
  Burn N luck: {do: [{reduce: luck, by: N}]}
  Pay: {do: [Burn 1 luck]}
moves:
  twice: {cost: [-1 luck, -1 luck], text: Done.}
  nested: {cost: [Pay, Pay], text: Done.}
  rolled: {cost: [{reduce: luck, by: 2d4}], text: Done.}
  maybe: {cost: [{if: edge > 0, then: [-1 luck]}, -1 luck], text: Done.}
  theirs: {ask: {foe: {kind: character}}, cost: [-2 foe.luck], text: Done.}
  drop: {cost: [{lose: bag}, {lose: bag}], text: Done.}
  wear: {cost: [{mark: bag}, {mark: bag}], text: Done.}
  natural:
    roll: {roll: d20, natural: [1], add: luck}
    modifier: 3
    outcomes: &either {4-: Low., 5+: High.}
  capped: {roll: {roll: d8, max: 5}, modifier: 4, outcomes: *either}
  asked: {ask: {bonus: edge}, roll: d6 + bonus, outcomes: *either}
  derived: {roll: d6 + total, outcomes: *either}
"""


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path, GAME)


@pytest.mark.parametrize(
    ("move", "enough", "too_little"),
    [
        ("twice", {"luck": 2}, {"luck": 1}),
        ("nested", {"luck": 2}, {"luck": 1}),
        ("rolled", {"luck": 2}, {"luck": 1}),
        ("maybe", {"luck": 1, "edge": 0}, {"luck": 1, "edge": 1}),
        ("theirs", {"luck": 0, "foe.luck": 2}, {"foe.luck": 1}),
        ("drop", {"bag": "rope, pan"}, {"bag": "rope"}),
        ("wear", {"bag": "rope, rope"}, {"bag": "rope, pan"}),
    ],
)
def test_a_cost_must_be_there_in_full(game, move, enough, too_little):
    run("roll", game, move, *sets(**enough))
    assert "cannot be" in refused("roll", game, move, *sets(**too_little))


def test_a_modifier_is_not_added_to_a_natural(game):
    assert [as_json("roll", game, "natural", "--dice", n)["text"] for n in (1, 2)] == [
        "Low.",
        "High.",
    ]


def test_a_modifier_stays_within_the_rolls_max(game):
    assert "5, so 5+" in run("roll", game, "capped", "--dice", 8).output


@pytest.mark.parametrize("move", ["asked", "derived"])
def test_a_stat_that_is_used_once_is_spent_however_it_is_read(game, move):
    assert "Edge goes from 3 to 1" in run("roll", game, move, *sets(edge=3)).output
