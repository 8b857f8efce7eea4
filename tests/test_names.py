"""No name that a designer chooses can hide one that the module needs."""

import ast
import builtins
import re
import symtable

from helpers import ROOT, module_of, write_game

RUNTIME = sorted((ROOT / "compiler" / "rulepress" / "runtime").glob("[!_]*.py"))
GENERATE = sorted((ROOT / "compiler" / "rulepress" / "engine" / "generate").glob("*.py"))


def globals_in(table):
    for symbol in table.get_symbols():
        if symbol.is_global() or table.get_type() == "module":
            yield symbol.get_name()
    for inner in table.get_children():
        yield from globals_in(inner)


def names_of_the_runtime():
    """Its own, what it imports, and the built-in ones that it or any generated line calls."""
    names = set()
    for path in RUNTIME:
        names.update(globals_in(symtable.symtable(path.read_text("utf-8"), path.name, "exec")))
    for path in GENERATE:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                names.update(set(re.findall(r"(\w+)[(\[]", node.value)) & vars(builtins).keys())
    return names - {"annotations", "TYPE_CHECKING"}  # which are gone before the game's own come


def test_a_move_or_table_hides_no_global_name(tmp_path):
    ours = names_of_the_runtime()
    assert {"max", "math", "Dice", "_set"} <= ours
    wanted = {name.strip("_").lower(): name for name in ours}.values()
    game = write_game(tmp_path / "game", {"moves": {name: {"text": "Wait."} for name in wanted}})
    module = module_of(game, tmp_path / "out")
    assert {move.__name__ for move in module.MOVES.values()} & ours == set()


def test_what_a_move_asks_for_hides_nothing_that_it_uses(tmp_path):
    words = ("hero", "turn", "dice", "choose", "character", "band", "text", "self", "error")
    asks = {name.strip("_").lower(): name for name in sorted({*names_of_the_runtime(), *words})}
    move = {
        "ask": dict.fromkeys(asks.values(), 1),
        "roll": "highest(d6, 2) + round(abs(hp) / 2)",
        "after": {"Again": {"reroll": "all"}},
        "choices": ["-1 hp", "+2 hp"],
        "outcomes": {
            "4 or less": "Choose 2.",
            "5+": {"text": "Loot.", "do": [{"table": "t", "times": 2}]},
        },
    }
    tables = {"t": {"roll": "d1", "rows": ["Jam"]}}
    game = write_game(
        tmp_path / "game", {"character": {"hp": 2}, "moves": {"m": move}, "tables": tables}
    )
    module = module_of(game, tmp_path / "out")
    for faces, hp in (([1], 3), ([6, 1, 1], 2)):
        module.m(hero := module.Character(), dice=module.Dice(rolls=faces))
        assert hero.hp == hp


def test_a_stat_hides_nothing_that_a_character_has(tmp_path):
    plain = module_of(write_game(tmp_path / "plain", {"character": {"hp": 1}}), tmp_path / "out")
    had = {*dir(plain.Character()), *names_of_the_runtime()} - {"hp", "conditions", "CONDITIONS"}
    stats = {name.strip("_").lower(): name for name in sorted(had)}.values()
    game = {
        "character": {"hp": 1, **dict.fromkeys(stats, 7)},
        "inventory": {"bag": {"slots": 2}},
        "moves": {"m": {"do": [{"gain": "rope"}, "+1 hp"]}},
    }
    module = module_of(write_game(tmp_path / "game", game), tmp_path / "out")
    module.m(hero := module.Character())
    after = module.Character.from_json(hero.to_json()).to_dict()
    assert (after["hp"], len(after["bag"])) == (2, 1)
    assert {after[name] for name in stats} == {7}
