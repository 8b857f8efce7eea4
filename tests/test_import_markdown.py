"""Folders of Markdown: chapters, their tables and pictures, and Dice Roller's rolls."""

import pytest

from helpers import as_json
from importing import data, dice, imported, rows

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
MARSH = """\
# Marsh

| dice: 1d1 | Plant |
|-|-|
| 1 | reed |

^plant

## Ground

| Soft | Hard |
|-|-|
| moss | flint |

^EASY
"""


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("`dice: [](Marsh.md#^plant)`", "reed"),
        ("`dice+: [[marsh#^PLANT]]`", "reed"),
        ("`dice: 2[[Marsh^plant]]`", "reed; reed"),
        (r"`dice: [[Marsh^easy]]\|Hard`", "flint"),
        (
            r"`dice: [[Marsh^plant]]` under the `dice: [[Marsh^easy]]\|Soft` bed",
            "reed under the moss bed",
        ),
        (r"`dice: 2d1\|nodice` frogs", "2d1 frogs (2d1 = 2)"),
        ("See [[Marsh]], or [the plants](Marsh.md#marsh)", "See Marsh, or the plants"),
    ],
)
def test_rollers_roll(tmp_path, cell, text):
    walk = f"| dice: 1d1 | Result |\n|-|-|\n| 1 | {cell} |\n"
    game, _ = imported(tmp_path, "vault", {"Marsh.md": MARSH, "Walk.md": walk})
    assert as_json("roll", game, "Walk")["text"] == text


PRICES = "| Item | Price |\n|-|-|\n| **Rope** | 5p |\n| Jam | 1p |\n| Tea | 1p |\n| Pot | 2p |"
STEPS = "1. Sit\n2. Eat\n3. Pay\n4. Go"
TOWN = f"""\
---
title: In town
---
# In town

See [the fen](wild/fen.md), [[Nowhere|a lost page]] and <span class="x">this</span>. ${{name}}
{{: .note }}

![The gate](img/gate.svg) ![](../secret.svg)

## Prices

{PRICES}

## Supper

{STEPS}

## Gossip

Roll d2.

1. The well *sings*
2. Nothing

> [!tip] Stalls
> | d2 | Stall |
> |-|-|
> | 1 | Pies |
> | 2 | Hats |
"""


def test_a_folder_becomes_chapters_with_live_tables(tmp_path):
    (tmp_path / "secret.svg").write_text(SVG)
    fen = "# The fen\n\nIt is wet.\n\nVery wet. ![[gate.svg]]\n\n| W4 | Fund |\n|-|-|\n| 1-4 | Moos |\n"
    files = {"1 town.md": TOWN, "wild/fen.md": fen, "img/gate.svg": SVG, "img/unused.svg": SVG}
    game, said = imported(tmp_path, "book", files)
    assert [chapter["title"] for chapter in data(game)["chapters"]] == ["In town", "The fen"]
    assert dice(game) == {"Gossip": "d2", "Stall": "d2", "The fen": "d4"}
    assert rows(game, "Gossip") == {"1": "The well sings", "2": "Nothing"}
    town = (game / "chapters/1 town.md").read_text("utf-8")
    for kept in (
        PRICES,
        STEPS,
        "![[Gossip]]",
        "> ![[Stall]]",
        "(wild/fen.md), a lost page and this.",
    ):
        assert kept in town
    assert [path.name for path in game.rglob("*.svg")] == ["gate.svg"]
    assert "3 tables, 2 chapters and 1 picture" in said and "the picture ../secret.svg" in said


def test_a_link_in_a_table_may_have_words_of_its_own(tmp_path):
    tables = "| d1 | Meets |\n|-|-|\n| 1 | Two [[Rat|rats]] |\n\n| Pet | Price |\n|-|-|\n| [[Rat|Tame]] | 2 |"
    files = {"Fen.md": f"Wet.\n\nCold.\n\n{tables}\n", "Rat.md": "Small.\n\nGrey.\n"}
    game, _ = imported(tmp_path, "book", files)
    assert rows(game) == {"1": "Two rats"}
    assert r"| [[Rat\|Tame]] | 2 |" in (game / "chapters/Fen.md").read_text()


@pytest.mark.parametrize(
    ("names", "titles"),
    [
        (["1 Start", "2_Travel", "10 - Credits"], ["Start", "Travel", "Credits"]),
        (["7 Sins", "Travel"], ["7 Sins", "Travel"]),
    ],
)
def test_numbers_that_only_order_the_files_are_not_in_the_titles(tmp_path, names, titles):
    game, _ = imported(tmp_path, "book", {f"{name}.md": "Some words." for name in names})
    assert [chapter["title"] for chapter in data(game)["chapters"]] == titles


def test_a_faulty_table_stays_in_its_chapter_as_text(tmp_path):
    table = "| d6 | Hat |\n|-|-|\n| 1 | Cap |\n| 2 | Fez |"
    game, said = imported(tmp_path, "a.md", f"# Hats\n\nOne.\n\nTwo.\n\n{table}\n", status=1)
    assert "a.md:9" in said and "no row for 3-6" in said
    assert table in (game / "chapters/a.md").read_text() and as_json("list", game)["tables"] == []


def test_a_link_out_of_the_folder_is_not_read(tmp_path):
    (tmp_path / "secret.md").write_text("# Secret\n\nMine.\n")
    (tmp_path / "book").mkdir()
    (tmp_path / "book/a.md").symlink_to(tmp_path / "secret.md")
    game, said = imported(tmp_path, "book", None, status=1)
    assert "outside" in said and not game.exists()
