"""Foundry's and Datasworn's files."""

import json

import pytest
import yaml

from helpers import as_json, data_of, odds
from importing import data, imported, rows


def test_datasworn(tmp_path):
    def row(low, high, text, **more):
        return {"roll": {"min": low, "max": high}, "text": text, **more}

    oracles = {
        "a": {
            "_id": "a",
            "name": "Sky",
            "dice": "1d4",
            "rows": [
                row(1, 3, "Calm"),
                {"roll": None, "text": "Never"},
                row(4, 4, "[Storm](id:b)", oracle_rolls=[{"oracle": "b", "auto": True}]),
            ],
        },
        "b": {
            "_id": "b",
            "name": "Storm",
            "dice": "1d2",
            "rows": [{"min": 1, "max": 2, "text": "Hail"}],
        },
        "c": {
            "_id": "c",
            "name": "Short",
            "dice": "1d101",
            "rows": [row(n, n, "Row") for n in range(1, 101)],
        },
    }
    package = {
        "title": "Skies",
        "authors": [{"name": "The test"}],
        "license": "CC0",
        "moves": {"deep": {"oracles": oracles}},
    }
    game, said = imported(tmp_path, "a.json", json.dumps(package), status=1)
    assert "'Short' has no row for 101" in said
    assert rows(game, "Sky") == {"1-3": "Calm", "4 / 1-2": "Storm: Hail"}
    sky = data_of(game, tmp_path / "out")["tables"]["Sky"]
    assert (sky["credit"], sky["licence"]) == ("Skies by The test", "CC0")


@pytest.mark.parametrize("field", ["text", "description"])
def test_foundry(tmp_path, field):
    link = (
        {"documentCollection": "RollTable", "documentId": "b"}
        if field == "text"
        else {"documentUuid": "RollTable.b"}
    )
    results = [
        {
            "type": "text",
            "range": [4, 6],
            "weight": 9,
            field: "<p>[[/r 2d6]] @UUID[Actor.x]{rats} &amp; mice</p>",
        },
        {"type": "text", "range": [1, 4], field: "Dust"},
        {"type": "document", "range": [1, 1], **link},
    ]
    tables = [
        {"_id": "a", "name": "Cellar", "formula": "1d6", "results": results},
        {
            "_id": "b",
            "name": "Shelf",
            "formula": "1d1",
            "results": [{"range": [1, 1], field: "Jar"}],
        },
    ]
    game, said = imported(tmp_path, "a.yml", yaml.safe_dump(tables))
    assert rows(game, "Cellar") == {
        "1 / 1": "Dust: Jar",
        "2-3": "Dust",
        "4": "Dust; 2d6 rats & mice",
        "5-6": "2d6 rats & mice",
    }
    assert "not carried over: links" in said


def foundry_table(name, *results, **more):
    numbered = [{"type": "text", "range": [n, n], **each} for n, each in enumerate(results, 1)]
    return {"_id": name, "name": name, "formula": f"1d{len(results)}", "results": numbered, **more}


def test_foundry_goes_by_weight_without_a_formula(tmp_path):
    table = foundry_table(
        "a", {"text": "Dust", "weight": 9}, {"text": "Gold", "weight": 1}, formula=""
    )
    game, _ = imported(tmp_path, "a.json", json.dumps(table))
    assert [p * 10 for p in odds(game, "a").values()] == [9, 1]


def test_foundry_draws_without_replacement(tmp_path):
    table = foundry_table("a", *({"text": text} for text in "xyz"), replacement=False)
    game, _ = imported(tmp_path, "a.json", json.dumps(table))
    assert sorted(each["text"] for each in as_json("roll", game, "a", "--times", "3")) == list(
        "xyz"
    )


def test_foundry_rolls_only_results_that_are_documents(tmp_path):
    pack = {"type": "pack", "documentCollection": "mod.loot-tables", "documentId": "b", "text": "b"}
    tables = [
        foundry_table(
            "a",
            {"text": "see @UUID[RollTable.b]{the shelf}"},
            pack,
            {"type": "document", "documentUuid": "Compendium.mod.loot-tables.b"},
            {"type": "document", "documentUuid": "Actor.c", "name": "Rat"},
        ),
        foundry_table("b", {"text": "Jar"}),
    ]
    game, _ = imported(tmp_path, "a.json", json.dumps(tables))
    assert rows(game, "a") == {"1": "see the shelf", "2 / 1": "Jar", "3 / 1": "Jar", "4": "Rat"}


def test_our_own_export_after_an_edit_in_foundry(tmp_path):
    edited = {
        "description": '<p class="x">A <strong>big</strong>&nbsp;jar</p><p>of <em>jam</em></p>'
    }
    table = foundry_table("a", edited, flags={"rulepress": {"columns": []}})
    game, _ = imported(tmp_path, "a.json", json.dumps(table))
    assert rows(game) == {"1": "A big\u00a0jar\nof jam"}
    assert "**big**" in (game / "a.yaml").read_text("utf-8")


SOURCE = """
_id: fen
datasworn_version: "0.1.0"
oracles:
  sky:
    name: Sky Oracles
    summary: Look up, or see the [storm](oracle_rollable:fen/sky/storm).
    _source: &Source {title: Fen, authors: [{name: The test}], license: CC0}
    contents:
      day:
        name: Day
        rows:
          - &Day.0
            roll: {min: 1, max: 50}
            text: No
          - roll: {min: 51, max: 90}
            text: Maybe a [Storm](oracle_rollable:fen/sky/storm)
            oracle_rolls: [{oracle: "oracle_rollable:fen/sky/storm"}]
          - roll: {min: 91, max: 100}
            text: Worse
            oracle_rolls: [{oracle: "oracle_rollable:fen/sky/storm", auto: true}]
      storm:
        name: Storm
        _source: &Source {title: Fen}
        rows:
          - <<: *Day.0
            text: Hail
          - {roll: {min: 51, max: 100}, text: Sleet}
truths:
  water:
    name: Water
    options:
      - {roll: {min: 1, max: 60}, summary: It rises., description: Each year.}
      - {roll: {min: 61, max: 100}, summary: It sinks., description: Slowly.}
site_themes:
  damp:
    name: Damp
    features: [{roll: {min: 1, max: 20}, text: Moss}]
    dangers: [{roll: {min: 1, max: 30}, text: Slime}]
delve_sites:
  mill:
    name: Mill
    denizens:
      - {roll: {min: 1, max: 70}, frequency: very_common, npc: "npc:fen/beasts/marsh_rat"}
      - {roll: {min: 71, max: 100}, frequency: rare, name: Miller}
npcs:
  beasts:
    name: Beasts
    contents:
      marsh_rat: {type: npc, name: Marsh Rat, rank: 1, drives: [Eat, Hide], description: Wet.}
"""


def test_datasworn_source_files(tmp_path):
    game, _ = imported(tmp_path, "fen.yaml", SOURCE)
    assert rows(game, "Day") == {
        "1-50": "No",
        "51-90": "Maybe a Storm",
        "91-100 / 1-50": "Worse: Hail",
        "91-100 / 51-100": "Worse: Sleet",
    }
    assert rows(game, "Water") == {"1-60": "It rises. Each year.", "61-100": "It sinks. Slowly."}
    assert rows(game, "Features") == {"1-20": "Moss", "21-100": "See the domain"}
    assert rows(game, "Dangers")["1-30"] == "Slime"
    assert list(rows(game, "Denizens").values()) == ["Marsh rat — Very common", "Miller — Rare"]
    assert as_json("list", game)["collections"] == {"Beasts": ["Marsh Rat"]}
    titles = [chapter["title"] for chapter in data(game)["chapters"]]
    assert titles == ["Truths", "Sky Oracles", "Beasts", "Site themes", "Delve sites"]
    chapter = (game / "chapters/fen/sky-oracles.md").read_text("utf-8")
    assert "see the [[Storm|storm]]" in chapter and "![[Day]]" in chapter


def test_yaml_that_copies_itself_without_end_is_refused(tmp_path):
    lines = ["a0: &a0 [x, x]", *(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(30))]
    assert "past the limit" in imported(tmp_path, "a.yaml", "\n".join(lines), status=1)[1]
