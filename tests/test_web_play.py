"""The play screen, and the rules module that runs under it."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from browsing import HARBOUR, edition, enter, open_move, opened, own_dice, play, press, show_faces
from games import random_game, seeds
from helpers import AWKWARD, CONTENT, ROOT, as_json, edit, module_of, write_game

SEEDS = range(3)


def playing(browser, game, out):
    return opened(browser, edition(game, out) + "#play")


def saved_file(page, button, folder):
    with page.expect_download() as download:
        press(page, button)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def in_python(module, name, seed, hero):
    """Gives the request that the page would make for this roll, and the reply that is right."""
    request = {"action": "roll", "key": name, "hero": hero.to_json(), "asks": {}, "seed": seed}
    asks = module.ASKS.get(name, {})
    others = {
        key: module.Character(dice=module.Dice(seed))
        for key in asks
        if asks[key].kind == "character"
    }
    request |= {
        "others": {key: who.to_json() for key, who in others.items()},
        "faces": None,
        "drawn": {},
    }
    answers = request["answers"] = []

    def choose(choice):
        answers.append(choice.options[(seed + len(answers)) % len(choice.options)])
        return answers[-1]

    act = module.MOVES.get(name) or module.TABLES[name]
    acting = {"character": hero, "choose": choose} if "choose" in act.__kwdefaults__ else {}
    try:
        result = act(dice=module.Dice(seed), **acting, **others)
    except module.RuleError as error:
        return request, str(error)
    return request, [
        result.to_dict(),
        *(json.loads(who.to_json()) for who in (hero, *others.values())),
    ]


def check_against_python(browser, game, out):
    module, rolls = module_of(game, out), []
    for seed in SEEDS:
        stats = {"name": AWKWARD[seed] + " Zoë 🎲\t\x01\u2028"}
        hero = module.Character(**stats, dice=module.Dice(seed))  # who lives through every roll
        rolls.append(
            ({"action": "make", "seed": seed, "stats": stats}, [json.loads(hero.to_json())])
        )
        rolls += [
            in_python(module, name, seed * 1000 + at, hero)
            for at, name in enumerate([*module.MOVES, *module.TABLES])
        ]
    with playing(browser, game, out) as page:
        expect(page.locator(".tabs")).to_be_visible()
        replies = page.workers[0].evaluate(
            "(requests) => requests.map(answer)", [each for each, _ in rolls]
        )
    for (request, right), reply in zip(rolls, replies, strict=True):
        people = [reply.get("hero", reply), *reply.get("others", {}).values()]
        found = reply.get("refusal") or [
            *filter(None, [reply.get("result")]),
            *(json.loads(who["saved"]) for who in people),
        ]
        assert found == right, request


@pytest.mark.parametrize(
    "game",
    [*sorted(CONTENT.iterdir()), ROOT / "tests" / "mechanics", HARBOUR],
    ids=lambda game: game.name,
)
def test_seeded_play_gives_the_same_events_as_python(browser, game, tmp_path):
    check_against_python(browser, game, tmp_path)
    assert (tmp_path / game.name / "index.html").stat().st_size < 1_500_000


@pytest.mark.parametrize("seed", seeds(2))
def test_generated_games_play_the_same_too(browser, seed, tmp_path):
    check_against_python(
        browser, write_game(tmp_path / "game", random_game(seed)), tmp_path / "out"
    )


def test_a_character_and_the_situation_last(browser, tmp_path):
    with playing(browser, CONTENT / "graft", tmp_path) as page:
        page.get_by_label("Class").select_option("fighter")
        press(page, "Make a character")
        enter(page.get_by_label("Level", exact=True), 3)
        expect(page.get_by_text("Mettle: 3 of 3")).to_be_visible()
        own_dice(page)
        open_move(page, "Strike")
        enter(page.get_by_label("Threat", exact=True), 2)
        play(page, "Strike", 14)  # 14, and 2 for a fighter's proficiency
        expect(page.locator("#tray .is-outcome")).to_contain_text("16")
        open_move(page, "Endure")
        expect(page.get_by_label("Threat", exact=True)).to_have_value("2")
        press(page, "Character")
        expect(page.get_by_label("Level", exact=True)).to_have_value("3")
        page.get_by_label("Move or remove sword").select_option(label="Move to Pack")
        open_move(page, "Strike")
        expect(page.locator(".rollable .why")).to_contain_text("It needs: Melee equipment")
        press(page, "Character")
        page.get_by_label("Add to Hand").select_option("dagger")
        open_move(page, "Strike")
        expect(page.locator(".rollable .why")).to_be_hidden()


def test_what_is_half_typed_survives_a_change_to_the_screen(browser, tmp_path):
    with playing(browser, CONTENT / "graft", tmp_path) as page:
        press(page, "Make a character")
        (level := page.get_by_label("Level", exact=True)).fill("7")
        page.get_by_role("button", name="Raise Level").dispatch_event("click")  # takes no focus
        expect(page.get_by_text("Mettle: 2 of 2")).to_be_visible()
        expect(level).to_have_value("7")


def test_an_answer_goes_to_the_roll_that_asked(browser, tmp_path):
    with playing(browser, CONTENT / "cosr", tmp_path) as page:
        tray = page.locator("#tray")
        page.get_by_label("Name", exact=True).fill("Wren")
        press(page, "Make a character")
        own_dice(page)
        open_move(page, "Trouble")
        expect(page.get_by_label("Base die")).to_have_value("d8")
        press(page, "Raise Full Advantage")
        play(page, "Trouble")
        expect(tray).to_contain_text("What does the d6 show?")
        show_faces(page, 2)
        press(tray, "Roll again")  # the Advantage was for one roll
        expect(tray).to_contain_text("What does the d8 show?")
        show_faces(page, 8)
        expect(tray).to_contain_text("d8 shows 8")

        press(page, "Raise Full Advantage")
        play(page, "Break")
        expect(tray).to_contain_text("Finish or cancel this roll first.")
        page.reload()
        press(tray, "Take the loss")
        expect(tray).to_contain_text("goes from 5 to 2")
        press(tray, "Undo")
        press(page, "Character")
        press(page, "Mettle: 1 of 5")
        press(page, "Mettle: 1 of 5")
        expect(page.get_by_role("button", name="Ready to retire")).to_have_attribute(
            "aria-pressed", "true"
        )

        for before, after in ((5, 3), (3, 0)):  # the friend is the same one each time
            play(page, "Protect", 7)
            press(tray, "Stand back")
            press(tray, "Take the loss")
            expect(tray).to_contain_text(f"goes from {before} to {after}")
        expect(page.get_by_label("Who is playing").locator("option")).to_have_count(3)


def test_the_table_outlives_an_edition_and_goes_to_the_designer(browser, tmp_path):
    game = shutil.copytree(HARBOUR, tmp_path / "harbour")
    with playing(browser, game, tmp_path / "out") as page:
        tray = page.locator("#tray")
        press(page, "Sorrel")
        press(page, "Alarm: 0 of 6")
        press(page, "Stress: 3 of 9")
        press(page.get_by_role("group", name="Momentum"), "−4")
        press(page, "Soaked")
        press(page, "Uses of Lantern: 2 of 3")
        own_dice(page)
        open_move(page, "Attack")
        page.get_by_label("Foe").select_option(label="Weasel")
        play(page, "Attack", 3)
        expect(tray).to_contain_text("goes from 5 to 2")
        play(page, "Sneak", 1, 2)
        press(tray, "Push 🎲")
        press(tray, "6")
        expect(tray).to_contain_text("So far: 1, 2, 6")
        press(tray, "5")
        expect(tray).to_contain_text("Nobody stirs.")

        edit(game / "game.yaml", "alarm: {", "alarm: {was: noise, ")
        edit(game / "game.yaml", "  momentum: {", "  drive: {was: momentum, ")
        edit(game / "game.yaml", "name: Harbour Watch", "name: Night Watch\nwas: Harbour Watch")
        edit(game / "game.yaml", "conditions:\n  soaked", "conditions:\n  damp")
        edit(game / "game.yaml", "7-9: soaked", "7-9: damp")
        edition(game, tmp_path / "out")
        page.reload()
        expect(tray).to_contain_text(re.compile("soaked .* set aside"))
        press(tray, "Close")
        press(page, "Character")
        saved = saved_file(page, "Save to a file", tmp_path)
        wanted = {
            "name": "Sorrel",
            "alarm": 1,
            "stress": 5,
            "drive": -4,
            "bag": [{"name": "Lantern", "uses": 3, "marked": 2}],
        }
        assert json.loads(saved.read_text("utf-8"))["character"].items() >= wanted.items()
        assert as_json("roll", game, "attack", "--character", saved, "--dice", "10")["dice"] == [10]

        page.get_by_label("Who is playing").select_option(label="New character")
        for text, shown in (("{", "not a saved character"), (saved.read_text("utf-8"), None)):
            with page.expect_file_chooser() as chooser:
                press(page, "Open a saved character")
            chooser.value.set_files(
                {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
            )
            expect(tray if shown else page.locator(".sheet")).to_contain_text(
                shown or "Stress: 5 of 9"
            )

        press(page, "Feedback")
        page.get_by_label("What was the best moment?").fill("The weasel")
        sent = saved_file(page, "Save a file for the designer", tmp_path).read_text("utf-8")
        assert (
            "What was the best moment?\n  The weasel" in sent
            and "Attack (Sorrel)\n  d10 shows 3" in sent
        )
