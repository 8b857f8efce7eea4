"""Tests reach the product as users do: by its commands, its module and its PDFs."""

import importlib.util
import json
import shutil
import sys
import textwrap
from fractions import Fraction
from pathlib import Path

import pypdfium2
from click.testing import CliRunner

from rulepress.app.cli import main

ROOT = Path(__file__).parents[1]
CONTENT = ROOT / "content"
COMMAND = [sys.executable, "-m", "rulepress"]
AWKWARD = [
    "<i>oops",
    "HP < 3 & rising",
    "{{ x }}",
    "$5",
    "2d6*10 or 1d4*100",
    'say """ twice',
    "back\\slash",
    "=SUM(A1)",
    "a | b",
    "</script> &amp;",
]


def run(*arguments, status=0):
    result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
    assert status is None or result.exit_code == status, result.output
    return result


def refused(*arguments):
    return run(*arguments, status=1).output


def as_json(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def sets(**settings):
    return [part for name, value in settings.items() for part in ("--set", f"{name}={value}")]


def odds(game, name, *more, **settings):
    found = as_json("odds", game, name, *more, *sets(**settings))["outcomes"]
    return {each["band"]: Fraction(each["p"]) for each in found}


def write_game(folder, content, name="game.yaml"):
    """`content` is YAML, or data to write as JSON, which is YAML too."""
    folder.mkdir(parents=True, exist_ok=True)
    if isinstance(content, str):
        text = textwrap.dedent(content)
    else:
        text = json.dumps({"name": "Trial", **content}, ensure_ascii=False)
    (folder / name).write_text(text, "utf-8")
    return folder


def table_of(rows, **more):
    return {"roll": f"1-{len(rows)}", "rows": rows, **more}


def copy_of(name, folder):
    return Path(shutil.copytree(CONTENT / name, folder / name))


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def build(game, out, *options):
    run("build", game, "--out", out, *options)
    return out / game.name


def data_of(game, out):
    return json.loads((build(game, out, "--only", "module") / "rules.json").read_text("utf-8"))


def module_of(game, out):
    (path,) = build(game, out, "--only", "module").glob("*_rules.py")
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    exec(compile(path.read_text("utf-8"), path, "exec"), vars(module))
    return module


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_bounded() for page in document]
    return [" ".join(text.replace("\x02", "").replace("\ufffe", "").split()) for text in texts]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def letters_of(pdf):
    """For each page: every letter with its type size and its box."""
    pages = []
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text, letters = page.get_textpage(), []
            for at in range(text.count_chars()):
                if (letter := chr(pypdfium2.raw.FPDFText_GetUnicode(text, at))).strip():
                    matrix = pypdfium2.raw.FS_MATRIX()
                    pypdfium2.raw.FPDFText_GetMatrix(text, at, matrix)
                    size = pypdfium2.raw.FPDFText_GetFontSize(text, at) * abs(matrix.a)
                    letters.append((letter, size, text.get_charbox(at)))
            pages.append(letters)
    return pages


def tight(text):
    return "".join(text.split())
