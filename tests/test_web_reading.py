"""Reading the web edition on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from browsing import HARBOUR, PHONE, edition, opened, press
from helpers import AWKWARD, CONTENT, table_of, write_game

BROKEN_WORDS = """(selector) => [...document.querySelectorAll(selector)].flatMap((element) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/\\w+/g)) {
    const range = new Range();
    range.setStart(texts.currentNode, word.index);
    range.setEnd(texts.currentNode, word.index + word[0].length);
    if (range.getClientRects().length > 1) broken.push(word[0]);
  }
  return broken;
})"""


def reader(game):
    @pytest.fixture(scope="module")
    def page(browser, tmp_path_factory):
        with opened(browser, edition(game, tmp_path_factory.mktemp("web"))) as page:
            yield page

    return page


harbour_page, cosr_page, graft_page = map(reader, (HARBOUR, CONTENT / "cosr", CONTENT / "graft"))


def links_in(page, selector):
    links = page.locator(f"{selector} a").all()
    return {
        link.inner_text(): page.locator(link.get_attribute("href")).get_attribute("data-title")
        for link in links
    }


def search(page, words):
    page.get_by_role("link", name="Search", exact=True).click()
    page.fill("#query", words)
    return page.locator("#results .title").all_text_contents()


def test_our_editions_credit_brython_and_have_no_dead_link(cosr_page, graft_page):
    for page in (cosr_page, graft_page):
        assert "Pierre Quentel" in page.content()
        assert (
            page.evaluate(
                "[...document.querySelectorAll('#book a[href^=\"#\"], #contents a')].filter((a) => !document.getElementById(a.hash.slice(1)))"
            )
            == []
        )


def test_whatever_an_outcome_names_is_a_link(graft_page):
    strike, shoot = (links_in(graft_page, f"#at-{move} table") for move in ("strike", "shoot"))
    assert (strike["Endure"], strike["mark use"], strike["2 hits"]) == ("Endure", "Mark use", "Hit")
    assert (shoot["Mark weapon"], shoot["ammo use"]) == ("Mark weapon use", "Mark ammo use")


def test_names_are_links_but_everyday_verbs_are_not(harbour_page, cosr_page):
    assert links_in(harbour_page, "#at-sneak") == {"Attack": "Attack", "soaked": "Soaked"}
    assert links_in(harbour_page, "#at-weasel") == {"slack water": "Slack water"}
    assert links_in(harbour_page, "#at-rumours")["Weasel"] == "Weasel"
    protect = cosr_page.locator("#at-protect .about")
    assert (
        "break one" in protect.inner_text()
        and "break" not in protect.locator("a").all_inner_texts()
    )


def test_search_puts_names_first(harbour_page):
    assert search(harbour_page, "FORM") == ["Form", "Forms of address", "Information"]
    assert search(harbour_page, "großes")[0] == "Großes Netz"
    assert search(harbour_page, "zebra") == []
    harbour_page.keyboard.press("Escape")
    expect(harbour_page.locator("#query")).to_be_hidden()


def test_search_leads_to_the_whole_rule_and_back(cosr_page):
    page = cosr_page
    page.locator("#at-protect").scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    assert search(page, "treasure")[0] == "Treasure"
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="The Pantry")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#results a").first).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#query")).to_be_hidden()
    assert page.evaluate("scrollY") == place > 1000
    page.keyboard.press("/")
    page.keyboard.type("teapot")
    expect(page.locator("#results .title")).to_have_text(["The Pantry"])
    page.keyboard.press("Escape")


def test_a_book_without_chapters_has_useful_contents(harbour_page):
    press(harbour_page, "Contents")
    contents = harbour_page.locator("#contents")
    assert {"Sneak", "Boats", "Weasel", "Mishaps"} <= {*contents.locator("a").all_inner_texts()}
    contents.get_by_role("link", name="Mishaps").click()
    expect(contents).to_be_hidden()
    expect(harbour_page.locator("#at-mishaps")).to_be_in_viewport()


def test_a_wide_screen_keeps_the_contents_beside_the_text(graft_page):
    graft_page.set_viewport_size({"width": 1280, "height": 800})
    assert search(graft_page, "dodge")[0] == "Dodge"
    graft_page.keyboard.press("Enter")
    expect(graft_page.locator("#contents [aria-current]")).to_be_in_viewport()
    expect(graft_page.locator("#contents [aria-current]")).to_have_text("Dodge")


def test_a_roll_leaves_its_button_free_and_can_be_closed(harbour_page):
    page, tray = harbour_page, harbour_page.locator("#tray")
    button = page.get_by_role("button", name="Roll on Strangers")
    button.evaluate(
        "(button) => scrollBy(0, button.getBoundingClientRect().bottom - innerHeight + 80)"
    )
    button.click()
    expect(tray).to_contain_text("Name: Cy; Job: Priest; Fears: Dogs")
    assert button.bounding_box()["y"] + button.bounding_box()["height"] <= tray.bounding_box()["y"]
    expect(page.locator("#spoken")).to_contain_text("Priest")
    press(tray, "Close")
    expect(tray).to_be_hidden()


def test_tables_roll_as_the_module_rolls_them(harbour_page, cosr_page):
    def rolled(page, table):
        page.locator("#book").get_by_role("button", name=f"Roll on {table}").click()
        expect(page.locator("#tray h3")).to_contain_text(table)
        return page.locator("#tray .is-table").inner_text()

    assert (
        2 <= int(re.fullmatch(r"2d6 coins \(2d6 = (\d+)\)", rolled(harbour_page, "Purse"))[1]) <= 12
    )
    assert rolled(harbour_page, "🎲 heap") in ("Small", "Large")
    rolled(harbour_page, "Mood")
    press(harbour_page, "Options")
    harbour_page.get_by_label("Modifier", exact=True).fill("6")
    harbour_page.keyboard.press("Enter")
    expect(harbour_page.locator("#tray .is-table")).to_have_text("Warm")
    press(harbour_page, "Close")
    harbour_page.get_by_role("link", name="Read", exact=True).click()

    pantry = cosr_page.locator("section", has=cosr_page.get_by_role("heading", name="The Pantry"))
    assert (
        rolled(cosr_page, "The Pantry").partition(":")[0]
        in pantry.locator("td b").all_inner_texts()
    )
    press(cosr_page, "Play Trove")
    press(cosr_page.locator("#play-view"), "Play Trove")
    expect(cosr_page.locator("#tray .is-table")).to_contain_text(
        re.compile(r"1\. .*12\. ", re.DOTALL)
    )
    press(cosr_page, "Close")
    cosr_page.get_by_role("link", name="Read", exact=True).click()


def test_it_follows_the_readers_device(harbour_page, cosr_page):
    def style(name):
        return cosr_page.evaluate(f"getComputedStyle(document.body).{name}")

    def brightness(name):
        return sum(map(int, re.findall(r"\d+", style(name))[:3])) / 3

    cosr_page.emulate_media(color_scheme="dark")
    assert brightness("backgroundColor") < 40 and brightness("color") > 200
    press(cosr_page, "Contents")
    press(cosr_page, "Dark")
    assert brightness("backgroundColor") == 255
    cosr_page.keyboard.press("Escape")

    usual = float(style("fontSize")[:-2])
    cosr_page.context.new_cdp_session(cosr_page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": 24}}
    )
    cosr_page.wait_for_function(
        "(usual) => parseFloat(getComputedStyle(document.body).fontSize) > 1.49 * usual", arg=usual
    )
    assert cosr_page.evaluate(BROKEN_WORDS, "#book") == []

    assert harbour_page.evaluate(BROKEN_WORDS, "#at-boats") == []
    harbour_page.set_viewport_size({"width": 180, "height": 370})  # a phone, at 200%
    assert harbour_page.evaluate(BROKEN_WORDS, "#book :is(h1, h2, h3), #at-boats") == []
    assert harbour_page.evaluate("document.documentElement.scrollWidth") == 180
    harbour_page.set_viewport_size(PHONE)


def test_every_button_has_a_name_of_its_own(cosr_page):
    names = [
        button.get_attribute("aria-label") for button in cosr_page.locator("#book button").all()
    ]
    assert len(set(names)) == len(names) > 10 and None not in names


def test_a_designers_text_stays_text(browser, tmp_path):
    """In the page, and on its way through Python and Brython's JavaScript."""
    rows = [*AWKWARD, "`${self.close()}`", "<!-- <script>", "it's \\` \\u0041 \\N{DASH}", "ß İ 𝔘"]
    name = "</title><script>`${1}` \\"
    content = {
        "name": name,
        "credits": ["def roll():", "from __future__ import annotations"],
        "labels": {"Roll again": "<b>Encore</b>"},
        "moves": {"say": {"text": " ".join(rows), "roll": "d2", "outcomes": {"1-2": "Said."}}},
        "tables": {"t": table_of(rows, text=" ".join(rows), roll="deck")},
        "chapters": [{"title": "One", "show": ["t"]}, {"title": "Two", "show": ["t"]}],
    }
    game = write_game(
        tmp_path / "game", json.dumps(content, ensure_ascii=False).replace("${", "$${")
    )
    with opened(browser, edition(game, tmp_path / "out")) as page:
        assert page.title() == name
        assert page.locator("#at-t td").all_inner_texts() == rows
        page.get_by_role("button", name="Roll on T").last.click()
        for _ in rows[1:]:
            press(page, "<b>Encore</b>")
        press(page, "Play Say")
        press(page.locator("#play-view"), "Play Say")
        press(page, "Log")
        expect(page.locator(".logged")).to_have_count(len(rows) + 1)
        drawn = page.locator(".logged .is-table").all_inner_texts()
        assert sorted(re.sub(r" \(\dd\d.*", "", text) for text in drawn) == sorted(rows)


def test_a_drawing_keeps_the_games_fonts(browser, tmp_path):
    content = {"theme": {"look": "zine"}, "chapters": [{"title": "Map", "text": "![](map.svg)"}]}
    game = write_game(tmp_path / "game", content)
    label = '<text y="20" font-family="Alfa Slab One">Salt</text>'
    write_game(
        game,
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 30">{label}</svg>',
        "map.svg",
    )
    with opened(browser, edition(game, tmp_path / "out")) as page:
        page.goto(page.locator("figure img").get_attribute("src"))
        fonts = (
            "document.fonts.ready.then((all) => [...all].map((font) => [font.family, font.status]))"
        )
        assert page.evaluate(fonts) == [["Alfa Slab One", "loaded"]]
