import datetime

import openpyxl
import pytest

from helpers import as_json
from importing import imported, rows

CLEAN = {"1-2": "Épée", "3": "Tea, hot", "4-6": "Jam"}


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
        ("d3 folk.csv", "Name,Job\nAl,x\nBo,y\nCy,z\n", ["Al — x", "Bo — y", "Cy — z"]),
        ("a.csv", "Worth,Find,d2\n10,Old\tmap,1\n5,Jam,2\n", ["10 — Old map", "5 — Jam"]),
        ("a.md", "# Weather (d3)\n- Rain\n- Sun\n- Fog\n", ["Rain", "Sun", "Fog"]),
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
        ("a.md", "# Notes\n"),
        ("a.txt", "1. a\n2. b\n3.\n4.\n"),
    ],
)
def test_bad_files_are_named(tmp_path, name, content):
    game, said = imported(tmp_path, name, content, status=1)
    assert name in said and "hint:" in said and not game.exists()


@pytest.mark.parametrize(
    ("encoding", "texts"),
    [
        ("cp1251", ["Дождь", "Туман", "Ветер", "Солнце"]),
        ("cp1250", ["Deszcz", "Mgła", "Śnieg", "Słońce"]),
        ("mac-roman", ["Pluie légère", "Brume épaisse", "Tempête", "Été brûlant"]),
        ("cp1252", ["Niebla", "Montaña", "Sol", "Lluvia"]),
        ("cp932", ["雨が降る", "霧", "強い風", "晴れ"]),
    ],
)
def test_four_rows_tell_their_encoding(tmp_path, encoding, texts):
    content = "d4,Result\r\n" + "".join(f"{n},{text}\r\n" for n, text in enumerate(texts, 1))
    game, said = imported(tmp_path, "a.csv", content.encode(encoding))
    assert list(rows(game).values()) == texts and f"read as {encoding}" in said


def test_one_word_is_too_short_to_tell_until_the_encoding_is_named(tmp_path):
    content = "d2,x\n1,Дощ\n2,b\n".encode("cp1251")
    game, said = imported(tmp_path, "a.csv", content, status=1)
    assert "too short to tell" in said and "--encoding" in said and not game.exists()
    assert (
        "is not an encoding"
        in imported(tmp_path, "a.csv", None, "--encoding", "rot13", status=2)[1]
    )
    assert (
        "not saved as utf-8"
        in imported(tmp_path, "a.csv", None, "--encoding", "utf-8", status=1)[1]
    )
    imported(tmp_path, "a.csv", None, "--encoding", "Windows-1251")
    assert rows(game) == {"1": "Дощ", "2": "b"}


def test_an_error_is_not_hidden_by_warnings(tmp_path):
    files = {f"{n}.csv": "Roll,Result\n1,Jam\n" for n in range(205)} | {
        "z.csv": "d4,Result\n1,Jam\n"
    }
    _, said = imported(tmp_path, "many", files, status=1)
    assert said.index("'z' has no row for 2-4") < said.index("warning:")
    assert "6 more warnings" in said and "Came in: 205 tables." in said and "1 error above" in said


def test_a_sheet_within_the_limit_on_cells_fits_a_game_file(tmp_path, monkeypatch):
    monkeypatch.setattr("rulepress.limits.VALUES_IN_FILE", 2_500)
    table = "d510,A,B\n" + "".join(f"{n},a,b\n" for n in range(1, 511))
    game, _ = imported(tmp_path, "a.csv", table)
    assert as_json("roll", game, "a", "--dice", "510")["text"] == "a — b"
    cards = "Name,A,B\n" + "".join(f"Card {n},a,b\n" for n in range(800))
    assert "b.csv:1:1: warning: 'b' is a list" in imported(tmp_path, "b.csv", cards)[1]
    assert (
        "c.csv:1:1: error: this is past the limit"
        in imported(tmp_path, "c.csv", table * 2, status=1)[1]
    )


def test_text_that_looks_marked_prints_as_it_was_meant(tmp_path):
    texts = ["[[nowhere]]", "5* inn or 4* inn", "${name}", "snake_case_name", "[[/r x]]"]
    game, _ = imported(tmp_path, "a.txt", "".join(f"{n}. {t}\n" for n, t in enumerate(texts, 1)))
    assert list(rows(game).values()) == texts
