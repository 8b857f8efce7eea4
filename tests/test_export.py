import csv
import json
import re

import pytest

from helpers import (
    AWKWARD,
    CONTENT,
    ROOT,
    data_of,
    refused,
    run,
    table_of,
    write_game,
)


@pytest.mark.parametrize("target", ["csv", "markdown", "foundry"])
@pytest.mark.parametrize("source", ["awkward", "mechanics", "cosr"])
def test_export_then_import_gives_the_same_tables(tmp_path, target, source):
    texts = [
        *AWKWARD,
        "'=x",
        "-2",
        "010",
        "1-2",
        "two\nlines",
        "**bold**",
        "**Bold**: not a name",
        r"\*\*not bold\*\*",
        "a → b",
        "[[/r 1d6]]",
        "2d6 coins and d4 x 10 gems",
        "$${x}",
        "a • b",
        "No",
        r"\[\[Jam]]",
        "@home",
        "d6",
    ]
    awkward = {
        "tables": {
            "odd / name": table_of(texts, text="About: it\nmore", credit="The test", licence="CC0"),
            "wide": table_of([[text, "b"] for text in texts], columns=["Name", "Result"]),
            "heavy": {
                "roll": "weights",
                "rows": [
                    {"text": "Rope", "weight": 5},
                    "The [[count]] of [[cards]]",
                    "[[count]] [[cards]]",
                ],
            },
            "cards": {
                "roll": "deck",
                "rows": ["Crow", "See [[count|the count]]", {"name": "Bell"}],
            },
            "bang": {"roll": "d6!", "rows": {"1-5": "a", "7+": "b"}},
            "twice": {"roll": "2d66", "rows": {"22-70": "a", "71-132": "b"}},
            "count": table_of([f"row {n}" for n in range(66)]),
            "numbers": table_of([["1", "2"], ["2", "1"]], columns=["Low", "High"]),
            "deep": table_of(
                [
                    table_of([table_of(["Jam"]), {"again": 2}]),
                    {"name": "Cup", "text": "Warm", "table": "count", "times": 2},
                ]
            ),
        }
    }
    game = (
        write_game(tmp_path / "old", awkward)
        if source == "awkward"
        else CONTENT / "cosr"
        if source == "cosr"
        else ROOT / "tests" / source
    )
    run("export", game, "--to", target, "--out", tmp_path / "exported")
    run("import", tmp_path / "exported", "--into", tmp_path / "new")
    before = data_of(game, tmp_path / "out")["tables"]
    after = data_of(tmp_path / "new", tmp_path / "out")["tables"]
    assert after.keys() == before.keys()
    for name, table in before.items():
        assert after[name]["rows"] == table["rows"]
        assert after[name] == table


def test_exports_suit_their_programs(tmp_path):
    game = write_game(
        tmp_path / "game",
        {
            "tables": {
                "a": {"roll": "d3", "rows": {"1-2": "=1+1", "3": {"table": "b"}}},
                "b": {"roll": "d66", "rows": {"11-66": "<i>"}},
            }
        },
    )
    for target in ("csv", "markdown", "foundry"):
        run("export", game, "--to", target, "--out", tmp_path / target)
    assert ["1–2", "'=1+1", ""] in csv.reader(
        (tmp_path / "csv" / "a.csv").read_text("utf-8-sig").splitlines()
    )
    assert "| 3 | `dice: [[b^table]]` |" in (tmp_path / "markdown" / "a.md").read_text()
    assert "| dice: 1d6*10+1d6 | Result |" in (tmp_path / "markdown" / "b.md").read_text()
    a, b = (json.loads((tmp_path / "foundry" / f"{name}.json").read_text()) for name in "ab")
    assert a["results"][1]["documentUuid"] == f"RollTable.{b['_id']}" and re.fullmatch(
        "[A-Za-z0-9]{16}", b["_id"]
    )
    assert b["results"][0]["description"] == "<p>&lt;i&gt;</p>"
    assert (
        "natural rolls"
        in run("export", CONTENT / "graft", "--to", "foundry", "--out", tmp_path / "graft").output
    )
    assert "own files" in refused("export", game, "--to", "csv", "--out", game / "tables")
