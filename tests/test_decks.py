import pypdfium2
import pytest
from PIL import Image

from helpers import build, edit, letters_of, page_texts, refused, run, text_of, write_game

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
MARSH = """
name: Marsh
character:
  calling:
    options:
      Ferrier: {start: {coins: 2}, picture: green.png}
      Fowler: {start: {coins: 1}}
  coins: 0
collections:
  crew:
    as: character
    draw: sheets
    entries:
      Teasel: {calling: Ferrier}
      Sedge: {calling: Ferrier, picture: blue.png}
tables:
  omens:
    roll: deck
    rows:
      - {name: Fog, text: You see nothing., picture: red.png}
      - {text: Crow, weight: 2}
"""


def painted(folder, content=MARSH):
    game = write_game(folder, content)
    for name in ("red", "green", "blue"):
        Image.new("RGB", (600, 600), name.replace("green", "lime")).save(game / f"{name}.png")
    return game


def colours_of(pdf):
    """Those of our three pictures that are on each page."""
    with pypdfium2.PdfDocument(pdf) as document:
        pages = [page.render(1).to_pil().convert("RGB") for page in document]
    return [{colour for _, colour in page.getcolors(10**6)} & {RED, GREEN, BLUE} for page in pages]


def test_a_rows_picture_is_on_its_card(tmp_path):
    out = build(painted(tmp_path / "game"), tmp_path / "out", "--only", "cards")
    assert colours_of(out / "deck.pdf") == [{RED}]


@pytest.mark.parametrize(
    ("who", "colours"),
    [("Ferrier", {GREEN}), ("Fowler", set()), ("Teasel", {GREEN}), ("Sedge", {BLUE})],
)
def test_a_sheet_has_its_own_picture_or_its_playbooks(tmp_path, who, colours):
    out = build(painted(tmp_path / "game"), tmp_path / "out", "--pick", who)
    assert colours_of(out / "handouts-picked.pdf") == [colours]


@pytest.mark.parametrize("picture", ["red.png", "green.png"])
@pytest.mark.parametrize("wrong", ["gone.png", "../outside.png", "game.yaml"])
def test_a_picture_must_be_one_in_the_games_folder(tmp_path, picture, wrong):
    game = painted(tmp_path / "game", MARSH.replace(picture, wrong))
    Image.new("RGB", (9, 9)).save(tmp_path / "outside.png")
    assert f"'{wrong}'" in refused("check", game)


def test_a_value_called_picture_is_still_the_designers(tmp_path):
    content = "name: A\ntiers: {low: {picture: 2}, high: {picture: 5}}\nmoves:\n"
    content += "  paint: {roll: d6, modifier: picture, outcomes: {6+: Fine., 5-: Poor.}}"
    run("check", write_game(tmp_path, content))


def test_a_changed_picture_is_told_and_printed_again(tmp_path):
    old, new = painted(tmp_path / "old"), painted(tmp_path / "new")
    Image.new("RGB", (600, 600), "blue").save(new / "red.png")
    assert "red.png" in run("diff", old, new).output
    changed = build(new, tmp_path / "out", "--only", "cards", "--since", old) / "cards-changed.pdf"
    assert colours_of(changed) == [{BLUE}]
    assert "Crow" not in text_of(changed)
    edit(new / "game.yaml", "red.png", "blue.png")
    edit(new / "game.yaml", "green.png", "red.png")
    told = run("diff", old, new).output
    assert "blue.png" in told
    assert "was green.png" in told


def test_a_row_says_how_many_of_it_the_deck_has(tmp_path):
    out = build(painted(tmp_path / "game"), tmp_path / "out", "--only", "cards")
    assert "2 × Crow" in text_of(out / "cards.pdf")
    assert text_of(out / "deck.pdf").count("Crow") == 2


def test_a_tiles_dots_are_on_its_front(tmp_path):
    item = {"uses": 3, "tags": ["tool", "weapon"], "text": "It opens oysters. " * 12}
    content = {"name": "A", "print": {"deck": {"items": "tile"}}, "items": {"knife": item}}
    game = write_game(tmp_path / "game", content | {"theme": {"css": "own.css"}})
    (game / "own.css").write_text(".marks .use { background: #f00 }")
    out = build(game, tmp_path / "out", "--only", "cards", "--backs", "long-edge")
    front, back = page_texts(out / "deck.pdf")
    assert "tool, weapon" in front and "Tags" not in front and "oysters" in back
    assert colours_of(out / "deck.pdf") == [{RED}, set()]


SHOP = """
name: Shop
moves:
  refit: {group: Spending, text: Mend your gear., cost: -2 coins}
  feast: {group: Spending, text: Eat well., needs: {An appetite: coins > 3}}
character: {coins: 5}
tables:
  rumours: {roll: d2, rows: [The mayor lies., The well talks.]}
  weather: {roll: d2, rows: [Drizzle, Hail]}
"""


def test_moves_of_a_group_share_a_card_with_their_costs(tmp_path):
    content = SHOP + "print: {leave_out: tables}"
    out = build(write_game(tmp_path / "game", content), tmp_path / "out", "--only", "cards")
    text = text_of(out / "cards.pdf")
    assert text.count("Shop") == 1  # at the foot of each card
    assert "Mend your gear. Cost: 2 coins" in text and "Eat well. Needs: An appetite" in text


@pytest.mark.parametrize(
    ("setting", "cards", "handouts"),
    [
        ("[Rumours, refit]", {"Drizzle"}, {"Drizzle"}),
        ("{cards: tables, handouts: [rumours, moves]}", {"Mend"}, {"Drizzle"}),
    ],
)
def test_things_can_be_left_out(tmp_path, setting, cards, handouts):
    game = write_game(tmp_path / "game", SHOP + f"print: {{leave_out: {setting}}}")
    out = build(game, tmp_path / "out", "--only", "cards", "--only", "handouts")
    for name, wanted in (("cards", cards), ("handouts", handouts)):
        assert {"Drizzle", "mayor", "Mend"} & {*text_of(out / f"{name}.pdf").split()} == wanted
    out = build(game, tmp_path / "out", "--pick", "rumours")
    assert "mayor" in text_of(out / "cards-picked.pdf")


@pytest.mark.parametrize(
    ("setting", "said"), [("[rumors]", "did you mean 'rumours'"), ("{card: refit}", "'cards'")]
)
def test_what_is_left_out_must_exist(tmp_path, setting, said):
    game = write_game(tmp_path, SHOP + f"print: {{leave_out: {setting}}}")
    assert said in refused("check", game)


def test_a_collections_cards_have_one_arrangement(tmp_path):
    wants = {"Rat": "I", "Wight": "WWWWWWW"}
    entries = {name: {"hp": 2, "armor": 1, "wants": word} for name, word in wants.items()}
    content = {"name": "A", "collections": {"foes": {"draw": "cards", "entries": entries}}}
    out = build(write_game(tmp_path / "game", content), tmp_path / "out", "--only", "cards")
    (letters,) = letters_of(out / "cards.pdf")
    heights = [round(box[1]) for letter, _, box in letters if letter == "2"]
    assert len(heights) == 2 and heights[0] == heights[1]


@pytest.mark.parametrize("more", [{}, {"picture": "red.png"}])
def test_an_entry_takes_no_second_face_for_the_sake_of_larger_type(tmp_path, more):
    entries = {"Rat": {"text": "Small.", **more}, "Crab": {"text": "It counts eels. " * 45, **more}}
    content = {"name": "A", "collections": {"foes": {"entries": entries}}}
    game = painted(tmp_path / "game", content | {"print": {"deck": {"foes": "tarot"}}})
    text = text_of(build(game, tmp_path / "out", "--only", "cards") / "deck.pdf")
    assert text.count("Crab") == 1 and text.count("eels") == 45
