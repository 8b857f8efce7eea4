"""Files as designers really type and save them."""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from helpers import ROOT, as_json, data_of, odds, refused, run, write_game
from rulepress.language.notation.dice import dice_in, parse_dice, totals
from rulepress.language.notation.ranges import parse_range
from rulepress.problems import Mistake

CLEAN = "name: Épée\nversion: 0.10\ntables:\n  finds:\n    roll: d2\n    rows:\n      1: Café au lait\n      2: Tea  # hot\n"
JARGON = re.compile(r"schema|scalar|mapping|token|traceback|parser|instance|None\b", re.IGNORECASE)


@pytest.mark.parametrize(
    "game", sorted((ROOT / "tests" / "broken").iterdir()), ids=lambda path: path.name
)
def test_broken_games(game, monkeypatch):
    monkeypatch.chdir(game)
    said = refused("check", ".")
    assert [
        line for line in (game / "expected.txt").read_text("utf-8").splitlines() if line not in said
    ] == [], said
    assert said.count("hint:") == said.count("error:") and not JARGON.search(said), said
    assert said.count("error:") == 1 or game.name == "many-at-once", said


def test_text_is_kept_as_typed(tmp_path):
    texts = [
        "No",
        "on",
        "null",
        "010",
        "1:30",
        "1.10",
        "+2",
        "2027-13-45",
        "~",
        "1e3",
        "0x1F",
        "C# minor",
        ".inf",
        "=",
    ]
    rows = "".join(f"      - {text}\n" for text in texts)
    game = write_game(
        tmp_path / "game",
        f"name: 007\nversion: 0.10\ntables:\n  t:\n    roll: d{len(texts)}\n    rows:\n{rows}",
    )
    data = data_of(game, tmp_path / "out")
    assert (data["name"], data["version"]) == ("007", "0.10")
    assert [each["text"] for each in as_json("odds", game, "t")["outcomes"]] == texts


@pytest.mark.parametrize("die", ["d100", "D100", "1d100", "d%"])
def test_percentile_keys(tmp_path, die):
    rows = "{01–05: a, 06-07: b, 08: c, 09: d, 010: e, 11 to 95: f, 96-99: g, 00: h}"
    game = write_game(tmp_path, f"name: x\ntables:\n  t: {{roll: {die}, rows: {rows}}}\n")
    assert list(odds(game, "t")) == ["1-5", "6-7", "8", "9", "10", "11-95", "96-99", "100"]


def test_band_spellings(tmp_path):
    outcomes = dict.fromkeys(
        ["-4 or less", "-3--3", "−2", "-1 - 9", "10 - 15", "16 or more"], "Words."
    )
    game = write_game(tmp_path, {"moves": {"m": {"roll": "D20 - 5", "outcomes": outcomes}}})
    assert [p * 20 for p in odds(game, "m").values()] == [0, 6, 11, 1, 1, 1]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("  ", "\u00a0 ").replace(": ", ":\u00a0").encode(),
        CLEAN.replace("\n", " \t\n").encode(),
        ("---\n" + CLEAN.replace("tables", "---\ntables")).encode(),
    ],
)
def test_however_it_is_saved_it_is_the_same_game(tmp_path, saved):
    game = write_game(tmp_path / "game", CLEAN)
    clean = data_of(game, tmp_path / "out")
    (game / "game.yaml").write_bytes(saved)
    for backup in (
        "game.yaml~",
        ".#game.yaml",
        "#game.yaml#",
        "._game.yaml",
        "game.yaml.bak",
        "game.bak.yaml",
    ):
        (game / backup).write_text(CLEAN, "utf-8")
    (game / "empty.yml").touch()
    (game / "headings.yaml").write_text("# later\nmoves:\ntables:\n")
    assert data_of(game, tmp_path / "out") == clean


@settings(max_examples=60)
@given(st.text("éñ−’—…Жő宝♥½°ß ", min_size=1, max_size=5))
def test_utf8_is_never_taken_for_another_encoding(tmp_path_factory, odd):
    game = write_game(
        tmp_path_factory.mktemp("utf8"), {"tables": {"t": {"roll": "d1", "rows": [f"a{odd}2"]}}}
    )
    assert as_json("roll", game, "t")["text"] == f"a{odd}2"


def test_strict_counts_warnings(tmp_path):
    game = write_game(tmp_path, CLEAN.replace("Tea  # hot", "Press the # key"))
    assert "'# key' is read as a comment" in run("check", game).output
    refused("check", game, "--strict")


def test_an_alias_is_a_copy(tmp_path):
    game = write_game(
        tmp_path, "name: x\ntables:\n  a: &same {roll: d2, rows: [Jam, Tea]}\n  b: *same\n"
    )
    assert as_json("roll", game, "b", "--dice", "2")["text"] == "Tea"


def test_the_schema_describes_every_field_and_suits_editors(tmp_path):
    import yaml

    run("new", tmp_path / "game")
    schema = json.loads((tmp_path / "game/.rulepress/game.schema.json").read_text("utf-8"))
    Draft202012Validator.check_schema(schema)
    for part in (schema, *schema["$defs"].values()):
        for name, field in part.get("properties", {}).items():
            assert field.get("description"), name
    for path in (ROOT / "content").glob("*/*.yaml"):  # editors read numbers as numbers
        assert (text := path.read_text("utf-8")).startswith("# yaml-language-server")
        Draft202012Validator(schema).validate(json.loads(json.dumps(yaml.safe_load(text))))


def pieces(*words):
    return st.one_of(
        st.text(max_size=20), st.lists(st.sampled_from(words), max_size=9).map("".join)
    )


@settings(max_examples=400)
@given(pieces(*"dD0126%+-–Ff ,.kh²٣", "or less", "drop lowest", "100", "9" * 30))
def test_any_text_is_dice_or_a_range_or_our_error(text):
    with suppress(Mistake):
        span = parse_range(text)
        assert parse_range(str(span)) == span
    with suppress(Mistake):
        assert totals(dice := parse_dice(text)) and parse_dice(dice.label) == dice
    assert all(each.label in text for each in dice_in(text))


FORMULAS = pieces(
    *"()+-*/%<.,[]\"' 012",
    "grit",
    "bag",
    "sharp",
    "d6",
    " if ",
    " else ",
    " and ",
    "not ",
    "==",
    "max(",
    "count(",
    "step(",
    "floor(",
    "//",
)
CELLS = pieces("Lose", " ", "1", "-2", "grit", " & ", ", ", " and ", "m", "N", "nothing", ".", "(")


@settings(max_examples=250)
@given(FORMULAS, CELLS, st.booleans())
def test_any_formula_or_cell_gives_a_result_or_our_error(tmp_path_factory, formula, cell, which):
    move = {
        "steps": {"x": formula if which else "1", "result": "d2"},
        "outcomes": {"1": "Fine." if which else cell, "2": "Fine."},
    }
    parts = {
        "character": {"grit": 1},
        "inventory": {"bag": {"start": ["axe"]}},
        "items": {"axe": {"tags": "sharp"}},
    }
    effects = {"Lose N grit": {"do": [{"reduce": "grit", "by": "N"}]}}
    game = write_game(
        tmp_path_factory.mktemp("fuzz"), {**parts, "effects": effects, "moves": {"m": move}}
    )
    result = run("roll", game, "m", "--seed", 1, status=None)
    assert result.exit_code == 0 or "error:" in result.output


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from([*"ab :#-&*!|>'\"[]{},?%@`\\", "  ", ": "]), min_size=1, max_size=6
    ).map("".join)
)
def test_a_row_is_never_changed_in_silence(tmp_path_factory, typed):
    game = write_game(
        tmp_path_factory.mktemp("row"),
        f"name: x\ntables:\n  t:\n    roll: d1\n    rows:\n      1: a{typed}\n  u:\n    roll: d1\n    rows:\n      1: {typed}a\n",
    )
    if run("check", game, "--strict", status=None).exit_code == 0 and "  #" not in f" {typed}":
        assert as_json("roll", game, "t")["text"] == f"a{typed}".strip()
        assert as_json("roll", game, "u")["text"] == f"{typed}a".strip()
