"""The web edition and the live preview, in Chromium."""

import http.client
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from helpers import AWKWARD, COMMAND, build, edit, run, table_of, text_of, write_game

expect.set_options(timeout=60_000)


@pytest.fixture
def page(browser):
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors


@pytest.fixture
def served(tmp_path):
    run("new", game := tmp_path / "game")
    command = [*COMMAND, "serve", game, "--port", "0", "--out", tmp_path / "out"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        yield game, int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
        server.terminate()


def test_the_web_edition_searches_and_rolls_offline(page, built, cosr):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto((built / "cosr" / "index.html").as_uri())
    page.locator("#at-treasure button").click()
    a, b, text = re.fullmatch(
        r"Treasure (\d) \D+ (\d+) (.*)", " ".join(page.locator("output").inner_text().split())
    ).groups()
    assert text == cosr.treasure(dice=cosr.Dice(rolls=[int(a), int(b)])).text
    page.fill("#search", "TEAPOT")
    expect(page.locator("main h3:visible")).to_have_text([re.compile("The Pantry")])
    assert [url for url in asked if not url.startswith("data:")] == [page.url]


def test_the_web_edition_keeps_text_as_text_and_draws_by_the_odds(page, tmp_path):
    tables = {
        "t": table_of(AWKWARD),
        "sum": {"roll": "2d6", "rows": {"2-6": "Low", "7-12": "High"}},
    }
    page.goto(
        (
            build(
                write_game(tmp_path / "game", {"tables": tables}), tmp_path / "out", "--only", "web"
            )
            / "index.html"
        ).as_uri()
    )
    assert sorted(filter(None, page.locator("#at-t td").all_inner_texts())) == sorted(AWKWARD)
    for lot, expected in ((15 / 36 - 0.001, "Low"), (15 / 36 + 0.001, "High")):
        page.evaluate(f"() => {{ Math.random = () => {lot} }}")
        page.locator("#at-sum button").click()
        expect(page.locator("output")).to_contain_text(expected)


def test_the_preview_follows_saves(page, served, tmp_path):
    game, port = served
    page.goto(f"http://127.0.0.1:{port}/")
    expect(page.locator("#status")).to_have_text("Up to date")
    picture, booklet = page.locator("#pages img").nth(3), tmp_path / "out" / "game" / "booklet.pdf"
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_attribute("src", re.compile("booklet"))
    place = page.evaluate("pages.scrollTop")

    def shows(words, change):
        before = picture.get_attribute("src")
        change()
        expect(picture).not_to_have_attribute("src", before)
        expect(page.locator("#status")).to_have_text("Up to date")
        assert words in text_of(booklet) and page.evaluate("pages.scrollTop") == place > 0

    def burst_by_rename():
        text = (game / "tables.yaml").read_text()
        for number in range(20):
            (game / ".saving").write_text(text.replace("A market", f"Market {number}"))
            (game / ".saving").replace(game / "tables.yaml")

    shows("Market 19", burst_by_rename)
    edit(game / "tables.yaml", "1-2:", "1:")
    expect(page.locator("#problems")).to_contain_text(
        re.compile(r"tables.yaml:\d+:\d+: error: 'streets' has no row for 2")
    )
    assert "Market 19" in text_of(booklet) and picture.is_visible()
    shutil.move(game, tmp_path / "away")
    expect(page.locator("#problems")).to_contain_text("not a game folder")
    edit(tmp_path / "away" / "tables.yaml", "1: A stair", "1-2: A ladder")
    shows("A ladder", lambda: shutil.copytree(tmp_path / "away", game))
    expect(page.locator("#problems")).to_be_empty()

    expect(page.locator("#odds")).to_contain_text("27.8%")
    expect(page.locator("#findings")).to_contain_text("Burn N oil")
    page.fill("[name=pluck]", "-20")
    page.get_by_role("button", name="Roll").click()
    expect(page.locator("#log")).to_contain_text("oil goes from 5 to 3")


def test_the_preview_answers_only_its_own_page(served):
    _, port = served

    def status(path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request("GET", path, headers=headers)
        code = connection.getresponse().status
        connection.close()
        return code

    assert status("/state") == status("/", Origin=f"http://127.0.0.1:{port}") == 200
    assert (
        status("/", Host=f"elsewhere.invalid:{port}")
        == status("/state", Origin="http://elsewhere.invalid")
        == 403
    )
    assert {
        status(path)
        for path in ("/game.yaml", "/files/game.yaml", "/files/..%2F..%2Fgame%2Fgame.yaml")
    } == {404}
