"""Random play, saved characters, and the module as programmers meet it."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import COMMAND, CONTENT, ROOT, as_json, build, module_of, refused, run, write_game

SCRIPTS = st.lists(st.tuples(st.integers(0, 99), st.integers(0, 9)), max_size=40)


def played(module, hero, script, seed):
    dice, moves = module.Dice(seed=seed), list(module.MOVES.values())
    for move, option in script:
        before = hero.to_json()
        try:
            choose = lambda choice, at=option: choice.options[at % len(choice.options)]  # noqa: E731
            yield moves[move % len(moves)](hero, dice=dice, choose=choose).events
        except module.Refused:
            assert hero.to_json() == before


@settings(max_examples=60)
@given(SCRIPTS, st.integers(0, 10**6), st.booleans())
def test_random_play_keeps_the_invariants(cosr, graft, script, seed, cosy):
    module, start, most = (
        (cosr, {"tier": "Expert"}, 7)
        if cosy
        else (graft, {"level": 3, "panoply": ["light armor"]}, 3)
    )
    hero, log = module.Character(**start), []
    for events in played(module, hero, script, seed):
        log.append(events)
        assert 0 <= hero.mettle <= most
        assert all(0 <= item.marked <= item.uses <= 6 for item in hero.carried())
        assert len(hero.pack) <= (3 if cosy else 10)
        assert module.Character.from_json(hero.to_json()).to_json() == hero.to_json()
    assert list(played(module, module.Character(**start), script, seed)) == log


def test_roll_plays_on_from_a_file(tmp_path):
    ada, bea, game = tmp_path / "ada.json", tmp_path / "bea.json", CONTENT / "cosr"
    for _ in range(2):
        found = as_json("roll", game, "trouble", "--character", ada, "--dice", "8")
    assert found["character"]["conditions"] == ["ready to retire"]
    run("roll", game, "trouble", "--character", bea, "--dice", "1")
    run(
        "roll",
        game,
        "protect",
        "--character",
        ada,
        "--set",
        f"friend={bea}",
        "--dice",
        "7",
        "--choose",
        "stand back",
    )
    assert json.loads(bea.read_text())["character"]["mettle"] == 3
    before = bea.read_bytes()
    assert "not one of the options" in refused(
        "roll", game, "trouble", "--character", bea, "--dice", "8", "--choose", "flee"
    )
    assert "not Mettle Rules Graft" in refused(
        "roll", CONTENT / "graft", "test", "--character", bea
    )
    assert bea.read_bytes() == before


@pytest.mark.parametrize(
    "fields",
    [
        {"mettle": "lots"},
        {"pack": 3},
        {"pack": [{"name": "a", "uses": 1, "marked": 2}]},
        {"pack": [7]},
    ],
)
def test_a_damaged_character_is_refused_and_kept(tmp_path, fields):
    (path := tmp_path / "a.json").write_text(
        text := json.dumps({"format": 1, "game": "COSR", "character": fields})
    )
    assert "a.json" in refused("roll", CONTENT / "cosr", "trouble", "--character", path)
    assert path.read_text() == text


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_on_a_terminal_the_player_is_asked():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"2\n3\n")
    command = [*COMMAND, "roll", CONTENT / "cosr", "trouble", "--dice", "8"]
    done = subprocess.run(command, stdin=terminal, capture_output=True, text=True, timeout=60)
    for end in (keyboard, terminal):
        os.close(end)
    assert "2. Break an item" in done.stderr and "Umbrella is gone" in done.stdout


def test_any_names_give_a_module_that_works(tmp_path):
    names = ["class", "2 for 1", "Épée", "max", "math", "Dice", "a-b", "a b", '"""', "宝"]
    move = {
        "ask": {"dice": 0, "turn": 1},
        "roll": "d6 + dice + turn + has",
        "outcomes": {"6-": "Low.", "7+": "High."},
    }
    game = write_game(
        tmp_path / "my game",
        {"character": {"has": 0, "self": 0, "min": 0}, "moves": dict.fromkeys(names, move)},
    )
    module = module_of(game, tmp_path / "out")
    assert module.__name__ == "my_game_rules"
    assert module.class_ and module.n_2_for_1 and module.épée
    for name in names:
        assert module.MOVES[name](dice=module.Dice(rolls=[6])).text == "High."
    assert as_json("roll", game, "ÉPÉE", "--dice", "2", "--set", "dice=9")["band"] == "7+"


def test_modules_are_typed_and_need_only_the_standard_library(tmp_path):
    games = [CONTENT / "cosr", CONTENT / "graft", ROOT / "tests" / "mechanics"]
    paths = [next(build(game, tmp_path, "--only", "module").glob("*.py")) for game in games]
    for path in paths:
        subprocess.run([sys.executable, "-I", "-S", path], check=True)
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", *paths],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout
