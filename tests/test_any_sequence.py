"""Whatever is done in whatever order, the outputs end as a clean build's, and no work is lost."""

import os
import random
import shutil
import threading
from contextlib import contextmanager

import pytest
from PIL import Image

from helpers import build, edit, run, table_of, text_of, write_game
from rulepress.app.preview.watcher import Watcher
from rulepress.app.request import Request


@contextmanager
def serving(game, out):
    """The preview without its web server. Gives a function that waits until something holds."""
    news = threading.Condition()

    def announce():
        with news:
            news.notify_all()

    def settled(holds=lambda shown: True):
        with news:
            assert news.wait_for(lambda: not watcher.shown.building and holds(watcher.shown), 120)
        return watcher.shown

    watcher = Watcher(Request(game, out / game.name), announce, print, print)
    watcher.start()
    try:
        yield settled
    finally:
        watcher.stop()


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {p.relative_to(folder): p.read_bytes() for p in files if not p.name.startswith(".")}


class Designer:
    def __init__(self, folder, chance):
        self.game, self.out, self.cache = folder / "game", folder / "out", folder / "cache"
        self.chance, self.work = chance, []
        self.tables, self.has_deck = {"finds": "Jam", "omens": "Crow"}, True
        (self.game / "export").mkdir(parents=True)
        self.redraw()
        self.save()

    def save(self):
        tables = {name: table_of([row, "Tea"]) for name, row in self.tables.items()}
        chapters = [{"title": "One", "text": "![](export/map.png)"}]
        printing = {"deck": ["finds"]} if self.has_deck else {}
        write_game(self.game, {"tables": tables, "chapters": chapters, "print": printing})

    def reword(self):
        self.tables["finds"] = f"Pie {self.chance.randrange(999)}"
        self.save()

    def rename_a_table(self):
        self.tables = {"finds": self.tables["finds"], self.chance.choice("abc"): "Crow"}
        self.save()

    def add_or_remove_the_deck(self):
        self.has_deck = not self.has_deck
        self.save()

    def redraw(self):
        colour = tuple(self.chance.randbytes(3))
        Image.new("RGB", (600, 60), colour).save(self.game / "export" / "map.png")

    def build(self):
        options = [[], ["--only", "cards"], ["--only", "web"], ["--pick", "finds"]]
        build(self.game, self.out, *self.chance.choice(options))

    def serve(self):
        with serving(self.game, self.out) as settled:
            assert all(problem.severity == "warning" for problem in settled().problems)

    def export(self):
        run("export", self.game, "--to", "csv", "--out", self.out / "game" / "csv")

    def lose_the_cache(self):
        shutil.rmtree(self.cache, ignore_errors=True)

    def _outputs(self):
        return sorted(path for path, data in contents(self.out).items() if data not in self.work)

    def edit_outputs(self):
        for path in (self.out / each for each in self._outputs() if self.chance.random() < 0.4):
            self.work.append(path.read_bytes() + b"note %d" % len(self.work))
            path.write_bytes(self.work[-1])

    def delete_an_output(self):
        if paths := self._outputs():
            (self.out / self.chance.choice(paths)).unlink()


@pytest.mark.parametrize("seed", range(int(os.environ.get("RULEPRESS_SEQUENCES", 2))))
def test_any_sequence_ends_with_a_clean_builds_bytes(tmp_path, monkeypatch, seed):
    designer = Designer(tmp_path, chance := random.Random(seed))
    monkeypatch.setenv("RULEPRESS_CACHE", str(designer.cache))
    steps = "reword rename_a_table add_or_remove_the_deck redraw build serve export edit_outputs"
    steps = [*steps.split() * 2, "lose_the_cache", "delete_an_output"]
    for step in ["serve", "export", *chance.sample(steps, len(steps))]:
        getattr(designer, step)()
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "empty"))
    clean = build(designer.game, tmp_path / "clean")
    run("export", designer.game, "--to", "csv", "--out", clean / "csv")
    monkeypatch.setenv("RULEPRESS_CACHE", str(designer.cache))
    found = build(designer.game, designer.out)
    designer.export()
    files = contents(found)
    assert sorted(data for data in files.values() if data in designer.work) == sorted(designer.work)
    assert {path: data for path, data in files.items() if data not in designer.work} == contents(
        clean
    )


def test_the_preview_follows_what_it_read_and_outlasts_a_viewer(tmp_path, monkeypatch):
    designer, replace = Designer(tmp_path, random.Random(0)), os.replace
    out = designer.out / "game"

    def as_on_windows(source, target):
        if out / "booklet.pdf" in (source, target):
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    with serving(designer.game, designer.out) as settled:
        first = settled().files["booklet.pdf"]
        (designer.game / "export" / "map.png").unlink()
        settled(lambda shown: "there is no file" in str(shown.problems))
        designer.redraw()
        assert settled(lambda shown: not shown.problems).files["booklet.pdf"] != first

        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", as_on_windows)
            edit(designer.game / "game.yaml", "Jam", "Pie")
            shown = settled(lambda shown: "open in another program" in str(shown.problems))
            assert "Pie" in text_of(shown.files["booklet.pdf"].document.data)
            assert "Pie" not in text_of(out / "booklet.pdf")
        settled(lambda shown: not shown.problems)
        assert "Pie" in text_of(out / "booklet.pdf")

        designer.add_or_remove_the_deck()
        settled(lambda shown: "deck.pdf" not in shown.files)
        assert not (out / "deck.pdf").exists()
