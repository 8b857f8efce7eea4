"""Chapters in Markdown files, and marks and symbols in all text."""

import re
import runpy
import subprocess
import sys

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import (
    AWKWARD,
    ROOT,
    build,
    data_of,
    letters_of,
    page_texts,
    refused,
    run,
    table_of,
    text_of,
    tight,
    write_game,
)
from rulepress.language.markdown.inline import escape, plain, words_of
from rulepress.language.markdown.passages import bare

RULES = """\
---
tags: [secretone]
aliases: [Basics]
---
# Rules of ${name}
%% secrettwo
${nothing} %%
You are **smugglers**[^who] on a ==drowned *old* coast==. <!-- secretthree -->
Roll 2d6*10 or 3d6*5 for ~~gold~~ salt.^[Coarse salt.] Ask at https://example.com/a_b_c or
[our site](https://www.example.org/salt). H<sub>2</sub>O &amp; <your name> <i>oops ^a1b2c3

[^who]: Or *wreckers*.

> [!warning] Mind the tide
> It comes in fast.

::: sidebar Why salt
| d2 | Sign |
|--:|---|
| 1 | Crow<br>or rook |
<!-- secretfour -->
| 2 | Bell |
:::

::: Secret door
Push the brick.
:::

- [ ] Find a boat
- [x] Lose a boat

```
iiii <!-- kept -->
MMMM
```

[DICE]: three

![[omens]]

See [[gm#Storms|foul weather]], [the end](gm.md#2-the-end), [[Weasel]], [[Tide]] and [[Rope]].
"""
GM = "# Running it\n\n## Storms\nBack to [[Basics]].\n\n\\page\n\n## 2. The end\nFarewell.\n"


def game_with(folder, text, **more):
    game = write_game(folder / "game", {"chapters": [{"file": "rules.md"}], **more})
    (game / "rules.md").write_text(text, "utf-8")
    return game


@pytest.fixture(scope="module")
def salt(tmp_path_factory):
    folder = tmp_path_factory.mktemp("salt")
    game = game_with(
        folder,
        RULES,
        chapters=[{"file": "rules.md"}, {"file": "notes/gm.md"}],
        tables={"omens": table_of(["A **black** gull", "Two *bells*"])},
        moves={"Row": {"text": "Pull **hard** against the [[Tide]], for 2d6*10 or 3d6*5 yards."}},
        terms={"Tide": "The *slow* clock."},
        items={"Rope": {"text": "Hemp."}},
        inventory={"pack": {"slots": 4}},
        collections={"beasts": {"entries": {"Weasel": {"hp": 5, "text": "It **bites** ankles."}}}},
    )
    (game / "notes").mkdir()
    (game / "notes" / "gm.md").write_text(GM, "utf-8")
    return build(game, folder / "out")


def test_a_file_prints_every_word_and_no_mark(salt):
    text = tight(text_of(salt / "booklet.pdf"))
    for words in [
        "Rules of Trial",
        "on a drowned old coast.",
        "Roll 2d6*10 or 3d6*5 for gold salt.",
        "https://example.com/a_b_c",
        "our site (example.org/salt)",
        "O & <your name> <i>oops",
        "Or wreckers.",
        "Coarse salt.",
        "Mind the tide It comes in fast.",
        "Why salt",
        "Crow or rook",
        "Secret door Push the brick.",
        "iiii <!-- kept -->",
        "[DICE]: three",
        "☐",
        "☑",
    ]:
        assert tight(words) in text
    assert not re.findall(r"\*\*|~~|==|:::|\[\[|\[!|\[\^|\^|<br|<sub|&amp|\[x\]|```|\\|---", text)


def test_front_matter_and_comments_reach_no_output(salt):
    for path in salt.iterdir():
        text = text_of(path) if path.suffix == ".pdf" else path.read_text("utf-8")
        assert not re.search("secret(one|two|three|four)", text), path.name


def test_links_give_the_page_of_what_they_name(salt):
    pages = [tight(page) for page in page_texts(salt / "booklet.pdf")]

    def page_of(words):
        return next(at for at, page in enumerate(pages) if tight(words) in page)

    assert page_of("Farewell") > page_of("Back to Basics")
    with pikepdf.open(salt / "booklet.pdf") as pdf:
        links = pdf.pages[page_of("foul weather")].Annots
        names = pikepdf.NameTree(pdf.Root.Names.Dests) if "/Names" in pdf.Root else {}
        ends = [link.Dest for link in links if "/Dest" in link]
        ends = [end if isinstance(end, pikepdf.Array) else names[str(end)] for end in ends]
        reached = {pdf.pages.index(pikepdf.Page(end[0])) for end in ends}
    wanted = ["Back to Basics", "Farewell", "bites ankles", "slow clock", "Hemp"]
    assert set(map(page_of, wanted)) <= reached


def test_a_fixed_block_lines_its_letters_up(salt):
    letters = [letter for page in letters_of(salt / "booklet.pdf") for letter in page]
    text = "".join(letter for letter, _, _ in letters)

    def span(word):
        first, last = (letters[text.index(word) + at][2] for at in (0, 3))
        return last[0] - first[0]

    assert span("iiii") == pytest.approx(span("MMMM"), abs=0.1)


def test_marks_work_in_moves_rows_and_entries(salt):
    booklet, cards = (tight(text_of(salt / name)) for name in ("booklet.pdf", "cards.pdf"))
    assert tight("Pull hard against the Tide, for 2d6*10 or 3d6*5 yards.") in cards
    for words in ("A black gull", "Two bells", "It bites ankles.", "The slow clock."):
        assert tight(words) in booklet
    web = (salt / "index.html").read_text("utf-8")
    assert "<strong>black</strong>" in web and "<em>slow</em>" in web


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("---\ntitle: Front\n---\n# Heading\nWords", "Front"),
        ('+++\ntitle = "Hugo"\n+++\nWords', "Hugo"),
        ("\ufeff<!-- note -->\r\n## A *fine* heading\r\nWords", "A fine heading"),
        ("#\u00a0Pasted\n\n## Later", "Pasted"),
        ("Only words", "rules"),
        ("", "rules"),
    ],
)
def test_where_a_title_comes_from(tmp_path, text, title):
    assert data_of(game_with(tmp_path, text), tmp_path / "out")["chapters"][0]["title"] == title


@pytest.mark.parametrize(
    ("line", "column", "said"),
    [
        ("See [[omen]].", 5, "did you mean 'omens'?"),
        ("![[omen]]", 2, "did you mean 'omens'?"),
        ("See [[#Strom]].", 5, "did you mean '#Storm'?"),
        ("See [it](rule.md).", 10, "did you mean 'rules.md'?"),
        ("It is ${nme}.", 7, "did you mean 'name'?"),
        ("A ![](mill.png)", 7, "there is no file 'mill.png'"),
        ("![](../mill.png)", 5, "outside the game's folder"),
        ("![](a.png){side=rihgt}", 1, "did you mean 'right'?"),
        ("Word[^lost]", 5, "there is no footnote 'lost'"),
        ("A <div>box</div>", 3, "<div> cannot be printed"),
        ("So $$x^2$$", 4, "formulas"),
        ("```dataview\nlist\n```", 4, "needs another program"),
        ("| a | b |", 1, "in no table"),
        (":::", 1, "closes no box"),
        ("#draft #rules/combat", 1, "move tags to the front matter"),
        ("Open %% for ever", 6, "never ends"),
        ("> " * 60 + "deep", 1, "levels of nesting"),
    ],
)
def test_check_points_into_the_file(tmp_path, line, column, said):
    above = "---\ntitle: T\n---\n%% [[omen]] ${nme}\n\nmill.png %%\n## Storm\n\n"
    game = game_with(tmp_path, above + line, tables={"omens": table_of(["a", "b"])})
    output = refused("check", game)
    assert f"rules.md:9:{column}: error" in output and said in output


@pytest.mark.parametrize("in_file", [True, False])
def test_check_finds_a_row_that_would_lose_a_cell(tmp_path, in_file):
    table = "| a | b |\n|---|---|\n| 1 | 2 | 3 |\n"
    game = game_with(tmp_path, table)
    if not in_file:
        lines = "".join(f"      {line}\n" for line in table.splitlines())
        write_game(game, f"name: T\nchapters:\n  - title: T\n    text: |\n{lines}")
    output = refused("check", game)
    assert ("rules.md:3:1" if in_file else "game.yaml:7:7") in output and "too many cells" in output


def test_a_chapter_in_yaml_has_links_and_keeps_its_html(tmp_path):
    text = "See [[omens|the signs]].\n\n<b>x</b> &amp; <!-- y --> 2^[DICE]\n\n[a]: b.md"
    tables = {"omens": table_of(["a", "b"])}
    game = write_game(
        tmp_path / "game", {"chapters": [{"title": "T", "text": text}], "tables": tables}
    )
    printed = tight(text_of(build(game, tmp_path / "out", "--only", "booklet") / "booklet.pdf"))
    assert "Seethesigns" in printed and "[[" not in printed
    assert tight("<b>x</b> &amp; <!-- y --> 2^[DICE] [a]: b.md") in printed


def test_a_file_must_be_in_the_game(tmp_path):
    (tmp_path / "private.md").write_text("# Private")
    game = write_game(tmp_path / "game", {"chapters": [{"file": "../private.md"}]})
    assert "outside the game's folder" in refused("check", game)


def test_a_link_in_a_move_is_checked(tmp_path):
    game = write_game(
        tmp_path, "name: T\nterms: {Tide: Water}\nmoves:\n  Row: {text: 'See [[Tid]]'}"
    )
    output = refused("check", game)
    assert "game.yaml:4:20" in output and "did you mean 'Tide'?" in output


def test_a_rows_unknown_link_is_an_error_only_if_it_is_nearly_a_name(tmp_path):
    def game(row):
        return write_game(
            tmp_path, {"terms": {"Tide": "Water"}, "tables": {"t": table_of([row, "b"])}}
        )

    assert "warning" not in run("check", game("The [[Tide]] turns")).output
    assert "did you mean 'Tide'?" in refused("check", game("The [[Tides]] turn"))
    assert "warning: there is nothing called '2d6'" in run("check", game("[[2d6]] gulls")).output


@pytest.mark.parametrize(
    "text",
    [*AWKWARD, "\\", "C:\\\\games", "snake_case_name", "____ owes ____.", "2**3 or 4**2"]
    + ["[SUM]*2 or 3*[DICE]", "[SUM](halved)", "[[/r 1d6]]", "Sword* or axe*", "`a` ~~b~~"],
)
def test_text_that_only_looks_marked_stays(text):
    assert plain(text) == bare(words_of(text)) == escape(text) == text


def test_plain_gives_the_words():
    text = "**A**, *b* _c_ [[d|e]] [f](https://g.example) \\*h\\*"
    assert plain(text) == "A, b c e f *h*"
    assert plain(text, keep_references=True) == "A, b c [[d|e]] f *h*"
    assert plain("**Cost:**5.**Range:**near") == "Cost:5.Range:near"


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*"*_\\[]()a2 |#\n", "**", "[[", "]]", "(https://a.b)"])).map("".join)
)
def test_escaped_text_comes_back_whole(text):
    assert plain(escape(text)) == bare(words_of(escape(text))) == text
    assert plain(text) == bare(words_of(text))


def test_ordinary_games_are_checked_without_the_markdown_parser():
    code = (
        "import sys; from pathlib import Path; from rulepress.engine.loading import load; "
        "load(Path(sys.argv[1])); sys.exit('markdown_it' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code, ROOT / "content" / "graft"], check=True)


def test_symbols_print_from_our_fonts_and_copy_out(tmp_path):
    manual = (ROOT / "docs" / "writing.md").read_text("utf-8").partition("## Symbols")[2]
    symbols = " ".join([*(letter for letter in manual if not letter.isascii()), "⭐", "❤\ufe0f"])
    game = game_with(tmp_path, f"# Signs\n{symbols}", theme={"body_font": "Barlow"})
    assert "warning" not in run("check", game).output
    booklet = build(game, tmp_path / "out", "--only", "booklet") / "booklet.pdf"
    assert tight(symbols).replace("\ufe0f", "") in tight(text_of(booklet))
    with pikepdf.open(booklet) as pdf:
        fonts = {str(each.FontName) for each in pdf.objects if is_font(each)}
    assert fonts and all("rulepress" in name for name in fonts)


def is_font(thing):
    return isinstance(thing, pikepdf.Dictionary) and "/FontName" in thing


def test_the_symbol_font_is_what_its_source_draws():
    drawn = runpy.run_path(ROOT / "tools" / "draw_symbols.py")["font"]()
    assert (ROOT / "templates" / "symbols.ttf").read_bytes() == drawn
