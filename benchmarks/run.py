"""rulepress beside its peers: python benchmarks/run.py [edit] [cold] [check] [module] ..."""

import json
import os
import shutil
import sys
import tempfile
from fractions import Fraction
from functools import cache
from itertools import count
from pathlib import Path

import d20
import icepool
import pikepdf

import content
from growth import growth
from released import release
from rulepress import shipped
from rulepress.analysis.odds.attrition import attrition
from rulepress.engine.loading import load
from rulepress.engine.running import from_source
from rulepress.language.read.schema import schema
from scenes import scenes
from serving import on_screen, serving, typst_kept_running
from timing import call, command, in_turns, row

BIN = Path(sys.executable).parent
OURS = BIN / "rulepress"
COSR_ROW = "The jar rumbles"
CHECK_SCRIPT = """import json, sys, jsonschema, yaml
data = json.loads(json.dumps(yaml.safe_load(open(sys.argv[1]))))
jsonschema.Draft202012Validator(json.load(open(sys.argv[2]))).validate(data)"""
TYPST_SCRIPT = (
    "import sys, typst; typst.compile(sys.argv[1], output=sys.argv[2], font_paths=[sys.argv[3]])"
)


CHROMIUM = """chromium --headless --disable-gpu --no-first-run --disable-background-networking
--disable-component-update --disable-sync --no-pdf-header-footer --user-data-dir=profile
--print-to-pdf=chromium.pdf"""


def versus(work, ours, name, peer, target=None):
    mine, theirs = in_turns(ours, peer)
    row(work, mine, name, theirs, target)


def alone(work, *words, before=lambda: None):
    row(work, *in_turns(command(OURS, *words, before=before), rounds=3))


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
        "hill.svg": content.PICTURE,
        "bare.html": content.html(game),
    }
    texts["a.html"] = f"{texts['bare.html']}<style>{texts['a.css']}</style>"
    for name, text in texts.items():
        (folder / name).write_text(text)
    return content.write(game, Path(f"book{pages}")), folder


def typst(peer):
    return command(
        sys.executable, "-c", TYPST_SCRIPT, peer / "a.typ", "typst.pdf", content.font_folder()
    )


def edit():
    for pages in (20, 200):
        game, peer = book(pages)
        data = content.book(pages)
        peers = [typst_kept_running(peer, data)]
        if pages == 20:
            as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
            peers.append(command(*CHROMIUM.split(), *as_root, (peer / "a.html").resolve().as_uri()))
        with serving(game, data) as server:
            ours, kept, *printed = in_turns(server.to_the_booklet, *peers, rounds=16)
        made = pages_in(f"out/{game}/booklet.pdf")
        name = f"Typst kept running, {pages_in('typst.pdf')} pages"
        target = 2 if pages == 200 else None
        row(f"An edit to a new booklet under `serve`, {made} pages", ours, name, kept, target)
        for measure in printed:
            row("The same", ours, "Chromium", measure, 10)


def screen():
    small, large = book(20)[0], book(200)[0]
    with (
        serving(small, content.book(20)) as few,
        serving(large, content.book(200)) as many,
        on_screen(many, few) as edits,
    ):
        ours, smaller = in_turns(*edits, rounds=12)
    work = f"An edit to the page on screen, {pages_in(f'out/{large}/booklet.pdf')} pages"
    name = f"our own {pages_in(f'out/{small}/booklet.pdf')} pages"
    row(work, ours, name, smaller, round(1 / 1.5, 2))


def released():
    old, folder = release()
    game = content.write(content.oracles(267), Path("oracles"))
    cold_builds = (
        command(*program, "build", game, "--out", "out", before=forget) for program in ([OURS], old)
    )
    ours, theirs = in_turns(*cold_builds, rounds=1)
    row("Cold build of everything, 267 tables", ours, "rulepress 0.1", theirs, 3)

    def after_an_edit(program, name):
        game, numbers = Path(shutil.copytree(folder / "content/cosr", name)), count()
        file = game / "treasure.yaml"
        text = file.read_text()

        def change():
            file.write_text(text.replace(COSR_ROW, f"{COSR_ROW} {next(numbers)}", 1))

        assert COSR_ROW in text
        return command(*program, "build", game, "--out", f"out-{name}", before=change)

    edits = after_an_edit([OURS], "ours"), after_an_edit(old, "theirs")
    versus("`build` of 0.1's COSR after one edit", edits[0], "rulepress 0.1", edits[1], 2)


def cold():
    for pages, target in ((20, 1.5), (200, 3)):
        game, peer = book(pages)
        options = [
            "--toc",
            "--toc-depth=2",
            "-M",
            "title=Benchmark",
            "-M",
            "lang=en",
            "-o",
            "pandoc.pdf",
        ]
        options += [
            f"--resource-path={peer}",
            "--css",
            (peer / "a.css").resolve(),
            f"--pdf-engine={BIN / 'weasyprint'}",
        ]
        weasyprint = command(BIN / "weasyprint", peer / "bare.html", "bare.pdf")
        ours, pandoc, fastest, *bare = in_turns(
            command(OURS, "build", game, "--only", "booklet", "--out", "out", before=forget),
            command("pandoc", peer / "a.md", *options),
            typst(peer),
            *([weasyprint] if pages == 20 else []),
            rounds=7 if pages == 20 else 3,
        )
        work = f"Cold `build --only booklet`, {pages_in(f'out/{game}/booklet.pdf')} pages"
        row(work, ours, f"pandoc with WeasyPrint, {pages_in('pandoc.pdf')} pages", pandoc, target)
        for measure in bare:
            row("The same", ours, f"bare `weasyprint`, {pages_in('bare.pdf')} pages", measure, 1)
        row("The same", ours, "Typst", fastest)


def unchanged():
    words = [OURS, "build", shipped.CONTENT / "cosr", "--out", "out"]
    first, again = in_turns(command(*words, before=forget), command(*words), rounds=3)
    row("`build` of COSR with nothing changed", again, "our cold build", first, 8)


def check():
    Path("schema.json").write_text(json.dumps(schema()))
    for rows, target in ((1_000, None), (10_000, 4.5)):
        game = content.write(content.tables(rows), Path(f"rows{rows}"))
        peer = command(sys.executable, "-c", CHECK_SCRIPT, game / "game.yaml", "schema.json")
        versus(
            f"`check`, {rows:,} rows",
            command(OURS, "check", game),
            "`safe_load` and jsonschema",
            peer,
            target,
        )


def module():
    games = (load(shipped.CONTENT / name)[0] for name in ("cosr", "graft"))
    cosr, graft = (from_source(rules.generated.source) for rules in games)
    for rules, name in ((cosr, "trouble"), (graft, "test"), (graft, "strike")):
        hero, dice = rules.Character(), rules.Dice(seed=1)
        fresh, move = vars(hero).copy(), rules.MOVES[name]

        def play(hero=hero, dice=dice, fresh=fresh, move=move):
            hero.__dict__ = fresh.copy()  # or the sword would break, and the hero retire
            return move(hero, dice=dice)

        rolls = sum(event.kind == "roll" for _ in range(2000) for event in play().events) / 2000
        ours, peer = in_turns(call(play), call(lambda: d20.roll("1d20+3")))
        each = ours._replace(seconds=ours.seconds / rolls)
        row(
            f"`{name}` in the module, for each of its {rolls:.1f} rolls",
            each,
            "`d20.roll`",
            peer,
            4,
        )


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
    versus("COSR's nine attrition means, in process", call(ours), "icepool", call(peer), 5)


def others():
    cosr, graft = shipped.CONTENT / "cosr", shipped.CONTENT / "graft"
    edited = Path(shutil.copytree(graft, "edited"))
    moves = (edited / "moves.yaml").read_text()
    (edited / "moves.yaml").write_text(moves.replace("16-18", "15-18").replace("10-15", "10-14"))
    alone("Start-up: `--help`", "--help")
    alone("`roll` of Strike", "roll", graft, "strike")
    alone("`odds` of 10d10", "odds", shipped.CONTENT.parent / "tests/mechanics", "count successes")
    alone("`odds` review of the graft", "odds", graft)
    alone("`diff` of a band in the graft", "diff", graft, edited)
    alone(
        "Cold cards for COSR, with its deck of 96",
        "build",
        cosr,
        "--only",
        "cards",
        "--out",
        "out",
        before=forget,
    )
    for rows in (1_000, 10_000):
        game = content.write(content.tables(rows), Path(f"rows{rows}"))
        command(OURS, "export", game, "--to", "csv", "--out", f"csv{rows}")(False)
        alone(
            f"`import` of {rows:,} rows of CSV",
            "import",
            f"csv{rows}",
            "--into",
            "out",
            before=forget,
        )


def soak():
    with serving(book(20)[0], content.book(20)) as server:
        for number in range(501):
            measure = server.to_the_booklet(watch := number in (20, 100, 300, 500))
            if watch:
                row(f"Edit {number} under `serve`", measure)


if __name__ == "__main__":
    usual = (edit, screen, cold, released, unchanged, check, module, odds, scenes, others, growth)
    chosen = [each for each in (*usual, soak) if each.__name__ in sys.argv[1:]] or usual
    for program, part in (("chromium", edit), ("chromium", screen), ("pandoc", cold)):
        if part in chosen and not shutil.which(program):
            raise SystemExit(f"'{part.__name__}' needs {program} on the PATH")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["RULEPRESS_CACHE"] = str(Path(scratch, "cache"))
        print("| Work | rulepress | Peer | Ratio | Target |\n|---|---|---|---|---|")
        for each in chosen:
            each()
