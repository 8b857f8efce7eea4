"""A table's shape is told from its numbers, and a die is never invented."""

import random

import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import as_json, odds
from importing import dice, imported, rows

WEATHER = {"1-5": "Regen", "6-10": "Nebel", "11-15": "Wind", "16-20": "Sonne"}


@pytest.mark.parametrize(
    "content",
    [
        "Wurf,Wetter,Wurf,Wetter\n1-5,Regen,11-15,Wind\n6-10,Nebel,16-20,Sonne\n",
        "Кидок,Погода,Кидок,Погода\n1-5,Regen,6-10,Nebel\n11-15,Wind,16-20,Sonne\n",
        "1-5,Regen,11-15,Wind\n6-10,Nebel,16-20,Sonne\n",
        "Wetter,Wurf,Wetter,Wurf\nRegen,1-5,Wind,11-15\nNebel,6-10,Sonne,16-20\n",
        "1-5,6-10,11-15,16-20\nRegen,Nebel,Wind,Sonne\n",
        "Himmel\nW20,1-5,6-10,11-15,16-20\nWetter,Regen,Nebel,Wind,Sonne\n",
        "1-5,6-10\nRegen,Nebel\n11-15,16-20\nWind,Sonne\n",
        "出目,天気\n１～５,Regen\n６～１０,Nebel\n１１～１５,Wind\n１６～２０,Sonne\n",
        "Von,Bis,Wetter\n1,5,Regen\n6,10,Nebel\n11,15,Wind\n16,20,Sonne\n",
        "k20,Pogoda\n1-5,Regen\n6-10,Nebel\n\nk20,Pogoda\n11-15,Wind\n16-20,Sonne\n",
    ],
)
def test_one_d20_however_it_is_laid_out(tmp_path, content):
    game, said = imported(tmp_path, "a.csv", content)
    assert rows(game) == WEATHER and "warning" not in said


def test_three_ranges_across(tmp_path):
    game, _ = imported(tmp_path, "a.csv", "1-3,4-14,15-20\nFoe,Stranger,Friend\n")
    assert [p * 20 for p in odds(game, "a").values()] == [3, 11, 6]


@pytest.mark.parametrize(
    "content",
    [
        "d2,d2,Sight\n1,1,Crow\n,2,Owl\n2,1,Fox\n,2,Hare\n",
        "Luck,Wits,Sight\n1,1,Crow\n1,2,Owl\n2,1,Fox\n2,2,Hare\n",
        "d2/d2,1,2\n1,Crow,Fox\n2,Owl,Hare\n",
    ],
)
def test_two_dice(tmp_path, content):
    game, _ = imported(tmp_path, "a.csv", content)
    assert rows(game) == {"1 / 1": "Crow", "1 / 2": "Owl", "2 / 1": "Fox", "2 / 2": "Hare"}


def test_a_d44_grid_has_its_tens_down_the_side(tmp_path):
    lines = [f"{tens},{','.join(f'find {tens}{ones}' for ones in '1234')}" for tens in "1234"]
    game, _ = imported(tmp_path, "a.csv", "\n".join(["d44,1,2,3,4", *lines]))
    assert rows(game) == {f"{a} / {b}": f"find {a}{b}" for a in "1234" for b in "1234"}


def test_a_second_die_that_one_row_does_without(tmp_path):
    game, _ = imported(tmp_path, "a.csv", "d2,d3,Sight\n1,-,Nothing\n2,1-2,Fox\n,3,Hare\n")
    assert rows(game) == {"1": "Nothing", "2 / 1-2": "Fox", "2 / 3": "Hare"}


def test_columns_of_numbers_that_share_their_results(tmp_path):
    game, _ = imported(tmp_path, "a.csv", "Day,Night,Sight\n1-5,1,Crow\n6,2-3,Fox\n-,4-6,Owl\n")
    assert rows(game, "a - Day") == {"1-5": "Crow", "6": "Fox"}
    assert rows(game, "a - Night") == {"1": "Crow", "2-3": "Fox", "4-6": "Owl"}


def test_a_column_of_amounts_is_not_a_second_table(tmp_path):
    game, _ = imported(tmp_path, "a.csv", "d2,Find,Cost,Note\n1,Jam,3,Red\n2,Tea,4,Hot\n")
    assert rows(game) == {"1": "Jam — 3 — Red", "2": "Tea — 4 — Hot"}


def numbered(heading, keys):
    return f"| {heading} | Result |\n|-|-|\n" + "".join(f"| {key} | Row |\n" for key in keys)


@pytest.mark.parametrize(
    ("name", "content", "roll"),
    [
        ("a.txt", "2d4 Meetings\n" + "A friend\n" * 7, "2d4"),
        ("a.txt", "d66 Things\n" + "A thing\n" * 36, "d66"),
        ("a.md", numbered("dice: 4d6dl1", range(3, 19)), "4d6 keep highest 3"),
        (
            "a.md",
            numbered("d66", [10 * a + b for a in range(1, 7) for b in range(a, 7)]),
            "d66 sorted",
        ),
        ("a.md", numbered("d66", range(1, 67)), "1-66"),
        ("a.md", "# Finds (d8+d4)\n" + numbered("", range(2, 13)), "d8+d4"),
        ("a.md", numbered("d6+", ["2-7", "8-12"]), "d6"),
        (
            "a.md",
            "Roll 2d6 and keep the lowest.\n\n" + numbered("d6", range(1, 7)),
            "2d6 keep lowest 1",
        ),
        ("a.csv", "d6/d12,Hat,Coat\n" + "".join(f"{n},Cap,Cape\n" for n in range(1, 13)), "d12"),
    ],
)
def test_the_die_is_the_one_that_is_named(tmp_path, name, content, roll):
    assert list(dice(imported(tmp_path, name, content)[0]).values()) == [roll]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "d6/d12,Hat,Coat\n1,Cap,Cape\n2,Fez,Mac\n", "no row for 3-6"),
        ("a.md", numbered("dice: 2d6u", range(2, 13)), "'2d6u' is not a die"),
        ("a.csv", "Wurf,Wetter,Wetter,Wurf\n1-5,a,c,11-15\n6-10,b,d,16-20\n", "seem to go on"),
        ("a.csv", "Wurf,A,Wurf,A,B\n1-5,a,11-15,c,e\n6-10,b,16-20,d,f\n", "under no heading"),
        ("a.txt", "d6 Hats\nCap\nFez\nHood\nHelm\n", "4 rows, but d6 gives 6"),
        ("a.txt", "1. Cap\n2. Fez\n2. Hood\n3. Helm\n", "overlap"),
    ],
)
def test_a_table_that_does_not_fit_its_die_is_left_out(tmp_path, name, content, cause):
    game, said = imported(tmp_path, name, content, status=1)
    assert cause in said and not game.exists()


@pytest.mark.parametrize(
    ("name", "content", "first"),
    [
        ("a.csv", "Item,Price\nRope,5 gp\nTorch,1 gp\nTent,20 gp\nPot,2 gp\n", {"Rope": ["5 gp"]}),
        ("a.csv", "Rope,5\nTorch,1\nTent,20\nPot,2\n", {"Rope": ["5"]}),
        (
            "a.md",
            "# Ogre (d4)\n\n| | |\n|-|-|\n| HP | 9 |\n| AC | 12 |\n| Move | 30 |\n| XP | 50 |\n",
            {"HP": ["9"]},
        ),
        ("a.csv", "Stufe,Punkte\n1,0\n2,100\n3,300\n4,600\n", {"1": ["0"]}),
        ("a.csv", "Level,Title\n1,Page\n2,Squire\n3,Knight\n4,Lord\n", {"1": ["Page"]}),
        ("a.csv", "Wert,Bonus\n1-2,-1\n3-4,0\n5-6,+1\n", {"1-2": ["-1"]}),
        ("a.txt", "10 arrows\n2 torches\n50 nails\n3 eggs\n", {"10 arrows": []}),
        ("a.csv", "d4,Dagger\nd6,Club\nd8,Sword\nd10,Axe\nd12,Maul\n", {"d4": ["Dagger"]}),
        ("a.md", "# Rat\n\n- HP d2\n- AC 9\n- Bites\n", {"HP d2": []}),
        ("a.txt", "Rain\nSun\nFog\nSnow\n", {"Rain": []}),
        ("a.csv", "Kind,Name\nBird,Crow\nBird,Owl\n", {"1": ["Bird", "Crow"]}),
    ],
)
def test_what_is_not_rolled_is_a_list(tmp_path, name, content, first):
    game, said = imported(tmp_path, name, content)
    written = yaml.safe_load((game / "a.yaml").read_text("utf-8"))
    (listing,) = written.pop("lists").values()
    assert not written and "(list)" in said
    assert next(iter(listing["rows"].items())) == next(iter(first.items()))


def test_a_row_for_each_monster_is_a_collection(tmp_path):
    sheet = "Nr;Name;HP;Attack;Description;Picture\n1;Rat;2;d4;Small, wet.;rat.svg\n2;Owl;9;d8;;\n"
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    game, _ = imported(tmp_path, "in", {"beasts.csv": sheet, "rat.svg": svg})
    assert as_json("list", game)["tables"] == [] and (game / "rat.svg").read_text() == svg
    assert entries(game / "beasts.yaml") == {
        "Rat": {"Nr": "1", "HP": "2", "Attack": "d4", "text": "Small, wet.", "picture": "rat.svg"},
        "Owl": {"Nr": "2", "HP": "9", "Attack": "d8"},
    }


def entries(path):
    (collection,) = yaml.load(path.read_text("utf-8"), yaml.BaseLoader)["collections"].values()
    return collection["entries"]


BEAST_FIELDS = {
    "HD": ["1", "2", "3", "1/2", "1-1", "8+2"],
    "HP": ["4", "7", "22", "2d6"],
    "No. Appearing": ["1", "1", "1d4", "2d6", "1-3", "2-8"],
    "Number": ["1", "2", "d6", "1-4"],
    "Range": ["Touch", "30", "60", ""],
    "Gold": ["0", "3d6", "1,500", "-", ""],
    "Special": ["Flies", "Bites 😀", ""],
}


@pytest.mark.parametrize("seed", range(40))
def test_dice_and_ranges_in_a_sheet_of_monsters_make_no_table(tmp_path, seed):
    chance = random.Random(seed)
    fields = chance.sample(sorted(BEAST_FIELDS), chance.randint(2, 6))
    names = ["Rat", "Owl", "Bog Hag", "Eel", "Wisp", "Golem"]
    beasts = {name: {f: chance.choice(BEAST_FIELDS[f]) for f in fields} for name in names}
    name_at = chance.choice([0, 0, 1])
    lines = []
    for name, cells in [("Name", fields), *((n, [*b.values()]) for n, b in beasts.items())]:
        lines.append("\t".join([*cells[:name_at], name, *cells[name_at:]]))
    game, _ = imported(tmp_path, "beasts.tsv", "\n".join(lines))
    filled = {name: {f: v for f, v in beast.items() if v} for name, beast in beasts.items()}
    assert entries(game / "beasts.yaml") == filled
    assert "\\U" not in (game / "beasts.yaml").read_text("utf-8")


def test_lines_that_group_or_sum_the_columns_are_no_monsters(tmp_path):
    sheet = ",Combat,,Habits\nName,HP,AC,Number\nRat,2,9,2d6\nOwl,9,12,1\nTotal,11,,\n"
    game, said = imported(tmp_path, "a.csv", sheet)
    assert entries(game / "a.yaml") == {
        "Rat": {"HP": "2", "AC": "9", "Number": "2d6"},
        "Owl": {"HP": "9", "AC": "12", "Number": "1"},
    }
    assert "“Combat Habits”" in said and "the line of totals" in said


@pytest.mark.parametrize("shared", ["Undead", "2"])
def test_a_cell_merged_down_a_bestiary_is_each_monsters(tmp_path, shared):
    book = openpyxl.Workbook()
    headings = [["Name", "Nature"], [None, "Sort", "Wants"]]
    for row in (*headings, ["Ghoul", shared, "Meat"], ["Wisp", None, "Rest"]):
        book.active.append(row)
    for area in ("A1:A2", "B1:C1", "B3:B4"):
        book.active.merge_cells(area)
    book.save(tmp_path / "a.xlsx")
    game, _ = imported(tmp_path, "a.xlsx", None)
    assert entries(game / "a.yaml")["Wisp"] == {"Sort": shared, "Wants": "Rest"}


def test_a_price_list_under_a_table(tmp_path):
    sheet = "Hats\nd2,Hat\n1,Cap\n2,Fez\n\nPrices\nItem,Cost\nCap,1\nFez,2\n"
    assert "Hats (d2 table), Prices (list)" in imported(tmp_path, "a.csv", sheet)[1]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("1. A purse with\n20 coins\n2. Rope\n", ["A purse with 20 coins", "Rope"]),
        ("1. Rope\n2. A purse with\n20 coins\n", ["Rope", "A purse with 20 coins"]),
        ("1. A bag of\n2 eggs\n2. Rope\n", ["A bag of 2 eggs", "Rope"]),
        ("1 A save against\n15. Then run\n2 Rope\n", ["A save against 15. Then run", "Rope"]),
        ("1. A rope\n1.5 yards long\n2. Jam\n", ["A rope 1.5 yards long", "Jam"]),
    ],
)
def test_a_wrapped_line_that_starts_with_a_number(tmp_path, content, texts):
    assert list(rows(imported(tmp_path, "a.txt", content)[0]).values()) == texts


CELLS = [
    "",
    "",
    "-",
    "1",
    "2",
    "3",
    "1-2",
    "3-4",
    "4+",
    "d2",
    "d4",
    "d2/d2",
    "Roll",
    "WORD",
    "WORD",
]


@settings(max_examples=80)
@given(
    st.lists(st.lists(st.sampled_from(CELLS), max_size=5), max_size=7),
    st.sampled_from(["csv", "md"]),
)
def test_any_grid_is_read_whole_or_its_fault_is_named(tmp_path_factory, grid, kind):
    # Headings may be dropped, but no word on a numbered line may go unsaid.
    lines = [
        [f"w{y}x{x}" if cell == "WORD" else cell for x, cell in enumerate(line)]
        for y, line in enumerate(grid)
    ]
    text = "\n".join(",".join(line) for line in lines)
    if kind == "md":
        padded = ["|" + "|".join((line + [""] * 5)[:5]) + "|" for line in lines]
        text = "\n".join([*padded[:1], "|-" * 5 + "|", *padded[1:]])
    game, said = imported(tmp_path_factory.mktemp("grid"), f"a.{kind}", text, status=None)
    if "error" not in said:
        written = said + "".join(
            path.read_text("utf-8") for path in game.rglob("*.*") if path.suffix in (".yaml", ".md")
        )
        for line in (line for line in lines[1:] if line and line[0][:1].isdigit()):
            assert all(cell in written for cell in line if cell.startswith("w")), written
