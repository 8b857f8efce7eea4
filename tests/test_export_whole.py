"""Whole games in a vault, in Foundry and in spreadsheets, read as those programs read them."""

import json
import re
import shutil
import subprocess
from collections import Counter
from itertools import product

import pytest

from helpers import data_of, run, table_of, write_game

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
GAME = """
name: Fen
character: {hp: 3}
collections:
  beasts:
    as: character
    text: Wet things.
    entries:
      Rat: {hp: 2, likes: [Jam, "Tea, hot"], picture: art/rat.svg, text: "See [[Wade]].\\nIt **bites**."}
      Owl: {hp: 9, price: "=1+1", code: "010", was: Bird}
lists:
  prices: {columns: [Thing, Cost], rows: {1: Rope, 2: Jam}}
moves:
  Wade: {roll: d6, text: Mind the mud., outcomes: {1-3: You sink., 4-6: You cross.}}
tables:
  Aux: {roll: d2, rows: [2d6 coins, "Type [[/r 1d6]] or @UUID[x]"]}
chapters:
  - title: "Rules: the fen"
    text: |
      Beware the [[Rat]], #1 of <i>all, and read [[Going home]].

      ![[Wade]]

      ![[Aux]]

      ![A rat](art/rat.svg)

      ## Going home

      ::: sidebar Note
      Dry your boots.
      :::
"""


def exported(tmp_path, target, content=GAME):
    game = write_game(tmp_path / "game", content)
    write_game(game / "art", SVG, "rat.svg")
    return tmp_path / target, run("export", game, "--to", target, "--out", tmp_path / target).output


def documents(folder):
    return [json.loads(path.read_text("utf-8")) for path in sorted(folder.glob("*.json"))]


def test_a_vault_has_the_whole_game_and_no_broken_link(tmp_path):
    vault, _ = exported(tmp_path, "markdown")
    notes = {path.stem: path.read_text("utf-8") for path in vault.rglob("*.md")}
    assert {"Fen", "1 Rules the fen", "Wade", "Rat", "Owl", "Prices", "the-aux"} <= notes.keys()
    links = {name for text in notes.values() for name in re.findall(r"\[\[([^\]|#^\\]+)", text)}
    assert {"Rat", "Wade", "the-aux", "1 Rules the fen"} <= links <= notes.keys()
    chapter = notes["1 Rules the fen"]
    for part in (r"\#1 of \<i>all", "![[Wade]]", "#Going home|", "> [!sidebar] Note\n> Dry your"):
        assert part in chapter
    assert "You sink." in notes["Wade"] and "**bites**" in notes["Rat"]
    assert "](pictures/rat.svg)" in chapter and (vault / "pictures/rat.svg").read_text() == SVG
    assert "| 1 | `dice: 2d6` coins |" in notes["the-aux"] and notes["the-aux"].count("dice:") == 3


def looked_up(note):
    """The formula, and the row for each total, by Dice Roller's rule: a key's digits alone."""
    formula, *rows = re.findall(r"(?m)^\| (?!---)(.*?) \| (.*) \|$", note)
    spans = [([int(n) for n in re.findall(r"\d+", key)], text) for key, text in rows]
    found = {total: text for ends, text in spans for total in range(ends[0], ends[-1] + 1)}
    return formula[0].removeprefix("dice: "), found


@pytest.mark.parametrize(
    ("roll", "rows", "formula", "texts"),
    [
        ("4dF", {"-4 to -1": "Ill", "0": "Flat", "1-4": "Well"}, "4dF+4", "IIIIFWWWW"),
        ("d6-3", {"-1 or less": "Ill", "0": "Flat", "1+": "Well"}, "1d6-1", "IIFWWW"),
    ],
)
def test_dice_roller_finds_rows_below_zero(tmp_path, roll, rows, formula, texts):
    vault, _ = exported(tmp_path, "markdown", {"tables": {"a": {"roll": roll, "rows": rows}}})
    said, found = looked_up((vault / "a.md").read_text())
    assert said == formula and {n: text[0] for n, text in found.items()} == dict(enumerate(texts))
    run("import", vault, "--into", tmp_path / "back")
    assert (
        data_of(tmp_path / "back", tmp_path / "out")["tables"]
        == data_of(tmp_path / "game", tmp_path / "out")["tables"]
    )


@pytest.mark.parametrize(
    ("roll", "rows", "dice_roller", "foundry"),
    [
        ("d6!", {"1-5": "a", "7+": "b"}, "1d6!i", "1d6x"),
        ("2d6 reroll 1-2", {"2-12": "a"}, "2d6r<=2", "2d6r<=2"),
        ("4d6 drop lowest", {"3-18": "a"}, "4d6kh3", "4d6kh3"),
        ("2d66", {"22-132": "a"}, "1d6*10+1d6+1d6*10+1d6", "1d6*10+1d6+1d6*10+1d6"),
        ("d6+d8 keep highest", {"1-4": "a", "5-8": "b"}, "1d3", "{1d6,1d8}kh1"),
        ("weights", [{"text": "a", "weight": 5}, "b"], "1d6", "1d6"),
    ],
)
def test_each_program_gets_its_own_dice(tmp_path, roll, rows, dice_roller, foundry):
    game = {"tables": {"a": {"roll": roll, "rows": rows}}}
    assert (
        looked_up((exported(tmp_path, "markdown", game)[0] / "a.md").read_text())[0] == dice_roller
    )
    assert documents(exported(tmp_path, "foundry", game)[0])[0]["formula"] == foundry


def test_dice_that_a_program_lacks_keep_their_odds(tmp_path):
    rows = {"11": "a", "12-16": "b", "22-66": "c"}
    vault, said = exported(
        tmp_path, "markdown", {"tables": {"a": {"roll": "d66 sorted", "rows": rows}}}
    )
    formula, found = looked_up((vault / "a.md").read_text())
    pairs = product(range(1, 7), repeat=2)
    ways = Counter("a" if max(pair) == 1 else "b" if min(pair) == 1 else "c" for pair in pairs)
    assert formula == "1d36" and Counter(found.values()) == ways and "d66 sorted" in said


def test_foundry_gets_journals_beside_the_tables(tmp_path):
    folder, said = exported(tmp_path, "foundry")
    (table,), journals = documents(folder), documents(folder / "journals")
    pages = {page["name"]: page for journal in journals for page in journal["pages"]}
    assert {"Rules: the fen", "Wade", "Rat", "Owl", "Prices"} <= pages.keys()
    for document in (table, *table["results"], *journals, *pages.values()):
        assert document["_stats"]["coreVersion"].startswith("13.")
    uuids = {f"RollTable.{table['_id']}"} | {
        f"JournalEntry.{journal['_id']}.JournalEntryPage.{page['_id']}"
        for journal in journals
        for page in journal["pages"]
    }
    chapter = pages["Rules: the fen"]["text"]["content"]
    linked = re.findall(r"@(?:UUID|Embed)\[([\w.]+)", chapter)
    assert len(linked) == 4 and set(linked) <= uuids and "&lt;i&gt;all" in chapter
    assert 'src="rulepress/fen/pictures/rat.svg"' in chapter and "Data/rulepress/fen" in said
    coins, command = (result["description"] for result in table["results"])
    assert coins == "<p>[[2d6]] coins</p>" and not re.search(r"\[\[|@UUID\[", command)
    assert re.sub("<.*?>", "", command) == "Type [[/r 1d6]] or @UUID[x]"


@pytest.mark.parametrize(("count", "is_said"), [(6, False), (7, True)])
def test_a_chain_too_deep_for_foundry_is_named(tmp_path, count, is_said):
    tables = {f"t{n}": table_of([{"table": f"t{n + 1}"}]) for n in range(1, count)}
    _, said = exported(tmp_path, "foundry", {"tables": tables | {f"t{count}": table_of(["End"])}})
    assert ("five levels deep, where Foundry stops: t1." in said) == is_said


# Just enough of Foundry's documents for the macro: they refuse a second one with the same id.
FOUNDRY = """
class Parts extends Map { filter(test) { return [...this.values()].filter(test); } }
const add = (parts, data, {keepId}, more) => {
  if (!keepId || parts.has(data._id)) throw new Error("its id would change");
  parts.set(data._id, {flags: {}, ...data, id: data._id, ...more});
};
const kind = (all, field) => ({createDocuments: (documents, options) => documents.forEach((data) => {
  const parts = new Parts();
  data[field].forEach((part) => add(parts, part, options));
  add(all, data, options, {
    [field]: parts,
    update(changes) { Object.assign(this, changes); },
    deleteEmbeddedDocuments: (_, ids) => ids.forEach((id) => parts.delete(id)),
    updateEmbeddedDocuments: (_, changed) => changed.forEach((p) => Object.assign(parts.get(p._id), p)),
    createEmbeddedDocuments: (_, added, options) => added.forEach((p) => add(parts, p, options)),
  });
})});
const game = {tables: new Parts(), journal: new Parts()};
const RollTable = kind(game.tables, "results"), JournalEntry = kind(game.journal, "pages");
{ FIRST }
game.tables.forEach((table) => { table.folder = "mine"; });
{ SECOND }
const [table] = game.tables.values();
console.log(JSON.stringify([table.folder, table.formula, [...table.results.values()].map((r) => r.description)]));
"""


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_the_macro_updates_tables_where_they_are(tmp_path):
    script = FOUNDRY
    for place, rows in (("FIRST", {"1": "a", "2-3": "b"}), ("SECOND", {"1-2": "c", "3-4": "d"})):
        table = {"roll": f"d{max(rows)[-1]}", "rows": rows}
        folder, _ = exported(tmp_path, "foundry", {"tables": {"a": table}})
        script = script.replace(place, (folder / "import-macro.js").read_text())
    done = subprocess.run(
        ["node", "--input-type=module"], input=script, capture_output=True, text=True
    )
    assert json.loads(done.stdout or "0") == ["mine", "1d4", ["<p>c</p>", "<p>d</p>"]], done.stderr


def test_collections_and_lists_come_back_the_same_from_csv(tmp_path):
    folder, _ = exported(tmp_path, "csv")
    back = write_game(
        tmp_path / "back", "name: Fen\ncharacter: {hp: 3}\nmoves: {Wade: {text: Go.}}"
    )
    run("import", folder, "--into", back)
    before, after = data_of(tmp_path / "game", tmp_path / "a"), data_of(back, tmp_path / "b")
    assert after["collections"] == before["collections"] and after["lists"] == before["lists"]
    assert (back / "art/rat.svg").read_text() == SVG and (folder / "the-aux.csv").exists()
