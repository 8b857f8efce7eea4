"""The manual's commands and YAML run, in order, in an empty folder."""

import re
import runpy
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from helpers import ROOT, edit, run
from rulepress import limits

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def console(text):
    for entry in re.split(r"(?m)^\$ ", text)[1:]:
        line, *expected = entry.splitlines()
        program, *words = shlex.split(line)
        if program == "cp":
            shutil.copytree(*words[1:])
        else:
            said = " ".join(run(*words, status=int("error:" in entry)).output.split())
            assert all(" ".join(each.split()) in said for each in expected), said


def diff(text):
    header, *lines = text.splitlines()
    old, new = ("\n".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    edit(Path(header.removeprefix("--- ")), old, new)


def named_file(text):
    header, content = text.split("\n", 1)
    (path := Path(header.split()[1])).parent.mkdir(exist_ok=True)
    path.write_text(content, "utf-8")


def python(text):
    subprocess.run([sys.executable, "-c", text], check=True)


def follow(text):
    for kind, block in BLOCK.findall(text):
        if kind != "sh":
            {"console": console, "diff": diff, "python": python}.get(kind, named_file)(block)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_page_is_true(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(text := page.read_text("utf-8"))
    for link in re.findall(r"\]\((?!http|#)([^)#]+)", re.sub(r"`[^`\n]*`", "", text)):
        assert (page.parent / link).exists(), link


def test_the_reference_matches_the_schema():
    made = runpy.run_path(ROOT / "docs" / "make_reference.py")["reference"]()
    assert (ROOT / "docs" / "reference.md").read_text("utf-8") == made


def test_every_limit_is_stated():
    text = (ROOT / "docs" / "limits.md").read_text("utf-8")
    stated = Counter(re.findall(r"\d+(?:,\d{3})*(?: MB)?", text))
    wanted = {
        name: f"{value // 10**6} MB" if name.endswith(("BYTES", "OUTPUT")) else f"{value:,}"
        for name, value in vars(limits).items()
        if name.isupper()
    }
    # Two limits of the same size are stated twice.
    lacking = Counter(wanted.values()) - stated
    assert {name: size for name, size in wanted.items() if size in lacking} == {}
