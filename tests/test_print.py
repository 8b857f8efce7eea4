import gc
import json
import random
import re
import shutil

import fontpkg
import pikepdf
import pypdfium2
import pytest

from helpers import (
    AWKWARD,
    CONTENT,
    build,
    edit,
    letters_of,
    module_of,
    page_texts,
    refused,
    run,
    table_of,
    text_of,
    tight,
    write_game,
)
from rulepress.problems import Source


def test_text_stays_text_everywhere(tmp_path):
    outcomes = {str(at): text for at, text in enumerate(AWKWARD, 1)}
    game = write_game(
        tmp_path / "game",
        {
            "tables": {"t": table_of(AWKWARD)},
            "moves": {"m": {"text": " ".join(AWKWARD), "roll": "d10", "outcomes": outcomes}},
            "chapters": [
                {"title": "One", "text": "\n\n".join(f"Prose {text}" for text in AWKWARD)}
            ],
        },
    )
    out = build(game, tmp_path / "out")
    module = module_of(game, tmp_path / "out")
    for at, text in enumerate(AWKWARD, 1):
        assert (
            module.t(dice=module.Dice(rolls=[at])).text
            == module.m(dice=module.Dice(rolls=[at])).text
            == text
        )
        for name, times in (("cards", 3), ("handouts", 3), ("booklet", 4)):
            assert tight(text_of(out / f"{name}.pdf")).count(tight(text)) == times, (name, text)


def test_long_tables_keep_every_row_and_repeat_the_header(tmp_path):
    tables = {
        f"t{n}": table_of(
            [[f"t{n}r{r}", "some longer words, to fill the line out"] for r in range(n)],
            columns=["Alpha", "Beta"],
        )
        for n in (*range(1, 41), 100)
    }
    out = build(
        write_game(tmp_path / "game", {"tables": tables}),
        tmp_path / "out",
        "--only",
        "booklet",
        "--only",
        "handouts",
        "--paper",
        "a4",
    )
    for name in ("booklet", "handouts"):
        pages = page_texts(out / f"{name}.pdf")
        assert len(set(re.findall(r"t\d+r\d+", " ".join(pages)))) == 820 + 100
        assert all("Alpha Beta" in page for page in pages if re.search(r"t\d+r\d+", page))


def test_six_pages_are_imposed_as_eight(tmp_path):
    game = write_game(
        tmp_path / "game",
        {
            "theme": {"chapter_starts": "new-page"},
            "blurb": "page6",
            "tagline": "page1",
            "credits": "page2",
            "chapters": [{"title": "C", "text": f"page{n}"} for n in (3, 4, 5)],
        },
    )
    assert "short edge" in run("build", game, "--only", "booklet", "--out", tmp_path / "out").output
    sides = []
    for letters in letters_of(tmp_path / "out" / "game" / "booklet-print.pdf"):
        halves = (
            "".join(letter for letter, _, box in letters if (box[0] > 396) == right)
            for right in (False, True)
        )
        sides.append(tuple("".join(re.findall(r"page(\d)", half)) for half in halves))
    assert sides == [("6", "1"), ("2", ""), ("", "3"), ("4", "5")]


def test_a_missing_glyph_is_an_error_until_a_font_has_it(tmp_path):
    game = write_game(
        tmp_path / "game",
        "name: x\ntheme: {body_font: Barlow}\ntables:\n  t: {roll: d1, rows: [Índice ő ř Ж ∯ 宝]}\n",
    )
    said = refused("build", game, "--out", tmp_path / "out")
    assert (
        "game.yaml:4:37: error: no font has '∯'" in said
        and "'宝'" in said
        and "extra_fonts" in said
    )
    edit(game / "game.yaml", " ∯ 宝", "")
    assert "Índice ő ř Ж" in text_of(build(game, tmp_path / "out", "--only", "cards") / "cards.pdf")
    from fontTools.ttLib import TTFont

    with TTFont(fontpkg.path("Anton")) as font:
        for table in font["cmap"].tables:
            table.cmap[ord("∯")] = table.cmap[ord("V")]
        font.save(game / "hearts.ttf")
    edit(game / "game.yaml", "Barlow", "Barlow, extra_fonts: [hearts.ttf]")
    edit(game / "game.yaml", "Ж", "∯")
    assert "∯" in text_of(build(game, tmp_path / "out", "--only", "cards") / "cards.pdf")


@pytest.mark.parametrize(
    ("css", "said"),
    [
        (".prose { height: 1em; overflow: hidden }", "would be cut off"),
        (".prose { white-space: nowrap }", "would be cut off"),
        (".prose { display: none }", "would be cut off"),
        ("\np { colour: red }", "own.css:2:1: error"),
    ],
)
def test_preflight_catches_what_a_stylesheet_loses(tmp_path, css, said):
    game = write_game(
        tmp_path / "game",
        {"theme": {"css": "own.css"}, "chapters": [{"title": "C", "text": "many words " * 40}]},
    )
    (game / "own.css").write_text(css)
    assert said in refused("build", game, "--only", "booklet", "--out", tmp_path / "out")


@pytest.mark.parametrize(("setting", "file"), [("cover", "a.png"), ("body_font", "a.ttf")])
def test_a_damaged_picture_or_font_is_an_error_at_its_line(tmp_path, setting, file):
    game = write_game(tmp_path / "game", f"name: x\ntheme:\n  {setting}: {file}\n")
    (game / file).write_text("not that")
    assert "game.yaml:3:" in refused("build", game, "--only", "booklet", "--out", tmp_path / "out")


def listed_page(path, title):
    """The number that stands to the right of a title where it first appears."""
    with pypdfium2.PdfDocument(path) as document:
        for page in document:
            text = page.get_textpage()
            if found := text.search(title, match_case=True).get_next():
                _, bottom, _, top = text.get_charbox(found[0])
                return int(text.get_text_bounded(page.get_width() - 80, bottom, None, top))
    return None


def test_contents_of_several_pages_give_each_chapters_page(tmp_path):
    chapters = [{"title": f"Part {n}.", "text": f"Opening {n}."} for n in range(45)]
    game = write_game(tmp_path / "game", {"chapters": chapters})
    path = build(game, tmp_path / "out", "--only", "booklet") / "booklet.pdf"
    pages = page_texts(path)
    assert "Part 44." not in pages[1]
    for n in range(45):
        page = next(at for at, text in enumerate(pages, 1) if f"Opening {n}." in text)
        assert listed_page(path, f"Part {n}.") == page


def test_the_booklet_finds_its_way(built):
    path = built / "cosr" / "booklet.pdf"
    pages = page_texts(path)

    def page_with(words):
        return next(n for n, text in enumerate(pages, 1) if n > 2 and words in text)

    assert listed_page(path, "Going home") == page_with("At 0 Mettle you are")
    assert f"p.{page_with('Ball of string')}" in pages[2]
    assert "Mettle goes from 5 to 3" in pages[3]
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        assert pdf.Root.Lang == "en-GB"
        marks = {item.title: pikepdf.Page(item.destination[0]).index + 1 for item in outline.root}
        assert marks["Going home"] == page_with("At 0 Mettle you are")
        assert {pikepdf.Page(link.Dest[0]).index + 1 for link in pdf.pages[2].Annots} == {
            page_with("Ball of string")
        }
        fonts = [
            each
            for each in pdf.objects
            if isinstance(each, pikepdf.Dictionary) and each.get("/Type") == "/FontDescriptor"
        ]
        assert fonts and all(
            "/FontFile2" in font and "rulepress" in str(font.FontName) for font in fonts
        )


def test_the_handouts(built, cosr):
    reference, treasure, *_, feedback = page_texts(built / "cosr" / "handouts.pdf")
    finds = (
        cosr.treasure(dice=cosr.Dice(rolls=[a, b])).text for a in range(1, 9) for b in range(1, 13)
    )
    assert all(tight(find.replace(": ", " ", 1)) in tight(treasure) for find in finds)
    assert "Sending a troll to sleep" in reference and "How big is a trove?" in feedback
    reference, *_ = page_texts(built / "graft" / "handouts.pdf")
    assert "19+ 2 hits 2 hits Attain objective & 1 hit" in reference
    with pikepdf.open(built / "graft" / "handouts.pdf") as pdf:
        fields = [str(field.T) for field in pdf.Root.AcroForm.Fields]
    assert (
        sum(bool(re.fullmatch(r"(Panoply|Hand|Belt|Pack) .* use \d", name)) for name in fields)
        == 25 * 6
    )
    assert {"Mettle 1", "Spells 3", "Fractured Legs", "STR"} <= set(fields) and len(fields) == len(
        set(fields)
    )
    assert text_of(built / "cosr" / "deck.pdf").count("COSR 0.1") == 96


def test_picked_cards_odds_and_the_appendix(tmp_path):
    out = build(
        CONTENT / "graft",
        tmp_path,
        "--pick",
        "Strike",
        "--pick",
        "hit location",
        "--odds-on-cards",
        "--ink-saving",
    )
    cards = text_of(out / "cards-picked.pdf")
    assert (
        cards.count("Graft 0.1") == 2
        and "40%" in cards
        and "abdomen" in text_of(out / "handouts-picked.pdf")
    )
    assert "did you mean 'Strike'" in refused(
        "build", CONTENT / "graft", "--out", tmp_path, "--pick", "strik"
    )
    assert "Basic: 4.95" in text_of(
        build(CONTENT / "cosr", tmp_path, "--only", "booklet", "--odds-appendix") / "booklet.pdf"
    )


def test_an_effect_does_not_hide_the_condition_of_the_same_name(tmp_path):
    content = {"conditions": {"Chilled": "Warm up soon."}, "effects": {"Chilled": "You shiver."}}
    out = build(write_game(tmp_path / "game", content), tmp_path / "out", "--only", "booklet")
    assert "You shiver. Warm up soon." in text_of(out / "booklet.pdf")


def test_a_name_alone_is_a_game(tmp_path):
    out = build(write_game(tmp_path / "game", "name: Bare"), tmp_path / "out")
    assert all("Bare" in text_of(out / f"{name}.pdf") for name in ("booklet", "cards", "handouts"))
    assert "Up to date" in run("build", tmp_path / "game", "--out", tmp_path / "out").output
    (out / "cards.pdf").unlink()
    assert (build(tmp_path / "game", tmp_path / "out") / "cards.pdf").exists()


def test_a_cached_build_has_the_bytes_of_a_clean_one(tmp_path):
    chance = random.Random(7)
    chapters = [
        {"title": f"C{n}", "text": f"See [[t{(n + 1) % 4}]].\n\n![](a.svg)", "show": f"t{n}"}
        for n in range(4)
    ]
    content = {
        "theme": {"css": "own.css", "body_font": "own.ttf"},
        "chapters": chapters,
        "tables": {f"t{n}": table_of(["Jam", "Tea"]) for n in range(4)},
    }
    game = write_game(tmp_path / "game", content)

    def prose():
        chance.choice(chapters)["text"] += (
            "\n\n" + "More words to push the pages along. " * chance.randint(60, 120)
        )

    def cell():
        content["tables"][f"t{chance.randrange(4)}"]["rows"][0] = f"Pie {chance.random()}"

    def picture():
        (game / "a.svg").write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 {chance.randint(9, 60)}"><circle r="9"/></svg>'
        )

    fonts = iter(["Barlow", "PT Serif"])
    edits = [
        picture,
        lambda: shutil.copy(fontpkg.path(next(fonts)), game / "own.ttf"),
        lambda: (game / "own.css").write_text(f"h3 {{ margin-top: {chance.randint(1, 99)}pt }}"),
        lambda: write_game(game / "templates", f"<p>Cover {chance.random()}", "cover.html"),
    ]
    for each in edits:
        each()
    last = None
    for at, change in enumerate([cell, *chance.sample([*edits, prose, prose, cell], 7)]):
        change()
        (game / "game.yaml").write_text(json.dumps({"name": "Trial", **content}))
        moved = shutil.copytree(game, tmp_path / f"elsewhere{at}" / "game")
        cached, clean = (
            (build(*where, "--only", "booklet") / "booklet.pdf").read_bytes()
            for where in ((game, tmp_path / "out"), (moved, tmp_path / f"clean{at}"))
        )
        assert cached == clean != last
        last = cached


def test_old_versions_of_a_game_are_not_kept_in_memory(tmp_path):
    for n in range(4):
        tables = {f"Table {n}": {"roll": "d100", "rows": {f"1-{n + 61}": "A", f"{n + 62}+": "B"}}}
        game = write_game(tmp_path / "game", {"tables": tables})
        build(game, tmp_path / "out", "--only", "booklet", "--only", "web")
    gc.collect()
    kept = [each for each in gc.get_objects() if type(each) is Source and str(game) in each.name]
    assert len(kept) <= 1
