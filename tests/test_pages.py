"""The make-up of the booklet's pages, read back from the PDFs."""

import random
import re
import shutil

import fontpkg
import pikepdf
import pypdfium2
import pytest

from helpers import (
    build,
    copy_of,
    letters_of,
    page_texts,
    refused,
    run,
    table_of,
    text_of,
    tight,
    write_game,
)

WORDS = [
    "lantern",
    "river",
    "stair",
    "orchard",
    "kettle",
    "stranger",
    "bargain",
    "weather",
    "harbour",
    "cellar",
    "of",
    "the",
    "a",
]
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 60"><path d="M0 0h40v60H0z" fill="red"/></svg>'


def prose(count, tag="w"):
    """Numbered words, so that one that is lost, doubled or out of order shows."""
    chance = random.Random(count)
    words = [f"{tag}{n}x {chance.choice(WORDS)}" for n in range(count)]
    return "\n\n".join(" ".join(words[at : at + 30]) for at in range(0, count, 30))


def booklet(tmp_path, content, *options, files=()):
    game = write_game(tmp_path / "game", content)
    for name, text in dict(files).items():
        (game / name).parent.mkdir(exist_ok=True)
        (game / name).write_text(text)
    return build(game, tmp_path / "out", "--only", "booklet", *options) / "booklet.pdf"


def numbered(path, tag="w"):
    return [int(n) for n in re.findall(rf"\b{tag}(\d+)x", " ".join(page_texts(path)))]


def where(path, word):
    """The page of a word's last appearance, from 1, and its left and bottom."""
    found = None
    with pypdfium2.PdfDocument(path) as document:
        for number, page in enumerate(document, 1):
            text = page.get_textpage()
            if match := text.search(word, match_case=True, match_whole_word=True).get_next():
                found = (number, *text.get_charbox(match[0])[:2])
    assert found, word
    return found


def is_red(path, number, x, y):
    """At so much of the way across and down a page."""
    with pypdfium2.PdfDocument(path) as document:
        picture = document[number - 1].render(scale=0.5).to_pil().convert("RGB")
    return picture.getpixel((x * (picture.width - 1), y * (picture.height - 1))) == (255, 0, 0)


@pytest.mark.parametrize("look", ["soft", "stark", "zine", "plain"])
def test_every_look_fills_its_pages_and_keeps_every_word_in_order(tmp_path, look):
    wide = table_of([[f"r{n}x", "some words that fill a line " * 2] for n in range(12)])
    chapters = [
        {"title": "One", "text": prose(420), "show": "wide"},
        {"title": "Two", "text": prose(40, "b")},
        {"title": "Three", "text": prose(500, "c")},
    ]
    tables = {"wide": wide | {"columns": ["First", "Second"]}}
    path = booklet(tmp_path, {"theme": {"look": look}, "chapters": chapters, "tables": tables})
    for tag, count in (("w", 420), ("r", 12), ("b", 40), ("c", 500)):
        assert numbered(path, tag) == list(range(count))
    for letters in letters_of(path)[2:-2]:
        assert min(box[1] for _, _, box in letters if box[1] > 50) < 612 / 3
        assert all(box[0] + 1 >= 36 and box[2] - 1 <= 396 - 36 for _, _, box in letters)
        assert all(box[1] >= 34 and box[3] <= 612 - 36 for _, _, box in letters)


def test_columns_fit_their_words_and_split_none(tmp_path):
    heading = "| d2 | Omen |\n|--|--|\n| 1 | Crows gather on the mill at dusk and will not leave |\n| 2 | Frost |"
    names = ["Name", "STR", "DEX", "WIL", "Armour", "Treasure", "Morale", "Habitat", "Wants"]
    cells = [
        "Burdock",
        "15",
        "12",
        "10",
        "Chainmail",
        "250,000",
        "Fearless",
        "Undergrowth",
        "Cheese",
    ]
    many = "\n".join(f"| {' | '.join(row)} |" for row in (names * 2, ["--"] * 18, cells * 2))
    path = booklet(tmp_path, {"chapters": [{"title": "C", "text": f"{heading}\n\n{many}"}]})
    assert where(path, "Crows")[1] < 38 + 40
    words = " ".join(page_texts(path)).split()
    assert all(words.count(word) >= 2 for word in (*names, *cells))


def test_small_tables_stand_side_by_side_and_short_rows_fold(tmp_path):
    tables = {
        "Coat": table_of(["Russet", "Black", "Grey"]),
        "Sign": table_of(["Acorn", "Storm", "Moon"]),
        "Names": table_of([f"n{n}x" for n in range(100)]),
    }
    chapter = {"title": "C", "text": prose(60), "show": list(tables)}
    path = booklet(tmp_path, {"tables": tables, "chapters": [chapter]})
    (page, left, bottom), beside = where(path, "Russet"), where(path, "Acorn")
    assert beside[0] == page and beside[1] > left + 150 and abs(beside[2] - bottom) < 1
    assert numbered(path, "n") == list(range(100))
    assert where(path, "n0x")[0] == where(path, "n99x")[0]


def test_a_table_longer_than_a_page_repeats_its_title(tmp_path):
    rows = [f"r{n}x and enough more words that it cannot be folded in two" for n in range(100)]
    path = booklet(tmp_path, {"tables": {"Omens": table_of(rows)}})
    pages = [page for page in page_texts(path) if re.search(r"r\d+x", page)]
    assert len(pages) > 2 and all("Omens" in page for page in pages)
    assert all(len(re.findall(r"r\d+x", page)) >= 2 for page in pages)


def test_short_chapters_share_a_page_unless_told_not_to(tmp_path):
    chapters = [{"title": "C", "text": word} for word in ("Alpha", "Beta")]
    assert where(booklet(tmp_path, {"chapters": chapters}), "Beta")[0] == 3
    apart = {"chapters": chapters, "theme": {"chapter_starts": "new-page"}}
    assert where(booklet(tmp_path, apart), "Beta")[0] == 4


def test_a_chapter_is_held_to_a_page_or_a_spread(tmp_path):
    chapters = [
        {"title": "Spread", "text": prose(500, "s"), "fit": "spread"},
        {"title": "Page", "text": prose(290, "p"), "fit": "page"},
        {"title": "Long", "text": prose(700), "fit": "page"},
    ]
    game = write_game(tmp_path / "game", {"chapters": chapters})
    said = run("build", game, "--only", "booklet", "--out", tmp_path / "out").output
    path = tmp_path / "out/game/booklet.pdf"
    assert [where(path, word)[0] for word in ("s0x", "s499x", "p0x", "p289x")] == [4, 5, 6, 6]
    assert "'Long' is too long for one page" in said and numbered(path) == list(range(700))


def test_pictures_take_a_side_a_corner_or_a_page(tmp_path):
    text = f"![](a.svg){{side=left width=40%}}\n\n{prose(60)}\n\n![](a.svg){{side=bottom-right width=30%}}"
    chapters = [
        {"title": "C", "text": f"{text}\n\n![](a.svg){{side=page}}"},
        {"title": "D", "text": "Afterwards"},
    ]
    path = booklet(tmp_path, {"chapters": chapters}, files={"a.svg": SQUARE})
    assert where(path, "w0x")[1] > 38 + 0.4 * 320
    assert is_red(path, 3, 1, 1) and not is_red(path, 3, 0, 1)
    assert is_red(path, 4, 0, 0) and is_red(path, 4, 1, 1)
    assert where(path, "Afterwards")[0] == 5


@pytest.mark.parametrize(("page", "size"), [("6x9", (432, 648)), ("letter", (612, 792))])
def test_the_booklet_for_a_shop(tmp_path, page, size):
    content = {
        "author": "Ann Other",
        "blurb": "Buy me.",
        "theme": {"cover": "a.svg"},
        "chapters": [{"title": "C", "text": "Words"}] * 2,
    }
    content["theme"]["chapter_starts"] = "new-page"
    options = ("--page", page, "--booklet-bleed", "0.125in")
    path = booklet(tmp_path, content, *options, files={"a.svg": SQUARE})
    shop = path.with_name("booklet-shop.pdf")
    with pikepdf.open(path) as plain, pikepdf.open(shop) as pdf:
        assert (len(plain.pages), len(pdf.pages)) == (5, 8)
        assert list(plain.pages[0].MediaBox) == [0, 0, *size]
        assert plain.docinfo.Author == "Ann Other" and plain.pages[2].label == "3"
        for each in pdf.pages:
            assert list(each.TrimBox) == [9, 9, size[0] + 9, size[1] + 9]
            assert list(each.BleedBox) == list(each.MediaBox) == [0, 0, size[0] + 18, size[1] + 18]
    assert is_red(shop, 1, 0, 0) and is_red(shop, 1, 1, 0)
    assert "Buy me." in page_texts(shop)[-1]


def test_copied_contents_have_each_number_beside_its_entry(built):
    contents = page_texts(built / "cosr" / "booklet.pdf")[1]
    assert "Setting out 3" in contents and "booklet-print" not in contents


def test_the_grafts_two_grids_face_each_other(built):
    path = built / "graft" / "booklet.pdf"
    pages = page_texts(path)
    left = next(n for n, text in enumerate(pages, 1) if "STRIKE SHOOT MANEUVER" in text)
    assert left % 2 == 0 and "BLOCK DODGE ENDURE SUFFER" in pages[left]
    assert "N hit" not in " ".join(pages)


@pytest.mark.parametrize(
    "css",
    [
        "html { font-size: 15pt !important } td { padding: 1em }",
        "@page { size: 5in 7in; margin: 1in; background: #ffe; @top-center { content: 'Draft' } }",
        "h2 { break-before: page } .prose { columns: 2 }",
        "@font-face { font-family: own; src: url(own.ttf) } p, td { font-family: own }",
    ],
)
def test_a_games_own_stylesheet_loses_no_word(tmp_path, css):
    (tmp_path / "game").mkdir()
    shutil.copy(fontpkg.path("Anton"), tmp_path / "game" / "own.ttf")
    content = {
        "theme": {"css": "own.css"},
        "chapters": [{"title": "C", "text": f"{prose(240)}\n\n## More\n\n{prose(30, 'b')}"}],
        "tables": {"t": table_of([f"r{n}x Undergrowth" for n in range(60)])},
    }
    path = booklet(tmp_path, content, files={"own.css": css})
    for tag, count in (("w", 240), ("b", 30), ("r", 60)):
        assert sorted(numbered(path, tag)) == list(range(count))
    assert " ".join(page_texts(path)).count("Undergrowth") == 60
    if "Draft" in css:
        assert all(page.count("Draft") == 1 for page in page_texts(path)[1:-1])
        letters = [box for _, _, box in letters_of(path)[3] if 60 < box[1] < 440]
        assert min(box[0] for box in letters) > 71 and max(box[2] for box in letters) < 360 - 71
    if "break-before" in css:
        assert where(path, "b0x")[0] > where(path, "w239x")[0]


def test_a_games_own_chapter_template_draws_each_chapter_once(tmp_path):
    own = """{% include "built-in/chapter.html" %}
    {% for block in items if block.html is undefined and block.kind == "table" %}
    <p>Rows of {{ block.title }}: {{ block.lines | length }}</p>{% endfor %}<p>The end.</p>"""
    content = {
        "chapters": [{"title": "C", "text": prose(600), "show": "t"}],
        "tables": {"t": table_of(["Jam", "Tea"])},
    }
    path = booklet(tmp_path, content, files={"templates/chapter.html": own})
    text = " ".join(page_texts(path))
    assert numbered(path) == list(range(600))
    assert text.count("The end.") == 1 and "Rows of T: 2" in text


def test_entries_are_printed_indexed_and_linked(tmp_path):
    beasts = {"Weasel": {"hp": 5, "text": "Quick."}, "Owl": {"hp": 15, "wants": "Silence"}}
    beasts |= {f"Moth {n}": {"text": "It is drawn to lamps. " * 4} for n in range(5)}
    content = {
        "collections": {
            "bestiary": {"entries": beasts},
            "spells": {"entries": {name: {"cost": 2} for name in ("Hush", "Mend", "Glow")}},
        },
        "items": {"Rope": {"values": {"price": 20}}},
        "tables": {"meet": table_of(["Weasel", "Nobody"])},
        "theme": {"chapter_starts": "new-page"},
        "chapters": [
            {
                "title": "C",
                "text": "Cast [[Mend]]. Two [[Weasel]]s come.\n\n![[Owl]]",
                "show": "meet",
            }
        ],
    }
    pages = page_texts(booklet(tmp_path, content))
    assert "Cast Mend p.5 ." in pages[2].replace("\u2060", "") and "Wants Silence" in pages[2]
    assert "Weaselp.4" in (words := tight(pages[2]).replace("\u2060", ""))
    assert "TwoWeaselsp.4come" in words
    assert "Weasel Hp 5 Quick." in pages[3] and "Owl" not in pages[3]
    assert "Name Cost Hush 2 Mend 2" in pages[4]
    assert "Rope 20" in pages[4] and "Owl 3" in pages[4] and "Mend 5" in pages[4]


def test_stats_options_and_choices_reach_the_booklet_unasked(tmp_path):
    content = {
        "character": {
            "grit": {"start": 2, "min": 0, "max": 6},
            "luck": {"roll": "3d6"},
            "job": {"start": "cook", "options": {"cook": {"pans": 4}, "scout": {"pans": 1}}},
        }
    }
    text = " ".join(page_texts(booklet(tmp_path, content)))
    assert "Grit 2 0 to 6" in text and "Luck 3d6" in text and "Cook 4 Scout 1" in text


def test_a_right_to_left_language_is_refused_for_print(tmp_path):
    game = write_game(tmp_path / "game", "name: x\nlanguage: he\n")
    said = refused("build", game, "--out", tmp_path / "out")
    assert "game.yaml:2:" in said and "right to left" in said
    build(game, tmp_path / "out", "--only", "module")


def test_an_edit_lays_out_little_however_far_the_pages_move(tmp_path, monkeypatch):
    from rulepress.publish.press.workers import Workers

    text = "\n\n".join(f"## Part {n}\n\n{prose(150, f'p{n}y')}" for n in range(16))
    before = page_texts(booklet(tmp_path, {"chapters": [{"title": "C", "text": text}]}))
    sent, lay_out = [], Workers.lay_out

    def counted(self, jobs, setting):
        sent.extend(len(job.pieces[0].html) for job in jobs)
        return lay_out(self, jobs, setting)

    monkeypatch.setattr(Workers, "lay_out", counted)
    longer = text.replace("p0y9x", "p0y9x" + " more words" * 70)
    after = page_texts(booklet(tmp_path, {"chapters": [{"title": "C", "text": longer}]}))
    assert sum(a != b for a, b in zip(before, after, strict=False)) > 8
    assert 0 < sum(sent) < len(text) / 4


def test_a_galley_longer_than_any_sheet_loses_nothing_among_others(tmp_path):
    """Short galleys are laid out together, on one long sheet."""
    gallery = "\n".join("- ![](square.svg){width=100%}" for _ in range(45))
    parts = [prose(900), "## Gallery", gallery, "## After", prose(900, "v")]
    chapter = {"title": "C", "text": "\n\n".join(parts)}
    path = booklet(tmp_path, {"chapters": [chapter]}, files={"square.svg": SQUARE})
    assert numbered(path) == numbered(path, "v") == list(range(900))
    with pypdfium2.PdfDocument(path) as pdf:
        tones = [page.render(0.1).to_pil().getcolors(10**6) for page in pdf]
    assert sum(max(each)[1] == (255, 0, 0) for each in tones) == 45


def test_a_template_that_changes_nothing_changes_no_page(tmp_path):
    """With one, each job is a document of its own, and has all of WeasyPrint's default styles."""
    game, documents = copy_of("graft", tmp_path), ("booklet.pdf", "cards.pdf", "handouts.pdf")
    plain = build(game, tmp_path / "plain")
    write_game(game / "templates", "Not used.", "_spare.html")
    own = build(game, tmp_path / "own")
    for name in documents:
        for page, same in zip(letters_of(plain / name), letters_of(own / name), strict=True):
            assert [letter for letter, _, _ in page] == [letter for letter, _, _ in same]
            edges = [[edge for _, _, box in each for edge in box] for each in (page, same)]
            assert edges[0] == pytest.approx(edges[1], abs=0.05)


def test_a_long_shared_roll_is_printed_once_in_the_book_and_on_every_card(tmp_path):
    steps = {"tide": "3", "first": {"roll": "d6", "text": "your knack"}, "second": {"roll": "d8"}}
    steps["third"] = {"roll": "d4", "text": "a little luck"}
    steps["fourth"] = {"roll": "d4", "text": "the weather"}
    bands = {"dry": "first + second + third + fourth > tide * 4", "sunk": "otherwise"}
    moves = {
        name: {"roll": "wading", "outcomes": {"dry": "Good", "sunk": "Bad"}}
        for name in ("Dig", "Run")
    }
    content = {"rolls": {"wading": {"steps": steps, "bands": bands}}, "moves": moves}
    text = " ".join(page_texts(booklet(tmp_path, content)))
    assert text.count("your knack") == 1 and text.count("Roll wading") == 2
    cards = build(tmp_path / "game", tmp_path / "out", "--only", "cards") / "cards.pdf"
    assert " ".join(page_texts(cards)).count("your knack") == 2


def test_a_worked_example_says_what_its_sum_is_made_of(tmp_path):
    roll = "2d6 + grit + (2 if aimed else 0) - fear"
    shoot = {"ask": {"aimed": "no"}, "roll": roll, "outcomes": {"7+": "Hit.", "6-": "Miss."}}
    example = {"move": "shoot", "text": "Steady.", "set": {"aimed": "yes"}, "dice": [2, 4]}
    content = {"character": {"grit": 3, "fear": 1}, "moves": {"shoot": shoot}}
    game = write_game(
        tmp_path / "game", {**content, "examples": [{**example, "expect": {"band": "7+"}}]}
    )
    said = text_of(build(game, tmp_path / "out", "--only", "booklet") / "booklet.pdf")
    assert "You add +3 for grit, +2 for aimed and −1 for fear. 6 + 4 = 10" in said


def test_a_stylesheets_own_font_has_every_letter_on_every_page(tmp_path):
    """Each part of the book is laid out apart, with only the letters that it uses."""
    said = ["ABCDEFGHIJKLM", "nopqrstuvwxyz", "0123456789"]
    chapters = [{"title": f"Part {len(each)}", "text": each} for each in said]
    theme = {"css": "own.css", "chapter_starts": "new-page"}
    game = write_game(tmp_path / "game", {"chapters": chapters, "theme": theme})
    shutil.copy(fontpkg.path("Anton"), game / "own.ttf")
    (game / "own.css").write_text(
        "@font-face { font-family: Own; src: url(own.ttf) } .prose p { font-family: Own }"
    )
    out = build(game, tmp_path / "out", "--only", "booklet")
    for name in ("booklet.pdf", "booklet-print.pdf"):
        assert all(each in text_of(out / name) for each in said)
    with pikepdf.open(out / "booklet.pdf") as pdf:
        fonts = [str(font.BaseFont) for font in pdf.pages[2].Resources.Font.values()]
    assert len({name for name in fonts if "Own" in name}) == len(said)
