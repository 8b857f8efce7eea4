import re
from collections import Counter

import pikepdf
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from helpers import (
    build,
    edit,
    letters_of,
    refused,
    table_of,
    text_of,
    tight,
    write_game,
)

MM = 72 / 25.4


def placed(page):
    """The box of everything placed on a sheet."""
    boxes = []
    for operands, operator in pikepdf.parse_content_stream(page, "cm Do"):
        if str(operator) == "cm":
            sign, x, y = (float(operands[at]) for at in (0, 4, 5))
        else:
            width, height = (
                sign * float(side) for side in page.Resources.XObject[operands[0]].BBox[2:]
            )
            boxes.append(
                (min(x, x + width), min(y, y + height), max(x, x + width), max(y, y + height))
            )
    return boxes


def faces_of(pdf):
    """For each sheet, the box and the words of each face."""
    with pikepdf.open(pdf) as sheets, pypdfium2.PdfDocument(pdf) as document:
        return [
            [(box, " ".join(text.get_text_bounded(*box).split())) for box in placed(sheet)]
            for sheet, text in zip(sheets.pages, (p.get_textpage() for p in document), strict=True)
        ]


def words_of(pdf):
    return [words for sheet in faces_of(pdf) for _, words in sheet]


def cards_of(folder, content, *options):
    game = write_game(folder / "game", content)
    return build(game, folder / "out", "--only", "cards", *options)


def small_cards(folder, count, *options):
    tables = {f"table{n}": table_of(["Jam"]) for n in range(count)}
    game = write_game(folder / "game", {"tables": tables})
    return build(game, folder / "out", "--only", "cards", *options)


@settings(max_examples=5)
@given(
    st.lists(st.lists(st.integers(1, 14), min_size=1, max_size=70), min_size=1, max_size=9),
    st.sampled_from(["poker", "tarot", "mini", "landscape"]),
)
def test_every_word_is_printed_inside_its_card(tmp_path_factory, lengths, size):
    rows = [
        " ".join(f"w{r}n{n}{'m' * length}" for n, length in enumerate(row))
        for r, row in enumerate(lengths)
    ]
    folder = tmp_path_factory.mktemp("words")
    out = build(
        write_game(folder / "game", {"tables": {"t": table_of(rows)}}),
        folder / "out",
        *("--cards", size, "--only", "cards", "--only", "handouts"),
    )
    for name in ("cards", "handouts"):
        assert set(" ".join(rows).split()) <= set(text_of(out / f"{name}.pdf").split())
    with pikepdf.open(out / "cards.pdf") as pdf:
        for page, letters in zip(pdf.pages, letters_of(out / "cards.pdf"), strict=True):
            cards = placed(page)
            for _, points, (left, bottom, right, top) in letters:
                assert points > 6.99
                assert any(
                    a + 6 < left and b + 6 < bottom and right < c - 6 and top < d - 6
                    for a, b, c, d in cards
                )


def test_a_long_outcome_goes_on_to_numbered_faces(tmp_path):
    words = [f"word{n:03}s" for n in range(67)]
    outcomes = {
        "1": " ".join(words),
        "2": " ".join(words).upper(),
        "3": "q" * 60,
        "4": " ".join(words).title(),
    }
    game = write_game(
        tmp_path / "game", {"version": "0.10", "moves": {"m": {"roll": "d4", "outcomes": outcomes}}}
    )
    cards = build(game, tmp_path / "out", "--only", "cards") / "cards.pdf"
    text = text_of(cards)
    assert all(text.lower().count(word) == 3 for word in words) and "q" * 60 in tight(text)
    faces = text.count("Trial 0.10")
    assert faces > 1 and all(f"{n}/{faces}" in text for n in range(1, faces + 1))
    assert min(size for _, size, _ in letters_of(cards)[0]) > 6.99


@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
@pytest.mark.parametrize("size", ["poker", "index"])
def test_backs_land_behind_their_fronts(tmp_path, edge, size):
    sides = []
    for offset in ("0,0", "2mm,1mm"):
        out = small_cards(tmp_path, 4, "--cards", size, "--backs", edge, "--back-offset", offset)
        with pikepdf.open(out / "cards.pdf") as pdf:
            sides.append([placed(page) for page in pdf.pages])
            width, height = map(float, pdf.pages[0].MediaBox[2:])
    (fronts, backs), (moved_fronts, moved_backs) = sides
    about_the_upright_edge = (height > width) == (edge == "long-edge")
    assert len(fronts) == 4 and moved_fronts == fronts
    for (a, b, c, d), back, moved in zip(fronts, backs, moved_backs, strict=True):
        assert back == pytest.approx(
            (width - c, b, width - a, d)
            if about_the_upright_edge
            else (a, height - d, c, height - b),
            abs=0.01,
        )
        assert moved[:2] == pytest.approx((back[0] + 2 * MM, back[1] - MM), abs=0.01)


@pytest.mark.parametrize(
    ("size", "paper", "inches", "count"),
    [
        ("poker", "letter", (2.5, 3.5), 9),
        ("poker", "a4", (2.5, 3.5), 9),
        ("mini", "letter", (1.75, 2.5), 10),
        ("landscape", "letter", (3.5, 2.5), 9),
        ("100 x 100mm", "a4", (100 / 25.4, 100 / 25.4), 2),
        ("tarot", "a4", (2.75, 4.75), 4),
        ("index", "letter", (3, 5), 4),
    ],
)
def test_the_grid_is_computed(tmp_path, size, paper, inches, count):
    out = small_cards(tmp_path, 10, "--cards", size, "--paper", paper)
    with pikepdf.open(out / "cards.pdf") as pdf:
        width, height = map(float, pdf.pages[0].MediaBox[2:])
        assert len(cards := placed(pdf.pages[0])) == count
    for a, b, c, d in cards:
        assert ((c - a) / 72, (d - b) / 72) == pytest.approx(inches, abs=0.001)
        assert min(a, b, width - c, height - d) >= 17.99


def test_bleed_and_trim(tmp_path):
    out = small_cards(tmp_path, 1, "--bleed", "0.125in")
    for name in ("cards", "cards-shop"):
        with pikepdf.open(out / f"{name}.pdf") as pdf:
            ((a, b, c, d),) = placed(pdf.pages[0])
            assert (c - a, d - b) == (198, 270)
            assert list(map(float, pdf.pages[0].TrimBox)) == [a + 9, b + 9, c - 9, d - 9]


def test_a_card_shows_the_modifier_and_does_not_strand_its_title(tmp_path):
    move = {"roll": "2d6 + pluck - fog", "outcomes": {"7+": "word " * 300, "6-": "Oh."}}
    game = write_game(
        tmp_path / "game", {"character": {"pluck": 1, "fog": 0}, "moves": {"m": move}}
    )
    first = text_of(build(game, tmp_path / "out", "--only", "cards") / "cards.pdf").split("1/")[0]
    assert "2d6 + pluck − fog" in first and "word" in first


def test_every_edge_of_a_card_has_a_cut_mark(tmp_path):
    cards = small_cards(tmp_path, 9) / "cards.pdf"
    with pypdfium2.PdfDocument(cards) as document:
        sheet = document[0].render(4).to_pil().convert("L")

    def is_marked(x, y):
        left, top = round(4 * x), round(4 * (792 - y))
        return sheet.crop((left - 2, top - 2, left + 2, top + 2)).getextrema()[0] < 128

    # Nine poker cards cover 540 x 756 points in the middle of the sheet.
    assert all(is_marked(36 + 180 * n, y) for n in range(4) for y in (14, 778))
    assert all(is_marked(x, 18 + 252 * n) for n in range(4) for x in (28, 584))
    assert not is_marked(126, 14) and not is_marked(28, 144)


def test_each_treasure_table_is_the_two_sides_of_one_card(built, cosr):
    sheets = faces_of(built / "cosr" / "cards.pdf")
    for room in range(1, 9):
        finds = [cosr.treasure(dice=cosr.Dice(rolls=[room, n])).text for n in range(1, 13)]
        names = [tight(find.split(": ")[0]) for find in finds]
        ((left, first), (right, second)), *others = filter(
            None, ([f for f in sheet if any(n in tight(f[1]) for n in names)] for sheet in sheets)
        )
        assert not others and (left[2], left[1]) == pytest.approx((right[0], right[1]))
        assert all(name in tight(first + second) for name in names)


def test_a_deck_has_one_size_of_text_and_titles_at_the_left(built):
    cards = built / "cosr" / "cards.pdf"
    texts, titles = set(), set()
    for faces, letters in zip(faces_of(cards), letters_of(cards), strict=True):
        for (left, bottom, right, top), _ in faces:
            own = [
                (round(size, 1), box)
                for _, size, box in letters
                if left < box[0] < right and bottom < box[1] < top
            ]
            texts.add(Counter(size for size, _ in own).most_common(1)[0][0])
            title = [(size, box) for size, box in own if box[1] > top - 30 and size > 11]
            titles.add(title[0][0])
            assert min(box[0] for _, box in title) < left + 18
            # No card is half empty: its words reach to near its foot.
            assert min(box[1] for _, box in own if box[1] > bottom + 20) < bottom + 70
    assert len(texts) == len(titles) == 1 and min(texts) >= 9


def test_a_d100_reads_in_order_and_its_second_face_is_the_back(tmp_path):
    content = {"tables": {"names": {"roll": "d100", "rows": [f"n{n}x" for n in range(1, 101)]}}}
    out = cards_of(tmp_path, content, "--backs", "long-edge", "--bleed", "0.125in")
    with pypdfium2.PdfDocument(out / "cards-shop.pdf") as document:
        sides = [page.get_textpage().get_text_range() for page in document]
    numbers = [[int(n) for n in re.findall(r"n(\d+)x", side)] for side in sides]
    assert len(sides) == 2 and numbers[0] + numbers[1] == list(range(1, 101))
    assert abs(len(numbers[0]) - len(numbers[1])) < 10


GEAR = """
name: Trial
print:
  cards: {copies: 2}
  deck:
    items: {size: tile, copies: {Torch: 3}}
    beasts: {size: 3 x 4in, back: back.png}
    loot:
items:
  torch: {uses: 3}
  pike: {size: 2, values: {price: 20}}
collections:
  beasts:
    entries:
      Weasel: {hp: 5, bite: d8, wants: A very **large** supper, picture: back.png}
  spells:
    entries:
      Dewlight: {cost: 1, text: A drop glows.}
tables:
  loot: {roll: d2, columns: [Gold, Gems, Weight], rows: {1: [3, 0, 12], 2: [Purse, 1, 2]}}
"""


@pytest.fixture(scope="module")
def gear(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gear")
    (folder / "game").mkdir()
    Image.new("RGB", (900, 1200), "blue").save(folder / "game" / "back.png")
    makers = ("game-crafter", "makeplayingcards", "tabletop-simulator")
    return cards_of(folder, GEAR, *(part for each in makers for part in ("--card-images", each)))


def test_each_deck_has_its_own_size_back_and_copies(gear):
    tiles, behind_tiles, beasts, backs, loot, behind_loot = faces_of(gear / "deck.pdf")
    assert (len(behind_tiles), len(backs), len(behind_loot)) == (0, 1, 0)
    assert len(faces_of(gear / "cards.pdf")) == 1

    def inches(faces):
        return [(round((c - a) / 72, 2), round((d - b) / 72, 2)) for (a, b, c, d), _ in faces]

    assert inches(tiles) == [(1.25, 1.25)] * 3 + [(2.5, 1.25)]
    assert inches(beasts) == [(3, 4)] and inches(loot) == [(2.5, 3.5)] * 2
    assert "Price 20" in tiles[3][1] and "A very large supper" in beasts[0][1]
    with Image.open(gear / "game-crafter" / "deck-beasts" / "back.png") as back:
        assert back.getpixel((2, 2)) == back.getpixel((500, 600)) == (0, 0, 255)
    main = " ".join(words_of(gear / "cards.pdf"))
    assert main.count("Dewlight") == 2 and "Weasel" not in main


def test_a_row_with_columns_gives_each_value_its_heading(gear):
    text = text_of(gear / "deck.pdf")
    assert "Gold 3 Gems 0 Weight 12" in text and "Gold Purse" in text and "Gems 1 Weight 2" in text


def test_cards_as_images(gear):
    for maker, size in (("game-crafter", (825, 1125)), ("makeplayingcards", (822, 1122))):
        with Image.open(gear / maker / "cards" / "001-dewlight-x2.png") as card:
            assert card.size == size and card.getpixel((0, 0)) == (0x1F, 0x5F, 0x6B)
    with Image.open(gear / "tabletop-simulator" / "deck-loot-1-2x2-2-cards.png") as sheet:
        assert sheet.size == (2 * 750, 2 * 1050)
        first, second, empty, hidden = (
            sheet.getpixel((x + 3, y + 3)) for y in (0, 1050) for x in (0, 750)
        )
    assert first == second == (0x1F, 0x5F, 0x6B) and empty == (255, 255, 255) != hidden


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("cards: pokre", "did you mean 'poker'"),
        ("cards: 5 x 5mm", "too small"),
        ("cards: 8 x 11in", "too large"),
        ("deck: itmes", "did you mean 'items'"),
        ("deck: {items: {copies: 5000}}", "from 1 to 100"),
        ("deck: {items: {copies: {troch: 2}}}", "did you mean 'torch'"),
        ("deck: {items: {back: gone.png}}", "gone.png"),
    ],
)
def test_a_wrong_deck_is_explained(tmp_path, settings, said):
    game = write_game(tmp_path, f"name: x\nitems: {{torch: A torch}}\nprint:\n  {settings}\n")
    assert "game.yaml:4:" in (output := refused("check", game)) and said in output


def test_a_new_name_reprints_every_card_and_a_new_version_none(tmp_path):
    content = "name: Fog\nversion: 1\nmoves: {run: {text: Go.}, hide: {text: Stay.}}"
    old, new = (write_game(tmp_path / name, content) for name in ("old", "new"))
    options = ("--only", "module", "--since", old)
    edit(new / "game.yaml", "version: 1", "version: 2")
    assert not (build(new, tmp_path / "out", *options) / "cards-changed.pdf").exists()
    edit(new / "game.yaml", "Fog", "Mist")
    faces = words_of(build(new, tmp_path / "out", *options) / "cards-changed.pdf")
    assert len(faces) == 2 and all("Mist 2" in face for face in faces)


def test_a_games_own_stylesheet_and_template_lose_no_word(tmp_path):
    words = [f"word{n}x" for n in range(60)]
    moves = {"short": {"text": "Brief."}, "long": {"text": " ".join(words)}}
    (tmp_path / "game" / "templates").mkdir(parents=True)
    (tmp_path / "game" / "own.css").write_text(".about { font-size: 15pt }")
    (tmp_path / "game" / "templates" / "card.html").write_text(
        '{% include "built-in/card.html" %}<p>Proof of {{ card.title }}</p>'
    )
    out = cards_of(tmp_path, {"theme": {"css": "own.css"}, "moves": moves})
    short, *long = words_of(out / "cards.pdf")
    assert "Brief. Proof of Short" in short and len(long) > 1
    assert re.findall(r"word\d+x", " ".join(long)) == words


def test_a_table_that_is_a_deck_has_a_card_for_each_of_its_weights(tmp_path):
    omens = {"roll": "deck", "rows": [{"text": "Crow", "weight": 3}, "Bell"]}
    faces = words_of(cards_of(tmp_path, {"tables": {"omens": omens}}) / "deck.pdf")
    assert [face.split()[0] for face in faces] == ["Crow", "Crow", "Crow", "Bell"]


def test_a_list_to_choose_from_follows_the_outcomes(tmp_path):
    move = {"roll": "d6", "outcomes": {"4+": "Choose 1", "1-3": "Oh."}, "choices": ["Run", "Hide"]}
    (face,) = words_of(cards_of(tmp_path, {"moves": {"m": move}}) / "cards.pdf")
    assert "Oh. Choose from • Run • Hide" in face


def test_a_template_that_draws_the_whole_card_prints_it_once(tmp_path):
    rows = [f"row{n}x" for n in range(100)]
    (tmp_path / "game" / "templates").mkdir(parents=True)
    (tmp_path / "game" / "templates" / "card.html").write_text(
        "{% for line in card.lines %}<p>{{ line.cells[0] }}</p>{% endfor %}"
    )
    faces = words_of(cards_of(tmp_path, {"tables": {"t": table_of(rows)}}) / "cards.pdf")
    assert re.findall(r"row\d+x", " ".join(faces)) == rows


def test_a_paragraph_is_not_broken_where_each_side_can_hold_its_own(tmp_path):
    def words(letter, count):
        return " ".join(f"{letter}{n}" for n in range(count))

    first, second = words("a", 160), words("b", 80)
    # A full card keeps the deck's type small.
    moves = {"full": {"text": words("c", 190)}, "tale": {"text": f"{first}\n{second}"}}
    _, front, reverse = words_of(cards_of(tmp_path, {"moves": moves}) / "cards.pdf")
    assert first in front and second in reverse
