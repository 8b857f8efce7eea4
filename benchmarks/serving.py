"""Edits a book under a running `rulepress serve`, and under a running Typst."""

import json
import re
import shutil
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from copy import deepcopy
from itertools import count
from pathlib import Path

import typst
from playwright.sync_api import sync_playwright

import content
from timing import Measure, memory_of

SHOWS_AN_EDITION_AFTER = """(old) => new Promise((resolve) => {
  const page = document.querySelector("#pages .page[data-at='9'] img");
  page.addEventListener("load", () => page.src.endsWith(old) || resolve(Date.now()));
})"""


class Server:
    def __init__(self, process, game, data):
        self.address = re.search(r"http://\S+", process.stdout.readline())[0]
        self.pid, self.data, self.numbers = process.pid, deepcopy(data), count()
        self.source, self.out = game / "game.yaml", Path("out", game.name)

    def settle(self):
        """Waits for the cards, the handouts and the rest. Gives the booklet's digest."""
        state = {"version": None, "building": True}
        while state["building"]:
            with urllib.request.urlopen(f"{self.address}state?after={state['version']}") as reply:
                state = json.load(reply)
        time.sleep(0.5)
        return state["files"]["booklet.pdf"]

    def next_edit(self):
        content.edit(self.data, next(self.numbers))
        return content.as_yaml(self.data)

    def to_the_booklet(self, watch):
        return self.to_the_file("booklet.pdf", self.next_edit(), watch)

    def to_the_file(self, name, edited, watch):
        """Saves an edit, and times the wait for the new file, which a reader is looking at."""
        urllib.request.urlopen(f"{self.address}state?first={name}").close()
        before = (file := self.out / name).stat().st_mtime_ns
        start = time.perf_counter()
        self.source.write_text(edited)
        while file.stat().st_mtime_ns == before:
            time.sleep(0.002)
        seconds = time.perf_counter() - start
        self.settle()
        return Measure(seconds, watch and memory_of(self.pid))


@contextmanager
def serving(game, data):
    words = [sys.executable, "-m", "rulepress", "serve", game, "--port", "0", "--out", "out"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        try:
            (server := Server(process, game, data)).settle()
            yield server
        finally:
            process.terminate()
            (game / "game.yaml").write_text(content.as_yaml(data))


@contextmanager
def on_screen(*servers):
    """For each, a function that makes an edit and times the wait until Chromium has the page."""

    def timing(server):
        page = browser.new_page(viewport={"width": 900, "height": 900})
        page.goto(server.address)
        page.locator("#pages .page[data-at='9']").scroll_into_view_if_needed()

        def edit(watch):
            edited, old = server.next_edit(), server.settle()
            page.evaluate(f"(old) => {{ window.shown = ({SHOWS_AN_EDITION_AFTER})(old) }}", old)
            start = time.time()
            server.source.write_text(edited)
            seconds = page.evaluate("window.shown") / 1000 - start
            server.settle()
            return Measure(seconds, watch and memory_of(server.pid))

        return edit

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield [timing(server) for server in servers]


def typst_kept_running(folder, data):
    """The same edits, to a compiler that remembers its last work, as `typst watch` does."""
    source, data, numbers = folder / "kept.typ", deepcopy(data), count()
    source.write_text(content.typst(data))
    compiler = typst.Compiler(str(source), font_paths=[str(content.font_folder())])
    compiler.compile(output="typst.pdf")

    def edit(watch):
        content.edit(data, next(numbers))
        edited = content.typst(data)
        start = time.perf_counter()
        source.write_text(edited)
        compiler.compile(output="typst.pdf")
        return Measure(time.perf_counter() - start)

    return edit
