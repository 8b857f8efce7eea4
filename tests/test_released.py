"""Games and saved characters of version 0.1 open, and play as that version played them."""

import json
from fractions import Fraction

import pytest

from helpers import module_of, odds, run
from released.record import HERE, STARTS, adventure

pytestmark = pytest.mark.parametrize("game", [HERE / name for name in STARTS], ids=list(STARTS))


def lines_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_a_saved_character_plays_on_the_same(game, tmp_path):
    run("check", game, "--strict")
    module, saved = module_of(game, tmp_path), (game / "saved.json").read_text("utf-8")
    hero = module.Character.from_json(saved)
    assert json.loads(hero.to_json())["character"] == json.loads(saved)["character"]
    recorded = lines_of(game / "played.jsonl")
    assert list(adventure(module, hero, [name for name, *_ in recorded])) == recorded


def test_the_odds_are_the_same(game):
    for move, chances in lines_of(game / "odds.jsonl"):
        assert odds(game, move) == {band: Fraction(p) for band, p in chances.items()}, move
