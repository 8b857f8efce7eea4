"""rulepress beside its peers: python benchmarks/run.py [edit] [cold] [check] [module] ..."""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from pathlib import Path

import d20
import icepool
import pikepdf

import content
from rulepress import shipped
from rulepress.loading import load
from rulepress.odds.attrition import attrition
from timing import Measure, call, command, memory_of

BIN = Path(sys.executable).parent
OURS = BIN / "rulepress"
CHECK_SCRIPT = """import json, sys, jsonschema, yaml
data = json.loads(json.dumps(yaml.safe_load(open(sys.argv[1]))))
jsonschema.Draft202012Validator(json.load(open(sys.argv[2]))).validate(data)"""
TYPST_SCRIPT = (
    "import sys, typst; typst.compile(sys.argv[1], output=sys.argv[2], font_paths=[sys.argv[3]])"
)


def shown(measure):
    seconds = measure.seconds
    time = (
        f"{seconds:.2f} s"
        if seconds > 0.05
        else f"{seconds * 1e3:.2f} ms"
        if seconds > 1e-4
        else f"{seconds * 1e6:.1f} µs"
    )
    return time + (f", {measure.megabytes:.0f} MB" if measure.megabytes else "")


def row(work, ours, name="", peer=None, target=None):
    ratio = peer and peer.seconds / ours.seconds
    verdict = f"{target}× {'met' if ratio >= target else '**missed**'}" if target else ""
    cells = [
        work,
        shown(ours),
        f"{name}: {shown(peer)}" if peer else "",
        f"{ratio:.2f}×" if peer else "",
        verdict,
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def missing(program):
    if not shutil.which(program):
        print(f"| ({program} is not installed, so its rows are left out) | | | | |")
    return not shutil.which(program)


def forget():
    for folder in ("cache", "out"):
        shutil.rmtree(folder, ignore_errors=True)


def pages_in(pdf):
    with pikepdf.open(pdf) as opened:
        return len(opened.pages)


@cache
def book(pages):
    folder, game = Path(f"peer{pages}"), content.book(pages)
    folder.mkdir()
    texts = {
        "a.md": content.markdown(game),
        "a.typ": content.typst(game),
        "a.css": content.css(),
        "bare.html": content.html(game),
    }
    texts["a.html"] = f"{texts['bare.html']}<style>{texts['a.css']}</style>"
    for name, text in texts.items():
        (folder / name).write_text(text)
    return content.write(game, Path(f"book{pages}")), folder


@cache
def cold_booklet(pages):
    game, _ = book(pages)
    measure = command([OURS, "build", game, "--only", "booklet", "--out", "out"], forget)
    return measure, pages_in(f"out/{game}/booklet.pdf")


@cache
def typst(pages):
    _, peer = book(pages)
    return command(
        [
            sys.executable,
            "-c",
            TYPST_SCRIPT,
            peer / "a.typ",
            peer / "typst.pdf",
            content.font_folder(),
        ]
    )


@contextmanager
def serving(game):
    """Gives a function that edits one cell and times the wait for the new booklet."""
    with subprocess.Popen(
        [OURS, "serve", game, "--port", "0", "--out", "out"], stdout=subprocess.PIPE, text=True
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

        def edit(number):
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
            return seconds

        try:
            settle()
            yield edit, server.pid
        finally:
            server.terminate()
            source.write_text(text)


def edit():
    for pages in (20, 200):
        game, peer = book(pages)
        forget()
        with serving(game) as (change, pid):
            ours = Measure(statistics.median(map(change, range(9))), memory_of(pid))
        work = f"One edited cell to a new booklet under `serve`, {pages} pages"
        if pages == 200:
            row(work, ours, "Typst", typst(pages), 2)
        elif not missing("chromium"):
            flags = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update --disable-sync --no-pdf-header-footer"
            as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
            words = [
                "chromium",
                *flags.split(),
                *as_root,
                "--user-data-dir=profile",
                "--print-to-pdf=chromium.pdf",
                (peer / "a.html").resolve().as_uri(),
            ]
            row(work, ours, "Chromium", command(words), 3)


def cold():
    for pages, target in ((20, 1.5), (200, 2)):
        (ours, count), (_, peer) = cold_booklet(pages), book(pages)
        work = f"Cold `build --only booklet`, {count} pages"
        if not missing("pandoc"):
            words = [
                "pandoc",
                peer / "a.md",
                "--toc",
                "--toc-depth=2",
                "-M",
                "title=Benchmark",
                "-M",
                "lang=en",
                "--css",
                (peer / "a.css").resolve(),
                f"--pdf-engine={BIN / 'weasyprint'}",
                "-o",
                "pandoc.pdf",
            ]
            measure = command(words, runs=3 if pages == 20 else 1)
            row(
                work,
                ours,
                f"pandoc with WeasyPrint ({pages_in('pandoc.pdf')} pages)",
                measure,
                target,
            )
        if pages == 20:
            row(
                work,
                ours,
                "bare `weasyprint`",
                command([BIN / "weasyprint", peer / "bare.html", "bare.pdf"]),
                1,
            )
        row(work, ours, "Typst", typst(pages))


def unchanged():
    words = [OURS, "build", shipped.CONTENT / "cosr", "--out", "out"]
    first = command(words, forget)
    row("`build` of COSR with nothing changed", command(words), "our cold build", first, 8)


def check():
    for rows, target in ((1_000, None), (10_000, 4)):
        game = content.write(content.tables(rows), Path(f"rows{rows}"))
        peer = command([sys.executable, "-c", CHECK_SCRIPT, game / "game.yaml", shipped.SCHEMA])
        row(
            f"`check`, {rows:,} rows",
            command([OURS, "check", game], runs=5),
            "safe_load and jsonschema",
            peer,
            target,
        )


def module():
    peer = call(lambda: d20.roll("1d20+3"))
    cosr, graft = (load(shipped.CONTENT / name)[0].module for name in ("cosr", "graft"))
    for name, rules, move in (
        ("Trouble", cosr, cosr.trouble),
        ("Test", graft, graft.test),
        ("Strike, with its chains,", graft, graft.strike),
    ):
        hero, dice = rules.Character(), rules.Dice(seed=1)
        fresh = vars(hero).copy()

        def play(hero=hero, dice=dice, fresh=fresh, move=move):
            hero.__dict__ = fresh.copy()  # or the sword would break, and the hero retire
            move(hero, dice=dice)

        row(f"{name} in the module", call(play), "`d20.roll`", peer, 4)


def odds():
    rules = load(shipped.CONTENT / "cosr")[0]
    tiers = {"Basic": (5, 8), "Advanced": (6, 10), "Expert": (7, 12)}

    def ours():
        calls = (
            rules.call("trouble", {"tier": tier, "full": full})
            for tier in tiers
            for full in range(3)
        )
        return [attrition(rules, each, "mettle == 0").mean for each in calls]

    def mean(mettle, sides):
        def cast(left, face):
            return max(0, left - (face - left if face > left else face == sides)) if left else 0

        return Fraction(icepool.mean_time_to_absorb(cast, mettle, icepool.d(sides)))

    def peer():
        return [
            mean(mettle, sides - 2 * full) for mettle, sides in tiers.values() for full in range(3)
        ]

    assert ours() == peer()
    row("COSR's nine attrition means, in process", call(ours), "icepool", call(peer), 2)


def others():
    cosr, graft = shipped.CONTENT / "cosr", shipped.CONTENT / "graft"
    edited = Path(shutil.copytree(graft, "edited"))
    moves = (edited / "moves.yaml").read_text()
    (edited / "moves.yaml").write_text(moves.replace("16-18", "15-18").replace("10-15", "10-14"))
    row("Start-up: `--help`", command([OURS, "--help"]))
    row("`roll` of Strike", command([OURS, "roll", graft, "strike"]))
    row(
        "`odds` of 10d10",
        command([OURS, "odds", shipped.CONTENT.parent / "tests/mechanics", "count successes"]),
    )
    row("`odds` review of the graft", command([OURS, "odds", graft]))
    row("`diff` of a band in the graft", command([OURS, "diff", graft, edited]))
    row(
        "Cold cards for COSR, with its deck of 96",
        command([OURS, "build", cosr, "--only", "cards", "--out", "out"], forget),
    )
    for rows in (1_000, 10_000):
        subprocess.run(
            [
                OURS,
                "export",
                content.write(content.tables(rows), Path(f"rows{rows}")),
                "--to",
                "csv",
                "--out",
                f"csv{rows}",
            ],
            check=True,
            capture_output=True,
        )
        row(
            f"`import` of {rows:,} rows of CSV",
            command([OURS, "import", f"csv{rows}", "--into", "out"], forget),
        )


def soak():
    forget()
    with serving(book(20)[0]) as (change, pid):
        for number in range(501):
            seconds = change(number)
            if number in (20, 100, 300, 500):
                row(f"Edit {number} under `serve`", Measure(seconds, memory_of(pid)))


if __name__ == "__main__":
    usual = (edit, cold, unchanged, check, module, odds, others)
    chosen = [each for each in (*usual, soak) if each.__name__ in sys.argv[1:]] or usual
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["RULEPRESS_CACHE"] = str(Path(scratch, "cache"))
        print("| Work | rulepress | Peer | Ratio | Target |\n|---|---|---|---|---|")
        for each in chosen:
            each()
