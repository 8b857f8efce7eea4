"""Each feature at the usual size and at ten times it. Twelve times the cost is the most allowed."""

import shutil
import sys
from functools import partial
from pathlib import Path

import content
from timing import command, in_turns

OURS = Path(sys.executable).parent / "rulepress"
MOST = 12
GAMES = {
    "pages": (20, content.book),
    "entries": (100, content.bestiary),
    "tables": (27, content.oracles),
    "moves": (20, content.moves),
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
]


def forget():
    for folder in ("cache", "build", "export"):
        shutil.rmtree(folder, ignore_errors=True)


def job(things, words, count):
    game = content.write(GAMES[things][1](count), Path(f"{things}{count}"))
    edited = shutil.copytree(game, Path(f"{game}-edited"), dirs_exist_ok=True) / "game.yaml"
    edited.write_text(edited.read_text().replace("kettle", "teapot"))
    return command(OURS, *words.format(game=game).split(), before=forget)


def growth():
    print("\n| Cold command | Usual size | Ten times | Time | Memory |\n|---|---|---|---|---|")
    for things, words in JOBS:
        usual = GAMES[things][0]
        few, many = in_turns(*map(partial(job, things, words), (usual, 10 * usual)), rounds=1)
        ratios = many.seconds / few.seconds, many.megabytes / few.megabytes
        said = [f"{each:.1f}×" + (", **missed**" if each > MOST else "") for each in ratios]
        name = words.replace(" {game}-edited", "").replace(" {game}", "")
        print(f"| `{name}`, {usual} {things} | {few} | {many} | {' | '.join(said)} |", flush=True)
