"""Generated games, and the same words for each peer. Seeded, so every run times the same job."""

import random
from html import escape
from pathlib import Path

import fontpkg
import yaml

WORDS = """the a of and to in with under beyond every some old quiet broken narrow lantern river
stair orchard kettle stranger bargain weather harbour cellar promise traveller remembers carries
follows opens waits listens mends crosses slowly almost never together afterwards""".split()  # noqa: SIM905


def words(chance, count):
    return " ".join(chance.choices(WORDS, k=count)).capitalize()


def book(pages):
    """Chapters of about two pages: prose with a heading and a cross-reference, then a d20 table."""
    chance, count = random.Random(pages), max(1, (pages - 3) * 50 // 101)
    game = {"name": "Benchmark", "version": "1", "tables": {}, "chapters": []}
    for n in range(count):
        prose = [f"{words(chance, 62)}." for _ in range(5)]
        prose.insert(2, f"## {words(chance, 3)}")
        prose[-1] += f" See [[Table {(n + 1) % count}]]."
        game["tables"][f"Table {n}"] = {
            "roll": "d20",
            "rows": {r: words(chance, 7) for r in range(1, 21)},
        }
        game["chapters"].append(
            {"title": f"Chapter {n}", "text": "\n\n".join(prose), "show": [f"Table {n}"]}
        )
    return game


def tables(rows):
    chance = random.Random(rows)
    made = (
        {"roll": "d100", "rows": {r: words(chance, 5) for r in range(1, 101)}}
        for _ in range(rows // 100)
    )
    return {"name": "Benchmark", "tables": {f"Table {n}": table for n, table in enumerate(made)}}


def write(game, folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.yaml").write_text(yaml.dump(game, Dumper=yaml.CSafeDumper, sort_keys=False))
    return folder


def _chapters(game):
    for chapter in game["chapters"]:
        (name,) = chapter["show"]
        paragraphs = chapter["text"].replace("[[", "").replace("]]", "").split("\n\n")
        yield chapter["title"], paragraphs, name, game["tables"][name]["rows"].items()


def markdown(game):
    parts = []
    for title, paragraphs, name, rows in _chapters(game):
        table = "\n".join(f"| {key} | {text} |" for key, text in rows)
        parts += [
            f"# {title}",
            *paragraphs,
            f"### {name}",
            f"| d20 | Result |\n|--|--------|\n{table}",
        ]
    return "\n\n".join(parts)


def typst(game):
    parts = [
        '#set page(width: 5.5in, height: 8.5in, margin: (x: 40pt, y: 45pt), numbering: "1")',
        '#set text(font: "Alegreya Sans", size: 10.75pt, hyphenate: true)',
        "#outline(depth: 2)",
    ]
    for title, paragraphs, name, rows in _chapters(game):
        cells = ", ".join(f"[{key}], [{text}]" for key, text in rows)
        parts += ["#pagebreak()", f"= {title}", *(p.replace("## ", "== ") for p in paragraphs)]
        parts += [f"=== {name}", f"#table(columns: (2em, 1fr), inset: 4pt, stroke: none, {cells})"]
    return "\n\n".join(parts)


def html(game):
    parts = []
    for title, paragraphs, name, rows in _chapters(game):
        parts.append(f"<h1>{title}</h1>")
        parts += [
            f"<h2>{p[3:]}</h2>" if p.startswith("##") else f"<p>{escape(p)}</p>" for p in paragraphs
        ]
        parts += [
            f"<h3>{name}</h3><table>",
            *(f"<tr><td>{k}<td>{text}" for k, text in rows),
            "</table>",
        ]
    return '<!doctype html><html lang="en"><meta charset="utf-8">' + "\n".join(parts)


def font_folder():
    return Path(fontpkg.path("Alegreya Sans")).parent


def css():
    """The booklet's page, fonts, running heads and contents, written the usual way."""
    faces = [
        ("Body", "Alegreya Sans", 400),
        ("Body", "Alegreya Sans", 700),
        ("Head", "DM Serif Display", 400),
    ]
    return (
        "".join(
            f"@font-face {{font-family: {name}; font-weight: {weight}; "
            f"src: url({Path(fontpkg.path(family, weight)).as_uri()})}}"
            for name, family, weight in faces
        )
        + """
        @page {size: 5.5in 8.5in; margin: 46pt 40pt 44pt;
               @top-center {content: string(chapter); font: 7.5pt Body}
               @bottom-right {content: counter(page); font: 9pt Body}}
        html {font: 10.75pt/1.27 Body} body {margin: 0} p {margin: 0 0 .55em; hyphens: auto}
        h1, h2, h3 {font-family: Head; font-weight: 400; color: #1f5f6b; margin: .6em 0 .2em}
        h1 {break-before: page; string-set: chapter content(); font-size: 26pt}
        table {width: 100%; border-spacing: 0; font-size: .94em} td, th {padding: .17em .35em}
        tr:nth-child(odd) {background: #e6f0ef}
        nav a::after {content: leader(".") target-counter(attr(href), page)}
    """
    )
