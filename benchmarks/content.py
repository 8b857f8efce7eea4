"""Generated games, and the same words for each peer. Seeded, so every run times the same job."""

import random
from pathlib import Path

import fontpkg
import yaml

WORDS = """the a of and to in with under beyond every some old quiet broken narrow lantern river
stair orchard kettle stranger bargain weather harbour cellar promise traveller remembers carries
follows opens waits listens mends crosses slowly almost never together afterwards""".split()  # noqa: SIM905


def words(chance, count):
    return " ".join(chance.choices(WORDS, k=count)).capitalize()


PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 100">
<rect width="400" height="100" fill="#e6f0ef"/><circle cx="320" cy="34" r="18" fill="#eab861"/>
<path d="M0 100V70q80-50 170-10t230-10v50z" fill="#1f5f6b"/></svg>"""


def book(pages):
    """Eight chapters at most, of topics: prose, a picture at times, and a d20 table.

    A tenth of the pages are a bestiary, and there is one move.
    """
    chance, count = random.Random(pages), max(2, round((pages - 4) * 0.56))
    chapters = min(8, max(2, pages // 10))
    entries = {
        f"Beast {n}": {"hp": chance.randint(1, 20), "attack": "d6", "text": f"{words(chance, 18)}."}
        for n in range(pages)
    }
    game = {"name": "Benchmark", "version": "1", "tables": {}, "chapters": []}
    game["collections"] = {"Bestiary": {"draw": "blocks", "entries": entries}}
    game["moves"] = {"Dare": {"roll": "2d6", "outcomes": {"2-6": "Trouble", "7-12": "Success"}}}
    topics = [[] for _ in range(chapters)]
    for n in range(count):
        prose = [f"## Topic {n}", *(f"{words(chance, 62)}." for _ in range(5))]
        prose[-1] += f" See [[Table {(n + 1) % count}]]."
        if n % 4 == 0:
            prose.append("![](hill.svg)")
        prose.append(f"![[Table {n}]]")
        rows = {r: words(chance, 7) for r in range(1, 21)}
        game["tables"][f"Table {n}"] = {"roll": "d20", "rows": rows}
        topics[n * chapters // count] += prose
    for n, prose in enumerate(topics):
        game["chapters"].append({"title": f"Chapter {n}", "text": "\n\n".join(prose)})
    return game


def edit(game, number):
    """In turn: prose, a row, an entry and a rule. The first two are long enough to move pages."""
    chance, kind = random.Random(number), number % 4
    if kind == 0:
        chapter = chance.choice(game["chapters"])
        chapter["text"] = chapter["text"].replace(".\n\n", f". {words(chance, 40)}.\n\n", 1)
    elif kind == 1:
        chance.choice(list(game["tables"].values()))["rows"][7] = words(chance, 24)
    elif kind == 2:
        chance.choice(list(game["collections"]["Bestiary"]["entries"].values()))["hp"] += 1
    else:
        least = 4 + number // 4 % 2
        game["moves"]["Dare"]["outcomes"] = {
            f"2-{least}": words(chance, 3),
            f"{least + 1}-12": "Success",
        }


def tables(rows):
    chance = random.Random(rows)
    made = (
        {"roll": "d100", "rows": {r: words(chance, 5) for r in range(1, 101)}}
        for _ in range(rows // 100)
    )
    return {"name": "Benchmark", "tables": {f"Table {n}": table for n, table in enumerate(made)}}


def oracles(count):
    """Shaped like a large book of oracles: d100 tables, of a word to a sentence a row."""
    chance, made = random.Random(count), {}
    for n in range(count):
        size, length = chance.choice(
            [(4, 9), (5, 12), (10, 6), (10, 3), (20, 5), (50, 2), (100, 1)]
        )
        spans = (f"{low}-{low + 100 // size - 1}" for low in range(1, 101, 100 // size))
        rows = {span: words(chance, chance.randint(1, 2 * length - 1)) for span in spans}
        made[f"Oracle {n}"] = {"roll": "d100", "rows": rows}
    return {"name": "Benchmark", "tables": made}


def bestiary(count):
    """Creatures that can be played, and a fight between four of them."""
    chance = random.Random(count)
    entries = {
        f"Beast {n}": {
            "hp": chance.randint(3, 9),
            "wants": words(chance, 3),
            "text": words(chance, 20),
        }
        for n in range(count)
    }
    hurt = {"as": "foe", "do": [{"reduce": "hp", "by": "d6"}]}
    sides = {"us": ["Beast 0", "Beast 1"], "them": ["Beast 2", "Beast 3"]}
    return {
        "name": "Benchmark",
        "character": {"hp": {"start": 4, "min": 0}},
        "collections": {"beasts": {"as": "character", "entries": entries}},
        "moves": {"bite": {"ask": {"foe": {"kind": "character"}}, "do": [hurt]}},
        "scenes": {"fight": {"sides": sides, "each_turn": "bite", "out": "hp == 0"}},
    }


def moves(count):
    chance = random.Random(count)

    def move():
        outcomes = {"6 or less": "-1 hp", "7-9": words(chance, 12), "10+": words(chance, 6)}
        return {"text": words(chance, 15), "roll": "2d6 + wits", "outcomes": outcomes}

    character = {"hp": {"start": 6, "min": 0}, "wits": 1}
    made = {f"move {n}": move() for n in range(count)}
    return {"name": "Benchmark", "character": character, "moves": made}


def long_table(rows):
    chance = random.Random(rows)
    table = {"roll": f"1-{rows}", "rows": [words(chance, 4) for _ in range(rows)]}
    return {"name": "Benchmark", "tables": {"Everything": table}}


def long_row(length):
    rows = [words(random.Random(length), length), "Nothing"]
    return {"name": "Benchmark", "tables": {"Saga": {"roll": "d2", "rows": rows}}}


def as_yaml(game):
    return yaml.dump(game, Dumper=yaml.CSafeDumper, sort_keys=False)


def write(game, folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.yaml").write_text(as_yaml(game))
    (folder / "hill.svg").write_text(PICTURE)
    return folder


def _parts(game):
    """The book as a peer sees it: headings by level, paragraphs, pictures and tables."""
    for chapter in game["chapters"]:
        yield 1, chapter["title"]
        for part in chapter["text"].split("\n\n"):
            if part.startswith("![["):
                yield 3, part[3:-2]
                yield "table", game["tables"][part[3:-2]]["rows"]
            elif part.startswith("!["):
                yield "picture", "hill.svg"
            elif part.startswith("## "):
                yield 2, part[3:]
            else:
                yield "paragraph", part.replace("[[", "").replace("]]", "")
    yield 1, "Bestiary"
    for name, entry in game["collections"]["Bestiary"]["entries"].items():
        yield 3, name
        yield "paragraph", f"Hp {entry['hp']}, Attack {entry['attack']}. {entry['text']}"
    yield 3, "Dare"
    yield "table", game["moves"]["Dare"]["outcomes"]


def _written(game, heading, paragraph, picture, table):
    ways = {"paragraph": paragraph, "picture": picture, "table": table}
    parts = (
        ways[kind](each) if kind in ways else heading(kind, each) for kind, each in _parts(game)
    )
    return "\n\n".join(parts)


def markdown(game):
    def table(rows):
        lines = "\n".join(f"| {key} | {text} |" for key, text in rows.items())
        return f"| d20 | Result |\n|--|--------|\n{lines}"

    return _written(game, lambda n, text: f"{'#' * n} {text}", str, "![]({})".format, table)


def typst(game):
    def heading(level, text):
        return f"#pagebreak()\n= {text}" if level == 1 else f"{'=' * level} {text}"

    def table(rows):
        cells = ", ".join(f"[{key}], [{text}]" for key, text in rows.items())
        return f"#table(columns: (3em, 1fr), inset: 4pt, stroke: none, {cells})"

    return (
        '#set page(width: 5.5in, height: 8.5in, margin: (x: 38pt, y: 47pt), numbering: "1")\n'
        '#set text(font: "Alegreya Sans", size: 10.5pt, hyphenate: true)\n#outline(depth: 2)\n\n'
    ) + _written(game, heading, str, '#image("{}")'.format, table)


def html(game):
    def table(rows):
        return f"<table>{''.join(f'<tr><td>{k}<td>{text}' for k, text in rows.items())}</table>"

    return '<!doctype html><html lang="en"><meta charset="utf-8">' + _written(
        game, "<h{0}>{1}</h{0}>".format, "<p>{}</p>".format, '<img src="{}">'.format, table
    )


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
        @page {size: 5.5in 8.5in; margin: 47pt 38pt;
               @top-center {content: string(chapter); font: 7.5pt Body}
               @bottom-right {content: counter(page); font: 9pt Body}}
        html {font: 10.5pt/1.27 Body} body {margin: 0} p {margin: 0 0 .55em; hyphens: auto}
        h1, h2, h3 {font-family: Head; font-weight: 400; color: #1f5f6b; margin: .6em 0 .2em}
        h1 {break-before: page; string-set: chapter content(); font-size: 26pt}
        table {width: 100%; border-spacing: 0; font-size: .94em} td, th {padding: .17em .35em}
        tr:nth-child(odd) {background: #e6f0ef}
        nav a::after {content: leader(".") target-counter(attr(href), page)}
    """
    )
