"""The package as it is installed, and the shape of its source."""

import os
import subprocess
import sys
import zipfile

from helpers import COMMAND, ROOT, refused, run


def test_a_wheel_builds_a_game_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    assert [path.name for path in (tmp_path / "site").glob("[a-z]*[!o]")] == ["rulepress"]
    installed = {
        "cwd": tmp_path,
        "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        "check": True,
    }
    for words in (["new", "a", "--from", "graft"], ["new", "b"], ["build", "b"]):
        subprocess.run([*COMMAND, *words], **installed)
    assert (tmp_path / "build" / "b" / "booklet.pdf").read_bytes().startswith(b"%PDF")


def test_new_sets_up_editors_and_never_overwrites(tmp_path):
    run("new", game := tmp_path / "my game")
    for path in game.glob("*.yaml"):
        assert (game / path.read_text("utf-8").splitlines()[0].split("=")[1]).is_file()
    run("check", game, "--strict")
    (game / "game.yaml").write_text("mine")
    assert "not empty" in refused("new", game)
    assert (game / "game.yaml").read_text() == "mine"
