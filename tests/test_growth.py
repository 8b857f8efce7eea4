"""Ten times the content is about ten times the work. Work is counted in calls, and never timed."""

import cProfile

import pytest

from helpers import run, table_of, write_game

FEW = 12
OUTCOMES = {"3 or less": "-1 hp", "4+": "All is well."}
BAG = {"inventory": {"bag": {"slots": 3}}}


def many(count, name, make):
    return {f"{name} {number}": make(number) for number in range(count)}


def moves(count, **move):
    return {"moves": many(count, "move", lambda _: {"outcomes": OUTCOMES, **move})}


def calling(count, cell):
    return many(count, "move", lambda n: {"roll": "d6", "outcomes": {"1-6": cell(n)}})


def items(count, block=1):
    def item(number):
        return {"uses": 2, "tags": [f"kind{number}"], "values": {"block": block + number % 3}}

    return {**BAG, "items": many(count, "item", item), **moves(1, roll="d6 + highest(bag.block)")}


def sharing_a_pool(count):
    steps = {"pool": {"roll": "6d6", "separate": "yes"}, "result": "count(pool, 5, 6)"}
    return {"rolls": {"test": {"steps": steps}}, **moves(count, roll="test")}


def entries(count):
    beasts = many(count, "Beast", lambda n: {"hp": n, "wants": "Supper", "text": "It bites."})
    return {"collections": {"beasts": {"as": "character", "entries": beasts}}}


KINDS = {
    "moves": lambda count: moves(count, roll="2d6 + hp"),
    "moves that share a pool": sharing_a_pool,
    "moves that lead to one": lambda count: {
        "moves": {"fall": {"do": ["-1 hp"]}, **calling(count, lambda _: "Fall")}
    },
    "effects": lambda count: {
        "effects": many(count, "Trick", lambda _: {"do": ["-1 hp"]}),
        "moves": calling(count, lambda n: f"Trick {n}"),
    },
    "effects and prose": lambda count: {
        "effects": many(count, "Lose N marbles of kind", lambda _: "They roll away."),
        "moves": calling(count, lambda n: f"The wind rises over hill {n}."),
    },
    "stats": lambda count: {
        "character": {"hp": 3, **many(count, "skill", lambda _: {"start": 1, "max": "hp"})},
        "moves": calling(count, lambda n: f"+1 skill {n}"),
    },
    "conditions": lambda count: {
        "conditions": many(count, "curse", lambda _: "It itches."),
        "moves": calling(count, lambda n: f"Curse {n}"),
    },
    "options": lambda count: {
        "character": {"hp": 3, "job": {"options": many(count, "job", lambda n: {"pay": n})}},
        **moves(count, roll="d6 + pay"),
    },
    "items": items,
    "entries": entries,
    "rows": lambda count: {"tables": {"t": table_of([f"d6 pies {n}" for n in range(count * 5)])}},
    "tables": lambda count: {
        "tables": {
            "last": table_of(["Jam"]),
            **many(count, "table", lambda _: table_of(["Tea by [[last]]", {"table": "last"}])),
        }
    },
    "terms": lambda count: {"terms": many(count, "Term", lambda n: f"See [[Term {n // 2}]].")},
    "chapters": lambda count: {
        **moves(count, roll="d6"),
        "chapters": [{"title": f"Part {n}", "text": f"![[move {n}]]"} for n in range(count)],
    },
    "examples": lambda count: {
        **moves(count, roll="d6"),
        "examples": [{"move": f"move {n}", "dice": 1, "expect": {"hp": 2}} for n in range(count)],
    },
}


def calls_made(*command):
    with cProfile.Profile() as profile:
        run(*command)
    return sum(entry.callcount for entry in profile.getstats())


def assert_in_step(command_for):
    """What any size costs is left out, or it would hide what grows."""
    run(*command_for(1))  # imports and fills caches
    one, few, lots = (calls_made(*command_for(count)) for count in (2, 2 + FEW, 2 + 10 * FEW))
    assert lots - one <= 13 * (few - one)


def game_at(folder, content):
    return write_game(folder, {"character": {"hp": 3}, **content})


@pytest.mark.parametrize("kind", KINDS)
def test_check(tmp_path, kind):
    assert_in_step(lambda count: ("check", game_at(tmp_path / str(count), KINDS[kind](count))))


def test_diff_of_changed_items(tmp_path):
    def command(count):
        old, new = (game_at(tmp_path / f"{count}-{n}", items(count, block=n)) for n in (1, 2))
        return "diff", old, new

    assert_in_step(command)


def test_one_long_paragraph_on_cards(tmp_path):
    def command(count):
        words = " ".join(f"word{number % 97}" for number in range(100 * count))
        game = game_at(tmp_path / str(count), {"tables": {"saga": table_of([words, "The end"])}})
        return "build", game, "--only", "cards", "--out", tmp_path / "out"

    assert_in_step(command)
