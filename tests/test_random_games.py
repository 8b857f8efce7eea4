"""What holds for any game: diff sees each edit, damage gets our error, and the module is typed."""

import json
import random
import subprocess
import sys

import pytest

from game_edits import damaged, edited, places
from games import random_game, seeds
from helpers import ROOT, build, module_of, run, text_of, write_game

EDITS, DAMAGES = 5, 8
NOT_RULES = {"picture", "print", "theme"}


def played(folder, out):
    """All that happens in some seeded play, with seeded choices."""
    module, log = module_of(folder, out), []
    for seed in range(12):
        chance, dice = random.Random(seed), module.Dice(seed=seed)
        try:
            hero = module.Character(dice=dice)
            for name in sorted(module.MOVES) * 2:
                move = module.MOVES[name]
                result = move(hero, dice=dice, choose=lambda c, any=chance.choice: any(c.options))
                log.append((result.to_dict(), hero.to_dict()))
        except module.RuleError as error:
            log.append(str(error))
        for _, roll in sorted((module.TABLES | module.SCENES).items()):
            try:
                log.append(roll(dice=dice).to_dict())
            except module.RuleError as error:
                log.append(str(error))
    return log


def cards(folder, out):
    return text_of(build(folder, out, "--only", "cards") / "cards.pdf")


@pytest.mark.parametrize("seed", seeds(2))
def test_an_edit_that_diff_passes_over_changes_no_play_and_no_card(seed, tmp_path):
    game, other, chance = random_game(seed), random_game(seed + 1), random.Random(seed)
    for each in (game, other):  # the odds of a long turn would be most of what diff costs
        each["scenes"]["brawl"]["each_turn"] = ["Shout", "-1 foe.hp"]
    old, tried = write_game(tmp_path / "old", game), 0
    while tried < EDITS:
        new = write_game(tmp_path / "new", edit := edited(game, other, chance))
        if json.dumps(edit) == json.dumps(game) or run("check", new, status=None).exit_code:
            continue
        tried += 1
        if run("diff", old, new).output == "No changes to the rules.\n":
            assert played(old, tmp_path / "out") == played(new, tmp_path / "out")
            assert cards(old, tmp_path / "out") == cards(new, tmp_path / "out")


@pytest.mark.parametrize("seed", seeds(4))
def test_damage_gets_our_error_or_a_game_that_plays(seed, tmp_path):
    game, chance = random_game(seed), random.Random(seed)
    for _ in range(DAMAGES):
        folder = write_game(tmp_path / "trial", damaged(game, chance))
        checked = run("check", folder, status=None)  # which lets any traceback through
        if checked.exit_code:
            assert checked.exit_code == 1
            assert "game.yaml:" in checked.output and "error:" in checked.output
        else:
            assert played(folder, tmp_path / "out")


def test_the_games_use_every_key_of_the_rules():
    """So a new key fails here until it is added to games.py."""
    schema = json.loads((ROOT / "schemas" / "game.schema.json").read_text("utf-8"))
    keys = {key for part, at in places(schema) if at == "properties" for key in part[at]}
    used = {key for seed in range(200) for _, key in places(random_game(seed))}
    assert keys - used == NOT_RULES


def test_modules_pass_a_strict_type_check(tmp_path):
    games = (write_game(tmp_path / f"game{seed}", random_game(seed)) for seed in seeds(5))
    paths = [next(build(game, tmp_path / "out", "--only", "module").glob("*.py")) for game in games]
    command = [sys.executable, "-m", "mypy", "--strict", *paths]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
