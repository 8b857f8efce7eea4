"""Edits a game under a running `rulepress serve`."""

import json
import re
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from timing import Measure, memory_of


@contextmanager
def serving(game):
    """Gives a function that edits one cell and times the wait for the new booklet."""
    with subprocess.Popen(
        [sys.executable, "-m", "rulepress", "serve", game, "--port", "0", "--out", "out"],
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        address = re.search(r"http://\S+", server.stdout.readline())[0]
        source, pdf = game / "game.yaml", Path("out", game.name, "booklet.pdf")
        text = source.read_text()

        def settle():
            state = {"version": None, "building": True}
            while state["building"]:
                with urllib.request.urlopen(f"{address}state?after={state['version']}") as reply:
                    state = json.load(reply)
            time.sleep(0.2)

        numbers = count()

        def edit(watch):
            number = next(numbers)
            before, cell = (
                pdf.stat().st_mtime_ns,
                list(re.finditer(r"\n      7: ", text))[number % 8],
            )
            start = time.perf_counter()
            source.write_text(f"{text[: cell.end()]}Edit {number} {text[cell.end() :]}")
            while pdf.stat().st_mtime_ns == before:
                time.sleep(0.003)
            seconds = time.perf_counter() - start
            settle()
            return Measure(seconds, watch and memory_of(server.pid))

        try:
            settle()
            yield edit
        finally:
            server.terminate()
            source.write_text(text)
