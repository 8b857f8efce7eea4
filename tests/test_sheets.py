import re

import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium
import pytest

from helpers import build, letters_of, page_texts, text_of, write_game

FEN = """
name: Fen
print:
  deck: {items: tile}
character:
  calling:
    options:
      lamplighter: {moves: [trim the wick], start: {armor: 1, pack: [torch, torch]}}
      eel-wife: {moves: [ask the water], text: You know the water.}
  STR: {roll: 3d6}
  armor: 0
  Présence d'esprit: 1
  hp: {start: 4, min: 0, max: 8, draw: current}
  dread: {start: 0, min: 0, max: 40, draw: boxes}
  luck: {start: 2, min: -6, max: 10, draw: boxes}
  doom: {start: 0, min: 0, max: 6, draw: clock}
  coins: {start: 0, min: 0, max: 5000, draw: boxes}
inventory:
  pack: {slots: 4}
items:
  torch: {uses: 3}
  pike: {size: 2}
conditions:
  soaked: You cannot rest.
moves:
  wade: {roll: 2d6, outcomes: {7+: You get across., 6-: The mud has your boot.}}
  trim the wick: {text: A flame lasts twice as long.}
  ask the water: {text: It answers truly.}
collections:
  heroes:
    as: character
    entries:
      Teasel: {STR: 14, hp: 6, luck: -2, doom: 2, pack: [pike], wants: Supper}
      Łucja: {calling: eel-wife}
  beasts:
    as: character
    draw: blocks
    entries:
      Weasel: {hp: 3}
"""


def fields_of(pdf):
    """Each field's value, by its name."""
    with pikepdf.open(pdf) as opened:
        fields = [(str(field.T), str(field.V)) for field in opened.Root.AcroForm.Fields]
    assert len(dict(fields)) == len(fields)
    return dict(fields)


def numbered(fields, name):
    return [int(m[1]) for field in fields if (m := re.fullmatch(rf"{name} (-?\d+)", field))]


@pytest.fixture(scope="module")
def fen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fen")
    return build(write_game(folder / "game", FEN), folder / "out", "--only", "handouts")


def test_every_box_of_a_track_is_drawn(fen):
    fields = fields_of(fen / "handouts.pdf")
    assert numbered(fields, "Lamplighter Dread") == list(range(1, 41))
    assert numbered(fields, "Lamplighter Luck") == list(range(-6, 11))
    assert numbered(fields, "Lamplighter Doom") == list(range(1, 7))
    # Too many to draw: a number beside its maximum, never fewer boxes.
    assert not numbered(fields, "Lamplighter Coins") and fields["Lamplighter Coins max"] == "5000"


def test_a_playbook_has_its_own_moves_values_and_gear(fen):
    _, lamplighter, eel_wife, *_ = page_texts(fen / "handouts.pdf")
    assert "twice as long" in lamplighter and "answers truly" not in lamplighter
    assert "answers truly" in eel_wife and "You know the water." in eel_wife
    assert "The mud has your boot." in lamplighter and "3d6" in lamplighter
    assert "Présence d'esprit" in lamplighter
    fields = fields_of(fen / "handouts.pdf")
    assert [fields[f"Lamplighter Pack {n}"] for n in range(1, 5)] == ["Torch", "Torch", "", ""]
    assert (fields["Lamplighter Armor"], fields["Lamplighter STR"]) == ("1", "")


def test_a_ready_made_character_is_filled_in(fen):
    fields = fields_of(fen / "handouts.pdf")
    assert [fields[f"Teasel {name}"] for name in ("STR", "Hp", "Hp max")] == ["14", "6", "8"]
    assert (fields["Teasel Pack 1"], fields["Teasel Pack 2"]) == ("Pike", "(Pike)")
    ticked = {
        name for name, value in fields.items() if name.startswith("Teasel") and value == "/on"
    }
    assert ticked == {"Teasel Calling Lamplighter"}  # what changes in play is left for a pencil
    text = text_of(fen / "handouts.pdf")
    assert (
        re.search("Luck Starts at [-−]2", text)
        and "Starts at 2" in page_texts(fen / "handouts.pdf")[3]
    )
    assert "Wants Supper" in text and "Name Łucja" in text and "Weasel" not in text


def test_item_cards_fit_the_slots(fen):
    with pikepdf.open(fen / "handouts.pdf") as pdf:
        lefts = {str(field.T): float(field.Rect[0]) for field in pdf.Root.AcroForm.Fields}
    assert lefts["Teasel Pack 2"] - lefts["Teasel Pack 1"] == pytest.approx(1.25 * 72)
    assert lefts["Teasel Pack 4"] - lefts["Teasel Pack 1"] == pytest.approx(3 * 1.25 * 72)


def test_any_character_or_playbook_can_be_picked(tmp_path):
    game = write_game(tmp_path / "game", FEN)
    out = build(game, tmp_path / "out", "--pick", "weasel", "--pick", "Eel-wife")
    assert fields_of(out / "handouts-picked.pdf")["Weasel Hp"] == "3"
    assert "You know the water." in text_of(out / "handouts-picked.pdf")
    cards = text_of(out / "cards-picked.pdf")
    assert "Weasel" in cards and "answers truly" in cards and "twice as long" not in cards


def test_a_small_sheet_is_half_a_page_with_the_main_roll(built):
    sheet, *_ = (page for page in page_texts(built / "cosr" / "handouts.pdf") if "Status" in page)
    assert sheet.count("Lose the difference") == 2


def test_slots_suit_a_new_character(built):
    assert numbered(fields_of(built / "graft" / "handouts.pdf"), "Spells") == [1, 2, 3]


def test_the_treasure_sheet_can_be_read(built):
    handouts = built / "cosr" / "handouts.pdf"
    (at,) = (n for n, page in enumerate(page_texts(handouts)) if "Everwarm teapot" in page)
    sizes = sorted(size for _, size, _ in letters_of(handouts)[at])
    assert sizes[len(sizes) // 10] >= 8


@pytest.mark.parametrize("look", ["stark", "zine", "plain"])
def test_every_look_prints_every_word(tmp_path, look):
    game = write_game(tmp_path / "game", f"{FEN}theme: {{look: {look}}}")
    out = build(game, tmp_path / "out", "--pick", "Teasel", "--pick", "wade", "--paper", "a4")
    for name in ("cards-picked", "handouts-picked"):
        (page,) = page_texts(out / f"{name}.pdf")
        assert "The mud has your boot." in page and "Wants Supper" in page


def test_a_field_holds_any_letter_and_takes_typing(fen, tmp_path):
    source, saved = fen / "handouts.pdf", tmp_path / "saved.pdf"
    assert fields_of(source)["Łucja Name"] == "Łucja"
    with pikepdf.open(source) as pdf:
        places = {
            str(field.T): (at, [float(edge) for edge in field.Rect])
            for at, page in enumerate(pdf.pages)
            for field in page.get("/Annots", ())
        }
    typed = {"Łucja Name": " Żak", "Lamplighter STR": "12", "Lamplighter Pack 3": "Eels"}
    with pypdfium2.PdfDocument(source) as document:
        document.init_forms()
        form = document.formenv
        for name, words in (typed | {"Lamplighter Dread 2": ""}).items():
            at, (left, bottom, right, top) = places[name]
            page, point = document[at], (max(left, right) - 3, (bottom + top) / 2)
            pdfium.FORM_OnMouseMove(form, page, 0, *point)
            pdfium.FORM_OnLButtonDown(form, page, 0, *point)
            pdfium.FORM_OnLButtonUp(form, page, 0, *point)
            for letter in words:
                pdfium.FORM_OnChar(form, page, ord(letter), 0)
            pdfium.FORM_ForceToKillFocus(form)
        document.save(saved)
    changed = dict(fields_of(saved).items() - fields_of(source).items())
    assert changed == typed | {"Łucja Name": "Łucja Żak", "Lamplighter Dread 2": "/on"}


LUNGS = """
name: Dive
character:
  lungs: {roll: 2d3 + 2}
  breath: {start: lungs, min: 0, max: lungs + 1, draw: boxes}
inventory:
  net: {slots: lungs * 2}
collections:
  divers: {as: character, draw: sheets, entries: {Pell: {lungs: 5}}}
"""


@pytest.mark.parametrize(
    ("more", "blank", "filled"), [("", 9, 6), ("moves: {train: {do: +1 lungs}}", 10, 10)]
)
def test_boxes_end_at_the_highest_roll_unless_a_rule_raises_it(tmp_path, more, blank, filled):
    out = build(write_game(tmp_path / "game", LUNGS + more), tmp_path / "out", "--only", "handouts")
    fields = fields_of(out / "handouts.pdf")
    assert max(numbered(fields, "Breath")) == blank
    assert max(numbered(fields, "Pell Breath")) == filled
    assert max(numbered(fields, "Net")) == 16


def test_a_full_playbook_is_one_page_and_tells_its_roll_once(tmp_path):
    steps = {name: {"roll": "d6", "text": f"the {name} die"} for name in ("red", "blue", "grey")}
    bands = {"hit": {"when": "red + blue > grey"}, "miss": {"when": "otherwise"}}
    outcomes = {"hit": "It goes well. " * 4, "miss": "It goes badly. " * 4}
    move = {"text": "When you try it. " * 5, "roll": "usual", "outcomes": outcomes}
    clock = {"start": 0, "min": 0, "max": 6, "draw": "clock"}
    content = {
        "name": "Full",
        "print": {"deck": {"items": "tile"}},
        "character": {"trade": {"options": {"Diver": {"moves": ["dive", "swim"]}}}, "luck": 1}
        | dict.fromkeys(("debt", "doom", "dread"), clock),
        "inventory": {"creel": {"slots": 12}},
        "items": {"rope": "Long."},
        "rolls": {"usual": {"steps": steps, "bands": bands}},
        "moves": dict.fromkeys(("try", "dive", "swim"), move),
    }
    out = build(write_game(tmp_path / "game", content), tmp_path / "out", "--pick", "Diver")
    (page,) = page_texts(out / "handouts-picked.pdf")
    assert page.count("the red die") == 1 and page.count("Roll usual") == 3
    assert page.count("It goes badly.") == 12
