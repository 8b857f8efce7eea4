"""The live preview, in Chromium."""

import http.client
import re
import shutil
import subprocess
from contextlib import contextmanager

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from browsing import enter, open_move, opened, own_dice, play, press
from helpers import COMMAND, edit, page_texts, text_of, write_game

LAPTOP = {"width": 1280, "height": 800}
FILLER = "The tide comes in, and the tide goes out again over the long grey sands. " * 14
GAME = f"""\
name: Marsh
character:
  grit: {{start: 5, min: 0}}
moves:
  wade:
    roll: d8 - grit
    outcomes:
      1+: {{text: You sink., do: [{{reduce: grit, by: 1}}]}}
      0 or less: You cross.
collections:
  folk: {{as: character, entries: {{Ash: {{grit: 1}}, Birch: {{grit: 1}}}}}}
scenes:
  race:
    sides: {{first: [Ash], second: [Birch]}}
    each_turn: wade
    out: grit == 0
tables:
  birds:
    roll: d2
    rows:
      - A heron
      - A bittern
  reeds: {{roll: 1-300, rows: {[f"R{n}" for n in range(1, 301)]}}}
print: {{deck: [birds]}}
chapters:
  - title: Arriving
    text: |
      Look up the [[birds]] before you set out.

      {FILLER}
  - title: Causeway
    text: |
      {FILLER}

      Nobody has crossed by the old
      stones since the lamplighter left.
"""


@contextmanager
def serving(folder):
    game = write_game(folder / "game", GAME)
    command = [*COMMAND, "serve", game, "--port", "0", "--out", folder / "out"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield game, int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("preview")) as found:
        yield found


@pytest.fixture
def source(served):
    return served[0] / "game.yaml"


@pytest.fixture
def booklet(served):
    return served[0].parent / "out" / "game" / "booklet.pdf"


@pytest.fixture
def page(browser, served):
    with opened(browser, f"http://127.0.0.1:{served[1]}/", LAPTOP) as page:
        expect(page.locator("#status")).to_have_text("Up to date")
        expect(page.locator("#count")).to_contain_text(re.compile("[1-9]"))
        yield page


@contextmanager
def new_pages(page):
    """Waits until the save within it is on the screen."""
    picture = page.locator("#pages img[src]").first
    edition = picture.get_attribute("src").rpartition("=")[2]
    yield
    expect(page.locator(f'#pages img[src]:not([src$="{edition}"])').first).to_be_attached()
    expect(page.locator("#status")).to_have_text("Up to date")


def page_of(booklet, words):
    return str(next(at for at, text in enumerate(page_texts(booklet), 1) if words in text))


def click_on(page, booklet, words):
    number = int(page_of(booklet, words)) - 1
    with pypdfium2.PdfDocument(booklet) as pdf:
        text = pdf[number].get_textpage()
        left, bottom, right, top = text.get_charbox(text.search(words).get_next()[0] + 2)
        width, height = pdf[number].get_size()
    sheet = page.locator(".page").nth(number)
    sheet.scroll_into_view_if_needed()
    expect(sheet.locator("img")).to_be_visible()
    scale = sheet.bounding_box()["width"] / width
    sheet.click(
        position={"x": (left + right) / 2 * scale, "y": (height - (bottom + top) / 2) * scale}
    )


def test_finding_ones_way(page, booklet, source):
    box = page.get_by_label("Page", exact=True)
    box.fill(start := page_of(booklet, "Look up the"))
    box.press("Enter")
    page.locator(".page").nth(int(start) - 1).locator("a").first.click()
    expect(box).to_have_value(page_of(booklet, "A heron"))
    page.go_back()
    expect(box).to_have_value(start)

    page.fill("#search", "OLD STONES")
    page.locator("#found button").click()
    expect(page.locator("#pages mark").first).to_be_in_viewport()

    lines = source.read_text().splitlines()
    for words in ("lamplighter", "A bittern", "You cross"):
        click_on(page, booklet, words)
        line = next(at for at, text in enumerate(lines, 1) if words in text)
        expect(page.locator("#origin b")).to_have_text(f"game/game.yaml:{line}")

    second, third = (page.locator(".page").nth(at) for at in (1, 2))
    width = second.bounding_box()["width"]
    press(page, "Zoom in")
    assert second.bounding_box()["width"] > width
    page.click("#fit")
    press(page, "Facing")
    assert second.bounding_box()["y"] == third.bounding_box()["y"]

    press(page, "Download")
    offered = page.locator("#downloads a[download]")
    assert {*offered.all_inner_texts()} == {path.name for path in booklet.parent.glob("[!.]*")}
    with page.expect_download() as download:
        page.get_by_role("link", name="booklet.pdf", exact=True).click()
    assert download.value.path().read_bytes() == booklet.read_bytes()


def test_it_keeps_the_topic_and_offers_the_change(page, booklet, source):
    box = page.get_by_label("Page", exact=True)
    press(page, "Outline")
    page.locator("#outline button", has_text="Birds").click()
    expect(box).to_have_value(before := page_of(booklet, "A heron"))
    with new_pages(page):
        edit(source, "you set out.", "you set out. " + "Eels wriggle everywhere. " * 250)
    assert (after := page_of(booklet, "A heron")) != before
    expect(box).to_have_value(after)
    page.reload()
    expect(box).to_have_value(after)

    with new_pages(page):
        edit(source, "lamplighter left", "ferryman left")
    press(page, f"See the change on page {page_of(booklet, 'ferryman')}")
    expect(page.locator("#pages mark").first).to_be_in_viewport()


def test_play_carries_on_and_odds_are_compared(page, source):
    screen, chances = page.frame_locator("#play"), page.locator("#chances")
    own_dice(screen)
    play(screen, "Wade", 8)
    expect(screen.locator("#tray")).to_contain_text("goes from 5 to 4")
    press(page, "Odds")
    expect(chances).to_contain_text("37.5%")  # 6, 7 or 8
    edit(source, "start: 5", "start: 6")
    expect(chances.locator("tr", has_text="You sink").locator("td")).to_have_text(
        [re.compile("sink"), "37.5%", "25%"]
    )
    page.get_by_label("as in play").check()
    expect(chances.locator("tr", has_text="You sink")).to_contain_text("50%")
    page.select_option(
        "#subject", "race"
    )  # each sinks at 7/8, so Ash wins at (1/8 × 7/8) / (63/64)
    expect(chances.get_by_label("First: 11%")).to_be_visible()
    page.select_option("#subject", "reeds")
    expect(chances.locator("tr")).to_have_count(301)

    press(page, "Play")
    press(screen, "Character")
    enter(screen.get_by_label("Grit", exact=True), 2)
    expect(screen.get_by_role("button", name="Lower Grit")).to_be_enabled()
    source.write_text(
        source.read_text().replace("grit", "pluck").replace("start: 6", "was: grit, start: 6")
    )
    expect(screen.get_by_label("Pluck", exact=True)).to_have_value("2")
    open_move(screen, "Wade")
    play(screen, "Wade", 3)
    expect(screen.locator("#tray")).to_contain_text("goes from 2 to 1")


def test_beside_an_editor(page, source):
    page.set_viewport_size({"width": 640, "height": 800})
    press(page, "Deck")
    Image.new("L", (300, 300)).save(source.parent / "coarse.png")
    edit(source, "print: {deck: [birds]}", "theme: {cover: coarse.png}")
    expect(page.locator("#tabs")).not_to_contain_text("Deck")
    warning, sheet = page.locator(".problem.warning"), page.locator(".page").first
    expect(warning).to_contain_text("coarse.png")
    expect(sheet.locator("img")).to_have_attribute("src", re.compile("booklet"))
    assert sheet.bounding_box()["width"] > 560
    assert (
        warning.bounding_box()["y"] + warning.bounding_box()["height"]
        < page.locator("#pages").bounding_box()["y"]
    )
    press(page, "Dismiss")
    expect(warning).to_have_count(0)
    edit(source, "theme: {cover: coarse.png}", "")


def test_it_follows_saves_of_every_kind(page, booklet, source, tmp_path):
    game, text = source.parent, source.read_text()
    with new_pages(page):
        for number in range(20):  # as editors save: to another file, which is then renamed
            (game / ".saving").write_text(text.replace("A heron", f"Heron {number}"))
            (game / ".saving").replace(source)
    edit(source, "roll: d2", "roll: d3")
    expect(page.locator("#problems")).to_contain_text(re.compile(r"game.yaml:\d+:\d+: error: "))
    expect(page.locator("#pages img").first).to_be_visible()
    shutil.move(game, tmp_path / "away")
    expect(page.locator("#problems")).to_contain_text("not a game folder")
    (tmp_path / "away" / "game.yaml").write_text(text.replace("A bittern", "A ladder"))
    with new_pages(page):
        shutil.copytree(tmp_path / "away", game)
    expect(page.locator("#problems")).to_be_empty()
    assert "A ladder" in text_of(booklet)


def test_it_answers_only_its_own_page(served):
    _, port = served

    def status(path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request("POST" if body else "GET", path, body, headers)
        code = connection.getresponse().status
        connection.close()
        return code

    assert status("/state") == status("/", Origin=f"http://127.0.0.1:{port}") == 200
    assert status("/", Host=f"elsewhere.invalid:{port}") == 403
    assert status("/state", Origin="http://elsewhere.invalid") == 403
    missing = (
        "/game.yaml",
        "/files/game.yaml",
        "/files/..%2F..%2Fgame%2Fgame.yaml",
        "/pages/rules.json",
        "/pages/booklet.pdf/999?width=200",
    )
    assert {*map(status, missing)} == {404}
    assert status("/odds", "[]") == status("/odds", "{") == 400
