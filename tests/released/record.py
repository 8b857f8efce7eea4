"""Records how a released version plays the games beside this file, for test_released.py.

Run it with that version, and never with the one under test:

    PYTHONPATH=path/to/released/compiler python tests/released/record.py
"""

import json
import random
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

HERE = Path(__file__).parent
STARTS = {
    "cosr": {"tier": "Advanced"},
    "graft": {"level": 3, "panoply": ["sword", "shield", "light armor", "bow", "quiver"]},
    "mechanics": {},
    "starter": {},
}


def command(*words):
    whole = [sys.executable, "-m", "rulepress", *map(str, words)]
    return subprocess.run(whole, capture_output=True, text=True).stdout


def turn(module, name, hero, seed):
    """What a move or table gives, in the parts that programs rely on."""
    dice, chance = module.Dice(seed=seed), random.Random(seed)
    try:
        if name in module.MOVES:
            move = module.MOVES[name]
            result = move(hero, dice=dice, choose=lambda choice: chance.choice(choice.options))
        else:
            result = module.TABLES[name](dice=dice)
    except module.Refused:
        return "refused"
    effects = [event.name for event in result.events if event.kind in ("effect", "move")]
    return [result.band, result.text, result.dice, effects]


def changed(before, after):
    return {name: value for name, value in after.items() if value != before[name]}


def adventure(module, hero, names):
    for seed, name in enumerate(names):
        before = hero.to_dict()
        yield [name, turn(module, name, hero, seed), changed(before, hero.to_dict())]


def record(game, out):
    command("build", game, "--only", "module", "--out", out)
    module = SimpleNamespace(**runpy.run_path(str(out / game.name / f"{game.name}_rules.py")))
    hero = module.Character(**STARTS[game.name])
    list(adventure(module, hero, list(module.MOVES)[:8]))  # so that the save is a worn one
    (game / "saved.json").write_text(hero.to_json(), "utf-8")
    turns = adventure(module, hero, [*module.MOVES, *module.TABLES] * 3)
    (game / "played.jsonl").write_text("".join(f"{json.dumps(each)}\n" for each in turns), "utf-8")
    reports = {name: command("odds", game, name, "--json") for name in module.MOVES}
    lines = (
        json.dumps([name, {each["band"]: each["p"] for each in json.loads(report)["outcomes"]}])
        for name, report in reports.items()
        if report
    )
    (game / "odds.jsonl").write_text("".join(f"{line}\n" for line in lines), "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in STARTS:
            record(HERE / name, Path(folder))
