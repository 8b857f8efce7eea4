"""The output folder: the designer's files are never lost, and ours are never stale."""

import json
import os
import shutil
from hashlib import sha256
from pathlib import Path

import pikepdf
import pytest

from helpers import build, edit, refused, run, table_of, text_of, write_game

RECORD = ".rulepress-record"
BOOK = {"Trial.md", "Reference/Stats.md"}  # what a vault has besides its tables
TABLES = {"finds": table_of(["Jam", "Tea"]), "omens": table_of(["Crow", "Bell"])}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "game", {"character": {"hp": 4}, "tables": TABLES})


def names(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix() for path in paths}


def export(game, vault, status=0):
    return run("export", game, "--to", "markdown", "--out", vault, status=status).output


def fill_in(path):
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        pdf.Root.AcroForm.Fields[0].V = "Teasel"
        pdf.save(deterministic_id=True)
    return path.read_bytes()


def test_a_filled_in_sheet_and_an_own_page_are_kept(game, tmp_path):
    (out := tmp_path / "out" / "game").mkdir(parents=True)
    (out / "index.html").write_text("My own page")
    command = ("build", game, "--out", out.parent, "--only", "handouts", "--only", "web")
    assert str(out / "index (yours).html") in run(*command).output
    assert (out / "index (yours).html").read_text() == "My own page"
    assert "Jam" in (out / "index.html").read_text()

    blank = (out / "handouts.pdf").read_bytes()
    for kept in ("handouts (yours).pdf", "handouts (yours 2).pdf"):
        filled = fill_in(out / "handouts.pdf")
        assert str(out / kept) in run(*command).output
        assert (out / kept).read_bytes() == filled != blank == (out / "handouts.pdf").read_bytes()
    assert "Up to date" in run(*command).output


def test_stale_outputs_go_even_without_the_cache_unless_they_were_edited(game, tmp_path, cache):
    old = shutil.copytree(game, tmp_path / "old")
    write_game(game, {"tables": TABLES | {"more": table_of(["A", "B"])}})
    out = build(game, tmp_path / "out", "--only", "module", "--since", old)
    build(game, tmp_path / "out", "--pick", "finds")
    stale = names(out) - {"game_rules.py", "rules.json", "changes.pdf"}
    assert "cards-picked.pdf" in stale
    (out / "changes.pdf").write_bytes(noted := (out / "changes.pdf").read_bytes() + b"% a note")
    shutil.rmtree(cache)
    said = run("build", game, "--out", tmp_path / "out").output
    assert not stale & names(out) and not any("yours" in name for name in names(out))
    assert (out / "changes.pdf").read_bytes() == noted and "changes.pdf is no longer made" in said


def test_an_export_follows_the_tables_and_keeps_notes(game, tmp_path, cache):
    export(game, vault := tmp_path / "vault")
    export(write_game(tmp_path / "other", {"tables": {"names": table_of(["Ash"])}}), vault)
    shutil.rmtree(cache)
    edit(game / "game.yaml", "Jam", "Pie")
    edit(game / "game.yaml", "omens", "signs")
    assert "Kept" not in export(game, vault)
    assert names(vault) - BOOK == {"finds.md", "signs.md", "names.md"}
    assert "Pie" in (vault / "finds.md").read_text()

    for name in ("finds.md", "signs.md"):
        (vault / name).write_text(f"Notes on {name}")
    edit(game / "game.yaml", "signs", "portents")
    said = export(game, vault)
    assert "finds (yours).md" in said and "signs.md is no longer made" in said
    assert (vault / "finds (yours).md").read_text() == "Notes on finds.md"
    assert (vault / "signs.md").read_text() == "Notes on signs.md"
    assert "signs.md" not in export(game, vault)


def test_a_folder_with_no_record_upgrades_without_false_copies(game, tmp_path, cache):
    """Version 0.1 wrote no record, and its cache may have gone."""
    write_game(game, {"name": "Łąka", "character": {"hp": 4}, "tables": TABLES})
    out = build(game, tmp_path / "out")
    before = names(out)
    shutil.copy(out / "cards.pdf", out / "cards-changed.pdf")
    shutil.copy(out / "cards.pdf", out / "my cards.pdf")
    filled, rules = fill_in(out / "handouts.pdf"), (out / "rules.json").read_bytes()
    (out / RECORD).unlink()
    shutil.rmtree(cache)
    edit(game / "game.yaml", "Jam", "Pie")
    assert "before-upgrade" in run("build", game, "--out", tmp_path / "out").output
    beside = {name for name in names(out) if "/" not in name}
    assert beside == before | {"handouts (yours).pdf", "my cards.pdf"}
    assert (out / "handouts (yours).pdf").read_bytes() == filled
    assert (out / "before-upgrade" / "rules.json").read_bytes() == rules
    assert not list((out / "before-upgrade").glob("*.pdf"))


def test_the_record_that_version_0_1_kept_in_the_cache_is_believed(game, tmp_path, cache):
    (vault := tmp_path / "vault").mkdir()
    (vault / "finds.md").write_text("As exported")
    (vault / "omens.md").write_text("As exported, and a note")
    then = dict.fromkeys(names(vault), sha256(b"As exported").hexdigest())
    folder = cache / "builds" / sha256(os.fsencode(vault.resolve())).hexdigest()[:24]
    folder.mkdir(parents=True)
    saved = json.dumps(then).encode()
    (folder / "exported").write_bytes(sha256(saved).digest() + saved)
    export(game, vault)
    assert names(vault) - BOOK == {"finds.md", "omens.md", "omens (yours).md"}


def test_a_strangers_record_reaches_nothing_outside_the_folder(game, tmp_path, monkeypatch):
    (secret := tmp_path / "private" / "secret.txt").parent.mkdir()
    secret.write_text("secret")
    (out := tmp_path / "out" / "game").mkdir(parents=True)
    (out / "door").symlink_to(secret.parent)
    for name in ("link.txt", "rules.json"):
        (out / name).symlink_to(secret)
    entry = {"kind": "module", "sha256": sha256(b"secret").hexdigest()}
    ways = ["../../private/secret.txt", str(secret), "door/secret.txt", "link.txt", "rules.json"]
    odd = ["", ".", "\0", "\ud800", "x" * 5000]
    (out / RECORD).write_text(json.dumps({"files": dict.fromkeys(ways + odd, entry)}))
    opened, open_path = [], Path.open
    monkeypatch.setattr(
        Path, "open", lambda p, *a, **k: opened.append(p.resolve()) or open_path(p, *a, **k)
    )
    build(game, out.parent, "--only", "module")
    assert opened and secret not in opened
    assert secret.read_text() == "secret" and (out / "link.txt").is_symlink()
    assert (out / "rules (yours).json").is_symlink() and not (out / "rules.json").is_symlink()


@pytest.mark.parametrize(
    "text", ["", "[]", '{"files": [1]}', '{"files": {"a": 1}}', "[" * 99_999], ids=len
)
def test_a_damaged_record_is_replaced(game, tmp_path, text):
    out = build(game, tmp_path / "out", "--only", "module")
    (out / RECORD).write_text(text)
    build(game, tmp_path / "out", "--only", "module")
    assert set(json.loads((out / RECORD).read_text())["files"]) == names(out)


def test_a_pdf_that_a_viewer_holds_open_stops_only_itself(game, tmp_path, monkeypatch):
    command = ("build", game, "--out", tmp_path / "out", "--only", "booklet", "--only", "module")
    run(*command)
    out, replace = tmp_path / "out" / "game", os.replace
    before = names(out)
    edit(game / "game.yaml", "Jam", "Pie")

    def as_on_windows(source, target):
        if out / "booklet.pdf" in (source, target):
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", as_on_windows)
        assert "booklet.pdf cannot be written: it is open in another program" in refused(*command)
    assert "Jam" in text_of(out / "booklet.pdf") and "Pie" in text_of(out / "booklet-print.pdf")
    run(*command)
    assert "Pie" in text_of(out / "booklet.pdf") and names(out) == before
