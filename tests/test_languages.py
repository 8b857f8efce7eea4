"""Games in other languages, and a game's own labels."""

import json
import re
import runpy
import shutil
from fractions import Fraction

import pikepdf
import pytest
import yaml

from browsing import opened, press
from helpers import (
    ROOT,
    build,
    edit,
    module_of,
    odds,
    page_texts,
    refused,
    run,
    table_of,
    text_of,
    write_game,
)

MARAIS = ROOT / "tests" / "marais"
FILES = {path.stem: path.read_text("utf-8") for path in (ROOT / "languages").glob("*.yaml")}
WORDING = {language: yaml.safe_load(text) for language, text in FILES.items()}
FINDER = runpy.run_path(ROOT / "tools" / "phrases.py")


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.casefold()))


def strangers(text):
    """The words that are neither the French game's own, nor among the French phrases."""
    source = " ".join(path.read_text("utf-8") for path in MARAIS.iterdir())
    schemas = " ".join(path.read_text("utf-8") for path in (ROOT / "schemas").iterdir())
    french = words_in(re.sub(r"\{\w+\}", " ", " ".join(WORDING["fr"].values())))
    # The game's YAML has English too: its keys, the words of formulas, and kinds of callout.
    english = words_in(f"{schemas} {' '.join(WORDING['en'])} floor not drop lowest aloud")
    also_french = {"chance", "service", "fr", "on", "loin", "main", "passage", "suit"}
    text = text.replace("Ve r s i o n", "Version")  # the cover spaces its letters
    return words_in(text) - french - (words_in(source) - english) - also_french


# The files.


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "it", "pt", "pl"])
def test_a_language_has_every_phrase_and_no_other(language):
    assert not (lines := FINDER["lacking"](language)), f"translate and add these:\n{lines}"
    assert "Model-written" in FILES[language].splitlines()[0]
    for english, words in WORDING[language].items():
        assert set(re.findall(r"\{\w*\}", words)) == set(re.findall(r"\{\w*\}", english)), words
        assert words.strip() and (language != "en" or words == english)


def test_every_phrase_is_a_literal_and_so_can_be_found():
    files = {place.split(":")[0] for english, place in FINDER["calls"]() if english is None}
    # These two hand the scripts' own literals from Python to JavaScript.
    assert files == {"compiler/rulepress/publish/web/edition.py", "templates/web/scripts/game.js"}


# A whole game in French.


@pytest.fixture(scope="module")
def marais(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marais")
    old = shutil.copytree(MARAIS, folder / "old")
    for now, was in (
        ("version: 2", "version: 1"),
        ("slots: 4", "slots: 3"),
        ("7 à 9, échec: 6", "8 à 9, échec: 7"),
        ("feu au loin", "feu"),
        ("péril: d8", "péril: d6"),
        ("  Oubli: Personne ne sait pourquoi.\n", ""),
        ("Héron, ", "Crapauds, Héron, "),
    ):
        edit(old / "game.yaml", now, was)
    return build(MARAIS, folder / "out", "--since", old, "--odds-appendix", "--odds-on-cards")


@pytest.mark.parametrize(
    ("name", "some"),
    [
        ("booklet", ["Sommaire", "Conseil", "Probabilités", "3d6, gardez-en 2"]),
        ("cards", ["Réservé à Passeur", "seulement sur 6 ou moins", "41,7 %"]),
        ("deck", ["Usages", "Héron"]),
        ("handouts", ["Résumé des règles", "Niveau", "Retours de partie test"]),
        ("changes", ["Ce qui a changé", "« Un feu. » devient « Un feu au loin. »"]),
    ],
)
def test_no_page_has_any_english(marais, name, some):
    text = text_of(marais / f"{name}.pdf")
    assert [words for words in some if words not in text] == []
    with pikepdf.open(marais / f"{name}.pdf") as pdf:
        fields = [str(field.T) for field in pdf.Root.get("/AcroForm", {}).get("/Fields", ())]
        assert not strangers(" ".join([text, str(pdf.docinfo.Title), *fields]))


def test_a_filled_in_sheet_keeps_its_accents(marais):
    with pikepdf.open(marais / "handouts.pdf") as pdf:
        assert "Ysé" in [str(field.get("/V")) for field in pdf.Root.AcroForm.Fields]
        assert pdf.Root.AcroForm.DR.Font.Helv.Encoding == "/WinAnsiEncoding"


def test_no_log_has_any_english(tmp_path):
    rules, log = module_of(MARAIS, tmp_path), []
    for seed in range(20):
        for name, move in rules.MOVES.items():
            given = {"cible": rules.Character()} if name == "frapper" else {}
            answer = {"choose": lambda choice, seed=seed: choice.options[seed % 2 - 1]}
            result = move(rules.Character(), dice=rules.Dice(seed), **answer, **given)
            log += [event.text for event in result.events]
        for table in rules.TABLES.values():
            log += [event.text for event in table(dice=rules.Dice(seed)).events]
    log += [run("roll", MARAIS, name, "--seed", 1).stdout for name in ("embuscade", "traverser")]
    log += [run("character", MARAIS, "--seed", 1).stdout]
    assert "Désormais épuisé" in log and "Clef tordue\u00a0: Elle ouvre une fois." in log
    assert not strangers(" ".join(log))


def test_the_web_edition_has_no_english(marais, browser):
    everything = """() => [document.title, document.body.innerText, ...[...document.body
        .querySelectorAll("*")].flatMap((each) => [each.ariaLabel, each.title, each.placeholder,
        each.label])].join(" ")"""
    with opened(browser, (marais / "index.html").as_uri()) as page:
        seen = [page.evaluate(everything)]
        page.get_by_role("link", name="Jouer", exact=True).click()
        press(page, "Tirer un personnage")
        page.locator("#play-view").get_by_text("Besace").first.wait_for()
        for tab in ("Personnage", "Tables", "Journal", "Retours", "Actions"):
            press(page, tab)
            seen.append(page.evaluate(everything))
        press(page.locator("#play-view"), "Traverser")
        press(page.locator("#play-view"), "Jouer Traverser")
        page.locator("#tray").get_by_role("button", name="Garder le jet").wait_for()
        seen.append(page.evaluate(everything))
    assert "Besace" in seen[1] and not strangers(" ".join(seen))


# Notation.


def leap(folder, language, roll, outcomes):
    content = {
        "language": language,
        "character": {"pv": {"start": 6, "min": 0}},
        "conditions": {"zzz": "Z."},
        "moves": {"x": {"roll": roll, "outcomes": outcomes}},
    }
    return write_game(folder, content)


@pytest.mark.parametrize(
    ("language", "roll", "low", "middle", "high", "cell", "shown"),
    [
        ("fr", "2d6", "6 ou moins", "7 à 9", "10 ou plus", "Perdez 2 pv et zzz", "2d6 donne"),
        ("de-AT", "2W6", "6 oder weniger", "7 bis 9", "10+", "Verliere 2 pv und zzz", "2W6 zeigt"),
        ("de", "2W6", "6-", "7-9", "10+", "Gib 2 pv aus und zzz", "2W6 zeigt"),
        ("es", "2d6", "6 o menos", "7 a 9", "10 o más", "Pierde 2 pv y zzz", "2d6 saca"),
        ("it", "2d6", "6 o meno", "7 a 9", "10 o più", "Perdi 2 pv, poi zzz", "2d6 dà"),
        ("pt-BR", "2d6", "6 ou menos", "7 a 9", "10 ou mais", "Perca 2 pv e zzz", "2d6 dá"),
        ("pl", "2k6", "6 lub mniej", "7 do 9", "10 lub więcej", "Strać 2 pv i zzz", "2k6 daje"),
        ("de", "2d6", "6 or less", "7 to 9", "10 or more", "Lose 2 pv and zzz", "2W6 zeigt"),
    ],
)
def test_its_notation_is_read_and_so_is_english(
    tmp_path, language, roll, low, middle, high, cell, shown
):
    game = leap(tmp_path, language, roll, {low: cell, middle: "B.", high: "C."})
    chances = {"6 or less": Fraction(15, 36), "7-9": Fraction(15, 36), "10+": Fraction(6, 36)}
    assert odds(game, "x") == chances
    said = run("roll", game, "x", "--dice", "1,2", "--character", tmp_path / "a.json").stdout
    saved = json.loads((tmp_path / "a.json").read_text("utf-8"))["character"]
    assert f"{shown} 1, 2" in said and saved["pv"] == 4 and "zzz" in saved["conditions"]


def test_a_games_own_names_come_before_the_languages_words(tmp_path):
    game = write_game(
        tmp_path,
        """
        name: x
        language: de
        character: {w3: 1, mut: 3}
        effects: {Nichts: {do: [{reduce: mut, by: 1}]}}
        moves: {x: {roll: d6 + w3, outcomes: {7+: Nichts, 6-: B.}}}
        """,
    )
    assert odds(game, "x")["7+"] == Fraction(1, 6)
    assert "Mut geht von 3 auf 2" in run("roll", game, "x", "--dice", 6).stdout
    assert "'w3' looks like a die" in run("check", game).output


def test_a_playing_card_is_named_in_either_language():
    for card in ("D♠", "Q♠"):
        assert "La Noyée" in run("roll", MARAIS, "destin", "--dice", card).stdout


@pytest.mark.parametrize(
    ("more", "names"),
    [
        ({"language": "pl"}, ["Lis", "Luty", "Łan", "Mak", "Sowa", "Ślad", "Zupa", "Źle", "Żaba"]),
        ({"language": "es"}, ["Árbol", "Azar", "Nube", "Ñandú", "Oso"]),
        ({"language": "de"}, ["Ader", "Äpfel", "Arm", "Maße", "Mast", "Raum 2", "Raum 10"]),
        ({"language": "fr"}, ["Eau morte", "Écume", "Effroi", "Ode", "Œil", "Ogre"]),
        (
            {"language": "sv", "labels": {"abcdefghijklmnopqrstuvwxyz": "abcdefghijklmnopqrstuvwxyzåäö"}},
            ["Apa", "Zon", "Ål", "Älg", "Örn"],
        ),
    ],
)  # fmt: skip
def test_the_glossary_is_in_the_order_of_a_dictionary(tmp_path, more, names):
    game = write_game(tmp_path / "game", {**more, "terms": dict.fromkeys(names[::-1], "Ipsum.")})
    page = (build(game, tmp_path / "out", "--only", "web") / "index.html").read_text("utf-8")
    assert sorted(names, key=lambda name: page.index(f">{name}<")) == names


# Labels.


def test_a_label_takes_the_place_of_the_language(tmp_path):
    labels = {"Contents": "Au <menu>", "{dice} shows {faces}": "{faces} sur {dice} !"}
    chapters = [{"title": title, "text": "Ipsum."} for title in "ABCD"]
    content = {"language": "fr", "labels": labels, "chapters": chapters}
    game = write_game(tmp_path / "game", content | {"moves": {"x": {"roll": "d6", "outcomes": {"1+": "B."}}}})  # fmt: skip
    text = " ".join(page_texts(build(game, tmp_path / "out", "--only", "booklet") / "booklet.pdf"))
    assert "Au <menu>" in text and "Sommaire" not in text and "1+ B." in text
    assert "4 sur d6\u00a0!" in run("roll", game, "x", "--dice", 4).stdout


@pytest.mark.parametrize(
    ("line", "message", "hint"),
    [
        ("Contnets: A", "no label called 'Contnets'", "did you mean 'Contents'?"),
        ("Sommaire: A", "no label called 'Sommaire'", "did you mean 'Contents'?"),
        ("Roll on {table}: Voir {tabel}", "no gap called {tabel}", "did you mean '{table}'?"),
        ("Roll on {table}: Voir", "leaves out {table}", "keep {table}"),
        ("Contents: Voir {name}", "no gap called {name}", "take it out"),
        ("and: ' '", "is empty", "delete the line"),
        ("d: dé", "cannot be the letter for dice", "one letter"),
    ],
)
def test_a_wrong_label_is_explained(tmp_path, line, message, hint):
    game = write_game(tmp_path, f"name: x\nlanguage: fr\nlabels:\n  {line}\n")
    said = refused("check", game)
    assert "game.yaml:4:" in said and message in said and hint in said
    assert "Contents: Sommaire" in run("labels", game, "--find", "sommaire").stdout


@pytest.mark.parametrize("language", ["en", "fr", "nl"])
def test_the_list_of_labels_can_be_saved_in_the_game(tmp_path, language):
    game = write_game(tmp_path, {"language": language, "tables": {"t": table_of(["A", "B"])}})
    before = run("roll", game, "t", "--dice", 1).stdout
    assert ("rulepress labels" in run("check", game).output) == (language == "nl")
    write_game(game, listing := run("labels", game).stdout, "labels.yaml")
    assert list(yaml.safe_load(listing)["labels"]) == list(WORDING["en"])
    run("check", game, "--strict")
    assert run("roll", game, "t", "--dice", 1).stdout == before


@pytest.mark.parametrize("kind", ["booklet", "cards", "web"])
@pytest.mark.parametrize("lines", ["language: ar-EG", "tagline: אתה נופל אל התהום"])
def test_right_to_left_is_refused_for_pages_but_can_be_played(tmp_path, kind, lines):
    game = write_game(
        tmp_path / "game", f"name: x\n{lines}\ntables: {{t: {{roll: d1, rows: [A]}}}}"
    )
    said = refused("build", game, "--out", tmp_path / "out", "--only", kind)
    assert "game.yaml:2:" in said and "right to left" in said
    assert "right to left" in run("check", game).output
    assert module_of(game, tmp_path / "out").TABLES["t"]().text == "A"


def test_a_few_hebrew_words_are_let_be(tmp_path):
    game = write_game(tmp_path / "game", {"tagline": "The golem wakes when you write אמת on it."})
    page = build(game, tmp_path / "out", "--only", "web") / "index.html"
    assert "אמת" in page.read_text("utf-8")
