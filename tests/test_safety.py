"""Limits, strangers' games, and never losing the last good build."""

import os
import zipfile

import pytest

from helpers import build, edit, refused, run, table_of, text_of, write_game
from rulepress import files

SMALL = {
    "tables": {"finds": table_of(["Jam", "Tea"])},
    "chapters": [{"title": "One", "text": "Words."}],
}
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9)
)


def move(**parts):
    return {"moves": {"m": {"outcomes": {"0-": "Low.", "1+": "High."}, **parts}}}


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    "content",
    [
        "name: " + "x" * 5_000_001,
        "name: " + "[" * 100_000,
        "name: [" + "a," * 260_000 + "]",
        BOMB,
        {"tables": {"t": {"roll": "101d6", "rows": ["a"]}}},
        {"tables": {"t": {"roll": "d1000000", "rows": ["a"]}}},
        {"tables": {"t": {"roll": "d2", "rows": ["a", {"again": 1000}]}}},
        {
            "tables": {
                f"t{n}": {"roll": "d1", "rows": [{"table": f"t{n + 1}"} if n < 60 else "End"]}
                for n in range(61)
            }
        },
        move(roll="d6" + " + 1 * 1" * 100),
    ],
    ids=["size", "nesting", "values", "aliases", "dice", "sides", "again", "chain", "formula"],
)
def test_input_past_a_limit_is_refused(tmp_path, content):
    assert "past the limit" in refused("check", write_game(tmp_path, content))


def test_play_past_a_limit_is_refused(tmp_path):
    tables = {
        f"t{n}": {"roll": "d1", "rows": [{"table": f"t{n + 1}", "times": 20} if n < 9 else "End"]}
        for n in range(10)
    }
    assert "More than 1,000" in refused("roll", write_game(tmp_path, {"tables": tables}), "t0")
    squares = {"s0": "d1 + 9"} | {f"s{n + 1}": f"s{n} * s{n}" for n in range(40)}
    assert "larger than" in refused("check", write_game(tmp_path, move(steps=squares)))
    game = write_game(tmp_path, move(ask={"n": 1}, steps={"result": {"roll": "d6", "count": "n"}}))
    assert "up to 100 dice" in refused("roll", game, "m", "--set", "n=1000000000")
    game = write_game(tmp_path, move(roll="100d1000"))
    assert "sampled" in run("odds", game, "m").output


def test_a_workbook_that_unpacks_too_large_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", b" " * 31_000_000)
    assert "past the limit" in refused("import", tmp_path / "big.xlsx", "--into", tmp_path / "game")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("own.css", "body { background: url(../secret.svg) }"),
        ("own.css", "@import 'file://SECRET';"),
        ("own.css", "body { background: u\\72l(link.svg) }"),
        (
            "art.svg",
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="file://SECRET" width="9" height="9"/></svg>',
        ),
        ("templates/cover.html", '<img src="../secret.svg">'),
        ("templates/cover.html", '<link rel="attachment" href="file://SECRET">'),
        ("templates/cover.html", '{% include "../../secret.svg" %}'),
    ],
)
def test_nothing_outside_the_folder_is_read(tmp_path, name, text):
    (secret := tmp_path / "secret.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    game = write_game(tmp_path / "game", {"theme": {"css": "own.css", "cover": "art.svg"}})
    (game / "templates").mkdir()
    (game / "own.css").touch()
    (game / "art.svg").write_text(secret.read_text())
    (game / "link.svg").symlink_to(secret)
    (game / name).write_text(text.replace("SECRET", str(secret)))
    assert "outside" in refused("build", game, "--only", "booklet", "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_linked_source_is_refused(tmp_path):
    game = write_game(tmp_path / "game", SMALL)
    (game / "more.yaml").symlink_to(write_game(tmp_path, "tagline: hidden words") / "game.yaml")
    assert "outside the game's folder" in refused("check", game)


@pytest.mark.parametrize(
    "code",
    [
        "game.__class__.__mro__",
        "cycler.__init__.__globals__",
        "'a' * 10 ** 10",
        "game.name.place",
        "1 +",
    ],
)
def test_templates_run_in_a_sandbox(tmp_path, code):
    game = write_game(tmp_path / "game", SMALL)
    write_game(game / "templates", "<p>\n{{ " + code + " }}", "cover.html")
    assert "cover.html:2:1: error" in refused(
        "build", game, "--only", "booklet", "--out", tmp_path / "out"
    )


def test_a_template_cannot_loop_for_ever(tmp_path):
    game = write_game(tmp_path / "game", SMALL)
    loops = "{% for n in range(999) %}" * 4 + "{% endfor %}" * 4
    write_game(game / "templates", f"<p>\n{loops}", "cover.html")
    said = refused("build", game, "--only", "booklet", "--out", tmp_path / "out")
    assert "cover.html:2:1: error" in said and "past the limit" in said


def test_a_game_can_bring_its_own_template_and_css(tmp_path):
    game = write_game(tmp_path / "game", SMALL | {"theme": {"css": "own.css"}})
    write_game(
        game / "templates",
        '{% include "built-in/cover.html" %}<p>Made for {{ game.name }}',
        "cover.html",
    )
    (game / "own.css").write_text(
        ".prose { text-transform: uppercase } @page { @bottom-center { content: 'Draft' } }"
    )
    text = text_of(build(game, tmp_path / "out", "--only", "booklet") / "booklet.pdf")
    assert "Made for Trial" in text and "WORDS." in text and "Draft" in text


def test_a_failed_build_leaves_the_last_good_one(tmp_path):
    game = write_game(tmp_path / "game", SMALL)
    out = build(game, tmp_path / "out")
    (out / "notes.txt").write_text("mine")
    before = snapshot(out)
    for old, new in (("Jam", "宝"), ("1-2", "d6")):
        edit(game / "game.yaml", old, new)
        refused("build", game, "--out", tmp_path / "out")
        assert snapshot(out) == before
    build(write_game(game, {}), tmp_path / "out")
    assert (out / "notes.txt").read_text() == "mine"


def test_an_interruption_while_writing_puts_everything_back(tmp_path, monkeypatch):
    game = write_game(tmp_path / "game", SMALL)
    before = snapshot(out := build(game, tmp_path / "out", "--only", "module"))
    edit(game / "game.yaml", "Jam", "Pie")
    replace = os.replace

    def interrupted(source, target):
        if source.suffix == ".new" and target.name == "rules.json":
            raise KeyboardInterrupt
        replace(source, target)

    monkeypatch.setattr(files.os, "replace", interrupted)
    refused("build", game, "--only", "module", "--out", tmp_path / "out")
    assert snapshot(out) == before


def test_output_cannot_go_over_the_source(tmp_path):
    assert "holds the game itself" in refused(
        "build", write_game(tmp_path / "game", SMALL), "--out", tmp_path
    )


def test_wrong_usage_exits_with_2():
    for words in (
        ["build", "--paper", "a3"],
        ["roll", "x"],
        ["roll", "x", "y", "--dice", "a"],
        ["roll", "x", "y", "--set", "a"],
    ):
        run(*words, status=2)
