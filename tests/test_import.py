import datetime
import json

import openpyxl
import pytest
import yaml

from helpers import as_json, data_of, run

CLEAN = {"1-2": "Épée", "3": "Tea, hot", "4-6": "Jam"}


def imported(tmp_path, name, content, status=0):
    if content is not None:
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    said = run("import", tmp_path / name, "--into", tmp_path / "game", status=status).output
    return tmp_path / "game", said


def rows(game, name=None):
    (name,) = [name] if name else as_json("list", game)["tables"]
    return {each["band"]: each["text"] for each in as_json("odds", game, name)["outcomes"]}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'd6,Result\n1-2,Épée\n3,"Tea, hot"\n4-6,Jam\n'),
        (
            "a.csv",
            "My finds;\r\n;\r\nd6;Result\r\n1-2;Épée\r\n\r\n3;Tea, hot\r\n4-6;Jam\r\n;\r\n".encode(
                "cp1252"
            ),
        ),
        ("a.csv", 'sep=,\n,Roll,Find\n,2-Jan,Épée\n,3.0,"Tea, hot"\n,Apr-06,Jam\n'),
        ("a.tsv", "1–2\tÉpée\n3\tTea, hot\n4–6\tJam".encode("utf-16")),
        ("a.csv", 'Find,d6\nÉpée,1-2\n"Tea, hot",3\nJam,4-6\n'),
        ("a.csv", 'Low,High,Find\n1,2,Épée\n3,3,"Tea, hot"\n4,6,Jam\n'),
        ("a.txt", "20 things to find\n(1-2) Épée    4-6. Jam\n(3) Tea, hot\n"),
        ("a.txt", "Finds (d6)\n\n1-2. Épée\n3) Tea,\n   hot\n4-6 Jam\n"),
        (
            "a.md",
            "## Finds\n\n| | |\n|-|-|\n| **d6** | **Find** |\n| **1-2** | Épée |\n| **3** | [Tea](x.md), hot |\n| **4-6** | [[Jam]] |\n",
        ),
        (
            "a.md",
            "| dice: 1d6 | Find |\n|-|-|\n| 1-2 | Épée |\n| 3 | Tea, hot |\n| 4-6 | Jam |\n^finds\n",
        ),
        (
            "a.md",
            "| d6 | Find | d6 | Find |\n|-|-|-|-|\n| 1-2 | Épée | 4-6 | Jam |\n| 3 | Tea, hot | | |\n",
        ),
    ],
)
def test_one_table_in_many_forms(tmp_path, name, content):
    assert rows(imported(tmp_path, name, content)[0]) == CLEAN


@pytest.mark.parametrize(
    ("name", "content", "texts"),
    [
        ("a.csv", "Name,Job\nAl,x\nBo,y\nCy,z\n", ["Al — x", "Bo — y", "Cy — z"]),
        ("a.csv", "Worth,Find,d2\n10,Old\tmap,1\n5,Jam,2\n", ["10 — Old map", "5 — Jam"]),
        ("a.md", "# Weather\n- Rain\n- Sun\n- Fog\n", ["Rain", "Sun", "Fog"]),
        ("a.md", "1. Rain\n   1. light\n   2. hard\n2. Sun\n", ["Rain 1. light 2. hard", "Sun"]),
        ("a.txt", "1 - Rats\n2 - Bats\n3 - Cats\n4 - 6 orcs\n", ["Rats", "Bats", "Cats", "6 orcs"]),
        ("a.tsv", 'd2\tR\n1\t"Halt!" he cries\n2\tb\n', ['"Halt!" he cries', "b"]),
        (
            "a.yml",
            "name: T\nformula: 1d2\nresults:\n- {range: [1, 1], text: 010}\n- {range: [2, 2], text: No}\n",
            ["010", "No"],
        ),
    ],
)
def test_imports_keep_the_rows_that_a_reader_sees(tmp_path, name, content, texts):
    assert list(rows(imported(tmp_path, name, content)[0]).values()) == texts


def test_a_workbook_keeps_its_units(tmp_path):
    book = openpyxl.Workbook()
    for number, (value, form) in enumerate(
        [(5, '0 "gp"'), (1200, "$#,##0"), (0.5, "0%"), (0.5, "# ?/?")], 1
    ):
        book.active.append([number, value])
        book.active.cell(number, 2).number_format = form
    book.save(tmp_path / "a.xlsx")
    assert list(rows(imported(tmp_path, "a.xlsx", None)[0]).values()) == [
        "5 gp",
        "$1,200",
        "50%",
        "1/2",
    ]


def test_a_merged_cell_belongs_to_each_row_and_column_that_it_covers(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Finds"], ["d4", "Day", "Night"], [1, "Jam", "Owl"], [2, None, "Bat"], [3, "Tea"]):
        book.active.append(row)
    book.active.append([4, "Pie", "Moth"])
    for area in ("A1:C1", "B3:B4", "B5:C5", "C6:E6"):
        book.active.merge_cells(area)
    book.save(tmp_path / "a.xlsx")
    game, said = imported(tmp_path, "a.xlsx", None)
    assert list(rows(game).values()) == ["Jam — Owl", "Jam — Bat", "Tea — Tea", "Pie — Moth"]
    assert "warning" not in said
    book.active.delete_cols(1)
    book.save(tmp_path / "b.xlsx")
    assert "the merging of rows" in imported(tmp_path, "b.xlsx", None, status=None)[1]


def test_a_workbook_with_ranges_turned_into_dates(tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["d6", "Find"],
        [datetime.date(2027, 2, 1), "Épée"],
        [3.0, "Tea, hot"],
        [datetime.date(2027, 4, 6), "Jam"],
    ):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    game, said = imported(tmp_path, "a.xlsx", None)
    assert rows(game) == CLEAN and "cell A2" in said


@pytest.mark.parametrize(
    "heading", ["d12/d8,1,2,3,4,5,6,7,8", ",1,2,3,4,5,6,7,8", "d8 x d12,A,B,C,D,E,F,G,H"]
)
def test_a_grid_becomes_tables_in_a_table(tmp_path, heading):
    lines = [
        heading,
        *(",".join([str(b), *(f"find {a} {b}" for a in range(1, 9))]) for b in range(1, 13)),
    ]
    game, _ = imported(tmp_path, "hoard.csv", "\n".join(lines))
    assert rows(game) == {f"{a} / {b}": f"find {a} {b}" for a in range(1, 9) for b in range(1, 13)}


def test_a_move_table(tmp_path):
    game, said = imported(
        tmp_path,
        "a.csv",
        "Approach,Leap,Duck\nPrerequisite,Boots,(none)\n19+,Soar,Vanish\n2-18,Land & roll,\n1,Duck,Bump\n",
    )
    assert as_json("list", game)["moves"] == ["Leap", "Duck"] and "names no die" in said
    assert rows(game, "leap") == {"19+": "Soar", "2-18": "Land & roll", "1 or less": "Duck"}


def test_tables_beside_and_above_each_other(tmp_path):
    text = "Hats,,,Cups,\nd2,Hat,,d2,Cup\n1,Cap,,1,Mug\n2,Fez,,2,Jug\n\nSky,,\nd2,Look,Sound\n1,Slate,Hum\n2,Green,Hiss\n"
    game, _ = imported(tmp_path, "a.csv", text)
    assert [list(rows(game, name).values()) for name in ("Hats", "Cups", "Sky")] == [
        ["Cap", "Fez"],
        ["Mug", "Jug"],
        ["Slate — Hum", "Green — Hiss"],
    ]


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
                row(4, 4, "[Storm](id:b)", oracle_rolls=[{"oracle": "b"}]),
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


def test_nothing_is_overwritten(tmp_path):
    game, _ = imported(tmp_path, "a.csv", "d1,Result\n1,Jam\n")
    before = (game / "a.yaml").read_bytes()
    imported(tmp_path, "a.csv", "d1,Result\n1,Tea\n")
    assert (game / "a.yaml").read_bytes() == before and rows(game, "a 2") == {"1": "Tea"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", ""),
        ("a.csv", 'd2,x\n1,"open\n2,b\n'),
        ("a.csv", "d2,Find\n1,Tea, hot\n2,Jam\n"),
        ("a.json", "{"),
        ("a.json", '{"results": [1]}'),
        ("a.xlsx", "no"),
        ("a.pdf", "x"),
        ("a.md", "# Notes\n\nSome prose.\n\nMore prose."),
        ("a.txt", "1. a\n2. b\n3.\n4.\n"),
    ],
)
def test_bad_files_are_named(tmp_path, name, content):
    game, said = imported(tmp_path, name, content, status=1)
    assert name in said and "hint:" in said and not game.exists()
