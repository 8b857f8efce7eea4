"""Each feature at the usual size and at ten times it. Twelve times the cost is the most allowed."""

import shutil
import sys
from functools import partial
from pathlib import Path

import content
from rulepress.engine.loading import load
from rulepress.engine.running import from_source
from serving import serving
from timing import call, command, in_turns

OURS = Path(sys.executable).parent / "rulepress"
MOST = 12
GAMES = {
    "pages": (20, content.book),
    "entries": (100, content.bestiary),
    "tables": (27, content.oracles),
    "moves": (20, content.moves),
    "rows in one table": (1000, content.long_table),
    "words in one row": (3000, content.long_row),
}
JOBS = [
    ("pages", "build {game} --only booklet --only web"),
    ("entries", "build {game}"),
    ("entries", "export {game} --to markdown"),
    ("entries", "odds {game} fight"),
    ("tables", "build {game}"),
    ("tables", "diff {game} {game}-edited"),
    ("moves", "build {game}"),
    ("moves", "odds {game}"),
    ("moves", "roll {game} move_1"),
    ("rows in one table", "build {game}"),
    ("words in one row", "build {game}"),
]
PREVIEWS = [
    ("entries", "booklet.pdf"),
    ("entries", "cards.pdf"),
    ("tables", "cards.pdf"),
    ("tables", "handouts.pdf"),
    ("moves", "booklet.pdf"),
]
PLAYS = [
    ("entries", "a scene", lambda rules: rules.SCENES["fight"]),
    ("moves", "a move", lambda rules: rules.move_1),
    ("rows in one table", "a roll", lambda rules: rules.everything),
]


def forget():
    for folder in ("cache", "build", "export"):
        shutil.rmtree(folder, ignore_errors=True)


def game_of(things, count):
    data = GAMES[things][1](count)
    return content.write(data, Path(f"{things.split()[0]}{count}")), data


def job(things, words, count):
    game, _ = game_of(things, count)
    edited = shutil.copytree(game, Path(f"{game}-edited"), dirs_exist_ok=True) / "game.yaml"
    edited.write_text(edited.read_text().replace("kettle", "teapot"))
    return command(OURS, *words.format(game=game).split(), before=forget)


def edits(things, name, count):
    game, data = game_of(things, count)
    text = content.as_yaml(data)
    forget()
    with serving(game, data) as server:
        saves = (text.replace("kettle", f"kettle {number}", 1) for number in range(6))
        return in_turns(lambda watch: server.to_the_file(name, next(saves), watch), rounds=5)[0]


def played(things, chosen, count):
    """Loading the module, and playing one thing in it."""
    source = load(game_of(things, count)[0])[0].generated.source
    code = compile(source, "rules", "exec")
    return in_turns(
        call(lambda: exec(code, {"__name__": "rules"})), call(chosen(from_source(source)))
    )


def compare(work, things, few, many):
    ratios = many.seconds / few.seconds, few.megabytes and many.megabytes / few.megabytes
    said = [f"{each:.1f}×" * bool(each) + ", **missed**" * (each > MOST) for each in ratios]
    print(
        f"| {work}, {GAMES[things][0]:,} {things} | {few} | {many} | {' | '.join(said)} |",
        flush=True,
    )


def sizes(things):
    return GAMES[things][0], 10 * GAMES[things][0]


def growth():
    print("\n| Work | Usual size | Ten times | Time | Memory |\n|---|---|---|---|---|")
    for things, words in JOBS:
        name = words.replace(" {game}-edited", "").replace(" {game}", "")
        jobs = map(partial(job, things, words), sizes(things))
        compare(f"Cold `{name}`", things, *in_turns(*jobs, rounds=1))
    for things, name in PREVIEWS:
        work = f"An edit to `{name}` under `serve`"
        compare(work, things, *map(partial(edits, things, name), sizes(things)))
    for things, what, chosen in PLAYS:
        loading, playing = zip(*map(partial(played, things, chosen), sizes(things)), strict=True)
        compare("Importing the module", things, *loading)
        compare(f"Playing {what} in it", things, *playing)
