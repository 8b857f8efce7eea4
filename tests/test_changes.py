import subprocess

import pytest

from helpers import CONTENT, build, copy_of, edit, page_texts, refused, run, text_of, write_game


def changed(tmp_path, name, file, *edits):
    game = copy_of(name, tmp_path)
    for old, new in edits:
        edit(game / file, old, new)
    return game


@pytest.mark.parametrize(
    ("name", "file", "edits", "said"),
    [
        (
            "graft",
            "moves.yaml",
            [("16-18", "15-18"), ("10-15", "10-14")],
            ["Strike: 16-18 is now 15-18", "“1 hit” at +0 goes from 15% to 20%"],
        ),
        (
            "graft",
            "moves.yaml",
            [("progress: Sprain", "progress: Dying")],
            ["16-18 was “Sprain”, and is now “Dying”", "Endure: ", "Dying goes from 0.25% to 1%"],
        ),
        (
            "graft",
            "moves.yaml",
            [("modifier: DEX", "modifier: STR")],
            ["Shoot: the modifier was DEX, and is now STR"],
        ),
        (
            "graft",
            "effects.yaml",
            [("by: threat", "by: threat + 1")],
            ["Mark mettle: what it does"],
        ),
        (
            "graft",
            "character.yaml",
            [("protection: 2", "protection: 3")],
            ["protection goes from 2 to 3", "with light armor goes from"],
        ),
        (
            "graft",
            "character.yaml",
            [("4: abdomen", "4-5: abdomen"), ("5-6: body", "6: body")],
            ["“abdomen” moves from 4 to 4-5", "“body” goes from 33.3% to 16.7%"],
        ),
        (
            "cosr",
            "rules.yaml",
            [("die: d8", "die: d10")],
            [
                "Basic: starting die goes from d8 to d10",
                "at Basic goes from 37.5% to 50%",
                "(it was 4.95)",
                "Setting out: ",
            ],
        ),
        (
            "cosr",
            "treasure.yaml",
            [("Picnic cheese", "Picnic pie")],
            ["in The Pantry, 4 was “Picnic cheese"],
        ),
        ("cosr", "booklet.yaml", [("some sandwiches", "a large cake")], ["and a large cake."]),
    ],
)
def test_diff_speaks_of_rules(tmp_path, name, file, edits, said):
    text = run("diff", CONTENT / name, changed(tmp_path, name, file, *edits)).output
    assert [words for words in said if words not in text] == [], text


def test_moving_things_between_files_is_no_change(tmp_path):
    game = copy_of("graft", tmp_path)
    tables = (text := (game / "character.yaml").read_text("utf-8"))[text.index("tables:") :]
    edit(game / "character.yaml", tables, "")
    (game / "0.yml").write_text(tables, "utf-8")
    (game / "moves.yaml").rename(game / "a.yaml")
    assert run("diff", CONTENT / "graft", game).output == "No changes to the rules.\n"


def test_git_revisions(tmp_path, monkeypatch):
    game = copy_of("cosr", tmp_path)

    def git(*words):
        subprocess.run(
            ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", *words],
            check=True,
            capture_output=True,
        )

    monkeypatch.chdir(tmp_path)
    git("init")
    for mettle in (7, 6):
        edit(game / "rules.yaml", "starting_mettle: 7", f"starting_mettle: {mettle}")
        git("add", ".")
        git("commit", "-m", "Save")
    said = "Expert: starting mettle goes from 7 to 6"
    assert said in run("diff", "HEAD~1", "cosr").output
    assert said in run("diff", "HEAD~1:cosr", "HEAD:cosr").output
    assert "neither a game folder nor a git revision" in refused("diff", "nowhere", "cosr")
    monkeypatch.chdir(game)
    assert said in run("diff", "HEAD~1", "HEAD").output


def test_since_prints_one_page_and_only_the_changed_cards(tmp_path):
    game = changed(tmp_path, "graft", "moves.yaml", ("triumph: 1 hit", "triumph: 2 hits"))
    edit(game / "game.yaml", "version: 0.1", "version: 0.2")
    out = build(game, tmp_path / "out", "--only", "module", "--since", CONTENT / "graft")
    (sheet,) = page_texts(out / "changes.pdf")
    assert "Since version 0.1" in sheet and "19+ was “1 hit”, and is now “2 hits”" in sheet
    cards = text_of(out / "cards-changed.pdf")
    assert "BLOCK" in cards and cards.count("Graft 0.2") == 1
    build(game, tmp_path / "out", "--only", "module", "--since", game)
    assert not (out / "cards-changed.pdf").exists()


def test_the_key_to_a_deck_of_playing_cards_is_compared(tmp_path):
    suits = {"hearts": "Love", "spades": "Loss", "clubs": "Toil", "diamonds": "Gain"}
    old, new = (
        write_game(tmp_path / name, {"tables": {"fate": {"roll": "cards", "rows": rows}}})
        for name, rows in (("old", suits), ("new", dict(reversed(suits.items()))))
    )
    assert "lists diamonds, clubs, spades, hearts" in run("diff", old, new).output
