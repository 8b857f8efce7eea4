"""Edits a book under a running `rulepress serve`, and under a running Typst."""

import json
import re
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from copy import deepcopy
from itertools import count
from pathlib import Path

import typst

import content
from timing import Measure, memory_of


@contextmanager
def serving(game, data):
    """Gives a function that makes the next edit, and times the wait for the new booklet."""
    with subprocess.Popen(
        [sys.executable, "-m", "rulepress", "serve", game, "--port", "0", "--out", "out"],
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        address = re.search(r"http://\S+", server.stdout.readline())[0]
        source, pdf = game / "game.yaml", Path("out", game.name, "booklet.pdf")
        text, data = source.read_text(), deepcopy(data)

        def settle():
            state = {"version": None, "building": True}
            while state["building"]:
                with urllib.request.urlopen(f"{address}state?after={state['version']}") as reply:
                    state = json.load(reply)
            time.sleep(0.2)

        numbers = count()

        def edit(watch):
            content.edit(data, next(numbers))
            before, edited = pdf.stat().st_mtime_ns, content.as_yaml(data)
            start = time.perf_counter()
            source.write_text(edited)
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
