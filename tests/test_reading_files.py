"""Which files a game is made of, in a folder and at a git revision."""

import os
import subprocess

import pytest
from PIL import Image

from helpers import as_json, build, edit, refused, run, table_of, text_of, write_game
from rulepress.engine.loading import load_version
from rulepress.publish.press.workers import Workers


def table(name, row="Jam"):
    return f"tables: {{{name}: {{roll: d2, rows: [{row}, Tea]}}}}"


def test_an_edit_redoes_only_the_pages_that_read_the_file(tmp_path, monkeypatch):
    chapters = [
        {"title": "Map", "text": "![](export/map.png)"},
        {"title": "Crest", "text": "![](crest.png)"},
        {"file": "build/notes.md"},
    ]
    game = write_game(tmp_path / "game", {"chapters": chapters, "theme": {"css": "own.css"}})
    write_game(game / "build", "# Notes\n\nFirst words.", "notes.md")
    write_game(game / "export", "p { color: red }", "more.css")
    (game / "own.css").write_text("@import 'export/more.css';")
    for name in ("export/map.png", "crest.png", "unused.png"):
        Image.new("RGB", (600, 300), "red").save(game / name)
    pdf = build(game, tmp_path / "out", "--only", "booklet") / "booklet.pdf"
    jobs, lay_out = [], Workers.lay_out
    monkeypatch.setattr(
        Workers, "lay_out", lambda w, sent, s: jobs.extend(sent) or lay_out(w, sent, s)
    )

    def again():
        jobs.clear()
        return run("build", game, "--out", tmp_path / "out", "--only", "booklet").output

    Image.new("RGB", (600, 300), "blue").save(game / "unused.png")
    (game / "unused.md").write_text("# Draft")
    assert "Up to date" in again()

    before = pdf.read_bytes()
    Image.new("RGB", (600, 300), "blue").save(game / "export/map.png")
    again()
    assert pdf.read_bytes() != before and len(jobs) == 1 and "map.png" in repr(jobs)

    edit(game / "build" / "notes.md", "First", "Later")
    again()
    assert "Later words." in text_of(pdf)
    (game / "export" / "more.css").write_text("p { text-transform: uppercase }")
    again()
    assert "LATER WORDS." in text_of(pdf)


def test_a_linked_subfolder_is_read_once_if_it_is_inside_the_game(tmp_path):
    game = write_game(tmp_path / "game", {})
    write_game(game / ".shared", table("hidden"))
    write_game(game / "real", table("plain"))
    (tmp_path / "photos").mkdir()
    links = {"a": ".shared", "b": ".shared", "alias": "real", "real/up": "..", "art": "../photos"}
    for name, target in links.items():
        (game / name).symlink_to(target)
    said = run("list", game).output
    assert said.count("hidden") == said.count("plain") == 1

    write_game(tmp_path / "photos" / "deeper", table("secret"))
    said = refused("check", game)
    assert "'art' is a link to a folder outside" in said and "secret" not in said


@pytest.fixture
def commit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.invalid")

    def save():
        for words in (["init"], ["add", "."], ["commit", "-m", "Save"]):
            subprocess.run(["git", *words], check=True, capture_output=True)

    return save


@pytest.mark.parametrize(
    "versions",
    [
        ("HEAD:./games/a", "games/a"),
        ("HEAD:games/a/", "games/a"),
        ("HEAD@{2090-01-01 10:00}", "games/a"),
        ("HEAD@{2090-01-01 10:00}:games/a", "games/a"),
    ],
)
def test_a_revision_is_named_as_git_names_it(tmp_path, commit, versions):
    for name in "ab":
        write_game(tmp_path / "games" / name, {"tables": {"finds": table_of(["Jam", "Tea"])}})
    commit()
    assert as_json("diff", *versions)["changes"] == []
    edit(tmp_path / "games" / "a" / "game.yaml", "Jam", "Pie")
    assert "Pie" in run("diff", *versions).output


def test_gits_own_words_are_shown(tmp_path, commit, monkeypatch):
    write_game(tmp_path / "game", {})
    commit()
    assert "there was no game in elsewhere" in refused("diff", "HEAD:elsewhere", "game")
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    said = refused("diff", "HEAD", "game")
    assert "dubious ownership" in said and "safe.directory" in said


def test_a_revision_gives_its_own_files_in_a_folders_order(tmp_path, commit):
    game = write_game(tmp_path / "game", {"chapters": [{"file": "rules.md"}]})
    (game / "rules.md").write_text("# Old title\n\nWords.")
    order = ["2-b", "10-a", "apple", "Zebra", "a/x", "a/b/x", "a-b/x", "linked/x"]
    (game / ".shared").mkdir()
    (game / "linked").symlink_to(".shared")
    for at, name in enumerate(order):
        (game / name).parent.mkdir(exist_ok=True)
        (game / f"{name}.yaml").write_text(table(f"t{at}"))
    commit()
    assert list(load_version(str(game), game).game.tables) == [f"t{at}" for at in range(8)]
    (game / "rules.md").unlink()
    old = load_version("HEAD", game).game
    assert list(old.tables) == [f"t{at}" for at in range(8)]
    assert [chapter.title for chapter in old.chapters] == ["Old title"]
