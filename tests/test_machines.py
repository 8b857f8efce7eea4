"""Designers' machines, with stand-ins for what cannot be run here, and the limits on layout."""

import json
import os
import re
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner
from PIL import Image

from helpers import COMMAND, ROOT, refused, table_of, write_game
from rulepress.app.cli import main, terminal
from rulepress.problems import Problem
from rulepress.publish.press import pango, pool
from rulepress.publish.press.workers import Workers

SMALL = {"chapters": [{"title": "One", "text": "Words."}]}


def test_a_pango_that_will_not_load_is_named_and_all_but_the_pdfs_are_made(tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('no library called pango-1.0-0')")
    (library := tmp_path / "conda" / "lib" / "libpango-1.0.so.0").parent.mkdir(parents=True)
    library.write_text("Not a library for this machine. " * 9)
    games = [write_game(tmp_path / name, SMALL) for name in "ab"]
    places = {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT / 'compiler'}"}
    done = subprocess.run(
        [*COMMAND, "build", *games, "--out", tmp_path / "out"],
        env=os.environ | places | {"LD_LIBRARY_PATH": str(library.parent)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert done.stderr.count(f"is at {library} but will not load") == 1
    assert "invalid ELF header" in done.stderr
    made = {path.name for path in (tmp_path / "out" / "b").glob("[!.]*")}
    assert made == {"b_rules.py", "rules.json", "index.html"}


@pytest.mark.parametrize(
    ("system", "variable", "wanted"),
    [
        ("darwin", "DYLD_FALLBACK_LIBRARY_PATH", ["/conda/lib", "/opt/homebrew/lib", "/usr/lib"]),
        ("win32", "WEASYPRINT_DLL_DIRECTORIES", ["/conda/Library/bin", r"C:\msys64\ucrt64\bin"]),
    ],
)
def test_workers_are_told_where_homebrew_and_conda_put_pango(monkeypatch, system, variable, wanted):
    monkeypatch.setenv("CONDA_PREFIX", "/conda")
    monkeypatch.setenv(variable, "/mine")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(os, "pathsep", ";")
        Workers()
    places = os.environ[variable].split(";")
    assert places[0] == "/mine" and set(wanted) <= set(places)


def test_a_mac_without_pango_is_told_how_to_get_it(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(pango, "_places", list)
    said = str(pango.NoPango(pango.why_no_pango("cannot load library")))
    assert "is not installed" in said and "brew install pango" in said


HUGE_PICTURE = "p { background: url(huge.png) }"
MANY_PAGES = "p::before { content: '" + "word " * 200_000 + "' } p { width: 1em }"


@pytest.mark.parametrize(
    ("name", "text", "limit", "value", "said"),
    [
        ("own.css", MANY_PAGES, "LAYOUT_SECONDS", 1, "past the limit of 1 seconds"),
        ("own.css", HUGE_PICTURE, "LAYOUT_BYTES", 2e8, "past the limit of 0.2 GB"),
        ("templates/cover.html", "{{ 1.5 | round(999999999, 'ceil') }}", "LAYOUT_SECONDS", 2, "past the limit of 2 seconds"),
        ("templates/cover.html", "{{ game.name | center(900000000) | upper | lower | length }}", "LAYOUT_BYTES", 3e8, "past the limit of 0.3 GB"),
    ],
    ids=["css-time", "css-memory", "template-time", "template-memory"],
)  # fmt: skip
def test_layout_is_stopped_at_its_limits(tmp_path, monkeypatch, name, text, limit, value, said):
    game = write_game(tmp_path / "game", SMALL | {"theme": {"css": "own.css"}})
    (game / "templates").mkdir()
    (game / "own.css").touch()
    (game / name).write_text(text)
    if "huge.png" in text:
        Image.new("RGBA", (9000, 9000)).save(game / "huge.png", compress_level=1)
    monkeypatch.setattr(pool, limit, value)
    output = refused("build", game, "--only", "booklet", "--out", tmp_path / "out")
    assert said in output and name in output and not (tmp_path / "out").exists()


def test_no_escape_in_a_game_reaches_the_terminal(tmp_path):
    name = "Bad\x1b]0;title\x07\x1b[2J\x9b1m\rname"
    game = write_game(tmp_path / "game\x1b[2J", {"tables": {"t": table_of(["Jam"])}})
    for content in ({}, {"chapters": [{"title": "One", "show": [name]}]}):
        (game / "game.yaml").write_text(json.dumps({"name": name, **content}))
        for command in (["check"], ["build", "--only", "module", "--out", str(tmp_path / "out")]):
            said = CliRunner().invoke(main, [*command, str(game)], color=True).output
            assert said and not re.search(r"\x1b(?!\[\d+m)|[\x07\x9b\r]", said)


def test_errors_come_first_and_what_is_left_off_is_counted(capsys):
    warnings = [Problem(None, f"odd {n}", severity="warning") for n in range(205)]
    terminal.report([*warnings, Problem(None, "wrong")])
    said = click.unstyle(capsys.readouterr().err)
    assert said.startswith("error: wrong") and said.count("warning: odd") == 199
    assert "206 problems. Not shown: 6 more warnings." in said
